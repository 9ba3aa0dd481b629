"""Training environments. They need the `training` extra. Importing this registers the Gymnasium ids."""

import gymnasium

from kitchentable.envs.solo import SoloEnv
from kitchentable.envs.table import TableEnv

__all__ = ["SoloEnv", "TableEnv"]

gymnasium.register("kitchentable/Laundry-v0", "kitchentable.envs:SoloEnv", kwargs={"game": "laundry"})
gymnasium.register("kitchentable/NewYear-v0", "kitchentable.envs:SoloEnv", kwargs={"game": "new-year"})
