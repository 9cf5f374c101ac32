/* A formula undone on a solved cube shows the case that it solves. Each table is made so, with
 * every turn of the top before the formula and, for PLL, after it. A case is filed under a key that
 * holds just what its stage looks at. */
#include "solver/cube/human/cases.h"

#include "solver/cube/human/recognition.h"

enum {
  MAX_ENTRIES = 21 * 4 * 4,
};

typedef struct {
  guint64 keys[MAX_ENTRIES];
  CubeCase cases[MAX_ENTRIES];
  guint n_entries;
} Table;

/* Where the corner's bottom colour and the edge's front colour lie. */
static guint64
pair_key (const CubeStickers *cube)
{
  int corner = cube_piece_sticker (cube, cube_piece_between (cube, "DFR"),
                                   cube_centre_colour (cube, CUBE_FACE_D));
  int edge = cube_piece_sticker (cube, cube_piece_between (cube, "FR"),
                                 cube_centre_colour (cube, CUBE_FACE_F));

  return CUBE_STICKER_BIT (corner) | CUBE_STICKER_BIT (edge);
}

/* The side on which each sticker round the top layer belongs. */
static guint64
permutation_key (const CubeStickers *cube)
{
  guint64 key = 0;

  for (int side = 0; side < CUBE_N_SIDES; side++)
    for (int column = 0; column < 3; column++) {
      CubeColour colour = cube->colour[cube_side (side) * CUBE_FACE_STICKERS + column];

      key = key * CUBE_N_FACES + cube_face_of_colour (cube, colour);
    }
  return key;
}

static guint64
key_of (CubeFormulaSet set, const CubeStickers *cube)
{
  if (set == CUBE_FORMULAS_F2L)
    return pair_key (cube);
  if (set == CUBE_FORMULAS_OLL)
    return cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U));
  return permutation_key (cube);
}

static void
undo_top (CubeStickers *cube, int turns)
{
  if (turns != 0)
    cube_move_apply (cube_move_make (CUBE_MOVE_FACE, CUBE_FACE_U, -turns), cube);
}

static void
add_cases (Table *table, CubeFormulaSet set, int turns_before, int turns_after)
{
  for (guint number = 1; number <= cube_formula_count (set); number++) {
    const CubeFormula *formula = cube_formula_get (set, number);
    CubeStickers cube = cube_stickers_solved ();
    CubeMove moves[CUBE_FORMULA_MAX_MOVES];

    undo_top (&cube, turns_after);
    for (guint i = cube_formula_spell (formula->moves, moves); i > 0; i--)
      cube_move_apply (cube_move_inverse (moves[i - 1]), &cube);
    undo_top (&cube, turns_before);

    g_assert (table->n_entries < MAX_ENTRIES);
    table->keys[table->n_entries] = key_of (set, &cube);
    table->cases[table->n_entries++] = (CubeCase){ formula, turns_before };
  }
}

static const Table *
get_table (CubeFormulaSet set)
{
  static Table tables[CUBE_FORMULAS_PLL + 1];
  static gsize ready[CUBE_FORMULAS_PLL + 1];

  /* A symmetrical case is filed more than once, and the entry that needs no turn comes first. */
  if (g_once_init_enter (&ready[set])) {
    for (int before = 0; before < 4; before++)
      for (int after = 0; after < (set == CUBE_FORMULAS_PLL ? 4 : 1); after++)
        add_cases (&tables[set], set, before, after);
    g_once_init_leave (&ready[set], TRUE);
  }
  return &tables[set];
}

const CubeCase *
cube_case_find (CubeFormulaSet set, const CubeStickers *cube)
{
  g_return_val_if_fail (set != CUBE_FORMULAS_LAYERS, NULL);

  const Table *table = get_table (set);
  guint64 key = key_of (set, cube);

  for (guint i = 0; i < table->n_entries; i++)
    if (table->keys[i] == key)
      return &table->cases[i];
  return NULL;
}
