"""Give whole tasks to a model three ways. It needs Linux, uv, git, curl and jq."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Run as a folder, this package would be on the path in place of scripts/.
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    from bench.trial.command import main

    main()
