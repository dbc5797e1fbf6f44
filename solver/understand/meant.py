"""The one line that says what the words were taken to mean."""

from collections.abc import Iterator

from solver.model.option import Options, Table
from solver.model.text import Code, Phrase, Text, sentences
from solver.rules.values import answers_in

_LONGEST_SPELLING = 120  # characters; a class's answers are far longer
_QUESTIONS = {
    "coords": Text("Listed the cells of the path."),
    "count": Text("Counted paths that repeat no cell."),
    "count-shortest": Text("Counted the shortest paths."),
    "list": Text("Listed paths that repeat no cell."),
    "list-shortest": Text("Listed the shortest paths."),
    "longest": Text("Looked for the longest path that repeats no cell."),
    "turns": Text("Looked for the fewest turns."),
    "walls": Text("Looked for the fewest walls to remove."),
    "distances": Text("Measured the distance to every cell."),
    "reach": Text("Counted the cells that can be reached."),
    "regions": Text("Counted the separate areas."),
    "trace": Text("Traced the search."),
    "compare": Text("Compared the algorithms."),
}
_GAITS = {
    "4": None,
    "8": Text("Diagonal moves are allowed."),
    "knight": Text("Moves are a knight's."),
    "RD": Text("Moves go right and down only."),
    "DR": Text("Moves go right and down only."),
}
_RULES = {
    "diagonal": _GAITS["8"],
    "octile": Text("A diagonal move costs √2."),
    "wrap": Text("The edges wrap."),
    "costs": Text("Cells have prices."),
    "turn": Text("Turns have a price."),
    "breaks": Text("Walls may be broken."),
    "keys": Text("Keys open doors."),
    "portals": Text("Portals are linked."),
    "oneway": Text("Arrows are one-way."),
    "visit": Text("Some cells must be visited."),
    "via": Text("Some cells must be visited."),
    "roll": Text("A move goes on until it is blocked."),
    "fire": Text("Fire spreads."),
    "floors": Text("The maze has floors."),
}
_PRICED = ("costs", "turn", "octile")


def meant(options: Options, table: Table) -> Phrase:
    said = sentences(_question(options), *dict.fromkeys(_rules(options)))
    spelling = options.spelled(table)
    if not spelling:
        return said
    if len(spelling) > _LONGEST_SPELLING:
        spelling = spelling[: _LONGEST_SPELLING - 1] + "…"
    return Text("{meaning} ({options})", meaning=said, options=Code(spelling))


def _question(options: Options) -> Text:
    values = options.values
    if "check" in values:
        is_a_class = len(answers_in(values["check"])) > 1
        return Text("Marked the answers given.") if is_a_class else Text("Marked the answer given.")
    if question := _QUESTIONS.get("compare" if "compare" in values else values.get("ask", "")):
        return question
    if "algorithm" in values:
        return Text("Looked for a path with {algorithm}.", algorithm=values["algorithm"])
    is_priced = any(values.get(name) for name in _PRICED)
    return Text("Looked for the cheapest path.") if is_priced else Text("Looked for the shortest path.")


def _rules(options: Options) -> Iterator[Text | None]:
    if moves := options.values.get("moves"):
        yield _GAITS.get(moves, Text("Only some directions are allowed."))
    yield from (sentence for name, sentence in _RULES.items() if options.values.get(name))
