"""The files that only RPF! has."""
