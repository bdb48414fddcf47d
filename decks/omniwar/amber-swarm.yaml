# A crowd: hatch tokens, count them, and spend them on the Queen.
version: 1
game: omniwar
name: Amber Swarm
price_list: standard-2
cards:
  - name: Nursery Ant
    type: soldier
    count: 4
    health: 12
    offense: 9
    defense: 0
    speed: 3
    power_sources: [earth]
    class: Arthropod
    subclass: Ant
    effects:
      - "When this is played: create 1 Worker token (Arthropod, H 7, OFF 6)."
    flavor: Four hundred children, and she knows every name.

  - name: Stag Beetle Sentry
    type: soldier
    count: 3
    health: 17
    offense: 9
    defense: 1
    speed: 1
    power_sources: [earth, force]
    class: Arthropod
    subclass: Beetle
    effects:
      - Taunt.
    flavor: You will have to go through him. Do bring lunch.

  - name: Paper Wasp
    type: soldier
    count: 4
    health: 12
    offense: 10
    defense: 0
    speed: 5
    power_sources: [air]
    class: Arthropod
    subclass: Wasp
    effects:
      - Flying.
    flavor: She builds in paper and argues in ink.

  - name: Orchid Mantis
    type: soldier
    count: 3
    health: 14
    offense: 9
    defense: 0
    speed: 3
    power_sources: [earth, air]
    class: Arthropod
    subclass: Mantis
    effects:
      - Double Strike.
    flavor: The prayer is for you.

  - name: Column Marshal
    type: soldier
    count: 3
    health: 18
    offense: 5
    defense: 1
    speed: 2
    power_sources: [force]
    class: Arthropod
    subclass: Ant
    effects:
      - "Continuous: this gets +2 OFF for each Arthropod Soldier you control."
    flavor: Alone, she is an ant.

  - name: Honeypot Drone
    type: soldier
    count: 3
    health: 13
    offense: 10
    defense: 0
    speed: 3
    power_sources: [energy]
    class: Arthropod
    subclass: Bee
    effects:
      - "When this is destroyed: create 1 Worker token (Arthropod, H 7, OFF 6)."
    flavor: He has been saving up for this.

  - name: Trapdoor Spider
    type: soldier
    count: 2
    health: 9
    offense: 4
    defense: 0
    speed: 2
    power_sources: [earth]
    class: Arthropod
    subclass: Spider
    effects:
      - Deathtouch.
    flavor: The welcome mat is the door.

  - name: Goliath Beetle
    type: soldier
    count: 3
    health: 24
    offense: 16
    defense: 1
    speed: 3
    power_sources: [earth, force]
    class: Arthropod
    subclass: Beetle
    effects:
      - To summon, sacrifice 1 other Soldier.
      - Piercing.
    flavor: Someone has to be the packed lunch.

  - name: Sleepy Grub
    type: soldier
    count: 3
    health: 15
    offense: 11
    defense: 1
    speed: 2
    power_sources: [earth]
    class: Arthropod
    subclass: Caterpillar
    effects:
      - "When this attacks: put 1 silk counter on this."
      - "Trigger, remove 1 silk counter from this: play Emperor Moth from your Reserve."
    flavor: Five more minutes.

  - name: Amber Comb
    type: object
    count: 1
    health: 12
    defense: 0
    power_sources: [earth, energy]
    effects:
      - "When your turn ends: create 1 Worker token (Arthropod, H 7, OFF 6)."
    flavor: No vacancies, and always room for one more.

  - name: Queen's Scent
    type: object
    count: 3
    health: 14
    defense: 0
    power_sources: [air, energy]
    effects:
      - "Continuous: your Arthropod Soldiers get +3 OFF."
    flavor: It smells like being right.

  - name: Boil Over
    type: event
    count: 2
    power_sources: [earth]
    effects:
      - Create 2 Worker tokens (Arthropod, H 7, OFF 6).
    flavor: You kicked it. You were told not to.

  - name: A Thousand Stings
    type: event
    count: 3
    power_sources: [air, force]
    effects:
      - Deal 8 damage to target enemy Soldier and your Soldiers get +4 OFF.
    flavor: Nobody was counting, but it was about that.

  - name: Borrowed Sting
    type: object
    count: 2
    equip: true
    health: 10
    defense: 0
    power_sources: [air, force]
    effects:
      - "Continuous: the equipped Soldier gets +5 OFF and has Flying."
    flavor: One careful owner. Used once.

  - name: Royal Jelly
    type: event
    count: 1
    power_sources: [energy]
    effects:
      - "Choose one: target friendly Soldier gets +6 OFF and +8 Health permanently; or play Amber Queen from your Reserve."
    flavor: One spoonful for a soldier, two for a crown.

  - name: Emperor Moth
    type: soldier
    count: 3
    zone: reserve
    reserve: transformation
    forms: [Sleepy Grub]
    health: 21
    offense: 16
    defense: 1
    speed: 6
    power_sources: [air, energy]
    class: Arthropod
    subclass: Moth
    effects:
      - Flying.
    flavor: Worth the lie-in.

  - name: Amber Queen
    type: soldier
    count: 1
    zone: reserve
    reserve: fusion
    forms: [any 2 Arthropod Soldiers]
    health: 30
    offense: 17
    defense: 2
    speed: 3
    power_sources: [earth, energy]
    class: Arthropod
    subclass: Ant
    effects:
      - "When this attacks: create 1 Worker token (Arthropod, H 7, OFF 6)."
    flavor: We are not amused. We are not even all here yet.
