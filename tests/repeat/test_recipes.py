import pytest

from samestep.recipes import xla
from samestep.recipes.recipe import recipe_for
from samestep.recipes.stack import Stack, detect_stack, installed_versions

BOTH = "--xla_gpu_deterministic_ops=true --xla_gpu_exclude_nondeterministic_ops=true --xla_gpu_autotune_level=0"
OLD = "--xla_gpu_deterministic_ops=true --xla_gpu_autotune_level=0"
NO_EXPANDER = " --xla_gpu_enable_scatter_determinism_expander=false"


def environment(vendor, users=None, **versions):
    return recipe_for(Stack(vendor, versions)).environment(users or {})


@pytest.mark.parametrize(
    ("vendor", "jaxlib", "flags", "needs_tf_variable"),
    [
        ("nvidia", "0.4.7+cuda11.cudnn86", OLD, True),
        ("nvidia", "0.4.9", OLD, False),
        ("nvidia", "0.4.29", BOTH, False),
        ("nvidia", "0.4.36", BOTH + NO_EXPANDER, False),
        ("nvidia", "0.7.1", BOTH + NO_EXPANDER, False),
        ("nvidia", "0.7.2", BOTH, False),
        ("amd", "0.10.2", BOTH, True),
        ("cpu", "0.10.2", None, False),
    ],
)
def test_jax_settings_follow_version_and_vendor(vendor, jaxlib, flags, needs_tf_variable):
    variables = environment(vendor, jaxlib=jaxlib)
    assert variables.get("XLA_FLAGS") == flags
    assert ("TF_DETERMINISTIC_OPS" in variables) == needs_tf_variable
    assert ("CUBLAS_WORKSPACE_CONFIG" in variables) == (vendor == "nvidia")
    assert "CUDA_LAUNCH_BLOCKING" not in variables


def test_the_release_with_no_safe_scatter_is_named():
    assert "scatter-wrong" in [caution.name for caution in recipe_for(Stack("nvidia", {"jaxlib": "0.4.35"})).cautions]


def test_the_users_values_stand():
    users = {"NCCL_ALGO": "Tree", "OMP_NUM_THREADS": "3", "XLA_FLAGS": "--xla_dump_to='a b' --xla_gpu_autotune_level=4"}
    recipe = recipe_for(Stack("nvidia", {"jaxlib": "0.4.9"}))
    variables = recipe.environment(users)
    assert variables["XLA_FLAGS"] == users["XLA_FLAGS"] + " --xla_gpu_deterministic_ops=true"
    assert (variables["NCCL_ALGO"], variables["OMP_NUM_THREADS"]) == ("Tree", "3")
    assert [(setting.name, value) for setting, value in recipe.contradictions(variables)] == [
        ("xla_gpu_autotune_level", "4")
    ]
    assert recipe.environment(variables) == variables


def test_flags_in_a_file_are_kept(tmp_path):
    (tmp_path / "flags").write_text("--xla_dump_to=/x\n--a=1\n")
    assert xla.merge_flags(str(tmp_path / "flags"), ["--a=2", "--b=3"]) == "--xla_dump_to=/x --a=1 --b=3"


def test_an_unchecked_jaxlib_gets_only_flags_that_it_accepts():
    future = Stack("nvidia", {"jaxlib": "0.14.0"})
    assert recipe_for(future, lambda words: OLD.split()).xla_flags("") == "--xla_gpu_exclude_nondeterministic_ops=true"

    def no_answer(words):
        raise OSError("jaxlib did not answer")

    recipe = recipe_for(future, no_answer)
    assert recipe.xla_flags("") == ""
    assert "did not answer" in recipe.cautions[-1].text


def test_the_installed_jaxlib_accepts_its_recipe_and_rejects_a_removed_flag():
    removed = "--xla_gpu_deterministic_reductions=true"
    assert list(xla.rejected([*recipe_for(detect_stack("nvidia")).xla_flags("").split(), removed])) == [removed]


def test_our_flags_go_before_a_word_at_which_xla_stops_reading():
    assert xla.merge_flags("--a=1 b --c=2", ["--c=3"]) == "--a=1 --c=3 b --c=2"


def test_the_first_folder_on_the_path_wins(tmp_path):
    for folder in ("a/torch-2.0.1+cu118.dist-info", "b/torch-2.9.0.dist-info", "b/flash_attn-2.5.0-py3.8.egg-info"):
        (tmp_path / folder).mkdir(parents=True)
    found = installed_versions([str(tmp_path / name) for name in ("missing", "a", "b")])
    assert found == {"torch": "2.0.1+cu118", "flash_attn": "2.5.0"}
