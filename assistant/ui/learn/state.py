"""Where the learner is, and who. It outlives the page and a change of language."""

from dataclasses import dataclass, field
from random import Random

from assistant.core.messages import Msg
from assistant.games import AnySituation, Game
from assistant.games.profile import Profile
from assistant.learn import drills
from assistant.learn.attempts import Attempt
from assistant.learn.parts import course_of
from assistant.learn.progress import Learner, Progress
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session

OWN_SHOT = "own shot"


@dataclass
class Place:
    """In one lesson, walk or run of drills, under the profile that it was begun with."""

    profile: Profile
    step: int = 0
    attempt: Attempt | None = None
    play: LivePlay | None = None  # the task's form
    achieved: bool = False
    shown: set[int] = field(default_factory=set)  # the steps that were done by “Show me”
    tables: bool = False  # in place of the lesson's text
    run: list[tuple[Msg, Attempt]] = field(default_factory=list)  # a whole shot's steps


class LearnState:
    def __init__(self) -> None:
        self.open: dict[Game, str] = {}
        self.own: dict[Game, AnySituation] = {}  # the shot sent from each game's form
        self.rule: str | None = None
        self.random = Random()
        self.sheet_count, self.sheet_seed = 12, drills.new_seed()
        self.topics: dict[tuple[Game, str], tuple[str, ...]] = {}  # by view, once the user has picked them
        self.firefights: dict[Game, LivePlay] = {}
        self._places: dict[tuple[Game, str], Place] = {}

    def place(self, game: Game, profile: Profile) -> Place:
        key = (game, self.open[game])
        if key not in self._places or self._places[key].profile != profile:
            self._places[key] = Place(profile)
        return self._places[key]

    def go(self, game: Game, item: str) -> None:
        """Opens it from its start. A drill keeps its question, and a whole shot its step."""
        self.open[game], self.rule = item, None
        if item not in ("drills", "exercise"):
            self._places.pop((game, item), None)

    def forget_places(self) -> None:
        """Another learner starts each thing afresh."""
        self._places.clear()
        self.firefights.clear()

    def walk_through(self, game: Game, situation: AnySituation) -> None:
        self.own[game] = situation
        self.go(game, OWN_SHOT)


class Learners:
    """The learners of this PC."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.file = session.folder.progress()

    @property
    def progress(self) -> Progress:
        return self.file.value

    @property
    def name(self) -> str:
        return self._session.settings.now.learner

    @property
    def learner(self) -> Learner:
        return self.progress.learners.get(self.name, Learner())

    def keep(self, learner: Learner | None) -> None:
        """None forgets the learner."""
        others = {name: each for name, each in self.progress.learners.items() if name != self.name}
        self.file.change(Progress(others | ({self.name: learner} if learner else {})))

    def key_of(self, item: str) -> str:
        """How progress names an item. Both games have those that are no lessons."""
        game = self._session.game
        return item if item in course_of(game).lessons else f"{game} {item}"

    def mark(self, item: str) -> str:
        return self.learner.mark(self.key_of(item))

    def finish(self, item: str, unaided: bool) -> None:
        self.keep(self.learner.finished(self.key_of(item), unaided))

    def note(self, attempt: Attempt, game: Game | None = None) -> None:
        """After each try; only one of them counts. A drill names its game, whose level it may raise."""
        learner, question, given = self.learner, attempt.question, attempt.tries[-1]
        if attempt.marked == [given]:
            self.keep(learner.drilled(game, question, given) if game else learner.answered(question, given))
