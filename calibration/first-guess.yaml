version: 1
name: first-guess
figures:
  soldier: {health: 0.076, wall: 0.0002, offense: 0.1, heavy: 0.0005, allowance: 2.3, share: 0.75}
  staying: {most: 104, half_offense: 9.9, offense_power: 1.1, half_health: 58.9, health_power: 1.2, each: 0.0016}
  blow: {most: 12.6, half_offense: 5.4, offense_power: 1.5, half_health: 5, health_power: 1, defense: 0.61}
  speed: {most: 65, lasting: 2.1, half_speed: 3.7, speed_power: 2.5, half_offense: 41.9, offense_power: 1.2, outbid: 0.05}
  soldier defense: {armour: 0.0086, immune_at: 5.6, power: 1.5, each: 0.04, shell: 1.1}
  immunity: {surcharge: 30, at: 10, steepness: 12, up_to: 11}
  object: {health: 0.22, wall: 0.0002, allowance: 2.9, share: 0.75}
  object defense: {armour: 0.04, immune_at: 12, power: 2.7, each: 0.31, shell: 5}
  event: {allowance: 3, share: 0.75}
  cost curve: {to_10: 0.78, to_17: 0.92, to_25: 0.88, to_30: 1.7, to_35: 0.65, to_50: 0.37}
  soldier lifetime: {least: 0.2, each: 0.13, typical: 16, power: 1.3}
  object lifetime: {least: 0.3, each: 0.13, typical: 16, power: 0.93}
  effects: {continuous: 1}
  together: {control_control: 0.1, control_energy: 0.3, control_support: 0.1, energy_energy: 0.3, energy_support: 0.1, support_support: 0.1, tough_control: 0.005, tough_energy: 0.005, tough_support: 0.005}
  margin: {each: 0.1, square: 0.02, tough: 0.06, offense: 0.03, plain: 0.45, growth: 1.3, withheld: 0.65}
  runaway: {health: 0.29, offense: 0.19, defense: 2.7, speed: 0.017, rate_power: 1.1, life_power: 0.63}
  targets: {attacker: 0.93, objects: 0.095, narrowed: 0.4, cheap: 0.99, cheap_up_to: 39.3, spread: 0.59, power: 1.3, removal_power: 1.4, chosen: 0.44}
  raise health: {each: 0.6, ceiling: 0.8, all: 1.6, equipped: 1.5, permanent: 7, continuous: 2.1, again: 3, piles_up: 0.2, grows: 5.8, with_offense: 0.0024, decisive: 0.002, snowball: 0.002, on_event: 0.89, event_lasts: 6.7, life_power: 0.63, all_continuous: 1.8, compounds: 0.1, fade: 0.68}
  raise offense: {each: 1.6, ceiling: 13.3, all: 1.5, equipped: 1.7, permanent: 1.8, continuous: 0.72, again: 1.3, piles_up: 0.1, grows: 1.1, with_offense: 0.002, decisive: 0.002, snowball: 0.0031, on_event: 1.1, event_lasts: 0.79, life_power: 0.65, all_continuous: 2.5, compounds: 0.0025, fade: 0.75}
  raise defense: {ceiling: 27.7, each: 2.3, compounds: 0.00046, all: 1.3, equipped: 1.5, permanent: 1.3, continuous: 0.44, again: 2.4, piles_up: 0.83, grows: 6.9, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 1.2, event_lasts: 0.56, life_power: 0.63, all_continuous: 2.8, fade: 0.67}
  raise speed: {each: 2.6, ceiling: 7.6, all: 1.3, equipped: 1.2, permanent: 1.8, continuous: 0.72, again: 1, piles_up: 0.1, grows: 1.4, with_offense: 0.002, decisive: 0.002, snowball: 0.014, on_event: 1.6, event_lasts: 0.58, life_power: 0.63, all_continuous: 1.9, fade: 0.86}
  lower health: {each: 1.6, ceiling: 62.5, all: 1.8, permanent: 1.2, continuous: 0.46, again: 1.4, piles_up: 0.48, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.84, event_lasts: 0.15, life_power: 0.64, all_continuous: 3.1, compounds: 0.004, fade: 0.6}
  lower offense: {each: 4.6, ceiling: 31, all: 1.5, permanent: 1.5, continuous: 0.27, again: 1.2, piles_up: 0.05, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.57, event_lasts: 0.6, life_power: 0.63, all_continuous: 3.4, compounds: 0.00024, fade: 0.97, mirror: 0.083, grows: 0.84}
  lower defense: {each: 0.96, ceiling: 5.4, all: 1.2, permanent: 2.4, continuous: 0.79, again: 1.4, piles_up: 0.16, with_offense: 0.002, decisive: 0.0021, snowball: 0.0069, on_event: 1.6, event_lasts: 0.23, life_power: 0.63, all_continuous: 1.6, fade: 0.73}
  lower speed: {each: 2.2, ceiling: 4.5, all: 1.8, permanent: 1.1, continuous: 0.65, again: 2.1, piles_up: 0.14, with_offense: 0.0021, decisive: 0.0021, snowball: 0.0092, on_event: 1.1, event_lasts: 0.48, life_power: 0.63, all_continuous: 3, fade: 0.73, mirror: 0.92, grows: 0.23}
  damage: {each: 2.3, ceiling: 46.6, all: 2, again: 6.6, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.89, life_power: 1.6, compounds: 0.0002}
  heal: {each: 1, ceiling: 5.2, all: 1.1, this: 0.71, equipped: 0.61, again: 5.7, with_offense: 0.006, decisive: 0.002, snowball: 0.0021, on_event: 1.8, life_power: 0.72}
  destroy: {each: 31.1, all: 1.8, again: 0.89, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.88, life_power: 0.65}
  return to hand: {each: 25.9, all: 1.9, again: 1.4, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.88, life_power: 0.65}
  take control: {each: 32, all: 2.2, permanent: 1.8, again: 0.91, piles_up: 0.36, with_offense: 0.0085, decisive: 0.002, snowball: 0.0043, on_event: 0.38, event_lasts: 1.3, life_power: 1.6, fade: 0.69}
  cannot attack: {each: 14, all: 1.7, permanent: 1.6, continuous: 0.48, again: 2.2, piles_up: 0.028, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 0.85, event_lasts: 0.58, life_power: 0.64, all_continuous: 3.8, fade: 0.88}
  cannot block: {each: 0.4, all: 1.2, permanent: 1.1, continuous: 0.62, again: 0.73, piles_up: 0.12, with_offense: 0.061, decisive: 0.002, snowball: 0.011, on_event: 0.41, event_lasts: 0.55, life_power: 0.78, all_continuous: 2.2, fade: 0.59}
  negate: {each: 4.6, again: 0.73, with_offense: 0.015, decisive: 0.002, snowball: 0.009, on_event: 0.7, life_power: 1.4}
  draw: {each: 3, ceiling: 13.5, again: 1, with_offense: 0.0027, decisive: 0.002, snowball: 0.0073, on_event: 0.88, life_power: 0.63}
  discard: {each: 7, ceiling: 35.1, again: 0.82, with_offense: 0.0046, decisive: 0.002, snowball: 0.002, on_event: 1, life_power: 0.64, compounds: 0.0072}
  search: {each: 1.4, ceiling: 41.5, again: 1.3, with_offense: 0.02, decisive: 0.0024, snowball: 0.014, on_event: 2.3, life_power: 0.63}
  recover: {each: 4.3, ceiling: 28, again: 0.81, with_offense: 0.002, decisive: 0.002, snowball: 0.0067, on_event: 0.88, life_power: 0.64}
  gain energy: {each: 0.12, again: 2.6, with_offense: 0.0037, decisive: 0.002, snowball: 0.003, on_event: 1, life_power: 0.71, compounds: 0.0002}
  lose energy: {each: 0.6, again: 0.73, with_offense: 0.002, decisive: 0.002, snowball: 0.002, on_event: 1, life_power: 1.8, compounds: 0.0002}
  play reserve: {each: 1.8, ceiling: 40, again: 0.73, with_offense: 0.074, decisive: 0.002, snowball: 0.013, on_event: 4.6, life_power: 1.1}
  play this: {least: 0.9, each: 37.3, again: 0.0016, with_offense: 0.0023, decisive: 0.0031, snowball: 0.02, on_event: 1, life_power: 0.88}
  when played: {first: 0.66, as_event: 0.96, presence: 0.31, shield: 0.32, weapon: 0.59, theft: 0.12}
  when attacks: {first: 0.26, later: 0.38, presence: 0.38, shield: 0.42, weapon: 0.52, theft: 0.057}
  when blocks: {first: 0.25, later: 0.031, presence: 0.076, shield: 0.13, weapon: 0.49, theft: 0.12}
  when attacked: {first: 0.45, later: 0.64, presence: 0.95, shield: 0.99, weapon: 0.77, theft: 0.89}
  when destroys: {first: 0.26, later: 0.12, presence: 0.12, shield: 0.12, weapon: 0.77, theft: 0.12, half_offense: 2.2}
  when destroyed: {first: 0.53, presence: 0.16, shield: 0.029, weapon: 0.085, theft: 0.029}
  when you attacked: {first: 0.26, later: 0.031, as_event: 0.61, presence: 0.2, shield: 0.24, weapon: 0.35, theft: 0.28}
  when opponent plays: {first: 0.35, later: 0.71, as_event: 0.88, presence: 0.47, shield: 0.68, weapon: 0.5, theft: 0.82}
  when opponent plays other: {first: 0.26, later: 0.035, as_event: 0.6, presence: 0.16, shield: 0.75, weapon: 0.93, theft: 0.28}
  when turn starts: {first: 0.26, later: 0.13, as_event: 0.67, presence: 0.15, shield: 0.26, weapon: 0.77, theft: 0.24}
  when turn ends: {first: 0.34, later: 0.55, as_event: 0.66, presence: 0.051, shield: 0.06, weapon: 0.14, theft: 0.05}
  cost pay: {summon: 1.1, on_event: 1.1, on_field: 2.9}
  cost discard: {summon: 4.7, on_event: 11.9, on_field: 17.1}
  cost sacrifice this: {on_field: 20.9}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.083, on_event: 0.26, on_field: 0.49}
  cost this takes damage: {on_field: 4.4}
  your field at least: {free: 0, span: 1.5, power: 2.5, share: 0.68, summon_share: 0.29}
  your field at most: {free: 6, span: 4.9, power: 3.5, share: 0.58, summon_share: 0.14}
  enemy field at least: {free: 0, span: 1.8, power: 3.7, share: 0.11, summon_share: 0.14}
  enemy field at most: {free: 6, span: 3.7, power: 3.5, share: 0.66, summon_share: 0.27}
  your energy at least: {free: 0, span: 85.2, power: 1.3, share: 0.67, summon_share: 0.13}
  your energy at most: {free: 100, span: 39.4, power: 1.3, share: 0.68, summon_share: 0.29}
  enemy energy at least: {free: 0, span: 77.5, power: 1.6, share: 0.64, summon_share: 0.14}
  enemy energy at most: {free: 100, span: 18.1, power: 2.1, share: 0.65, summon_share: 0.28}
  your hand at least: {free: 0, span: 7.3, power: 3.4, share: 0.49, summon_share: 0.13}
  your hand at most: {free: 10, span: 2.8, power: 3, share: 0.69, summon_share: 0.3}
  enemy hand at least: {free: 0, span: 7.8, power: 4.4, share: 0.55, summon_share: 0.16}
  enemy hand at most: {free: 10, span: 4.9, power: 3.8, share: 0.68, summon_share: 0.29}
  your graveyard at least: {free: 0, span: 4.2, power: 3.7, share: 0.54, summon_share: 0.26}
  your graveyard at most: {free: 30, span: 16.6, power: 3.1, share: 0.53, summon_share: 0.1}
  enemy graveyard at least: {free: 0, span: 4.4, power: 2.2, share: 0.62, summon_share: 0.27}
  enemy graveyard at most: {free: 30, span: 20.9, power: 1.2, share: 0.5, summon_share: 0.1}
  discounts: {most_off: 0.75, trifle: 0.1}
