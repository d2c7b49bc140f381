"""A club's test on screen: its form, and a place to try it."""
