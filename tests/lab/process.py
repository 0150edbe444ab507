"""Commands running in the background, and waiting with a deadline."""

import contextlib
import os
import signal
import subprocess
import time


def wait_until(condition, what, timeout=120):
    """Return the first true value of `condition()`. `what` may be a function, to describe a failure late."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what() if callable(what) else what}")
        time.sleep(0.05)
    return value


class Process:
    """A command on a lab host. Its output goes to files, so it can be read at any time and never blocks."""

    def __init__(self, enter, command, env, folder, stdin=subprocess.DEVNULL):
        self.command = command
        self._folder = folder
        folder.mkdir()
        # nsenter forks, so the command notes for itself which id it has on its host.
        note_pid = ["/bin/sh", "-c", 'echo $$ > "$0"; exec "$@"', str(folder / "pid")]
        with open(folder / "stdout", "wb") as stdout, open(folder / "stderr", "wb") as stderr:
            self._popen = subprocess.Popen(
                [*enter, *note_pid, *command],
                env=env,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )

    @property
    def pid(self):
        """The process id as its own host sees it."""
        path = self._folder / "pid"
        return int(wait_until(lambda: path.exists() and path.read_text(), "the command to start"))

    @property
    def stdout(self):
        return (self._folder / "stdout").read_text(errors="replace")

    @property
    def stderr(self):
        return (self._folder / "stderr").read_text(errors="replace")

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def returncode(self):
        """The exit status, or None while the command runs."""
        return self._popen.poll()

    def wait(self, timeout=300):
        """Wait for the end and return the exit status."""
        try:
            return self._popen.wait(timeout)
        except subprocess.TimeoutExpired:
            self.stop()
            raise TimeoutError(f"still running after {timeout} s: {self!r}") from None

    def wait_for(self, text, count=1, timeout=300):
        """Wait until either stream has shown `text`, `count` times. Fails at once if the command ends first."""

        def seen():
            ended = self.returncode is not None
            found = self.output.count(text) >= count
            assert found or not ended, f"ended without printing {text!r}: {self!r}"
            return found

        wait_until(seen, lambda: f"{text!r} from {self!r}", timeout)

    def resume_parent(self):
        """nsenter stops itself when its child is stopped; let it go on."""
        self._popen.send_signal(signal.SIGCONT)

    def stop(self):
        """Kill the command and its process group. `Host.kill_jobs` also reaches what it started elsewhere."""
        if self.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._popen.pid, signal.SIGKILL)
            self._popen.wait()

    def __repr__(self):
        return f"<{' '.join(self.command)}: status {self.returncode}>\n{self.stdout[-6000:]}\n{self.stderr[-6000:]}"
