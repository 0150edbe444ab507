"""A saved file with one wrong value is judged, or refused with its line. It never ends in a traceback."""

import contextlib
import io
import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samestep.cli.main import main
from tests.formats.test_samples import COMMANDS, SAMPLES
from tests.inputs.strategies import SEEDED

WRONG = st.sampled_from([None, -1, 0.5, float("nan"), 1000, "", "\ud800", [], [[]], {}])
FILES = [*(f"{name}/evidence.jsonl" for name in COMMANDS), "ops/recording/rank0.jsonl", "steps/recording/rank1.jsonl"]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("file", FILES)
@settings(SEEDED, max_examples=8)
@given(st.randoms(use_true_random=True), WRONG)
def test_one_wrong_value(tmp_path_factory, file, random, wrong):
    name, folder = file.partition("/")[0], tmp_path_factory.mktemp("damaged")
    shutil.copytree(SAMPLES / name, folder / name)
    records = [json.loads(line) for line in (SAMPLES / file).read_text().splitlines()]
    holder, key = random.choice(list(slots(records)))
    holder[key] = wrong
    (folder / file).write_text("".join(json.dumps(record) + "\n" for record in records))
    words = ["report", folder / name] if name in COMMANDS else ["diff", folder / name, SAMPLES / f"{name}-changed"]
    with contextlib.redirect_stderr(io.StringIO()) as message:
        status = main([*map(str, words), "--out", str(folder / "out")])
    assert f"{folder / file}:" in message.getvalue() if status == 2 else (folder / "out/report.html").exists()
