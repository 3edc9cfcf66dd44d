"""The [power] table of a board file."""

from dataclasses import replace

from bbox_host.boards import values
from bbox_host.boards.board import VSYS_ENABLE_PIN, VSYS_PIN, Battery, Board
from bbox_host.boards.values import Pins
from bbox_host.errors import UserError

_SOONEST_SLEEP, _LATEST_SLEEP = 10, 86_400  # In seconds.
_SLOWEST_MHZ = 50  # Much below this, USB stops working.
_CRYSTAL_MHZ = 12
_ADC_VOLTS = 3.3


def with_power(board: Board, section: object, pins: Pins) -> Board:
    power = values.table(section, "power.", ("sleep_after", "clock_mhz", "battery"))
    return replace(
        board,
        sleep_after=_sleep_after(power.get("sleep_after", board.sleep_after)),
        clock_mhz=_clock(power["clock_mhz"], board.chip) if "clock_mhz" in power else 0,
        battery=_battery(power["battery"], pins) if "battery" in power else None,
    )


def _sleep_after(value: object) -> int:
    seconds = values.number(value, "power.sleep_after", 0, _LATEST_SLEEP, "s")
    if 0 < seconds < _SOONEST_SLEEP:
        fix = f"it is in seconds, so use {_SOONEST_SLEEP} or more, or 0 for never"
        raise values.refusal("power.sleep_after", value, fix)
    return round(seconds)


def _can_make(mhz: float) -> bool:
    """Whether the chip can run at this speed.

    It multiplies its crystal up to between 750 and 1,600 MHz, and divides that twice.
    """
    steps = (mhz * first * second for first in range(1, 8) for second in range(1, 8))
    return any(750 <= step <= 1600 and step % _CRYSTAL_MHZ == 0 for step in steps)


def _clock(value: object, chip: str) -> int:
    fastest = 150 if chip == "rp2350" else 133
    mhz = values.number(value, "power.clock_mhz", _SLOWEST_MHZ, fastest, "MHz")
    if not (mhz.is_integer() and _can_make(mhz)):
        nearest = min(
            filter(_can_make, range(_SLOWEST_MHZ, fastest + 1)), key=lambda n: abs(n - mhz)
        )
        raise values.refusal("power.clock_mhz", value, f"the chip cannot make that; use {nearest}")
    return int(mhz)


def _battery(section: object, pins: Pins) -> Battery:
    table = values.table(section, "power.battery.", ("empty", "full", "pin", "divider"))
    values.require(table, "power.battery", ("empty", "full"))
    empty, full = (
        values.number(table[key], f"power.battery.{key}", 0.5, 16, "V") for key in ("empty", "full")
    )
    if full - empty < 0.01:
        raise UserError("power.battery.full must be more than power.battery.empty")
    if "pin" in table or "divider" in table:
        values.require(table, "power.battery", ("pin", "divider"))
        pin = pins.one(table["pin"], "power.battery.pin")
        if pin < 26:
            raise values.refusal("power.battery.pin", pin, "only GP26 to GP29 measure a voltage")
        divider = values.number(table["divider"], "power.battery.divider", 1, 20, "")
        if full / divider > _ADC_VOLTS:
            cause = f"a full battery would put {full / divider:.1f} V on GP{pin}"
            raise UserError(f"{cause}, which takes 3.3 V at most; use a larger divider")
        return Battery(empty, full, pin, divider)
    if full > 5.5:
        raise values.refusal("power.battery.full", full, "VSYS takes 5.5 V at most")
    for pin in (VSYS_PIN, VSYS_ENABLE_PIN):
        pins.one(pin, "power.battery, to measure VSYS")
    return Battery(empty, full)
