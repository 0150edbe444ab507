#!/usr/bin/env bash
# What `make demo` runs. It fails if a step does not end as it should.
cd "$(dirname "$0")/.."
export OMP_NUM_THREADS=1 GLOO_SOCKET_IFNAME=lo

show() { # TITLE EXPECTED_STATUSES COMMAND...
    printf '\n== %s\n$ %s\n' "$1" "${*:3}"
    "${@:3}"
    local status=$?
    [[ " $2 " == *" $status "* ]] || { echo "demo: that exited with $status, not with $2" >&2; exit 1; }
}

show "Is this machine fit to train on?" "0 1" samestep check
show "A run that does not repeat" 1 samestep verify -- python examples/unseeded.py
show "The same run under --deterministic" 0 samestep verify --deterministic -- python examples/unseeded.py
show "A job that hangs" 124 samestep run --hang-after 5 --on-hang kill -- \
    torchrun --nproc-per-node 2 examples/rank0_save.py
