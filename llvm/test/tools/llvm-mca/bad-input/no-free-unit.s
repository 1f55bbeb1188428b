@ Cortex-A9 issues some instructions at once, even with no unit free.
@ RUN: llvm-mca -mtriple=armv7a -mcpu=cortex-a9 -all-views -skip-unsupported-instructions=any %s | grep "Total Cycles"
	cdphs	p13, #13, c5, c8, c0, #5
	ldmibls	r11!, {r2, r3, r4, r7, r8, r12, sp, lr, pc} ^
	mrcvc	p2, #7, r2, c5, c15, #7
	ldrvs	r3, [r0, #-1831]
	ldrbls	sp, [r9, #1315]
	sbcsvc	r2, r9, #-1979711488
	svcne	#15956666
	ldrteq	r11, [pc], #-2716
	vnmlagt.f64	d16, d7, d27
	svcvs	#8194539
	strlo	r9, [r7], r6, ror #15
	ldchs	p7, c3, [r7, #-452]
