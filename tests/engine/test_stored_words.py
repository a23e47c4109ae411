"""Logs hold codes and values, and the sentences in logs of release 0.1.0 still read and verify."""

import ast
import json
import lzma
import re
import tomllib
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
import pytest

import engine
from engine.cardgame.base import Done
from engine.cardgame.rules.adjustments import Adjust
from engine.core import notes
from engine.core.audit import audit
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.outcome import Ending
from engine.core.phrases import Worded
from engine.core.shapes import ALL_SEEING, Concede, Viewer
from engine.core.showing import show_entries, show_position
from engine.core.storing import for_storage, released_wording
from engine.hunt.base import Decline
from engine.hunt.board import ROOMS
from engine.hunt.cards import wording as card_wording
from engine.hunt.phrases import say
from engine.skirmish.base import Decline as SkirmishDecline
from engine.skirmish.rules.deeds import Deed
from engine.systems import SYSTEMS

ENGINE = Path(engine.__file__).parent
RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0"
HUNT, SECRET = SYSTEMS["hunt"], b"secret"

every_game = pytest.mark.parametrize("system", SYSTEMS.values(), ids=lambda system: system.id)

NAMES_MADE_IN_CODE = re.compile(
    r"""[A-Z]+\d+(\ [A-Z]+\d+)? | (the\ vent\ at\ )[A-Z]+\d+  # a tile or a door
    | (Marines|Aliens|Predators|Humans|Xenomorphs)(\ \d)?  # a side
    | CC | RS  # the code of a level's bonus
    | Custom\ game | The\ Last\ Stand""",
    re.VERBOSE,
)


def phrasebook(system):
    return import_module(f"engine.{system.id}.phrases").PHRASES


def calls_in(system, names):
    """Each call of one of `names` in a game's source, with its file."""
    return [
        (path, node)
        for path in (ENGINE / system.id).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names
    ]


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings_in(each)


@cache
def text_of_data_files(system):
    files = set((ENGINE / system.id / "data").rglob("*.toml"))
    files.remove(ENGINE / system.id / "data" / "released.toml")
    return {text for file in files for text in strings_in(tomllib.loads(file.read_text()))}


def sentences_in(system, texts):
    """The stored strings that are no code, and no name from a data file or of a piece."""
    known = text_of_data_files(system) | set(ROOMS.values())
    return {
        found
        for found in set(strings_in([json.loads(text) for text in texts]))
        if re.search(r"[A-Z ]", found)
        and found not in known
        and not NAMES_MADE_IN_CODE.fullmatch(found)
        and not set(re.sub(r"^(the|Mission \d+:) | #\d+$", "", found).split(", ")) <= known
    }


@cache
def released_game(system):
    """The secret and the entries of the finished game among the release's fixtures."""
    game = json.loads(lzma.decompress((RELEASE / system.id / "game.json.xz").read_bytes()))
    return bytes.fromhex(game["secret"]), [entry["text"] for entry in game["entries"]]


def random_log(system, seed):
    """A short game of a bot against itself, which all concede if it is not over by then."""
    book, rng = Logbook(system), Random(seed)
    texts = [book.begin(system.random_request(rng), SECRET).text()]
    bot = list(system.bots.values())[1](rng)
    while question := book.question():
        if book.seq < 300:
            look = partial(system.view, book.state, Viewer(question.seat))
            entry = book.act(question.seat, bot.decide(question, look), SECRET)
        else:
            entry = book.interject(question.seat, Concede(), SECRET)
        texts.append(entry.text())
    return texts


def said_in(system, texts):
    entries = show_entries(Logbook(system), texts, ALL_SEEING)
    return [shown.text for entry in entries for shown in entry.events]


