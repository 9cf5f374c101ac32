#include "io/cube/forms.h"

#include <glib/gi18n-lib.h>

#include "io/cube/move-text.h"
#include "io/form-parts.h"

/* As timers write them. */
#define TIME "(?:DNF|\\d[\\d:]*\\.\\d{2,3})"
#define SCRAMBLE "(?:[URFDLBMESxyzurfdlb]w?[2']{0,2} +){7,}[URFDLBMESxyzurfdlb]w?[2']{0,2}"
#define FIELD_START "(?:^|[;,\\t])[\" ]*"
#define FIELD_END "[\" ]*(?:[;,\\t]|$)"

gboolean
cube_form_refuse_puzzle (FormReader *reader, const char *name)
{
  return form_refuse (reader, FORM_ERROR_UNSUPPORTED,
                      _ ("This is for the puzzle “%.32s”, and only the 3×3×3 cube is supported."),
                      name);
}

/* Ruwix: a 0, then the faces U, L, F, R, B and D in numbered colours. */
static gboolean
read_ruwix (FormReader *reader, const char *code)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < CUBE_N_STICKERS; i++) {
    if (i % CUBE_FACE_STICKERS == 0)
      g_string_append_printf (text, " %c: ", "ULFRBD"[i / CUBE_FACE_STICKERS]);
    g_string_append_c (text, "WOGRBY"[code[1 + i] - '1']);
  }
  return form_emit (reader, text->str);
}

/* alg.cubing.net writes a space as "_" and a prime as "-". */
static char *
moves_of (GHashTable *query, const char *key)
{
  const char *value = g_hash_table_lookup (query, key);

  if (value == NULL || *value == '\0')
    return NULL;
  return g_strdelimit (g_strdelimit (g_strdup (value), "_", ' '), "-", '\'');
}

/* The cube that the link shows first, or if that is solved, the one that its moves make. */
static gboolean
read_query (FormReader *reader, GHashTable *query)
{
  static const char *const setup_keys[] = { "setup", "setup-alg", "scramble" };
  const char *puzzle = g_hash_table_lookup (query, "puzzle");
  g_autofree char *alg = moves_of (query, "alg");
  g_autofree char *setup = NULL;

  if (form_matches ("^0[1-6]{54}$", g_hash_table_lookup (query, "cube")))
    return read_ruwix (reader, g_hash_table_lookup (query, "cube"));
  for (gsize i = 0; i < G_N_ELEMENTS (setup_keys) && setup == NULL; i++)
    setup = moves_of (query, setup_keys[i]);
  if (setup == NULL && alg == NULL)
    return FALSE;
  if (puzzle != NULL && !form_matches ("^(3|333|3x3|3x3x3)$", puzzle))
    return cube_form_refuse_puzzle (reader, puzzle);

  gboolean ends_with_setup =
    g_strcmp0 (g_hash_table_lookup (query, "setup-anchor"), "end") == 0 ||
    form_matches ("^alg$|end-with-setup$", g_hash_table_lookup (query, "type"));

  if (alg == NULL || !ends_with_setup)
    return form_emit (reader, setup != NULL ? setup : alg);

  g_autofree char *undone = g_strdup_printf ("%s\n(%s\n)'", setup != NULL ? setup : "", alg);
  return form_emit (reader, undone);
}

static gboolean
read_link (FormReader *reader, const char *line)
{
  const char *start = NULL;
  g_autoptr (GUri) link = form_find_link (line, &start);

  if (link == NULL)
    return FALSE;

  g_autofree char *before = g_strndup (line, start - line);
  const char *text = g_uri_get_query (link) != NULL ? g_uri_get_query (link) : "";
  g_autoptr (GHashTable) query = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GUriParamsIter params;

  /* After moves, it only says where they are from. */
  if (form_matches ("^\\s*([URFDLB][2']?\\s+){2}", before))
    return FALSE;
  g_uri_params_iter_init (&params, text, -1, "&",
                          G_URI_PARAMS_WWW_FORM | G_URI_PARAMS_PARSE_RELAXED);
  for (char *key, *value; g_uri_params_iter_next (&params, &key, &value, NULL);)
    g_hash_table_insert (query, key, value);
  return read_query (reader, query) ||
         form_refuse (
           reader, FORM_ERROR_UNKNOWN,
           _ ("The link does not hold a cube that can be read, and links are never fetched."));
}

