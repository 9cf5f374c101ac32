#include "words/cube/diagnosis.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "solver/cube/entry/place.h"
#include "words/list.h"

typedef struct {
  const CubeColourNames *names;
  const CubeStickers *stickers;
} Subject;

static const char *
colour_at (Subject subject, int sticker)
{
  return cube_colour_name (subject.names, subject.stickers->colour[sticker]);
}

static char *
piece_at (Subject subject, int place)
{
  return cube_piece_name (subject.names, subject.stickers, cube_place_stickers (place),
                          subject.stickers->colour[cube_place_sticker (place, 0)]);
}

/* Takes the items. */
static char *
list_of (GPtrArray *items)
{
  g_ptr_array_add (items, NULL);

  g_auto (GStrv) strings = (GStrv) g_ptr_array_free (items, FALSE);
  return words_list_and ((const char *const *) strings);
}

static char *
painted_colours (Subject subject, int place)
{
  GPtrArray *colours = g_ptr_array_new ();

  for (int side = 0; side < cube_place_sides (place); side++) {
    const int sticker = cube_place_sticker (place, side);

    if (subject.stickers->colour[sticker] != CUBE_COLOUR_UNPAINTED)
      g_ptr_array_add (colours, g_strdup (colour_at (subject, sticker)));
  }
  return list_of (colours);
}

static int
first_place (CubeStickerSet set)
{
  int place = 0;

  while (place < CUBE_N_PLACES - 1 && !(cube_place_stickers (place) & set))
    place++;
  return place;
}

static int
count_places (CubeStickerSet set)
{
  int count = 0;

  for (int place = 0; place < CUBE_N_PLACES; place++)
    count += (cube_place_stickers (place) & set) != 0;
  return count;
}

static gboolean
are_opposite (const CubeStickers *stickers, CubeColour a, CubeColour b)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    if (stickers->colour[cube_face_centre (face)] == a &&
        stickers->colour[cube_face_centre (cube_face_opposite (face))] == b)
      return TRUE;
  return FALSE;
}

static char *
impossible_words (Subject subject, const CubeCheck *check, int place, const char *where)
{
  const gboolean corner = cube_place_sides (place) == 3;
  g_autofree char *colours = painted_colours (subject, place);

  for (int side = 0; side < cube_place_sides (place); side++) {
    const CubeColour a = subject.stickers->colour[cube_place_sticker (place, side)];
    const CubeColour b = subject.stickers->colour[cube_place_sticker (place, side + 1)];

    if (a == CUBE_COLOUR_UNPAINTED || b == CUBE_COLOUR_UNPAINTED)
      continue;
    if (a == b)
      /* Translators: %1$s is a place on the cube; %2$s a colour. */
      return g_strdup_printf (corner ? _ ("The %1$s corner shows %2$s twice.")
                                     /* Translators: %1$s is a place on the cube; %2$s a colour. */
                                     : _ ("The %1$s edge shows %2$s twice."),
                              where, cube_colour_name (subject.names, a));
    if (are_opposite (subject.stickers, a, b))
      return g_strdup_printf (
        /* Translators: %1$s is a place on the cube; %2$s and %3$s are each a colour. */
        corner ? _ ("The %1$s corner shows %2$s and %3$s, which belong on opposite sides.")
               /* Translators: %1$s is a place on the cube; %2$s and %3$s are each a colour. */
               : _ ("The %1$s edge shows %2$s and %3$s, which belong on opposite sides."),
        where, cube_colour_name (subject.names, a), cube_colour_name (subject.names, b));
  }
  if (check->mirrored & cube_place_stickers (place))
    /* Translators: %1$s is a place on the cube; %2$s a list of colours. */
    return g_strdup_printf (_ ("The %1$s corner shows %2$s in an order that no real corner has."),
                            where, colours);
  return g_strdup_printf (_ ("No piece of this cube is %s."), colours);
}

static guint
colour_set (const CubeStickers *stickers, int place)
{
  guint set = 0;

  for (int side = 0; side < cube_place_sides (place); side++)
    set |= 1U << stickers->colour[cube_place_sticker (place, side)];
  return set;
}

