"""What Volley offers to programs (docs/api.md). The commands are built on it.

Bad input raises `InputError`; `describe` puts that into words. A shot that the rules forbid is an answer.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from assistant.core.dice import read_numbers
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.core.values import Whole, not_one_of, read_choice
from assistant.games import AnySituation, Game
from assistant.games.profile import Profile
from assistant.i18n import LANGUAGES, say
from assistant.reports import club_tests, working
from assistant.reports.parts import forecast_of, views_of
from assistant.storage import profiles, situations
from assistant.storage.files import read_toml

__all__ = [
    "STANDARD",
    "Game",
    "InputError",
    "Profile",
    "Result",
    "Shot",
    "ask",
    "describe",
    "explain",
    "forecast",
    "look_up",
    "read_army",
    "read_profile",
    "read_situation",
    "roll",
]

File = str | PathLike[str]
Dice = Sequence[int] | str | Random | None  # real dice's faces, as numbers or as typed; or what rolls them
STANDARD = Profile()
_ANY_FACE = Whole(0, 100)


class Shot(NamedTuple):
    """A situation, with the club's rules that it was read under."""

    situation: AnySituation
    profile: Profile


class Result(NamedTuple):
    data: Any  # what the command of the same job prints with --json (docs/formats.md)
    text: str  # and without it
    warnings: tuple[str, ...] = ()  # what it prints on standard error


def describe(error: InputError, language: str = "en") -> str:
    """Where the fault is, and what."""
    return say(error.message, _known(language))


def read_profile(file: File) -> Profile:
    return profiles.load(Path(file))


def read_situation(source: File | Mapping[str, object], profile: Profile = STANDARD) -> Shot:
    """From a situation file, or from its keys."""
    if isinstance(source, Mapping):
        return Shot(situations.from_data(dict(source), profile), profile)
    return Shot(situations.load(Path(source), profile), profile)


def explain(shot: Shot, dice: Dice = None, language: str = "en") -> Result:
    """The cited working and the odds; with dice, the result too."""
    views = views_of(shot.situation.game)
    data, shown = views.explain(shot.situation, shot.profile, _known(language), *_thrown(dice))
    return Result(data, working.as_text(shown, language))


def roll(shot: Shot, seed: int | None = None, language: str = "en") -> Result:
    """The same seed gives the same dice."""
    return explain(shot, Random(seed), language)


def ask(
    words: str, profile: Profile = STANDARD, dice: Dice = None, language: str = "en", game: Game | None = None
) -> Result:
    """A shot, one of the club's tests or a question on the rules, in a player's words of either language."""
    from assistant.reports.sentences import reading_data, reading_lines  # loads the vocabulary
    from assistant.words.reader import Kind, read
    from assistant.words.seam import Context

    games = [_game(game)] if game else list(Game)
    with within("WORDS"):
        if not words.strip():
            raise InputError(_("Describe a shot, or ask about a rule."))
        reading = read(words, Context(profile), games)
    with within("--dice"):  # bad faces are refused even while there is nothing to throw them for
        read_numbers(_thrown(dice)[0] or "", _ANY_FACE)
    data = reading_data(reading, profile.house.conditions) | {"answer": None, "rules": []}
    if reading.kind is Kind.RULE:
        found = look_up(words, language, game)
        return Result(data | {"rules": found.data}, found.text)
    understood = say(joined(reading_lines(reading), "\n"), _known(language))
    if reading.use and not reading.open:
        answer = Result(*club_tests.worked(reading.use, *_thrown(dice), language))
    elif reading.situation and not reading.open:
        answer = explain(Shot(reading.situation, profile), dice, language)
    else:
        return Result(data, understood)
    return Result(data | {"answer": answer.data}, f"{understood}\n\n{answer.text}")


def forecast(file: File, profile: Profile = STANDARD, language: str = "en") -> Result:
    """The exact odds of the firefight in a forecast file."""
    _known(language)
    with within(str(file)):
        keys = read_toml(Path(file))
        data, shown = forecast_of(situations.take_game(keys), keys, profile, language)
    return Result(data, working.as_text(shown, language))


def look_up(query: str, language: str = "en", game: Game | None = None, book: File | None = None) -> Result:
    """A rule, by its number or by words. A book names the game, if it is known for one's."""
    from assistant.reports.look_ups import looked_up  # loads the reference
    from assistant.storage.books import reading

    books = [reading.read(Path(book)).book] if book else []
    return Result(*looked_up(query, _known(language), game and _game(game), books))


def read_army(
    file: File, game: Game | None = None, profile: Profile = STANDARD, language: str = "en"
) -> Result:
    """From an army file, or from a unit list of this game (RPF! by default) as text or a spreadsheet."""
    from assistant.reports.army_lists import listed  # loads the vocabulary

    return Result(*listed(Path(file), _game(game or next(iter(Game))), profile, _known(language)))


def _game(game: str) -> Game:
    with within("game"):
        return read_choice(game, Game)


def _known(language: str) -> str:
    if language not in LANGUAGES:
        raise not_one_of(language, LANGUAGES)
    return language


def _thrown(dice: Dice) -> tuple[str | None, Random | None]:
    if dice is None or isinstance(dice, Random):
        return None, dice
    return dice if isinstance(dice, str) else " ".join(map(str, dice)), None
