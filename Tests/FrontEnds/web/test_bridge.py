"""The bridge's safety rules, its relay, and the lives of its processes."""

import asyncio
import base64
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import unittest
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

from harness import BINARY, BRIDGE_COMMAND, BRIDGE_ENVIRONMENT, PATIENCE_SECONDS, Bridge, chromium

MIB = 1024 * 1024
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": base64.b64encode(bytes(16)).decode(),
}


def request(method: str, **params: object) -> str:
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})


class GuardTests(unittest.TestCase):
    def setUp(self) -> None:
        self.bridge = self.enterContext(Bridge())
        self.address = urlsplit(self.bridge.url)
        self.home = self.address.path

    def get(self, path: str, headers: dict[str, str] | None = None) -> HTTPResponse:
        """Sends the path as it is written, which most clients would not."""
        connection = self.enterContext(closing(HTTPConnection(self.address.netloc, timeout=PATIENCE_SECONDS)))
        connection.request("GET", path, headers=headers or {})
        return self.enterContext(connection.getresponse())

    def test_the_address_has_a_long_token_that_is_new_at_each_start(self) -> None:
        self.assertRegex(self.bridge.url, r"^http://127\.0\.0\.1:\d+/[\w-]{43}/$")
        with Bridge() as other:
            self.assertNotEqual(urlsplit(other.url).path, self.home)

    def test_it_listens_on_loopback_alone(self) -> None:
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
        port, listening = f":{self.address.port:04X}", "0A"
        addresses = [row[1] for row in rows if row[1].endswith(port) and row[3] == listening]
        self.assertEqual(addresses, [f"0100007F{port}"])

    def test_its_own_page_is_let_in(self) -> None:
        own = {"Origin": f"http://{self.address.netloc}"}
        self.assertIn(b"<title>Outlay</title>", self.get(self.home).read())
        self.assertEqual(self.get(f"{self.home}page/main.js", own).headers.get_content_type(), "text/javascript")
        self.assertEqual(self.get(f"{self.home}rpc", UPGRADE | own).status, 101)
        self.assertEqual(self.get(self.home.rstrip("/")).headers["Location"], self.home)

    def test_a_request_without_the_token_is_refused(self) -> None:
        token = self.home.strip("/")
        for start in ["/", f"/{token[:-1]}/", f"/{token}x/", f"/{token.swapcase()}/", "/%C3%A9/", f"/x/{token}/"]:
            for rest, headers in [("", {}), ("page/main.js", {}), ("missing", {}), ("rpc", UPGRADE)]:
                with self.subTest(path=start + rest):
                    self.assertEqual(self.get(start + rest, headers).status, 403)
        self.assertEqual(self.bridge.servers(), [])

    def test_a_foreign_host_or_origin_is_refused_even_with_the_token(self) -> None:
        own, port = self.address.netloc, self.address.port
        hosts = [f"other.invalid:{port}", f"127.0.0.1.other.invalid:{port}", "127.0.0.1", "127.0.0.1:1", ""]
        origins = ["http://other.invalid", "null", "", "http://127.0.0.1:1", f"https://{own}", f"http://{own}.invalid"]
        for foreign in [{"Host": host} for host in hosts] + [{"Origin": origin} for origin in origins]:
            with self.subTest(foreign):
                self.assertEqual(self.get(self.home, foreign).status, 403)
                self.assertEqual(self.get(f"{self.home}rpc", UPGRADE | foreign).status, 403)
        self.assertEqual(self.bridge.servers(), [])

    def test_only_the_files_of_the_page_are_served(self) -> None:
        outside = self.bridge.folder / "outside.js"
        outside.write_text("secret")
        climb = "../" * 20 + str(outside).lstrip("/")
        for name in [climb, f"page/{climb}", climb.replace("/", "%2F"), str(outside), "guard.py", "page/", "%00"]:
            with self.subTest(name):
                self.assertEqual(self.get(self.home + name).status, 404)

    def test_every_response_has_the_safety_headers(self) -> None:
        for path in [self.home, f"{self.home}page/favicon.svg", f"{self.home}missing", "/"]:
            with self.subTest(path):
                headers = self.get(path).headers
                self.assertEqual(headers["Referrer-Policy"], "no-referrer")
                self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
                policy = headers["Content-Security-Policy"]
                self.assertLessEqual({"default-src 'none'", "frame-ancestors 'none'"}, set(policy.split("; ")))
                self.assertNotIn("unsafe", policy)

    def test_no_request_is_logged(self) -> None:
        self.get(self.home)
        self.get(self.home, {"Origin": "null"})
        with socket.create_connection(("127.0.0.1", self.address.port or 0), PATIENCE_SECONDS) as connection:
            connection.sendall(f"GET {self.home} NONSENSE\r\n\r\n".encode())
            self.assertIn(b" 400 ", connection.recv(100))
        self.bridge.process.terminate()
        self.assertEqual((self.bridge.process.communicate()[0], self.bridge.errors()), ("", ""))


