"""Turns the drawings and images of a page into pictures, and the smallest into signs."""

import re
from collections.abc import Hashable
from dataclasses import replace
from operator import attrgetter

from banks.readers.blocks import PLAIN, UNREADABLE, Paragraph, Styles
from banks.readers.documents.pdf import signs
from banks.readers.documents.pdf.lines import lines_of
from banks.readers.documents.pdf.page import (
    LABEL,
    Box,
    Kind,
    Page,
    Shape,
    Word,
    around,
    clusters,
    stand_in,
)
from banks.readers.documents.pdf.pictures import Camera
from banks.readers.documents.runs import colour, highlight

# In points.
_LARGEST_SIGN = 19
_LARGEST_TICK = 40
_SMALLEST_FIGURE = 22
_GAP_IN_FIGURE = 7
_GAP_IN_SIGN = 1
_LABEL_REACH = 12
# A figure may be labelled, but a line with this many characters is the page's own text.
_SHORTEST_PROSE = 36
_LONGEST_LABEL = 16
_MOST_LABELS = 70
_MOST_SIGNS = 300
_MOST_LINES_BESIDE = 6
_IN_A_BOX = dict.fromkeys("xXхХ×✗✘", "☒") | dict.fromkeys("✓✔√", "☑")
_PROSE = re.compile(r"[^\W\d_]{3}|[:?.]$")


