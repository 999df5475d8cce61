import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.terminal.commands.phones import show_code
from scorekeeper.web import server as listening
from tests.playing import program, stored_game
from tests.terminal.screen import Terminal


def post(http, link, entry, **headers):
    seen = http.get(f"{link}state").json()
    body = {"entry": entry, "game": seen["game"], "revision": seen["revision"]}
    return http.post(f"{link}entries", json=body, headers=headers)


def test_one_game_by_commands_prompt_and_http_gives_the_same_json(cli, serve, http, monkeypatch):
    lines = ["turn 8H 10H", "+c", "join Dee", "turn hit", "misdeal", "+a b", "fix 1 Bob: hit"]
    lines += ["undo", "redo", "leave Cy", "+d", "tiebreak leaders", "+b"]
    typed = [line.removeprefix("turn ") for line in lines]
    for _ in range(3):
        cli("new Ann Bob Cy --dealer Cy --to 2")

    for line in lines:
        cli(line, "--game", "1")

    monkeypatch.setenv("TERM", "xterm")
    prompt = Terminal("play", "--game", "2")
    prompt.asks("Ann>")
    prompt.press("\r".join([*typed, "quit\r"]))
    assert prompt.exit_code() == 0

    link = serve().score
    answers = [post(http, link, line).raise_for_status().json() for line in typed]

    games = [cli("export --format json --game", number).json | {"id": 0} for number in (1, 2, 3)]
    assert games[0] == games[1] == games[2]
    assert answers[-1]["state"] == cli("standings --json --game 1").json
    assert games[0]["winners"] == ["Bob"]


def test_nothing_is_served_without_a_link_or_to_another_site(serve, http, history):
    stored_game(history)
    server = serve()
    root = f"http://127.0.0.1:{server.port}/"
    for link in root, f"{root}guess/", f"{server.score[:-2]}/", f"{root}é/":
        for path in "", "state", "main.js":
            assert http.get(link + path).status_code == 404
    assert http.get(f"{server.watch}%2e%2e/routes.py").status_code == 404
    assert http.get(f"{server.watch}state", headers={"Host": "example.test"}).status_code == 403
    assert post(http, server.score, "hit", Origin="http://example.test").status_code == 403
    assert post(http, server.score, "hit", Origin="null").status_code == 403
    assert post(http, server.watch, "hit").status_code == 403
    assert history.load().game.revision == 0

    page = http.get(server.watch.rstrip("/"), follow_redirects=True)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert server.score.split("/")[-2] not in page.text + http.get(f"{server.watch}state").text


def test_refused_writes(serve, http, history):
    stored_game(history)
    link = serve().score
    bodies = {
        b'{"entry": "8H 2H", "game": "1", "revision": 0}': 422,
        b'{"entry": "\\ud800", "game": "1", "revision": 0}': 400,
        b'{"entry": "hit", "game": "1", "revision": 1}': 409,
        b'{"entry": "hit", "game": "2", "revision": 0}': 409,
        b'{"entry": "hit"}': 400,
        b"\xff": 400,
        b"[" * 15_000: 400,
        b" " * 16_001: 413,
    }
    for body, status in bodies.items():
        answer = http.post(f"{link}entries", content=body)
        assert (answer.status_code, list(answer.json())) == (status, ["error"])
    assert history.load().game.revision == 0


def test_an_unchanged_state_is_not_sent_again(cli, serve, http, history):
    stored_game(history)
    link = f"{serve().watch}state"
    known = {"If-None-Match": http.get(link).headers["ETag"]}
    assert http.get(link, headers=known).status_code == 304
    cli("rename Ann Zed")
    assert http.get(link, headers=known).json()["state"]["next"] == "Zed"


def test_the_same_write_from_eight_phones_records_one_turn(serve, http, history):
    stored_game(history)
    link, body = f"{serve().score}entries", {"entry": "hit", "game": "1", "revision": 0}
    with ThreadPoolExecutor(8) as pool:
        statuses = Counter(pool.map(lambda _: http.post(link, json=body).status_code, range(8)))
    assert (statuses, history.load().game.revision) == ({200: 1, 409: 7}, 1)


def test_eight_writers_at_once_by_command_and_http(serve, http, history, request):
    stored_game(history, rounds=500)
    link, turns = serve().score, request.config.getoption("--turns-each")

    def write(rank):
        line = f"{rank}H miss"
        for _ in range(turns):
            if rank % 2:
                assert program("turn", line).returncode == 0
            else:
                while (status := post(http, link, line).status_code) != 200:
                    assert status == 409

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(2, 10)))
    game = history.load().game
    assert Counter(entry.turn.target.rank for entry in game.log) == dict.fromkeys(
        range(2, 10), turns
    )
    assert sum(len(each.turns) for each in game.rounds) == 8 * turns


def test_ctrl_c_stops_it_with_a_request_half_sent(serve, http):
    server = serve()
    assert http.get(f"{server.watch}state").json()["game"] is None
    with socket.create_connection(("127.0.0.1", int(server.port))) as phone:
        path = server.score.split(server.port, 1)[1]
        head = f"POST {path}entries HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        phone.sendall(head.encode())
        assert (server.stop().split()[0], server.process.returncode) == ("Stopped.", 0)


def test_links_last_until_new_ones_are_asked_for(serve, home):
    def tokens(server):
        return {link.split("/")[-2] for link in (server.score, server.watch)}

    first = tokens(serve())
    assert tokens(serve()) == first
    assert len(first | tokens(serve("--new-links"))) == 4
    assert (home / "links").stat().st_mode & 0o077 == 0


def test_a_busy_port(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in cli("serve --port", taken.getsockname()[1], code=1).err


def test_without_the_extra_it_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    assert 'pip install ".[web]"' in cli("serve", code=1).err


def test_the_home_address_is_picked_from_the_adapters(monkeypatch):
    def having(*addresses):
        ips = [SimpleNamespace(ip=each, is_IPv4=True) for each in addresses]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
        return listening.home_addresses()

    assert having("127.0.0.1", "172.17.0.1", "192.168.1.9") == ["192.168.1.9", "172.17.0.1"]
    with pytest.raises(NotAllowed, match="no home network"):
        having("127.0.0.1", "169.254.3.3")


def test_the_qr_code_fits_40_columns(capsys):
    show_code(f"http://192.168.100.100:8052/{'x' * 22}/")
    rows = capsys.readouterr().out.rstrip("\n").split("\n")
    assert {len(row) for row in rows} == {33}
