import pytest

from gemhex_tools.errors import BuildError, MissingTool
from gemhex_tools.formats.palm_database import Attribute, Resource, read_database
from gemhex_tools.formats.prg import read_prg
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.elf import read_symbols
from gemhex_tools.toolchain.executables import prc_file, prg_file

from .support.folders import lay

START = """
    .section .text.start, "ax"
    .globl _start
_start:
    bra.w culprit
"""
both_machines = pytest.mark.parametrize("machine", ["palm", "atari"])


def link(folder, machine, files):
    folder.mkdir(exist_ok=True)
    files = {"start.S": START, **files}
    for name, text in files.items():
        (folder / name).write_text(text)
    sources = [folder / name for name in files if name.endswith((".c", ".S"))]
    return link_program(machine, sources, [folder], folder / "work")


def assembly(*lines, cpu="68000"):
    head = [f".cpu {cpu}", ".globl culprit", ".type culprit, @function", "culprit:"]
    return {"code.S": "\n".join([*head, *lines, "rts", ".size culprit, . - culprit", ""])}


@pytest.mark.parametrize(
    "instruction",
    [
        "bsr.l _start",
        "extb.l %d0",
        "mulu.l %d0, %d1",
        "tst.l %a0",
        "move.w (%a0, %d0.l*2), %d1",
        "move.w (1000, %a0, %d0.l), %d1",
        "move.w (100000, %a0), %d1",
        "move.w %d1, (100000, %a0)",
        "move.w ([4, %a0]), %d1",
        "fmove.x %fp0, %fp1",
    ],
)
def test_a_68020_instruction_is_refused(tmp_path, instruction):
    with pytest.raises(BuildError, match=r"^culprit: .* 68020 instruction"):
        link(tmp_path, "atari", assembly(instruction, cpu="68020"))


@pytest.mark.parametrize(
    "instruction",
    [
        "clr.l -5(%fp)",
        "move.w %d0, 11(%a0)",
        "move.w -3(%a0, %d0.w), %d0",
        "movem.l 1(%a0), %d0-%d3",
        "move.w 0xffff8241.w, %d0",
        "move.w culprit + 1(%pc), %d0",
    ],
)
def test_a_word_at_an_odd_displacement_is_refused(tmp_path, instruction):
    with pytest.raises(BuildError, match=r"^culprit: .* odd address"):
        link(tmp_path, "palm", assembly(instruction))


@both_machines
def test_what_only_looks_wrong_is_accepted(tmp_path, machine):
    lines = [
        *("movep.l %d0, 1(%a0)", "move.b 1(%a0), 3(%a1, %d0.w)", "lea 1(%a0), %a0", "spl 1(%a0)"),
        *("pea 3.w", "move.w #1, 10(%a0)", "btst #1, 7(%sp)", "trap #15", ".word 0xa08f"),
        *("move.w culprit(%pc, %d0.w), -2(%a0, %a1.l)", "bra.s 1f"),
        *(".type table, @object", "table: .word 0x49c0, 0x61ff", ".size table, 4", "after:", "1:"),
    ]
    assert bytes.fromhex("4e4f a08f") in link(tmp_path, machine, assembly(*lines)).image


@both_machines
def test_switches_are_accepted(tmp_path, machine):
    calls = "".join(f"case {n}: p[{n * n}] = {n}; break;" for n in range(12))
    names = "".join(f'case {n}: return "name {n}";' for n in range(12))
    code = f"""const char *culprit(int a, int b, volatile int *p) {{
        switch (a) {{ {calls} }} switch (b) {{ {names} }} return 0; }}"""
    assert b"name 11" in link(tmp_path, machine, {"code.c": code}).image


@pytest.mark.parametrize(
    ("machine", "code", "message"),
    [
        ("palm", "void absent(void); void culprit(void) { absent(); }", "culprit: .* absent"),
        ("atari", "void absent(void); void culprit(void) { absent(); }", "culprit: .* absent"),
        ("atari", "float culprit(float x) { return x * x; }", "culprit: .* __mulsf3"),
        ("palm", "int count; int culprit(void) { return ++count; }", "count: is a writable"),
        ("palm", "int culprit(void) { static int n = 3; return ++n; }", "n: is a writable"),
        (
            "palm",
            'const char *const names[] = {"a", "b"}; int culprit(int i) { return *names[i]; }',
            "names: holds an absolute address",
        ),
        (
            "palm",
            "const char big[66000] = {1}; int culprit(int i) { return big[i]; }",
            "big: at 66000 bytes.* 65000",
        ),
        ("atari", "void culprit(void) { int idle; }", ".*culprit.*\n.*unused variable"),
    ],
)
def test_bad_c_is_refused(tmp_path, machine, code, message):
    with pytest.raises(BuildError, match=f"^{message}"):
        link(tmp_path, machine, {"code.c": code})


@pytest.mark.parametrize(
    ("machine", "instruction", "message"),
    [("palm", "jsr _start:l", "absolute address"), ("atari", "jsr _start:w", "not a long")],
)
def test_an_address_that_the_loader_cannot_fix_is_refused(tmp_path, machine, instruction, message):
    with pytest.raises(BuildError, match=f"^culprit: .*{message}"):
        link(tmp_path, machine, assembly(instruction))


