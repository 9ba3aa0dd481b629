import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheels"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("darwin", "arm64", "3.11", True),
        ("darwin", "x86_64", "3.13", False),
        ("win32", "AMD64", "3.11", True),
        ("win32", "ARM64", "3.11", False),
        ("win32", "ARM64", "3.13", True),
        ("win32", "ARM64", "3.15", False),
    ],
)
def test_the_compiler_is_installed_wherever_it_has_wheels(system, machine, python, has_wheels):
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    requirements = map(Requirement, PROJECT["dependencies"])
    left_out = {one.name for one in requirements if one.marker and not one.marker.evaluate(platform)}
    assert left_out == (set() if has_wheels else {"numba", "llvmlite"})
