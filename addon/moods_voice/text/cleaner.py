"""Remove what is written to be seen and not heard, from text that arrives in arbitrary chunks.

Each rule ends on a definite character, or looks ahead to one. So a rule that matches would match
whatever came next, a rule that runs out of text makes us wait, and chunking changes nothing.
"""

from collections.abc import Callable
import html

import regex

from .stage_directions import is_stage_direction

type _Replacement = str | Callable[[regex.Match[str]], str]

BREAK = "\n\n"
"""Ends a sentence that has no full stop, such as a heading or an item in a list."""

_END = "\0"
"""Follows the last chunk, so that every rule has something to look ahead to."""
_CONTEXT = 64

_THINKING = r"(?i:think|thinking|thought|reasoning|reflection|scratchpad)"
_THINKING_STARTS = regex.compile(rf"<{_THINKING}>")
_THINKING_ENDS = regex.compile(rf"</{_THINKING}>")

_PICTURE = r"\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u2500-\u25ff✓✗★☆"
_INVISIBLE = r"\ufe0e\ufe0f\u20e3\u200b\ufeff\u00ad\U000e0020-\U000e007f\p{Cs}"
_SIGNS = {"➕": "+", "➖": "−", "✖": "×", "➗": "÷", "💲": "$", "‼": "!", "⁉": "?", "💯": "100"}
_AFTER_SENTENCE = regex.compile(rf"(?<=[\n.!?…*)\]{_PICTURE}{_INVISIBLE}][ \t\"”]{{0,3}})")


def _aside(match: regex.Match[str]) -> str:
    """Drop a stage direction. Of anything else, keep the words, and brackets for their pause."""
    opener, words = match[0][0], match["words"]
    apart = bool(_AFTER_SENTENCE.match(match.string, match.start())) and not (
        match["next"].islower() or match["next"] in ",:"
    )
    if is_stage_direction(words, apart=apart, starred=opener == "*"):
        return " "
    return f"({clean(words)})" if opener == "(" else clean(words)


def _entity(match: regex.Match[str]) -> str:
    """Return what an entity stands for. Some text only looks like one: "salt&pepper;"."""
    entity = f"&{match['name']};"
    character = html.unescape(entity)
    return _unescaped(character) if len(character) <= 1 else entity


def _unescaped(character: str) -> str:
    """Return a character cleaned. One that only stood between words leaves a space."""
    return "" if regex.match(rf"[{_INVISIBLE}]", character) else clean(character) or " "


