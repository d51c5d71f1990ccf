"""Trains Gomoku's network on a GPU, by way of a large teacher. See docs/training.md."""
