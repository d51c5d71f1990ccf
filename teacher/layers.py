"""The kernels of `cuda/layers.cuh`, as functions with gradients."""

from typing import Any

import torch
from torch import Tensor
from torch.autograd import Function

from .kernels import DEVICE, launch
from .positions import CELLS, SIDE, SIZE, describe

COPIES, NEIGHBOURS = 16, 32


class Cells:
    """The cells that the engine's network reads in some positions, end to end."""

    def __init__(self, positions: Tensor) -> None:
        inputs = describe(positions, SIDE)
        is_read = inputs[:, :, 7] % 2 == 1
        self.is_read = is_read | (_most_central(positions) & ~is_read.any(1, keepdim=True))
        # Each one's index among all cells of all positions.
        self.places = self.is_read.flatten().nonzero().squeeze(1)
        self.owners = self.places // CELLS
        self.inputs = inputs.view(-1, 8)[self.places]
        self.starts = torch.nn.functional.pad(self.is_read.sum(1).cumsum(0), (1, 0))
        grid = torch.full((len(positions) * CELLS,), -1, dtype=torch.int32, device=DEVICE)
        grid[self.places] = torch.arange(len(self.places), dtype=torch.int32, device=DEVICE)
        self.neighbours = grid.new_empty(len(self.places), NEIGHBOURS)
        launch("find_neighbours", self.neighbours.numel(), self.places, grid, self.neighbours)


def _most_central(positions: Tensor) -> Tensor:
    sizes = positions[:, SIZE, None].short()
    offsets = 2 * torch.arange(SIDE, dtype=torch.int16, device=DEVICE) + 1 - sizes
    squares = (offsets * offsets).masked_fill(offsets >= sizes, 9_000)
    distances = (squares[:, :, None] + squares[:, None, :]).flatten(1)
    distances = distances.masked_fill(positions[:, :CELLS] % 3 != 0, 20_000)
    return distances == distances.amin(1, keepdim=True)


class Embed(Function):
    """For each cell, the sum of the table's rows that the first `used` of its eight numbers name."""

    @staticmethod
    def forward(context: Any, table: Tensor, rows: Tensor, used: int) -> Tensor:
        context.rows, context.used, context.shape = rows, used, table.shape
        sums = table.new_empty(*rows.shape[:-1], table.shape[1])
        launch("embed", sums.numel(), table.shape[1], used, rows, table.contiguous(), sums)
        return sums

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        gradient, shape = gradients[0].contiguous(), context.shape
        copies = gradient.new_zeros(COPIES, *shape)
        launch(
            "embed_backward", gradient.numel(), shape[1], context.used, context.rows, gradient, shape.numel(), copies
        )
        return copies.sum(0), None, None


class Convolve(Function):
    """For each cell, its neighbours' messages, weighted by their ring and by the kind of line."""

    @staticmethod
    def forward(context: Any, messages: Tensor, kernels: Tensor, cells: Cells) -> Tensor:
        context.arrays = (cells.inputs, cells.neighbours, messages.detach().contiguous(), kernels.detach().contiguous())
        outputs = messages.new_empty(messages.shape)
        launch("convolve", outputs.numel(), messages.shape[1], *context.arrays, outputs)
        return outputs

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        gradient = gradients[0].contiguous()
        of_messages, copies = torch.empty_like(gradient), gradient.new_zeros(COPIES, *context.arrays[3].shape)
        launch("convolve_backward", gradient.numel(), gradient.shape[1], *context.arrays, gradient, of_messages, copies)
        return of_messages, copies.sum(0), None


class Pool(Function):
    """For each position, each channel's sum over the cells divided by 8, and then each one's maximum."""

    @staticmethod
    def forward(context: Any, units: Tensor, cells: Cells) -> Tensor:
        count, width = len(cells.is_read), units.shape[1]
        pooled, largest = units.new_empty(count, 2 * width), units.new_empty(count, width, dtype=torch.int32)
        launch("pool", count * width, width, cells.starts, units.contiguous(), pooled, largest)
        context.owners, context.largest = cells.owners, largest
        return pooled

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        gradient, width = gradients[0].contiguous(), context.largest.shape[1]
        of_units = gradient.new_empty(len(context.owners), width)
        launch("pool_backward", of_units.numel(), width, context.owners, context.largest, gradient, of_units)
        return of_units, None
