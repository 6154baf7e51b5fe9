"""Every figure that shapes her behaviour, other than those in the moods file.

They were tuned together: the promises in tests/mood say what a change must keep.
Times are in seconds, and pushes are (energy, warmth) at intensity 1.
"""

from typing import Final

from .pair import Pair

MINUTE: Final = 60.0
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR

# Labels and the score.
LABEL_MARGIN: Final = 0.07
MAX_POINTS_PER_EVENT: Final = 10.0
SCORE_BANDS: Final = {
    "withdrawn": 20,
    "cautious": 40,
    "steady": 60,
    "engaged": 80,
    "heightened": 100,
}

# Rest.
FLAT_WARMTH: Final = 0.10
WEEKEND: Final = Pair(0, 0.04)
FRIDAY_EVENING: Final = Pair(0.08, 0)
FRIDAY_EVENING_FROM: Final = 17
MONDAY_MORNING: Final = Pair(-0.05, -0.02)
MONDAY_MORNING_UNTIL: Final = 11
ENERGY_LIFT: Final = 0.25

# The character of a day.
DAY_ENERGY: Final = (-0.16, -0.12, -0.06, 0.0, 0.10, 0.16, 0.18)
DAY_WARMTH: Final = (-0.20, -0.19, -0.18, -0.05, 0.0, 0.08, 0.12)
NEW_DAY_BY: Final = 6
ORDINARY_FIRST_DAYS: Final = 2
WEATHER: Final = {
    "sunny": Pair(0.06, 0.03),
    "partlycloudy": Pair(0.02, 0.01),
    "cloudy": Pair(-0.03, 0),
    "fog": Pair(-0.06, 0),
    "rainy": Pair(-0.06, -0.02),
    "snowy-rainy": Pair(-0.06, -0.02),
    "pouring": Pair(-0.08, -0.03),
    "snowy": Pair(0.03, 0.05),
    "hail": Pair(0.05, -0.02),
    "lightning": Pair(0.06, -0.02),
    "lightning-rainy": Pair(0.06, -0.02),
    "windy": Pair(0.04, 0),
    "windy-variant": Pair(0.04, 0),
}

# Fatigue.
STRETCH_GAP: Final = 30 * MINUTE
FATIGUE_PER_HOUR: Final = 0.06
MAX_FATIGUE: Final = 0.35
FATIGUE_HALF_LIFE: Final = 15 * MINUTE

# Drift. The half-lives hold at the default recovery.
DEFAULT_RECOVERY: Final = 0.25
GLOW_DRIFT_SHARE: Final = 0.4
ENERGY_HALF_LIFE: Final = 45 * MINUTE
GLOW_HALF_LIFE: Final = 90 * MINUTE
CHILL_HALF_LIFE: Final = 15 * MINUTE

# Turns.
TEMPO: Final = Pair(0.04, 0.01)
TEMPO_GAP: Final = 25.0
TEMPO_MAX_WORDS: Final = 8
FAILURE: Final = Pair(-0.12, -0.06)
REPEATED_FAILURE_FACTOR: Final = 1.6
REPEATED_FAILURE_TURNS: Final = 3
COMMAND: Final = Pair(0.01, 0.01)
CONVERSATION: Final = Pair(0.03, 0.06)
CONVERSATION_TURNS: Final = 6
CONVERSATION_GAP: Final = 5 * MINUTE
CLEAN_RUN: Final = Pair(0.03, 0.05)
CLEAN_RUN_TURNS: Final = 10

# The house.
UNANSWERED: Final = Pair(-0.02, -0.03)
UNANSWERED_EVERY: Final = HOUR
TALKED_OVER: Final = Pair(-0.03, -0.07)
TALKED_OVER_WITHIN: Final = 10 * MINUTE
TOPIC_FATIGUE: Final = Pair(-0.03, 0)
BUSY_ROOM: Final = {12: Pair(0.10, 0.08), 3: Pair(0.05, 0.04)}
BUSY_ROOM_EVERY: Final = 10 * MINUTE

# Coming back.
SHORTEST_ABSENCE: Final = 30 * MINUTE
COMING_BACK: Final = {
    SHORTEST_ABSENCE: Pair(),
    3 * HOUR: Pair(0.06, 0.06),
    14 * HOUR: Pair(0.25, 0.12),
    36 * HOUR: Pair(0.12, 0.26),
    4 * DAY: Pair(0.08, 0.32),
}
REUNION_AFTER: Final = DAY
# A night at home and then a day at work, without a word, is still a day out.
OUT_SHARE: Final = 1 / 3
AT_HOME_WARMTH: Final = 0.5
GPU_BUSY: Final = 55.0
GPU_SEEN_SHARE: Final = 0.5
GAMING: Final = Pair(0.08, -0.05)

# Her own say.
OWN_REQUEST_POINTS: Final = 5.0
OWN_REQUESTS_PER_DAY: Final = 3

# Readings.
RATING_WARMTH: Final = (0.0, 0.08, 0.18, 0.30)
RATING_ENERGY_SHARE: Final = 0.3
ENERGY_MARK: Final = 0.06
HOSTILITY: Final = Pair(0, -0.35)
FLATTERY_HALF_LIFE: Final = 20 * MINUTE
FLATTERY_KEPT_PER_TURN: Final = 0.5
FEELING_SHOWS_FOR: Final = 6.0

# Walking away.
HOSTILITY_REMEMBERED: Final = 30 * MINUTE
AWAY_WARMTH: Final = -0.5
SUBDUED_FOR: Final = 30 * MINUTE
