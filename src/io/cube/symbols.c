#include "io/cube/symbols.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/cube/label.h"
#include "io/cube/writer.h"
#include "solver/cube/entry/check.h"
#include "solver/cube/human/recognition.h"

enum {
  NEARLY_NINE = 7,
};

static const char face_letters[] = "URFDLB";

/* The different symbols of a run, in the order in which they first occur. */
typedef struct {
  guint n_kinds;
  gunichar symbol[CUBE_SYMBOLS_KEPT];
  guint count[CUBE_SYMBOLS_KEPT];
  guint8 kind_at[CUBE_SYMBOLS_KEPT];
} Tally;

static gsize
kept (const CubeSymbols *symbols)
{
  return MIN (symbols->length, CUBE_SYMBOLS_KEPT);
}

void
cube_symbols_add (CubeSymbols *symbols, gunichar symbol)
{
  if (symbols->length < CUBE_SYMBOLS_KEPT)
    symbols->at[symbols->length] = symbol;
  symbols->length++;
}

void
cube_symbols_append (CubeSymbols *symbols, const CubeSymbols *more)
{
  for (gsize i = 0; i < kept (more); i++)
    cube_symbols_add (symbols, more->at[i]);
  symbols->length += more->length - kept (more);
}

static Tally
tally_by (const CubeSymbols *symbols, gboolean fold_case)
{
  Tally tally = { 0 };

  for (gsize i = 0; i < kept (symbols); i++) {
    gunichar symbol = fold_case ? g_unichar_toupper (symbols->at[i]) : symbols->at[i];
    guint kind = 0;

    while (kind < tally.n_kinds && tally.symbol[kind] != symbol)
      kind++;
    tally.n_kinds = MAX (tally.n_kinds, kind + 1);
    tally.symbol[kind] = symbol;
    tally.count[kind]++;
    tally.kind_at[i] = kind;
  }
  return tally;
}

static guint
count_frequent (const Tally *tally)
{
  guint frequent = 0;

  for (guint kind = 0; kind < tally->n_kinds; kind++)
    frequent += tally->count[kind] >= NEARLY_NINE;
  return frequent;
}

static Tally
tally_of (const CubeSymbols *symbols)
{
  Tally folded = tally_by (symbols, TRUE);

  if (count_frequent (&folded) >= CUBE_N_COLOURS)
    return folded;

  Tally exact = tally_by (symbols, FALSE);
  return count_frequent (&exact) == CUBE_N_COLOURS ? exact : folded;
}

guint
cube_symbols_kinds (const CubeSymbols *symbols)
{
  return tally_of (symbols).n_kinds;
}

gboolean
cube_symbols_are_balanced (const CubeSymbols *symbols)
{
  Tally tally = tally_of (symbols);

  return count_frequent (&tally) == CUBE_N_COLOURS && symbols->length <= CUBE_N_STICKERS + 9;
}

/* A bit for each kind that is on a centre. */
static guint64
centre_kinds (const Tally *tally)
{
  guint64 kinds = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    kinds |= (guint64) 1 << tally->kind_at[cube_face_centre (face)];
  return kinds;
}

gboolean
cube_symbols_have_six_centres (const CubeSymbols *symbols)
{
  Tally tally = tally_of (symbols);

  return __builtin_popcountll (centre_kinds (&tally)) == CUBE_N_FACES;
}

static CubeSymbols
from_faces (const CubeSymbols *symbols, const char *order)
{
  CubeSymbols result = { 0 };

  for (int face = 0; face < CUBE_N_FACES; face++) {
    gsize position = strchr (order, face_letters[face]) - order;

    for (int i = 0; i < CUBE_FACE_STICKERS; i++)
      cube_symbols_add (&result, symbols->at[position * CUBE_FACE_STICKERS + i]);
  }
  return result;
}

CubeSymbols
cube_symbols_from_net (const CubeSymbols *symbols, int column)
{
  static const char *const orders[] = { "UFRBLD", "ULFRBD", "UBLFRD", "URBLFD" };
  CubeSymbols faces = *symbols;

  for (int row = 0; row < 3; row++)
    for (int i = 0; i < 12; i++)
      faces.at[CUBE_FACE_STICKERS * (1 + i / 3) + 3 * row + i % 3] =
        symbols->at[CUBE_FACE_STICKERS + 12 * row + i];
  return from_faces (&faces, orders[column]);
}

