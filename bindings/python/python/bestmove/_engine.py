import json
from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any, TypeVar, Unpack, cast

from . import _native, _notebook, schema
from ._game import Game

_Progress = TypeVar("_Progress")
_Listener = Callable[[_Progress], object] | None


class Engine:
    """The service's routes as methods. It keeps nothing about any game, and any number of threads may share it.

    A refusal raises `Problem`. A search releases the GIL, calls `on_progress` on the caller's thread, and stops on Ctrl-C.
    """

    __module__ = "bestmove"

    def __init__(
        self,
        *,
        threads: int | None = None,
        max_time_ms: int | None = None,
        memory_mb: int | None = None,
        tables: str | PathLike[str] | None = None,
        language: str = "en",
    ) -> None:
        """The options are those of `bestmove serve`, and `language` is as in Accept-Language."""
        for name, value in {"threads": threads, "max_time_ms": max_time_ms, "memory_mb": memory_mb}.items():
            if value is not None and value < 1:
                raise ValueError(f"{name} is {value}; it must be 1 or more")
        self._engine = _native.Engine(threads, max_time_ms, memory_mb, tables, language)

    def games(self) -> schema.Games:
        """Each game's rules, options and levels."""
        return cast(schema.Games, self._query("games", {}))

    def state(self, **fields: Unpack[schema.PositionRequest]) -> schema.State:
        """The board, the legal moves and the outcome."""
        return cast(schema.State, _notebook.State(self._query("state", fields)))

    def validate_move(self, **fields: Unpack[schema.ValidateMoveRequest]) -> schema.Validation:
        """A move's effects and the next state, or the reason against it."""
        return cast(schema.Validation, self._query("validate-move", fields))

    def best_move(
        self, *, on_progress: _Listener[schema.SearchProgress] = None, **fields: Unpack[schema.BestMoveRequest]
    ) -> schema.BestMove:
        """A searched move, its score, and the next state."""
        return cast(schema.BestMove, self._search("best-move", fields, on_progress))

    def review(
        self, *, on_progress: _Listener[schema.ReviewProgress] = None, **fields: Unpack[schema.ReviewRequest]
    ) -> schema.Review:
        """A verdict on every move of a game."""
        return cast(schema.Review, self._search("review", fields, on_progress))

    def forced_win(
        self, *, on_progress: _Listener[schema.ForcedWin] = None, **fields: Unpack[schema.ForcedWinRequest]
    ) -> schema.ForcedWin:
        """A proof that a player can force a win, or cannot."""
        return cast(schema.ForcedWin, self._search("forced-win", fields, on_progress))

    def puzzle(self, **fields: Unpack[schema.PuzzleRequest]) -> schema.Puzzle:
        """A puzzle with its solution."""
        return cast(schema.Puzzle, self._query("puzzle", fields))

    def picture(self, **fields: Unpack[schema.PictureRequest]) -> schema.Picture:
        """The board as SVG, as `/board.svg` draws it."""
        return cast(schema.Picture, _notebook.Picture(self._query("picture", fields)))

    def new_game(self, **fields: Unpack[schema.PositionRequest]) -> Game:
        """A game that goes on from this position, for playouts."""
        return Game(self._engine.new_game(_encode(fields)))

    def _query(self, route: str, fields: Mapping[str, object]) -> dict[str, Any]:
        return _shown(self._engine.query(route, _encode(fields)))

    def _search(self, route: str, fields: Mapping[str, object], on_progress: _Listener[Any]) -> dict[str, Any]:
        return _shown(self._engine.search(route, _encode(fields), on_progress))


def _plain(value: Any) -> object:
    """NumPy's arrays and numbers, as Python's own."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a field holds a {type(value).__name__}, which is not JSON")


_encode = json.JSONEncoder(default=_plain, ensure_ascii=False, separators=(",", ":")).encode


def _shown(reply: dict[str, Any]) -> dict[str, Any]:
    if "state" in reply:
        reply["state"] = _notebook.State(reply["state"])
    return reply
