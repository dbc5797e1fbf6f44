"""Answers that the writer wants marked."""

import re

from solver.understand.concepts import Concept as C
from solver.understand.draft import ALL_WAYS, Draft
from solver.understand.talk import Clause, Found, Tag, Talk, use

_ROUTE_MARKS = "+*o@xX•🟩🟨"
_LONGEST_RUN = 999
_COUNTED_MOVES = """
    (?:MOVE? DIRECTION MOVE? NUMBER [MOVE CELL TIMES]? [PAUSE THEN]*){2,} DIRECTION?
    | (?:MOVE? NUMBER [MOVE CELL TIMES]? TO? DIRECTION [PAUSE THEN]*){2,}
"""
_OF_A_CHECK = (C.PATH, C.CHECK, C.ANSWER, C.WHICH, C.COMPARE, C.WORD, C.DRAWN, C.HIT, C.EXTRA, C.COORDS, C.VARIABLE)


def given_answers(draft: Draft) -> None:
    talk = draft.talk
    is_asked = talk.has(C.CHECK, C.MY, C.ANSWER)
    for found in talk.find(_COUNTED_MOVES) if is_asked else ():
        if found.of(C.NUMBER) and not found.clause.has(C.ONLY, C.CAN):
            talk.replace(found, C.DIRECTION, _spelt_out(found))
    for found in talk.find("POINT (?:[TO THEN PAUSE]? POINT)+"):
        points, clause = found.of(C.POINT), found.clause
        if clause.has(C.LIKE, C.SHOW) and not clause.has(C.MY, C.CHECK, C.FROM):
            talk.replace(found, C.COORDS, "")
        elif len(points) > 2 and not clause.has(C.WALL, C.VISIT, C.MUST) and (is_asked or _are_adjacent(points)):
            talk.replace(found, C.DIRECTION, "".join(f"({point.value})" for point in points))
    for found in talk.find("LIKE IS? POINT"):  # an example of the format
        if not found.clause.has(C.FROM, C.TO, C.START, C.GOAL, C.WALL, C.VISIT):
            found.tags[-1].concept = C.COORDS
    routes = []
    for tag in talk.unused(C.DIRECTION):
        if _is_example(tag):
            tag.used = True
        elif _is_route(tag, talk):
            routes.append(tag)
    if routes:
        named = [f"{_name(tag, talk)}:{tag.value}".lstrip(":") for tag in routes]
        _ask(draft, ";".join(named) if len(routes) > 1 else routes[0].value, routes)
    elif mark := _drawn_mark(draft):
        _ask(draft, "drawn", [tag for tag in talk.unused(C.SYMBOL, C.DRAWN) if tag.value in ("", mark)])


def unanswered(draft: Draft) -> None:
    """ "I got 9, is that right?" is answered by the answer; "is this right?" alone is left to be reported."""
    talk = draft.talk
    claims = [
        tag
        for clause in talk.clauses
        if _is_a_claim(clause) and not clause.has(C.ONLY, C.AT_MOST)
        for tag in clause.take(C.NUMBER)
    ]
    use(
        tag
        for tag in talk.unused(C.CHECK)
        if claims
        or (tag.value and not _asks_only_for_marking(tag))
        or (tag.clause.has(C.WORD) and not tag.clause.has(C.MY, C.ANSWER, C.PATH))
        or talk.has(C.ALGORITHM, C.LEAST, C.HOW_MANY)
    )


def _asks_only_for_marking(check: Tag) -> bool:
    """ "Mark these" or "check my answer", and not "mark the answer with *" or "so that I can check my answer"."""
    clause = check.clause
    is_bare = all(tag.concept in (C.CHECK, C.MY, C.ANSWER) for tag in clause.tags)
    return is_bare and (check.value == "several" or (clause.has(C.MY) and clause.has(C.ANSWER)))


def _is_a_claim(clause: Clause) -> bool:
    goes_on = clause.previous is not None and clause.previous.has(C.MY, C.ANSWER) and not clause.has(C.CAN, C.MUST)
    return goes_on or clause.has(C.MY, C.ANSWER, C.CHECK)


def _ask(draft: Draft, attempts: str, tags: list[Tag]) -> None:
    talk = draft.talk
    draft.said["check"] = attempts
    use(tags)
    for tag in tags if ";" in attempts else ():
        use(before for before in tag.clause.tags if before.end <= tag.begin)  # a name, such as Max or Mark
    for clause in talk.clauses:
        if clause.has(C.CHECK, C.MY, C.ANSWER, C.WHICH) or any(tag.clause is clause for tag in tags):
            clause.take(*_OF_A_CHECK, C.HOW_MANY)
    use(tag for tag in talk.unused(C.DIRECTION) if tag.value == "R" and not tag.clause.has(C.ONLY, C.NOT))


