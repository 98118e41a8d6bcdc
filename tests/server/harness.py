"""Starts, kills and calls a claimeven-server on loopback. It needs only the standard library."""

import contextlib
import http.client
import json
import re
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any, NamedTuple

PATIENCE = 120  # Seconds. Only a failing test waits for so long.


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def refusal(self) -> tuple[int, str | None]:
        return self.status, self.json.get("error")


class Server:
    """`with Server(folder, "--site", site) as server`. A restart keeps the port and the data."""

    def __init__(
        self, data: Path, *options: object, local_clients: int | None = 200, prelude: str = ""
    ) -> None:
        """`local_clients` None is the server's default. `prelude` is Python that it runs first."""
        self.data = data
        allowance = ("--local-clients", local_clients) if local_clients else ()
        self.options = [str(option) for option in (*allowance, *options)]
        self._program = f"{prelude}\nimport claimeven.server.__main__"
        self.port = 0
        self.log = ""

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        assert "Traceback" not in self.log, self.log

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        command = [sys.executable, "-c", self._program, "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self.options],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert self.process.stdout
        for line in self.process.stdout:
            self.log += line
            if listening := re.match(r"Listening on .*:(\d+)", line):
                self.port = int(listening[1])
                break
        else:
            raise RuntimeError(f"the server ended with status {self.process.wait()}:\n{self.log}")
        self._logger = threading.Thread(target=self._read_log)
        self._logger.start()
        with contextlib.suppress(ConnectionError):  # Past --request-seconds, but then it is up too.
            self.call("GET", "/server.json")

    def kill(self) -> None:
        """As `kill -9` does."""
        self.process.kill()
        self._wait()

    def stop(self) -> None:
        self.process.terminate()
        self._wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def call(
        self,
        method: str,
        path: str,
        body: object = None,
        token: str | None = None,
        headers: dict[str, str] | None = None,
    ) -> Answer:
        """A body that is not bytes is sent as JSON."""
        headers = dict(headers or {})
        if token is not None:
            headers["Authorization"] = f"Bearer {token}"
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection = self.connect()
        try:
            connection.request(method, path, content, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def _read_log(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self.log += line

    def _wait(self) -> None:
        self.process.wait(PATIENCE)
        self._logger.join()
