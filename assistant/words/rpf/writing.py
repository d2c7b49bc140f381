"""A volley as a sentence."""

from collections.abc import Iterator
from dataclasses import fields

from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.rpf import editing
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Group, Reaction, Scenario, Shooter, Situation, Target
from assistant.i18n import say
from assistant.words.vocabulary import written

_APART = ("name", "label", "conditions", "target", "figures", "kind")


def _facts(
    record: Shooter | Target | Group | Reaction | Scenario, whose: str, situation: Situation, language: str
) -> Iterator[str]:
    """Those that are not at their defaults."""
    for field in fields(record):
        if (value := getattr(record, field.name)) == field.default or field.name in _APART:
            continue
        if field.name == "weapon" and (own := situation.house.weapons.get(value)):
            yield say(own.label, language)
        else:
            phrase = written(Game.RPF, f"{whose}.{field.name}", value, language)
            number = signed(value) if whose == "scenario" else say(value, language)
            yield phrase.replace("#", number).replace("~", say(_("{distance} cm", distance=value), language))


def sentence(situation: Situation, language: str) -> str:
    """The shooter, and then each group with its target and its range."""
    situation = editing.without_table(situation)
    rows = situation.house.conditions
    opening = list(_facts(situation.shooter, "shooter", situation, language))
    opening += [
        say(rows[key].label, language) for key in situation.conditions if rows[key].of is not Whose.TARGET
    ]
    opening += _facts(situation.scenario, "scenario", situation, language)
    if situation.reaction:
        opening.append(written(Game.RPF, "reaction", True, language))
        opening += _facts(situation.reaction, "reaction", situation, language)
    groups = []
    for index, group in enumerate(situation.groups):
        target = editing.whole_target(situation, index)
        aim = _(
            "{figures} at {target}",
            figures=ngettext("{n} figure", "{n} figures", group.figures),
            target=written(Game.RPF, "target.kind", target.kind, language),
        )
        parts = [say(aim, language), *_facts(target, "target", situation, language)]
        parts += [say(rows[key].label, language) for key in target.conditions]
        groups.append(", ".join([*parts, *_facts(group, "group", situation, language)]))
    return f"{', '.join(opening)}: {'; '.join(groups)}"
