"""The teacher's optimisers, and the average of its weights that plays the games."""

import copy

import torch
from torch import Tensor

from .positions import candidates
from .resnet import PRECISION, Teacher
from .samples import Batch

MUON_RATE, MUON_DECAY, MOMENTUM = 0.006, 0.03, 0.9
ADAM_RATE = 0.002
VALUE_WEIGHT = 2.5
AVERAGING = 0.02


def orthogonalised(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz iteration, which brings each singular value near 1."""
    matrices = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(PRECISION)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = torch.baddbmm(
            matrices, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445
        )
    return matrices


class Learner:
    """Muon for the convolutions, which needs fewer samples than Adam, and Adam for the rest."""

    def __init__(self, teacher: Teacher) -> None:
        self.teacher, self.average = teacher, copy.deepcopy(teacher)
        self._momentum = torch.zeros_like(teacher.convolutions)
        others = [parameter for parameter in teacher.parameters() if parameter is not teacher.convolutions]
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        self.steps = 0

    def step(self, batch: Batch, size: int, rate: float) -> Tensor:
        """Learns at a share of the full rate, and returns the losses."""
        self.steps += 1
        rate *= min(1, self.steps / 100)
        self.teacher.zero_grad()
        values, logits = self.teacher(batch.positions, size)
        losses = batch.losses(values, logits, candidates(batch.positions))
        (VALUE_WEIGHT * losses[0] + losses[1]).backward()
        with torch.no_grad():
            torch.nn.utils.clip_grad_norm_(self.teacher.parameters(), 5.0)
            weights = self.teacher.convolutions
            assert weights.grad is not None
            self._momentum.lerp_(weights.grad, 1 - MOMENTUM)
            update = orthogonalised(weights.grad.lerp(self._momentum, MOMENTUM).flatten(2)).view_as(weights)
            weights.mul_(1 - rate * MUON_RATE * MUON_DECAY).sub_(update, alpha=rate * MUON_RATE)
            self._adam.param_groups[0]["lr"] = rate * ADAM_RATE
            self._adam.step()
            for average, latest in zip(self.average.parameters(), self.teacher.parameters(), strict=True):
                average.lerp_(latest, AVERAGING)
        return losses.detach()
