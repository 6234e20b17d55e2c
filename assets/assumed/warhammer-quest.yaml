# These effects are not known, and we make none up: each stays empty until a scenario supplies it.

# Any of: breaks: disabled, damage: 2D6, pierce: carries-on.
bolt-effects: {}

# By reward, like daemonic-strength: {bonus: {S: 1}, abilities: [Claw 5+]}.
reward-effects: {}
