import doctest
import re
from pathlib import Path

import pytest

from solver import parse, render, solve

ROOT = Path(__file__).parent.parent
EXAMPLES = re.findall(r"(?s)\((\d+) steps\):\n\n```\n(.*?)```", (ROOT / "docs/notations.md").read_text("utf-8"))


def test_the_librarys_examples():
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.parametrize(("steps", "text"), EXAMPLES, ids=range(10))
def test_each_notations_example(steps, text):
    assert solve(parse(text)).steps == int(steps)


def test_the_readmes_example():
    asked, answered = re.findall(r"(?ms)^```text\n(.*?)^```", (ROOT / "README.md").read_text("utf-8"))
    assert answered.endswith(render(solve(parse(asked.removeprefix("!solve\n")))))


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
