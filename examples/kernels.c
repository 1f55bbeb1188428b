// `make demo` compares two builds of these loops. To regenerate them:
//   clang -target x86_64-linux-gnu -ffreestanding -O2 -S kernels.c -o before.s
//   clang -target x86_64-linux-gnu -ffreestanding -O3 -march=znver4 -S kernels.c -o after.s

// Wider vectors make this faster.
void scale_add(float *restrict y, const float *restrict x, float a, long n) {
  for (long i = 0; i < n; i++)
    y[i] += a * x[i];
}

// The sum must stay in order, and a fused multiply-add is slower than an add.
float dot(const float *a, const float *b, long n) {
  float sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}
