"""Draws the README's picture with simcord's imitation of Discord. Needs Chromium on PATH."""

import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.async_api import BrowserType

import banks
from tests.harness.discord import DiscordWorld

PHONE_WIDTH = 420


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
        shutil.rmtree(world.banks)
        shutil.copytree(Path(banks.__file__).with_name("ml"), world.banks / "ml")
        async with world.open():
            student = world.member("student")
            asked = await world.say(student, "quiz", topic="svm")
            await shoot(
                world, student, await world.press(student, asked, "B"), out / "quiz.png", 1080
            )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
