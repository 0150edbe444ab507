"""`--vary`, `diff` and `--against`: what another machine, day or commit changes."""

import json
import os
import shutil

import pytest

from tests.scenarios.repeat.running import execute, launch, marked_lines, named_lines, samestep, script

WALK = """\
    import sys, samestep
    for step in range(1, int(sys.argv[1]) + 1):
        samestep.mark("position", step * {stride} if step > 3 else 0)
        samestep.step()
    """


def vary(folder, program, **env):
    result = samestep(folder, "verify", "--vary", "--", *launch(program), env=env)
    assert result.status == 1, result
    return result


@pytest.mark.full
def test_an_unsorted_listing_is_told_from_harmless_ones(tmp_path):
    (tmp_path / "shards").mkdir()
    for number in range(6):
        (tmp_path / "shards" / f"{number}.txt").touch()
    program = "machines/listed_shards"
    result = vary(tmp_path, program)
    finding = result.finding("listing-order")
    assert (result.codes("error"), finding["confidence"]) == (["listing-order"], "confirmed"), result
    assert named_lines(finding, program) == marked_lines(program), result


@pytest.mark.full
@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="with one core, torch has one thread")
def test_thread_count_and_instruction_set(tmp_path):
    result = vary(tmp_path, "machines/layer_norm")
    assert (result.codes("error"), result.codes("warning")) == (["thread-count"], ["instruction-set"]), result


@pytest.mark.full
def test_a_pinned_hash_seed_hides_nothing_from_vary(tmp_path):
    program = "varies/labels_from_set"
    result = vary(tmp_path, program, PYTHONHASHSEED="0")
    assert result.codes("error") == ["hash-order"], result
    assert named_lines(result.finding("hash-order"), program) == marked_lines(program), result


def test_a_warm_cache(tmp_path):
    result = vary(tmp_path, "machines/cached_noise", XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert result.codes("error") == ["cache-state"], result
    assert result.finding("vary-steady")["data"]["factors"] == ["threads", "instructions", "hash", "listing"]


@pytest.fixture(scope="module")
def walks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walks")
    for name, stride, steps in (("a", 1, "8"), ("short", 1, "5"), ("edited", 2, "8")):
        command = script(folder, WALK.format(stride=stride))
        env = {"OMP_NUM_THREADS": str(stride)}
        assert samestep(folder, "run", "--record", "steps", "--", *command, steps, out=name, env=env).status == 0
    return folder


def test_diff_names_the_first_difference_and_what_changed(walks):
    result = samestep(walks, "diff", "a", "edited")
    data = result.finding("recordings-differ")["data"]
    assert (result.status, data["step"], data["tensor"]) == (1, 4, "position")
    assert [change["name"] for change in data["changes"]] == ["job.py", "OMP_NUM_THREADS"]


def test_diff_says_how_far_recordings_agree(walks, tmp_path):
    whole, short = samestep(walks, "diff", "a", "a"), samestep(walks, "diff", "a", "short", out=tmp_path / "out")
    assert (whole.status, whole.codes("info")) == (0, ["recordings-match"])
    assert (short.status, short.codes("warning")) == (0, ["recordings-match"])
    assert short.finding("recordings-match")["data"]["steps"] == 5


def altered(walks, folder, change):
    path = shutil.copytree(walks / "a", folder / "copy") / "recording" / "rank0.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(change(lines)))
    return samestep(folder, "diff", walks / "a", "copy")


def test_a_recording_that_was_cut_opens_up_to_the_cut(walks, tmp_path):
    result = altered(walks, tmp_path, lambda lines: [*lines[:4], lines[4][:9]])
    assert (result.status, result.finding("recordings-match")["data"]["steps"]) == (0, 3)


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        (lambda lines: lines[:1], 3, "holds no recorded step"),
        (lambda lines: [lines[0].replace("xxh3", "crc32+adler32"), *lines[1:]], 3, "install xxhash"),
        (lambda lines: [line.replace("position", "other") for line in lines], 3, "different programs"),
        (lambda lines: [json.dumps({"schema": 2}) + "\n"], 2, "upgrade samestep"),
        (lambda lines: [*lines[:3], "garbage\n", *lines[4:]], 2, "rank0.jsonl:4: not part of a recording"),
        (lambda lines: [*lines[:3], *lines[4:]], 2, "step 4 stands where step 3 should"),
    ],
)
def test_recordings_that_cannot_be_compared(walks, tmp_path, change, status, message):
    result = altered(walks, tmp_path, change)
    assert result.status == status and message in result.stdout + result.stderr, result


@pytest.mark.parametrize(("stride", "status", "code"), [(1, 0, "recordings-match"), (3, 1, "recordings-differ")])
def test_against_runs_once(walks, tmp_path, stride, status, code):
    command = script(tmp_path, WALK.format(stride=stride))
    result = samestep(tmp_path, "verify", "--against", walks / "a", "--", *command, "8")
    assert result.status == status and result.finding(code), result
    assert [path.name for path in result.out.glob("run-*")] == ["run-1"]


def test_the_fixture(tmp_path):
    (tmp_path / "test_suite.py").write_text(
        "import sys\n"
        "def test_unused():\n"
        "    assert [name for name in sys.modules if name.startswith('samestep.')] == ['samestep.pytest_plugin']\n"
        "def train(seed):\n"
        "    import numpy, parts, torch\n"
        "    torch.manual_seed(0)\n"
        "    scale = numpy.random.default_rng(seed).random()\n"
        "    parts.descend(parts.network(), [(x * scale, y) for x, y in parts.batches()])\n"
        "def test_seeded(assert_repeats):\n"
        "    import torch\n"
        "    call = torch.nn.Module.__call__\n"
        "    assert_repeats(train, 1)\n"
        "    assert assert_repeats(lambda: [1, 2]) == [1, 2] and torch.nn.Module.__call__ is call\n"
        "def test_unseeded(assert_repeats):\n"
        "    assert_repeats(train, None)\n"
        "def test_empty(assert_repeats):\n"
        "    assert_repeats(print)\n"
    )
    output = execute(tmp_path, "python", "-m", "pytest", "-q", "-p", "samestep.pytest_plugin").stdout
    assert "2 failed, 2 passed" in output, output
    assert "error[unseeded-private-generator]: numpy.random.default_rng() at test_suite.py:7" in output, output
    assert "nothing to compare" in output
