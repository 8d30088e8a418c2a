"""The ASGI application: pages over HTTP, and each night's socket."""

import os

from channels.layers import InMemoryChannelLayer, get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "thingsite.settings")
pages = get_asgi_application()

# These import models, so they wait until Django is set up.
from games.language_model.client import LanguageModel  # noqa: E402
from games.live.hub import Hub  # noqa: E402
from games.live.routing import sockets  # noqa: E402

alone = isinstance(get_channel_layer(), InMemoryChannelLayer)
hub = Hub(model=LanguageModel(settings.MODEL_DIR), alone=alone)
application = ProtocolTypeRouter({"http": pages, "websocket": sockets(hub)})
