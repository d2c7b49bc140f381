"""Musket & Pike in the reference."""
