version: 1
name: standard-1
figures:
  soldier: {health: 0.196, wall: 6.22e-06, offense: 0.0817, heavy: 2e-05, allowance: 0.0245, share: 0.75}
  staying: {most: 46.3, half_offense: 7.4, offense_power: 1.44, half_health: 26.5, health_power: 1.73, each: 7.63e-05}
  blow: {most: 10.2, half_offense: 8.82, offense_power: 2.73, half_health: 1.46, health_power: 0.113, defense: 0.138}
  speed: {most: 50.6, lasting: 1.47, half_speed: 3.29, speed_power: 2.26, half_offense: 26.4, offense_power: 1.15, outbid: 0.05}
  soldier defense: {armour: 0.00156, immune_at: 5.97, power: 1.46, each: 0.21, shell: 3.97}
  immunity: {surcharge: 30, at: 10, steepness: 12, up_to: 11}
  object: {health: 0.22, wall: 9.52e-06, allowance: 1.74, share: 0.75}
  object defense: {armour: 0.0311, immune_at: 13.9, power: 2.44, each: 2.17, shell: 0.313}
  event: {allowance: 2.99, share: 0.75}
  cost curve: {to_10: 0.891, to_17: 1.03, to_25: 0.957, to_30: 1.66, to_35: 0.815, to_50: 0.358}
  soldier lifetime: {least: 0.2, each: 0.103, typical: 16, power: 0.921}
  object lifetime: {least: 0.3, each: 0.108, typical: 16, power: 0.932}
  effects: {continuous: 1}
  together: {control_control: 0.00313, control_energy: 0.231, control_support: 0.00256, energy_energy: 0.118, energy_support: 0.00676, support_support: 0.00262, tough_control: 0.000122, tough_energy: 0.000241, tough_support: 8.19e-05}
  margin: {root: 0.3, each: 0.1, square: 0.02, tough: 0.06, offense: 0.03, plain: 0.45, growth: 1.7, withheld: 0.65, heavy: 0.00012}
  runaway: {health: 0.623, offense: 0.0818, defense: 0.523, speed: 0.0157, rate_power: 1.36, life_power: 0.63}
  targets: {attacker: 0.92, objects: 0.234, narrowed: 0.55, cheap: 0.99, cheap_up_to: 38.7, spread: 0.525, power: 1.15, removal_power: 1.1, chosen: 0.241}
  raise health: {each: 0.649, ceiling: 1.44, all: 1.74, equipped: 1.16, permanent: 4.86, continuous: 1.24, again: 1.5, piles_up: 0.0958, grows: 7.08, with_offense: 0.000756, decisive: 0.000398, snowball: 0.00103, on_event: 1.28, event_lasts: 2.91, life_power: 0.63, all_continuous: 2.2, compounds: 0.107, fade: 0.715}
  raise offense: {each: 1.73, ceiling: 17, all: 1.62, equipped: 1.38, permanent: 1.89, continuous: 0.644, again: 1.05, piles_up: 0.0709, grows: 0.334, with_offense: 0.000366, decisive: 0.000408, snowball: 0.00228, on_event: 0.813, event_lasts: 0.923, life_power: 0.74, all_continuous: 2.09, compounds: 0.00888, fade: 0.777}
  raise defense: {ceiling: 34, each: 3.52, compounds: 0.000424, all: 1.28, equipped: 1.33, permanent: 1.41, continuous: 0.296, again: 1.44, piles_up: 0.379, grows: 2.64, with_offense: 0.000466, decisive: 0.000432, snowball: 0.00118, on_event: 1.07, event_lasts: 0.407, life_power: 0.63, all_continuous: 2.67, fade: 0.745}
  raise speed: {each: 3.76, ceiling: 9.39, all: 1.18, equipped: 1.08, permanent: 1.59, continuous: 0.544, again: 0.934, piles_up: 0.0784, grows: 0.568, with_offense: 0.00107, decisive: 0.000795, snowball: 0.00531, on_event: 1.62, event_lasts: 0.543, life_power: 0.628, all_continuous: 1.68, fade: 0.881}
  lower health: {each: 1.82, ceiling: 45.3, all: 1.97, permanent: 1.4, continuous: 0.439, again: 0.761, piles_up: 0.171, with_offense: 0.000503, decisive: 0.000393, snowball: 0.000923, on_event: 0.826, event_lasts: 0.217, life_power: 0.644, all_continuous: 2.88, compounds: 0.00759, fade: 0.601}
  lower offense: {each: 4.89, ceiling: 33, all: 1.45, permanent: 1.23, continuous: 0.186, again: 0.809, piles_up: 0.0341, with_offense: 0.000551, decisive: 0.000237, snowball: 0.00116, on_event: 0.58, event_lasts: 0.678, life_power: 0.742, all_continuous: 3.94, compounds: 0.000555, fade: 0.905, mirror: 0.409, grows: 0.726}
  lower defense: {each: 1.97, ceiling: 3.97, all: 1.22, permanent: 2.28, continuous: 0.669, again: 1.09, piles_up: 0.146, with_offense: 0.000859, decisive: 0.00146, snowball: 0.0054, on_event: 1.42, event_lasts: 0.428, life_power: 0.63, all_continuous: 2.43, fade: 0.656}
  lower speed: {each: 3.2, ceiling: 17.2, all: 1.2, permanent: 1.35, continuous: 0.479, again: 0.796, piles_up: 0.0714, with_offense: 0.0105, decisive: 0.000798, snowball: 0.00428, on_event: 0.657, event_lasts: 0.348, life_power: 0.629, all_continuous: 1.85, fade: 0.703, mirror: 0.274, grows: 0.195}
  damage: {each: 3.13, ceiling: 54.4, all: 1.86, again: 1.44, with_offense: 0.000242, decisive: 0.000163, snowball: 0.000617, on_event: 0.768, life_power: 0.879, compounds: 0.000114}
  heal: {each: 1.28, ceiling: 9.05, all: 1.17, this: 0.636, equipped: 0.38, again: 3.71, with_offense: 0.00203, decisive: 0.000619, snowball: 0.000934, on_event: 1.3, life_power: 0.796}
  destroy: {each: 37.2, all: 1.51, again: 0.845, with_offense: 0.000961, decisive: 0.000195, snowball: 0.00102, on_event: 0.83, life_power: 0.768}
  return to hand: {each: 33.4, all: 1.57, again: 1.19, with_offense: 0.000531, decisive: 0.000171, snowball: 0.0023, on_event: 0.856, life_power: 1.01}
  take control: {each: 41.9, all: 1.61, permanent: 1.95, again: 0.759, piles_up: 0.114, with_offense: 0.000965, decisive: 0.000115, snowball: 0.00185, on_event: 0.5, event_lasts: 1.02, life_power: 1.89, fade: 0.695}
  cannot attack: {each: 20.7, all: 1.6, permanent: 1.38, continuous: 0.285, again: 1.17, piles_up: 0.0212, with_offense: 0.000369, decisive: 0.000175, snowball: 0.00115, on_event: 0.639, event_lasts: 0.528, life_power: 0.686, all_continuous: 4.11, fade: 0.869}
  cannot block: {each: 1.82, all: 1.16, permanent: 1.06, continuous: 0.307, again: 0.74, piles_up: 0.092, with_offense: 0.00696, decisive: 0.0017, snowball: 0.0105, on_event: 0.895, event_lasts: 0.221, life_power: 0.701, all_continuous: 1.6, fade: 0.704}
  negate: {each: 7.99, again: 0.732, with_offense: 0.0031, decisive: 0.000801, snowball: 0.00676, on_event: 0.627, life_power: 1.79}
  draw: {each: 2.14, ceiling: 27.4, again: 2.19, with_offense: 0.00161, decisive: 0.00102, snowball: 0.00415, on_event: 1.2, life_power: 0.627}
  discard: {each: 9.04, ceiling: 35.7, again: 1, with_offense: 0.000766, decisive: 0.000361, snowball: 0.00115, on_event: 0.982, life_power: 0.629, compounds: 0.00994}
  search: {each: 2.04, ceiling: 20.3, again: 1.95, with_offense: 0.00272, decisive: 0.00152, snowball: 0.00839, on_event: 1.64, life_power: 0.629}
  recover: {each: 4.85, ceiling: 22.7, again: 0.859, with_offense: 0.000881, decisive: 0.000747, snowball: 0.00278, on_event: 0.896, life_power: 0.66}
  gain energy: {each: 0.122, again: 2.6, with_offense: 0.000665, decisive: 0.0003, snowball: 0.00124, on_event: 1.02, life_power: 1.93, compounds: 4.03e-05}
  lose energy: {each: 0.608, again: 0.74, with_offense: 0.00035, decisive: 9.86e-05, snowball: 0.00087, on_event: 1.01, life_power: 1.26, compounds: 3.24e-05}
  play reserve: {each: 3.1, ceiling: 41.5, again: 0.739, with_offense: 0.0112, decisive: 0.00129, snowball: 0.0114, on_event: 3.53, life_power: 0.989}
  play this: {least: 0.9, each: 37.3, again: 0.00081, with_offense: 0.0023, decisive: 0.0031, snowball: 0.02, on_event: 1, life_power: 0.88}
  when played: {first: 0.528, as_event: 0.96, presence: 0.486, shield: 0.0376, weapon: 0.743, theft: 0.109}
  when attacks: {first: 0.259, later: 0.445, presence: 0.232, shield: 0.107, weapon: 0.487, theft: 0.0328}
  when blocks: {first: 0.255, later: 0.0314, presence: 0.089, shield: 0.0685, weapon: 0.291, theft: 0.0713}
  when attacked: {first: 0.302, later: 0.717, presence: 0.95, shield: 0.99, weapon: 0.813, theft: 0.942}
  when destroys: {first: 0.262, later: 0.104, presence: 0.0885, shield: 0.0819, weapon: 0.736, theft: 0.0999, half_offense: 10}
  when destroyed: {first: 0.425, presence: 0.239, shield: 0.0241, weapon: 0.0521, theft: 0.0171}
  when you attacked: {first: 0.262, later: 0.0315, as_event: 0.629, presence: 0.155, shield: 0.121, weapon: 0.267, theft: 0.168}
  when opponent plays: {first: 0.303, later: 0.79, as_event: 0.944, presence: 0.344, shield: 0.516, weapon: 0.88, theft: 0.902}
  when opponent plays other: {first: 0.258, later: 0.0323, as_event: 0.61, presence: 0.112, shield: 0.319, weapon: 0.91, theft: 0.149}
  when turn starts: {first: 0.257, later: 0.0991, as_event: 0.767, presence: 0.376, shield: 0.102, weapon: 0.741, theft: 0.0872}
  when turn ends: {first: 0.286, later: 0.628, as_event: 0.657, presence: 0.137, shield: 0.219, weapon: 0.135, theft: 0.0414}
  cost pay: {summon: 1.23, on_event: 1.49, on_field: 10.4}
  cost discard: {summon: 4.74, on_event: 12.4, on_field: 25.4}
  cost sacrifice this: {on_field: 81.1}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.0628, on_event: 0.0609, on_field: 0.753}
  cost this takes damage: {on_field: 5.88}
  your field at least: {free: 0, span: 1.92, power: 2.57, share: 0.691, summon_share: 0.291}
  your field at most: {free: 6, span: 5.38, power: 4.22, share: 0.667, summon_share: 0.105}
  enemy field at least: {free: 0, span: 1.33, power: 3.67, share: 0.44, summon_share: 0.0933}
  enemy field at most: {free: 6, span: 3.93, power: 2.82, share: 0.687, summon_share: 0.286}
  your energy at least: {free: 0, span: 78.4, power: 1.42, share: 0.685, summon_share: 0.103}
  your energy at most: {free: 100, span: 27.3, power: 0.957, share: 0.691, summon_share: 0.293}
  enemy energy at least: {free: 0, span: 79.7, power: 1.82, share: 0.673, summon_share: 0.11}
  enemy energy at most: {free: 100, span: 33.7, power: 1.66, share: 0.688, summon_share: 0.291}
  your hand at least: {free: 0, span: 7.27, power: 3.11, share: 0.647, summon_share: 0.0972}
  your hand at most: {free: 10, span: 2.31, power: 3.31, share: 0.692, summon_share: 0.293}
  enemy hand at least: {free: 0, span: 6.97, power: 4.47, share: 0.65, summon_share: 0.209}
  enemy hand at most: {free: 10, span: 4.72, power: 4.04, share: 0.691, summon_share: 0.291}
  your graveyard at least: {free: 0, span: 7.33, power: 3.3, share: 0.683, summon_share: 0.29}
  your graveyard at most: {free: 30, span: 20.4, power: 0.898, share: 0.65, summon_share: 0.0913}
  enemy graveyard at least: {free: 0, span: 6.24, power: 1.8, share: 0.658, summon_share: 0.287}
  enemy graveyard at most: {free: 30, span: 17.9, power: 1.37, share: 0.621, summon_share: 0.097}
  discounts: {most_off: 0.75, trifle: 0.1}
