"""The type, spacing, colours and marks that the screen and the printed page share."""

from typing import Literal, NamedTuple

from assistant.core.steps import Source, Tone

Size = Literal["caption", "small", "body", "title", "heading", "answer"]
Gap = Literal["none", "hair", "tight", "normal", "wide", "loose"]
Ink = Literal["", "muted", "accent", "good", "bad", "warn", "own"]  # the colours that a text may have

# In pixels, where the body text has its usual size.
SIZES: dict[Size, int] = {"caption": 12, "small": 13, "body": 14, "title": 16, "heading": 22, "answer": 30}
GAPS: dict[Gap, int] = {"none": 0, "hair": 2, "tight": 4, "normal": 8, "wide": 12, "loose": 16}

# A mark as well as a colour, so that they differ in black and white too.
MARKS = {Source.RULING: "◆", Source.MISPRINT: "▲", Source.ABSENT: "○", Source.HOUSE: "★", Source.CHART: "■"}
TONE_MARKS = {Tone.REFUSAL: "✕ ", Tone.WARNING: "! "}


def margin(top: Gap, bottom: Gap, left: Gap = "none") -> str:
    """As a style of HTML."""
    return f"margin:{GAPS[top]}px 0 {GAPS[bottom]}px {GAPS[left]}px"


PROSE = f"{margin('normal', 'normal')}; line-height:120%"


class Colours(NamedTuple):
    page: str
    card: str
    well: str
    line: str
    text: str
    muted: str
    accent: str  # the answer, and whatever can be pressed or is picked
    on_accent: str
    tint: str
    good: str  # for the player who throws
    bad: str
    warn: str  # a reading of an unclear rule, or something to check
    violet: str
    marker: str  # behind what a search found

    @property
    def own(self) -> str:
        """What comes from the club or its battle, and not from the rules."""
        return self.violet

    def of(self, source: Source) -> str:
        inks = {Source.RULING: self.warn, Source.MISPRINT: self.bad, Source.ABSENT: self.muted}
        return inks.get(source, self.own)


LIGHT = Colours(
    page="#f1eee7",
    card="#ffffff",
    well="#f4f2ec",
    line="#d8d3c7",
    text="#1e2329",
    muted="#5b616b",
    accent="#1f4e86",
    on_accent="#ffffff",
    tint="#e3ecf7",
    good="#1c6b3a",
    bad="#a82a22",
    warn="#7d5400",
    violet="#6b3aa0",
    marker="#ffe89a",
)
DARK = Colours(
    page="#15181d",
    card="#1f242b",
    well="#2a3039",
    line="#3d4550",
    text="#e9e7e1",
    muted="#a7aeb9",
    accent="#8db8f0",
    on_accent="#101820",
    tint="#26374e",
    good="#7fd39b",
    bad="#ff9b91",
    warn="#e6bd62",
    violet="#c9a7f5",
    marker="#5a4a12",
)
