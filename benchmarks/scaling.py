"""Whether ten times the evidence costs about ten times as much."""

import json
import random

from benchmarks.measure import PROGRAMS, Row, alternate, timed
from tests.scenarios.hang.enlarge import enlarged

# Saved evidence, the rank that the added ones are like, and the right answer.
_JOBS = (("rank0-checkpoint.run", 1, "rank-only-call"), ("prompt.why", 1, "waiting-for-input"))


def work_of(folder, *arguments, says):
    """Seconds and megabytes of a samestep command, without those of starting, which would flatter the larger input."""
    output = timed("python", PROGRAMS / "started.py", *arguments, cwd=folder, status=1, says=says).output
    return json.loads(output.splitlines()[-1])


def _rows(work, baseline, large, small, memory_target, memory="added"):
    for title, key, most, unit in ((work, "seconds", 12, "s"), ("its memory", memory, memory_target, "MB")):
        yield Row(title, baseline, [each[key] for each in large], [each[key] for each in small], most, unit)


def judging(folder):
    for name, like, code in _JOBS:
        for size in (1000, 10_000):
            with (folder / f"{size}.jsonl").open("w") as file:
                file.writelines(enlarged(name, like, size))
        large, small = alternate(
            3,
            lambda code=code: work_of(folder, "report", "10000.jsonl", "--out", "out", says=code),
            lambda code=code: work_of(folder, "report", "1000.jsonl", "--out", "out", says=code),
            warm=False,
        )
        yield from _rows(f"Judging 10,000 ranks, as `{name.partition('.')[2]}` sees them", "1,000", large, small, 12)


def lengthen(recording, folder, steps, last_seed):
    """A real recording's third step over and over, with new digests. `last_seed` decides those of the last step."""
    header, *records = [json.loads(line) for line in (recording / "rank0.jsonl").read_text().splitlines()]
    folder.mkdir()
    step = next(record for record in records if record.get("step") == 3)
    with (folder / "rank0.jsonl").open("w") as file:
        for record in (header, *(each for each in records if each.get("step", 0) <= 3)):
            print(json.dumps(record), file=file)
        chance = random.Random(0)
        for number in range(4, steps + 1):
            digests = (random.Random(last_seed) if number == steps else chance).randbytes(len(step["digests"]) // 2)
            print(json.dumps({**step, "step": number, "digests": digests.hex()}), file=file)


def diff(folder):
    timed("samestep", "run", "--record", "steps", "--out", "real", "--", "python", PROGRAMS / "gpt2.py", 5, cwd=folder)
    for steps in (10_000, 100_000):
        for seed in (1, 2):
            lengthen(folder / "real/recording", folder / f"{steps}-{seed}", steps, seed)
    large, small = alternate(
        5,
        lambda: work_of(folder, "diff", "100000-1", "100000-2", says="step 100000"),
        lambda: work_of(folder, "diff", "10000-1", "10000-2", says="step 10000"),
        warm=False,
    )
    yield from _rows("`diff` of 100,000 GPT-2 steps", "10,000", large, small, 1.1, memory="peak")
