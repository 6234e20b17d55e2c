"""The chances of what a scenario leads to, and the best place to aim."""
