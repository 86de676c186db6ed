"""Fill static/runtime/ before hatchling builds a wheel, an sdist or an editable install."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# hatchling loads this file by its path, so its neighbours cannot be imported without this.
sys.path.insert(0, str(Path(__file__).parent))

import runtime


class RuntimeHook(BuildHookInterface):  # type: ignore[misc]  # The linters have no hatchling.
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        """A package without the runtime still does everything else, so the build goes on."""
        runtime.provide_or_warn()
