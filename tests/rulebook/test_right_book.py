"""A book is a game's, and a paragraph is ours, by what it is about. Every book here is made up."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.core.steps import CLUB
from assistant.games import Game
from assistant.rulebook.articles import article, articles
from assistant.rulebook.book.club_book import Book, followed
from assistant.rulebook.book.passages import printed_rules
from assistant.rulebook.ranking import rank
from assistant.rulebook.search import look_up
from assistant.storage.books import plain
from assistant.words.stems import words_of
from tests import books
from tests.rulebook.test_search import QUESTIONS

BOOKS = Path(__file__).with_name("books")
OTHERS = ["cards", "tanks", "ancients", "miniatures"]
few = settings(max_examples=15, derandomize=True, deadline=None)


def text_of(name):
    return (BOOKS / f"{name}.txt").read_text("utf-8")


def book_of(text, game=None):
    return Book("a.txt", plain.read(text), game)


def texts(book):
    return {number: book.text[start:end] for number, (start, end) in book.numbered.items()}


def renumbered(text, chapters, step):
    """Each number's chapter and its last part are raised."""

    def raised(found):
        parts = [int(part) for part in found[0].split(".")]
        parts[0] += chapters
        parts[-1] += step * (len(parts) > 1)
        return ".".join(map(str, parts))

    return re.sub(r"(?m)^\d+(\.\d+)*", raised, text)


@few
@given(st.sampled_from(OTHERS), st.integers(0, 4), st.integers(0, 2), st.sampled_from([None, *Game]))
def test_no_numbering_and_no_claim_makes_another_book_a_games(name, chapters, step, claimed):
    book = book_of(renumbered(text_of(name), chapters, step), claimed)
    assert (book.recognised, book.matched, list(book.others)) == (False, {}, list(book.numbered))


def test_one_chapter_on_range_does_not_make_a_book_of_bare_chapters_a_games():
    chapters = (
        "1. Setting Up\nLay the map out.\n2. Range\nCount the hexes to the target. Infantry has its range on "
        "its counter.\n3. Victory\nHold the bridge."
    )
    assert (list((book := book_of(chapters)).numbered), book.recognised) == (["1", "2", "3"], False)


def test_an_english_edition_with_other_numbers_and_headings():
    pike, rpf = book_of(text_of("pike-english")), book_of(text_of("rpf-english"))
    assert (pike.game, list(pike.matched)) == (Game.MUSKET_PIKE, printed_rules(Game.MUSKET_PIKE))
    assert [pike.numbers[ours] for ours in ("10.1.1", "10.1.2", "10.1.3")] == ["8.1.1", "8.1.3", "8.1.2"]
    assert (pike.target("8.1.3"), pike.target("10.1.2")) == ("10.1.2", "book/musket_pike/10.1.2")
    assert look_up("8.1.3", books=[pike]).keys == ("10.1.2",)
    assert (rpf.game, rpf.numbers) == (Game.RPF, {"14.1": "12.1", "14.2": "12.2", "14.3": "12.3"})
    assert rpf.matched["14.3/flank"].text == "Into a flank or a square\t+ ½"
    assert rpf.matched["reaction"].text == "Reaction fire\nRoll to see how near the chargers came."
    assert list(rpf.others) == ["11.1", "14.2"]


@few
@given(st.sampled_from(["pike-english", "rpf-english", ""]), st.integers(0, 9), st.integers(0, 3))
def test_renumbering_changes_no_passage(name, chapters, step):
    text = text_of(name) if name else books.RPF.replace("Очерёдность", "Очерёдность стрельбы")
    before, after = (book_of(each).matched for each in (text, renumbered(text, chapters, step)))
    assert before and {rule: each.body for rule, each in after.items()} == {
        rule: each.body for rule, each in before.items()
    }


@pytest.mark.parametrize("rule", [rule for rule in articles(Game.MUSKET_PIKE, "en") if rule[0].isdigit()])
def test_a_paragraph_of_another_subject_is_not_ours_even_in_the_right_book(rule):
    text = renumbered(text_of("pike-english").partition("\n10.1.2")[0], 2, 0)
    whole = book_of(text)
    scoring = f"{whole.numbers[rule]} SCORING: Count a point for each hex that infantry holds under fire."
    book = book_of(text.replace(whole.matched[rule].text, scoring))
    assert set(whole.matched) - set(book.matched) == {rule}
    assert book.others[whole.numbers[rule]].text == scoring


def test_chapters_are_entries_and_a_lists_items_are_not():
    found = texts(book_of(text_of("cards")))
    assert [number for number in found if "." not in number] == ["1", "4", "6", "7", "10"]
    assert found["6"].startswith("6. Supply\nA stack is fed") and found["6"].endswith("one step.")
    assert found["4"].endswith("5. Discards")


