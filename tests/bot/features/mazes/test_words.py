import pytest

from bot.features.mazes.words import options_in


@pytest.mark.parametrize(
    ("talk", "values"),
    [
        ("please", {}),
        ("Prim's 4 by 5 for 3 kids seed=-7 braid=30%", {"algorithm": "prim", "size": (4, 5), "seed": -7, "braid": 0.3}),
        ("seed=7, loops loops=false", {"seed": 7, "loops": False}),
        ("hard for <@123456789012345678>", {"difficulty": "hard"}),
        ("12", {"size": (12, 12)}),
    ],
)
def test_words_give_only_what_they_name(talk, values):
    assert options_in(talk)[0].values == values
