/* Breadth-first search: within depth d lies all that is one move from something within d - 1. That
 * is worked out a class of slices at a time: a move takes a whole class into one other, whose bits
 * fit the processor's cache.
 *
 * The lesser depths are kept as lists, but the last two would be too long to keep beside the table.
 * Their classes are made afresh from the depth before them whenever they are needed. */
#include "solver/cube/optimal/pruning-table.h"

#include "solver/cube/optimal/task-pool.h"
#include "solver/cube/search/table.h"

#include <string.h>

enum {
  CLASS_WORDS = CUBE_PRUNING_CLASS_BITS / 64,
  MOST_CLASSES = CUBE_PRUNING_CLASSES (CUBE_PRUNING_LARGE),
  UNKEPT_DEPTHS = 2,
};

/* Undoes a symmetry and then a move. */
typedef struct {
  guint16 twist[CUBE_N_TWISTS];
  guint16 flip[CUBE_N_FLIPS];
} InverseMap;

typedef struct {
  CubePruningTable *table;
  int n_classes;
  CubeSliceClass neighbour[MOST_CLASSES][CUBE_N_FACE_MOVES];
  InverseMap inverse_map[CUBE_N_FACE_MOVES][CUBE_N_UPRIGHT_SYMMETRIES];
  GMutex writing[MOST_CLASSES];

  int kept_depth;
  GArray *kept[MOST_CLASSES]; /* the numbers of the bits that are set, within each class */
  GArray *next[MOST_CLASSES];
} Builder;

static void
tabulate_twists_and_flips (Builder *builder, const CubeSymmetry *symmetries)
{
  g_autofree CubeNext *twist_after = g_new (CubeNext, CUBE_N_TWISTS);
  g_autofree CubeNext *flip_after = g_new (CubeNext, CUBE_N_FLIPS);
  g_autofree CubePieces *twists =
    cube_coordinate_tabulate (cube_coordinate_twist, CUBE_N_TWISTS, CUBE_TURNS_ALL, twist_after);
  g_autofree CubePieces *flips =
    cube_coordinate_tabulate (cube_coordinate_flip, CUBE_N_FLIPS, CUBE_TURNS_ALL, flip_after);

  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++)
    for (int value = 0; value < CUBE_N_TWISTS; value++) {
      CubePieces cube = cube_pieces_solved ();
      int flip = value % CUBE_N_FLIPS;

      memcpy (cube.twist, twists[value].twist, sizeof cube.twist);
      memcpy (cube.flip, flips[flip].flip, sizeof cube.flip);
      cube = cube_symmetry_apply (&symmetries[s], &cube);

      int twist_image = builder->table->twist_image[value][s] = cube_coordinate_twist (&cube);
      int flip_image = builder->table->flip_image[flip][s] = cube_coordinate_flip (&cube);

      for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
        builder->inverse_map[move][s].twist[twist_image] =
          twist_after[value][cube_turn_inverse (move)];
        builder->inverse_map[move][s].flip[flip_image] = flip_after[flip][cube_turn_inverse (move)];
      }
    }
}

static int
slice_in_order (const CubePieces *pieces)
{
  return cube_coordinate_quartet (pieces, CUBE_EDGE_FR);
}

/* `coordinate` gives equal numbers to the slices that the table does not tell apart. */
static void
classify_slices (Builder *builder, const CubeSymmetry *symmetries, CubeCoordinate *coordinate)
{
  g_autofree int *class_of = g_new0 (int, CUBE_N_QUARTETS); /* counting from 1 */
  g_autofree CubePieces *least_of = g_new (CubePieces, MOST_CLASSES);
  CubePieces cube;

  for (int slice = 0; slice < CUBE_N_VIEW_SLICES; slice++) {
    if (!cube_pieces_of_view_slice (slice, &cube))
      continue;

    CubePieces least = cube;
    int value = coordinate (&cube), way = 0;

    for (int s = 1; s < CUBE_N_UPRIGHT_SYMMETRIES; s++) {
      const CubePieces image = cube_symmetry_apply (&symmetries[s], &cube);

      if (coordinate (&image) < value) {
        least = image;
        value = coordinate (&image);
        way = s;
      }
    }
    if (class_of[value] == 0) {
      least_of[builder->n_classes] = least;
      class_of[value] = ++builder->n_classes;
    }
    builder->table->slice[slice] =
      (CubeSliceClass){ class_of[value] - 1, way, cube_coordinate_flip (&least) };
  }

  for (int class_id = 0; class_id < builder->n_classes; class_id++)
    for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
      cube = cube_pieces_multiply (&least_of[class_id], cube_pieces_of_move (move));
      builder->neighbour[class_id][move] = builder->table->slice[cube_views_of (&cube).slice[0]];
    }
}

/* Sets the bits of a class from which the move leads to one of its neighbour's members. */
static void
spread (const Builder *builder, int class_id, int move, const GArray *members, guint64 *words)
{
  const CubeSliceClass neighbour = builder->neighbour[class_id][move];
  const InverseMap *back = &builder->inverse_map[move][neighbour.symmetry];
  const guint32 *bits = (const guint32 *) members->data;

  for (guint i = 0, n = members->len; i < n; i++) {
    guint flip = back->flip[bits[i] % CUBE_N_FLIPS ^ neighbour.flips];

    words[back->twist[bits[i] / CUBE_N_FLIPS] * (CUBE_N_FLIPS / 64) + flip / 64] |= (guint64) 1
                                                                                    << flip % 64;
  }
}

