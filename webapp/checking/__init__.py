"""Judge what a student's own solver printed. The rules are in docs/checker.md."""

from webapp.checking.checker import check
from webapp.checking.verdict import Passage, UnclearError, Verdict

__all__ = ["Passage", "UnclearError", "Verdict", "check"]
