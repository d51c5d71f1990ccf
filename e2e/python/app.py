"""What a user would write. The type checker reads it against the installed wheel."""

import bestmove
from bestmove.schema import GameId, Review, Rules


def play_and_review(engine: bestmove.Engine, game: GameId, rules: Rules) -> tuple[list[str], Review]:
    state = engine.state(game=game, rules=rules)
    moves: list[str] = []
    while not state["outcome"]:
        moves.append(engine.best_move(**state["resume"], level=2, seed=len(moves))["move"])
        state = engine.validate_move(**state["resume"], move=moves[-1])["state"]
    return moves, engine.review(game=game, rules=rules, moves=moves, nodes=300 * len(moves))


def misspelt(engine: bestmove.Engine) -> None:
    # A comment that hides no error is an error itself.
    engine.best_move(game="tak", levle=3)["mvoe"]  # type: ignore[call-arg, typeddict-item]
