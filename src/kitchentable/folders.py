"""Where data and caches live."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    home = os.environ.get("KITCHENTABLE_HOME")
    return Path(home) if home else platformdirs.user_data_path("kitchentable", appauthor=False)


def cache_folder() -> Path:
    home = os.environ.get("KITCHENTABLE_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("kitchentable", appauthor=False)
