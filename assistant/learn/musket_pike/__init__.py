"""Questions about Musket & Pike fire actions."""
