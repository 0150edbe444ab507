"""Applies the determinism recipe inside a process, and seeds what the program leaves unseeded."""
