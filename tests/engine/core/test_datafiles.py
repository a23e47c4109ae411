import tomllib
from typing import Any

import pytest

from engine.core.datafiles import read_toml
from engine.core.errors import BadData


def read(text):
    return read_toml("a.toml", text, dict[str, Any])


NESTED = {
    "a dotted key": lambda depth: "a." * (depth - 1) + "a = 1",
    "a quoted key": lambda depth: "'a' . " * (depth - 2) + '"b".a = 1',
    "a table": lambda depth: "[" + "a." * (depth - 1) + "a]",
    "a key in an inline table": lambda depth: "x = {" + "a." * (depth - 1) + "a = 1}",
    "arrays": lambda depth: "a = " + "[" * depth + "]" * depth,
    "inline tables": lambda depth: "a = " + "{a = " * depth + "1" + "}" * depth,
}


@pytest.mark.parametrize("nested", NESTED.values(), ids=NESTED)
def test_sixteen_levels_are_read_and_more_never_reach_the_parser(nested, monkeypatch):
    assert read(nested(16)) == tomllib.loads(nested(16))

    monkeypatch.delattr(tomllib, "loads")
    for depth in 17, 20_000:
        with pytest.raises(BadData, match=r"a\.toml: line 2: it is nested more than 16 levels"):
            read("name = 'Deep'\n" + nested(depth))


@pytest.mark.parametrize(
    "form",
    [
        'a = "X"',
        'a = "\\"X"',
        "a = 'X'",
        "a = 1 # it's X",
        'a = """\n"X""X""""',
        "a = '''\n'X''X''''",
    ],
)
def test_dots_and_brackets_in_strings_and_comments_are_not_nesting(form):
    text = form.replace("X", "." * 40 + "[{" * 40)

    assert read(text) == tomllib.loads(text)
    with pytest.raises(BadData, match="nested"):
        read(text + "\n" + "b." * 16 + "b = 1")


def test_a_long_row_of_fractions_is_not_nesting():
    assert read("a = [" + "0.5, " * 40 + "]") == {"a": [0.5] * 40}
