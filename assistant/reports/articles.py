"""An article with its tables, as plain text and as HTML."""

from collections.abc import Callable
from functools import partial
from html import escape

from assistant.core.messages import _
from assistant.core.steps import SOURCES, Source
from assistant.games import TITLES
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.reports.definitions import explaining, spliced
from assistant.reports.html import Html, Marker
from assistant.reports.palette import GAPS, PROSE, margin
from assistant.reports.parts import views_of
from assistant.rulebook.articles import LINK, Article, without_links
from assistant.rulebook.references import REFERENCE, key_of
from assistant.rulebook.tables import Grid


def path(article: Article, language: str) -> str:
    """Where it stands in the source: "RPF! · 14.3 · Modifiers · Cover"."""
    row = article.rule in views_of(article.game).TABLES.rows
    parts = (TITLES[article.game], article.number, say(_("Modifiers"), language) if row else "", article.cite)
    return " · ".join(filter(None, parts))


def grid_text(grid: Grid, language: str) -> str:
    rows = [[say(cell.text, language) for cell in row] for row in grid.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join([say(grid.title, language), *lines])


def as_text(article: Article, language: str, profile: Profile | None = None) -> str:
    grids = views_of(article.game).TABLES.grids(article.rule, profile or Profile(), None)
    parts = [without_links(article.text), *(grid_text(grid, language) for grid in grids)]
    parts += [f"[{say(SOURCES[source], language)}] {without_links(text)}" for source, text in article.notes]
    return "\n\n".join(parts)


def linking(html: Html, target: Callable[[str], str | None], mark: Marker = escape) -> Marker:
    """Also makes links of the paragraphs' numbers that lead somewhere."""

    def marked(text: str) -> str:
        numbers = ((number, target(number[0])) for number in REFERENCE.finditer(text))
        links = ((*number.span(), html.link(key, f"<u>{number[0]}</u>")) for number, key in numbers if key)
        return spliced(text, mark, links)

    return marked


def page_title(inner: str) -> str:
    return f'<h2 style="{margin("hair", "tight")}">{inner}</h2>'


def callout(html: Html, inner: str, ink: str, dashed: bool = False) -> str:
    """A note or a quotation, with a coloured rule down its side."""
    style = f"background:{html.colours.well}; border-left:3px {'dashed' if dashed else 'solid'} {ink}"
    return (
        f'<table width="100%" cellspacing="0" cellpadding="{GAPS["normal"]}" '
        f'style="{margin("normal", "none")}; border-collapse:collapse">'
        f'<tr><td style="{style}">{inner}</td></tr></table>'
    )


def _stressed(text: str, mark: Marker) -> str:
    return "".join(
        f"<b>{mark(part)}</b>" if odd % 2 else mark(part) for odd, part in enumerate(text.split("**"))
    )


def inline(text: str, html: Html, mark: Marker = escape, plain: Marker | None = None) -> str:
    """`plain` is for the links' own words, if `mark` makes links too."""
    pieces = LINK.split(text)
    linked = (
        _stressed(before, mark) + html.link(rule, f"<u>{(plain or mark)(label)}</u>")
        for before, label, rule in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False)
    )
    return "".join(linked) + _stressed(pieces[-1], mark)


def prose(text: str, html: Html, mark: Marker = escape, plain: Marker | None = None) -> str:
    """Paragraphs, "- " lists, **bold** and [links](rule)."""
    blocks = []
    for block in text.strip().split("\n\n"):
        if block.startswith("- "):
            items = (
                f'<li style="{margin("none", "tight")}">{inline(line[2:], html, mark, plain)}</li>'
                for line in block.split("\n")
            )
            blocks.append(
                f'<ul style="{margin("normal", "normal", "loose")}; -qt-list-indent:0">{"".join(items)}</ul>'
            )
        else:
            blocks.append(f'<p style="{PROSE}">{inline(block, html, mark, plain)}</p>')
    return "".join(blocks)


def as_html(
    article: Article,
    html: Html,
    grids: list[Grid],
    picture: str = "",
    mark: Marker | None = None,
    extra: str = "",
    quoted: str = "",
) -> str:
    """`quoted` is the printed passage. A number that the excerpt lacks leads to the club's book."""
    plain = mark or escape
    mark = explaining(html, article.game, plain)
    parts = [
        html.fine_print(path(article, html.language)),
        page_title(plain(article.title)),
        prose(article.text, html, mark, plain),
        f'<p align="center"><img src="{picture}"></p>' if picture else "",
        *(html.grid(grid) for grid in grids),
    ]
    for source, text in article.notes:
        absent = source is Source.ABSENT
        linked = linking(html, partial(key_of, article.game), mark) if absent else mark
        note = f"<small><b>{html.tag(source)}</b></small><br>{inline(text, html, linked, plain)}"
        parts.append(callout(html, note, html.colours.of(source), absent))
    return "".join(parts) + extra + html.credit(article.game) + quoted
