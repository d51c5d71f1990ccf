"""Plays and reviews every game through a client that openapi-generator has made from openapi.yaml."""

import json
import sys
from pathlib import Path

import bestmove_client as api

ROUNDS = 30


def play_and_review(play: api.PlayApi, game: str, rules: dict[str, object]) -> None:
    start = {"game": game, "rules": api.Rules(**rules)}
    state = play.state(api.PositionRequest(**start))
    moves: list[str] = []
    while state.outcome is None and len(moves) < 2 * ROUNDS:
        resume = dict(state.resume)
        if len(moves) % 2 == 0:
            played = play.validate_move(api.ValidateMoveRequest(**resume, move=state.legal_moves[0].move))
        else:
            played = play.best_move(api.BestMoveRequest(**resume, level=2))
        moves.append(played.move)
        state = played.state

    assert rules.items() <= state.rules.to_dict().items(), f"{game} lost a rule: {state.rules}"
    review = play.review(api.ReviewRequest(**start, moves=moves, time_ms=200))
    assert [reviewed.move for reviewed in review.moves] == moves
    assert review.state.resume == state.resume


def main(url: str) -> None:
    play = api.PlayApi(api.ApiClient(api.Configuration(host=url)))
    all_rules = json.loads(Path(__file__).with_name("rules.json").read_text())
    for game in play.games().games:
        play_and_review(play, game.id, all_rules[game.id.value])


if __name__ == "__main__":
    main(sys.argv[1])
