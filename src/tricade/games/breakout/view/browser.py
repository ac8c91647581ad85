"""The two screens that Breakout adds to its setup menu."""

from tricade.draw.view import Screen

SCREENS = (Screen("Level sets", "view.browser_scene"), Screen("Editor", "view.editor.scene"))
