"""PDFs, which Typst builds here, are read into the blocks that a reader of their pages sees."""

import io
import random
import struct
from itertools import chain, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
import typst

from banks.loading.sources import read_upload
from banks.model.drafts import ReadError, Reading
from banks.readers.blocks import Paragraph
from banks.readers.documents.pdf import (
    ScanError,
    loading,
    page_pictures,
    pdf_blocks,
    scanned_pages,
)
from banks.readers.documents.pdf.pictures import png

WORDS = [
    "river",
    "stone",
    "window",
    "market",
    "yellow",
    "garden",
    "bridge",
    "winter",
    "candle",
    "forest",
    "paper",
    "engine",
]
LONG = " ".join(WORDS * 3)


def built(source):
    settings = "#set text(hyphenate: false)\n#set smartquote(enabled: false)\n"
    return typst.compile((settings + source).encode(), ignore_system_fonts=True)


def lines(*texts):
    """Return Typst's source for lines of literal text."""
    return " \\\n".join(f'#"{text}"' for text in texts) + "\n\n"


def photo(width, height, shade=90):
    data = png([bytes([shade, 120, 200] * 4)] * 4)
    return f"#image(bytes({tuple(data)}), width: {width}, height: {height})"


def drawn(*pages, font="/BaseFont/Helvetica", characters=None):
    """Return a PDF of pages with these content streams, for what Typst never writes."""

    def stream(content):
        return f"<</Length {len(content)}>>stream\n{content}\nendstream"

    kids = " ".join(f"{5 + 2 * place} 0 R" for place in range(len(pages)))
    pairs = "".join(
        f"<{ord(a):02x}><{b.encode('utf-16-be').hex()}>" for a, b in (characters or {}).items()
    )
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 595 842]>>",
        f"<</Type/Font/Subtype/Type1{font}{'/ToUnicode 4 0 R' if pairs else ''}>>",
        stream(f"begincmap {len(characters or ())} beginbfchar {pairs} endbfchar endcmap"),
    ]
    for content in pages:
        fonts = "/Resources<</Font<</F 3 0 R>>>>"
        objects += [f"<</Type/Page/Parent 2 0 R{fonts}/Contents {len(objects) + 2} 0 R>>"]
        objects += [stream(content)]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("latin-1")


def at(x, y, text, settings=""):
    return f"q BT /F 12 Tf {settings} {x} {y} Td ({text}) Tj ET Q\n"


def read(pdf):
    reading = Reading("quiz.pdf", "quiz")
    return pdf_blocks(built(pdf) if isinstance(pdf, str) else pdf, reading), reading


def texts(pdf):
    return [block.text for block in read(pdf)[0] if isinstance(block, Paragraph) and block.text]


def styled(pdf):
    return {
        block.text[start:end]: set(styles)
        for block in read(pdf)[0]
        for start, end, styles in block.spans
    }


