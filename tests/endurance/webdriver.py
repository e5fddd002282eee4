"""Firefox and WebKitGTK as the system has them, on a virtual screen, behind a Player."""

import os
import shutil
import subprocess
from array import array
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from tools.cache import cached
from tools.commands import require, run
from tools.player import DESKTOP, Player

_INSTALL = (
    "On Debian: apt-get install firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good xvfb"
    " pulseaudio"
)
_GECKODRIVER = "geckodriver=0.37.1"
# Keep Firefox from calling its vendor's services. Loopback needs no name server.
_QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
_KEYS = {"Space": " ", "Enter": Keys.ENTER, "Escape": Keys.ESCAPE} | {
    f"Arrow{way}": getattr(Keys, way.upper()) for way in ("Left", "Right", "Up", "Down")
}
# WebDriver has no console to listen to, so the page keeps its own list.
_WATCH = """
window.problems = [];
for (const level of ["error", "warn"]) console[level] = (...parts) => problems.push(`${parts}`);
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
"""


@contextmanager
def _running(*command, **options):
    require(command[0], _INSTALL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Room:
    """A screen, a loudspeaker and a home folder for one browser."""

    def __init__(self, environment):
        self.environment = environment

    def loudness(self):
        """The peak of the next two seconds of sound, from 0 to 1."""
        record = "parec", "--device=null.monitor", "--format=s16ne", "--channels=1", "--rate=8000"
        with _running(*record, "--latency-msec=100", env=self.environment) as microphone:
            return max(map(abs, array("h", microphone.stdout.read(32_000)))) / 2**15


@contextmanager
def empty_room():
    screen = "Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24"
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, _running(*screen) as display:
        environment = os.environ | {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "PULSE_SERVER": f"unix:{home}/sound",
        }
        modules = "module-null-sink", f"module-native-protocol-unix socket={home}/sound"
        humble = "--high-priority=no", "--realtime=no", "--exit-idle-time=-1"
        sound = "pulseaudio", "-n", *humble, *(f"--load={each}" for each in modules)
        with _running(*sound, env=environment, stderr=subprocess.DEVNULL):
            yield Room(environment)


def _geckodriver():
    def install(folder):
        micromamba = require("micromamba", "Install geckodriver, which Debian does not have.")
        run(micromamba, "create", "-y", "-p", folder / "env", "-c", "conda-forge", _GECKODRIVER)

    found = shutil.which("geckodriver")
    return found or str(cached("geckodriver", [_GECKODRIVER], install) / "env/bin/geckodriver")


def firefox(room):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr", _INSTALL)
    for name, value in _QUIET.items():
        options.set_preference(name, value)
    # Without this, a release build ignores geckodriver's stand-in for its settings server.
    environment = room.environment | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    return webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver(), env=environment))


def webkit(room):
    service = webdriver.WebKitGTKService(require("WebKitWebDriver", _INSTALL), env=room.environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class _Page:
    """As much of Playwright's page as a Player with keys and a mouse uses."""

    def __init__(self, driver):
        self._driver = driver
        self.mouse = SimpleNamespace(click=self._click)
        self.keyboard = SimpleNamespace(
            down=lambda key: self._act().key_down(_KEYS[key]).perform(),
            up=lambda key: self._act().key_up(_KEYS[key]).perform(),
            type=lambda text: self._act().send_keys(text).perform(),
        )

    def evaluate(self, code, argument=None):
        script = """const value = (0, eval)(arguments[0]);
            const result = typeof value === "function" ? value(arguments[1]) : value;
            return Promise.resolve(result).then((plain) => plain?.toJSON?.() ?? plain);"""
        return self._driver.execute_script(script, code, argument)

    def _act(self):
        return webdriver.ActionChains(self._driver, duration=0)

    def _click(self, x, y):
        actions = self._act()
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y))
        actions.click().perform()


class DrivenPlayer(Player):
    def __init__(self, driver, url, room):
        self.driver, self.url, self.room, self.device = driver, url, room, DESKTOP
        self.page = _Page(driver)
        driver.set_script_timeout(120)

    @property
    def problems(self):
        return self.page.evaluate("window.problems ?? []")

    def open(self, query=""):
        assert self.problems == []
        self.driver.get(self.url + query)
        self.driver.execute_script(_WATCH)
        self.wait_for("window.kotoba || !document.getElementById('trouble').hidden")
        self.state()
        return self

    def wait_for(self, condition):
        self.page.evaluate(
            f"async () => {{ while (!({condition})) await new Promise(requestAnimationFrame); }}"
        )

    def screenshot(self, path):
        self.driver.save_screenshot(path)
