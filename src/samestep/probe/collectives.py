"""What this rank has asked of its peers. Flight Recorder has the collectives; sends and receives are counted here."""

from __future__ import annotations

import _thread
import contextlib
import functools
import os
from typing import Any, Iterator

from samestep.probe import guard, identity, stack
from samestep.probe.hooks import after_import, wrap

_MOST_COUNTERS = 4096  # some jobs use a new tag for each message

_c10d: Any = None
_messages: dict[tuple[str, int | None, int], int] = {}
_message_total = 0


def install() -> None:
    after_import("torch.distributed.distributed_c10d", _adapt)


def _adapt(c10d: Any) -> None:
    global _c10d
    _c10d = c10d
    # Every send and receive passes through these, whether it blocks or not.
    wrap(c10d.ProcessGroup, "send", functools.partial(_count, "send"))
    wrap(c10d.ProcessGroup, "recv", functools.partial(_count, "recv"))
    wrap(c10d.ProcessGroup, "recv_anysource", _count_from_any)
    after_import("torch._dynamo", _keep_from_compiler)


def _keep_from_compiler(_: object) -> None:
    """Compiled code runs its sends eagerly, but would compile each frame of ours below them, and warn about it."""
    from samestep.probe.record.torch_eager import not_compiled

    group = _c10d.ProcessGroup
    for function in (group.send, group.recv, group.recv_anysource, _count, _count_from_any, _global_rank, _group_ranks):
        if hasattr(function, "__code__"):
            not_compiled(function)


def _count_from_any(group: Any, tensors: Any, tag: int = 0) -> None:
    _count("recv", group, tensors, None, tag)


def _count(op: str, group: Any, tensors: Any, peer: int | None = None, tag: int = 0, **named: int) -> None:
    global _message_total
    peer = named.get("dstRank", named.get("srcRank", peer))
    if peer is not None:
        peer = _global_rank(_group_ranks().get(group, {}), peer)
    _message_total += 1
    if (op, peer, tag) in _messages or len(_messages) < _MOST_COUNTERS:
        _messages[op, peer, tag] = _messages.get((op, peer, tag), 0) + 1


def _global_rank(indexes: dict[int, int], index: int) -> int:
    """In the default group, which may have thousands of members, a rank is its own index."""
    return index if indexes.get(index) == index else next((r for r, own in indexes.items() if own == index), index)


def _group_ranks() -> dict[Any, dict[int, int]]:
    ranks: dict[Any, dict[int, int]] = _c10d._world.pg_group_ranks
    return ranks


def _is_rank() -> bool:
    """A forked worker has copies of the groups, whose locks may have been held at the fork."""
    return _c10d is not None and identity.joined_pid == os.getpid()


def issued() -> int:
    """A rank can queue only so many ahead, so this rises only while collectives complete."""
    total = _message_total
    for group in list(_group_ranks()) if _is_rank() else ():
        try:
            # torch files a group that this rank is not in under a number.
            total += 0 if isinstance(group, int) else group._get_sequence_number_for_group()
        except RuntimeError:  # a backend that does not count
            continue
    return total


@contextlib.contextmanager
def _without_importing_inductor() -> Iterator[None]:
    """Naming a dump's frames asks for `torch._inductor`, which torch would then import into the job."""
    namespace, thread = vars(_c10d.torch), _thread.get_ident()
    lazy = namespace.get("__getattr__")
    if lazy is None:
        yield
        return

    def get_attribute(name: str) -> Any:
        if name == "_inductor" and _thread.get_ident() == thread:
            raise AttributeError(name)
        return lazy(name)

    namespace["__getattr__"] = get_attribute
    try:
        yield
    finally:
        namespace["__getattr__"] = lazy


def report() -> None:
    if not _is_rank():
        return
    if _messages and len(_messages) < _MOST_COUNTERS:
        counts = [dict(zip(("op", "peer", "tag", "count"), (*key, count))) for key, count in list(_messages.items())]
        identity.emit("message-counts", messages=counts)
    import pickle

    from samestep.evidence.flight_recorder import done_to_keep, folded, summarize

    members = {str(getattr(group, "group_name", "")): list(ranks) for group, ranks in list(_group_ranks().items())}
    kept = done_to_keep(max(map(len, members.values()), default=1))
    native = _c10d.torch._C._distributed_c10d
    # Gloo and NCCL keep separate recorders.
    dumps = [getattr(native, name) for name in ("_dump_fr_trace", "_dump_nccl_trace") if hasattr(native, name)]
    if not dumps:
        guard.report("Flight Recorder", LookupError(f"torch {_c10d.torch.__version__} has none that samestep knows"))
    for dump in dumps:
        with _without_importing_inductor():
            log = summarize(pickle.loads(dump()), kept)
        if log and log["entries"]:
            log["groups"] = {**log["groups"], **{name: folded(ranks) for name, ranks in members.items()}}
            log["sites"] = [stack.describe_in_context(tuple(frame.values()) for frame in site) for site in log["sites"]]
            identity.emit("collective-log", **log)
