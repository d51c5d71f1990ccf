from . import schema


class Problem(Exception):
    """A refused request. `body` is the whole problem that the service would send."""

    __module__ = "bestmove"

    def __init__(self, body: schema.Problem) -> None:
        super().__init__(body)
        self.body = body
        self.status = body["status"]
        self.code = body["code"]
        self.detail = body["detail"]

    def __str__(self) -> str:
        return self.detail
