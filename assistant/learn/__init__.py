"""Lessons, walked examples and drills. Their numbers come from the rules, under the club's profile."""
