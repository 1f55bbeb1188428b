// usage: time LIBRARY FUNCTION...
// Prints each function of kernels.c with its cycles per element. It shares no
// code with llvm-exegesis, so that it can judge it.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <x86intrin.h>

enum { Short = 512, Long = 1536, Calls = 16, Rounds = 1000, Burst = 20, Adds = 20000 };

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

// NOPs slow down when another thread shares the core.
static double ticks_for_nops(void) {
  uint64_t start = now();
  for (int i = 0; i < 100; i++)
    __asm__ volatile(".rept 240\nnop\n.endr");
  return now() - start;
}

typedef struct { double disturbance, cycles; } Round;

static Round time_round(Kernel *kernel) {
  double cycle = ticks_per_cycle(), before = ticks_for_nops();
  // The difference of two lengths cancels the call and the loop's ends.
  double ticks = ticks_for(kernel, Long) - ticks_for(kernel, Short);
  return (Round){(before + ticks_for_nops()) / cycle, ticks / cycle / (Long - Short)};
}

static int sign(double x) { return (x > 0) - (x < 0); }
static int calmer(const void *a, const void *b) {
  return sign(((const Round *)a)->disturbance - ((const Round *)b)->disturbance);
}
static int faster(const void *a, const void *b) {
  return sign(((const Round *)a)->cycles - ((const Round *)b)->cycles);
}

int main(int argc, char **argv) {
  void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
  if (!library)
    return fprintf(stderr, "usage: time LIBRARY FUNCTION...\n"), 1;
  // Nonzero bytes which, read as floats or doubles, are ordinary numbers.
  for (int a = 0; a < 3; a++)
    for (size_t i = 0; i < sizeof arrays[a].bytes; i++)
      arrays[a].bytes[i] = i % 4 == 3 ? 0x3f : 1 + rand() % 255;

  // Noise lasts for a while, so each function's rounds are spread over the run.
  Round(*rounds)[Rounds] = calloc(argc, sizeof *rounds);
  for (int first = 0; first < Rounds; first += Burst)
    for (int f = 2; f < argc; f++)
      for (int r = first; r < first + Burst; r++)
        rounds[f][r] = time_round((Kernel *)dlsym(library, argv[f]));
  for (int f = 2; f < argc; f++) {
    qsort(rounds[f], Rounds, sizeof(Round), calmer);
    qsort(rounds[f], Rounds / 8, sizeof(Round), faster);
    printf("%s %f\n", argv[f], rounds[f][Rounds / 16].cycles);
  }
}
