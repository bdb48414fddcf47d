"""Effects that are well worded, but can do nothing on their card or in their deck (our ruling)."""

from collections.abc import Iterator
from itertools import combinations

from cardsmith.games.omniwar.cards import Object, OmniwarCard
from cardsmith.games.omniwar.language.meaning.leaning import GONE, harms_target
from cardsmith.games.omniwar.language.meaning.objections import counts_in
from cardsmith.games.omniwar.language.mechanics.table import KEYWORDS, MOMENTS, VERBS
from cardsmith.games.omniwar.language.parts import THIS, Action, Custom, Effect, Happening, Kind
from cardsmith.games.omniwar.language.printer import happening_words, requirement_words
from cardsmith.games.omniwar.pricing.formula import MOVE_TO_NEWEST, price_in
from cardsmith.games.omniwar.pricing.price_list import price_list_of
from cardsmith.games.omniwar.rules.effects import effects_of
from cardsmith.games.omniwar.rules.payments import paid
from cardsmith.games.omniwar.rules.reserve import TO_RESERVE
from cardsmith.games.omniwar.settings import NEWEST_PRICE_LIST, OmniwarSettings
from cardsmith.model.deck import Deck
from cardsmith.model.finding import Finding
from cardsmith.model.remedy import Fix, Remedy

_MAKE_EQUIPMENT = Remedy("Give it equip: yes.", "", Fix("Make it equipment", card={"equip": True}))
_OBJECTS_NEVER = ("attacks", "destroys", "blocked")
_MOVES = ("return to hand", "to deck", "banish", "summon", "copy", "play reserve")
_NEEDS_STRIKES = ("flying", "unblockable", "blocked only by", "cannot attack players", "must attack")
_OWN_TURN = ("played", "attacks", "blocked", "turn starts", "turn ends")
_DRAWBACKS = ("lose energy", "damage", "discard", "cannot attack", "cannot block", "change", "skip draw")


def idle_effects(deck: Deck) -> Iterator[Finding]:
    """Warn of each effect that can never do anything, with the first reason."""
    effects = list(effects_of(deck))
    has_counters = any(action.verb == "add counters" for _, _, effect in effects for action in effect.actions)
    for card, field, effect in effects:
        for reason in (
            *_never_used(card, effect, deck),
            *_never_holds(card, effect, has_counters),
            *(
                reason
                for place in range(len(effect.actions))
                for reason in _does_nothing(card, effect, place)
            ),
        )[:1]:
            words, remedy = (reason, None) if isinstance(reason, str) else reason
            message = f"An effect of {card.name} can never work: {words}"
            yield card.finding("warning", "idle-effect", message, field, remedy=remedy)


def _never_used(card: OmniwarCard, effect: Effect, deck: Deck) -> Iterator[str | tuple[str, Remedy]]:
    happening, actions = effect.happening, effect.actions
    own = happening and happening.subject == THIS and MOMENTS[happening.moment].aims == "cards"
    if happening and own and _never_happens(card, happening.moment):
        words = happening_words(happening)
        yield f'"{words}" never happens to this {card.type.title()}. Choose another Activation Trigger.'
    if uses_equipped(effect) and not card.is_equipment:
        words = "only an Object that is equipment has an equipped Soldier."
        yield (words, _MAKE_EQUIPMENT) if card.type == "object" else f"{words} Choose another Target."
    elsewhere = effect.zone != "field" or (happening and happening.moment == "discarded")
    this = any(one.target == THIS and one.verb not in ("play reserve", "change cost") for one in actions)
    if card.type == "event" and not elsewhere and (this or any("this" in cost.what for cost in effect.costs)):
        yield 'an Event is never on the field, so "this" is no card. Name another.'
    if not card.reserve_kind and any(one.verb == "play reserve" and one.target == THIS for one in actions):
        yield "the card is not in the Reserve.", TO_RESERVE
    limit = deck.settings_as(OmniwarSettings).energy_limit
    played = card.type == "event" and effect.zone == "field"  # From a pile, its own EC is not paid.
    if (due := paid(effect)) and (due := due + (price_in(card, deck).ec if played else 0)) > limit:
        yield f"it needs {due} Energy in one turn, and the Energy Limit is {limit}. Lower the payment."
    only_harm = all(
        one.target.who in ("you", "this") and one.verb in _DRAWBACKS and harms_target(one) for one in actions
    )
    if happening and only_harm and not effect.forced and card.type != "event":
        yield 'it only harms you, and a Dependent Trigger is optional. Write "(mandatory)" before its colon.'


def _never_happens(card: OmniwarCard, moment: str) -> bool:
    if card.type == "event":
        return moment not in ("played", "discarded")
    return card.type == "object" and (
        moment in _OBJECTS_NEVER or (moment == "equipped" and not card.is_equipment)
    )


def uses_equipped(effect: Effect) -> bool:
    """Tell whether an effect has to do with the equipped Soldier."""
    named = [action.target.who for action in effect.actions] + [need.card for need in effect.requirements]
    named += [count.card for action in effect.actions for count in counts_in(action)]
    return "equipped" in named or (
        effect.happening is not None and (effect.happening.subject.who == "equipped")
    )


