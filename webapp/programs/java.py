"""Record a Java program on this computer, with its JDK and recorders/MazetraceRecorder.java."""

import codecs
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, BinaryIO, TextIO

from webapp.maze import MazeError
from webapp.programs.recording import Recording, read_recording

RECORDER = Path(__file__).parent / "recorders" / "MazetraceRecorder.java"
OLDEST_JDK = 11
# A short run is over before the JVM's slower, better compiler and collector would pay.
QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
# The recorder's exit status when its file holds a message, and no recording.
REFUSED = 2
GET_A_JDK = f"Install a JDK, version {OLDEST_JDK} or later, such as the one at adoptium.net."

Patch = Mapping[str, Any]


def record_java(
    program: Path, arguments: Sequence[str], stdin: BinaryIO | None, echo: TextIO | None
) -> Recording:
    """Really run a program, with its output on `echo`. With no file for `stdin`, it reads ours.

    Ctrl-C ends the recording as `stopped`. Raises MazeError if nothing can be recorded.
    """
    with TemporaryDirectory(prefix="mazetrace-") as scratch:
        file = Path(scratch, "recording")
        command = [*_recorder(Path(scratch), f"recording={file}"), str(program), *arguments]
        java = subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE)
        assert java.stdout
        with java.stdout:
            try:
                _show(java.stdout, echo)
                java.wait()
            except KeyboardInterrupt:
                # At a terminal Java has had the Ctrl-C too, and is finishing the recording.
                with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
                    java.wait(timeout=2)
            finally:
                java.terminate()
                java.wait()
        if not file.exists():
            raise MazeError("Java stopped before the program began, so nothing was recorded.")
        if java.returncode == REFUSED and not file.read_bytes().startswith(b"{"):
            raise MazeError(file.read_text(encoding="utf-8"))
        with file.open("rb") as recording:
            return read_recording(recording)


def _show(output: IO[bytes], echo: TextIO | None) -> None:
    """Pass on the output as it comes, since a prompt may end without a new line."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("replace"), True)
    while chunk := os.read(output.fileno(), 2**16):
        if echo:
            echo.write(decoder.decode(chunk))
            echo.flush()


@contextmanager
def java_trials(
    program: Path, arguments: Sequence[str], stdin: bytes
) -> Iterator[Callable[[Patch | None], Recording]]:
    """Yields a function that records the program on a patch's walls. It is compiled only once."""
    with java_machine() as machine:
        yield lambda patch: machine.record(program, arguments, stdin, patch)


@dataclass(frozen=True)
class Machine:
    """One JVM that records run after run, silently and with no sleeping.

    Each run has its own static fields. A program's path is compiled only the first time.
    """

    java: subprocess.Popen[bytes]
    file: Path

    def record(
        self, program: Path, arguments: Sequence[str], stdin: bytes, patch: Patch | None = None
    ) -> Recording:
        """Raises MazeError if nothing can be recorded. The recorder's `Jobs` reads this line."""
        assert self.java.stdin
        assert self.java.stdout
        texts = [str(program), str(self.file), _patch_text(patch) if patch else "", *arguments]
        fields = [stdin, *(text.encode(errors="replace") for text in texts)]
        with suppress(OSError):
            self.java.stdin.write(b" ".join(map(b64encode, fields)) + b"\n")
            self.java.stdin.flush()
        answer = self.java.stdout.readline().decode(errors="replace")
        if not answer or answer.strip():
            raise MazeError(answer.strip() or "Java stopped in the middle of a run.")
        with self.file.open("rb") as recording:
            return read_recording(recording)


def _patch_text(patch: Patch) -> str:
    rows = map("\t".join, patch["rows"])
    return "\n".join([str(patch["site"]), str(patch.get("lines", "")), *rows])


@contextmanager
def java_machine(folder: Path | None = None) -> Iterator[Machine]:
    """A `Machine` whose programs work in a folder, or else in ours."""
    with TemporaryDirectory(prefix="mazetrace-") as scratch:
        command, pipe = _recorder(Path(scratch), "jobs=true"), subprocess.PIPE
        java = subprocess.Popen(
            command, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )
        try:
            yield Machine(java, Path(scratch, "recording"))
        finally:
            java.kill()
            java.communicate()


def find_java() -> Path | None:
    """The `java` on the PATH, or else the one in JAVA_HOME. One with a compiler comes first."""
    home = os.environ.get("JAVA_HOME")
    found = [shutil.which("java"), home and shutil.which("java", path=Path(home, "bin"))]
    javas = [Path(java).resolve() for java in found if java]
    return min(javas, key=lambda java: not shutil.which("javac", path=java.parent), default=None)


def _recorder(scratch: Path, setting: str) -> list[str]:
    """The command that starts the recorder."""
    java = find_java()
    if not java:
        raise MazeError(f"To run a Java program, this computer needs Java. {GET_A_JDK}")
    class_path = os.pathsep.join([str(_classes(java, scratch)), os.environ.get("CLASSPATH", ".")])
    options = [*QUICK_START, "-cp", class_path, f"-Dmazetrace.{setting}"]
    return [str(java), *options, RECORDER.stem]


def _classes(java: Path, scratch: Path) -> Path:
    """The recorder's classes. They are kept, since compiling takes longer than most programs."""
    key = hashlib.sha256(f"{java} {java.stat().st_mtime_ns}".encode() + RECORDER.read_bytes())
    kept = _cache_folder() / f"java-{key.hexdigest()[:16]}"
    with suppress(OSError):
        if (kept / f"{RECORDER.stem}.class").exists():
            return kept
    _check(java)
    classes = scratch / "classes"
    javac = ["-m", "jdk.compiler/com.sun.tools.javac.Main", "-source", "11", "-target", "11"]
    # Joining strings in the older way spares the JVM some work each time that it starts.
    done = _ask(java, *javac, "-XDstringConcat=inline", "-d", str(classes), str(RECORDER))
    if done.returncode:
        raise MazeError(f"{java} could not compile Mazetrace's recorder:\n{done.stdout.strip()}")
    # It appears whole or not at all. Where there is no room for it, each run compiles its own.
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as beside:
            shutil.copytree(classes, Path(beside, "classes")).rename(kept)
    return classes


def _check(java: Path) -> None:
    """Raises MazeError unless it is a JDK, and new enough."""
    version = re.search(r'version "(?:1\.)?(\d+)', _ask(java, "-version").stdout)
    if not version:
        raise MazeError(f"{java} does not work. {GET_A_JDK}")
    if int(version[1]) < OLDEST_JDK:
        raise MazeError(f"This computer has Java {version[1]}, which is too old. {GET_A_JDK}")
    if "jdk.compiler" not in _ask(java, "--list-modules").stdout:
        raise MazeError(f"This computer's Java is a JRE, which cannot compile. {GET_A_JDK}")


def _ask(java: Path, *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [java, *QUICK_START, *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def _cache_folder() -> Path:
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(chosen or usual, "mazetrace").expanduser().absolute()
