import mimetypes
import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.terminal.output.qr_codes import show_code
from scorekeeper.web import server as listening
from scorekeeper.web.routes import build_app
from tests.playing import program, stored_game
from tests.terminal.screen import Terminal


def post(http, link, entry, **headers):
    seen = http.get(f"{link}state").json()
    body = {"entry": entry, "game": seen["game"], "revision": seen["revision"]}
    return http.post(f"{link}entries", json=body, headers=headers)


def test_one_game_by_commands_prompt_and_http_gives_the_same_json(cli, serve, http, monkeypatch):
    lines = [
        "turn 8H 10H",
        "+c",
        "sitout a",
        "back a",
        "join Dee",
        "turn hit",
        "misdeal",
        "+a b",
        "fix 1 Bob: hit",
    ]
    lines += [
        "note hello",
        "undo",
        "redo",
        "leave Cy",
        "+d",
        "tiebreak leaders",
        "+b",
    ]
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

    games = [cli("export --format json --game", number).json for number in (1, 2, 3)]
    for game in games:
        game.update(id=0, identity=0, whole_record=0, record=game["record"].partition("round 1")[2])
    assert games[0] == games[1] == games[2]
    assert answers[-1]["state"] == cli("standings --json --game 1").json
    assert games[0]["winners"] == ["Bob"]


def test_nothing_is_served_without_a_link_or_to_another_site(serve, http, folder):
    stored_game(folder)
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
    assert folder.load().game.revision == 0

    page = http.get(server.watch.rstrip("/"), follow_redirects=True)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert server.score.split("/")[-2] not in page.text + http.get(f"{server.watch}state").text


def test_a_refused_post_has_the_right_status_and_changes_nothing(serve, http, folder):
    stored_game(folder)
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
        assert (answer.status_code, bool(answer.json()["error"])) == (status, True)
    assert folder.load().game.revision == 0


def test_an_unchanged_state_is_not_sent_again(cli, serve, http, folder):
    stored_game(folder)
    link = f"{serve().watch}state"
    known = {"If-None-Match": http.get(link).headers["ETag"]}
    assert http.get(link, headers=known).status_code == 304
    cli("rename Ann Zed")
    assert http.get(link, headers=known).json()["state"]["next"] == "Zed"


def test_the_same_write_from_eight_phones_records_one_turn(serve, http, folder):
    stored_game(folder)
    link, body = f"{serve().score}entries", {"entry": "hit", "game": "1", "revision": 0}
    with ThreadPoolExecutor(8) as pool:
        statuses = Counter(pool.map(lambda _: http.post(link, json=body).status_code, range(8)))
    assert (statuses, folder.load().game.revision) == ({200: 1, 409: 7}, 1)


def test_eight_writers_at_once_by_command_and_http(serve, http, folder, request):
    stored_game(folder, rounds=500)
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
    game = folder.load().game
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


def test_links_last_until_new_ones_end_them_on_a_running_server(serve, http, home):
    def tokens(server):
        return {link.split("/")[-2] for link in (server.score, server.watch)}

    running = serve()
    assert tokens(serve()) == tokens(running)
    assert len(tokens(running) | tokens(serve("--new-links"))) == 4
    assert http.get(f"{running.score}state").status_code == 404
    assert (home / "links").stat().st_mode & 0o077 == 0


def test_a_request_with_an_id_is_saved_once_even_across_a_restart(serve, http, folder):
    stored_game(folder)
    body = {"entry": "hit", "game": "1", "revision": 0, "id": "first"}
    for _ in range(2):
        server = serve()
        assert http.post(f"{server.score}entries", json=body).json()["revision"] == 1
        assert http.post(f"{server.score}entries", json=body | {"id": "b"}).status_code == 409
        server.stop()


def test_only_the_keeping_link_starts_games_or_sees_other_days(cli, serve, http):
    server, body = serve(), {"players": ["Ann", "Mary Ann"], "rules": "to 10 weighted"}
    for route in "games", "resume", "take-back":
        assert http.post(f"{server.watch}{route}", json=body).status_code == 403
    assert http.get(f"{server.watch}history").status_code == 403
    assert http.post(f"{server.score}games", json=body | {"players": ["Ann"]}).status_code == 400
    assert http.post(f"{server.score}games", json=body).json()["game"] == "1"
    setup = cli("export --format json").json["setup"]
    assert (setup["players"], setup["to"], setup["scoring"]) == (body["players"], 10, "weighted")


def test_the_registry_cannot_change_a_media_type(folder):
    for ending in ".css", ".svg":
        mimetypes.add_type("text/plain", ending)
    build_app(folder)
    assert [mimetypes.guess_type(name)[0] for name in ("a.css", "a.svg")] == [
        "text/css",
        "image/svg+xml",
    ]


