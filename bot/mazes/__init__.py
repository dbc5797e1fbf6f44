"""`!maze`: generated mazes."""
