"""Musket & Pike as text, HTML and JSON."""
