"""Word documents, built with python-docx."""

import io
import random
import zipfile
from xml.etree.ElementTree import tostring

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from banks import markup
from banks.loading.sources import read_upload
from tests.banks.readers.test_prose_spellings import EXPECTED, QUESTIONS, found
from tests.banks.readers.uploads import complaint, only, zipped
from tests.harness.banks import png


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def read(document):
    return read_upload("quiz.docx", saved(document))


def with_lines(*lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    return document


def xml(tag, inside="", attributes=""):
    return parse_xml(f"<{tag} {nsdecls('w', 'm')} {attributes}>{inside}</{tag}>")


def highlight(font):
    font.highlight_color = WD_COLOR_INDEX.YELLOW


def colour(font):
    font.color.rgb = RGBColor(200, 0, 0)


def marked(mark, *, between=None, also=None):
    """Each option is split over runs, as Word leaves text that was edited."""
    document = docx.Document()
    for n, (prompt, options, key) in enumerate(QUESTIONS, 1):
        document.add_paragraph().add_run(f"{n}. {prompt}").bold = True
        for place, text in enumerate(options):
            if not (between and place):
                paragraph = document.add_paragraph()
            paragraph.add_run(f"{between or ''}{'ABC'[place]}. ")
            for run in (paragraph.add_run(text[:2]), paragraph.add_run(text[2:])):
                if place == key:
                    mark(run.font)
                elif also and place == (key + 1) % 3:
                    also(run.font)
    return document


@pytest.mark.parametrize("between", [None, "\t", "\n"])
@pytest.mark.parametrize(
    "mark",
    [
        highlight,
        colour,
        lambda f: setattr(f, "bold", True),
        lambda f: setattr(f, "underline", True),
    ],
)
def test_a_key_shown_by_emphasis(mark, between):
    bank = read(marked(mark, between=between))
    assert (found(bank), bank.problems) == (EXPECTED, ())


@pytest.mark.parametrize(
    "document", [marked(highlight, also=colour), marked(highlight, also=highlight)]
)
def test_rival_marks_give_no_key(document):
    bank = read(document)
    assert (bank.questions, len(bank.unanswered)) == ((), 3)


def test_automatic_numbers_and_letters_match_a_list_of_keys():
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="%{depth + 1})"/></w:lvl>'
        for depth, start, form in ((0, 11, "decimal"), (1, 1, "lowerLetter"))
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, xml("w:abstractNum", levels, 'w:abstractNumId="90"'))
    numbering.append(xml("w:num", '<w:abstractNumId w:val="90"/>', 'w:numId="90"'))
    for prompt, options, _ in QUESTIONS:
        for depth, text in ((0, prompt), *((1, option) for option in options)):
            place = xml("w:numPr", f'<w:ilvl w:val="{depth}"/><w:numId w:val="90"/>')
            document.add_paragraph(text)._p.get_or_add_pPr().append(place)
    document.add_heading("Answer key")
    add_table(document, [["11", "12", "13"], ["B", "A", "C"]])
    bank = read(document)
    assert (found(bank), bank.problems) == (EXPECTED, ())


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text


def test_a_table_may_show_data_or_arrange_options():
    document = with_lines("1. Which is denser?")
    add_table(document, [["Metal", "Density"], ["Tin", "7.3"], ["Lead", "11.3"]])
    add_table(document, [["A. Tin", "B. Lead"]])
    document.add_paragraph("Answer: B")
    [question] = read(document).questions
    assert question.keys == ("Lead",) and "| Tin | 7.3 |" in question.prompt


def test_a_table_of_questions_is_read_as_a_sheet():
    document = with_lines("Quiz")
    rows = [[prompt, *options, "ABC"[key]] for prompt, options, key in QUESTIONS]
    add_table(document, [["Question", "A", "B", "C", "Answer"], *rows])
    assert found(read(document)) == EXPECTED


def test_gift_in_a_document():
    [question] = read(with_lines("Which is a metal? {", "=Tin", "~Neon", "}")).questions
    assert question.keys == ("Tin",)


def test_paragraphs_that_take_turns_are_cards():
    bank = read(
        with_lines("Metals", "What is tin?", "A soft metal.", "Why alloy it?", "To harden it.")
    )
    assert [q.keys for q in bank.questions] == [("A soft metal.",), ("To harden it.",)]


def test_a_picture_comes_with_its_question():
    document = with_lines("1. What is this?")
    document.add_picture(io.BytesIO(png()))
    document.add_paragraph("A) Tin\nB) Lead\nAnswer: A")
    bank = read(document)
    [(name, content)] = bank.pictures.items()
    assert content == png() and f"]({name})" in bank.questions[0].prompt


