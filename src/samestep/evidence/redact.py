"""Keeps secrets out of evidence: variables by allow-list, command lines and text by masking."""

from __future__ import annotations

import re
from typing import Mapping, Sequence

MASK = "***"

_KEPT_PREFIXES = (
    *("NCCL_", "RCCL_", "GLOO_", "TORCH_", "TORCHELASTIC_", "TORCHINDUCTOR_", "PYTORCH_", "PET_", "TRITON_"),
    *("CUDA_", "CUBLAS_", "CUDNN_", "NVIDIA_", "NVTE_", "HIP_", "ROCR_", "ROCBLAS_", "FLASH_ATTENTION_"),
    *(
        "XLA_",
        "JAX_",
        "TF_DETERMINISTIC",
        "TF_CUDNN",
        "TF_ENABLE",
        "TF_NUM_",
        "OMP_",
        "MKL_",
        "OPENBLAS_",
        "ATEN_",
        "ONEDNN_",
        "UCX_",
        "FI_",
    ),
    *("DS_", "DEEPSPEED_", "ACCELERATE_", "PL_", "SLURM_", "OMPI_COMM_", "PMI_", "MV2_COMM_"),
    *("MASTER_", "LOCAL_", "GROUP_", "ROLE_", "CROSS_"),
)
_KEPT_NAMES = {
    *("RANK", "NODE_RANK", "WORLD_SIZE", "JOB_COMPLETION_INDEX", "MPI_LOCALRANKID"),
    *("PATH", "LD_LIBRARY_PATH", "LD_PRELOAD", "PYTHONPATH", "PYTHONHASHSEED", "VIRTUAL_ENV", "CONDA_PREFIX"),
    *("TMPDIR", "HF_HOME", "XDG_CACHE_HOME"),
}
_SECRET_WORD = r"(?:token(?![a-z])|secret|passw(?:or)?d|credential|(?:api|access|private|auth)[-_]?key|jwt|_key\b)"
_SECRET_NAME = re.compile(_SECRET_WORD, re.IGNORECASE)
_SECRET_TEXT = (
    re.compile(r"(://)[^/\s@]+(?=@)"),
    re.compile(r"([?&](?:sig|key|[\w-]*signature)=)[^\s&'\"]+", re.IGNORECASE),
    re.compile(rf"({_SECRET_WORD}[\w-]{{0,40}}['\"]?(?:=|: | = )['\"]?)[^\s&'\",;)]+", re.IGNORECASE),
    re.compile(rf"(--[\w-]{{0,40}}{_SECRET_WORD}[\w-]{{0,40}} +)[^\s-]\S*", re.IGNORECASE),
    re.compile(r"(\bBearer )[\w.~+/=-]{8,}"),
    re.compile(r"\b()(?:hf_[A-Za-z0-9]{20,}|gh[pousr]_\w{20,}|sk-[\w-]{20,}|AKIA[0-9A-Z]{16})"),
)


def mask(text: str) -> str:
    """Text with URL credentials, secret options and well-known token shapes masked."""
    for pattern in _SECRET_TEXT:
        text = pattern.sub(rf"\g<1>{MASK}", text)
    return text


def mask_command(argv: Sequence[str]) -> list[str]:
    masked = [mask(word) for word in argv]
    for index, option in enumerate(argv[:-1]):
        if option.startswith("-") and "=" not in option and _SECRET_NAME.search(option):
            masked[index + 1] = masked[index + 1] if argv[index + 1].startswith("--") else MASK
    return masked


def is_kept(name: str) -> bool:
    allowed = name in _KEPT_NAMES or name.startswith(_KEPT_PREFIXES) or name.lower().endswith("_proxy")
    return allowed and not _SECRET_NAME.search(name)


def kept_environment(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables that bear on training, and no others."""
    return {name: mask(value) for name, value in environment.items() if is_kept(name)}
