"""Bad input. A shot that the rules forbid is not an error but an answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from assistant.core.messages import Msg, joined


class InputError(Exception):
    """What is wrong, and where: a file's name, then a key as it is spelt in files."""

    def __init__(self, problem: Msg, *where: str | Msg) -> None:
        super().__init__(problem.text, *where)
        self.problem = problem
        self.where = where

    @property
    def message(self) -> Msg:
        return joined([*self.where, self.problem], ": ")


class Undamaged(InputError):
    """A file that cannot be read here and now, though nothing is known to be wrong with it."""


@contextmanager
def within(place: str | Msg) -> Iterator[None]:
    """Name the file or the field in any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(error.problem, place, *error.where) from None
