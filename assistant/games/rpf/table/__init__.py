"""A table drawn to scale, and the groups of a volley as the tape finds them on it (14.2)."""
