format: 1
title: A grenade on its mark
game: dark-age
seed: 7
tape: 1/8"
readings: {template-touch: overlap}
terrain:
  - {id: ruin, kind: obscuring, polygon: [[30, 30], [32, 30], [32, 32], [30, 32]]}
models:
  - id: bomber
    side: red
    at: [12, 20]
    weapons: [{id: grenade, AS: 6, PW: 5, RN: 8, abilities: [Blast (2)]}]
  - {id: guard, side: blue, base: 30mm, at: 6" from bomber at east, stats: {AR: 14, HP: 2}}
  - {id: scout, side: blue, at: [19, 26]}
actions:
  - {do: attack, by: bomber, with: grenade, aim: [19, 20], dice: {to-hit: 1, save: 18}}
expect:
  hits: {guard: [5]}
  models: {guard: {health: 1}}
