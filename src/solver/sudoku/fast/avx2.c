/* Two digits to a vector. Only these functions are compiled for AVX2, so the program still starts
 * on any processor. */
#include "solver/sudoku/fast/engines.h"

#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL static inline __attribute__ ((always_inline, target ("avx2,bmi,popcnt")))
#define KERNEL_APART static __attribute__ ((noinline, target ("avx2,bmi,popcnt")))
#define DIGITS_PER_VECTOR 2
#define FOR_EACH_DIGIT(...) ((Vector){ __VA_ARGS__, __VA_ARGS__ })
#define DIGIT_OF_LANE ((Vector){ 0, 0, 0, 0, 1, 1, 1, 1 })

typedef guint32 Vector __attribute__ ((vector_size (32)));

KERNEL Vector
next_band (Vector x)
{
  return (Vector) _mm256_shuffle_epi32 ((__m256i) x, _MM_SHUFFLE (3, 0, 2, 1));
}

KERNEL Vector
other_digit (Vector x)
{
  return (Vector) _mm256_permute2x128_si256 ((__m256i) x, (__m256i) x, 1);
}

KERNEL gboolean
any (Vector x)
{
  return !_mm256_testz_si256 ((__m256i) x, (__m256i) x);
}

#include "solver/sudoku/fast/kernel.h"

SudokuEngine
sudoku_engine_avx2 (void)
{
  gboolean runs = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
                  __builtin_cpu_supports ("popcnt");

  return runs ? search : NULL;
}

#else

SudokuEngine
sudoku_engine_avx2 (void)
{
  return NULL;
}

#endif
