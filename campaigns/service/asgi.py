import os

from django.core.asgi import get_asgi_application

from campaigns.service.body_limit import BodyLimit

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaigns.service.settings")

application = BodyLimit(get_asgi_application())
