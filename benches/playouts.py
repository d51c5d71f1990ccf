"""Times the same random playouts through the Python package and over HTTP. Its argument is the bestmove program."""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any
from urllib.request import ProxyHandler, build_opener

import bestmove
from bestmove.schema import State

ROUNDS = 7
LEAST_MOVES = 1000

Referee = Callable[..., Any]
# Plays one game with random moves, and gives them.
Playout = Callable[[random.Random], Iterator[str]]


@contextmanager
def service(program: str) -> Iterator[str]:
    """Runs it on a free port, and gives its address."""
    with subprocess.Popen([program, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            line = next(line for line in process.stderr if "listening on" in line)
            # With its log closed, the service drops each line at once.
            process.stderr.close()
            yield line.split("http://")[1].split('"')[0]
        finally:
            process.terminate()


def kept_alive(address: str) -> Referee:
    """The quickest client that Python has: http.client, on one connection."""
    connection = HTTPConnection(address)

    def validate_move(**fields: object) -> Any:
        connection.request("POST", "/validate-move", json.dumps(fields).encode())
        return json.load(connection.getresponse())

    return validate_move


def by_urllib(address: str) -> Referee:
    opener = build_opener(ProxyHandler({}))

    def validate_move(**fields: object) -> Any:
        with opener.open(f"http://{address}/validate-move", json.dumps(fields).encode()) as reply:
            return json.load(reply)

    return validate_move


def by_requests(validate_move: Referee, start: State) -> Playout:
    def play_out(chooser: random.Random) -> Iterator[str]:
        state = start
        while state["legal_moves"]:
            move = chooser.choice(state["legal_moves"])["move"]
            state = validate_move(**state["resume"], move=move)["state"]
            yield move

    return play_out


def by_game(start: bestmove.Game) -> Playout:
    def play_out(chooser: random.Random) -> Iterator[str]:
        game = start.copy()
        while moves := game.legal_moves():
            move = chooser.choice(moves)
            game.play(move)
            yield move

    return play_out


def measure(play_out: Playout) -> tuple[float, list[str]]:
    """Plays whole games from one seed. Returns the microseconds for a move, and the moves."""
    chooser, began = random.Random(1), time.perf_counter()
    moves: list[str] = []
    while len(moves) < LEAST_MOVES:
        moves.extend(play_out(chooser))
    return 1e6 * (time.perf_counter() - began) / len(moves), moves


def main() -> None:
    engine = bestmove.Engine()
    with service(sys.argv[1]) as address:
        referees = [engine.validate_move, kept_alive(address), by_urllib(address)]
        print(*(f"{title:>14}" for title in ["µs a move", "Game", "validate_move", "http.client", "urllib"]))
        for game in engine.games()["games"]:
            start = engine.new_game(game=game["id"])
            playouts = [by_game(start), *(by_requests(referee, start.state()) for referee in referees)]
            rounds = [[measure(playout) for playout in playouts] for _ in range(ROUNDS)]
            assert all(moves == rounds[0][0][1] for runs in rounds for _, moves in runs), "the playouts differ"
            medians = (statistics.median(micros for micros, _ in runs) for runs in zip(*rounds, strict=True))
            print(f"{game['name']:>14}", *(f"{micros:14.1f}" for micros in medians))


if __name__ == "__main__":
    main()
