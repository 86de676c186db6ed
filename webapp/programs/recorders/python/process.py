"""The recorder as a process of its own. webapp/programs/local.py is at the other end."""

from __future__ import annotations

import json
import os
import sys
import threading
from pathlib import Path
from typing import Any

from . import record


def main(recording: str, stdin: str, program: str, *arguments: str) -> None:
    """Record one run. With a file for her standard input, record trials instead."""

    def run(patch: dict[str, Any] | None) -> None:
        with Path(recording).open("wb", buffering=0) as file:
            record(program, list(arguments), lambda chunk: file.write(chunk.encode()), patch)

    if not stdin:
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        run(None)
        # A thread that was waiting when she was stopped would keep the process for ever.
        if sum(not thread.daemon for thread in threading.enumerate()) > 1:
            sys.stdout.flush()
            os._exit(0)
        return

    # Each line that comes in is a patch, and each that goes out says that its recording is ready.
    patches, ready = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    for line in patches:
        with Path(stdin).open("rb") as file:
            # If she has closed descriptor 0, the file has it already.
            os.dup2(file.fileno(), 0)
            sys.stdin = open(0, encoding=sys.stdin.encoding, closefd=False)  # noqa: SIM115
            run(json.loads(line))
        os.write(ready, b"\n")