static CubeColour
colour_named_by (gunichar symbol)
{
  static const char *const names[CUBE_N_COLOURS] = { "W白⬜⚪",           "R红紅🟥🔴",
                                                     "G绿綠🟩🟢", "Y黄黃🟨🟡",
                                                     "O橙橘🟧🟠", "B蓝藍🟦🔵" };
  CubeColour colour = 0;

  while (colour < CUBE_COLOUR_UNPAINTED &&
         g_utf8_strchr (names[colour], -1, g_unichar_toupper (symbol)) == NULL)
    colour++;
  return colour;
}

/* The colours of a tally's kinds, as they are given out. */
typedef struct {
  CubeColour of_kind[CUBE_SYMBOLS_KEPT];
  guint64 waiting; /* a bit for each kind that has none yet */
  guint taken;     /* a bit for each colour */
} Colours;

static void
offer (Colours *colours, guint kind, CubeColour colour)
{
  if (colour == CUBE_COLOUR_UNPAINTED || !(colours->waiting >> kind & 1) ||
      (colours->taken >> colour & 1))
    return;
  colours->of_kind[kind] = colour;
  colours->waiting &= ~((guint64) 1 << kind);
  colours->taken |= 1U << colour;
}

/* A full stop or the like is a sticker not yet painted, unless it serves as a colour. */
static Colours
kinds_to_colour (const Tally *tally)
{
  Colours colours = { 0 };

  for (guint kind = 0; kind < tally->n_kinds; kind++) {
    gboolean like_a_colour = tally->n_kinds == CUBE_N_COLOURS &&
                             tally->count[kind] == CUBE_FACE_STICKERS &&
                             (centre_kinds (tally) >> kind & 1);

    colours.of_kind[kind] = CUBE_COLOUR_UNPAINTED;
    if (like_a_colour || g_utf8_strchr (".?_", -1, tally->symbol[kind]) == NULL)
      colours.waiting |= (guint64) 1 << kind;
  }
  return colours;
}

/* R and B are faces too, so the symbols name colours only if all do, or five of the six. */
static gboolean
offer_named_colours (Colours *colours, const Tally *tally)
{
  Colours named = *colours;

  for (guint kind = 0; kind < tally->n_kinds; kind++)
    offer (&named, kind, colour_named_by (tally->symbol[kind]));
  if (named.waiting != 0 && __builtin_popcount (named.taken) < CUBE_N_COLOURS - 1)
    return FALSE;
  *colours = named;
  return TRUE;
}

static gboolean
fail_seventh_symbol (const CubeSymbols *symbols, const Tally *tally, const Colours *colours,
                     guint64 line, GError **error)
{
  guint least = G_MAXUINT;
  int rarest = 0;
  char symbol[8] = { 0 };

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if ((colours->waiting >> tally->kind_at[i] & 1) && tally->count[tally->kind_at[i]] < least) {
      least = tally->count[tally->kind_at[i]];
      rarest = i;
    }
  g_unichar_to_utf8 (symbols->at[rarest], symbol);
  return cube_text_fail (
    error, line,
    _ (
      /* Translators: %1$d is a count; %2$s a symbol; %3$d its position. */
      "A cube has six colours, but there are %1$d different symbols. The rarest is “%2$s”, at sticker %3$d."),
    __builtin_popcountll (colours->waiting), symbol, rarest + 1);
}

gboolean
cube_symbols_read (const CubeSymbols *symbols, CubeReading *reading, GError **error)
{
  g_assert (symbols->length == CUBE_N_STICKERS);

  Tally tally = tally_of (symbols);
  Colours colours = kinds_to_colour (&tally);

  if (__builtin_popcountll (colours.waiting) > CUBE_N_COLOURS)
    return fail_seventh_symbol (symbols, &tally, &colours, reading->line, error);

  reading->has_colours = offer_named_colours (&colours, &tally);

  guint64 unnamed = colours.waiting;
  /* Where a centre is wrong, face letters still say which colour each was meant to be. */
  if (!cube_symbols_have_six_centres (symbols))
    for (guint kind = 0; kind < tally.n_kinds; kind++)
      for (int face = 0; face < CUBE_N_FACES; face++)
        if (tally.symbol[kind] == (gunichar) face_letters[face])
          offer (&colours, kind, face);
  for (int face = 0; face < CUBE_N_FACES; face++)
    offer (&colours, tally.kind_at[cube_face_centre (face)], face);
  for (guint kind = 0; kind < tally.n_kinds; kind++)
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
      offer (&colours, kind, colour);

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    reading->cube.colour[i] = colours.of_kind[tally.kind_at[i]];
  for (guint kind = 0; kind < tally.n_kinds; kind++)
    if (unnamed >> kind & 1)
      reading->symbol[colours.of_kind[kind]] = tally.symbol[kind];
  return TRUE;
}

