## A snippet as Gematria writes them: every register, the stack pointer too,
## points into one mapped page.
# DEFINE: %{args} = -mode=latency -snippets-file=%s -execution-mode=subprocess
# RUN: %simulate SIM_COUNTS=5000 llvm-exegesis %{args} -repetition-mode=middle-half-loop \
# RUN:   -min-instructions=4000 -loop-body-size=100 | FileCheck %s --check-prefixes=KEY,PERF
# RUN: (llvm-exegesis %{args} -counter=clock || true) | FileCheck %s --check-prefixes=KEY,CLOCK

# KEY:      instructions:
# KEY-NEXT:   - 'MOV64rm RAX RSP i_0x1 %noreg i_0x8 %noreg'
# KEY-NEXT:   - 'ADD64rm R8 R8 RAX i_0x1 %noreg i_0x0 %noreg'
# KEY-NEXT:   - 'MOV32mr RBX i_0x1 %noreg i_0x40 %noreg R8D'
# KEY-NEXT:   - 'ADDSDrr_Int XMM0 XMM0 XMM1'
# KEY-NEXT: config: ''
# KEY-NEXT: register_initial_values:
# KEY-NEXT:   - 'RSP=0x12345600'
# PERF:     value: 1.25, per_snippet_value: 5.00,
# CLOCK:    {{key: latency, value: |error: .noisy}}

# LLVM-EXEGESIS-DEFREG RSP 12345600
# LLVM-EXEGESIS-DEFREG RBX 12345600
# LLVM-EXEGESIS-DEFREG R8 12345600
# LLVM-EXEGESIS-DEFREG R9 12345600
# LLVM-EXEGESIS-DEFREG XMM0 12345600
# LLVM-EXEGESIS-DEFREG XMM1 12345600
# LLVM-EXEGESIS-DEFREG EFLAGS 0
# LLVM-EXEGESIS-MEM-DEF MEM 4096 0000000012345600
# LLVM-EXEGESIS-MEM-MAP MEM 305418240
# LLVM-EXEGESIS-LOOP-REGISTER R9
movq 8(%rsp), %rax
addq (%rax), %r8
movl %r8d, 64(%rbx)
addsd %xmm1, %xmm0
