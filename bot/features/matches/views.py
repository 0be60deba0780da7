"""A match's standings between questions, and its podium."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.api.commands import Action, ReplyMode
from bot.api.views import Button, Line, Tone, View, bold, counted, italic, line, podium_line, view
from bot.core.rounds.model import Post
from bot.core.rounds.timing import thinking_time
from bot.features.matches.match_store import Match, Play
from bot.features.matches.points import match_points

STOP = Action[int]("ms", reply_mode=ReplyMode.PUBLIC)
AGAIN = Action[int]("ma", reply_mode=ReplyMode.PUBLIC, writes=True, must_post=True)

LEADERS, PODIUM_PLACES = 5, 10


def stop_button(match: Match) -> Button:
    return STOP.button("Stop the match", match.id)


def _table(
    posts: Sequence[Post], plays: Sequence[Play], places: int, *, has_medals: bool
) -> list[Line]:
    clocks = {
        post.round.id: (post.round.opens_at, thinking_time(post.round.question)) for post in posts
    }
    names = {play.person_id: "Someone" if play.is_hidden else play.name for play in plays}
    points: Counter[int] = Counter()
    for play in filter(lambda play: play.is_right, plays):
        opened_at, allowed = clocks[play.round_id]
        points[play.person_id] += match_points(opened_at + allowed - play.answered_at, allowed)
    leaders = sorted(points.items(), key=lambda entry: (-entry[1], entry[0]))[:places]
    scores, lines = [score for _, score in leaders], []
    for person_id, score in leaders:
        rank = scores.index(score) + 1
        lines.append(podium_line(rank, names[person_id], score, has_medals=has_medals))
    return lines or [line("Nobody has scored.")]


def standings_view(match: Match, posts: Sequence[Post], plays: Sequence[Play]) -> View:
    drawn = view(
        bold(f"After {match.asked} of {match.size}"),
        *_table(posts, plays, LEADERS, has_medals=False),
        italic("The next is coming up."),
        rows=[[stop_button(match)]],
        tone=Tone.CLOSED,
    )
    return replace(drawn, silent=True, post_id=posts[-1].id)


def podium_view(match: Match, posts: Sequence[Post], plays: Sequence[Play]) -> View:
    players = counted(len({play.person_id for play in plays}), "player")
    drawn = view(
        bold(
            "🏁 Match over" if match.asked >= match.size else "🏁 Match over, as nobody is playing"
        ),
        *(_table(posts, plays, PODIUM_PLACES, has_medals=True) if plays else []),
        italic(f"{counted(match.asked, 'question')}, {players}"),
        rows=[[AGAIN.button("Play again", posts[0].id)]],
        tone=Tone.CLOSED,
    )
    return replace(drawn, post_id=posts[-1].id)
