"""The daily climb and its calendar."""
