"""The teacher's page: pupils against topics, with their commonest slips."""

from collections.abc import Mapping

from assistant.core.messages import RunOn, _, joined
from assistant.core.steps import CLUB
from assistant.core.values import fold
from assistant.games import TITLES, Game
from assistant.games.profile import Profile
from assistant.learn import lessons, progress
from assistant.learn.club_test_questions import tests_among
from assistant.learn.progress import PASSED, Learner
from assistant.reports.html import Html

_SLIPS_EACH, _SLIPS_IN_ALL = 2, 5
_CLASS, _NONE = _("The class"), _("None so far. They show once pupils have answered some questions.")


def _marks(marks: progress.Marks, html: Html, sign: str = "") -> str:
    tick = f'<b style="color:{html.colours.good}">{sign}</b>' if sign == PASSED else sign
    score = f"{marks.right}/{marks.asked}" if marks.asked else ""
    score = f'<b style="color:{html.colours.bad}">{score}&nbsp;!</b>' if marks.weak else score
    return html.cell(
        "<br>".join(filter(None, (tick, score))) or html.muted("—"), "center", "white-space:nowrap"
    )


def _topic(rule: str, profile: Profile, html: Html) -> str:
    """A link to its article, or to its test's paragraph of the club's book."""
    cited = next((CLUB + test.rule for test in tests_among([rule], profile)), rule)
    return html.link(cited, html.text(lessons.topic_title(rule, profile, html.language)))


def _slips(slips: list[progress.Slip], profile: Profile, html: Html) -> str:
    lines = (
        f"{_topic(slip.rule, profile, html)}: {html.text(RunOn(slip.name))}&nbsp;×{slip.times}"
        for slip in slips
    )
    return html.cell(f"<small>{'<br>'.join(lines)}</small>", width="38%")


def as_html(
    game: Game, profile: Profile, learners: Mapping[str, Learner], html: Html, current: str | None = None
) -> str:
    course, everyone = lessons.chapters(game, profile, html.language), list(learners.values())
    numbers = (html.cell(html.muted(str(number)), "center") for number in range(1, len(course) + 1))
    first, last = (html.cell(html.fine_print(each)) for each in (_("Pupil"), _("Commonest slips")))
    rows = [first + "".join(numbers) + last]
    for name in sorted(learners, key=fold):
        pupil, shown = learners[name], html.text(name or _("Guest"))
        cells = (
            _marks(progress.marks([pupil], each.rules), html, pupil.mark(each.lesson)) for each in course
        )
        slips = _slips(progress.slips(game, [pupil], profile)[:_SLIPS_EACH], profile, html)
        rows.append(html.cell(f"<b>{shown}</b>" if name == current else shown) + "".join(cells) + slips)
    if len(learners) > 1:
        totals = "".join(_marks(progress.marks(everyone, each.rules), html) for each in course)
        slips = _slips(progress.slips(game, everyone, profile)[:_SLIPS_IN_ALL], profile, html)
        rows.append(html.cell(f"<b>{html.text(_CLASS)}</b>") + totals + slips)
    key = joined((f"{n}\N{NO-BREAK SPACE}{each.title}" for n, each in enumerate(course, 1)), " · ")
    legend = _(
        "✓ passed unaided. ○ seen, not passed. 7/9: right at the first try, of those asked. ! a weak spot."
    )
    weak = progress.weak_spots(game, profile, everyone)
    spots = "".join(f"<li>{_topic(rule, profile, html)}</li>" for rule in weak)
    return (
        html.heading(_("{game}: the class", game=TITLES[game]), 2)
        + html.table(rows)
        + f"<p><small>{html.text(key)}</small></p><p>{html.fine_print(legend)}</p>"
        + html.heading(_("Weak spots"))
        + (f"<ul>{spots}</ul>" if weak else f"<p>{html.text(_NONE)}</p>")
    )
