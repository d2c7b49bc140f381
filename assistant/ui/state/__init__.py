"""What the window remembers. Pages are views of it, and are rebuilt when the language or theme changes."""