@few
@given(
    st.lists(st.booleans(), min_size=2, max_size=8),
    st.sampled_from(["{n}. {title}", "{n} {upper}", "Chapter {n}: {title}", "## {n}. {title}"]),
    st.sampled_from([None, "", " 3", " ...... 3"]),
    st.sampled_from(["Index", "Designer’s Notes", "Why We Made This Game", "Послесловие переводчика"]),
    st.sampled_from(["• ({}) Mud", "• {} Mud", "({}) Mud"]),
)
def test_a_whole_book_gives_each_chapter_and_paragraph_and_no_more(divided, style, page, back, reference):
    titles = ["Geese", "Drums", "Hats", "Mud", "Supply", "Rivers", "Night", "Truces"]
    wanted = {}
    for n, (title, parts) in enumerate(zip(titles, divided, strict=False), 1):
        wanted[str(n)] = f"{style.format(n=n, title=title, upper=title.upper())}\nThis chapter is short."
        if parts:
            wanted[f"{n}.1"] = f"{n}.1 First: Mind these.\n{reference.format(f'{n}.2')}\nThat is all."
            wanted[f"{n}.2"] = f"{n}.2 Second: Do as follows.\n1. Pick a goose.\n2. Feed it."
    contents = (
        [] if page is None else [text.partition("\n")[0] + page for n, text in wanted.items() if "." not in n]
    )
    index = ["We had fun. " * 40, "Index", *(f"{n} Geese, see also hats" for n in wanted if "." in n)]
    assert texts(book_of("\n".join(["Goose & Drum", *contents, *wanted.values(), back, *index]))) == wanted


def test_cross_references_stay_in_their_paragraph():
    text = "15.1 Forage: See these.\n• (15.5) Granaries\n• (16.2) Winter\n15.2 Wells: Dig one."
    assert list(texts(book_of(text)).values()) == [text.rpartition("\n")[0], "15.2 Wells: Dig one."]


def test_the_last_paragraph_keeps_its_lettered_parts_and_ends_after_a_list():
    rule = "15.1 Forage: Do this.\nA. In summer\nSee these.\n• (15.5) Granaries"
    assert texts(book_of(f"{rule}\nNotes\nWe had fun.")) == {"15.1": rule}


def test_a_table_that_has_lost_its_cells_does_not_end_the_last_paragraph():
    rule = "15.1 Forage: Roll.\nTable of sacks\nRoll of 1D6\nHay Oats\nSummer 3 2\nWinter 1 0\nNever less."
    assert texts(book_of(f"{rule}\nNotes\nWe had fun.")) == {"15.1": rule}


def test_our_last_passage_keeps_its_subheadings_and_ends_before_the_notes():
    rules = text_of("rpf-english").partition("14.2. Pursuit")[0]
    book = book_of(f"{rules}How It Began\n{'It began in a shed. ' * 4000}\nIndex\nArc 12.2")
    assert book.matched["reaction"].text.endswith("chargers came.")
    assert texts(book)["12.3"].endswith("chargers came.")


@pytest.mark.parametrize("query", ["artillery range", "how far do cannon fire", "дальность артиллерии"])
def test_artillerys_range_is_not_in_the_rpf_excerpt(query):
    assert look_up(query, Game.RPF).keys[:2] == ("absent/artillery", "14.2/artillery")
    assert look_up(query, Game.MUSKET_PIKE).keys[0] == "10.1.2"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from([each for each in QUESTIONS if " " in each and not re.search(r"\d", each)]))
def test_the_game_in_hand_comes_first_unless_the_other_games_rule_is_named(question):
    for game, other in (tuple(Game), reversed(Game)):
        first = look_up(question, game, books=[book_of(text_of("tanks"))]).keys[0]
        assert first == look_up(question, game).keys[0]
        assert first not in articles(other, "en") or rank(words_of(question), 0, game).named


def test_a_citation_of_the_clubs_leads_only_into_the_games_book():
    shelf = [book_of(text_of("cards")), book_of(books.RPF)]
    leads = {
        typed: followed(CLUB + typed, Game.RPF, shelf) for typed in ("15.1", "§ 15,1a", "15.5", "p. 15", "")
    }
    assert list(leads.values()) == ["book/rpf/15.1", "book/rpf/15.1", "club/15.5", "club/p. 15", "club/"]
    assert [article(CLUB + typed, "en").citation for typed in ("15.2", "")] == ["15.2", "The club’s rule"]


def test_six_of_the_games_own_subjects_make_up_for_a_telltale_that_a_terse_edition_lacks():
    terse = [
        "10.1.1 GENERAL: A wing may fire when it is activated.",
        "10.1.2 RANGE: Count hexes with a walnut.",
        "10.1.4 OTHER RULES: Two halves never share a ramrod.",
        "10.1.5 INTEGRAL ARTILLERY: A small gun follows its regiment.",
        "10.3.2 ADVANCING FIRE: Step forward.",
        "10.3.3 SKIRMISHING: Stand still.",
        "10.3.4 RETREATING FIRE: Step back.",
        "10.3.5 STACKED WITH ARTILLERY: Sit on the barrel.",
    ]
    rest = [f"12.{number} GEESE: Feed goose number {number}." for number in range(1, 21)]
    book = book_of("\n\n".join(terse + rest))
    assert (book.recognised, book.game) == (True, Game.MUSKET_PIKE)
    assert not book_of("\n\n".join(terse[:-1] + rest)).recognised
