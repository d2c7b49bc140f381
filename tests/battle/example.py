"""Plays the example battle that Volley ships. `python -m tests.battle.example` writes its files again."""

from dataclasses import replace
from pathlib import Path
from random import Random

from assistant.battle import rpf
from assistant.battle.armies import army_of, opening
from assistant.battle.draft import Range, typed
from assistant.battle.play import Play, new_history
from assistant.battle.record import Cause, Side
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.terms import Band, Cover, Moved
from assistant.games.rpf.volley import resolve
from assistant.storage import battles, unit_lists

FOLDER = Path(rpf.__file__).parent
WORDS = {
    "en": (
        ("The mill at the ford", "Russians", "Prussians", "The Russians hold the ford"),
        "A made-up game of four turns. Click any entry of the log to see its working, or to correct it.",
        "1st Brigade:\nRostov, musket, 32\nNevsky, musket, 24\nApsheron, veterans, musket, 28\n2nd Brigade:\n"
        "Vyborg, musket, 24\nPerm, recruits, musket, 32\nGrenadiers, elite, musket, 16\nReserve:\n"
        "Dragoons, cavalry, carbine, 12\nJägers, skirmishers, rifle, 8",
        "Advance Guard:\nBelow, veterans, musket, 28\nKalckreuth, musket, 32\nHussars, cavalry, carbine, 12\n"
        "Main body:\nForcade, veterans, musket, 24\nLehwaldt, musket, 24\nFusiliers, musket, 28\n"
        "Free battalion, recruits, musket, 20\nField jägers, skirmishers, rifle, 8",
        "at the mill",
    ),
    "ru": (
        ("Мельница у брода", "Русские", "Пруссаки", "Брод остался за русскими"),
        "Вымышленная игра в четыре хода. Щёлкните любую запись журнала, чтобы увидеть расчёт.",
        "1-я бригада:\nРостовский, мушкет, 32\nНевский, мушкет, 24\nАпшеронский, ветераны, мушкет, 28\n"
        "2-я бригада:\nВыборгский, мушкет, 24\nПермский, новобранцы, мушкет, 32\n"
        "Гренадеры, элита, мушкет, 16\nРезерв:\nДрагуны, кавалерия, карабин, 12\n"
        "Егеря, застрельщики, штуцер, 8",
        "Авангард:\nБелов, ветераны, мушкет, 28\nКалькройт, мушкет, 32\nГусары, кавалерия, карабин, 12\n"
        "Главные силы:\nФоркад, ветераны, мушкет, 24\nЛевальд, мушкет, 24\nФузилёры, мушкет, 28\n"
        "Фрайбатальон, новобранцы, мушкет, 20\nПешие егеря, застрельщики, штуцер, 8",
        "у мельницы",
    ),
}


def volley(play, shooter, target, band, faces=None, random=None):
    """Units are given by id."""
    names = play.history.folded.names
    play.begin(names[shooter], names[target])
    situation = editing.change(play.draft.situation, 0, "group.band", band)
    faces = faces or [random.randint(1, 20) for _die in resolve(situation).dice]
    play.edit(
        typed(replace(play.draft, situation=situation, range=Range.GIVEN), " ".join(map(str, faces))), "dice"
    )
    play.apply()


def played(language):
    (name, *sides, result), notes, *lists, place = WORDS[language]
    read = (unit_lists.units_of(unit_lists.read_list(text.split("\n"), Game.RPF)) for text in lists)
    armies = {
        side: army_of(Game.RPF, *own, Profile().house)
        for side, own in zip(Side, zip(sides, read, strict=True), strict=True)
    }
    events = opening(Game.RPF, armies, name=name, date="2026-12-18", result=result, notes=notes)
    play, random = Play(new_history(Game.RPF, Profile(), events), Profile()), Random(7)

    def exchange(ours, theirs, band):
        volley(play, ours, theirs, band, random=random)
        volley(play, theirs, ours, band, random=random)

    play.change([9, 10, 11], "moved", Moved.OVER_HALF)
    play.lose(10, "figures", 2, Cause.ARTILLERY)
    exchange(8, 16, Band.MEDIUM)
    play.end_turn()
    play.change([9, 10], "moved", Moved.UP_TO_HALF)
    play.change([2], "cover", Cover.LIGHT)
    exchange(1, 9, Band.MEDIUM)
    exchange(2, 10, Band.MEDIUM)
    play.lose(5, "figures", 3, Cause.ARTILLERY)
    play.end_turn()
    play.change([12, 13, 14, 15, 16], "moved", Moved.UP_TO_HALF)
    exchange(1, 9, Band.CLOSE)
    exchange(4, 13, Band.MEDIUM)
    play.lose(7, "figures", 2, Cause.MELEE, place)
    play.lose(11, "figures", 4, Cause.MELEE, place)
    play.end_turn()
    play.lose(12, "figures", 3, Cause.ARTILLERY)
    exchange(3, 12, Band.CLOSE)
    exchange(2, 10, Band.CLOSE)
    return new_history(Game.RPF, Profile(), play.history.journal)


if __name__ == "__main__":
    for each in WORDS:
        battles.Writer().save_history(FOLDER / f"example.{each}.json", played(each))
