"""Judging how good a position is."""
