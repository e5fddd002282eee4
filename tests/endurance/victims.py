"""The game in processes of its own, there to be killed. Run as a module, it is the desktop's."""

import ast
import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace

from playwright.sync_api import Error

from tests.endurance.gauge import processes
from tests.support.page_story import FAST_CLOCK
from tools.browser import FLAGS, NO_PIXELS, find_chromium
from tools.commands import ROOT
from tools.player import FIND_GAME, Device, Player

SMALL = Device(480, 360)
WRITTEN = "await game.engine.tasks.finish(seconds=None)\n"


class Pages:
    """Pages of one lasting profile. A kill takes the renderer, or every process of the browser."""

    def __init__(self, playwright, url, profile):
        self._url, self._context = url, None
        self._launch = partial(
            playwright.chromium.launch_persistent_context,
            profile,
            executable_path=find_chromium(),
            args=[*FLAGS, NO_PIXELS],
            viewport={"width": SMALL.width, "height": SMALL.height},
        )

    @contextmanager
    def start(self, wholly):
        context = self._context = self._context or self._launch()
        player = Player(SimpleNamespace(new_context=lambda **options: context), self._url, SMALL)
        player.page.add_init_script(FAST_CLOCK)
        player.open().python(FIND_GAME)
        doomed = processes(context.browser, "" if wholly else "renderer")
        killed = []
        yield player, lambda: killed.append(_kill(doomed))
        with suppress(Error):
            player.page.close()
        if wholly:
            self.close()
        elif killed:  # Else the next page may be given a spare renderer that is already dead.
            while set(doomed) & set(processes(context.browser)):
                time.sleep(0.05)

    def close(self):
        with suppress(Error):
            self._context and self._context.close()
        self._context = None


def _kill(doomed):
    for process in doomed:
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)


@contextmanager
def desktop(home, wholly):
    command = [sys.executable, "-m", __name__]
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    settings = drivers | {"KOTOBA_KEEP_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | settings, **pipes) as process:
        try:
            yield _WindowPlayer(process), process.kill
        finally:
            process.kill()
            with suppress(BrokenPipeError):
                process.stdin.close()


class _WindowPlayer(Player):
    def __init__(self, process):
        self._process, self.device, self.problems = process, SMALL, []
        keyboard = SimpleNamespace(
            down=lambda key: self._key("DOWN", key), up=lambda key: self._key("UP", key)
        )
        self.page = SimpleNamespace(keyboard=keyboard, mouse=SimpleNamespace(click=self._click))
        self.python(f"import json, pygame; game.engine.window.size = {SMALL[:2]}")
        self.wait_frames()

    def python(self, code):
        print(json.dumps(code), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def state(self):
        return self.python("game.engine.state()")

    def wait_frames(self, count=2):
        self.python(f"await asyncio.sleep({count} / 30)")

    def _key(self, way, key):
        code = f"pygame.KSCAN_{key.removeprefix('Arrow').upper()}"
        self.python(f"pygame.event.post(pygame.Event(pygame.KEY{way}, scancode={code}))")

    def _click(self, *place):
        for way in ("DOWN", "UP"):
            event = f"pygame.Event(pygame.MOUSEBUTTON{way}, pos={place}, button=1, touch=False)"
            self.python(f"pygame.event.post({event})")


async def _obey(scope):
    """As `kotoba.python` does in a page: runs code, and gives the value of its last expression."""
    while line := await asyncio.to_thread(sys.stdin.readline):
        tree = ast.parse(json.loads(line))
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        for part, mode in [(tree, "exec"), *[(ast.Expression(last), "eval")] * bool(last)]:
            value = eval(compile(part, "<sent>", mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), scope)
            value = await value if asyncio.iscoroutine(value) else value
        print(json.dumps(value), flush=True)


async def _play():
    from game import app

    game = await app.start(app.pick_host({}))
    await asyncio.gather(game.engine.run(), _obey({"game": game, "asyncio": asyncio}))


if __name__ == "__main__":
    asyncio.run(_play())
