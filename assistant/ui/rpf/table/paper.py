"""A table as a picture, dark on white, and the printed page of a shot that may have one."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from assistant.core.messages import joined
from assistant.games import Game
from assistant.games.rpf import working
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.score import Score
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table.pieces import Table
from assistant.games.rpf.volley import Volley, resolve
from assistant.i18n import say
from assistant.reports import printed_pages
from assistant.reports.html import Html
from assistant.reports.palette import LIGHT
from assistant.reports.working import Working
from assistant.ui.look import colour, look, px
from assistant.ui.printing import as_html
from assistant.ui.rpf.table.drawing import Drawing
from assistant.ui.rpf.table.scene import fitted, scene_of
from assistant.ui.widgets import paint


def picture(
    table: Table,
    context: Situation = BLANK,
    size: tuple[int, int] = (760, 460),
    verdicts: bool = True,
    language: str = "",
    answer: bool = False,
    sharpness: int = 2,
) -> QImage:
    """`size` is as designed for 14-pixel text. With `answer`, the dice are written under the table."""
    scene, room, language = scene_of(table, context), QSize(*map(px, size)), language or look.language
    foot = QRect(px(10), room.height(), room.width() - px(20), px(52) if answer and scene.shot else 0)
    image = QImage(QSize(room.width(), room.height() + foot.height()) * sharpness, QImage.Format.Format_RGB32)
    image.fill(colour(LIGHT.card))
    with paint.painter_on(image) as painter:
        painter.scale(sharpness, sharpness)
        painter.setClipRect(0, 0, room.width(), room.height())
        Drawing(painter, scene, fitted(table, room, 1), LIGHT, language).draw(verdicts)
        painter.setClipping(False)
        paint.box(painter, QRect(0, 0, room.width(), room.height()), None, LIGHT.line, 0)
        if answer and scene.shot:
            volley = resolve(scene.shot)
            said = say(joined([working.headline(volley), working.average(volley)], " · "), language)
            paint.write(painter, foot, said, LIGHT.text, "title", True, paint.LEFT | paint.WORDS)
    return image


def sheet(volley: Volley, score: Score | None, html: Html) -> str:
    page, shot = (
        printed_pages.shot(Working.of(Game.RPF, working.answer(volley, score)), html),
        volley.situation,
    )
    if shot.table is None:
        return page
    return f"<p>{as_html(picture(shot.table, shot, (760, 400), language=html.language), 670)}</p>{page}"
