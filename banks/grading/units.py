"""Reads the unit after a number, and finds the unit that a question asks for."""

import re
from collections import Counter, defaultdict

from banks.grading.characters import normalize_typing
from banks.model.spelling import singular

# Each symbol with its power, in order: m/s² is (("m", 1), ("s", -2)).
Unit = tuple[tuple[str, int], ...]

MAX_UNIT_CHARS = 40
# Words that change a number's value, and so are never left out as a unit may be.
MULTIPLIER = re.compile(
    r"\b(?:[mb]ill?[ijhoóaã]|mil\b|mill?e\b|mila\b|tril|thousand|hundred|dozen|lakh|crore|tausend"
    r"|тыс|мил[лі]|млн|млрд|लाख|करोड़|हज़?ार)|[百千万萬億亿]",
    re.IGNORECASE,
)
CURRENCIES = "€£¥₹₽₩₺₴₪₫₦₱฿¢"
_PREFIXES = {
    **{"tera": "T", "giga": "G", "mega": "M", "kilo": "k", "hecto": "h", "deci": "d"},
    **{"centi": "c", "milli": "m", "micro": "μ", "nano": "n", "pico": "p", "femto": "f"},
}
# A symbol, and then its other spellings. Those of four letters or more may take an s.
_METRIC = """m metre meter metro mètre metri | g gram gramme gramo grama grammi
    | s second sec seconde segundo | L l litre liter litro litri | mol mole | M molar | Eq
    | A ampere amp | V volt | W watt | J joule | N newton | Pa pascal | Hz hertz | Ω ohm | F farad
    | C coulomb | T tesla | H henry | S siemens | K kelvin | Wb weber | Bq becquerel | Gy | Sv
    | eV electronvolt | cal calorie | Wh | Ah | bar | Da dalton | Osm | U unit | IU | rad radian"""
_OF_DATA = "B byte | b bit | bps | bp"
_OTHER = """
    min mins minute minuto | h hr hrs hour hora heure | day days día dia jour | week wk semana
    | month | year yr yrs año ano | mmHg | cmH2O | € euro EUR | USD dollar | £ GBP | ₹ rupee INR
    | atm atmosphere | Torr | psi | dB decibel | ° deg degree | °C celsius degC | °F fahrenheit degF
    | ft foot feet | inch inches | mi mile | yd yard | lb lbs | oz ounce | tonne | ha hectare
    | rpm | ppm | ppb | Å angstrom | lx lux | lm lumen | cd candela | amu | AU | px pixel
    | KB | KiB | MiB | GiB | TiB | bpm | beat | breath"""
_CYRILLIC_PREFIXES = {
    "Г": "G",
    "М": "M",
    "к": "k",
    "д": "d",
    "с": "c",
    "м": "m",
    "мк": "μ",
    "н": "n",
}
_CYRILLIC = {
    **{"м": "m", "г": "g", "с": "s", "л": "L", "моль": "mol", "А": "A", "В": "V", "Вт": "W"},
    **{"Дж": "J", "Н": "N", "Па": "Pa", "Гц": "Hz", "Ом": "Ω", "К": "K"},
}


def _entries(table: str) -> list[list[str]]:
    return [entry.split() for entry in table.split("|")]


def _with_prefix(spelling: str, prefix: str, prefix_name: str) -> list[str]:
    """Return the ways to write a unit with a prefix, such as "kgram" and "kilograms"."""
    written = [prefix + spelling, prefix.replace("μ", "u") + spelling]
    is_name = len(spelling) > 2 and spelling.islower()
    if is_name:
        written += [prefix_name + spelling, f"{prefix_name}{spelling}s"]
    return written


