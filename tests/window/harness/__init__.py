"""Drives the real window on a private desktop.

    with Desktop() as desktop:
        desktop.set_settings(tile_types=6)
        game = Game(desktop, ["lianliankan", "board.llk"])
        game.click_tiles(game.board().solve("lianliankan-cli"))
        game.wait_text("Board Cleared!")
        game.screenshot("won.png")
        game.quit()

`Desktop` owns the display, the buses, the home folder and every process. `Game` reads one running
game through AT-SPI, and plays it with the real pointer, the real keyboard and its actions.
"""
from .accessible import Node
from .board import Board
from .desktop import APP_ID, Desktop
from .game import Game
from .waiting import NotYet, wait_for

__all__ = ["APP_ID", "Board", "Desktop", "Game", "Node", "NotYet", "wait_for"]
