"""As much of GitHub as the Marketplace asks, serving releases of this checkout."""

from base64 import b64encode
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
from pathlib import Path
import re
import subprocess
import threading
from typing import Self, override

from yarl import URL

from .home_assistant import DOMAIN, HomeAssistant
from .process import LOOPBACK, ROOT

REPOSITORY = "OWNER/assist-moods"
MANIFEST = f"custom_components/{DOMAIN}/manifest.json"


class FakeGitHub(ThreadingHTTPServer):
    """Keeps its own git repository, so that an archive holds what a real one would."""

    def __init__(self, folder: Path) -> None:
        """Take in the checkout as it is now, less what git ignores."""
        super().__init__((LOOPBACK, 0), _Handler)
        self._folder = folder
        self._trees: dict[str, str] = {}
        self._git("init")
        self._git("add", "--all")

    def serve(self, house: HomeAssistant) -> None:
        """Give a Home Assistant that has not yet booted a Marketplace that comes here."""
        house.env["FAKE_GITHUB"] = f"http://{LOOPBACK}:{self.server_port}"
        house.seed_marketplace(data={"token": "not-a-token"})

    def release(self, version: str) -> None:
        """Publish the checkout under this version number."""
        manifest = json.loads((ROOT / MANIFEST).read_bytes()) | {"version": version}
        blob = self._git("hash-object", "-w", "--stdin", stdin=json.dumps(manifest).encode())
        self._git("update-index", "--cacheinfo", f"100644,{blob.decode().strip()},{MANIFEST}")
        self._trees[f"v{version}"] = self._trees["main"] = self._git("write-tree").decode().strip()

    def answer(self, url: URL) -> object:
        """Return a file's bytes or an API's JSON. Raises `LookupError` for anything else."""
        match re.sub(f"(?i)/{REPOSITORY}", "", url.path).split("/")[1:]:
            case ["api", "repos", *rest]:
                return self._about_repository(rest, url.query.get("ref", "main"))
            case ["api", "rate_limit"]:
                return {"resources": {"core": {"remaining": 5000}}}
            case ["github", "archive", "refs", _, name]:
                tree = self._trees[name.removesuffix(".zip")]
                return self._git("archive", "--format=zip", "--prefix=assist-moods/", tree)
            case ["raw", ref, *path]:
                return self._file(ref, path)
            case ["catalog", section, "data.json"]:
                return [] if section in {"critical", "removed"} else {}
        raise LookupError(url)

    def _about_repository(self, question: list[str], ref: str) -> object:
        match question:
            case []:
                return {"id": 1, "full_name": REPOSITORY, "default_branch": "main"}
            case ["releases"]:
                tags = [tag for tag in reversed(self._trees) if tag != "main"]
                return [{"tag_name": tag, "name": tag, "assets": []} for tag in tags]
            case ["branches", branch]:
                return {"commit": {"sha": self._trees[branch]}}
            case ["git", "trees", *_, tag]:
                form = "--format=%(objecttype) %(path)"
                rows = self._git("ls-tree", "-r", "-t", form, self._trees[tag]).decode()
                pairs = (row.split(" ", 1) for row in rows.splitlines())
                return {"tree": [{"type": kind, "path": path} for kind, path in pairs]}
            case ["contents", *path]:
                return {"content": b64encode(self._file(ref, path)).decode()}
        raise LookupError(question)

    def _file(self, ref: str, path: list[str]) -> bytes:
        try:
            return self._git("cat-file", "blob", f"{self._trees[ref]}:{'/'.join(path)}")
        except subprocess.CalledProcessError as error:
            raise LookupError(path) from error

    def _git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        command = ["git", f"--git-dir={self._folder}", f"--work-tree={ROOT}", *arguments]
        return subprocess.check_output(command, input=stdin, cwd=ROOT, stderr=subprocess.PIPE)

    @override
    def __enter__(self) -> Self:
        """Start serving."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    @override
    def __exit__(self, *_: object) -> None:
        """Stop."""
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: FakeGitHub

    def do_GET(self) -> None:
        try:
            status, answer = HTTPStatus.OK, self.server.answer(URL(self.path))
        except LookupError:
            status, answer = HTTPStatus.NOT_FOUND, {"message": "Not Found"}
        body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        kind = "octet-stream" if isinstance(answer, bytes) else "json"
        self.send_header("Content-Type", f"application/{kind}")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
