"""The ring of training samples that the kernels fill, and the losses on them."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .kernels import DEVICE
from .positions import BYTES, CELLS, symmetries

# Targets stay this far from a certain result, which no finite logit could reach.
LARGEST_VALUE = 0.994
NO_MOVE = -1e4


class Batch(NamedTuple):
    positions: Tensor
    # From -1 to 1.
    values: Tensor
    policies: Tensor

    def turned(self, size: int) -> "Batch":
        """Each position under a random symmetry. All must be of this size."""
        images = symmetries(size)[torch.randint(8, (len(self.values),), device=DEVICE)]
        return Batch(self.positions.gather(1, images), self.values, self.policies.gather(1, images[:, :CELLS]))

    def losses(self, value_logits: Tensor, policy_logits: Tensor, moves: Tensor) -> Tensor:
        """The value's and the policy's divergences from their targets. The policy chooses among `moves`."""
        shares = (1 + self.values * LARGEST_VALUE) / 2
        value = functional.binary_cross_entropy_with_logits(value_logits, shares)
        value = value - functional.binary_cross_entropy(shares, shares)
        targets = self.policies * moves
        targets = targets / targets.sum(1, keepdim=True).clamp(min=0.05)
        logarithms = policy_logits.masked_fill(~moves, NO_MOVE).log_softmax(1)
        policy = (torch.xlogy(targets, targets) - targets * logarithms).sum(1).mean()
        return torch.stack([value, policy])


class Samples:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.positions = torch.zeros(capacity, BYTES, dtype=torch.uint8, device=DEVICE)
        self.values = torch.zeros(capacity, device=DEVICE)
        self._policies = torch.zeros(capacity, CELLS, dtype=torch.uint8, device=DEVICE)
        self._written = torch.zeros(1, dtype=torch.int64, device=DEVICE)
        arrays = [array.data_ptr() for array in (self.positions, self.values, self._policies)]
        # The kernels' `Samples`.
        self.handle = torch.tensor([self._written.data_ptr(), capacity, *arrays], device=DEVICE)

    @property
    def written(self) -> int:
        return int(self._written)

    def latest(self, count: int) -> Tensor:
        """The places of up to so many samples."""
        written = self.written
        return torch.arange(max(0, written - min(count, self.capacity)), written, device=DEVICE) % self.capacity

    def batch(self, places: Tensor) -> Batch:
        """The policies are meaningful only on candidates."""
        return Batch(self.positions[places], self.values[places], (self._policies[places] / -16).exp())