static gboolean
centres_name_their_faces (const CubeSymbols *symbols)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    if (g_unichar_toupper (symbols->at[cube_face_centre (face)]) != (gunichar) face_letters[face])
      return FALSE;
  return TRUE;
}

static gboolean
same_cube (const CubeStickers *a, const CubeStickers *b)
{
  g_autofree char *first = cube_write_faces (a);
  g_autofree char *second = cube_write_faces (b);

  return g_str_equal (first, second);
}

/* Face letters on the centres spell the order, which is put in `centres`. */
static gboolean
read_by_centres (const CubeSymbols *symbols, char *centres, CubeReading *reading)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    centres[face] = g_ascii_toupper ((char) MIN (symbols->at[cube_face_centre (face)], 0x7f));
  if (!cube_labels_name_every_face (centres))
    return FALSE;

  CubeSymbols moved = from_faces (symbols, centres);
  CubeReading other = *reading;

  if (!cube_symbols_read (&moved, &other, NULL) || !cube_is_solvable (&other.cube))
    return FALSE;
  *reading = other;
  return TRUE;
}

/* Whether several edges show one colour twice or opposite ones, which a slip or two cannot do. */
static gboolean
is_jumbled (const CubeStickers *cube)
{
  int n_impossible = 0;

  for (int edge = 0; edge < CUBE_N_EDGES; edge++) {
    CubeFace one = cube_face_of_colour (cube, cube->colour[cube_edge_stickers[edge][0]]);
    CubeFace other = cube_face_of_colour (cube, cube->colour[cube_edge_stickers[edge][1]]);

    n_impossible += one == other || one == cube_face_opposite (other);
  }
  return n_impossible > 2;
}

/* Only orders that people use are tried: among all 720, some would make a cube of a mistake. */
static gboolean
read_any_order (const CubeSymbols *symbols, CubeReading *reading, GError **error)
{
  static const char *const orders[] = { "ULFRBD", "URFLBD", "UDFBLR", "UDLRFB", "FRBLUD", NULL };
  const char *found = NULL;

  if (!cube_symbols_read (symbols, reading, error))
    return FALSE;
  if (centres_name_their_faces (symbols) || cube_is_solvable (&reading->cube))
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    const char *name = orders[i] != NULL ? orders[i] : _ ("rows across the net");
    CubeSymbols moved =
      orders[i] != NULL ? from_faces (symbols, orders[i]) : cube_symbols_from_net (symbols, 1);
    CubeReading other = *reading;

    if (!cube_symbols_read (&moved, &other, NULL) || !cube_is_solvable (&other.cube))
      continue;
    if (found == NULL) {
      *reading = other;
      found = name;
    } else if (!same_cube (&reading->cube, &other.cube)) {
      return cube_text_fail (
        error, reading->line,
        _ (
          /* Translators: %1$s and %2$s are each an order of faces such as URFDLB. */
          "The order of the faces is unclear: %1$s and %2$s give different cubes. Write them as URFDLB."),
        found, name);
    }
  }

  char centres[CUBE_N_FACES + 1] = { 0 };

  if (found == NULL && read_by_centres (symbols, centres, reading))
    found = centres;
  if (found != NULL)
    reading->note = g_strdup_printf (_ ("The faces were read as %s, not as URFDLB."), found);
  else if (cube_check (&reading->cube).fault == CUBE_FAULT_IMPOSSIBLE_PIECE &&
           is_jumbled (&reading->cube))
    reading->note = g_strdup (_ (
      "The faces may be in another order: they were read as U, R, F, D, L, B. Label them to be sure."));
  return TRUE;
}

gboolean
cube_symbols_read_labelled (const CubeSymbols *symbols, const char *faces, CubeReading *reading,
                            GError **error)
{
  if (!cube_labels_name_every_face (faces))
    return read_any_order (symbols, reading, error);

  CubeSymbols ordered = from_faces (symbols, faces);
  return cube_symbols_read (&ordered, reading, error);
}
