"""Many games at once, whose positions a network evaluates in batches."""

from collections.abc import Callable
from typing import Literal

import torch
from torch import Tensor

from .kernels import DEVICE, launch
from .positions import BYTES, CELLS, SIZE
from .samples import Samples
from .shapes import tables

# From positions of one size of board to their value logits, and a policy logit for each of `CELLS`.
Evaluator = Callable[[Tensor, int], tuple[Tensor, Tensor]]
# Of eight games, how many are on each size of board.
SIZES = {15: 7, 20: 1}


class Games:
    """A `game` is searched, and yields its roots. A `walk` follows the policy, and yields all its evaluations."""

    def __init__(self, kind: Literal["game", "walk"], count: int, samples: Samples) -> None:
        self._kernel, self._samples = f"play_{kind}s", samples
        self._counts = [count // 8 * share for share in SIZES.values()]
        self.count = sum(self._counts)
        size_in_bytes = torch.zeros(1, dtype=torch.int64, device=DEVICE)
        launch(f"size_of_{kind}", 1, size_in_bytes, threads=1)
        self._states = torch.zeros(self.count, int(size_in_bytes) // 8, dtype=torch.int64, device=DEVICE)
        # Each state begins with its random number generator.
        self._states[:, 0] = torch.randint(1 << 62, (self.count,))
        self._leaves = torch.zeros(self.count, BYTES, dtype=torch.uint8, device=DEVICE)
        for size, leaves in zip(SIZES, self._leaves.split(self._counts), strict=True):
            leaves[:, SIZE] = size
        self._values = torch.zeros(self.count, device=DEVICE)
        self._logits = torch.zeros(self.count, CELLS, device=DEVICE)

    @torch.no_grad()
    def step(self, evaluator: Evaluator) -> None:
        """Takes each game to its next leaf, and evaluates it."""
        arrays = (self._leaves, self._values, self._logits)
        launch(self._kernel, self.count, tables(), self._states, *arrays, self._samples.handle, threads=1)
        for size, leaves, values, logits in zip(SIZES, *(array.split(self._counts) for array in arrays), strict=True):
            value_logits, policy_logits = evaluator(leaves, size)
            values.copy_((value_logits / 2).tanh())
            logits.copy_(policy_logits)
