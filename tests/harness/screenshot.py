"""Draws the docs' pictures with simcord's imitation of Discord. Needs Chromium on PATH."""

import asyncio
import io
import shutil
import sys
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml
from PIL import Image
from playwright.async_api import BrowserType

from tests.harness.banks import write_bank
from tests.harness.discord import DiscordWorld
from tests.harness.simulated_class import SimulatedClass, choice_of

PHONE_WIDTH = 420
SHOWN = "svm-which-hyperplane"
MISKEYED = "pca-first-component"
TOPICS = ("svm", "pca", "k-means", "decision-trees", "metrics", "regularization", "knn", "boosting")
WEEKS = 6
NAMES = [
    start + end
    for start in ("Pix", "Vec", "Tens", "Sigm", "Kern", "Grad", "Log", "Bay")
    for end in ("a", "o", "ie", "ette", "us")
]


async def shoot(world, viewer, seen, file, height=None):
    """With a height, show the channel. Without, just the message."""
    launch = BrowserType.launch

    def system_chromium(self, **options):
        return launch(self, **options | {"executable_path": shutil.which("chromium")})

    layout, mode = ("channel", "viewport") if height else ("message", "surface")
    size = {"layout": layout, "display": "fixed", "width": PHONE_WIDTH, "height": height or 2000}
    with patch.object(BrowserType, "launch", system_chromium):
        async with world.env.preview(world.room, viewers=[viewer], **size) as preview:
            await preview.show(seen.message)
            capture = await preview.screenshot(mode=mode)
    picture = Image.open(io.BytesIO(capture.png)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(file, optimize=True)


def shipped(name, is_wanted):
    (file,) = (files("banks") / "ml").glob(f"??-{name}.yaml")
    topic = yaml.safe_load(file.read_text(encoding="utf-8"))
    return topic | {"questions": list(filter(is_wanted, topic["questions"]))}


def is_plain_choice(question):
    is_choice = "options" in question and not question.keys() & {"kind", "variables"}
    return is_choice and "$" not in str(question) and "\n" not in question["prompt"]


@asynccontextmanager
async def world_of(*topics):
    with TemporaryDirectory() as folder:
        world = DiscordWorld(Path(folder))
        shutil.rmtree(world.banks)
        world.banks.mkdir()
        write_bank(world.banks, "shown", *topics)
        async with world.open():
            yield world


async def shoot_quiz(out):
    async with world_of(shipped("svm", lambda question: question["id"] == SHOWN)) as world:
        student = world.member("student")
        asked = await world.say(student, "quiz", topic="svm")
        await shoot(world, student, await world.press(student, asked, "B"), out / "quiz.png", 1070)


def move_key(topics):
    """Make one question's first option its key, and return the place of the true one."""
    [options] = [q["options"] for t in topics for q in t["questions"] if q["id"] == MISKEYED]
    truth = next(place for place, option in enumerate(options) if "right" in option)
    options[0], options[truth] = {"right": options[0]["wrong"]}, {"wrong": options[truth]["right"]}
    return truth


async def play_term(world, student, true_place):
    """Return the student's last verdict on a miss."""
    simulated = SimulatedClass(world, NAMES)
    await world.schedule(days="weekdays", count=3)
    for day in range(7 * WEEKS - 3):
        before = len(world.drills)
        await world.wait(days=1 if day else 0.5)
        is_studying = simulated.rng.random() < 0.85
        for seen in world.drills[before:]:
            post = await simulated.post_of(seen)
            question = post.round.question
            truth = true_place if question.id == MISKEYED else question.right_places[0]
            difficulty = 0.6 - 0.3 * TOPICS.index(question.topic) + simulated.rng.gauss(0, 0.4)
            await simulated.answer(post, truth, difficulty, turnout=0.9 - day / 200)
            if is_studying:
                place = choice_of(simulated.rng, 0.5, difficulty, truth, len(question.options))
                letter = next(x for x, index, _ in post.round.lettered() if index == place)
                verdict = await world.press(student, seen, letter)
                if place != truth and question.id != MISKEYED and len(question.prompt) < 120:
                    miss = verdict
    return miss


async def shoot_class(out):
    topics = [shipped(name, is_plain_choice) for name in TOPICS]
    true_place = move_key(topics)
    async with world_of(*topics) as world:
        student = world.member("student")
        await shoot(
            world, student, await play_term(world, student, true_place), out / "verdict.png"
        )
        for viewer, command in (
            (student, "leaderboard"),
            (student, "progress"),
            (world.admin, "report"),
        ):
            await shoot(world, viewer, await world.say(viewer, command), out / f"{command}.png")


async def main(out):
    await shoot_quiz(out)
    await shoot_class(out)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
