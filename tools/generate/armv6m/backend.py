"""The text of the back end's files."""

from tools.generate.armv6m import interface, products
from tools.generate.armv6m.assemble import assemble
from tools.generate.armv6m.fields import Field
from tools.generate.armv6m.schedules import SCHEDULES
from tools.generate.listing import source_file


def products_file() -> str:
    kernels = [products.leaf(kernel) for kernel in SCHEDULES]
    kernels += [products.karatsuba(n, squaring) for squaring in (False, True) for n in (7, 8)]
    title = "Exact products for ARMv6-M, in the private convention of armv6m.S."
    return source_file(title, *(assemble(kernel).text() for kernel in kernels))


def field_file(field: Field) -> str:
    kernels = [
        field.add(subtracting=False),
        field.add(subtracting=True),
        field.multiply(squaring=False),
        field.multiply(squaring=True),
        field.scale_add(),
        field.canonical(),
    ]
    return source_file(
        f"Arithmetic mod {field.prime} for ARMv6-M. Private kernels come first: see armv6m.S.",
        *(assemble(kernel).text() for kernel in kernels),
        *(interface.plain(field, kernel).text() for kernel in ("add", "sub", "mul", "canonical")),
        interface.mul_small(field).text(),
        "#ifdef RUNG_SMALL\n"
        + interface.square(field, small=True).text()
        + "#else\n"
        + interface.square(field, small=False).text()
        + "#endif\n",
    )
