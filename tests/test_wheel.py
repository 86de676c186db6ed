import subprocess
import sys
import zipfile

from webapp import ROOT


def test_a_built_wheel_holds_every_file(runtime, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    for name, home in [("webapp", ""), ("static", "webapp/"), ("templates", "webapp/")]:
        files = [path for path in (ROOT / name).rglob("[!.]*.*") if path.suffix != ".pyc"]
        assert {home + path.relative_to(ROOT).as_posix() for path in files} - held == set()
