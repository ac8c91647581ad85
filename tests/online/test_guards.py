"""Each guard, on a real server of our own on loopback. Beside each, another room plays on."""

import asyncio
import contextlib
import dataclasses
import http.client
import json
import shutil
import socket
import ssl
import subprocess
import sys

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tricade
from tests.online.fake_network import FakeNetwork
from tricade import cli
from tricade.core.errors import BadInput
from tricade.net.background import DesktopSocket
from tricade.net.connection import ConnectionToClient
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session import catalog
from tricade.session.online import messages
from tricade.session.online.client import Client
from tricade.session.online.links import read_link
from tricade.session.online.messages import (
    OPEN,
    PROTOCOL,
    ChangeMessage,
    CommandsMessage,
    HelloMessage,
    JoinMessage,
    LobbyMessage,
    OpenMessage,
    PingMessage,
    ReadyMessage,
    RefusedMessage,
    SitMessage,
    StartMessage,
    TicksMessage,
    WelcomeMessage,
    encode,
    raw,
)
from tricade.session.online.room_rules import room_game

HELLO = HelloMessage(PROTOCOL, tricade.__version__)
MATCH = tricade.new_match("snake", "arena", snakes=2)
NEW_ROOM = OpenMessage(room_game(MATCH, [OPEN, "easy"]), waits_for_ready=False)
ROOM_FOR_TWO = OpenMessage(room_game(MATCH, [OPEN, OPEN]))


class LocalServer:
    def __init__(self, registry, address, session):
        self.registry, self.address, self.session = registry, address, session

    async def connect(self, *sent, headers=None):
        ws = await self.session.ws_connect(f"{self.address}play", headers=headers)
        await send(ws, *sent)
        return ws

    async def playing(self):
        ws = await self.connect(HELLO, JoinMessage(self.registry.open(NEW_ROOM, ""), "Ann"))
        await receive(ws, StartMessage)
        return ws


async def send(ws, *sent):
    for message in sent:
        await ws.send_bytes(message if isinstance(message, bytes) else encode(message))


async def receive(ws, kind):
    """Return the next message of this type, or None if the server closes the socket first."""
    async with asyncio.timeout(10):
        async for message in ws:
            if isinstance(received := messages.decode(message.data, messages.ToClient), kind):
                return received
    return None


async def refusal(ws):
    received = await receive(ws, RefusedMessage)
    assert await receive(ws, object) is None
    return received.reason


def on_a_server(test, web=None, behind_proxy=False, **limits):
    async def run():
        registry = RoomRegistry(
            catalog.built_in_games(), ServerLimits(countdown_seconds=0, **limits)
        )
        with listen("127.0.0.1", 0) as listener:
            web_server = Server(registry, StaticFiles(web), behind_proxy)
            async with web_server.running(listener), aiohttp.ClientSession() as session:
                server = LocalServer(registry, address_of(listener), session)
                bystander = await server.playing()
                await test(server)
                reached = next(iter(registry.rooms.values())).match.authoritative.ticks
                while (await receive(bystander, TicksMessage)).first_tick < reached:
                    pass

    asyncio.run(run())


def changed(**fields):
    return OpenMessage(replace(NEW_ROOM.game, **fields))


def with_rules(**numbers):
    return changed(rules=raw(dataclasses.replace(MATCH.rules, **numbers)))


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ([HelloMessage(PROTOCOL, "0.9")], "and you have '0.9'"),
        ([HelloMessage(99, tricade.__version__)], "(protocol 99)"),
        ([ReadyMessage(True)], "malformed"),
        ([HELLO, ReadyMessage(True)], "out of place"),
        ([HELLO, b"\xc1"], "malformed"),
        ([HELLO, b"\x96\xa4open\xa0\xa0" + b"\x91" * 60_000], "malformed"),
        ([HELLO, JoinMessage("AAAAAA", "Ann")], "no such room"),
        ([HELLO, JoinMessage("AAAAAA", "n" * 99)], "malformed"),
        ([HELLO, with_rules(width=10**6)], "width"),
        (
            [HELLO, with_rules(width=100, height=100)],
            "with twists may have 3,600 cells, not 10,000",
        ),
        ([HELLO, with_rules(ready_seconds=0)], "no other change"),
        ([HELLO, changed(players=(OPEN, "../bot.py"))], "unknown player"),
        ([HELLO, changed(players=(OPEN,) * 3)], "seat 2, not 3"),
        ([HELLO, changed(game="./snake")], "is not here"),
    ],
)
def test_a_bad_start(sent, reason):
    async def test(server):
        assert reason in await refusal(await server.connect(*sent))

    on_a_server(test)


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ([CommandsMessage(1, [(0, 1, raw(("up", False)))], 0)], "seat 2 is not yours"),
        ([CommandsMessage(1, [(10**6, 0, raw(("up", False)))], 0)], "too long before"),
        ([CommandsMessage(1, [(0, 0, raw(("sideways", False)))], 0)], "malformed"),
        ([CommandsMessage(1, [], 0)] * 600, "too quickly"),
        ([ReadyMessage(True)] * 130, "too quickly"),
        ([PingMessage(0, 0, True)] * 90, "not reading"),
    ],
)
def test_a_bad_player(sent, reason):
    async def test(server):
        ws = await server.playing()
        with contextlib.suppress(ConnectionError):
            await send(ws, *sent)
        assert reason in await refusal(ws)

    on_a_server(test)


