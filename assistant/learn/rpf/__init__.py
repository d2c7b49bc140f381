"""Questions about RPF! volleys."""
