"""Real programs that do not repeat, each with its cause and line; and programs that do."""

import pytest

from tests.scenarios.repeat.running import launch, marked_lines, named_lines, samestep


def case(program, *expected, ranks=1, quick=False):
    name = "-".join([program, *(word for word in expected if isinstance(word, str) and not word.count("-"))])
    return pytest.param(program, expected, ranks, id=name, marks=() if quick else pytest.mark.full)


CONFIRMED = [
    case("torch_never_seeded", "unseeded-generator"),
    case("numpy_never_seeded", "unseeded-generator"),
    case("python_shuffle", "unseeded-generator"),
    case("forked_random", "unseeded-generator"),
    case("seeded_after_model", "seeded-too-late", quick=True),
    case("rng_in_workers", "unseeded-private-generator"),
    case("one_of_three_generators", "unseeded-private-generator"),
    case("torch_generator_reseeded", "unseeded-private-generator"),
    case("clock_seed", "varying-seed"),
    case("pid_seed_in_workers", "varying-seed"),
    case("clock_in_data", "clock-or-pid"),
    case("labels_from_set", "hash-order"),
    case("futures_as_completed", "completion-order"),
    case("pool_unordered", "completion-order"),
    case("threads_append", "thread-race"),
    case("index_backward", "nondeterministic-kernel"),
    case("uninitialized_bias", "uninitialized-memory"),
    case("cached_features", "leftover-files"),
    case("two_causes", "hash-order", "unseeded-private-generator"),
    case("trainer_seeds_late", "seeded-too-late"),
    case("trainer_private_augmentation", "unseeded-private-generator"),
    case("ddp_one_rank_unseeded", "unseeded-generator", ranks=2),
    case("spawned_unseeded", "unseeded-generator"),
    case("jax_clock_key", "varying-seed", quick=True),
    case("jax_numpy_shuffle", "unseeded-generator"),
    case("jax_hashed_name", "hash-order"),
]


@pytest.mark.parametrize(("program", "codes", "ranks"), CONFIRMED)
def test_the_cause_is_confirmed_at_its_line(tmp_path, program, codes, ranks):
    program = f"varies/{program}"
    result = samestep(tmp_path, "verify", "--", *launch(program, ranks), "{dir}")
    assert (result.status, sorted(result.codes("error")), result.not_checked) == (1, list(codes), ""), result
    findings = [result.finding(code) for code in codes]
    assert {finding["confidence"] for finding in findings} == {"confirmed"}, result
    assert marked_lines(program) <= {line for finding in findings for line in named_lines(finding, program)}, result
    if "one_rank" in program:
        assert findings[0]["ranks"] == [1], result


@pytest.mark.full
@pytest.mark.parametrize(
    ("program", "step", "operator"), [("native_entropy", 3, "aten.div"), ("jax_callback", 1, "pure_callback")]
)
def test_a_cause_out_of_reach_still_gets_its_tensor_and_line(tmp_path, program, step, operator):
    program = f"varies/{program}"
    result = samestep(tmp_path, "verify", "--", *launch(program))
    finding = result.finding("runs-differ")
    assert (result.status, finding["confidence"], result.not_checked) == (1, "likely", ""), result
    assert (finding["data"]["step"], finding["data"]["operator"]) == (step, operator), result
    assert marked_lines(program) <= named_lines(finding, program), result


TRAINING = {"initial-weight", "input", "loss", "gradient", "weight"}
WITH_OPTIMIZER = TRAINING | {"state", "hyperparameter"}
CALLS = {"argument", "result"}
STEADY = [
    case("innocent_entropy", 6, TRAINING, quick=True),
    case("workers_and_accumulation", 6, WITH_OPTIMIZER | {"batch", "scaler"}),
    case("two_optimizers", 6, WITH_OPTIMIZER),
    case("compiled", 6, WITH_OPTIMIZER),
    case("inference", 0, {"initial-weight", "input", "output"}),
    case("marks_only", 6, {"mark"}, quick=True),
    case("trainer", 8, WITH_OPTIMIZER | {"batch"}),
    case("ddp", 6, WITH_OPTIMIZER | {"buffer"}, ranks=2),
    case("fsdp", 6, WITH_OPTIMIZER, ranks=2),
    case("fsdp", 6, WITH_OPTIMIZER, "flat", ranks=2),
    case("zero", 6, WITH_OPTIMIZER, "1", ranks=2),
    case("zero", 6, WITH_OPTIMIZER, "2", ranks=2),
    case("zero", 6, WITH_OPTIMIZER, "3", ranks=2),
    case("flax_optax", 6, CALLS, quick=True),
    case("flax_nnx", 6, CALLS),
    case("jax_without_jit", 6, CALLS),
]


@pytest.mark.parametrize(("program", "expected", "ranks"), STEADY)
def test_a_job_that_repeats_is_said_to(tmp_path, program, expected, ranks):
    steps, kinds, *arguments = expected
    result = samestep(tmp_path, "verify", "--", *launch(f"repeats/{program}", ranks), "{dir}", *arguments)
    assert (result.status, result.codes("warning"), result.not_checked) == (0, [], ""), result
    data = result.finding("repeats")["data"]
    assert (data["runs"], data["steps"], data["whole"]) == (2, steps, True), result
    assert kinds <= set(data["compared"]), result
