"""An import asks before it assumes."""

import io
import re
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.files.test_readings import saved, workbook
from tests.playing import game_in, read, stored_game
from tests.terminal.screen import Terminal

SEASON = {
    "Hearts": [["Date", "Round", "Ann", "Bob"], ["2026-01-09", 1, 20, 6], ["2026-01-09", 2, 25, 1]],
    "Rummy": [["Date", "Ann", "Bob"], ["2026-01-16", 510, 90], ["2026-01-16", 505, 300]],
    "Yaniv": [["Date", "Ann", "Bob"], ["2026-01-23", 31, 104]],
}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, contents):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return name


def commands_in(said):
    return [shlex.split(each) for each in re.findall(r": scorekeeper (.*)", said)]


def results(cli):
    games = sorted(cli("games --all --json").json, key=lambda each: int(each["id"]))
    return [(each["playing"], *each["winners"]) for each in games]


def with_a_hidden_column():
    book = workbook(Golf=[["Ann", "Bob", "Par"], [5, 6, 3], [4, 4, 3]])
    book["Golf"].column_dimensions["C"].hidden = True
    return saved(book)


FALLING = "Wizard\nAnn,Bob\n20,-10\n40,20\n30,50\n80,40\n110,90\n150,140"


@pytest.mark.parametrize(
    ("sheet", "winners_by_answer"),
    [
        (
            "Date,Game,Ann,Bob\n2026-01-02,Rummy,9,1\n2026-01-02,Rummy,1,5",
            [["Ann", "Bob"], ["Ann"]],
        ),
        ("Golf\nAnn,Bob,Cy\n3,9,\n3,3,4", [["Ann"], ["Cy"]]),
        (FALLING.replace("150,140", "130,140"), [["Bob"], ["Ann"]]),
        (with_a_hidden_column(), [["Ann"], ["Par"]]),
        (
            "Uno\nPlayer Name,Cards,My Score\nAnn,1,30\nBob,7,0\nAnn,2,5\nBob,0,9",
            [["Ann"], ["Bob"]],
        ),
        ("Ирина,Пётр,Людмила\n1,0,0\n1,1,0".encode("cp1251"), [["Ирина"]]),
        ("Date,Ann,Bob\n03/04/2026,1,0", [["Ann"], ["Ann"]]),
    ],
    ids=["rows", "blanks", "running", "hidden", "names", "encoding", "dates"],
)
def test_a_script_is_given_a_whole_command_for_each_answer(cli, sheet, winners_by_answer):
    commands = commands_in(cli("import", write("club", sheet), code=2).err)
    assert results(cli) == []
    for (_, *words), winners in zip(commands, winners_by_answer, strict=False):
        assert re.findall(r"(\w+) wins with", cli("replay", *words).out) == winners
    assert len(commands) >= len(winners_by_answer)


def test_doubts_that_can_be_seen_together_are_put_together(cli):
    said = cli("import", write("a.csv", "Date,Ann,Bob\n03/04/2026,104,20"), code=2).err
    assert "Which comes first?" in said
    assert "Which card game is it?" in said


def test_the_blank_in_an_answer_is_no_game(cli):
    cli("import --playing NAME", write("a.csv", "Ann,Bob\n104,20"), code=2)
    assert results(cli) == []


@pytest.mark.parametrize(
    "sheet",
    [
        "HEARTS - Friday 6 November 2026\nAnn 104\nBob 20",
        "Game: hearts\nAnn,Bob\n104,20",
        "Game,Ann,Bob\nHearts #3,104,20",
        saved(workbook(**{"Hearts 2026-11-06": [["Ann", "Bob"], [104, 20]]})),
    ],
    ids=["list", "title", "cell", "worksheet"],
)
def test_a_sheet_that_names_its_game_is_won_as_that_game_is(sheet):
    game = game_in(sheet)
    assert (game.rules.playing, game.winners) == ("Hearts", ("Bob",))