def test_a_message_too_large_and_a_client_that_says_nothing():
    async def test(server):
        large, silent = await server.connect(HELLO, bytes(65 * 1024)), await server.connect()
        assert await receive(large, object) is None
        assert await receive(silent, object) is None

    on_a_server(test, handshake_seconds=0.5)


def test_wrong_codes_run_out_but_those_who_were_in_the_room_still_get_back():
    async def test(server):
        async def join(*fields, headers=None, **named):
            return await server.connect(HELLO, JoinMessage(*fields, **named), headers=headers)

        code = server.registry.open(ROOM_FOR_TWO, "")
        secret = (await receive(await join(code, "Ann", key="hers"), WelcomeMessage)).secret
        wrong_secret = await refusal(await join(code, "", secret="guess"))
        assert wrong_secret == await refusal(await join("AAAAAA", "", secret="guess"))
        for number in range(5):  # Without the flag, the header counts for nothing.
            headers = {"X-Forwarded-For": f"192.0.2.{number}"}
            await refusal(await join(f"AAAAA{number}", "", headers=headers))
        assert "too many wrong" in await refusal(await join(code, "Bo", key="his"))
        back = await join(code, "", secret=secret)
        assert (await receive(back, LobbyMessage)).own_seats == (0,)

    on_a_server(test, wrong_codes_at_once=5, wrong_codes_per_minute=1)


def test_behind_a_proxy_only_the_proxys_own_word_counts():
    async def test(server):
        async def try_from(header):
            wrong = HELLO, JoinMessage("AAAAAA", "")
            return await refusal(await server.connect(*wrong, headers={"X-Forwarded-For": header}))

        assert "no such room" in await try_from("192.0.2.1, 192.0.2.9")
        assert "too many wrong" in await try_from("192.0.2.2, 192.0.2.9")
        assert "no such room" in await try_from("192.0.2.8")

    on_a_server(test, behind_proxy=True, wrong_codes_at_once=1, wrong_codes_per_minute=1)


def test_too_many_rooms_and_connections():
    async def test(server):
        assert "too many rooms" in await refusal(await server.connect(HELLO, NEW_ROOM, NEW_ROOM))
        held = [await server.connect() for _ in range(3)]
        assert "too many connections" in await refusal(held[-1])

    on_a_server(test, rooms_per_address=1, connections_per_address=3)


def test_what_waits_for_a_client_that_never_reads_is_bounded():
    connection = ConnectionToClient(FakeNetwork(unread_bytes=1000).registry, "")
    for _ in range(11):
        connection.send(bytes(100))
    assert connection.is_closed and len(connection.outbox) == 1


def test_a_name_stays_text():
    async def test(server):
        code = server.registry.open(ROOM_FOR_TWO, "")
        lobby = await receive(
            await server.connect(HELLO, JoinMessage(code, "<b>\x1b[2J\n\u202e'")), LobbyMessage
        )
        assert lobby.seats[0].name == "<b>[2J '"

    on_a_server(test)


def test_nothing_outside_the_web_folder_is_served(tmp_path):
    (web := tmp_path / "web").mkdir()
    for path in (web / "index.html", web / ".hidden", tmp_path / "secret"):
        path.write_text(path.name)
    with contextlib.suppress(OSError):
        (web / "link").symlink_to(tmp_path / "secret")
    outside = [
        "/../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/..%5csecret",
        f"/{tmp_path}/secret",
    ]

    def status(address, path):
        with contextlib.closing(http.client.HTTPConnection(address[7:-1], timeout=10)) as call:
            call.request("GET", path)
            return call.getresponse().status

    async def test(server):
        paths = ["/", *outside, "/link", "/.hidden", "/%00", "/" + "x" * 5000]
        found = [await asyncio.to_thread(status, server.address, path) for path in paths]
        assert found == [200] + [404] * (len(paths) - 1)

    on_a_server(test, web)


GOOD = [
    NEW_ROOM,
    JoinMessage("", "Ann"),
    SitMessage("Bo"),
    ChangeMessage(NEW_ROOM.game),
    ReadyMessage(True),
    PingMessage(1, 0, True),
]
GOOD += [CommandsMessage(1, [(1, 0, raw(("up", False)))], 2)]


