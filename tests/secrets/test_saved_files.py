"""Made-up tokens, planted wherever people leave them, reach no file that a command saves, and no markdown."""

import hashlib
import json
import shutil

import pytest

from tests.watch.helpers import write

PLACES = ("variable", "kept", "option", "assignment", "url", "source", "cut", "exception", "printed", "env_file")
TOKENS = {place: hashlib.sha256(place.encode()).hexdigest()[:32] for place in PLACES}
ENVIRONMENT = {
    "WANDB_API_KEY": TOKENS["variable"],
    "NCCL_PLUGIN_AUTH": TOKENS["kept"],
    "ftp_proxy": f"http://me:{TOKENS['url']}@127.0.0.1:9",
    "RANK": 0,
    "WORLD_SIZE": 1,
}
ARGUMENTS = ["--hub-token", TOKENS["option"], f"--data=https://me:{TOKENS['url']}@127.0.0.1/a"]
# The job quotes its secrets bare, as a server's refusal does, and not only behind their names.
JOB = """
    import os, random, sys, threading
    import samestep
    held = [os.environ.get(name, "") for name in ("WANDB_API_KEY", "NCCL_PLUGIN_AUTH", "MY_SECRET", "HUB_TOKEN")]
    said = " ".join([*held, sys.argv[3], sys.argv[4]])
    print("using", said, flush=True)
    print('config: {{"api_key":"{printed}"}}', flush=True)

    def work(**options):
        if sys.argv[1] == "varies":
            return samestep.mark("x", dict(key="{source}", x=random.random())), samestep.step()
        os.environ["OTHER_TOKEN"] = "{source}"
        if sys.argv[1] == "crashes":
            raise PermissionError(f"refused: {{said}}; Authorization: Bearer {exception}")
        lock = threading.Lock()
        lock.acquire(), print("ready", flush=True)
        lock.acquire()

    work(padding="{padding}", url="https://me:{cut}@127.0.0.1")
    """.format(**TOKENS, padding="x" * 145)


@pytest.fixture
def job(local):
    write(local.work, "job.py", JOB)
    write(local.work, ".deepspeed_env", f"HUB_TOKEN={TOKENS['env_file']}\n# OLD_TOKEN={TOKENS['env_file']}\n")
    variables = [f"MY_SECRET={TOKENS['assignment']}", f"HUB_TOKEN={TOKENS['env_file']}"]
    return lambda mode: ["env", *variables, "python", "job.py", mode, *ARGUMENTS]


def assert_nothing_leaks(local, code):
    """`out` holds the finding, so the text around the secrets was collected."""
    report = json.loads((local.work / "out/report.json").read_text())
    assert code in [finding["code"] for finding in report["findings"]], report
    markdown = local.run("samestep", "report", "out", "--out", "out/again", "--format", "markdown").stdout
    assert code in markdown
    files = [path for path in (local.work / "out").rglob("*") if path.is_file()]
    texts = {"markdown": markdown, **{str(path): path.read_text() for path in files}}
    assert not [(name, place) for name, text in texts.items() for place in PLACES if TOKENS[place][:10] in text]
    assert "***" in (local.work / "out/evidence.jsonl").read_text()


def samestep(host, command, *words):
    return host.run("samestep", command, "--out", "out", *words, env=ENVIRONMENT)


@pytest.mark.parametrize(
    ("mode", "code"), [("crashes", "rank-crashed"), pytest.param("hangs", "thread-deadlock", marks=pytest.mark.full)]
)
def test_run(local, job, mode, code):
    options = ["--hang-after", "0.5", "--on-hang", "kill", "--kill-after", "1", "--record", "steps"]
    result = samestep(local, "run", *options[6 * (mode == "crashes") :], "--", *job(mode))
    assert TOKENS["variable"] in result.stdout  # the job's own output is not samestep's to change
    assert_nothing_leaks(local, code)


@pytest.mark.full
def test_why_on_a_live_job(local, job):
    process = local.start(*job("hangs"), env=ENVIRONMENT)
    process.wait_for("ready")
    local.run("samestep", "why", "--out", "out", "--pid", process.pid)
    assert_nothing_leaks(local, "thread-deadlock")


def test_why_on_a_log(local, job):
    """This shell has none of the job's variables. The log begins with them, as DeepSpeed's does."""
    crashed = local.run(*job("crashes"), env=ENVIRONMENT)
    exports = "".join(f"export {name}={value}; " for name, value in ENVIRONMENT.items())
    command = " ".join(word for word in job("crashes") if not word.startswith("HUB_TOKEN"))
    lines = [
        f"cmd = pdsh {exports}",
        f"+ srun {command}",
        *(f"[rank0]: {line}" for line in crashed.output.splitlines()),
    ]
    write(local.work, "job.log", "\n".join(lines))
    local.run("samestep", "why", "--out", "out", "job.log")
    assert_nothing_leaks(local, "rank-crashed")


def test_verify(local, job):
    samestep(local, "verify", "--", *job("varies"))
    assert "using *** *** *** *** ***" in (local.work / "out/run-1/output.log").read_text()
    assert_nothing_leaks(local, "unseeded-generator")


def test_verify_of_a_job_that_fails(local, job):
    result = samestep(local, "verify", "--format", "markdown", "--", *job("crashes"))
    assert "PermissionError: refused: ***" in result.stdout
    texts = [result.stdout, *(path.read_text() for path in (local.work / "out").rglob("*") if path.is_file())]
    assert not [place for place in PLACES if any(TOKENS[place][:10] in text for text in texts)]


def test_check(lab, local, job):
    """The host is entered by a template that prints a token, as a login script may."""
    (host,) = lab.add_hosts("n1")
    command = [*job("")[:2], "deepspeed", "--force_multi", "-H", "hosts", "job.py", *ARGUMENTS]
    shutil.copytree(local.work, lab.work, dirs_exist_ok=True)
    lab.write("hosts", "n1 slots=1\n")
    lab.write("enter", f'echo welcome {TOKENS["env_file"]}; shift 2; exec "$@"\n')
    samestep(host, "check", "--quick", "--via", f"sh enter --token={TOKENS['option']} {{host}}", "--", *command)
    shutil.copytree(lab.work / "out", local.work / "out", dirs_exist_ok=True)
    assert "welcome ***" in (local.work / "out/evidence.jsonl").read_text()
    assert_nothing_leaks(local, "deepspeed-env-rejected")
