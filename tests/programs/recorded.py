"""Record a Python program in this process."""

import io
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from webapp.programs.recorders.python import record
from webapp.programs.recording import read_recording


def recording_text(source, arguments=(), stdin="", files=None, patch=None):
    """`source` is run as program.py, in a folder that also holds `files`. Each is text or bytes."""
    chunks = []
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, content in {"program.py": source, **(files or {})}.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        with (
            mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")),
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
        ):
            record("program.py", list(arguments), chunks.append, patch, sleeps=False)
    return "".join(chunks)


def recorded(source, arguments=(), stdin="", files=None, patch=None):
    """The same, read as a Recording."""
    text = recording_text(source, arguments, stdin, files, patch)
    return read_recording(io.BytesIO(text.encode()))
