"""Build the site from this checkout into dist/."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent

if __name__ == "__main__":
    sys.path[:0] = [str(ROOT / "engine"), str(ROOT / "app")]
    from tents_cli.site import BuildError, build_site

    try:
        print(f"Built {build_site(ROOT / 'dist')}")
    except BuildError as error:
        sys.exit(str(error))
