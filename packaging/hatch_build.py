"""Compiles the resources for every kind of build: wheel, sdist, git URL and editable."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileResources(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = Path(self.root, "scripts/compile_resources.py")
        subprocess.run([sys.executable, script], check=True)
