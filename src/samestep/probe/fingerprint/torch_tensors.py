"""Fingerprints of torch tensors. Imported only once the job has imported torch."""

from __future__ import annotations

import ctypes
import functools
from typing import Any, Sequence, Tuple

import torch

from samestep.probe.fingerprint import digest
from samestep.probe.fingerprint.digest import Digest, Pending, Print

# Odd 64-bit constants, written as the signed integers that torch has.
_POSITION = 0x9E3779B97F4A7C15 - (1 << 64)
_MIXERS = (0xBF58476D1CE4E5B9 - (1 << 64), 0x94D049BB133111EB - (1 << 64))
# Bounds the scratch memory on the device to about 100 MB, however large the tensor.
CHUNK_WORDS = 1 << 22

# Tensor.numpy() would mark the storage as never to be resized, which breaks FSDP.
_memory_at = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)
_READ_ONLY = 0x100
_Memory = Tuple[int, memoryview]  # with its address
_PLAIN = (torch.Tensor, torch.nn.Parameter)
_form = functools.lru_cache(maxsize=4096)(digest.form)


def of_tensor(tensor: Any) -> Print | None:
    """The fingerprint of this rank's part of `tensor`, or None if it has no readable values (meta, fake, freed)."""
    return _finish(tensor, *_read(tensor))


def of_tensors(tensors: Sequence[Any]) -> list[Print | None]:
    """Faster than one at a time, where each tensor's data would push the interpreter out of the CPU's cache."""
    read = [_read(tensor) for tensor in tensors]
    return [_finish(tensor, *found) for tensor, found in zip(tensors, read)]


def _read(tensor: Any) -> tuple[str, Digest | _Memory | None]:
    """The form and the digest; or in the digest's place, the memory of a plain tensor on the host."""
    content: Digest | _Memory | None
    try:
        if type(tensor) not in _PLAIN or hasattr(tensor, "ds_tensor"):
            tensor = local_part(tensor)
            content = _digest_now(tensor)
        else:
            content = _content(tensor) if tensor.layout is torch.strided else _digest_now(tensor)
        return "" if content is None else _form(tensor.dtype, tensor.shape), content
    except (RuntimeError, NotImplementedError, ValueError):
        return "", None


def _finish(tensor: Any, form: str, content: Digest | _Memory | None) -> Print | None:
    if not isinstance(content, tuple):
        return None if content is None else Print(form, content)
    # Another thread may have moved or freed the storage since it was read, as offloading does.
    return Print(form, digest.of_bytes(content[1])) if tensor.data_ptr() == content[0] else of_tensor(tensor)


def _digest_now(tensor: Any) -> Digest | None:
    stored = tensor if tensor.layout is torch.strided else _stored_values(tensor)
    content = _content(stored)
    return digest.of_bytes(content[1]) if isinstance(content, tuple) else content


def local_part(tensor: Any) -> Any:
    """The shard that ZeRO-3 or a DTensor keeps here, or the payload of another wrapper."""
    if getattr(tensor, "ds_tensor", None) is not None:
        return tensor.ds_tensor
    while hasattr(tensor, "__tensor_flatten__"):
        if type(tensor).__name__ == "AsyncCollectiveTensor" and not tensor.completed:
            raise ValueError("a collective is still writing this tensor")
        tensor = getattr(tensor, tensor.__tensor_flatten__()[0][0])
    if type(tensor).__name__ in ("FakeTensor", "FunctionalTensor"):
        raise ValueError("a tensor that is being traced has no values")
    return getattr(tensor, "_local_tensor", tensor)


def _stored_values(tensor: Any) -> Any:
    if tensor.is_mkldnn:
        return tensor.detach().to_dense()
    sparse = tensor.detach() if tensor.is_sparse else tensor.detach().to_sparse_coo()
    return torch.cat([_as_bytes(sparse._indices()), _as_bytes(sparse._values())])


def _content(tensor: Any) -> Digest | _Memory | None:
    size, item = tensor.numel(), tensor.element_size()
    if size == 0:
        return digest.of_bytes(b"")
    # Without storage, as on the meta device or after FSDP has freed it, the address is just the offset.
    address = tensor.data_ptr()
    if not address or address == tensor.storage_offset() * item:
        return None
    if not tensor.is_contiguous() or tensor.is_conj() or tensor.is_neg():
        return _digest_now(tensor.detach().resolve_conj().resolve_neg().contiguous())
    if ("cpu" if tensor.is_cpu else tensor.device.type) in digest.HOST_DEVICES:
        return address, _memory_at(address, size * item, _READ_ONLY)
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return None
    return Pending(hash_on_device(tensor), fetch)


def _as_bytes(tensor: Any) -> Any:
    packed = tensor.detach().contiguous()
    # A tensor of one element counts as contiguous with any stride, but view() wants a stride of 1.
    return packed.as_strided((packed.numel(),), (1,)).view(torch.uint8)


def hash_on_device(tensor: Any) -> Any:
    """A 64-bit digest as a tensor on the same device, queued without waiting.

    Each word is offset by its position and mixed, and the results are added. Integer sums do not depend on the order
    of addition, so the digest is the same whichever kernel the device picks.
    """
    data = _as_bytes(tensor)
    total = torch.zeros((), dtype=torch.int64, device=data.device)
    for start in range(0, data.numel(), CHUNK_WORDS * 8):
        chunk = data[start : start + CHUNK_WORDS * 8]
        if chunk.numel() % 8 or chunk.storage_offset() % 8:
            chunk = torch.cat([chunk, chunk.new_zeros(-chunk.numel() % 8)])
        words = chunk.view(torch.int64)
        first = start // 8 + 1
        mixed = torch.arange(first, first + words.numel(), device=data.device).mul_(_POSITION).add_(words)
        for mixer in _MIXERS:
            mixed.bitwise_xor_((mixed >> 32).bitwise_and_(0xFFFFFFFF)).mul_(mixer)
        total += mixed.bitwise_xor_((mixed >> 32).bitwise_and_(0xFFFFFFFF)).sum()
    return total


def fetch(totals: Sequence[Any]) -> list[str]:
    values = {}
    for device in {total.device for total in totals}:
        if device.type == "cuda":
            # The digests may have been queued on other streams than the current one.
            torch.cuda.synchronize(device)
        values[device] = iter(torch.stack([total for total in totals if total.device == device]).tolist())
    return [f"{next(values[total.device]) % (1 << 64):016x}" for total in totals]
