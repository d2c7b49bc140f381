"""The teacher's page: pupils against topics, with their commonest slips."""

from collections.abc import Mapping

from assistant.core.messages import RunOn, _, joined
from assistant.core.values import fold
from assistant.games import TITLES, Game
from assistant.games.profile import Profile
from assistant.learn import classes, lessons
from assistant.learn.parts import course_of
from assistant.learn.progress import PASSED, Learner
from assistant.reports.html import Html
from assistant.rulebook.articles import article

_SLIPS_EACH, _SLIPS_IN_ALL = 2, 5
_CLASS, _NONE = _("The class"), _("None so far. They show once pupils have answered some questions.")


def _marks(marks: classes.Marks, html: Html, sign: str = "") -> str:
    tick = f'<b style="color:{html.colours.good}">{sign}</b>' if sign == PASSED else sign
    score = f"{marks.right}/{marks.asked}" if marks.asked else ""
    score = f'<b style="color:{html.colours.bad}">{score}&nbsp;!</b>' if marks.weak else score
    return html.cell(
        "<br>".join(filter(None, (tick, score))) or html.muted("—"), "center", "white-space:nowrap"
    )


def _slips(game: Game, learners: list[Learner], most: int, html: Html) -> str:
    lines = (
        f"{html.link(slip.rule, html.text(article(slip.rule, html.language).title))}: "
        f"{html.text(RunOn(slip.name))}&nbsp;×{slip.times}"
        for slip in classes.slips(game, learners)[:most]
    )
    return "<br>".join(lines)


def as_html(
    game: Game, profile: Profile, learners: Mapping[str, Learner], html: Html, current: str | None = None
) -> str:
    course, everyone = course_of(game).lessons, list(learners.values())
    numbers = (html.cell(html.muted(str(number)), "center") for number in range(1, len(course) + 1))
    first, last = (
        html.cell(f"<small>{html.muted(html.text(each))}</small>")
        for each in (_("Pupil"), _("Commonest slips"))
    )
    rows = [first + "".join(numbers) + last]
    for name in sorted(learners, key=fold):
        pupil, shown = learners[name], html.text(name or _("Guest"))
        cells = (
            _marks(classes.marks([pupil], each.rules), html, pupil.mark(key)) for key, each in course.items()
        )
        slips = html.cell(f"<small>{_slips(game, [pupil], _SLIPS_EACH, html)}</small>", width="38%")
        rows.append(html.cell(f"<b>{shown}</b>" if name == current else shown) + "".join(cells) + slips)
    if len(learners) > 1:
        totals = "".join(_marks(classes.marks(everyone, each.rules), html) for each in course.values())
        slips = html.cell(f"<small>{_slips(game, everyone, _SLIPS_IN_ALL, html)}</small>")
        rows.append(html.cell(f"<b>{html.text(_CLASS)}</b>") + totals + slips)
    key = joined(
        (f"{n}\N{NO-BREAK SPACE}{lessons.title(name, html.language)}" for n, name in enumerate(course, 1)),
        " · ",
    )
    legend = _(
        "✓ passed unaided. ○ seen, not passed. 7/9: right at the first try, of those asked. ! a weak spot."
    )
    weak = classes.weak_spots(game, profile, everyone)
    spots = "".join(
        f"<li>{html.link(rule, html.text(article(rule, html.language).heading))}</li>" for rule in weak
    )
    return (
        html.heading(_("{game}: the class", game=TITLES[game]), 2)
        + html.table(rows, 3)
        + f"<p><small>{html.text(key)}</small></p><p><small>{html.muted(html.text(legend))}</small></p>"
        + html.heading(_("Weak spots"))
        + (f"<ul>{spots}</ul>" if weak else f"<p>{html.text(_NONE)}</p>")
    )
