"""What both games share of the shot in progress."""
