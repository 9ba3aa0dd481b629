"""The installed `kitchentable` command, as a real process."""

import json
import subprocess
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("kitchentable"))


def run(*arguments, typed="", **options):
    done = subprocess.run(
        [COMMAND, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", timeout=600, **options
    )
    assert "Traceback" not in done.stderr
    return done


def run_json(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
