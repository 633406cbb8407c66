import os

from hypothesis import settings

# Connecting a method that lacks @Slot gives its object a meta-object of its own. QML caches those
# by address, and later takes another object for it. This makes that a warning, which fails a test.
os.environ["QT_LOGGING_RULES"] = "qt.pyside.libpyside.warning=true"

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")
