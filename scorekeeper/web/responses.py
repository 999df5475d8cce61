"""What the server answers with, as plain data."""

import shlex
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from hashlib import sha256

from scorekeeper import __version__
from scorekeeper.game.names import name_key, people_in
from scorekeeper.game.objections import Objection
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.keeper.history import games_in, tonights_results
from scorekeeper.keeper.repeats import Repeated
from scorekeeper.keeper.starting import can_take_back
from scorekeeper.notation.dates import read_period, tonight
from scorekeeper.notation.forms import BY_WORD
from scorekeeper.notation.lines import Question
from scorekeeper.notation.new_players import read_players_and_rules
from scorekeeper.notation.text import tidy
from scorekeeper.report import champions, lookups, position, public_json, replies
from scorekeeper.report.answer_keys import answers_to_correct
from scorekeeper.report.board import board
from scorekeeper.report.board_types import StoredBoard
from scorekeeper.report.examples import examples, in_a_sentence
from scorekeeper.report.public_json import Data
from scorekeeper.report.sentences import Line, Tone
from scorekeeper.storage.folder import Folder, NoGame
from scorekeeper.storage.gamefile import StorageError, Stored
from scorekeeper.web import rules_form

_RECENT = 40  # games


class NeedsAgreement(NotAllowed):
    """The reason is a question, and the request can be made again with a yes."""


def etag(folder: Folder) -> str:
    """Return an ETag that changes whenever the state that a page shows may have.

    The revision would not do, since a rename changes a game without adding to its log.
    """
    try:
        stamp = folder.stamp()
    except StorageError:
        stamp = "unreadable"
    return f'"{sha256(f"{__version__} {stamp} {tonight(datetime.now())}".encode()).hexdigest()}"'


def state(folder: Folder, *, keeps_score: bool) -> Data:
    """Return the current game as the page needs it, or why there is none."""
    try:
        stored = folder.load()
    except (NoGame, StorageError) as problem:
        return {"game": None, "keeps_score": keeps_score, "error": _reason_for_phone(problem)}
    drawn: StoredBoard = {
        **board(stored.game, tonights_results(folder, stored)),
        "title": _title(stored),
        "can_take_back": can_take_back(folder, stored),
        "started_by": stored.metadata.requests.get(0) if keeps_score else None,
    }
    return {
        "game": stored.id,
        "revision": stored.game.revision,
        "keeps_score": keeps_score,
        "state": public_json.state(stored.game),
        "board": drawn,
    }


def history(folder: Folder) -> Data:
    """Return the recent games, their players and the card games, for starting or resuming one."""
    recent = list(folder.load_each(folder.listings()[:_RECENT], lambda _: None))
    players: dict[str, str] = {}
    for name in (person.name for each in recent for person in people_in(each.game.names)):
        players.setdefault(name_key(name), name)
    return {
        "players": [*players.values()],
        "games": [
            {
                "id": each.id,
                "title": _title(each),
                "position": f"{position.totals(each.game)}. {position.describe_outcome(each.game)}",
            }
            for each in recent
        ],
        "card_games": rules_form.card_games(
            each.game.rules for each in recent if not each.is_from_a_file
        ),
    }


def saved_requests(query: Mapping[str, str], folder: Folder) -> Data:
    """Return the game and revision that each of a phone's requests made, if it was saved.

    The query has their `ids`, and the `game` that the first was meant for.
    """
    ids, saved = query.get("ids", "").split(","), {}
    for game_id in query.get("game"), None:
        with suppress(Refusal):
            stored = folder.load(game_id)
            for revision, request in stored.metadata.requests.items():
                if request in ids:
                    saved[request] = {"game": stored.id, "revision": revision}
    return {request: {} for request in ids if request in folder.started} | saved


def names_in(text: str) -> Data:
    """Return the players or teams in a list that was typed for a new game, such as
    "Ann, Bob and Cy".
    """
    names, rules = read_players_and_rules(tidy(text))
    if rules:
        raise NotUnderstood("Give only the names here. The rules are below.")
    return {"names": names}


def answers_in_round(number: int, folder: Folder) -> Data:
    return {"fields": answers_to_correct(folder.load().game, number)}


def champion_of(period: str, folder: Folder) -> Data:
    """Return the table of wins in a period such as "this month", and who is top of it."""
    games = games_in(folder, lambda _: None, read_period(tidy(period), datetime.now()))
    table = champions.wins_table(each.game for each in games)
    said = champions.who_is_champion(table) if table else "Nobody has won a game."
    records = [(row["wins"], row["win_rate"]) for row in table]
    placed = [
        row | {"place": records.index(each) + 1} for row, each in zip(table, records, strict=True)
    ]
    return {"champion": f"{period.capitalize()}: {said}", "table": placed}


def _title(stored: Stored) -> str:
    began = f" at {stored.metadata.began:%H:%M}" if stored.metadata.began else ""
    return f"Game {stored.id}: {stored.game.rules.playing}, {stored.day}{began}"


def lines_for_page(lines: Iterable[Line]) -> list[Data]:
    """Return the lines that the page may show. A verdict is one that its felt has already."""
    return [
        each._asdict()
        | {"is_on_the_felt": each.is_on_the_felt or each.tone in (Tone.MATCH, Tone.MISS)}
        for each in lines
        if each.tone not in (Tone.TYPING, Tone.POSITION)
    ]


def refusal(problem: Refusal, folder: Folder) -> Data:
    """Return a refusal as JSON: the whole message for programs, and its parts for the page.

    If the line only asked something, the parts have the answer.
    """
    reason, answer = _reason_for_phone(problem), []
    if isinstance(problem, Question) and problem.cards:
        answer = [lookups.answer_about_cards(problem.cards, None)[0].text]
        reason = f"{answer[0]} {reason}"
    elif problem.answer:
        with suppress(Refusal):
            answer = _answer_in_words(problem.answer, folder)
    data = public_json.refusal(problem) | ({} if reason == problem.reason else {"error": reason})
    if isinstance(problem, NotUnderstood):
        reason = problem.lead
    advice = [each._asdict() for each in problem.offers]
    parts = {
        "reason": reason,
        "advice": advice,
        "answer": answer,
        "can_insist": isinstance(problem, Objection),
        "needs_agreement": isinstance(problem, NeedsAgreement),
        "is_a_repeat": isinstance(problem, Repeated),
    }
    return data | {"refusal": parts}


def _answer_in_words(command: str, folder: Folder) -> list[str]:
    """Return in sentences what a command of the prompt's would show, such as "score" or
    "round 2".
    """
    game = folder.load().game
    match shlex.split(command):
        case ["help", "stats"]:
            return ['Ask about a period such as "this month", "last month" or "this year".']
        case ["help", topic]:
            return [BY_WORD[topic].help, f'For example: "{BY_WORD[topic].examples[-1]}".']
        case ["help"]:
            return [f"Type {in_a_sentence(examples(game))}.", "Menu has everything else."]
        case ["rules"]:
            return [f"{position.describe_rules(game.rules)}."]
        case ["round", number]:
            return replies.describe_round(game, int(number))
        case ["tonight"]:
            return [champion_of("tonight", folder)["champion"]]
        case ["stats", "--overall", "--date", period]:
            return [champion_of(period, folder)["champion"]]
    return [position.totals(game), position.describe_outcome(game)]


def _reason_for_phone(problem: Refusal) -> str:
    """Return a refusal's reason without the files and commands that are no use to a guest."""
    match problem:
        case NoGame():
            return "No game is being played just now."
        case StorageError():
            return "The game's file can't be read or saved. Run scorekeeper on the computer."
    return problem.reason
