"""Moved to the reader."""

from assistant.words.reader import Option as Option
from assistant.words.reader import Piece as Piece
