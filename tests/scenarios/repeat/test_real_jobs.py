"""Whole stacks under `--deterministic`: DeepSpeed's launcher on two hosts, and a fine-tune of a public model."""

import json

import pytest

from tests.scenarios.repeat.running import PROGRAMS, execute, samestep, script

UNSEEDED_ZERO = """
    import random
    import deepspeed, numpy, torch
    from parts import batches, deepspeed_engine, deepspeed_update, network

    deepspeed.init_distributed("gloo")
    engine, rng = deepspeed_engine(network(dropout=0.1), 2), numpy.random.default_rng()
    data = batches(8)
    while True:
        inputs, targets = random.choice(data)
        deepspeed_update(engine, inputs * float(rng.random()) + hash("a") % 7, targets)
    """

FINE_TUNE = """\
    import sys, torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer, Trainer, TrainingArguments

    name = "sentence-transformers/all-MiniLM-L6-v2"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSequenceClassification.from_pretrained(name)
    texts = [(f"the {thing} was {word}", int(word == "fine")) for thing in {"film", "meal", "trip", "book"}
             for word in ("fine", "awful", "dull")]
    data = [{**tokenizer(text), "label": label} for text, label in texts]
    arguments = TrainingArguments(sys.argv[1], per_device_train_batch_size=4, use_cpu=True, report_to=[])
    Trainer(model, arguments, train_dataset=data, processing_class=tokenizer).train()
    """


@pytest.mark.full
def test_deepspeed_on_two_hosts_repeats(lab):
    n1, _ = lab.add_hosts("n1", "n2")
    lab.deepspeed_env(PYTHONPATH=PROGRAMS)
    launch = ["deepspeed", "--hostfile", lab.hostfile(), lab.write("train.py", UNSEEDED_ZERO)]
    done = n1.run("samestep", "verify", "--deterministic", "--steps", "6", "--json", "--", *launch, timeout=900)
    assert done.returncode == 0, done
    [finding] = [finding for finding in json.loads(done.stdout)["findings"] if finding["code"] == "repeats"]
    assert "first 6 steps on 2 ranks" in finding["summary"]
    assert not [
        command for host in lab.hosts.values() for command in host.processes().values() if "train.py" in str(command)
    ]


@pytest.mark.full
def test_settings_reach_the_other_host_and_dotenv_suits_deepspeed(lab):
    n1, _ = lab.add_hosts("n1", "n2")
    path = lab.deepspeed_env()
    path.write_text(path.read_text() + n1.run("samestep", "env", "--format", "dotenv", "--vendor", "amd").stdout)
    names = "'PYTHONHASHSEED', 'CUBLAS_WORKSPACE_CONFIG', 'ROCBLAS_DEFAULT_ATOMICS_MODE', 'XLA_FLAGS'"
    program = lab.write("show.py", f"import os; print(os.uname().nodename, *map(os.environ.get, [{names}]))")
    launch = ["deepspeed", "--hostfile", lab.hostfile(), program]
    done = n1.run("samestep", "run", "--deterministic", "--vendor", "nvidia", "--", *launch, timeout=600)
    assert "n2 0 :4096:8 0 --xla_gpu_deterministic_ops=true --xla_gpu_exclude" in done.stdout, done


@pytest.mark.full
def test_a_trainer_fine_tune_of_a_public_model_repeats(tmp_path):
    fetch = (
        "import huggingface_hub as hub; hub.hf_hub_download('sentence-transformers/all-MiniLM-L6-v2', 'config.json')"
    )
    if execute(tmp_path, "python", "-c", fetch).returncode:
        pytest.skip("the Hugging Face Hub cannot be reached")
    result = samestep(tmp_path, "verify", "--deterministic", "--", *script(tmp_path, FINE_TUNE), "{dir}")
    data = result.finding("repeats")["data"]
    assert (result.status, data["steps"], data["whole"], result.not_checked) == (0, 9, True, ""), result
