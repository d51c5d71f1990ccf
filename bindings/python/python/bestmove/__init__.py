"""A referee and an opponent for Tak, Gomoku, Tron, Jungle and Quixo, with no server."""

from . import schema
from ._engine import Engine
from ._game import Game
from ._native import __version__
from ._problem import Problem

__all__ = ["Engine", "Game", "Problem", "__version__", "schema"]
