"""Ways to work the editor and the browser, on top of the arcade's driver."""

import pygame

from tricade.desktop.pads import ConnectedPad
from tricade.games.breakout.screens.editor import layout
from tricade.games.breakout.screens.editor.draft import EditorBrush
from tricade.games.breakout.view.art import cell_box

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def pad(arcade, *names):
    """Tap buttons on a pad."""
    arcade.app.input.controllers.plugged.setdefault(0, ConnectedPad(None, instance=7))
    for name in names:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            arcade.post(kind, instance_id=7, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        arcade.frames()


def pad_select(arcade, label):
    """Press one of a page's buttons by pad."""
    if arcade.scene.menu.on_row:
        pad(arcade, "Y")
    for _ in arcade.scene.menu.buttons:
        if arcade.scene.menu.focused.label != label:
            pad(arcade, "DPAD_RIGHT")
    pad(arcade, "A")


def answer(arcade, text):
    assert arcade.showing == "TextInputDialog"
    arcade.type(text)
    arcade.press("RETURN")


def click_keys(arcade, *keys):
    """Click keys of the on-screen keyboard."""
    for key in keys:
        arcade.click(key)


def cell(column, row):
    return cell_box(layout.GRID, (column, row)).centre


def swatch(layer, char):
    return layout.swatch_box(EditorBrush(layer, char)).centre


def tool(arcade, label):
    labels = [one.label for one in arcade.scene.tools]
    return layout.tool_boxes(len(labels))[labels.index(label)].centre
