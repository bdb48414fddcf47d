"""Words about which cards and players are meant."""

from collections.abc import Iterator

from cardsmith.games.omniwar.language.cautions.typed import Typed
from cardsmith.games.omniwar.language.meaning.drafts import Refusal
from cardsmith.games.omniwar.language.meaning.leaning import is_yours
from cardsmith.games.omniwar.language.parts import IT, PLAYERS, THIS, YOU, Action, Target

_FROM_PILES = ("search", "recover", "discard", "look", "cannot play", "change cost")
_RIVALS = {"opponent", "each opponent", "each player", "that player"}
_BOTH_TYPES = "soldiers? (?:cards? )?(?:or|and|/|and / or) objects?|objects? (?:or|and) soldiers?"


def _is_picked(target: Target) -> bool:
    return target.who in ("cards", "any") and target.count is not None


def _takes_several(action: Action) -> bool:
    if action.target.who in PLAYERS:
        return (
            action.verb in ("draw", "discard", "mill", "sacrifice", "search", "recover") and action.amount > 1
        )
    return _is_picked(action.target) and action.target.count != 1


def others(typed: Typed) -> Iterator[str]:
    """The word "other" leaves out this card alone, and never one that was named before."""
    named = _subject(typed) != THIS
    for action in typed.actions:
        target = action.target
        if target.other and target.zone == "field" and action.verb != "fight":
            if typed.card_type == "event" and (named or (target.count is None and not typed.says(":"))):
                yield '"Other" leaves out only the card that has the effect, so here it leaves out none.'
            elif named and not typed.is_standard:
                yield '"Other" leaves out only this card, and not the one that was named before.'
        if action.per and action.per.other and target.who not in ("this", *PLAYERS) and not typed.is_standard:
            yield '"Other" leaves out only this card, and not the one that is changed.'
        named = named or _is_picked(target) or target.who == "equipped"


def homes(typed: Typed) -> Iterator[str]:
    """A card goes to its owner's hand or deck, and comes from the field unless a pile is named."""
    moved = [aim for action, aim in typed.aims if action.verb in ("return to hand", "to deck")]
    from_field = any(aim.who == "cards" and aim.zone == "field" for aim in moved)
    if from_field and typed.says("adds?") and not typed.says("field|control|counters?"):
        yield Refusal("It does not say where the card comes from.")
    not_yours = [aim for aim in moved if aim != IT and not is_yours(aim, typed.effect.happening)]
    if not_yours and typed.says("(?:to|into|in|of) your (?:hand|deck)"):
        yield (
            "A card always goes to its owner's hand or deck. For one of your own, write \"target friendly "
            'Soldier", or add "from your hand" or "from your graveyard".'
        )
    theirs = "(?:to|into|in|of) (?:your|an|the) opponent(?:s| 's) (?:hand|deck)"
    if any(aim.side != "enemy" and aim.who in ("cards", "this") for aim in moved) and typed.says(theirs):
        yield "A card always goes to its owner's hand or deck."


def piles(typed: Typed) -> Iterator[str]:
    """Words that leave open whose pile is meant, or that a card in one cannot be held to."""
    banishes = any(one.target.who == "cards" and one.target.zone != "field" for one in typed.does("banish"))
    counts = any(one.per and one.per.what == "graveyard" for one in typed.actions)
    if (banishes or counts) and typed.says("(?:in|from) (?:the )?graveyard"):
        yield '"The graveyard" is read as yours. Write "any graveyard" or "an opponent\'s graveyard" if not.'
    kinds = [
        *(action.kind for action in typed.does(*_FROM_PILES)),
        *(one.target.kind for one in typed.actions if one.target.zone != "field" and one.verb != "summon"),
        *(cost.kind for cost in typed.effect.costs if cost.what in ("discard", "banish")),
        *(count.kind for count in typed.counts if count.what in ("hand", "deck", "graveyard")),
    ]
    if any(kind.state == "equipped" for kind in kinds):
        yield Refusal("Only a card on the field is equipped, and no effect can tell equipment in a pile.")
    if typed.effect.happening and typed.moment == "opponent plays":
        kinds.append(typed.effect.happening.kind)
    elif typed.moment in ("played", "discarded") and _subject(typed).who == "cards":
        kinds.append(_subject(typed).kind)
    if any(kind.type == "card" for kind in kinds) and typed.says(_BOTH_TYPES):
        yield '"Soldier or Object" is read as any card, and that may be an Event too.'
    if typed.says("soldier and object|object and soldier") and any(_is_picked(aim) for _, aim in typed.aims):
        yield 'It is read as one card. For one of each, write "target Soldier and target Object".'


def _subject(typed: Typed) -> Target:
    return typed.effect.happening.subject if typed.effect.happening else THIS


def several(typed: Typed) -> Iterator[str]:
    """A pronoun reaches only the cards that were chosen last, and one card does the dealing."""
    read_from = {count.card for count in typed.counts if count.what in ("stat", "ec")}
    if typed.says("(?:to|times) their") and "this" in read_from and not typed.says("this (?:\\w+ )?'s"):
        yield Refusal('"Their" is not this card\'s. Say whose number is meant.')
    many = any(cost.amount > 1 for cost in typed.effect.costs if cost.what != "pay") and "paid" in read_from
    if typed.says("their") and (many or ("it" in read_from and any(map(_takes_several, typed.actions)))):
        yield Refusal("A number can be read from one card only, and never added up over several.")
    picks = 0
    for place, action in enumerate(typed.actions):
        about_it = action.target == IT or (action.per is not None and action.per.card == "it")
        if picks > 1 and about_it and typed.says("them|they|their|those|both") and not typed.is_standard:
            yield '"They" are read as only the cards that were named last.'
        picks += _is_picked(action.target)
        after = typed.actions[place + 1 :]
        if action.verb == "choose" and after and all(one.target != IT for one in after):
            if action.target.count != 1:
                yield Refusal("It names several cards, but nothing happens to them, or for each of them.")
            elif after[0].target.other and after[0].verb not in ("fight", "damage"):
                yield Refusal('"Other" leaves out only the card that has the effect, never a chosen one.')


def players(typed: Typed) -> Iterator[str]:
    """Words for players that could mean someone else."""
    targets = [action.target for action in typed.actions]
    either = any(target.who in ("each player", "that player", "controller") for target in targets)
    either = either or (typed.effect.happening is not None and typed.effect.happening.player == "both")
    sided = any(one.side == "enemy" for one in targets) or any(
        count.player == "opponent" for count in typed.counts
    )
    split = any(one.target.who == "opponent" and one.per for one in typed.actions)
    theirs = either and sided and not split and typed.says("they|their|that player 's")
    if theirs and not typed.says("opponents?|enemy|enemies|opposing"):
        yield Refusal('"They" could be either player here. Write it for you and for an opponent.')
    hit = [action.target for action in typed.does("damage")]
    if Target("each player") in hit and typed.says("everyone"):
        yield '"Everyone" is read as both players, and no cards.'
    if YOU in hit and typed.card_type != "event" and typed.says("(?:[,:.]|and|then) take"):
        yield 'It is read as damage to you. Write "this takes" for damage to the card.'
    only_enemies = {target.side for target in targets if target.who == "cards"} == {"enemy"}
    if only_enemies and typed.says("(?:including|even) (?:yours|your own)|\\( both sides"):
        yield Refusal("It names only enemy cards, and then yours too.")
    choosers = {action.target.who for action in typed.actions if action.mode}
    if choosers and choosers <= _RIVALS and not typed.says("choose"):
        yield "You make the choice, and not the opponent."
