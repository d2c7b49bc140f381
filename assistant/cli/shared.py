"""What the commands have in common."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from assistant import api
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _, joined
from assistant.core.values import read_choice
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn.drills import SEED
from assistant.storage import profiles

Option = tuple[str, Msg, Mapping[str, Any]]  # its name, its help, and the rest for argparse
PROFILE_OPTION: Option = ("--profile", _("a club profile to work under"), {"type": Path, "metavar": "FILE"})
SEED_OPTION: Option = ("--seed", _("the same seed gives the same result"), {"metavar": "N"})
DICE_OPTIONS: tuple[Option, ...] = (
    ("--dice", _("the faces of real dice, such as 3,17,8"), {"metavar": "FACES"}),
    ("--roll", _("roll the dice"), {"action": "store_true"}),
    SEED_OPTION,
)
GAME_OPTION: Option = ("--game", joined(Game, " | "), {"default": next(iter(Game)), "metavar": "G"})


class Command(NamedTuple):
    run: Callable[[Namespace, str], int]  # named after the command; returns the exit status
    summary: Msg
    options: tuple[Option, ...]


def complain(error: InputError, language: str) -> int:
    print(say(error.message, language), file=sys.stderr)
    return 2


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def show(result: api.Result, given: Namespace) -> int:
    for warning in result.warnings:
        print(warning, file=sys.stderr)
    if given.json:
        print_json(result.data)
    else:
        print(result.text)
    return 0


def seed_of(given: Namespace) -> int | None:
    with within("--seed"):
        return None if given.seed is None else SEED.read(given.seed)


def random_of(given: Namespace) -> Random | None:
    """What rolls the dice, if DICE_OPTIONS ask for that."""
    if given.roll and given.dice is not None:
        raise InputError(_("Use either --dice or --roll."))
    if seed_of(given) is not None and not given.roll:
        raise InputError(_("--seed goes with --roll."))
    return Random(seed_of(given)) if given.roll else None


def dice_of(given: Namespace) -> api.Dice:
    typed: str | None = given.dice
    return random_of(given) or typed


def profile_of(given: Namespace) -> Profile:
    return profiles.load(path) if (path := getattr(given, "profile", None)) else Profile()


def game_named(given: Namespace) -> Game:
    with within("--game"):
        return read_choice(given.game, Game)
