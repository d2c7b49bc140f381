"""Files: situations, club profiles, fire charts, battles and progress."""
