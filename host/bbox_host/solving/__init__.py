"""The counting and the reasoning behind `bbox solve`."""
