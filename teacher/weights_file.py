"""Reads and writes the engine's file of weights, as src/network/file.rs does."""

import json
import zlib
from dataclasses import dataclass
from itertools import groupby
from math import prod
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .positions import FEATURES, LINE_KINDS

HEAD, RINGS = 32, 3
# The integers that stand for 1.
UNIT, MESSAGE, KERNEL, DENSE = 1 << 9, 1 << 11, 1 << 13, 1 << 12
LONGEST_RUN = 32_767


@dataclass
class Weights:
    width: int
    arrays: list[Tensor]
    made_by: list[str]

    @staticmethod
    def layout(width: int) -> list[tuple[tuple[int, ...], Tensor | int]]:
        """Each array's shape, and the integer that stands for 1 in it."""
        return [
            ((FEATURES, 2, width), torch.tensor([[MESSAGE], [UNIT]])),
            ((LINE_KINDS, RINGS, width), KERNEL),
            *[((HEAD, 2, width), DENSE), ((HEAD,), UNIT)],
            *[((HEAD, HEAD), DENSE), ((HEAD,), UNIT)],
            ((HEAD,), DENSE),
            *[((width, HEAD), DENSE), ((width,), UNIT)],
        ]

    @staticmethod
    def read(path: Path) -> "Weights":
        line, body = path.read_bytes().split(b"\n", 1)
        header = json.loads(line)
        if (header["subject"], header["features"], header["crc32"]) != ("gomoku", FEATURES, zlib.crc32(body)):
            raise ValueError(f"{path} is damaged, or is not for Gomoku's present features")
        numbers: list[int] = []
        packed = iter(np.frombuffer(body, "<i2").tolist())
        for number in packed:
            numbers += [number] if number else [0] * next(packed)
        width = header.get("width", 32)
        layout = Weights.layout(width)
        # A convolutional network's linear weights are all zero.
        parts = torch.tensor(numbers[FEATURES:]).split([prod(shape) for shape, _ in layout])
        arrays = [part.view(shape) / one for part, (shape, one) in zip(parts, layout, strict=True)]
        return Weights(width, arrays, header["made_by"])

    def write(self, path: Path) -> None:
        numbers = [0] * FEATURES
        for array, (shape, one) in zip(self.arrays, self.layout(self.width), strict=True):
            integers = (array.detach().cpu().view(shape) * one).round()
            if not integers.abs().max() < 1 << 15:
                raise ValueError(f"a weight in the array of shape {shape} does not fit in 16 bits")
            numbers += integers.int().flatten().tolist()
        packed: list[int] = []
        for is_weight, group in groupby(numbers, bool):
            run = list(group)
            if is_weight:
                packed += run
            else:
                for start in range(0, len(run), LONGEST_RUN):
                    packed += [0, min(LONGEST_RUN, len(run) - start)]
        body = np.array(packed, "<i2").tobytes()
        header = {
            "bestmove_weights": 2,
            "subject": "gomoku",
            "features": FEATURES,
            "move_features": 0,
            "network": False,
            "convolutional": True,
            "width": self.width,
            "crc32": zlib.crc32(body),
            "made_by": self.made_by,
        }
        path.write_bytes(json.dumps(header, separators=(",", ":")).encode() + b"\n" + body)
