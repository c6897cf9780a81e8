"""Pieces of LLVM's assembly, for the operations on vectors."""

from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model


class _VectorType(types.Type):
    """Numba has no vector of its own, and an array would never stay in registers."""

    def __init__(self, name: str, form: ir.VectorType) -> None:
        super().__init__(name)
        self.form = form


register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, kind.form)  # type: ignore[no-untyped-call]
)
vector_type: Callable[[str, ir.VectorType], Any] = _VectorType


def start_of(
    form: Any, context: Any, builder: Any, signature: Any, arguments: Any, place: int = 0
) -> Any:
    """Returns the address of an operation's argument that is an array of items of this form."""
    data = context.make_array(signature.args[place])(context, builder, arguments[place]).data
    return builder.bitcast(data, form.as_pointer())


def shuffle(builder: Any, vector: Any, places: Iterable[int], more: Any = None) -> Any:
    """Picks the items at these places of a vector, or of two end to end."""
    wanted = list(places)
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(wanted)), wanted)
    return builder.shuffle_vector(vector, more or vector, mask)


def repeated(builder: Any, value: Any, form: Any) -> Any:
    """Makes a vector with this value in every place."""
    first = builder.insert_element(ir.Constant(form, None), value, ir.IntType(32)(0))
    return shuffle(builder, first, [0] * form.count)


def fold(builder: Any, vector: Any, combine: Callable[[Any, Any], Any], items: int = 1) -> Any:
    """Combines half with half, until a vector of so many items is left, or a single number."""
    while (count := vector.type.count) > items:
        halves = range(count // 2), range(count // 2, count)
        vector = combine(*(shuffle(builder, vector, half) for half in halves))
    return vector if items > 1 else builder.extract_element(vector, ir.IntType(32)(0))


def paired_products(builder: Any, one: Any, other: Any) -> Any:
    """Multiplies 16-bit items, and adds neighbours into 32 bits. That is a single instruction."""
    count = one.type.count
    wide = ir.VectorType(ir.IntType(32), count)
    products = builder.mul(builder.sext(one, wide), builder.sext(other, wide))
    return builder.add(*(shuffle(builder, products, range(at, count, 2)) for at in (0, 1)))
