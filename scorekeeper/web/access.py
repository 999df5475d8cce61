"""What every request must get past, and what every response carries."""

from base64 import b64encode
from hashlib import sha256

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorekeeper.storage.folder import Folder
from scorekeeper.web.links import is_token, saved_links

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


# It has a style of its own, since the page's files are only for those with a link.
_STYLE = (
    "body{display:grid;place-content:center;min-height:90vh;margin:0 2rem;text-align:center;"
    "background:#14503a;color:#f8f3e3;font:1.1rem/1.4 system-ui,sans-serif}"
    "h1{font-family:Georgia,serif}"
)
_LINK_NOT_IN_USE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
    f"<title>Red Dog</title><style>{_STYLE}</style><main><h1>This link is not in use</h1>"
    "<p>Ask whoever has the computer for the new one.</p></main></html>"
)
_STYLE_DIGEST = b64encode(sha256(_STYLE.encode()).digest()).decode()
_POLICY_FOR_THAT_PAGE = {
    "Content-Security-Policy": _POLICY.replace(
        "style-src 'self'", f"style-src 'sha256-{_STYLE_DIGEST}'"
    )
}


class Access:
    """Lets in those with a link, and notes in the request's state whether they keep score."""

    def __init__(self, app: ASGIApp, folder: Folder) -> None:
        self._app = app
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request to the app or refuse it, and add the safety headers to the response."""

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._admit(scope)(scope, receive, send_guarded)

    def _admit(self, scope: Scope) -> ASGIApp:
        """Return what should answer this request: the app if it has a good link, or
        else a refusal.
        """
        if not _is_addressed_to_us(scope):
            return PlainTextResponse("Use the link just as the scorekeeper printed it.", 403)
        token = scope["path"].removeprefix("/").partition("/")[0]
        links = saved_links(self._folder)  # Each time, so that new links end the old at once.
        keeps_score = links is not None and is_token(token, links.score)
        if not (keeps_score or (links and is_token(token, links.watch))):
            return HTMLResponse(_LINK_NOT_IN_USE, 404, _POLICY_FOR_THAT_PAGE)
        scope["state"] = {"keeps_score": keeps_score}
        return self._app


def _is_addressed_to_us(scope: Scope) -> bool:
    """Return whether a request names this machine as its host, and comes from our own page.

    Another site could point its own name at this machine, or have its page post to ours.
    """
    headers, (our_address, _) = Headers(scope=scope), scope["server"]
    host = headers.get("host", "")
    ours = f"http://{host}"
    return host.partition(":")[0] in (our_address, "localhost") and (
        headers.get("origin", ours) == ours
    )
