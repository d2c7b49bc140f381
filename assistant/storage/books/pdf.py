"""A PDF's words with their places, and the picture of a page. PDFium runs no scripts and follows no links."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import one_line
from assistant.rulebook.book.lines import Box, Line
from assistant.storage import files
from assistant.storage.books import problems, typesetting
from assistant.storage.books.typesetting import Page, Run

_HYPHENS = "\x02\ufffe"  # how PDFium gives a hyphen at the end of a line
_WORD = re.compile(rf"[^\s{_HYPHENS}]+[{_HYPHENS}]?")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\uf0b7": "•", "\xad": "-"}
    | dict.fromkeys(_HYPHENS, "-")
)
_FEWEST = 20  # characters on an average page; a scan may have a stamp or a page number
_LONGEST_SIDE = 3000  # pixels


class Picture(NamedTuple):
    pixels: bytes  # red, green, blue
    width: int
    height: int
    stride: int
    scale: float  # pixels to a point


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    try:
        document = pypdfium2.PdfDocument(data)
        try:
            yield document
        finally:
            document.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            problem = problems.LOCKED
        else:
            problem = _("The PDF is damaged, or was not downloaded to its end.")
        raise InputError(problem) from None


def _upright(page: Any) -> Callable[[Any], Box]:
    """From the file's own coordinates to those of the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    turns: dict[int, Callable[[Any], Box]] = {
        0: lambda r: (r.left - left, top - r.top, r.right - left, top - r.bottom),
        90: lambda r: (r.bottom - bottom, r.left - left, r.top - bottom, r.right - left),
        180: lambda r: (right - r.right, r.bottom - bottom, right - r.left, r.top - bottom),
        270: lambda r: (top - r.top, right - r.right, top - r.bottom, right - r.left),
    }
    return turns[page.get_rotation()]


def _runs(page: Any) -> list[Run]:
    """Words that stand together on a line, in the order that the file draws them."""
    letters, rect, upright = page.get_textpage(), raw.FS_RECTF(), _upright(page)
    handle, count = letters.raw, letters.count_chars()
    text = letters.get_text_range(errors="replace")
    if len(text) != count:  # some are left out of the text, which would shift every place after them
        text = "".join(chr(min(raw.FPDFText_GetUnicode(handle, n), 0xFFFF) or 32) for n in range(count))
    found: list[tuple[list[str], list[float]]] = []
    for word in _WORD.finditer(text):
        raw.FPDFText_GetLooseCharBox(handle, word.start(), rect)
        left, top, _right, bottom = upright(rect)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, rect)
        right = max(upright(rect)[2], left)
        box = found[-1][1] if found else None
        space = max((bottom - top) * 0.7, (right - left) / len(word[0]) * 1.2)  # at its widest
        if box and box[1] < (top + bottom) / 2 < box[3] and -2 < left - box[2] < space:
            found[-1][0].append(word[0])
            box[2] = right
        else:
            found.append(([word[0]], [left, top, right, bottom]))
    texts = (" ".join(words).translate(_LIGATURES).encode(errors="replace").decode() for words, _box in found)
    return [Run(text, *box) for text, (_words, box) in zip(map(one_line, texts), found, strict=True) if text]


def read(data: bytes, most_pages: int, most_text: int, progress: Callable[[int, int], object]) -> list[Line]:
    pages, length = [], 0
    with _opened(data) as document:
        if (count := len(document)) > most_pages:
            raise InputError(_("The book has more pages than the limit of {limit}.", limit=most_pages))
        for number in range(count):
            progress(number, count)
            page = document[number]
            pages.append(Page(page.get_height(), _runs(page)))
            page.close()
            if (length := length + sum(len(run.text) for run in pages[-1].runs)) > most_text:
                raise InputError(problems.TOO_LONG)
    lines = typesetting.lines_of(pages)
    if sum(len(line.text) for line in lines) < _FEWEST * count:
        raise InputError(problems.SCAN)
    return lines


def picture(path: Path, number: int, width: int, part: Box | None = None) -> Picture:
    """A page, or a part of it, so many pixels wide. The file is not held open, so it can be removed."""
    with within(str(path)), _opened(files.read_bytes(path, 100)) as document:
        page = document[number - 1]
        across, down = page.get_size()
        left, top, right, bottom = part or (0, 0, across, down)
        scale = min(width / (right - left), _LONGEST_SIDE / max(right - left, bottom - top))
        cut = (left, down - bottom, across - right, top)  # may be negative: the paper is then wider
        try:
            bitmap = page.render(
                scale,
                crop=cut,
                may_draw_forms=False,
                rev_byteorder=True,
                force_bitmap_format=raw.FPDFBitmap_BGR,
            )
        except ValueError:  # the part lies off the page
            raise InputError(_("The PDF is damaged, or was not downloaded to its end.")) from None
        return Picture(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride, scale)
