"""Files as people really save them: finding, reading, mending and writing."""
