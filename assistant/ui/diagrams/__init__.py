"""What is drawn, and knows no page: the pictures of articles and lessons, the scale table, the hexes."""
