"""`env`, `--deterministic`, `samestep.deterministic` and the check of XLA_FLAGS, on real processes."""

import json

import pytest

from tests.scenarios.repeat.running import EXAMPLES, execute, launch, samestep, script

NVIDIA = ("--deterministic", "--vendor", "nvidia")
FLAGS = {
    "--xla_gpu_deterministic_ops=true",
    "--xla_gpu_exclude_nondeterministic_ops=true",
    "--xla_gpu_autotune_level=0",
}


def test_env_in_three_formats(tmp_path):
    users = {"XLA_FLAGS": "--xla_cpu_enable_fast_math=false"}
    printed = {
        form: execute(tmp_path, "samestep", "env", "--vendor", "amd", "--format", form, env=users).stdout
        for form in ("sh", "dotenv", "json")
    }
    document = json.loads(printed["json"])
    variables = document["environment"]
    assert set(variables["XLA_FLAGS"].split()) == FLAGS | {users["XLA_FLAGS"]}
    assert variables["TF_DETERMINISTIC_OPS"] == "1" and "CUBLAS_WORKSPACE_CONFIG" not in variables
    assert all(setting["reason"] for setting in document["settings"])
    assert dict(line.split("=", 1) for line in printed["dotenv"].splitlines()) == variables
    program = "import jax, json, os; jax.numpy.ones(1); print(json.dumps(dict(os.environ)))"
    sourced = execute(tmp_path, "sh", "-c", f'{printed["sh"]}\npython -c "{program}"')
    assert variables.items() <= json.loads(sourced.stdout).items()


@pytest.mark.parametrize(
    ("flags", "nearest"),
    [
        ("--xla_gpu_determinstic_ops=true", "--xla_gpu_deterministic_ops"),
        pytest.param("--xla_gpu_deterministic_reductions", "--xla_gpu_deterministic_ops", marks=pytest.mark.full),
        pytest.param("--xla_gpu_autotune_level=off", "--xla_gpu_autotune_level", marks=pytest.mark.full),
        pytest.param("xla_gpu_autotune_level=0", "--xla_gpu_autotune_level", marks=pytest.mark.full),
        ("--xla_gpu_deterministic_ops", None),
    ],
)
def test_check_names_the_nearest_flag(tmp_path, flags, nearest):
    result = samestep(
        tmp_path, "check", "--quick", env={"XLA_FLAGS": f"--xla_force_host_platform_device_count=2 {flags}"}
    )
    found = [finding["data"] for finding in result.report["findings"] if finding["code"] == "xla-flag-invalid"]
    assert [(data["flag"], data["nearest"]) for data in found] == ([(flags, nearest)] if nearest else []), result
    assert result.status == (1 if nearest else 0), result


def test_flags_are_merged_with_those_that_the_script_assigns(tmp_path):
    result = samestep(tmp_path, "run", *NVIDIA, "--", *launch(EXAMPLES / "jax_flags.py"))
    assert result.status == 0 and "on 2 devices" in result.stdout, result
    assert FLAGS < set(result.stdout.split())


@pytest.mark.full
@pytest.mark.parametrize(
    ("line", "devices"),
    [
        ("os.environ.setdefault('XLA_FLAGS', '--xla_force_host_platform_device_count=3')", 3),
        ("del os.environ['XLA_FLAGS']", 1),
    ],
)
def test_flags_survive_other_ways_of_setting_them(tmp_path, line, devices):
    command = ["python", "-c", f"import os, jax; {line}; print(jax.device_count(), os.environ['XLA_FLAGS'])"]
    words = samestep(tmp_path, "run", *NVIDIA, "--", *command).stdout.split()
    assert words[0] == str(devices) and FLAGS <= set(words)


def test_a_jaxlib_with_a_doubtful_scatter_is_tried(tmp_path):
    """The version is staged; the scatter is a real one, on the CPU."""
    (tmp_path / "jaxlib-0.4.35.dist-info").mkdir()
    command = ["python", "-c", "import jax; print(jax.jit(lambda: jax.numpy.ones(2).sum())())"]
    result = samestep(tmp_path, "run", *NVIDIA, "--", *command, env={"PYTHONPATH": str(tmp_path)})
    assert (result.stdout, result.codes("warning"), result.codes("error")) == ("2.0\n", ["scatter-unsafe"], []), result
    assert '"correct":true' in (result.out / "evidence.jsonl").read_text()


