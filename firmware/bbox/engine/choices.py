"""The values that each setting may take, in the order of Profile.settings."""

CHOICES = (
    range(1, 11),
    range(1, 27),
    (5, 6, 8),
    (0, 3, 4, 5, 6, 7, 8),
    range(2),
    range(1, 6),
    range(2),
    range(6),
    range(6),
)
