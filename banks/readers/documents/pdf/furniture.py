"""Removes what pages repeat around their content: headers, footers, logos and watermarks."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from banks.readers.documents.pdf.page import Box, Kind, Page, Shape, Word, around, starts_item

# The share of a page's height, at its top and at its bottom, that may hold headers and footers.
_MARGIN = 0.17
_OUTER_MARGIN = 0.085
_BROWSERS_MARGIN = 0.04
_WIDEST_LETTER = 24
# A browser prints the time and the page's address.
_BROWSERS_LINE = re.compile(r"^\w+://|^\d+[./]\d+[./]\d+,? \d+:\d\d")
# The pattern of all rows that have a page's number at one end, as a book's changing headers do.
_TITLE_AND_NUMBER = "any title, and a number"
_NUMBER = re.compile(r"\d+")
# The pattern of "Assignment 1".
_NUMBERED_TITLE = re.compile(r"[^\W\d]{4,}#")
_SPACED_DIGIT = re.compile(r"(?<=\b\d) (?=\d\b)")
_PAGE_WORD = (
    "(?:p|pg|pag|page|página|pagina|seite|strona|strana|sayfa|trang|halaman|bet"
    "|стр|страница|сторінка|бет|صفحة|पृष्ठ|第)"
)
_PAGE_NUMBER = re.compile(
    rf"[-–—\[(~|]*(?:{_PAGE_WORD}[.:]?)?#[页頁]?(?:\|?{_PAGE_WORD}|[^#.,:=+×*]{{1,4}}#[页頁]?)?[-–—\])~|]*"
)


class _Row(NamedTuple):
    """The words on one baseline."""

    page: int
    words: list[Word]
    text: str
    # The text without spaces, and with "#" for each number.
    pattern: str
    baseline: float
    # How far it is from the top or the bottom, as a share of the page's height.
    depth: float
    is_low: bool

    @property
    def is_outermost(self) -> bool:
        return self.depth < _OUTER_MARGIN


def remove_watermarks_and_logos(pages: Sequence[Page]) -> None:
    _remove_large_text(pages, _often(pages))
    _remove_repeated_shapes(pages, _often(pages))


def remove_outlines_of_text(page: Page) -> None:
    """Remove the letters that are drawn as shapes, over the same letters as text."""
    traced = defaultdict[Word, list[Shape]](list)
    for shape in page.shapes:
        if shape.kind is not Kind.IMAGE and shape.box.width < _WIDEST_LETTER:
            for word in page.words_near(shape.box.grown(0, _WIDEST_LETTER)):
                if word.box.grown(0.1 * word.size, 0.15 * word.size).covers(shape.box):
                    traced[word].append(shape)
    # One shape on a word may be a mark. A shape for each letter shows how the font is drawn.
    fonts = {word.font for word, shapes in traced.items() if len(shapes) >= len(word.text) > 3}
    outlines = {shape for word, shapes in traced.items() if word.font in fonts for shape in shapes}
    page.shapes = [shape for shape in page.shapes if shape not in outlines]


def _often(pages: Sequence[Page]) -> float:
    """Return on how many of some pages furniture is at least. Odd and even ones may differ."""
    return max(2, 0.35 * len(pages))


def remove_headers_and_footers(pages: Sequence[Page]) -> None:
    _remove_numbers_at_the_side(pages)
    rows = [list(_rows(page)) for page in pages]
    repeats = _Repeats([row for of_page in rows for row in of_page], _often(pages))
    for page, of_page in zip(pages, rows, strict=True):
        for from_edge in (of_page, of_page[::-1]):
            gone: list[Word] = []
            for row, inner in zip_longest(from_edge, from_edge[1:]):
                gap = abs(inner.baseline - row.baseline) if inner else page.box.height
                if repeats.is_furniture(row, is_apart=gap > 1.7 * row.words[0].size):
                    gone += row.words
                elif not row.is_outermost:
                    break
            _remove_with_its_shapes(page, gone)


def _remove_numbers_at_the_side(pages: Sequence[Page]) -> None:
    """Remove the pages' numbers from the right margin, where they are level with the text."""
    alike = defaultdict[Hashable, list[tuple[Page, Word]]](list)
    for page in pages:
        margin = (1 - _OUTER_MARGIN) * page.box.width
        for word in page.words:
            if word.left > margin and word.text.isdecimal() and len(word.text) < 5:
                alike[round(word.baseline), int(word.text) - page.number].append((page, word))
    for numbers in alike.values():
        for page, word in numbers if len(numbers) > _often(pages) else ():
            _remove_with_its_shapes(page, [word])


