"""The line being typed, with the state of the game above it and its meaning below."""

import asyncio
import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input.typeahead import get_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.named_commands import get_by_name
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from rich.text import Text

from scorekeeper.offers.preview import Preview
from scorekeeper.report.sentences import Tone
from scorekeeper.terminal.output.console import say, screen, wrap_between_items
from scorekeeper.terminal.output.streams import showable

_STYLES = {Tone.MATCH: "ansigreen", Tone.WARNING: "ansiyellow"}
_PASTE_GAP = 0.05  # seconds: keys that come faster than this are not being typed
_LOOK_EVERY = 0.25  # seconds


class Ask(NamedTuple):
    """What the prompt shows while it waits for a line, and how it helps with one."""

    label: str
    status: str = ""
    hint: Callable[[str], Preview] = lambda _: Preview()
    complete: Callable[[str], list[tuple[str, int]]] = lambda _: []
    is_outdated: Callable[[], bool] = lambda: False


class Outdated(Exception):
    """What was being asked has changed, and nothing had been typed."""


class Editor(Completer):
    def __init__(self) -> None:
        """Build the line editor, with its status above and its hints below."""
        # We draw only next to the cursor, so there is no need to ask the terminal where it is.
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._ask = Ask("")
        self._shown = Preview()
        self._buffer = Buffer(multiline=False, completer=self, accept_handler=self._accept)
        self._buffer.on_text_changed += self._start_preview
        self._app: Application[str] = Application(
            self._layout(), key_bindings=self._keys(), erase_when_done=True
        )

    @contextmanager
    def open(self) -> Iterator[None]:
        """Keep the keyboard in raw mode for the block, so that keys typed ahead are not echoed."""
        with self._app.input.raw_mode():
            yield

    def read(self, ask: Ask) -> str:
        """Wait for a line and return it, or several if they were pasted. Ctrl-D raises EOFError."""
        self._ask, self._shown = ask, ask.hint("")
        return self._app.run(pre_run=self._start_watching)

    def lend_keyboard(self) -> AbstractContextManager[None]:
        """Return a context in which a command can read the keyboard for a question of its own."""
        return self._app.input.cooked_mode()

    def _start_watching(self) -> None:
        self._app.create_background_task(self._watch())

    async def _watch(self) -> None:
        """Check in the background for changes to the game from other devices.

        On finding one, make the waiting `read` raise Outdated.
        """
        while not self._app.is_done:
            await asyncio.sleep(_LOOK_EVERY)
            if not (self._buffer.text or self._app.is_done) and self._ask.is_outdated():
                self._app.exit(exception=Outdated)

    def _start_preview(self, _: Buffer) -> None:
        """Start to work out what the line would do."""
        if self._app.is_running and not self._offer_on_line():
            self._app.create_background_task(self._update_preview(self._buffer.text))

    async def _update_preview(self, typed: str) -> None:
        """Work out what the typed line would do, in a thread so that no key waits, and show it."""
        if typed == self._buffer.text:
            shown = await asyncio.to_thread(self._preview, typed)
            if typed == self._buffer.text:
                self._shown = shown
                self._app.invalidate()

    def _preview(self, typed: str) -> Preview:
        """Return the hint for this line. While Tab would finish a word, it has no offers."""
        shown = self._ask.hint(typed)
        finishes = any(0 < stub < len(word) for word, stub in self._ask.complete(typed))
        return shown._replace(offers=[]) if finishes else shown

    def _offer_on_line(self) -> int:
        """Return which offer is on the line, counting from 1, or 0 if none is."""
        lines = [each.line for each in self._shown.offers]
        return lines.index(self._buffer.text) + 1 if self._buffer.text in lines else 0

    def _take_an_offer(self) -> bool:
        """Put the next offer on the line, and return whether there was one."""
        if not self._offer_on_line() and not self._buffer.complete_state:
            self._shown = self._preview(self._buffer.text)
        if offers := self._shown.offers:
            self._buffer.document = Document(offers[self._offer_on_line() % len(offers)].line)
        return bool(offers)

    def echo(self, line: str) -> None:
        say(f"{self._ask.label}> {line}")

    def drop_typeahead(self) -> int:
        """Forget the rest of a paste that arrived as keystrokes, and say how many lines it had."""
        source = self._app.input
        keys = get_typeahead(source) + source.read_keys()
        while keys:
            time.sleep(_PASTE_GAP)
            if not (more := source.read_keys()):
                break
            keys += more
        return sum(bool(line.strip()) for line in "".join(key.data for key in keys).splitlines())

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        for word, typed in self._ask.complete(document.current_line_before_cursor):
            yield Completion(word, -typed)

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return False

    def _layout(self) -> Layout:
        """Return the screen's layout: the status, the line being typed, and the hints."""
        label = BeforeInput(lambda: [("bold", showable(f"{self._ask.label}> "))])
        status = FormattedTextControl(lambda: _wrapped(self._ask.status, ""))
        line = BufferControl(self._buffer, input_processors=[label])
        has_status = Condition(lambda: bool(self._ask.status))
        windows = [
            ConditionalContainer(
                Window(status, style="reverse", dont_extend_height=True), has_status
            ),
            Window(line, wrap_lines=True, dont_extend_height=True),
            Window(FormattedTextControl(self._hint)),
        ]
        return Layout(HSplit(windows))

    def _hint(self) -> StyleAndTextTuples:
        """Return the text below the line: the completions, or the preview and the offers."""
        state = self._buffer.complete_state
        if state and len(state.completions) > 1:
            return _wrapped("  ".join(each.text for each in state.completions), "italic")
        (line, offers), taken = self._shown, self._offer_on_line()
        parts = (
            [_wrapped(line.text, f"italic {_STYLES.get(line.tone, '')}")]
            if line and not taken
            else []
        )
        for number, (entry, effect) in enumerate(offers):
            key = (
                "Enter" if number + 1 == taken else "Tab" if number == taken % len(offers) else "or"
            )
            parts.append(
                _wrapped(f"{key}: {effect} [{entry}]", "italic" if key == "or" else "bold")
            )
        return [each for part in parts for each in (("", "\n"), *part)][1:]

    def _keys(self) -> KeyBindings:
        """Return the bindings for Enter, Tab, Ctrl-C, Ctrl-D and Ctrl-Z."""
        keys = KeyBindings()

        @keys.add("c-c")
        def clear(_: KeyPressEvent) -> None:
            self._buffer.reset()
            self._shown = self._ask.hint("")

        @keys.add("c-d", filter=Condition(lambda: not self._buffer.text))
        def leave(_: KeyPressEvent) -> None:
            self._app.exit(exception=EOFError)

        @keys.add("tab")
        def take(event: KeyPressEvent) -> None:
            if not self._take_an_offer():
                get_by_name("menu-complete").call(event)

        @keys.add("c-z")
        def suspend(_: KeyPressEvent) -> None:
            self._app.suspend_to_background()

        @keys.add("enter")
        def accept(_: KeyPressEvent) -> None:
            self._buffer.validate_and_handle()

        return keys


def _wrapped(words: str, style: str) -> StyleAndTextTuples:
    console = screen()
    lines = Text(showable(wrap_between_items(words, console.width))).wrap(console, console.width)
    return [(style, "\n".join(line.plain for line in lines))]
