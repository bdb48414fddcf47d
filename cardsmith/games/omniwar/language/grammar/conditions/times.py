"""Happenings that are a time in the turn, or have a name such as Battlecry."""

from cardsmith.games.omniwar.language.grammar.building import sets
from cardsmith.games.omniwar.language.grammar.conditions.happenings import when
from cardsmith.games.omniwar.language.matching.patterns import Rules
from cardsmith.games.omniwar.language.meaning.drafts import Mark
from cardsmith.games.omniwar.language.parts import IT

_YOUR_TURN = (
    'It is read as your own turn. Write "at the start of each turn" or "at the end of each turn" for both.'
)
_NO_PHASE = "The Battle Phase sets nothing off, so it is read as the start or the end of your turn."
_RECURS = (Mark.RECURRING,)


RULES: Rules = {
    "turn": [
        sets("your turn", player="you"),
        sets("<opponent's> turn", player="opponent"),
        sets("any turn", "a turn", player="both"),
        sets("each of your turn", "your every turn", player="you", marks=_RECURS),
        sets("each of? <opponent's> turn", "each enemy turn", player="opponent", marks=_RECURS),
        sets("each [player 's] turn", player="both", marks=_RECURS),
        sets("the? turn", player="you", marks=(Mark.KEEPS,), note=_YOUR_TURN, doubt=1),
        sets("(each of)? their turn", marks=(Mark.RECURRING, Mark.IN_THEIR_TURN), doubt=1),
    ],
    "phase-of": [
        sets("your"),
        sets("<opponent's>", player="opponent"),
        sets("each of your", marks=_RECURS),
        sets("each of? <opponent's>", player="opponent", marks=_RECURS),
        sets("each [player 's]", player="both", marks=_RECURS),
        sets("the", note=_YOUR_TURN, doubt=1),
        sets("(each of)? their", marks=(Mark.RECURRING, Mark.IN_THEIR_TURN), doubt=1),
    ],
    "time": [
        when("turn starts", "at? the? start|beginning of {turn}"),
        when(
            "turn starts",
            "(during | in | on | at [the? start|beginning of]) {phase-of} (draw|standby phase|step | upkeep)",
        ),
        when("turn ends", "at? the? end of {turn}"),
        when(
            "turn ends",
            "(during | in | on | at [the? start|beginning|end of]) {phase-of} end phase|step",
            marks=(Mark.KEEPS,),
        ),
        when("turn ends", "each end phase|step", player="both", marks=_RECURS),
        when("turn starts", "[on | during] each of your turn", marks=_RECURS, doubt=1),
        when("turn starts", "(each | per) turn", "each draw phase", marks=_RECURS, note=_YOUR_TURN, doubt=3),
        when(
            "turn starts",
            "at the start|beginning of (your | the | each of your)? battle phase?",
            doubt=-1,
            note=_NO_PHASE,
        ),
        when(
            "turn starts",
            "at the start|beginning of the? battle phase? on your turn",
            doubt=-2,
            note=_NO_PHASE,
        ),
        when("turn ends", "at the end of (your | the) battle phase", note=_NO_PHASE),
        when("turn starts", "(on | during) their turn", marks=(Mark.RECURRING, Mark.IN_THEIR_TURN), doubt=-1),
    ],
    "named-happening": [
        when(
            "played",
            "battlecry|fanfare|etb",
            "(on | when | upon) (play | played | summon | summoned | summoning | entry | entering [the "
            "field])",
        ),
        when(
            "destroyed",
            "deathrattle",
            "last words|breath|gasp",
            "(on | when | upon) death|destroyed|destruction",
        ),
        when("attacks", "(on | upon) attack|attacking"),
        when("attacked", "when attacked"),
        when("blocks", "on block"),
        when("blocked", "when blocked"),
        when("destroys", "on destroy"),
        when("damages", "on hit", in_battle=True),
        when("sacrificed", "when sacrificed"),
        when("discarded", "when discarded"),
        when(
            "battles",
            "(when | while) battling|fighting {foes:kind}",
            "against {foes:kind}",
            subject=IT,
            marks=(Mark.WHENEVER, Mark.ONE_BATTLE),
        ),
        when("attacks", "(when | while) attacking {foes:kind}", subject=IT),
        when("played", "summon", doubt=1),
        when("damaged", "when damaged|hit|hurt", doubt=-1),
    ],
}
