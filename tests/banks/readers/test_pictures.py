"""Pictures that are named oddly, or missing."""

from banks.loading import sources
from tests.banks.readers.uploads import complaint, only
from tests.harness.banks import png


def test_a_query_after_a_name_is_no_part_of_it(tmp_path):
    (tmp_path / "map.png").write_bytes(png())
    (tmp_path / "bank.txt").write_text("1. Where? ![](map.png?raw=true)\nA) x\nB) y\nAnswer: A")
    bank = sources.at(tmp_path / "bank.txt").read()
    assert (list(bank.pictures.values()), bank.problems) == ([png()], ())


def test_only_the_right_option_must_be_more_than_a_missing_picture():
    text = "1. Which?\nA) ![](a.png)\nB) ![](b.png)\nC) Neither\nAnswer: "
    texts = [option.text for option in only(text + "C").options]
    assert texts == ["(missing picture)", "(missing picture 2)", "Neither"]
    assert "only a picture" in complaint(text + "A")
