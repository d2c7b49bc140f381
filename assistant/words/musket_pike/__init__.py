"""A Musket & Pike fire action in words."""