def test_lines_that_undo_a_setting_or_come_too_late(tmp_path):
    command = script(
        tmp_path,
        """\
        import os, torch
        print(torch.are_deterministic_algorithms_enabled(), torch.initial_seed(), os.environ["NCCL_ALGO"])
        torch.backends.cudnn.benchmark = True
        torch.use_deterministic_algorithms(True, warn_only=True)
        os.environ["NVTE_ALLOW_NONDETERMINISTIC_ALGO"] = "1"
        os.environ["CUBLAS_WORKSPACE_CONFIG"] = ":16:8"
        os.environ["PYTHONHASHSEED"] = "42"
        """,
    )
    result = samestep(tmp_path, "run", *NVIDIA, "--seed", "7", "--", *command)
    assert result.stdout == "True 7 Ring\n", result
    warnings = [finding for finding in result.report["findings"] if finding["severity"] == "warning"]
    assert [(finding["code"], finding["locations"][0]["line"]) for finding in warnings] == [
        *(("setting-undone", line) for line in (3, 4, 5)),
        ("setting-too-late", 7),
    ]
    assert result.finding("deterministic-settings")["data"]["vendor"] == "nvidia"


DRAWS = """\
    import json, multiprocessing, random, secrets, tempfile, uuid
    import numpy

    def draws(_=None):
        return [random.random(), numpy.random.rand(), random.Random().random(), numpy.random.default_rng().random(),
                numpy.random.default_rng().random(), numpy.random.RandomState().rand()]

    def work(queue):
        queue.put(draws())

    if __name__ == "__main__":
        unseeded = draws()
        for method in ("fork", "fork", "spawn", "spawn"):
            context = multiprocessing.get_context(method)
            queue = context.Queue()
            context.Process(target=work, args=(queue,)).start()
            unseeded += queue.get()
        random.seed(5)
        own = [random.random(), numpy.random.default_rng(5).random()]
        print(json.dumps([unseeded, own, [secrets.token_hex(), str(uuid.uuid4()), tempfile.mktemp()]]))
    """


def test_what_is_left_unseeded_is_seeded_apart_for_each_rank_and_worker(tmp_path):
    import random

    import numpy

    command = script(tmp_path, DRAWS)
    first, again, other_rank = (
        json.loads(samestep(tmp_path, "run", "--deterministic", "--", *command, env={"RANK": rank}).stdout)
        for rank in "001"
    )
    assert first[0] == again[0]
    assert len({*first[0], *other_rank[0]}) == 2 * 5 * 6
    assert first[1] == [random.Random(5).random(), numpy.random.default_rng(5).random()]
    assert not set(first[2]) & set(again[2])


def test_a_hash_seed_that_the_launcher_dropped_is_put_back(tmp_path):
    printing = ["python", "-c", "print(hash('a'))"]
    result = samestep(tmp_path, "run", "--deterministic", "--", "env", "-u", "PYTHONHASHSEED", *printing)
    assert result.stdout == execute(tmp_path, *printing, env={"PYTHONHASHSEED": "0"}).stdout


def test_the_library_imports_no_framework_and_can_start_over(tmp_path):
    command = script(
        tmp_path,
        """\
        import sys, samestep
        samestep.mark("unrecorded", 1), samestep.step()
        assert [name for name in sys.modules if name.startswith(("samestep.", "numpy", "torch", "jax"))] == []
        import numpy
        for seed in (3, 3, 4):
            samestep.deterministic(seed)
            print(numpy.random.rand(), numpy.random.default_rng().random())
        """,
    )
    done = execute(tmp_path, *command)
    first, again, other = done.stdout.splitlines()
    assert first == again != other and done.stderr == ""


def test_the_example_repeats_only_under_deterministic(tmp_path):
    command = launch(EXAMPLES / "unseeded.py")
    plain = samestep(tmp_path, "verify", "--max-runs", "2", "--", *command)
    assert (plain.status, plain.finding("runs-differ")["data"]["tensor"]) == (1, "batch[0]"), plain
    assert "--max-runs" in plain.finding("runs-differ")["fix"]
    fixed = samestep(tmp_path, "verify", "--deterministic", "--", *command)
    assert (fixed.status, fixed.codes("warning"), fixed.not_checked) == (0, [], ""), fixed
