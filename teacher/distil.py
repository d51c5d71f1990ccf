"""Has the teacher label positions, and trains the engine's network on them."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from .command import Clock, command_line, set_up
from .games import Games
from .kernels import DEVICE
from .layers import Cells
from .positions import CELLS, VARIANT, candidates
from .resnet import Teacher
from .samples import Batch, Samples
from .shapes import CARO
from .student import Student
from .weights_file import Weights

HELD_OUT_BATCHES = 8
REPORTS = 4


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--teacher", type=Path, required=True, help="what `teacher.train` saved")
    parser.add_argument("--weights", type=Path, default="weights/gomoku.weights", help="the network to start from")
    parser.add_argument("--out", type=Path, required=True, help="where the new weights are saved as it learns")
    parser.add_argument("--width", type=int, help="its channels, a multiple of 32, if it is to be wider")
    parser.add_argument("--positions", type=int, default=6_000_000, help="how many to label, at 808 bytes each")
    parser.add_argument("--seconds", type=float, default=30, help="how long to train, once they are labelled")
    parser.add_argument("--games", type=int, default=8192, help="the games in play at once")
    parser.add_argument("--batch", type=int, default=4096, help="the samples in a step")
    parser.add_argument("--rate", type=float, default=0.004, help="the highest learning rate")
    parser.add_argument("--policy-weight", type=float, default=0.12, help="the policy's loss beside the value's")
    parser.add_argument("--seed", type=int, default=1, help="for the games and the new weights")
    return parser.parse_args()


def label(teacher: Teacher, samples: Samples, count: int, game_count: int) -> None:
    games = Games("walk", game_count, samples)
    while samples.written < count:
        for _ in range(10):
            games.step(teacher)


def moves_to_rank(batch: Batch, cells: Cells) -> Tensor:
    """In caro, the engine's search does not narrow its moves to those that answer a three."""
    is_open = (batch.positions[:, :CELLS] == 0) & (batch.positions[:, VARIANT, None] == CARO)
    return cells.is_read & (candidates(batch.positions) | is_open)


@torch.no_grad()
def measure(student: Student, batches: list[Batch]) -> str:
    total = torch.zeros(4, device=DEVICE)
    for batch in batches:
        cells = Cells(batch.positions)
        (values, logits), moves = student(cells), moves_to_rank(batch, cells)
        squared_error = (values.sigmoid() - (1 + batch.values) / 2).square().mean()
        is_first = logits.masked_fill(~moves, -torch.inf).argmax(1) == (batch.policies * moves).argmax(1)
        total += torch.stack([*batch.losses(values, logits, moves), squared_error, is_first.float().mean()])
    value, policy, error, first_choices = (total / len(batches)).tolist()
    return f"value {value:.4f}  policy {policy:.3f}  error {error**0.5:.4f}  first choices {first_choices:.1%}"


def optimiser_for(student: Student) -> torch.optim.Optimizer:
    """Many parts add up in a factorised table, so each takes smaller steps. A row's own part stays small."""
    settings = {"own": (0.5, 0.1), "shared": (0.5, 0.01)}
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in student.named_parameters():
        groups.setdefault(settings.get(name.rpartition(".")[2], (1, 0.01)), []).append(parameter)
    options = [{"params": group, "share": share, "weight_decay": decay} for (share, decay), group in groups.items()]
    return torch.optim.AdamW(options, betas=(0.9, 0.98), fused=True)


def main() -> None:
    arguments = read_arguments()
    set_up(arguments.seed)
    (teacher, made_by), parent = Teacher.load(arguments.teacher), Weights.read(arguments.weights)
    student = Student(arguments.width or parent.width).to(DEVICE)
    student.inherit(parent)
    optimiser = optimiser_for(student)

    clock, count = Clock(0), arguments.positions
    samples, unseen = Samples(count), Samples(HELD_OUT_BATCHES * arguments.batch)
    # Few games, so that they reach their ends.
    label(teacher, unseen, 3 * unseen.capacity, max(8, arguments.games // 8))
    held_out = [unseen.batch(places) for places in unseen.latest(unseen.capacity).chunk(HELD_OUT_BATCHES)]
    label(teacher, samples, count, arguments.games)
    print(f"{count} positions labelled in {clock.elapsed:.0f} s")
    made_by = [*dict.fromkeys(made_by + parent.made_by), f"{command_line('distil')} # {count} positions"]

    clock, steps = Clock(arguments.seconds), 0
    for report in range(REPORTS + 1):
        while (progress := clock.progress) < report / REPORTS:
            steps += 1
            for group in optimiser.param_groups:
                group["lr"] = arguments.rate * group["share"] * min(1, steps / 200) * (1 - progress)
            batch = samples.batch(torch.randint(count, (arguments.batch,), device=DEVICE))
            cells = Cells(batch.positions)
            values, logits = student(cells)
            value, policy = batch.losses(values, logits, moves_to_rank(batch, cells))
            optimiser.zero_grad()
            (value + arguments.policy_weight * policy).backward()
            optimiser.step()
            if steps % 16 == 0:
                student.keep_in_range()
        student.keep_in_range()
        print(f"{clock.elapsed:5.0f} s {steps:6} steps  {measure(student, held_out)}", flush=True)
        Weights(student.width, student.arrays(), made_by).write(arguments.out)


if __name__ == "__main__":
    main()
