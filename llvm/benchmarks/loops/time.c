// usage: time LIBRARY FUNCTION...
// Prints each function of kernels.c with its cycles per element. It shares no
// code with llvm-exegesis, so that it can judge it.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <x86intrin.h>

enum { Short = 512, Long = 1536, Calls = 16, Rounds = 1500, Adds = 20000 };

typedef uint64_t Kernel(void *, void *, void *, long);

// The gaps keep the arrays' addresses from agreeing in their low twelve bits.
static struct { _Alignas(64) uint8_t bytes[Long * 8 + 1344]; } arrays[3];

static uint64_t now(void) {
  _mm_lfence();
  uint64_t ticks = __rdtsc();
  _mm_lfence();
  return ticks;
}

static double ticks_per_cycle(void) {
  uint64_t sum = 1, start = now();
  for (int i = 0; i < Adds / 20; i++)
    __asm__ volatile(".rept 20\nadd %0, %0\n.endr" : "+r"(sum));
  return (double)(now() - start) / Adds;
}

static double ticks_for(Kernel *kernel, long n) {
  kernel(&arrays[0], &arrays[1], &arrays[2], n);
  uint64_t start = now();
  for (int i = 0; i < Calls; i++)
    kernel(&arrays[0], &arrays[1], &arrays[2], n);
  return (double)(now() - start) / Calls;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// A low quantile, since interference only ever adds time.
static double quiet(double *values) {
  qsort(values, Rounds, sizeof *values, ascending);
  return values[Rounds / 20];
}

int main(int argc, char **argv) {
  void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
  if (!library)
    return fprintf(stderr, "usage: time LIBRARY FUNCTION...\n"), 1;
  // Nonzero bytes which, read as floats or doubles, are ordinary numbers.
  for (int a = 0; a < 3; a++)
    for (size_t i = 0; i < sizeof arrays[a].bytes; i++)
      arrays[a].bytes[i] = i % 4 == 3 ? 0x3f : 1 + rand() % 255;

  for (int f = 2; f < argc; f++) {
    Kernel *kernel = (Kernel *)dlsym(library, argv[f]);
    static double cycle[Rounds], shorter[Rounds], longer[Rounds];
    for (int r = 0; r < Rounds; r++) {
      cycle[r] = ticks_per_cycle();
      shorter[r] = ticks_for(kernel, Short);
      longer[r] = ticks_for(kernel, Long);
    }
    // The difference of two lengths cancels the call and the loop's ends.
    printf("%s %f\n", argv[f], (quiet(longer) - quiet(shorter)) / quiet(cycle) / (Long - Short));
  }
}
