"""Turns an expression such as `umin(a + b, 7), a == b` into LLVM IR.

The syntax is Python's. A, B and C are the inputs, of 64 bits, and a, b and c their low halves. `>>` shifts zeros in.
A call is one of:

    u16(x), i64(x), ...   a cast, which extends with zeros or with the sign
    pair(x), pair(x, y)   32 bits as two numbers of 16, and those made of two
    in_v(x), in_a(x)      x, in a vector or accumulator register
    select(p, x, y)       a choice with no branch
    branch(p, x, y)       the same with one, so that exec changes
    in_lane(x, n)         x as lane n computes it, for folding only
    slt, udiv, ashr, ...  the instruction or comparison of that name
    uadd_overflow, ...    whether that operation overflows
    any other name        an intrinsic
"""

import ast
import re
from collections.abc import Callable
from typing import NamedTuple

PAIR = "<2 x i16>"
OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "lshr",
    ast.Eq: "eq",
    ast.NotEq: "ne",
}
INSTRUCTIONS = {*OPERATORS.values(), "ashr", "udiv", "sdiv", "urem", "srem"}
COMPARISONS = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]
TARGET_INTRINSICS = {"ubfe", "sbfe", "perm", "mbcnt_lo", "mbcnt_hi", "readlane", "readfirstlane", "writelane", "ballot"}
# These take a flag that would make some result poison.
FLAGGED = {"abs", "ctlz", "cttz"}


class Value(NamedTuple):
    """A number in the text has no type until it meets a value that has one."""

    type: str
    text: str

    def __str__(self) -> str:
        return f"{self.type} {self.text}"

    def typed(self, wanted: str) -> "Value":
        if self.type:
            return self
        return Value(wanted, f"splat (i16 {self.text})" if wanted == PAIR else self.text)


# Gives the input of a name, in a lane.
Inputs = Callable[[str, int], Value]


class Builder:
    """Collects the instructions of one function."""

    def __init__(self, inputs: Inputs, folding: bool) -> None:
        self.lines = ["entry:"]
        self._inputs = inputs
        self._folding = folding
        self._block = "entry"

    def results(self, expression: str, lane: int = 0) -> list[Value]:
        """The value of each part between commas, in 32 or 64 bits."""
        parts = ast.parse(expression + ",", mode="eval").body
        assert isinstance(parts, ast.Tuple)
        values = [self._value(part, lane).typed("i32") for part in parts.elts]
        return [value if value.type == "i64" else self._cast(value, "u32") for value in values]

    def _emit(self, result: str, text: str) -> Value:
        name = f"%t{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return Value(result, name)

    def _value(self, node: ast.expr, lane: int) -> Value:
        match node:
            case ast.Constant() | ast.UnaryOp(ast.USub()):
                return Value("", str(ast.literal_eval(node)))
            case ast.Name("a" | "b" | "c" as name):
                return self._cast(self._inputs(name.upper(), lane), "u32")
            case ast.Name(name):
                return self._inputs(name, lane)
            case ast.UnaryOp(ast.Invert(), operand):
                return self._call("xor", [self._value(operand, lane), Value("", "-1")])
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._call(OPERATORS[type(operator)], [self._value(left, lane), self._value(right, lane)])
            case ast.Call(ast.Name("in_lane"), [operand, number]):
                return self._value(operand, ast.literal_eval(number))
            case ast.Call(ast.Name("branch"), [test, taken, other]) if not self._folding:
                return self._branch(self._value(test, lane), taken, other)
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, [self._value(argument, lane) for argument in arguments])
        raise ValueError(f"cannot read {ast.unparse(node)}")

    def _branch(self, test: Value, *arms: ast.expr) -> Value:
        label = f"b{len(self.lines)}"
        self.lines.append(f"br {test}, label %{label}.0, label %{label}.1")
        arriving = []
        for index, arm in enumerate(arms):
            self._block = f"{label}.{index}"
            self.lines.append(f"{self._block}:")
            arriving.append(f"[{self._value(arm, 0).text}, %{self._block}]")
            self.lines.append(f"br label %{label}")
        self._block = label
        self.lines.append(f"{label}:")
        return self._emit("i32", "phi i32 " + ", ".join(arriving))

    def _cast(self, value: Value, name: str) -> Value:
        wanted = f"i{name[1:]}"
        if value.type == PAIR:
            value = self._emit("i32", f"bitcast {value} to i32")
        if value.type in ("", wanted):
            return value.typed(wanted)
        how = "trunc" if int(value.type[1:]) > int(name[1:]) else "zext" if name[0] == "u" else "sext"
        return self._emit(wanted, f"{how} {value} to {wanted}")

    def _call(self, name: str, values: list[Value]) -> Value:
        if re.fullmatch(r"[ui]\d+", name):
            return self._cast(values[0], name)
        if name in ("in_v", "in_a"):
            moved = f'call {values[0].type} asm "", "={name[-1]},0"({values[0]})'
            return values[0] if self._folding else self._emit(values[0].type, moved)
        if name == "pair" and len(values) == 2:
            low = self._emit(PAIR, f"insertelement {PAIR} poison, {values[0]}, i32 0")
            return self._emit(PAIR, f"insertelement {low}, {values[1]}, i32 1")
        if name == "pair":
            return self._emit(PAIR, f"bitcast {values[0].typed('i32')} to {PAIR}")
        chooses = name in ("select", "branch")
        common = next((value.type for value in values[chooses:] if value.type), "i32")
        values = [value.typed(common) for value in values]
        listed = ", ".join(map(str, values))
        if chooses:
            return self._emit(common, f"select {listed}")
        if name in COMPARISONS:
            return self._emit("i1", f"icmp {name} {values[0]}, {values[1].text}")
        if name in INSTRUCTIONS:
            return self._emit(common, f"{name} {values[0]}, {values[1].text}")
        if name.endswith("_overflow"):
            both = f"{{{common}, i1}}"
            result = self._emit(both, f"call {both} @llvm.{name.replace('_', '.with.')}({listed})")
            return self._emit("i1", f"extractvalue {result}, 1")
        common = "i64" if name == "ballot" else common
        intrinsic = "amdgcn." * (name in TARGET_INTRINSICS) + name.replace("_", ".")
        return self._emit(common, f"call {common} @llvm.{intrinsic}({listed}{', i1 false' * (name in FLAGGED)})")
