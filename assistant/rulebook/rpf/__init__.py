"""RPF! in the reference."""