@pytest.fixture
def reword(monkeypatch):
    """Gives a function that changes every phrase, every way to decline, and the cards' texts."""

    def change():
        for book in (notes.PHRASES, *map(phrasebook, SYSTEMS.values())):
            monkeypatch.setattr(book, "wording", {c: f"~{t}" for c, t in book.wording.items()})
            monkeypatch.setattr(book, "_fixed", {})
        for action in (Decline, SkirmishDecline, Done):
            monkeypatch.setattr(action, "labels", {c: f"~{t}" for c, t in action.labels.items()})
        for action in (each for game in SYSTEMS.values() for each in game.codec.action_types):
            if isinstance(title := getattr(action, "title", None), str):
                monkeypatch.setattr(action, "title", f"~{title}")
        monkeypatch.setattr(card_wording, "_card_text", lambda *fields: "~")

    return change


def waiting_to_decline():
    """A game of The Hunt Begins at the question of whether to keep the first hand."""
    book, rng = Logbook(HUNT), Random(0)
    request = msgspec.structs.replace(HUNT.random_request(Random(0)), options={}, files={})
    texts = [book.begin(request, SECRET).text()]
    while Decline(offer="redraw") not in (question := book.question()).options:
        texts.append(book.act(question.seat, rng.choice(question.options), SECRET).text())
    return book, texts


@every_game
def test_no_entry_of_a_random_game_holds_a_sentence(system):
    """If this fails, add the words to the game's phrases.py, and store them in a Worded class."""
    texts = [text for seed in range(4) for text in random_log(system, seed)]

    assert sentences_in(system, texts) == set()


@every_game
def test_the_search_for_sentences_finds_those_that_the_release_stored(system):
    assert sentences_in(system, released_game(system)[1])


@every_game
def test_no_rule_builds_a_stored_value_from_a_sentence(system):
    """This reads the source, and so reaches the rules that random games seldom do."""
    codec = system.codec
    stored = (*codec.event_types, *codec.action_types, *codec.step_types, *Worded.__subclasses__())
    names = {shape.__name__ for shape in stored}

    def is_sentence(node):
        if isinstance(node, ast.JoinedStr):
            return any(map(is_sentence, node.values))
        if isinstance(node, ast.IfExp):
            return is_sentence(node.body) or is_sentence(node.orelse)
        text = node.value if isinstance(node, ast.Constant) else None
        return isinstance(text, str) and re.search(r"\w | \w|^[A-Z][a-z]", text)

    assert [
        f"{path.name}:{call.lineno}"
        for path, call in calls_in(system, names)
        if any(map(is_sentence, [*call.args, *(each.value for each in call.keywords)]))
    ] == []


@every_game
def test_every_code_that_the_rules_say_or_that_a_log_may_hold_has_words(system):
    book = phrasebook(system)
    said = {
        (call.args[0].value, len(call.args) - 1)
        for _, call in calls_in(system, {"say"})
        if isinstance(call.args[0], ast.Constant)
    }

    assert said
    assert all(book.say(code, *range(values)) for code, values in said)
    assert set(released_wording(f"engine.{system.id}", "phrases")) <= set(book.wording)


def test_every_deed_that_overwatch_can_interrupt_is_a_phrase():
    deeds = [each for each in SYSTEMS["skirmish"].codec.action_types if issubclass(each, Deed)]

    assert [each for each in deeds if each.provokes and each.intent is Deed.intent] == []


@every_game
def test_rewording_changes_what_is_shown_and_no_log(system, reword):
    texts = random_log(system, 2)
    said = said_in(system, texts)

    reword()

    assert random_log(system, 2) == texts
    assert "~" in said_in(system, texts)[-1]
    assert "~" not in said[-1]


@every_game
def test_a_game_of_the_release_passes_its_audit_and_keeps_its_ending_after_rewording(
    system, reword
):
    secret, texts = released_game(system)
    ending = said_in(system, texts)[-1]

    reword()

    assert audit(system, secret, texts).seq == len(texts)
    assert said_in(system, texts)[-1] == ending


