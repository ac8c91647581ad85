"""What the rivals say. A line is short enough to read at a glance."""

from typing import NamedTuple


class RivalLines(NamedTuple):
    """A rival's lines for each occasion. The view picks one."""

    hit: tuple[str, ...] = ()
    miss: tuple[str, ...] = ()
    hurt: tuple[str, ...] = ()
    wrecked: tuple[str, ...] = ()
    wins: tuple[str, ...] = ()


SILENT = RivalLines()
PIP = RivalLines(
    hit=("Did I do that?", "Look, I hit one!"),
    miss=("Was that the wind?", "Oops. Wrong way?"),
    hurt=("Ow! I am only small!", "Peep!"),
    wrecked=("Back to the egg…",),
    wins=("I won? I won!",),
)
MOLE = RivalLines(
    hit=("Dug you out.", "Mind the hole."),
    miss=("Lost my glasses.", "Too bright up here."),
    hurt=("My ceiling!", "I just dug that!"),
    wrecked=("Six feet is not so deep.",),
    wins=("Low and slow does it.",),
)
GOAT = RivalLines(
    hit=("Lovely view of that.", "From on high!"),
    miss=("Baa. Humbug.", "The hill moved."),
    hurt=("That gets my goat.", "Watch the horns!"),
    wrecked=("It is all downhill now.",),
    wins=("King of the hill!",),
)
HARE = RivalLines(
    hit=("Tag! You are it.", "Hit and run!"),
    miss=("No time to aim!", "Next one, next one!"),
    hurt=("How did you catch me?", "Too slow… ow."),
    wrecked=("Should have napped.",),
    wins=("First past the post!",),
)
MAGPIE = RivalLines(
    hit=("Worth every coin.", "I will bill you."),
    miss=("What a waste!", "That cost money!"),
    hurt=("Not the shiny bits!", "Hands off my hoard!"),
    wrecked=("I was saving all that…",),
    wins=("Mine. All mine.",),
)
HORNET = RivalLines(
    hit=("Now we are even.", "Did that sting?"),
    miss=("Hold still!", "I never forget."),
    hurt=("You are on my list.", "Who did that?"),
    wrecked=("I will haunt you.",),
    wins=("Who is next?",),
)
HERON = RivalLines(
    hit=("What goes up…", "Worth the wait."),
    miss=("A vulgar breeze.", "Gusty, is it not?"),
    hurt=("My feathers!", "How rude."),
    wrecked=("Not a leg to stand on.",),
    wins=("Naturally.",),
)
BULL = RivalLines(
    hit=("Bullseye!", "Smash!"),
    miss=("Come closer!", "Aiming is for cowards."),
    hurt=("Now I see red.", "That tickled."),
    wrecked=("Worth it.",),
    wins=("Who wants more?",),
)
VULTURE = RivalLines(
    hit=("You look tired.", "Almost ripe."),
    miss=("I can wait.", "Still twitching?"),
    hurt=("I am not the meal!", "Pick on someone weak!"),
    wrecked=("Oh, the irony.",),
    wins=("Dinner is served.",),
)
DEADEYE = RivalLines(
    hit=("Dead centre.", "One shot."),
    miss=("A warning shot.", "Who put that there?"),
    hurt=("Lucky.", "Mind the hat."),
    wrecked=("Keep my boots on.",),
    wins=("Never in doubt.",),
)
BLAZE = RivalLines(
    hit=("More! More!", "Toasty!"),
    miss=("Pretty, though.", "Still went bang."),
    hurt=("Hot, hot, hot!", "Do that again!"),
    wrecked=("What a way to go!",),
    wins=("Burn, baby!",),
)
OWL = RivalLines(
    hit=("As calculated.", "Take notes."),
    miss=("A rounding error.", "Curious."),
    hurt=("Was that really needed?", "Most irregular."),
    wrecked=("I stand corrected.",),
    wins=("Class dismissed.",),
)
