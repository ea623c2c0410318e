from pathlib import Path


def notices(modules: Path) -> str:
    """The licence notices of all that the page bundles."""
    licences = sorted([*modules.glob("*/LICENSE*"), *modules.glob("@*/*/LICENSE*")])
    return "\n\n".join(f"{path.parent.name}\n\n{path.read_text('utf-8')}" for path in licences)
