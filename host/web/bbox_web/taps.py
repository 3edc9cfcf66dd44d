"""Taps and swipes on the screen. Each view says what one means: see bbox/ui/view.py."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.view import View

_DOUBLE_TAP_MS = const(500)  # The two taps of a double tap are closer than this in time,
_DOUBLE_TAP_REACH = const(6)  # and than this many pixels of the screen.


class Tap:
    """As in bbox/seams.pyi."""

    def __init__(self, x: int, y: int, long: bool, earlier: "Tap | None") -> None:
        """`earlier` is the tap before, if it was on this view and no button was pressed since."""
        self.x, self.y, self.long = x, y, long
        self.selected: object = None
        self._selected_before = earlier.selected if earlier else None

    def confirms(self, target: object) -> bool:
        if target == self._selected_before:
            return True
        self.selected = target
        return False


class Taps:
    """Remembers what the last tap selected, so that a second one there can act."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """A button was pressed, so the next tap is a first one again."""
        self._view: View | None = None
        self._last: Tap | None = None

    def key_for(self, view: "View", x: int, y: int, long: bool) -> int:
        """Move the view's cursor to a tap. Returns the key to give the app, or 0."""
        if self._is_second_of_a_double(view, x, y):
            return 0
        tap = Tap(x, y, long, self._last if view is self._view else None)
        self._view, self._last = view, tap
        return view.tap(tap)

    def key_for_swipe(self, view: "View", key: int, goes_on: bool) -> int:
        """Have the view follow a swipe. Returns the key to give the app, or 0."""
        self.forget()
        return view.swipe(key, goes_on) if view.takes_swipes() else 0

    def _is_second_of_a_double(self, view: "View", x: int, y: int) -> bool:
        """Whether this view ignores double presses, and a tap here has only just opened it."""
        last = self._last
        if not (last and view is not self._view and view.ignores_double_enter):
            return False
        clock = view.app.platform.clock
        waited = clock.ticks_diff(clock.ticks_ms(), view.app.guard.shown_at)
        reach = max(abs(x - last.x), abs(y - last.y))
        return 0 <= waited < _DOUBLE_TAP_MS and reach < _DOUBLE_TAP_REACH
