"""This machine's own names and addresses, read from its interfaces."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    addresses = [f"[{ip}]" if ip.version == 6 else str(ip) for _, ip in _interfaces()]
    return ["localhost", "127.0.0.1", "[::1]", name, f"{name.split('.')[0]}.local", *addresses]


def wifi_address() -> str | None:
    """The address that a phone on the same network is most likely to reach."""
    reachable = [
        (name.lower().startswith(VIRTUAL_INTERFACES), not str(ip).startswith("192.168."), str(ip))
        for name, ip in _interfaces()
        if ip.version == 4 and not ip.is_loopback and not ip.is_link_local
    ]
    return min(reachable)[-1] if reachable else None


def _interfaces() -> list[tuple[str, IPv4Address | IPv6Address]]:
    return [
        (adapter.nice_name, ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
