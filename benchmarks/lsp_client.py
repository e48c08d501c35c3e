"""Just enough of an editor to drive `msglint-lsp`, for its benchmark and its tests."""

import json
import subprocess
import threading
from itertools import count
from pathlib import Path
from queue import Queue
from typing import Any

PATIENCE_SECONDS = 60


class Client:
    def __init__(self, root: Path, encodings: tuple[str, ...] = ("utf-16",), server: Any = None) -> None:
        """`server` is a process that has been started."""
        self._server = server or subprocess.Popen(
            ["msglint-lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._received: Queue[Any] = Queue()
        self._numbers = count(1)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.shown: list[str] = []  # The messages for the user.
        self.diagnostics: dict[str, Any] = {}
        capabilities = {
            "general": {"positionEncodings": encodings},
            "notebookDocument": {"synchronization": {}},
        }
        answer = self.ask("initialize", processId=None, rootUri=root.as_uri(), capabilities=capabilities)
        self.capabilities = answer["capabilities"]
        self.tell("initialized")

    def _read(self) -> None:
        assert self._server.stdout
        with self._server.stdout as stream:
            while length := stream.readline():
                while stream.readline().strip():
                    pass
                self._received.put(json.loads(stream.read(int(length.split()[1]))))

    def _send(self, **message: Any) -> None:
        assert self._server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._server.stdin.flush()

    def _next(self) -> Any:
        message = self._received.get(timeout=PATIENCE_SECONDS)
        if message.get("method") == "window/showMessage":
            self.shown.append(message["params"]["message"])
        elif message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def tell(self, method: str, **params: Any) -> None:
        self._send(method=method, params=params)

    def ask(self, method: str, **params: Any) -> Any:
        self._send(id=(number := next(self._numbers)), method=method, params=params or None)
        while (message := self._next()).get("id") != number:
            pass
        return message["result"]

    def next_diagnostics(self, uri: str) -> Any:
        while self._next().get("params", {}).get("uri") != uri:
            pass
        return self.diagnostics[uri]

    def open(self, uri: str, text: str, language_id: str = "") -> Any:
        document = {"uri": uri, "languageId": language_id, "version": 0, "text": text}
        self.tell("textDocument/didOpen", textDocument=document)
        return self.next_diagnostics(uri)

    def change(self, uri: str, text: str) -> Any:
        document = {"uri": uri, "version": next(self._numbers)}
        self.tell("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        return self.next_diagnostics(uri)

    def close(self, *, shuts_down: bool = True) -> int:
        assert self._server.stdin
        if shuts_down:
            self.ask("shutdown")
        self._send(method="exit")
        self._server.stdin.close()
        return int(self._server.wait(PATIENCE_SECONDS))
