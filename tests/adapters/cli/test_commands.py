import json
import logging

import pytest

from adapters.cli.logs import RedactingFormatter
from tests.harness.process import environment, run

NOTES = "Rivers\n1. Longest?\nA) Nile\nB) Seine\nAnswer: A\n2. Widest?\nA) Amazon\nB) Thames\n"


@pytest.fixture
def env(tmp_path):
    return environment(tmp_path)


async def test_chat_reads_piped_lines_and_remembers_between_runs(env):
    code, shown = await run(env, "chat", typed="/quiz svm\nA\n/schedule 9:00 berlin\npost now\n")
    assert code == 0 and "Support vector machines" in shown and "Drill · " in shown
    assert "✅ Right: A" in shown or "❌ Not A" in shown
    code, shown = await run(env, "chat", typed="B\n/streak\n/quit\n/help\n")
    assert code == 0 and "Drill · " in shown and "You: 1-day streak" in shown
    assert "/leaderboard" not in shown


async def test_serve_without_a_token_says_how_to_get_one(env):
    code, shown = await run(env, "serve")
    assert code == 1 and "@BotFather" in shown and "DISCORD_TOKEN" in shown
    code, shown = await run(env, "serve", "--or-chat", typed="/topics\n")
    assert code == 0 and "TELEGRAM_TOKEN" in shown and "60 questions" in shown


async def test_settings_come_from_a_dot_env_file_too(env, tmp_path):
    (tmp_path / "my banks").mkdir()
    (tmp_path / "my banks" / "rivers.txt").write_text(NOTES)
    (tmp_path / ".env").write_text("\ufeffDRILLBOT_BANKS=~/my banks\r\nTELEGRAM_TOKEN=\r\n")
    code, shown = await run(env, "chat", typed="/quiz rivers\n")
    assert code == 0 and "Longest?" in shown and "rivers.txt:6" in shown


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("DRILLBOT_BANKS", "nowhere", "DRILLBOT_BANKS"),
        ("TELEGRAM_API_URL", "not a url", "TELEGRAM_API_URL"),
        ("DATABASE_URL", "sqlite:///notes.txt", "not a database"),
    ],
)
async def test_a_bad_setting_is_named(env, tmp_path, name, value, named):
    (tmp_path / "notes.txt").write_text(NOTES * 9)
    code, shown = await run(env | {name: value}, "chat")
    assert code == 1 and named in shown and "Traceback" not in shown


async def test_bank_check_lists_what_it_found_and_each_problem_by_line(env, tmp_path):
    (tmp_path / "rivers.txt").write_text(NOTES)
    code, shown = await run(env, "bank", "check", "rivers.txt")
    assert code == 0 and "1 question in 1 topic" in shown and "rivers.txt:6: " in shown

    found = json.loads((await run(env, "bank", "check", "rivers.txt", "--json"))[1])
    [question], [problem] = found["questions"], found["problems"]
    assert question.pop("id") and problem["line"] == 6 and set(problem) == {"line", "message"}
    assert question == {
        "kind": "choice",
        "topic": "rivers",
        "tags": [],
        "calculated": False,
        "prompt": "Longest?",
        "options": ["Nile", "Seine"],
        "answers": ["Nile"],
        "explanation": "",
    }


async def test_bank_check_takes_a_shipped_name_and_fails_when_nothing_is_playable(env, tmp_path):
    code, shown = await run(env, "bank", "check", "ml")
    assert code == 0 and "0 problems" in shown
    (tmp_path / "essay.txt").write_text("Just some prose.")
    for name in ("essay.txt", "missing.txt"):
        code, shown = await run(env, "bank", "check", name)
        assert code == 1 and name in shown


def test_no_token_reaches_a_log_even_in_a_traceback():
    error = ValueError("POST /bot12:other-secret/getMe, /webhooks/123456789012345678/" + "z" * 90)
    record = logging.makeLogRecord(
        {"msg": "with %s", "args": ("a.b.c",), "exc_info": (ValueError, error, None)}
    )
    line = RedactingFormatter(["a.b.c"]).format(record)
    assert line.count("[token]") == 3 and not any(
        each in line for each in ("a.b.c", "secret", "zz")
    )
