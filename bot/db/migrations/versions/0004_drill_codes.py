"""Why a drill is paused or last failed, as a code and a detail in place of an English sentence."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

CODES = {
    "the bot was removed from the chat": "bot_removed",
    "its chat gets the linked group's drills": "replaced_by_link",
    "the bot was offline until it was too late to post": "offline",
    "the chat's banks have no questions on its topics": "no_questions",
    "the /plan has not taught any of its topics": "not_taught",
    "all of its questions are still open in drills": "all_open",
    "the server's clock was ahead, and the schedule has been mended": "clock_was_ahead",
}
# Any other text is a platform's reason for not taking a post.
UNDELIVERED = "undelivered"


def upgrade() -> None:
    _replace_sentences("paused_for", "pause_detail")
    _replace_sentences("failure", "failure_detail")


def _replace_sentences(code_column: str, detail_column: str) -> None:
    json = sa.JSON(none_as_null=True)
    op.add_column("drills", sa.Column(detail_column, json))
    drills = sa.table(
        "drills", sa.column("id"), sa.column(code_column, sa.Text()), sa.column(detail_column, json)
    )
    stored = sa.select(drills.c.id, drills.c[code_column]).where(drills.c[code_column].is_not(None))
    for drill_id, sentence in op.get_bind().execute(stored).all():
        if sentence in CODES:
            values = {code_column: CODES[sentence]}
        else:
            values = {code_column: UNDELIVERED, detail_column: sentence}
        op.execute(drills.update().where(drills.c.id == drill_id).values(values))
