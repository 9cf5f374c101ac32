#include "solver/cube/search/phase-one-table.h"

#include <string.h>

#define LOW_BITS G_GUINT64_CONSTANT (0x5555555555555555)

enum {
  CLASS_WORDS = CUBE_CLASS_ENTRIES / CUBE_CODES_PER_WORD,
  SLICE_GOAL = CUBE_N_SLICES - 1,
};

typedef struct {
  int twist;       /* the least of the class */
  guint32 keepers; /* the symmetries that leave it as it is, a bit each */
} TwistClass;

static void
classify_twists (CubePhaseOneTable *table, const CubeSymmetry *symmetries, TwistClass *classes)
{
  g_autofree CubePieces *cubes =
    cube_coordinate_tabulate (cube_coordinate_twist, CUBE_N_TWISTS, CUBE_TURNS_ALL, table->twist);
  int n_classes = 0;

  for (int twist = 0; twist < CUBE_N_TWISTS; twist++) {
    TwistClass least = { twist, 0 };
    int way = 0;

    for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++) {
      CubePieces image = cube_symmetry_apply (&symmetries[s], &cubes[twist]);
      int image_twist = cube_coordinate_twist (&image);

      least.keepers |= (guint32) (image_twist == twist) << s;
      if (image_twist < least.twist) {
        least.twist = image_twist;
        way = s;
      }
    }
    if (least.twist == twist) {
      g_assert (n_classes < CUBE_N_TWIST_CLASSES);
      table->twist_class[twist] = n_classes * CUBE_N_UPRIGHT_SYMMETRIES;
      classes[n_classes++] = least;
    } else {
      table->twist_class[twist] = table->twist_class[least.twist] + way;
    }
  }
}

static void
tabulate_edges (CubePhaseOneTable *table, const CubeSymmetry *symmetries)
{
  g_autofree CubePieces *flips =
    cube_coordinate_tabulate (cube_coordinate_flip, CUBE_N_FLIPS, CUBE_TURNS_ALL, table->flip);
  g_autofree CubePieces *slices =
    cube_coordinate_tabulate (cube_coordinate_slice, CUBE_N_SLICES, CUBE_TURNS_ALL, table->slice);

  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++) {
    for (int flip = 0; flip < CUBE_N_FLIPS; flip++) {
      CubePieces cube = cube_pieces_solved ();

      memcpy (cube.flip, flips[flip].flip, sizeof cube.flip);
      cube = cube_symmetry_apply (&symmetries[s], &cube);
      table->flip_image[flip][s] = cube_coordinate_flip (&cube);
    }
    for (int slice = 0; slice < CUBE_N_SLICES; slice++) {
      CubePieces cube = cube_pieces_solved ();

      memcpy (cube.edge, slices[slice].edge, sizeof cube.edge);
      cube = cube_symmetry_apply (&symmetries[s], &cube);
      table->slice_image[slice][s] =
        cube_coordinate_slice (&cube) * CUBE_N_FLIPS + cube_coordinate_flip (&cube);
    }
  }
}

static void
mark_if_new (CubePhaseOneTable *table, guint32 entry, guint code)
{
  guint64 value = cube_phase_one_code (table, entry) == 0 ? code : 0;

  table->codes[entry / CUBE_CODES_PER_WORD] |= value << (entry % CUBE_CODES_PER_WORD * 2);
}

/* Lists the entries of one class that hold the code, as offsets within it. */
static guint
collect (const CubePhaseOneTable *table, int twist_class, guint code, guint32 *offsets)
{
  const guint64 *words = &table->codes[twist_class * CLASS_WORDS];
  guint n = 0;

  for (int i = 0; i < CLASS_WORDS; i++) {
    guint64 differences = words[i] ^ (code * LOW_BITS);

    for (guint64 same = ~(differences | differences >> 1) & LOW_BITS; same != 0; same &= same - 1)
      offsets[n++] = i * CUBE_CODES_PER_WORD + __builtin_ctzll (same) / 2;
  }
  return n;
}

/* One move takes a whole class into one other, so both stay in the processor's cache. A twist
 * that is itself symmetric has several entries for the same cube, and each is marked. */
static void
spread (CubePhaseOneTable *table, const TwistClass *classes, int from, int move,
        const guint32 *offsets, guint n_offsets, guint code)
{
  int twist = table->twist[classes[from].twist][move];
  guint32 to = table->twist_class[twist] / CUBE_N_UPRIGHT_SYMMETRIES;
  guint32 base = to * CUBE_CLASS_ENTRIES;

  for (guint i = 0; i < n_offsets; i++) {
    guint32 entry =
      cube_phase_one_entry (table, twist, table->flip[offsets[i] % CUBE_N_FLIPS][move],
                            table->slice[offsets[i] / CUBE_N_FLIPS][move]);

    mark_if_new (table, entry, code);
    for (guint32 others = classes[to].keepers & ~1U; others != 0; others &= others - 1) {
      int s = __builtin_ctz (others);

      mark_if_new (table,
                   base + (table->slice_image[(entry - base) / CUBE_N_FLIPS][s] ^
                           table->flip_image[entry % CUBE_N_FLIPS][s]),
                   code);
    }
  }
}

gboolean
cube_phase_one_build (CubePhaseOneTable *table, const SolverWatch *watch)
{
  g_autofree guint32 *offsets = g_new (guint32, CUBE_CLASS_ENTRIES);
  CubeSymmetry symmetries[CUBE_N_UPRIGHT_SYMMETRIES];
  TwistClass classes[CUBE_N_TWIST_CLASSES] = { { 0 } };

  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++)
    symmetries[s] = cube_symmetry_upright (s);
  classify_twists (table, symmetries, classes);
  tabulate_edges (table, symmetries);

  mark_if_new (table, cube_phase_one_entry (table, 0, 0, SLICE_GOAL), cube_phase_one_code_of (0));
  for (int depth = 1; depth < CUBE_PHASE_ONE_FAR; depth++)
    for (int from = 0; from < CUBE_N_TWIST_CLASSES; from++) {
      /* This also finds the entries three moves nearer, which lead to nothing new. */
      guint n = collect (table, from, cube_phase_one_code_of (depth - 1), offsets);

      if (solver_watch_is_cancelled (watch))
        return FALSE;
      for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
        spread (table, classes, from, move, offsets, n, cube_phase_one_code_of (depth));
    }
  return TRUE;
}

int
cube_phase_one_distance (const CubePhaseOneTable *table, int twist, int flip, int slice)
{
  guint code = cube_phase_one_code (table, cube_phase_one_entry (table, twist, flip, slice));
  int distance = 0;

  if (code == 0)
    return CUBE_PHASE_ONE_FAR;
  for (; twist != 0 || flip != 0 || slice != SLICE_GOAL; distance++) {
    int move = 0;

    code = code == 1 ? 3 : code - 1;
    while (cube_phase_one_code (table, cube_phase_one_entry (table, table->twist[twist][move],
                                                             table->flip[flip][move],
                                                             table->slice[slice][move])) != code)
      move++;
    twist = table->twist[twist][move];
    flip = table->flip[flip][move];
    slice = table->slice[slice][move];
  }
  return distance;
}
