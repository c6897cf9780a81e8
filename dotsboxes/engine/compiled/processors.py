"""Copies of the machine code for newer x86 processors, and a function that says which will run.

Every copy gives the very same answers. Wider registers only make it quicker.
"""

import re

from llvmlite import binding as llvm

from dotsboxes.engine.native.layout import SYMBOL_PREFIX

IS_X86 = llvm.get_process_triple().startswith("x86_64")  # or else ARM
# By the generation that `newest` returns. It returns -1 for a processor older than them all.
PROCESSORS = ("x86-64-v2", "x86-64-v3", "x86-64-v4") if IS_X86 else ("generic",)

_CPUID = 'call {i32, i32, i32, i32} asm "cpuid", "={ax},={bx},={cx},={dx},0,2"'
# The bits are from the x86-64 psABI's levels: what the processor has, and what the system saves.
_NEWEST_X86 = f"""
    %basic = {_CPUID}(i32 1, i32 0)
    %basic.c = extractvalue {{i32, i32, i32, i32}} %basic, 2
    %v2.basic = and i32 %basic.c, {0x98_2201}  ; SSE3, SSSE3, CX16, SSE4.1, SSE4.2 and POPCNT
    %is.v2 = icmp eq i32 %v2.basic, {0x98_2201}
    %basic.wanted = and i32 %basic.c, {0x3840_1000}  ; AVX, F16C, FMA, MOVBE and OSXSAVE
    %has.avx = icmp eq i32 %basic.wanted, {0x3840_1000}
    br i1 %has.avx, label %further, label %oldest
oldest:
    %older = select i1 %is.v2, i64 0, i64 -1
    ret i64 %older
further:
    %more = {_CPUID}(i32 7, i32 0)
    %more.b = extractvalue {{i32, i32, i32, i32}} %more, 1
    %extended = {_CPUID}(i32 {0x8000_0001}, i32 0)
    %extended.c = extractvalue {{i32, i32, i32, i32}} %extended, 2
    %saved = call i32 asm sideeffect "xgetbv", "={{ax}},{{cx}},~{{dx}}"(i32 0)
    %v3.more = and i32 %more.b, {0x128}  ; AVX2, BMI1 and BMI2
    %v3.extended = and i32 %extended.c, {0x20}  ; LZCNT
    %v3.saved = and i32 %saved, {0x6}
    %v3.some = add i32 %v3.more, %v3.extended
    %v3.all = add i32 %v3.some, %v3.saved
    %is.v3 = icmp eq i32 %v3.all, {0x128 + 0x20 + 0x6}
    %v4.more = and i32 %more.b, {0xD003_0000}  ; AVX-512 F, DQ, CD, BW and VL
    %v4.saved = and i32 %saved, {0xE0}
    %v4.all = or i32 %v4.more, %v4.saved
    %is.v4 = icmp eq i32 %v4.all, {0xD003_00E0}
    %newer = select i1 %is.v4, i64 2, i64 1
    %newest = select i1 %is.v3, i64 %newer, i64 0
    ret i64 %newest
"""


def for_every_processor(module: llvm.ModuleRef, linkage: str) -> llvm.ModuleRef:
    """Each copy's symbols have its generation after the prefix."""
    body = _NEWEST_X86 if IS_X86 else "ret i64 0"
    result = llvm.parse_assembly(f"define {linkage} i64 @{SYMBOL_PREFIX}newest() {{\n{body}\n}}")
    assembly = str(module)
    for generation, processor in enumerate(PROCESSORS):
        copy = assembly.replace(f"@{SYMBOL_PREFIX}", f"@{SYMBOL_PREFIX}{generation}_")
        copy = re.sub(r"(?m)^attributes #\d+ = \{", rf'\g<0> "target-cpu"="{processor}"', copy)
        result.link_in(llvm.parse_assembly(copy))
    return result
