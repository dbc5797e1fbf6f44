"""A solution as marked text, as words, or as a picture."""
