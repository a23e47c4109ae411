"""The routes under `campaigns/` and `leagues/`.

One view serves both kinds of season. It parses the request, calls one operation or query, and
renders the reply. Serializers' class names are the schema's component names, so none is renamed.
"""
