"""Tests a model on known lines, slowly enough to leave a small machine usable."""

import asyncio
from typing import Final, Literal

from .labels import Labels
from .queue import TIMEOUT, Answer, ModelReader
from .tryout_lines import LINES, Line, verdict

type Outcome = Literal["passed", "failed", "slow"]

# Longer than a reading may take, so that a slow model can be told from a server that hangs.
LINE_TIMEOUT: Final = 4 * TIMEOUT
# The first line loads the model, and the box may be busy for a moment.
SLOW_LINES_ALLOWED: Final = 3
FIRST_RETRY: Final = 60
LAST_RETRY: Final = 3600


async def async_try_out(model: ModelReader) -> Outcome:
    """Return how a model did. While its server is down there is no outcome, and this waits."""
    answers: list[Labels | None] = []
    slow_lines = 0
    while True:
        answer = await _async_insist(model, LINES[len(answers)])
        answers.append(answer.labels)
        if (passed := verdict(answers)) is not None:
            return "passed" if passed else "failed"
        slow_lines += answer.seconds > TIMEOUT
        if slow_lines > SLOW_LINES_ALLOWED:
            return "slow"
        # Rest as long as the line took, so that the household has the box half of the time.
        await asyncio.sleep(answer.seconds)


async def _async_insist(model: ModelReader, line: Line) -> Answer:
    pause = FIRST_RETRY
    while not (answer := await model.async_try(line.text, line.reply, limit=LINE_TIMEOUT)):
        await asyncio.sleep(pause)
        pause = min(2 * pause, LAST_RETRY)
    return answer
