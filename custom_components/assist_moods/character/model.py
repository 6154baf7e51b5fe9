"""The moods file as types. Its validation and its JSON Schema both come from these."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Annotated, Literal

from probatio import Key, Length, Range

from .chat import ChatSection
from .emotion import Emotion
from .insight import InsightSection
from .mannerisms import MannerismSection
from .need import NeedSection
from .own_replies import OwnReply
from .phrases import PLAIN, ByLanguage, Label, Phrases, Sayings
from .reminders import ReminderSection
from .rhythm import Rhythm
from .tint import MoodVoice

Name = Annotated[str, Length(min=1, max=60)]
Prompt = Annotated[str, Length(max=1000)]
Share = Annotated[float, Range(0, 1)]
OnDial = Annotated[float, Range(-1, 1)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Dial:
    """A dial's bands, lowest first."""

    edges: list[OnDial]
    words: list[Name]

    def band(self, value: float) -> int:
        """Return the band that a value lies in."""
        return bisect_right(self.edges, value)

    def middle(self, band: int) -> float:
        """Return the value in the middle of a band."""
        bounds = [-1.0, *self.edges, 1.0]
        return (bounds[band] + bounds[band + 1]) / 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    """The mix of expressions on the portrait."""

    happy: Share = 0.0
    relaxed: Share = 0.0
    sad: Share = 0.0
    angry: Share = 0.0
    surprised: Share = 0.0
    blush: Share = 0.0
    lids: Annotated[float, Range(0, 0.7)] = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Mood:
    """One cell of the grid."""

    lines: Phrases = field(default_factory=ByLanguage)
    label: Label = field(default_factory=ByLanguage)
    tone: Name = PLAIN
    voice: MoodVoice = field(default_factory=MoodVoice)
    face: Face = field(default_factory=Face)
    idle: list[Name] = field(default_factory=list)
    emote: Name | None = None
    private: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Feeling:
    """Something that shows for a few seconds."""

    nudge: Annotated[list[OnDial], Length(min=2, max=2)] = field(default_factory=lambda: [0, 0])
    face: Face = field(default_factory=Face)
    gesture: Name | None = None
    emote: Name | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Compliment:
    """The emote for a message that is warm enough."""

    rating: Annotated[int, Range(1, 3)] = 3
    emote: Name | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class WalkAway:
    """How she leaves, and what always brings her back."""

    lines: Phrases = field(default_factory=ByLanguage)
    prompt: Prompt = ""
    always_answer: Phrases = field(default_factory=ByLanguage)
    own_calls_for_help: Phrases = field(default_factory=ByLanguage)
    """Those of `always_answer` that the default does not have. No file gives this."""
    hold: Name | None = None
    face: Face = field(default_factory=Face)
    emote: Name | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HomePhrases:
    """What counts as what in this home, whatever the readers think."""

    warm: Phrases = field(default_factory=ByLanguage)
    hostile: Phrases = field(default_factory=ByLanguage)
    amends: Phrases = field(default_factory=ByLanguage)
    harmless: Phrases = field(default_factory=ByLanguage)


@dataclass(frozen=True, slots=True, kw_only=True)
class Welcome:
    """What she says first after an absence."""

    short: Sayings = field(default_factory=dict)
    day: Sayings = field(default_factory=dict)
    long: Sayings = field(default_factory=dict)
    silence: Annotated[Sayings, Key(description="When nobody is known to have left.")] = field(
        default_factory=dict
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    """The whole file."""

    schema: Annotated[str, Key(alias="$schema", accept_canonical=False)] = ""
    version: Literal[1] = 1
    energy: Dial
    warmth: Dial
    grid: Annotated[list[list[Name]], Key(description="A row per warmth band, coolest first.")]
    rhythm: Annotated[Rhythm, Key(description="Resting energy by hour.")]
    persona: Annotated[Prompt, Key(description="Who she is, for the model.")] = ""
    line_rule: Annotated[Prompt, Key(description="Follows every mood's line in the prompt.")]
    states: dict[Name, Mood]
    feelings: dict[Name, Feeling]
    emotions: Annotated[dict[Emotion, Name | None], Key(description="Each emotion's feeling.")]
    compliment: Compliment
    phrases: HomePhrases
    walk_away: WalkAway
    away_notice: Annotated[Phrases, Key(description="What typed turns get while she is away.")]
    break_notice: Annotated[Phrases, Key(description="What she tells someone who keeps trying.")]
    flourishes: Annotated[Sayings, Key(description="Words around a built-in {answer}.")]
    query_flourishes: Annotated[Sayings, Key(description="The same, after a yes-or-no question.")]
    house_words: Annotated[Phrases, Key(description="Words that make a message a command.")]
    how_are_you: Annotated[Phrases, Key(description="Ways of asking her how she is.")]
    not_understood: Annotated[Phrases, Key(description="Replaces an error that misquotes chat.")]
    question_words: Annotated[Phrases, Key(description="Words that start a question.")]
    polite_words: Annotated[Phrases, Key(description="May go around a phrase in own_replies.")]
    replies: Annotated[dict[str, Sayings], Key(description="Her small talk, by topic.")]
    own_replies: list[OwnReply] = field(default_factory=list)
    follow_ups: Annotated[
        dict[str, Phrases], Key(description="How she asks later about what she was told.")
    ] = field(default_factory=dict)
    welcome: Welcome = field(default_factory=Welcome)
    need: NeedSection = field(default_factory=NeedSection)
    reminders: ReminderSection = field(default_factory=ReminderSection)
    insight: InsightSection = field(default_factory=InsightSection)
    mannerisms: MannerismSection = field(default_factory=MannerismSection)
    chat: ChatSection = field(default_factory=ChatSection)

    @property
    def moods(self) -> list[str]:
        """The moods on the grid, each once."""
        return list(dict.fromkeys(mood for row in self.grid for mood in row))

    def labels(self, language: str) -> dict[str, str]:
        """Return the display label of each mood that has one in a language."""
        labels = ((mood, self.states[mood].label.get(language)) for mood in self.moods)
        return {mood: texts[0] for mood, texts in labels if texts}

    def cell(self, mood: str) -> tuple[int, int]:
        """Return the energy band and the warmth band of a mood."""
        return next((row.index(mood), band) for band, row in enumerate(self.grid) if mood in row)
