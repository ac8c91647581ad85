"""What the arcade remembers of keys and pads: which is held, and which was used last."""

from dataclasses import replace

from tricade.draw.pads import Pad, Pads
from tricade.draw.signals import Button, Lean, Plug, Pointer, Report, Signal, Typed

REPEAT_AFTER_SECONDS = 0.35
REPEAT_EVERY_SECONDS = 0.06
PAD_PUT_DOWN_SECONDS = 300


class Devices:
    def __init__(self) -> None:
        self.pads: Pads = {}
        self.pad_was_last = False
        self._held: Button | None = None
        self._repeat_in = 0.0
        self._seconds_untouched = 0.0

    @property
    def pad_in_hand(self) -> bool:
        return self.pad_was_last and self._seconds_untouched < PAD_PUT_DOWN_SECONDS

    def translate(self, report: Report, dead_zone: float) -> list[Signal]:
        """What a scene is to hear of a back end's report."""
        match report:
            case Button():
                return [self._track(report)]
            case Pointer(kind="down" | "up"):
                self.pad_was_last = False
            case Lean(pad=pad) if pad in self.pads:
                changes = self.pads[pad].lean(report.axis, report.value, dead_zone)
                return [self._track(Button(name, down, pad)) for name, down in changes]
            case Plug(pad=pad, plugged=True):
                self.pads[pad] = Pad()
            case Plug(pad=pad):
                self.pads.pop(pad, None)
        return [report] if isinstance(report, Pointer | Typed) else []

    def repeated(self, seconds: float) -> list[Signal]:
        """The button that is held, again, when that is due. Keys and pads repeat alike."""
        self._repeat_in -= seconds
        self._seconds_untouched += seconds
        if self._held is None or self._repeat_in > 0:
            return []
        self._repeat_in = REPEAT_EVERY_SECONDS
        self._held = replace(self._held, repeats=self._held.repeats + 1)
        return [self._held]

    def stop_repeating(self) -> None:
        self._held = None

    def _track(self, button: Button) -> Button:
        if button.down:
            self._held, self._repeat_in = button, REPEAT_AFTER_SECONDS
            self.pad_was_last, self._seconds_untouched = button.pad is not None, 0.0
        elif self._held and (self._held.name, self._held.pad) == (button.name, button.pad):
            self._held = None
        return button
