"""Positions as rows of bytes, laid out as the kernels' `Position`, and the features of their cells."""

from functools import cache

import torch
from torch import Tensor

from .kernels import DEVICE, launch
from .shapes import PATTERNS, tables

SIDE = 20
CELLS = SIDE * SIDE
# The bytes that follow the cells.
SIZE, VARIANT, MOVER = range(CELLS, CELLS + 3)
BYTES = CELLS + 4
CANDIDATE = 3

ROLES, DISTANCES, FIRST_PATTERN = 4, 6, 1
FIRST_EDGE = FIRST_PATTERN + ROLES * 2 * PATTERNS
FEATURES = FIRST_EDGE + DISTANCES * DISTANCES
LINE_KINDS = 256
STATES = 64


def describe(positions: Tensor, side: int) -> Tensor:
    """The eight numbers of the kernels' `CellInput`, for each cell in the first `side` columns and rows."""
    inputs = torch.empty(len(positions), side * side, 8, dtype=torch.int16, device=DEVICE)
    launch("describe", len(positions) * side * side, tables(), positions, side, inputs)
    return inputs


def candidates(positions: Tensor) -> Tensor:
    return positions[:, :CELLS] == CANDIDATE


@cache
def symmetries(size: int) -> Tensor:
    """For each symmetry of a board, the byte from which each byte of a position comes."""
    images = torch.arange(BYTES).repeat(8, 1)
    board = torch.arange(CELLS).view(SIDE, SIDE)[:size, :size]
    for index, image in enumerate(images):
        image[:CELLS].view(SIDE, SIDE)[:size, :size] = (board.T if index >= 4 else board).rot90(index % 4)
    return images.to(DEVICE)
