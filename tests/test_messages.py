"""Every message in the source can be extracted, translated and filled in."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[1]
# Where each function has its templates among its arguments.
TEMPLATES = {"_": [0], "ngettext": [0, 1], "pgettext": [1], "layout": [0]}


@cache
def sources():
    files = [file for top in ("adapters", "banks", "bot") for file in (ROOT / top).rglob("*.py")]
    return {
        str(file.relative_to(ROOT)): ast.parse(file.read_text("utf-8"))
        for file in files
        if file != ROOT / "banks" / "messages.py"
    }


def is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in TEMPLATES


@cache
def nodes():
    return [(file, node) for file, tree in sources().items() for node in ast.walk(tree)]


def where(is_faulty):
    return [f"{file}:{node.lineno}" for file, node in nodes() if is_faulty(node)]


def templates_of(call):
    return [call.args[place] for place in TEMPLATES[call.func.id]]


def places_in(template):
    return {name for _, name, _, _ in Formatter().parse(template.value) if name is not None}


def has_literal_templates(call):
    return all(isinstance(template, ast.Constant) for template in templates_of(call))


def test_templates_are_literals():
    assert where(lambda node: is_message(node) and not has_literal_templates(node)) == []


def test_the_arguments_are_the_templates_named_places():
    def is_mismatched(node):
        if not (is_message(node) and has_literal_templates(node)):
            return False
        given = {keyword.arg for keyword in node.keywords}
        places = set().union(*map(places_in, templates_of(node)))
        return given != (places - {"count"} if node.func.id == "ngettext" else places)

    assert where(is_mismatched) == []


def test_a_layout_has_no_words():
    def has_words(node):
        if not (is_message(node) and node.func.id == "layout" and has_literal_templates(node)):
            return False
        return re.search(r"[A-Za-z]{2}", re.sub(r"\{[^}]*\}|/[a-z]+", "", node.args[0].value))

    assert where(has_words) == []


def test_no_message_is_treated_as_a_plain_string():
    def loses_a_template(node):
        match node:
            case ast.FormattedValue(value=value) | ast.Attribute(value=value):
                return is_message(value)
            case ast.BinOp(left=left, right=right):
                return is_message(left) or is_message(right)
        return False

    assert where(loses_a_template) == []


def test_babel_extracts_every_message(source_messages):
    extracted = {text if isinstance(text, str) else text[0] for _, text in source_messages}
    calls = [node for _file, node in nodes() if is_message(node) and node.func.id != "layout"]
    assert extracted == {templates_of(call)[0].value for call in calls}
