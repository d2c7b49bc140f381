"""Moved."""

from assistant.ui.rules.reader import ArticlePane

__all__ = ["ArticlePane"]
