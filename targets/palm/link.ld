/* The `code 1` resource. The tables lie between two halves of the code, within reach of both;
   the build lists the halves. .data and .bss are here only so that it can refuse what is in them. */
ENTRY(_start)
SECTIONS
{
    .text 0 : SUBALIGN(2) {
        KEEP(*(.text.start))
        INCLUDE first_half.ld
    }
    .rodata : ALIGN(2) { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) . = ALIGN(2); }
    .text.second : SUBALIGN(2) {
        *(.text.relay)
        INCLUDE second_half.ld
    }
    .data : { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
