"""Which way the arrows at a plan's ends say that it runs."""

import numpy as np

from solver.model.picture_source import Floats
from solver.read.picture.arrows import Shape, entering
from solver.read.picture.evidence import End
from solver.read.picture.prepare.load import Picture
from solver.read.picture.prepare.masks import pieces_of
from solver.read.picture.prepare.tones import otsu
from solver.read.picture.prepare.view import view_of
from solver.read.picture.trace.ends import Ends
from solver.read.picture.trace.marks import Mark
from solver.read.picture.trace.plan import Plan
from solver.read.picture.trace.spots import BESIDE, Spot

_MARGIN = np.array([[-1.0], [2.0]])  # pixels of the plan, before and after a mark


def runs_backwards(picture: Picture, plan: Plan, ends: Ends) -> bool:
    """Whether arrows say that it goes from the goal to the start."""
    return _arrow_at(picture, plan, ends.goal) > _arrow_at(picture, plan, ends.start)


def _arrow_at(picture: Picture, plan: Plan, spot: Spot) -> int:
    signs = [sign for sign in spot.signs if not sign.attached]
    if not (signs and (spot.has(End.GAP) or spot.has(End.ARROW))):
        return 0
    sign = min(signs, key=lambda sign: float(np.linalg.norm(sign.middle - spot.place)))
    return entering(_shape_of(picture, plan, sign), _inward(plan, spot))


def _shape_of(picture: Picture, plan: Plan, sign: Mark) -> Shape:
    """From the picture itself, since a plan is too coarse to show a small arrow's head."""
    box = np.array([sign.pixels.min(axis=0), sign.pixels.max(axis=0)]) + _MARGIN
    grey = view_of(picture, plan.site.view.in_original(box)).grey
    pieces = pieces_of((grey <= otsu(grey)) == plan.site.source.dark)
    return pieces.pixels(int(pieces.areas.argmax())) if pieces.areas.any() and not sign.colour else sign.pixels


def _inward(plan: Plan, spot: Spot) -> Floats:
    """The way in at a gap: towards the middle of what is inside the outline near it."""
    reach = round(BESIDE * plan.corridor)
    top, left = spot.place.clip(0).astype(int)
    near = np.pad(plan.site.inside, reach)[top : top + 2 * reach + 1, left : left + 2 * reach + 1]
    return np.argwhere(near).mean(axis=0) - reach if near.any() else np.zeros(2)
