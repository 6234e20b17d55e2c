"""Painting scenes, on a surface or into files."""
