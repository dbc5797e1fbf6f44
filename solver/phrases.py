"""Small pieces of English that messages share."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "s") -> str:
    return f"{count:,} {noun}{'' if count == 1 else plural}"


def listed(items: Sequence[str], total: int | None = None) -> str:
    """`a, b and c`, or `a, b and 7 more` when `total` is more than is shown."""
    hidden = (total or len(items)) - len(items)
    *first, last = [*items, f"{hidden:,} more"] if hidden else items
    return f"{', '.join(first)} and {last}" if first else last
