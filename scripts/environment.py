"""What the scripts share: environments of pinned versions, and the programs that they need."""

# Without this, a Python that is too old would stop before it could be told so.
from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
# The headless shell has no windows or toolbars to build, so it opens pages much sooner.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FIREFOXES = ["firefox", "firefox-esr"]


def prepare(name: str, base: str | None = None) -> Path:
    """The Python of `.venv-NAME`, holding `requirements/NAME.txt`. It is made when out of date.

    `base` is another Python to make it from, and gets a folder of its own.
    """
    if sys.version_info < OLDEST_PYTHON:
        give_up(f"Mazetrace needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    folder = ROOT / (f".venv-{name}-{Path(base).name}" if base else f".venv-{name}")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = "".join(path.read_text() for path in sorted((ROOT / "requirements").glob("*.txt")))
    stamp = folder / "installed.txt"
    if not (python.exists() and stamp.exists() and stamp.read_text() == pins):
        print(f"Setting up {folder.name}. This happens once.", file=sys.stderr)
        if call(base or sys.executable, "-I", "-m", "venv", "--clear", folder):
            give_up(f"{folder.name} could not be made, for the reason above.")
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if call(*pip, "--requirement", f"requirements/{name}.txt"):
            give_up("The packages could not be installed. Check the network, and try again.")
        stamp.write_text(pins)
    return python


def give_up(message: str) -> NoReturn:
    """Exit with status 2, since to a grading script 1 means a wrong answer."""
    print(message, file=sys.stderr)
    sys.exit(2)


def call(*command: object) -> int:
    """Run a command in the project's folder, and give its exit status."""
    return subprocess.call([str(word) for word in command], cwd=ROOT)


def on_path(names: list[str]) -> str | None:
    """The first of these programs that PATH holds."""
    return next(filter(None, map(shutil.which, names)), None)


def require(names: list[str], advice: str) -> str:
    """The same, for a program that a check cannot do without."""
    return on_path(names) or give_up(f"This check needs {names[0]} on PATH. {advice}")


def provide_chromium(python: Path) -> None:
    """Use a Chromium on PATH, or install Playwright's, or else Debian's."""
    if on_path(CHROMIUMS):
        return
    starts = "import playwright.sync_api as p; p.sync_playwright().start().chromium.launch()"
    if not call(python, "-m", "playwright", "install", "--only-shell", "chromium") and not call(
        python, "-c", starts
    ):
        return
    print("Playwright's Chromium is not to be had here. Trying Debian's.", file=sys.stderr)
    if not any(map(install_from_debian, CHROMIUMS[:2])) or not on_path(CHROMIUMS):
        give_up("The browser tests need Chromium, and none could be installed. Put one on PATH.")


def install_from_debian(package: str) -> bool:
    """Whether apt could install the package."""
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    if not shutil.which(apt[0]):
        return False
    return not call(*apt, "update") and not call(*apt, "install", "--yes", package)