class FigureFinder:
    """Works through the pages of one document, and remembers the signs that it has seen."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._signs: dict[Hashable, tuple[str, Styles]] = {}
        # Whether a box has been seen halfway down an option of several lines, as in a web form.
        self._are_centred = False

    def place_figures(self, page: Page) -> None:
        """Replace each drawing that is larger than a letter, and its labels, with a picture."""
        cells = [cell for grid in page.grids for cell in grid.cells]
        shapes: list[Shape] = []
        fills: list[Shape] = []
        for shape in page.shapes:
            if not _is_backdrop(shape, page):
                shapes.append(shape)
            elif shape.kind is Kind.FILL:
                # It is no part of a figure, but it may highlight its text.
                fills.append(shape)
        shapes = _without_highlighted_spaces(shapes, fills)
        small = [shape for shape in shapes if _may_be_sign(shape)]
        large = [
            shape
            for shape in shapes
            if not _may_be_sign(shape) and shape.kind is not Kind.OVERPRINT
        ]
        if cells:
            large = [shape for shape in large if not _shades_cell(shape, cells)]
        boxes = []
        for box, members in _settled(large, small, cells):
            if _is_figure(box, members, page):
                boxes.append(box)
            else:
                boxes += [
                    each.box
                    for each in members
                    if each.kind is Kind.IMAGE and _is_figure(each.box, [each], page)
                ]
        for box in boxes:
            self._place(page, box, cells)
        page.shapes = fills + [
            shape for shape in shapes if not any(box.holds(*shape.box.centre) for box in boxes)
        ]

    def _place(self, page: Page, box: Box, cells: list[Box]) -> None:
        is_drawn = any(s.kind is not Kind.IMAGE and box.holds(*s.box.centre) for s in page.shapes)
        is_in_cell = any(cell.holds(*box.centre) for cell in cells)
        labels = _labels(page, box, _LABEL_REACH if is_drawn and not is_in_cell else 0)
        box = around([box, *(word.box for word in labels)]).cut_to(page.box)
        markup = self._camera.picture(page.number, box)
        page.replace(labels)
        level = page.words_near(Box(box.left - 40, box.top, box.left + 2, box.bottom + 4))
        beside = [word for word in level if not word.extent]
        owners = [word for word in beside if LABEL.fullmatch(word.text)]
        is_inline = any(box.height < 3 * w.size and box.left - w.right < w.size for w in beside)
        if len(owners) == 1 or is_inline:
            owner = (owners or beside)[0]
            figure = stand_in(markup, box, owner.baseline, owner.size)
        else:
            figure = stand_in(markup, box, box.top + min(box.height / 2, 10), 10)
            figure.block = Paragraph(page.number, markup)
        page.replace([], [figure])

    def name_lone_glyphs(self, page: Page) -> None:
        """Write the boxes, ticks and bullets of fonts that name no character as what they show."""
        for word in [word for word in page.words if word.text == UNREADABLE][:_MOST_SIGNS]:
            level = page.words_near(word.box.grown(30, 0))
            if any(
                other is not word and _gap(other, word.box) < 0.1 * word.size for other in level
            ):
                continue
            view = word.box.grown(0.05 * word.size, 0.12 * word.size)
            pixels = self._camera.pixels(
                page.number, view, 1.4 * signs.PIXELS / max(view.width, view.height)
            )
            starts_item = len(level) > 1 and all(other.left >= word.left for other in level)
            word.text = signs.sign_in(pixels, False)[0] or (
                "•" if starts_item and not word.font.is_for_maths else word.text
            )

    def place_signs(self, page: Page) -> None:
        """Write the small drawings that are beside text as what they show."""
        small = [shape for shape in page.shapes if _may_be_sign(shape)]
        found: list[Word] = []
        typed: list[Word] = []
        used: set[Shape] = set()
        for box, members in clusters(small, attrgetter("box"), _GAP_IN_SIGN)[:_MOST_SIGNS]:
            is_by_pen = all(map(_is_by_pen, members))
            is_stroke = all(shape.kind is Kind.RULE for shape in members) and len(members) < 4
            if is_stroke or min(box.width, box.height) < 2:
                continue
            if not is_by_pen and (not _is_small(box) or _is_on_text(box, page)):
                if _is_small(box) and (mark := _mark_in(box, page)):
                    sign = _IN_A_BOX[mark.text]
                    typed.append(mark)
                    found.append(replace(mark, text=sign, left=box.left, right=box.right))
                used.update(members if _is_small(box) else ())
                continue
            key = tuple(
                (s.kind, s.colour, round(s.box.width), round(s.box.height)) for s in members
            )
            ink = highlight(members[0].colour) if is_by_pen else PLAIN
            if word := self._sign(page, box, key, ink):
                found.append(word)
                used.update(members)
        if found:
            page.replace(typed, found)
        page.shapes = [shape for shape in page.shapes if shape not in used]

    def _sign(self, page: Page, box: Box, key: Hashable, ink: Styles) -> Word | None:
        """Return the word for a small drawing, or None if it is not in a line of text.

        `ink` is its colour as a highlight, if it was drawn by pen.
        """
        # A large tick rises above its line.
        middle = max(box.centre[1], box.bottom - 8)
        level = page.words_near(Box(0, middle - 2, page.box.right, middle + 9))
        level = [w for w in level if not w.block and w.text != " "]
        if (self._are_centred or not level) and (first := _first_line_around(box, page)):
            level, self._are_centred = [first], True
        if not level:
            return None
        beside = min(level, key=lambda word: _gap(word, box))
        if key not in self._signs:
            view = box.grown(0.8, 0.8)
            pixels = self._camera.pixels(
                page.number, view, signs.PIXELS / max(view.width, view.height)
            )
            self._signs[key] = signs.sign_in(pixels, bool(ink) and _is_on_text(box, page))
        text, styles = self._signs[key]
        if not text:
            starts_line = not any(box.left - 30 < word.right < box.right for word in level)
            # A picture leaves room for the text after it, and the image of a bullet may not.
            is_overlapped = box.left < beside.left < box.right - 0.2 * beside.size
            if is_overlapped or _is_on_text(box, page):
                return None
            if ink and LABEL.fullmatch(beside.text) and _gap(beside, box) < beside.size:
                # A stroke of no known shape marks the label beside it, as one on it does.
                beside.styles |= ink
                return None
            if starts_line and 0.3 < (beside.left - box.right) / beside.size < 3:
                text = "•"
            elif _gap(beside, box) < beside.size and box.height > 4:
                text, styles = self._camera.picture(page.number, box), PLAIN
            else:
                return None
        left = box.left
        if _is_on_text(box, page):
            left = max(word.right for word in level if _gap(word, box) < 0 or word is beside) + 2
        right = left + 1 if left != box.left else box.right
        return Word(
            text, left, right, beside.baseline, beside.size, styles=styles, follows_space=True
        )


def _first_line_around(box: Box, page: Page) -> Word | None:
    """Return the first word of the lines that a box stands before, if it is halfway down them."""
    reach = _MOST_LINES_BESIDE * box.height / 2
    near = page.words_near(Box(box.left, box.top - reach, box.right + 20, box.bottom + reach))
    near = [word for word in near if not word.block and word.text != " "]
    left = min((word.left for word in near if word.left > box.right), default=0)
    starts = sorted((w for w in near if abs(w.left - left) < 1), key=attrgetter("baseline"))
    passages: list[list[Word]] = []
    for word in starts:
        if not passages or word.baseline - passages[-1][-1].baseline > 1.6 * word.size:
            passages.append([])
        passages[-1].append(word)
    for first, *rest in passages:
        if rest and abs((first.box.top + rest[-1].box.bottom) / 2 - box.centre[1]) < 3:
            return first
    return None


def _gap(word: Word, box: Box) -> float:
    return max(word.left - box.right, box.left - word.right)


def _is_on_text(box: Box, page: Page) -> bool:
    near = page.words_near(box.grown(-0.3 * box.width, 8))
    return any(word.text != " " and word.box.cut_to(box).height > 3 for word in near)


def _mark_in(frame: Box, page: Page) -> Word | None:
    """Return the cross or the tick that is typed in a box at the start of an option."""
    inside = page.words_in(frame)
    if len(inside) != 1 or inside[0].text not in _IN_A_BOX:
        return None
    before = frame._replace(left=frame.left - frame.width, right=frame.left)
    is_square = 0.7 < frame.width / frame.height < 1.4
    return inside[0] if is_square and not page.words_near(before) else None


def _is_by_pen(shape: Shape) -> bool:
    """Say whether a shape may be a tick or a cross that someone drew on the page, in colour."""
    is_small = max(shape.box.width, shape.box.height) < _LARGEST_TICK
    return shape.kind is Kind.CURVE and is_small and bool(colour(shape.colour))


def _may_be_sign(shape: Shape) -> bool:
    return shape.kind is not Kind.OVERPRINT and (_is_small(shape.box) or _is_by_pen(shape))


def _is_small(box: Box) -> bool:
    return max(box.width, box.height) <= _LARGEST_SIGN


def _holds_prose(box: Box, page: Page) -> bool:
    """Say whether a box has a long line or the items of a list in it."""
    words = [word for word in page.words_in(box) if not word.extent]
    if len(words) > _MOST_LABELS:
        return True
    for line in lines_of(words):
        is_item = len(line.words) > 1 and LABEL.fullmatch(line.words[0].text)
        if is_item or line.is_code or max(map(len, line.text.split("\t"))) >= _SHORTEST_PROSE:
            return True
    return False


def _is_backdrop(shape: Shape, page: Page) -> bool:
    """Say whether a shape lies behind the page's text, or only frames or divides it."""
    box = shape.box
    if shape.kind is Kind.RULE:
        return box.width > 0.68 * page.box.width or box.height > 0.6 * page.box.height
    if box.height < 8:
        return False
    words = page.words_in(box)
    if shape.kind is Kind.FILL and words and _is_band(box, words, page):
        return True
    if box.width < 60:
        return False
    written = sum(word.right - word.left for word in words if word.size > 0.3 * box.height)
    is_banner = box.width > 150 and written > 0.3 * box.width
    return is_banner or _holds_prose(box, page)


