import os
from pathlib import Path

from hypothesis import HealthCheck, settings

# One home for the whole suite and the processes that it starts, so that code is compiled only once.
os.environ["KITCHENTABLE_HOME"] = str(Path(__file__).parent.parent / ".pytest_cache" / "home")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
