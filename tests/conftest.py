"""Fixtures that every test can ask for."""

from tests.lab.fixtures import lab

__all__ = ["lab"]
