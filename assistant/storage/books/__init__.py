"""Reading the files that a club brings as its books, and keeping them."""

from assistant.storage.books.shelf import FORMAT, VERSION, Shelved, load, name_of, prune, save, shelved

__all__ = ["FORMAT", "VERSION", "Shelved", "load", "name_of", "prune", "save", "shelved"]