def _never_holds(card: OmniwarCard, effect: Effect, has_counters: bool) -> Iterator[str]:
    for low, high in (
        sorted(two, key=lambda need: need.bound) for two in combinations(effect.requirements, 2)
    ):
        if (
            (low.count, low.than) == (high.count, high.than)
            and low.bound != high.bound
            and low.amount > high.amount
        ):
            yield f'"{requirement_words(low)}" and "{requirement_words(high)}" are never both true.'
    waits_elsewhere = any(
        one.target == THIS and one.verb in ("play reserve", "change cost") for one in effect.actions
    )
    gone = (
        effect.happening is not None and effect.happening.subject == THIS and effect.happening.moment in GONE
    )
    on_field = card.type != "event" and effect.zone == "field" and not (gone or waits_elsewhere)
    for need in effect.requirements:
        none = (
            need.what == "field"
            and need.player != "opponent"
            and (need.bound, need.amount, need.than) == ("at most", 0, None)
        )
        if on_field and none and not need.other and need.kind in (Kind(), Kind(card.type)):  # type: ignore[arg-type]
            yield f'the card counts itself, so "{requirement_words(need)}" is never true. Say "no other".'
    waits = [need for need in effect.requirements if need.what == "counters" and need.bound == "at least"]
    counted = [one for one in effect.actions if one.per and one.per.what == "counters"]
    if not has_counters and (
        waits or counted or any(cost.what == "remove counters" for cost in effect.costs)
    ):
        yield (
            'it needs counters, and no card in the deck puts any. Add "When your turn ends: put 1 '
            'counter on this."'
        )


def _does_nothing(card: OmniwarCard, effect: Effect, place: int) -> Iterator[str]:
    action, happening = effect.actions[place], effect.happening
    moment = happening.moment if happening else ""
    if action.amount == 0 and action.verb != "set":
        yield "its amount is 0."
    on_object = action.target.kind.type == "object" or (action.target == THIS and card.type == "object")
    if on_object and _is_for_soldiers(action):
        yield (
            "an Object never attacks or strikes, and has no OFF or SPD. Aim it at a Soldier, such as "
            '"the equipped Soldier".'
        )
    back = any(one.verb == "summon" for one in effect.actions[:place])
    if (
        happening
        and happening.subject == THIS
        and moment in GONE
        and action.target == THIS
        and action.verb not in _MOVES
        and not back
    ):
        yield "the card is not on the field by then. Choose another Target."
    if action.verb == "negate" and moment not in ("", "opponent plays"):
        yield 'no Event is waiting then. Start with "When an opponent plays an Event".'
    if action.target.who == "attacker" and moment in ("turn starts", "turn ends"):
        yield "nobody is attacking then. Choose another Target."
    for_now = VERBS[action.verb].lasts and action.turns == 1 and not (action.until or action.delay)
    if for_now and moment == "turn ends" and action.stat != "health" and action.verb != "poison":
        yield 'it lasts only this turn, which is over. Add "permanently" or "for 2 turns".'
    mine = happening and happening.subject == THIS and happening.player == "you" and moment in _OWN_TURN
    if (
        for_now
        and mine
        and card.type != "event"
        and action.verb == "cannot attack"
        and action.target.side == "enemy"
    ):
        yield 'it lasts only for your own turn, when no enemy attacks. Add "until your next turn".'


def _is_for_soldiers(action: Action) -> bool:
    strikes = action.keyword in _NEEDS_STRIKES or (
        action.keyword and KEYWORDS[action.keyword].family == "combat"
    )
    return bool(
        action.stat in ("offense", "speed")
        or action.verb == "cannot attack"
        or (strikes and action.keyword != "lifelink")
    )


def idle_equipment(deck: Deck) -> Iterator[Finding]:
    """Warn of equipment that does nothing for its Soldier."""
    for card in deck.cards_of(Object):
        useful = (
            isinstance(one, Custom) or (isinstance(one, Effect) and uses_equipped(one))
            for one in card.sentences
        )
        if card.is_equipment and not any(useful):
            message = (
                f"{card.name} can be equipped, but does nothing for its Soldier. Add an effect such as "
                '"Continuous: the equipped Soldier gets +4 OFF."'
            )
            yield card.finding("warning", "idle-equipment", message, "equip")


def free_returns(deck: Deck) -> Iterator[Finding]:
    """Warn where the first formula charges nothing for a destroyed card's return to the hand."""
    prices = price_list_of(deck)
    for card, field, effect in effects_of(deck) if prices.formula == 1 else ():
        returns = any(action.verb == "return to hand" and action.target == THIS for action in effect.actions)
        if returns and effect.happening == Happening("destroyed") and card.type != "event":
            message = (
                f"{card.name} returns to your hand when it is destroyed, and {prices.name} prices that as an "
                "effect that does nothing, so the card is too cheap."
            )
            said = f"{NEWEST_PRICE_LIST} prices it."
            remedy = Remedy(
                "`cardsmith reprice` moves the deck to a list that prices it.", said, MOVE_TO_NEWEST
            )
            yield card.finding("warning", "free-effect", message, field, remedy=remedy)
