"""The compiler and its cache as real processes meet them, with a copy of the sources and a tiny function."""

import os
import shutil
import subprocess
import sys

import pytest

from kitchentable.strategy.compiling.cache import PACKAGE, ROOMS, VERSIONS_KEPT

TINY = """
from kitchentable.strategy.compiling.functions import compiled

@compiled
def double(number):
    return 2 * number
"""
IMPORT = "from kitchentable.strategy.newyear.tiny import double\n"
CALL = f"""{IMPORT}
from numba.core import event
with event.install_recorder("numba:compile") as compiling:
    print(double(21), "compiled" if compiling.buffer else "cached")
"""
FOLDER = f"{IMPORT}from kitchentable.strategy.compiling.cache import folder_for\n"


class Installation:
    def __init__(self, folder):
        self.package, self.cache = folder / "kitchentable", folder / "home" / "cache"
        for room in ROOMS:
            shutil.copytree(PACKAGE / room, self.package / room)
        shutil.copy(PACKAGE / "folders.py", self.package)
        (self.package / "__init__.py").touch()
        (self.package / "strategy/newyear/tiny.py").write_text(TINY)

    def run(self, program):
        environment = os.environ | {"KITCHENTABLE_HOME": str(self.cache.parent)}
        done = subprocess.run(
            [sys.executable, "-c", program], cwd=self.package.parent, env=environment, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    def files(self):
        return [path for path in self.cache.rglob("*") if path.is_file()]


@pytest.fixture
def installed(tmp_path):
    return Installation(tmp_path)


@pytest.mark.compiler
def test_asking_for_the_compiler_and_marking_a_function_import_neither_it_nor_numpy(installed):
    program = f"""{IMPORT}
import sys
from kitchentable.strategy.compiling import has_compiler
has_compiler()
print({{"numba", "llvmlite", "numpy"}} & set(sys.modules))
"""
    assert installed.run(program) == "set()"


@pytest.mark.parametrize("missing", ["numba", "llvmlite"])
def test_without_the_compiler_an_entry_point_says_in_one_line_what_it_needs(installed, missing):
    program = f"""
import sys
sys.modules["{missing}"] = None
{IMPORT}
from kitchentable.core.errors import Refusal
from kitchentable.strategy.compiling import has_compiler, require_compiler
print(has_compiler())
for call in require_compiler, lambda: double(1):
    try:
        call()
    except Refusal as refusal:
        print(refusal)
"""
    has, required, called = installed.run(program).splitlines()
    assert has == "False" and required == called and "pip install numba" in called


def test_a_compiler_that_cannot_be_imported_counts_as_missing(installed):
    (installed.package.parent / "numba.py").write_text("raise ImportError('Numba needs another NumPy')")
    program = f"{IMPORT}try: double(1)\nexcept Exception as error: print(type(error).__name__)"
    assert installed.run(program) == "NoCompiler"


@pytest.mark.compiler
def test_damaged_machine_code_is_made_again(installed):
    assert installed.run(CALL) == "42 compiled"
    (file,) = installed.files()
    whole = file.read_bytes()
    middle = len(whole) // 2
    for damaged in b"", whole[:middle], whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]:
        file.write_bytes(damaged)
        assert installed.run(CALL) == "42 compiled"
    assert installed.run(CALL) == "42 cached"


@pytest.mark.compiler
def test_a_cache_that_cannot_be_written_is_done_without(installed):
    # Permissions do not hold root back, so the folder is a file, and then the disk takes no more.
    installed.cache.parent.mkdir()
    installed.cache.write_text("in the way")
    assert installed.run(CALL) == "42 compiled"
    installed.cache.unlink()
    full = "import resource, sys\nsys.dont_write_bytecode = True\nresource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))\n"
    assert installed.run(full + CALL) == "42 compiled"
    assert installed.files() == []


def test_the_folder_changes_with_all_that_a_games_code_may_hold_but_not_with_the_other_game(installed):
    def folder_after_changing(source):
        path = installed.package / source
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write("\n")
        return installed.run(f"{FOLDER}print(folder_for(double.__wrapped__))")

    own = "strategy/newyear/a/b.py", "strategy/compiling/splitmix.py", "games/newyear/options.py", "core/game.py"
    folders = [folder_after_changing(source) for source in own]
    assert len(set(folders)) == len(own)
    assert folder_after_changing("strategy/laundry/a/b.py") == folders[-1]


def test_code_is_not_cached_under_the_name_of_sources_that_came_after_it_was_imported(installed):
    upgrade = "import os, time\nos.utime('kitchentable/core/game.py', (time.time(), time.time()))\n"
    assert installed.run(f"{FOLDER}{upgrade}print(folder_for(double.__wrapped__))") == "None"


def test_only_the_latest_versions_are_kept(installed):
    versions = installed.cache / "compiled" / "newyear"
    for age in range(VERSIONS_KEPT + 3):
        (versions / str(age)).mkdir(parents=True)
        os.utime(versions / str(age), (1000 - age, 1000 - age))
    installed.run(f"{FOLDER}folder_for(double.__wrapped__)")
    assert {int(folder.name) for folder in versions.iterdir()} == set(range(VERSIONS_KEPT))
