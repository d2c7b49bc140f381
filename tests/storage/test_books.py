import json
import quopri
import textwrap
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
import pytest
from checking.books import pdf as smallest_pdf
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.errors import InputError
from assistant.games import Game
from assistant.i18n import say
from assistant.rulebook.book.club_book import Book
from assistant.rulebook.book.lines import Join, join_of
from assistant.storage import files
from assistant.storage.books import markup, page_layout, plain, reading, shelf
from tests import books

pytestmark = pytest.mark.usefixtures("qapp")
FORMATS = {
    "a.txt": books.as_text,
    "wrapped.txt": partial(books.as_text, width=60, encoding="utf-16"),
    "a.html": books.as_html,
    "a.docx": books.as_word,
    "a.pdf": books.as_pdf,
    "across.pdf": partial(books.as_pdf, across=True),
    "tight.pdf": partial(books.as_pdf, gap=False),
    "three.pdf": partial(books.as_pdf, columns=3, across=True),
    "one.pdf": partial(books.as_pdf, columns=1),
}


def flat(text):
    return " ".join(text.split())


def of_text(text):
    return Book("", plain.read(text))


def refusal(path):
    with pytest.raises(InputError) as caught:
        reading.read(path)
    said = say(caught.value.message, "en")
    assert str(path) in said
    return said


@pytest.mark.parametrize("name", FORMATS)
def test_every_paragraph_is_found_whole_past_contents_heads_and_quoted_numbers(name, tmp_path):
    book = reading.read(FORMATS[name](tmp_path / name, books.pike(60))).book
    found = {number: flat(book.text[start:end]) for number, (start, end) in book.numbered.items()}
    assert found == {n: flat(f"{n} {text}") for n, text in books.pike_paragraphs(60).items()}
    assert (book.game, book.language) == (Game.MUSKET_PIKE, "en")
    assert flat(book.matched["pistols"].text) == found["10.2"]
    assert "example" not in book.matched
    assert (book.matched["10.3.2"].page is None) != name.endswith(".pdf")


@pytest.mark.parametrize("leader", ["........", "\t", " ", ""])
def test_a_contents_page_with_any_leaders_or_none(leader):
    book = of_text("\n".join(books.pike(leader=leader)))
    assert {n: book.text[slice(*span)] for n, span in book.numbered.items()} == {
        n: f"{n} {text}" for n, text in books.PIKE.items()
    }


def test_a_paragraph_that_only_the_contents_page_has_is_not_found():
    book = of_text("\n".join(row for row in books.pike() if "walnut" not in row))
    assert "10.1.2" not in book.matched and "10.1.3" in book.matched


def test_a_quoted_number_that_falls_at_the_start_of_a_line_opens_nothing():
    book = of_text("10.1.1 GENERAL: A hex is described in\n10.1.2. Then the wing rests (see\n10.1.3) Always.")
    assert list(book.numbered) == ["10.1.1"]


def test_paragraphs_out_of_order_and_the_end_of_a_chapter():
    book = of_text(
        "10.1.2 RANGE: One hex.\n\n11. CLOSE COMBAT\n\nBe brave.\n\n9.4 REACTION: Duck.\n\nIndex\n\nHex"
    )
    assert [book.text[slice(*span)] for span in book.numbered.values()] == [
        "10.1.2 RANGE: One hex.",
        "11. CLOSE COMBAT\nBe brave.",
        "9.4 REACTION: Duck.",
    ]


@pytest.mark.parametrize("name", ["a.txt", "wrapped.txt", "a.html", "a.docx", "one.pdf"])
def test_rpf_is_found_by_number_then_subheading_or_row(name, tmp_path):
    book = reading.read(FORMATS[name](tmp_path / name, books.RPF.split("\n"))).book
    found = {rule: flat(passage.text) for rule, passage in book.matched.items()}
    assert (book.game, book.language, list(book.others)) == (Game.RPF, "ru", ["13.5", "15.1"])
    assert found["14.1/return-fire"] == "Потери успевают дать ответный залп, если их не уронили."
    assert found["14.2/sight"] == "Линия видимости. Чайник на столе даёт только частичное укрытие."
    assert found["14.2/partial-cover"] == "Частичное укрытие. Хватит и половины блюдца."
    assert found["14.3/first-volley"] == "Первый выстрел натощак + ¼ Первый выстрел после чая +1"
    assert found["14.3/retreating"] == "Стреляющий отступает к буфету - 1/2"
    assert found["reaction"] == "Реакция на атаку Атакованный зажмуривается и бросает D20."
    assert not {"14.2/gap", "14.3/ranges", "14.3/mounted", "14.3/over-20", "scenario"} & set(found)


