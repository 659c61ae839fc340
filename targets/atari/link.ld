/* Linked at 0: TOS adds the load address to every long in the PRG's relocation table. */
ENTRY(_start)
SECTIONS
{
    .text 0 : SUBALIGN(2) { KEEP(*(.text.start)) *(.text .text.*) }
    .rodata : ALIGN(2) { *(.rodata .rodata.*) . = ALIGN(2); }
    .data : ALIGN(2) { *(.data .data.*) . = ALIGN(2); }
    .bss : ALIGN(2) { __bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); __bss_end = .; }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
