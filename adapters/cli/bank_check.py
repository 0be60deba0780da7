"""`drillbot bank check`: a bank as the bot reads it."""

import json
from collections import Counter
from pathlib import Path

import typer

from banks import sources
from banks.question import Bank, Problem, Question
from bot.views import counted


def _read(name: str) -> Bank:
    if Path(name).exists():
        return sources.at(Path(name)).read()
    from adapters.cli import settings

    try:
        offered = settings.load().bank_sources()
    except settings.SettingsProblem:
        offered = sources.shipped()
    for source in offered:
        if source.name == name:
            return source.read()
    known = ", ".join(source.name for source in offered)
    problem = Problem(name, 0, f"there is no such file, folder or bank. The banks are: {known}")
    return Bank(name, name, (), (), (problem,))


def _as_json(question: Question) -> dict[str, object]:
    return {
        "id": question.id,
        "kind": question.kind,
        "topic": question.topic,
        "tags": question.tags,
        "calculated": False,
        "prompt": question.prompt,
        "options": [option.text for option in question.options],
        "answers": [option.text for option in question.options if option.right],
        "explanation": question.explanation,
    }


def report(name: str, *, as_json: bool) -> int:
    bank = _read(name)
    if as_json:
        problems = [
            # In a folder, a line alone would not say where to look.
            {
                "line": p.line,
                "message": p.message if Path(name).is_file() else f"{p.file}: {p.message}",
            }
            for p in bank.problems
        ]
        found = {"questions": [_as_json(each) for each in bank.questions], "problems": problems}
        typer.echo(json.dumps(found, indent=2, ensure_ascii=False).encode())
    else:
        sizes = Counter(question.topic for question in bank.questions)
        questions = counted(len(bank.questions), "question")
        typer.echo(f"{bank.title}: {questions} in {counted(len(sizes), 'topic')}")
        for topic in bank.topics:
            typer.echo(f"{sizes[topic.id]:>6}  {topic.name}")
        typer.echo(f"{counted(len(bank.problems), 'problem')}{':' if bank.problems else ''}")
        for problem in bank.problems:
            typer.echo(f"  {problem}")
    return 0 if bank.questions else 1
