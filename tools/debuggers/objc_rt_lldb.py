"""objc-rt for lldb: the `objc` command, and `id`, `Class` and `SEL` printed by name.

Load it with `command script import PREFIX/share/objc-rt/objc_rt_lldb.py`.
"""

import lldb  # type: ignore[import-not-found]
from objc_rt_inferior import USAGE, Failure, Inferior

TYPE_NAMES = {
    "id": ["id", "objc_object *"],
    "Class": ["Class", "objc_class *"],
    "SEL": ["SEL", "objc_selector *"],
}
TIMEOUT_MICROSECONDS = 20_000_000


class LldbInferior(Inferior):
    def __init__(self, target: lldb.SBTarget, frame: lldb.SBFrame) -> None:
        self.target = target
        self.frame = frame

    def read(self, address: int, size: int) -> bytes:
        error = lldb.SBError()
        data = self.target.GetProcess().ReadMemory(address % (1 << 64), size, error)
        if error.Fail():
            raise Failure(error.GetCString())
        return bytes(data)

    def symbol(self, name: str) -> int | None:
        found = self.target.FindSymbols(name)
        addresses = (each.GetSymbol().GetStartAddress().GetLoadAddress(self.target) for each in found)
        return next((int(each) for each in addresses if each != lldb.LLDB_INVALID_ADDRESS), None)

    def evaluate(self, expression: str) -> int:
        variable = self.frame.GetValueForVariablePath(expression)
        return int(variable.GetValueAsUnsigned()) if variable.GetError().Success() else self.call(expression)

    def call(self, expression: str) -> int:
        options = lldb.SBExpressionOptions()
        # As Objective-C, the expression would need Apple's runtime.
        options.SetLanguage(lldb.eLanguageTypeC_plus_plus)
        options.SetIgnoreBreakpoints(True)
        options.SetTryAllThreads(False)
        options.SetTimeoutInMicroSeconds(TIMEOUT_MICROSECONDS)
        options.SetSuppressPersistentResult(True)
        value = self.frame.EvaluateExpression(f"(unsigned long)({expression})", options)
        if value.GetError().Fail():
            raise Failure((value.GetError().GetCString() or "the program is not running").strip())
        return int(value.GetValueAsUnsigned())


def command(
    _debugger: lldb.SBDebugger,
    line: str,
    context: lldb.SBExecutionContext,
    result: lldb.SBCommandReturnObject,
    _session: object,
) -> None:
    try:
        result.AppendMessage(LldbInferior(context.GetTarget(), context.GetFrame()).command(line))
    except Failure as failure:
        result.SetError(str(failure))


command.__doc__ = USAGE


def summarize(kind: str, value: lldb.SBValue) -> str:
    return LldbInferior(value.GetTarget(), value.GetFrame()).summary(kind, value.GetValueAsUnsigned()) or ""


def summarize_id(value: lldb.SBValue, _session: object) -> str:
    return summarize("id", value)


def summarize_Class(value: lldb.SBValue, _session: object) -> str:
    return summarize("Class", value)


def summarize_SEL(value: lldb.SBValue, _session: object) -> str:
    return summarize("SEL", value)


def is_instance_pointer(pointer: lldb.SBType, _session: object) -> bool:
    target = pointer.GetPointeeType().GetCanonicalType()
    return bool(target.GetTypeClass() in (lldb.eTypeClassObjCInterface, lldb.eTypeClassObjCObject))


def __lldb_init_module(debugger: lldb.SBDebugger, _session: object) -> None:
    debugger.HandleCommand(f"command script add --function {__name__}.command objc")
    for kind, names in TYPE_NAMES.items():
        quoted = " ".join(f'"{name}"' for name in names)
        function = f"{__name__}.summarize_{kind}"
        debugger.HandleCommand(f"type summary add -w objc-rt --skip-pointers -F {function} {quoted}")
    # Before lldb 16 this fails, and a `Dog *` stays a bare address.
    recognizer = f"--recognizer-function {__name__}.is_instance_pointer"
    debugger.GetCommandInterpreter().HandleCommand(
        f"type summary add -w objc-rt -F {__name__}.summarize_id {recognizer}", lldb.SBCommandReturnObject()
    )
    debugger.HandleCommand("type category enable objc-rt")
