"""Writing and reading a bank in each format. Each read is a new process, to measure its memory."""

import asyncio
import json
import resource
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from banks import writers
from banks.loading import sources
from banks.model.question import LETTERS, Bank, Option, Question, Topic
from banks.readers.documents.word.tags import W
from tests.banks.readers.uploads import deck, zipped

SIZES = (200, 20_000)


def generated(size):
    topics = tuple(Topic("bench", f"topic-{n}", f"Topic {n}", "Bench") for n in range(20))
    questions = tuple(
        Question(
            f"q{n}",
            topics[n * len(topics) // size].id,
            f"Which of these statements about subject number {n} is the true one?",
            tuple(Option(f"Statement {k} about subject {n}", k == n % 4) for k in range(4)),
            f"The others confuse subject {n} with its neighbours.",
        )
        for n in range(size)
    )
    return Bank("bench", "Bench", topics, questions)


def numbered(bank):
    return "\n".join(
        f"{n}. {question.prompt}\n"
        + "".join(f"{LETTERS[k]}) {option.text}\n" for k, option in enumerate(question.options))
        + f"Answer: {LETTERS[question.right_places[0]]}\nExplanation: {question.explanation}\n"
        for n, question in enumerate(bank.questions, 1)
    ).encode()


def quizlet(bank):
    return "".join(f"{each.prompt} - {each.keys[0]}\n" for each in bank.questions).encode()


def word(bank):
    lines = numbered(bank).decode().split("\n")
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
    document = f'<w:document xmlns:w="{W[1:-1]}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def moodle_xml(bank):
    questions = "".join(
        f'<question type="multichoice"><questiontext format="html"><text>{each.prompt}</text>'
        "</questiontext><single>true</single>"
        + "".join(
            f'<answer fraction="{100 * option.right}"><text>{option.text}</text></answer>'
            for option in each.options
        )
        + "</question>\n"
        for each in bank.questions
    )
    return f"<quiz>{questions}</quiz>".encode()


def anki_deck(bank):
    return deck([(each.prompt, each.keys[0]) for each in bank.questions], new=True)


def open_trivia(bank):
    results = [
        {
            "question": each.prompt,
            "correct_answer": each.keys[0],
            "incorrect_answers": [option.text for option in each.options if not option.right],
        }
        for each in bank.questions
    ]
    return json.dumps({"results": results}).encode()


def red_trivia(bank):
    return "".join(f"{each.prompt}:\n- {each.keys[0]}\n" for each in bank.questions).encode()


# Formats that are only read.
OTHERS = {
    "numbered text": numbered,
    "Quizlet": quizlet,
    "Word": word,
    "Moodle XML": moodle_xml,
    "Anki deck": anki_deck,
    "Open Trivia": open_trivia,
    "Red trivia": red_trivia,
}


def spent(start):
    return process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def write(name, size, file):
    bank, start = generated(size), process_time()
    file.write_bytes(OTHERS[name](bank) if name in OTHERS else writers.write(bank, name).data)
    return spent(start)


def read(size, file):
    start = process_time()
    assert len(sources.at(file).read().questions) == size
    return spent(start)


async def main():
    loop = asyncio.get_running_loop()
    print("\nBank files: CPU seconds, and the process's peak MiB")
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool,
    ):
        file = Path(folder, "bench")
        for name in (*writers.FORMATS, *OTHERS):
            for size in SIZES:
                writing = await loop.run_in_executor(pool, write, name, size, file)
                reading = await loop.run_in_executor(pool, read, size, file)
                line = f"  {writers.FORMATS.get(name, name):14}{size:>7,}"
                line += "  read {:5.2f} s {:4.0f} MiB".format(*reading)
                if name in writers.FORMATS:
                    line += "  write {:5.2f} s {:4.0f} MiB".format(*writing)
                print(line)
