"""Run `mkdocs serve` on loopback, and follow what it prints."""

import queue
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.client import HTTPConnection

PATIENCE = 120  # seconds


class Server:
    def __init__(self, process, port):
        self.port, self.lines, self.seen = port, queue.Queue(), []
        threading.Thread(target=self._follow, args=(process.stdout,), daemon=True).start()

    def _follow(self, printed):
        for line in printed:
            self.lines.put(line)
        self.lines.put(None)

    def wait_for(self, words):
        while (line := self.lines.get(timeout=PATIENCE)) is not None:
            self.seen.append(line)
            if words in line:
                return
        raise AssertionError("the server stopped:\n" + "".join(self.seen))

    def get(self, address):
        """The file, without the script that reloads a page. The server waits for its build."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", f"/{address}")
        text = connection.getresponse().read().decode()
        connection.close()
        return text.partition("var livereload")[0]


@contextmanager
def serving(root, python=sys.executable):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [python, "-X", "utf8", "-m", "mkdocs", "serve", "-a", f"127.0.0.1:{port}"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=root, **options) as process:
        try:
            server = Server(process, port)
            server.wait_for("Serving on")
            yield server
        finally:
            process.terminate()
