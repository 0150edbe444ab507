"""Turns what a dead job left (logs, saved stacks, Flight Recorder dumps) into the facts of a live one."""
