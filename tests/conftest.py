"""Fixtures that every test can ask for, and how the tests share two workers."""

import signal

import hypothesis
import pytest

from tests.findings.keeping import pytest_runtest_call
from tests.lab.fixtures import lab, slurm
from tests.local import local

__all__ = ["lab", "local", "pytest_runtest_call", "slurm"]

hypothesis.settings.register_profile("untimed", deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow])
hypothesis.settings.load_profile("untimed")

# A shell starts background commands with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Labs take turns, so one worker gets them all, and the other need not wait for one."""
    for item in items if config.pluginmanager.hasplugin("xdist") else ():
        if "lab" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("lab"))
