"""Runs each script named on the command line in a namespace of its own.

Writes what it prints to SCRIPT.out and, if it fails, the error to SCRIPT.error.
"""

import contextlib
import pathlib
import runpy
import sys
import traceback

for path in sys.argv[1:]:
    with open(f"{path}.out", "w", encoding="utf-8") as output, contextlib.redirect_stdout(output):
        try:
            runpy.run_path(path, run_name="__main__")
        except Exception:
            pathlib.Path(f"{path}.error").write_text(traceback.format_exc(), encoding="utf-8")
