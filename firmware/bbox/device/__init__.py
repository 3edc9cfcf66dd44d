"""The hardware. Only this layer imports `machine`."""
