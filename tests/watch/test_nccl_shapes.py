"""The rules on evidence shaped as NCCL leaves it, staged because there is no GPU to make it.

The recorder's entries follow torch's format 2.10. Every thread spins at a line after the call that is stuck.
"""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samestep.evidence.codec import decode_fact
from samestep.evidence.flight_recorder import summarize
from samestep.evidence.frames import Block, Frame
from samestep.evidence.lifecycle import ChildEnded, Scope, Stall
from samestep.evidence.probed import ProbeJoined
from samestep.evidence.process import Look, Process, Thread
from samestep.evidence.store import Evidence
from samestep.rules.hang.graph import sinks
from samestep.rules.judge import judge

LOOP = Block("for", 10, "for batch in loader")
SYNC = Frame("train.py", 30, "main", "print(loss.item())", (LOOP,))
GROUPS = {"0": [0, 1, 2], "1": [0, 1], "2": [0, 1]}


def entry(op, seq, line=20, group="0", size=8, dtype="Float", state="scheduled"):
    p2p = op.startswith(("send", "recv"))
    return {
        "process_group": (group, "default_pg"),
        "collective_seq_id": 0 if p2p else seq,
        "p2p_seq_id": seq if p2p else 0,
        "profiling_name": f"nccl:{op}",
        "input_sizes": [[size]],
        "input_dtypes": [dtype],
        "state": state,
        "retired": False,
        "is_p2p": p2p,
        "frames": [{"name": "main", "filename": "train.py", "line": line}],
    }


def rank(number, *entries, frame=SYNC, call="", probed=True):
    thread = Thread(number + 100, stacks=[[frame]], state="S" if call else "R", cpu=0 if call else 1, call=call)
    variables = {"RANK": str(number), "WORLD_SIZE": "3", "MASTER_ADDR": "n1", "MASTER_PORT": "29500"}
    process = Process("n1", thread.tid, cpu=thread.cpu, libraries=["torch", "cuda", "nccl"], environment=variables)
    process.threads, process.communicates, process.probed = [thread], True, probed
    if not probed:
        return [process]
    dump = {
        "entries": [entry("broadcast", 1, line=5, state="completed"), *entries],
        "pg_config": {name: {"ranks": json.dumps(members)} for name, members in GROUPS.items()},
    }
    log = decode_fact({"kind": "collective-log", "host": "n1", "pid": thread.tid, "rank": number, **summarize(dump)})
    return [process, log, ProbeJoined("n1", thread.tid, number, "torch", 3, "nccl")]


def first(*ranks, context=Stall(60)):  # noqa: B008
    judgement = judge(Evidence([Look("n1", 10), context, *(fact for facts in ranks for fact in facts)]))
    finding = judgement.findings[0]
    return finding.code, finding.severity, finding.ranks, finding, judgement


REDUCE = entry("all_reduce", 2)


@pytest.mark.parametrize(
    "odd", [entry("all_reduce", 2, size=9), entry("all_reduce", 2, dtype="BFloat16"), entry("all_gather", 2, line=22)]
)
def test_a_mismatch_is_placed_at_the_call_and_not_where_the_threads_stand(odd):
    *named, finding, _ = first(rank(0, REDUCE), rank(1, odd), rank(2, REDUCE))
    assert named == ["collective-mismatch", "error", [1]]
    assert finding.locations[0].line == odd["frames"][0]["line"] and finding.data["deadlock"]


def test_groups_queued_in_opposite_orders_though_every_rank_has_issued_both():
    one, two = entry("all_reduce", 1, group="1"), entry("all_reduce", 1, group="2")
    assert first(rank(0, one, two), rank(1, two, one), rank(2, REDUCE))[:3] == ("group-order", "error", [0, 1])


def test_sends_that_face_each_other():
    found = first(rank(0, entry("send 0->1", 1)), rank(1, entry("send 1->0", 1)), rank(2, REDUCE))
    assert found[:3] == ("send-recv-deadlock", "error", [0, 1])


def test_a_dead_peer_hangs_the_others_even_after_it_entered_the_collective():
    _, *remains = rank(2, REDUCE)
    killed = ChildEnded("n1", 1, None, child=102, status=-9, at=1.0)
    assert first(rank(0, REDUCE), rank(1, REDUCE), [*remains, killed])[:3] == ("rank-killed", "error", [2])


def test_the_busy_rank_is_the_one_without_a_pending_collective():
    working = rank(1, frame=Frame("train.py", 14, "main", "tokens = tokenize(corpus)", (LOOP,)))
    assert first(rank(0, REDUCE), working, rank(2, REDUCE))[:3] == ("slow-rank", "warning", [1])


def test_a_rank_that_sleeps_with_work_queued_is_not_waiting():
    sleeping = rank(1, frame=Frame("train.py", 14, "main", "time.sleep(90)", (LOOP,)), call="sleep")
    assert first(rank(0, REDUCE), sleeping, rank(2, REDUCE))[:3] == ("slow-rank", "warning", [1])


def test_when_all_agree_no_rank_is_blamed():
    *named, finding, _ = first(*(rank(number, REDUCE) for number in range(3)))
    assert named == ["collective-stuck", "error", []] and not finding.data["deadlock"]


def test_from_outside_a_synchronisation_behind_a_rank_test_proves_nothing():
    logging = Frame("train.py", 33, "main", "log(loss.item())", (Block("if", 32, "if rank == 0"), LOOP))
    ranks = [rank(0, frame=logging, probed=False), rank(1, probed=False), rank(2, probed=False)]
    *named, _, judgement = first(*ranks, context=Scope(False))
    assert named == ["stalled", "warning", []] and judgement.verdict == "unknown"


def test_from_outside_a_barrier_behind_a_rank_test_does():
    guard = Frame("train.py", 33, "main", "dist.barrier()", (Block("if", 32, "if rank == 0"), LOOP))
    ranks = [rank(0, frame=guard, probed=False), rank(1, probed=False), rank(2, probed=False)]
    ranks[0][0].main.stack.insert(0, Frame("/venv/site-packages/torch/distributed/distributed_c10d.py", 9, "barrier"))
    assert first(*ranks, context=Scope(False))[:3] == ("rank-only-call", "error", [0])


@settings(derandomize=True, database=None, deadline=None)
@given(st.dictionaries(st.integers(0, 7), st.lists(st.integers(0, 7), max_size=3)))
def test_sinks_are_the_nodes_that_all_they_reach_can_reach_back(edges):
    nodes = {*edges, *(target for targets in edges.values() for target in targets)}
    reach = {node: {node, *edges.get(node, ())} for node in nodes}
    for _ in nodes:
        reach = {node: set().union(*(reach[other] for other in reach[node])) for node in nodes}
    expected = {frozenset(reach[node]) for node in nodes if all(node in reach[other] for other in reach[node])}
    assert set(map(frozenset, sinks(edges))) == expected
