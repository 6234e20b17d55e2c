# The wood hides the aim point, so even a Hit drifts: twice 4, less BS 3, is 5".
title: Fired blind, even a Hit drifts
game: ninth-age
terrain:
  - {id: wood, kind: obscuring, circle: {at: [17, 20], radius: 2.5}}
models:
  - id: mortar
    side: red
    at: [10, 20]
    base: 60mm
    stats: {BS: 3, T: 7, W: 3}
    weapons: [{id: shell, type: catapult, range: 12-48, S: '3[6]', template: 3}]
  - {id: wizard, side: blue, at: [25, 20], facing: west, base: 20x20mm}
  - {id: knight, side: blue, at: [25, 25], facing: west, base: 25x50mm, stats: {T: 3, W: 1, Save: 2+}}
actions:
  - do: shoot
    by: mortar
    with: shell
    target: wizard
    dice: {scatter: hit, scatter-distance: 4, scatter-arrow: north, wound: 2, save: 4}
expect:
  models:
    knight: {removed: true}
  hits: {knight: [6]}
  sees: [false]
