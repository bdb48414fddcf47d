version: 1
name: first-guess
figures:
  soldier: {health: 0.1, power: 1, offense: 0.096, allowance: 1.1, share: 0.75}
  staying: {most: 79, half_offense: 7.2, offense_power: 1.5, half_health: 70, health_power: 1, each: 0.014}
  speed: {most: 57, lasting: 4.7, half_speed: 3.5, speed_power: 2.7, half_offense: 44, offense_power: 1.2, outbid: 0.15}
  soldier defense: {armour: 0.037, immune_at: 10, power: 2.6, each: 1.1, shell: 12}
  object: {health: 0.26, power: 0.89, allowance: 5.5, share: 0.75}
  object defense: {armour: 0.05, immune_at: 10, power: 2.6, each: 1, shell: 12}
  event: {allowance: 4.4, share: 0.75}
  cost curve: {to_10: 0.58, to_20: 1, to_25: 1, to_30: 2.4, to_40: 0.99, to_50: 0.52}
  soldier lifetime: {least: 0.52, each: 0.15, typical: 16, power: 1.2}
  object lifetime: {least: 0.47, each: 0.34, typical: 16, power: 1.2}
  effects: {continuous: 1.2, combined: 0.15, strong_from: 35, strong: 1}
  targets: {attacker: 0.84, objects: 0.16, narrowed: 0.4, cheap: 0.93, cheap_up_to: 36, spread: 0.58, power: 2.8, removal_power: 3, chosen: 0.47}
  raise health: {each: 0.38, ceiling: 8.2, all: 1.4, equipped: 0.97, permanent: 3.6, continuous: 1.3, again: 2, piles_up: 0.4, grows: 1.6, on_event: 1, life_power: 0.77, all_continuous: 2.1, compounds: 0.013, fade: 0.79}
  raise offense: {each: 0.91, ceiling: 11, all: 1.9, equipped: 1.3, permanent: 2, continuous: 1.1, again: 1.8, piles_up: 0.27, grows: 0.78, on_event: 1.4, life_power: 1.1, all_continuous: 2.2, compounds: 0.007, fade: 0.8}
  raise defense: {each: 0.72, compounds: 0.0056, all: 1.6, equipped: 0.66, permanent: 2.1, continuous: 0.89, again: 5.5, piles_up: 0.46, grows: 1.9, on_event: 1.6, life_power: 1.5, all_continuous: 2.8, fade: 0.78}
  raise speed: {each: 1.5, ceiling: 5.7, all: 1.5, equipped: 1.3, permanent: 1.4, continuous: 0.82, again: 1.1, piles_up: 0.19, grows: 2.5, on_event: 2.1, life_power: 0.7, all_continuous: 1.5, fade: 0.81}
  lower health: {each: 1.3, ceiling: 35, all: 2, permanent: 1.3, continuous: 0.46, again: 0.97, piles_up: 1.2, on_event: 1.1, life_power: 0.86, all_continuous: 3.5, compounds: 0.016, fade: 0.75}
  lower offense: {each: 1.2, ceiling: 13, all: 2.4, permanent: 2.4, continuous: 0.57, again: 3.3, piles_up: 0.3, on_event: 0.99, life_power: 0.97, all_continuous: 5.4, compounds: 0.0057, fade: 0.82, mirror: 0.5, grows: 0.85}
  lower defense: {each: 0.47, ceiling: 4.8, all: 1.6, permanent: 2.6, continuous: 1.2, again: 2, piles_up: 0.21, on_event: 1.1, life_power: 1, all_continuous: 2.4, fade: 0.8}
  lower speed: {each: 0.87, ceiling: 6.6, all: 2.3, permanent: 1.3, continuous: 1.1, again: 3, piles_up: 0.17, on_event: 1.3, life_power: 0.43, all_continuous: 2.6, fade: 0.79, mirror: 0.71, grows: 0.79}
  damage: {each: 1.8, ceiling: 60, all: 2.3, again: 1.9, on_event: 0.98, life_power: 1.1, compounds: 0.0039}
  heal: {each: 0.5, ceiling: 10, all: 1.5, this: 0.87, equipped: 0.43, again: 5.2, on_event: 1.3, life_power: 0.97}
  destroy: {each: 37, all: 2.6, again: 1.7, on_event: 0.78, life_power: 1}
  return to hand: {each: 28, all: 1.9, again: 1.6, on_event: 1.1, life_power: 0.9}
  take control: {each: 22, all: 2.8, permanent: 7.9, again: 1.8, piles_up: 0.4, on_event: 0.58, life_power: 0.86, fade: 0.81}
  cannot attack: {each: 8.3, all: 2.1, permanent: 2.6, continuous: 0.65, again: 4, piles_up: 0.38, on_event: 1.1, life_power: 0.92, all_continuous: 6, fade: 0.83}
  cannot block: {each: 0.25, all: 2.3, permanent: 1.8, continuous: 1.1, again: 1.4, piles_up: 0.19, on_event: 0.8, life_power: 0.82, all_continuous: 1.9, fade: 0.8}
  negate: {each: 6.1, again: 0.43, on_event: 0.65, life_power: 1}
  draw: {each: 1.3, ceiling: 24, again: 3.1, on_event: 1.4, life_power: 0.57}
  discard: {each: 6.2, ceiling: 54, again: 1.3, on_event: 1.3, life_power: 1.3, compounds: 0.018}
  search: {each: 3, ceiling: 31, again: 3, on_event: 0.65, life_power: 0.73}
  recover: {each: 3.1, ceiling: 19, again: 0.94, on_event: 1.3, life_power: 1.5}
  gain energy: {each: 0.046, again: 3.3, on_event: 1.6, life_power: 0.57, compounds: 0.00076}
  lose energy: {each: 0.7, again: 2, on_event: 1.2, life_power: 1.8, compounds: 0.00036}
  play reserve: {each: 3.5, ceiling: 39, again: 0.89, on_event: 2.4, life_power: 0.93}
  play this: {each: 44, again: 0.0085, on_event: 1, life_power: 0.9}
  when played: {first: 0.94, as_event: 0.96, presence: 0.33, shield: 0.54, weapon: 0.81}
  when attacks: {first: 0.42, later: 0.19, presence: 0.57, shield: 0.5, weapon: 0.5}
  when blocks: {first: 0.36, later: 0.029, presence: 0.36, shield: 0.61, weapon: 0.59}
  when attacked: {first: 0.48, later: 0.72, presence: 0.72, shield: 0.91, weapon: 0.88}
  when destroys: {first: 0.55, later: 0.18, presence: 0.17, shield: 0.58, weapon: 0.5, half_offense: 9.5}
  when destroyed: {first: 0.82, presence: 0.1, shield: 0.5, weapon: 0.5}
  when you attacked: {first: 0.36, later: 0.068, as_event: 0.82, presence: 0.34, shield: 0.57, weapon: 0.5}
  when opponent plays: {first: 0.87, later: 0.34, as_event: 0.94, presence: 0.58, shield: 0.75, weapon: 0.72}
  when opponent plays other: {first: 0.4, later: 0.031, as_event: 0.82, presence: 0.28, shield: 0.5, weapon: 0.51}
  when turn starts: {first: 0.36, later: 0.25, as_event: 0.82, presence: 0.41, shield: 0.5, weapon: 0.62}
  when turn ends: {first: 0.46, later: 0.4, as_event: 0.84, presence: 0.1, shield: 0.6, weapon: 0.5}
  cost pay: {summon: 0.6, on_event: 1.2, on_field: 1}
  cost discard: {summon: 3.6, on_event: 7.2, on_field: 7.8}
  cost sacrifice this: {on_field: 5.5}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.088, on_event: 0.1, on_field: 0.07}
  cost this takes damage: {on_field: 0.71}
  your field at least: {free: 0, span: 2.7, power: 1.6, share: 0.33, summon_share: 0.2}
  your field at most: {free: 6, span: 8.2, power: 3, share: 0.33, summon_share: 0.2}
  enemy field at least: {free: 0, span: 4.9, power: 2.1, share: 0.33, summon_share: 0.2}
  enemy field at most: {free: 6, span: 4.4, power: 2.3, share: 0.33, summon_share: 0.2}
  your energy at least: {free: 0, span: 77, power: 2.5, share: 0.33, summon_share: 0.17}
  your energy at most: {free: 100, span: 56, power: 1.4, share: 0.33, summon_share: 0.2}
  enemy energy at least: {free: 0, span: 92, power: 1.8, share: 0.33, summon_share: 0.2}
  enemy energy at most: {free: 100, span: 62, power: 1.4, share: 0.33, summon_share: 0.2}
  your hand at least: {free: 0, span: 10, power: 1.9, share: 0.33, summon_share: 0.14}
  your hand at most: {free: 10, span: 4.6, power: 2.2, share: 0.33, summon_share: 0.2}
  enemy hand at least: {free: 0, span: 12, power: 2.4, share: 0.33, summon_share: 0.14}
  enemy hand at most: {free: 10, span: 4.8, power: 2.1, share: 0.33, summon_share: 0.2}
  your graveyard at least: {free: 0, span: 19, power: 1, share: 0.33, summon_share: 0.2}
  your graveyard at most: {free: 30, span: 28, power: 2.2, share: 0.33, summon_share: 0.09}
  enemy graveyard at least: {free: 0, span: 16, power: 1.2, share: 0.33, summon_share: 0.2}
  enemy graveyard at most: {free: 30, span: 21, power: 1.8, share: 0.33, summon_share: 0.16}
  discounts: {most_off: 0.5, trifle: 0.1}
