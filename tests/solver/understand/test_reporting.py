import contextlib
import random
import re

import pytest

from solver import MazeError
from solver.options.solving import SOLVING
from solver.understand import report, understand
from solver.understand.meant import meant
from tests.solver.understand.test_wordings import wordings

NAMES = [option.name for option in SOLVING]


def said(words):
    return understand(f"{words}\n```\nS.\n.E\n```", SOLVING)


def test_only_the_part_that_was_not_understood_is_quoted():
    ignored = said("hi! diagonals are fine. the walls shift every turn. thanks").ignored
    assert str(report(ignored, NAMES)) == 'I did not understand "the walls shift every turn", so I left that out.'


@pytest.mark.parametrize(
    ("typed", "nearest"), [("strat=0,1", "start"), ("gaol=1,1", "goal"), ("diagnol=yes", "diagonal")]
)
def test_an_unknown_option_gets_the_nearest_name(typed, nearest):
    understood = said(f"thanks, {typed} please")
    assert (understood.ignored, understood.options.values) == ((typed,), {})
    assert str(report(understood.ignored, NAMES)).endswith(f"the nearest is {nearest}.")


def test_the_line_says_what_the_words_meant():
    line = meant(said("how many paths, moving right and down?").options, SOLVING)
    assert str(line) == "Counted paths that repeat no cell. Moves go right and down only. (moves=RD ask=count)"


@pytest.mark.parametrize(("given", "noun"), [("DR", "answer"), ("0,0;1,0;1,1", "answer"), ("Ana:DR;Bo:RD", "answers")])
def test_the_line_counts_the_answers_that_were_marked(given, noun):
    assert str(meant(said(f"check={given}").options, SOLVING)).startswith(f"Marked the {noun} given.")


def test_a_typed_option_beats_words_and_cells_to_pass_add_up():
    options = said("diagonals allowed moves=RD via=0,1 via=1,0").options
    assert options.spelled(SOLVING) == "moves=RD via=0,1;1,0"


def test_talk_past_the_limit_is_reported():
    assert said("hello " * 1400 + "diagonals allowed").ignored


def test_shuffled_words_give_options_that_read_back():
    rng = random.Random(1)
    cases = [case.values for case in wordings()]
    words = [word for case in cases for word in re.findall(r"[\u4e00-\u9fff]{1,2}|\w+|\S", case[0])]
    for _ in range(200):
        with contextlib.suppress(MazeError):
            grid = rng.choice(cases)[1]
            options = understand(f"{' '.join(rng.choices(words, k=6))}\n```\n{grid}\n```", SOLVING).options
            assert understand(options.spelled(SOLVING), SOLVING, has_file=True).options == options
