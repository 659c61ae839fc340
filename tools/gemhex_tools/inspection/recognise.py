"""Telling a file's format from its content; its name plays no part."""

import codecs
import re
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex.storage import envelope
from gemhex_tools.formats import floppy_reader, msa, palm_database, prg, resource_file
from gemhex_tools.inspection import describe, floppies
from gemhex_tools.inspection.contents import Contents
from gemhex_tools.limits import MAX_FILE_SIZE, read_limited

_BY_MAGIC = {
    prg.MAGIC: describe.atari_program,
    resource_file.MAGIC: describe.resource_file,
    envelope.MAGIC: describe.stored_file,
    msa.MAGIC: floppies.msa_image,
}
_CONTROL_CODE = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def open_file(path: Path) -> Contents:
    data = read_limited(path, MAX_FILE_SIZE)
    try:
        return recognise(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def recognise(data: bytes) -> Contents:
    # First, since a boot sector's jump can be a program's magic number.
    if floppy_reader.looks_like_floppy(data):
        return floppies.plain_image(data)
    could_be_palm = palm_database.looks_like_database(data)
    for magic, reader in _BY_MAGIC.items():
        if data.startswith(magic):
            try:
                return reader(data)
            except InputError as error:
                # A Palm database starts with its name, which may be anything.
                if not could_be_palm:
                    raise
                try:
                    return describe.palm_database(data)
                except InputError:
                    raise error from None
    if could_be_palm:
        return describe.palm_database(data)
    raise InputError(_why_not(data))


def _why_not(data: bytes) -> str:
    if not data:
        return "the file is empty"
    if floppy_reader.has_floppy_size(data):
        return "this has the size of a floppy image, but no FAT file system"
    known = "a Palm database, an Atari program, a floppy image or a Gemhex file"
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if utf16 or not _CONTROL_CODE.search(data):
        return f"this is a text file, not {known}"
    return f"this is not {known}: it starts with the bytes {data[:4].hex(' ').upper()}"
