"""Finding a maze among other things by following its pixels, and choosing its ends."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import inf

import numpy as np

from solver.model.maze import Maze
from solver.read.evidence import score
from solver.read.picture.evidence import End, Pair, Route, Shape
from solver.read.picture.places import Wishes
from solver.read.picture.prepare.inks import by_shade
from solver.read.picture.prepare.load import Picture
from solver.read.picture.prepare.tones import otsu
from solver.read.picture.prepare.view import View
from solver.read.picture.reading import Reading
from solver.read.picture.trace.direction import runs_backwards
from solver.read.picture.trace.doubts import doubts_of
from solver.read.picture.trace.ends import Ends, pairs_in
from solver.read.picture.trace.plan import Plan, plan_of
from solver.read.picture.trace.result import maze_of
from solver.read.picture.trace.routes import Router, Trial
from solver.read.picture.trace.sites import whole_of
from solver.read.picture.trace.survey import Survey
from solver.read.rank import SHORTLIST, SURE_MARGIN, rank, shortlist

_PAIRS_TRIED, _ROUTES_TRIED = 16, 4
_MOST_MARKS = 4  # in a picture with no outer wall
# How far a clue holds:
_FULLY, _PARTLY = 0.9, 0.5
_WALLED = 0.7
_FAINT = 0.2  # a tint that is no marker
_WINDING = 0.25  # a route that is longer than the drawing is wide
# Scores:
_LEAST_SHAPE = 18.0  # under which a drawing is no maze
_LEAST_ALONE, _SURELY_A_MAZE = 21.5, 24.0  # past which it is one with no ends to be seen, and even with a short route
_WORTH_ENDS = 4.0  # how far a plan may trail the likeliest, and still win by its ends
_PLAIN_SHAPE, _PLAIN_ENDS = 26.0, 9.0  # past which no rival is looked for


def traced_readings(picture: Picture, view: View, wishes: Wishes) -> list[Reading]:
    """The best few, each with another route."""
    kept: list[Reading] = []
    likeliest = _LEAST_SHAPE
    for plan in Survey(picture, view, wishes.dark_walls):
        if (shape := score(plan.evidence)) < max(_LEAST_SHAPE, likeliest - _WORTH_ENDS):
            continue
        likeliest = max(likeliest, shape)
        found = [one for one in _readings(picture, plan, wishes) if _is_believed(one, shape)]
        # A wall that stands free may be a faint one that broke, so such a plan needs a second that agrees.
        trusted = found and (not plan.loops or (kept and rank(found).best.agrees_with(kept[0])))
        kept = _distinct([*kept, *found])
        if trusted and shape > _PLAIN_SHAPE and score(rank(found).best.evidence) > shape + _PLAIN_ENDS:
            break
    if kept and (kept[0].evidence[Shape.CLOSED] > _WALLED or kept[0].evidence[Pair.THE_TWO_MARKS] > _FULLY):
        return kept
    return _distinct([*kept, *_in_the_open(picture, view, wishes)])


def _is_believed(reading: Reading, shape: float) -> bool:
    """The less a drawing is like a maze, the more its ends and its route must bear it out."""
    clues = reading.evidence
    if shape > _SURELY_A_MAZE or (End.NAMED in clues and len(reading.trail)):
        return True
    if clues[Pair.MANY_GAPS] > _PARTLY:
        return False
    if not len(reading.trail):
        return shape > _LEAST_ALONE
    if clues[Route.LONG] < _WINDING and not (clues[Pair.THE_TWO_MARKS] > _FULLY and clues[Route.TINY] < _PARTLY):
        return False
    seen = any(clues.get(clue, 0) > _PARTLY for clue in (End.GAP, End.COLOURED, End.DRAWN, End.ARROW))
    doubts = Route.ROUND_THE_OUTSIDE, Pair.SPARE_GAPS, Pair.SPARE_MARKS
    return shape > _LEAST_ALONE or (seen and all(clues[clue] < _FULLY for clue in doubts))


def _distinct(readings: Iterable[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    for reading in rank(readings).candidates:
        if len(kept) < SHORTLIST and not any(map(reading.agrees_with, kept)):
            kept.append(reading)
    return kept


def _readings(picture: Picture, plan: Plan, wishes: Wishes) -> Iterator[Reading]:
    router, view = Router(plan), plan.site.view
    best, routes = -inf, 0
    for ends in shortlist(pairs_in(plan, wishes.start, wishes.goal), _PAIRS_TRIED):
        if score(ends.evidence) < best - SURE_MARGIN or routes == _ROUTES_TRIED:
            return
        trial = router.trial(ends.start.place, ends.goal.place)
        routes += bool(len(trial.route))
        best = max(best, score(ends.evidence) + min(score(trial.evidence), 0))
        evidence = {**plan.evidence, **ends.evidence, **trial.evidence}
        maze = partial(_finished, picture, plan, ends, trial, wishes)
        trail = view.in_original(np.add(trial.route, 0.5, dtype=float))
        yield Reading(plan.site.source.name, evidence, maze, trail, plan.corridor * view.scale)


def _in_the_open(picture: Picture, view: View, wishes: Wishes) -> Iterator[Reading]:
    """A few obstacles between two markers are no maze by their shape, and have no outer wall."""
    dark = bool(np.median(view.grey) > otsu(view.grey)) if wishes.dark_walls is None else wishes.dark_walls
    plan = plan_of(whole_of(view, next(by_shade(view, dark))))
    plain = [mark for mark in plan.marks if not mark.colour or mark.vividness > _FAINT]
    if not (plan.floor.sizes and plan.evidence[Shape.TWO_TONED] > _FULLY and len(plain) <= _MOST_MARKS):
        return
    vivid = sum(mark.vividness > _FULLY for mark in plain)  # any photo has a pair of faint tints
    for reading in _readings(picture, plan, wishes):
        named = reading.evidence.get(End.NAMED, 0)
        marked = reading.evidence[Pair.THE_TWO_MARKS] > _FULLY and reading.evidence.get(Route.TINY, 0) < _PARTLY
        if named > 1 or (marked and (named or vivid > 1)):
            yield reading


def _finished(picture: Picture, plan: Plan, ends: Ends, trial: Trial, wishes: Wishes) -> Maze:
    if not (wishes.start or wishes.goal) and runs_backwards(picture, plan, ends):
        ends = ends._replace(start=ends.goal, goal=ends.start)
        trial = trial._replace(start=trial.goal, goal=trial.start, route=trial.route[::-1])
    return maze_of(picture, plan, trial, doubts_of(plan, ends, trial) if wishes.needs_ends else [])
