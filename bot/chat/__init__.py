"""Where Discord's objects become a `Call`, and a `Reply` becomes Discord's."""
