"""Speed and memory, as ratios from one run. docs/performance.md has the method and the latest figures."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: str
    target: str
    met: bool
