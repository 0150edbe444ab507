"""A job that has ended, from its files: how far they let the rules of a live job go, and what only a log shows."""
