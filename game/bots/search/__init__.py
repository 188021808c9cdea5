"""Searching for the best move."""
