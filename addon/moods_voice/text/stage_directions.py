"""Tell "*giggles*" from "*really*". When in doubt the words are spoken: losing one is worse."""

import regex

# English, German, French, Spanish and Dutch. These are never anything but a direction...
_ALWAYS = """
    blushes blushing chuckle chuckles chuckling gasps giggle giggles giggling grins grinning groans
    laughs pouts shrugs sigh sighs sighing smirks snickers sniffles winks yawn yawns yawning
    errötet gähn gähnt grins grinst kicher kichert lacht seufz seufzt zwinker zwinkert
    bâille glousse rit rougit soupir soupire sourit
    bosteza bostezo guiña risita risitas ríe sonríe suspira suspiro
    bloost gaapt geeuwt giechelt glimlacht grinnikt knipoogt zucht
"""
# ...and these only where they stand apart from any sentence.
_APART = """
    ahem beams blinks bounces claps clears cough coughs gasp grin grumbles huffs hugs hums laugh
    laughing laughter leans mumbles murmurs mutters nods pause pauses purrs shrug smile smiles
    smiling sniffs snorts softly stretches waves whisper whispering whispers wink
    flüstert lächelt nickt räuspert
    chuchote clin murmure rire rires
    asiente risa risas susurra
    fluistert knikt
"""
_ALWAYS_WORDS = frozenset(_ALWAYS.split())
_APART_WORDS = frozenset(_APART.split())

_WORD = regex.compile(r"\p{L}+")
_ADVERB_OR_PRONOUN = regex.compile(r"\p{L}+ly|she|he|se")
_DEED = regex.compile(r"\p{Ll}{2,}(?<!s|u|i|ye|alway|perhap|sometime)s \p{Ll}[\p{L} ,'’-]*")
_MAX_WORDS = 10


def is_stage_direction(text: str, *, apart: bool, starred: bool) -> bool:
    """Return whether text in stars or brackets describes an action instead of saying something."""
    words = _WORD.findall(text.lower())
    if not 0 < len(words) <= _MAX_WORDS or any(character.isdigit() for character in text):
        return False
    verb = words[1] if len(words) > 1 and _ADVERB_OR_PRONOUN.fullmatch(words[0]) else words[0]
    if verb in _ALWAYS_WORDS:
        return True
    # Models invent actions freely ("*adjusts her glasses*"), but only ever in stars.
    return apart and (verb in _APART_WORDS or (starred and bool(_DEED.fullmatch(text))))
