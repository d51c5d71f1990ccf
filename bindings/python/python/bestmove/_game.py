from typing import cast

from . import _native, _notebook, schema


class Game:
    """A game in progress, from `Engine.new_game`. It keeps its position, so a move costs only its rules."""

    __module__ = "bestmove"

    def __init__(self, game: _native.Game) -> None:
        self._game = game

    def legal_moves(self) -> list[str]:
        """There are none exactly when the game is over."""
        return self._game.legal_moves()

    def play(self, move: str) -> None:
        """An illegal move raises `Problem`, and leaves the game as it was."""
        self._game.play(move)

    def to_move(self) -> int | None:
        """The player to move, from 1, or None when the game is over."""
        return self._game.to_move()

    def outcome(self) -> schema.Outcome | None:
        """How the game ended, or None while it goes on."""
        return cast(schema.Outcome | None, self._game.outcome())

    def state(self) -> schema.State:
        """The whole state. Its `resume` names this position to the engine's methods."""
        return cast(schema.State, _notebook.State(self._game.state()))

    def copy(self) -> "Game":
        """A game that goes on from here by itself."""
        return Game(self._game.copy())

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> "Game":
        return self.copy()

    def _repr_svg_(self) -> str:
        return _notebook.State(self._game.state())._repr_svg_()
