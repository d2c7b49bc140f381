"""What the window shows for Musket & Pike."""
