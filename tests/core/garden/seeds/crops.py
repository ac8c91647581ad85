from tricade.kit import Content

from . import Numbers

CROPS = (
    Content("bean", "Bean", "Gives {points} a tick.", numbers=Numbers(10)),
    Content("pea", "Pea", "Gives {points} a tick.", numbers=Numbers(2)),
)
WEED = Content("weed", "Weed", "Costs a point.", numbers=Numbers(-1))
MOSS = Content(
    "moss", "Moss", "Does nothing.", icon=lambda pen, colour: pen.circle(0, 0, 5, colour)
)
