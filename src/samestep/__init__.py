"""Names the cause, the place and the fix when training hangs or does not repeat."""

__version__ = "0.1.0"
