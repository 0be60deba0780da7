"""An HTTP proxy on loopback. It ends each tunnel's TLS itself, and passes it to one plain fake."""

import asyncio
import base64
import contextlib
import ssl
import subprocess

USER, PASSWORD = "operator", "proxy-secret"


class FakeProxy:
    def __init__(self, folder, target_port):
        self.tunnels, self._target_port, self._writers = [], target_port, []
        certificate, key = folder / "proxy.crt", folder / "proxy.key"
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        names = "-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", key, "-out", certificate]
        subprocess.run([*request.split(), *names.split(), *files], check=True, capture_output=True)
        self.client_context = ssl.create_default_context(cafile=certificate)
        self._context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._context.load_cert_chain(certificate, key)

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.url = f"http://{USER}:{PASSWORD}@{self.address}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.sleep(0.01)

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        self.tunnels.append(head.decode().split()[1])
        target_reader, target_writer = await asyncio.open_connection("127.0.0.1", self._target_port)
        self._writers.append(target_writer)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await writer.start_tls(self._context)
        await asyncio.gather(_pipe(reader, target_writer), _pipe(target_reader, writer))


async def _pipe(reader, writer):
    with contextlib.suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
