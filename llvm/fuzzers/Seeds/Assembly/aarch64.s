	.arch armv8-a
f:
// LLVM-MCA-BEGIN
.L2:	ldr	x2, [x0], #8
	.inst	0x8b010000
	cbnz	x2, .L2
// LLVM-MCA-END
	ret
