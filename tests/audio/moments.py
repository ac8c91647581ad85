"""Plays a game through the real loop onto a tape, and looks for each event's sound there."""

from collections import Counter

from tests.arcade import Arcade
from tests.audio.tape import RATE, Tape, effect, strength

FRAME = 1 / 30
VOLUME = 50
FOUND = 0.2
"""The least strength that counts as heard. At VOLUME a sound has 0.5, or 0.31 at either edge."""
ON_RESULTS = ("won", "lost", "game_over")
"""The events whose sounds come when the results open."""


def record(game, mode, players, seed, seconds, most_of_a_kind=10, act=None, **options):
    """Return each event's kind, time and strength. `act(arcade, frame)` may press keys."""
    with Tape() as tape, Arcade([game], size=(320, 180)) as arcade:
        arcade.app.store.settings.change(effects_volume=VOLUME, music_volume=0)
        arcade.app.apply_settings()
        asked, events = _note_requests(arcade.app.audio, tape), []
        arcade.start(game, mode, seed, players, **options)
        _note_events(arcade.match, tape, events)
        for frame in range(round(seconds / FRAME)):
            if act:
                act(arcade, frame)
            arcade.frames(1, FRAME)
            if arcade.showing == "Results":
                break
            tape.roll(FRAME)
        moments = [(kind, tape.position if kind in ON_RESULTS else at) for kind, at in events]
        tape.run(arcade.app.audio, 0.5)
        seen, found = Counter(), []
        for kind, moment in moments:
            seen[kind] += 1
            if seen[kind] <= most_of_a_kind:
                found.append((str(kind), moment / RATE, strength(tape, kind, asked, moment)))
        return found


def _note_requests(audio, tape):
    asked, play, hush = [], audio.play, audio.hush

    def noted(name, package="tricade.arcade", pan=0, step=0):
        if name:  # An ending may have no sound of its own.
            asked.append((tape.position, name, effect(package, str(name), step)))
        play(name, package, pan, step)

    def cut_short(name):
        """A whistle is expected only until its shell lands, and for one frame of fading."""
        for place, (position, asked_name, wave) in enumerate(asked):
            lasts = tape.position - position + round(FRAME * RATE)
            if asked_name == name and lasts < len(wave):
                asked[place] = (position, name, wave[:lasts])
        hush(name)

    audio.play, audio.hush = noted, cut_short
    return asked


def _note_events(match, tape, events):
    step = match.step

    def noted(commands):
        happened = step(commands)
        events.extend((event.kind, tape.position) for event in happened)
        return happened

    match.step = noted
