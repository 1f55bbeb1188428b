	.attribute arch, "rv64i2p1_m2p0_f2p2_d2p2_v1p0"
f:
	vsetvli	a0, a1, e32, m2, ta, ma
# LLVM-MCA-RISCV-LMUL M4
# LLVM-MCA-RISCV-SEW E16
	vadd.vv	v4, v4, v8
	bnez	a0, f
