import json
from typing import NamedTuple

import pytest

from game.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def check(cli, tmp_path):
    def run(name, text, *options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli("check", tmp_path / name, "--json", *options)

    return run
