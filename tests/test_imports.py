import subprocess
import sys

from webapp import ROOT


def test_only_serving_loads_flask(tmp_path):
    modules = "webapp.solvers, webapp.trace, webapp.maze, webapp.joining, webapp.cli"
    code = f"""
import sys, {modules}
words = ["solve", "tests/data/reading/classic.txt", "--save", {str(tmp_path / "maze.html")!r}]
webapp.cli.mazetrace(words, standalone_mode=False)
print("flask" in sys.modules, file=sys.stderr)
webapp.create_app()
print("flask" in sys.modules, file=sys.stderr)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.splitlines()[-2:] == ["False", "True"]
