"""What goes on paper: a game's one-page reference, and a shot's working."""

from collections.abc import Collection

from assistant.core.messages import _, joined
from assistant.core.steps import Tone
from assistant.games import TITLES, AnySituation, Game
from assistant.games.profile import Profile
from assistant.learn.club_test_questions import tests_among
from assistant.reports import club_tests
from assistant.reports.html import Html
from assistant.reports.palette import margin
from assistant.reports.parts import views_of
from assistant.reports.working import Working


def reference(game: Game, profile: Profile, html: Html, shot: object = None) -> str:
    """`shot`, a situation or its answer, lights its rows and columns. The club's tests go on the back."""
    body = views_of(game).SHEETS.reference(profile, html, getattr(shot, "situation", shot))
    front = html.heading(_("{game}: fire at a glance", game=TITLES[game]), 2) + body + html.credit(game)
    if not (tests := profile.tests_for(game).values()):
        return front
    title = joined(filter(None, (_("The club’s tests"), profile.name)), " · ")
    return front + html.new_page(title) + club_tests.as_html(tests, html)


def trial(situation: AnySituation, profile: Profile, html: Html) -> str:
    """A shot that shows a rule at work, told and worked out."""
    story, worked = views_of(situation.game).told(profile.govern(situation))
    sections = html.sections(each for each in worked.sections if each.tone is not Tone.ASIDE or each.title)
    told = (
        f'<p style="{margin("tight", "tight")}">{html.text(story)} <b>{html.text(worked.headline)}.</b></p>'
    )
    return html.heading(_("At work"), 3) + told + sections


def tables(game: Game, profile: Profile, html: Html, rules: Collection[str], whole: bool = False) -> str:
    """Those that questions on these topics need; with `whole`, not only their own rows."""
    tests = club_tests.as_html(tests_among(rules, profile), html)
    return views_of(game).SHEETS.crib(profile, html, rules, whole) + tests


def crib(game: Game, profile: Profile, html: Html) -> str:
    """Only what a player looks up, for a narrow pane beside a question."""
    return views_of(game).SHEETS.looked_up(profile, html)


def shot(working: Working, html: Html) -> str:
    title = html.muted(html.text(joined([_("Volley"), TITLES[working.game]], " · ")))
    return title + html.working(working) + html.credit(working.game)
