	.intel_syntax noprefix
.macro twice op
	\op eax, DWORD PTR table[0+rdi*4]
.endm
f:
.L1:	twice add
	mov	ecx, OFFSET FLAT:.LC0
	jb	.L1
	ret
