"""The box in the header: a shot, a test or a question on the rules, in the words of a player."""
