version: 1
name: standard-1
figures:
  soldier: {health: 0.3, health_power: 1, offense: 0.3, offense_power: 1, staying: 0.5, staying_health: 0.6, staying_offense: 0.6, speed: 3, speed_offense: 1, half_speed: 8, defense: 0.2, armour: 0.1, immunity: 0.12, defense_power: 2, allowance: 5, share: 0.7}
  object: {health: 0.3, health_power: 1, defense: 0.2, armour: 0.1, immunity: 0.12, defense_power: 2, allowance: 4, share: 0.7}
  event: {allowance: 3, share: 0.7}
  soldier lifetime: {least: 0.2, each: 0.8, typical: 16, power: 0.8, armour: 0.1, defense: 0.5}
  object lifetime: {least: 0.2, each: 0.8, typical: 16, power: 0.8, armour: 0.1, defense: 0.5}
  effects: {continuous: 1, combined: 0.1}
  targets: {attacker: 0.9, objects: 0.3, narrowed: 0.5, cheap: 0.8, cheap_up_to: 35, spread: 0.5, fade: 0.7, power: 1, removal_power: 2}
  raise health: {each: 0.25, ceiling: 40, all: 2.5, equipped: 1.1, permanent: 3, continuous: 1.3, again: 2, piles_up: 0.5, grows: 1.5, on_event: 1, life_power: 1, all_continuous: 2.5, compounds: 0.02}
  raise offense: {each: 0.6, ceiling: 60, all: 2.5, equipped: 1.1, permanent: 2.5, continuous: 1.2, again: 2, piles_up: 0.5, grows: 1.5, on_event: 1, life_power: 1, all_continuous: 2.5, compounds: 0.02}
  raise defense: {each: 0.6, compounds: 0.05, all: 2.5, equipped: 1.1, permanent: 3, continuous: 1.5, again: 2, piles_up: 0.5, grows: 1.5, on_event: 1, life_power: 1, all_continuous: 2.5}
  raise speed: {each: 3, ceiling: 6, all: 2.5, equipped: 1.1, permanent: 2, continuous: 1.2, again: 1.5, piles_up: 0.2, grows: 1.5, on_event: 1, life_power: 1, all_continuous: 2.5}
  lower health: {each: 1.2, ceiling: 60, all: 2.5, permanent: 1.4, continuous: 0.6, again: 2, piles_up: 0.5, on_event: 1, life_power: 1, all_continuous: 2.5, compounds: 0.02}
  lower offense: {each: 1, ceiling: 20, all: 2.5, permanent: 3, continuous: 1.5, again: 4, piles_up: 0.5, on_event: 1, life_power: 1, all_continuous: 2.5, compounds: 0.02}
  lower defense: {each: 0.6, ceiling: 4, all: 2.5, permanent: 2, continuous: 1.2, again: 2, piles_up: 0.2, on_event: 1, life_power: 1, all_continuous: 2.5}
  lower speed: {each: 0.6, ceiling: 6, all: 2.5, permanent: 2, continuous: 1.2, again: 2, piles_up: 0.2, on_event: 1, life_power: 1, all_continuous: 2.5}
  damage: {each: 1.6, ceiling: 60, all: 2.5, again: 2.5, on_event: 1, life_power: 1, compounds: 0.02}
  heal: {each: 0.6, ceiling: 15, all: 2, this: 0.8, equipped: 0.8, again: 2, on_event: 1, life_power: 1}
  destroy: {each: 36, all: 2.5, again: 2.5, on_event: 1, life_power: 1}
  return to hand: {each: 30, all: 2.5, again: 2.5, on_event: 1, life_power: 1}
  take control: {each: 18, all: 2.5, permanent: 3.6, again: 2, piles_up: 0.5, on_event: 1, life_power: 1}
  cannot attack: {each: 6, all: 2.5, permanent: 3, continuous: 1.2, again: 5, piles_up: 0.5, on_event: 1, life_power: 1, all_continuous: 2.5}
  cannot block: {each: 0.4, all: 2.5, permanent: 2, continuous: 1, again: 1.5, piles_up: 0.2, on_event: 1, life_power: 1, all_continuous: 2.5}
  negate: {each: 5, again: 1, on_event: 1, life_power: 1}
  draw: {each: 4, ceiling: 40, again: 1.5, on_event: 1, life_power: 1}
  discard: {each: 7, ceiling: 60, again: 2, on_event: 1, life_power: 1, compounds: 0.02}
  search: {each: 2, ceiling: 40, again: 1.5, on_event: 1, life_power: 1}
  recover: {each: 5, ceiling: 40, again: 1.5, on_event: 1, life_power: 1}
  gain energy: {each: 0.1, again: 3, on_event: 1, life_power: 1, compounds: 0.002}
  lose energy: {each: 0.3, again: 3, on_event: 1, life_power: 1, compounds: 0.002}
  play reserve: {each: 8, ceiling: 40, again: 1, on_event: 1, life_power: 1}
  play this: {each: 25, again: 0, on_event: 1, life_power: 1}
  when played: {first: 0.9, as_event: 0.97, presence: 0.3, shield: 0.6, weapon: 0.6}
  when attacks: {first: 0.8, later: 0.4, presence: 0.7, shield: 0.6, weapon: 0.6}
  when blocks: {first: 0.3, later: 0.2, presence: 0.3, shield: 0.6, weapon: 0.6}
  when attacked: {first: 0.7, later: 0.3, presence: 0.7, shield: 0.6, weapon: 0.6}
  when destroys: {first: 0.5, later: 0.2, presence: 0.2, shield: 0.6, weapon: 0.6, half_offense: 10}
  when destroyed: {first: 0.8, presence: 0.1, shield: 0.6, weapon: 0.6}
  when you attacked: {first: 0.4, later: 0.3, as_event: 0.8, presence: 0.4, shield: 0.6, weapon: 0.6}
  when opponent plays: {first: 0.9, later: 0.5, as_event: 0.95, presence: 0.6, shield: 0.6, weapon: 0.6}
  when opponent plays other: {first: 0.4, later: 0.2, as_event: 0.9, presence: 0.3, shield: 0.6, weapon: 0.6}
  when turn starts: {first: 0.4, later: 0.4, as_event: 0.9, presence: 0.5, shield: 0.6, weapon: 0.6}
  when turn ends: {first: 0.8, later: 0.4, as_event: 0.9, presence: 0.1, shield: 0.6, weapon: 0.6}
  cost pay: {summon: 0.9, on_event: 0.9, on_field: 0.9}
  cost discard: {summon: 5, on_event: 5, on_field: 5}
  cost sacrifice this: {on_field: 1}
  cost sacrifice: {summon: 12, on_event: 12, on_field: 12}
  cost take damage: {summon: 0.2, on_event: 0.2, on_field: 0.2}
  cost this takes damage: {on_field: 0.5}
  your field at least: {free: 0, span: 5, power: 1.3, share: 0.4, summon_share: 0.2}
  your field at most: {free: 6, span: 6, power: 2, share: 0.4, summon_share: 0.2}
  enemy field at least: {free: 0, span: 5, power: 1.5, share: 0.4, summon_share: 0.2}
  enemy field at most: {free: 6, span: 6, power: 2, share: 0.4, summon_share: 0.2}
  your energy at least: {free: 0, span: 100, power: 2, share: 0.4, summon_share: 0.2}
  your energy at most: {free: 100, span: 90, power: 1.3, share: 0.4, summon_share: 0.2}
  enemy energy at least: {free: 0, span: 100, power: 2, share: 0.4, summon_share: 0.2}
  enemy energy at most: {free: 100, span: 90, power: 1.3, share: 0.4, summon_share: 0.2}
  your hand at least: {free: 0, span: 9, power: 2, share: 0.4, summon_share: 0.2}
  your hand at most: {free: 10, span: 10, power: 2, share: 0.4, summon_share: 0.2}
  enemy hand at least: {free: 0, span: 9, power: 2, share: 0.4, summon_share: 0.2}
  enemy hand at most: {free: 10, span: 10, power: 2, share: 0.4, summon_share: 0.2}
  your graveyard at least: {free: 0, span: 25, power: 1, share: 0.4, summon_share: 0.2}
  your graveyard at most: {free: 30, span: 30, power: 2, share: 0.4, summon_share: 0.2}
  enemy graveyard at least: {free: 0, span: 25, power: 1, share: 0.4, summon_share: 0.2}
  enemy graveyard at most: {free: 30, span: 30, power: 2, share: 0.4, summon_share: 0.2}
  discounts: {most_off: 0.7, trifle: 0.1}
