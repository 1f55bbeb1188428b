# The library loses an instruction that ends while another is still being issued.
# REQUIRES: stock-mca
# DEFINE: %{args} = -mtriple=x86_64 -mcpu=atom -all-views %s
# RUN: %stock-mca %{args} > %t && llvm-mca %{args} | diff - %t
# RUN: %stock-mca %{args} -timeline-max-cycles=0 > %t && llvm-mca %{args} -timeline-max-cycles=0 | diff - %t
# RUN: llvm-mca -mtriple=x86_64 -mcpu=atom %s %cycles | grep -x 108

divl %edx
xchgq %rcx,%rbx
addsd (%rsi,%rcx,4),%xmm2
divl %eax
pxor %xmm0,%xmm2
xchgq %rsi,%rsi
movaps %xmm3,%xmm3
incl (%rdi)
pinsrw $1,%ebx,%xmm2
cmpq %rcx,%rax
jne 0
