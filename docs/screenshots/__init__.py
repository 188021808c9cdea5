"""`python run.py screenshots`: the README's pictures, the icons, and sheets by which to judge the look."""
