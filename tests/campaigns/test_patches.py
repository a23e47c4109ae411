import json

from hypothesis import given
from hypothesis import strategies as st

from campaigns.base.api.formats import encoded
from campaigns.base.api.patches import patch_between
from tests.fixtures.changes import patched

VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "x" * 70, "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


def patch(old, new):
    return json.loads(encoded(patch_between(encoded(old), encoded(new))))


@given(VALUES, VALUES)
def test_a_patch_gives_the_new_value_with_its_keys_in_order(old, new):
    assert encoded(patched(json.loads(encoded(old)), patch(old, new))) == encoded(new)


def test_a_patch_names_only_what_has_changed():
    old = {"map": "x" * 99, "models": [{"name": "y" * 99, "tile": "A1", "hidden": True}, None]}
    new = {"map": "x" * 99, "models": [{"name": "y" * 99, "tile": None}, None], "turn": 2}

    assert patch(old, old) == []
    assert patch(old, new) == [
        [["models", 0, "hidden"]],
        [["models", 0, "tile"], None],
        [["turn"], 2],
    ]
