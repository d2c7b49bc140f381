"""Made-up rulebooks, and the files that a club might have them in. No sentence is from a real book."""

import textwrap
from html import escape
from itertools import zip_longest
from random import Random
from zipfile import ZipFile

from PySide6.QtCore import QMarginsF, QPointF
from PySide6.QtGui import QFont, QFontMetricsF, QPageSize, QPainter, QPdfWriter

PIKE = {
    "9.4": "REACTION: A sleepy wing wakes when a drum is heard in its hex. It may then fire, as in 10.1.1.",
    "10.1": "Basics",
    "10.1.1": "GENERAL: Any unit with a dry match may fire when its wing is activated. Those that doze "
    "answer only under 9.4. The umpire settles the rest with a coin.",
    "10.1.2": "RANGE: Count hexes with a walnut. A walnut that rolls off the table is counted again.",
    "10.1.3": "FACING: A unit looks wherever its tallest drummer looks.",
    "10.1.4": "OTHER RULES: Two halves never share a ramrod; for the spare one, see 10.7. Nobody whistles.",
    "10.1.5": "INTEGRAL ARTILLERY: A small gun follows its regiment like a goat.",
    "10.2": "Cavalry Pistol Fire\nA trooper owns two pistols and one hat. Both are lost in a river.",
    "10.3.1": "Infantry fires as a separate action, before breakfast or not at all.",
    "10.3.2": "ADVANCING FIRE: Step forward with the left foot.\n• Mind the puddle.\n• Keep the hat on.",
    "10.3.3": "SKIRMISHING: Stand still and look fierce.",
    "10.3.4": "RETREATING FIRE: Step back one hex with the right foot.",
    "10.3.5": "STACKED WITH ARTILLERY: Sit on the barrel only when it is cold.",
    "10.7": "RELOADING: A pistol is loaded with a teaspoon, which takes one whole activation.",
    "12.1": "MORALE: A unit that sees a goose checks its morale. A failure sends it to the <b>kitchen</b>.",
    "14.2": "WAGONS: A wagon creaks once in every hex.",
}
RPF = """\
13.5. Знамёна
Знамя носят по очереди, по два хода каждая фигурка. О стрельбе по нему сказано в 14.2.
14.1. Очерёдность
Начинает тот, у кого выше шляпа.
Потери успевают дать ответный залп, если их не уронили.
14.2. Общие положения
Ограничения стрельбы.
а) Нельзя стрелять с набитым ртом;
б) Пушка без передка дремлет.
Измерение дистанции.
Меряют шнурком от ботинка посредника.
Сектор обстрела.
Сектор стрельбы шире у того, кто громче спорит о нём весь вечер.
Линия видимости.
Чайник на столе даёт только частичное укрытие.
Частичное укрытие.
Хватит и половины блюдца.
14.3. Пехота
Понятие плутонга
Плутонг собирают из фигурок одного роста.
Модификаторы
Плюсы\t\tМинусы
Первый выстрел натощак\t+ ¼\tЦель в укрытии из книг\t- ½
Залп по каре\t+ 2\tСтреляющий отступает к буфету\t- 1/2
Первый выстрел после чая\t+1\tЦель в лёгком укрытии из салфеток\t-1
Реакция на атаку
Атакованный зажмуривается и бросает D20.
15.1. Рукопашная
Побеждает тот, кто дольше не моргнёт."""
_SYLLABLES = [first + vowel for first in "bdklmnrstv" for vowel in ("a", "o", "i", "un", "er")]


