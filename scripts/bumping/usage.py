"""Find which function of the server uses which call, model and field, as the type checker resolves them."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mypy import build, nodes, types
from mypy.errors import CompileError
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from specs import SpecError

GENERATED = "anyforge_api."
CONSTRAINED = re.compile(r'(TypeVar\("\w+", )([\w.]+(?:, [\w.]+)+)\)')


@dataclass(frozen=True)
class Site:
    """Describe a place that builds a generated call or model."""

    target: str
    given: frozenset[str]
    # It may be given more: it takes `**arguments`, or is passed on and called elsewhere.
    is_open: bool


@dataclass
class Unit:
    """Describe a function, a method, or a variable of a module or class."""

    module: str
    lines: range
    # Full names: of other units, and of generated calls, models and fields.
    refers: set[str] = field(default_factory=set)
    # Methods that it reaches only in an action which names one of these ports.
    overrides: set[tuple[str, frozenset[str]]] = field(default_factory=set)
    sites: list[Site] = field(default_factory=list)
    # Attributes taken from values of unknown type.
    untyped: set[str] = field(default_factory=set)
    # Strings and keywords.
    words: set[str] = field(default_factory=set)


def read_units(root: Path) -> dict[str, Unit]:
    options = Options()
    options.mypy_path = [str(root / "server"), str(root / "generated")]
    options.export_types = options.preserve_asts = options.check_untyped_defs = True
    options.explicit_package_bases = options.ignore_missing_imports = True
    # Other libraries' types say nothing about ours, and would take most of the time.
    options.follow_imports = "skip"
    options.per_module_options = {f"{name}.*": {"follow_imports": "normal"} for name in ("anyforge_api", "msgspec")}
    options.incremental, options.cache_dir = False, os.devnull
    sources = create_source_list([str(root / "server")], options)
    for source in sources:
        source.text = CONSTRAINED.sub(_as_bound, Path(str(source.path)).read_text(encoding="utf-8"))
    try:
        result = build.build(sources, options)
    except CompileError as error:
        raise SpecError(f"the server's code cannot be read: {'; '.join(error.messages)}") from error
    definitions = [
        (source.module, name, node)
        for source in sources
        for name, node in _definitions(source.module, result.files[source.module].defs)
    ]
    reader = _Reader(result.types, [node.info for _, _, node in definitions if isinstance(node, nodes.ClassDef)])
    units: dict[str, Unit] = {}
    for module, name, node in definitions:
        body = node.func if isinstance(node, nodes.Decorator) else node
        reader.read(node, units.setdefault(name, Unit(module, range(node.line, (body.end_line or body.line) + 1))))
    return units


def _as_bound(constrained: re.Match[str]) -> str:
    """Rewrite `TypeVar("T", A, B)` with a bound, since mypy keeps no types for a function that it checks once
    for each.
    """
    return f"{constrained[1]}bound={constrained[2].replace(', ', ' | ')})"


def reach(units: dict[str, Unit], start: str) -> set[str]:
    found: set[str] = set()
    waiting = {start}
    while waiting := (waiting & units.keys()) - found:
        found |= waiting
        waiting = {target for name in waiting for target in units[name].refers}
        waiting |= {method for name in found for method, ports in units[name].overrides if ports & (found | waiting)}
    return found


def _definitions(prefix: str, statements: list[nodes.Statement]) -> Iterator[tuple[str, nodes.Statement]]:
    for node in statements:
        if isinstance(node, nodes.FuncDef | nodes.Decorator | nodes.OverloadedFuncDef):
            yield f"{prefix}.{node.name}", node
        elif isinstance(node, nodes.ClassDef):
            yield f"{prefix}.{node.name}", node
            yield from _definitions(f"{prefix}.{node.name}", node.defs.body)
        elif isinstance(node, nodes.AssignmentStmt):
            targets = [part for target in node.lvalues for part in get_subexpressions(target)]
            yield from ((f"{prefix}.{part.name}", node) for part in targets if isinstance(part, nodes.NameExpr))


class _Reader:
    def __init__(self, known: dict[nodes.Expression, types.Type], classes: list[nodes.TypeInfo]) -> None:
        self.known, self.classes = known, classes

    def read(self, node: nodes.Statement, unit: Unit) -> None:
        if isinstance(node, nodes.ClassDef):
            # Naming a class reaches only the methods that Python calls by itself.
            special = [(base, name) for base in node.info.mro for name in base.names if name.startswith("__")]
            unit.refers |= {f"{base.fullname}.{name}" for base, name in special}
            return
        declared = getattr(node.func if isinstance(node, nodes.Decorator) else node, "type", None)
        unit.refers |= set(re.findall(rf"{re.escape(GENERATED)}[\w.]+", str(declared)))
        unit.words |= set(re.findall(r"'([^']*)'", str(declared)))
        parts = get_subexpressions(node)
        called = {part.callee: part for part in parts if isinstance(part, nodes.CallExpr)}
        for part in parts:
            if isinstance(part, nodes.StrExpr):
                unit.words.add(part.value)
            elif isinstance(part, nodes.CallExpr):
                self._call(part, unit)
            elif isinstance(part, nodes.RefExpr) and "." in part.fullname:
                unit.refers.add(part.fullname)
                if part.fullname.startswith(GENERATED) and not isinstance(part.node, nodes.MypyFile):
                    unit.sites.append(_site(part, called.get(part)))
            elif isinstance(part, nodes.MemberExpr):
                self._member(part.expr, part.name, unit)

    def _call(self, call: nodes.CallExpr, unit: Unit) -> None:
        keywords = {name for name in call.arg_names if name}
        unit.words |= keywords
        function = getattr(call.callee, "name", "")
        if function == "replace" and call.args:
            for keyword in keywords:
                self._member(call.args[0], keyword, unit)
        elif function in ("getattr", "setattr", "attrgetter"):
            unit.untyped |= {argument.value for argument in call.args if isinstance(argument, nodes.StrExpr)}

    def _member(self, holder: nodes.Expression, name: str, unit: Unit) -> None:
        classes = list(_classes(self.known.get(holder)))
        if not classes:
            unit.untyped.add(name)
        for info in classes:
            if isinstance(field := getattr(info.get(name), "node", None), nodes.Var):
                # Taking a port from the table asks for it.
                unit.refers |= {port.fullname for port in _classes(field.type) if port.is_abstract}
            # A port's method stands for its adapters'.
            heirs = [other for other in self.classes if info.is_protocol or info in other.mro]
            for candidate in (info, *heirs):
                if not (owner := candidate.get_containing_type_info(name)):
                    continue
                ports = [base for base in candidate.mro if base.is_abstract]
                if all(port in info.mro for port in ports):
                    unit.refers.add(f"{owner.fullname}.{name}")
                else:
                    # Issues and merge requests share a base, but an action has only the port that it asks for.
                    wanted = frozenset(base.fullname for base in (candidate, *ports))
                    unit.overrides.add((f"{owner.fullname}.{name}", wanted))


def _site(target: nodes.RefExpr, call: nodes.CallExpr | None) -> Site:
    if call is None:
        return Site(target.fullname, frozenset(), is_open=True)
    return Site(target.fullname, frozenset(filter(None, call.arg_names)), nodes.ARG_STAR2 in call.arg_kinds)


def _classes(kind: types.Type | None) -> Iterator[nodes.TypeInfo]:
    match types.get_proper_type(kind):
        case types.Instance() as instance:
            yield instance.type
        case types.UnionType() as union:
            for member in union.items:
                yield from _classes(member)
        case types.TypeVarType() as variable:
            for bound in variable.values or [variable.upper_bound]:
                yield from _classes(bound)
        case types.TupleType() as row:
            yield row.partial_fallback.type
        case types.TypeType() as class_object:
            yield from _classes(class_object.item)
        case types.FunctionLike() as constructor if constructor.is_type_obj():
            yield constructor.type_object()