def _spelt_out(found: Found) -> str:
    parts = found.of(C.DIRECTION, C.NUMBER)
    counts_first = parts[0].concept is C.NUMBER
    moves = ""
    for before, tag, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        if tag.concept is C.DIRECTION:
            count = before if counts_first else after
            times = min(int(float(count.value)), _LONGEST_RUN) if count and count.concept is C.NUMBER else 1
            moves += tag.value[0] * times + tag.value[1:] if counts_first else tag.value[:-1] + tag.value[-1] * times
    return moves


def _are_adjacent(points: list[Tag]) -> bool:
    (row, col), (next_row, next_col) = (map(int, point.value.split(",")) for point in points[:2])
    return abs(row - next_row) + abs(col - next_col) == 1 and not points[0].clause.has(C.FROM)


def _is_example(tag: Tag) -> bool:
    clause = tag.clause
    is_format = clause.has(C.LIKE, C.SHOW, C.LETTER) or (len(clause.tags) == 1 and _is_about_format(tag))
    is_claimed = clause.has(C.MY, C.CHECK, C.ORDER, C.SORTED, C.ONLY, C.CAN, C.NOT, C.ALGORITHM, C.HEADINGS)
    return is_format and not is_claimed and (len(set(tag.value)) != len(tag.value) or len(tag.value) == len(ALL_WAYS))


def _is_about_format(tag: Tag) -> bool:
    before = tag.clause.previous
    return bool(before and before.has(C.LIKE, C.SHOW) and not before.has(C.CHECK, C.MY, C.SORTED, C.ORDER))


def _is_route(tag: Tag, talk: Talk) -> bool:
    if tag.clause.has(C.ONLY, C.ORDER, C.HEADINGS, C.NOT) and not tag.clause.has(C.MY, C.CHECK):
        return False
    if sorted(tag.value) == sorted(ALL_WAYS) and talk.has(C.ALGORITHM) and not tag.clause.has(C.ANSWER, C.PATH):
        return False  # "it checks left, up, right, down" is an order
    is_claimed = tag.clause.has(C.MY, C.CHECK, C.ANSWER) and talk.has(C.CHECK) and not tag.clause.has(C.ORDER, C.CAN)
    is_rule = tag.clause.has(C.CAN, C.UNIT, C.COST, C.LEVEL) and not talk.has(C.CHECK, C.MY, C.ANSWER)
    return (len(set(tag.value)) < len(tag.value) and not is_rule) or (len(tag.value) > 1 and is_claimed)


def _name(route: Tag, talk: Talk) -> str:
    """The words before an answer, in a list of them."""
    before = re.split(r"[\n,;，；、]", talk.text[max(route.begin - 40, 0) : route.begin].rstrip(" :：=-–—→>"))[-1]
    words = re.findall(r"\w+", re.split(r"[:：?？]|\b[UDLR]{2,}\b", before)[-1])
    if words and (words[0].istitle() or len(words) == 1):
        return " ".join(word for word in words[:2] if word is words[0] or not word.islower())
    return ""


def _drawn_mark(draft: Draft) -> str:
    """The symbol of a route that the writer drew in the grid, and asks about."""
    talk, glance = draft.talk, draft.glance
    clauses = [clause for clause in talk.clauses if clause.has(C.MY) or clause.has(C.DRAWN) > clause.has(C.SHOW)]
    legends = {clause for clause in clauses if clause.has(C.START, C.GOAL, C.FLOOR, C.WALL) > clause.has(C.MY)}
    clauses = [clause for clause in clauses if not clause.has(C.ALGORITHM) and clause not in legends]
    is_asked = talk.has(C.CHECK) or (talk.has(C.LEAST) and (talk.has(C.DRAWN) or any(c.has(C.PATH) for c in clauses)))
    is_asked |= any(clause.has(C.MY) and clause.has(C.PATH) and clause.has(C.SYMBOL, C.DRAWN) for clause in clauses)
    if not is_asked or not (clauses or any(not tag.value for tag in talk.unused(C.CHECK))):
        return ""
    named = [tag.value for clause in clauses if not clause.has(C.WALL, C.START) for tag in clause.unused(C.SYMBOL)]
    marks = [mark for mark in named if mark not in "SE#." and glance.holds(mark)]
    is_claimed = any(clause.has(C.PATH, C.DRAWN, C.ANSWER) for clause in clauses) or not talk.has(C.NUMBER, C.SYMBOL)
    usual = glance.among(_ROUTE_MARKS + "<>^v→↓") if glance.seen else "+" * talk.has(C.DRAWN)
    return "".join(marks[:1]) or (usual[:1] if is_claimed else "")
