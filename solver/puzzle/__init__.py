"""The daily game: take every apple, then reach the exit, in as few presses as you can."""
