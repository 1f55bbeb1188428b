//===- SandboxRuntime.cpp - The code that stays in the child process ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/SandboxRuntime.h"

using namespace llvm;
using namespace llvm::exegesis;
using runtime::State;

static_assert(sizeof(runtime::Step) == 64 && runtime::StateOffset == 0x10000 &&
                  offsetof(State, AddressLimit) == 48 &&
                  offsetof(State, MapPage) == 64 &&
                  offsetof(State, Reply) == 128,
              "the assembly below relies on this layout");

// The code is data here; it only runs from its copy in the child.
asm(R"(
  .pushsection .rodata
  .balign 64
exegesis_runtime_begin:
.Lbegin:
  .set .Lcursor,        .Lbegin + 0x10000
  .set .Lcalls_left,    .Lcursor + 8
  .set .Lstart_time,    .Lcursor + 16
  .set .Lstopped_at,    .Lcursor + 24
  .set .Lsignal,        .Lcursor + 32
  .set .Lpages_left,    .Lcursor + 40
  .set .Laddress_limit, .Lcursor + 48
  .set .Lmap_page,      .Lcursor + 64
  .set .Lreply,         .Lcursor + 128
)"
#if defined(__x86_64__)
    R"(
.Lnext:
  mov .Lcursor(%rip), %rbx
  mov %rax, 56(%rbx)
  addq $64, .Lcursor(%rip)
.Lstart:
  mov .Lcursor(%rip), %rbx
  mov (%rbx), %rax
  cmp $-1, %rax
  je .Lcall
  jl .Lstop
  mov 8(%rbx), %rdi
  mov 16(%rbx), %rsi
  mov 24(%rbx), %rdx
  mov 32(%rbx), %r10
  mov 40(%rbx), %r8
  mov 48(%rbx), %r9
  syscall
  cmp $-4095, %rax
  jb .Lnext
  mov %rax, 56(%rbx)
.Lstop:
  ud2

.Lcall:
  ldmxcsr .Lflush_denormals(%rip)
  mov 16(%rbx), %rax
  mov %rax, .Lcalls_left(%rip)
  lfence
  rdtsc
  shl $32, %rdx
  or %rdx, %rax
  mov %rax, .Lstart_time(%rip)
.Lagain:
  mov .Lcursor(%rip), %rbx
  mov 24(%rbx), %rdi
  mov 32(%rbx), %rsp
  lfence
  jmp *8(%rbx)
  .balign 64
.Lresume:
  lfence
  decq .Lcalls_left(%rip)
  jnz .Lagain
  lfence
  rdtsc
  shl $32, %rdx
  or %rdx, %rax
  sub .Lstart_time(%rip), %rax
  jmp .Lnext

.Lhandler:
  mov %rsi, .Lsignal(%rip)
  cmp $11, %edi                      # SIGSEGV
  jne .Lreport
  cmpl $1, 8(%rsi)                   # SEGV_MAPERR
  jne .Lreport
  mov 16(%rsi), %rdi
  and $-4096, %rdi
  jz .Lreport
  cmp .Laddress_limit(%rip), %rdi
  jae .Lreport
  cmpq $0, .Lpages_left(%rip)
  je .Lreport
  decq .Lpages_left(%rip)
  mov .Lmap_page(%rip), %rax
  mov .Lmap_page+16(%rip), %rsi
  mov .Lmap_page+24(%rip), %rdx
  mov .Lmap_page+32(%rip), %r10
  mov .Lmap_page+40(%rip), %r8
  mov .Lmap_page+48(%rip), %r9
  syscall
  cmp %rdi, %rax
  jne .Lreport
  add $8, %rsp
  mov $15, %eax                      # rt_sigreturn
  syscall
.Lreport:
  xor %esp, %esp                     # The next signal reuses the signal stack.
  mov .Lcursor(%rip), %rax
  mov %rax, .Lstopped_at(%rip)
  lea .Lreply(%rip), %rax
  mov %rax, .Lcursor(%rip)
  jmp .Lstart

  # Some cores fold the addition of a constant, so this adds a register.
  .balign 64
