"""Compiles and launches the kernels in `cuda`. Without a GPU they run as plain loops, which is enough for tests."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# Each file uses those before it.
FILES = ["common", "position", "features", "layers", "board", "fours", "tactics"]
FILES += ["openings", "samples", "tree", "self_play", "labelling"]


def source() -> str:
    return "\n".join((Path(__file__).parent / "cuda" / f"{name}.cuh").read_text() for name in FILES)


@cache
def _library() -> Any:
    if DEVICE.type == "cuda":
        import cupy  # type: ignore[import-not-found, unused-ignore]

        return cupy.RawModule(code=source(), options=("--std=c++17", "--use_fast_math", "--maxrregcount=64"))
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/kernels.so"
        command = ["c++", "-O2", "-fno-strict-aliasing", "-shared", "-fPIC", "-x", "c++", "-", "-o", path]
        subprocess.run(command, input=source(), text=True, check=True)
        return ctypes.CDLL(path)


@cache
def _kernel(name: str) -> Any:
    return _library().get_function(name) if DEVICE.type == "cuda" else getattr(_library(), name)


def launch(name: str, count: int, *arguments: torch.Tensor | int, threads: int = 256) -> None:
    """Runs a kernel over `count` items, with `threads` of them in a block."""
    assert all(isinstance(argument, int) or argument.is_contiguous() for argument in arguments)
    words = [count, *(argument if isinstance(argument, int) else argument.data_ptr() for argument in arguments)]
    if DEVICE.type == "cuda":
        _kernel(name)((max(1, -(-count // threads)),), (threads,), tuple(words))
    else:
        _kernel(name)(*map(ctypes.c_int64, words))
