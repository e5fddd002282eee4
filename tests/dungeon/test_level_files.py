import json
import random
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms

from game.content.level import read_level, summary
from game.content.reading import ContentError
from game.dungeon.dungeon import Dungeon
from game.dungeon.options import Member
from game.dungeon.palette import Piece, decode, encode
from game.dungeon.world import Status
from tests.dungeon.scenario import ROOT, stats
from tools.ascii_level import LEGEND, parse_level, save_png
from tools.balance import play

CLASSICS = ROOT.parent / "shared/gauntlet-levels"
EVERYTHING = parse_level("\n".join(["#" + "".join(LEGEND)] * 9))
# Each pass of an interlaced PNG: first x, first y, x step, y step.
ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"]


@pytest.fixture
def file(tmp_path):
    save_png(EVERYTHING, tmp_path / "level.png")
    return tmp_path / "level.png"


def raw_png(picture, depth=8, interlaced=False, size=None):
    """Pillow writes neither interlaced nor 16-bit colour."""
    data = b""
    for left, top, across, down in (map(int, p) for p in (ADAM7 if interlaced else ["0011"])):
        for y in range(top, picture.height, down):
            row = [c for x in range(left, picture.width, across) for c in picture.getpixel((x, y))]
            data += b"\0" + bytes(c for c in row for _ in range(depth // 8))
    header = struct.pack(">IIBBBBB", *(size or picture.size), depth, 2, 0, 0, interlaced)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(data), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def see_through(picture, file):
    picture.putalpha(0)
    picture.save(file)


def indexed(picture):
    return picture.convert("P", palette=Image.Palette.ADAPTIVE)


def profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


SAVERS = {
    "plain": lambda picture, file: picture.save(file),
    "indexed": lambda picture, file: indexed(picture).save(file),
    "indexed, one clear": lambda picture, file: indexed(picture).save(file, transparency=3),
    "indexed, half clear": lambda p, file: indexed(p).save(file, transparency=bytes([99] * 30)),
    "colour key": lambda picture, file: picture.save(file, transparency=(0x40, 0x40, 0)),
    "alpha": see_through,
    "profile": lambda picture, file: picture.save(file, icc_profile=profile()),
    "interlaced": lambda picture, file: file.write_bytes(raw_png(picture, interlaced=True)),
    "16-bit": lambda picture, file: file.write_bytes(raw_png(picture, depth=16)),
}


@pytest.mark.parametrize("way", SAVERS)
def test_however_it_is_saved_it_is_the_same_level(file, way):
    SAVERS[way](Image.open(file).convert("RGB"), file)
    assert read_level(file).pieces == EVERYTHING.pieces


@pytest.mark.parametrize("bits", [2, 4])
def test_a_small_palette_is_the_same_level(file, bits):
    level = parse_level("#@.>#\n#...#")
    save_png(level, file)
    indexed(Image.open(file)).save(file, bits=bits)
    assert read_level(file).pieces == level.pieces


@settings(derandomize=True, database=None)
@given(st.integers(0, 0xFFFF), st.integers(0, 0xFF))
def test_any_colour_means_something_that_can_be_painted(base, blue):
    piece, _ = decode(base << 8 | blue)
    assert decode(encode(piece)) == (piece, True)


def test_slips_load_as_in_the_classic_game_with_warnings(file):
    picture = Image.new("RGB", (5, 1))
    picture.putdata([(0, 0xF0, 0), (0, 0xC0, 0xC0), (0x40, 0, 0x50), (0x40, 0, 0x4F), (0, 0xF0, 0)])
    picture.save(file)
    level = read_level(file)
    ghost, death = Piece("monster", "ghost"), Piece("monster", "death")
    assert (level.pieces[1:4], level.start) == ((Piece("floor"), ghost, death), (4, 0))
    assert level.warnings == [
        "pixel x=1, y=0: unknown colour 00C0C0, read as floor",
        "pixel x=2, y=0: unknown colour 400050, read as ghost monster",
        "pixel x=4, y=0: there are several starts; this last one is used",
        "no exit can be reached from the start",
    ]


@pytest.mark.parametrize(
    ("drawing", "reachable"), [("@+%|>", True), ("@#>", False), ("@ >", False), ("@^#^>", True)]
)
def test_only_walls_and_void_make_an_exit_unreachable(drawing, reachable):
    assert summary(parse_level(drawing))["exit_reachable"] is reachable


def photo(file):
    Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3)).save(file)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (photo, "pixel x=0, y=0: .* photo"),
        (lambda file: Image.new("L", (9, 9)).save(file), "no start"),
        (lambda file: Image.new("RGB", (257, 1)).save(file), "257×1"),
        (lambda file: file.write_bytes(raw_png(Image.open(file), size=(10**9, 9))), "at most 256"),
        (lambda file: Image.open(file).save(file, "JPEG"), "not a PNG"),
        (lambda file: file.unlink(), "No such file"),
    ],
)
def test_what_is_no_level_is_refused(file, spoil, message):
    spoil(file)
    with pytest.raises(ContentError, match=f"level.png: .*{message}"):
        read_level(file)


def test_a_file_cut_anywhere_is_refused(file):
    whole = file.read_bytes()
    for size in range(8, len(whole), 3):
        file.write_bytes(whole[:size])
        with pytest.raises(ContentError, match="truncated"):
            read_level(file)


@pytest.mark.skipif(not CLASSICS.is_dir(), reason="the classic levels are not here")
@pytest.mark.parametrize("name", ["level1.png", "level4.png", "level5.png", "trainer1.png"])
def test_the_classic_levels_load_unchanged_and_play(name):
    level = read_level(CLASSICS / name)
    assert summary(level) == json.loads((CLASSICS / "expected.json").read_text())[name]
    assert play(Dungeon(level, stats(), [Member("elf")])).status is Status.LEAVING
