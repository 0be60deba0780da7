"""Every catalog has every message, in every form, with the right arguments.

`pytest tests/test_catalogs.py -k "[ru]"` checks one language.
"""

import re
from collections import Counter
from functools import cache
from gettext import c2py
from string import Formatter

import pytest
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from bot.api.catalogs import catalog_files

COMMAND = re.compile(r"(?<![\w/}<])/[a-z]{3,}")

in_every_catalog = pytest.mark.parametrize("language", catalog_files())


@cache
def catalog_of(language):
    with catalog_files()[language].open("rb") as file:
        return read_po(file, abort_invalid=True)


def places_in(wording):
    return {part[1:] for part in Formatter().parse(wording) if part[1] is not None}


def faults_of(entry, catalog):
    """Return what is wrong with an entry's translation."""
    if entry.fuzzy:
        return ["is marked fuzzy"]
    if not entry.pluralizable:
        return faults_of_form(entry.id, entry.string)
    if len(entry.string) != catalog.num_plurals:
        return [f"needs {catalog.num_plurals} forms"]
    counts_with_form = counts_by_form(catalog.plural_expr)
    return [
        f"form {form} {fault}"
        for form, wording in enumerate(entry.string)
        for fault in faults_of_form(entry.id[1], wording, counts_with_form[form])
    ]


@cache
def counts_by_form(plural_expr):
    return Counter(map(c2py(plural_expr), [*range(200), 10**6, 2 * 10**6]))


def faults_of_form(english, wording, counts=None):
    """Return what is wrong with a wording. A plural's form serves a number of `counts`."""
    if not wording:
        return ["is not translated"]
    try:
        places = places_in(wording)
    except ValueError:
        return ["has a stray brace"]
    allowed = required = places_in(english)
    if counts is not None:
        count = {("count", "", None)}
        allowed = allowed | count
        # A form for a single number can say it in words, as Arabic does for one and two.
        required = required - count if counts == 1 else required
    lost_commands = set(COMMAND.findall(english)) - set(re.findall("/[a-z]+", wording))
    return [
        *(f"lacks {{{name}}}" for name, *_ in required - places),
        *(f"has the unknown {{{name}}}" for name, *_ in places - allowed),
        *(f"lacks {command}" for command in lost_commands),
    ]


@in_every_catalog
def test_a_catalog_has_just_the_messages_of_the_source(language, source_messages):
    entries = {(entry.context, entry.id) for entry in catalog_of(language) if entry.id}
    assert entries == source_messages, "Run `make messages`, and translate what it adds."


@in_every_catalog
def test_every_translation_is_whole_and_has_its_arguments(language):
    catalog = catalog_of(language)
    faults = [
        f"{entry.id!r} {fault}"
        for entry in catalog
        if entry.id
        for fault in faults_of(entry, catalog)
    ]
    assert not faults, f"{len(faults)} faults:\n" + "\n".join(faults[:50])


@in_every_catalog
def test_a_catalog_is_named_for_a_language_that_babel_knows(language):
    assert str(Locale.parse(language)) == language


@pytest.mark.parametrize(
    ("language", "english", "translated", "expected"),
    [
        ("ru", "Saved {path}", "{path}: готово", []),
        ("ru", "Saved {path}", "", ["is not translated"]),
        ("ru", "Saved {path}", "{путь}", ["lacks {path}", "has the unknown {путь}"]),
        ("ru", "Saved {path}", "{path", ["has a stray brace"]),
        ("ru", "Try /quiz.", "Нажмите /квиз.", ["lacks /quiz"]),
        ("ru", ("A day", "{count} days"), ("{count}", "{count}"), ["needs 3 forms"]),
        ("ru", ("A day", "{count} days"), ("день", "{count}", "{count}"), ["form 0 lacks {count}"]),
        ("ru", ("A day", "{count} days"), ("{count}", "", "{count}"), ["form 1 is not translated"]),
        ("ar", ("A day", "{count} days"), ("لا", "يوم", "يومان", *["{count}"] * 3), []),
    ],
)
def test_the_check_finds_each_kind_of_fault(language, english, translated, expected):
    catalog = Catalog(language)
    assert faults_of(catalog.add(english, translated), catalog) == expected
