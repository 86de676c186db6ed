"""Start the recorder on her own Python, to which the rest of Mazetrace is unknown."""

import sys
from importlib import import_module
from pathlib import Path

folder = Path(__file__).parent
sys.path = [entry for entry in sys.path if Path(entry) != folder]
sys.path.insert(0, str(folder.parent))
process = import_module(f"{folder.name}.process")
del sys.path[0]
# She may have a module of that name.
for name in [name for name in sys.modules if name.partition(".")[0] == folder.name]:
    del sys.modules[name]
process.main(*sys.argv[1:])
