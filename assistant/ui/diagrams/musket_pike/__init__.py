"""Musket & Pike's pictures, hexes and counters."""