def cells(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize("seed", range(12))
def test_random_papers_are_read_back_without_their_furniture(seed):
    chance = random.Random(seed)

    def phrase(most):
        return " ".join(chance.choices(WORDS, k=chance.randint(1, most)))

    paragraphs = []
    for number in range(1, 31):
        paragraphs.append(f"{number}. Which {phrase(30)}?")
        paragraphs += [f"{letter}) {phrase(chance.choice([3, 20]))}" for letter in "abcd"]
        paragraphs.append(f"Answer: {chance.choice('abcd')}")
    source = f"""
        #set page(
          columns: {1 + seed % 3}, header: [School of Rivers #h(1fr) Term 2],
          numbering: "{chance.choice(["1", "1 / 1", "- 1 -"])}",
          background: rotate(-40deg, text(60pt, silver)[SPECIMEN]),
          foreground: place(top + right, [{photo("1cm", "1cm")}]),
        )
        #set par(justify: {chance.choice(["true", "false"])})
    """
    assert texts(source + "".join(map(lines, paragraphs))) == paragraphs


def test_place_is_the_page_and_a_wide_gap_is_a_blank_line():
    blocks, _ = read(lines("One", "Two", "Three") + "#v(1cm) Four #pagebreak() Five")
    assert [(block.place, block.text) for block in blocks] == [
        *((1, text) for text in ("One", "Two", "Three", "", "Four")),
        (2, "Five"),
    ]


def test_one_question_on_each_page_keeps_its_number_and_its_key():
    pages = [
        [f"Question {n}", f"Is {WORDS[n]} a noun?", "a) Yes", "b) No", "Answer: a"]
        for n in range(1, 6)
    ]
    assert texts("#pagebreak()".join(lines(*page) for page in pages)) == list(chain(*pages))


@pytest.mark.parametrize(
    ("columns", "rows"),
    [(4, ["a) w\tb) x\tc) y\td) z"]), (2, ["a) w\tb) x", "c) y\td) z"])],
)
def test_options_side_by_side_are_not_columns(columns, rows):
    grid = f"#grid(columns: (1fr,) * {columns}, gutter: 8pt, [a) w], [b) x], [c) y], [d) z])\n"
    source = "".join(lines(f"{n}. Which?") + grid for n in range(1, 9))
    assert texts(source) == [text for n in range(1, 9) for text in (f"{n}. Which?", *rows)]


def test_columns_that_are_drawn_row_by_row_are_known_by_their_numbers():
    items = [text for n in range(1, 5) for text in (f"{n}. Which?", "yes", "no")]
    rows = zip(range(700, 0, -16), items[:6], items[6:], strict=False)
    assert texts(drawn("".join(at(60, y, a) + at(320, y, b) for y, a, b in rows))) == items


def test_a_box_beside_each_question_is_read_before_it():
    boxes = [[f"Question {n}", "Correct", "One mark"] for n in (1, 2, 3)]
    question = ["Which river is it?", "The Nile", "The Rhine", "The Volga"]
    pairs = "".join(f"[{lines(*box)}], [{lines(*question)}], " for box in boxes)
    source = f"#grid(columns: (3cm, 1fr), row-gutter: 1cm, {pairs})"
    assert texts(source) == [text for box in boxes for text in box + question]


def test_answers_that_were_typed_in_later_stay_beside_their_questions():
    rows = [text for n in (1, 2, 3) for text in (f"{n}. Which?", "a. Nile", "b. Rhine", "c. Po")]
    page = "".join(at(60, 700 - 16 * place, text) for place, text in enumerate(rows))
    typed = "".join(at(300, 700 - 64 * place, "Answer: b") for place in range(3))
    assert texts(drawn(page + typed))[::4] == [f"{n}. Which?\tAnswer: b" for n in (1, 2, 3)]


def test_a_title_and_a_key_lie_above_and_below_the_columns():
    left, right = ([f"{side} {word}" for word in WORDS] for side in ("Left", "Right"))
    source = f"Title\n#columns(2)[{lines(*left)}#colbreak(){lines(*right)}]\nKey"
    assert texts(source) == ["Title", *left, *right, "Key"]


def test_a_broken_word_loses_its_hyphen_and_a_compound_keeps_it():
    full = "the river and the stone and the window and the market and the yellow garden and the"
    rows = [f"{full} gar-", f"den {full} well-", "known well-known end"]
    page = "".join(at(60, 700 - 14 * place, row) for place, row in enumerate(rows))
    assert texts(drawn(page)) == [f"{full} garden {full} well-known well-known end"]


def test_chinese_lines_are_joined_with_no_space():
    page = at(60, 700, "m" * 48) + at(60, 686, "m" * 5)
    assert texts(drawn(page, characters={"m": "河"})) == ["河" * 53]


def test_styles_come_from_fonts_colours_and_drawings():
    source = """
        Plain *bold* then _slanted_ then `code` then #text(rgb("FF0000"))[red] then
        #underline[under] then #highlight(fill: rgb("00FF00"))[marked] then
        #text(stroke: 0.3pt)[stroked] then #text(gray)[grey]
    """
    found = styled(source)
    assert "monospace" in found.pop("code")
    assert found == {
        "bold": {"bold"},
        "slanted": {"italic"},
        "red": {"colour FF0000"},
        "under": {"underline"},
        "marked": {"highlight 00FF00"},
        "stroked": {"bold"},
    }


@pytest.mark.parametrize("text", ["b) 13", "b) The longest of all the rivers that flow north"])
@pytest.mark.parametrize(
    "marked",
    [
        '#highlight(fill: rgb("FFFF00"))[{}]',
        '#block(fill: rgb("FFFF00"), width: 100%, inset: 9pt)[{}]',
    ],
)
def test_a_highlight_is_kept_whatever_its_length(text, marked):
    assert styled(f"a) One\n\n{marked.format(text)}\n\nc) Three") == {text: {"highlight FFFF00"}}


def test_a_title_with_a_shadow_is_read_once():
    assert texts(drawn(at(60, 700, "Rivers") + at(61.3, 698.7, "Rivers"))) == ["Rivers"]


def test_letters_that_are_also_drawn_as_shapes_are_no_figure():
    strokes = "".join(f"{x} 700 m {x + 4} 700 l {x + 2} 708 l f\n" for x in range(61, 105, 8))
    assert texts(drawn(at(60, 700, "NUMBER") + strokes)) == ["NUMBER"]


def test_a_framed_number_stays_text_and_a_framed_cross_is_a_sign():
    def frame(y):
        sides = [(58, y - 3, 13, 0.8), (58, y + 10, 13, 0.8), (57, y - 2, 0.8, 12)]
        return "".join("{} {} {} {} re f\n".format(*s) for s in [*sides, (71, y - 2, 0.8, 12)])

    page = at(61, 700, "7") + at(78, 700, "Which?") + at(78, 680, "Nile")
    page += at(61, 660, "x") + at(78, 660, "Rhine") + "".join(map(frame, (700, 680, 660)))
    assert [text.split() for text in texts(drawn(page))] == [
        ["7", "Which?"],
        ["☐", "Nile"],
        ["☒", "Rhine"],
    ]
    assert styled(drawn(page)) == {}


def test_an_item_with_a_dash_far_before_it_is_joined():
    source = f"#list(marker: [-], body-indent: 24pt)[{LONG}]"
    assert texts(source) == [f"- {LONG}"]


def test_rules_keep_the_rows_of_one_column_apart():
    rows = [" ".join(WORDS + WORDS[:3]), "nile", "rhine"]
    [table], _ = read("#table(" + ", ".join(f"[{row}]" for row in rows) + ")")
    assert cells(table) == [[row] for row in rows]


def test_text_that_is_drawn_twice_is_bold():
    pdf = drawn(at(60, 700, "Thin") + at(60, 680, "Thick") + at(60.3, 680, "Thick"))
    assert texts(pdf) == ["Thin", "Thick"]
    assert styled(pdf) == {"Thick": {"bold"}}


@pytest.mark.parametrize(
    ("kind", "style"),
    [(raw.FPDF_ANNOT_HIGHLIGHT, "highlight 00FF00"), (raw.FPDF_ANNOT_UNDERLINE, "underline")],
)
def test_an_annotation_marks_its_text(kind, style):
    document = pdfium.PdfDocument(drawn(at(60, 700, "Rome") + at(60, 680, "Paris")))
    page = document[0]
    note = raw.FPDFPage_CreateAnnot(page, kind)
    raw.FPDFAnnot_SetColor(note, raw.FPDFANNOT_COLORTYPE_Color, 0, 255, 0, 255)
    raw.FPDFAnnot_AppendAttachmentPoints(
        note, raw.FS_QUADPOINTSF(60, 691, 88, 691, 60, 677, 88, 677)
    )
    raw.FPDFPage_CloseAnnot(note)
    assert styled(saved(document)) == {"Paris": {style}}


def test_crossed_out_text_is_left_out_and_reported():
    blocks, reading = read("It is #strike[Rome] Paris")
    assert blocks[0].text.split() == ["It", "is", "Paris"]
    assert "Rome" in reading.problems[0].message


def test_underlined_options_of_one_width_are_no_fraction():
    assert texts("a) #underline[120] \\ b) 150 \\ c) 180") == ["a) 120", "b) 150", "c) 180"]


def test_code_keeps_its_lines_and_indentation():
    code = ["def f(x):", "    if x:", "        return  1", "    return 0"]
    source = lines(LONG) + "```\n" + "\n".join(code) + "\n```"
    assert texts(source) == [LONG, *code]
    assert all("monospace" in block.spans[0].styles for block in read(source)[0][-4:])


def test_code_in_an_ordinary_font_keeps_its_indentation():
    page = at(60, 700, "for x in y:") + at(72, 686, "print x") + at(60, 672, "print y")
    assert texts(drawn(page)) == ["for x in y:", "    print x", "print y"]


def test_a_typewritten_document_is_not_code():
    assert styled('#set text(font: "DejaVu Sans Mono")\n' + LONG) == {}


def test_a_ruled_table_goes_on_over_pages_with_its_cells_whole():
    rows = [[str(number), LONG, "abcd"[number % 4]] for number in range(1, 25)]
    body = ", ".join(f"[{cell}]" for row in rows for cell in row)
    [table], _ = read(f"#table(columns: 3, table.header[No][Text][Key], {body})")
    assert cells(table) == [["No", "Text", "Key"], *rows]


def test_a_shaded_cell_is_highlighted():
    [table], _ = read('#table(columns: 2, [a], table.cell(fill: rgb("FFFF00"))[b], [c], [d])')
    assert [cell.styles for cell in table.rows[0].cells] == [set(), {"highlight FFFF00"}]


def test_a_frame_with_a_rule_between_columns_is_no_table():
    frame = "40 40 515 760 re 297 40 m 297 800 l S\n"
    sides = [(x, f"{side} {word}") for x, side in ((60, "Left"), (320, "Right")) for word in WORDS]
    page = "".join(at(x, 700 - 16 * (place % 12), text) for place, (x, text) in enumerate(sides))
    assert texts(drawn(frame + page)) == [text for _, text in sides]


def test_figures_are_pictures_at_their_place_with_their_labels():
    triangle = "#polygon(stroke: black, (0pt, 60pt), (40pt, 0pt), (80pt, 60pt))"
    drawing = f"#block[{triangle} #place(top, dx: 35pt, dy: 30pt)[x]]"
    blocks, reading = read(f"First\n{photo('4cm', '2cm')}\nSecond\n{drawing}\nThird")
    first, second = reading.embedded
    expected = ["First", f"![]({first})", "Second", f"![]({second})", "Third"]
    assert [block.text for block in blocks if block.text] == expected
    width, height = struct.unpack(">II", reading.embedded[first][16:24])
    assert width / height == pytest.approx(2, abs=0.1)


def test_a_picture_behind_text_is_no_figure():
    assert texts(f"#place[{photo('100%', '5cm')}]\n" + lines(LONG)) == [LONG]


TICK = "place(curve(curve.move((2pt, 5pt)), curve.line((4pt, 8pt)), curve.line((8pt, 2pt))))"
CROSS = (
    "place(line(start: (2pt, 2pt), end: (8pt, 8pt)))"
    " + place(line(start: (8pt, 2pt), end: (2pt, 8pt)))"
)
RING = "place(circle(radius: 5pt, stroke: 0.7pt))"
SQUARE = "place(square(size: 10pt, stroke: 0.7pt))"
DOT = "place(dx: 2.5pt, dy: 2.5pt, circle(radius: 2.5pt, fill: black))"


def test_a_box_halfway_down_an_option_starts_its_first_line():
    box = f"box(width: 10pt, height: 10pt, {RING})"
    options = [("Two", "lines"), ("One",), ("Three", "more", "lines")]
    cells = "".join(f"{box}, [{lines(*option)}], " for option in options)
    source = f"#grid(columns: 2, gutter: 0.5cm, row-gutter: 1cm, align: horizon, {cells})"
    assert [text for text in texts(source) if "○" in text] == ["○ Two", "○ One", "○ Three"]


def test_drawn_boxes_and_ticks_are_signs():
    drawings = {
        "☐": SQUARE,
        "☑": f"{SQUARE} + {TICK}",
        "☒": f"{SQUARE} + {CROSS}",
        "○": RING,
        "◉": f"{RING} + {DOT}",
        "•": DOT,
        "✓": TICK,
        "✗": CROSS,
    }
    source = "".join(
        f"#box(width: 10pt, height: 10pt, baseline: 1pt, {each}) item\n\n"
        for each in drawings.values()
    )
    assert texts(source) == [f"{sign} item" for sign in drawings]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("#set super(typographic: false)\n2#super[3] is 8", "2³ is 8"),
        ("#set sub(typographic: false)\nH#sub[2]O", "H₂O"),
        ("So $x^2 + y_1 = 10^(-3)$", "So x² + y₁ = 10⁻³"),
        ("So $e^(k t)$ grows", r"So e\({}^{kt}\) grows"),
        ("Is $1/2$ more", r"Is \(\frac{1}{2}\) more"),
        ("a) $display((x^2 + 1) / 3)$", r"a) \(\frac{x^{2} + 1}{3}\)"),
        ("Is $sqrt(2)$ more", r"Is \(\sqrt{2}\) more"),
        ("Is $display(sqrt(3) / 2)$ more", r"Is \(\frac{\sqrt{3}}{2}\) more"),
        ("Is $root(3, 8)$ more", r"Is \(\sqrt[3]{8}\) more"),
        ("Find $display(sum_(i=1)^n i)$ now", "Find ![](page-1-1.png) now"),
        ("Find $display(integral_0^1 x)$ now", "Find ![](page-1-1.png) now"),
        ("Find $mat(1, 2; 3, 4)$ now", "Find ![](page-1-1.png) now"),
        ("Find $overline(A B)$ now", "Find ![](page-1-1.png) now"),
        ("It is #box(width: 2cm, line(length: 100%)) long", "It is _____ long"),
        ("The office floor", "The office floor"),
    ],
)
def test_formulas_keep_their_meaning(source, text):
    assert texts(source) == [text]


