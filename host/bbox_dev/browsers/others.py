"""Driving the system's Firefox and WebKit, which Playwright cannot: it needs its own builds.

Both take WebDriver's commands (https://www.w3.org/TR/webdriver2/). WebKit's driver takes them
over HTTP. Firefox takes them on its Marionette socket, so it needs no driver.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

Send = Callable[[str, dict[str, Any]], Any]  # It sends a command, and returns its value.

HOW_TO_GET = {
    "firefox": "install Firefox, such as Debian's firefox-esr",
    "webkit": "install Debian's webkit2gtk-driver, xvfb and xauth",
}
_PATIENCE_SECONDS = 120
_WEBKIT_PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
}
# Firefox may reach the page under test, by its numeric address, and nothing else.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "app.normandy.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def find(browser: str) -> str | None:
    """The program that starts one of the browsers in HOW_TO_GET."""
    if browser == "firefox":
        return shutil.which("firefox-esr") or shutil.which("firefox")
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command: list[str], home: str, port: int) -> Generator[socket.socket]:
    """Starts a program, and connects to its port. Afterwards it and its children are stopped."""
    environment = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    process = subprocess.Popen(command, env=environment | {"HOME": home}, start_new_session=True)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    try:
        while True:
            with suppress(ConnectionRefusedError):
                connection = socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS)
                break
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{' '.join(command)} did not start")
            time.sleep(0.1)
        with connection:
            yield connection
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def _firefox(program: str, home: str) -> Generator[Send]:
    port = _free_port()
    preferences = _FIREFOX_PREFERENCES | {"marionette.port": port}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    Path(home, "user.js").write_text("\n".join(lines), "utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home, port) as connection, connection.makefile("rb") as replies:

        def receive() -> Any:
            """Read one message, which is its length, a colon, and JSON."""
            length = b""
            while (digit := replies.read(1)).isdigit():
                length += digit
            return json.loads(replies.read(int(length)))

        def send(command: str, parameters: dict[str, Any]) -> Any:
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            if error:
                raise RuntimeError(error)
            return result.get("value")

        receive()  # Firefox speaks first, with a greeting.
        send("NewSession", {})
        yield send


@contextmanager
def _webkit(program: str, home: str) -> Generator[Send]:
    port = _free_port()

    def post(path: str, parameters: dict[str, Any]) -> Any:
        connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
        connection.request("POST", path, json.dumps(parameters))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value

    with _running(["xvfb-run", "--auto-servernum", program, f"--port={port}"], home, port):
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield lambda command, given: post(f"/session/{session}/{_WEBKIT_PATHS[command]}", given)


@contextmanager
def driving(browser: str) -> Generator[Send]:
    """Starts one of the browsers in HOW_TO_GET, with a new profile."""
    program = find(browser)
    if not program:
        raise RuntimeError(f"no {browser}: {HOW_TO_GET[browser]}")
    start = _firefox if browser == "firefox" else _webkit
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, start(program, home) as send:
        yield send
