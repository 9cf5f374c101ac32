/* The cases of F2L and OLL carry their usual numbers, those of PLL their usual letters. Only the
 * moves stand here: the case that a formula solves is found by undoing it on a solved cube. Every
 * formula leaves the cube held as it found it. */
#include "solver/cube/human/formula.h"

#include <string.h>

#define LAYERS(name, id, moves)                                                                    \
  {                                                                                                \
    CUBE_FORMULAS_LAYERS, CUBE_FORMULA_##name, id, moves                                           \
  }
#define F2L(number, moves)                                                                         \
  {                                                                                                \
    CUBE_FORMULAS_F2L, number, "f2l-" #number, moves                                               \
  }
#define OLL(number, moves)                                                                         \
  {                                                                                                \
    CUBE_FORMULAS_OLL, number, "oll-" #number, moves                                               \
  }
#define PLL(number, letters, moves)                                                                \
  {                                                                                                \
    CUBE_FORMULAS_PLL, number, "pll-" letters, moves                                               \
  }

static const CubeFormula layers[] = {
  LAYERS (RIGHT_HAND, "right-hand", "R U R' U'"),
  LAYERS (REVERSE, "reverse", "U R U' R'"),
  LAYERS (EDGE_RIGHT, "edge-right", "U R U' R' U' F' U F"),
  LAYERS (EDGE_LEFT, "edge-left", "U' L' U L U F U' F'"),
  LAYERS (TOP_CROSS, "top-cross", "F R U R' U' F'"),
  LAYERS (SUNE, "sune", "R U R' U R U2 R'"),
  LAYERS (CORNER_CYCLE, "corner-cycle", "R' F R' B2 R F' R' B2 R2"),
  LAYERS (EDGE_CYCLE, "edge-cycle", "R U' R U R U R U' R' U' R2"),
};

/* For the slot at the front right, and without the turn of the top that lines the case up. */
static const CubeFormula pairs[] = {
  F2L (1, "R U' R'"),
  F2L (2, "F' U F"),
  F2L (3, "F' U' F"),
  F2L (4, "R U R'"),
  F2L (5, "R U R' U2 R U' R'"),
  F2L (6, "F' U' F U2 F' U F"),
  F2L (7, "R U2 R' U2 R U' R'"),
  F2L (8, "F' U2 F U2 F' U F"),
  F2L (9, "R U' R' U F' U' F"),
  F2L (10, "R U R' U R U R'"),
  F2L (11, "R U2 R' U F' U' F"),
  F2L (12, "R' U2 R2 U R2 U R"),
  F2L (13, "F' U F U' F' U' F"),
  F2L (14, "R U' R' U R U R'"),
  F2L (15, "F' U F U2 R U R'"),
  F2L (16, "R U' R' U2 F' U' F"),
  F2L (17, "R U2 R' U' R U R'"),
  F2L (18, "F' U2 F U F' U' F"),
  F2L (19, "R U2 R' U R U' R'"),
  F2L (20, "F' U2 F U' F' U F"),
  F2L (21, "R U' R' U2 R U R'"),
  F2L (22, "F' U F U2 F' U' F"),
  F2L (23, "R2 U2 R' U' R U' R2"),
  F2L (24, "F U R U' R' F' R U' R'"),
  F2L (25, "F' U F U R U' R'"),
  F2L (26, "R U' R' U' F' U F"),
  F2L (27, "R U' R' U R U' R'"),
  F2L (28, "F' U F U' F' U F"),
  F2L (29, "F' U' F U F' U' F"),
  F2L (30, "R U R' U' R U R'"),
  F2L (31, "R U' R' U F' U F"),
  F2L (32, "R2 U R2 U R2 U2 R2"),
  F2L (33, "R U' R' U2 R U' R'"),
  F2L (34, "R U R' U2 R U R'"),
  F2L (35, "R U R' U F' U' F"),
  F2L (36, "F' U' F U' R U R'"),
  F2L (37, "R2 U2 F R2 F' U2 R' U R'"),
  F2L (38, "R U' R' U' R U R' U2 R U' R'"),
  F2L (39, "R U' R' U R U2 R' U R U' R'"),
  F2L (40, "Rw U' Rw' U2 Rw U Rw' R U R'"),
  F2L (41, "R U' R' Rw U' Rw' U2 Rw U Rw'"),
};

