"""The work of `!maze`, which runs in a worker."""

from dataclasses import replace

from bot.mazes.recipe import Recipe
from bot.reply import Button, Reply, Section, compose

SOLVE_ROUTE = "maze"


def make_maze(recipe: Recipe, max_cells: int, upload_limit: int) -> Reply:
    maze = recipe.make(max_cells)
    section = Section(f"**Find the way from A to B.** `{recipe.words()}`", str(maze), grid_name="maze.txt")
    button = Button(f"{SOLVE_ROUTE}:{recipe.words()}", "Solve", style="primary")
    return replace(compose([section], upload_limit), buttons=[[button]])
