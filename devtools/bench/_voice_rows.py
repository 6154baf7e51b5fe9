"""What the voice's benchmarks say, and how they report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

SENTENCES = {
    1: "The lights are on.",
    4: "The kitchen light is on, and the front door has been locked for the night.",
    12: (
        "Tomorrow will start cloudy with a light wind from the west, but the sun should come "
        "through by late morning, and the afternoon looks warm enough to dry the washing outside "
        "before the rain comes back in the evening."
    ),
}


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the table."""

    what: str
    theirs: str
    ours: str
    result: str
    target: str
    met: bool = True

    def show(self) -> bool:
        """Print it as Markdown, and return whether it met its target."""
        target = self.target if self.met else f"{self.target}: MISSED"
        print(
            f"| {self.what} | {self.theirs} | {self.ours} | {self.result} | {target} |", flush=True
        )
        return self.met


def in_turns[S, R](sides: Sequence[S], run: Callable[[S], R], rounds: int) -> list[list[R]]:
    """Run both sides alternately, so that whatever else loads the machine falls on both."""
    results: list[list[R]] = [[], []]
    for number in range(rounds):
        for side in (0, 1) if number % 2 else (1, 0):
            results[side].append(run(sides[side]))
    return results


def sooner(what: str, waits: list[list[float]], target: float | None) -> Row:
    """Compare the median waits."""
    theirs, ours = map(median, waits)
    return Row(
        what,
        f"{theirs * 1000:.0f} ms",
        f"{ours * 1000:.0f} ms",
        f"{theirs / ours:.1f} times sooner",
        f"{target} times" if target else "",
        theirs / ours >= (target or 0),
    )
