weapons:
  maul: {AS: 6, PW: 4x2, RN: CA, abilities: [Knock Back (12)]}
models:
  brute: {base: 40mm, stats: {size: large, AR: 16, HP: 2}, weapons: [maul]}