def test_a_game_that_has_been_played_here_is_known_too(cli, folder):
    stored_game(folder, rules="playing Yaniv, out at 200")
    cli("import", write("a.csv", "Yaniv\nAnn,Bob\n31,104\n5,0\n1,0"))
    assert results(cli)[-1] == ("Yaniv", "Ann")
    assert "out at 200" in cli("new Ann Bob --rules Yaniv").out


def test_playing_does_not_relabel_a_sheet_of_several_card_games(cli):
    sheet = write("a.csv", "Game,Ann,Bob\nHearts,5,21\nRummy,70,0")
    assert "no game of Golf" in cli("import --playing Golf", sheet, code=2).err


def test_a_season_goes_in_by_questions_and_is_not_asked_about_again(cli):
    write("club.xlsx", saved(workbook(**SEASON)))
    terminal = Terminal("import", "club.xlsx")
    terminal.shows('What is each row under "Rummy"?')
    terminal.enter("", "Its number: \nIts number:".replace(" \n", "\n"))
    terminal.enter("1", "Yaniv, won by the lowest total")
    terminal.enter("2", "Is that right?")
    assert results(cli) == []
    terminal.enter("y", "stored as games 1, 2, 3 and 4")
    assert terminal.exit_code() == 0

    grown = SEASON | {"Yaniv": [*SEASON["Yaniv"], ["2026-02-06", 120, 15]]}
    cli("import", write("club.xlsx", saved(workbook(**grown))))
    games = [("Hearts", "Bob"), *[("Rummy", "Ann")] * 2, ("Yaniv", "Ann"), ("Yaniv", "Bob")]
    assert results(cli) == games


def test_another_sheet_under_an_old_name_is_asked_about_afresh(cli):
    cli("import --playing Hearts", write("scores.csv", "Date,Ann,Bob\n2026-01-02,104,20"))
    cli("import", write("scores.csv", "Date,Ann,Bob\n2026-01-09,510,20"), code=2)


def test_a_folder_of_like_files_is_asked_about_once(cli):
    for day in 2, 9:
        write(f"nights/{day}.csv", f"Date,Ann,Bob\n2026-01-0{day},{day}0,100")
    assert cli("import nights", code=2).err.count("Which card game") == 1
    terminal = Terminal("import", "nights", "--yes")
    terminal.shows("It is the same with")
    terminal.enter("Yaniv", "Which total wins?")
    terminal.enter("2", "now game 2")
    assert results(cli) == [("Yaniv", "Ann")] * 2


@pytest.mark.parametrize(
    "sheet",
    [
        'Ann\tBob\tNotes\n10\t2\t"lucky" says Ann\n\t8\t\n1\t9\t',
        'Ann\tBob\tNotes\n10\t2\t"lucky\n\t8\t\n1\t9\tsays Ann"',
        'Ann\tBob\tNotes\n10\t2\t"two\nlines"\n\t8\t\n1\t9\t',
        'Ann,Bob,Venue\n10,2,Pub\n0,8,"\n1,9,"',
        'Host,Ann,Bob,Venue\nEd,10,2,Pub\n",0,8,"\n",1,9,Club',
    ],
)
def test_a_quotation_mark_in_a_note_moves_no_figure(sheet):
    assert game_in(sheet, "playing Rummy", running_totals=False).totals == {"Ann": 11, "Bob": 19}


def edited(book, old, new, part="xl/worksheets/sheet1.xml"):
    out = io.BytesIO()
    with ZipFile(io.BytesIO(saved(book))) as before, ZipFile(out, "w") as after:
        for name in before.namelist():
            data = before.read(name)
            after.writestr(name, re.sub(old, new, data) if name == part else data)
    return out.getvalue()


def test_what_is_wrong_with_a_workbook_is_named(cli):
    book = workbook(May=[["Ann_x000D_", "Bob"], [1, 0], [0, "=A2"]])
    text_formula = rb'<c r="B3" t="str"><f>A2</f>'
    unsaved = edited(book, rb'<c r="B3">.*?(?=</c>)', text_formula)
    assert "no saved value" in cli("replay", write("a", unsaved), code=2).err
    empty = edited(book, rb'<c r="B3">.*?(?=</c>)', text_formula + b"<v></v>")
    assert read(empty).games[0].game.totals == {"Ann": 1, "Bob": 0}
    usual, strict = (
        rb"schemas.openxmlformats.org/spreadsheetml/2006",
        rb"purl.oclc.org/ooxml/spreadsheetml",
    )
    data = edited(book, usual, strict, "xl/workbook.xml")
    assert "Strict Open XML" in cli("replay", write("a", data), code=2).err


