"""Players’ own words: one vocabulary, and the sentences that describe a shot in it."""
