"""Pure functions from evidence to findings, each with its explanation beside it."""
