"""The scale table on screen and on paper."""
