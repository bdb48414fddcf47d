"""How long an Action holds, and how soon it happens."""

from cardsmith.games.omniwar.language.grammar.building import sets
from cardsmith.games.omniwar.language.matching.patterns import Rules
from cardsmith.games.omniwar.language.meaning.durations import WHOLE_TURN

_ONE_TURN = 'One turn is read as this one. Write "until your next turn" to cover the opponent\'s too.'
_NEXT_START = "The start of your next turn is read as the end of the turn after this one."


RULES: Rules = {
    "span": [
        sets("for {n:turns} turns|turn", "for the next {n:turns} turn"),
        sets("permanently", "forever", "for good", "for the rest of the game|duel", turns=None),
        sets(
            "until the end of the game|duel",
            "until it|they die",
            "for as long as it (is | stays | remains) on the field",
            turns=None,
        ),
        sets("this turn only?", "for|during this turn", "for the turn", "until eot", turns=1),
        sets("for (a | 1 | one) turn", turns=1, doubt=-1, note=_ONE_TURN),
        sets("until the? end of the|this? turn", "until the|this turn end", "until the end phase", turns=1),
        sets("for the rest of the|this turn", "until the end of your turn", turns=1),
        sets("(for | during) (this | that | the) battle|attack", turns=1, note=WHOLE_TURN),
        sets("until the? end of the? battle phase?", turns=1, note=WHOLE_TURN),
        sets("during (the damage step | damage calculation) only?", turns=1, note=WHOLE_TURN),
        sets(
            "until your next turn",
            "until the start|beginning of your next turn",
            turns=1,
            until="your next turn",
        ),
        sets("until the end of your next turn", turns=1, until="end of your next turn"),
        sets(
            "until the end of their next turn",
            "(until the end of | during | on | for)? (<their> | its | its controller|owner 's) next turn",
            "until the end of <their> turn",
            turns=1,
            until="end of their next turn",
        ),
        sets(
            "[during | on] your next turn",
            turns=1,
            until="end of your next turn",
            delay=1,
        ),
        sets("[during | on | for] the? next turn", turns=1, until="next turn"),
        sets("until the end of the? next turn", turns=2),
        sets("until <this> leaves the field", turns=1, until="this leaves"),
        sets(
            "(while | for? as long as) <this> is|remains|stays (on the field | in play)",
            turns=1,
            until="this leaves",
        ),
        sets("‹ (permanent | permanently | stays | it stays) ›", turns=None),
        sets("for the rest of (the | this) game", turns=None),
    ],
    "delay": [
        sets(
            "at the end of this turn",
            "at the? end of the? turn",
            "(at | during | in | at the start|beginning of) the next? end phase|step",
            delay=1,
        ),
        sets(
            "after {n:delay} turns|turn",
            "in {n:delay} turn",
            "after {n:delay} turn (on the field | in play)",
            "{n:delay} turn (later | from now)",
        ),
        sets("at the end of the next turn", delay=2),
        sets("(on your)? next turn", delay=2, doubt=2, note=_NEXT_START),
        sets(
            "at the start|beginning of your next turn",
            "during|in your next draw|standby phase",
            delay=2,
            note=_NEXT_START,
        ),
    ],
    "tail": [sets("{scale}", "{span}", "{span} {scale}", "{scale} {span}")],
}
