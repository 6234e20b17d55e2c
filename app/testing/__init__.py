"""Scenarios as tests, for the `test` command and the pytest plugin."""
