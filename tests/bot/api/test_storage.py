"""A stored view comes back whole, and can still be translated."""

from dataclasses import replace
from datetime import UTC, datetime

from banks.messages import _, ngettext, pgettext, shorten
from bot.api.storage import dump_view, load_view
from bot.api.views import Button, ButtonStyle, Span, Tone, View, code_block, name_span, view
from tests.bot.api.catalog import RUSSIAN

NINE = datetime(2027, 3, 1, 9, tzinfo=UTC)


def test_a_stored_view_is_translated_when_it_is_sent():
    count = ngettext("{count} question", "{count} questions", 2)
    buttons = [
        Button(pgettext("button", "Back"), "1:b"),
        Button(shorten(_("Remove {title}", title="{x}"), 10), "1:r"),
    ]
    shown = view(_("{name} added {title}.", name=name_span("Ann"), title=count), rows=[buttons])
    sent = RUSSIAN.view(load_view(dump_view(shown)))
    assert sent.text == "Банк 2 вопроса добавил Ann."
    assert [span.text for span in sent.lines[0] if span.is_name] == ["Ann"]
    assert [button.label for button in sent.rows[0]] == ["Назад", "Удалить н…"]


def test_every_field_of_a_view_of_text_and_buttons_is_kept():
    spans = (Span("09:00", instant=NINE), code_block("x = {1}"), Span("", role="7"))
    shown = replace(
        view(spans, rows=[[Button("Go", "1:g", ButtonStyle.DANGER)]], tone=Tone.WRONG),
        ping_role="7",
        silent=True,
        channel_picker=_("Back"),
        post_id=5,
        asks="1:s:5",
    )
    assert load_view(dump_view(shown)) == shown


def test_a_view_that_version_0_2_0_stored_opens_whole():
    stored = (
        '{"lines":[[{"text":"{Ann}","bold":true,"is_name":true},'
        '{"text":"09:00","instant":"2027-03-01T09:00:00Z"}],[]],'
        '"rows":[[{"label":"Back","data":"1:vn","use":2},{"label":"Stop","data":"1:x"},'
        '{"label":"Open","data":"1:/review","use":6}]],"tone":4,"silent":true}'
    )
    assert RUSSIAN.view(load_view(stored)) == View(
        lines=((Span("{Ann}", bold=True, is_name=True), Span("09:00", instant=NINE)), ()),
        rows=(
            (
                Button("Back", "1:vn", ButtonStyle.MAIN),
                Button("Stop", "1:x"),
                Button("Open", "1:/review", ButtonStyle.PRIVATE_LINK),
            ),
        ),
        tone=Tone.CLOSED,
        silent=True,
    )
