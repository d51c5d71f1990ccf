"""Dictionaries that a notebook shows as pictures."""

import json
from typing import Any

from . import _native


class State(dict[str, Any]):
    def _repr_svg_(self) -> str:
        return str(_native.Engine(1, None, None, None, "").query("picture", json.dumps(self["resume"]))["svg"])


class Picture(dict[str, str]):
    def _repr_svg_(self) -> str:
        return self["svg"]
