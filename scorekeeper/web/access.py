"""What every request must get past, and what every response carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorekeeper.storage.folder import Folder
from scorekeeper.web.links import is_token, saved_links

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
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
                MutableHeaders(scope=message).update(HEADERS)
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
            return PlainTextResponse("This link is not in use. Ask the scorekeeper for one.", 404)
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
