"""What the commands share."""

import shlex
import sys
import time
from pathlib import Path

import torch


def set_up(seed: int) -> None:
    torch.manual_seed(seed)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")


def command_line(name: str) -> str:
    """This command for `made_by`, without the folders of its files."""
    return shlex.join(["python", "-m", f"teacher.{name}", *(Path(word).name for word in sys.argv[1:])])


class Clock:
    def __init__(self, seconds: float) -> None:
        self._start, self._seconds = time.monotonic(), seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return min(1.0, self.elapsed / self._seconds) if self._seconds else 1.0
