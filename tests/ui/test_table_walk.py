"""A seeded random player at the table, on the form and in the battle. Any error in a slot fails the test."""

from random import Random

from PySide6.QtWidgets import QPushButton, QWidget

from assistant.games.rpf.terms import Band, Cover, Kind
from assistant.games.rpf.volley import resolve
from assistant.games.rpf.working import headline
from assistant.storage import situations
from assistant.ui.look import tr
from tests.ui.battles import aim, muster
from tests.ui.test_table import close, drag, measure

_KEYS = ("Space", "Up", "Left", "Ctrl+Right", "Ctrl+Down", "Del", "Ctrl+Z", "Ctrl+Y")
_FIELDS = {
    "piece.figures": (1, 13, 200),
    "piece.ranks": (1, 2, 7),
    "piece.name": ("", "B", "C"),
    "base.width": (0, 2, 30),
}
_FORM = [
    ("target.cover", Cover.HARD),
    ("target.cover", Cover.NONE),
    ("target.kind", Kind.CAVALRY),
    ("shooter.built_up",),
    ("target.flank",),
    ("shooter.weapon", "rifle"),
    ("group.band", Band.LONG),
    ("undo",),
]


def _at_the_table(player, canvas, random):
    roll = random.random()
    if roll < 0.3:
        piece = random.choice(list(canvas.table.units.values()))
        drag(canvas, (piece.x, piece.y), (random.uniform(-15, 15), random.uniform(-5, 15)))
    elif roll < 0.55:
        canvas.setFocus()
        player.press(random.choice(_KEYS))
    elif roll < 0.7:
        if shown := [name for name in _FIELDS if any(w.objectName() == name for w in player.visible())]:
            player.type(name := random.choice(shown), random.choice(_FIELDS[name]), then="Return")
    elif roll < 0.8:
        player.menu("add terrain", random.choice(["Hedge", "Thick", "Buildings"]))
    elif roll < 0.85:
        player.menu("presets", random.choice(["Two", "oblique", "gap", "hedge"]))
    else:
        wanted = ("add enemy", "add friends", "first choice", "more corners", "piece.built_up", "zoom in")
        player.click(random.choice([w for w in player.visible(QPushButton) if w.objectName() in wanted]))


def test_whatever_is_done_the_shot_is_the_tables_and_survives_its_file(player, tmp_path):
    random = Random(14)
    muster(player, second="B, veterans, 28\nC, recruits, 16")
    aim(player)
    player.press("Ctrl+1")
    for _sitting in range(4):
        canvas = measure(player)
        for _step in range(25):
            _at_the_table(player, canvas, random)
            if shot := canvas.scene.shot:
                assert player.dialog.view.headline.text == tr(headline(resolve(shot)))
        while not canvas.scene.shot:
            player.click(player.dialog.findChild(QWidget, "undo"))
        shot = canvas.scene.shot
        close(player)
        assert player.shot.situation == shot
        for click in random.sample(_FORM, 3):
            player.click(*click)
            situations.save(tmp_path / "shot.toml", player.shot.situation)
            assert situations.load(tmp_path / "shot.toml") == player.shot.situation
