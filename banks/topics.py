"""Finds the topics that a person means by what they typed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, product

from banks.limits import MAX_NAME_CHARS
from banks.names import key, short_forms, words
from banks.question import Topic
from banks.spelling import corrections

_MAX_NEAREST = 4
_MAX_LIST_CHARS = 1_500
_MAX_SPELLINGS = 32
_MAX_PHRASE_WORDS = 6
_MIN_SUGGESTION_SCORE = 70
_LIST_SEPARATOR = re.compile(r"[,;，、\n]|(?<!\S)(?:and|&|\+)(?!\S)", re.IGNORECASE)
_NAME_PART = re.compile(r"[:,;/()]| (?:and|&|[-–—]) ", re.IGNORECASE)

_Words = tuple[str, ...]
# Topics are held by position, which keeps results in the banks' own order.
_Positions = set[int]


@dataclass(frozen=True, slots=True)
class Match:
    """`topics` is what the query surely means; when that is empty, `nearest` can be offered."""

    topics: tuple[Topic, ...]
    nearest: tuple[Topic, ...]


class TopicIndex:
    """The topics of several banks. Those that share a name across banks are one subject."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._topics = tuple(topics)
        self._by_name: dict[str, _Positions] = defaultdict(set)
        self._by_alias: dict[str, _Positions] = defaultdict(set)
        self._by_group: dict[str, _Positions] = defaultdict(set)  # areas and banks
        self._areas: dict[_Words, _Positions] = defaultdict(set)
        self._banks: dict[str, _Positions] = defaultdict(set)
        self._labels: dict[_Words, _Positions] = defaultdict(set)  # ids, names and aliases
        self._labels_with: dict[str, set[_Words]] = defaultdict(set)
        self._labels_opened_by: dict[_Words, set[_Words]] = defaultdict(set)
        for position, topic in enumerate(self._topics):
            self._add(position, topic)
        self._vocabulary = {word for name in (*self._labels, *self._areas) for word in name}
        self._subjects = self._join_subjects()
        titles = {title for t in self._topics for title in (t.name, t.area, t.bank, *t.aliases)}
        self._list_like = {key(words(title)) for title in titles if _LIST_SEPARATOR.search(title)}
        self._most_words = max((len(title.split()) for title in titles), default=0)

    def find(self, query: str) -> Match:
        """Match a name, alias, area or bank, forgiving typos and a missing end."""
        if topics := self._sure(query):
            return Match(topics, ())
        return Match((), tuple(self._ranked(query, _MAX_NEAREST, min_score=0)))

    def exact(self, query: str) -> tuple[Topic, ...]:
        """Match a whole name, alias, area or bank, ignoring only case and punctuation."""
        found = self._named(words(query))
        # The id "neural-networks" is how to ask for that topic alone in an area of its name.
        for position in found:
            topic = self._topics[position]
            if query == topic.id != topic.area.casefold() and words(query) == words(topic.area):
                return self._at(self._subjects[position])
        return self._at(found)

    def find_all(self, text: str) -> tuple[tuple[Topic, ...], list[str]]:
        """Read a list of topics. Return them, and the parts that were not understood."""
        if len(text) > _MAX_LIST_CHARS:
            return (), [text]
        parts = [part.strip() for part in _LIST_SEPARATOR.split(text) if words(part)]
        found: list[Topic] = []
        unknown: list[str] = []
        start = 0
        while start < len(parts):
            count, topics = self._name_across(parts[start : start + self._most_words])
            if not topics:
                topics, missed = self._read_words(parts[start].split())
                unknown += missed
            found += topics
            start += count
        return tuple(dict.fromkeys(found)), unknown

    def suggest(self, typed: str, limit: int) -> list[Topic]:
        """Complete what is being typed, best first, with one topic for each subject."""
        if not words(typed):
            return self._one_per_subject(range(len(self._topics)), limit)
        return self._ranked(typed, limit, _MIN_SUGGESTION_SCORE)

    def _add(self, position: int, topic: Topic) -> None:
        self._banks[topic.bank].add(position)
        self._areas[words(topic.area)].add(position)
        for group in (topic.area, topic.bank):
            self._by_group[key(words(group))].add(position)
        names = (topic.id, topic.name, *short_forms(topic.name))
        for text in dict.fromkeys((*names, *topic.aliases)):
            label = words(text)
            (self._by_name if text in names else self._by_alias)[key(label)].add(position)
            self._labels[label].add(position)
            for word in label:
                self._labels_with[word].add(label)
            for part in map(words, _NAME_PART.split(text)):
                for length in range(1, min(len(part), _MAX_PHRASE_WORDS) + 1):
                    self._labels_opened_by[part[:length]].add(label)

    def _join_subjects(self) -> list[_Positions]:
        """Join by full name only: an abbreviation or alias can stand for different things."""
        subjects = [{position} for position in range(len(self._topics))]
        for position, topic in enumerate(self._topics):
            forms = short_forms(topic.name)
            full_name = key(words(forms[1] if len(forms) == 2 else topic.name))
            namesakes = self._by_name[full_name] if full_name else set()
            for other in sorted(namesakes):
                ours, theirs = subjects[position], subjects[other]
                if ours is not theirs and self._banks_of(ours).isdisjoint(self._banks_of(theirs)):
                    ours |= theirs
                    for member in theirs:
                        subjects[member] = ours
        return subjects

    def _sure(self, query: str) -> tuple[Topic, ...]:
        if (topics := self.exact(query)) or len(query) > MAX_NAME_CHARS:
            return topics
        typed = words(query)
        if found := self._partly_named(typed):
            return self._at(found)
        choices = ([word, *corrections(word, self._vocabulary)] for word in typed)
        spellings = list(islice(product(*choices), 1, _MAX_SPELLINGS))
        meanings = {self._at(self._named(s) or self._partly_named(s)) for s in spellings} - {()}
        return meanings.pop() if len(meanings) == 1 else ()

    def _named(self, typed: _Words) -> _Positions:
        if not typed:
            return set()
        named = self._by_name.get(key(typed), set())
        aliased = self._outside(named, self._by_alias.get(key(typed), set()))
        if group := self._by_group.get(key(typed)):
            return group | named
        if aliased and not named:
            # "unsupervised" means its area, even if an introduction elsewhere lists the word.
            area = self._area_with(typed)
            if area.isdisjoint(aliased) and self._banks_of(area) >= self._banks_of(aliased):
                return area
        direct = named | aliased
        return direct | self._outside(direct, {p for d in direct for p in self._subjects[d]})

    def _partly_named(self, typed: _Words) -> _Positions:
        """Match an area's own word, or the opening words of a name that no other topic uses."""
        if not typed:
            return set()
        holders = {p for label in self._labels_holding(typed) for p in self._labels[label]}
        area = self._area_with(typed)
        # A bank's title is its area by default, and says less than a topic's name.
        if area and not (holders and area in self._banks.values()):
            return area
        for label in sorted(self._labels_opened_by.get(typed, ()), key=lambda x: (len(x), x))[:8]:
            if holders <= (found := self._named(label)):
                return found
        return set()

    def _area_with(self, typed: _Words) -> _Positions:
        """Return the one area with these words, unless a topic beside it is named with them."""
        areas = [members for name, members in self._areas.items() if set(typed) <= set(name)]
        if len(areas) != 1:
            return set()
        rivals = {p for x in self._labels_holding(typed) for p in self._by_name.get(key(x), ())}
        is_distinctive = self._banks_of(rivals - areas[0]).isdisjoint(self._banks_of(areas[0]))
        return areas[0] if is_distinctive else set()

    def _labels_holding(self, typed: _Words) -> set[_Words]:
        return set.intersection(*(self._labels_with.get(word, set()) for word in typed))

    def _name_across(self, parts: list[str]) -> tuple[int, tuple[Topic, ...]]:
        """Find one name in the first few parts of a list, and say how many parts it took."""
        for count in range(len(parts), 1, -1):
            name = " ".join(parts[:count])
            if key(words(name)) in self._list_like:
                return count, self.exact(name)
            # "kernel, pca" is two topics, though "kernel pca" is one.
            if (topics := self.exact(name)) and not all(map(self.exact, parts[:count])):
                return count, topics
        return 1, ()

    def _read_words(self, tokens: list[str]) -> tuple[tuple[Topic, ...], list[str]]:
        """Read names that only spaces divide, taking the longest at each step."""
        found: list[Topic] = []
        missed: list[list[str]] = [[]]
        start = 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + self._most_words + 2), start, -1):
                if topics := self._sure(" ".join(tokens[start:end])):
                    found += topics
                    missed.append([])
                    start = end
                    break
            else:
                missed[-1].append(tokens[start])
                start += 1
        return tuple(found), [" ".join(run) for run in missed if run]

    def _ranked(self, query: str, limit: int, min_score: int) -> list[Topic]:
        typed = " ".join(words(query[:MAX_NAME_CHARS]))
        scores = dict.fromkeys(range(len(self._topics)), 0.0)
        for table, weight in ((self._labels, 1.0), (self._areas, 0.9)):
            for name, positions in table.items():
                score = weight * _likeness(typed, " ".join(name))
                named = self._by_name.get(key(name), set())
                for position in positions:
                    # Of two equal matches, a topic's own name goes before another's alias.
                    scores[position] = max(scores[position], score + (position in named))
        close = [position for position, score in scores.items() if score >= min_score]
        return self._one_per_subject(sorted(close, key=lambda p: -scores[p]), limit)

    def _one_per_subject(self, positions: Iterable[int], limit: int) -> list[Topic]:
        firsts = dict.fromkeys(min(self._subjects[position]) for position in positions)
        return [self._topics[position] for position in islice(firsts, limit)]

    def _outside(self, taken: _Positions, candidates: _Positions) -> _Positions:
        """Keep the candidates from banks that have nothing in `taken`."""
        banks = self._banks_of(taken)
        return {position for position in candidates if self._topics[position].bank not in banks}

    def _banks_of(self, positions: _Positions) -> set[str]:
        return {self._topics[position].bank for position in positions}

    def _at(self, positions: _Positions) -> tuple[Topic, ...]:
        return tuple(self._topics[position] for position in sorted(positions))


def _likeness(typed: str, name: str) -> float:
    """Score up to 100 by spelling, and more if the name, or a word of it, starts as typed."""
    from rapidfuzz import fuzz

    score = fuzz.ratio(typed, name)
    if name.startswith(typed):
        return 200 + score
    if f" {typed}" in name or f" {name} " in f" {typed} ":
        return 100 + score
    if 3 < len(typed) < len(name) or typed in name:
        return max(score, 0.85 * fuzz.partial_ratio(typed, name))
    return score
