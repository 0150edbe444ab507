"""Fixtures that every test can ask for."""

from tests.lab.fixtures import lab, slurm
from tests.local import local

__all__ = ["lab", "local", "slurm"]
