"""Grobs and views: the state of a game becomes pixels, and keys become moves."""
