"""The exact odds of a firefight between two units over the next turns."""
