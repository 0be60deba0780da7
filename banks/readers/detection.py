"""Tells the formats of text files apart by their content."""

import re

from banks.messages import _, join
from banks.model.drafts import ReadError
from banks.readers.file_types import SAVE_AS
from banks.readers.vocabulary import INLINE_ANSWER

# Whichever comes first: a list of mappings with our keys, or a lettered option.
_INLINE_ANSWER = re.compile(rf" {INLINE_ANSWER}[^\s,;|]")
_LABEL_SAMPLE_CHARS = 10_000
_YAML_OR_OPTION = re.compile(
    r"""(?P<yaml>(?:^[ \t]*+-|\{)\s*+["']?
    (?:id|kind|prompt|question|topic|options|right|wrong)["']?[ ]*+:
    |^[ \t]*+(?-i:prompt:|questions:[ ]*+(?:\[|\#|\n\s*+-|\s*+\Z)))
    |^[ \t*•(-]*+(?:a[.)]|\[[ x]\])""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# In Markdown the answer has a bullet of its own, and in YAML it shares its question's.
_BULLET_WITH_ANSWER = re.compile(r"^( *+)- Question:.*+\n\1- Answer:", re.MULTILINE)
_NOT_YAML = re.compile(r"""^(?![a-z_]++ ?:)[^-#\s{\["']""", re.MULTILINE)
_XML = re.compile(
    r"\s*+(?:<\?xml\b|(?:<!--.*?-->\s*+)*+<(?:quiz|question\s++type|!DOCTYPE\s++quiz)\b)", re.DOTALL
)
_MOODLE_XML = re.compile(r"<quiz\b|<question\s++type\s*+=")
# What may stand before the first element of XML or HTML.
_PROLOGUE = r"\s*+(?:(?:<\?xml[^<>]*+>|<!--(?>.*?-->)|<!DOCTYPE[^<>]*+>)\s*+)*+"
_QTI = re.compile(
    rf"{_PROLOGUE}<(?:(?:\w++:)?(?:questestinterop|assessmentItem)|!DOCTYPE questestinterop)\b",
    re.DOTALL,
)
_WEB_PAGE = re.compile(
    rf"\s*+<!doctype html[^<>]*+>\s*+<|{_PROLOGUE}<(?:html|head|body|meta)\b[^<>]*+>\s*+<",
    re.IGNORECASE | re.DOTALL,
)
_PART_OF_A_PAGE = re.compile(
    rf"{_PROLOGUE}<(?:div|p|h[1-6]|[ou]l|table|form|section|article|main|style)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
_END_TAG = re.compile(r"</\w++>\s*+\Z")
# A whole document starts with its class. A part of one starts with a command and has a list.
_LATEX = re.compile(
    r"(?:\s*+%.*+)*+\s*+(?:\\document(?:class|style)\b"
    r"|(?=\\[a-zA-Z])(?s:.*?)\\begin\{(?:document|questions|enumerate|(?:onepar)?ch(?:oic|eckbox)es)\}"
    r"|(?=\\(?:chapter|(?:sub)*+section)\b)(?s:.*?)\\begin\{\w++\}\s*+\\item\b)"
)
_EXAM_QUESTION = re.compile(r"\\(?:titled)?question\b")
_EXAM_KEY = re.compile(r"\\(?:CorrectChoice|correctchoice|(?:fillin|answerline) ?\[)")
_EXAM_CHOICES = re.compile(r"\\begin\{(?:onepar)?(?:choices|checkboxes)\}")
_ANKI_HEADER = re.compile(
    r"(?:.*+\n){0,20}?[ \t,;]*+\#(?:separator:|html:(?:true|false)|(?:guid|notetype|deck|tags)"
    r" column:|(?-i:notetype:|columns:))",
    re.IGNORECASE,
)
_ANKI_NOTE = re.compile(r"\{\{c\d++::|\t.*<hr id=\W{0,2}answer")
_JSON = re.compile(
    r'(?:\s*+//.*+)*+\s*+(?:\[(?:\s|//.*+)*+)*+\{\s*+"|\s*+[\[{][\[\]{}\s]*+\Z|\s*+\[\s*+\[\s*+[\["]'
)
_OUR_JSON = re.compile(
    r"""(?<!\\)"(?:prompt|kind|right|variables|tolerance|range)"\s*+:|[{,]\s*+prompt:"""
)
_OTHER_JSON = re.compile(
    r'"(?:(?:is_?)?correct\w*+|answer_?index)"\s*+:|"answer"\s*+:\s*+0\s*+[,}]', re.IGNORECASE
)
_RED_HEADER = re.compile(r"^(?:AUTHOR|DESCRIPTION): |^CONFIG:", re.MULTILINE)
_RED_ENTRY = re.compile(r"""([?"'.!]?) ?: *+\n\s*+-.*+(\n\s*+-)?|\?["']?: *+\[""")
_UNINDENTED = re.compile(r"^[^-#\s]", re.MULTILINE)
_GIFT_HEADER = re.compile(r"^[ \t]*+(?:\$CATEGORY:|::[^\n{]{0,200}?::)", re.MULTILINE)
_GIFT_ANSWERS = re.compile(
    r"(\\[a-zA-Z]++|[\\^_$])?\{\s*+(?:[=~]|\#\s*+[-=.\d]|\d*+:[A-Z_]{2,}+:|(?:T|F|TRUE|FALSE)\s*+[#}])"
)
_MAY_OPEN_GIFT_ANSWERS = re.compile(r"\{\s*+(?:[=~#TF]|\d*+:)")
# Code, sets and TeX have braces too, but not these after a space or a sentence.
PLAIN_GIFT_ANSWERS = re.compile(
    r"\{(?<![^\s?.:!].)\s*+"
    r"(?:=[^{}]++|~[^{}=]*+=[^{}]++|~\s*+%[^{}]++|#[-\d.:]++|T|F|TRUE|FALSE)\s*+\}"
)
_NOT_GIFT = re.compile(
    r"^[ \t*•(-]*+(?:[aA][.)]|\[[xX]\]|prompt:|question:|(?i:answer:))|\S\t[^\s{~=#].*+"
    r'|\A"?(?i:question|prompt)"?[,;\t]',
    re.MULTILINE,
)
_KEY_OF_ANOTHER_LAYOUT = re.compile(
    r"^[ \t]*+(?:(?i:answer): ?\(?[A-Ja-j](?:[.)]|$)|\*[A-Ja-j]\) )[^{}\n]*+$(?!\s*+[{}~=])",
    re.MULTILINE,
)
# A format shows at the start of a file, and the rest need not be searched.
_START_CHARS = 100_000
_END_CHARS = 100
_MIN_SHARE_OF_LINES_WITH_TAGS = 0.8
_ANKI_SAMPLE_LINES = 200
_ANKI_SAMPLE_LINE_CHARS = 2000
_MAX_LINES_PER_GIFT_QUESTION = 15
_MAX_LINES_ABOVE_YAML = 4


def has_inline_answers(text: str) -> bool:
    """Say whether a label such as "ANSWER" stands in the middle of most of a text's lines."""
    lines = [line for line in text[:_LABEL_SAMPLE_CHARS].splitlines() if line and "\t" not in line]
    return sum(bool(_INLINE_ANSWER.search(line)) for line in lines) > max(2, 0.7 * len(lines))


def refuse_other_markup(text: str) -> None:
    """Raise `ReadError` for XML that no reader takes."""
    if is_xml(text) and not (_MOODLE_XML.search(text) or is_qti(text) or is_web_page(text)):
        raise ReadError(join(" ", [_("This XML is neither Moodle's nor QTI."), SAVE_AS]))


def is_qti(text: str) -> bool:
    return bool(_QTI.match(text))


def is_web_page(text: str) -> bool:
    """Return whether text is HTML throughout, and not Markdown or a question that has some."""
    if _WEB_PAGE.match(text):
        return True
    if not _PART_OF_A_PAGE.match(text) or not _END_TAG.search(text.rstrip()[-_END_CHARS:]):
        return False
    lines = [line for line in text[:_START_CHARS].split("\n") if line.strip()]
    return sum("<" in line for line in lines) >= _MIN_SHARE_OF_LINES_WITH_TAGS * len(lines)


def is_latex(text: str) -> bool:
    return bool(_LATEX.match(text[:_START_CHARS]))


def is_exam_class(text: str) -> bool:
    """Return whether text is LaTeX that gives its keys with the commands of the exam class."""
    if not is_latex(text) or not _EXAM_QUESTION.search(text):
        return False
    if _EXAM_KEY.search(text):
        return True
    # Options in an ordinary list are told by their layout.
    has_other_options = r"\begin{enumerate}" in text and not _EXAM_CHOICES.search(text)
    return r"\begin{solution" in text and not has_other_options


def is_xml(text: str) -> bool:
    return bool(_XML.match(text))


def is_anki_text(text: str) -> bool:
    """Return whether text is an Anki export of notes or cards."""
    if _ANKI_HEADER.match(text):
        return True
    # Old exports have no header, and only gaps or an answer rule tell them from other tables.
    sample = text[:_START_CHARS].split("\n", _ANKI_SAMPLE_LINES)[:_ANKI_SAMPLE_LINES]
    lines = [line[:_ANKI_SAMPLE_LINE_CHARS] for line in sample if line.strip()]
    notes = [line for line in lines if _ANKI_NOTE.search(line)]
    if not notes:
        return False
    is_table = all("\t" in line for line in (lines[0], *notes))
    return is_table or len(notes) * 2 > len(lines)


def is_json(text: str) -> bool:
    """Return whether text is another program's JSON. Ours is read as the YAML that it also is."""
    if not _JSON.match(text):
        return False
    is_ours = _OUR_JSON.search(text) and not _OTHER_JSON.search(text)
    return not is_ours


def is_red_trivia(text: str) -> bool:
    """Return whether text is a trivia list of Red-DiscordBot."""
    start = text[:_START_CHARS]
    entries = _RED_ENTRY.findall(start)
    if not entries or re.search(r"^(?:questions|topics) *:", start, re.MULTILINE):
        return False
    headers = len(_RED_HEADER.findall(start))
    keys = len(_UNINDENTED.findall(start)) - headers
    if headers:
        return len(entries) * 2 >= keys
    # A line with a colon and several items could as well be a question with options and no key.
    unmistakable = sum(
        bool(end_of_sentence) or not second_answer for end_of_sentence, second_answer in entries
    )
    is_nearly_all_entries = len(entries) >= 0.9 * keys
    return is_nearly_all_entries and unmistakable * 2 > len(entries) and not is_own_yaml(start)


def is_gift(text: str) -> bool:
    """Return whether text is all GIFT, and does not merely quote a set, code or some GIFT."""
    start = text[:_START_CHARS]
    if not (_GIFT_HEADER.search(start) or _MAY_OPEN_GIFT_ANSWERS.search(start)) or "{" not in start:
        return False
    if _KEY_OF_ANOTHER_LAYOUT.search(start):
        return False
    # Braces after a TeX command, which the pattern captures, hold no answers.
    answer_blocks = _GIFT_ANSWERS.findall(start).count("")
    headers = len(_GIFT_HEADER.findall(start))
    if headers and answer_blocks > 1:
        return True
    questions = max(answer_blocks, headers)
    if not questions or questions <= len(_NOT_GIFT.findall(start)):
        return False
    if headers:
        return True
    filled_lines = sum(bool(line.strip()) for line in start.split("\n"))
    comments = start.count("//")
    return filled_lines - comments <= questions * _MAX_LINES_PER_GIFT_QUESTION


def is_own_yaml(text: str) -> bool:
    """Return whether text is in drillbot's own YAML format."""
    first = _YAML_OR_OPTION.search(text)
    if not first or not first["yaml"] or _BULLET_WITH_ANSWER.search(text, 0, _START_CHARS):
        return False
    # A title may stand above YAML by mistake, but a page of text only quotes some.
    lines_above = _NOT_YAML.findall(text, 0, min(first.start(), _START_CHARS))
    return len(lines_above) <= _MAX_LINES_ABOVE_YAML
