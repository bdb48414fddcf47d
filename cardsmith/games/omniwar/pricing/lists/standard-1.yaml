version: 1
name: standard-1
figures:
  soldier: {health: 0.0758, wall: 7.84e-06, offense: 0.0173, heavy: 0.000117, allowance: 2.28, share: 0.75}
  staying: {most: 104, half_offense: 9.91, offense_power: 1.11, half_health: 58.9, health_power: 1.17, each: 0.0016}
  blow: {most: 12.6, half_offense: 5.4, offense_power: 1.5, half_health: 5.03, health_power: 0.119, defense: 0.608}
  speed: {most: 65, lasting: 2.12, half_speed: 3.72, speed_power: 2.46, half_offense: 41.9, offense_power: 1.21, outbid: 0.15}
  soldier defense: {armour: 0.00856, immune_at: 5.62, power: 1.46, each: 0.0399, shell: 1.08}
  immunity: {surcharge: 30, at: 10, steepness: 10, up_to: 11}
  object: {health: 0.221, wall: 3.29e-06, allowance: 2.91, share: 0.75}
  object defense: {armour: 0.000434, immune_at: 14, power: 2.74, each: 0.311, shell: 0.33}
  event: {allowance: 2.96, share: 0.75}
  cost curve: {to_10: 0.778, to_17: 0.924, to_25: 0.877, to_30: 1.73, to_35: 0.653, to_50: 0.367}
  soldier lifetime: {least: 0.2, each: 0.0267, typical: 16, power: 1.29}
  object lifetime: {least: 0.297, each: 0.0421, typical: 16, power: 0.93}
  effects: {continuous: 1}
  together: {control_control: 0.00271, control_energy: 0.0138, control_support: 0.00309, energy_energy: 0.09, energy_support: 0.00542, support_support: 0.00445, tough_control: 0.000183, tough_energy: 0.000285, tough_support: 7.68e-05}
  margin: {each: 0.1, square: 0.02, tough: 0.06, offense: 0.03, plain: 0.45, growth: 1.3, withheld: 0.65}
  runaway: {health: 0.294, offense: 0.191, defense: 2.71, speed: 0.0173, rate_power: 1.12, life_power: 0.63}
  targets: {attacker: 0.925, objects: 0.0947, narrowed: 0.4, cheap: 0.988, cheap_up_to: 39.3, spread: 0.593, power: 1.29, removal_power: 1.38, chosen: 0.443}
  raise health: {each: 0.603, ceiling: 0.797, all: 1.56, equipped: 1.47, permanent: 6.97, continuous: 2.12, again: 2.97, piles_up: 0.195, grows: 5.81, with_offense: 0.00243, decisive: 0.000482, snowball: 0.000977, on_event: 0.888, event_lasts: 6.69, life_power: 0.626, all_continuous: 1.77, compounds: 0.0997, fade: 0.677}
  raise offense: {each: 1.56, ceiling: 13.3, all: 1.48, equipped: 1.73, permanent: 1.76, continuous: 0.716, again: 1.27, piles_up: 0.0998, grows: 1.11, with_offense: 0.000154, decisive: 0.000663, snowball: 0.0031, on_event: 1.05, event_lasts: 0.788, life_power: 0.651, all_continuous: 2.51, compounds: 0.00246, fade: 0.749}
  raise defense: {ceiling: 27.7, each: 2.32, compounds: 0.000462, all: 1.33, equipped: 1.52, permanent: 1.27, continuous: 0.444, again: 2.4, piles_up: 0.831, grows: 6.87, with_offense: 0.000539, decisive: 0.000442, snowball: 0.000646, on_event: 1.19, event_lasts: 0.562, life_power: 0.626, all_continuous: 2.78, fade: 0.669}
  raise speed: {each: 2.56, ceiling: 7.6, all: 1.26, equipped: 1.17, permanent: 1.84, continuous: 0.718, again: 1.02, piles_up: 0.101, grows: 1.39, with_offense: 0.00156, decisive: 0.00185, snowball: 0.0142, on_event: 1.58, event_lasts: 0.578, life_power: 0.632, all_continuous: 1.93, fade: 0.865}
  lower health: {each: 1.58, ceiling: 62.5, all: 1.81, permanent: 1.2, continuous: 0.464, again: 1.37, piles_up: 0.481, with_offense: 0.000326, decisive: 0.000341, snowball: 0.000985, on_event: 0.845, event_lasts: 0.153, life_power: 0.638, all_continuous: 3.15, compounds: 0.00398, fade: 0.603}
  lower offense: {each: 4.58, ceiling: 31, all: 1.54, permanent: 1.47, continuous: 0.267, again: 1.21, piles_up: 0.0495, with_offense: 0.000694, decisive: 0.000154, snowball: 0.002, on_event: 0.569, event_lasts: 0.603, life_power: 0.631, all_continuous: 3.38, compounds: 0.000242, fade: 0.975, mirror: 0.0825, grows: 0.844}
  lower defense: {each: 0.958, ceiling: 5.41, all: 1.24, permanent: 2.38, continuous: 0.792, again: 1.39, piles_up: 0.161, with_offense: 0.00162, decisive: 0.00213, snowball: 0.0069, on_event: 1.56, event_lasts: 0.228, life_power: 0.63, all_continuous: 1.57, fade: 0.726}
  lower speed: {each: 2.21, ceiling: 4.5, all: 1.77, permanent: 1.13, continuous: 0.645, again: 2.1, piles_up: 0.135, with_offense: 0.0021, decisive: 0.00205, snowball: 0.00919, on_event: 1.14, event_lasts: 0.477, life_power: 0.629, all_continuous: 2.96, fade: 0.735, mirror: 0.922, grows: 0.225}
  damage: {each: 2.3, ceiling: 46.6, all: 1.99, again: 6.58, with_offense: 0.000213, decisive: 8.06e-05, snowball: 0.000162, on_event: 0.886, life_power: 1.59, compounds: 0.00011}
  heal: {each: 1.02, ceiling: 5.2, all: 1.09, this: 0.706, equipped: 0.615, again: 5.73, with_offense: 0.00596, decisive: 0.000989, snowball: 0.00209, on_event: 1.83, life_power: 0.717}
  destroy: {each: 31.1, all: 1.79, again: 0.888, with_offense: 0.000432, decisive: 0.000195, snowball: 0.000548, on_event: 0.875, life_power: 0.646}
  return to hand: {each: 25.9, all: 1.85, again: 1.4, with_offense: 0.0008, decisive: 0.000134, snowball: 0.000896, on_event: 0.878, life_power: 0.652}
  take control: {each: 32, all: 2.25, permanent: 1.77, again: 0.907, piles_up: 0.361, with_offense: 0.00848, decisive: 0.000139, snowball: 0.00434, on_event: 0.382, event_lasts: 1.28, life_power: 1.57, fade: 0.69}
  cannot attack: {each: 14, all: 1.73, permanent: 1.58, continuous: 0.479, again: 2.21, piles_up: 0.028, with_offense: 0.000186, decisive: 0.00127, snowball: 0.002, on_event: 0.848, event_lasts: 0.576, life_power: 0.635, all_continuous: 3.83, fade: 0.88}
  cannot block: {each: 0.395, all: 1.24, permanent: 1.1, continuous: 0.616, again: 0.735, piles_up: 0.122, with_offense: 0.0608, decisive: 0.00181, snowball: 0.0112, on_event: 0.411, event_lasts: 0.55, life_power: 0.775, all_continuous: 2.18, fade: 0.589}
  negate: {each: 4.56, again: 0.733, with_offense: 0.0149, decisive: 0.00127, snowball: 0.00901, on_event: 0.697, life_power: 1.4}
  draw: {each: 3.03, ceiling: 13.5, again: 0.998, with_offense: 0.00275, decisive: 0.00134, snowball: 0.00729, on_event: 0.878, life_power: 0.63}
  discard: {each: 6.98, ceiling: 35.1, again: 0.825, with_offense: 0.00456, decisive: 0.000452, snowball: 0.00109, on_event: 1.03, life_power: 0.639, compounds: 0.00722}
  search: {each: 1.43, ceiling: 41.5, again: 1.32, with_offense: 0.0202, decisive: 0.00241, snowball: 0.0137, on_event: 2.32, life_power: 0.629}
  recover: {each: 4.3, ceiling: 28, again: 0.815, with_offense: 0.00106, decisive: 0.00123, snowball: 0.00668, on_event: 0.882, life_power: 0.643}
  gain energy: {each: 0.121, again: 2.56, with_offense: 0.00365, decisive: 0.000345, snowball: 0.00297, on_event: 1.02, life_power: 0.706, compounds: 4.53e-05}
  lose energy: {each: 0.601, again: 0.73, with_offense: 0.000152, decisive: 1.32e-05, snowball: 0.00148, on_event: 1, life_power: 1.83, compounds: 8.23e-06}
  play reserve: {each: 1.79, ceiling: 40, again: 0.732, with_offense: 0.0744, decisive: 0.00175, snowball: 0.0134, on_event: 4.6, life_power: 1.06}
  play this: {least: 0.9, each: 37.3, again: 0.00158, with_offense: 0.00228, decisive: 0.0031, snowball: 0.0201, on_event: 1, life_power: 0.882}
  when played: {first: 0.661, as_event: 0.96, presence: 0.312, shield: 0.319, weapon: 0.587, theft: 0.118}
  when attacks: {first: 0.262, later: 0.375, presence: 0.382, shield: 0.424, weapon: 0.518, theft: 0.0573}
  when blocks: {first: 0.254, later: 0.0313, presence: 0.076, shield: 0.128, weapon: 0.488, theft: 0.116}
  when attacked: {first: 0.45, later: 0.642, presence: 0.95, shield: 0.99, weapon: 0.765, theft: 0.885}
  when destroys: {first: 0.264, later: 0.119, presence: 0.115, shield: 0.122, weapon: 0.769, theft: 0.115, half_offense: 2.23}
  when destroyed: {first: 0.534, presence: 0.164, shield: 0.0291, weapon: 0.0851, theft: 0.0286}
  when you attacked: {first: 0.257, later: 0.0314, as_event: 0.608, presence: 0.201, shield: 0.236, weapon: 0.355, theft: 0.284}
  when opponent plays: {first: 0.35, later: 0.715, as_event: 0.875, presence: 0.472, shield: 0.684, weapon: 0.497, theft: 0.818}
  when opponent plays other: {first: 0.258, later: 0.0354, as_event: 0.605, presence: 0.164, shield: 0.75, weapon: 0.925, theft: 0.275}
  when turn starts: {first: 0.257, later: 0.13, as_event: 0.669, presence: 0.147, shield: 0.256, weapon: 0.77, theft: 0.239}
  when turn ends: {first: 0.341, later: 0.547, as_event: 0.664, presence: 0.051, shield: 0.0598, weapon: 0.135, theft: 0.0498}
  cost pay: {summon: 1.1, on_event: 1.05, on_field: 2.9}
  cost discard: {summon: 4.69, on_event: 11.9, on_field: 17.1}
  cost sacrifice this: {on_field: 20.9}
  cost sacrifice: {summon: 9, on_event: 9, on_field: 9}
  cost take damage: {summon: 0.0825, on_event: 0.264, on_field: 0.492}
  cost this takes damage: {on_field: 4.42}
  your field at least: {free: 0, span: 1.5, power: 2.46, share: 0.684, summon_share: 0.291}
  your field at most: {free: 6, span: 4.9, power: 3.53, share: 0.581, summon_share: 0.139}
  enemy field at least: {free: 0, span: 1.83, power: 3.71, share: 0.113, summon_share: 0.135}
  enemy field at most: {free: 6, span: 3.68, power: 3.52, share: 0.661, summon_share: 0.266}
  your energy at least: {free: 0, span: 85.2, power: 1.32, share: 0.665, summon_share: 0.126}
  your energy at most: {free: 100, span: 39.4, power: 1.3, share: 0.682, summon_share: 0.292}
  enemy energy at least: {free: 0, span: 77.5, power: 1.59, share: 0.644, summon_share: 0.136}
  enemy energy at most: {free: 100, span: 18.1, power: 2.14, share: 0.653, summon_share: 0.276}
  your hand at least: {free: 0, span: 7.3, power: 3.39, share: 0.488, summon_share: 0.133}
  your hand at most: {free: 10, span: 2.8, power: 2.95, share: 0.692, summon_share: 0.296}
  enemy hand at least: {free: 0, span: 7.75, power: 4.42, share: 0.552, summon_share: 0.157}
  enemy hand at most: {free: 10, span: 4.88, power: 3.75, share: 0.683, summon_share: 0.289}
  your graveyard at least: {free: 0, span: 4.22, power: 3.68, share: 0.537, summon_share: 0.261}
  your graveyard at most: {free: 30, span: 16.6, power: 3.07, share: 0.533, summon_share: 0.105}
  enemy graveyard at least: {free: 0, span: 4.44, power: 2.24, share: 0.62, summon_share: 0.271}
  enemy graveyard at most: {free: 30, span: 20.9, power: 1.23, share: 0.499, summon_share: 0.104}
  discounts: {most_off: 0.75, trifle: 0.1}
