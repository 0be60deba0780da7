from banks.loading import sources


def test_an_escaped_bar_stays_in_its_cell():
    table = "| Question | A | B | Answer |\n|---|---|---|---|\n| Is x \\| y? | foo | bar | A |"
    [question] = sources.read_upload("bank.md", table.encode()).questions
    assert (question.prompt, question.keys) == ("Is x | y?", ("foo",))