def test_the_entry_must_come_first(tmp_path):
    with pytest.raises(BuildError, match="_start: must come first"):
        link(tmp_path, "palm", {"start.S": ".globl _start\nnop\n_start: rts\n"})


def test_a_function_defined_twice_is_refused(tmp_path):
    with pytest.raises(BuildError, match=r"multiple definition of .culprit"):
        link(tmp_path, "atari", {**assembly(), "again.c": "void culprit(void) {}"})


def test_a_missing_compiler_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CROSS", "no-such-")
    with pytest.raises(MissingTool, match="no-such-gcc"):
        link(tmp_path, "palm", assembly())


PROGRAM = {
    "value.h": "#define VALUE 0x1234\n",
    "blob.bin": "first",
    "blob.S": '.section .rodata\n.globl blob\nblob: .incbin "blob.bin"\n',
    "code.c": """#include "value.h"
        extern const char blob[];
        int culprit(int i) { return blob[i] ^ VALUE; }""",
}


@both_machines
def test_the_folder_does_not_change_the_output(tmp_path, machine):
    one, other = (link(tmp_path / name, machine, PROGRAM) for name in ("a", "déjà vu"))
    assert one.elf.read_bytes() == other.elf.read_bytes()


def test_only_what_changed_is_compiled_again(tmp_path):
    def rebuild(changes):
        before = {(path, path.stat().st_ino) for path in tmp_path.rglob("*.o")}
        image = link(tmp_path, "atari", PROGRAM | changes).image
        after = {(path, path.stat().st_ino) for path in tmp_path.rglob("*.o")}
        return image, {path.name for path, _ in after - before}

    first, _ = rebuild({})
    assert rebuild({}) == (first, set())
    assert rebuild({"blob.bin": "other"}) == (first.replace(b"first", b"other"), {"blob.o"})
    changed = first.replace(b"\x12\x34", b"\x43\x21")
    assert rebuild({"value.h": "#define VALUE 0x4321\n"}) == (changed, {"code.o"})


def test_a_build_that_was_moved_keeps_its_objects(tmp_path):
    def objects_after_linking(folder):
        sources = sorted(folder.glob("generated/*.[cS]"))
        link_program("atari", sources, [folder / "generated"], folder / "work")
        return {path.stat().st_ino for path in folder.glob("work/**/*.o")}

    lay(tmp_path / "here/generated", PROGRAM | {"start.S": START})
    before = objects_after_linking(tmp_path / "here")
    assert objects_after_linking((tmp_path / "here").rename(tmp_path / "there")) == before


@pytest.mark.parametrize("naming", ['"outer.h"', "<outer.h>", "NAME"])
def test_a_change_in_a_header_is_found_however_it_is_included(tmp_path, naming):
    code = f'#define NAME "outer.h"\n# include {naming}\nint culprit(void) {{ return VALUE; }}'
    files = {"code.c": code, "outer.h": '#include "inner.h"'}
    for value in ("1234", "4321"):
        image = link(tmp_path, "atari", files | {"inner.h": f"#define VALUE 0x{value}"}).image
        assert bytes.fromhex(value) in image


def test_symbols_keep_statics_apart_and_drop_unused_code(tmp_path):
    static = "static volatile short twin[%d];"
    files = {
        "a.c": static % 2
        + """void other(void); void unused(void) {}
        __attribute__((noinline)) static void cloned(int i, int j) { twin[i] = j; }
        void culprit(int i) { cloned(i, 7); other(); }""",
        "b.c": static % 3 + "void other(void) { twin[1]++; }",
    }
    linked = link(tmp_path, "atari", files)
    assert (linked.symbols["twin"].size, linked.symbols["twin@b.c"].size) == (4, 6)
    assert "cloned" in linked.symbols
    assert not {"unused", "memcpy"} & set(linked.symbols)
    assert read_symbols(linked.elf) == linked.symbols


def test_a_prg_relocates_its_addresses(tmp_path):
    code = "int zeroed[100]; int *volatile pointer = zeroed; int culprit(void) { return *pointer; }"
    linked = link(tmp_path, "atari", {"code.c": code})
    program = read_prg(prg_file(linked))
    targets = {int.from_bytes(program.text[at : at + 4]) for at in program.relocations}
    assert targets == {linked.symbols[name].address for name in ("zeroed", "pointer")}
    assert len(program.text) + program.bss_size >= sum(linked.symbols["zeroed"])


def test_a_prc_has_what_the_launcher_needs(tmp_path):
    linked = link(tmp_path, "palm", assembly())
    database = read_database(prc_file(linked, "Game", "GAME", 300, [Resource("tver", 1, b"1\0")]))
    found = {(each.type, each.id): each.data for each in database.resources}
    assert list(found) == [("code", 0), ("code", 1), ("data", 0), ("pref", 0), ("tver", 1)]
    assert int.from_bytes(found["code", 0][4:8]) == 300
    assert found["code", 1] == linked.image
    assert (database.name, database.type, database.creator) == ("Game", "appl", "GAME")
    assert database.attributes == Attribute.RESOURCES | Attribute.BACKUP
    assert database.created and database.modified
