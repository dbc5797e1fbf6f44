"""The Discord bot. All of it is private: its contract is the `mazebot` command, its settings and its chat."""
