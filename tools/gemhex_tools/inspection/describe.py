"""The facts and the parts of each format."""

from datetime import datetime, timedelta

from gemhex.core.errors import InputError
from gemhex.storage.envelope import MAGIC, read_stored
from gemhex_tools.formats.binary import decode_name
from gemhex_tools.formats.palm_database import Attribute, Database, read_database
from gemhex_tools.formats.prg import read_prg
from gemhex_tools.formats.resource_file import entry_spans
from gemhex_tools.inspection.contents import Contents, Facts, Part
from gemhex_tools.inspection.stored import FORMAT_NAMES, stored_facts

_LONGEST_NAME = 255


def palm_database(data: bytes) -> Contents:
    database = read_database(data)
    facts: Facts = {
        "format": "Palm PRC" if database.holds_resources else "Palm PDB",
        "size": len(data),
        "name": database.name,
        "type": database.type,
        "creator": database.creator,
        "version": database.version,
        **_application(database),
        "attributes": [
            name.lower().replace("_", " ")
            for name, bit in Attribute.__members__.items()
            if database.attributes & bit
        ],
        "created": _palm_date(database.created),
        "modified": _palm_date(database.modified),
        "backed_up": _palm_date(database.backed_up),
        "app_info_size": len(database.app_info),
        "sort_info_size": len(database.sort_info),
    }
    infos = [Part("app_info", database.app_info), Part("sort_info", database.sort_info)]
    contents = Contents(facts, [part for part in infos if part.data], database.warnings)
    (_add_resources if database.holds_resources else _add_records)(contents, database)
    return contents


def _application(database: Database) -> Facts:
    """As the launcher shows them, which goes by the database's name if there is no other."""
    facts: Facts = {}
    if database.holds_resources and database.type == "appl":
        facts["application_name"] = database.name
    for key, type_ in (("application_name", "tAIN"), ("application_version", "tver")):
        found = [each for each in database.resources if each.type == type_]
        if found and (text := decode_name(min(found).data[:_LONGEST_NAME])):
            facts[key] = text
    return facts


def _add_resources(contents: Contents, database: Database) -> None:
    contents.facts["resources"] = [
        {"type": each.type, "id": each.id, "size": len(each.data)} for each in database.resources
    ]
    contents.parts += [
        Part(f"{each.type}.{each.id}", each.data, each.type) for each in database.resources
    ]


def _add_records(contents: Contents, database: Database) -> None:
    records = database.records
    contents.facts["records"] = [
        {
            "index": index,
            "id": each.unique_id,
            "attributes": each.attributes,
            "size": len(each.data),
        }
        for index, each in enumerate(records)
    ]
    contents.parts += [Part(f"record.{index}", each.data) for index, each in enumerate(records)]
    if len(records) == 1 and records[0].data.startswith(MAGIC):
        try:
            contents.facts |= stored_facts(read_stored(records[0].data), contents.warnings)
        except InputError as error:
            contents.warnings.append(str(error))


def _palm_date(seconds: int) -> str | None:
    if not seconds:
        return None
    # Palm OS counts from 1904, but some desktop tools counted from 1970.
    epoch = datetime(1904 if seconds >> 31 else 1970, 1, 1)
    return (epoch + timedelta(seconds=seconds)).isoformat(" ")


def atari_program(data: bytes) -> Contents:
    program = read_prg(data)
    facts: Facts = {
        "format": "Atari program",
        "size": len(data),
        "text_size": len(program.text),
        "data_size": len(program.data),
        "bss_size": program.bss_size,
        "symbol_table_size": len(program.symbol_table),
        "flags": program.flags,
        "relocatable": not program.absolute,
        "relocations": len(program.relocations),
        "trailing_size": len(program.trailing),
    }
    parts = [
        Part("text", program.text),
        Part("data", program.data),
        Part("symbols", program.symbol_table),
        Part("trailing", program.trailing),
    ]
    return Contents(facts, [part for part in parts if part.data], program.warnings)


def resource_file(data: bytes) -> Contents:
    spans = entry_spans(data).items()
    facts: Facts = {
        "format": "Gemhex resource file",
        "size": len(data),
        "resources": [{"name": name, "offset": at, "size": size} for name, (at, size) in spans],
    }
    parts = [Part(name, data[at : at + size], name.partition(".")[0]) for name, (at, size) in spans]
    return Contents(facts, [*parts])


def stored_file(data: bytes) -> Contents:
    envelope = read_stored(data)
    name = FORMAT_NAMES[envelope.kind]
    contents = Contents({"format": name, "size": len(data)}, [Part("payload", envelope.payload)])
    contents.facts |= stored_facts(envelope, contents.warnings)
    return contents
