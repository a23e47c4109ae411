from benchmarks.queries import count_queries


def test_lists_and_standings_make_no_more_queries_with_more_data(db):
    counts = count_queries(scales=(1, 3))
    assert {page: each for page, each in counts.items() if len(set(each)) > 1} == {}