/* Its title, the averages, and the names of its columns. */
static gboolean
is_head_of_export (const char *line)
{
  return form_matches ("^\\D*csTimer[^URFLB]{0,24}$", line) ||
         form_matches ("(?i)^\\s*(single|单次|(mean|avg) of \\d+)\\s*$", line) ||
         form_matches ("^[^:：]{1,24}[:：] *(" TIME "|\\d+/\\d+)( *\\(σ.*\\))?\\s*$", line) ||
         form_matches ("(?i)^(?=.*(?:time|date))(?:.*[;,\\t])?[\" ]*scramble" FIELD_END, line);
}

/* A timer's export has a scramble among its times and dates. */
static gboolean
read_timer (FormReader *reader, const char *line)
{
  if (strpbrk (line, ".,;:\tTgn") == NULL && g_str_is_ascii (line))
    return FALSE;

  g_auto (GStrv) other = form_match ("^\"(222|[4-7]{3}|mega|pyra|skewb|sq1|clock)\"[;,]", line);
  g_auto (GStrv) listed = form_match ("^\\s*\\d+\\.\\s+[(DNF]*" TIME
                                      "[+)]*(?:\\[[^]]*\\])?\\)?\\s+([^@]*[^@\\s])\\s*(?:@.*)?$",
                                      line);
  g_auto (GStrv) field = form_match (FIELD_START "(" SCRAMBLE ")" FIELD_END, line);

  if (other != NULL)
    return cube_form_refuse_puzzle (reader, other[1]);
  if (listed != NULL)
    return form_emit (reader, listed[1]);
  if (field != NULL && form_matches (FIELD_START "(\\d+|" TIME "\\+?)" FIELD_END, line) &&
      !form_matches ("(?:[URFDLB][2']? *[;,\\t]+ *[URFDLB][2']?( |$))|^[^#]*//|#", line))
    return form_emit (reader, field[1]);
  return is_head_of_export (line);
}

/* Paints the place whose faces are `place`, with the faces of `piece` in the same order. */
static void
paint_piece (char *stickers, const char *place, const char *piece)
{
  gsize sides = strlen (place);

  for (int slot = 0; slot < (sides == 2 ? CUBE_N_EDGES : CUBE_N_CORNERS); slot++) {
    const guint8 *at = sides == 2 ? cube_edge_stickers[slot] : cube_corner_stickers[slot];
    char faces[4] = { 0 };

    for (gsize i = 0; i < sides; i++)
      faces[i] = cube_face_letter (at[i] / CUBE_FACE_STICKERS);
    for (gsize i = 0; i < sides && strspn (place, faces) == sides; i++)
      stickers[at[i]] = piece[strchr (place, faces[i]) - place];
  }
}

/* Reid's notation names the piece at each of these places. */
static gboolean
read_pieces (FormReader *reader, const char *line)
{
  static const char *const places[] = { "UF",  "UR",  "UB",  "UL",  "DF",  "DR",  "DB",
                                        "DL",  "FR",  "FL",  "BR",  "BL",  "UFR", "URB",
                                        "UBL", "ULF", "DRF", "DFL", "DLB", "DBR" };
  g_auto (GStrv) match =
    strpbrk (line, "2'") == NULL
      ? form_match ("(?:^|[:=])[\\s\"]*((?:[URFDLB]{2}[\\h,]+){12}(?:[URFDLB]{3}[\\h,]+){7}"
                    "[URFDLB]{3})[\\s\",]*(?:#.*)?$",
                    line)
      : NULL;
  char stickers[CUBE_N_STICKERS + 1] = { 0 };

  if (match == NULL)
    return FALSE;

  const char *piece = match[1];

  for (int face = 0; face < CUBE_N_FACES; face++)
    stickers[cube_face_centre (face)] = cube_face_letter (face);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    paint_piece (stickers, places[i], piece);
    piece += strlen (places[i]);
    piece += strcspn (piece, "URFDLB");
  }
  return form_emit (reader, stickers);
}

static gboolean
read_line (FormReader *reader, const char *line, gsize length)
{
  return (*line == '`' &&
          form_matches ("^```(?:[a-z]{3,12})?\\s*$", line)) || /* Markdown's fence */
         read_link (reader, line) ||
         read_pieces (reader, line) || read_timer (reader, line);
}

const Forms cube_forms = { read_line, cube_form_read_json };
