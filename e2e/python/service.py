"""Calls the service that the tests compare with."""

import json
import os
from http.client import HTTPConnection


def send(path, body=None):
    connection = HTTPConnection(os.environ["SERVICE"])
    try:
        connection.request("POST" if body else "GET", path, body and json.dumps(body))
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
    finally:
        connection.close()
