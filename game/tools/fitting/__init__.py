"""Fitting the judge by self-play, and checking it: `python run.py fit` and `calibrate`."""
