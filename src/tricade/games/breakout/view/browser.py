"""The two screens that Breakout adds to its setup menu. Each is imported when it is opened."""

from tricade.ui.app import App
from tricade.ui.scene import Scene
from tricade.ui.view import Screen


def _browser(app: App) -> Scene:
    from tricade.games.breakout.view.browser_scene import Browser

    return Browser(app)


def _editor(app: App) -> Scene:
    from tricade.games.breakout.view.editor.draft import Draft
    from tricade.games.breakout.view.editor.scene import Editor

    return Editor(app, Draft())


SCREENS = (Screen("Level sets", _browser), Screen("Editor", _editor))
