"""Hypothesis strategies for situations, profiles and charts."""

from dataclasses import fields
from decimal import Decimal
from fractions import Fraction

from hypothesis import strategies as st

from assistant.games.musket_pike import charts
from assistant.games.musket_pike import situation as pike
from assistant.games.musket_pike import terms as pike_terms
from assistant.games.profile import Profile
from assistant.games.rpf import rulings as switches
from assistant.games.rpf import situation as rpf
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon

one_of = st.sampled_from
rarely = one_of([False] * 7 + [True])
names = st.text("AZ az19<>&\"'=+-@,;(){}\\/", max_size=8)
labels = st.text("AZ аяЁ19<>&\"'=+-@,;(){}\\/", min_size=1, max_size=8).map(str.strip).filter(bool)
distances = st.integers(0, 520).map(lambda twentieths: Decimal(twentieths) / 20)


def _flags(record, strategy):
    return {field.name: strategy for field in fields(record) if field.type is bool}


_SHOOTER_FLAGS = _flags(rpf.Shooter, st.booleans()) | {"fired_in_charge_phase": rarely}
shooters = st.fixed_dictionaries(
    {"quality": one_of(Quality), "weapon": one_of(Weapon), "moved": one_of(Moved), "name": names}
    | _SHOOTER_FLAGS
).map(lambda keys: rpf.Shooter(**keys | {"first_volley": keys["first_volley"] > keys["fired_last_turn"]}))
targets = st.builds(
    rpf.Target,
    one_of(Kind),
    one_of(Cover),
    st.integers(1, 6),
    name=names,
    **_flags(rpf.Target, st.booleans()),
)
rulings = st.builds(
    switches.Rulings,
    one_of(switches.Penalties),
    one_of(switches.FlatBonuses),
    one_of(switches.FlatPenalty),
    one_of(switches.Depth),
    st.booleans(),
    st.booleans(),
)
reactions = st.builds(rpf.Reaction, st.integers(-9, 9), st.integers(-9, 9), st.none() | st.integers(1, 20))


@st.composite
def houses(draw):
    house = House()
    for row in draw(st.lists(one_of(list(MODIFIERS.values())), max_size=2)):
        size = draw(st.integers(0, 20)) if row.flat else Fraction(draw(st.integers(0, 100)), 100)
        house = house.with_modifier(row.id, Fraction(size if row.bonus else -size))
    if draw(st.booleans()):
        cell = draw(st.none() | st.integers(0, 30))
        house = house.with_cell("base", draw(one_of(Quality)), draw(one_of(Band)), cell)
    if draw(st.booleans()):
        reach = draw(one_of([None, Decimal("25.5"), Decimal(30)]))
        house = house.with_cell("ranges", draw(one_of(Weapon)), Band.EXTREME, reach)
    if draw(st.booleans()):
        house = house.with_cell("reaction", draw(one_of(Quality)), Band.MEDIUM, draw(st.integers(13, 19)))
    return house


def _groups(**reach):
    return st.builds(
        rpf.Group,
        st.integers(1, 40),
        gap_cm=one_of([None] * 6 + [Decimal("9.5"), Decimal(10)]),
        target=st.none() | targets,
        **_flags(rpf.Group, rarely),
        **reach,
    )


def _volleys(groups, reaction):
    return st.builds(
        rpf.Situation,
        shooters,
        st.lists(groups, min_size=1, max_size=3).map(tuple),
        targets,
        reaction,
        st.builds(rpf.Scenario, names, st.integers(-4, 4)),
        rulings,
        st.just(House()) | houses(),
    )


aimed_volleys = _volleys(_groups(band=one_of(Band)) | _groups(distance_cm=distances), st.none())
volleys = aimed_volleys | _volleys(_groups(), reactions)

results = st.builds(pike.Result, st.integers(0, 3), st.integers(0, 2), st.booleans())
extras = st.builds(pike.Extra, labels, st.integers(-3, 3))
throws = st.builds(pike.Throw, st.none() | st.integers(0, 9), rolled=st.booleans())
firers = st.builds(
    pike.Firer,
    one_of(pike_terms.FIRERS),
    one_of(pike_terms.Order),
    position=st.none() | one_of(pike_terms.Position),
    guns=one_of(pike_terms.Guns),
    pistols_loaded=st.integers(0, 2),
    range=st.integers(1, 6),
    name=names,
    **_flags(pike.Firer, rarely),
)


@st.composite
def actions(draw):
    """Any Musket & Pike situation that a file can hold, lawful or not."""
    firer = draw(firers)
    enemies = {
        name: pike.Target(
            draw(one_of(pike_terms.Kind)),
            replies := draw(st.integers(0, 2)),
            draw(st.booleans()),
            draw(rarely),
            tuple(draw(st.lists(results, max_size=replies))),
            tuple(draw(st.lists(throws, max_size=replies))),
        )
        for name in "XY"
    }
    places = [place for place in pike_terms.Hex if firer.two_hex or "centre" not in place]
    shots = tuple(
        pike.Shot(
            draw(one_of("XY")),
            draw(one_of(places[:2]) | one_of(places)),
            half,
            1 + draw(rarely),
            draw(rarely),
            draw(st.none() | results),
            draw(throws),
        )
        for half in (pike_terms.Half if firer.two_hex else [None])
    )
    usual = {"cavalry": ["pistol"], "artillery": ["artillery"]}.get(firer.kind, list(pike_terms.Action)[:3])
    action = draw(one_of(pike_terms.Action if draw(rarely) else usual))
    return pike.Situation(pike_terms.Action(action), firer, enemies, shots, draw(rarely))


@st.composite
def fire_tables(draw):
    columns = draw(
        st.lists(labels, min_size=1, max_size=3, unique_by=lambda name: tuple(name.lower().split()))
    )
    tops = sorted(draw(st.sets(st.integers(-6, 14), min_size=1, max_size=4)))
    spans = zip([None, *(top + 1 for top in tops)], [*tops, None], strict=True)
    cells = st.builds(pike.Result, st.integers(0, 12), st.integers(0, 2), st.booleans(), st.just("") | labels)
    rows = (charts.Row(tuple(draw(cells) for _column in columns), low, high) for low, high in spans)
    return charts.FireTable(tuple(columns), tuple(rows))


made_up_charts = st.builds(
    charts.Chart,
    labels,
    st.dictionaries(one_of(pike_terms.Table), fire_tables(), min_size=1, max_size=2),
    st.lists(extras, max_size=3, unique_by=lambda extra: tuple(extra.name.lower().split())).map(tuple),
)
profiles = st.builds(Profile, names, rulings, houses(), st.none() | made_up_charts)
