"""A club's test in a battle of either game. It is played, logged and corrected as a shot is."""
