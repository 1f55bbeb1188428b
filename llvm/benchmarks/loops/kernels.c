// Loops of many kinds, for checking predictions against real timings. Each walks
// n elements of x, y and z, which time.c fills and keeps within L1.
#include <math.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint32_t u32;
typedef uint64_t u64;

#define KERNEL(name, X, Y, Z)                                                  \
  u64 name(X *restrict x, Y *restrict y, Z *restrict z, long n)
#define EACH for (long i = 0; i < n; i++)

// Reductions.
KERNEL(sum_u32, u32, u32, u32) { u32 s = 0; EACH s += x[i]; return s; }
KERNEL(sum_f32, float, float, float) { float s = 0; EACH s += x[i]; return s; }
KERNEL(dot_f64, double, double, double) { double s = 0; EACH s += x[i] * y[i]; return s; }
KERNEL(max_i32, int, int, int) { int m = 0; EACH m = x[i] > m ? x[i] : m; return m; }
KERNEL(horner, double, double, double) { double s = 0; EACH s = s * 0.5 + x[i]; return s; }
KERNEL(popcount, u64, u64, u64) { u64 s = 0; EACH { u64 v = x[i] - (x[i] >> 1 & 0x5555555555555555); s += (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333); } return s; }
KERNEL(sad_u8, u8, u8, u8) { int s = 0; EACH { int d = x[i] - y[i]; s += d < 0 ? -d : d; } return s; }
KERNEL(minmax_f, float, float, float) { float a = 9, b = 0; EACH { a = x[i] < a ? x[i] : a; b = x[i] > b ? x[i] : b; } return a + b; }
KERNEL(kahan, double, double, double) { double s = 0, c = 0; EACH { double v = x[i] - c, t = s + v; c = (t - s) - v; s = t; } return s; }
KERNEL(sum_u8, u8, u8, u8) { u32 s = 0; EACH s += x[i]; return s; }
KERNEL(sum_i16, short, short, u8) { int s = 0; EACH s += x[i] * y[i]; return s; }
KERNEL(xor64, u64, u64, u64) { u64 s = 0; EACH s ^= x[i]; return s; }

// Maps and stencils.
KERNEL(saxpy, float, float, float) { EACH z[i] = 3 * x[i] + y[i]; return 0; }
KERNEL(divide, float, float, float) { EACH z[i] = x[i] / y[i]; return 0; }
KERNEL(convert, int, int, float) { EACH z[i] = x[i] * 0.25f; return 0; }
KERNEL(clamp_i32, int, int, int) { EACH z[i] = x[i] > 99 ? 99 : x[i]; return 0; }
KERNEL(mul_u32, u32, u32, u32) { EACH z[i] = x[i] * y[i] + 7; return 0; }
KERNEL(stencil3, float, float, float) { EACH z[i] = x[i] + x[i + 1] + x[i + 2]; return 0; }
KERNEL(prefix_sum, u32, u32, u32) { u32 s = 0; EACH z[i] = s += x[i]; return s; }
KERNEL(smooth, float, float, float) { float s = 0; EACH z[i] = s = 0.5f * s + x[i]; return 0; }
KERNEL(stencil5, double, double, double) { EACH z[i] = x[i] + 2 * x[i + 1] + 3 * x[i + 2] + 2 * x[i + 3] + x[i + 4]; return 0; }
KERNEL(divide_u, u32, u32, u32) { EACH z[i] = x[i] / y[i]; return 0; }
KERNEL(reverse, u32, u32, u32) { EACH z[i] = x[n - i]; return 0; }
KERNEL(sat_add, u8, u8, u8) { EACH { int s = x[i] + y[i]; z[i] = s > 255 ? 255 : s; } return 0; }
KERNEL(widen, u8, u8, float) { EACH z[i] = x[i]; return 0; }
KERNEL(rsq, float, float, float) { EACH z[i] = 1 / (x[i] * x[i] + 1); return 0; }

