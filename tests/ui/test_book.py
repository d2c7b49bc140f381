import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QPushButton

from assistant.games import Game
from assistant.reports.palette import LIGHT
from assistant.storage.books import reading
from assistant.ui import backup, dialogs
from assistant.ui.rules import pdf_pages
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.shelf import Shelf
from tests import books
from tests.ui.player import settle

DATA, BOOKS = (Path(__file__).parent.parent / name for name in ("data", "rulebook/books"))

# Qt 6.9, which the installers have, lacks the constructor that replaces this one.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(player.window, event)
    settle()


def follow(browser, link):
    assert f'href="{link}"' in browser.toHtml()
    browser.anchorClicked.emit(QUrl(link))
    settle()


@pytest.fixture
def pdf(qapp, tmp_path):
    return books.as_pdf(tmp_path / "Гусь & барабан.pdf", books.pike(30))


def test_a_dropped_book_shows_what_it_matched_and_is_there_next_time(sit_down, pdf):
    drop(player := sit_down(), pdf)
    shown = player.page.browser.toPlainText()
    assert player.session.game is Game.MUSKET_PIKE
    assert pdf.name in shown and "11 of 12" in shown and shown.count("not found") == 1
    pdf.unlink()
    (player := sit_down()).session.read("10.1.2")
    assert books.PIKE["10.1.2"] in player.page.second.toPlainText()
    player.session.read("example")
    assert "not found in the club’s book" in player.page.browser.toPlainText()


def test_a_book_in_each_language_is_added_by_the_dialog_and_removed(player, choose, pdf, tmp_path):
    russian = books.as_word(tmp_path / "ru.docx", ["10.1.2. ДАЛЬНОСТЬ: Гексы считают грецким орехом."])
    player.press("Ctrl+4")
    player.pick(player.page.results, "books")
    for path in (pdf, russian):
        choose(path)
        player.click("add book")
    player.session.read("10.1.2")
    player.click(player.page.both)
    assert "walnut" in player.page.browser.toPlainText() and "орехом" in player.page.second.toPlainText()
    player.session.read("books")
    player.menu("remove book", "English")
    assert [book.name for book in Shelf(player.session).books] == ["ru.docx"]
    assert pdf.exists() and not list(player.session.folder.path.rglob("*.pdf"))


def test_a_book_is_replaced_only_when_the_player_agrees(player, pdf, tmp_path, monkeypatch):
    drop(player, pdf)
    monkeypatch.setattr(dialogs, "confirm", lambda *args: False)
    drop(player, books.as_text(tmp_path / "other.txt", books.pike()))
    assert [book.name for book in Shelf(player.session).books] == [pdf.name]


def test_cancel_keeps_nothing(player, choose, pdf):
    player.session.read("books")
    choose(pdf)
    QTimer.singleShot(0, lambda: player.find("cancel").click())
    player.find("add book").click()
    assert not (player.session.folder.path / "books").exists()


