/* One digit to a vector, in whatever instructions the compiler has for the target. */
#include "solver/sudoku/fast/engines.h"

#define KERNEL static inline __attribute__ ((always_inline))
#define KERNEL_APART static __attribute__ ((noinline))
#define DIGITS_PER_VECTOR 1
#define FOR_EACH_DIGIT(...) ((Vector){ __VA_ARGS__ })
#define DIGIT_OF_LANE ((Vector){ 0, 0, 0, 0 })

typedef guint32 Vector __attribute__ ((vector_size (16)));

KERNEL Vector
next_band (Vector x)
{
  return (Vector){ x[1], x[2], x[0], x[3] };
}

KERNEL Vector
other_digit (Vector x)
{
  return (Vector){ 0 };
}

KERNEL gboolean
any (Vector x)
{
  return (x[0] | x[1] | x[2]) != 0;
}

#include "solver/sudoku/fast/kernel.h"

SudokuEngine
sudoku_engine_portable (void)
{
  return search;
}