def _is_band(fill: Box, words: list[Word], page: Page) -> bool:
    """Tell the colour behind a line from a box in a diagram, which has room around its label."""
    text = around(word.box for word in words)
    size = words[0].size
    if fill.height > text.height + 2.2 * size or text.left - fill.left > 4 * size:
        return False
    ends_with_text = abs(fill.right - text.right) < 0.15 * size
    return ends_with_text or fill.width > 0.5 * page.box.width


def _without_highlighted_spaces(shapes: list[Shape], bands: list[Shape]) -> list[Shape]:
    """Drop the fills between words, where a highlight is drawn one word at a time."""

    def row(fill: Shape) -> tuple[str, int, int]:
        return fill.colour, round(fill.box.top), round(fill.box.bottom)

    rows = set(map(row, bands))
    return [
        shape
        for shape in shapes
        if not (shape.kind is Kind.FILL and shape.box.width < shape.box.height / 2)
        or row(shape) not in rows
    ]


def _shades_cell(shape: Shape, cells: list[Box]) -> bool:
    if shape.kind is not Kind.FILL:
        return False
    return any(
        shape.box.cut_to(cell).width > 0.7 * cell.width and shape.box.touches(cell)
        for cell in cells
    )


def _settled(
    large: list[Shape], small: list[Shape], cells: list[Box]
) -> list[tuple[Box, list[Shape]]]:
    """Group shapes into drawings. Small ones count only where they touch, as bullets line up."""
    groups = [(shape.box, [shape]) for shape in large]
    for box, members in clusters(small, attrgetter("box"), 1):
        is_sign = _is_small(box) or (len(members) < 3 and all(map(_is_by_pen, members)))
        if not is_sign or any(box.touches(shape.box) for shape in large[:300]):
            groups.append((box, members))
    gap = 1 if cells else _GAP_IN_FIGURE
    # A group that has grown may reach others.
    for _ in range(3):
        merged = clusters(groups, lambda group: group[0], gap)
        groups = [(box, [shape for _, part in parts for shape in part]) for box, parts in merged]
    return groups


