"""On a phone: each deep mode from the home screen to its result, by real touches."""

from tests.browser.tab import PHONE

MIN_TARGET = 44


def begin(tab, game, mode):
    tab.tap(game)
    tab.tap(mode)
    if tab.showing == "Help":
        tab.tap("Start")
    tab.until("Play")


def test_run(open_tab):
    tab = open_tab(PHONE)
    begin(tab, "Breakout", "Run")
    before = tab.ask("game.paddle.x")
    tab.drag((1200, 300), (1100, 300))  # Far from the paddle.
    tab.until(f"game.paddle.x < {before} - 50")
    assert tab.ask("game.balls[0].held_at is not None")
    tab.drag((1200, 300), (600, 300))
    while tab.showing == "Play":
        tab.tap(640, 400)
        tab.hurry(3)
    assert tab.showing == "Results"


def test_the_journey_and_a_name_from_the_phones_keyboard(open_tab):
    tab = open_tab(PHONE)
    begin(tab, "Snake", "Journey")
    tab.drag((600, 400), (600, 500))
    tab.until("Results", hurried=1)
    assert tab.ask("scene.result.presenter.match.game.snakes[0].heading") == "down"
    tab.hurry(1)
    tab.tap("Menu")
    tab.tap_key("Back")
    tab.tap("Settings")
    tab.drag((300, 560), (300, 60))
    assert tab.ask("scene.menu.row_height * app.window.canvas().scale") >= 2 * MIN_TARGET - 1
    tab.tap("Name for scores")
    assert tab.page.evaluate("document.activeElement.id") == "typing"
    for word in ("m", "mai", "Mia"):  # As a phone corrects a word.
        tab.compose(word)
    tab.tap_key("Done")
    assert tab.ask("app.store.settings.values.name") == "Mia"


def test_war(open_tab):
    tab = open_tab(PHONE)
    begin(tab, "Artillery", "War")
    tab.until("0 in game.acting", hurried=1)
    tab.hurry(1)  # What is pressed before a turn's first tick does not count.
    x, y = tab.ask("view.field(app.window.canvas()).to_pixels(*game.tanks[0].pivot)")
    x, y = tab.ask(f"app.window.canvas().to_units({x}, {y})")
    tab.drag((640, 300), (x, y - 150))
    tab.until("abs(game.tanks[0].elevation - 90) <= 1", seconds=5)
    tab.tap(640, 300)
    tab.hurry(1)
    assert tab.ask("0 in game.acting and game.shot is None")
    for button in tab.page.locator("nav button").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= MIN_TARGET
    has_shopped = False
    while tab.showing == "Play":
        if tab.ask("play.skip.is_offered and not play.skip.is_on"):
            tab.tap_key("OK")
        elif tab.ask("view.is_in_menu()"):
            has_shopped = True
            tab.hurry(1)
            tab.tap(786, 610)  # Below "To battle", within a finger's reach.
        elif tab.ask("0 in game.acting"):
            tab.tap_key("Fire")
        tab.hurry(5)
    assert tab.showing == "Results" and has_shopped


def test_held_upright_it_pauses_and_asks_to_be_turned(open_tab):
    tab = open_tab(PHONE)
    begin(tab, "Breakout", "Run")
    assert not tab.page.get_by_text("Turn your phone").is_visible()
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.until("Pause")
    assert tab.page.get_by_text("Turn your phone").is_visible()
