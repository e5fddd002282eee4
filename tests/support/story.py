"""Plays the story on a Desk by clicking, as a player who follows the quest log."""

from game.japanese import markup
from game.scenes.talk.paying import COINS
from game.scenes.talk.question import Question
from game.story.answers import tiles_for
from game.story.conditions import count, holds
from game.story.dialog import GAP
from game.story.speech import read_label
from tests.support.keep import play_floor


class Reader:
    """With `blunders`, each question is first answered wrongly."""

    def __init__(self, desk, blunders=False, watch=lambda: None):
        self.desk, self.blunders, self.watch = desk, blunders, watch
        self.tries = {}

    @property
    def progress(self):
        return self.desk.game.profile.story

    def play_until(self, condition, most_moves=5000):
        for _ in range(most_moves):
            if self.desk.scenes == ["world"] and holds(condition, self.progress.variables):
                return
            self.move()
        raise AssertionError(f"never reached {condition}: {self.progress} {self.desk.state}")

    def move(self):
        desk = self.desk
        scene, labels = desk.engine.stack.top, desk.labels
        if scene.name == "dungeon":
            play_floor(desk, self.blunders)
        elif scene.name == "world":
            self._follow_the_quest()
        elif isinstance(panel := getattr(scene, "panel", None), Question):
            for _ in range(3):
                desk.hurry()
            desk.frame()
            self.watch()
            self._answer(panel.ask)
        elif ending := {"I'm new", "Back to town"} & set(labels):
            self.watch()
            desk.click(ending.pop())
        elif "Next" in labels or "OK" in labels:
            self.watch()
            desk.click("Next" if "Next" in labels else "OK")
        else:
            desk.press("SPACE")
            for _ in range(4):
                desk.hurry()
            desk.frame()

    def _follow_the_quest(self):
        desk = self.desk
        desk.until(lambda: {"Next step", "Paw"} & set(desk.labels) or desk.scenes != ["world"])
        if desk.scenes == ["world"]:
            self.watch()
            desk.click("Next step" if "Next step" in desk.labels else "Paw")
            player = desk.engine.stack.scenes[0].town.player.position
            desk.until(lambda: desk.scenes != ["world"] or not player.route, hurrying=True)
            desk.frame()

    def _answer(self, ask):
        node = self.progress.node
        tries = self.tries[node] = self.tries.get(node, 0) + 1
        wrong = [answer.text for answer in ask.answers if not answer.right]
        if ask.wanted is None:
            self._enter(ask, ask.answers[(tries - 1) % len(ask.answers)].text)
        elif self.blunders and tries == 1 and (mistake := self._mistake(ask, wrong)):
            self._enter(ask, mistake)
        else:
            self._enter(ask, ask.wanted.text)

    def _mistake(self, ask, foreseen):
        variables = self.progress.variables
        if ask.kind == "give":
            held = [item for item in self.desk.game.library.items if count(variables, item)]
            return next((item for item in held if item != ask.wanted.text), None)
        return next(iter(foreseen), {"pay": "10", "type": "ぬぬ"}.get(ask.kind))

    def _enter(self, ask, text):
        desk, library = self.desk, self.desk.game.library
        if ask.kind == "reply":
            desk.click(read_label(library.lexicon, text).text)
        elif ask.kind == "pick":
            desk.click(library.lexicon[text].meanings[0])
        elif ask.kind == "give":
            meaning = library.lexicon[library.items[text].word].meanings[0]
            desk.click(meaning if meaning in desk.labels else "Not now")
        elif ask.kind == "pay":
            self._pay(int(text))
        elif ask.kind == "tiles":
            self._build(ask, text)
        else:
            self._type(markup.reading(text))

    def _type(self, kana):
        self.desk.click("Type your answer")
        self.desk.type(kana)
        self.desk.press("RETURN")

    def _build(self, ask, text):
        if ask.frame:
            text = "".join(c for c, slot in zip(text, ask.frame, strict=False) if slot == GAP)
        for tile in tiles_for(text, ask.tiles):
            self.desk.click(tile)
        if "OK" in self.desk.labels and ask.frame.count(GAP) != 1:
            self.desk.click("OK")

    def _pay(self, amount):
        if amount > count(self.progress.variables, "yen"):
            self.desk.click("Not now")
            return
        for coin in sorted(COINS, reverse=True):
            while amount >= coin:
                self.desk.click(f"Add ¥{coin}")
                amount -= coin
        self.desk.click("Pay")
