#include "io/sudoku/forms.h"

#include <glib/gi18n-lib.h>

#include "io/form-parts.h"
#include "io/lz-string.h"
#include "solver/sudoku/logic/cells.h"

#define SHORTEST_CODE 36 /* in a link that holds a puzzle, and does not only name one */
#define SHARE_HEAD 6
#define SHARE_FIRST '!'

gboolean
sudoku_form_emit (FormReader *reader, const SudokuRecord *record)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits notes = record->notes[cell];

    if (record->digits.cells[cell] != 0)
      g_string_append_printf (line, "%s%d", record->givens.cells[cell] != 0 ? "" : "+",
                              record->digits.cells[cell]);
    else if (notes == 0)
      g_string_append_c (line, '.');
    else if (sudoku_digits_count (notes) == 1)
      g_string_append_printf (line, "%d?", sudoku_digits_first (notes));
    else
      for (int digit; sudoku_digits_next (&notes, &digit);)
        g_string_append_c (line, '0' + digit);
    g_string_append_c (line, ' ');
  }
  return form_emit (reader, line->str);
}

gboolean
sudoku_form_refuse_size (FormReader *reader, guint64 side)
{
  return form_refuse (reader, FORM_ERROR_UNSUPPORTED,
                      /* Translators: %1$lu is the length of a side. */
                      _ ("This is a %1$lu×%1$lu grid, and only 9×9 is supported."), (gulong) side);
}

gboolean
sudoku_form_refuse_damaged (FormReader *reader)
{
  return form_refuse (reader, FORM_ERROR_UNSUPPORTED,
                      _ ("This saved game is damaged or cut short."));
}

gboolean
sudoku_form_refuse_own_rule (FormReader *reader, const char *name)
{
  return form_refuse (
    reader, FORM_ERROR_UNSUPPORTED,
    _ ("This Sudoku has the rule “%.32s”, and only the standard rule is supported."), name);
}

