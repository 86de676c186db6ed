"""The file that `--save` names: checked before any work, and written whole or not at all."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import click

from webapp.maze import MazeError
from webapp.translations import one_of

Command = TypeVar("Command", bound=Callable[..., object])


def save_option(endings: Sequence[str], description: str) -> Callable[[Command], Command]:
    """The option, for a command that writes files whose names have these endings."""

    def checked(_context: click.Context, _option: object, path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in endings:
            raise MazeError(f"--save needs a name that ends in {one_of(endings)}: {path}")
        if path and not path.parent.is_dir():
            raise MazeError(f"--save cannot write {path}: there is no folder {path.parent}")
        return path

    return click.option(
        "--save",
        type=click.Path(dir_okay=False, readable=False, writable=True, path_type=Path),
        callback=checked,
        metavar=f"FILE{'|'.join(endings)}",
        help=description,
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
