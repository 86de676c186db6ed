"""Judge what a student's own solver printed. The rules are in docs/checker.md."""

from webapp.checking.checker import Checker, check
from webapp.checking.rules import Notation, Rules
from webapp.checking.verdict import Passage, UnclearError, Verdict

__all__ = ["Checker", "Notation", "Passage", "Rules", "UnclearError", "Verdict", "check"]