@every_game
def test_a_game_of_the_release_says_once_where_its_rules_were_updated(system):
    secret, texts = released_game(system)
    book = Logbook.replay(system, texts[:5])
    released = json.loads(book.snapshot())
    del released["rules"]

    later, snapshots = [], []
    for note in (notes.BOT_FAILED, ""):
        question = book.question()
        later.append(book.act(question.seat, question.options[0], secret, note=note).text())
        snapshots.append(book.snapshot())

    def notes_of(texts, snapshot=None):
        reader = Logbook.replay(system, (), snapshot)
        return [entry.note for entry in show_entries(reader, texts, Viewer())]

    update = f"The rules were updated here, from version 1 to version {system.rules_version}."
    assert notes_of(texts[:5] + later) == [""] * 5 + [f"{update} {notes.BOT_FAILED}", ""]
    assert notes_of(later, json.dumps(released))[0].startswith(update)
    assert notes_of(later[1:], snapshots[0]) == [""]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("hunt.end.conceded", "hunt.end.turn-limit", "give another result"),
        ('"reason":""', '"reason":"the other side cheated"', "give another result"),
        ("hunt.end.conceded", "hunt.end.unheard-of", "no phrase 'hunt.end.unheard-of'"),
        ("hunt.end.conceded", "hunt.task.barricade", "with those values"),
    ],
)
def test_the_audit_catches_an_altered_phrase(old, new, fault):
    book, texts = waiting_to_decline()
    while book.question():
        texts.append(book.interject(book.state.order[0], Concede(), SECRET).text())
    audit(HUNT, SECRET, texts)

    with pytest.raises(BrokenLog, match=fault):
        audit(HUNT, SECRET, [*texts[:-1], texts[-1].replace(old, new)])


@every_game
def test_a_game_begun_under_the_release_plays_on_and_passes_its_audit(system):
    secret, texts = released_game(system)
    texts, rng = texts[: len(texts) // 2], Random(0)
    book = Logbook.replay(system, texts)

    for _ in range(100):
        if question := book.question():
            texts.append(book.act(question.seat, rng.choice(question.options), secret).text())

    assert audit(system, secret, texts).state == Logbook.replay(system, texts).state


@pytest.mark.parametrize("sent", [{"meaning": "Keep this hand"}, {"offer": "redraw"}])
def test_an_old_client_and_a_new_one_decline_alike_after_the_button_is_reworded(sent, reword):
    reword()
    book, texts = waiting_to_decline()
    offered = show_position(book, Viewer(book.question().seat)).actions[0]
    both = {"type": "decline", "meaning": "Keep this hand", "offer": "redraw"}

    entry = book.act(book.question().seat, HUNT.codec.action({"type": "decline"} | sent), SECRET)

    assert (offered.label, msgspec.to_builtins(offered.action)) == ("~Keep this hand", both)
    assert json.loads(entry.text())["action"] == {"type": "decline", "offer": "redraw"}
    assert [*show_entries(Logbook(HUNT), [*texts, entry.text()], ALL_SEEING)][-1].action == both


def test_an_adjustment_is_stored_as_a_code_and_known_by_its_old_words():
    old = Adjust("figure", "f1", "makes no attack")

    assert old == Adjust("figure", "f1", "no-attack")
    assert msgspec.to_builtins(for_storage(old))["what"] == "no-attack"


def test_a_program_may_still_build_values_from_its_own_words():
    ending = Ending(("marines",), "by agreement")

    assert Decline("Not now").label(None) == "Not now"
    assert Decline("Keep the roll") == Decline(offer="reroll")
    assert msgspec.json.decode(msgspec.json.encode(for_storage(ending)), type=Ending) == ending
    assert {Ending((), say("end.no-one-left"))} == {Ending((), "no one is left")}
    assert msgspec.structs.replace(Ending((), say("end.no-one-left")), reason="x").reason == "x"


@pytest.mark.parametrize(
    ("note", "stored", "shown"),
    [
        (notes.undone("{ripley}", 4), None, "{ripley} took the game back to entry 4."),
        (notes.BOT_FAILED, None, "The bot failed to choose, so a legal move was made for it."),
        ("My own words.", "My own words.", "My own words."),
    ],
)
def test_a_note_is_stored_as_a_code_if_it_has_one(note, stored, shown):
    book, texts = waiting_to_decline()

    texts.append(book.act(book.question().seat, Decline(offer="redraw"), SECRET, note=note).text())

    assert json.loads(texts[-1]).get("note") == stored
    assert [*show_entries(Logbook(HUNT), texts, ALL_SEEING)][-1].note == shown
