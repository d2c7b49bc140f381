"""Controls and views that the pages share."""
