"""What the window shows for RPF!."""
