"""The dice tests that a club enters from its own book: morale, melee, rallying and their like."""
