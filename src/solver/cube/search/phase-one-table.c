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

/* The entries of one class that are at this depth, as offsets within it. Some that are three moves
 * nearer come along, having the same code; they lead to nothing new. */
static GArray *
collect (const CubePhaseOneTable *table, int twist_class, int depth)
{
  const guint64 *words = &table->codes[twist_class * CLASS_WORDS];
  GArray *offsets = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint64 wanted = cube_phase_one_code_of (depth) * LOW_BITS;

  for (int i = 0; i < CLASS_WORDS; i++) {
    guint64 differences = words[i] ^ wanted;

    for (guint64 same = ~(differences | differences >> 1) & LOW_BITS; same != 0; same &= same - 1) {
      guint32 offset = i * CUBE_CODES_PER_WORD + __builtin_ctzll (same) / 2;

      g_array_append_val (offsets, offset);
    }
  }
  return offsets;
}

/* A twist that is itself symmetric has several entries for the same cube, and each is marked. */
static void
spread (CubePhaseOneTable *table, const GArray *offsets, int move, int new_twist, guint32 keepers,
        guint code)
{
  guint32 base = table->twist_class[new_twist] / CUBE_N_UPRIGHT_SYMMETRIES * CUBE_CLASS_ENTRIES;

  for (guint i = 0; i < offsets->len; i++) {
    guint32 offset = g_array_index (offsets, guint32, i);
    guint32 entry =
      cube_phase_one_entry (table, new_twist, table->flip[offset % CUBE_N_FLIPS][move],
                            table->slice[offset / CUBE_N_FLIPS][move]);

    if (keepers != 1 && cube_phase_one_code (table, entry) != 0)
      continue;
    mark_if_new (table, entry, code);
    for (guint32 others = keepers & ~1U; others != 0; others &= others - 1) {
      int s = __builtin_ctz (others);

      mark_if_new (table,
                   base + (table->slice_image[(entry - base) / CUBE_N_FLIPS][s] ^
                           table->flip_image[entry % CUBE_N_FLIPS][s]),
                   code);
    }
  }
}

/* Marks what is one move from the last layer, and returns it as the next; NULL if cancelled. One
 * class is finished at a time, so that it stays in the processor's cache. */
static GPtrArray *
next_layer (CubePhaseOneTable *table, const TwistClass *classes, const GPtrArray *last, int depth,
            const SolverWatch *watch)
{
  g_autoptr (GPtrArray) layer = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int to = 0; to < CUBE_N_TWIST_CLASSES; to++) {
    gboolean reached = FALSE;

    if (solver_watch_is_cancelled (watch))
      return NULL;
    for (guint from = 0; from < last->len; from++)
      for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
        const GArray *offsets = last->pdata[from];
        int twist = table->twist[classes[from].twist][move];

        if (offsets->len > 0 && table->twist_class[twist] / CUBE_N_UPRIGHT_SYMMETRIES == to) {
          spread (table, offsets, move, twist, classes[to].keepers, cube_phase_one_code_of (depth));
          reached = TRUE;
        }
      }
    g_ptr_array_add (layer, reached && depth + 1 < CUBE_PHASE_ONE_FAR
                              ? collect (table, to, depth)
                              : g_array_new (FALSE, FALSE, sizeof (guint32)));
  }
  return g_steal_pointer (&layer);
}

static void
find_approaches (CubeApproaches *approaches, CubeFactor factor)
{
  g_autofree guint8 *distance = g_malloc (factor.n);

  cube_distances_fill_alone (distance, factor);
  for (int value = 0; value < factor.n; value++)
    for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
      for (int within = distance[factor.next[value][move]]; within < CUBE_APPROACH_DEPTHS; within++)
        approaches[value][within] |= 1U << move;
}

gboolean
cube_phase_one_build (CubePhaseOneTable *table, const SolverWatch *watch)
{
  g_autoptr (GPtrArray) layer = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const CubePhaseOneTable *filled = table;
  CubeSymmetry symmetries[CUBE_N_UPRIGHT_SYMMETRIES];
  TwistClass classes[CUBE_N_TWIST_CLASSES] = { { 0 } };

  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++)
    symmetries[s] = cube_symmetry_upright (s);
  classify_twists (table, symmetries, classes);
  tabulate_edges (table, symmetries);
  find_approaches (table->twist_approaches, (CubeFactor){ filled->twist, CUBE_N_TWISTS, 0 });
  find_approaches (table->flip_approaches, (CubeFactor){ filled->flip, CUBE_N_FLIPS, 0 });
  find_approaches (table->slice_approaches,
                   (CubeFactor){ filled->slice, CUBE_N_SLICES, SLICE_GOAL });

  mark_if_new (table, cube_phase_one_entry (table, 0, 0, SLICE_GOAL), cube_phase_one_code_of (0));
  g_ptr_array_add (layer, collect (table, 0, 0));
  for (int depth = 1; depth < CUBE_PHASE_ONE_FAR && layer != NULL; depth++) {
    g_autoptr (GPtrArray) last = layer;

    layer = next_layer (table, classes, last, depth, watch);
  }
  return layer != NULL;
}

static int
steps_to_goal (const CubePhaseOneTable *table, int twist, int flip, int slice, guint code)
{
  int distance = 0;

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

/* Most moves lead away from the goal, so the rim of the table is the quicker end to walk to. */
int
cube_phase_one_distance (const CubePhaseOneTable *table, int twist, int flip, int slice)
{
  guint code = cube_phase_one_code (table, cube_phase_one_entry (table, twist, flip, slice));

  if (code == 0)
    return CUBE_PHASE_ONE_FAR;
  for (CubeTurns left = CUBE_TURNS_ALL & ~CUBE_TURNS_KEEPING_TWIST; left != 0;) {
    int move = cube_turns_take (&left);
    int t = table->twist[twist][move], f = table->flip[flip][move], s = table->slice[slice][move];
    guint next = cube_phase_one_code (table, cube_phase_one_entry (table, t, f, s));

    if (next == 0 || next == code % 3 + 1)
      return cube_phase_one_distance (table, t, f, s) - 1;
  }
  return steps_to_goal (table, twist, flip, slice, code);
}
