"""What the adapter itself says reaches Telegram in the reader's language."""

from unittest.mock import patch

import pytest

from adapters.telegram.drawing import form_prompt
from banks.messages import message_of
from bot.api.events import Actor, Place, PlaceKind
from bot.api.ports import DeliveryError
from bot.api.views import Form, view
from bot.engine.throttling import Backlog
from bot.runtime import inbox_store
from tests.adapters.shared.pseudo import is_translated, speak_pseudo
from tests.fakes.telegram import documents
from tests.harness.pseudo_language import PSEUDO


@pytest.fixture(autouse=True)
async def in_pseudo(telegram, monkeypatch):
    await speak_pseudo(telegram, monkeypatch)


async def test_the_menus(telegram):
    menus = telegram.fake.commands.values()
    helps = {entry["description"] for menu in menus for entry in menu}
    assert len(menus) == 3 and [text for text in helps if "ж" not in text] == []


async def test_the_prompt_of_a_form_mentions_its_reader(telegram):
    panel = await telegram.say(telegram.admin, "schedule")
    label = next(label for label, data in panel.buttons.items() if data.startswith("1:?"))
    request = (await telegram.press(telegram.admin, panel, label)).message.html.splitlines()[-1]
    mention = f'<a href="tg://user?id={telegram.admin.id}">Admin</a>'
    assert request.startswith(mention) and is_translated(request.removeprefix(mention))


def test_a_name_in_a_prompt_stays_text():
    place = Place("telegram", PlaceKind.GROUP, "1")
    [page], _ = form_prompt(view("x"), Form("Title"), Actor("2", "<b>{name}"), place, PSEUDO)
    assert '">&lt;b&gt;{name}</a>, ж' in page


async def test_the_alert_that_points_to_the_rest(telegram):
    asked = await telegram.say(telegram.admin, "quiz")
    telegram.fake.fail("sendMessage", 400, "Bad Request: something new")
    alert = await telegram.press(telegram.admin, asked, asked.right)
    start, hint = alert.text.rsplit("\n\n", 1)
    assert start.endswith("…") and is_translated(hint, but="Explain")


@pytest.mark.logs_errors
async def test_the_alert_that_a_tap_was_not_saved(telegram):
    asked = await telegram.say(telegram.admin, "quiz")
    with patch.object(inbox_store, "add", side_effect=OSError(28, "No space left on device")):
        tap = telegram.fake.tap(telegram.admin, asked.message, asked.right)
        await telegram.clock.sleepers()
    telegram.clock.skip(seconds=2)
    assert is_translated(tap.alert)


async def test_the_refusal_of_too_much_at_once(telegram):
    with patch.object(Backlog, "wait_secs", return_value=5):
        assert is_translated((await telegram.say(telegram.admin, "quiz")).text)


async def test_progress(telegram):
    admin, fake = telegram.admin, telegram.fake
    await telegram.say(admin, "import", private=True)
    calls = len(fake.calls)
    await telegram.after(documents.upload(fake, admin, admin.private, "1.txt", b" " * 10**6))
    first = next(params for method, params in fake.calls[calls:] if method == "sendMessage")
    assert first["text"].endswith("1.txt…") and is_translated(first["text"], but="txt")


@pytest.mark.parametrize(
    ("status", "description", "telegrams_words"),
    [
        (400, "Bad Request: chat not found", ""),
        (502, "Bad Gateway", ""),
        (403, "Forbidden: bot was kicked from the group chat", ""),
        (403, "Forbidden: bot was blocked by the user", ""),
        (403, "Forbidden: a new reason", "a new reason"),
    ],
)
async def test_the_reason_of_a_failure(telegram, status, description, telegrams_words):
    telegram.fake.fail("sendMessage", status, description)
    with pytest.raises(DeliveryError) as failure:
        await telegram.adapter.platform.notify(str(telegram.admin.id), view("x"), key="1")
    reason = PSEUDO.text(message_of(failure.value))
    assert reason == telegrams_words or is_translated(reason)
