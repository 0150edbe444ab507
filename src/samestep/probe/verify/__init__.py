"""What the probe does only for `verify`: it watches for suspects, pins them, guards files and stops the job."""
