"""The odds and the best aim: asking for them, writing them out and drawing them."""
