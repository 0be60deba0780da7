"""The parts of a Word file: its body, styles, lists and pictures."""

import io
import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse as guarded_parse

from banks.messages import _
from banks.model.drafts import ReadError
from banks.model.limits import MAX_XML_DEPTH
from banks.readers.documents.archives import damaged, open_zip, unpack
from banks.readers.documents.word.tags import W, value

# Paragraphs and tables are in the body, which is in the document.
_BLOCK_DEPTH = 3
_MAX_HELD_ELEMENTS = 1_500_000
_MAX_STYLE_ANCESTORS = 10


class Package:
    """An open .docx, which is a zip file of XML parts and pictures."""

    def __init__(self, data: bytes) -> None:
        self._archive = open_zip(data)
        self._names = set(self._archive.namelist())
        self._styles = {
            style.get(W + "styleId"): style for style in self._children_of("word/styles.xml")
        }
        self._targets = {
            link.get("Id"): posixpath.join("/word", link.get("Target", ""))
            for link in self._children_of("word/_rels/document.xml.rels")
            if link.get("TargetMode") != "External"
        }

    def part(self, name: str) -> Element | None:
        """Return the root of an XML part, or None if the file has no such part."""
        return next(self._elements(name, 1), None) if name in self._names else None

    def blocks(self) -> Iterator[Element]:
        """Yield the body's paragraphs and tables, holding only one at a time."""
        for block in self._elements("word/document.xml", _BLOCK_DEPTH):
            if "purl.oclc.org" in block.tag:
                raise ReadError(
                    _('This is a "Strict Open XML" file. Save it as an ordinary .docx.')
                )
            yield block
            block.clear()

    def styles(self, style_id: str | None) -> list[Element]:
        """Return a style, then those on which it is based."""
        chain: list[Element] = []
        while style_id and style_id in self._styles and len(chain) < _MAX_STYLE_ANCESTORS:
            chain.append(self._styles[style_id])
            style_id = value(chain[-1], "basedOn")
        return chain

    def target(self, link_id: str) -> str:
        """Return the name of the part that a link leads to, or "" if it is not in the file."""
        name = posixpath.normpath(self._targets.get(link_id, "")).lstrip("/")
        return name if name in self._names else ""

    def content(self, name: str) -> bytes:
        return unpack(self._archive, name)

    def _children_of(self, name: str) -> list[Element]:
        root = self.part(name)
        return [] if root is None else list(root)

    def _elements(self, name: str, at_depth: int) -> Iterator[Element]:
        """Yield the elements at one depth of an XML part, each as soon as it is complete."""
        depth = 0
        held = 0
        content = self.content(name)
        try:
            # Entities can be declared only before the root, so the fast parser is safe after it.
            next(guarded_parse(io.BytesIO(content), ("start",), forbid_dtd=True))
            for event, element in iterparse(io.BytesIO(content), ("start", "end")):
                if event == "start":
                    depth += 1
                    held += 1
                    if depth > MAX_XML_DEPTH or held > _MAX_HELD_ELEMENTS:
                        raise ReadError(_("The document is too intricate. Save it as plain text."))
                    continue
                if depth == at_depth:
                    yield element
                    held = 0
                depth -= 1
        except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
            raise damaged() from error
