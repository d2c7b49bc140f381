"""The club's own books: their lines, their numbered paragraphs, and the passages behind our articles."""