.Ladd_chain:
  .rept 500
  add %rcx, %rax
  .endr
  dec %edi
  jnz .Ladd_chain
  jmp .Lresume

  .balign 64
.Lnops:
  .rept 239
  nopl (%rax)
  .endr
  dec %edi
  jnz .Lnops
  jmp .Lresume

  .balign 4
.Lflush_denormals:
  .long 0x9fc0
)"
#elif defined(__aarch64__)
    R"(
.Lnext:
  ldr x19, .Lcursor
  str x0, [x19, 56]
  add x19, x19, 64
  adr x20, .Lcursor
  str x19, [x20]
.Lstart:
  ldr x19, .Lcursor
  ldr x8, [x19]
  cmn x8, 1
  b.eq .Lcall
  b.lt .Lstop
  ldp x0, x1, [x19, 8]
  ldp x2, x3, [x19, 24]
  ldp x4, x5, [x19, 40]
  svc 0
  cmn x0, 4095
  b.lo .Lnext
  str x0, [x19, 56]
.Lstop:
  udf 0

.Lcall:
  mov x0, 0x1000000                  // Flush denormals.
  msr fpcr, x0
  ldr x0, [x19, 16]
  isb
  mrs x1, cntvct_el0
  adr x20, .Lcalls_left
  stp x0, x1, [x20]
.Lagain:
  ldr x19, .Lcursor
  ldp x0, x1, [x19, 24]
  mov sp, x1
  ldr x16, [x19, 8]
  isb
  br x16
.Lresume:
  isb
  adr x20, .Lcalls_left
  ldp x0, x1, [x20]
  sub x0, x0, 1
  str x0, [x20]
  cbnz x0, .Lagain
  isb
  mrs x0, cntvct_el0
  sub x0, x0, x1
  b .Lnext

.Lhandler:
  mov x0, 0                          // The next signal reuses the signal stack.
  mov sp, x0
  ldr x0, .Lcursor
  adr x20, .Lstopped_at
  stp x0, x1, [x20]
  adr x0, .Lreply
  adr x20, .Lcursor
  str x0, [x20]
  b .Lstart

.Ladd_chain:
  .rept 500
  add x1, x1, x2
  .endr
  subs w0, w0, 1
  b.ne .Ladd_chain
  b .Lresume

.Lnops:
  .rept 239
  nop
  .endr
  subs w0, w0, 1
  b.ne .Lnops
  b .Lresume
)"
#else
    R"(
.Lstart: .Lhandler: .Lresume: .Ladd_chain: .Lnops:
)"
#endif
    R"(
exegesis_runtime_end:
exegesis_runtime_entries:
  .long .Lstart - .Lbegin, .Lhandler - .Lbegin, .Lresume - .Lbegin
  .long .Ladd_chain - .Lbegin, .Lnops - .Lbegin
  .popsection
)");

extern const uint8_t RuntimeBegin[] asm("exegesis_runtime_begin");
extern const uint8_t RuntimeEnd[] asm("exegesis_runtime_end");
extern const runtime::EntryPoints
    RuntimeEntries asm("exegesis_runtime_entries");

Triple::ArchType runtime::architecture() {
#if defined(__x86_64__)
  return Triple::x86_64;
#elif defined(__aarch64__)
  return Triple::aarch64;
#else
  return Triple::UnknownArch;
#endif
}

ArrayRef<uint8_t> runtime::code() { return {RuntimeBegin, RuntimeEnd}; }

const runtime::EntryPoints &runtime::entryPoints() { return RuntimeEntries; }

ArrayRef<uint8_t> runtime::jumpToNextWord() {
  // jmp *0(%rip)
  static constexpr uint8_t X86[] = {0xff, 0x25, 0, 0, 0, 0};
  // ldr x16, .+8; br x16
  static constexpr uint8_t AArch64[] = {0x50, 0, 0, 0x58, 0, 0x02, 0x1f, 0xd6};
  return architecture() == Triple::x86_64 ? ArrayRef(X86) : ArrayRef(AArch64);
}