/* Sets `named` to how many pieces the sentence speaks of. */
static char *
duplicate_words (Subject subject, const CubeCheck *check, int *named)
{
  const int place = first_place (check->duplicate);
  g_autofree char *colours = painted_colours (subject, place);
  int same = 0;

  for (int other = place; other < CUBE_N_PLACES; other++)
    same += cube_place_sides (other) == cube_place_sides (place) &&
            (check->duplicate & cube_place_stickers (other)) &&
            colour_set (subject.stickers, other) == colour_set (subject.stickers, place);
  *named = MAX (same, 2);

  /* Two stickers settle which corner it is, so twins may differ in what is painted so far. */
  if (same < 2)
    return g_strdup_printf (_ ("The stickers %s make a corner that the cube already has."),
                            colours);
  if (same == 2)
    return g_strdup_printf (
      cube_place_sides (place) == 3 ? _ ("Two corners are %s.") : _ ("Two edges are %s."), colours);
  return g_strdup_printf (cube_place_sides (place) == 3
                            /* Translators: %1$d is a count; %2$s a list of colours. */
                            ? ngettext ("%1$d corner is %2$s.", "%1$d corners are %2$s.", same)
                            /* Translators: %1$d is a count; %2$s a list of colours. */
                            : ngettext ("%1$d edge is %2$s.", "%1$d edges are %2$s.", same),
                          same, colours);
}

/* Names one piece of each kind of fault, and counts the rest. */
static char *
pieces_words (Subject subject, const CubeCheck *check, char *words)
{
  int others = count_places (check->impossible | check->duplicate);
  int named;

  if (check->impossible != 0) {
    const int place = first_place (check->impossible);

    words = words_then (words, impossible_words (subject, check, place,
                                                 cube_place_name (cube_place_stickers (place))));
    others--;
  }
  if (check->duplicate != 0) {
    words = words_then (words, duplicate_words (subject, check, &named));
    others -= named;
  }
  if (others > 0)
    words = words_then (words, g_strdup_printf (ngettext ("%d other piece is wrong too.",
                                                          "%d other pieces are wrong too.", others),
                                                others));
  return words;
}

static char *
count_words (Subject subject, const CubeCheck *check)
{
  const gboolean whole = check->count[CUBE_COLOUR_UNPAINTED] == 0;
  GPtrArray *counts = g_ptr_array_new ();

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    const int count = check->count[colour];

    if (count > CUBE_FACE_STICKERS || (whole && count < CUBE_FACE_STICKERS))
      g_ptr_array_add (counts,
                       /* Translators: %1$d is a count; %2$s a colour. */
                       g_strdup_printf (ngettext ("%1$d %2$s sticker", "%1$d %2$s stickers", count),
                                        count, cube_colour_name (subject.names, colour)));
  }

  g_autofree char *list = list_of (counts);
  return g_strdup_printf (_ ("A cube has nine of each colour, but this one has %s."), list);
}

static char *
centres_words (Subject subject, const CubeCheck *check)
{
  const int first = __builtin_ctzll (check->marked);
  GPtrArray *faces = g_ptr_array_new ();

  for (int face = 0; face < CUBE_N_FACES; face++)
    if (subject.stickers->colour[cube_face_centre (face)] == subject.stickers->colour[first])
      g_ptr_array_add (faces, g_strdup (cube_face_name (face)));

  g_autofree char *list = list_of (faces);
  /* Translators: %1$s is a list of faces; %2$s a colour. */
  return g_strdup_printf (_ ("The %1$s centres are %2$s, but each centre has a colour of its own."),
                          list, colour_at (subject, first));
}

static char *
assembly_words (const CubeStickers *stickers)
{
  CubeHandFix fix;
  char *words = NULL;

  cube_hand_fix (stickers, &fix);
  if (fix.flip >= 0)
    words = g_strdup (_ ("One edge is flipped."));
  if (fix.twist >= 0)
    words = words_then (words, g_strdup (_ ("One corner is twisted.")));
  if (fix.swap[0] >= 0)
    words = words_then (words, g_strdup (_ ("Two pieces are swapped.")));
  return words_then (
    words,
    g_strdup (_ (
      "There is no telling where: either the entry is off, or the cube was put together wrongly.")));
}

