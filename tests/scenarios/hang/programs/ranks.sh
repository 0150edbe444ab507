#!/bin/bash
# Starts ranks by hand, as many batch scripts do: ranks.sh WORLD_SIZE 'RANK[,NAME=VALUE]...' PROGRAM [ARGUMENTS]
export WORLD_SIZE=$1 MASTER_ADDR=${MASTER_ADDR:-127.0.0.1} MASTER_PORT=$PORT
pids=()
for spec in $2; do
    env RANK=${spec//,/ } python "${@:3}" <&0 &
    pids+=($!)
done
status=0
for pid in "${pids[@]}"; do wait "$pid" || status=$?; done
exit $status
