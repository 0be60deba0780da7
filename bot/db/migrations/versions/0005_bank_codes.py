"""Codes in place of stored English: a rekeyed question's explanation, and a pasted bank's name."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# As they stand in a question's JSON. Inside any other text, these quotes would be escaped.
OLD_EXPLANATION = '"explanation":"An admin has corrected this question\'s key."'
NEW_EXPLANATION = '"explanation":"drillbot:rekeyed"'
OLD_PASTED_NAME = re.compile(r"Pasted questions( \d+)?")


def upgrade() -> None:
    _code_explanations()
    _code_pasted_names()


def _code_explanations() -> None:
    for table in ("corrections", "proposals"):
        # A row that equals its revision is void or restored, and must go on equalling it.
        statement = sa.text(
            f"UPDATE {table} SET content = replace(content, :old, :new) "
            f"WHERE content != (SELECT content FROM revisions WHERE id = {table}.revision_id)"
        )
        op.get_bind().execute(statement, {"old": OLD_EXPLANATION, "new": NEW_EXPLANATION})


def _code_pasted_names() -> None:
    db = op.get_bind()
    own_banks = db.execute(sa.text("SELECT id, name FROM banks WHERE group_id IS NOT NULL")).all()
    for bank_id, name in own_banks:
        if found := OLD_PASTED_NAME.fullmatch(name):
            values = {"id": bank_id, "name": "/pasted" + (found[1] or "")}
            db.execute(sa.text("UPDATE banks SET name = :name WHERE id = :id"), values)
