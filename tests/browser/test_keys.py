"""On a laptop: from the home screen to a result, by real keys. Only the waiting is hurried."""

PAD = """
const buttons = Array.from({length: 17}, () => ({value: 0}));
globalThis.pad = {index: 0, axes: [0, 0, 0, 0], buttons};
navigator.getGamepads = () => [globalThis.pad ?? null];
"""
COUNT_SOUNDS = """
globalThis.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  started.push(this.buffer.duration);
  start.call(this);
};
"""


def test_breakout_with_sound_and_a_name_for_the_score(open_tab, server):
    tab = open_tab(script=COUNT_SOUNDS)
    assert not [path for path in server.asked if path.endswith(".ogg")]
    tab.begin("Enter", "Enter")
    tab.wait_for("started.some((seconds) => seconds > 20)")
    tab.hurry(1)
    tab.press("ArrowRight", "Space")  # This takes a card.
    tab.page.keyboard.down("ArrowLeft")
    tab.until("game.paddle.x < 100")
    while tab.showing == "Play":
        tab.press("Space")
        tab.hurry(3)
    tab.page.keyboard.up("ArrowLeft")
    assert tab.page.evaluate("started.filter((seconds) => seconds < 2).length") > 3
    tab.hurry(1)
    tab.click("Enter name")
    tab.page.keyboard.type("Zoë <b>x")
    tab.press("Backspace", "Enter")
    tab.stored()
    tab.reload()
    tab.click("Scores")
    assert tab.ask("scene.menu.rows[1].label") == "Zoë <b>"


def test_snake_and_artillery(open_tab):
    tab = open_tab()
    tab.begin("ArrowRight", "Enter", "Enter")
    tab.lose_at_snake()
    assert tab.ask("scene.result.presenter.match.game.snakes[0].left_turns") >= 1
    tab.hurry(1)
    tab.press("Escape", "Escape")
    tab.begin("ArrowRight", "Enter", "Enter")
    tab.until("0 in game.acting", hurried=1)
    before = tab.ask("game.tanks[0].elevation")
    tab.press("ArrowUp", "ArrowUp")
    assert abs(tab.ask("game.tanks[0].elevation") - 90) == abs(before - 90) - 2
    while tab.showing == "Play":
        is_shopping = tab.ask("game.phase == 'shopping'")  # A tie leads there, before sudden death.
        tab.press(*["ArrowDown"] * is_shopping, "Space")
        tab.hurry(5)
    assert tab.showing == "Results"


def test_a_pad_plays_and_pulling_it_out_pauses(open_tab):
    tab = open_tab(script=PAD)
    tab.frames()
    while tab.showing != "Play" or tab.ask("bool(game.run.offer)"):
        tab.hurry(1)  # After a pause, A gives a card the focus, and then takes it.
        for value in (1, 0):
            tab.page.evaluate(f"pad.buttons[0].value = {value}")
            tab.frames()
    tab.page.evaluate("pad.axes[0] = 1")
    tab.until("game.paddle.x > game.rules.field.width * 0.7")
    tab.page.evaluate("globalThis.pad = null")
    tab.until("Pause")
