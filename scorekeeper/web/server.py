"""Opening a port, and serving on it until Ctrl-C."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from scorekeeper.game.refusals import NotAllowed

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_HOME_RANGES = [IPv4Network(each) for each in ("192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8")]
_USUAL_PREFIX = 24


class PortInUse(NotAllowed):
    """Perhaps by another scorekeeper."""


def home_addresses() -> list[str]:
    """Return this machine's addresses on private networks, the likeliest home network first."""
    every = (
        IPv4Interface(f"{each.ip}/{each.network_prefix}")
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    )
    private = {
        each for each in every if not (each.is_global or each.is_loopback or each.is_link_local)
    }
    if not private:
        raise NotAllowed("This computer is on no home network. Join the Wi-Fi, or leave out --lan.")
    return [str(each.ip) for each in sorted(private, key=_home_likeness_key)]


def _home_likeness_key(address: IPv4Interface) -> tuple[bool, list[bool], int, IPv4Address]:
    """Return a sort key that puts first the address that phones on a home network are most likely
    to reach.

    It ranks lower the address of a VPN, whose network has no other hosts, and of a virtual
    machine's network, in which this computer is the router.
    """
    network = address.network
    is_virtual = network.num_addresses <= 4 or address.ip == network[1]
    ranges = [address.ip not in each for each in _HOME_RANGES]
    return is_virtual, ranges, abs(network.prefixlen - _USUAL_PREFIX), address.ip


def listen(port: int, *, lan: bool) -> socket.socket:
    """Return a socket that listens on this port, for this machine alone or for its network."""
    try:
        listener = socket.create_server((_EVERY_ADDRESS if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"Port {port} is in use. Choose another with --port.") from None
        raise NotAllowed(f"Port {port} can't be opened. Choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    return listener


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve the application on this socket until the process is stopped."""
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
