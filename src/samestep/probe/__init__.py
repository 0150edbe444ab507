"""Runs inside the job's processes. Python 3.8, the standard library and the job's own framework."""
