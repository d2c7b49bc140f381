"""A saved web page or a Word file as lines. Only its text is taken: nothing is fetched, and nothing run."""

import io
import re
from collections.abc import Callable
from html.parser import HTMLParser

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.rulebook.book.lines import Join, Line, join_of
from assistant.storage import files
from assistant.storage.books import problems
from assistant.storage.books.plain import cells

_UNSEEN = re.compile("script|style|title|noscript|template|svg|nav|iframe|object|select|textarea|button")
_BLOCKS = re.compile(
    "p|div|li|[uod]l|d[td]|h[1-6r]|table|tr|caption|section|article|header|footer|aside|main|blockquote|pre|"
    "center|figure|figcaption|summary|details"
)
_CHUNK = 65536


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._pieces: list[str] = []
        self._join = Join.GAP
        self._unseen: list[str] = []
        self._as_typed = self._in_row = False

    def end_line(self, following: Join) -> None:
        """A paragraph that opens a table's cell stays in that cell's row."""
        found = cells("".join(self._pieces), self._join)
        if found and self._join is Join.BREAK and self.lines:
            found[0] = found[0]._replace(join=join_of(self.lines[-1].text, found[0].text, room=True))
        if found or self._join is not Join.CELL:
            self._join = following if found or following is Join.CELL else Join.GAP
        self.lines += found
        self._in_row |= bool(found)
        self._pieces = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if _UNSEEN.fullmatch(tag):
            self._unseen.append(tag)
        elif tag in ("td", "th"):
            self.end_line(Join.GAP)
            self._join = Join.CELL if self._in_row else Join.GAP
        elif tag == "br":
            self.end_line(Join.BREAK)
        elif _BLOCKS.fullmatch(tag):
            self.end_line(Join.GAP)
            self._as_typed |= tag == "pre"
            if tag == "tr":
                self._join, self._in_row = Join.GAP, False

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen:
            del self._unseen[self._unseen.index(tag) :]
        elif _BLOCKS.fullmatch(tag):
            self.end_line(Join.GAP)
            self._as_typed &= tag != "pre"
            if tag in ("tr", "table"):
                self._join = Join.GAP

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        first, *rest = data.split("\n") if self._as_typed else [re.sub(r"\s+", " ", data)]
        self._pieces.append(first)
        for row in rest:
            self.end_line(Join.BREAK)
            self._pieces.append(row)


def from_html(text: str, progress: Callable[[int, int], object]) -> list[Line]:
    reader = _Reader()
    text = text.replace("<![", "<!-[")  # Word's marked sections, some of which the parser would raise on
    for start in range(0, len(text), _CHUNK):
        progress(start, len(text))
        reader.feed(text[start : start + _CHUNK])
    reader.close()
    reader.end_line(Join.GAP)
    return reader.lines


def from_archive(data: bytes, progress: Callable[[int, int], object]) -> list[Line]:
    """A page saved as one file (MHTML)."""
    import email

    pages = (part for part in email.message_from_bytes(data).walk() if part.get_content_type() == "text/html")
    page = next(pages, None)
    content = page.get_payload(decode=True) if page else None
    return from_html(files.decode_brought(content), progress) if isinstance(content, bytes) else []


def from_word(
    data: bytes, megabytes: int, text_megabytes: int, progress: Callable[[int, int], object]
) -> list[Line]:
    import zipfile

    import mammoth

    files.check_unpacked(data, megabytes)
    progress(0, 0)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(each.file_size for each in archive.infolist() if each.filename.endswith(".xml"))
            pictures = any(name.startswith("word/media/") for name in archive.namelist())
        if size <= text_megabytes * files.MEGABYTE:
            page = mammoth.convert_to_html(
                io.BytesIO(data), convert_image=lambda image: [], include_embedded_style_map=False
            ).value
    except Exception:  # mammoth has no error of its own: a damaged file may raise anything
        raise InputError(_("The file is damaged, or is not a Word document (DOCX).")) from None
    if size > text_megabytes * files.MEGABYTE:
        raise InputError(
            _("The document’s text takes more than the limit of {size} MB.", size=text_megabytes)
        )
    if not (lines := from_html(page, progress)) and pictures:
        raise InputError(problems.SCAN)
    return lines
