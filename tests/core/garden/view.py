from tricade.kit.window import View, ViewSpec, theme

from . import Command


class GardenView(View):
    def command(self, seat, pressed):
        return Command()

    def draw(self, canvas, *_):
        canvas.fill(canvas.bounds, theme.WELL)

    draw_card = draw


VIEW = ViewSpec(GardenView, theme.MINT, (), "bed")
