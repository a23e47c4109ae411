from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular import renderers
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from campaigns.base.api.schema import KeptSchema
from campaigns.service.health import healthz

# The story comes before seasons, whose route for exported sheets would also match the yearbook's.
API_PACKAGES = (
    "accounts",
    "games",
    "rosters",
    "library",
    "trials",
    "story",
    "seasons",
    "trackers",
    "notices",
)
PAGE_PACKAGES = (
    "home",
    "accounts",
    "games",
    "table",
    "workshop",
    "trials",
    "reference",
    "rosters",
    "story",
    "seasons",
    "trackers",
    "audience",
)

schema = SpectacularAPIView.as_view(
    generator_class=KeptSchema,
    renderer_classes=[
        renderers.OpenApiJsonRenderer2,
        renderers.OpenApiJsonRenderer,
        renderers.OpenApiYamlRenderer,
        renderers.OpenApiYamlRenderer2,
    ],
)
docs = SpectacularSwaggerSplitView.as_view(url_name="api:schema", template_name="api_docs.html")
api: list[URLPattern | URLResolver] = [
    path("schema/", schema, name="schema"),
    path("docs/", docs, name="docs"),
    *(path("", include(f"campaigns.{package}.api.urls")) for package in API_PACKAGES),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("", include("frontend.urls")),
    *(path("", include(f"frontend.{package}.urls")) for package in PAGE_PACKAGES),
    path("accounts/", include("frontend.accounts.entrance")),
    path("healthz", healthz),
]

handler400 = "campaigns.service.fallbacks.bad_request"
handler404 = "campaigns.service.fallbacks.not_found"
handler500 = "campaigns.service.fallbacks.server_error"
