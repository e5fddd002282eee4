"""Large files of the kinds that teachers and makers bring."""

import csv
from itertools import islice, product
from pathlib import Path

import openpyxl
import pygame

from game.dungeon.level import MAX_SIDE
from game.dungeon.palette import Piece, encode

_KANJI = "山川田花雨空海森石竹星雪風月火水木金土糸貝耳手足目口車犬"
_READINGS = """やま かわ た はな あめ そら うみ もり いし たけ ほし ゆき かぜ つき
    ひ みず き かね つち いと かい みみ て あし め くち くるま いぬ"""


def write_list(file: Path, count: int) -> Path:
    """Made-up words, all different, as .csv or .xlsx."""
    said = dict(zip(_KANJI, _READINGS.split(), strict=True))
    rows = [("Word", "Reading", "Meaning")] + [
        ("".join(word), "".join(said[kanji] for kanji in word), f"the meaning of word {number}")
        for number, word in enumerate(islice(product(_KANJI, repeat=3), count))
    ]
    if file.suffix == ".csv":
        with file.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows(rows)
    else:
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(file)
    return file


def write_largest_level(file: Path) -> Path:
    """Its exit is walled in, so the search for it must cover the whole floor."""
    picture = pygame.Surface((MAX_SIDE, MAX_SIDE))

    def paint(piece: Piece, *box: int) -> None:
        picture.fill(tuple(encode(piece).to_bytes(3)), box)

    paint(Piece("floor"), 0, 0, MAX_SIDE, MAX_SIDE)
    for column, row in product(range(8, MAX_SIDE, 8), repeat=2):
        paint(Piece("monster", "ghost"), column, row, 1, 1)
    paint(Piece("wall"), 0, 0, 3, 3)
    paint(Piece("exit"), 1, 1, 1, 1)
    paint(Piece("start"), 5, 5, 1, 1)
    pygame.image.save(picture, file)
    return file
