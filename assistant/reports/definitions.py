"""A term's definition, and the links that lead to it from any text."""

from collections.abc import Iterable
from html import escape

from assistant.core.messages import _
from assistant.core.steps import Source
from assistant.games import Game
from assistant.i18n import say
from assistant.reports.html import PICTURE, Html, Marker
from assistant.rulebook.terms import Term, uses

UNDEFINED = _("The excerpt uses this word without defining it. This is its usual meaning.")
_RULE = _("The rule:")


def spliced(text: str, mark: Marker, stretches: Iterable[tuple[int, int, str]]) -> str:
    """With the given HTML in place of each stretch, and the rest passed through `mark`."""
    pieces, done = [], 0
    for start, end, html in stretches:
        pieces += [mark(text[done:start]), html]
        done = end
    return "".join(pieces) + mark(text[done:])


def explaining(html: Html, game: Game, mark: Marker = escape, but: str = "") -> Marker:
    """Escapes a page's texts, and links each term where it first comes. `but` is a term to leave plain."""
    seen, style = {but}, f"color:{html.colours.text}; text-underline-style:dotted"

    def links(text: str) -> Iterable[tuple[int, int, str]]:
        for start, end, term in uses(text, game, html.language):
            if term.key not in seen:
                seen.add(term.key)
                yield start, end, f'<a href="{term.key}" style="{style}">{mark(text[start:end])}</a>'

    return lambda text: spliced(text, mark, links(text))


def name(term: Term, language: str) -> str:
    text = say(term.name, language)
    return text[0].upper() + text[1:]


def as_text(term: Term, language: str) -> str:
    return say(term.definition, language) + (f"\n\n[{say(UNDEFINED, language)}]" if term.absent else "")


def as_html(term: Term, html: Html, mark: Marker = escape) -> str:
    """An <img src="picture"> is left for the term's picture."""
    others = html.muted(
        escape(" · ".join(each for each in term.name if each != say(term.name, html.language)))
    )
    text = explaining(html, term.game, mark, term.key)(say(term.definition, html.language))
    absent = f"<p><small>{html.tag(Source.ABSENT)}. {html.muted(html.text(UNDEFINED))}</small></p>"
    return (
        f"<p><big><b>{mark(name(term, html.language))}</b></big>&nbsp; <small>{others}</small></p>"
        f"<p>{text}</p>"
        + PICTURE * bool(term.picture)
        + absent * term.absent
        + f"<p><small>{html.text(_RULE)} {html.cite(term.rule)}</small></p>"
    )
