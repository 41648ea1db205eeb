"""Save, under `gearbook serve`. Any page in the browser can send to localhost, so only our own are heard."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from gearbook.tools.apply.pasted_text import MAX_BYTES

ADDRESS = "/_save"
SCRIPT = b'<script type="module" src="/_assets/pages/frame/saved-notice.js"></script>'
Save = Callable[[bytes], dict[str, Any]]


@dataclass(frozen=True)
class SaveEndpoint:
    """GET gives the token, which no other origin can read. POST takes a proposal."""

    save: Save
    port: int
    token: str = field(default_factory=secrets.token_urlsafe, repr=False)

    def _is_ours(self, environ: Any) -> bool:
        """Another site's name can be made to lead to this computer, but then it is in the Host."""
        host, port = environ.get("HTTP_HOST", ""), "" if self.port == 80 else f":{self.port}"
        own = f"http://{host}"
        if host not in (f"127.0.0.1{port}", f"localhost{port}"):
            return False
        if environ["REQUEST_METHOD"] == "GET":  # for which a browser leaves out its own origin
            return bool(environ.get("HTTP_ORIGIN", own) == own)
        token = environ.get("HTTP_GEARBOOK_TOKEN", "").encode()
        return environ.get("HTTP_ORIGIN") == own and secrets.compare_digest(token, self.token.encode())

    def _answer(self, environ: Any) -> tuple[HTTPStatus, dict[str, Any]]:
        length = environ.get("CONTENT_LENGTH", "")
        size = int(length) if length.isdecimal() and len(length) < 10 else 0
        # It is read even if it is refused, or the connection could be reset before the answer arrives.
        body = environ["wsgi.input"].read(min(size, 10 * MAX_BYTES))
        if not self._is_ours(environ):
            return HTTPStatus.FORBIDDEN, {"said": f"Only pages at http://127.0.0.1:{self.port}/ can save."}
        if environ["REQUEST_METHOD"] == "GET":
            return HTTPStatus.OK, {"token": self.token}
        if environ["REQUEST_METHOD"] != "POST" or len(body) < min(size, 10 * MAX_BYTES):
            return HTTPStatus.BAD_REQUEST, {"said": "Send a whole proposal, with POST."}
        return HTTPStatus.OK, self.save(body)

    def respond(self, environ: Any, start_response: Any) -> list[bytes]:
        status, answer = self._answer(environ)
        headers = {"Content-Type": "application/json", "Cache-Control": "no-store"}
        start_response(
            f"{status.value} {status.phrase}", [*headers.items(), ("X-Content-Type-Options", "nosniff")]
        )
        return [json.dumps(answer).encode()]
