"""`verify` on jobs that run for ever, write files, upload or fail; and recording, which must change nothing."""

import http.server
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from tests.lab import wait_until
from tests.scenarios.repeat.running import environment, execute, launch, samestep, script

ENDLESS = """\
    import atexit, itertools, os, signal, sys, time, samestep
    def save(*_):
        open("saved-on-exit", "w").close()
    atexit.register(save)
    signal.signal(signal.SIGTERM, save)
    signal.signal(signal.SIGINT, save)
    print("pid", os.getpid(), os.environ["WANDB_MODE"], sys.argv[1], os.listdir(sys.argv[1]), flush=True)
    open(sys.argv[1] + "/note", "w").close()
    try:
        for step in itertools.count():
            samestep.mark("step", step), samestep.step(), time.sleep(0.001)
    finally:
        save()
    """
ONE_STEP = "import os, pathlib, shutil, samestep; samestep.mark('a', 1); samestep.step(); "


def test_an_endless_job_is_stopped_without_its_handlers(tmp_path):
    result = samestep(tmp_path, "verify", "--", *script(tmp_path, ENDLESS), "{dir}", env={"WANDB_MODE": "online"})
    data = result.finding("repeats")["data"]
    assert (result.status, data["steps"], data["whole"]) == (0, 20, False), result
    assert "at most 12 times" in result.stderr and "pid" not in result.stdout
    first, second = ((result.out / f"run-{number}" / "output.log").read_text().split() for number in (1, 2))
    assert first[2::2] == second[2::2] == ["offline", "[]"] and first[3] != second[3]
    assert not any(Path(path).exists() for path in (tmp_path / "saved-on-exit", first[3], f"/proc/{first[1]}"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_job_without_its_handlers(tmp_path, number):
    command = ["samestep", "verify", "--out", "out", "--steps", "all", "--", *script(tmp_path, ENDLESS), "{dir}"]
    log = tmp_path / "out" / "run-1" / "output.log"
    # A background test run inherits SIGINT as ignored.
    with subprocess.Popen(["env", "--default-signal=INT", *command], cwd=tmp_path, env=environment()) as verify:
        wait_until(lambda: log.exists() and "\n" in log.read_text(), "the job to start")
        verify.send_signal(number)
        assert verify.wait(60) == 130
    assert not (tmp_path / "saved-on-exit").exists() and not Path(f"/proc/{log.read_text().split()[1]}").exists()


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.full)


@pytest.fixture
def older(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "model").write_text("days of training")
    (tmp_path / "link").symlink_to("old/model")
    return tmp_path / "old" / "model"


@pytest.mark.parametrize(
    ("action", "statement"),
    [
        ("overwrite", "open('link', 'w')"),
        ("overwrite", "open('new', 'w').close(); os.replace('new', 'old/model')"),
        ("rename", "open('old/new', 'w').close(); os.rename('old', 'older')"),
        ("delete", "shutil.rmtree('old', ignore_errors=True)"),
        ("overwrite", "import safetensors.numpy as s; s.save_file({}, 'old/model')"),
        slow("overwrite", "import torch; torch.save({}, 'old/model')"),
        slow("overwrite", "open('old/model', 'a').close(); os.truncate('old/model', 0)"),
        slow("overwrite", "shutil.copy(os.__file__, 'old/model')"),
        slow("delete", "pathlib.Path('old/model').unlink()"),
    ],
)
def test_older_files_are_left_alone(tmp_path, older, action, statement):
    result = samestep(tmp_path, "verify", "--", "python", "-c", ONE_STEP + statement)
    finding = result.finding("write-refused")
    assert (result.status, finding["data"]["action"], older.read_text()) == (3, action, "days of training"), result
    assert "{dir}" in finding["fix"] and "--allow-writes" in finding["fix"]


def test_allow_writes(tmp_path, older):
    result = samestep(tmp_path, "verify", "--allow-writes", "--", "python", "-c", ONE_STEP + "open('link', 'w')")
    assert (result.status, older.read_text()) == (0, "")


def test_its_own_files_caches_and_logs_may_be_written(tmp_path, older):
    (tmp_path / ".cache").mkdir()
    (tmp_path / ".cache" / "entry").touch()
    statements = (
        "os.path.exists('old/new') and open('old/new').read(); open('old/new', 'w'); open('.cache/entry', 'w'); "
        "open('old/model', 'a'); open(os.devnull, 'w'); os.mkdir('made'); shutil.rmtree('made')"
    )
    result = samestep(tmp_path, "verify", "--", "python", "-c", ONE_STEP + statements)
    assert (result.status, sorted(result.codes("warning"))) == (0, ["appends-to-file", "reads-earlier-run"]), result


@pytest.mark.parametrize(
    ("options", "command", "reason"),
    [
        ([], ["python", "-c", ONE_STEP + "raise ValueError('bad config')"], "status 1: ValueError: bad config"),
        ([], ["python", "-c", "print(1)"], "recorded nothing"),
        ([], ["env", "RANK=0", "WORLD_SIZE=2", "python", "-c", ONE_STEP], "without the probe on rank 1"),
        (["--stall-after", "1"], ["sleep", "600"], "made no step and wrote no output"),
    ],
)
def test_what_cannot_be_judged_exits_3(tmp_path, options, command, reason):
    result = samestep(tmp_path, "verify", *options, "--", *command)
    assert (result.status, result.codes("info")) == (3, []) and reason in result.not_checked, result


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--steps", "0", "--", "true"], "not a whole number above 0"),
        (["--max-runs", "1", "--", "true"], "at least 2"),
        (["--resume", "true", "--", "true"], "both commands need {dir}"),
        (["--against", "nowhere", "--", "true"], "not a folder"),
        (["--", "no-such-program"], "cannot start no-such-program"),
    ],
)
def test_bad_usage(tmp_path, words, message):
    result = samestep(tmp_path, "verify", *words)
    assert result.status == 2 and message in result.stderr and "Traceback" not in result.stderr, result


