"""Which words may be a Sub-Class or part of a card's name, since no list holds all of those."""


def _listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


OPENERS = _listed(
    """a an this it its them they their target all each every up your you another other enemy friendly allied
    opposing no any that those these both some half either whichever whatever whoever what which itself
    ur u my his her he she him back"""
)
"""No name starts with one."""

FUNCTION_WORDS = OPENERS | _listed(
    """the and or but then to of for from with without in into on onto off by if when whenever while unless
    until during after before as at is are was were be been has have had do does not non non- can cannot can't
    may must would will more less fewer than most least only also instead except per once twice again too
    where who whose there my our his her own owner controller many much several few such so out over under
    soldier object event card opponent player token copy counter turn phase hand deck graveyard field reserve
    health def spd ec damage energy get gain lose deal take draw discard play destroy attack block control
    return put add summon sacrifice banish pay heal cost equip equipped random number amount effect ability
    everything everyone anything anyone something someone nothing nobody yourself x top bottom rest result
    stat type class kind name zone pile game duel coin die dice choice limit level power source point"""
)

DESCRIBING = _listed(
    """adjacent nearby neighboring neighbouring left right leftmost rightmost middle front back next last
    first second third previous same different single new old young small little big large huge tiny weak
    strong fast slow quick cheap expensive costly high low healthy hurt dead alive frozen asleep awake hidden
    visible active inactive idle ready face-up face-down faceup facedown basic normal regular ordinary special
    extra additional legendary rare common unique neutral hostile evil good elite boss certain specific given
    chosen stolen drawn burnt broken vanilla lone original whole entire full empty free real fake equal
    similar identical bigger smaller weaker stronger faster slower cheaper higher lower larger older newer
    black white red blue green colorless multicolor nonland melee continuous permanent temporary ritual
    synchro xyz link pendulum bench set flip opposite own immune invisible sick"""
)
"""Words of other games' rules, which narrow a Target in a way that Omniwar has no part for."""

VERBS = _listed(
    "always give grant provide boost buff make let increase reduce lower raise double steal drain"
)
"""With no subject, a sentence may start with "Gives", which is then no plural of a Sub-Class."""

NO_CREATURES = _listed(
    """equipment weapon armor armour land enchantment aura planeswalker trainer supporter stadium tool secret
    hero face character thing attacker blocker defender ally building structure prize buff debuff status
    condition keyword material form fusion transformation trigger heads tails life mana lane row"""
)
"""Nouns that are no Sub-Class when they stand without "Soldier"."""

OTHER_ELEMENTS = _listed("dark light wind grass electric lightning thunder psychic shadow holy nature metal")
"""Other games' Power Sources."""

CREATURES = _listed(
    """alien angel ant ape archer assassin bandit bat bear beast bee beetle bird boar bug cat centaur cleric
    construct crab crow cyclops deer demon devil dinosaur djinn dog dolphin dragon drake druid duck duckling
    dwarf eagle eel elemental elephant elf faerie fairy fiend fish fox frog genie ghost ghoul giant gnome goat
    goblin god golem gorilla griffin halfling harpy hawk hellhound horse hound human hunter hydra imp insect
    jellyfish king knight kobold kraken larva lich lion lizard machine mage mantis mech merfolk mermaid monk
    monkey moth mouse mummy murloc mushroom mutant ninja octopus ogre ooze orc owl paladin pegasus penguin
    phoenix pirate pixie priest queen rabbit rat raven rhino robot rogue samurai sapling scorpion seedling
    serpent shaman shark sheep skeleton slime snail snake sorcerer spellcaster sphinx spider spirit sprite
    squid squirrel tiger titan toad treant tree troll turtle undead unicorn valkyrie vampire viking walrus
    warlock warrior wasp werewolf whale witch wizard wolf worm wraith wyrm wyvern yeti zergling zombie"""
)
"""Known to be creatures, so they need no capital letter and no "Soldier" after them."""

SAME_IN_PLURAL = _listed("fish jellyfish sheep deer undead merfolk samurai mollusca")
SINGULARS = {"mice": "mouse", "larvae": "larva", "octopi": "octopus", "men": "man", "fungi": "fungus"}
SINGULARS |= dict.fromkeys(("mollusc", "molluscs", "mollusk", "mollusks"), "mollusca")
SINGULARS |= {
    f"{word}s": word
    for word in _listed(
        "birdie bookie brownie budgie collie cookie goalie hippie kelpie magpie newbie roadie rookie selkie"
    )
}

RULE_WORDS = _listed(
    """attacking blocking damaged injured wounded undamaged destroyed fusion transformation flying taunt
    stealth unblockable indestructible silenced weakest strongest fastest slowest cheapest hostile ally"""
)
"""They narrow a Target, so a Sub-Class or a name that starts with one needs quote marks."""

ABILITY_WORDS = _listed(
    """inspire frenzy overkill overload overheal spellburst outcast corrupt infuse finale quickdraw manathirst
    combo enrage landfall threshold metalcraft morbid raid revolt delirium heroic hellbent constellation
    magecraft flip choose kicker flashback cycling weakness resistance fusion transformation countdown
    heads tails reveal tap exhaust limit restriction condition requirement drawback when on upon start end
    poke-power ritual materials durability"""
)
"""Before a colon, each is a rule of some game. It is never taken for an effect's own name."""
