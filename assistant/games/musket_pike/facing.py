"""The hexes round a unit that faces a hex corner (10.1.3)."""

from assistant.games.musket_pike.terms import Half, Hex


def neighbours(two_hex: bool) -> tuple[Hex, ...]:
    return tuple(place for place in Hex if two_hex or place.side != "centre")


def touches(half: Half | None, place: Hex) -> bool:
    """Whether this half (None: a one-hex unit) is next to the hex. The centre hexes touch both halves."""
    return half is None or place.side in (half, "centre")
