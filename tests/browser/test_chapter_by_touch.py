from tests.support.thumb_story import ThumbReader
from tools.player import PHONE

# What only a keyboard or a mouse would send.
NOTE_OTHER_INPUT = """window.otherInput = [];
for (const type of ["keydown", "pointerdown", "input"]) {
    addEventListener(type, (event) => event.pointerType === "touch" || otherInput.push(type), true);
}"""


def test_chapter_one_on_a_phone_by_touch_alone(new_player):
    player = new_player(PHONE._replace(ratio=1))
    player.page.add_init_script(NOTE_OTHER_INPUT)
    reader = ThumbReader(player)
    reader.desk.click("Story")
    reader.play_until("market-open")
    assert reader.floors == ["opening", "station-1", "station-2", "station-3"]
    assert reader.most_monsters >= 40
    assert reader.typed == ["うし", "いちば"]
    assert reader.progress.variables["power-kasa"]
    assert player.page.evaluate("otherInput") == []
