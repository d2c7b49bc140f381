"""Every released name outside the window still imports from where it did, and takes the same arguments."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

RELEASES = sorted((Path(__file__).parent / "data").glob("released-names-*.txt"))


def broken(line):
    place, *released = line.split()
    module, name = place.split(":")
    try:
        found = reduce(getattr, name.split("."), import_module(module))
    except (AttributeError, ImportError):
        return True
    if not released:
        return False
    now = inspect.signature(found).parameters.values()
    named = [p for p in now if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD) and p.name != "self"]
    by_place = [p.name for p in named if p.kind is not p.KEYWORD_ONLY]
    return (
        not set(released) <= {p.name for p in named}
        or any(old != new for old, new in zip(released, by_place, strict=False))
        or any(p.default is p.empty for p in named if p.name not in released)
    )


def test_released_names_keep_working():
    lines = [line for path in RELEASES for line in path.read_text("utf-8").splitlines()]
    assert len(lines) > 1800
    assert list(filter(broken, lines)) == []


def test_a_moved_module_imports_in_every_way():
    names = {}
    exec("from assistant.games.rpf.bars import *\nfrom assistant.games.rpf import bars", names)
    now = import_module("assistant.games.rpf.restrictions")
    assert names["obstacles"] is names["bars"].obstacles is now.obstacles
    assert not hasattr(names["bars"], "never_released")


def test_functions_that_became_methods_do_as_they_did():
    from assistant.battle.musket_pike import drafts, recall, units
    from assistant.games.musket_pike.examples import STEPS_C_F

    assert drafts.names(recall.renamed(STEPS_C_F, {"B": "Blue", "Z": "Y2"})) == ["Blue", "Y", "Y2"]
    foot = units.Unit(name="A", side="first", strength=12, casualties=3, broken=True)
    assert (units.applies(foot, "broken"), units.applies(foot, "pistols_loaded")) == (True, False)
    assert units.rested(foot, foot) == units.Unit(name="A", side="first", strength=12)


def test_a_course_has_the_members_of_its_released_protocol():
    from assistant.learn.seam import course_of

    for game in ("rpf", "musket_pike"):
        assert all(callable(getattr(course_of(game), name)) for name in ("drill", "exercise", "walk"))


def test_the_types_of_a_records_fields_can_be_asked_for():
    from assistant.games.musket_pike.charts import Chart
    from assistant.games.profile import Profile
    from assistant.games.rpf.situation import Situation
    from assistant.games.rpf.table.pieces import Table

    assert get_type_hints(Profile)["chart"] == Chart | None
    assert get_type_hints(Situation)["table"] == Table | None
