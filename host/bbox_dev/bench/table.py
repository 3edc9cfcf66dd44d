"""The benchmark's tables, in Markdown."""

from collections.abc import Sequence


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:.3g} {unit}".strip() if abs(value) < 100 else f"{value:,.0f} {unit}".strip()


def head(*beside: str) -> str:
    cells = ["Figure", "Measured", "Budget", "", *beside]
    return "| " + " | ".join(cells) + " |\n" + "|---" * len(cells) + "|"


def row(
    name: str,
    value: float,
    unit: str,
    most: float | None = None,
    beside: Sequence[float | None] = (),
    least: float | None = None,
) -> str:
    """The budget is `most` or `least`. The values `beside` fill the columns named in head()."""
    budget = _amount(most, unit) if least is None else f"at least {_amount(least, unit)}"
    met = (most is None or value <= most) and (least is None or value >= least)
    verdict = budget and ("met" if met else "**missed**")
    cells = [name, _amount(value, unit), budget, verdict, *(_amount(n, unit) for n in beside)]
    return "| " + " | ".join(cells) + " |"
