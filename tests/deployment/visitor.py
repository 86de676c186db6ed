"""Requests to a real server, made as the page makes them."""

from email.message import Message
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

BOUNDARY = "next-field"


class Answer(NamedTuple):
    status: int
    headers: Message
    text: str


def fetch(url, form=None):
    """GET, or POST if there is a form. A refusal is an answer like any other."""
    request = Request(url, headers={"HX-Request": "true"})
    if form is not None:
        head = '--{}\r\nContent-Disposition: form-data; name="{}"\r\n\r\n'
        fields = [f"{head.format(BOUNDARY, name)}{value}\r\n" for name, value in form.items()]
        request.data = f"{''.join(fields)}--{BOUNDARY}--\r\n".encode()
        request.add_header("Content-Type", f"multipart/form-data; boundary={BOUNDARY}")
    try:
        response = urlopen(request, timeout=60)
    except HTTPError as refusal:
        response = refusal
    with response:
        return Answer(response.status, response.headers, response.read().decode())


def padded_maze(size):
    """The largest maze as text, spaced out to exactly this many bytes."""
    row = "      ".join("0" * 1023 + "1") + "\n"
    return (row * 1024).ljust(size)
