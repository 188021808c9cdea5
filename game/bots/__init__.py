"""Computer players. Each is given one seat's view and a seed, and its move depends on nothing else."""