class _Repeats:
    """The rows of some pages, by which those that the pages repeat are known."""

    def __init__(self, rows: list[_Row], often: float) -> None:
        self._often = often
        self._in_body = Counter(row.pattern for row in rows if row.depth >= _MARGIN)
        self._in_margins = defaultdict[str, list[_Row]](list)
        for row in rows:
            if row.depth < _MARGIN:
                self._in_margins[row.pattern].append(row)

    def is_furniture(self, row: _Row, is_apart: bool) -> bool:
        if row.depth >= _MARGIN:
            return False
        same = self._in_margins[row.pattern]
        alike = [other for other in same if abs(other.baseline - row.baseline) < 4]
        is_repeated = len(alike) >= self._often
        is_at_edge = row.is_outermost or row.is_low
        if _PAGE_NUMBER.fullmatch(row.pattern):
            is_named = any(map(str.isalpha, row.pattern)) or str(row.page) in _NUMBER.findall(
                row.text
            )
            return (is_apart and is_at_edge and is_named) or (is_repeated and _counts_pages(alike))
        if row.depth < _BROWSERS_MARGIN and is_apart and _BROWSERS_LINE.search(row.text):
            return True
        if not is_repeated or self._in_body[row.pattern] > len(alike) / 4:
            return False
        if row.pattern != _TITLE_AND_NUMBER and len({other.text for other in alike}) == 1:
            if starts_item(row.text):
                is_field = len(alike) > 3 and ":" in row.text and len(row.text) > 16
                is_title = is_apart or (len(alike) > 3 and _NUMBERED_TITLE.fullmatch(row.pattern))
                is_header = row.is_outermost and bool(is_title)
                return row.depth < _BROWSERS_MARGIN or is_field or is_header
            return row.is_outermost or is_apart or not row.is_low
        # "Question 7" may head the seventh page.
        is_long = len(row.pattern) > 12 or row.is_low
        return is_long and _counts_pages(alike) and (row.is_outermost or not starts_item(row.text))


def _rows(page: Page) -> Iterator[_Row]:
    levels: list[list[Word]] = []
    for word in page.words:
        if levels and word.baseline - levels[-1][0].baseline < 2:
            levels[-1].append(word)
        else:
            levels.append([word])
    for words in levels:
        words.sort(key=lambda word: word.left)
        text = " ".join([word.text for word in words])
        baseline = words[0].baseline
        depth = min(baseline, page.box.height - baseline) / page.box.height
        # A long table repeats its own header.
        if any(
            grid.box.holds(words[0].left, baseline) and _reaches_body(grid.box, page)
            for grid in page.grids
        ):
            depth = _MARGIN
        pattern = _NUMBER.sub("#", text.replace(" ", "").lower())
        if depth < _OUTER_MARGIN and _has_number_apart(words):
            pattern = _TITLE_AND_NUMBER
        if pattern:
            yield _Row(
                page.number, words, text, pattern, baseline, depth, baseline > page.box.height / 2
            )


def _reaches_body(box: Box, page: Page) -> bool:
    return box.bottom > _MARGIN * page.box.height and box.top < (1 - _MARGIN) * page.box.height


def _has_number_apart(words: list[Word]) -> bool:
    if len(words) < 2:
        return False
    ends = (
        (words[0], words[1].left - words[0].right),
        (words[-1], words[-1].left - words[-2].right),
    )
    return any(word.text.isdigit() and gap > 8 * word.size for word, gap in ends)


def _counts_pages(rows: list[_Row]) -> bool:
    """Say whether some number in rows that are alike goes up with the pages' numbers."""
    offsets = Counter(
        offset
        for row in rows
        for offset in {
            int(number[:9]) - row.page
            for number in _NUMBER.findall(_SPACED_DIGIT.sub("", row.text))
        }
    )
    return max(offsets.values(), default=0) >= max(2, 0.6 * len(rows))


def _remove_with_its_shapes(page: Page, words: list[Word]) -> None:
    """Remove a header or footer, and the bands and frames that are drawn around it."""
    if not words:
        return
    page.replace(words)
    text = around(word.box for word in words)
    band = Box(page.box.left, text.top - 8, page.box.right, text.bottom + 8)
    page.shapes = [
        shape
        for shape in page.shapes
        if shape.box.top < band.top or shape.box.bottom > band.bottom or page.words_in(shape.box)
    ]


def _remove_large_text(pages: Sequence[Page], often: float) -> None:
    """Remove large text that is at the same place on many pages, or lies across other text."""
    sizes = sorted([word.size for page in pages for word in page.words[::5]])
    large = 2.2 * sizes[len(sizes) // 2] if sizes else 0
    found = [(page, [word for word in page.words if word.size > large]) for page in pages]
    counts = Counter((word.text, round(word.baseline)) for _, words in found for word in words)
    for page, words in found:
        marks = []
        for word in words[:200]:
            is_repeated = counts[word.text, round(word.baseline)] >= max(often, 3)
            is_in_body = _MARGIN < word.baseline / page.box.height < 1 - _MARGIN
            covered = [other for other in page.words_in(word.box) if other.size <= large]
            if len(word.text) > 2 and ((is_repeated and is_in_body) or len(covered) > 2):
                marks.append(word)
        if marks:
            page.replace(marks)


def _remove_repeated_shapes(pages: Sequence[Page], often: float) -> None:
    def signature(page: Page, shape: Shape) -> Hashable:
        """Return what a logo or a watermark has in common with its copies, or None."""
        if shape.kind not in (Kind.IMAGE, Kind.CURVE):
            return None
        is_in_body = _MARGIN < shape.box.centre[1] / page.box.height < 1 - _MARGIN
        # With one question on each page, its check boxes are at the same places too.
        if max(shape.box.width, shape.box.height) < 20 and (
            is_in_body or page.words_near(shape.box.grown(30, 4))
        ):
            return None
        return shape.colour, *(round(edge / 3) for edge in shape.box)

    signatures = [[signature(page, shape) for shape in page.shapes] for page in pages]
    counts = Counter(each for of_page in signatures for each in set(of_page) if each)
    for page, of_page in zip(pages, signatures, strict=True):
        pairs = zip(page.shapes, of_page, strict=True)
        page.shapes = [shape for shape, each in pairs if counts[each] < often]