def test_a_root_and_bars_that_are_drawn_with_strokes_are_written():
    root = "0.5 w 68 703 m 70 699 l 73 711 l 81 711 l S\n" + at(60, 700, "5") + at(74, 700, "3")
    bars = "59 677 m 59 690 l 67.5 677 m 67.5 690 l S\n" + at(60, 680, "x")
    assert texts(drawn(root + bars)) == [r"5\(\sqrt{3}\)", "|x|"]


def test_a_tick_that_is_drawn_over_an_option_is_in_its_line():
    options = "".join(at(60, 700 - 20 * n, f"{letter}. Rome") for n, letter in enumerate("abc"))
    pdf = drawn(options + "1 0 0 RG 1.5 w 57 686 m 63 678 l 78 699 l S")
    assert ["✓" in text for text in texts(pdf)] == [False, True, False]


def test_a_ligature_with_no_name_is_restored_by_its_width():
    pdf = drawn(
        at(60, 700, r"de\256ne the \257oor W"), characters=dict.fromkeys("\xae\xafW", "\ufffd")
    )
    first, second, third, last = texts(pdf)[0].split()
    assert (first, second, third) == ("define", "the", "floor")
    assert last != "W"


def test_a_font_of_signs_is_read_as_its_signs():
    pdf = drawn(
        at(60, 700, "a p"), font="/BaseFont/Symbol", characters={"a": "\uf061", "p": "\uf070"}
    )
    assert texts(pdf) == ["α π"]


