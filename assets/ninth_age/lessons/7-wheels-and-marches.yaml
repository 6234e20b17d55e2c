title: Wheels and marches
game: ninth-age
units:
  - &spears {id: spears, side: red, count: 10, files: 5, at: [20, 14], facing: north, stats: {M: 4, Ld: 7}}
steps:
  - say: >-
      A unit advances up to its M, which is 4" here. To turn, it wheels: one front corner stays
      still, and the whole unit pays for the distance that the other corner swings.
    actions:
      - {do: move, model: spears, path: [{wheel: -30}, {forward: 1.5}]}

  - say: >-
      The wider the unit, the dearer the wheel. A quarter turn costs about one and a half times the
      frontage. These spears are nearly 4" wide, and have M 4.
    ask: May they wheel 90 degrees as they advance?
    hint: The cost is the path of the outer front corner.
    mistakes:
      "Yes": A wheel is not free. The outer corner swings about 6".
    predict: {whether: allowed}
    actions:
      - {do: move, model: spears, path: [{wheel: 90}]}

  - say: >-
      As the front swings one way, the rear corner swings out the other. It must stay half an inch
      from other units and impassable terrain. This column is six deep, and wheels to its left.
    ask: The rock is 1.7" from its right side. May it wheel 30 degrees?
    predict: {whether: allowed}
    terrain:
      - {id: rock, kind: impassable, circle: {at: [23.9, 12.4], radius: 1}}
    units:
      - {id: spears, side: red, count: 18, files: 3, at: [20, 14], facing: north, stats: {M: 4}}
    actions:
      - {do: move, model: spears, path: [{wheel: 30}]}

  - say: A unit must end its move more than 1" from every other unit, friend or foe.
    ask: The spears are to advance 4". Drag the archers so that they may.
    try:
      drag: archers
      goal: [{whether: allowed}]
      solution: {archers: [25.5, 18]}
    units:
      - *spears
      - {id: archers, side: red, count: 10, files: 5, at: [24.6, 18], facing: north}
    actions:
      - {do: move, model: spears, path: [{forward: 4}]}

  - say: >-
      A march is up to twice M, forwards only. With an enemy within 8" it takes a Leadership test,
      and a unit that fails goes only M. These spears have Ld 7, and mean to march 8".
    hint: Is an enemy within 8"? Then compare the dice with Ld.
    predict: {where: spears-3}
    units:
      - *spears
      - {id: orcs, side: blue, count: 10, files: 5, at: [28, 19], facing: west}
    actions:
      - {do: move, model: spears, march: true, path: [{forward: 8}], dice: {march-test: 9}}

  - say: >-
      A reform takes the place of a move. The unit keeps its centre, and takes any facing and any
      width. It cannot shoot afterwards.
    actions:
      - {do: reform, model: spears, facing: east, files: 3}
