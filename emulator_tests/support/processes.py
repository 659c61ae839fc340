"""Which processes a test has left running."""

import os
from pathlib import Path


def children():
    return Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
