/* The `code 1` resource. .data and .bss are here only so that the build can refuse what is in them. */
ENTRY(_start)
SECTIONS
{
    .text 0 : SUBALIGN(2) { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : ALIGN(2) { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) . = ALIGN(2); }
    .data : { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
