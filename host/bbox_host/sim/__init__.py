"""Stands in for the hardware, so that the firmware runs unchanged under CPython."""
