"""Fingerprints: 64 bits that depend on every bit of a value and on its position."""
