import pytest

from banks.readers.documents import archives
from banks.readers.exact.anki import package as anki_package
from tests.banks.readers.uploads import CLOZE, complaint, deck, only, upload, zipped, zstd
from tests.harness.banks import png


@pytest.mark.parametrize("new", [False, True])
def test_a_deck_gives_a_card_for_each_note(new):
    notes = [('Which? <img src="a b.png">', "The <b>Nile</b>"), ("No back", ""), ("[sound:a]", "b")]
    bank = upload(deck(notes, new=new, media={"other.mp3": b"", "a b.png": png()}))
    [question], [(name, content)] = bank.questions, bank.pictures.items()
    assert (question.prompt, question.keys) == (f"Which? ![]({name})", ("The Nile",))
    assert (question.id, question.tags, content) == ("g1", ("exam",), png())
    assert [(topic.name, topic.area) for topic in bank.topics] == [("Rivers", "Geo")]
    assert [problem.line for problem in bank.problems] == [0, 2, 3]
    assert [each.prompt for each in bank.unanswered] == ["No back"]


def test_the_template_says_which_field_asks():
    front = (
        "Capital of {{Land}}?{{#Tip}} Tip: {{Tip}}{{/Tip}}{{type:City}}<script>{{City}}</script>"
    )
    note_type = ["Rank", "City", "Land", "Tip"], front, "{{FrontSide}}<hr id=answer>{{type:City}}"
    question = only(deck([("7", "Lima", "Peru", "")], note_type))
    assert (question.kind, question.prompt, question.keys) == (
        "text",
        "Capital of Peru?",
        ("Lima",),
    )


@pytest.mark.parametrize(
    ("text", "prompt", "back"),
    [
        ("It is {{c1::Lima::city}}.", "It is [city].", "Lima"),
        ("{{c2::a}} or {{c1::b}}", "a or […]", "b\n\na or b"),
        ("x {{c1::a {{c2::b}}}}", "x […]", "a b\n\nx a b"),
        (r"\(x^{2} = {{c1::y}}\)", r"\(x^{2} = […]\)", r"\(y\)"),
        ("[$]x[/$] std::{{c1::move}}", r"\(x\) std::[…]", "move"),
    ],
)
def test_a_cloze_note_is_asked_by_its_first_card(text, prompt, back):
    for content in (deck([(text, "More")], CLOZE), f"#html:true\n{text}\tMore", f"{text}\tMore"):
        question = only(content)
        assert (question.prompt, question.keys, question.explanation) == (prompt, (back,), "More")


def test_the_multiple_choice_note_type_keeps_its_options():
    note_type = ["Question", "Q_1", "Q_2", "Q_3", "Answers"], "{{Question}}", "{{Answers}}"
    assert only(deck([("Which?", "a", "b", "", "0 1")], note_type)).keys == ("b",)


@pytest.mark.parametrize(
    "script",
    [
        "DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE n(id) AS "
        "(SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id FROM n",
        "ALTER TABLE notes ADD COLUMN big AS (zeroblob(1000000))",
        "UPDATE col SET models = '[1]'",
        "UPDATE notes SET flds = NULL",
    ],
)
def test_an_odd_database_is_refused(script):
    assert "it again" in complaint(deck([("a", "b")], script=script))


def test_unpacked_size_is_limited(monkeypatch):
    for module in (archives, anki_package):
        monkeypatch.setattr(module, "MAX_UNPACKED_BYTES", 10**6)
    assert "unpacks" in complaint(zipped({"collection.anki2": bytes(2 * 10**6)}))
    assert "unpacks" in complaint(zipped({"collection.anki21b": zstd(bytes(5 * 10**6))}))


def test_a_text_export_obeys_its_header():
    bank = upload(
        "#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"#g;1";A::B;What is <b>?;"Bold\n""text""";x y\ng2;A::B;"Open;b;\ng3;A::B;Last;c;\n'
    )
    first, last = bank.questions
    assert (first.id, first.prompt, first.tags) == ("#g;1", "What is <b>?", ("x", "y"))
    assert first.keys == ('Bold\n"text"',) and last.prompt == "Last"
    assert [problem.line for problem in bank.problems] == [8]


def test_an_export_of_cards_drops_the_repeated_front():
    assert only("Peru\t<style>p{}</style>Peru<hr id=answer>Lima").keys == ("Lima",)


def test_an_export_that_a_spreadsheet_saved_again():
    question = only("My deck;;\n#separator:tab;;\n#guid column:1;;\ng1;Peru;Lima\n")
    assert (question.prompt, question.keys) == ("Peru", ("Lima",))
    assert only("#separator:tab\n#guid column:1\ng;1,Peru,Lima\n").keys == ("Lima",)
    assert "moved" in complaint("\t#separator:tab\n\t#guid column:1\nPeru\tg1\tLima\n")


def test_a_row_of_titles_in_a_text_export_is_no_card():
    assert only("#separator:semicolon\nFront;Back\nowl;hibou").prompt == "owl"
