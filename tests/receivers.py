"""A webhook receiver and a mail server, both on loopback."""

import email
import email.policy
import json
import socket
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller


def eventually(look, seconds=20):
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return found


class Hooks:
    """Each path answers with its `script` in turn, and then with 200."""

    def __init__(self):
        self.heard, self.script, self.release = defaultdict(list), defaultdict(list), threading.Event()
        hooks = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                path, _, query = self.path.partition("?")
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                hooks.heard[path].append(body | {"query": query, "at": time.monotonic()})
                status, headers, reply = hooks.script[path].pop(0) if hooks.script[path] else (200, {}, {})
                if status == "hang":
                    hooks.release.wait(60)
                    return
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(reply).encode())

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self.release.set()
        self._server.shutdown()


class Mailbox:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.mail, self.url, self._controller = [], f"smtp://127.0.0.1:{port}", Controller(self, "127.0.0.1", port)
        self._controller.start()

    async def handle_DATA(self, server, session, envelope):
        self.mail.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def stop(self):
        self._controller.stop()
