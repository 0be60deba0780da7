"""A term by the documented rules, worked out afresh each time. It imports nothing of the bot's."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
BERLIN = ZoneInfo("Europe/Berlin")
MILESTONES = (7, 14, 30, 50)


def at(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), BERLIN)


def monday_of(day):
    return day - DAY * day.weekday()


@dataclass(eq=False)
class Round:
    question: str
    closes_at: datetime
    # Empty for a /quiz.
    drill_day: date | None = None
    answers: list = field(default_factory=list, repr=False)


@dataclass
class Answer:
    account: object
    round: Round
    option: str
    is_open: bool
    day: date


@dataclass
class Term:
    first_day: date
    last_day: date
    paused: set
    # In the order of their file, which a drill follows.
    questions: list
    keys: dict
    outages: list = field(default_factory=list)
    # The account that each linked one has joined.
    links: dict = field(default_factory=dict)
    log: list = field(default_factory=list)

    def __post_init__(self):
        days = (self.first_day + DAY * n for n in range((self.last_day - self.first_day).days + 1))
        taught = [day for day in days if day.weekday() < 5 and day not in self.paused]
        self.drills = {
            day: Round(question, at(day + DAY * (3 if day.weekday() == 4 else 1), 9), day)
            for day, question in zip(taught, self.questions, strict=True)
        }

    def person(self, account):
        return self.links.get(account, account)

    def is_right(self, answer):
        question = answer.round.question
        return answer.option == self.keys.get(question, f"true {question}")

    def answer(self, account, round_, option, now):
        """A second answer to a round is not taken."""
        person = self.person(account)
        if any(self.person(each.account) == person for each in round_.answers):
            return
        is_open = now < round_.closes_at
        day = round_.drill_day if is_open and round_.drill_day else now.astimezone(BERLIN).date()
        round_.answers.append(Answer(account, round_, option, is_open, day))
        self.log.append(round_.answers[-1])

    def first_answers(self, round_=None):
        firsts = {}
        for answer in round_.answers if round_ else self.log:
            firsts.setdefault((self.person(answer.account), answer.round), answer)
        return [(person, answer) for (person, _), answer in firsts.items()]

    def awards(self):
        """Yield the person, day and points of each answer that earned any."""
        from_quizzes, seen = Counter(), set()
        for person, answer in self.first_answers():
            is_new = (person, answer.round.question) not in seen
            seen.add((person, answer.round.question))
            if answer.is_open and self.is_right(answer):
                if answer.round.drill_day:
                    yield person, answer.day, 10
                elif is_new and from_quizzes[person, answer.day] < 30:
                    from_quizzes[person, answer.day] += 2
                    yield person, answer.day, 2

    def points(self):
        return totals(self.awards())

    def boards(self, today):
        awards, monday = list(self.awards()), monday_of(today)
        week = {monday + DAY * n for n in range(7)}
        return {
            "week": totals(awards, lambda day: day in week),
            "month": totals(awards, lambda day: day.month == today.month),
            "all": totals(awards),
        }

    def due_days(self, now):
        def is_excused(day, closes_at):
            down = (min(end, closes_at) - max(start, at(day, 9)) for start, end in self.outages)
            return closes_at.date() in self.paused or any(
                each > timedelta(hours=1) for each in down
            )

        return {
            day
            for day, drill in self.drills.items()
            if drill.closes_at <= now and not is_excused(day, drill.closes_at)
        }

    def streaks(self, now, before=date.max):
        """Return each person's streak, best streak and freezes."""
        studied, due, found = defaultdict(set), self.due_days(now), {}
        for answer in self.log:
            studied[self.person(answer.account)].add(answer.day)
        for person, days in studied.items():
            streak = best = freezes = 0
            for day in sorted(each for each in days | due if each < before):
                if day in days:
                    streak += 1
                    best, freezes = max(best, streak), min(2, freezes + (streak % 7 == 0))
                elif freezes:
                    freezes -= 1
                else:
                    streak = 0
            found[person] = streak, best, freezes
        return found

    def while_open(self, round_):
        return [a for _, a in self.first_answers(round_) if a.is_open]

    def milestones(self, monday, now):
        before, after = self.streaks(now, monday), self.streaks(now, monday + 7 * DAY)
        reached = {}
        for person, (streak, _, _) in after.items():
            if passed := [n for n in MILESTONES if before[person][0] < n <= streak]:
                reached.setdefault(passed[-1], []).append(person)
        return reached


def totals(awards, is_counted=lambda day: True):
    points = Counter()
    for person, day, earned in awards:
        if is_counted(day):
            points[person] += earned
    return points


def rank_of(score, board):
    return 1 + sum(other > score for other in board.values())
