"""Printing a figure beside its target."""


def report(what: str, figure: str, target: str = "", *, met: bool = True) -> bool:
    """Print a line, and return whether the target was met."""
    verdict = f"  target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"{what:<58} {figure:>26}{verdict}", flush=True)
    return met
