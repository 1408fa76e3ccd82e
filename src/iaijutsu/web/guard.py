"""What every request passes through: who it is from, a limit on its size, and headers that keep secrets in."""

from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ..hall.settings import THIS_MACHINE, Settings
from . import assets

BODY_LIMIT = 1_000_000
IMPORT_PATH = "/campaigns/import"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_TOKEN_PATHS = ("/join/", "/confirm/")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")


class Guard:
    def __init__(self, app: Any, settings: Settings) -> None:
        self._proxies = ProxyHeadersMiddleware(app, "*" if "*" in settings.proxies else list(settings.proxies))
        self._upload_limit = settings.upload_mb * 1_000_000
        self.app: ASGIApp = self._proxies  # type: ignore[assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        asked, peer = Headers(scope=scope), (scope.get("client") or ("",))[0]
        scope["local"] = peer in THIS_MACHINE and not any(name in asked for name in _PROXY_HEADERS)
        if peer in self._proxies.trusted_hosts and (host := asked.get("x-forwarded-host")):
            MutableHeaders(scope=scope)["host"] = host.partition(",")[0].strip()
        limit = self._upload_limit if scope["path"] == IMPORT_PATH else BODY_LIMIT
        stated, size = asked.get("content-length", ""), 0

        def check(length: int) -> None:
            if length > limit:
                raise HTTPException(413, f"That is too much to send at once: the limit is {limit:,} bytes.")

        async def limited() -> Message:
            nonlocal size
            check(int(stated) if stated.isdecimal() else 0)
            message = await receive()
            check(size := size + len(message.get("body", b"")))
            return message

        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"].startswith(_TOKEN_PATHS):  # or its style sheets would be asked for with the token
                    headers["Referrer-Policy"] = "strict-origin"
                if scope["path"].startswith(assets.ADDRESS) and message["status"] < 400:
                    headers["Cache-Control"] = "public, max-age=31536000, immutable"
                # One address shows each reader a different page, so no shared cache may keep it.
                headers.setdefault("Cache-Control", "private, no-cache")
            await send(message)

        return await self.app(scope, limited, guarded)
