"""The teacher: a residual network over the whole board, which is told the rule and each cell's shapes."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.autograd import Function
from torch.nn import functional

from .kernels import DEVICE
from .layers import Embed
from .positions import DISTANCES, FIRST_EDGE, FIRST_PATTERN, LINE_KINDS, SIDE, STATES, describe
from .shapes import PATTERNS

PRECISION = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
ONES = [1, 1]


class ConvRelu(Function):
    """A 3x3 convolution, a bias, an optional skip connection and a ReLU, which cuDNN does in one pass."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weights: Tensor, biases: Tensor, skip: Tensor | None) -> Tensor:
        if DEVICE.type != "cuda":
            outputs = (functional.conv2d(inputs, weights, biases, padding=1) + (0 if skip is None else skip)).relu()
        elif skip is None:
            outputs = torch.cudnn_convolution_relu(inputs, weights, biases, ONES, ONES, ONES, 1)
        else:
            outputs = torch.cudnn_convolution_add_relu(inputs, weights, skip, 1, biases, ONES, ONES, ONES, 1)
        context.save_for_backward(inputs, weights, outputs)
        return outputs

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        inputs, weights, outputs = context.saved_tensors
        gradient = torch.ops.aten.threshold_backward(gradients[0], outputs, 0)
        of_layer = torch.ops.aten.convolution_backward(
            gradient, inputs, weights, [len(weights)], ONES, ONES, ONES, False, [0, 0], 1, [True] * 3
        )
        return *of_layer, gradient if context.needs_input_grad[3] else None


class Teacher(nn.Module):
    """It has no normalisation: each block starts as the identity instead, as in Fixup."""

    first_rows: Tensor

    def __init__(self, blocks: int, width: int) -> None:
        super().__init__()
        self.blocks, self.width = blocks, width
        first_line = 2 * PATTERNS + DISTANCES * DISTANCES
        lines_and_state = [first_line + index * LINE_KINDS for index in range(5)]
        first_rows = [-FIRST_PATTERN, -FIRST_PATTERN, 2 * PATTERNS - FIRST_EDGE, *lines_and_state]
        self.register_buffer("first_rows", torch.tensor(first_rows, dtype=torch.int16))
        self.embeddings = nn.Parameter(torch.randn(lines_and_state[-1] + STATES, width) * 0.15)
        self.convolutions = nn.Parameter(torch.randn(2 * blocks, width, 3, 3, width) * (1 / (9 * width)) ** 0.5)
        self.convolutions.data[1::2] = 0
        self.biases = nn.Parameter(torch.zeros(2 * blocks, width))
        # Tensor cores want eight outputs. The first is the policy.
        self.policy = nn.Parameter(torch.zeros(8, width))
        self.value = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, positions: Tensor, size: int) -> tuple[Tensor, Tensor]:
        rows = describe(positions, size) + self.first_rows
        # The rule comes with each cell's state, so all roles share their patterns.
        rows[:, :, :2] %= 2 * PATTERNS
        units = Embed.apply(self.embeddings, rows, 8).to(PRECISION).view(-1, size, size, self.width).permute(0, 3, 1, 2)
        weights = self.convolutions.to(PRECISION).permute(0, 1, 4, 2, 3).unbind()
        biases = self.biases.to(PRECISION).unbind()
        for layer in range(0, 2 * self.blocks, 2):
            inner = ConvRelu.apply(units, weights[layer], biases[layer], None)
            units = ConvRelu.apply(inner, weights[layer + 1], biases[layer + 1], units)
        cells = units.permute(0, 2, 3, 1).flatten(1, 2)
        pooled = torch.cat([cells.sum(1, dtype=torch.float32) / 225, cells.max(1).values.float() / 4], 1)
        logits = functional.linear(cells, self.policy.to(PRECISION))[:, :, 0].float().view(-1, size, size)
        return self.value(pooled).squeeze(1), functional.pad(logits, (0, SIDE - size, 0, SIDE - size)).flatten(1)

    def save(self, path: Path, made_by: list[str]) -> None:
        torch.save({"blocks": self.blocks, "width": self.width, "made_by": made_by, "state": self.state_dict()}, path)

    @staticmethod
    def load(path: Path) -> tuple["Teacher", list[str]]:
        """The teacher, and the commands that made it."""
        saved = torch.load(path, map_location=DEVICE)
        teacher = Teacher(saved["blocks"], saved["width"]).to(DEVICE)
        teacher.load_state_dict(saved["state"])
        return teacher, saved["made_by"]