char *
cube_fault_words (const CubeColourNames *names, const CubeStickers *stickers,
                  const CubeCheck *check)
{
  const Subject subject = { names, stickers };
  const int unpainted = check->count[CUBE_COLOUR_UNPAINTED];

  switch (check->fault) {
  case CUBE_FAULT_NONE:
    break;
  case CUBE_FAULT_UNPAINTED:
    return g_strdup_printf (
      ngettext ("%d sticker has no colour yet.", "%d stickers have no colour yet.", unpainted),
      unpainted);
  case CUBE_FAULT_CENTRES:
    return centres_words (subject, check);
  case CUBE_FAULT_COLOUR_COUNT:
    return pieces_words (subject, check, count_words (subject, check));
  case CUBE_FAULT_IMPOSSIBLE_PIECE:
  case CUBE_FAULT_DUPLICATE_PIECE:
    return pieces_words (subject, check, NULL);
  case CUBE_FAULT_FLIPPED_EDGE:
  case CUBE_FAULT_TWISTED_CORNER:
  case CUBE_FAULT_SWAPPED_PIECES:
    return assembly_words (stickers);
  }
  return NULL;
}

static char *
turned_words (Subject result, const CubeRepair *repair, char *words)
{
  const char *const one_face[] = {
    NULL,
    _ ("The %s face was entered a quarter turn too far anticlockwise."),
    _ ("The %s face was entered upside down."),
    _ ("The %s face was entered a quarter turn too far clockwise."),
  };
  GPtrArray *faces = g_ptr_array_new ();
  int quarters = 0;

  for (int face = 0; face < CUBE_N_FACES; face++)
    if (repair->turns[face] != 0) {
      g_ptr_array_add (faces, g_strdup (colour_at (result, cube_face_centre (face))));
      quarters = repair->turns[face];
    }

  const guint n_faces = faces->len;
  g_autofree char *list = list_of (faces);
  if (n_faces == 0)
    return words;
  return words_then (words, g_strdup_printf (n_faces == 1 ? one_face[quarters]
                                                          : _ ("The %s faces were entered turned."),
                                             list));
}

static char *
sticker_name (Subject subject, int sticker)
{
  const char *face = cube_face_name (cube_sticker_face (sticker));
  const int cell = sticker % CUBE_FACE_STICKERS;

  if (cube_sticker_is_centre (sticker))
    /* Translators: %1$s is a colour; %2$s a face’s name. */
    return g_strdup_printf (_ ("the %1$s centre of the %2$s face"), colour_at (subject, sticker),
                            face);
  /* Translators: %1$s is a colour; %2$d a row number; %3$d a column number; %4$s the colour of a
   * face. */
  return g_strdup_printf (_ ("the %1$s sticker in row %2$d, column %3$d of the %4$s face"),
                          colour_at (subject, sticker), cell / 3 + 1, cell % 3 + 1,
                          colour_at (subject, cube_face_centre (cube_sticker_face (sticker))));
}

static char *
repaint_words (Subject entered, const CubeRepair *repair)
{
  char *words = NULL;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (repair->result.colour[sticker] != entered.stickers->colour[sticker]) {
      g_autofree char *name = sticker_name (entered, sticker);
      const char *colour = cube_colour_name (entered.names, repair->result.colour[sticker]);

      words = words_then (words,
                          /* Translators: a sticker as it was entered, and its true colour. */
                          g_strdup_printf (_ ("It seems that %1$s is really %2$s."), name, colour));
    }
  return words;
}

static char *
by_hand_words (Subject entered, const CubeHandFix *fix)
{
  /* The swap comes last, so it speaks of the colours as the flip and the twist have left them. */
  const Subject result = { entered.names, &fix->result };
  char *words = g_strdup (_ ("If the entry matches your cube, mend the cube by hand."));

  if (fix->flip >= 0) {
    g_autofree char *edge = piece_at (entered, fix->flip);

    words = words_then (
      words, g_strdup_printf (_ ("Take out %s and put it back the other way round."), edge));
  }
  if (fix->twist >= 0) {
    g_autofree char *corner = piece_at (entered, fix->twist);

    words = words_then (
      words,
      g_strdup_printf (fix->clockwise ? _ ("Twist %s one step clockwise, looking at its tip.")
                                      : _ ("Twist %s one step anticlockwise, looking at its tip."),
                       corner));
  }
  if (fix->swap[0] >= 0) {
    g_autofree char *first = piece_at (result, fix->swap[1]);
    g_autofree char *second = piece_at (result, fix->swap[0]);

    words = words_then (
      words,
      g_strdup_printf (
        _ (
          /* Translators: %1$s and %2$s are each a piece; %3$s and %4$s are each a colour. */
          "Swap %1$s with %2$s, so that the %3$s sticker of the first and the %4$s sticker of the second change places."),
        first, second, colour_at (result, cube_place_sticker (fix->swap[1], 0)),
        colour_at (result, cube_place_sticker (fix->swap[0], 0))));
  }
  return words;
}

