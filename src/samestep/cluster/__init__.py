"""Which hosts, how to start a process there, and what a launch command means."""
