"""Each game's board, by its package."""

from typing import Any

from kitchentable.screens.boards.interface import Board
from kitchentable.screens.boards.laundry import board as laundry
from kitchentable.screens.boards.newyear import board as newyear

BOARDS: dict[str, Board[Any]] = {"laundry": laundry.BOARD, "newyear": newyear.BOARD}