@settings(max_examples=400)
@given(
    st.sampled_from(GOOD),
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 2), st.binary(max_size=3)), max_size=3),
    st.booleans(),
)
@pytest.mark.slow
def test_no_mangled_message_raises(message, changes, is_seated):
    data = bytearray(encode(message))
    for place, length, new in changes:
        data[place % len(data) : place % len(data) + length] = new or b"\0"
    network = FakeNetwork(countdown_seconds=0)
    connection = ConnectionToClient(network.registry, "")
    connection.receive(encode(HELLO))
    if is_seated:
        connection.receive(encode(JoinMessage(network.registry.open(NEW_ROOM, ""), "Ann")))
        network.pass_time(0.6)
    connection.receive(bytes(data))
    network.pass_time(0.6)
    received = [messages.decode(each, messages.ToClient) for each in connection.outbox]
    assert not any("failed" in each.reason for each in received if isinstance(each, RefusedMessage))
    with contextlib.suppress(BadInput):
        messages.decode(bytes(data), messages.ToClient)


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" HTTP://Host:81/#k7m2qx\n", "http://host:81/#K7M2QX"),
        ("192.168.1.5 K7M2QX", "http://192.168.1.5:8350/#K7M2QX"),
        ("https://example.org/play/index.html#K7M2QX", "https://example.org/play/#K7M2QX"),
        ("<http://host:81/#K7M2QX>.", "http://host:81/#K7M2QX"),
        ("[::1]:9#K7M2QX", "http://[::1]:9/#K7M2QX"),
    ],
)
def test_links_as_people_type_them(typed, link):
    assert str(read_link(typed)) == link


def test_plain_messages_on_the_command_line(capsys, monkeypatch):
    monkeypatch.setattr("tricade.session.online.client.CONNECT_TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{unused.getsockname()[1]}"
        for words, error in [
            (f"serve --port {taken.getsockname()[1]}", "is in use"),
            ("serve --port 70000", "from 0 to 65535"),
            (f"room {nobody} snake --mode party", "no Tricade server answers"),
            (f"room {nobody} breakout", "two seats or more"),
            (f"join {nobody}#AAAAAA --player best", "no Tricade server answers"),
            (f"join {nobody} --player best", "not a room's link"),
        ]:
            assert cli.main(words.split()) == 2
            (line,) = capsys.readouterr().err.splitlines()
            assert error in line


UP = "import json, sys; [print(json.dumps(dict(turn='up')), flush=True) for _ in sys.stdin]"


@pytest.mark.slow
def test_serve_room_and_join(tmp_path):
    (tmp_path / "index.html").touch()

    def start(*words):
        command = [sys.executable, "-m", "tricade", *words]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    with start("serve", "--port", "0", "--web", str(tmp_path)) as server:
        try:
            address = server.stdout.readline().strip()
            link = start(
                "room", address, "snake", "--set", "snakes=2", "--seed", "4"
            ).communicate()[0]
            assert cli.main(["join", link, "--player", "nromal"]) == 2
            (program := tmp_path / "command.txt").write_text(f'"{sys.executable}" -c "{UP}"')
            bots = [start("join", link, "--player", who, "--json") for who in ("random", program)]
            first, second = (json.loads(bot.communicate(timeout=100)[0]) for bot in bots)
        finally:
            server.terminate()
    assert first == second and (first["seed"], len(first["scores"])) == (4, 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files")
def test_a_server_that_may_open_few_files_says_that_it_is_full_and_logs_nothing(tmp_path):
    (tmp_path / "index.html").touch()
    serve = [sys.executable, "-m", "tricade", "serve", "--port", "0", "--web", str(tmp_path)]
    command = ["sh", "-c", 'ulimit -n 128 && exec "$@"', "sh", *serve]

    async def crowd(address):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            local, held = LocalServer(None, address, session), []
            for _ in range(48):
                held.append(await local.connect(HELLO))
            assert "full" in await refusal(await local.connect())
            port = int(address.rstrip("/").rpartition(":")[2])
            with contextlib.ExitStack() as stack:
                for _ in range(120):
                    stack.enter_context(socket.create_connection(("127.0.0.1", port), 10))
                await send(held[0], NEW_ROOM)
                assert await receive(held[0], messages.OpenedMessage)

    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as server:
        try:
            asyncio.run(crowd(server.stdout.readline().strip()))
        finally:
            server.terminate()
        assert "Error" not in server.communicate()[1]


def test_a_certificate_that_is_not_trusted_is_named_as_the_cause(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    words = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    subprocess.run([*words.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    async def test():
        async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
            address = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
            client = Client(DesktopSocket, address, JoinMessage("AAAAAA", ""), [])
            async with asyncio.timeout(10):
                while not client.problem:
                    client.update()
                    await asyncio.sleep(0.01)
            assert "certificate" in client.problem

    asyncio.run(test())
