"""What the titles in a table's header suggest that its columns hold."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from banks.readers.layout.tables.cells import are_in_sequence, asks

_MAX_TITLE_CHARS = 40


class Role(Enum):
    """What a column holds."""

    PROMPT = auto()
    # The term of a card, and its definition.
    FRONT = auto()
    BACK = auto()
    # One of a run of columns, as in "Option A, Option B".
    OPTION = auto()
    # Options that may share a cell.
    OPTION_LIST = auto()
    WRONG = auto()
    KEY = auto()
    # "Answer" may be the key or an option.
    ANSWER = auto()
    # One of a run of keys, or of ticks for the options: "Correct 1, Correct 2".
    KEY_PART = auto()
    # The feedback on one option.
    NOTE = auto()
    CONTEXT = auto()
    KIND = auto()
    TOPIC = auto()
    EXPLANATION = auto()
    DIFFICULTY = auto()
    TAGS = auto()
    PICTURE = auto()
    NUMBER = auto()
    OTHER = auto()


PROMPTS = (Role.PROMPT, Role.FRONT)
KEYS = (Role.KEY, Role.ANSWER, Role.BACK, Role.KEY_PART)
OPTIONS = (Role.OPTION, Role.OPTION_LIST, Role.WRONG)


class Title(NamedTuple):
    """A column's title in plain small letters. In a run, `label` is its letter or number."""

    words: str = ""
    role: Role | None = None
    label: str = ""
    # What follows in brackets or after a dash.
    remark: str = ""


# The first that matches the start of a word wins, so "question type" is no prompt.
_WORDS = {
    Role.EXPLANATION: "expla|expli[ck]|exp$|notes?(?: .)?$|comments?$|feedback"
    "|rationale|reason|justif|erklar|erlauter"
    "|begrund|spiegaz|uitleg|wyjasn|поясн|объясн|коммент|pembahasan|penjelasan|ac[iı]klama"
    "|giai thich|解析|解説|व्याख्या|स्पष्टीकरण|(?:ال)?(?:شرح|تعليل|توضيح)",
    Role.PICTURE: r"image|img|picture|photo|bild\b|gambar",
    Role.KIND: r"q?type?\b|kind\b|tipo\b|тип\b|题型",
    Role.DIFFICULTY: r"diff?icul|difficolt|level\b|schwierig|nive(?:au|l)|сложност|难度",
    Role.TOPIC: r"topic|[ck]ategor|subject|chapter|section|unit\b|deck\b|th?em[ae]\b|kapitel"
    r"|chapitre|lesson|module|domain$|week\b"
    r"|тема\b|категор|раздел|konu\b|materi|chu de|分类|章节|विषय$|टॉपिक|अध्याय|الموضوع$",
    Role.TAGS: r"tags?\b|keywords|теги|标签",
    Role.OTHER: r"time|points?\b|marks?\b|score|seconds|hint|source|author|count\b"
    r"|audio|video|url\b|link\b|weight|grade$|page\b|(?:your|student|user|my) answer"
    "|(?:我的|学生|考生)答案",
    Role.WRONG: r"wrong|incorre[ct]|distra[ck]t|false (?:answer|option| \d)|fals[ac]|fausse"
    r"|mauvaise|errad|errat|sbagliat|fout|неправил|неверн|salah|yanl[iı]s|错误|誤答|오답"
    r"|noto.?g.?ri|muqobil",
    Role.KEY: r"(?:is)?corr?e[ck]t|corret|right\b|true +\d|key$|cop$|richtig|losung"
    r"|bonne|juist|goede|poprawn|prawid|spravn|certa|gabarito|правил|верн|ключ|kunci|benar"
    r"|dogru|(?<!noi )dung\b|正确|正解|正答|정답|الصحيح|to.?g.?ri|дұрыс|вірн",
    Role.OPTION_LIST: r"options?\b|choices?\b|alternativ|opci|opco|opzion|option|choix"
    r"|phuong an|proposition|auswahl|antwortmog|вариант|варіант|pilihan|opsi|secenek|选项|選択肢",
    Role.ANSWER: r"answers?\b|ans\b|solu[tzc]i|response|antwo|repons|respuest|respost"
    r"|rispost|odpov|odpowied|svar|vastaus|ответ|відповід|жауа[пб]|jawab|cevap|yan[iı]t|dap an"
    r"|(?:[一-鿿]{2}(?=..\b))?(?:答案|解答|回答)|جواب|الجواب|الاجابة|उत्तर|απαντησ|javob"
    "|raspuns|valasz|odgovor|одговор|отговор|תשובה|উত্তর|คำตอบ|cavab|жооп|жавоб",
    Role.PROMPT: r"questions?\b|ques\b|q$|prompt|stem\b|statement|problem\b|frage|pregunta"
    r"|pergunta|questao|enunciado|enonce|domanda|vraag|pytanie|otazka|fraga|kysymys|вопрос"
    r"|питання|запитання|сұрақ|soal|pertanyaan|soru|cau hoi|问题|题目|题干|問題|設問|질문|문제|سوال"
    r"|السوال|परशन|ερωτησ|savol|noi dung|topshiri|задани"
    "|intrebar|quesit|pitanj|kerdes|въпрос|питање|שאלה|প্রশ্ন|คำถาม|sual|суроо|савол",
    Role.CONTEXT: r"(?:passage|context|code|code snippet|scenario)$",
    Role.FRONT: r"(?:front|term|word|concept|begriff|vorderseite|terme|recto|термин"
    r"|слово)s?\b",
    Role.BACK: r"(?<!example )(?<!sentence )(?:back|defini[tcz]\w+|meaning|translation"
    r"|ruckseite|verso|определение|перевод)s?\b",
}


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("đ", "d"))
    return "".join(c for c in letters if not unicodedata.combining(c))


