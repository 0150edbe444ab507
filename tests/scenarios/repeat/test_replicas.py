"""Real ranks whose replicas drift, and ranks that differ on purpose."""

import pytest

from tests.scenarios.repeat.running import launch, samestep


def record(folder, program, ranks, *arguments):
    result = samestep(folder, "run", "--record", "steps", "--", *launch(f"replicas/{program}", ranks), *arguments)
    assert result.status == 0, result
    return result


@pytest.mark.parametrize(
    ("variant", "step", "tensor", "rank"),
    [("clipped", 3, "3.weight", 1), pytest.param("manual-clipped", 1, "0.weight", 0, marks=pytest.mark.full)],
)
def test_drift_is_placed(tmp_path, variant, step, tensor, rank):
    finding = record(tmp_path, "parallel", 3, variant).finding("replica-drift")
    assert (finding["severity"], finding["confidence"], finding["ranks"]) == ("error", "confirmed", [rank])
    assert (finding["data"]["step"], finding["data"]["tensor"]) == (step, tensor)


@pytest.mark.full
@pytest.mark.parametrize(("variant", "errors"), [("drift", ["replica-drift"]), ("steady", [])])
def test_jax_processes(tmp_path, variant, errors):
    result = record(tmp_path, "jax_processes", 1, variant)
    assert (result.codes("error"), result.codes("warning"), result.not_checked) == (errors, [], ""), result


@pytest.mark.full
def test_drift_fails_verify_although_the_job_repeats(tmp_path):
    result = samestep(tmp_path, "verify", "--", *launch("replicas/parallel", 2), "clipped")
    assert (result.status, result.codes("error"), result.codes("info")) == (1, ["replica-drift"], ["repeats"]), result


@pytest.mark.full
@pytest.mark.parametrize(
    ("program", "ranks", "variant", "warnings"),
    [
        ("parallel", 2, "same-batches", ["same-batches"]),
        ("parallel", 2, "temperature", ["replica-drift"]),
        ("parallel", 2, "manual", []),
        ("parallel", 3, "manual-averaged", []),
        ("pipeline", 2, "", []),
    ],
)
def test_what_is_no_error(tmp_path, program, ranks, variant, warnings):
    result = record(tmp_path, program, ranks, variant)
    assert (result.codes("error"), result.codes("warning"), result.not_checked) == ([], warnings, ""), result
