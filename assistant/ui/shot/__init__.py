"""The Shot page of each game."""
