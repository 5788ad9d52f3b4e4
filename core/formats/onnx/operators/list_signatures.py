"""Writes Signatures.inc from the definitions of the installed onnx package. Run it when ONNX has a new operator set."""

from pathlib import Path
from typing import Any

import onnx  # type: ignore[import]

LETTERS = {"FLOAT": "f", "INT": "i", "STRING": "s", "TENSOR": "t", "FLOATS": "F", "INTS": "I", "STRINGS": "S"}
MARKS = {"Single": "", "Optional": "?", "Variadic": "*"}


def operands_of(schema: Any) -> list[str]:
    """Operands that must have one type get the position of the first of them."""
    groups = [each.type_str if each.is_homogeneous and "(" not in each.type_str else object() for each in schema.inputs]
    words = []
    for operand, group in zip(schema.inputs, groups):
        types = sum(1 << number for name, number in onnx.TensorProto.DataType.items()
                    if f"tensor({name.lower()})" in operand.types)
        words.append(f"{groups.index(group)}={types:x}{MARKS[operand.option.name]}")
    return words


def main() -> None:
    lines = [
        f"// Written by list_signatures.py from onnx {onnx.__version__}. See Signatures.cpp for the notation.",
        f"constexpr std::int64_t newestKnownSet = {onnx.defs.onnx_opset_version()};",
        "constexpr const char* signatureRows[] = {",
    ]
    last: tuple[str, list[str]] = ("", [])
    for schema in sorted(onnx.defs.get_all_schemas_with_history(), key=lambda each: (each.name, each.since_version)):
        words = ["-"] if schema.deprecated else operands_of(schema) + [
            f"{name}:{LETTERS.get(attribute.type.name, 'x')}{'!' * attribute.required}"
            for name, attribute in sorted(schema.attributes.items())
        ]
        if not schema.domain and (schema.name, words) != last:
            lines.append('"' + " ".join([schema.name, str(schema.since_version), *words]) + '",')
            last = (schema.name, words)
    Path(__file__).with_name("Signatures.inc").write_text("\n".join([*lines, "};", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
