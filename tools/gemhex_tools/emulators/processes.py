"""Starting and ending emulators and their helpers, so that none outlives us."""

import shutil
import subprocess

from gemhex_tools.errors import MissingTool


def tied_to_us(tool: str, package: str) -> list[str]:
    """The start of a command line. On Linux the tool is killed when the calling thread ends."""
    path = shutil.which(tool)
    if path is None:
        raise MissingTool(f"{tool} is not installed; on Debian: sudo apt-get install {package}")
    # Elsewhere Hatari dies of a broken pipe at its next breakpoint.
    setpriv = shutil.which("setpriv")
    return [setpriv, "--pdeathsig", "KILL", path] if setpriv else [path]


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in (process.stdin, process.stdout):
        if pipe:
            pipe.close()
