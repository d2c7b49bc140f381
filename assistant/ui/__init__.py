"""The window. It shows what the rules answer, and holds no rule of its own."""
