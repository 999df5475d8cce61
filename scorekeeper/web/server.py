"""Opening a port, and serving on it until Ctrl-C."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from scorekeeper.game.refusals import NotAllowed

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"


def home_addresses() -> list[str]:
    """This machine on its private networks. Home routers hand out 192.168, so those come first."""
    adapters = ifaddr.get_adapters()
    found = [IPv4Address(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4]
    private = [str(ip) for ip in found if not (ip.is_global or ip.is_loopback or ip.is_link_local)]
    if not private:
        raise NotAllowed("This computer is on no home network. Join the Wi-Fi, or leave out --lan.")
    return sorted(private, key=lambda each: (not each.startswith("192.168."), each))


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server((_EVERY_ADDRESS if lan else LOOPBACK, port))
    except OSError as error:
        fault = "is in use" if error.errno == errno.EADDRINUSE else "can't be opened"
        raise NotAllowed(f"Port {port} {fault}. Choose another with --port.") from None


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="critical",  # Its log would show the links' tokens.
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=0,  # A write is whole or absent, so no phone need be waited for.
    )
    uvicorn.Server(config).run([listener])
