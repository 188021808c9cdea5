"""Sound, the buzz, and a table at rest."""

from tests.browser.scenes import SIMPLE
from tests.games import position

LISTEN = """() => {
  window.jungles = new Set();
  window.buzzes = [];
  navigator.vibrate = (pattern) => buzzes.push(pattern);
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (this.buffer.duration > 10) jungles.add(this);
    return start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function (...given) {
    jungles.delete(this);
    return stop.apply(this, given);
  };
}"""
LOUDEST = "() => [...jungles][0].buffer.getChannelData(0).reduce((most, it) => Math.max(most, Math.abs(it)))"
ENDLESS = "() => document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime > 8000).length"
FALL = position("a1", "c5", board=["vine c3", "lift e2", "boulder c6 p1"], turn="p2")


def test_the_jungle_is_quiet_has_its_own_switch_and_stops_with_the_game(device, host):
    player = device().visit(host.url()).without_resting()
    player.page.evaluate(LISTEN)
    player.open(SIMPLE).page.wait_for_function("() => jungles.size === 1")
    assert 0.001 < player.page.evaluate(LOUDEST) < 0.1
    player.from_menu("#jungle-sounds").page.wait_for_function("() => jungles.size === 0")
    player.tap("#jungle-sounds")
    player.page.wait_for_function("() => jungles.size === 1")
    player.tap("#leave")
    player.page.wait_for_function("() => jungles.size === 0")

    player.open(FALL).type("end")
    player.page.wait_for_function("() => buzzes.length > 0")


def test_every_motion_ends_by_itself(desktop):
    player = desktop.with_motion().open(FALL)
    player.type("end")
    player.reveal()
    assert player.page.evaluate(ENDLESS) == 0
    player.open(position("c11", "a1", board=["ladder c11"])).type("step c12")
    assert player.wait_for("over").page.evaluate(ENDLESS) == 0


def test_squares_show_their_names_only_for_the_keyboard(phone):
    names = phone.open(SIMPLE).page.locator("#cell-names")
    assert not names.is_visible()
    phone.page.focus("#move")
    assert names.is_visible()
