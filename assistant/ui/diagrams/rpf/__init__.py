"""RPF!'s pictures, and its table to scale."""
