/* The XML of OpenSudoku and KSudoku, and tables in HTML. */
#include "io/form-parts.h"
#include "io/sudoku/forms.h"

#define FEWEST_ROWS 4
#define LONGEST_TABLE ((gsize) 512 << 10)

typedef struct {
  FormReader *reader;
  guint n_games;
  gboolean is_refused; /* the graph that the next values belong to */
} Document;

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (; *names != NULL; names++, values++)
    if (g_str_equal (*names, name))
      return *values;
  return NULL;
}

/* The cells follow a line with the version. Version 2 has a bar too many after notes. */
static void
read_game (Document *document, const char *data)
{
  const char *newline = strrchr (data, '\n');
  g_autoptr (GString) cells = g_string_new (newline != NULL ? newline + 1 : data);

  if (g_str_has_prefix (data, "version: 2"))
    g_string_replace (cells, "||", "|", 0);
  form_emit (document->reader, g_string_prepend (cells, "data=")->str);
}

static void
read_graph (Document *document, const char *type, const char *order)
{
  document->is_refused =
    sudoku_form_refuse_rule (document->reader, type) ||
    (order != NULL && !g_str_equal (order, "9") &&
     sudoku_form_refuse_size (document->reader, g_ascii_strtoull (order, NULL, 10))) ||
    (type != NULL && !g_str_equal (type, "Plain") &&
     sudoku_form_refuse_own_rule (document->reader, type));
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Document *document = data;

  if (g_slist_length ((GSList *) g_markup_parse_context_get_element_stack (context)) >
      FORM_MAX_NESTING) {
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "too deep");
  } else if (g_str_equal (element, "game") && find_attribute (names, values, "data") != NULL) {
    read_game (document, find_attribute (names, values, "data"));
    document->n_games++;
  } else if (g_str_equal (element, "graph")) {
    read_graph (document, find_attribute (names, values, "specific-type"),
                find_attribute (names, values, "order"));
    document->n_games += document->is_refused;
  }
}

/* KSudoku goes down the columns, with "_" for an empty cell and "b" for 1. */
static void
read_values (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
             GError **error)
{
  const GSList *elements = g_markup_parse_context_get_element_stack (context);
  Document *document = data;
  char line[SUDOKU_CELLS + 1] = { 0 };

  if (document->is_refused || elements == NULL || elements->next == NULL ||
      !g_str_equal (elements->data, "values") || !g_str_equal (elements->next->data, "puzzle") ||
      length != SUDOKU_CELLS)
    return;
  for (int i = 0; i < SUDOKU_CELLS; i++)
    line[sudoku_cell_at (i % SUDOKU_SIZE, i / SUDOKU_SIZE)] =
      (char) (text[i] >= 'b' && text[i] <= 'j' ? text[i] - 'b' + '1' : text[i]);
  form_emit (document->reader, line);
  document->n_games++;
}

static gboolean
read_xml (FormReader *reader, const char *text)
{
  static const GMarkupParser parser = { .start_element = start_element, .text = read_values };
  Document document = { reader };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&parser, 0, &document, NULL);
  gboolean is_whole = g_markup_parse_context_parse (context, strchr (text, '<'), -1, NULL) &&
                      g_markup_parse_context_end_parse (context, NULL);

  return document.n_games > 0 && (is_whole || sudoku_form_refuse_damaged (reader));
}

/* A page is seldom well-formed XML, so the tags are only cut out. */
static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* Each row becomes a spreadsheet's, and what stands around the table stays. */
static gboolean
read_table (FormReader *reader, const char *text)
{
  static const char *const steps[][2] = {
    { "(?:[ \\t\\n]|&nbsp;|&#160;|\\xc2\\xa0)++", " " },
    { "<input\\b[^<>]*?\\bvalue=[\"']?(\\d)[^<>]*+>", "\\1" },
    { "<tr\\b[^<>]*+>(?: |<!--[^<>]*+>)*+<t[dh]\\b[^<>]*+>|</?table\\b[^<>]*+>|</tr>", "\n" },
    { "<t[dh]\\b[^<>]*+>", "\t" },
    { "<[^<>]*+>", "" },
    { " *+([\\t\\n]) *+", "\\1" },
  };
  g_autofree char *plain = g_strdup (text);
  guint n_rows = 0;

  if (strlen (text) > LONGEST_TABLE)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (steps) && plain != NULL; i++) {
    g_autofree char *before = plain;

    plain = replace_all (before, steps[i][0], steps[i][1]);
  }

  g_auto (GStrv) lines = g_strsplit (plain != NULL ? plain : "", "\n", FORM_MAX_LINES);

  for (char **line = lines; *line != NULL; line++)
    n_rows += form_matches ("^(?:[^\\t]{0,17}\\t){3,}[^\\t]{0,17}$", *line);
  if (n_rows < FEWEST_ROWS)
    return FALSE;
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      form_emit (reader, g_strdelimit (*line, "\t", ';'));
  return form_emit (reader, "");
}

const MarkupForm sudoku_markup_forms[] = {
  { "opensudoku", read_xml },
  { "ksudoku", read_xml },
  { "table", read_table },
  { NULL },
};
