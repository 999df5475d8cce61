"""Opening a port, and serving on it until Ctrl-C."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from scorekeeper.game.refusals import NotAllowed

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_NOWHERE = ("192.0.2.1", 9)  # reserved for examples, so only the default route leads there
_VIRTUAL = re.compile(
    r"^(?:u?tun|tap|wg|ppp|ipsec|zt|br-|virbr|vbox|vmnet|docker)|vpn|virtual|vmware|wireguard|tailscale",
    re.IGNORECASE,
)


def home_addresses() -> list[str]:
    """This machine on its private networks, with the likeliest first."""
    is_virtual = {
        str(each.ip): bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4 and _is_private(IPv4Address(each.ip))
    }
    if not is_virtual:
        raise NotAllowed("This computer is on no home network. Join the Wi-Fi, or leave out --lan.")
    usual = _default_route()  # A VPN may have taken that over, so it comes second.
    return sorted(
        is_virtual, key=lambda ip: (is_virtual[ip], ip != usual, not ip.startswith("192.168."), ip)
    )


def _is_private(ip: IPv4Address) -> bool:
    return not (ip.is_global or ip.is_loopback or ip.is_link_local)


def _default_route() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system choose a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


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