def _spellings() -> dict[str, str]:
    """Return the symbol for each way to write a unit."""
    symbols = {"мин": "min", "ч": "h", "°С": "°C", "mcg": "μg", "cc": "mL", "Nm": "Nm"}
    symbols |= {sign: sign for sign in CURRENCIES}
    multiples = {name: _PREFIXES[name] for name in ("tera", "giga", "mega", "kilo")}
    for table, prefixes in ((_OTHER, {}), (_METRIC, _PREFIXES), (_OF_DATA, multiples)):
        for symbol, *others in _entries(table):
            for prefix_name, prefix in (("", ""), *prefixes.items()):
                for spelling in (symbol, *others):
                    for written in _with_prefix(spelling, prefix, prefix_name):
                        symbols.setdefault(written, prefix + symbol)
    for written_prefix, prefix in (("", ""), *_CYRILLIC_PREFIXES.items()):
        for written_symbol, symbol in _CYRILLIC.items():
            symbols.setdefault(written_prefix + written_symbol, prefix + symbol)
    return symbols | {"KB": "kB"}


def _by_lower_case() -> dict[str, list[str]]:
    found = defaultdict(list)
    for spelling in _SYMBOLS:
        found[spelling.lower()].append(spelling)
    return dict(found)


_SYMBOLS = _spellings()
_BY_LOWER_CASE = _by_lower_case()
_LATEX = re.compile(r"\\(?:text|mathrm|rm)\b|\\[,;!()]|[${}]")
_REWRITES = (
    (re.compile(r"(?i)\bmm hg\b|мм рт\.? ?ст\.?"), "mmHg"),
    (re.compile(r"(?i)\bcm ?H_?2O\b"), "cmH2O"),
    (re.compile(r"(?i)(?:°|\bdeg(?:rees?)? ) ?([CF])(?:elsius|ahrenheit)?\b"), r"°\1"),
    (re.compile(r"(?i)\bmph\b"), "mi/h"),
    (re.compile(r"(?i)\bkph\b"), "km/h"),
    (re.compile(r"(?i) (?:per|por|par|pro) "), "/"),
    (re.compile(r"(?i) squared\b"), "^2"),
)
_FACTOR = re.compile(
    r" ?(?P<sign>[/*.]?) ?\(?(?:(?P<amount>\d+(?:\.\d+)?) ?)?"
    rf"(?P<written>cmH2O|[{CURRENCIES}]|(?:°|[^\W\d_])+)(?:\^?\(?(?P<power>-?[1-4])\)?)?\)?"
)
_COUNTED = re.compile(r"[^\W\d_]{3,}(?= ?/)")
_LEADING_CURRENCY = re.compile(rf"^([{CURRENCIES}]) ?(.*\d)$")
_TRAILING_DOLLAR = re.compile(r"^([^$]*\d) ?\\?\$$")
# Other ways to write a unit, which say less than it does or the same.
_SHORT_FORMS = {
    "°C": ("C", "°"),
    "°F": ("F", "°"),
    "bpm": ("beat/min", "breath/min", "/min"),
    "beat/min": ("bpm",),
    "breath/min": ("bpm",),
}
_END_OF_NUMBER = re.compile(r"(?<=[\d)])(?![\d.,])")
_WRITTEN = r"(?:°|[^\W\d_])[\w°^/*-]*+"
_CANDIDATE = re.compile(rf"(?<![\w°^/*'-])(?<!\d )({_WRITTEN})")
# What comes before the unit of an answer: "in s", "(s)", "___ s".
_ASKING = re.compile(r"(?:\b(?:[Ii]n|many|[Ee]n|[Ee]m|[Вв]) |[(\[]|__ ?)$")


def read_unit(text: str) -> Unit | None:
    """Return the unit that a text spells with its proper capitals, if it is one."""
    readings = _readings(text, any_case=False)
    return readings.pop() if readings else None


def readings_of(text: str) -> set[Unit]:
    """Return the units that a typed text could mean: "ml" is one, and "mhz" two."""
    return _readings(text, any_case=False) or _readings(text, any_case=True)


