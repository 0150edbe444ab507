"""One rank that cannot go on, for a reason of its own."""

from __future__ import annotations

from collections.abc import Callable

from samestep.evidence.frames import user_frame
from samestep.evidence.signal_names import signal_name
from samestep.rules.finding import Cause, Confidence, Finding, Layer
from samestep.rules.hang import stacks
from samestep.rules.hang.activity import Activity, Doing
from samestep.rules.hang.phrases import at, finding
from samestep.rules.hang.scene import Scene
from samestep.rules.registry import cause
from samestep.rules.wording import name_ranks

RANK_STOPPED = cause(
    "rank-stopped",
    "a rank, or a process that it needs, is stopped",
    Layer.PROCESS,
    """
    The process got SIGSTOP or Ctrl-Z, read from the terminal while in the background, or is held by a debugger or
    tracer. It uses no CPU and answers nobody. `kill -CONT PID` resumes it; a tracer must detach.
    """,
)
WAITING_FOR_INPUT = cause(
    "waiting-for-input",
    "a rank waits at a prompt or in a debugger",
    Layer.PROCESS,
    """
    A rank reads its standard input: a forgotten `breakpoint()`, `input()`, or a library asking for a login or for
    permission to run remote code. Launchers hide or interleave the prompt, so nobody sees it. Remove the call, or
    give the answer beforehand by argument or variable. PYTHONBREAKPOINT=0 disables `breakpoint()`.
    """,
)
PIPE_FULL = cause(
    "pipe-full",
    "a rank writes to a pipe that nobody empties",
    Layer.PROCESS,
    """
    A pipe holds 64 kB. When its reader stops reading, the next write blocks. Typical readers: a parent that called
    `wait()` on a child with `stdout=PIPE`, a pager, a terminal paused with Ctrl-S, a log collector that is stuck.
    Read the pipe (`communicate()`), or send the output to a file.
    """,
)
IO_BLOCKED = cause(
    "io-blocked",
    "a rank is blocked on a file",
    Layer.PROCESS,
    """
    A read, write or open has not returned and no bytes move. In state D the kernel waits for a disk or a file
    server, and the process cannot be interrupted; check the mount and `dmesg` on that host. Opening or reading a
    named pipe blocks until someone uses its other end.
    """,
)
WORKER_DIED = cause(
    "worker-died",
    "a rank waits for a worker process that has died",
    Layer.PROCESS,
    """
    A DataLoader worker or another child has ended, and the rank still waits for its answer. Workers are mostly
    killed for memory, or by a full /dev/shm (SIGBUS). `num_workers=0` brings a worker's failure into the open.
    """,
)
WORKER_DEADLOCK = cause(
    "worker-deadlock",
    "a rank waits for a worker process that is stuck",
    Layer.PROCESS,
    """
    A DataLoader worker or another child waits on a lock that nobody will release. `fork` copies locks but not the
    threads that hold them, so a lock held at that instant stays held in the child; OpenCV, OpenMP, logging and
    tokenizers are known for it. Start workers with `multiprocessing_context="spawn"` or "forkserver", or create
    the lock inside the worker.
    """,
)
THREAD_DIED = cause(
    "thread-died",
    "a rank waits for a thread that died of an exception",
    Layer.PROCESS,
    """
    An exception ends only the thread that raised it. A main thread that waits for a prefetcher's queue or a saver's
    event then waits for ever. Fix the exception, and pass failures on: put the exception on the queue, or use a
    `concurrent.futures` future, whose `result()` raises it.
    """,
)
THREAD_DEADLOCK = cause(
    "thread-deadlock",
    "a rank waits on a lock or queue that none of its threads can serve",
    Layer.PROCESS,
    """
    The main thread waits without a time limit, and every thread that might wake it waits too, or has ended. Two
    threads may take two locks in opposite orders, one may take a lock twice, or a producer may have finished or
    died without saying so. `samestep run` also records the exception of a thread that died.
    """,
)


def explain(scene: Scene, ranks: list[int]) -> Finding | None:
    """`ranks` are all in the same trouble; the first stands for them."""
    activity = scene.activities[ranks[0]]
    describe = _DESCRIBERS.get(activity.root.doing)
    if describe is None:
        return None
    subject = name_ranks(ranks) + (f" on {scene.hosts_of(ranks)[0]}" if len(scene.hosts_of(ranks)) == 1 else "")
    cause, summary, fix, confidence = describe(subject, activity)
    helpers = [each for each in (activity.cause, *activity.others) if each]
    seen = [f"{name_of(each, activity)} is{at(each.stack)}" for each in [activity, *helpers] if each.stack]
    failure = activity.dead_thread.exception.stack if activity.dead_thread and cause is THREAD_DIED else ()
    places = [(ranks[0], stack) for stack in (failure, *(each.stack for each in helpers), activity.stack)]
    return finding(scene, cause, summary, ranks, stacks_first=places, evidence=seen, fix=fix, confidence=confidence)


Description = tuple[Cause, str, str, Confidence]


def name_of(helper: Activity, main: Activity) -> str:
    if helper is main or helper.process is None:
        return "its main thread"
    if helper.process is main.process:
        return f"its thread {(helper.thread.name or helper.thread.tid) if helper.thread else ''}"
    kind = "DataLoader worker" if stacks.in_data_loader(main.stack) else "child"
    program = "" if helper.process.is_python else f" ({' '.join(helper.process.argv)[:60]})"
    return f"its {kind} {helper.process.pid}{program}"


