"""What the engine needs from the machine it runs on. `game.host` has the implementations."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

Channel = Literal["effects", "music", "voice"]


class Screen(NamedTuple):
    """The drawing surface at this moment."""

    width: int  # Device pixels.
    height: int
    ratio: float  # Device pixels per CSS pixel.
    epoch: int = 0  # Changes when every texture has been lost and must be made again.
    lost: bool = False  # Nothing can be drawn for now.


class Frames(Protocol):
    """The display and its beat."""

    resizable: bool  # True where the player resizes the window; else the engine follows `screen`.

    def screen(self, window_size: tuple[int, int] | None) -> Screen:
        """Measure the surface. `window_size` is None until the window exists."""

    async def run(self, frame: Callable[[float], bool]) -> None:
        """Call `frame(seconds)` once per display frame until it returns False or raises."""

    def rest(self, seconds: float) -> None:
        """Let the next frame wait this long, unless there is input."""


class FetchError(Exception):
    """Files could not be downloaded. The message is for the player."""


class OutdatedError(FetchError):
    """The files have gone from the server, which has a newer release."""

    def __init__(self) -> None:
        super().__init__("A new version is ready. Your progress is kept.")


class Assets(Protocol):
    """The game's own files, named as in the checkout: `assets/art/people`."""

    root: Path

    async def fetch(self, *folders: str) -> None:
        """Make the files directly in each folder readable under `root`, or raise FetchError."""


class Audio(Protocol):
    """Sounds, named by path under `assets/` with no extension. A bad one is skipped silently."""

    def has(self, name: str) -> bool: ...

    def preload(self, names: Sequence[str]) -> None: ...

    def effect(self, name: str, volume: float = 1.0) -> None:
        """Play now; at most four copies of one sound overlap."""

    def speak(self, name: str | None, rate: float = 1.0) -> None:
        """Replace whatever is being said; music ducks meanwhile. None only stops."""

    def music(self, name: str | None, loop: tuple[float, float] | None = None) -> None:
        """Fade to a track that repeats between the `loop` seconds. The same track carries on."""

    def set_volume(self, channel: Channel, volume: float) -> None: ...


class StoreError(Exception):
    """Storage is blocked or full. The message is for the player."""


class StoreConflictError(StoreError):
    """Another tab or window has written since this one last looked."""


class Expected(NamedTuple):
    """What a key should still hold."""

    key: str
    text: str | None


class Store(Protocol):
    """Text that outlives the page or the process."""

    async def read(self, key: str) -> str | None: ...

    async def write(self, records: Mapping[str, str], expected: Expected | None = None) -> None:
        """Write the records in order, each whole or not at all, or raise StoreError."""


Ending = Literal["", "submit", "leave"]


class Typed(NamedTuple):
    """The system's text field has changed, or the player has finished with it."""

    text: str
    composing: bool  # An IME has yet to confirm the end of the text.
    focused: bool
    ending: Ending


class TextEntry(Protocol):
    """The system's own text field, invisible. While it has the focus, keys go to it alone."""

    def place(self, box: tuple[float, float, float, float]) -> None:
        """Open it over a box of CSS pixels, or move it."""

    def focus(self, wanted: bool) -> None: ...

    def replace(self, text: str) -> None: ...

    def poll(self) -> Typed | None: ...

    def close(self) -> None: ...


MOST_RECEIVED = 20_000_000  # Bytes. Anything larger is refused unread.
PASTED = "Pasted list.txt"


class Received(NamedTuple):
    """A file that was dropped, picked or pasted. Pasted text is named PASTED, in UTF-8."""

    name: str
    data: bytes
    trouble: str = ""  # Why there is no data, for the player.


COMING = Received("", b"")  # No file yet, but one is being picked or dragged over the page.


class Page(Protocol):
    """What surrounds the game: the address bar and outside observers."""

    options: Mapping[str, str]  # The URL's query, or its command-line equivalent.
    address: str  # The URL without its query or fragment; empty where there is none.
    fragment: str  # What follows the #, which no server sees.

    def ready(self, state: Callable[[], str]) -> None:
        """The game takes input from now on; `state` returns what is on screen, as JSON."""

    def mark_place(self, mode: str = "", level: str = "") -> None:
        """While the game is being worked on, have a refresh come back here."""

    def announce(self, lines: Sequence[str]) -> None:
        """Give lines to a screen reader."""

    def prefers_calm(self) -> bool:
        """Whether the system asks for reduced motion."""

    def offer_file(self, name: str, content: str | bytes) -> str:
        """Give the player a file to keep. Returns a message that says where it went."""

    def crashed(self, report: str) -> None:
        """The game cannot go on. Say so, and offer the report under the release and platform."""

    def poll(self) -> Received | None: ...

    # A browser allows these three only just after a press or a tap.
    def pick_file(self) -> None:
        """Open the system's file picker. What is picked comes by `poll`."""

    def paste(self) -> None:
        """Ask for the clipboard's text, which comes by `poll`."""

    async def copy(self, text: str) -> bool:
        """Put text on the clipboard, and return whether that worked."""


class Stock(NamedTuple):
    size: int  # Of the whole game, in bytes.
    missing: Mapping[str, int]  # The size of each file that is not kept yet.


class Offline(Protocol):
    """The copy of the game that a browser keeps. Waiting may raise FetchError or StoreError."""

    @property
    def outdated(self) -> bool:
        """Whether the server is known to have a newer release."""

    def start(self, on_outdated: Callable[[], object]) -> None:
        """Once the game is ready, keep what is played, and replace an older release's files."""

    async def stock(self) -> Stock: ...

    async def keep(self, file: str) -> None: ...

    async def seal(self) -> None:
        """Nothing is missing: see that the game starts offline, and keep updates whole too."""

    def restart(self) -> None:
        """Start again, in the newest release."""


class Host(NamedTuple):
    frames: Frames
    assets: Assets
    audio: Audio
    store: Store
    page: Page
    entry: TextEntry
    offline: Offline | None = None  # None where the files are on disk anyway.
