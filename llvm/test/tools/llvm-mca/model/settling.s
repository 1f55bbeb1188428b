# For much of a short run, the call hides the chain of loads.
# RUN: llvm-mca -mtriple=x86_64 -mcpu=znver3 %s %cycles | grep -x 5
1:
movq 16(%rbx), %rax
testq %rax, %rax
movq %rbx, %rdi
movq 8(%rax), %rcx
movq %rax, %rbx
callq free
cmpw $0, 96(%rbx)
jns 1b
