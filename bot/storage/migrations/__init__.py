"""Alembic's script folder. Revisions are numbered, and each file's name begins `v` and its number."""
