title: Who is adjacent, and how far a model walks
game: warhammer-quest
steps:
  - say: >-
      Nothing is measured here: each model stands on a square. It can fight anything in the eight
      squares round it, diagonals included, whichever way it faces. Each goblin tries one blow at
      the Barbarian, and will hit if it can reach.
    ask: How many blows hit him?
    predict: {how-many: hits, of: barbarian}
    board:
      - "......"
      - "......"
      - "......"
      - "......"
    models:
      - {profile: barbarian, at: [2, 1]}
      - {id: snitch, profile: goblin, at: [1, 2]}
      - {id: sneak, profile: goblin, at: [3, 1]}
      - {id: grub, profile: goblin, at: [4, 2]}
      - {id: nob, profile: goblin, at: [1, 0]}
    actions:
      - {do: attack, by: snitch, target: barbarian, dice: {to-hit: 6, damage: 1}}
      - {do: attack, by: sneak, target: barbarian, dice: {to-hit: 6, damage: 1}}
      - {do: attack, by: grub, target: barbarian}
      - {do: attack, by: nob, target: barbarian, dice: {to-hit: 6, damage: 1}}

  - say: >-
      Rock changes that. We rule that two squares are not adjacent if a wall, or even the corner of
      one, lies between them.
    ask: Can the Dwarf attack the orc?
    predict: {whether: allowed}
    board:
      - "...###"
      - "......"
      - "...###"
      - "...###"
    models:
      - {profile: dwarf, at: [2, 1]}
      - {profile: orc, at: [3, 2]}
    actions:
      - {do: attack, by: dwarf, target: orc}

  - say: >-
      A model takes as many steps as its Movement, and the Elf's is 4. A diagonal step costs 1, like
      any other. Obstacles and other models are in the way, but he may step diagonally past one.
    ask: Can the Elf reach the far end of his row?
    predict: {whether: allowed}
    board:
      - "....."
      - "..o.."
      - "....."
    models:
      - {profile: elf, at: [0, 1]}
    actions:
      - {do: move, model: elf, to: [4, 1]}

  - say: >-
      No diagonal step may cut a corner of rock, so turning into a corridor costs more than it seems
      to. The Wizard has Movement 4, and wants the last square of the corridor.
    ask: Drag the Wizard to a square of the room from which he can get there.
    try:
      drag: wizard
      goal: [{whether: allowed}]
      solution: {wizard: [2, 1]}
    board:
      - "....###"
      - "......."
      - "....###"
      - "....###"
    models:
      - {profile: wizard, at: [3, 0]}
    actions:
      - {do: move, model: wizard, to: [6, 2]}

  - say: >-
      We also rule that nobody squeezes diagonally between two blocked squares, whether models or
      obstacles block them. The Elf has Movement 4, and heads for the top right square.
    ask: In which room does he get there?
    compare:
      how-many: moved
      tables:
        A slanting row:
          board:
            - "o..."
            - ".o.."
            - "..o."
            - "...o"
        A straight row:
          board:
            - ".o.."
            - ".o.."
            - ".o.."
            - "...."
    models:
      - {profile: elf, at: [0, 0]}
    actions:
      - {do: move, model: elf, to: [3, 3]}

  - say: >-
      To hit, compare Weapon Skills. More than double the target's needs 2+, and higher needs 3+.
      Otherwise it is 4+, unless the target's is more than double yours. The Dwarf has WS 4, and the
      goblin WS 2.
    predict: {needs: to-hit}
    board:
      - "...."
      - "...."
      - "...."
    models:
      - {profile: dwarf, at: [1, 1]}
      - {profile: goblin, at: [2, 2]}
    actions:
      - {do: attack, by: dwarf, target: goblin, dice: {to-hit: 3, damage: 2}}
