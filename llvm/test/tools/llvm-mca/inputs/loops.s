# RUN: llvm-mca -mtriple=x86_64 -mcpu=skylake -loops -json %s | %query \
# RUN:   '"\n".join(x["Name"] + ": " + " ".join(i.split()[0] for i in x["Instructions"]) for x in j["CodeRegions"])' \
# RUN:   | FileCheck %s --match-full-lines

# DEFINE: %{names} = -json | %query '[x["Name"] for x in j["CodeRegions"]]'
# DEFINE: %{mca} = llvm-mca -mtriple=x86_64 -mcpu=skylake %s
# RUN: %{mca} -function=rotated,_ZN2ns3sumEPii %{names} | grep -F "['rotated', 'ns::sum(int*, int)']"
# RUN: %{mca} -function=sum %{names} | grep -F "['ns::sum(int*, int)']"
# RUN: %{mca} '-function=ns::sum(int*, int)' %{names} | grep -F "['ns::sum(int*, int)']"
# RUN: not %{mca} -function=nestd 2>&1 | grep "no function is named 'nestd'; it has nested"
# RUN: not %{mca} -function=straight -loops 2>&1 | grep 'no loops found'

# CHECK: nested: incl jne
nested:
outer:
  movl $9, %ecx
1: incl %ecx
  jne 1b
  decl %edx
  jne outer
  ret

# CHECK-NEXT: rotated: addl cmpl jl
rotated:
  jmp .Ltest
.Lbody:
  addl %ecx, %eax
.Ltest:
  cmpl %edx, %eax
  jl .Lbody
  ret

# RUN: %{mca} -function=branchy -loops | grep 'Assumes that the branch at line 41 is not taken, which leaves out 2 instructions'
# CHECK-NEXT: branchy: testl je js incl decl jne
branchy:
.Ltop:
  testl %eax, %eax
  je .Lout

  # The side exit above is no choice of path, but this is.
  js .Lrare
  incl %eax
.Lnext:
  decl %ecx
  jne .Ltop
.Lout:
  ret
.Lrare:
  negl %eax
  jmp .Lnext

# The loop with the most elements is the main one, and the only one compared.
# RUN: %{mca} %s -function=sum -loops -format=csv | cut -d'"' -f2 | tail -n +2 | uniq | count 1
# CHECK-NEXT: ns::sum(int*, int) (loop 1 of 2): addl addq cmpq nop jne
# CHECK-NEXT: ns::sum(int*, int): paddd addq jne
_ZN2ns3sumEPii:
2: addl (%rdi), %eax
  addq $4, %rdi
  cmpq %rdi, %rsi
  nop
  jne 2b
3: paddd (%rdi), %xmm0
  addq $16, %rdi
  jne 3b
  ret

# CHECK-NOT: straight
straight:
  ret
