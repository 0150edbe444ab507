"""The only code that decides what to collect or rerun next."""
