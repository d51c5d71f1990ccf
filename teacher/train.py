"""Improves the teacher by self-play, for a given time. A new teacher's first games are by the engine's network."""

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor

from .command import Clock, command_line, set_up
from .games import SIZES, Evaluator, Games
from .kernels import DEVICE
from .learner import Learner
from .positions import SIZE, candidates
from .resnet import Teacher
from .samples import Samples
from .student import Student
from .weights_file import Weights

STEPS_PER_ROUND = 250


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--weights", type=Path, default="weights/gomoku.weights", help="the engine's network")
    parser.add_argument("--resume", type=Path, help="a teacher to go on with")
    parser.add_argument("--out", type=Path, required=True, help="where the teacher is saved after each round")
    parser.add_argument("--seconds", type=float, default=600, help="how long to run")
    parser.add_argument("--blocks", type=int, default=6, help="a new teacher's residual blocks")
    parser.add_argument("--width", type=int, default=128, help="a new teacher's channels")
    parser.add_argument("--games", type=int, default=8192, help="the games in play at once")
    parser.add_argument("--batch", type=int, default=1024, help="the samples in a step")
    parser.add_argument("--first-samples", type=int, default=1_000_000, help="the samples before the first step")
    parser.add_argument("--window", type=int, default=1_500_000, help="the latest samples, from which it learns")
    parser.add_argument("--reuse", type=float, default=5, help="how often it learns from a sample")
    parser.add_argument("--rates", type=float, nargs=2, default=[1, 0.1], help="the first and last learning rates")
    parser.add_argument("--seed", type=int, default=1, help="for the games and the new weights")
    return parser.parse_args()


def by_size(samples: Samples, places: Tensor) -> dict[int, Tensor]:
    return {size: places[samples.positions[places, SIZE] == size] for size in SIZES}


def learn(learner: Learner, samples: Samples, places: Tensor, steps: int, batch: int, rate: float) -> Tensor:
    """Returns the mean losses."""
    pools, total = by_size(samples, places), torch.zeros(2, device=DEVICE)
    for size in random.choices(list(pools), [len(pool) for pool in pools.values()], k=steps):
        chosen = pools[size][torch.randint(len(pools[size]), (batch,), device=DEVICE)]
        total += learner.step(samples.batch(chosen).turned(size), size, rate)
    return total / max(steps, 1)


@torch.no_grad()
def measure(evaluator: Evaluator, samples: Samples, places: Tensor, count: int) -> Tensor:
    """The losses on some 15x15 samples."""
    pool = by_size(samples, places)[15]
    batch = samples.batch(pool[torch.randint(len(pool), (count,), device=DEVICE)])
    return batch.losses(*evaluator(batch.positions, 15), candidates(batch.positions))


def main() -> None:
    arguments = read_arguments()
    clock = Clock(arguments.seconds)
    set_up(arguments.seed)
    weights = Weights.read(arguments.weights)
    engine = Student(weights.width).to(DEVICE)
    engine.inherit(weights)
    teacher, made_by = Teacher(arguments.blocks, arguments.width).to(DEVICE), weights.made_by
    if arguments.resume:
        teacher, made_by = Teacher.load(arguments.resume)
    learner, samples = Learner(teacher), Samples(2 * max(arguments.window, arguments.first_samples))
    games = Games("game", arguments.games, samples)
    player: Evaluator = learner.average if arguments.resume else engine.evaluate
    print("seconds  playing    samples    steps   value and policy losses: learned, new, the engine's on new")
    while clock.progress < 1:
        before, started = samples.written, clock.elapsed
        while samples.written < max(arguments.first_samples, before + 1) and clock.progress < 1:
            for _ in range(STEPS_PER_ROUND):
                games.step(player)
        new, playing = samples.latest(samples.written - before), clock.elapsed - started
        losses = [
            measure(network, samples, new, games.count // 8 * 7) for network in (learner.average, engine.evaluate)
        ]
        steps = round(len(new) * arguments.reuse / arguments.batch)
        rate = arguments.rates[0] + clock.progress * (arguments.rates[1] - arguments.rates[0])
        losses.insert(0, learn(learner, samples, samples.latest(arguments.window), steps, arguments.batch, rate))
        figures = "   ".join(f"{value:.4f} {policy:.3f}" for value, policy in losses)
        print(f"{clock.elapsed:7.1f} {playing:8.1f} {samples.written:10} {learner.steps:8}   {figures}", flush=True)
        if not losses[0].isfinite().all():
            raise SystemExit("the teacher has diverged: resume it with lower --rates")
        learner.average.save(arguments.out, [*made_by, f"{command_line('train')} # {samples.written} positions"])
        player = learner.average


if __name__ == "__main__":
    main()
