"""Headless Chromium, driven over a pipe by its DevTools protocol. It can resolve no name, so it stays offline."""

import base64
import json
import os
import select
import signal
import subprocess

import pytest

from tests.lab.fixtures import require_programs

_OPTIONS = (
    *("--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--hide-scrollbars", "--disable-dev-shm-usage"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    *("--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe"),
)
_DEADLINE = 120


class Browser:
    def __init__(self, profile):
        # The protocol's pipes are descriptors 3 and 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", "chromium", *_OPTIONS]
        self._process = subprocess.Popen(
            [*command, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._received, self._calls, self._session, self.events = b"", 0, {}, []
        target = self._call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self._call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Network", "Log"):
            self._call(f"{domain}.enable")

    def open(self, path, scheme="light", width=1100):
        self._call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self._call("Emulation.setDeviceMetricsOverride", width=width, height=600, deviceScaleFactor=1, mobile=False)
        self.events.clear()
        self._call("Page.navigate", url=path.resolve().as_uri())
        while not self.happened("Page.loadEventFired"):
            self.events.append(self._message())

    def happened(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def evaluate(self, expression):
        answer = self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        """Of the matching elements, as they are laid out, with white space reduced."""
        found = self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(each => each.innerText)")
        return [" ".join(text.split()) for text in found]

    def screenshot(self, path):
        size = self._call("Page.getLayoutMetrics")["cssContentSize"]
        image = self._call("Page.captureScreenshot", captureBeyondViewport=True, clip={**size, "scale": 1})
        path.write_bytes(base64.b64decode(image["data"]))

    def close(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()

    def _call(self, method, **params):
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._message()).get("id") != self._calls:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def _message(self):
        while b"\0" not in self._received:
            assert select.select([self._process.stdout], [], [], _DEADLINE)[0], "Chromium does not answer"
            data = os.read(self._process.stdout.fileno(), 1 << 20)
            assert data, "Chromium has ended"
            self._received += data
        message, _, self._received = self._received.partition(b"\0")
        return json.loads(message)


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    require_programs("chromium")
    opened = Browser(tmp_path_factory.mktemp("chromium"))
    yield opened
    opened.close()