def test_a_missing_subheading_is_not_guessed_from_a_sentence_with_its_words():
    book = of_text(books.RPF.replace("Сектор обстрела.\n", "").replace("Частичное укрытие.\n", ""))
    assert not {"14.2/arc", "14.2/partial-cover"} & set(book.matched)


def test_a_web_page_in_a_code_page_or_saved_as_one_file(tmp_path):
    rows = books.RPF.replace("¼", "1/4").replace("½", "1/2").split("\n")
    page = books.as_html(tmp_path / "a.htm", rows, "cp1251")
    head = b'Content-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
    body = b"Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(page.read_bytes())
    (archive := tmp_path / "a.mhtml").write_bytes(head + body + b"\n--b--\n")
    for path in (page, archive):
        assert "шнурком" in reading.read(path).book.matched["14.2/measuring"].text


def test_form_feeds_are_pages_and_their_heads_go():
    pages = ("10.1.1 GENERAL: A wing is", "activated at dawn.\n10.1.2 RANGE: One hex.", "10.7 LOADING: Slow.")
    book = of_text("\f".join(f"Goose & Drum\n{text}\nPage {n}" for n, text in enumerate(pages, 1)))
    assert flat(book.matched["10.1.1"].text) == "10.1.1 GENERAL: A wing is activated at dawn."
    assert book.matched["10.1.2"].page == 2


def test_heads_go_from_text_that_was_copied_out_of_a_pdf():
    rows = "\n".join(textwrap.fill(each, 70) for each in books.pike(20)).split("\n")
    pages = ("\n".join(rows[start : start + 40]) for start in range(0, len(rows), 40))
    book = of_text("".join(f"{page}\nGoose & Drum, page {number}\n" for number, page in enumerate(pages, 1)))
    assert "Drum, page" not in book.text and list(book.numbered) == list(books.pike_paragraphs(20))


def test_a_word_hyphenated_at_a_lines_end_is_whole(tmp_path):
    rows = ["10.1.2 RANGE: Count the hexes with a wal-", "nut of the usual size."]
    book = reading.read(books.as_pdf(tmp_path / "a.pdf", rows, gap=False)).book
    assert "with a walnut of" in book.matched["10.1.2"].text


