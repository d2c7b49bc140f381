"""The club's book beside our articles, as HTML. Whatever the book says stays text."""

from collections.abc import Sequence
from html import escape

from assistant.core.messages import Msg, _, joined, ngettext
from assistant.core.steps import Source
from assistant.games import TITLES
from assistant.i18n import LANGUAGES
from assistant.reports.articles import callout, linking, page_title
from assistant.reports.html import Html, Marker
from assistant.reports.palette import GAPS, PROSE, margin
from assistant.rulebook.articles import article
from assistant.rulebook.book.club_book import Book, Passage
from assistant.rulebook.book.numbering import chapter_of, order
from assistant.rulebook.book.passages import printed_rules

BOOKS = "books"  # the page that lists them
PICTURES = "<!--pages-->"  # where a window may show the PDF's own page
NOT_COMPUTED = _("From the club’s book. Volley does not work this rule out.")
NOT_FOUND = _("This passage was not found in the club’s book. It may be another edition.")
OTHER_BOOK = _("Volley does not recognise this as RPF! or Musket & Pike, so no citation shows it.")
_RENUMBERED = _("This edition is numbered differently from the one that Volley cites.")
_LONGEST = 12_000  # characters of one passage on screen


def source(passage: Passage, page: int | None = None) -> Msg:
    name = _("The club’s book: {name}", name=passage.book.name)
    return joined([name, _("page {number}", number=page or passage.page)], " · ") if passage.page else name


def caveat(book: Book) -> Msg:
    """What to bear in mind about a paragraph that has no article of ours."""
    if not book.recognised:
        return OTHER_BOOK
    return joined([NOT_COMPUTED, _RENUMBERED], " ") if book.renumbered else NOT_COMPUTED


def _link(html: Html, target: str, text: object) -> str:
    return html.link(target, f"<u>{html.text(text)}</u>")


def _prose(html: Html, text: Msg) -> str:
    return f'<p style="line-height:120%">{html.text(text)}</p>'


def _note(html: Html, text: Msg, dashed: bool = False) -> str:
    return callout(html, f"<small>{html.text(text)}</small>", html.colours.own, dashed)


def _words(passage: Passage, text: str, html: Html, mark: Marker) -> str:
    book = passage.book

    def target(number: str) -> str | None:
        itself = number in book.numbered and book.numbered[number].start == passage.spans[0].start
        return None if itself else book.target(number)

    marked, blocks, table = linking(html, target, mark), [], list[str]()
    for row in [*(text[:_LONGEST] + " …" * (len(text) > _LONGEST)).split("\n"), ""]:
        cells = row.split("\t")
        if len(cells) > 2:
            table.append("".join(html.cell(f"<small>{marked(cell)}</small>") for cell in cells))
            continue
        blocks += [html.table(table, GAPS["hair"])] if table else []
        blocks += [f'<p style="{PROSE}">{marked("  ".join(cells))}</p>'] if row else []
        table = []
    return "".join(blocks)


def _source_line(passage: Passage, html: Html) -> str:
    line = f'<a name="printed">❝</a>&nbsp;{html.text(source(passage))}'
    line = f'<span style="color:{html.colours.own}">{line}</span>'
    if passage.boxes:
        line += " · " + _link(html, f"page/{passage.page}", _("Open the page"))
    return f"<small>{line}</small>"


def beside(passage: Passage, html: Html, mark: Marker = escape, boxed: bool = True) -> str:
    """The printed passage behind an article."""
    inner = _source_line(passage, html) + _words(passage, passage.text, html, mark)
    return (callout(html, inner, html.colours.own) if boxed else inner) + PICTURES


def is_missing(rule: str, books: Sequence[Book]) -> bool:
    """Whether the club has a book that ought to have this article's passage, and none has."""
    sought = [book for book in books if book.recognised and rule in printed_rules(book.game)]
    return bool(sought) and not any(rule in book.matched for book in sought)


def missing(rule: str, books: Sequence[Book], html: Html) -> str:
    return _note(html, NOT_FOUND, dashed=True) if is_missing(rule, books) else ""


def paragraph(number: str, passage: Passage, html: Html, mark: Marker = escape) -> str:
    """A paragraph of the book on a page of its own, with those that come under it."""
    book, title, body = passage.book, passage.title, passage.body
    if titled := not title.endswith("…") and body.startswith(title):
        body = body[len(title) :].lstrip(".: \t\n")
    under = [
        _link(html, book.target(each) or "", each) + f" {mark(Passage(book, (book.numbered[each],)).title)}"
        for each in book.under(number.removesuffix(".0"))
        if each != number
    ]
    return (
        _source_line(passage, html)
        + page_title(f"{number} {mark(title) if titled else ''}")
        + _words(passage, body, html, mark)
        + (f'<p style="line-height:125%">{"<br>".join(under)}</p>' if under else "")
        + _note(html, caveat(book))
        + PICTURES
    )


