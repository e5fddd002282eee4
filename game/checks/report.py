"""Counts the shipped content."""

from collections import Counter
from pathlib import Path
from typing import Any

from game.content.arcade import load_stages
from game.content.dialogs import read_story
from game.content.floors import FOLDER, floor_ids, read_floor
from game.content.library import Library
from game.content.speech import everything_written
from game.japanese import markup
from game.japanese.kana_patterns import follows_from
from game.story import dialog
from game.story.dialog import NARRATOR, PLAYER
from game.story.keep.beats.boss import BossFight
from game.story.speech import clip_for, read_label


def report(root: Path) -> dict[str, Any]:
    library = Library(root)
    lexicon = library.lexicon
    steps = [step for node in read_story(library.dialog_files()).values() for step in node.steps]
    entered = {step.floor for step in steps if isinstance(step, dialog.Floor)}
    floors = [read_floor(root / FOLDER / f"{f}.toml") for f in floor_ids(root) if f in entered]
    taught = {k for step in steps if isinstance(step, dialog.TeachKana) for k in step.kana.split()}

    # Examples in grammar notes and the stock phrases of errands are not story lines.
    story = [line for line in everything_written(library) if line.file.parent.name != "assets"]
    words_in: dict[str, set[str]] = {}
    unvoiced = set()
    for line in story:
        sentence = read_label(lexicon, line.text)
        if sentence.words:
            ids = {part for word in sentence.words for part in word.parts or [word.id]}
            words_in.setdefault(sentence.text, set()).update(ids)
            clip = clip_for(line.speaker, sentence)
            if not (clip and (root / "assets" / f"{clip}.mp3").is_file()):
                unvoiced.add(sentence.text)
    uses = Counter(word for ids in words_in.values() for word in ids)
    return {
        "chapters": len({quest.chapter for quest in library.quests.values()} - {0}),
        "districts": sum(not place.within for place in library.places.values()),
        "npcs": len({line.speaker for line in story} - {NARRATOR, PLAYER}),
        "quests": len(library.quests),
        "arcade_levels": len(load_stages(root)),
        "story_floors": len(floors),
        "bosses": len({b.monster for f in floors for b in f.beats() if isinstance(b, BossFight)}),
        "kana": sum(follows_from(kana, taught) for kana in lexicon.kana),
        "kanji": len(set(markup.kanji_in("".join(words_in)))),
        "grammar_points": len({step.note for step in steps if isinstance(step, dialog.Note)}),
        "lines": len(words_in),
        "voiced_lines": len(words_in) - len(unvoiced),
        "words": [
            {"word": w.text, "reading": w.reading, "meaning": w.meaning, "uses": uses[w.id]}
            for w in lexicon.words.values()
            if uses[w.id]
        ],
    }