/* The members of a class within a depth, no less than the kept one. The caller unrefs it. */
static GArray *
members_of (const Builder *builder, int class_id, int depth)
{
  if (depth == builder->kept_depth)
    return g_array_ref (builder->kept[class_id]);

  g_autofree guint64 *words = g_new0 (guint64, CLASS_WORDS);
  GArray *members = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    g_autoptr (GArray) nearer =
      members_of (builder, builder->neighbour[class_id][move].class_id, depth - 1);

    spread (builder, class_id, move, nearer, words);
  }
  for (guint row = 0; row < CUBE_N_TWISTS; row++) {
    guint32 bits[CUBE_N_FLIPS];
    guint n = 0;

    for (guint i = row * (CUBE_N_FLIPS / 64); i < (row + 1) * (CUBE_N_FLIPS / 64); i++)
      for (guint64 left = words[i]; left != 0; left &= left - 1)
        bits[n++] = 64 * i + __builtin_ctzll (left);
    g_array_append_vals (members, bits, n);
  }
  return members;
}

static void
grow_kept_class (CubeTaskPool *pool, int class_id, gpointer data)
{
  Builder *builder = data;

  builder->next[class_id] = members_of (builder, class_id, builder->kept_depth + 1);
}

static void
fill_from_class (CubeTaskPool *pool, int source, gpointer data)
{
  Builder *builder = data;
  g_autoptr (GArray) members = members_of (builder, source, builder->table->depth - 1);

  for (int class_id = 0; class_id < builder->n_classes; class_id++)
    for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
      if (builder->neighbour[class_id][move].class_id == source) {
        g_mutex_lock (&builder->writing[class_id]);
        spread (builder, class_id, move, members,
                &builder->table->words[(gsize) class_id * CLASS_WORDS]);
        g_mutex_unlock (&builder->writing[class_id]);
      }
}

static gboolean
is_cancelled (gpointer watch)
{
  return solver_watch_is_cancelled (watch);
}

static SolverWatch
without_reports (const SolverWatch *watch)
{
  return (SolverWatch){ is_cancelled, NULL, (gpointer) watch };
}

static gboolean
fill (Builder *builder, const SolverWatch *watch)
{
  const CubePieces solved = cube_pieces_solved ();
  const CubeViews goal = cube_views_of (&solved);
  const guint32 bit = cube_pruning_table_bit (builder->table, &goal, 0);
  const guint32 member = bit % CUBE_PRUNING_CLASS_BITS;
  const SolverWatch quiet = without_reports (watch);

  g_array_append_val (builder->kept[bit / CUBE_PRUNING_CLASS_BITS], member);
  for (; builder->kept_depth < builder->table->depth - 1 - UNKEPT_DEPTHS; builder->kept_depth++) {
    if (!cube_task_pool_run (builder->n_classes, 0, grow_kept_class, builder, &quiet))
      return FALSE;
    for (int class_id = 0; class_id < builder->n_classes; class_id++) {
      g_array_unref (builder->kept[class_id]);
      builder->kept[class_id] = g_steal_pointer (&builder->next[class_id]);
    }
  }
  return cube_task_pool_run (builder->n_classes, 0, fill_from_class, builder, watch);
}

gboolean
cube_pruning_table_build (CubePruningTable *table, CubePruningKind kind, const SolverWatch *watch)
{
  g_autofree Builder *builder = g_new0 (Builder, 1);
  CubeSymmetry symmetries[CUBE_N_UPRIGHT_SYMMETRIES];
  gboolean filled;

  builder->table = table;
  table->depth = kind == CUBE_PRUNING_LARGE ? 10 : 9;
  for (int s = 0; s < CUBE_N_UPRIGHT_SYMMETRIES; s++)
    symmetries[s] = cube_symmetry_upright (s);
  tabulate_twists_and_flips (builder, symmetries);
  classify_slices (builder, symmetries,
                   kind == CUBE_PRUNING_LARGE ? slice_in_order : cube_coordinate_slice);
  g_assert (builder->n_classes == CUBE_PRUNING_CLASSES (kind));

  for (int class_id = 0; class_id < builder->n_classes; class_id++) {
    g_mutex_init (&builder->writing[class_id]);
    builder->kept[class_id] = g_array_new (FALSE, FALSE, sizeof (guint32));
  }
  filled = fill (builder, watch);
  for (int class_id = 0; class_id < builder->n_classes; class_id++) {
    g_mutex_clear (&builder->writing[class_id]);
    g_array_unref (builder->kept[class_id]);
    g_clear_pointer (&builder->next[class_id], g_array_unref);
  }
  return filled;
}

static gboolean
build_small (gpointer data, const SolverWatch *watch)
{
  const SolverWatch quiet = without_reports (watch);

  return cube_pruning_table_build (data, CUBE_PRUNING_SMALL, &quiet);
}

const CubePruningTable *
cube_pruning_table_small (const SolverWatch *watch)
{
  static CubeTable small = { "optimal-small", CUBE_PRUNING_VERSION,
                             CUBE_PRUNING_SIZE (CUBE_PRUNING_SMALL), build_small };

  return cube_table_get (&small, watch);
}
