"""An import-linter contract: no module imports itself by way of others."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoImportCycles(Contract):
    """It compares modules. import-linter's own `acyclic_siblings` compares whole packages."""

    def check(self, graph: ImportGraph, verbose: bool, **_: Any) -> ContractCheck:
        importers = {each: graph.find_modules_that_directly_import(each) for each in graph.modules}
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(check.metadata["cycle"]))
