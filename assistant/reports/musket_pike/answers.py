"""An exchange as plain data (docs/formats.md)."""

from assistant.games.musket_pike import working
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.firing import Firing
from assistant.reports.answers import Data, all_cited
from assistant.storage.schema import spelt_out


def _firing(firing: Firing) -> Data:
    data: Data = {"by": firing.by, "at": firing.at, "drm": firing.drm, "table": firing.table}
    if firing.total_drm != firing.drm:
        data["total_drm"] = firing.total_drm
    if firing.aspect:
        data["aspect"] = firing.aspect
    if firing.throw.column:
        data["column"] = firing.throw.column
    if firing.throw.roll is not None:
        data |= {"roll": firing.throw.roll, "modified_roll": firing.modified_roll}
    if firing.result:
        data["result"] = {key: value for key, value in spelt_out(firing.result).items() if key != "pending"}
    return data


def exchange_data(exchange: Exchange, language: str) -> Data:
    exchange = exchange.so_far()
    faces = [firing.throw.roll for firing in exchange.firings]
    return {
        "allowed": exchange.allowed,
        "refusals": all_cited(exchange.refusals, language),
        "shots": [_firing(firing) for firing in exchange.firings],
        "effects": {unit: effect._asdict() for unit, effect in exchange.effects.items()},
        "steps": all_cited(working.sequence(exchange), language),
        **({"faces": faces} if faces and None not in faces else {}),
    }
