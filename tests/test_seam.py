import re
from pathlib import Path

from assistant.games import Game

PACKAGE = Path(__file__).parent.parent / "assistant"
NAMING = re.compile(r"Game\.(RPF|MUSKET_PIKE)|\b(rpf|musket_pike)\b")
OTHERS = {"games/__init__.py", "games/profile.py", "released.py", "retired.py"}


def test_a_layer_names_the_games_only_in_its_parts():
    shared = [path for path in PACKAGE.rglob("*.py") if not set(Game) & set(path.relative_to(PACKAGE).parts)]
    naming = {path.relative_to(PACKAGE) for path in shared if NAMING.search(path.read_text("utf-8"))}
    assert Path("battle/parts.py") in naming
    assert {path.as_posix() for path in naming if path.name != "parts.py"} <= OTHERS
