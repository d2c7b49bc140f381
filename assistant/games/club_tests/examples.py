"""One test of each kind, to show how they are entered. They are made up, and no game's."""

from assistant.core.dice import Dice
from assistant.core.dice_table import Row
from assistant.core.messages import Label
from assistant.games.club_tests.definition import ClubTest, Effect, Kind, Modifier, Tie
from assistant.games.losses import Cause

_ROUT, _RETREAT, _STAND = Label("Rout", "Бегство"), Label("Retreat", "Отход"), Label("Stand", "Устояли")
_LOSS, _DRAW, _WIN = Label("Beaten", "Поражение"), Label("Draw", "Ничья"), Label("Wins", "Победа")
_COVER = Label("Cover", "Укрытие")
_DISORDERED = Modifier(Label("Disordered", "Дезорганизован"), -1, tie=Tie("disordered"))

EXAMPLES = {
    "morale": ClubTest(
        Label("Morale check (made up)", "Проверка морали (выдуманная)"),
        Dice(2, 6),
        columns=(Label("Veterans", "Ветераны"), Label("Others", "Прочие")),
        rows=(
            Row((_RETREAT, _ROUT), None, 4),
            Row((_STAND, _RETREAT), 5, 6),
            Row((_STAND, _STAND), 7, None),
        ),
        natural={2: _ROUT},
        modifiers={
            "flank": Modifier(Label("Attacked in the flank", "Атака во фланг"), -2),
            "disordered": _DISORDERED,
            "general": Modifier(Label("A general is near", "Рядом генерал"), 1),
            "lost": Modifier(Label("Bases lost", "Потеряно баз"), -1, up_to=3, tie=Tie("lost", every=4)),
            "hedge": Modifier(Label("Hedge", "Изгородь"), 1, one_of=_COVER, tie=Tie("cover", ("light",))),
            "wall": Modifier(
                Label("Wall", "Стена"), 2, one_of=_COVER, tie=Tie("cover", ("hard", "fortified"))
            ),
        },
        column_ties={
            "Veterans": Tie("quality", ("elite", "veteran")),
            "Others": Tie("quality", ("regular", "recruit")),
        },
        effects=(
            Effect("retreating", _RETREAT),
            Effect("failed_morale", _RETREAT),
            Effect("retreating", _ROUT),
            Effect("disordered", _ROUT),
            Effect("broken", _ROUT),
        ),
    ),
    "melee": ClubTest(
        Label("Melee (made up)", "Рукопашная (выдуманная)"),
        Dice(1, 6),
        Kind.OPPOSED,
        rows=(Row((_LOSS,), None, -2), Row((_DRAW,), -1, 1), Row((_WIN,), 2, None)),
        modifiers={
            "charging": Modifier(Label("Charging", "Атакует"), 1),
            "cavalry": Modifier(Label("Cavalry", "Кавалерия"), 2, tie=Tie("kind", ("cavalry",))),
            "disordered": _DISORDERED,
        },
        effects=(
            Effect("figures", _LOSS, lose=4),
            Effect("casualties", _LOSS, lose=1),
            Effect("figures", _WIN, lose=4, enemy=True),
            Effect("casualties", _WIN, lose=1, enemy=True),
        ),
        cause=Cause.MELEE,
    ),
    "stragglers": ClubTest(
        Label("Stragglers return (made up)", "Сбор отставших (выдуманный)"),
        Dice(1, 6),
        Kind.POOL,
        at_least=5,
        modifiers={
            "general": Modifier(Label("A general is near", "Рядом генерал"), 1),
            "disordered": _DISORDERED,
        },
        count_tie=Tie("lost"),
        effects=(Effect("figures", lose=-1, each=True), Effect("formation", lose=-1, each=True)),
    ),
}
