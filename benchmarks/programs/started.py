"""Runs a samestep command once its code is loaded, and prints what the command alone took."""

import json
import sys
import time

from samestep.cli.main import main
from samestep.report import files, markdown, terminal  # noqa: F401
from samestep.rules.registry import all_rules


def peak_megabytes():
    with open("/proc/self/status") as file:
        return int(file.read().partition("VmHWM:")[2].split()[0]) / 1000


all_rules()
began, before = time.monotonic(), peak_megabytes()
status = main(sys.argv[1:])
print(json.dumps({"seconds": time.monotonic() - began, "peak": peak_megabytes(), "added": peak_megabytes() - before}))
sys.exit(status)
