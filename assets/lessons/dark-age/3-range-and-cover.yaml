title: Range and cover
game: dark-age
actions:
  - {do: attack, by: gunner, with: carbine, target: guard, dice: {to-hit: 15}}
steps:
  - say: >-
      A weapon's RN is its range, measured from edge to edge. The carbine has RN 8. These two
      centres are 8.7" apart, and each base is about 1.2" across.
    ask: Is the guard in range?
    predict: {whether: allowed}
    models:
      - &gunner
        {id: gunner, side: red, at: [10, 10], weapons: [{id: carbine, AS: 8, PW: 5, RN: 8}]}
      - {id: guard, side: blue, at: [18.7, 10], facing: west}

  - say: >-
      A shot needs AS plus DF or less: here 8 plus 4. Range costs 1 for each 4" begun, and we assume
      that the first 4" are free. This gap is 6".
    predict: {needs: to-hit}
    models:
      - *gunner
      - {id: guard, side: blue, at: 6" from gunner at east, facing: west}

  - say: >-
      Picture a corridor from one base to the other. We rule that any base in it gives partial
      cover, which is -2. With a clear corridor, this short shot would need 12.
    predict: {needs: to-hit}
    models:
      - *gunner
      - {id: guard, side: blue, at: 3.5" from gunner at east, facing: west}
      - {id: scout, side: blue, at: [12.6, 10.8], facing: west}

  - say: >-
      A wall across the line between the two centres gives cover, which is -4. We assume that only
      the worst cover counts. In the open this shot would need 12.
    predict: {needs: to-hit}
    terrain:
      - {id: wall, kind: wall, polygon: [[13.4, 9], [13.7, 9], [13.7, 11], [13.4, 11]]}
    models:
      - *gunner
      - {id: guard, side: blue, at: 3.5" from gunner at east, facing: west}
      - {id: scout, side: blue, at: [12.2, 10.8], facing: west}

  - say: >-
      A target that is completely obscured cannot be shot. A ruin on the centre line does that. So,
      we rule, does a model on that line which is larger than both shooter and target.
    ask: Drag the gunner to where it can shoot the guard.
    try:
      drag: gunner
      goal: [{whether: allowed}]
      solution: {gunner: [13, 7]}
    terrain:
      - {id: ruin, kind: impassable, polygon: [[13, 11], [15, 11], [15, 12.5], [13, 12.5]]}
    models:
      - *gunner
      - {id: ogre, side: blue, at: [14, 10], facing: west, base: 40mm, stats: {size: large}}
      - {id: guard, side: blue, at: [16.5, 10], facing: west}
      - {id: scout, side: blue, at: [16.5, 12.3], facing: west}
      - {id: mate, side: red, at: [9.5, 6.8]}
    actions:
      - {do: attack, by: gunner, with: carbine, target: guard, dice: {to-hit: 5, save: 15}}

  - say: >-
      Shooting into a melee is -2, and another -2 for each model in it after the first two. Nobody
      here is in the corridor, so without that the shot would need 12.
    ask: The die is a 9 both times. Where is the guard hit?
    compare:
      how-many: hit
      tables:
        Two fighting:
          models:
            - *gunner
            - &guard {id: guard, side: blue, at: 3" from gunner at east}
            - &raider {id: raider, side: red, at: touching guard at 40, facing: 220}
            - {id: mate, side: red, at: 0.6" from guard at -40, facing: 140}
          actions:
            - {do: attack, by: gunner, with: carbine, target: guard, dice: {to-hit: 9, save: 5}}
        Three fighting:
          models:
            - *gunner
            - *guard
            - *raider
            - {id: mate, side: red, at: touching guard at -40, facing: 140}
          actions:
            - {do: attack, by: gunner, with: carbine, target: guard, dice: {to-hit: 9}}
