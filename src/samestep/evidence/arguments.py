"""The only frame locals that are kept: peers, addresses and lock paths in known library functions."""

from __future__ import annotations

from samestep.evidence.paths import library_path

_PEERS = ("src", "dst", "group_src", "group_dst", "tag")
_KEPT: dict[str, dict[str, tuple[str, ...]]] = {
    "torch/distributed/distributed_c10d.py": {
        "send": _PEERS,
        "recv": _PEERS,
        "init_process_group": ("rank", "world_size"),
    },
    "torch/distributed/rendezvous.py": {"_create_c10d_store": ("hostname", "port", "rank", "world_size")},
    "torch/multiprocessing/spawn.py": {"_wrap": ("i",)},
    "torch/utils/cpp_extension.py": {"_jit_compile": ("build_directory",)},
    "jax/_src/distributed.py": {"initialize": ("coordinator_address", "num_processes", "process_id")},
}
_LOCK_PATHS = ("lock_filename", "lock_file")
# Whole numbers in the user's frames that tell the rank where nothing else does. Kept as `user.NAME`.
RANK_NAMES = ("rank", "global_rank", "process_id", "world_size")


def kept_names(file: str, function: str) -> tuple[str, ...]:
    path = library_path(file)
    if path.startswith("filelock/"):
        return _LOCK_PATHS
    return _KEPT.get(path, {}).get(function, ())
