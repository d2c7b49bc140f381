"""A battle: both sides' units, what is remembered about them, and the log."""
