#!/bin/bash
# Rank 0 here and rank 1 on n2, with this shell's variables, as a hand-written launcher passes them.
export WORLD_SIZE=2 MASTER_ADDR=n1 MASTER_PORT=$PORT
passed=$(env | grep -E '^(PATH|PYTHONPATH|WORLD_SIZE|MASTER_\w+|\w+_proxy)=' | tr '\n' ' ')
ssh -n n2 "cd $PWD && env $passed RANK=1 python $*" &
RANK=0 python "$@"
wait $!
