"""The tables of shapes, classes and patterns. They follow the files of those names in src/games/gomoku/five."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import comb
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import torch

from .kernels import DEVICE

FREESTYLE, STANDARD, RENJU, CARO = range(4)
DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, WIDE_TWO, THREE, OPEN_THREE, WIDE_THREE, FOUR, OPEN_FOUR, FIVE, FOUL = range(13)
REACH = 5
ORDINARY_PATTERNS = comb(FOUR + 3, 4)
PATTERNS = ORDINARY_PATTERNS + 3 * FOUR
# The shape with one stone fewer.
WEAKER = {OPEN_FOUR: OPEN_THREE, FOUR: THREE, WIDE_THREE: WIDE_TWO, OPEN_THREE: OPEN_TWO, THREE: TWO}
WEAKER |= {WIDE_TWO: OPEN_ONE, OPEN_TWO: OPEN_ONE, TWO: ONE, OPEN_ONE: ONE, ONE: ONE}


class Side(NamedTuple):
    """One side of a cell: the cells up to the first obstacle, its own stones there, and whether an enemy ends it."""

    room: int
    stones: int
    is_closed: bool

    @property
    def arm(self) -> int:
        return (~self.stones & (self.stones + 1)).bit_length() - 1


Line = tuple[Side, Side]
SIDES = [
    Side(room, stones, is_closed)
    for room in range(REACH + 1)
    for is_closed in (False, True)[: 1 + (room < REACH)]
    for stones in range(1 << room)
]


def _with_stone(line: Line, is_own: bool) -> Iterator[Line]:
    for side, other in (line, line[::-1]):
        for cell in range(min(side.room, REACH - is_own)):
            if not side.stones >> cell & 1:
                own = Side(side.room, side.stones | 1 << cell, side.is_closed)
                yield own if is_own else Side(cell, side.stones % (1 << cell), True), other


@cache
def _shape(line: Line, variant: int) -> int:
    length = line[0].arm + 1 + line[1].arm
    if length >= 5:
        is_shut = variant == CARO and all(side.is_closed and side.arm == side.room for side in line)
        if variant == FREESTYLE or (length == 5 and not is_shut):
            return FIVE
        return FOUL if variant == RENJU else DEAD
    following = [_shape(after, variant) for after in _with_stone(line, True)]
    best = max((shape for shape in following if shape != FOUL), default=DEAD)
    if best == FIVE:
        replies = _with_stone(line, False)
        if not all(any(_shape(after, variant) == FIVE for after in _with_stone(reply, True)) for reply in replies):
            return FOUR
        return FOUL if variant == RENJU and length != 4 else OPEN_FOUR
    return WIDE_THREE if best == OPEN_FOUR and following.count(best) > 1 else WEAKER.get(best, DEAD)


def _side_index(bits: int, is_before: bool, player: int) -> int:
    stones = 0
    for room in range(REACH):
        content = bits >> 2 * (REACH - 1 - room if is_before else room) & 3
        if content not in (3, 1 + player):
            return SIDES.index(Side(room, stones, content != 0))
        stones |= (content != 3) << room
    return SIDES.index(Side(REACH, stones, False))


def _shape_table(variant: int, player: int) -> npt.NDArray[np.uint8]:
    variant = FREESTYLE if variant == RENJU and player == 1 else variant
    shapes = np.array([[_shape((back, forth), variant) for forth in SIDES] for back in SIDES], np.uint8)
    before, after = ([_side_index(bits, is_before, player) for bits in range(1024)] for is_before in (True, False))
    return shapes[np.ix_(after, before)]


def crossings() -> Iterator[tuple[int, ...]]:
    """Every four shapes, the strongest first."""
    return combinations_with_replacement(range(FOUL, -1, -1), 4)


def pattern_of(shapes: tuple[int, ...]) -> int:
    a, b, c, d = (max(shape - 1, 0) for shape in shapes)
    if a >= FOUR:
        return ORDINARY_PATTERNS + (a - FOUR) * FOUR + min(b, FOUR - 1)
    return comb(a + 3, 4) + comb(b + 2, 3) + comb(c + 1, 2) + d


def _class_of(shapes: tuple[int, ...], is_restricted: bool) -> int:
    best, second = (shape - (shape in (WIDE_TWO, WIDE_THREE)) for shape in shapes[:2])
    open_threes = shapes.count(OPEN_THREE) + shapes.count(WIDE_THREE)
    classes = [
        (9, FIVE in shapes),
        (10, is_restricted and (best == FOUL or second >= FOUR or open_threes >= 2)),
        (8, best == OPEN_FOUR or second == FOUR),
        # The kernels tell neither the kinds of four apart, nor the classes from useful to a double three.
        (5, best == FOUR),
        (2, best in (OPEN_TWO, THREE, OPEN_THREE)),
    ]
    return next((number for number, holds in classes if holds), 0)


@cache
def tables() -> torch.Tensor:
    """The bytes of the kernels' `Tables`."""
    shapes = np.stack([_shape_table(variant, 0) << 4 | _shape_table(variant, 1) for variant in range(4)])
    ratings = np.zeros((2, 1 << 16), np.uint16)
    for crossing in crossings():
        places = [a | b << 4 | c << 8 | d << 12 for a, b, c, d in permutations(crossing)]
        for is_restricted in (False, True):
            ratings[int(is_restricted), places] = 1024 * _class_of(crossing, is_restricted) + pattern_of(crossing)
    return torch.from_numpy(np.concatenate([shapes.ravel(), ratings.view(np.uint8).ravel()])).to(DEVICE)