// Hashes.
KERNEL(fnv1a, u8, u8, u8) { u64 h = 5; EACH h = (h ^ x[i]) * 0x100000001b3; return h; }
KERNEL(djb2, u8, u8, u8) { u32 h = 5381; EACH h = h * 33 + x[i]; return h; }
KERNEL(murmur, u32, u32, u32) { u32 h = 1; EACH { u32 k = x[i] * 0xcc9e2d51; h ^= (k << 15 | k >> 17) * 0x1b873593; h = (h << 13 | h >> 19) * 5 + 0xe6546b64; } return h; }
KERNEL(xorshift, u64, u64, u64) { u64 s = 88172645463325252; EACH { s ^= s << 13; s ^= s >> 7; z[i] = s ^= s << 17; } return s; }
KERNEL(adler, u8, u8, u8) { u32 a = 1, b = 0; EACH b += a += x[i]; return a ^ b; }
KERNEL(crc_table, u8, u32, u8) { u32 c = 1; EACH c = y[(c ^ x[i]) & 255] ^ c >> 8; return c; }
KERNEL(jenkins, u8, u8, u8) { u32 h = 0; EACH { h += x[i]; h += h << 10; h ^= h >> 6; } return h; }
KERNEL(poly31, u8, u8, u8) { u32 h = 0; EACH h = h * 31 + x[i]; return h; }
KERNEL(lcg, u32, u32, u32) { u64 s = 1; EACH { s = s * 6364136223846793005ULL + 1442695040888963407ULL; z[i] = s >> 33; } return s; }
KERNEL(modsum, u32, u32, u32) { u32 s = 0; EACH s = (s + x[i]) % 65521; return s; }
KERNEL(mix64, u64, u64, u64) { EACH { u64 v = x[i]; v ^= v >> 33; v *= 0xff51afd7ed558ccdULL; v ^= v >> 33; z[i] = v; } return 0; }

// Histograms, tables and pointer chasing.
KERNEL(histogram, u8, u8, u32) { EACH z[x[i]]++; return 0; }
KERNEL(translate, u8, u8, u8) { EACH z[i] = y[x[i]]; return 0; }
KERNEL(chase, u32, u8, u8) { u64 p = 0; EACH p = y[(x[i] + p) & 1023]; return p; }
KERNEL(gather, u8, float, u8) { float s = 0; EACH s += y[x[i]]; return s; }
KERNEL(hist16, u8, u8, u32) { EACH z[x[i] & 15]++; return 0; }
KERNEL(filter, u32, u32, u32) { long k = 0; EACH { z[k] = x[i]; k += x[i] & 1; } return k; }
KERNEL(index_chase, u8, u8, u8) { u32 p = 0; EACH p = y[p]; return p; }

// Byte scans. No byte of x is zero.
KERNEL(find_zero, u8, u8, u8) { EACH if (!x[i]) return i; return n; }
KERNEL(count_spaces, u8, u8, u8) { int c = 0; EACH c += x[i] == ' '; return c; }
KERNEL(to_upper, u8, u8, u8) { EACH z[i] = x[i] - 32 * ((u8)(x[i] - 'a') < 26); return 0; }
KERNEL(memchr0, u8, u8, u8) { const u8 *p = x, *e = x + n; while (p < e && *p) p++; return p - x; }
KERNEL(mismatch, u8, u8, u8) { EACH if (x[i] == 0 || y[i] == 0) return i; return n; }
KERNEL(utf8len, u8, u8, u8) { u64 c = 0; EACH c += (x[i] & 0xc0) != 0x80; return c; }

// Chains through memory.
KERNEL(inplace_prefix, u32, u32, u32) { EACH z[i + 1] += z[i]; return 0; }
KERNEL(gauss, float, float, float) { EACH z[i + 1] = 0.25f * (z[i] + x[i + 2]) + 0.5f * x[i + 1]; return 0; }
KERNEL(lag4, u32, u32, u32) { EACH z[i + 4] = z[i] * 3 + x[i]; return 0; }
KERNEL(vol_acc, u32, u32, volatile u32) { EACH z[0] += x[i]; return 0; }
KERNEL(vol_facc, float, u32, volatile float) { z[0] = 0; EACH z[0] += x[i]; return 0; }
