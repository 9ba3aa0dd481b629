"""Processes in which some packages cannot be imported, as on a machine that lacks them."""

from pathlib import Path


def without(*packages):
    """Environment variables for such a process, and for those that it starts."""
    return {"PYTHONPATH": str(Path(__file__).with_name("missing_packages")), "MISSING_PACKAGES": " ".join(packages)}


NO_COMPILER = without("numba", "llvmlite")
