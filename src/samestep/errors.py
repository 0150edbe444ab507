"""Errors that reach the user as one message, without a traceback."""


class UsageError(Exception):
    """Bad arguments or input; the message names the cause. Exit status 2."""
