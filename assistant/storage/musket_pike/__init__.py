"""A Musket & Pike fire chart as people write it."""
