game: dark-age
steps:
  - rule: blast
    say: Blast (2) hits every base even partly within 2" of where it lands. This one is on target.
    predict: {who: hit}
    shuffle: {guard: 3, scout: 3, medic: 3, runner: 3}
    models:
      - {id: bomber, side: red, at: [12, 20], weapons: [grenade]}
      - {id: guard, side: blue, at: [20, 22], facing: west}
      - {id: scout, side: blue, at: [22, 20], facing: west}
      - {id: medic, side: blue, at: [20, 18], facing: west}
      - {id: runner, side: red, at: [18.5, 21]}
    actions:
      - {do: attack, by: bomber, with: grenade, aim: [19.5, 20], dice: {to-hit: 1}}
