from game.story.conditions import holds
from tests.support.desk import PHONE, ROOT, Desk
from tests.support.story import Reader


def at_the_stall(desk):
    desk.click("Story")
    desk.click("Train")
    desk.click("Hana")
    desk.until(lambda: "こんにちは。" in desk.labels)


def test_the_opening_teaches_three_words_even_to_one_who_errs_at_every_turn():
    with Desk(size=PHONE) as desk:
        desk.click("Story")
        Reader(desk, blunders=True).play_until("opening-done")
        memory = desk.game.profile.memory
        assert {"kana:す", "kana:し", "kana:い", "word:isu"} <= memory.met.keys()
        assert not memory.knows("word:isu")
        assert holds("hero sign-home cat-erased", desk.game.profile.story.variables)
        unvoiced = [
            clip for clip in desk.audio.spoken if not (ROOT / f"assets/{clip}.mp3").exists()
        ]
        assert len(desk.audio.spoken) > 25
        assert unvoiced == []


def test_a_dialog_pauses_the_world_and_explains_any_word():
    with Desk() as desk:
        at_the_stall(desk)
        tick = desk.state["tick"]
        desk.hold("LEFT", 0.5)
        assert (desk.scenes, desk.state["tick"]) == (["world", "dialog"], tick)
        desk.click("Look up こんにちは")
        assert "hello" in desk.text
        desk.press("ESCAPE", "T")
        assert "Hello!" in desk.text


def test_a_reload_in_mid_dialog_carries_on_there():
    with Desk() as desk:
        at_the_stall(desk)
        desk.click("こんにちは。")
        desk.until(lambda: "すしです。" in desk.text)
        before = desk.state["players"]
    with Desk(store=desk.store) as again:
        again.click("Continue")
        again.until(lambda: "すしです。" in again.text)
        assert again.state["players"] == before


def test_a_wrong_answer_shows_both_sides_and_only_the_first_try_is_graded():
    with Desk() as desk:
        desk.click("Story")
        reader = Reader(desk)
        while reader.progress.node != "opening/mend-lunch":
            reader.move()
        desk.click("い")
        desk.until(lambda: "You: いし (rock)" in desk.text)
        assert "Wanted: すし (sushi)" in desk.text
        missed = dict(desk.game.profile.memory.producing)
        reader.play_until("fed")
        assert "word:sushi" in missed
        assert desk.game.profile.memory.producing == missed


def test_a_coin_is_picked_up_once_and_a_sign_opens_large():
    with Desk() as desk:
        desk.click("Story")
        desk.click("Train")
        desk.click("すし")
        assert (desk.scenes, desk.audio.spoken[-1][:11]) == (["world", "dialog"], "voice/words")
        desk.click("OK")
        desk.click("Coin 1")
        desk.until(lambda: "100" in desk.state["text"])
    with Desk(store=desk.store) as again:
        again.click("Continue")
        again.until(lambda: "100" in again.state["text"])
        assert "Coin 1" not in again.labels
