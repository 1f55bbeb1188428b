// usage: time LIBRARY FUNCTION...
// Prints each function of kernels.c with its cycles per element. It shares no
// code with llvm-exegesis, so that it can judge it.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <x86intrin.h>

enum { Step = 256, Lengths = 6, Calls = 16, Rounds = 1000, Burst = 20, Adds = 20000 };

typedef uint64_t Kernel(void *, void *, void *, long);

// The inputs lie just above the output in their addresses' low twelve bits, so
// that no load is mistaken for one that a recent store feeds.
static _Alignas(4096) uint8_t memory[3][Step * Lengths * 8 + 4096];
static uint8_t *const x = memory[0] + 256, *const y = memory[1] + 512, *const z = memory[2];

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
  kernel(x, y, z, n);
  uint64_t start = now();
  for (int i = 0; i < Calls; i++) {
    kernel(x, y, z, n);
    _mm_lfence();
  }
  return (double)(now() - start) / Calls;
}

// NOPs slow down when another thread shares the core.
static double ticks_for_nops(void) {
  uint64_t start = now();
  for (int i = 0; i < 100; i++)
    __asm__ volatile(".rept 240\nnop\n.endr");
  return now() - start;
}

typedef struct { double disturbance, cycles[Lengths]; } Round;

static Round time_round(Kernel *kernel) {
  Round round;
  double cycle = ticks_per_cycle(), worst = ticks_for_nops();
  for (int length = 0; length < Lengths; length++) {
    round.cycles[length] = ticks_for(kernel, Step * (length + 1)) / cycle;
    double after = ticks_for_nops();
    worst = after > worst ? after : worst;
  }
  round.disturbance = worst / cycle;
  return round;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
  qsort(values, count, sizeof *values, ascending);
  return values[count / 2];
}

static double cycles_per_element(Round *rounds) {
  // The very calmest rounds are those whose calibration was interrupted.
  enum { Skipped = Rounds / 20, Calm = Rounds / 5 };
  qsort(rounds, Rounds, sizeof *rounds, ascending);
  double samples[Calm], cycles[Lengths], steps[Lengths - 1];
  for (int length = 0; length < Lengths; length++) {
    for (int r = 0; r < Calm; r++)
      samples[r] = rounds[Skipped + r].cycles[length];
    cycles[length] = median(samples, Calm);
  }
  // The difference of two lengths cancels the call and the loop's ends, except at
  // the one step where the loop grows too long for its exit to be predicted.
  for (int step = 0; step < Lengths - 1; step++)
    steps[step] = cycles[step + 1] - cycles[step];
  return median(steps, Lengths - 1) / Step;
}

int main(int argc, char **argv) {
  void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
  if (!library)
    return fprintf(stderr, "usage: time LIBRARY FUNCTION...\n"), 1;
  // Nonzero bytes which, read as floats or doubles, are ordinary numbers.
  for (int a = 0; a < 3; a++)
    for (size_t i = 0; i < sizeof memory[a]; i++)
      memory[a][i] = i % 4 == 3 ? 0x3f : 1 + rand() % 255;

  // Noise lasts for a while, so each function's rounds are spread over the run.
  Round(*rounds)[Rounds] = calloc(argc, sizeof *rounds);
  for (int first = 0; first < Rounds; first += Burst)
    for (int f = 2; f < argc; f++)
      for (int r = first; r < first + Burst; r++)
        rounds[f][r] = time_round((Kernel *)dlsym(library, argv[f]));
  for (int f = 2; f < argc; f++)
    printf("%s %f\n", argv[f], cycles_per_element(rounds[f]));
}