class RelayTestCase(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        # Otherwise each start of a bridge is logged as a slow step.
        asyncio.get_event_loop().set_debug(False)

    async def connect(self, bridge: Bridge) -> ClientWebSocketResponse:
        session = await self.enterAsyncContext(ClientSession())
        return await self.enterAsyncContext(session.ws_connect(f"{bridge.url}rpc", max_msg_size=0))

    async def exchange(self, page: ClientWebSocketResponse, message: str) -> Any:
        await page.send_str(message)
        return await page.receive_json(timeout=PATIENCE_SECONDS)

    async def call(self, page: ClientWebSocketResponse, method: str, **params: object) -> Any:
        reply = await self.exchange(page, request(method, **params))
        self.assertIsNone(reply.get("error"))
        return reply["result"]

    async def reason_for_end(self, page: ClientWebSocketResponse) -> str:
        async with asyncio.timeout(PATIENCE_SECONDS):
            frames = [frame async for frame in page]
        self.assertIs(frames[-1].type, WSMsgType.BINARY)
        return str(frames[-1].data, "utf-8")

    async def until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                await asyncio.sleep(0.02)


class MessageTests(RelayTestCase):
    async def asyncSetUp(self) -> None:
        self.bridge = self.enterContext(Bridge())
        self.page = await self.connect(self.bridge)

    async def test_a_save_from_the_shell_is_pushed(self) -> None:
        await self.call(self.page, "view/open", viewId="list", query="transaction/list")
        self.bridge.shell("add", "Café\u2028☕", "4.50")
        push = await self.page.receive_json(timeout=PATIENCE_SECONDS)
        self.assertEqual(push["params"]["views"][0]["splices"][0]["rows"][0]["title"], "Café\u2028☕")

    async def test_a_page_cannot_name_a_file(self) -> None:
        copy = self.bridge.folder / "copy.sqlite"
        reply = await self.exchange(self.page, request("store/backup", path=str(copy)))
        self.assertEqual(reply["error"]["data"]["kind"], "denied")
        self.assertFalse(copy.exists())

    async def test_a_frame_is_one_message_whatever_it_holds(self) -> None:
        listing = request("transaction/list")
        for message in ["", "{", f"{listing}\n{listing}", f"Content-Length: {len(listing)}\r\n\r\n{listing}"]:
            with self.subTest(message):
                self.assertEqual((await self.exchange(self.page, message))["error"]["code"], -32700)
                self.assertEqual((await self.exchange(self.page, listing.replace(" ", "\n")))["result"]["rows"], [])

    async def test_a_message_may_have_64_mib_and_no_more(self) -> None:
        largest = request("transaction/list").ljust(64 * MIB)
        self.assertEqual((await self.exchange(self.page, largest + " "))["error"]["data"]["kind"], "limit")
        self.assertEqual((await self.exchange(self.page, largest))["result"]["rows"], [])

    async def test_the_largest_receipt_goes_there_and_back(self) -> None:
        data = base64.b64encode(os.urandom(32 * MIB)).decode()
        created = await self.call(self.page, "transaction/create", title="Sofa", amount="900")
        file = {"fileName": "sofa.bin", "dataBase64": data}
        attached = await self.call(self.page, "receipt/attach", transactionId=created["transaction"]["id"], **file)
        receipt = await self.call(self.page, "receipt/read", id=attached["receipt"]["id"])
        # assertEqual would try to show the difference.
        self.assertTrue(receipt["dataBase64"] == data)

    async def test_a_page_that_reads_late_loses_no_reply(self) -> None:
        await self.call(self.page, "transaction/create", title="Long", amount="1", notes="x" * 100_000)
        for _ in range(500):
            await self.page.send_str(request("transaction/list"))
        for _ in range(500):
            reply = await self.page.receive_json(timeout=PATIENCE_SECONDS)
            self.assertEqual(len(reply["result"]["rows"][0]["notes"]), 100_000)


class LifeTests(RelayTestCase):
    async def test_each_page_has_a_server_until_it_goes(self) -> None:
        bridge = self.enterContext(Bridge())
        staying, going = await self.connect(bridge), await self.connect(bridge)
        await self.until(lambda: len(bridge.servers()) == 2)
        await going.close()
        await self.until(lambda: len(bridge.servers()) == 1)
        await self.call(staying, "transaction/list")

    async def test_writes_that_are_outstanding_when_the_page_goes_are_saved(self) -> None:
        bridge = self.enterContext(Bridge())
        page = await self.connect(bridge)
        await self.call(page, "transaction/list")
        with closing(sqlite3.connect(bridge.db)) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            for _ in range(100):
                await page.send_str(request("transaction/create", title="Tea", amount="3", notes="x" * 100_000))
            await page.close()
        await self.until(lambda: not bridge.servers())
        self.assertEqual(bridge.shell("list").count("Tea"), 100)
        self.assertEqual(bridge.errors(), "")

    async def test_a_signal_leaves_no_server_no_demo_and_no_traceback(self) -> None:
        for number in [signal.SIGINT, signal.SIGTERM]:
            with self.subTest(number), Bridge(demo=True) as bridge:
                page = await self.connect(bridge)
                await self.call(page, "transaction/list")
                (server,) = bridge.servers()
                bridge.process.send_signal(number)
                self.assertEqual(await self.reason_for_end(page), "outlay-web was stopped.")
                self.assertEqual((bridge.process.wait(PATIENCE_SECONDS), bridge.errors()), (0, ""))
                self.assertFalse(Path(f"/proc/{server}").exists())
                self.assertFalse(bridge.db.parent.exists())

    async def test_pages_share_the_demo(self) -> None:
        bridge = self.enterContext(Bridge(demo=True))
        writer, reader = await self.connect(bridge), await self.connect(bridge)
        before = (await self.call(reader, "transaction/list"))["summary"]["count"]
        await self.call(writer, "transaction/create", title="Tea", amount="3")
        self.assertGreater(before, 100)
        self.assertEqual((await self.call(reader, "transaction/list"))["summary"]["count"], before + 1)

    async def test_a_page_is_told_that_its_server_was_killed_and_can_have_another(self) -> None:
        bridge = self.enterContext(Bridge())
        page = await self.connect(bridge)
        await self.call(page, "transaction/list")
        os.kill(bridge.servers()[0], signal.SIGKILL)
        self.assertEqual(await self.reason_for_end(page), "Outlay was ended by signal 9.")
        await self.call(await self.connect(bridge), "transaction/list")

    async def test_a_page_gets_a_reason_too_long_for_a_close_frame(self) -> None:
        folder = Path(self.enterContext(TemporaryDirectory()))
        bridge = self.enterContext(Bridge(db=folder / f"{'é' * 100}.sqlite"))
        bridge.db.write_text("This is no longer a store. " * 100)
        self.assertIn(str(bridge.db), await self.reason_for_end(await self.connect(bridge)))

    async def test_a_page_is_told_that_the_program_has_gone(self) -> None:
        link = Path(self.enterContext(TemporaryDirectory())) / "outlay"
        link.symlink_to(BINARY)
        bridge = self.enterContext(Bridge(environment={"OUTLAY": str(link)}))
        link.unlink()
        self.assertIn(f"Cannot run {link}", await self.reason_for_end(await self.connect(bridge)))


class StartTests(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def assert_fails_in_one_line(self, expected: str, **environment: str) -> None:
        outcome = subprocess.run(
            [*BRIDGE_COMMAND, "--no-browser", "--db", "store.sqlite"],
            cwd=self.folder,
            env=BRIDGE_ENVIRONMENT | environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        self.assertEqual((outcome.returncode, outcome.stdout), (1, ""))
        self.assertRegex(outcome.stderr, rf"\Aoutlay-web: .*{re.escape(expected)}.*\n\Z")

    def test_a_missing_program(self) -> None:
        self.assert_fails_in_one_line("OUTLAY is ./missing", OUTLAY="./missing")
        self.assert_fails_in_one_line("cannot find outlay", OUTLAY="", PATH=str(self.folder))

    def test_a_file_that_is_no_store(self) -> None:
        (self.folder / "store.sqlite").write_text("This is not a store. " * 100)
        self.assert_fails_in_one_line("store.sqlite")

    def test_the_browser_is_given_an_address_that_works_once(self) -> None:
        environment = BRIDGE_ENVIRONMENT | {"BROWSER": "echo opened %s"}
        command = [*BRIDGE_COMMAND, "--db", str(self.folder / "store.sqlite")]
        bridge = self.enterContext(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        self.addCleanup(bridge.terminate)
        assert bridge.stdout
        address = bridge.stdout.readline().strip()
        ticket = urlsplit(bridge.stdout.readline().removeprefix("opened ").strip())
        self.assertNotIn(ticket.path, address)
        for expected in [(302, address), (403, None)]:
            with closing(HTTPConnection(ticket.netloc, timeout=PATIENCE_SECONDS)) as connection:
                connection.request("GET", ticket.path)
                response = connection.getresponse()
                self.assertEqual((response.status, response.getheader("Location")), expected)


class PageTests(unittest.TestCase):
    """The page's side of the host, in a browser that enforces the policy."""

    def setUp(self) -> None:
        self.bridge = self.enterContext(Bridge())
        self.page = self.enterContext(chromium()).new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.goto(self.bridge.url)

    def test_text_cannot_become_markup(self) -> None:
        attempt = """() => {
            try { document.body.innerHTML = "<b>bold</b>"; } catch (error) { return error.message; }
        }"""
        self.assertIn("TrustedHTML", self.page.evaluate(attempt))

    def test_messages_sent_at_once_are_answered_and_the_end_is_explained(self) -> None:
        converse = """async (messages) => {
            const { connect } = await import(new URL("page/connect.js", location.href));
            const events = [];
            await new Promise((resolve) => {
                const link = connect({
                    received: (text) => events.push(JSON.parse(text).result),
                    ended: (reason) => resolve(events.push(reason)),
                });
                for (const message of messages) link.send(message);
            });
            return events;
        }"""
        events = self.page.evaluate(converse, [request("shutdown"), '{"jsonrpc": "2.0", "method": "exit"}'])
        self.assertEqual(events, [None, "Outlay exited with status 0."])

    def test_a_saved_file_is_downloaded_and_not_opened(self) -> None:
        save = """async (data) => {
            const { saveFile } = await import(new URL("page/save-file.js", location.href));
            saveFile("receipt.html", data);
        }"""
        content = b"<title>Opened</title>" + bytes(range(256))
        with self.page.expect_download() as download:
            self.page.evaluate(save, base64.b64encode(content).decode())
        self.assertEqual(download.value.suggested_filename, "receipt.html")
        self.assertEqual(download.value.path().read_bytes(), content)
        self.assertEqual(len(self.page.context.pages), 1)
        self.assertTrue(self.page.url.startswith(self.bridge.url))


if __name__ == "__main__":
    unittest.main()
