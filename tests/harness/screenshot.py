"""Draws the README's picture with simcord's imitation of Discord. Needs Chromium on PATH."""

import asyncio
import shutil
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml
from playwright.async_api import BrowserType

from tests.harness.banks import write_bank
from tests.harness.discord import DiscordWorld

PHONE_WIDTH = 420
SHOWN = "svm-which-hyperplane"


async def shoot(world, viewer, seen, file, height):
    launch = BrowserType.launch

    def system_chromium(self, **options):
        return launch(self, **options | {"executable_path": shutil.which("chromium")})

    size = {"layout": "channel", "display": "fixed", "width": PHONE_WIDTH, "height": height}
    with patch.object(BrowserType, "launch", system_chromium):
        async with world.env.preview(world.room, viewers=[viewer], **size) as preview:
            await preview.show(seen.message)
            await preview.screenshot(str(file), mode="viewport")


async def main(out):
    with TemporaryDirectory() as folder:
        world = DiscordWorld(Path(folder))
        svm = yaml.safe_load((files("banks") / "ml" / "svm.yaml").read_text(encoding="utf-8"))
        svm["questions"] = [each for each in svm["questions"] if each["id"] == SHOWN]
        shutil.rmtree(world.banks)
        world.banks.mkdir()
        write_bank(world.banks, "shown", svm)
        async with world.open():
            student = world.member("student")
            asked = await world.say(student, "quiz", topic="svm")
            await shoot(
                world, student, await world.press(student, asked, "B"), out / "quiz.png", 1070
            )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
