"""Turns her state into a prompt line, a tint and a tone for one audience."""

from dataclasses import dataclass, field

from ..character.hours import is_between
from ..character.mannerisms import Period
from ..character.model import Character
from ..character.phrases import AWAY, CURT, PLAIN, fill
from ..character.tint import Tint
from .dials import local_time
from .settings import Rules
from .state import State


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplyStyle:
    """How she replies to one audience. `ReplyStyle()` shows no mood at all."""

    mood: str | None = None
    line: str | None = None
    """For the model's prompt. None also means that built-in answers stay as they are."""
    tint: Tint = field(default_factory=Tint)
    tones: tuple[str, ...] = (PLAIN,)
    """The keys to try, in order, in the moods file's sayings."""
    brief: bool = False
    """Built-in answers get no flourish."""


def reply_style(
    state: State, rules: Rules, *, private: bool = False, language: str = "en"
) -> ReplyStyle:
    """Return how she speaks to the household (`private`), or to anyone else."""
    character, settings = rules.character, rules.settings
    if not settings.moods or state.focused:
        return ReplyStyle()
    name = state.label.mood if private and settings.private_moods else public_mood(state, character)
    if name is None:
        return ReplyStyle()

    mood = character.states[name]
    tones: tuple[str, ...] = (name, mood.tone, PLAIN)
    lines = mood.lines.get(language) or mood.lines.get("en") or [f"You are feeling {name}."]
    brief = period(state, rules) is not None
    phrasing = lines[state.label.arrivals.get(name, 0) % len(lines)]
    line = f"{phrasing} {character.mannerisms.brief_line if brief else ''} {character.line_rule}"
    if state.away:
        tones, line = (AWAY, CURT, PLAIN), character.walk_away.prompt or line
    line = _introduced(line, rules)
    return ReplyStyle(
        mood=name,
        line=" ".join(line.split()) if settings.prompt_line else None,
        tint=mood.voice.tint(settings.voice_range, settings.intensity)
        if settings.voice_tint
        else Tint(),
        tones=tones,
        brief=brief,
    )


def _introduced(line: str, rules: Rules) -> str:
    """Put who she is before how she feels."""
    name, persona = rules.identity.name, rules.identity.persona
    introduction = f"Your name is {name}." if name else ""
    if persona[-1:].isalnum():
        persona += "."
    preset = fill(rules.character.persona, name=name)
    return f"{introduction} {preset} {persona} {fill(line, name=name)}"


def period(state: State, rules: Rules) -> Period | None:
    """Return the part of her daily schedule that she is in, if she keeps to one."""
    if liveliness(state, rules) == 0:
        return None
    now = local_time(state, state.at, rules).time()
    schedule = rules.character.mannerisms.schedule
    return next((s.period for s in schedule if is_between(now, s.start, s.end)), None)


def liveliness(state: State, rules: Rules) -> float:
    """Return what the chance of each mannerism is multiplied by."""
    settings = rules.settings
    return settings.intensity * (settings.moods and settings.mannerisms and not state.focused)


def public_mood(state: State, character: Character) -> str | None:
    """Return her mood if it is public, else the closest that is: as warm if possible, or cooler."""
    label = state.label
    if not character.states[label.mood].private:
        return label.mood
    for row in reversed(character.grid[: label.warmth_band + 1]):
        public = [
            (abs(band - label.energy_band), band, name)
            for band, name in enumerate(row)
            if not character.states[name].private
        ]
        if public:
            return min(public)[-1]
    return None
