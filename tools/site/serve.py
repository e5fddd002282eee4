"""Serves the site on loopback."""

from collections.abc import Callable
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.commands import BuildError


def site_server(folder: Path, port: int, refresh: Callable[[], object]) -> ThreadingHTTPServer:
    """`refresh` runs before the page itself is sent; if it fails, the page says why."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments: Any) -> None:
            super().__init__(*arguments, directory=str(folder))

        def do_GET(self) -> None:
            if urlsplit(self.path).path not in {"/", "/index.html"}:
                return super().do_GET()
            try:
                refresh()
            except BuildError as error:
                return self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "plain", str(error).encode())
            return self._send(HTTPStatus.OK, "html", (folder / "index.html").read_bytes())

        def end_headers(self) -> None:
            if self.path.startswith("/files/") and Path(self.translate_path(self.path)).is_file():
                # They are named after their contents.
                self.send_header("Cache-Control", "max-age=31536000, immutable")
            super().end_headers()

        def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
            self.send_response(status)
            self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(body)

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            """Only errors are worth a line."""

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot listen on port {port}: {error}. Pick one with PORT=.") from error
