import doctest
import re
from pathlib import Path

import pytest

from solver import ask, parse, solve
from solver.model.option import Way
from solver.options.making import MAKING
from solver.options.solving import SOLVING

ROOT = Path(__file__).parent.parent
EXAMPLES = re.findall(r"(?s)\((\d+) steps\):\n\n```\n(.*?)```", (ROOT / "docs/notations.md").read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_librarys_examples():
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.parametrize(("steps", "text"), EXAMPLES, ids=range(14))
def test_each_notations_example(steps, text):
    assert solve(parse(text)).steps == int(steps)


@pytest.mark.parametrize(("page", "language"), [("README.md", "en"), ("README.zh-CN.md", "zh-CN")])
def test_the_readmes_example(page, language):
    asked, answered = re.findall(r"(?ms)^```text\n(.*?)^```", (ROOT / page).read_text("utf-8"))
    assert answered == f"{ask(asked, language=language)}\n"


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        assert (target := page.parent / (file or page.name)).exists()
        assert not anchor or anchor in anchors_of(target)


@pytest.mark.parametrize("option", SOLVING + MAKING, ids=lambda option: option.name)
def test_the_manual_names_every_option(option):
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    assert Way.FLAG not in option.ways or f"--{option.name}" in manual
    assert Way.WORDS not in option.ways or re.search(option.bare_pattern or rf"\b{option.name}=", manual)