def short_forms(unit: Unit) -> set[Unit | None]:
    """Return the units that will do for this one: "C" for °C, and "/µL" for cells/µL."""
    forms = {
        read_unit(form)
        for written, shorter in _SHORT_FORMS.items()
        if read_unit(written) == unit
        for form in shorter
    }
    counted = counted_things(unit) | {"beat", "breath"}
    uncounted = tuple((symbol, power) for symbol, power in unit if symbol not in counted)
    return forms | {uncounted}


def counted_things(unit: Unit) -> set[str]:
    """Return the words in a unit that are no units themselves, such as "cell" in cells/µL."""
    return {symbol for symbol, _power in unit if symbol.isalpha() and symbol not in _SYMBOLS}


def split_unit(text: str) -> tuple[str, str]:
    """Split a text into a number and the known unit after it, which is empty if there is none."""
    if not any(map(str.isdigit, text[-2 * MAX_UNIT_CHARS :])):
        return text, ""
    bare = _TRAILING_DOLLAR.sub(r"\1 USD", text).replace("\\ ", " ").replace("º", "°")
    bare = _LEADING_CURRENCY.sub(r"\2 \1", normalize_typing(_LATEX.sub("", bare)))
    for end in _END_OF_NUMBER.finditer(bare, max(len(bare) - MAX_UNIT_CHARS, 0)):
        if readings_of(unit := bare[end.start() :].strip()):
            return bare[: end.start()], unit
    return text, ""


def asked_units(prompt: str) -> set[Unit]:
    """Return the units that a prompt names by themselves, and not as part of a given quantity."""
    text = normalize_typing(_LATEX.sub("", prompt))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    asked_for = set()
    mentioned = set()
    for found in _CANDIDATE.finditer(text):
        written = found[1]
        if not (unit := read_unit(written)):
            continue
        could_be_a_word = len(written) == 1 or (written.isascii() and len(written) > 4)
        if _ASKING.search(text[max(found.start() - 6, 0) : found.start()]):
            asked_for.add(unit)
        elif not could_be_a_word:
            mentioned.add(unit)
    return asked_for or mentioned - {(("μs", 1),)}  # "us" is a word.


def _readings(text: str, *, any_case: bool) -> set[Unit]:
    if not 0 < len(text) <= MAX_UNIT_CHARS:
        return set()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = text.removesuffix(".")
    readings: list[Counter[str]] = [Counter()]
    at = 0
    if (counted := _COUNTED.match(text)) and _is_a_thing(counted[0]):
        readings = [Counter([singular(counted[0].lower())])]
        at = counted.end()
    is_below = False
    while at < len(text):
        if not (factor := _FACTOR.match(text, at)):
            return set()
        sign, amount, written, power = factor.group("sign", "amount", "written", "power")
        # An amount belongs under a slash, as in mg/100 g. In "1/2 m" it is part of the number.
        if amount and not (at and sign == "/"):
            return set()
        # Whatever follows a slash divides: J/mol K, J/(mol K) and J/mol/K are one unit.
        is_below = is_below or sign == "/"
        exponent = int(power or 1) * (-1 if is_below else 1)
        readings = [
            Counter({**powers, symbol: powers[symbol] + exponent})
            for powers in readings[:16]
            for symbol in _symbols_for(written, any_case=any_case)
        ]
        if amount:
            for powers in readings:
                powers[amount] -= 1
        at = factor.end()
    return {tuple(sorted(powers.items())) for powers in readings if powers}


def _is_a_thing(word: str) -> bool:
    """Say whether a word before a slash is what a rate counts, such as "cells"."""
    return word.lower() not in _BY_LOWER_CASE and not MULTIPLIER.search(word)


def _symbols_for(written: str, *, any_case: bool) -> list[str]:
    if written in _SYMBOLS:
        return [_SYMBOLS[written]]
    spellings = _BY_LOWER_CASE.get(written.lower(), []) if any_case else []
    return sorted({_SYMBOLS[spelling] for spelling in spellings})
