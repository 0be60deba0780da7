"""The columns of a sheet that drillbot wrote, which keep what other sheets do not hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from banks.messages import _
from banks.model.drafts import Draft, Heading, ReadError
from banks.model.question import Calculation, Kind
from banks.readers.bounds import with_bounds
from banks.readers.sheets.cells import TICKS, Row, split_list
from banks.readers.shuffling import with_shuffle


class OwnColumns:
    def __init__(self, titles: Sequence[str], rows: Sequence[Row]) -> None:
        self._columns = {title: column for column, title in enumerate(titles)}
        self.headings: dict[str, Heading] = {}
        stated = next(filter(None, (self._cell(row, "shuffle bank") for row in rows)), "")
        self.shuffle = TICKS.get(stated.casefold()) if stated else None
        names = ("topic", "topic id", "area", "aliases")
        described = Counter(tuple(self._cell(row, name) for name in names) for row in rows)
        # A row that was moved to another topic still carries the details of its old one.
        ids = set()
        for (name, topic_id, area, aliases), _count in described.most_common():
            if name and topic_id and name not in self.headings and topic_id not in ids:
                ids.add(topic_id)
                self.headings[name] = Heading(topic_id, name, area, (*split_list(aliases, ","),))

    def _cell(self, row: Row, title: str) -> str:
        return row.at(self._columns.get(title))

    def begun(self, draft: Draft, row: Row) -> Draft:
        """Add what does not depend on the key."""
        question = replace(
            draft.question, id=self._cell(row, "id"), calculation=self._calculation(row)
        )
        shuffle = self._cell(row, "shuffle").casefold()
        draft = replace(draft, question=question, shuffle=TICKS.get(shuffle) if shuffle else None)
        return with_shuffle(draft, shuffle) or draft

    def finished(self, draft: Draft, row: Row) -> Draft:
        if draft.question.kind is not Kind.NUMBER:
            return draft
        written = self._cell(row, "range")
        ends = [end.strip() for end in written.split(" to ")] if written else []
        if len(ends) not in (0, 2):
            raise ReadError(_('its range needs two ends, as in "0.4 to 0.6".'))
        question = with_bounds(draft.question, self._cell(row, "tolerance"), ends)
        return replace(draft, question=question)

    def _calculation(self, row: Row) -> Calculation | None:
        def named(title: str) -> tuple[tuple[str, str], ...]:
            lines = (line.partition(":") for line in split_list(self._cell(row, title), "\n"))
            return tuple((name.strip(), value.strip()) for name, _sign, value in lines)

        if not self._cell(row, "variables"):
            return None
        rules = (*split_list(self._cell(row, "where"), "\n"),)
        return Calculation(named("variables"), named("let"), rules, self._cell(row, "tolerance"))
