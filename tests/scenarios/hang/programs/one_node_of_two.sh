#!/bin/bash
# The second node's torchrun is never started. The job is ready once the first listens for it.
torchrun --nnodes 2 --node-rank 0 --master-addr 127.0.0.1 --master-port "$PORT" plain_start.py &
until grep -qi ":$(printf %04x "$PORT") [0:]* 0A" /proc/net/tcp /proc/net/tcp6; do sleep 0.1; done
echo ready
wait
