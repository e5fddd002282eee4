from tests.support.page_story import FAST_CLOCK, PageReader
from tools.player import PHONE


def test_the_opening_on_a_phone_by_touch_alone(new_player):
    player = new_player(PHONE._replace(ratio=1))
    player.page.add_init_script(FAST_CLOCK)
    player.open().choose("Story")
    reader = PageReader(player)
    reader.play_until("opening-done")
    assert reader.most_monsters >= 15
    player.wait_text("Ask Hana about the cat")