_PATTERNS = {role: re.compile(rf"\b(?:{_without_accents(w)})") for role, w in _WORDS.items()}
_NUMBERING = re.compile(r"(?:(?:question|q|item|s|sr|sl) ?)?(?:no|nr|num|number|order)|no п/п|stt")
_REMARK = re.compile(r"\n| [-–—] |[(\[]")
_LABELLED = re.compile(
    r"(.*?) ?(\d{1,2}|\b\w|(?<=op)[a-e]|(?<=option)[a-j]|(?<=[^ -ӿ])[a-j])\b(.*)"
)
_ROLES_IN_A_RUN = {
    None: Role.OPTION,
    Role.ANSWER: Role.OPTION,
    Role.OPTION_LIST: Role.OPTION,
    Role.KEY: Role.KEY_PART,
    Role.EXPLANATION: Role.NOTE,
}


def words_of(title: str) -> str:
    """Return a title such as "correctAnswer" or "Réponse_1" as small words without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title)
    return " ".join(re.sub(r"[_.:#*?()-]", " ", _without_accents(spaced.casefold())).split())


def role_of(title: str) -> Role | None:
    """Return the role that a title's words name, if they are known."""
    words = words_of(title)
    if len(words) > _MAX_TITLE_CHARS or words.count(" ") > 4:
        return None
    if _NUMBERING.fullmatch(words) or (title.endswith("#") and words in ("", "q", "question")):
        return Role.NUMBER
    if words in ("id", "qid") or (words.endswith(" id") and "correct" not in words):
        return Role.OTHER
    spaced = re.sub(r"(?<=\D)(?=\d)", " ", words)
    return next((role for role, pattern in _PATTERNS.items() if pattern.search(spaced)), None)


def titles_of(header: Sequence[str]) -> list[Title]:
    """Read a header. Titles that differ only in a running label are a run, in any language."""
    titles = []
    families: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for column, cell in enumerate(header):
        name, *remarks = _REMARK.split(cell[:200].lstrip("(["))
        title = Title(words_of(name), role_of(name), remark=words_of(" ".join(remarks)))
        if title.remark and title._replace(remark="") in titles:
            title = title._replace(role=Role.OTHER)  # "Answer (Thai)" repeats "Answer".
        titles.append(title)
        if len(title.words) <= _MAX_TITLE_CHARS and (parts := _LABELLED.fullmatch(title.words)):
            families[parts[1] + parts[3]].setdefault(parts[2], column)
    runs = [(role, run) for run in families.values() if (role := _role_of_run(run, titles))]
    options = [run for role, run in runs if role is Role.OPTION]
    best = max(
        options, key=lambda run: (bool(titles[min(run.values())].role), len(run)), default={}
    )
    # "Option 1 (correct)" makes the others wrong.
    marked = [column for column in best.values() if role_of(titles[column].remark) is Role.KEY]
    for role, run in runs:
        if role is Role.OPTION and run is not best:
            continue
        for label, column in run.items():
            own = (Role.KEY if column in marked else Role.WRONG) if run is best and marked else role
            titles[column] = titles[column]._replace(role=own, label=label)
    if [*best.values()] == [0, 1] and all(t.role not in (None, *PROMPTS, *KEYS) for t in titles):
        # "Side A, Side B": with no column that could ask, they are no options.
        for column, role in zip(best.values(), (Role.FRONT, Role.BACK), strict=True):
            titles[column] = titles[column]._replace(role=role, label="")
    return titles


def _role_of_run(run: dict[str, int], titles: Sequence[Title]) -> Role | None:
    """Return the role of some columns, given by their labels, if those labels run on."""
    role = titles[min(run.values())].role
    labels = sorted(run)
    if len(run) < 2:
        return None
    if not all(map(str.isdecimal, labels)):
        # A letter that is not in its alphabet, as in "A, B, S, D", does no harm further on.
        is_run = are_in_sequence(labels) or are_in_sequence(list(run)[:2])
        return _ROLES_IN_A_RUN.get(role) if is_run else None
    first, *_between, last = sorted(map(int, labels))
    are_bare = titles[run[labels[0]]].words.isdecimal()
    if last - first >= len(run) or (are_bare and all(t.role is not Role.PROMPT for t in titles)):
        return None
    if first == 2 and role in (Role.ANSWER, Role.OPTION_LIST):
        return Role.WRONG  # "Right answer, Answer 2, Answer 3"
    return _ROLES_IN_A_RUN.get(role) if first <= 1 else None


def is_header(cells: Sequence[str]) -> bool:
    """Tell known titles from a question whose words happen to be those of titles."""
    filled = [(cell, title) for cell, title in zip(cells, titles_of(cells), strict=True) if cell]
    roles = [title.role for _cell, title in filled]
    prompts = [cell for cell, title in filled if title.role in PROMPTS]
    has_key = any(role in KEYS for role in roles)
    has_answers = has_key or any(role in OPTIONS for role in roles)
    if len(filled) <= 2:
        return bool(prompts) and has_answers and all(t.words.count(" ") < 2 for _, t in filled)
    if len(filled[-1][0]) == 1 and roles[-1] is None:
        return False  # It ends in a key.
    if prompts and has_answers and not any(map(asks, prompts)):
        return True
    lengths = [len(title.words if has_key else cell) for cell, title in filled]
    is_terse = max(lengths) <= _MAX_TITLE_CHARS and not any(asks(cell) for cell, _ in filled)
    has_run = 1 < roles.count(Role.OPTION) < len(roles)
    return is_terse and (has_run or (has_key and Role.WRONG in roles))
