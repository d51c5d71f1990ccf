"""Tables whose similar rows share factors, so that a rare row starts from what its relatives have learned."""

from collections.abc import Hashable

import torch
from torch import Tensor, nn

from .positions import DISTANCES, FIRST_PATTERN, LINE_KINDS, ROLES
from .shapes import PATTERNS, crossings, pattern_of


class Factorised(nn.Module):
    """Each row is a fixed start, plus a part of its own, plus a part for each of its factors."""

    start: Tensor
    membership: Tensor

    def __init__(self, factors: list[list[Hashable]], columns: int, spread: float) -> None:
        super().__init__()
        numbers: dict[Hashable, int] = {}
        members = [(row, numbers.setdefault(key, len(numbers))) for row, keys in enumerate(factors) for key in keys]
        self.register_buffer("membership", torch.zeros(len(factors), len(numbers)))
        self.membership[tuple(torch.tensor(members).T)] = 1
        self.register_buffer("start", self.membership @ torch.randn(len(numbers), columns) * spread)
        self.own = nn.Parameter(torch.zeros(len(factors), columns))
        self.shared = nn.Parameter(torch.zeros(len(numbers), columns))

    def forward(self) -> Tensor:
        return torch.addmm(self.start + self.own, self.membership, self.shared)


def feature_factors() -> list[list[Hashable]]:
    """Those of src/games/gomoku/five/features.rs."""
    examples = {pattern_of(shapes): shapes for shapes in crossings()}
    factors: list[list[Hashable]] = [[] for _ in range(FIRST_PATTERN)]
    for role in range(ROLES):
        for side in range(2):
            for pattern in range(PATTERNS):
                a, b, c, d = examples[pattern]
                keys = [(pattern,), (a,), (a, b), (role, a, b), (c, d)]
                factors.append([(kind, side, key) for kind, key in enumerate(keys)])
    return factors + [["edge", ("edge", edges // DISTANCES)] for edges in range(DISTANCES * DISTANCES)]


def line_factors() -> list[list[Hashable]]:
    return [["line", ("own", kind // 16), ("other", kind % 16)] for kind in range(LINE_KINDS)]
