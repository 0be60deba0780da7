"""Turns a rich message, which has blocks and no text, into the Markdown that imports read."""

from collections.abc import Sequence

from adapters.telegram.api import Json
from banks.readers.documents.html.forms import script, struck

RichText = str | Json | Sequence["RichText"] | None

# An author marks the right option with any of these, and Markdown has only bold.
_HIGHLIGHTS = ("bold", "marked", "underline")


def as_markdown(message: Json) -> str:
    blocks = message.get("blocks", [])
    if [block.get("type") for block in blocks] == ["paragraph"]:
        plain = _text(blocks[0].get("text"), has_marks=False)
        # One line is a typed answer, which marks would spoil.
        if "\n" not in plain:
            return plain
    return _blocks(blocks)


def _blocks(blocks: Sequence[Json], gap: str = "\n\n") -> str:
    return gap.join(filter(None, map(_block, blocks)))


def _block(block: Json) -> str:
    match block.get("type"):
        case "heading":
            return f"{'#' * block.get('size', 1)} {_text(block.get('text'), has_marks=False)}"
        case "pre":
            code = _text(block.get("text"), has_marks=False).strip("\n")
            return f"```{block.get('language', '')}\n{code}\n```"
        case "mathematical_expression":
            return f"$${block['expression'].strip()}$$"
        case "list":
            return "\n".join(map(_list_item, block["items"]))
        case "table":
            return "\n\n".join(filter(None, [_text(block.get("caption")), _table(block["cells"])]))
        case "details":
            summary = _text(block.get("summary"), has_marks=False)
            content = _blocks(block["blocks"])
            return f"<details>\n<summary>{summary}</summary>\n{content}\n</details>"
        case "photo":
            # The import then reports it as missing, and does not pass over it in silence.
            return "![](picture)"
        case _:
            return _text(block.get("text")) or _blocks(block.get("blocks", []))


def _list_item(item: Json) -> str:
    label: str = item["label"].strip()
    if item.get("has_checkbox"):
        label = "- [x]" if item.get("is_checked") else "- [ ]"
    elif not any(character.isalnum() for character in label):
        label = "-"
    elif label[-1].isalnum():
        label += "."
    # What follows the first line is not indented, as that would change code.
    return label + " " + _blocks(item["blocks"], gap="\n")


def _table(rows: Sequence[Sequence[Json]]) -> str:
    grid: list[list[str]] = []
    for cells in rows:
        grid.append([])
        for cell in cells:
            words = _text(cell.get("text"), has_marks=len(grid) > 1).split()
            grid[-1] += [" ".join(words).replace("|", "\\|"), *[""] * (cell.get("colspan", 1) - 1)]
    if not grid:
        return ""
    width = max(map(len, grid))
    grid.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in grid)


def _text(text: RichText, *, has_marks: bool = True, is_bold: bool = False) -> str:
    if text is None or isinstance(text, str):
        return text or ""
    if not isinstance(text, dict):
        return "".join(_text(part, has_marks=has_marks, is_bold=is_bold) for part in text)
    style = text.get("type")
    if style == "mathematical_expression":
        expression: str = text["expression"].strip()
        return f"${expression}$" if has_marks else expression
    if style == "code":
        code = _text(text.get("text"), has_marks=False)
        return f"`{code}`" if has_marks else code
    starts_bold = has_marks and style in _HIGHLIGHTS and not is_bold
    content = text.get("text", text.get("alternative_text"))
    inner = _text(content, has_marks=has_marks, is_bold=is_bold or starts_bold)
    if not inner.strip():
        return inner
    if starts_bold:
        return inner.replace(inner.strip(), f"**{inner.strip()}**")
    if style in ("subscript", "superscript"):
        return script(inner, raised=style == "superscript")
    return struck(inner) if style == "strikethrough" else inner
