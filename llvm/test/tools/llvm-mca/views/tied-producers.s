# The exchange waits equally long for the last exchange and for the write of AH.
# DEFINE: %{run} = llvm-mca -mtriple=x86_64 -mcpu=skylake -squeue=1 -bottleneck-analysis -json %s
# RUN: %{run} -fast-forward=0 > %t
# RUN: %{run} | diff %t -
# RUN: grep '"ProbabilityPercent": 98' %t
pushq %rsi
sete %ah
movq %rsi, %rdx
imulq %rcx, %rsi
mulps %xmm1, %xmm1
pxor %xmm2, %xmm2
addq %rbx, %rsi
movq (%rdi), %rcx
xchgq %rax, %rcx
