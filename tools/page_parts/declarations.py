"""Declares to TypeScript what the host and the page send each other, as it is in JSON."""

import json

from msgspec import inspect

from dotsboxes.model.browsers.view import View
from dotsboxes.network.browsers.messages import Arrival, Tap

_PLAIN = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def of_the_host() -> str:
    named: dict[str, str] = {}
    for root in inspect.multi_type_info([View, Arrival, Tap]):
        _written(root, named)
    rows = "".join(f"  type {name} = {body};\n" for name, body in sorted(named.items()))
    return (
        f"// Made by tools/page.py from the host's types.\n\ndeclare namespace Host {{\n{rows}}}\n"
    )


def _written(kind: inspect.Type, named: dict[str, str]) -> str:
    """Adds to `named` each class that it meets."""
    match kind:
        case inspect.UnionType():
            return " | ".join(_written(each, named) for each in kind.types)
        case inspect.VarTupleType() | inspect.ListType():
            return f"ReadonlyArray<{_written(kind.item_type, named)}>"
        case inspect.TupleType():
            return f"[{', '.join(_written(each, named) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {_written(kind.value_type, named)}>"
        case (
            inspect.EnumType()
            | inspect.NamedTupleType()
            | inspect.DataclassType()
            | inspect.StructType()
        ):
            if (name := kind.cls.__name__) not in named:
                named[name] = ""  # An action's question has actions.
                named[name] = _body(kind, named)
            return name
    return _PLAIN[type(kind)]


def _body(
    kind: inspect.EnumType | inspect.NamedTupleType | inspect.DataclassType | inspect.StructType,
    named: dict[str, str],
) -> str:
    """The host sends every field. The page may leave out those of a struct that have defaults."""
    if isinstance(kind, inspect.EnumType):
        return " | ".join(json.dumps(each.value) for each in kind.cls)
    is_struct = isinstance(kind, inspect.StructType)
    fields = [
        f"{each.encode_name}{'?' * (is_struct and not each.required)}: {_written(each.type, named)}"
        for each in kind.fields
    ]
    if isinstance(kind, inspect.NamedTupleType):
        return f"[{', '.join(fields)}]"
    return "{\n" + "".join(f"    {each};\n" for each in fields) + "  }"
