"""HTTPS_PROXY and NO_PROXY. The fakes speak no TLS, so only the proxy can reach them by https."""

import contextlib
import logging

import discord
import pytest
import yarl

from adapters.discord import checkup as discord_checkup
from adapters.telegram import checkup as telegram_checkup
from adapters.telegram.api import Api, delivery_errors
from adapters.telegram.files import download
from bot.api.ports import RetryLater
from tests.fakes.discord import FakeDiscord
from tests.fakes.proxy import FakeProxy
from tests.fakes.telegram import FakeTelegram


@pytest.fixture
def proxied(tmp_path, monkeypatch):
    @contextlib.asynccontextmanager
    async def proxy_to(url):
        for name in ("https_proxy", "no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        async with FakeProxy(tmp_path, yarl.URL(url).port) as proxy:
            monkeypatch.setattr("aiohttp.connector._SSL_CONTEXT_VERIFIED", proxy.client_context)
            monkeypatch.setenv("HTTPS_PROXY", proxy.url)
            proxy.target = url.replace("http:", "https:")
            yield proxy

    return proxy_to


@pytest.fixture(params=["telegram", "discord"])
async def behind_proxy(request, proxied, monkeypatch):
    """A proxy, and a function that logs in to one platform."""
    if request.param == "telegram":
        async with FakeTelegram(validate=False) as fake, proxied(fake.url) as proxy:
            yield proxy, lambda: telegram_checkup.check(fake.token, proxy.target)
    else:
        async with FakeDiscord() as fake, proxied(fake.api_url) as proxy:
            monkeypatch.setattr(discord.http.Route, "BASE", proxy.target)
            yield proxy, lambda: discord_checkup.check(fake.token)


@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_calls_go_through_the_proxy(behind_proxy, monkeypatch, scheme):
    proxy, log_in = behind_proxy
    monkeypatch.setenv("HTTPS_PROXY", proxy.url.replace("http://", scheme))
    link, _ = await log_in()
    assert link.startswith("https://") and proxy.tunnels


async def test_no_proxy_keeps_a_host_away_from_it(behind_proxy, monkeypatch):
    proxy, log_in = behind_proxy
    monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.1")
    with pytest.raises(ConnectionError):
        await log_in()
    assert proxy.tunnels == []


@pytest.mark.parametrize(
    ("scheme", "cause"), [("http", "the proxy answered 407"), ("socks5", "HTTPS_PROXY must be")]
)
async def test_a_failure_names_its_cause_and_no_secret(
    behind_proxy, monkeypatch, caplog, scheme, cause
):
    proxy, log_in = behind_proxy
    caplog.set_level(logging.INFO)
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://operator:mistyped@{proxy.address}")
    with pytest.raises(ConnectionError, match=cause) as failure:
        await log_in()
    said = f"{failure.value} {caplog.text}"
    assert not any(secret in said for secret in ("operator", "mistyped", "fake-token", "fake.disc"))


async def test_a_download_goes_through_the_proxy(proxied):
    async with FakeTelegram(validate=False) as fake, proxied(fake.url) as proxy:
        fake.files["notes"] = b"1. Why?"
        async with Api(fake.token, proxy.target) as api:
            assert await download(api, "notes") == b"1. Why?"


async def test_a_send_that_the_proxy_refuses_counts_as_not_sent(proxied, monkeypatch):
    async with FakeTelegram(validate=False) as fake, proxied(fake.url) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"http://{proxy.address}")
        api = Api(fake.token, proxy.target)
        with pytest.raises(RetryLater), delivery_errors():
            await api.initialize()
        await api.shutdown()


async def test_a_plain_http_server_is_reached_directly(proxied):
    async with FakeTelegram(validate=False) as fake, proxied(fake.url) as proxy:
        await telegram_checkup.check(fake.token, fake.url)
        assert fake.calls and proxy.tunnels == []
