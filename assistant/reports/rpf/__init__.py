"""RPF! as text, HTML and JSON."""