def pike_paragraphs(padding=0, seed=1):
    """With `padding`, so many more paragraphs of nonsense, each of which quotes other numbers."""
    random, numbered = Random(seed), dict(PIKE)
    words = ["".join(random.choices(_SYLLABLES, k=random.randint(2, 4))) for _word in range(9000)]
    words += [
        "unit",
        "hex",
        "fire",
        "wing",
        "morale",
        "leader",
        "cavalry",
        "cover",
        "range",
        "the",
        "of",
        "a",
    ] * 150
    chapters = [1, 2, 3, 4, 5, 6, 7, 8, 11, 13, 15, 16]
    numbers = [f"{chapters[n % 12]}.{n // 12 // 9 + 1}.{n // 12 % 9 + 1}" for n in range(padding)]
    for number in numbers:
        sentences = (
            " ".join(random.choices(words, k=random.randint(6, 16))).capitalize()
            + random.choice([".", ".", f", as in {random.choice([*PIKE, *numbers])}.", " (see 10.3.2)."])
            for _sentence in range(random.randint(4, 12))
        )
        numbered[number] = f"{random.choice(words).upper()}: {' '.join(sentences)}"
    return dict(sorted(numbered.items(), key=lambda pair: [int(part) for part in pair[0].split(".")]))


def pike(padding=0, leader=" . . . . . . "):
    """As paragraphs, after a title and a contents page."""
    numbered = pike_paragraphs(padding)
    page = 3 if leader else ""
    contents = [f"{n} {PIKE[n].split(':')[0].splitlines()[0][:20]}{leader}{page}" for n in PIKE]
    body = "\n".join(f"{number} {text}" for number, text in numbered.items())
    return ["Goose & Drum", "Contents", *contents, *body.split("\n")]


def as_text(path, paragraphs, width=0, encoding="utf-8"):
    rows = (textwrap.fill(each, width) if width and "\t" not in each else each for each in paragraphs)
    path.write_text("\n\n".join(rows), encoding)
    return path


def as_html(path, paragraphs, encoding="utf-8"):
    def block(text):
        cells = "".join(f"<td><p>{escape(cell)}</p></td>" for cell in text.split("\t"))
        return f"<table><tr>{cells}</tr></table>" if "\t" in text else f"<p>{escape(text)}</p>"

    head = "<head><title>10.1.2 Title</title><script>/*\n10.1.2 Script*/</script></head>"
    path.write_text(f"<html>{head}<body>{''.join(map(block, paragraphs))}</body></html>", encoding)
    return path


def as_word(path, paragraphs):
    def block(text):
        if "\t" in text:
            cells = "".join(f"<w:tc>{block(cell)}</w:tc>" for cell in text.split("\t"))
            return f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
        return f"<w:p><w:r><w:t>{escape(text)}</w:t></w:r></w:p>"

    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f"<w:body>{''.join(map(block, paragraphs))}</w:body>"
    with ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{space}">{body}</w:document>')
    return path


def as_pdf(path, paragraphs, columns=2, across=False, gap=True):
    """A4, with a running head and a folio. With `across`, the file draws the columns row by row."""
    writer = QPdfWriter(str(path))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72)
    font = QFont("DejaVu Sans")
    font.setPixelSize(8)
    width, metrics, rows = 510 // columns, QFontMetricsF(font, writer), []
    for paragraph in paragraphs:
        rows.append("")
        for word in [paragraph] if "\t" in paragraph else paragraph.split(" "):
            if rows[-1] and metrics.horizontalAdvance(f"{rows[-1]} {word}") > width - 16:
                rows.append("")
            rows[-1] = f"{rows[-1]} {word}".lstrip()
        rows += [""] * gap
    stacks = [list(enumerate(rows[start : start + 70])) for start in range(0, len(rows), 70)]
    with QPainter(writer) as painter:
        painter.setFont(font)
        for page, first in enumerate(range(0, len(stacks), columns), 1):
            if page > 1:
                writer.newPage()
            painter.drawText(QPointF(230, 36), "Goose & Drum, Series Rules 6.0")
            placed = [[(c, *row) for row in stack] for c, stack in enumerate(stacks[first : first + columns])]
            for each in filter(
                None, (r for part in (zip_longest(*placed) if across else placed) for r in part)
            ):
                column, number, text = each
                for cell, part in zip((0, 190, 240, 450), text.split("\t"), strict=False):
                    painter.drawText(QPointF(45 + column * width + cell, 70 + number * 10.4), part)
            painter.drawText(QPointF(290, 822), str(page))
    return path
