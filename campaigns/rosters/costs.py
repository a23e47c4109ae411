"""The costly work that rosters ask of a web process. The API and the pages share these rates."""

from django.http import HttpRequest

from campaigns.base.turns.costs import Cost, admit

FILLS = Cost("fills of a roster", 120)
IMPORTS = Cost("roster files read", 120)
PRINTS = Cost("PDF files", 60)


def admit_export(request: HttpRequest, kind: str) -> None:
    """Call this before a force is exported. Only a PDF is costly."""
    if kind == "pdf":
        admit(request, PRINTS)
