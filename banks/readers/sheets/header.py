"""Finds a sheet's header, and what each of its titles says that the column holds."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from banks.model.question import LETTERS
from banks.model.vocabulary import RUSSIAN
from banks.readers.sheets.cells import Row, asks

_ROWS_ABOVE = 40
_MAX_TITLE_CHARS = 40


class ColumnRole(Enum):
    PROMPT = auto()
    FRONT = auto()
    CONTEXT = auto()
    OPTION = auto()
    OPTION_LIST = auto()
    TICK = auto()
    NOTE = auto()
    KEY = auto()
    ANSWER = auto()
    BACK = auto()
    WRONG = auto()
    KIND = auto()
    TOPIC = auto()
    EXPLANATION = auto()
    DIFFICULTY = auto()
    TAGS = auto()
    PICTURE = auto()
    OTHER = auto()


# The first that matches the start of a word wins, so "question type" is no prompt.
_WORDS = {
    ColumnRole.EXPLANATION: "expla|expli[ck]|exp$|notes?$|comments?$|feedback"
    "|rationale|reason|justif|erklar|erlauter"
    "|begrund|spiegaz|uitleg|wyjasn|поясн|объясн|коммент|pembahasan|penjelasan|ac[iı]klama"
    "|giai thich|解析|解説",
    ColumnRole.PICTURE: r"image|img|picture|photo|bild\b|gambar",
    ColumnRole.KIND: r"q?type?\b|kind\b|tipo\b|тип\b|题型",
    ColumnRole.DIFFICULTY: r"diff?icul|difficolt|level\b|schwierig|nive(?:au|l)|сложност|难度",
    ColumnRole.TOPIC: r"topic|[ck]ategor|subject|chapter|section|unit\b|deck\b|th?em[ae]\b|kapitel"
    r"|chapitre|lesson|module|domain$|week\b"
    r"|тема\b|категор|раздел|konu\b|materi|chu de|分类|章节",
    ColumnRole.TAGS: r"tags?\b|keywords|теги|标签",
    ColumnRole.OTHER: r"time|points?\b|marks?\b|score|seconds|hint|source|author|count\b"
    r"|audio|video|url\b|link\b|weight|grade$|page\b|(?:your|student|user|my) answer",
    ColumnRole.WRONG: r"wrong|incorre[ct]|distra[ck]t|false (?:answer|option)|fals[ac]|fausse"
    r"|mauvaise|errad|errat|sbagliat|fout|неправил|неверн|salah|yanl[iı]s|错误",
    ColumnRole.KEY: r"(?:is)?corr?e[ck]t|corret|right\b|key$|cop$|richtig|losung|bonne|juist|goede"
    r"|poprawn|prawid|spravn|certa|gabarito|правил|верн|ключ|kunci|benar|dogru|dung\b|正确|正解"
    r"|정답|الصحيح",
    ColumnRole.OPTION_LIST: r"options?\b|choices?\b|alternativ|opci|opco|opzion|option|choix"
    r"|proposition|auswahl|antwortmog|вариант|варіант|pilihan|opsi|secenek|选项|選択肢",
    ColumnRole.ANSWER: r"answers?\b|ans\b|solution|response|antwo|repons|respuest|respost"
    r"|rispost|odpov|odpowied|svar|vastaus|ответ|відповід|жауа[пб]|jawab|cevap|yan[iı]t|dap an"
    r"|答案|解答|回答|جواب|الجواب|الاجابة|उत्तर|απαντησ",
    ColumnRole.PROMPT: r"questions?\b|ques\b|q$|prompt|stem\b|statement|problem\b|frage|pregunta"
    r"|pergunta|questao|enunciado|enonce|domanda|vraag|pytanie|otazka|fraga|kysymys|вопрос"
    r"|питання|запитання|сұрақ|soal|pertanyaan|soru|cau hoi|问题|题目|题干|問題|질문|문제|سوال"
    r"|السوال|परशन|ερωτησ",
    ColumnRole.CONTEXT: r"(?:passage|context|code|code snippet|scenario)$",
    ColumnRole.FRONT: r"(?:front|term|word|concept|begriff|vorderseite|terme|recto|термин"
    r"|слово)s?\b",
    ColumnRole.BACK: r"(?:back|defini[tcz]\w+|meaning|translation|ruckseite|verso|определение"
    r"|перевод)s?\b",
}


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("đ", "d"))
    return "".join(c for c in letters if not unicodedata.combining(c))


_PATTERNS = {role: re.compile(rf"\b(?:{_plain(words)})") for role, words in _WORDS.items()}
_NUMBERING = re.compile(r"(?:(?:question|q|item|s|sr|sl) ?)?(?:id|no|nr|num|number|order|№)?")
_REMARK = re.compile(r"\n| [-–—] |[(\[]")
_LABELLED = re.compile(
    r"(.*?) ?(\d{1,2}|\b[a-jа-е]|(?<=op)[a-e]|(?<=option)[a-j]|(?<=[^ -ӿ])[a-j])\b(.*)"
)
_ALPHABETS = (LETTERS.lower(), RUSSIAN.lower())
# The titles of Kahoot's, Blooket's and Quizizz's templates.
_BY_PLACE = re.compile("choose at least one|only include answer|time in seconds")


@dataclass(slots=True)
class Layout:
    """Which columns hold what. `titles` is empty for a sheet with no header."""

    titles: list[str] = field(default_factory=list)
    columns: defaultdict[ColumnRole, list[int]] = field(default_factory=lambda: defaultdict(list))
    # The sheet is a template whose keys are known to be positions.
    keys_are_places: bool = False

    def first(self, role: ColumnRole) -> int | None:
        return next(iter(self.columns[role]), None)

    def having(self, *roles: ColumnRole) -> list[int]:
        return [column for role in roles for column in self.columns.get(role, ())]

    @property
    def is_ours(self) -> bool:
        return "id" in self.titles and "kind" in self.titles and "question" in self.titles


def words_of(title: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title)
    return " ".join(re.sub(r"[_.:#*?-]", " ", _plain(spaced.casefold())).split())


def role_of(title: str) -> ColumnRole | None:
    return _role(words_of(title), title)


def find_header(rows: Sequence[Row]) -> tuple[int, Layout] | None:
    widest = 0
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        filled = sum(map(bool, row.cells))
        # A row no wider than one above it is a question, unless it is titles and nothing else.
        layout = _layout(row.cells) if filled > 1 else None
        if layout and (filled > widest or len({*layout.having(*ColumnRole)}) == filled):
            return index, layout
        widest = max(widest, filled)
    return None


def _layout(cells: list[str]) -> Layout | None:
    short = [_REMARK.split(cell[:200].lstrip("(["))[0].rstrip(")]") for cell in cells]
    titles = [words_of(title) for title in short]
    roles = [_role(title, cell) for title, cell in zip(titles, short, strict=True)]
    layout = Layout(titles, keys_are_places=any(_BY_PLACE.search(c.casefold()) for c in cells))
    runs = _runs(titles, roles)
    for role, run in runs:
        layout.columns[role] += run
    in_runs = {column for _, run in runs for column in run}
    for column, found in enumerate(roles):
        if found and column not in in_runs:
            layout.columns[found].append(column)
    for column in layout.columns[ColumnRole.OPTION]:
        if _role(words_of(cells[column][len(short[column]) :]), "") is ColumnRole.KEY:
            layout.columns[ColumnRole.KEY].append(column)  # "Option 1 (correct)"
    return layout if _is_header(layout, cells) else None


def _is_header(layout: Layout, cells: list[str]) -> bool:
    """Tell titles from a question whose words happen to be those of titles."""
    prompts = layout.having(ColumnRole.PROMPT, ColumnRole.FRONT)
    keys = layout.having(ColumnRole.KEY, ColumnRole.ANSWER, ColumnRole.BACK)
    options = layout.having(ColumnRole.OPTION, ColumnRole.OPTION_LIST, ColumnRole.WRONG)
    filled = [cell for cell in cells if cell]
    if len(filled) == 2:
        is_brief = all(len(layout.titles[c].split()) <= 2 for c in prompts + keys + options)
        return bool(prompts and keys + options) and is_brief
    is_keyed = len(cells[-1]) == 1 and len(cells) - 1 not in layout.having(*ColumnRole)
    if prompts and keys + options and not any(asks(cells[column]) for column in prompts):
        return not is_keyed
    longest = max(map(len, layout.titles if keys else filled))
    is_terse = longest <= _MAX_TITLE_CHARS and not any(map(asks, filled))
    has_run = len(layout.columns[ColumnRole.OPTION]) > 1 and len(filled) > len(options)
    return is_terse and not is_keyed and (has_run or bool(keys and layout.having(ColumnRole.WRONG)))


def _role(title: str, written: str) -> ColumnRole | None:
    if not title or len(title) > _MAX_TITLE_CHARS or len(title.split()) > 5:
        return ColumnRole.OTHER if written == "#" else None
    if title not in ("question", "q") and _NUMBERING.fullmatch(title):
        return ColumnRole.OTHER
    if title.endswith(" id") and "correct" not in title:
        return ColumnRole.OTHER
    if written.endswith("#") and title == "question":
        return ColumnRole.OTHER
    spaced = re.sub(r"(?<=\D)(?=\d)", " ", title)
    return next((role for role, words in _PATTERNS.items() if words.search(spaced)), None)


def _runs(titles: list[str], roles: list[ColumnRole | None]) -> list[tuple[ColumnRole, list[int]]]:
    """Find titles that differ only in a running letter or number, in whatever language."""
    families: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for column, title in enumerate(titles):
        if len(title) <= _MAX_TITLE_CHARS and (match := _LABELLED.fullmatch(title)):
            label = match[2]
            place = int(label) if label.isdigit() else max(a.find(label) for a in _ALPHABETS) + 1
            families[match[1] + match[3]].setdefault(place, column)
    runs = []
    for stem, family in families.items():
        places = sorted(family)
        run = [family[place] for place in places]
        role = roles[run[0]]
        if stem in ("note", "notes"):
            role = ColumnRole.EXPLANATION
        if (
            len(run) < 2
            or places[-1] - places[0] >= len(run)
            or role in (ColumnRole.PROMPT, ColumnRole.FRONT)
        ):
            continue
        if role in (None, ColumnRole.ANSWER, ColumnRole.OPTION_LIST):
            is_bare_number = not stem and titles[run[0]].isdigit()
            if places[0] <= 1 and not (is_bare_number and ColumnRole.PROMPT not in roles):
                runs.append((ColumnRole.OPTION, run))
            elif places[0] == 2 and role:
                runs.append((ColumnRole.WRONG, run))  # "Right answer, Answer 2, Answer 3"
        elif role in (ColumnRole.KEY, ColumnRole.EXPLANATION):
            runs.append((ColumnRole.TICK if role is ColumnRole.KEY else ColumnRole.NOTE, run))
    options = [run for role, run in runs if role is ColumnRole.OPTION]
    best = max(options, key=lambda run: (roles[run[0]] is not None, len(run)), default=None)
    return [(role, run) for role, run in runs if role is not ColumnRole.OPTION or run is best]
