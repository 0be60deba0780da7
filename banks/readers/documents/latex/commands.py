"""What the common commands and environments of LaTeX's text mode stand for."""

from banks.readers.blocks import BOLD, ITALIC, MONOSPACE, UNDERLINE
from banks.readers.documents.runs import LOWERED, RAISED, STRUCK

BLANK = "_____"
CHARACTERS = {
    **{sign: sign for sign in "%&#_{}"},
    **dict.fromkeys((*" ,;:\n\t", "quad", "enspace", "thinspace", "space"), " "),
    **dict.fromkeys(("qquad", "hfill", "hspace", "tab"), "\t"),
    **dict.fromkeys(("ldots", "dots", "textellipsis"), "…"),
    **dict.fromkeys(("hrulefill", "dotfill", "fillin", "rule"), BLANK),
    **{name: name for name in ("LaTeX", "TeX")},
    **dict(zip(["ss", "o", "O", "l", "L", "ae", "AE", "oe", "OE"], "ßøØłŁæÆœŒ", strict=True)),
    **dict(zip(["aa", "AA", "i", "S", "P", "pounds", "euro"], "åÅi§¶£€", strict=True)),
    **dict(zip(["og", "fg", "checkmark", "degree", "slash"], "«»✓°/", strict=True)),
    "$": r"\$",
    "textbackslash": "\\",
    "textasciitilde": "~",
    "textasciicircum": "^",
    "textunderscore": "_",
    "textless": "<",
    "textgreater": ">",
    "textbar": "|",
    "textbullet": "•",
    "textdegree": "°",
    "textendash": "–",
    "textemdash": "—",
    "textquotesingle": "'",
    "textquotedbl": '"',
}
LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": " "}
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
# These style their argument.
STYLES = {
    "textbf": BOLD,
    **dict.fromkeys(("textit", "emph", "textsl"), ITALIC),
    **dict.fromkeys(("underline", "uline", "ul"), UNDERLINE),
    **dict.fromkeys(("hl", "fbox", "framebox"), "highlight FFFF00"),
    "texttt": MONOSPACE,
    "sout": STRUCK,
}
# These style the rest of their group.
SWITCHES = {
    **dict.fromkeys(("bf", "bfseries"), BOLD),
    **dict.fromkeys(("it", "em", "itshape"), ITALIC),
    **dict.fromkeys(("tt", "ttfamily"), MONOSPACE),
}
POSITIONS = {"textsuperscript": RAISED, "textsubscript": LOWERED}
HEADINGS = {"chapter": 1, "section": 1, "subsection": 2, "subsubsection": 3}
LINE_BREAKS = {"\\", "newline", "linebreak", "par", "tabularnewline"}
# How many arguments of each show nothing. Any after those is shown as it is.
SILENT_ARGUMENTS = {
    **dict.fromkeys(
        """- / ! @ noindent indent centering raggedright newpage clearpage pagebreak nopagebreak
        vfill smallskip medskip bigskip maketitle tableofcontents hline toprule midrule bottomrule
        tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge normalfont rm sf
        sc rmfamily sffamily scshape protect relax xspace tightlist columnbreak hrule null
        textrm textsf textsc textnormal textup text mbox makebox hbox centerline caption url
        leavevmode num si unit endhead endfirsthead endfoot endlastfoot
        paragraph enquote uplevel fullwidth answerline addpoints noaddpoints printanswers
        noprintanswers droppoints gradetable pointtable numquestions numpoints numpages
        """.split(),  # noqa: SIM905
        0,
    ),
    **dict.fromkeys(
        """vspace hspace label pagestyle thispagestyle documentclass usepackage title author date
        phantom hphantom vphantom cline href hypertarget parbox raisebox scalebox footnote index
        fillwithlines fillwithdottedlines fillwithgrid makeemptybox checkboxchar checkedchar qformat
        lstset graphicspath selectlanguage titledquestion""".split(),  # noqa: SIM905
        1,
    ),
    **dict.fromkeys(
        ("setlength", "addtolength", "setcounter", "addtocounter", "rule", "resizebox"), 2
    ),
    **dict.fromkeys(("multicolumn", "multirow"), 2),
    **dict.fromkeys(("definecolor", "header", "footer"), 3),
}
# The same, for environments.
SILENT_ENVIRONMENT_ARGUMENTS = {
    **dict.fromkeys(("tabular", "longtable", "minipage", "multicols", "spacing"), 1),
    **dict.fromkeys(("tabularx", "wrapfigure"), 2),
}
TABLES = {"tabular", "tabularx", "longtable"}
DRAWINGS = {"tikzpicture", "picture", "pspicture", "circuitikz", "forest"}
SOLUTIONS = {
    "solution",
    *(f"solutionor{space}" for space in ("box", "lines", "dottedlines", "grid")),
}
CHOICE_LISTS = {"choices", "oneparchoices", "checkboxes", "oneparcheckboxes"}
RIGHT_CHOICES = {"CorrectChoice", "correctchoice"}
# What an item's label shows, if it is one of these commands and defined in another file.
VERDICT_LABELS = {
    **dict.fromkeys(("correct", "cmark", "tick", "Checkmark", "CheckedBox", "faCheck"), "✓"),
    **dict.fromkeys(("incorrect", "wrong", "xmark", "XSolidBrush", "faTimes"), "✗"),
}
# The ticks and crosses of the package pifont.
DINGBATS = {"51": "✓", "52": "✓", "53": "✗", "54": "✗", "55": "✗", "56": "✗"}
ITEMS = {"item", "question", "titledquestion", "bonusquestion", "part", "subpart", "choice"}
