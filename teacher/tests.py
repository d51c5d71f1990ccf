"""Run with `python -m unittest teacher.tests`. They need no GPU."""

import tempfile
import unittest
from pathlib import Path

import torch
from torch import Tensor

from .games import Games
from .kernels import DEVICE
from .layers import Cells, Convolve, Embed, Pool
from .positions import BYTES, CELLS, FEATURES, LINE_KINDS, MOVER, SIDE, SIZE, candidates
from .resnet import Teacher
from .samples import Samples
from .student import Student
from .weights_file import RINGS, Weights

EMBEDDED = Path(__file__).parent.parent / "weights" / "gomoku.weights"


def engine() -> Student:
    weights = Weights.read(EMBEDDED)
    student = Student(weights.width).to(DEVICE)
    student.inherit(weights)
    return student


def walked(count: int) -> Samples:
    torch.manual_seed(1)
    samples, student = Samples(count), engine()
    games = Games("walk", 8, samples)
    while samples.written < count:
        games.step(student.evaluate)
    return samples


class Tests(unittest.TestCase):
    def test_the_layers_and_their_gradients_equal_plain_pytorch(self) -> None:
        cells = Cells(walked(60).positions[-12:])
        table = torch.randn(FEATURES, 8, device=DEVICE, requires_grad=True)
        kernels = torch.randn(LINE_KINDS, RINGS, 8, device=DEVICE, requires_grad=True)
        fast = Pool.apply(Convolve.apply(Embed.apply(table, cells.inputs, 3), kernels, cells).relu(), cells)

        messages = torch.nn.functional.pad(table[cells.inputs[:, :3].long()].sum(1), (0, 0, 0, 1))
        weights = kernels[cells.inputs[:, 3:7].long()][:, :, [0, 0, 1, 1, 2, 2, 2, 2]].flatten(1, 2)
        boards = (messages[cells.neighbours.long()] * weights).sum(1).relu().tensor_split(cells.starts[1:-1].tolist())
        plain = torch.stack([torch.cat([units.sum(0) / 8, units.max(0).values]) for units in boards])

        def with_gradients(pooled: Tensor) -> list[Tensor]:
            return [pooled, *torch.autograd.grad(pooled.square().sum() / 1000, [table, kernels])]

        torch.testing.assert_close(with_gradients(fast), with_gradients(plain), atol=1e-2, rtol=1e-3)

    def test_a_wider_network_survives_a_file(self) -> None:
        parent = Weights.read(EMBEDDED)
        student, copy = (Student(parent.width + 32).to(DEVICE) for _ in range(2))
        student.inherit(parent)
        with tempfile.TemporaryDirectory() as folder:
            Weights(student.width, student.arrays(), []).write(Path(folder, "new.weights"))
            copy.inherit(Weights.read(Path(folder, "new.weights")))
        cells = Cells(walked(60).positions)
        torch.testing.assert_close(copy(cells), student(cells), atol=0.2, rtol=0.02)

    def test_labels_include_threats_and_proven_results(self) -> None:
        samples = walked(1_500)
        batch = samples.batch(samples.latest(1_500))
        choices = candidates(batch.positions).sum(1)
        self.assertTrue((batch.values[choices == 0] == -1).all())
        self.assertTrue((choices == 0).any() and (choices == 3).any() and (batch.values == 1).any())

    def test_self_play_saves_policies_over_the_candidates(self) -> None:
        torch.manual_seed(1)
        samples, student = Samples(20), engine()
        games = Games("game", 8, samples)
        while samples.written < 20:
            games.step(student.evaluate)
        batch = samples.batch(samples.latest(20))
        totals = (batch.policies * candidates(batch.positions)).sum(1)
        torch.testing.assert_close(totals, torch.ones_like(totals), atol=0.04, rtol=0)
        self.assertTrue((batch.values.abs() <= 1).all())

    def test_a_symmetry_moves_the_policy_with_the_stones(self) -> None:
        samples = walked(200)
        batch = samples.batch((samples.positions[:, SIZE] == 15).nonzero().squeeze(1))
        batch = batch._replace(policies=engine().evaluate(batch.positions, 15)[1])
        turned = batch.turned(15)
        self.assertFalse(turned.positions.equal(batch.positions))
        torch.testing.assert_close(engine().evaluate(turned.positions, 15)[1], turned.policies, atol=0.02, rtol=0.01)

    def test_the_teacher_sees_whose_stone_it_is(self) -> None:
        positions = torch.zeros(2, BYTES, dtype=torch.uint8, device=DEVICE)
        positions[:, SIZE], positions[:, 7 * SIDE + 7], positions[1, MOVER] = 15, 1, 1
        values, logits = Teacher(1, 16).to(DEVICE)(positions, 15)
        self.assertEqual(logits.shape, (2, CELLS))
        self.assertNotEqual(values[0], values[1])
