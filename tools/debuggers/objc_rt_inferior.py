"""What the gdb and lldb scripts share: the `objc` command, and names read from the program's memory.

The runtime writes every view. Names are read without calling it, so they work in a core file too.
"""

import json
import struct
from abc import ABC, abstractmethod
from typing import NamedTuple

LAYOUT_SYMBOL = "_objc_rt_debug_layout"
DESCRIBE_SYMBOL = "_objc_rt_debug_describe"
DESCRIBE_TYPE = "char *(*)(const char *, unsigned long, const char *, int)"
PAGE = 4096
EXTENDED_SLOT = 0xF

USAGE = """Describe the Objective-C runtime's state. --json, before the view, gives JSON.

objc object EXPRESSION          isa, retain count, ivars, associations, weak references
objc class CLASS                ro, rw, ext, methods, properties, protocols
objc cache CLASS                the method cache
objc send EXPRESSION SELECTOR   the steps that a message would take
objc pools                      this thread's autorelease pools
objc memory                     the runtime's memory in total
objc classes                    every class

An expression may be a class's name, or +Name for its metaclass. For CLASS, an instance will do."""


class Failure(Exception):
    """Something to tell the user."""


class Layout(NamedTuple):
    """`Layout` in src/api/debugger.rs."""

    class_mask: int
    tag_mask: int
    tag_slot_mask: int
    tag_classes: int
    extended_tag_classes: int
    typed_selectors: int
    bits_offset: int
    ro_offset: int
    name_offset: int
    is_rw_flag: int
    meta_flag: int


def c_literal(text: str) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in text.encode()) + '"'


def printable(name: bytes) -> str:
    text = name.decode(errors="backslashreplace")
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


class Inferior(ABC):
    """The program that is being debugged. Each debugger supplies four ways into it."""

    @abstractmethod
    def read(self, address: int, size: int) -> bytes:
        """Raises Failure if the memory cannot be read."""

    @abstractmethod
    def symbol(self, name: str) -> int | None:
        """The address of an exported symbol."""

    @abstractmethod
    def evaluate(self, expression: str) -> int:
        """The value of the user's expression, as an address. Raises Failure."""

    @abstractmethod
    def call(self, expression: str) -> int:
        """As `evaluate`, for an expression in C that calls a function."""

    def export(self, name: str) -> int:
        address = self.symbol(name)
        if address is None:
            raise Failure("objc-rt is not loaded in this program")
        return address

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 8), "little")

    def string(self, address: int) -> bytes:
        text = bytearray()
        while True:
            part, end, _ = self.read(address, PAGE - address % PAGE).partition(b"\0")
            text += part
            if end:
                return bytes(text)
            address += len(part)

    def layout(self) -> Layout:
        count = len(Layout._fields)
        return Layout(*struct.unpack(f"<{count}Q", self.read(self.export(LAYOUT_SYMBOL), 8 * count)))

    def class_at(self, layout: Layout, address: int) -> tuple[str, bool]:
        """The name of a class, and whether it is a metaclass."""
        ro = self.word(address + layout.bits_offset)
        if self.word(ro) & layout.is_rw_flag:
            ro = self.word(ro + layout.ro_offset)
        name = printable(self.string(self.word(ro + layout.name_offset)))
        return name, bool(self.word(ro) & layout.meta_flag)

    def class_of(self, layout: Layout, address: int) -> int:
        if not address & layout.tag_mask:
            return self.word(address) & layout.class_mask
        slot = address & layout.tag_slot_mask
        if slot == EXTENDED_SLOT:
            return self.word(layout.extended_tag_classes + 8 * (address >> 4 & 0xFF))
        return self.word(layout.tag_classes + 8 * slot)

    def summary(self, kind: str, address: int) -> str | None:
        """Names an `id`, a `Class` or a `SEL`. None if there is no such thing at the address."""
        try:
            layout = self.layout()
            if address == 0:
                return {"id": "nil", "Class": "Nil", "SEL": "NULL"}[kind]
            if kind == "SEL":
                name_address = self.word(address) if layout.typed_selectors else address
                return f"@selector({printable(self.string(name_address))})"
            if kind == "Class":
                name, is_meta = self.class_at(layout, address)
                return f"{name} (meta)" if is_meta else name
            name, is_meta = self.class_at(layout, self.class_of(layout, address))
            return f"<{'class ' if is_meta else ''}{name}: {address:#x}>"
        except Failure:
            return None

    def describe(self, view: str, address: int, name: str, is_json: bool) -> str:
        function = f"(({DESCRIBE_TYPE}){self.export(DESCRIBE_SYMBOL):#x})"
        answer = self.call(f"{function}({c_literal(view)}, {address:#x}, {c_literal(name)}, {int(is_json)})")
        text = self.string(answer).decode(errors="backslashreplace").rstrip("\n")
        if text.startswith("error: "):
            raise Failure(text.removeprefix("error: "))
        return text

    def command(self, line: str) -> str:
        """Runs `objc LINE`."""
        line = line.strip()
        view, _, subject = line.removeprefix("--json").strip().partition(" ")
        return self.describe(view, *self.arguments(view, subject.strip()), is_json=line.startswith("--json"))

    def arguments(self, view: str, subject: str) -> tuple[int, str]:
        if view in ("pools", "memory", "classes") and not subject:
            return 0, ""
        if view == "object" and subject:
            return self.address_of(subject), ""
        if view == "send" and " " in subject:
            receiver, _, selector = subject.rpartition(" ")
            return self.address_of(receiver.strip()), selector
        if view in ("class", "cache") and subject:
            return self.address_of(subject), ""
        raise Failure(USAGE)

    def address_of(self, subject: str) -> int:
        """Class names come first: to evaluate one, a debugger would have the runtime realize the class."""
        found = json.loads(self.describe("address", 0, subject, is_json=True))
        if "error" in found:
            raise Failure(found["error"])
        return int(found["address"], 16) or self.evaluate(subject)
