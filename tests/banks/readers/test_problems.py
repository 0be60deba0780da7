"""A faulty file of any format gives problems that can be translated whole."""

import docx
import pytest

from banks.messages import _
from tests.banks.readers.conftest import escapes_translation
from tests.banks.readers.test_word import saved, with_lines
from tests.banks.readers.test_workbooks import ods, xlsx
from tests.banks.readers.uploads import CLOZE, deck, upload

FAULTY_FILES = {
    "numbered": "1. Which river?\nA) Nile\nB) Alps\nAnswer: Danube",
    "notes": "Rivers flow.\n\nSeas are salty.\n\nIce floats.",
    "csv": "Question,Option A,Option B,Answer\nWhich?,Nile,Alps,A\nAnd?,Po,Etna,A,too,wide",
    "yaml": "questions:\n- promt: Which?\n- prompt: 'Open\n",
    "json": '[{"question": "Which?"}, {"question": "And?", "options": ["a", "b"], "answer": "z"}]',
    "gift": "::Title:: Just text\n\nWhich? {~Nile ~Alps}\n\nOpen {=Po",
    "moodle xml": '<quiz><question type="essay"></question><question type="x"><a></quiz>',
    "red": "AUTHOR: me\nWhich?:\n- Nile\nAnd?:\n",
    "anki text": "#separator:tab\nWhich?\t\n{{c1::open\tback\n",
    "anki deck": deck([("No gap [sound:a.mp3]", "")], CLOZE),
    "word": saved(with_lines("1. Which river?", "A) Nile", "B) Alps", "Answer: Danube")),
    "empty word": saved(docx.Document()),
    "xlsx": xlsx(lambda book, sheet: book.add_worksheet("Notes").write(0, 0, "Nothing")),
    "ods": ods([["Question", "Answer"], ["Which?", ""]]),
    "web page": "<html><body></body></html>",
    "pdf": b"%PDF-1.7\n",
}


@pytest.mark.parametrize("name", FAULTY_FILES)
def test_a_faulty_files_problems_are_whole_messages(name):
    messages = [problem.message for problem in upload(FAULTY_FILES[name]).problems]
    assert messages
    assert list(filter(escapes_translation, messages)) == []


def test_the_check_finds_plain_text_and_a_phrase_passed_as_an_argument():
    assert escapes_translation("It is empty.")
    assert escapes_translation(_("Left out. {reason}", reason="It is empty."))
