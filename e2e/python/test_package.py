"""The installed wheel."""

import copy
import json
import os
import pickle
import random
import re
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import app
import bestmove
from service import send

PROJECT = Path(os.environ["PROJECT"])
HOUR_MS = 3_600_000
engine = bestmove.Engine(max_time_ms=HOUR_MS)


class Package(unittest.TestCase):
    def test_it_is_the_installed_copy_and_has_a_method_for_each_route(self):
        self.assertFalse(Path(bestmove.__file__).is_relative_to(PROJECT))
        self.assertEqual(bestmove.__version__, engine.best_move(game="quixo", depth=1)["search"]["version"])
        posts = re.findall(r"^  /(\S+):\n    post:", (PROJECT / "openapi.yaml").read_text(), re.MULTILINE)
        methods = {name for name in dir(engine) if not name.startswith("_")}
        self.assertEqual(methods, {"games", "new_game", *(route.replace("-", "_") for route in posts)})

    def test_it_plays_and_reviews_every_game(self):
        small = {"tak": {"size": 4}, "gomoku": {"size": 9}, "tron": {"width": 8, "height": 6}, "quixo": {"size": 3}}
        for game in engine.games()["games"]:
            moves, review = app.play_and_review(engine, game["id"], small.get(game["id"], {}))
            self.assertEqual([reviewed["move"] for reviewed in review["moves"]], moves)
            self.assertIsNotNone(review["state"]["outcome"])
            self.assertIn("best", [reviewed["verdict"] for reviewed in review["moves"]])

    def test_it_gives_the_reply_of_the_service(self):
        for game in engine.games()["games"]:
            for route, fields in [
                ("best-move", {**game["example"], "nodes": 3000, "threads": 1, "seed": 7, "alternatives": 1}),
                ("forced-win", {**game["example"], "nodes": 500, "threads": 1}),
                ("puzzle", {"game": game["id"], "seed": 7}),
            ]:
                replies = getattr(engine, route.replace("-", "_"))(**fields), json.loads(send(f"/{route}", fields)[1])
                for reply in replies:
                    reply.get("search", {}).pop("time_ms", None)
                self.assertEqual(*replies)

    def test_a_game_in_progress_agrees_with_the_routes(self):
        examples = [game["example"] for game in engine.games()["games"]]
        for start in [*examples, {"game": "gomoku", "rules": {"variant": "renju", "opening": "swap2"}}]:
            game, state, chooser = engine.new_game(**start), engine.state(**start), random.Random(1)
            first = copy.deepcopy(game)
            while moves := game.legal_moves():
                self.assertEqual(moves, [legal["move"] for legal in state["legal_moves"]])
                self.assertEqual((game.to_move(), game.outcome()), (state["to_move"], None))
                self.assertRaisesRegex(bestmove.Problem, "is not legal", game.play, "?")
                game.play(move := chooser.choice(moves))
                state = engine.validate_move(**state["resume"], move=move)["state"]
            self.assertEqual((game.outcome(), game.state()["resume"]), (state["outcome"], state["resume"]))
            self.assertEqual(first.state(), engine.state(**start))
        self.assertRaisesRegex(bestmove.Problem, "unknown game", engine.new_game, game="chess")

    def test_a_refusal_raises_the_problem_of_the_service(self):
        for fields in [{"game": "chess"}, {"game": "tak", "levle": 3}, {"game": "tak", "moves": ["a1", "a1"]}]:
            with self.assertRaises(bestmove.Problem) as caught:
                engine.best_move(**fields)
            problem, (status, text) = pickle.loads(pickle.dumps(caught.exception)), send("/best-move", fields)
            self.assertEqual((problem.status, problem.body), (status, json.loads(text)))
            self.assertEqual((problem.code, str(problem)), (problem.body["code"], problem.body["detail"]))

    def test_a_search_releases_the_gil_and_stops_on_ctrl_c(self):
        """It would take an hour, and the signal comes from a thread that needs the GIL."""
        for method in [engine.best_move, engine.review, engine.forced_win]:
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
            with self.assertRaises(KeyboardInterrupt):
                method(game="gomoku", moves="h8 i9 c3 m12", time_ms=HOUR_MS)
        self.assertEqual(engine.best_move(game="tak", depth=2)["search"]["stopped_by"], "depth")

    def test_an_error_in_the_callback_stops_the_search(self):
        with self.assertRaises(ZeroDivisionError):
            engine.best_move(game="jungle", time_ms=HOUR_MS, on_progress=lambda progress: len(progress["line"]) / 0)

    def test_its_options_are_used_or_refused(self):
        solved = bestmove.Engine(tables=Path("tables"), threads=1, language="fr")
        self.assertEqual(solved.best_move(game="quixo", rules={"size": 3})["search"]["stopped_by"], "table")
        self.assertIn("bord", solved.validate_move(game="quixo", move="c3c5")["reason"]["message"])
        self.assertRaisesRegex(FileNotFoundError, "nowhere", bestmove.Engine, tables="nowhere")
        self.assertRaisesRegex(ValueError, "threads", bestmove.Engine, threads=0)

    def test_a_notebook_shows_a_state_as_its_picture(self):
        image = send("/board.svg?game=tak&position=x5/x5/x5/x5/2,x4+2+1")[1]
        for state in [engine.state(game="tak", moves=["a1"]), engine.validate_move(game="tak", move="a1")["state"]]:
            self.assertEqual(pickle.loads(pickle.dumps(state))._repr_svg_(), image)
        picture = engine.picture(game="tak", arrows=["a1-c3"])
        self.assertEqual(picture._repr_svg_(), send("/board.svg?game=tak&arrows=a1-c3")[1])

    def test_the_examples_in_the_docs_run(self):
        for page in ["README.md", "docs/python.md", "bindings/python/README.md"]:
            blocks = re.findall(r"^```python\n(.*?)^```", (PROJECT / page).read_text(), re.MULTILINE | re.DOTALL)
            self.assertTrue(blocks, page)
            subprocess.run([sys.executable, "-c", "\n".join(blocks)], check=True, stdout=subprocess.DEVNULL)
