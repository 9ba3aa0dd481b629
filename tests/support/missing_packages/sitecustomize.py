"""With this folder on PYTHONPATH, no process can import the packages that MISSING_PACKAGES lists."""

import os
import sys

sys.modules.update(dict.fromkeys(os.environ.get("MISSING_PACKAGES", "").split()))
