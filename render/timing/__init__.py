"""When each part of a ruling is shown."""
