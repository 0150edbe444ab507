"""The least that a recorder of operators can do: it hashes their outputs, and keeps no name, line or digest."""

import ctypes

import torch
import xxhash
from torch.utils._python_dispatch import TorchDispatchMode


class HashOnly(TorchDispatchMode):
    @classmethod
    def _should_skip_dynamo(cls):
        return False

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        if not function.is_view and function is not torch.ops.aten._unsafe_view.default:
            for output in result if isinstance(result, tuple) else (result,):
                if isinstance(output, torch.Tensor):
                    dense = output.contiguous()
                    xxhash.xxh3_64_hexdigest((ctypes.c_char * dense.nbytes).from_address(dense.data_ptr()))
        return result