@pytest.mark.full
def test_nothing_is_uploaded_to_the_hub(tmp_path):
    requests = []

    class Hub(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(self.path)
            self.send_error(400)

    upload = "import huggingface_hub as hub; hub.create_repo('a/b'); hub.upload_folder(repo_id='a/b', folder_path='.')"
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "no_proxy": "*", "HF_HOME": str(tmp_path)}
        result = samestep(tmp_path, "verify", "--", "python", "-c", ONE_STEP + upload, env=env)
        assert (result.status, requests) == (0, []), result
        execute(tmp_path, "python", "-c", upload, env=env)
        server.shutdown()
    assert requests == ["/api/repos/create"]


TRANSFORMER = """\
    import sys, torch, samestep
    if "device" in sys.argv:
        from samestep.probe.fingerprint import digest
        digest.HOST_DEVICES.clear()
    torch.manual_seed(0)
    layer = torch.nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
    model = torch.nn.Sequential(torch.nn.Embedding(20, 16), layer)
    for tokens in torch.utils.data.DataLoader(torch.randint(20, (12, 5)), 4, shuffle=True):
        model(tokens).square().mean().backward()
        for parameter in model.parameters():
            parameter.data -= parameter.grad
    with torch.no_grad():
        print([value.sum().item() for value in (*model.parameters(), model.eval()(tokens))], torch.rand(1).item())
    """


@pytest.mark.parametrize(("mode", "where"), [("ops", "host"), slow("steps", "device")])
def test_recording_changes_no_bit(tmp_path, mode, where):
    command = [*script(tmp_path, TRANSFORMER), where]
    bare, recorded = execute(tmp_path, *command), samestep(tmp_path, "run", "--record", mode, "--", *command)
    assert bare.stdout and (recorded.stdout, recorded.stderr, recorded.not_checked) == (bare.stdout, bare.stderr, "")
    text = (recorded.out / "recording" / "rank0.jsonl").read_text()
    assert '"gradient","1.linear1.weight"' in text
    assert ('"aten.mm in AddmmBackward0"' in text) == (mode == "ops")


@pytest.mark.full
@pytest.mark.parametrize("mode", ["steps", "ops"])
def test_recording_changes_no_compiled_graph(tmp_path, mode):
    command = launch("repeats/compiled")
    bare, recorded = execute(tmp_path, *command), samestep(tmp_path, "run", "--record", mode, "--", *command)
    assert bare.stdout and (recorded.stdout, recorded.not_checked) == (bare.stdout, "")
    assert len(recorded.stderr.splitlines()) == len(bare.stderr.splitlines())  # torch's own log lines carry the time


def test_a_killed_run_still_counts(tmp_path):
    command = ["python", "-c", ONE_STEP + "samestep.mark('a', 2); samestep.step(); os.kill(os.getpid(), 9)"]
    samestep(tmp_path, "run", "--record", "steps", "--", *command, out="killed")
    assert samestep(tmp_path, "diff", "killed", "killed").finding("recordings-match")["data"]["steps"] == 2
