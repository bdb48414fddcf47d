version: 1
name: standard-1
figures:
  soldier: {health: 0.198, wall: 6.22e-06, offense: 0.0818, heavy: 2.01e-05, allowance: 0.0248, share: 0.75}
  staying: {most: 48.3, half_offense: 7.58, offense_power: 1.54, half_health: 27.5, health_power: 1.66, each: 7.82e-05}
  blow: {most: 10.3, half_offense: 9.17, offense_power: 2.33, half_health: 1.34, health_power: 0.112, defense: 0.134}
  speed: {most: 49.4, lasting: 2.16, half_speed: 3.2, speed_power: 2.12, half_offense: 31.3, offense_power: 1.13, outbid: 0.125}
  soldier defense: {armour: 0.0017, immune_at: 7.15, power: 1.49, each: 0.205, shell: 2.03}
  immunity: {surcharge: 30, at: 8, steepness: 12, up_to: 11}
  object: {health: 0.22, wall: 7.46e-06, allowance: 1.49, share: 0.75}
  object defense: {armour: 0.0309, immune_at: 13.9, power: 2.54, each: 2.23, shell: 0.295}
  event: {allowance: 2.99, share: 0.75}
  cost curve: {to_10: 0.971, to_17: 1.08, to_25: 1.04, to_30: 1.84, to_35: 0.887, to_50: 0.41}
  soldier lifetime: {least: 0.2, each: 0.103, typical: 16, power: 0.923}
  object lifetime: {least: 0.3, each: 0.105, typical: 16, power: 0.925}
  effects: {continuous: 1}
  together: {control_control: 0.00296, control_energy: 0.194, control_support: 0.00232, energy_energy: 0.13, energy_support: 0.00607, support_support: 0.00229, tough_control: 0.00011, tough_energy: 0.000249, tough_support: 7.61e-05}
  margin: {root: 0.3, each: 0.1, square: 0.02, tough: 0.06, offense: 0.03, plain: 0.45, growth: 1.7, withheld: 0.65, heavy: 0.00015}
  runaway: {health: 0.714, offense: 0.0757, defense: 0.512, speed: 0.0155, rate_power: 1.49, life_power: 0.63}
  targets: {attacker: 0.914, objects: 0.232, narrowed: 0.55, cheap: 0.99, cheap_up_to: 39.1, spread: 0.506, power: 1.13, removal_power: 1.08, chosen: 0.228}
  raise health: {each: 1.1, ceiling: 2.65, all: 1.73, equipped: 1.14, permanent: 2.89, continuous: 0.803, again: 1.45, piles_up: 0.0823, grows: 5.13, with_offense: 0.000665, decisive: 0.000321, snowball: 0.000889, on_event: 0.824, event_lasts: 1.68, life_power: 0.629, all_continuous: 1.97, compounds: 0.0992, fade: 0.721}
  raise offense: {each: 1.81, ceiling: 17.6, all: 1.6, equipped: 1.28, permanent: 1.86, continuous: 0.642, again: 0.981, piles_up: 0.0635, grows: 0.344, with_offense: 0.000357, decisive: 0.000345, snowball: 0.00222, on_event: 0.794, event_lasts: 0.905, life_power: 0.744, all_continuous: 2, compounds: 0.00915, fade: 0.745}
  raise defense: {ceiling: 39.4, each: 3.66, compounds: 0.000423, all: 1.3, equipped: 1.23, permanent: 1.37, continuous: 0.286, again: 1.04, piles_up: 0.203, grows: 8.38, with_offense: 0.000451, decisive: 0.000414, snowball: 0.00159, on_event: 1.02, event_lasts: 0.311, life_power: 0.643, all_continuous: 2.52, fade: 0.538}
  raise speed: {each: 4.46, ceiling: 12.1, all: 1.25, equipped: 0.914, permanent: 1.45, continuous: 0.544, again: 0.855, piles_up: 0.0727, grows: 0.64, with_offense: 0.00128, decisive: 0.000682, snowball: 0.0049, on_event: 1.28, event_lasts: 0.376, life_power: 0.627, all_continuous: 1.44, fade: 0.823}
  lower health: {each: 1.95, ceiling: 50.3, all: 1.9, permanent: 1.46, continuous: 0.44, again: 0.753, piles_up: 0.162, with_offense: 0.000645, decisive: 0.000312, snowball: 0.000884, on_event: 0.798, event_lasts: 0.22, life_power: 0.644, all_continuous: 2.69, compounds: 0.00656, fade: 0.619}
  lower offense: {each: 5.7, ceiling: 40.8, all: 1.45, permanent: 1.23, continuous: 0.173, again: 0.797, piles_up: 0.0262, with_offense: 0.000555, decisive: 0.00018, snowball: 0.00104, on_event: 0.485, event_lasts: 0.592, life_power: 0.667, all_continuous: 4.39, compounds: 0.000518, fade: 0.915, mirror: 0.104, grows: 0.676}
  lower defense: {each: 2.22, ceiling: 4.13, all: 1.27, permanent: 2.17, continuous: 0.626, again: 1, piles_up: 0.126, with_offense: 0.000852, decisive: 0.00138, snowball: 0.0052, on_event: 1.32, event_lasts: 0.582, life_power: 0.63, all_continuous: 2.4, fade: 0.571}
  lower speed: {each: 3.44, ceiling: 14.8, all: 1.25, permanent: 1.25, continuous: 0.439, again: 0.785, piles_up: 0.0717, with_offense: 0.0215, decisive: 0.00072, snowball: 0.00407, on_event: 0.735, event_lasts: 0.346, life_power: 0.63, all_continuous: 1.99, fade: 0.712, mirror: 0.259, grows: 0.195}
  damage: {each: 3.39, ceiling: 58.4, all: 1.83, again: 1.11, with_offense: 0.000253, decisive: 0.000118, snowball: 0.00052, on_event: 0.721, life_power: 0.846, compounds: 0.000115}
  heal: {each: 1.45, ceiling: 9.55, all: 1.17, this: 0.814, equipped: 0.355, again: 3.19, with_offense: 0.00386, decisive: 0.000568, snowball: 0.0009, on_event: 1.26, life_power: 0.75}
  destroy: {each: 38.4, all: 1.51, again: 0.865, with_offense: 0.000772, decisive: 0.000209, snowball: 0.00119, on_event: 0.809, life_power: 0.931}
  return to hand: {each: 35.2, all: 1.58, again: 1.16, with_offense: 0.000595, decisive: 0.000176, snowball: 0.0029, on_event: 0.829, life_power: 1.12}
  take control: {each: 43, all: 1.61, permanent: 1.94, again: 0.746, piles_up: 0.0677, with_offense: 0.000892, decisive: 9.82e-05, snowball: 0.00166, on_event: 0.488, event_lasts: 0.999, life_power: 1.92, fade: 0.693}
  cannot attack: {each: 20.2, all: 1.59, permanent: 1.59, continuous: 0.292, again: 1.16, piles_up: 0.0196, with_offense: 0.000439, decisive: 0.000165, snowball: 0.000917, on_event: 0.661, event_lasts: 0.55, life_power: 0.644, all_continuous: 3.62, fade: 0.864}
  cannot block: {each: 1.55, all: 1.14, permanent: 1.06, continuous: 0.301, again: 0.74, piles_up: 0.0934, with_offense: 0.00687, decisive: 0.00172, snowball: 0.0105, on_event: 0.94, event_lasts: 0.226, life_power: 0.697, all_continuous: 1.8, fade: 0.73}
  negate: {each: 7.86, again: 0.732, with_offense: 0.00571, decisive: 0.000779, snowball: 0.00684, on_event: 0.62, life_power: 1.79}
  draw: {each: 1.96, ceiling: 29.2, again: 1.88, with_offense: 0.00175, decisive: 0.00104, snowball: 0.00442, on_event: 1.3, life_power: 0.627}
  discard: {each: 9.92, ceiling: 39.4, again: 0.861, with_offense: 0.000904, decisive: 0.000368, snowball: 0.0012, on_event: 0.911, life_power: 0.629, compounds: 0.00779}
  search: {each: 2.07, ceiling: 32.9, again: 2.03, with_offense: 0.00255, decisive: 0.00133, snowball: 0.00659, on_event: 1.46, life_power: 0.629}
  recover: {each: 7.4, ceiling: 20.8, again: 0.898, with_offense: 0.000665, decisive: 0.000631, snowball: 0.00261, on_event: 0.731, life_power: 0.66}
  gain energy: {each: 0.122, again: 2.6, with_offense: 0.000704, decisive: 0.000318, snowball: 0.00135, on_event: 1.02, life_power: 1.93, compounds: 4.09e-05}
  lose energy: {each: 0.607, again: 0.736, with_offense: 0.000367, decisive: 7.1e-05, snowball: 0.000782, on_event: 1.01, life_power: 1.13, compounds: 2.83e-05}
  play reserve: {each: 3.46, ceiling: 41.8, again: 0.737, with_offense: 0.0193, decisive: 0.00113, snowball: 0.0113, on_event: 3.25, life_power: 1.15}
  play this: {least: 0.9, each: 37.3, again: 0.000819, with_offense: 0.0023, decisive: 0.0031, snowball: 0.02, on_event: 1, life_power: 0.88}
  when played: {first: 0.483, as_event: 0.96, presence: 0.397, shield: 0.0389, weapon: 0.854, theft: 0.142}
  when attacks: {first: 0.26, later: 0.429, presence: 0.201, shield: 0.106, weapon: 0.68, theft: 0.0334}
  when blocks: {first: 0.255, later: 0.0314, presence: 0.0907, shield: 0.0667, weapon: 0.327, theft: 0.0624}
  when attacked: {first: 0.27, later: 0.839, presence: 0.948, shield: 0.991, weapon: 0.71, theft: 0.932}
  when destroys: {first: 0.262, later: 0.0811, presence: 0.0948, shield: 0.0889, weapon: 0.731, theft: 0.106, half_offense: 8.75}
  when destroyed: {first: 0.38, presence: 0.229, shield: 0.0213, weapon: 0.0591, theft: 0.0183}
  when you attacked: {first: 0.371, later: 0.0315, as_event: 0.633, presence: 0.175, shield: 0.0895, weapon: 0.246, theft: 0.17}
  when opponent plays: {first: 0.292, later: 0.804, as_event: 0.94, presence: 0.329, shield: 0.801, weapon: 0.864, theft: 0.905}
  when opponent plays other: {first: 0.257, later: 0.0323, as_event: 0.61, presence: 0.111, shield: 0.314, weapon: 0.91, theft: 0.135}
  when turn starts: {first: 0.258, later: 0.281, as_event: 0.76, presence: 0.202, shield: 0.0904, weapon: 0.68, theft: 0.107}
  when turn ends: {first: 0.299, later: 0.581, as_event: 0.679, presence: 0.148, shield: 0.185, weapon: 0.124, theft: 0.0342}
  cost pay: {summon: 1.31, on_event: 1.46, on_field: 8.9}
  cost discard: {summon: 4.57, on_event: 11.1, on_field: 28.4}
  cost sacrifice this: {on_field: 106}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.0672, on_event: 0.0448, on_field: 0.782}
  cost this takes damage: {on_field: 7.64}
  your field at least: {free: 0, span: 2.23, power: 1.92, share: 0.691, summon_share: 0.292}
  your field at most: {free: 6, span: 5.38, power: 4.44, share: 0.665, summon_share: 0.101}
  enemy field at least: {free: 0, span: 3.22, power: 3.79, share: 0.461, summon_share: 0.115}
  enemy field at most: {free: 6, span: 4.19, power: 2.68, share: 0.687, summon_share: 0.286}
  your energy at least: {free: 0, span: 78.3, power: 1.68, share: 0.685, summon_share: 0.101}
  your energy at most: {free: 100, span: 25.5, power: 1.92, share: 0.692, summon_share: 0.292}
  enemy energy at least: {free: 0, span: 69.8, power: 2.14, share: 0.671, summon_share: 0.12}
  enemy energy at most: {free: 100, span: 37.6, power: 1.27, share: 0.689, summon_share: 0.291}
  your hand at least: {free: 0, span: 7.4, power: 3.07, share: 0.636, summon_share: 0.0966}
  your hand at most: {free: 10, span: 2.61, power: 3.21, share: 0.692, summon_share: 0.292}
  enemy hand at least: {free: 0, span: 7.23, power: 4.51, share: 0.652, summon_share: 0.207}
  enemy hand at most: {free: 10, span: 4.7, power: 3.65, share: 0.691, summon_share: 0.291}
  your graveyard at least: {free: 0, span: 8.04, power: 3.32, share: 0.683, summon_share: 0.29}
  your graveyard at most: {free: 30, span: 22.1, power: 1.44, share: 0.652, summon_share: 0.0921}
  enemy graveyard at least: {free: 0, span: 7.07, power: 1.85, share: 0.661, summon_share: 0.289}
  enemy graveyard at most: {free: 30, span: 19.2, power: 1.46, share: 0.632, summon_share: 0.0949}
  discounts: {most_off: 0.75, trifle: 0.1}