def _is_figure(box: Box, members: list[Shape], page: Page) -> bool:
    is_strip = max(box.width, box.height) > 7 * min(box.width, box.height)
    if is_strip and not page.box.grown(-20, -20).covers(box):
        return False
    kinds = {shape.kind for shape in members}
    if Kind.IMAGE in kinds:
        is_large = min(box.width, box.height) > 6
    else:
        inner = box.grown(-3, -3)
        # What lies behind words or between them is a table's shading or borders.
        bare = [
            shape for shape in members if shape.box.touches(inner) and not page.words_in(shape.box)
        ]
        curves = sum(shape.kind is Kind.CURVE for shape in members)
        words = page.words_in(box)
        is_detailed = curves > len(words) / 12 or len(bare) > 3 + 2 * len(words)
        is_flat = all(shape.is_level_rule for shape in members)
        is_large = min(box.width, box.height) > (9 if len(members) > 2 else _SMALLEST_FIGURE)
        is_large = is_large and is_detailed and not is_flat
    return is_large and not _holds_prose(box, page)


def _labels(page: Page, box: Box, reach: float) -> list[Word]:
    """Return the words in a drawing, and short texts within reach, like the numbers on an axis."""
    zone = box.grown(reach, reach)
    level = page.words_near(Box(0, zone.top, page.box.right, zone.bottom + 8))
    text = [word for word in level if not word.extent]
    labels = []
    for extent, words in clusters(text, lambda w: w.box.grown(0.55 * w.size, -0.25 * w.size), 0):
        is_short = sum(len(word.text) for word in words) <= _LONGEST_LABEL
        is_prose = any(LABEL.match(word.text) or _PROSE.search(word.text) for word in words)
        before = page.words_near(Box(extent.left - 30, extent.top, extent.left, extent.bottom + 6))
        is_option = any(LABEL.fullmatch(word.text) for word in before)
        is_near = reach and is_short and not is_prose and not is_option and extent.touches(zone)
        if is_near or all(box.grown(reach, 0).holds(*word.box.centre) for word in words):
            labels += [word for word in words if is_near or box.holds(*word.box.centre)]
    return labels
