"""Source without its functions' annotations. Python compiles each set to a function, which the page would load."""

import ast
from collections.abc import Iterator
from itertools import accumulate


def unannotated(source: bytes) -> bytes:
    """Every line keeps its number, for tracebacks. A class's fields keep their types, which pydantic reads."""
    for start, end in sorted(_spans(source), reverse=True):
        source = source[:start] + b"\\\n" * source.count(b"\n", start, end) + source[end:]
    return source


def _spans(source: bytes) -> Iterator[tuple[int, int]]:
    """Each annotation, from the colon or the arrow before it."""
    line_starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.arg(annotation=ast.expr() as annotation):
                sign = b":"
            case (
                ast.FunctionDef(returns=ast.expr() as annotation)
                | ast.AsyncFunctionDef(returns=ast.expr() as annotation)
            ):
                sign = b"->"
            case _:
                continue
        assert annotation.end_lineno is not None
        assert annotation.end_col_offset is not None
        start = line_starts[annotation.lineno - 1] + annotation.col_offset
        yield source.rindex(sign, 0, start), line_starts[annotation.end_lineno - 1] + annotation.end_col_offset
