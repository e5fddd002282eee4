"""Ways to spoil a good file a little, so that its reader gets far before it meets the fault."""

import io
import re
import struct
import zipfile
import zlib

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|-?\d+(?:\.\d+)?|\w[\w-]*|\s+|.', re.DOTALL)
_VALUE = re.compile(r'"|-?\d|true|false|null')
_NUMBERS = ("0", "-1", "1", "0.5", "1e-320", "1e308", "1e999", "65536", "9" * 30, "9" * 5000)
_VALUES = (*_NUMBERS, "nan", "inf", "NaN", "true", "null", "[]", "[[]]", "[1]", "{}", "[{}]", '""')
_TEXTS = (
    *(
        "",
        " ",
        "-",
        "../..",
        "a/b",
        "/",
        "%",
        "{x}",
        "[",
        "猫[",
        "ー",
        "っ",
        "０",
        "²",
        "🍣",
        "\u3099",
    ),
    *("\\u0000", "\\ud800", "\0", "\ufeff", "\n", "\t", "url(#a)", "scale(0)", "あ" * 3000),
    *_NUMBERS,
)


def spoil_text(text, chance):
    tokens = _TOKEN.findall(text) or [""]
    values = [at for at, token in enumerate(tokens) if _VALUE.match(token)]
    values = values if len(values) > 9 else range(len(tokens))
    for _ in range(chance.choice((1, 1, 1, 2, 5))):
        at, anywhere = chance.choice(values), chance.randrange(len(tokens))
        match chance.randrange(8):
            case 0 | 1:
                tokens[at] = chance.choice(_VALUES)
            case 2:
                tokens[at] = f'"{chance.choice(_TEXTS)}"'
            case 3:
                tokens[at] = tokens[chance.choice(values)]
            case 4:
                cut = chance.randint(0, len(tokens[at]))
                tokens[at] = tokens[at][:cut] + chance.choice(_TEXTS) + tokens[at][cut:]
            case 5:
                pieces = re.split(r"(\d+)", tokens[at])
                pieces[chance.randrange(len(pieces))] = chance.choice(_NUMBERS)
                tokens[at] = "".join(pieces)
            case 6:
                tokens[anywhere] = chance.choice(("", chance.choice(tokens), chance.choice(_TEXTS)))
            case 7:
                lines = "".join(tokens).split("\n")
                lines[chance.randrange(len(lines))] = chance.choice(("", chance.choice(lines)))
                return "\n".join(lines)
    return "".join(tokens)


def spoil_bytes(data, chance):
    spoilt = bytearray(data)
    for _ in range(chance.choice((1, 1, 3, 10))):
        at = chance.randint(0, len(spoilt))
        removed, added = chance.choice(((1, 1), (1, 1), (4, 4), (0, 2), (9, 0), (len(data), 0)))
        spoilt[at : at + removed] = chance.randbytes(added)
    return bytes(spoilt)


def spoil(data, chance):
    """Mostly as text."""
    if chance.random() < 0.1:
        return spoil_bytes(data, chance)
    return spoil_text(data.decode(), chance).encode()


def spoil_png(data, chance):
    """Mostly one chunk, or the pixels in it, with its checksum put right."""
    if chance.random() < 0.2:
        return spoil_bytes(data, chance)
    chunks, at = [], 8
    while at < len(data):
        (size,) = struct.unpack_from(">I", data, at)
        chunks.append([data[at + 4 : at + 8], data[at + 8 : at + 8 + size]])
        at += size + 12
    kind, body = chunk = chance.choice(chunks[:-1])
    if kind == b"IDAT":
        chunk[1] = zlib.compress(spoil_bytes(zlib.decompress(body), chance))
    else:
        chunk[1] = spoil_bytes(body, chance)
    return data[:8] + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def spoil_zip(data, chance):
    """Mostly one of the files in it."""
    if chance.random() < 0.3:
        return spoil_bytes(data, chance)
    spoilt = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(spoilt, "w") as new:
        victim = chance.choice([name for name in old.namelist() if "docProps" not in name])
        for name in old.namelist():
            new.writestr(name, spoil(old.read(name), chance) if name == victim else old.read(name))
    return spoilt.getvalue()


def spoil_save(data, chance):
    """Mostly with its checksum put right."""
    if chance.random() < 0.2:
        return spoil(data, chance)
    body = spoil(data.strip().partition(b"\n")[2], chance)
    return b'{"version": 1, "check": %d}\n%s' % (zlib.crc32(body), body)
