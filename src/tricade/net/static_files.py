"""Serving the files of the browser build over HTTP."""

import html
import threading
import weakref
from pathlib import Path

from aiohttp import web

from tricade.core.errors import BadInput
from tricade.isolation.scratch import ScratchFolder

CONTENT_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html; charset=utf-8"}
"""MIME types by suffix. Windows's registry may have wrong ones, which stop the page running."""
CACHE_FOREVER = "public, max-age=31536000, immutable"


class StaticFiles:
    def __init__(self, folder: Path | None = None) -> None:
        self.problem = ""
        self._folder = folder and folder.resolve()

    @property
    def is_building(self) -> bool:
        return self._folder is None and not self.problem

    def build(self, game: Path | None) -> None:
        """Make the browser build on a thread, so that desktop players need not wait for it."""
        from tricade.web.building import site  # Late: it is slow to import.

        scratch = ScratchFolder()
        # At exit the thread may still be writing, so the folder then goes once we have died.
        weakref.finalize(self, scratch.close).atexit = False

        def work() -> None:
            try:
                site.write(scratch.path, game)
                self._folder = scratch.path
            except (BadInput, OSError) as problem:
                self.problem = f"Only desktop players can join: {problem}"

        threading.Thread(target=work, daemon=True).start()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if self._folder is None:
            refresh = "" if self.problem else '<meta http-equiv="refresh" content="2">'
            text = html.escape(self.problem or "The server is getting the game ready…")
            page = f"<!doctype html><title>Tricade</title>{refresh}<p>{text}"
            return web.Response(text=page, content_type="text/html", status=503)
        name = request.match_info["path"]
        if not name or name.endswith("/"):
            name += "index.html"
        if (path := _file_in(self._folder, name)) is None:
            raise web.HTTPNotFound
        headers = {"Cache-Control": CACHE_FOREVER if name.startswith("tricade-") else "no-cache"}
        if path.suffix in CONTENT_TYPES:
            headers["Content-Type"] = CONTENT_TYPES[path.suffix]
        return web.FileResponse(path, headers=headers)


def _file_in(folder: Path, name: str) -> Path | None:
    """Return the file that a URL's path names, unless it is hidden or outside the folder."""
    # On Windows, \ and : can name another drive or computer, which even `resolve` would contact.
    if any(not part or part[0] == "." or {*part} & {*"\\:\0"} for part in name.split("/")):
        return None
    try:
        path = (folder / name).resolve()
        return path if path.is_relative_to(folder) and path.is_file() else None
    except (OSError, ValueError):
        return None
