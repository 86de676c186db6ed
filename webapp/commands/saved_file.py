"""The file that `--save` names: checked before any work, and written whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from webapp.maze import MazeError


def _checked(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".html":
        raise MazeError(f"--save writes a web page, so give it a name that ends in .html: {path}")
    if path and not path.parent.is_dir():
        raise MazeError(f"--save cannot write {path}: there is no folder {path.parent}")
    return path


save_option = click.option(
    "--save",
    type=click.Path(dir_okay=False, readable=False, writable=True, path_type=Path),
    callback=_checked,
    metavar="FILE.html",
    help="Also save the replay as one web page, which needs no server.",
)


def refuse_to_replace(path: Path, source: BinaryIO) -> None:
    """Raise MazeError if saving would write over the file that is being read."""
    # Standard input may be a file too, or a stream with no descriptor.
    with suppress(OSError):
        if os.path.samestat(path.stat(), os.fstat(source.fileno())):
            raise MazeError("--save would write over the file that it reads. Choose another name.")


def write_whole(path: Path, content: bytes) -> None:
    """If the disk fills or the user interrupts, an older file of this name is left as it was."""
    target = path.resolve()
    draft = target.with_name(f".mazetrace-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        raise MazeError(f"--save cannot write {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
