"""The files and the text of one yearbook, within its limits."""

from pathlib import Path
from typing import Any

from msgspec import structs

from campaigns.base.typesetting import breakable
from campaigns.story.markup import Block, as_blocks
from campaigns.story.models import Photo
from campaigns.story.queries.additions import jpeg_of
from campaigns.story.queries.chronicle import final_board
from engine.war.picture import Scene, draw_locator

MOST_CHARACTERS = 250_000
MOST_LINES = 5_000
MOST_PHOTOS = 150
MOST_BOARDS = 100


class Material:
    """It writes pictures to `folder`, and leaves out whatever is past a limit."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._characters = self._lines = self._photos = self._boards = self._locators = 0
        self.is_abridged = False

    def text(self, markdown: str) -> list[Block]:
        characters, lines = self._characters + len(markdown), self._lines + markdown.count("\n")
        if not self._fits(characters <= MOST_CHARACTERS and lines <= MOST_LINES):
            return []
        self._characters, self._lines = characters, lines
        blocks = as_blocks(markdown)
        for block in blocks:
            block.runs = [structs.replace(run, text=breakable(run.text)) for run in block.runs]
        return blocks

    def photo(self, photo: Photo | None, size: str = "small") -> dict[str, Any] | None:
        if photo is None or not self._fits(self._photos < MOST_PHOTOS):
            return None
        self._photos += 1
        file = self.file(f"photo-{self._photos}.jpg", jpeg_of(photo, size))
        shape = photo.width / photo.height
        return {"file": file, "shape": shape, "caption": breakable(photo.caption)}

    def board(self, game: int | None) -> str | None:
        if game is None or not self._fits(self._boards < MOST_BOARDS):
            return None
        self._boards += 1
        return self.file(f"board-{self._boards}.svg", final_board(game, "light").encode())

    def locator(self, scene: Scene | None) -> str | None:
        if scene is None:
            return None
        self._locators += 1
        return self.file(f"locator-{self._locators}.svg", draw_locator(scene, "light").encode())

    def file(self, name: str, content: bytes) -> str:
        (self._folder / name).write_bytes(content)
        return name

    def _fits(self, fits: bool) -> bool:
        self.is_abridged |= not fits
        return fits
