	.text
	.globl	sum
	.type	sum,@function
sum:
	.cfi_startproc
	xorl	%eax, %eax
# LLVM-MCA-BEGIN outer
.Lloop:
# LLVM-MCA-BEGIN inner
	addl	(%rdi,%rcx,4), %eax
# LLVM-MCA-LATENCY 3
	.byte	0x48, 0x01, 0xc8
	.rept 2
	incq	%rcx
	.endr
# LLVM-MCA-END inner
	jne	.Lloop
# LLVM-MCA-END outer
	retq
	.cfi_endproc
	.size	sum, .-sum
