"""Fixtures that every test can ask for."""

from tests.lab.fixtures import lab, slurm

__all__ = ["lab", "slurm"]