def test_a_sheet_of_501_rounds_says_what_to_do(cli):
    assert "add --totals" in cli("replay -", stdin="Ann,Bob\n" + "1,0\n" * 501, code=1).err


NIGHTS = "Date,Game,Ann,Bob\n2026-01-02,Rummy,10,3\n2026-01-09,Hearts,4,22\n"


def test_a_deleted_game_stays_deleted_until_the_offered_command_is_run(cli):
    cli("import", write("club.csv", NIGHTS))
    cli("rename Ann Anne")
    cli("delete 1 --yes")
    said = cli("import --replace club.csv").out
    assert results(cli) == [("Hearts", "Anne")]
    cli("", *commands_in(said)[-1])
    assert results(cli) == [("Hearts", "Anne"), ("Rummy", "Anne")]


def test_a_renamed_player_stays_one_person_as_the_sheet_grows_and_is_corrected(cli):
    cli("import", write("club.csv", NIGHTS))
    cli("rename Ann Anne")
    grown = f"{NIGHTS}2026-01-16,Rummy,7,1\n"
    cli("import", write("club.csv", grown))
    cli("import --replace", write("club.csv", grown.replace("10,3", "10,30")))
    assert results(cli) == [("Rummy", "Bob"), ("Hearts", "Anne"), ("Rummy", "Anne")]
    assert "3 already here" in cli("import club.csv").out
    assert {each["name"] for each in cli("stats --overall --json").json} == {"Anne", "Bob"}


def test_replace_leaves_the_card_games_that_were_not_asked_for(cli):
    cli("import", write("club.csv", NIGHTS))
    cli("import --replace --playing Rummy", write("club.csv", NIGHTS.replace("10,3", "1,3")))
    assert results(cli) == [("Rummy", "Bob"), ("Hearts", "Ann")]


def test_replace_leaves_an_undated_sheet_of_other_people(cli):
    cli("import", write("scores.csv", "Ann,Bob\n1,0"))
    cli("import --replace", write("scores.csv", "Cy,Dee\n0,1\n0,1"))
    assert len(results(cli)) == 2


def test_an_unknown_worksheet_among_card_games_is_asked_about_whatever_its_figures(cli):
    book = workbook(Hearts=[["Ann", "Bob"], [20, 100]], Durak=[["Ann", "Bob"], [0, 2]])
    commands = commands_in(cli("import", write("a.xlsx", saved(book)), code=2).err)
    cli("", *commands[1])
    assert results(cli) == [("Hearts", "Ann"), ("Durak", "Ann")]


def test_files_whose_names_mention_different_games_are_asked_about_apart(cli):
    for game, day in ("Hearts", "09"), ("Rummy", "16"):
        write(f"weekly/{game} 2026-11-{day}.csv", "Ann,Bob\n100,67")
    for command in commands_in(cli("import weekly", code=2).err)[::2]:
        cli("", *command)
    assert results(cli) == [("Hearts", "Bob"), ("Rummy", "Ann")]


def test_a_column_of_card_games_under_another_heading_is_asked_about(cli):
    sheet = write("a.csv", "Datum;Spiel;Jo;Al\n03.11.2026;Rummy;120;40\n10.11.2026;Hearts;100;20")
    cli("", *commands_in(cli("import", sheet, code=2).err)[0])
    assert results(cli) == [("Rummy", "Jo"), ("Hearts", "Al")]


def test_a_copy_under_another_name_is_known_after_a_rename(cli):
    cli("import", write("club.csv", NIGHTS))
    cli("rename Ann Anne")
    cli("import", write("club (1).csv", f"{NIGHTS}2026-01-16,Rummy,7,1\n"))
    assert [winner for _, winner in results(cli)] == ["Anne"] * 3
