import pytest

from banks.model.drafts import ReadError
from banks.model.question import Kind
from banks.readers.documents.latex import latex_blocks
from banks.readers.exact.exam_class import read_exam_class
from tests.banks.readers.documents import reading, styled, texts
from tests.banks.readers.uploads import upload

CHOICES = r"\begin{choices} \choice Neon \CorrectChoice Tin \end{choices}"


def document(body, preamble=""):
    return f"\\documentclass{{exam}}{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}"


def exam(questions, preamble=""):
    found = reading()
    body = rf"Name: \hrulefill \begin{{questions}}{questions}\end{{questions}} Good luck"
    read_exam_class(document(body, preamble), found)
    return found


def asked(questions, preamble=""):
    found = exam(questions, preamble)
    assert not found.problems
    return [draft.question for draft in found.drafts]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("a % no\n  b\\\\[2pt] c\n\nd", ["a b", "c", "d"]),
        (r"caf\'e \c{c}a~va --- ``5\%'' \$2\ldots", ["café ça va — “5%” \\$2…"]),
        (r"$a%$" "\n" r"^2$$b$ \[c \label{x}\]", [r"\(a^2\)\(b\) \[c\]"]),
        (r"\begin{align*}a&=1\end{align*}", [r"\[\begin{aligned}a&=1\end{aligned}\]"]),
        (r"\verb|a%b| \texttt{x\_y--}", ["`a%b` `x_y--`"]),
        (
            "\\begin{lstlisting}[language=C]\nif (a)\n  b; % c\n\\end{lstlisting}",
            ["```\nif (a)\n  b; % c\n```"],
        ),
        (r"\includegraphics[width=2cm]{figs/map}", ["![](figs/map.png)"]),
        (
            r"\begin{tabular}{|c|c|}\hline a & b \\ c & d \\ \hline\end{tabular}",
            [[["a", "b"], ["c", "d"]]],
        ),
        (
            r"\newcommand{\v}[2][x]{#1_#2}\def\R{\mathbb R}$\v{1} \v[y]2 \R$",
            [r"\(x_1 y_2 \mathbb R\)"],
        ),
        (r"\newif\ifkey\keytrue\ifkey a\else b\fi\iffalse c\fi", ["a"]),
        (
            r"\begin{enumerate}\item A\begin{enumerate}[label=\Alph*)]\item x\item y\end{enumerate}"
            r"\item B\begin{enumerate}\item x\item[*] y\end{enumerate}\end{enumerate}",
            ["1. A", "A) x", "B) y", "2. B", "(a) x", "* y"],
        ),
    ],
)
def test_text_is_read_as_it_is_printed(body, expected):
    found = reading()
    assert (texts(latex_blocks(document(body), found)), found.problems) == (expected, [])


def test_styles_are_kept():
    blocks = latex_blocks(r"\textbf{a} b {\color{red} c} d \underline{\emph{e}}", reading())
    assert styled(blocks) == {"a": {"bold"}, "c": {"colour FF0000"}, "e": {"underline", "italic"}}


def test_an_unknown_command_is_reported_at_its_line():
    found = reading()
    assert texts(latex_blocks(document(r"\ce{H2O}"), found)) == ["H2O"]
    [problem] = found.problems
    assert problem.line == 3 and r"\ce" in problem.message


def test_a_macro_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr("banks.readers.documents.latex.source.MAX_MACRO_TOKENS", 1000)
    with pytest.raises(ReadError, match="expand too far"):
        latex_blocks(r"\def\a{\a\a}\a", reading())


@pytest.mark.parametrize("name", ["choices", "oneparchoices", "checkboxes", "mine"])
def test_choices_with_a_solution(name):
    preamble = r"\newenvironment{mine}{\begin{choices}}{\end{choices}}"
    solution = r"\begin{solution}[1in] It shines.\end{solution}"
    source = r"\question[2] Which is a metal?" + CHOICES.replace("choices", name) + solution
    [question] = asked(source, preamble)
    assert (question.prompt, question.keys) == ("Which is a metal?", ("Tin",))
    assert (len(question.options), question.explanation) == (2, "It shines.")


def test_the_kind_follows_the_key():
    questions = asked(
        r"\question All?\begin{checkboxes}\CorrectChoice a\correctchoice b\choice c\end{checkboxes}"
        r"\question Bronze holds \fillin[tin][2cm] too."
        r"\question How many? \begin{solution}12\end{solution}"
        r"\question Which?\begin{choices}\choice x\choice y\end{choices}\answerline[B]"
    )
    assert [(q.kind, q.keys) for q in questions] == [
        (Kind.MULTI, ("a", "b")),
        (Kind.TEXT, ("tin",)),
        (Kind.NUMBER, ("12",)),
        (Kind.CHOICE, ("y",)),
    ]
    assert questions[1].prompt == "Bronze holds _____ too."


def test_parts_share_their_questions_text():
    parts = rf"\begin{{parts}}\part Metal?{CHOICES}\part Solid?{CHOICES}\end{{parts}}"
    found = exam(rf"\question Of these:{parts}\section{{More}}\question Last?{CHOICES}")
    assert [(draft.question.prompt, draft.number) for draft in found.drafts] == [
        ("Of these:\n\nMetal?", None),
        ("Of these:\n\nSolid?", None),
        ("Last?", 2),
    ]
    assert found.drafts[-1].heading.name == "More"


def test_a_question_with_no_key_or_a_drawing_costs_only_itself():
    keyless = CHOICES.replace("CorrectChoice", "choice")
    drawing = r"\begin{tikzpicture}\draw (0,0);\end{tikzpicture}"
    found = exam(rf"\question A?{keyless}\question B?{drawing}{CHOICES}\question C?{CHOICES}")
    assert [draft.question.prompt for draft in (*found.unanswered, *found.drafts)] == ["A?", "C?"]
    assert "drawing" in found.problems[1].message


def test_an_item_that_steps_the_counter_has_the_next_label():
    item = r"\newcommand{\good}{\item[\stepcounter{enumi}\textbf{\arabic{enumi}.}]}"
    body = r"\begin{enumerate}\item Po \good Nile \item Don\end{enumerate}"
    assert texts(latex_blocks(document(body, item), reading())) == ["1. Po", "2. Nile", "3. Don"]


@pytest.mark.parametrize(
    ("right", "wrong"), [(r"\correct", r"\incorrect"), (r"\ding{51}", r"\ding{55}")]
)
def test_a_chapter_with_its_own_lists_and_marks(right, wrong):
    items = rf"\item[{wrong}] Tin \item[{right}] Neon \item[{wrong}] Zinc"
    prompts = ("Which is a gas?", "Which glows in signs?", "Which is no metal?")
    body = "".join(f"{prompt}\n\\begin{{ticks}}\n{items}\n\\end{{ticks}}\n\n" for prompt in prompts)
    bank = upload("\\section{Elements}\n" + body)
    assert [question.keys for question in bank.questions] == [("Neon",)] * 3