def _who(subject: str, activity: Activity) -> str:
    return subject if activity.cause is None else f"{subject} waits for {name_of(activity.root, activity)}, which"


def _stopped(subject: str, activity: Activity) -> Description:
    process = activity.root.process
    assert process
    if process.state == "t":
        return RANK_STOPPED, f"{_who(subject, activity)} is held by a debugger", "detach the debugger", "confirmed"
    summary = f"{_who(subject, activity)} is stopped by a signal{at(activity.root.stack)}"
    return RANK_STOPPED, summary, f"on {process.host}: kill -CONT {process.pid}", "confirmed"


def _prompt(subject: str, activity: Activity) -> Description:
    stack = activity.root.stack
    if stacks.in_debugger(stack):
        fix = f"remove the breakpoint{at(stack).replace(' at ', ' at or just before ')}, or set PYTHONBREAKPOINT=0"
        return WAITING_FOR_INPUT, f"{_who(subject, activity)} waits in a debugger{at(stack)}", fix, "confirmed"
    fix = f"remove the prompt{at(stack)}, or give its answer by argument or variable"
    return WAITING_FOR_INPUT, f"{_who(subject, activity)} waits for input{at(stack)}", fix, "confirmed"


def _pipe(subject: str, activity: Activity) -> Description:
    root = activity.root
    assert root.thread and activity.process
    readers = root.thread.other_end
    if activity.cause and activity.process.pid in readers:
        reader, fix = "the rank itself", f"read the child's output{at(activity.stack)}: use communicate(), not wait()"
    else:
        reader = ", ".join(f"pid {pid} ({command[:60]})" for pid, command in list(readers.items())[:2]) or "its reader"
        fix = f"make {reader} read it, or send the output to a file"
    target = "a full pipe" if root.thread.target.startswith("pipe:") else root.thread.target
    summary = f"{_who(subject, activity)} is blocked writing to {target}{at(root.stack)}; {reader} does not read it"
    return PIPE_FULL, summary, fix, "confirmed"


def _disk(subject: str, activity: Activity) -> Description:
    root = activity.root
    assert root.thread and root.process
    action = {"read": "reading", "write": "writing", "open": "opening"}.get(root.thread.call, "using")
    summary = f"{_who(subject, activity)} is blocked {action} {root.thread.target or 'a file'}{at(root.stack)}"
    if root.thread.state == "D":
        fix = (
            f"on {root.process.host}, check the disk or the mount behind it: cat /proc/{root.process.pid}/stack; dmesg"
        )
        return IO_BLOCKED, f"{summary}, in the kernel (state D)", fix, "likely"
    return IO_BLOCKED, summary, "check that file's mount; if it is a named pipe, start its other end", "likely"


def _gone(subject: str, activity: Activity) -> Description:
    assert activity.root.process
    status = activity.root.process.wait_status or 0
    how = f"was killed by {signal_name(status & 0x7F)}" if status & 0x7F else f"exited with status {status >> 8}"
    fix = "find why it ended (memory, /dev/shm, its own output), and wait with a time limit so that this raises"
    return WORKER_DIED, f"{_who(subject, activity)} {how}", fix, "likely"


def _neighbour(subject: str, activity: Activity) -> Description:
    if failure := activity.dead_thread:
        summary = f"{subject} waits{at(activity.stack)} for its thread {failure.thread}, which died"
        fix = (
            f"fix the {failure.exception.type}{at(failure.exception.stack)}, and pass a thread's failure to its waiter"
        )
        return THREAD_DIED, f"{summary} of {failure.exception.headline}", fix, "confirmed"
    workers = [each for each in activity.others if each.process is not activity.process]
    if workers or stacks.in_data_loader(activity.stack):
        stuck = f"{name_of(workers[0], activity)}, which is stuck{at(workers[0].stack)}" if workers else "idle workers"
        fix = (
            'if the lock came with the fork: use multiprocessing_context="spawn", or create it inside the worker\n'
            "if the worker takes it twice: release it first, or use an RLock"
        )
        own = [(frame.file, frame.function) for frame in workers[0].stack if frame.is_user] if workers else []
        if own and own[0] in own[1:]:
            fix = f"{own[0][1]}() has called itself and may hold that lock already: release it first, or use an RLock"
        return WORKER_DEADLOCK, f"{subject} waits for {stuck}", fix, "likely"
    if activity.others:
        places = ", ".join(f"{name_of(each, activity)}{at(each.stack)}" for each in activity.others[:3])
        where = at(activity.stack) if user_frame(activity.stack) else " to exit"
        fix = "take locks in one order in all threads, and tell each thread when to end"
        return THREAD_DEADLOCK, f"{subject} waits{where}, and so does {places}", fix, "likely"
    fix = "look for a thread that ended or failed before it answered, or a lock that is taken twice"
    return THREAD_DEADLOCK, f"{subject} waits{at(activity.stack)}, with no thread left to wake it", fix, "likely"


_DESCRIBERS: dict[Doing, Callable[[str, Activity], Description]] = {
    Doing.STOPPED: _stopped,
    Doing.PROMPT: _prompt,
    Doing.PIPE: _pipe,
    Doing.DISK: _disk,
    Doing.GONE: _gone,
    Doing.NEIGHBOUR: _neighbour,
}
