"""A disk that fills, and one that shows what a kill would leave at each step."""

import os
import shutil

import pytest

from clashapp.services.storage import files
from clashapp.services.storage.history import History


class Disk:
    """The system itself cuts each write off at `room` bytes, which every whole write uses up."""

    def __init__(self, monkeypatch):
        self._resource = pytest.importorskip("resource", reason="Windows has no file size limit")
        self._write, self.room = files.write, None
        monkeypatch.setattr(files, "write", self._write_what_fits)
        monkeypatch.setattr(History, "add", self._limited(History.add))

    def _limited(self, write):
        def write_what_fits(*arguments):
            if self.room is None:
                return write(*arguments)
            resource = self._resource
            usual = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.setrlimit(resource.RLIMIT_FSIZE, (self.room, usual[1]))
            try:
                return write(*arguments)
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, usual)

        return write_what_fits

    def _write_what_fits(self, path, data):
        is_written = self._limited(self._write)(path, data)
        if is_written and self.room:
            self.room -= min(self.room, len(data))
        return is_written


def copies_at_each_step(monkeypatch, folder, action):
    """Runs the action, and gives a copy of the folder from before each of its changes to files."""
    copies = []

    def copying_first(change):
        def copy_and_change(*arguments, **options):
            copies.append(shutil.copytree(folder, f"{folder}-{len(copies)}"))
            return change(*arguments, **options)

        return copy_and_change

    with monkeypatch.context() as patch:
        for owner, name in [(files, "write"), *((os, name) for name in CHANGES)]:
            patch.setattr(owner, name, copying_first(getattr(owner, name)))
        action()
    return copies


CHANGES = ("rename", "replace", "unlink", "rmdir")