gboolean
sudoku_form_refuse_rule (FormReader *reader, const char *words)
{
  static const struct {
    const char *pattern, *name;
  } rules[] = {
    { "(?i)killer|^cages$", N_ ("a killer Sudoku") },
    { "(?i)jigsaw|irregular", N_ ("a jigsaw Sudoku") },
    { "(?i)diagonal|sudoku[-_]?x\\b|\\bx[-_]?sudoku", N_ ("a diagonal (X) Sudoku") },
    { "(?i)windoku|hyper[-_]?sudoku|^extraregion|^zones$", N_ ("a Sudoku with extra regions") },
    { "(?i)anti-?(knight|king)", N_ ("a chess Sudoku") },
    { "(?i)thermo", N_ ("a thermometer Sudoku") },
    { "(?i)samurai", N_ ("a samurai Sudoku") },
    { "(?i)kenken|kendoku|mathdoku", N_ ("a Mathdoku") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (form_matches (rules[i].pattern, words))
      return form_refuse (reader, FORM_ERROR_UNSUPPORTED,
                          /* Translators: %s is a name such as "a killer Sudoku". */
                          _ ("This is %s, and only the standard rule is supported."),
                          _ (rules[i].name));
  return FALSE;
}

/* It has the brackets of JSON, with short keys out of quotes. */
static gboolean
refuse_zipped (FormReader *reader, const char *text)
{
  return text != NULL && *text == '{' &&
         (strstr (text, ",ce:[") != NULL || g_str_has_prefix (text, "{ce:[")) &&
         form_refuse (
           reader, FORM_ERROR_UNSUPPORTED,
           _ (
             "This is SudokuPad’s own zipped form, which cannot be read. Copy the puzzle’s digits instead."));
}

/* f-puzzles and SudokuPad put compressed JSON after one of these. */
static gboolean
read_compressed (FormReader *reader, const char *link)
{
  static const char *const marks[] = { "?load=", "/fpuzzles", "/fpuz", "/scl", "/ctc" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    const char *mark = strstr (link, marks[i]);
    g_autofree char *code =
      mark != NULL ? g_uri_unescape_string (mark + strlen (marks[i]), NULL) : NULL;
    g_autofree char *text = code != NULL ? lz_string_expand (code, FORM_MAX_BYTES) : NULL;
    g_autoptr (JsonNode) root = text != NULL ? form_parse_json (text) : NULL;

    if (root != NULL)
      return sudoku_form_read_json (reader, root);
    if (refuse_zipped (reader, text))
      return TRUE;
  }
  return FALSE;
}

/* The scanner finds the cells in a link, but would miss what its path says of the rule. */
static gboolean
read_link (FormReader *reader, const char *line)
{
  const char *start = NULL;
  g_autoptr (GUri) link = form_find_link (line, &start);

  if (link == NULL)
    return FALSE;
  return read_compressed (reader, start) ||
         (g_uri_get_query (link) != NULL && strlen (g_uri_get_query (link)) >= SHORTEST_CODE &&
          sudoku_form_refuse_rule (reader, g_uri_get_path (link)));
}

/* Solo's ids start with the size of a box, then x, j or k for a rule. JSudoku's are alike. */
static gboolean
read_other_id (FormReader *reader, const char *line)
{
  g_auto (GStrv) id = form_match (
    "(?:^|[#\\s])(\\d\\d?)(?:x([1-6])|(?=j))(:d?:k|:d:|[xjk]*)[a-z0-9]*:[0-9a-z_,:]{16}", line);

  if (id == NULL)
    return FALSE;

  guint64 side = g_ascii_strtoull (id[1], NULL, 10) * MAX (g_ascii_strtoull (id[2], NULL, 10), 1);
  const char *rule = strchr (id[3], 'k') != NULL   ? "killer"
                     : strchr (id[3], 'j') != NULL ? "jigsaw"
                     : *id[3] != '\0'              ? "diagonal"
                                                   : NULL;

  return sudoku_form_refuse_rule (reader, rule) ||
         (side != SUDOKU_SIZE && sudoku_form_refuse_size (reader, side));
}

/* GNOME Sudoku's Share: "#", how often each digit is given, then the cells of each digit in turn.
 * A character holds two numbers below nine: two counts, or a row and a column. */
static gboolean
read_shared (FormReader *reader, const char *line)
{
  g_auto (GStrv) match = form_match ("^\\s*(#[!-q]{22,86})\\s*$", line);
  SudokuGrid givens = { { 0 } };
  SudokuRecord record;

  if (match == NULL)
    return FALSE;

  const char *next = match[1] + SHARE_HEAD;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    int counts = match[1][(digit + 1) / 2] - SHARE_FIRST;

    for (int n = digit % 2 == 1 ? counts % SUDOKU_SIZE : counts / SUDOKU_SIZE; n > 0; n--) {
      if (*next == '\0')
        return FALSE;

      int place = *next++ - SHARE_FIRST;
      guint8 *cell = &givens.cells[sudoku_cell_at (place % SUDOKU_SIZE, place / SUDOKU_SIZE)];

      if (*cell != 0)
        return FALSE;
      *cell = digit;
    }
  }
  sudoku_record_init (&record, &givens);
  return *next == '\0' && sudoku_form_emit (reader, &record);
}

/* In a framed row of pencil marks, HoDoKu puts a letter before the cells of a set. */
static gboolean
read_marked_sets (FormReader *reader, const char *line)
{
  if (strpbrk (line, "ABCDEFabcdef") == NULL ||
      !form_matches ("^\\s*\\|(?:(?: *[-*#A-Fa-f]?[1-9]+\\b){3} *\\|){3}\\s*$", line))
    return FALSE;

  g_autoptr (GString) row = g_string_new (NULL);

  for (const char *p = line; *p != '\0'; p++) {
    g_string_append_c (row, g_ascii_isalpha (*p) || *p == '-' ? ' ' : *p);
    if (p > line && !g_ascii_isdigit (p[1]) && (g_ascii_isalpha (p[-1]) || p[-1] == '-'))
      g_string_append_c (row, '?');
  }
  return form_emit (reader, row->str);
}

gboolean
sudoku_line_is_triple (const char *line)
{
  return form_matches ("^[\\s([]*\\d[, ]+\\d[, ]+\\d[\\s)\\],;]*$", line);
}

static gboolean
read_line (FormReader *reader, const char *line, gsize length)
{
  /* Long lists have none of these. */
  if (strpbrk (line, ":#|^") == NULL)
    return FALSE;
  return read_link (reader, line) || refuse_zipped (reader, line) ||
         (strchr (line, ':') != NULL && read_other_id (reader, line)) ||
         (line[strspn (line, " \t")] == '#' && read_shared (reader, line)) ||
         (strchr (line, '|') != NULL && read_marked_sets (reader, line)) ||
         /* A LibreSudoku backup that is no longer JSON. */
         (strstr (line, "\"currentBoard\"") != NULL && strstr (line, "\"uid\"") != NULL &&
          sudoku_form_refuse_damaged (reader)) ||
         /* A cage's sum, and arrows from its other cells. */
         (strchr (line, '^') != NULL && form_matches ("^(?=.*<)[0-9A-Za-j<>^v]{81}$", line) &&
          sudoku_form_refuse_rule (reader, "killer"));
}

static const char *const telling_keys[] = { "\"initialBoard\"", "\"currentBoard\"",
                                            "\"earmarks\"",     "\"cellSize\"",
                                            "\"given\"",        "\"cages\"",
                                            "\"killercage\"",   NULL };

const Forms sudoku_forms = { read_line, sudoku_form_read_json, sudoku_markup_forms, telling_keys };
