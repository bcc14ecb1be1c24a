"""Measure anyforge beside its peers. It needs Linux, uv, npm and git."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Run as a folder, this package would be on the path in place of its parent.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from bench.command import main

    main()
