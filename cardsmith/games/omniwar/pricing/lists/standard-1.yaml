version: 1
name: standard-1
figures:
  soldier: {health: 0.13, power: 1.1, offense: 0.1, allowance: 1.6, share: 0.75}
  staying: {most: 73, half_offense: 8.8, offense_power: 1.4, half_health: 33, health_power: 1.2, each: 0.0036}
  speed: {most: 68, lasting: 4.1, half_speed: 4.3, speed_power: 2.1, half_offense: 34, offense_power: 1.3, outbid: 0.15}
  soldier defense: {armour: 0.041, immune_at: 6.7, power: 2, each: 0.28}
  object: {health: 0.1, power: 1.1, allowance: 5, share: 0.75}
  object defense: {armour: 0.03, immune_at: 15, power: 2.1, each: 0.83}
  event: {allowance: 4.5, share: 0.75}
  cost curve: {to_10: 0.8, to_20: 1, to_25: 1, to_30: 2, to_40: 0.9, to_50: 0.65}
  soldier lifetime: {least: 0.48, each: 0.25, typical: 16, power: 1.1}
  object lifetime: {least: 0.27, each: 0.77, typical: 16, power: 0.69}
  effects: {continuous: 1, combined: 0.026}
  targets: {attacker: 0.79, objects: 0.11, narrowed: 0.4, cheap: 0.9, cheap_up_to: 38, spread: 0.61, power: 2.4, removal_power: 2.3, chosen: 0.4}
  raise health: {each: 0.37, ceiling: 10, all: 1.6, equipped: 0.77, permanent: 4, continuous: 1.8, again: 1.9, piles_up: 0.5, grows: 1.4, on_event: 0.95, life_power: 0.63, all_continuous: 1.6, compounds: 0.0092, fade: 0.8}
  raise offense: {each: 0.93, ceiling: 12, all: 1.8, equipped: 1, permanent: 2.1, continuous: 1.4, again: 2.3, piles_up: 0.31, grows: 1.1, on_event: 1.2, life_power: 1.2, all_continuous: 1.8, compounds: 0.0095, fade: 0.8}
  raise defense: {each: 0.7, compounds: 0.012, all: 1.5, equipped: 0.79, permanent: 2.8, continuous: 1.3, again: 4.4, piles_up: 0.52, grows: 1.4, on_event: 1.2, life_power: 1.3, all_continuous: 1.9, fade: 0.8}
  raise speed: {each: 2.1, ceiling: 6.3, all: 1.7, equipped: 1.4, permanent: 1.5, continuous: 0.89, again: 1.2, piles_up: 0.19, grows: 3, on_event: 1.8, life_power: 0.67, all_continuous: 1.6, fade: 0.8}
  lower health: {each: 1.4, ceiling: 32, all: 1.9, permanent: 1.4, continuous: 0.54, again: 1, piles_up: 1, on_event: 1.1, life_power: 0.59, all_continuous: 3.5, compounds: 0.015, fade: 0.8}
  lower offense: {each: 1.1, ceiling: 14, all: 3, permanent: 1.7, continuous: 0.75, again: 4.3, piles_up: 0.39, on_event: 0.92, life_power: 1.2, all_continuous: 4.9, compounds: 0.012, fade: 0.8, mirror: 0.6, grows: 1}
  lower defense: {each: 0.5, ceiling: 5.6, all: 1.7, permanent: 2.7, continuous: 1.1, again: 2.4, piles_up: 0.21, on_event: 1.1, life_power: 1.2, all_continuous: 2.6, fade: 0.8}
  lower speed: {each: 1.1, ceiling: 4.3, all: 2.4, permanent: 1.4, continuous: 0.98, again: 3.3, piles_up: 0.18, on_event: 1.3, life_power: 0.58, all_continuous: 3.9, fade: 0.8, mirror: 0.6, grows: 1}
  damage: {each: 1.9, ceiling: 50, all: 2.3, again: 1.6, on_event: 0.99, life_power: 1, compounds: 0.0075}
  heal: {each: 0.42, ceiling: 16, all: 1.6, this: 0.88, equipped: 0.5, again: 5, on_event: 1.1, life_power: 1.3}
  destroy: {each: 32, all: 3.3, again: 2.5, on_event: 0.86, life_power: 1}
  return to hand: {each: 27, all: 2.1, again: 1, on_event: 0.95, life_power: 1.2}
  take control: {each: 18, all: 2.7, permanent: 9.2, again: 4.4, piles_up: 0.42, on_event: 0.6, life_power: 0.8, fade: 0.8}
  cannot attack: {each: 7.6, all: 2, permanent: 2.9, continuous: 0.67, again: 3.6, piles_up: 0.51, on_event: 1.1, life_power: 1.6, all_continuous: 7.5, fade: 0.8}
  cannot block: {each: 0.25, all: 2.3, permanent: 1.8, continuous: 0.98, again: 1.2, piles_up: 0.19, on_event: 0.89, life_power: 0.75, all_continuous: 2.1, fade: 0.8}
  negate: {each: 2.6, again: 1.6, on_event: 0.93, life_power: 1}
  draw: {each: 0.86, ceiling: 37, again: 1, on_event: 1.4, life_power: 0.91}
  discard: {each: 6.3, ceiling: 71, again: 1, on_event: 1.2, life_power: 1.2, compounds: 0.02}
  search: {each: 4.5, ceiling: 22, again: 1.2, on_event: 0.7, life_power: 1.2}
  recover: {each: 3.4, ceiling: 22, again: 0.79, on_event: 1.2, life_power: 0.83}
  gain energy: {each: 0.046, again: 3, on_event: 0.57, life_power: 0.7, compounds: 0.0013}
  lose energy: {each: 0.8, again: 0.99, on_event: 1, life_power: 1.3, compounds: 0.0005}
  play reserve: {each: 2.5, ceiling: 37, again: 0.97, on_event: 2.9, life_power: 1.1}
  play this: {each: 41, again: 0.0088, on_event: 1, life_power: 0.91}
  when played: {first: 0.94, as_event: 0.96, presence: 0.27, shield: 0.4, weapon: 0.76}
  when attacks: {first: 0.54, later: 0.13, presence: 0.62, shield: 0.52, weapon: 0.5}
  when blocks: {first: 0.11, later: 0.042, presence: 0.37, shield: 0.6, weapon: 0.58}
  when attacked: {first: 0.58, later: 0.77, presence: 0.69, shield: 0.89, weapon: 0.89}
  when destroys: {first: 0.39, later: 0.2, presence: 0.19, shield: 0.64, weapon: 0.52, half_offense: 12}
  when destroyed: {first: 0.77, presence: 0.083, shield: 0.45, weapon: 0.27}
  when you attacked: {first: 0.24, later: 0.12, as_event: 0.68, presence: 0.35, shield: 0.54, weapon: 0.42}
  when opponent plays: {first: 0.83, later: 0.29, as_event: 0.95, presence: 0.6, shield: 0.63, weapon: 0.75}
  when opponent plays other: {first: 0.19, later: 0.063, as_event: 0.71, presence: 0.28, shield: 0.55, weapon: 0.47}
  when turn starts: {first: 0.28, later: 0.22, as_event: 0.74, presence: 0.46, shield: 0.53, weapon: 0.47}
  when turn ends: {first: 0.61, later: 0.3, as_event: 0.75, presence: 0.096, shield: 0.55, weapon: 0.32}
  cost pay: {summon: 0.94, on_event: 1.3, on_field: 1.3}
  cost discard: {summon: 3.9, on_event: 6.6, on_field: 8}
  cost sacrifice this: {on_field: 3.3}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.12, on_event: 0.14, on_field: 0.3}
  cost this takes damage: {on_field: 0.61}
  your field at least: {free: 0, span: 3, power: 1.6, share: 0.59, summon_share: 0.39}
  your field at most: {free: 6, span: 7.2, power: 3, share: 0.39, summon_share: 0.2}
  enemy field at least: {free: 0, span: 5, power: 1.6, share: 0.56, summon_share: 0.23}
  enemy field at most: {free: 6, span: 3.7, power: 2, share: 0.47, summon_share: 0.2}
  your energy at least: {free: 0, span: 81, power: 2.1, share: 0.46, summon_share: 0.18}
  your energy at most: {free: 100, span: 53, power: 1.1, share: 0.47, summon_share: 0.36}
  enemy energy at least: {free: 0, span: 89, power: 1.7, share: 0.55, summon_share: 0.21}
  enemy energy at most: {free: 100, span: 72, power: 1.1, share: 0.49, summon_share: 0.47}
  your hand at least: {free: 0, span: 11, power: 1.8, share: 0.45, summon_share: 0.14}
  your hand at most: {free: 10, span: 5.6, power: 2, share: 0.61, summon_share: 0.6}
  enemy hand at least: {free: 0, span: 7.9, power: 2, share: 0.48, summon_share: 0.14}
  enemy hand at most: {free: 10, span: 5.2, power: 2.1, share: 0.49, summon_share: 0.29}
  your graveyard at least: {free: 0, span: 18, power: 1, share: 0.53, summon_share: 0.25}
  your graveyard at most: {free: 30, span: 30, power: 2.3, share: 0.42, summon_share: 0.18}
  enemy graveyard at least: {free: 0, span: 16, power: 0.94, share: 0.58, summon_share: 0.29}
  enemy graveyard at most: {free: 30, span: 24, power: 1.9, share: 0.44, summon_share: 0.24}
  discounts: {most_off: 0.7, trifle: 0.1}
