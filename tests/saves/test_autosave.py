from tests.endurance.saves import unsaved
from tests.support.desk import PHONE, Desk, MemoryStore
from tests.support.story import Reader


class Watched(Desk):
    """Compares the store with the game after every frame."""

    def frame(self, steps=1):
        super().frame(steps)
        if self.game.profile != self.checked and "loading" not in self.scenes:
            assert unsaved(self) == {}
            self.checked = type(self.game.profile).from_data(self.game.profile.to_data())

    checked = None


def test_no_line_answer_pickup_room_or_floor_stays_unsaved_for_a_frame():
    with Watched({"mode": "story"}, size=PHONE, store=MemoryStore()) as desk:
        Reader(desk, blunders=True).play_until("sign-won")
        world = desk.engine.stack.top
        coin = next(thing for thing in world.town.entities.values() if thing.pickup)
        world.town.approach(coin)
        desk.until(lambda: coin.id not in world.town.entities, hurrying=True)
    assert f"taken-station-{coin.id}" in desk.store["profile-1"]
