"""The RPF! shot in progress as a subject of facts, with what each option is worth in average hits."""

from fractions import Fraction
from functools import lru_cache, partial

from PySide6.QtWidgets import QWidget

from assistant.core.dice import D20
from assistant.core.messages import _, joined, tenths
from assistant.games.facts import Fact, Value
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.situation import DISTANCE, FIGURES, POINTS
from assistant.games.rpf.terms import BANDS
from assistant.games.rpf.what_if import WhatIf
from assistant.i18n import say
from assistant.ui.facts.view import FactView, Subject, Unfolded
from assistant.ui.look import look, tr
from assistant.ui.rpf.ruler import Ruler
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.unit_picker import name_fact
from assistant.ui.widgets.segments import Preview

LEGEND = _("Average hits: ↑ better for the shooter, ↓ worse")
_SETTING = (  # the rows of the form that are no modifier's
    name_fact("shooter"),
    name_fact("target"),
    Fact(
        "group.target",
        _("This group has its own target"),
        _("These figures fire at another unit than the rest."),
    ),
    Fact(
        "group.figures",
        _("Figures"),
        _("The figures that can fire at this range. Every four are a platoon, and throw one die."),
        values=FIGURES,
    ),
    Fact(
        "group.band",
        _("Range"),
        joined([_("The range band, from the platoon to the nearest point of the target."), LEGEND], " "),
        values=BANDS,
    ),
    Fact(
        "group.distance_cm",
        _("Distance, cm"),
        _("Or type the measured distance, with a point or a comma."),
        typed=DISTANCE,
    ),
    Fact(
        "group.gap_cm",
        _("Gap, cm"),
        _("Only when firing between two friendly units: how far apart they are."),
        rare=True,
        typed=DISTANCE,
    ),
    Fact(
        "reaction", _("Reaction fire"), _("The unit is being charged: a test, not the tape, gives the range.")
    ),
    Fact(
        "reaction.op",
        _("OP"),
        _("The unit’s OP. The excerpt does not define it; see the full rules."),
        values=POINTS,
    ),
    Fact(
        "reaction.dp",
        _("DP"),
        _("The unit’s DP. The excerpt does not define it; see the full rules."),
        values=POINTS,
    ),
    Fact(
        "reaction.roll",
        _("Test d20"),
        _("The test’s d20. Leave it empty to see the odds before the test."),
        typed=D20,
    ),
)
SETTING = {fact.path: fact for fact in _SETTING}
_SURPRISES = {"shooter.built_up": _("two count as one")}  # it lowers the hits while it raises the chance


@lru_cache(maxsize=1024)
def _gain(hits: Fraction, language: str) -> Preview:
    trend = (hits > 0) - (hits < 0)
    size = say(tenths(abs(hits)), language)
    return Preview(("0", f"↑ +{size}", f"↓ −{size}")[trend], trend)


class RpfFacts(FactView):
    def __init__(self, shot: RpfShot, unfolded: Unfolded | None = None) -> None:
        subject = Subject(shot.value, shot.change, self._applies, shot.remembered, self._preview)
        super().__init__(subject.in_play(shot.play), unfolded=unfolded)
        self._shot = shot
        self._what_if: WhatIf | None = None  # of the shot as it was last shown

    def of(self, role: str) -> list[Fact]:
        """The shooter's, the battle's, or the target's with the line of fire; the club's own among them."""
        whose = (role, "group") if role == "target" else (role,)
        return [fact for fact in self._shot.situation.house.facts.values() if fact.whose in whose]

    def at(self, path: str, compact: bool = False) -> QWidget:
        """The control of any row of the form."""
        if path == "group.band":
            return self.adopt(SETTING[path], Ruler(partial(self.pick, path)))
        return self.control(SETTING.get(path) or self._shot.situation.house.facts[path], compact)

    def _applies(self, path: str) -> bool:
        situation = self._shot.situation
        if path == "group.target":
            return not situation.table and (len(situation.groups) > 1 or bool(situation.groups[0].target))
        if path in ("group.band", "group.distance_cm"):
            return not situation.reaction
        return bool(situation.reaction) or not path.startswith("reaction.")

    def _preview(self, path: str, value: Value) -> Preview:
        unranged = self._shot.unranged
        if path != "group.band" and (unranged or path in SETTING):
            return Preview()
        if path == "target.depth" and value == DEPTH.high + 1:
            return Preview()
        what_if = self._what_if = self._what_if or WhatIf(self._shot.volley, self._shot.index)
        worth = None if unranged else what_if.worth(path, value)
        if worth is None:
            after = what_if.after(path, value)
            barred = len(after.refusals) == len(after.aims)
            return Preview("✕" if barred else f"≈{tr(tenths(after.mean))}")
        shown = Preview("✕", -(worth.gain < 0)) if worth.barred else _gain(worth.gain, look.language)
        if worth.reason:
            rule = worth.reason.rule.partition("/")[0]
            cited = [f"({rule})"] * rule[:1].isdigit()
            return shown._replace(why=tr(joined([worth.reason.text, *cited], " ")))
        return shown._replace(why=tr(_SURPRISES[path])) if path in _SURPRISES and worth.gain < 0 else shown

    def refresh(self) -> None:
        self._what_if = None
        if isinstance(ruler := self.controls.get("group.band"), Ruler):
            situation, distance = self._shot.situation, self._shot.value("group.distance_cm")
            ruler.scale(situation.house.reach(situation.shooter.weapon), distance)
        super().refresh()
