"""Take the reminder text off a keyword, where it says the same or defines a word that we lack."""

import re
from collections.abc import Callable

from cardsmith.games.omniwar.language.mechanics.table import KEYWORDS
from cardsmith.games.omniwar.language.parts import Effect, Sentence

_BRACKETS = re.compile(r"\s*\(([^()]*)\)")
_LABEL = re.compile(r"[^\W\d_][\w' :-]{0,30}")
_TOPICS = {
    "piercing": "excess|extra|leftover|left over|remaining|beyond|spare|carr|over|difference|spill",
    "lifelink": "energy|life|heal",
    "deathtouch": "destroy|kill|dies",
    "first strike": "first|before",
    "double strike": "twice|two",
    "second attack": "twice|again|two|second",
    "ignores defense": "def",
    "flying": "block",
    "reach": "block",
    "unblockable": "block",
    "taunt": "attack",
    "stealth": "until",
    "hexproof": "target|choose",
    "protection": "damage|block|target",
    "indestructible": "destroy",
    "last stand": "first|once",
    "shield": "first|next",
    "silenced": "effect|abilit",
}
"""What a reminder that we cannot read must speak of, to be taken for the keyword's."""
_OTHER_TOPICS = {
    "heal": "heal|regain|recover|restore",
    "damage": "damage",
    "change limit": "limit",
    "add counters": "attack",
    "summon": "first|once",
    "draw": "draw",
    "prevent": "damage",
    "poison": "turn",
    "cannot attack": "attack",
}
_MORE_THAN_A_REMINDER = re.compile(r"\b(?:but|unless|draws?|discards?|half|once per|coin|die)\b")


def without_reminders(text: str, parse: Callable[[str], Sentence | None]) -> tuple[str, tuple[str, ...]]:
    """Give the text to read in place of one with brackets, and a note if words of the writer's own went.

    It is the same text where the brackets may matter.
    """
    reminders = _BRACKETS.findall(text)
    bare = _BRACKETS.sub("", text).strip()
    sentence = parse(bare)
    if len(reminders) == 1 and _LABEL.fullmatch(bare.rstrip(".")) and (defined := parse(reminders[0])):
        if defined == sentence:
            return bare, ()
        if not (sentence and _agree(sentence, defined, bare, reminders[0])):
            return reminders[0], ()
    elif not (isinstance(sentence, Effect) and all(_is_reminder(one, bare, sentence) for one in reminders)):
        return text, ()
    if all(map(_is_ours, reminders)):
        return bare, ()
    actions = sentence.actions if isinstance(sentence, Effect) else ()
    rulings = [f'Ours is "{KEYWORDS[one.keyword].ruling}"' for one in actions if one.keyword]
    return bare, (" ".join(["The words in brackets are left out as a reminder.", *rulings[:1]]),)


def _is_ours(reminder: str) -> bool:
    words = reminder.casefold().rstrip(". ")
    return any(words == row.ruling.casefold().rstrip(".") for row in KEYWORDS.values())


def _agree(keyword: Sentence, defined: Sentence, bare: str, reminder: str) -> bool:
    """Tell whether a definition that we can read is our own. Flying's differs from game to game."""
    if not (isinstance(keyword, Effect) and isinstance(defined, Effect)):
        return False
    if blockers := next((one.kind for one in defined.actions if one.keyword == "blocked only by"), None):
        return keyword.actions[0].keyword == "flying" and (
            blockers.power_source == "Air" or bool(blockers.keyword)
        )
    return keyword.actions[0].verb in ("grant", "change limit") and _is_reminder(reminder, bare, keyword)


def _is_reminder(reminder: str, bare: str, effect: Effect) -> bool:
    words = reminder.casefold()
    if _is_ours(reminder):
        return True
    if set(re.findall(r"\d+", words)) - {"0", "1", *re.findall(r"\d+", bare)} or _MORE_THAN_A_REMINDER.search(
        words
    ):
        return False
    short = len(bare.split()) <= 2 or re.search("freez|frozen|stun", bare.casefold())
    topics = (
        _TOPICS.get(one.keyword or "") or (short and _OTHER_TOPICS.get(one.verb)) for one in effect.actions
    )
    return any(re.search(topic, words) for topic in topics if topic)
