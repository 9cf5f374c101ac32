#include "support/cube/model.h"

#include <string.h>

enum {
  U = 0,
  R = 9,
  F = 18,
  D = 27,
  L = 36,
  B = 45,
};

static const char colour_letters[] = "URFDLB.";

/* Only U, y and x move letters. Every other move is made of those. */
static const char *const definitions[][2] = {
  { "F", "x U x'" }, { "B", "x' U x" }, { "D", "x2 U x2" }, { "R", "y F y'" }, { "L", "y' F y" },
  { "z", "x y x'" }, { "Uw", "D y" },   { "Dw", "U y'" },   { "Rw", "L x" },   { "Lw", "R x'" },
  { "Fw", "B z" },   { "Bw", "F z'" },  { "M", "Lw L'" },   { "E", "Dw D'" },  { "S", "Fw F'" },
};

/* The letter at a goes to b, that at b to c, and so on. */
static void
cycle (char *letters, int a, int b, int c, int d)
{
  char last = letters[d];

  letters[d] = letters[c];
  letters[c] = letters[b];
  letters[b] = letters[a];
  letters[a] = last;
}

static void
spin_face (char *letters, int face, int times)
{
  for (int i = 0; i < times; i++) {
    cycle (letters, face, face + 2, face + 8, face + 6);
    cycle (letters, face + 1, face + 5, face + 7, face + 3);
  }
}

static void
shift_rows (char *letters, int n_rows)
{
  for (int i = 0; i < 3 * n_rows; i++)
    cycle (letters, F + i, L + i, B + i, R + i);
}

static TestCube
quarter_turn (TestCube cube, const char *name, size_t length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (definitions); i++)
    if (strlen (definitions[i][0]) == length && strncmp (definitions[i][0], name, length) == 0)
      return test_cube_after (cube, definitions[i][1]);

  g_assert_cmpuint (length, ==, 1);
  if (name[0] == 'U') {
    shift_rows (cube.letters, 1);
    spin_face (cube.letters, U, 1);
  } else if (name[0] == 'y') {
    shift_rows (cube.letters, 3);
    spin_face (cube.letters, U, 1);
    spin_face (cube.letters, D, 3);
  } else {
    g_assert_cmpint (name[0], ==, 'x');
    for (int i = 0; i < 9; i++)
      cycle (cube.letters, F + i, U + i, B + 8 - i, D + i);
    spin_face (cube.letters, R, 1);
    spin_face (cube.letters, L, 3);
  }
  return cube;
}

TestCube
test_cube_new (const char *letters)
{
  TestCube cube = { { 0 } };

  g_assert_cmpuint (strlen (letters), >=, CUBE_N_STICKERS);
  memcpy (cube.letters, letters, CUBE_N_STICKERS);
  return cube;
}

TestCube
test_cube_after (TestCube cube, const char *moves)
{
  while (*moves != '\0') {
    size_t length = strcspn (moves, " 2'");
    int times = moves[length] == '2' ? 2 : moves[length] == '\'' ? 3 : 1;

    for (int i = 0; i < times; i++)
      cube = quarter_turn (cube, moves, length);
    moves += length + (times > 1);
    moves += strspn (moves, " ");
  }
  return cube;
}

TestCube
test_cube_from_moves (const char *moves)
{
  return test_cube_after (test_cube_new (TEST_CUBE_SOLVED), moves);
}

gboolean
test_cube_is_solved (TestCube cube)
{
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (cube.letters[i] != cube.letters[i - i % 9])
      return FALSE;
  return TRUE;
}

TestCube
test_cube_from_stickers (const CubeStickers *stickers)
{
  TestCube cube = { { 0 } };

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    cube.letters[i] = colour_letters[stickers->colour[i]];
  return cube;
}

CubeStickers
test_cube_to_stickers (TestCube cube)
{
  CubeStickers stickers;

  for (int i = 0; i < CUBE_N_STICKERS; i++) {
    const char *found = strchr (colour_letters, cube.letters[i]);

    g_assert_nonnull (found);
    stickers.colour[i] = (CubeColour) (found - colour_letters);
  }
  return stickers;
}

TestCube
test_cube_along (const CubeSolution *solution, guint n_moves)
{
  g_autofree char *moves = cube_moves_to_string (cube_solution_moves (solution), n_moves);

  return test_cube_after (test_cube_from_stickers (&solution->start), moves);
}

void
test_cube_assert_solves (const CubeSolution *solution)
{
  guint covered = 0;

  g_assert_nonnull (solution);
  g_assert_true (test_cube_is_solved (test_cube_along (solution, solution->moves->len)));
  for (guint i = 0; i < solution->steps->len; i++) {
    g_assert_cmpuint (cube_solution_step (solution, i)->first_move, ==, covered);
    g_assert_cmpuint (cube_solution_step (solution, i)->n_moves, >, 0);
    covered += cube_solution_step (solution, i)->n_moves;
  }
  g_assert_cmpuint (covered, ==, solution->moves->len);
}
