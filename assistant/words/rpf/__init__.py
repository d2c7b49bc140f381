"""An RPF! volley in words."""
