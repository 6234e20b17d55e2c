# A blow from the second rank goes in a straight line, so the goblin a knight's move away has none.
# The one straight behind its friend hits WS 4 on 4+, for 5 + S 3 - T 4. Not being adjacent, it is
# not pinned, and can walk off in its next turn.
title: No spear goes round a corner
game: warhammer-quest
board:
  - "......"
  - "......"
  - "......"
  - "......"
models:
  - {profile: dwarf, at: [1, 1]}
  - {id: front, profile: goblin, at: [2, 1]}
  - {id: behind, profile: goblin, at: [3, 1], abilities: [Fight in Ranks]}
  - {id: askew, profile: goblin, at: [3, 2], abilities: [Fight in Ranks]}
actions:
  - {do: attack, by: askew, target: dwarf}
  - {do: attack, by: behind, target: dwarf, dice: {to-hit: 4, damage: 5}}
  - {do: end-turn}
  - {do: move, model: behind, to: [5, 0]}
expect:
  refused: [1]
  hits: {dwarf: [3]}
  models:
    dwarf: {health: 7}
    behind: {at: [5, 0]}
