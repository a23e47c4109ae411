import os

from django.core.asgi import get_asgi_application

from campaigns.service.body_limit import BodyLimit
from campaigns.service.memory import TidyMemory
from campaigns.service.quick_lane import QuickLane

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaigns.service.settings")

application = TidyMemory(BodyLimit(QuickLane(get_asgi_application())))
