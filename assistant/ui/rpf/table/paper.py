"""A shot's printed page, with its table if it has one."""

from assistant.games import Game
from assistant.games.rpf.score import Score
from assistant.games.rpf.volley import Volley
from assistant.games.rpf.working import answer
from assistant.reports import printed_pages
from assistant.reports.html import Html
from assistant.reports.working import Working
from assistant.ui.printing import as_html
from assistant.ui.rpf.table.picture import picture


def sheet(volley: Volley, score: Score | None, html: Html) -> str:
    page, shot = printed_pages.shot(Working.of(Game.RPF, answer(volley, score)), html), volley.situation
    if shot.table is None:
        return page
    return f"<p>{as_html(picture(shot.table, shot, (760, 400), language=html.language), 670)}</p>{page}"
