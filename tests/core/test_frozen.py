import copy
import inspect
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest
from assistant.core.frozen import frozen, frozen_by_keyword


def made(decorator):
    class Unit:
        name: str
        figures: int = 24
        rows: tuple = field(default_factory=tuple)
        id: int = field(default=0, compare=False)

        def __post_init__(self):
            if self.figures < 0:
                raise ValueError

    return decorator(Unit)


def outcome(kind, placed, named):
    try:
        unit = kind(*placed, **named)
    except (TypeError, ValueError) as error:
        return type(error)
    twin, other = replace(unit, id=7), replace(unit, figures=1)
    return (
        repr(unit),
        list(vars(unit).items()),
        unit == twin,
        hash(unit) == hash(twin),
        unit == other,
        unit == 1,
    )


@pytest.mark.parametrize(("ours", "by_keyword"), [(frozen, False), (frozen_by_keyword, True)])
@pytest.mark.parametrize("placed", [(), ("A",), ("A", 3), ("A", -1), ("A", 3, (1,), 2), ("A", 3, (), 2, 1)])
@pytest.mark.parametrize("named", [{}, {"name": "B"}, {"id": 1, "name": "B"}, {"rows": (2,)}, {"stray": 1}])
def test_it_does_what_a_frozen_dataclass_does(ours, by_keyword, placed, named):
    theirs = made(dataclass(frozen=True, kw_only=by_keyword))
    assert outcome(made(ours), placed, named) == outcome(theirs, placed, named)


@frozen
class Base:
    width: int


@frozen
class Deep(Base):
    depth: int = 1


def test_it_is_frozen_and_can_be_inherited_and_copied():
    base = Deep(2)
    for change in (lambda: setattr(base, "width", 3), lambda: delattr(base, "depth")):
        with pytest.raises(FrozenInstanceError):
            change()
    assert Base(2) != base == Deep(2, 1) == copy.deepcopy(base) == pickle.loads(pickle.dumps(base))
    assert str(inspect.signature(Deep)) == "(width: int, depth: int = 1) -> None"


@pytest.mark.parametrize("decorator", [frozen, dataclass(frozen=True)])
def test_a_program_may_subclass_it_as_any_frozen_dataclass(decorator):
    @dataclass(frozen=True)
    class Named(made(decorator)):
        colonel: str = ""

    class Noted(made(decorator)):
        def __init__(self, name):
            self.notes = ["raised"]
            super().__init__(name)

        def __post_init__(self):
            self.notes.append("checked")

    assert replace(Named("A", colonel="B"), figures=3) == Named("A", 3, colonel="B")
    assert list(inspect.signature(Named).parameters) == ["name", "figures", "rows", "id", "colonel"]
    assert Noted("A").notes == ["raised", "checked"]
