"""The rules of `check`. An error means that the job will fail or hang; anything less is a warning."""