def test_a_bad_file_gets_a_message_in_the_players_language(sit_down, tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(b"%PDF-1.4 and no more")
    drop(player := sit_down("ru"), path)
    assert "PDF повреждён" in player.notices


def test_our_notes_and_the_books_references_lead_through_the_book(player, pdf):
    player.session.read("pistols")
    follow(player.page.browser, "book/musket_pike/10.7")
    assert "Add the club’s own book" in player.page.browser.toPlainText() and player.find("add book")
    drop(player, pdf)
    player.session.read("10.1.1")
    follow(player.page.second, "book/musket_pike/9.4")
    assert "drum is heard" in (shown := player.page.browser.toPlainText()) and "does not work this" in shown
    follow(player.page.browser, "10.1.1")
    assert player.page.results.current == "10.1.1"


def test_the_book_is_searched_and_its_text_stays_text(player, pdf):
    drop(player, pdf)
    player.type("query", "goose kitchen")
    assert player.page.results.current == "book/musket_pike/12.1"
    assert "<b>kitchen</b>" in player.page.browser.toPlainText()


def test_the_page_is_drawn_with_the_passage_lit_and_opens_whole(player, pdf, qtbot):
    drop(player, pdf)
    player.session.read("10.1.2")
    reader, passage = player.page.second, player.page.second.passage
    name = QUrl("picture/0")
    qtbot.waitUntil(
        lambda: reader.document().resource(QTextDocument.ResourceType.ImageResource, name).width() > 99
    )
    image, scale = pdf_pages.drawn(passage, passage.page, 1200, 1)

    def paper(line):
        return image.pixelColor(round((line.box[0] - 1) * scale), round((line.box[1] + 4) * scale)).name()

    assert {paper(line) for line in passage.lines} == {LIGHT.marker}
    assert {paper(line) for line in passage.book.matched["10.3.3"].lines} == {"#ffffff"}
    follow(reader, f"page/{passage.page}")
    player.click("previous page")
    assert player.dialog.heading.text().endswith(f"page {passage.page - 1}")


def test_a_passage_that_runs_into_the_next_column_is_shown_column_by_column(pdf):
    passages = reading.read(pdf).book.others.values()
    parts = [pdf_pages.parts_of(each) for each in passages]
    assert any(len(each) == 2 and each[0][0] == each[1][0] for each in parts)
    assert max(right - left for each in parts for _page, (left, _top, right, _bottom) in each) < 300


def test_a_citation_beside_a_shot_quotes_the_book(player, tmp_path):
    drop(player, books.as_html(tmp_path / "rpf.html", books.RPF.split("\n")))
    player.session.go("shot")
    player.page.view.pane.steps.cited.emit("14.3/flank")
    assert player.find("printed text")
    assert any("Залп по каре" in each.toPlainText() for each in player.visible(Reader))


def test_a_lost_pdf_and_a_damaged_text_are_said_and_stop_nothing(player, pdf, qtbot):
    drop(player, pdf)
    next(player.session.folder.path.glob("books/*.pdf")).unlink()
    player.session.read("10.1.2")
    qtbot.waitUntil(lambda: "no such file" in player.page.second.toPlainText())
    (stored := next(player.session.folder.path.glob("books/*.json"))).write_text("{")
    player.session.folder.sync()
    player.session.read("10.1.3")
    assert "last good version is restored" in player.notices and player.page.second.passage
    assert stored.with_name(f"{stored.name}.damaged-1").read_text() == "{"


def shelved(folder):
    return sorted(path.suffix for path in folder.glob("books/*") if path.suffix != ".good")


@pytest.mark.usefixtures("choose")
def test_two_copies_see_each_others_books_and_leave_no_stray_file(sit_down, pdf, tmp_path):
    one = sit_down()
    one.session.read("books")
    other = sit_down(folder=(folder := one.session.folder.path))
    drop(other, pdf)
    drop(one, books.as_html(tmp_path / "rpf.html", books.RPF.split("\n")))
    assert pdf.name in one.page.browser.toPlainText() and "rpf.html" in one.page.browser.toPlainText()
    drop(one, books.as_word(tmp_path / "later.docx", books.pike()))
    other.session.folder.sync()
    settle()
    assert "later.docx" in other.page.browser.toPlainText()
    assert shelved(folder) == [".docx", ".html", ".json", ".json"]


@pytest.mark.usefixtures("choose")
def test_a_book_that_cannot_be_saved_is_not_called_added_and_is_saved_later(
    player, pdf, tmp_path, monkeypatch
):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    drop(player, books.as_word(tmp_path / "old.docx", books.pike()))
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        drop(player, pdf)
        assert "not saved yet" in player.notices and "is added" not in player.notices
        assert not player.session.folder.sync()
        assert shelved(player.session.folder.path) == [".docx", ".json"]
    assert player.session.folder.sync()
    assert shelved(player.session.folder.path) == [".json", ".pdf"]


def test_a_book_goes_to_another_pc_in_a_backup(sit_down, choose, pdf, tmp_path):
    drop(player := sit_down(), pdf)
    choose(archive := tmp_path / "all.zip")
    backup.back_up(player.window, player.session)
    drop(player := sit_down(folder=tmp_path / "other"), books.as_word(tmp_path / "old.docx", books.pike()))
    dialog = backup.Restore(player.window, player.session, archive)
    assert pdf.name in dialog._row("books/musket_pike-en.json").title
    player.click(dialog.verb)
    player.session.read("10.1.2")
    assert player.page.second.passage.book.file.read_bytes() == pdf.read_bytes()
    assert shelved(tmp_path / "other") == [".json", ".pdf"]


def test_try_it_needs_no_f_key(player):
    player.session.read("14.3/flank")
    player.press("Ctrl+R")
    assert player.session.page == "shot"


def test_the_page_says_what_was_corrected_and_what_is_not_covered(player):
    player.press("F1")
    player.write("cnhtkm,f c kjiflb")
    player.press("Return")
    assert (player.page.results.current, "стрельба с лошади" in player.page.corrected.text()) == (
        "14.3/mounted",
        True,
    )
    player.type("query", "melee")
    assert "do not cover this" in player.page.browser.toPlainText() and player.find("add book")
    player.type("query", "artillery range")
    assert "Musket & Pike · 10.1.2" in player.page.browser.toPlainText()
    player.type("query", "словарь")
    assert "плутонг" in player.page.browser.toPlainText()


@pytest.mark.parametrize("size", [(1073, 600), (1320, 728)])
@pytest.mark.parametrize("opener", ["measure", "look ahead"])
def test_a_citation_with_its_passage_fits_in_the_dialogs(sit_down, language, size, opener, tmp_path):
    (player := sit_down(language)).window.resize(*size)
    drop(player, books.as_html(tmp_path / "rpf.html", books.RPF.split("\n")))
    player.session.go("shot")
    player.click(opener)
    (dialog := player.dialog).resize(*size)
    if opener == "look ahead":
        player.click("A 1 working")
    dialog.pane.cite("14.3/flank")
    settle()
    shown = [each for each in dialog.findChildren(QPushButton) if each.isVisible()]
    assert dialog.size().toTuple() == size and "printed text" in [each.objectName() for each in shown]
    assert [
        each.text() for each in shown if each.fontMetrics().horizontalAdvance(each.text()) > each.width()
    ] == []


def test_other_books_are_kept_read_searched_and_removed_under_their_own_names(sit_down, choose):
    player = sit_down()
    for name in ("cards.txt", "tanks.txt"):
        drop(player, BOOKS / name)
    (player := sit_down()).session.read("10.1.2")
    assert not player.page.second.isVisible() and "club’s book" not in player.page.browser.toPlainText()
    player.type("query", "hungry granary")
    player.pick(player.page.results, f"book/{reading.read(BOOKS / 'cards.txt').book.shelf}/6")
    assert "cards.txt" in (shown := player.page.browser.toPlainText()) and "A hungry stack" in shown
    player.session.read("books")
    player.menu("remove book", "cards.txt")
    assert [book.name for book in Shelf(player.session).books] == ["tanks.txt"]
    assert shelved(player.session.folder.path) == [".json", ".txt"]


def test_a_book_once_taken_for_a_games_is_another_book_and_is_not_replaced(player, pdf):
    (folder := player.session.folder.path / "books").mkdir(parents=True)
    shutil.copy(DATA / "book-1.json", folder / "musket_pike-en.json")
    shutil.copy(BOOKS / "cards.txt", folder / json.loads((DATA / "book-1.json").read_bytes())["file"])
    player.session.read("10.1.2")
    assert not player.page.second.isVisible()
    drop(player, pdf)
    pike, cards = Shelf(player.session).books
    assert (pike.name, cards.name, cards.recognised) == (pdf.name, "cards.txt", False)
    assert cards.lines == reading.read(cards.file).book.lines
    assert shelved(folder.parent) == [".json", ".json", ".pdf", ".txt"]


def test_another_book_goes_to_another_pc_in_a_backup(sit_down, choose, tmp_path):
    drop(player := sit_down(), BOOKS / "cards.txt")
    choose(archive := tmp_path / "all.zip")
    backup.back_up(player.window, player.session)
    (player := sit_down(folder=tmp_path / "other")).session.read("books")
    player.click(backup.Restore(player.window, player.session, archive).verb)
    assert "cards.txt" in player.page.browser.toPlainText()


def test_a_citation_of_the_clubs_opens_its_book_or_says_that_the_club_entered_it(player, tmp_path):
    def shown(key):
        player.session.go("shot")
        player.page.view.pane.steps.cited.emit(key)
        beside = player.visible(Reader)[0].toPlainText()
        player.click("read rule")
        assert player.page.browser.toPlainText() == beside
        return beside

    assert "The club entered this rule" in shown("club/15.1") and player.find("add book")
    drop(player, books.as_html(tmp_path / "rpf.html", books.RPF.split("\n")))
    assert "кто дольше не моргнёт" in shown("club/15.1")
    assert "No paragraph with this number" in shown("club/15.2")
