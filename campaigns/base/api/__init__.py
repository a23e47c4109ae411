"""The rules that every route of the API follows.

`formats` reads and writes JSON, and `parsing` checks a body or a query against a serializer.
`paging` cuts lists into pages, and `errors` turns refusals into replies. The settings name them all
as the defaults, so a view rarely imports more than `parsed`. `schema` keeps the OpenAPI schema.
"""
