title: Two Warriors plug a doorway
game: warhammer-quest
board:
  - "........"
  - "........"
  - "###..###"
  - "........"
  - ".o......"
  - "........"
models:
  - {id: dwarf, side: warriors, at: [3, 3]}
  - {id: barbarian, side: warriors, at: [4, 3]}
  - {id: bat, side: monsters, at: [0, 1], stats: {M: 8}, abilities: [Fly]}
  - {id: squig, side: monsters, at: [4, 0], stats: {M: 4}, abilities: [Bounce]}
  - {id: ghost, side: monsters, at: [7, 1], stats: {M: 6}, abilities: [Ethereal 1]}
actions:
  - {do: move, model: bat, to: [0, 5]}
  - {do: move, model: squig, to: [4, 5]}
  - {do: move, model: ghost, to: [7, 4]}
expect:
  refused: [3]
  models:
    bat: {at: [0, 5]}
    squig: {at: [4, 5]}
    ghost: {at: [7, 1]}
