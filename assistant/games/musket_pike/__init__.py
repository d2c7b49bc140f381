"""Musket & Pike, rules 10.1.1 to 10.1.5, the pistol rules and 10.3.1 to 10.3.5."""

FIRER = "firer"  # how files and answers name the unit whose action it is
