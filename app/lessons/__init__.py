"""Lessons and practice. An author writes tables and questions; the referee gives the answers."""
