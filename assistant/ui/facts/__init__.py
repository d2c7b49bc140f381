"""The one way to show and change a fact: as full controls, or as chips."""
