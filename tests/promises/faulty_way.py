"""A --via transport with a fault: `faulty_way.py LOGS HOST sh`. A host named `stall-3` stalls at the fourth message
that samestep sends it. The first is the shell script, the second the bundle, the last the end of the input.

Each host has its own name and an empty network. The messages that it was sent are noted in LOGS.
"""

import contextlib
import itertools
import os
import signal
import subprocess
import sys
import threading
import time

logs, host, *command = sys.argv[1:]
fault, _, moment = host.partition("-")
isolate = ["unshare", "--map-root-user", "--net", "--uts", "sh", "-c", f'hostname {host}; exec "$@"', "sh"]
shell = subprocess.Popen([*isolate, *command], bufsize=0, stdin=-1, stdout=-1, start_new_session=True)
broken = threading.Event()


def agent_pid():
    """Before the agent is forked, the one process that there is."""
    with open(f"/proc/{shell.pid}/task/{shell.pid}/children") as file:
        return int(file.read().split()[0]) if int(moment) > 1 else shell.pid


def strike():
    print("struck", file=log, flush=True)
    if fault in ("SIGINT", "SIGTERM", "SIGHUP"):
        os.kill(os.getppid(), getattr(signal, fault))
    elif fault in ("killed", "stopped"):
        os.kill(agent_pid(), signal.SIGKILL if fault == "killed" else signal.SIGSTOP)
    elif fault == "orphaned":
        shell.kill()
    elif fault == "slow":
        time.sleep(6)
    else:
        broken.set()
        if fault == "vanish":
            os._exit(255)
        with contextlib.suppress(OSError):
            while fault == "flood":
                os.write(1, b"y\n" * 30_000)
            if fault == "garbage":
                kinds = [b"=\xff\x00", b"=[1]", b"@what", b'={"id":"x"}', b"=" + b"[" * 100_000, b'={"id":2}', b""]
                os.write(1, os.urandom(300) + b"\n#samestep" + kinds[int(moment) % len(kinds)] + b"\n")
        time.sleep(999)


def pass_requests():
    numbers = itertools.count()
    for index, line in enumerate(itertools.chain(sys.stdin.buffer, [b""])):
        if index == 0 or not line or line.startswith(b"#samestep="):
            print(line[:200], file=log, flush=True)
            if str(next(numbers)) == moment:
                strike()
        with contextlib.suppress(OSError):
            shell.stdin.write(line)
    shell.stdin.close()


with open(os.path.join(logs, host), "w") as log:
    threading.Thread(target=pass_requests, daemon=True).start()
    while chunk := shell.stdout.read(1 << 16):
        if not broken.is_set():
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
    if broken.is_set():
        time.sleep(999)
    os._exit(shell.wait() & 255)
