"""Runs qmllint, after describing to it the types that Python registers for QML."""

import pkgutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMetaMethod, QMetaObject, QObject

import clashapp

QML = Path(clashapp.__file__).with_name("qml")
SINGLETONS = {"Joints", "Looks", "MoveLists"}
# Each depends on those before it. qmllint leaves types unresolved if modules depend on each other.
SHARED_MODULES = ("QtQuick", "QtQml.Models", "QtQuick3D", "Clash.Models", "Clash.Shell")


def registered_types() -> dict[str, list[type[QObject]]]:
    types = defaultdict(list)
    for found in pkgutil.walk_packages(clashapp.__path__, "clashapp."):
        if found.name.endswith("__main__") or ".server" in found.name:
            continue
        members = vars(import_module(found.name))
        for name, member in members.items() if "QML_IMPORT_NAME" in members else ():
            is_qobject = isinstance(member, type) and issubclass(member, QObject)
            if is_qobject and (member.__module__, member.__name__) == (found.name, name):
                types[members["QML_IMPORT_NAME"]].append(member)
    # qmllint must also know the app's own base classes, which QML itself never names.
    known = {kind for kinds in types.values() for kind in kinds}
    bases = {base for kind in known for base in kind.__mro__ if issubclass(base, QObject)}
    types["Clash.Shell"] += [b for b in bases - known if b.__module__.startswith("clashapp.")]
    return types


def type_of(name: object) -> str:
    bare = str(name).removesuffix("*")
    return f'type: "{bare}"' + ("; isPointer: true" if bare != name else "")


def describe(module: str, kind: type[QObject]) -> Iterator[str]:
    meta: QMetaObject = getattr(kind, "staticMetaObject")  # noqa: B009
    yield f'Component {{ name: "{meta.className()}"; accessSemantics: "reference"'
    if meta.className() in SINGLETONS:
        yield "isSingleton: true; isCreatable: false"
    yield f'prototype: "{meta.superClass().className()}"'
    yield f'exports: ["{module}/{meta.className()} 1.0"]; exportMetaObjectRevisions: [256]'
    for field in map(meta.property, range(meta.propertyOffset(), meta.propertyCount())):
        access = "" if field.isWritable() else "; isReadonly: true"
        exact = str(field.typeName()) == "QObject*" and vars(kind)[str(field.name())].__doc__
        held = type_of(f"{exact}*" if exact else field.typeName())
        yield f'Property {{ name: "{field.name()!s}"; {held}{access} }}'
    for method in map(meta.method, range(meta.methodOffset(), meta.methodCount())):
        role = "Signal" if method.methodType() is QMetaMethod.MethodType.Signal else "Method"
        yield f'{role} {{ name: "{method.name().toStdString()}"; {type_of(method.typeName())}'
        for place, name in enumerate(method.parameterNames()):
            parameter_type = type_of(method.parameterTypeName(place).toStdString())
            yield f'Parameter {{ name: "{name.toStdString()}"; {parameter_type} }}'
        yield "}"
    yield "}"


def write_module(folder: Path, module: str, types: list[type[QObject]]) -> None:
    folder.mkdir(parents=True)
    homes = (sys.modules.get(base.__module__) for kind in types for base in kind.__mro__)
    shared = takewhile(lambda name: name != module, SHARED_MODULES)
    needs = {*shared, *(getattr(home, "QML_IMPORT_NAME", module) for home in homes)}
    depends = "".join(f"depends {name}\n" for name in sorted(needs - {module}))
    (folder / "qmldir").write_text(f"module {module}\ntypeinfo python.qmltypes\n{depends}")
    body = "\n".join(line for kind in types for line in describe(module, kind))
    (folder / "python.qmltypes").write_text(f"import QtQuick.tooling 1.2\nModule {{\n{body}\n}}\n")


if __name__ == "__main__":
    with TemporaryDirectory() as imports:
        for module, types in registered_types().items():
            write_module(Path(imports, *module.split(".")), module, types)
        qmllint = Path(sys.executable).with_name("pyside6-qmllint")
        options = ["--max-warnings", "0", "--unused-imports", "warning", "-I", imports, "-I", QML]
        sys.exit(subprocess.call([qmllint, *map(str, options), *sorted(QML.rglob("*.qml"))]))
