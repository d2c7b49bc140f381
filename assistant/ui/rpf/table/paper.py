"""A table as a picture, dark on white, and the printed page of a shot that may have one."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from assistant.core.messages import joined
from assistant.games import Game
from assistant.games.rpf import working
from assistant.games.rpf.score import Score
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.volley import Volley, resolve
from assistant.i18n import say
from assistant.reports import printed_pages
from assistant.reports.html import Html
from assistant.reports.palette import LIGHT
from assistant.reports.working import Working
from assistant.ui.diagrams.rpf.drawing import Drawing, fitted, scene_of
from assistant.ui.look import colour, px
from assistant.ui.printing import as_html
from assistant.ui.widgets import paint

_SHARPNESS = 2


def picture(shot: Situation, language: str, height: int = 460, answer: bool = False) -> QImage:
    """Of a shot on a table. With `answer`, the dice are written under it."""
    assert shot.table
    room = QRect(0, 0, px(760), px(height))
    scene, view = scene_of(shot.table, shot), fitted(shot.table, room.size(), 1)
    foot = QRect(px(10), room.height(), room.width() - px(20), px(52) if answer else 0)
    image = QImage(QSize(room.width(), foot.bottom() + 1) * _SHARPNESS, QImage.Format.Format_RGB32)
    image.fill(colour(LIGHT.card))
    with paint.painter_on(image) as painter:
        painter.scale(_SHARPNESS, _SHARPNESS)
        painter.setClipRect(room)
        Drawing(painter, scene, view, LIGHT, language).draw()
        painter.setClipping(False)
        paint.box(painter, room, None, LIGHT.line, 0)
        if answer:
            volley = resolve(shot)
            said = say(joined([working.headline(volley), working.average(volley)], " · "), language)
            paint.write(painter, foot, said, LIGHT.text, "title", True, paint.LEFT | paint.WORDS)
    return image


def sheet(volley: Volley, score: Score | None, html: Html) -> str:
    page = printed_pages.shot(Working.of(Game.RPF, working.answer(volley, score)), html)
    if volley.situation.table is None:
        return page
    return f"<p>{as_html(picture(volley.situation, html.language, 400), 670)}</p>{page}"
