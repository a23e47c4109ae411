"""A page of large items reads little more than it shows."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.library.models import LibraryFile


def test_large_rows_are_never_sorted_and_still_come_in_order(api, ripley):
    names = [f"Mission {number}" for number in range(25)]
    for name in names:
        LibraryFile.objects.create(owner=ripley, system="hunt", key="mission", name=name)

    with CaptureQueriesContext(connection) as queries:
        page = api(ripley).get("/api/v1/library/?limit=22&offset=1").json()

    assert [file["name"] for file in page["results"]] == names[::-1][1:23]
    assert "offset=23" in page["next"]
    assert not [q for q in queries if '"text"' in q["sql"] and "ORDER BY" in q["sql"]]
