"""Runs on each host, in the job's interpreter, and reports facts. Python 3.8, standard library only."""
