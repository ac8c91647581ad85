"""On a phone: a newcomer gets from the link to a result in each game, by real touches alone.

This newcomer taps every button twice, which must do no more than tapping it once.
"""

from tests.browser.tab import PHONE, UPRIGHT

LABEL = "next(target.label for target in scene.targets() if target.action == {!r})"
TO_A_CHOICE = """
import tricade
home.play(tricade.new_match({!r}, {!r}, 1, **{!r}), {!r})
play = app.scenes[-1]
view, bot = play.presenter.view, tricade.new_bot(play.match.spec.name, "best", 1)
view.command = lambda seat, _: bot(view.game, seat)
while not view.is_in_menu(): play.presenter.single_step()
del view.command
None
"""


def begin(tab, game):
    tab.double_tap(game)
    assert tab.showing == "ModeSelect"
    tab.double_tap("Play")
    assert tab.ask("showing, len(app.scenes), play.context.is_first_game") == ["Play", 3, True]


def test_run(open_tab):
    tab = open_tab(UPRIGHT)
    begin(tab, "Breakout")
    tab.hurry(1)
    tab.double_tap(tab.ask(LABEL.format("card 0")))
    tab.hurry(1)
    before = tab.ask("game.paddle.x")
    tab.drag((300, 600), (240, 600))  # On the pad, far from the paddle.
    tab.until(f"game.paddle.x < {before} - 40")
    assert tab.ask("game.balls[0].held_at is not None")
    while tab.showing == "Play":
        if tab.ask("bool(game.run.offer)"):
            tab.double_tap(tab.ask(LABEL.format("card 0")))
        else:
            tab.tap(200, 600)
            tab.drag(*[(40, 600), (350, 600)][:: 1 if tab.ask("game.paddle.x") < 160 else -1], 1)
        tab.hurry(4)
    assert tab.showing == "Results"
    tab.hurry(1)
    tab.double_tap("Menu")
    assert tab.showing == "ModeSelect"


def test_the_expedition_and_a_name_from_the_phones_keyboard(open_tab):
    tab = open_tab(UPRIGHT)
    begin(tab, "Snake")
    assert tab.ask("view.layout.is_turned")
    tab.steady()
    tab.drag((200, 400), (100, 400))
    tab.until("match.ticks > 1", hurried=0.25)
    on_screen = "[view.field(app.window.canvas()).to_pixels(*it) for it in game.snakes[0].body]"
    tab.until(f"(lambda head, neck, *_: head[0] < neck[0] - 9)(*{on_screen})", hurried=0.25)
    ends = {"Up": (200, 300), "Left": (100, 400), "Down": (200, 500), "Right": (300, 400)}
    tab.lose_at_snake(lambda way: tab.drag((200, 400), ends[way]))
    tab.hurry(1)
    for label in ("Menu", "Back", "Settings", "Name for scores"):
        tab.double_tap(label)
    assert tab.page.evaluate("document.activeElement.id") == "typing"
    for word in ("m", "mai", "Mia"):  # As a phone corrects a word.
        tab.compose(word)
    tab.double_tap("Done")
    assert tab.ask("showing, app.store.settings.values.name") == ["Settings", "Mia"]


def test_war(open_tab):
    tab = open_tab(UPRIGHT)
    begin(tab, "Artillery")
    tab.until("0 in game.acting", hurried=1)
    tab.hurry(1)  # What is pressed before a turn's first tick does not count.
    aim = "[game.tanks[0].elevation, game.tanks[0].strength, game.shots[0]]"
    before = tab.ask(aim)
    tab.tap(200, 300)
    tab.hurry(0.5)
    assert tab.ask(aim) == before
    tab.drag((200, 300), (200, 240))
    tab.until(f"game.tanks[0].strength > {before[1]} + 8", seconds=5)
    shots = 0
    while tab.showing == "Play":
        if tab.ask("0 in game.acting and game.phase == 'aiming'"):
            tab.double_tap("Fire")
            shots += 1
            tab.until(f"game.shots[0] == {shots}", hurried=0.5)
        tab.hurry(5)
    assert tab.showing == "Results"


def test_turning_the_phone_loses_nothing_and_back_pauses_and_then_leaves(open_tab):
    tab = open_tab(PHONE)
    begin(tab, "Artillery")
    tab.until("0 in game.acting", hurried=1)
    tab.hurry(1)
    tab.tap("Power +")
    tab.hurry(0.25)
    tab.page.set_viewport_size(UPRIGHT["viewport"])
    tab.until("app.screen.is_upright")
    assert tab.ask("showing, game.tanks[0].strength") == ["Pause", 53]
    tab.double_tap("Resume")
    for screen in ("Pause", "ModeSelect", "Home"):
        tab.evaluate("history.back()")
        tab.until(screen)
    tab.double_tap("Waiting game")
    tab.until("Pause")
    assert tab.ask("game.tanks[0].strength") == 53


def test_a_double_tap_takes_one_card_and_buys_one_thing(open_tab):
    tab = open_tab(UPRIGHT)
    tab.ask(TO_A_CHOICE.format("breakout", "run", {}, ["human"]))
    tab.hurry(1)
    tab.double_tap(tab.ask(LABEL.format("card 2")))
    tab.hurry(1)
    assert tab.ask("sum(game.run.levels.values()), game.serving") == [1, True]
    tab.ask(TO_A_CHOICE.format("artillery", "war", {"tanks": 2}, ["human", "easy"]))
    tab.hurry(1)
    tab.ask("game.tanks[0].money = 5000\nNone")
    tab.double_tap(tab.ask(LABEL.format("choose 0")))
    tab.hurry(1)
    assert tab.ask("sum(game.seat_stats[0].bought.values())") == 1
    tab.double_tap("To battle")
    tab.until("game.round == 2", hurried=1)
