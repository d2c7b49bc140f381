import re
from pathlib import Path

from assistant.games import Game

PACKAGE = Path(__file__).parent.parent / "assistant"
NAMING = re.compile(r"Game\.(RPF|MUSKET_PIKE)|\b(rpf|musket_pike)\b")


def test_at_most_eight_shared_files_name_a_game():
    shared = [path for path in PACKAGE.rglob("*.py") if not set(Game) & set(path.relative_to(PACKAGE).parts)]
    naming = [str(path.relative_to(PACKAGE)) for path in shared if NAMING.search(path.read_text("utf-8"))]
    assert "battle/seam.py" in [name.replace("\\", "/") for name in naming]
    assert len(naming) <= 8, naming