def _no_text(title: Msg, why: Msg, html: Html) -> str:
    return page_title(html.text(title)) + _prose(html, why) + _link(html, BOOKS, _("The club’s book"))


def not_covered(title: Msg, text: Msg, nearest: Sequence[str], html: Html) -> str:
    found = (article(rule, html.language) for rule in nearest)
    links = (_link(html, each.rule, joined([TITLES[each.game], each.heading], " · ")) for each in found)
    return (
        f"<small><b>{html.tag(Source.ABSENT)}</b></small>"
        + _no_text(title, text, html)
        + (html.heading(_("Nearest in the excerpts"), 4) if nearest else "")
        + f'<p style="line-height:130%">{"<br>".join(links)}</p>'
    )


def club_rule(paragraph: str, has_book: bool, html: Html) -> str:
    """For a citation of the club's that its book does not answer."""
    said = [_("The club entered this rule. Volley has no text of it.")]
    if paragraph and has_book:
        said.append(_("No paragraph with this number was found in the club’s book."))
    elif paragraph:
        said.append(_("Add the club’s own book, and this citation will open it."))
    return _no_text(joined(filter(None, [_("The club’s rule"), paragraph]), " · "), joined(said, " "), html)


def kind(book: Book) -> object:
    return TITLES[book.game] if book.recognised else _("Another book")


def label(book: Book) -> Msg:
    return joined([kind(book), LANGUAGES[book.language]], " · ")


def tally(book: Book) -> Msg:
    if not book.recognised:
        return joined([OTHER_BOOK, _("Numbered paragraphs: {count}.", count=len(book.others))], " ")
    found = _(
        "Passages found for our articles: {found} of {total}.",
        found=len(book.matched),
        total=len(printed_rules(book.game)),
    )
    return joined([found, _("Other numbered paragraphs: {count}.", count=len(book.others))], " ")


def _matches(book: Book, html: Html) -> str:
    """The articles without a passage come first."""
    cells = []
    for rule in sorted(printed_rules(book.game), key=lambda rule: rule in book.matched):
        passage = book.matched.get(rule)
        if passage:
            where = "✓ " + html.text(_("p. {number}", number=passage.page) if passage.page else "")
        else:
            where = "✕ " + html.text(_("not found"))
        ink = html.colours.good if passage else html.colours.bad
        cells.append(
            html.cell(f"<small>{html.link(rule, escape(article(rule, html.language).heading))}</small>")
            + html.cell(f"<small>{where}</small>", "right", f"color:{ink}; white-space:nowrap")
        )
    half = (len(cells) + 1) // 2
    rows = (
        f'{left}<td width="18"></td>{right}' for left, right in zip(cells, [*cells[half:], ""], strict=False)
    )
    return html.table(list(rows)[:half])


def _contents(book: Book, html: Html) -> str:
    """A link to each chapter, or to the first paragraph of one that has no heading."""
    firsts = {chapter_of(number): number for number in reversed(book.others)}
    links = (
        html.link(book.target(number) or "", f"<u>{number}</u> {escape(book.others[number].title)}")
        for number in sorted(firsts.values(), key=order)
    )
    return f'<p style="margin:0; line-height:125%"><small>{"<br>".join(links)}</small></p>'


def shelf(books: Sequence[Book], html: Html) -> str:
    """Each book with what was matched in it; with none, what a book is for."""
    parts = [page_title(html.text(_("The club’s book")))]
    about = (
        _(
            "Volley retells two short excerpts in its own words, and ships no rulebook. Add the club’s own "
            "copy, and every citation shows the printed passage too. The rest of the book can then be "
            "searched and read."
        ),
        _(
            "Press “Add a book…”, or drop the file on this window: a PDF, a Word file (DOCX), a saved web "
            "page or plain text, of up to 100 MB and 500 pages. Each game may have one book in each language."
        ),
        _("Any other rulebook can be added too, to read and search."),
        _("The book stays on this PC, and Volley’s answers never depend on it."),
    )
    for book in books:
        size = [ngettext("{n} page", "{n} pages", book.pages)] if book.pages else []
        parts += [
            html.heading(book.name),
            f'<p style="{margin("none", "normal")}">'
            f"{html.muted(html.text(joined([label(book), *size], ' · ')))}<br>",
            f"{html.text(tally(book))}</p>",
            _matches(book, html) if book.recognised else _contents(book, html),
        ]
    if books:
        return "".join(parts) + f"<p>{html.fine_print(joined(about[1:], ' '))}</p>"
    return "".join(parts) + "".join(_prose(html, text) for text in about)
