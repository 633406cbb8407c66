from tests.controllers.conftest import english  # noqa: F401
