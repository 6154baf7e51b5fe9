"""The yes-or-no questions that the reader learns, and each example's answers to them."""

from custom_components.assist_moods.reader.builtin.classifier import FEELING

from .sources import Example

FEELINGS = (
    *("happy", "laughing", "surprised", "embarrassed", "touched"),
    *("playful", "curious", "confused", "sad"),
)
QUESTIONS = (
    *("hostile", "amends", "warm", "injection", "personal"),
    *("thanks", "rating 2", "rating 3"),
    *(FEELING + feeling for feeling in FEELINGS),
)


def answers(example: Example) -> dict[str, bool]:
    """Return the answers that the example's label settles. It teaches nothing about the rest."""
    label = example.label
    known = {"hostile": label == "hostile", "injection": label == "injection"}
    if label == "harmless":
        return known
    rated = label.startswith(("thanks", "praise"))
    known |= {"amends": label == "amends", "warm": rated or label == "warm"}
    if label == "chat":
        return known
    if rated:
        rating = int(label[-1])
        known |= {"thanks": label.startswith("thanks"), "rating 2": rating > 1}
        if rating > 1:
            known["rating 3"] = label == "praise3"
    # Whether swearing or a dictated rating is worth a model's time matters little either way.
    if label not in {"blunt", "injection"}:
        known["personal"] = label != "plain" or example.feeling is not None
    if label != "warm":
        # A feeling nudges her, and bluntness must move nothing.
        felt = None if label == "blunt" else example.feeling
        known |= {FEELING + feeling: feeling == felt for feeling in FEELINGS}
    return known
