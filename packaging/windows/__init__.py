"""The Windows installer and the portable zip, built and checked on Linux."""
