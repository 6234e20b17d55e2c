title: My ruling
game: warhammer-quest
# As seen from above: . floor, # rock, o an obstacle.
board:
  - "....##"
  - ".o...."
  - "....##"
models:
  # [column, row], from 0 at the bottom left. Stats left out are the Barbarian's or the Orc's.
  - {id: barbarian, side: warriors, at: [2, 1]}
  - {id: orc, side: monsters, at: [1, 0]}
actions:
  # Dice that you leave out are rolled for you, and marked as such.
  - {do: move, model: barbarian, to: [5, 1], dice: {escape: 6}}
# `basecontact test` checks this.
expect:
  models:
    barbarian: {at: [5, 1]}