def test_a_scan_a_locked_file_and_damaged_ones_are_named_for_what_they_are(tmp_path):
    scan = pypdfium2.PdfDocument.new()
    scan.new_page(595, 842)
    scan.save(tmp_path / "scan.pdf")
    whole = smallest_pdf(tmp_path).read_bytes()
    lock = (
        b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O("
        + b"o" * 32
        + b")/U("
        + b"u" * 32
        + b")>>/ID[(a)(a)]/Root"
    )
    word = books.as_word(tmp_path / "a.docx", books.pike()).read_bytes()
    office = b"\xd0\xcf\x11\xe0" + bytes(600)
    assert "scan" in refusal(tmp_path / "scan.pdf")
    for name, data, cause in (
        ("locked.pdf", whole.replace(b"/Root", lock), "password"),
        ("cut.pdf", whole[:200], "damaged"),
        ("cut.docx", word[:300], "damaged"),
        ("locked.docx", office + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("old.doc", office, "Save it as DOCX or PDF"),
        ("page.jpg", b"\xff\xd8\xff" + bytes(99), "scan"),
        ("empty.pdf", b"", "no text"),
        ("list.txt", b"Milk, 2\nBread, 1\n", "No numbered paragraphs"),
    ):
        (tmp_path / name).write_bytes(data)
        assert cause in refusal(tmp_path / name), name


def test_each_limit_is_stated(tmp_path):
    long = pypdfium2.PdfDocument.new()
    for _page in range(501):
        long.new_page(99, 99)
    long.save(tmp_path / "long.pdf")
    with (tmp_path / "large.pdf").open("wb") as file:
        file.truncate(101 * files.MEGABYTE)
    with ZipFile(tmp_path / "packed.docx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(21 * files.MEGABYTE))
    (tmp_path / "wordy.txt").write_text("hex " * 750_001)
    limits = {"long.pdf": "500", "large.pdf": "100 MB", "packed.docx": "20 MB", "wordy.txt": "3 million"}
    assert [
        name for name, limit in limits.items() if f"limit of {limit}" not in refusal(tmp_path / name)
    ] == []


def keep(folder, path):
    kept = shelf.shelved(folder, *reading.read(path))
    shelf.save(place := folder / shelf.name_of(Game.MUSKET_PIKE, "en"), kept)
    shelf.prune(place)
    return place, kept.book


def test_a_kept_book_comes_back_the_same_is_replaced_whole_and_removed_whole(tmp_path):
    keep(tmp_path, books.as_word(tmp_path / "old.docx", books.pike()))
    place, book = keep(tmp_path, books.as_pdf(tmp_path / "new.pdf", books.pike()))
    again = shelf.load(place, Game.MUSKET_PIKE).book
    assert (again.name, again.lines) == ("new.pdf", book.lines)
    assert {*place.parent.iterdir()} == {place, again.file}
    assert again.file.read_bytes() == (tmp_path / "new.pdf").read_bytes()
    place.unlink()
    shelf.prune(place)
    assert not any(place.parent.iterdir())


def test_a_justified_lines_wide_gaps_are_spaces_and_a_tables_are_not():
    rows = [["Geese", "waddle (very", "slowly)", "«uphill»"], ["Goose", "+ 1", "gander", "Mud"]]
    runs = [
        page_layout.Run(text, 60 * n + n * n, 300 + 40 * line, 60 * n + 40, 310 + 40 * line)
        for line, row in enumerate(rows)
        for n, text in enumerate(row)
    ]
    text = Book("", page_layout.lines_of([page_layout.Page(842, runs)])).text
    assert text == "Geese waddle (very slowly) «uphill»\nGoose\t+ 1\tgander\tMud\n"


def test_a_line_that_opens_with_a_stroke_goes_on_from_the_last():
    assert join_of("at point-blank", "/close range", room=True) is Join.WRAP


def test_a_tables_rows_are_found_after_cp1251_has_lost_their_fractions():
    text = books.RPF.translate(str.maketrans("¼½¾", "???"))
    assert text != books.RPF
    whole, lossy = (of_text(each).matched for each in (books.RPF, text))
    assert {rule: each.spans for rule, each in lossy.items()} == {
        rule: each.spans for rule, each in whole.items()
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer"), ({"lines": [[1]]}, "damaged"), ({"file": "../profile.toml"}, "damaged")],
)
def test_a_stored_book_that_cannot_be_read(change, cause, tmp_path):
    place, _book = keep(tmp_path, books.as_text(tmp_path / "a.txt", books.pike()))
    place.write_text(json.dumps(json.loads(place.read_bytes()) | change))
    with pytest.raises(InputError) as caught:
        shelf.load(place, Game.MUSKET_PIKE)
    assert cause in say(caught.value.message, "en")


PIECES = [
    "10.1.1",
    "14.2",
    "14.3",
    " ",
    "\n",
    "\t",
    "\f",
    ".",
    "-",
    "+ 1",
    "Модификаторы",
    "каре",
    "Hex",
    "\xad",
]
TAGS = ["<td>", "<tr>", "<br>", "<p>", "<pre>", "<script>", "<![", "<![x]>", "&#0;"]


@given(st.lists(st.sampled_from(PIECES + TAGS), max_size=30).map("".join))
def test_any_text_gives_passages_that_are_in_it(text):
    for lines in (plain.read(text), markup.from_html(text, lambda done, total: None)):
        book = Book("", lines)
        for passage in (*book.matched.values(), *book.others.values()):
            assert passage.text and all(flat(row) in flat(book.text) for row in passage.text.split("\n"))
            assert passage.page is None or passage.page > 0
