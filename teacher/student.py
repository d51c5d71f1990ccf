"""The floating-point twin of the engine's network, src/network/conv."""

import torch
from torch import Tensor, nn

from .factoriser import Factorised, feature_factors, line_factors
from .layers import Cells, Convolve, Embed, Pool
from .positions import CELLS
from .weights_file import HEAD, RINGS, Weights

# Cells that the network does not read are far less likely than those that it does.
UNREAD_LOGIT = -12.0


class Student(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.embeddings = Factorised(feature_factors(), 2 * width, 0.04)
        self.kernels = Factorised(line_factors(), RINGS * width, 0.05)
        self.first = nn.Linear(2 * width, HEAD)
        self.second = nn.Linear(HEAD, HEAD)
        self.output = nn.Linear(HEAD, 1, bias=False)
        self.policy = nn.Linear(HEAD, width)

    def forward(self, cells: Cells) -> tuple[Tensor, Tensor]:
        """Each position's value logit, and its policy logits."""
        messages, units = (Embed.apply(table, cells.inputs, 3) for table in self.embeddings().chunk(2, 1))
        units = (units + Convolve.apply(messages.relu(), self.kernels(), cells)).relu()
        hidden = self.first(Pool.apply(units, cells)).relu()
        values = self.output((hidden + self.second(hidden)).relu()).squeeze(1)
        logits = (units * self.policy(hidden).index_select(0, cells.owners)).sum(1)
        board = logits.new_full((len(values) * CELLS,), UNREAD_LOGIT)
        return values, board.scatter(0, cells.places, logits).view(-1, CELLS)

    def evaluate(self, positions: Tensor, size: int) -> tuple[Tensor, Tensor]:
        return self.forward(Cells(positions))

    def _parts(self) -> list[Factorised | Tensor]:
        """In the order of a file of weights."""
        value_head = [*self.first.parameters(), *self.second.parameters(), self.output.weight]
        return [self.embeddings, self.kernels, *value_head, *self.policy.parameters()]

    @torch.no_grad()
    def arrays(self) -> list[Tensor]:
        return [part() if isinstance(part, Factorised) else part for part in self._parts()]

    @torch.no_grad()
    def keep_in_range(self) -> None:
        """Clips the weights to what 16 bits can hold."""
        for part, (_, one) in zip(self._parts(), Weights.layout(self.width), strict=True):
            limit = 32_000 / float(torch.as_tensor(one).max())
            if isinstance(part, Factorised):
                table = part()
                part.own.add_(table.clamp(-limit, limit) - table)
            else:
                part.clamp_(-limit, limit)

    @torch.no_grad()
    def inherit(self, parent: Weights) -> None:
        """Starts from a network that may be narrower. New channels start with little say."""
        for weights in (self.first.weight, *self.policy.parameters()):
            weights *= 0.05
        for part, (shape, _), array in zip(self._parts(), Weights.layout(self.width), parent.arrays, strict=True):
            table = part.start if isinstance(part, Factorised) else part
            table.view(shape)[tuple(map(slice, array.shape))] = array.to(table.device)
