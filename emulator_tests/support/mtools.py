"""mtools, as a second opinion on floppy images."""

import os
import subprocess


def mtools(tool, image, *arguments):
    command = [tool, "-i", image, *arguments]
    environment = {**os.environ, "MTOOLS_SKIP_CHECK": "1"}
    return subprocess.run(command, env=environment, check=True, capture_output=True).stdout
