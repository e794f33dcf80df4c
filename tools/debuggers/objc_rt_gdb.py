"""objc-rt for gdb: the `objc` command, and `id`, `Class` and `SEL` printed by name.

Load it with `source PREFIX/share/objc-rt/objc_rt_gdb.py`.
"""

import os
import sys

import gdb  # type: ignore[import-untyped]

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from objc_rt_inferior import USAGE, Failure, Inferior  # noqa: E402

KINDS = {"objc_object": "id", "objc_class": "Class", "objc_selector": "SEL"}
ADDRESS_MASK = (1 << 64) - 1


class GdbInferior(Inferior):
    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError) as error:
            raise Failure(str(error)) from None

    def symbol(self, name: str) -> int | None:
        try:
            # With no `&` or cast, this reads the same in every language that a frame may have.
            words = gdb.execute(f"info address {name}", to_string=True).split()
        except gdb.error:
            return None
        return next((int(word.rstrip("."), 16) for word in words if word.startswith("0x")), None)

    def evaluate(self, expression: str) -> int:
        try:
            return int(gdb.parse_and_eval(expression)) & ADDRESS_MASK
        except gdb.error as error:
            raise Failure(str(error)) from None

    def call(self, expression: str) -> int:
        # Other threads stay stopped, and a fault leaves the program where it was.
        settings = "with language c -- with unwindonsignal on -- with scheduler-locking on --"
        if gdb.selected_thread() is None:
            raise Failure("the program is not running")
        try:
            gdb.execute(f"{settings} set $_objc_rt_answer = {expression}", to_string=True)
        except gdb.error as error:
            raise Failure(str(error)) from None
        return int(gdb.convenience_variable("_objc_rt_answer"))


class Command(gdb.Command):  # type: ignore[misc]
    __doc__ = USAGE

    def __init__(self) -> None:
        super().__init__("objc", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, line: str, _from_terminal: bool) -> None:
        try:
            print(GdbInferior().command(line))
        except Failure as failure:
            raise gdb.GdbError(str(failure)) from None


class Printer:
    def __init__(self, summary: str) -> None:
        self.summary = summary

    def to_string(self) -> str:
        return self.summary


def kind_of(pointer: gdb.Type) -> str | None:
    """A pointer to a class's instance counts as an `id`: its first field is, in the end, the isa."""
    if pointer.code != gdb.TYPE_CODE_PTR:
        return None
    target = pointer.target().strip_typedefs()
    while target.code == gdb.TYPE_CODE_STRUCT:
        if target.tag in KINDS:
            return KINDS[target.tag]
        fields = target.fields()
        if fields and fields[0].name in ("isa", "class_pointer"):
            return "id"
        # clang describes the superclass as a base class, and GCC as a member with no name.
        if not (fields and (fields[0].is_base_class or not fields[0].name)):
            break
        target = fields[0].type.strip_typedefs()
    return None


def find_printer(value: gdb.Value) -> Printer | None:
    kind = kind_of(value.type.strip_typedefs())
    if kind is None or value.is_optimized_out:
        return None
    summary = GdbInferior().summary(kind, int(value) & ADDRESS_MASK)
    return None if summary is None else Printer(summary)


Command()
gdb.pretty_printers.append(find_printer)