def test_right_to_left_text_is_in_the_order_of_reading():
    rows = ["1. ما هي عاصمة مصر (Egypt) في 2024؟", "أ) القاهرة", "ب) لا شيء"]
    source = '#set text(font: "DejaVu Sans Mono", lang: "ar")\n' + lines(*rows)
    assert texts(source) == rows


def test_devanagari_in_the_order_of_its_glyphs_is_put_right():
    pdf = drawn(at(60, 700, "ikab"), characters=dict(zip("ikab", "िकतब", strict=True)))
    assert texts(pdf) == ["कितब"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_is_read_whichever_way_it_is_turned(degrees):
    source = lines(LONG, "a) One") + photo("4cm", "2cm")
    turned = pdfium.PdfDocument(built(source))
    turned[0].set_rotation(degrees)
    sideways = f"""#set page(width: 21cm, height: 21cm)
        #rotate({degrees}deg, reflow: true, block(width: 16cm, height: 16cm)[{source}])"""
    for pdf in (saved(turned), sideways):
        assert texts(pdf) == [LONG, "a) One", "![](page-1-1.png)"]


def test_a_scan_is_refused_with_the_next_step():
    with pytest.raises(ScanError, match="OCR"):
        read(photo("100%", "90%"))


def test_scanned_pages_among_others_are_reported():
    pages = [lines(LONG), photo("100%", "90%"), photo("100%", "80%"), lines("The end")]
    pdf = built("#pagebreak()".join(pages))
    blocks, reading = read(pdf)
    assert [block.text for block in blocks] == [LONG, "The end"]
    assert reading.problems[0].message.startswith("Pages 2–3 were left out")
    assert scanned_pages(pdf) == [2, 3]


def test_recognised_text_is_read_with_a_warning():
    blocks, reading = read(drawn(at(60, 700, "Which river?", "3 Tr")))
    assert blocks[0].text == "Which river?"
    assert "recognised" in reading.problems[0].message


@pytest.mark.parametrize("font", ["KrutiDev010", "Helvetica"])
def test_the_gibberish_of_a_legacy_font_is_a_scan(font):
    words = (
        "Hkkjr jkt/kkuh D;k gS fuEufyf[kr esa dkSu lcls cM+k jkT; {ks=Qy n`f\"V unh yEch iz'u mÙkj"
    )
    with pytest.raises(ScanError):
        read(drawn(at(30, 700, words), font=f"/BaseFont/{font}"))


def test_page_pictures_are_pngs_of_the_pages_asked_for():
    pdf = built("One #page(flipped: true)[Two]")
    sizes = [struct.unpack(">II", picture[16:24]) for picture in page_pictures(pdf, [2, 1])]
    assert sizes == [(1600, 1131), (1131, 1600)]


def test_a_password_and_damage_are_named():
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"
    with pytest.raises(ReadError, match="password"):
        read(drawn("").replace(b"/Root", lock.encode() + b"/Root"))
    with pytest.raises(ReadError, match="damaged"):
        read(b"%PDF-1.7\nnothing more")
    with pytest.raises(ReadError, match="empty"):
        read(drawn(""))


def test_limits(monkeypatch):
    monkeypatch.setattr(loading, "MAX_PDF_PAGES", 2)
    monkeypatch.setattr(loading, "MAX_PDF_PAGE_ITEMS", 10)
    with pytest.raises(ReadError, match="more than 2 pages"):
        read(drawn("", "", ""))
    with pytest.raises(ReadError, match="Page 1 has too much"):
        read(drawn(at(60, 700, "More than ten letters")))


def test_a_table_needs_no_rules_between_its_columns():
    rows = [[str(n), " ".join(WORDS[n:]), WORDS[n], " ".join(WORDS[: n + 6])] for n in range(5)]
    body = ", ".join(f"[{cell}]" for row in rows for cell in row)
    style = "columns: (1cm, 4cm, 2cm, 4cm), stroke: (x: none), align: center + horizon"
    [table], _ = read(f"#table({style}, {body})")
    assert [[" ".join(cell.split()) for cell in row] for row in cells(table)] == rows


def test_rules_between_questions_make_no_table():
    assert texts("#line(length: 100%)\n".join([lines("1. " + LONG)] * 6)) == ["1. " + LONG] * 6


def test_the_image_of_a_bullet_that_reaches_under_its_text_is_no_picture():
    bullet = "q 18 0 0 13 42 697 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID C0> EI Q\n"
    assert texts(drawn(bullet + at(56.5, 700, "Which river is longest?"))) == [
        "Which river is longest?"
    ]


def test_the_second_line_of_a_prompt_in_the_font_of_code_is_no_code():
    font = '#set text(font: "DejaVu Sans Mono", fill: blue)\n'
    source = "".join(
        f"#[{font}{lines(f'{n}) Which of these is a', f'Kind of {word}?')}]"
        + lines("A) This one", "B) That one", "Answer: B")
        for n, word in enumerate(WORDS[:4], 1)
    )
    prompts = [question.prompt for question in read_upload("quiz.pdf", built(source)).questions]
    assert prompts == [f"Which of these is a\nKind of {word}?" for word in WORDS[:4]]


def test_what_a_checklist_crosses_out_for_being_ticked_is_kept():
    page = at(60, 700, "X Neon") + "76 704 m 105 704 l S\n" + at(60, 680, "Y Iron")
    assert texts(drawn(page, characters={"X": "☑", "Y": "☐"})) == ["☑ Neon", "☐ Iron"]


def test_a_tick_by_pen_is_where_its_ink_is_and_not_its_control_points():
    options = at(60, 700, "A. Neon") + at(60, 686, "B. Iron")
    tick = "1 0 0 RG 46 705 m 48 686 50 700 56 709 c S\n"
    first, second = texts(drawn(options + tick))
    assert (first[1:], second) == (" A. Neon", "B. Iron")


def test_a_stroke_of_a_pen_beside_a_letter_highlights_it():
    options = at(60, 700, "A. Neon") + at(60, 680, "B. Iron")
    stroke = "1 0 0 RG 50 698 m 51 702 53 706 56 710 c S\n"
    assert styled(drawn(options + stroke)) == {"A.": {"highlight FF0000"}}


def test_a_header_may_look_like_the_number_of_a_question():
    pages = [
        at(250, 780, "Worksheet 1") + at(60, 767, f"{word} is what this page is about")
        for word in WORDS[:5]
    ]
    assert texts(drawn(*pages)) == [f"{word} is what this page is about" for word in WORDS[:5]]


def test_a_highlight_that_is_drawn_word_by_word_leaves_no_pictures():
    edges = [60, 80.5, 84, 104.5, 108, 128.5]
    spans = pairwise(edges)
    fills = "".join(f"{left} 696 {right - left} 16 re f\n" for left, right in spans)
    words = "".join(at(x, 700, "and") for x in edges[::2])
    assert texts(drawn(f"q 1 1 0 rg {fills} Q\n{words}")) == ["and and and"]


def test_a_page_number_beside_the_text_is_dropped():
    pages = [
        at(60, 500, f"a. {word}") + at(570, 494, str(n)) + at(60, 488, f"b. {word}")
        for n, word in enumerate(WORDS[:4], 1)
    ]
    assert texts(drawn(*pages)) == [f"{label}. {word}" for word in WORDS[:4] for label in "ab"]