def test_pictures_that_are_only_linked_to_are_missing_and_stay_distinct():
    document = with_lines("1. Which?", "A) Of ", "B) Of ", "C) None", "Answer: A")
    for place in (1, 2):
        link = f'<w:pict><imagedata {nsdecls("r")} r:id="far{place}"/></w:pict>'
        document.paragraphs[place]._p.append(xml("w:r", link))
    assert not any("One copy" in problem.message for problem in read(document).problems)
    assert "linked-far1" in read(document).problems[0].message


def prompt_with(*elements):
    document = with_lines("1. Find ", "A) One\nB) Two\nAnswer: A")
    document.paragraphs[0]._p.extend(elements)
    return read(document)


def run(text, properties=""):
    return xml("w:r", f"<w:rPr>{properties}</w:rPr><w:t>{text}</w:t>")


def maths(**parts):
    return "".join(f"<m:{k}><m:r><m:t>{v}</m:t></m:r></m:{k}>" for k, v in parts.items())


UP, DOWN = (f'<w:vertAlign w:val="{way}script"/>' for way in ("super", "sub"))


@pytest.mark.parametrize(
    ("elements", "shown"),
    [
        ([run("10"), run("-", UP), run("3", UP)], "10⁻³"),
        ([run("H"), run("2", DOWN), run("O")], "H₂O"),
        ([run("2"), run("k+1", UP)], r"2\({}^{k+1}\)"),
        ([run("a", '<w:rFonts w:ascii="Symbol"/>')], "α"),
        ([xml("w:r", '<w:sym w:font="Symbol" w:char="F0B3"/>')], "≥"),
        (
            [
                xml("w:del", "<w:r><w:delText>x</w:delText></w:r>"),
                xml("w:ins", "<w:r><w:t>y</w:t></w:r>"),
            ],
            "y",
        ),
        ([xml("m:oMath", f"<m:f>{maths(num='a+b', den='2')}</m:f>")], r"\(\frac{a+b}{2}\)"),
        ([xml("m:oMath", f"<m:rad>{maths(deg='3', e='x')}</m:rad>")], r"\(\sqrt[3]{x}\)"),
        (
            [xml("m:oMath", f"<m:nary>{maths(sub='0', sup='1', e='x')}</m:nary>")],
            r"\(\int_{0}^{1} x\)",
        ),
        ([xml("m:oMath", f"<m:d>{maths(e='5%')}</m:d>")], r"\(\left( 5\%\right)\)"),
    ],
)
def test_notation_keeps_its_meaning(elements, shown):
    [question] = prompt_with(*elements).questions
    assert (question.prompt, markup.problems(question.prompt)) == (f"Find {shown}", [])


def test_an_old_equation_leaves_its_question_out_and_says_where():
    old = '<w:object><o:OLEObject xmlns:o="urn:schemas-microsoft-com:office:office"/></w:object>'
    bank = prompt_with(xml("w:r", old))
    assert bank.questions == () and 'It is at "Find' in bank.problems[0].message


def test_a_damaged_document_ends_in_questions_or_a_problem():
    source = zipfile.ZipFile(io.BytesIO(saved(marked(highlight, between="\t"))))
    body, chance = source.read("word/document.xml").split(b"><"), random.Random(1)
    for _ in range(150):
        tags = list(body)
        tags[chance.randrange(len(tags))] = chance.choice(tags)
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr("word/document.xml", b"><".join(tags))
        bank = read_upload("quiz.docx", stream.getvalue())
        assert bank.questions or bank.problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_never_expanded(encoding):
    body = xml("w:document", "<w:body><w:p><w:r><w:t>Q: Who? A: NAME</w:t></w:r></w:p></w:body>")
    source = tostring(body, encoding="unicode")
    assert only(zipped({"word/document.xml": source.encode(encoding)})).keys == ("NAME",)
    source = '<!DOCTYPE d [<!ENTITY e "Ada">]>' + source.replace("NAME", "&e;")
    assert "damaged" in complaint(zipped({"word/document.xml": source.encode(encoding)}))


def test_markdown_that_was_pasted_in_is_read():
    document = docx.Document()
    for n in (1, 2, 3):
        for line in (f"### **{n}. Which is gas {n}?**", "- A) Tin", "- B) Neon", "**Answer:** B"):
            document.add_paragraph(line)
    assert [q.prompt for q in read(document).questions] == [f"Which is gas {n}?" for n in (1, 2, 3)]
