"""Folders of resources and of builds, as a user would have them."""

import shutil
from pathlib import Path

from PIL import Image

from gemhex_tools.pack.resources import Resources


def lay(folder, files):
    """Writes pictures, texts and bytes by their names, and lays the folder over our resources."""
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path, "PNG")
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Resources(folder)


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def copy_build(build, folder):
    """As `gemhex build --out` would have written it."""
    return shutil.copytree(build.folder, folder, ignore=shutil.ignore_patterns("work"))
