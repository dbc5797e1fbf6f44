"""Searches over the states of a board: par, dead ends, and how a greedy player fares."""

from collections import deque
from collections.abc import Iterator

from solver.puzzle.board import Board, State


def best_route(board: Board, at_most: int = 1000) -> str | None:
    """A shortest list of presses that wins, if there is one of no more than `at_most`."""
    for state, route in _reachable(board, board.start):
        if len(route) > at_most:
            break
        if board.is_won(state):
            return route
    return None


def can_get_stuck(board: Board) -> bool:
    """Whether a player can get into a state from which there is no winning."""
    states = [state for state, _ in _reachable(board, board.start)]
    leads_to: dict[State, list[State]] = {state: [] for state in states}
    for state in states:
        for after in () if board.is_won(state) else board.moves(state).values():
            leads_to[after].append(state)
    pending = [state for state in states if board.is_won(state)]
    while pending:
        pending += leads_to.pop(pending.pop(), [])
    return bool(leads_to)


def greedy_presses(board: Board, origin: State) -> int:
    """The presses it takes to always go for the apple that is fewest presses away, with the best luck in ties."""
    nearest: list[tuple[State, int]] = []
    for state, route in _reachable(board, origin):
        if nearest and len(route) > nearest[0][1]:
            break
        if board.is_won(state) or state.apples != origin.apples:
            nearest.append((state, len(route)))
    return min(presses + (0 if board.is_won(state) else greedy_presses(board, state)) for state, presses in nearest)


def _reachable(board: Board, origin: State) -> Iterator[tuple[State, str]]:
    """Each state that can be reached, nearest first, with the presses that lead to it."""
    seen, queue = {origin}, deque([(origin, "")])
    while queue:
        state, route = queue.popleft()
        yield state, route
        for move, after in () if board.is_won(state) else board.moves(state).items():
            if after not in seen:
                seen.add(after)
                queue.append((after, route + move))
