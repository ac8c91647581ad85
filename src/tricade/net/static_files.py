"""The browser build, as the server hands it out."""

import html
import tempfile
import threading
from pathlib import Path

from aiohttp import web

from tricade.core.errors import BadInput

TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html; charset=utf-8"}
"""Windows's registry may name others, and a browser then refuses to run the page."""
FOR_EVER = "public, max-age=31536000, immutable"


class StaticFiles:
    def __init__(self, folder: Path | None = None) -> None:
        self.problem = ""
        self.is_done = threading.Event()
        self._folder = folder and folder.resolve()
        if folder:
            self.is_done.set()

    def build(self, game: Path | None) -> None:
        """On a thread, so that desktop players need not wait for it."""
        from tricade.web.building import site  # Late: it is slow to import.

        self._scratch = tempfile.TemporaryDirectory(prefix="tricade-", ignore_cleanup_errors=True)

        def work(folder: Path) -> None:
            try:
                site.write(folder, game)
                self._folder = folder
            except (BadInput, OSError) as problem:
                self.problem = f"Only desktop players can join: {problem}"
            self.is_done.set()

        threading.Thread(
            target=work, args=[Path(self._scratch.name).resolve()], daemon=True
        ).start()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        if self._folder is None:
            again = "" if self.problem else '<meta http-equiv="refresh" content="2">'
            words = html.escape(self.problem or "The server is getting the game ready…")
            page = f"<!doctype html><title>Tricade</title>{again}<p>{words}"
            return web.Response(text=page, content_type="text/html", status=503)
        name = request.match_info["path"] or "index.html"
        if (path := _file_in(self._folder, name)) is None:
            raise web.HTTPNotFound
        headers = {"Cache-Control": FOR_EVER if name.startswith("tricade-") else "no-cache"}
        if path.suffix in TYPES:
            headers["Content-Type"] = TYPES[path.suffix]
        return web.FileResponse(path, headers=headers)


def _file_in(folder: Path, name: str) -> Path | None:
    """Windows takes \\ and : for ways to elsewhere, and would go there merely to look."""
    if any(not part or part[0] == "." or {*part} & {*"\\:\0"} for part in name.split("/")):
        return None
    try:
        path = (folder / name).resolve()
        return path if path.is_relative_to(folder) and path.is_file() else None
    except (OSError, ValueError):
        return None