_NEXT = r"(?= {0,3}+(?<next>[\s\S]))"
_LINK = r"!?\[(?<words>[^\[\]\n\0]{0,200}+)\]\([^\s)\0]{0,2000}+(?: \"[^\"\0]{0,200}+\")?\)"
_ADDRESS = (
    r"<?https?://(?:www\.)?(?<host>[\w-]++(?:\.[\w-]++)*+)"
    r"(?:[.,!?:]*+[^\s.,!?:)>*\0])*+(?:>|(?=[.,!?:]*+[\s)*\0]))"
)
_TAG = r"</?[A-Za-z][\w:-]{0,30}+(?: [\w:-]++=(?:\"[^\"\0]{0,200}+\"|'[^'\0]{0,200}+'))*+ ?/?>"
_ENTITY = r"(?<name>[A-Za-z][A-Za-z0-9]{1,30}+|\#[0-9]{1,7}+|\#[xX]\p{AHex}{1,6}+);"
_RULES: list[tuple[regex.Pattern[str], _Replacement]] = [
    (regex.compile(pattern), replacement)
    for pattern, replacement in list[tuple[str, _Replacement]](
        [
            # Piper's raw phonemes go through untouched.
            (r"\[\[[^\[\]\p{Cc}\p{Cs}]{1,250}+\]\]", lambda match: match[0]),
            # Lines: fences, rules and table borders; then headings, quotes and bullets.
            (r"\n[ \t]{0,8}+(?:```|~~~)[\w+#-]{0,20}+[ \r]{0,8}+(?=[\n\0])", BREAK),
            (r"\n[-=*_|:+ \t\r]{0,200}+(?=[\n\0])", BREAK),
            (r"\n[ \t]{0,16}+(?:\#{1,6}+ |[-+*•] (?:\[[ xX]\] |(?=[^\[]))|>(?= ?+\D)|\|)", BREAK),
            (r"\n[ \t]{0,16}+[-+*•] ", BREAK),
            # Only a full line, or one that ends in a comma, runs on. Others make a list.
            (r"(?<=(?:[^\n]{59}[^\s:.!?]|,)[ \r]{0,2})\n[ \t]{0,16}+(?=\p{Ll})", " "),
            (r"\n", BREAK),
            (r"\|(?=[ \r]{0,8}+[\n\0])", ""),
            (r"\|", ","),
            # Links and addresses.
            (_LINK, lambda match: clean(match["words"])),
            (_ADDRESS, lambda match: match["host"]),
            # Tags, a model's special tokens, and entities.
            (rf"</?(?i:br|p|li|div|h\d|tr) ?/?>|</{_THINKING}>", BREAK),
            (r"</?(?i:td|th)>", " "),
            (_TAG, ""),
            (r"<\|\w{1,30}+\|>", ""),
            (rf"&amp;{_ENTITY}", _entity),  # Escaped twice.
            (rf"&{_ENTITY}", _entity),
            # Stars as arithmetic, then as directions or emphasis.
            (r"(?<=\d)\*(?=\d)|(?<=\d )\*(?= \d)", "×"),
            (r"(?<=\d)\*\*(?=\d)", "^"),
            (r"(?<![\w*])\*(?<words>[^\s*\0][^*\n\0]{0,80}+)(?<! )\*" + _NEXT, _aside),
            (r"(?<![\w*])\*\*(?<words>\p{Ll}++)\*\*" + _NEXT, _aside),
            (r"(?<!\w)_(?<words>\p{L}[^_\n\0]{0,80}+)_" + _NEXT, _aside),
            (r"\((?<words>\p{L}[\p{L} ,'’-]{0,60}+)\)" + _NEXT, _aside),
            (r"\[(?<words>\p{L}[\p{L} ,'’-]{0,60}+)\]" + _NEXT, _aside),
            (r"(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])", " "),
            (r"~(?= ?\d)(?<!~~)", "~"),
            (r"[*_`~]|\\(?=\p{P})", ""),
            # Emoji and their typed cousins. A few are signs.
            (r"(?<=\s)(?:[:;]-?[()DP]|<3)(?=[.!]?+\s*+[\p{Lu}\0])", ""),
            (f"[{''.join(_SIGNS)}]", lambda match: _SIGNS[match[0]]),
            (rf"[{_INVISIBLE}]|(?<!\p{{L}}\p{{M}}?)\u200d", ""),
            (rf"[{_PICTURE}\p{{Cc}}]", " "),
        ]
    )
]
_SUSPECT = regex.compile(
    rf"[\[|<&*_(`~\\\u200d\p{{Cc}}{_PICTURE}{_INVISIBLE}]|(?<=\s)[:;!]"
    r"|\bh(?=ttp|t?t?\Z)"
)


class Cleaner:
    """Cleans one text."""

    def __init__(self) -> None:
        """Start as if on a new line."""
        self._text = "\n"
        self._position = 0
        self._thinking = False

    def feed(self, chunk: str) -> str:
        """Take more text, and return as much clean text as is now certain."""
        return self._scan(chunk.replace(_END, " "))

    def finish(self) -> str:
        """Return the rest."""
        return self._scan(_END)

    def _scan(self, chunk: str) -> str:
        forget = max(0, self._position - _CONTEXT)
        self._text = self._text[forget:] + chunk
        self._position -= forget
        output = []
        while (step := self._step()) is not None:
            output.append(step)
        return "".join(output)

    def _step(self) -> str | None:
        """Consume some text and return what it becomes, or None if that depends on what follows."""
        text, start = self._text, self._position
        if start == len(text):
            return None
        if self._thinking:
            return self._skip_thoughts()

        suspect = _SUSPECT.search(text, start)
        if not suspect or suspect.start() > start:
            self._position = suspect.start() if suspect else len(text)
            return text[start : self._position]

        for pattern, replacement in ((_THINKING_STARTS, " "), *_RULES):
            if match := pattern.match(text, start, partial=not text.endswith(_END)):
                if match.partial:
                    return None
                self._position = match.end()
                self._thinking = pattern is _THINKING_STARTS
                return replacement if isinstance(replacement, str) else replacement(match)
        self._position += 1
        return text[start]

    def _skip_thoughts(self) -> str | None:
        if end := _THINKING_ENDS.search(self._text, self._position):
            # What follows begins a line, whatever the thoughts ended with.
            self._text, self._position = "\n" + self._text[end.end() :], 0
            self._thinking = False
            return ""
        self._position = max(self._position, len(self._text) - _CONTEXT)
        return None


def clean(text: str) -> str:
    """Return a fragment from inside a line, cleaned."""
    cleaner = Cleaner()
    return (cleaner.feed(f"\u200b{text}") + cleaner.finish()).strip()
