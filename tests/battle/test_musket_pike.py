"""What a Musket & Pike battle remembers."""

from dataclasses import replace

from assistant.battle import musket_pike as memory
from assistant.battle.musket_pike import Unit
from assistant.battle.record import Battle, Side
from assistant.games import Game
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Action, Guns, Kind, Order, Position
from assistant.i18n import say
from assistant.reports import battles as reports
from assistant.storage import battles
from tests.battle.play import having
from tests.games.shots import MADE_UP

START = Battle(Game.MUSKET_PIKE).add(
    [
        Unit(name="Foot", side=Side.FIRST, two_hex=True, regimental_guns=True, position=Position.BENEATH),
        Unit(name="Horse", side=Side.FIRST, kind=Kind.CAVALRY),
        Unit(name="Guns", side=Side.FIRST, kind=Kind.ARTILLERY, range=5),
        Unit(name="Tercio", side=Side.SECOND, two_hex=True),
        Unit(name="Reiters", side=Side.SECOND, kind=Kind.CAVALRY),
    ]
)
ONE_HIT = Result(1, 1, True)


def with_results(shot):
    for number, firing in enumerate(resolve(shot).firings):
        shot = editing.with_throw(shot, firing.slot, replace(firing.throw, roll=number), ONE_HIT)
    return shot


def fired(battle, firer, target):
    return memory.apply(battle, resolve(with_results(memory.begin(battle, firer, target))))


def refusals(battle, firer, target="Tercio"):
    return [step.id for step in resolve(memory.begin(battle, firer, target)).refusals]


def test_the_form_is_filled_in_from_both_units():
    firings = resolve(memory.begin(START, "Foot", "Tercio")).firings
    assert [firing.table for firing in firings] == ["heavy_infantry_with_guns"] * 2 + ["heavy_infantry"] * 2


def test_hits_add_up_on_both_sides():
    battle = fired(fired(START, "Foot", "Tercio"), "Horse", "Tercio")
    assert [(unit.casualties, unit.formation) for unit in battle.units] == [
        (2, 2),
        (2, 2),
        (0, 0),
        (3, 3),
        (0, 0),
    ]


def test_pistols_run_out_in_replies_too_and_stay_empty():
    once = fired(START, "Horse", "Reiters")
    assert [once.named[name].pistols_loaded for name in ("Horse", "Reiters")] == [1, 1]
    empty = fired(once, "Horse", "Reiters").next_turn()
    assert (refusals(once, "Horse"), refusals(empty, "Horse")) == ([], ["pistols_empty"])
    assert memory.begin(empty, "Foot", "Reiters").targets["Reiters"].replies == 0


def test_guns_fire_once_a_turn_and_regimental_guns_freely():
    battle = fired(fired(START, "Guns", "Tercio"), "Foot", "Tercio")
    assert (refusals(battle, "Guns"), refusals(battle, "Foot")) == (["fired_this_turn"], [])
    assert refusals(battle.next_turn(), "Guns") == []
    assert refusals(fired(START, "Tercio", "Guns"), "Guns") == ["fired_this_turn"]


def test_next_turn_readies_fired_guns_only():
    after = [having(START, "Foot", guns=guns).next_turn().named["Foot"].guns for guns in Guns]
    assert after == ["ready", "ready", "disabled", "captured"]


def test_place_in_the_stack_and_order_are_remembered():
    battle = START
    for action, position in ((Action.ADVANCING, "on_top"), (Action.RETREATING, "beneath")):
        shot = editing.change_firer(memory.begin(battle, "Foot", "Tercio"), "order", Order.RALLY)
        battle = memory.apply(battle, resolve(with_results(editing.with_action(shot, action, True))))
        assert (battle.named["Foot"].position, battle.named["Foot"].order) == (position, "rally")


def test_an_eliminated_targets_replies_are_not_in_the_log():
    shot = with_results(memory.begin(START, "Foot", "Reiters"))
    battle = memory.apply(START, resolve(editing.change_target(shot, "Reiters", "eliminated", True)))
    reiters = battle.named["Reiters"]
    assert (reiters.eliminated, reiters.pistols_loaded, battle.named["Foot"].casualties) == (True, 2, 0)
    assert reports.as_data(battle)["log"][0]["faces"] == [0, 1]


def test_warnings():
    def warned(battle, target, replies=0):
        shot = editing.change_target(memory.begin(battle, "Foot", target), target, "replies", replies)
        return [step.id for step in memory.warnings(battle, shot)]

    assert (warned(START, "Tercio"), warned(START, "Horse")) == ([], ["friend"])
    assert warned(having(START, "Tercio", eliminated=True), "Tercio") == ["gone"]
    assert warned(having(START, "Reiters", pistols_loaded=0), "Reiters", 1) == ["spent"]


def test_rebase_follows_memory_and_keeps_overrides():
    shot = editing.change_firer(memory.begin(START, "Foot", "Tercio"), "order", Order.RALLY)
    firer = memory.rebase(shot, START, having(START, "Foot", order=Order.CHARGE, broken=True)).firer
    assert (firer.order, firer.broken) == ("rally", True)


def test_rebase_follows_a_change_of_kind():
    later = having(START, "Horse", kind=Kind.ARTILLERY, range=4)
    shot = memory.rebase(memory.begin(START, "Horse", "Tercio"), START, later)
    assert shot == memory.begin(later, "Horse", "Tercio")


def test_a_unit_is_taken_from_the_form():
    for unit in START.units[:3]:
        assert memory.unit_from(memory.begin(START, unit.name, "Tercio"), unit.name, unit.side) == unit


def test_a_saved_battle_needs_no_chart(tmp_path):
    shot = editing.change_target(memory.begin(START, "Horse", "Reiters"), "Reiters", "replies", 1)
    battle = memory.apply(START, resolve(editing.with_faces(shot, [5, 0]), MADE_UP))
    battles.Writer().save(tmp_path / "b.json", battle)
    loaded = battles.load(tmp_path / "b.json")
    assert loaded == battle
    assert loaded.log[0].agrees_with(resolve(loaded.log[0].situation))
    assert "55 casualty hits" in reports.as_text(loaded, "en")


def test_the_log_keeps_a_results_note():
    shot = with_results(memory.begin(START, "Horse", "Reiters"))
    first = resolve(shot).firings[0]
    shot = editing.with_throw(shot, first.slot, first.throw, Result(morale_check=True, note="+1"))
    ours, theirs = say(reports.outcome(memory.apply(START, resolve(shot)).log[0]), "en").split("; ")
    assert (ours.startswith("Reiters"), "+1" in ours, "+1" in theirs) == (True, True, False)
