import subprocess
import sys

from webapp import ROOT


def test_only_serving_loads_flask():
    modules = "webapp.solvers, webapp.trace, webapp.maze, webapp.joining, webapp.cli"
    code = f"""
import sys, {modules}
webapp.cli.mazetrace(["solve", "tests/data/reading/classic.txt"], standalone_mode=False)
print("flask" in sys.modules, file=sys.stderr)
webapp.create_app()
print("flask" in sys.modules, file=sys.stderr)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.splitlines()[-2:] == ["False", "True"]
