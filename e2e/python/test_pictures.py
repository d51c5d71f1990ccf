"""Every picture is well-formed and inert, whatever text its request holds."""

import json
import unittest
from urllib.parse import urlencode
from xml.etree import ElementTree

import bestmove
from service import send

TEXTS = [
    "</svg><script>alert(1)</script>",
    '"/><image href="https://example.org/alert"/>',
    "]]><!-- alert &amp; &#0; <?x",
    "\0\x0b\ufffe alert \u202e\U0001f600",
    "alert" * 2000,
    "\ufeff \r\n",
]
LINK_FIELDS = ["game", "position", "moves", "arrows", "cells", "theme", "size", "name", "tag", "seats", "line", "ply"]
ELEMENTS = {"svg", "title", "defs", "radialGradient", "stop", "g", "rect", "circle", "ellipse", "path", "text"}
engine = bestmove.Engine()
EXAMPLES = [game["example"] for game in engine.games()["games"]]


class Pictures(unittest.TestCase):
    def check(self, svg):
        self.assertNotIn("alert", svg)
        for element in ElementTree.fromstring(svg).iter():
            self.assertIn(element.tag.removeprefix("{http://www.w3.org/2000/svg}"), ELEMENTS)
            for name, value in element.items():
                self.assertNotRegex(name, "^on|href|style")
                self.assertNotRegex(value, r"url\([^#]|NaN|inf")

    def test_a_link_gives_a_picture_or_a_problem(self):
        statuses = set()
        for example in EXAMPLES:
            link = {"game": example["game"], "moves": " ".join(example["moves"])}
            for text in TEXTS:
                for extra in [{text: text}, *({field: text} for field in LINK_FIELDS)]:
                    status, body = send(f"/board.svg?{urlencode(link | extra)}")
                    statuses.add(status)
                    if status == 200:
                        self.check(body)
                    else:
                        self.assertEqual(json.loads(body)["status"], 422, extra)
        self.assertEqual(statuses, {200, 422})

    def test_names_tags_and_comments_stay_out(self):
        for example in EXAMPLES:
            for text in TEXTS[:3]:
                words = {"players": [text, text], "tags": {"Event": text}, "notes": [{"ply": 1, "comments": [text]}]}
                record = engine.state(**example, **words, export="pgn")["record"]
                self.assertIn("alert", record)
                self.check(engine.picture(**example, **words, history=True)["svg"])
                self.check(engine.picture(game=example["game"], record=record)["svg"])

    def test_each_position_of_a_game_draws_with_its_moves_as_arrows(self):
        for game, rules in [
            *((example["game"], {}) for example in EXAMPLES),
            ("gomoku", {"opening": "swap2", "allow_pass": True, "size": 7}),
            ("tron", {"width": 5, "height": 2, "players": 4, "simultaneous": True, "allow_crash": True}),
        ]:
            moves = []
            while len(moves) < 60:
                start = {"game": game, "rules": rules, "moves": moves}
                legal = [legal["move"] for legal in engine.state(**start)["legal_moves"]]
                self.check(engine.picture(**start, arrows=legal[-64:], theme="dark")["svg"])
                if not legal:
                    break
                moves.append(legal[7 * len(moves) % len(legal)])