def test_a_busy_port(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in cli("serve --port", taken.getsockname()[1], code=1).err


def addresses_of(monkeypatch, *interfaces):
    ips = [
        SimpleNamespace(ip=ip, network_prefix=int(prefix), is_IPv4=True)
        for ip, prefix in (each.split("/") for each in interfaces)
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
    return listening.home_addresses()


@pytest.mark.parametrize("wifi", ["192.168.1.20/24", "10.0.0.7/24", "172.20.10.3/28"])
@pytest.mark.parametrize(
    "other",
    [
        "10.5.0.2/16",
        "10.2.0.2/32",
        "172.16.0.2/32",
        "10.8.0.2/24",
        "100.101.5.9/10",
        "192.168.56.1/24",
    ],
)
def test_the_home_address_comes_before_a_tunnel_or_a_virtual_machine(monkeypatch, wifi, other):
    assert addresses_of(monkeypatch, other, wifi) == [each.split("/")[0] for each in (wifi, other)]


def test_with_no_home_network(monkeypatch):
    with pytest.raises(NotAllowed, match="no home network"):
        addresses_of(monkeypatch, "127.0.0.1/8", "169.254.3.3/16")


def test_new_links_beside_a_running_server(cli, serve, http):
    server = serve()
    link = cli("serve --new-links --port", server.port).out.split("Watch: ")[1].split()[0]
    assert [http.get(f"{each}state").status_code for each in (server.watch, link)] == [404, 200]


def test_without_colour_there_is_a_qr_code_for_either_background(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    show_code(f"http://192.168.100.100:8052/{'x' * 22}/")
    *rows, _ = capsys.readouterr().out.rstrip("\n").split("\n")
    for_light, for_dark = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    assert for_light[:2] == [" " * 37] * 2  # a quiet zone of 4
    assert (for_light[2][:5], for_dark[2][:5]) == ("    █", "████ ")


def test_a_repeated_request_starts_no_second_game_however_late(serve, http, folder):
    stored_game(folder)
    link, body = serve().score, {"players": ["Ann", "Bob"], "id": "once"}
    http.post(f"{link}games", json=body)
    http.post(f"{link}take-back", json={"game": "2"})
    assert http.post(f"{link}games", json=body).json()["game"] == "1"
    for _ in range(25):
        stored_game(folder)
    assert http.post(f"{link}games", json=body).json()["game"] == "27"


def test_a_repeated_request_says_if_it_has_since_been_undone(cli, serve, http, folder):
    stored_game(folder)
    link, body = f"{serve().score}entries", {"entry": "hit", "game": "1", "revision": 0, "id": "a"}
    http.post(link, json=body)
    assert http.post(link, json=body).json()["said"][0]["text"] == "Saved."
    cli("undo")
    assert "since been undone" in http.post(link, json=body).json()["said"][0]["text"]
    cli("rematch")
    assert http.post(link, json=body).json()["said"][0]["text"] == "That was saved in game 1."


def test_the_page_can_tell_a_fresh_deal_from_the_one_that_was_void(cli, serve, http, folder):
    stored_game(folder)
    link = f"{serve().watch}state"
    before = http.get(link).json()["board"]["upcoming"][0]
    cli("play", stdin="hit\nmisdeal")
    assert http.get(link).json()["board"]["upcoming"][0] == before | {"misdeals": 1}


def test_going_back_to_a_game_is_refused_once_the_table_has_played_on(serve, http, folder):
    stored_game(folder)
    stored_game(folder, "hit")
    body = {"to": "1", "game": "2", "revision": 0}
    assert http.post(f"{serve().score}resume", json=body).status_code == 409
    assert folder.load().id == "2"


def test_a_game_that_cannot_be_read_is_the_server_s_fault(serve, http, folder):
    (folder.games / stored_game(folder).file_name).write_text("{")
    body = {"entry": "hit", "game": "1", "revision": 0}
    assert http.post(f"{serve().score}entries", json=body).status_code == 503


def test_the_night_s_table_is_sent_again_when_an_earlier_game_changes(cli, serve, http, folder):
    for _ in range(2):
        stored_game(folder, "+a", rounds=1)
    link = f"{serve().watch}state"
    known = {"If-None-Match": http.get(link).headers["ETag"]}
    cli("fix 1 +b --game 1")
    assert "Ann and Bob lead" in http.get(link, headers=known).json()["board"]["champion"]


def test_without_the_extra_it_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    assert '".[web]"' in cli("serve", code=1).err
