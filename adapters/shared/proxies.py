"""The proxy that the environment names in HTTPS_PROXY, less the hosts in NO_PROXY."""

from urllib.request import getproxies, proxy_bypass

import yarl


def proxy_for(url: str) -> str | None:
    """Return the proxy's address, which may hold a password, or None to connect directly.

    aiohttp's `trust_env` would do this in a thread for every request, and discord.py cannot set it.
    """
    target = yarl.URL(url)
    proxy = getproxies().get("https")
    if not proxy or target.scheme != "https" or proxy_bypass(target.host_port_subcomponent or ""):
        return None
    try:
        address = yarl.URL(proxy if "://" in proxy else f"http://{proxy}")
    except ValueError:
        address = yarl.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise ConnectionError("HTTPS_PROXY must be an HTTP proxy, such as http://HOST:PORT")
    return str(address)