static const CubeFormula orientations[] = {
  OLL (1, "R U2 R2 F R F' U2 R' F R F'"),
  OLL (2, "F R U R' U' F' Fw R U R' U' Fw'"),
  OLL (3, "Fw R U R' U' Fw' U' F R U R' U' F'"),
  OLL (4, "Fw R U R' U' Fw' U F R U R' U' F'"),
  OLL (5, "Rw' U2 R U R' U Rw"),
  OLL (6, "Rw U2 R' U' R U' Rw'"),
  OLL (7, "Rw U R' U R U2 Rw'"),
  OLL (8, "Rw' U' R U' R' U2 Rw"),
  OLL (9, "R U R' U' R' F R2 U R' U' F'"),
  OLL (10, "R U R' U R' F R F' R U2 R'"),
  OLL (11, "Rw U R' U R' F R F' R U2 Rw'"),
  OLL (12, "F R U R' U' F' U F R U R' U' F'"),
  OLL (13, "F U R U' R2 F' R U R U' R'"),
  OLL (14, "R' F R U R' F' R F U' F'"),
  OLL (15, "Rw' U' Rw R' U' R U Rw' U Rw"),
  OLL (16, "Rw U Rw' R U R' U' Rw U' Rw'"),
  OLL (17, "R U R' U R' F R F' U2 R' F R F'"),
  OLL (18, "Rw U R' U R U2 Rw2 U' R U' R' U2 Rw"),
  OLL (19, "M U R U R' U' M' R' F R F'"),
  OLL (20, "Rw U R' U' M2 U R U' R' U' M'"),
  OLL (21, "R U2 R' U' R U R' U' R U' R'"),
  OLL (22, "R U2 R2 U' R2 U' R2 U2 R"),
  OLL (23, "R2 D' R U2 R' D R U2 R"),
  OLL (24, "Rw U R' U' Rw' F R F'"),
  OLL (25, "F' Rw U R' U' Rw' F R"),
  OLL (26, "R U2 R' U' R U' R'"),
  OLL (27, "R U R' U R U2 R'"),
  OLL (28, "Rw U R' U' M U R U' R'"),
  OLL (29, "R U R' U' R U' R' F' U' F R U R'"),
  OLL (30, "F R' F R2 U' R' U' R U R' F2"),
  OLL (31, "R' U' F U R U' R' F' R"),
  OLL (32, "L U F' U' L' U L F L'"),
  OLL (33, "R U R' U' R' F R F'"),
  OLL (34, "R U R2 U' R' F R U R U' F'"),
  OLL (35, "R U2 R2 F R F' R U2 R'"),
  OLL (36, "L' U' L U' L' U L U L F' L' F"),
  OLL (37, "F R' F' R U R U' R'"),
  OLL (38, "R U R' U R U' R' U' R' F R F'"),
  OLL (39, "L F' L' U' L U F U' L'"),
  OLL (40, "R' F R U R' U' F' U R"),
  OLL (41, "R U R' U R U2 R' F R U R' U' F'"),
  OLL (42, "R' U' R U' R' U2 R F R U R' U' F'"),
  OLL (43, "F' U' L' U L F"),
  OLL (44, "F U R U' R' F'"),
  OLL (45, "F R U R' U' F'"),
  OLL (46, "R' U' R' F R F' U R"),
  OLL (47, "F' L' U' L U L' U' L U F"),
  OLL (48, "F R U R' U' R U R' U' F'"),
  OLL (49, "Rw U' Rw2 U Rw2 U Rw2 U' Rw"),
  OLL (50, "Rw' U Rw2 U' Rw2 U' Rw2 U Rw'"),
  OLL (51, "F U R U' R' U R U' R' F'"),
  OLL (52, "R U R' U R U' B U' B' R'"),
  OLL (53, "Rw' U' R U' R' U R U' R' U2 Rw"),
  OLL (54, "Rw U R' U R U' R' U R U2 Rw'"),
  OLL (55, "R U2 R2 U' R U' R' U2 F R F'"),
  OLL (56, "Rw' U' Rw U' R' U R U' R' U R Rw' U Rw"),
  OLL (57, "R U R' U' M' U R U' Rw'"),
};

static const CubeFormula permutations[] = {
  PLL (1, "Aa", "R' F R' B2 R F' R' B2 R2"),
  PLL (2, "Ab", "R2 B2 R F R' B2 R F' R"),
  PLL (3, "E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
  PLL (4, "F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
  PLL (5, "Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
  PLL (6, "Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
  PLL (7, "Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
  PLL (8, "Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
  PLL (9, "H", "M2 U M2 U2 M2 U M2"),
  PLL (10, "Ja", "R' U L' U2 R U' R' U2 R L"),
  PLL (11, "Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
  PLL (12, "Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
  PLL (13, "Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
  PLL (14, "Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
  PLL (15, "Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"),
  PLL (16, "T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
  PLL (17, "Ua", "R U' R U R U R U' R' U' R2"),
  PLL (18, "Ub", "R2 U R U R' U' R' U' R' U R'"),
  PLL (19, "V", "R' U R' U' B' R' B2 U' B' U B' R B R"),
  PLL (20, "Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
  PLL (21, "Z", "M' U M2 U M2 U M' U2 M2"),
};

static const struct {
  const CubeFormula *formulas;
  guint count;
} sets[] = {
  [CUBE_FORMULAS_LAYERS] = { layers, G_N_ELEMENTS (layers) },
  [CUBE_FORMULAS_F2L] = { pairs, G_N_ELEMENTS (pairs) },
  [CUBE_FORMULAS_OLL] = { orientations, G_N_ELEMENTS (orientations) },
  [CUBE_FORMULAS_PLL] = { permutations, G_N_ELEMENTS (permutations) },
};

guint
cube_formula_count (CubeFormulaSet set)
{
  return sets[set].count;
}

const CubeFormula *
cube_formula_get (CubeFormulaSet set, guint number)
{
  g_return_val_if_fail (number >= 1 && number <= sets[set].count, NULL);

  return &sets[set].formulas[number - 1];
}

const CubeFormula *
cube_formula_from_id (const char *id)
{
  for (gsize set = 0; set < G_N_ELEMENTS (sets); set++)
    for (guint i = 0; i < sets[set].count; i++)
      if (g_str_equal (sets[set].formulas[i].id, id))
        return &sets[set].formulas[i];
  return NULL;
}

guint
cube_formula_spell (const char *names, CubeMove moves[CUBE_FORMULA_MAX_MOVES])
{
  guint n_moves = 0;

  while (*names != '\0') {
    gsize length = strcspn (names, " ");
    char name[sizeof "Rw2"];

    g_strlcpy (name, names, MIN (length + 1, sizeof name));
    if (n_moves == CUBE_FORMULA_MAX_MOVES || !cube_move_from_name (name, &moves[n_moves++]))
      g_error ("Not a formula: %s", names);
    names += length + (names[length] == ' ');
  }
  return n_moves;
}
