"""The problems found in a bank's file: how they are stored, and how they are shown."""

from collections.abc import Iterable
from typing import Any

from banks.messages import _
from banks.model.question import Problem
from bot.api.storage import text_from_json, text_to_json

# A problem's file, its line, and its message as JSON.
StoredProblem = tuple[str, int, Any]

_ANKI_EXTENSIONS = ("apkg", "colpkg")
_SHEET_EXTENSIONS = ("xlsx", "xls", "ods")


def dump_problems(problems: Iterable[Problem]) -> list[StoredProblem]:
    return [(each.file, each.line, text_to_json(each.message)) for each in problems]


def load_problems(stored: Iterable[StoredProblem]) -> list[Problem]:
    return [Problem(file, line, text_from_json(message)) for file, line, message in stored]


def problem_text(problem: Problem) -> str:
    """Return a problem's message, led by its place: a line, a sheet's row or an Anki note."""
    if not problem.line:
        return problem.message
    extension = problem.file.casefold().rpartition(".")[2]
    number = str(problem.line)
    if extension in _ANKI_EXTENSIONS:
        return _("Note {number}: {problem}", number=number, problem=problem.message)
    if extension in _SHEET_EXTENSIONS:
        return _("Row {number}: {problem}", number=number, problem=problem.message)
    return _("Line {number}: {problem}", number=number, problem=problem.message)
