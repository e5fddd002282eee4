"""A web host that has bad days, and a browser profile that lasts."""

import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.support.page_story import FAST_CLOCK
from tools.browser import FLAGS, NO_PIXELS, find_chromium
from tools.player import FIND_GAME, Device, Player

SMALL = Device(560, 360)
# Where WebGL is emulated, SDL's software renderer is the quicker.
NO_WEBGL = """{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
        return kind == "2d" ? getContext.call(this, kind, ...options) : null;
    };
}"""
# Notes each sound that reaches the audio device.
LISTEN = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { heard.push(this); start.call(this); };
"""
KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const requests = await (await caches.open(name)).keys();
        kept[name] = requests.map((request) => new URL(request.url).pathname);
    }
    return kept;
}"""


class WebHost(ThreadingHTTPServer):
    """Python's own http.server, with a log. `drops(path)` cuts a request off unanswered."""

    def __init__(self, folders):
        self.folders = folders  # By the path that each is served at.
        self.headers = {}
        self.drops = lambda path: False
        self.log = []  # Paths and statuses.
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    def go_down(self):
        self.drops = lambda path: True

    def come_back(self):
        self.drops = lambda path: False

    def sent(self):
        return [path for path, status in self.log if status == 200]

    def handle_error(self, request, address):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.drops(self.path):
            super().do_GET()

    def translate_path(self, path):
        mount = max(filter(path.startswith, self.server.folders), key=len, default=None)
        if mount is None:
            return ""
        self.directory = str(self.server.folders[mount])
        return super().translate_path(path.removeprefix(mount[:-1]))

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_request(self, code="-", size="-"):
        self.server.log.append((self.path, int(code)))

    def log_message(self, *message):
        pass


def lasting_player(browser, profile, url, *flags):
    """In a browser of its own, whose profile is a folder. The others are incognito."""

    flags = flags or [NO_PIXELS]

    def new_context(**device):
        return browser.browser_type.launch_persistent_context(
            profile, executable_path=find_chromium(), args=[*FLAGS, *flags], **device
        )

    return Player(SimpleNamespace(new_context=new_context), url, SMALL)


def settled(player):
    """Wait until the release that is running is the one kept for offline play."""
    player.page.wait_for_selector("link[rel=manifest]", state="attached")
    return player


def kept_files(player, folder="/"):
    paths = player.page.evaluate(KEPT).get(f"kotoba-keep {folder}", [])
    return {path.removeprefix(folder) for path in paths if "/files/" in path}


def files_of(site):
    return {file.relative_to(site).as_posix() for file in site.glob("files/**/*.*")}


def release_of(player):
    return player.python("import webpage; webpage.release")


def forget_http_cache(player):
    player.devtools.send("Network.clearBrowserCache")


def excuse_network(player):
    """Forget the failed requests that a test has brought about, and nothing else."""
    failure = re.compile(r"failed: |40\d: |console: Failed to load resource")
    player.problems[:] = [problem for problem in player.problems if not failure.match(problem)]


def meet_hana(player):
    """From the title of a new game to its first spoken line."""
    player.python(
        f"""{FIND_GAME}story = game.profile.story
story.node, story.variables = "opening/greet", {{"doors-open": 1, "arrived": 1}}
game.save()"""
    )
    player.choose("Continue")
    player.wait_target("Again")


def hear_again(player):
    """Replay the line on screen, and wait until something as long as speech has been played."""
    player.page.evaluate("heard.length = 0")
    player.choose("Again")
    player.page.wait_for_function("heard.some((s) => !s.loop && s.buffer.duration > 0.5)")


def hurried(player):
    """With a fast clock, cheap pictures, and an ear for `hear_again`."""
    player.page.emulate_media(reduced_motion="reduce")
    for script in (FAST_CLOCK, NO_WEBGL, LISTEN):
        player.page.add_init_script(script)
    return player
