"""`help`: one screen, and a page for each topic that a feature registers."""

from bot.core.call import Call
from bot.core.markdown import bold, code_block, link, small_print, voice_of
from bot.core.reply import Reply, private
from bot.core.router import Router
from solver.internal import ALGORITHMS, FENCE, Code, Joined, Listed, Phrase, Text, lines, sentences

EXAMPLE = "A..#...\n##.#.#.\n.....#B"
_OPEN_EXAMPLE = "A..\n.#.\n..B"
_COMMON_OPTIONS = "bfs dfs explored image gif start=R,C goal=R,C wall=#"
_RULES = {
    "moves=8 moves=knight moves=RD": Text("diagonals; a knight's moves; only right and down"),
    "corners=avoid octile": Text("no diagonal past a wall; that, and a diagonal costs √2"),
    "costs=digits costs=~:5,%:2 paystart": Text("the price of entering a cell; pay for the start too"),
    "turn=3 facing=R": Text("the price of a quarter turn; the way you face at first"),
    "breaks=1": Text("break through one wall"),
    "keys keys=K:D": Text("small letters open their capitals; K opens D"),
    "portals=T portals=labels jump=1": Text("jump from T to T, or between pairs of letters; its price"),
    "visit=$ via=2,3": Text("pass every $; pass this cell"),
    "oneway wrap": Text("follow the arrows; leave one edge and enter the other"),
    "roll=cells roll=slides": Text("roll until you hit a wall, counting cells or slides"),
    "fire=F": Text("outrun a fire that spreads from F"),
    "floors=3": Text("the rows are three floors"),
    "order=DLRU": Text("the order in which to try the neighbours"),
    "base=1 xy": Text("count from 1; give the column first"),
}
_QUESTIONS = {
    "check=DDRR": Text("mark your answer, or a class's, one a line"),
    "ask=coords": Text("the path as coordinates"),
    "ask=count ask=count-shortest": Text("how many paths there are; how many are shortest"),
    "ask=list ask=list-shortest": Text("write those paths out"),
    "ask=longest ask=turns": Text("the longest path; the one with the fewest turns"),
    "ask=walls": Text("the fewest walls to remove"),
    "ask=distances": Text("every cell's distance; add `image` for a heat map"),
    "ask=reach ask=regions": Text("the cells that you can reach; the separate areas"),
    "ask=trace": Text("the search step by step, with its queue or stack"),
    "ask=compare compare=bfs,dfs": Text("a table of the algorithms"),
}


class Help:
    def __init__(self, router: Router, privacy_url: str) -> None:
        self._router = router
        self._privacy_url = privacy_url
        router.command("help", self.command)
        router.help_page("rules", _rules_page)
        router.help_page("questions", _questions_page)

    @property
    def topics(self) -> list[str]:
        return list(self._router.help_pages)

    async def command(self, call: Call) -> Reply:
        """`rule` finds the page on rules, and `!daily` the one on the daily game."""
        asked = call.arguments.lower()
        pages = (page for topic, page in self._router.help_pages.items() if topic.removesuffix("s") in asked)
        return private(next(pages, self.overview)(call))

    def overview(self, call: Call) -> Phrase:
        command = call.typed("solve")
        pages = [Code(call.typed(f"help {topic}")) for topic in self.topics]
        privacy = Text("Privacy: {link}", link=link(self._privacy_url)) if self._privacy_url else None
        return lines(
            Text("Send {command} with a maze, like this:", command=Code(command)),
            code_block(f"{command}\n{EXAMPLE}"),
            Text(
                "`#` is a wall, `A` the start and `B` the goal. I also read 0/1 grids, arrays in code, `+--+` mazes, "
                "emoji, files and pictures. Put a maze between {fence} lines to keep its shape in chat.",
                fence=FENCE,
            ),
            Text('Ask in your own words: "diagonals are allowed", "how many paths are there?", "is RRDD right?"'),
            Text("Options: {options}, counted from 0.", options=_typed(_COMMON_OPTIONS)),
            *self._router.help_for(call),
            Text("More: {pages}.", pages=Listed(pages)),
            small_print(Text("`/daily forget` erases all that I store about you."), privacy),
        )


def _rules_page(call: Call) -> Phrase:
    return lines(
        sentences(bold(Text("Rules")), Text("Say them in your own words, or as options. They combine.")),
        _example(call, Text("you can also move diagonally")),
        *_explained(_RULES),
    )


def _questions_page(call: Call) -> Phrase:
    return lines(
        sentences(bold(Text("Questions")), Text("Ask in your own words, as an option, or from an answer's menu.")),
        _example(call, Text("how many paths are there?")),
        *_explained(_QUESTIONS),
        Text("Algorithms: {names}. Add `explored` or `gif` to watch one.", names=_typed(" ".join(ALGORITHMS))),
    )


def _example(call: Call, words: Text) -> Phrase:
    return code_block(f"{call.typed('solve')} {voice_of(call.language).say(words)}\n{_OPEN_EXAMPLE}")


def _explained(meanings: dict[str, Text]) -> list[Phrase]:
    return [Joined(" – ", [_typed(options), meaning]) for options, meaning in meanings.items()]


def _typed(options: str) -> Phrase:
    return Joined(" ", [*map(Code, options.split())])