static char *
exchanged_stickers_words (Subject entered, const CubeRepair *repair)
{
  g_autofree char *first = sticker_name (entered, repair->pair[0]);
  g_autofree char *second = sticker_name (entered, repair->pair[1]);

  /* Translators: two stickers. */
  return g_strdup_printf (_ ("Two stickers were entered in each other’s place: %1$s and %2$s."),
                          first, second);
}

static char *
mistake_words (const CubeColourNames *names, const CubeStickers *entered, const CubeRepair *repair)
{
  const Subject before = { names, entered }, after = { names, &repair->result };
  const int a = repair->pair[0], b = repair->pair[1];

  switch (repair->kind) {
  case CUBE_REPAIR_TURN_FACES:
    return turned_words (after, repair, NULL);
  case CUBE_REPAIR_MIRROR_FACE:
    return g_strdup_printf (_ ("The %s face was entered as its mirror image."),
                            colour_at (after, cube_face_centre (a)));
  case CUBE_REPAIR_EXCHANGE_FACES:
    return turned_words (
      after, repair,
      /* Translators: %1$s and %2$s are each a colour. */
      g_strdup_printf (_ ("The %1$s and %2$s faces were entered in each other’s place."),
                       colour_at (after, cube_face_centre (a)),
                       colour_at (after, cube_face_centre (b))));
  case CUBE_REPAIR_EXCHANGE_COLOURS:
    return g_strdup_printf (
      /* Translators: %1$s and %2$s are each a colour. */
      _ ("The colours %1$s and %2$s were mixed up everywhere but on the centres."),
      cube_colour_name (names, a), cube_colour_name (names, b));
  case CUBE_REPAIR_EXCHANGE_STICKERS:
    return exchanged_stickers_words (before, repair);
  case CUBE_REPAIR_REPAINT:
    return repaint_words (before, repair);
  case CUBE_REPAIR_BY_HAND:
    break;
  }
  return by_hand_words (before, &repair->by_hand);
}

char *
cube_repair_words (const CubeColourNames *names, const CubeStickers *entered,
                   const CubeRepair *repair)
{
  const CubeEarlierMistake *earlier = &repair->earlier;
  CubeRepair first = { .kind = earlier->kind, .result = earlier->result };

  if (!repair->has_earlier)
    return mistake_words (names, entered, repair);
  memcpy (first.turns, earlier->turns, sizeof first.turns);
  memcpy (first.pair, earlier->pair, sizeof first.pair);
  return words_then (mistake_words (names, entered, &first),
                     mistake_words (names, &first.result, repair));
}

char *
cube_first_fault_words (const CubeColourNames *names, const CubeStickers *stickers,
                        const CubeCheck *check)
{
  const Subject subject = { names, stickers };
  const int misfit = cube_misfit_face (stickers, check);

  if (misfit >= 0)
    return g_strdup_printf (
      _ ("Many pieces do not fit, most of them on the %s face. Was it held the right way up?"),
      colour_at (subject, cube_face_centre (misfit)));
  if (check->fault == CUBE_FAULT_COLOUR_COUNT)
    return count_words (subject, check);
  if (check->fault == CUBE_FAULT_IMPOSSIBLE_PIECE)
    /* Translators: as in "The crossed corner shows white twice": it is marked with crosses. */
    return impossible_words (subject, check, first_place (check->impossible),
                             C_ ("place", "crossed"));
  if (check->fault == CUBE_FAULT_DUPLICATE_PIECE)
    return g_strdup (
      _ ("The crossed stickers make the same piece twice, so one of them is wrong."));
  return cube_fault_words (names, stickers, check);
}

char *
cube_refusal_words (const CubeColourNames *names, const CubeStickers *stickers,
                    const CubeCheck *check)
{
  char *fault = cube_fault_words (names, stickers, check);

  if (fault == NULL || check->count[CUBE_COLOUR_UNPAINTED] > 0)
    return fault;

  const CubeRepairs repairs = cube_repairs (stickers);
  if (repairs.n == 0)
    return words_then (
      fault, g_strdup (_ ("No simple mistake explains this; check each face against the cube.")));

  g_autofree char *repair = cube_repair_words (names, stickers, &repairs.repair[0]);
  if (repairs.repair[0].kind == CUBE_REPAIR_BY_HAND)
    return words_then (fault, g_steal_pointer (&repair));
  return words_then (fault, g_strdup_printf (_ ("Likeliest repair: %s"), repair));
}
