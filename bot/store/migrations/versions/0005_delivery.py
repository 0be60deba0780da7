"""Further copies of posts, and no stand-in for the name of a hidden Discord channel."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
HIDDEN_TITLE = "#___hidden___"


def upgrade() -> None:
    op.create_table(
        "post_copies",
        sa.Column("post_id", ID, nullable=False),
        sa.Column("space", sa.Text(), nullable=False),
        sa.Column("handle", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["post_id"], ["posts.id"], name="fk_post_copies_post_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("post_id", "space", "handle", name="pk_post_copies"),
    )
    _clear_hidden_titles()


def _clear_hidden_titles() -> None:
    chats = sa.table("chats", sa.column("title"))
    op.execute(chats.update().where(chats.c.title == HIDDEN_TITLE).values(title=""))
    for name, field in (("drills", "failure"), ("drills", "paused_for"), ("outbox", "text")):
        column = sa.column(field, sa.Text())
        quoting = (
            sa.table(name, column).update().where(column.contains(HIDDEN_TITLE, autoescape=True))
        )
        op.execute(quoting.values({field: sa.func.replace(column, HIDDEN_TITLE, "that channel")}))
