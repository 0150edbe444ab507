"""Fixtures that every test can ask for."""

from tests.findings.keeping import pytest_runtest_call
from tests.lab.fixtures import lab, slurm
from tests.local import local

__all__ = ["lab", "local", "pytest_runtest_call", "slurm"]
