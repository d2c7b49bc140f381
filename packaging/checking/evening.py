"""What a club member does with the installed program, on either system."""

import json
import re
from functools import partial
from pathlib import Path

from assistant import __version__
from bundling import notices
from bundling.workshop import copy, files
from checking import books, screen
from checking.verdicts import expect, wait_for
from checking.window import Installed, Window, opened

CLUB = "Клуб Ядро"
FOLDER = Path(CLUB, "Новая папка")
PROFILE = f'version = 1\nname = "{CLUB}"\n'
_ANSWERS = {"ru": r"7 кубиков на 8\b.*1 кубик на 6\b", "en": r"7 dice at 8\b.*1 die at 6\b"}
_PAGES = ("shot", "battle", "learn", "rules", "club")


def read_notices(home: Path) -> None:
    text = (home / notices.NAME).read_text("utf-8")
    wanted: tuple[str, ...] = (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "PYTHON SOFTWARE FOUNDATION",
        "cattrs",
        "snowballstemmer",
    )
    wanted += (
        "chardet",
        "calamine",
        "pypdfium2",
        "PDFium Authors",
        "mammoth",
        "cobble",
        "rapidfuzz",
        "libexpat",
        "The Inter Project Authors",
        "Tabler Icons",
    )
    lacking = [part for part in wanted if part.lower() not in text.lower()]
    expect("the third-party notices are there", not lacking, lacking)
    offer = re.search(r"qtbase-everywhere-src-6\.\d+\.\d+\.tar.*WRITTEN OFFER", text, re.DOTALL)
    expect("they offer the source code of this very Qt", offer)


def use_command_line(program: Installed, folder: Path) -> None:
    cli, example = (
        program.command_line,
        copy(Path(__file__).with_name("example-1.toml"), folder / "пример 1.toml"),
    )
    expect(f"volley-cli is version {__version__}", __version__ in (said := cli("--version")), said)
    for language, answer in _ANSWERS.items():
        said = cli("explain", example, "--lang", language)
        expect(f"volley-cli works Example 1 in {language}", re.search(answer, said), said)
    said = cli("ask", "31 регулярный прошёл полхода, ближняя, по пехоте во ржи", "--lang", "ru")
    expect("and reads it in a player's words", re.search(_ANSWERS["ru"], said), said)
    (listed := folder / "список.csv").write_text("Полк;Фигурки\nНевский пехотный;32\n", "cp1251")
    expect("volley-cli reads a list as Excel saves it", "Невский" in (said := cli("army", listed)), said)
    said = cli("army", books.workbook(folder, ("Полк", "Фигурки"), ("Невский пехотный", "32")))
    expect("and an Excel workbook", "Невский" in said, said)
    said = cli("rule", "УКРЫТИИ", "--json")
    expect("volley-cli finds a rule by a Russian word", json.loads(said), said)
    said = cli("rule", "укртыие", "--json")
    expect("and by a misspelt one", json.loads(said)[0]["rule"] == "14.3/cover", said)
    for book, page in ((books.pdf(folder), 1), (books.word(folder), None)):
        said = cli("rule", "10.1.2", "--book", book, "--json")
        quoted = json.loads(said)[0].get("printed") == {"text": books.PASSAGE, "page": page}
        expect(f"volley-cli quotes the club's book, {book.name}", quoted, said)


def _look_round(window: Window, platform: str) -> None:
    facts = window.ask("facts")
    expect(f"the window is a real one, on {platform}", facts["platform"] == platform, facts)
    expect("it follows the system into Russian", "Залп" in facts["title"], facts)
    expect("Qt's own buttons say «Отмена»", facts["cancel"] == "Отмена", facts)
    expect("it draws its icon", facts["icon"], facts)
    expect("it writes in its own typeface", facts["typeface"] == "Volley Inter", facts)
    expect("it prints to PDF", window.ask("print_pdf"))


def _copied_working(window: Window, language: str) -> bool:
    screen.press("F7")
    return bool(re.search(_ANSWERS[language], window.ask("clipboard")))


def _work_example(window: Window, picture: Path) -> None:
    screen.press("F4")
    window.click("group.figures")
    screen.press("ctrl+a", "3", "1")
    window.click("group.band", "close")
    window.click("shooter.quality", "regular")
    window.click("shooter.moved", "up_to_half")
    window.click("target.cover", "light")
    expect(
        "Example 1 gives 7 dice at 8, 1 at 6", wait_for("Example 1", lambda: _copied_working(window, "ru"))
    )
    screen.press("F5")
    expect("F5 rolls eight dice", wait_for("the dice", lambda: len(window.ask("text", "faces").split()) == 8))
    screen.screenshot(picture)
    for language in ("en", "ru"):
        screen.press("F8")
        wait_for(f"the working in {language}", partial(_copied_working, window, language))
    expect("F8 switches the language and back", True)


def _battles(program: Installed) -> list[Path]:
    """Those that have a unit: a form alone is saved too."""
    return sorted(path for path in program.data.glob("battles/*.json") if b'"joined"' in path.read_bytes())


def play(program: Installed, platform: str, picture: Path) -> None:
    """Works Example 1, and leaves a battle with its shooter in the data folder."""
    with opened(program) as window:
        _look_round(window, platform)
        _work_example(window, picture)
        window.choose("files", "Добавить стреляющего")
        expect(f"the battle is saved in {program.data}", wait_for("the battle", lambda: _battles(program)))


def user_files(program: Installed) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in files(program.data)}


def come_back(program: Installed) -> None:
    """Finds the battle that `play` left, and the club's profile."""
    report = json.loads(program.command_line("report", *_battles(program), "--json"))
    expect("volley-cli reads the battle", [unit["figures"] for unit in report["units"]] == [31], report)
    with opened(program) as window:
        expect("the window goes on with it", window.ask("facts")["page"] == "battle page")
        expect("the window has the club's profile", CLUB in (name := window.ask("text", "club")), name)


def _read_book(window: Window) -> None:
    window.ask("drop", books.pdf(window.mailbox).name)
    window.await_fact("page", partial(re.fullmatch, "rules page"))
    window.click("query")
    screen.press("ctrl+a", *["1", "0", "period", "1", "period", "2"], "Return")
    expect(
        "a PDF dropped on the window shows its page, lit",
        wait_for("the page", lambda: window.ask("lit_page")),
    )


def _see_report(window: Window) -> None:
    window.click("header rpf")
    expect("the example battle's report draws its chart", window.ask("example_chart"))


def open_every_page(program: Installed) -> None:
    with opened(program) as window:
        _read_book(window)
        _see_report(window)
        for game in ("rpf", "musket_pike"):
            window.click(f"header {game}")
            for number, page in reversed([*enumerate(_PAGES, 1)]):
                screen.press(f"ctrl+{number}")
                window.await_fact("page", partial(re.fullmatch, f"{page} page"))
            expect(f"every page of {game} opens", True)
        expect("every module imports", not (failures := window.ask("import_everything")), failures)
