#include "present/slide.h"

#include <glib/gi18n-lib.h>

#include "io/document.h"

/* Slides that differ only in their own keys share one. */
struct SlideState {
  gpointer data;
  GDestroyNotify free;
};

static const SlideSource *const sources[] = { &tromino_slide_source, &sudoku_slide_source,
                                              &cube_slide_source };

static void
clear_state (gpointer data)
{
  SlideState *state = data;

  state->free (state->data);
}

static void
release_state (SlideState *state)
{
  g_atomic_rc_box_release_full (state, clear_state);
}

/* NULL if a line is neither the group's name nor a key. The caller frees both. */
static GKeyFile *
parse_group (const char *group, char **name)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();

  if (!g_key_file_load_from_data (document, group, strlen (group),
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return NULL;
  *name = g_key_file_get_start_group (document);
  return *name != NULL ? g_steal_pointer (&document) : NULL;
}

static char *
read_words (KeyReader *keys, const char *key)
{
  g_autofree char *words = key_reader_text (keys, key);

  if (words == NULL || *words == '\0')
    return NULL;
  if (g_utf8_strlen (words, -1) <= SLIDE_MAX_CHARACTERS)
    return g_steal_pointer (&words);
  key_reader_refuse (keys, key);
  return NULL;
}

/* Blank lines count, but for those at the end. */
static GStrv
read_lines (KeyReader *keys, const char *key, guint most)
{
  g_autofree char *words = read_words (keys, key);

  if (words == NULL)
    return NULL;

  g_autofree char *whole = g_key_file_get_string (keys->document, keys->group, key, NULL);
  GStrv lines = g_strsplit (g_strchomp (whole), "\n", (int) most + 1);

  if (g_strv_length (lines) > most)
    key_reader_refuse (keys, key);
  return lines;
}

static const SlideSource *
find_source (const char *page)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    if (g_strcmp0 (page, sources[i]->page) == 0)
      return sources[i];
  return NULL;
}

static void
read_page (Slide *slide, KeyReader *keys, const SolverWatch *watch)
{
  g_autofree char *page = key_reader_text (keys, "page");

  slide->source = find_source (page);
  if (slide->source == NULL && page != NULL)
    key_reader_refuse (keys, "page");
  if (slide->source == NULL || slide->state != NULL || keys->error != NULL)
    return;
  slide->state = g_atomic_rc_box_new (SlideState);
  *slide->state = (SlideState){ slide->source->read (keys, watch), slide->source->free };
  if (keys->error != NULL)
    g_clear_pointer (&slide->state, release_state);
}

static gboolean
parse_step (char *text, guint64 last, guint64 *step)
{
  *step = last;
  return g_str_equal (g_strstrip (text), "end") ||
         g_ascii_string_to_unsigned (text, 10, 0, last, step, NULL);
}

/* "7", "end" or "0-3". */
static gboolean
add_steps (GArray *steps, const char *range, guint64 last)
{
  g_auto (GStrv) ends = g_strsplit (range, "-", 2);
  guint64 from = 0, to = 0;

  if (ends[0] == NULL || !parse_step (ends[0], last, &from) ||
      !parse_step (ends[ends[1] != NULL], last, &to) || to < from ||
      to - from >= SLIDE_MAX_CLICKS - steps->len)
    return FALSE;
  for (guint64 step = from; step <= to; step++)
    g_array_append_val (steps, step);
  return TRUE;
}

static void
refuse_steps (KeyReader *keys, guint64 last)
{
  g_autofree char *most = g_strdup_printf ("%" G_GUINT64_FORMAT, last);

  g_set_error (
    &keys->error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED,
    /* Translators: a limit, and a step's number. "0-5;end" is not translated. */
    _ ("A slide clicks through at most %1$d steps, here from 0 to %2$s, written as in 0-5;end."),
    SLIDE_MAX_CLICKS, most);
}

static void
read_steps (Slide *slide, KeyReader *keys)
{
  g_auto (GStrv) ranges = key_reader_list (keys, "clicks");
  SlideSteps known =
    slide->state != NULL ? slide->source->get_steps (slide->state->data) : (SlideSteps){ 0 };

  for (gsize i = 0; ranges != NULL && ranges[i] != NULL; i++)
    if (!add_steps (slide->steps, ranges[i], known.last) && keys->error == NULL)
      refuse_steps (keys, known.last);
  if (slide->steps->len == 0)
    g_array_append_val (slide->steps, known.saved);
}

static gboolean
add_figure (Slide *slide, const char *id)
{
  if (slide->n_figures == SLIDE_MAX_FIGURES)
    return FALSE;
  if (g_str_equal (id, "text")) {
    if (slide->text != NULL)
      slide->figures[slide->n_figures++] = SLIDE_TEXT_FIGURE;
    return TRUE;
  }
  for (guint i = 0; slide->source != NULL && slide->source->figures[i].id != NULL; i++) {
    if (g_str_equal (id, slide->source->figures[i].id) && slide_has_figure (slide, i)) {
      slide->figures[slide->n_figures++] = i;
      return TRUE;
    }
  }
  return FALSE;
}

static void
read_figures (Slide *slide, KeyReader *keys)
{
  g_auto (GStrv) ids = key_reader_list (keys, "figures");

  if (ids == NULL) {
    add_figure (slide, "board");
    add_figure (slide, "text");
  }
  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    if (!add_figure (slide, ids[i]))
      key_reader_refuse (keys, "figures");
}

static guint
count_lines (GStrv lines)
{
  return lines != NULL ? g_strv_length (lines) : 0;
}

static void
read_question (Slide *slide, KeyReader *keys)
{
  KeyReader own = { keys->document, keys->group };

  slide->question = read_words (keys, "question");
  slide->choices = read_lines (&own, "choices", SLIDE_MAX_CHOICES);
  if (slide->choices != NULL)
    slide->answer =
      (guint) key_reader_required_number (&own, "answer", 1, count_lines (slide->choices));

  gboolean is_sound =
    key_reader_finish (&own, NULL) &&
    (slide->choices == NULL || (slide->question != NULL && slide->choices[1] != NULL));

  if (!is_sound && keys->error == NULL)
    g_set_error (&keys->error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED,
                 _ ("A choice takes a question, 2 to %d answers, and the number of the right one."),
                 SLIDE_MAX_CHOICES);
}

static guint
count_clicks (const Slide *slide)
{
  guint spoken = MAX (count_lines (slide->captions), 1) + (slide->question != NULL);

  return MAX (MAX (slide->steps->len, spoken), slide->gradual ? count_lines (slide->text) : 0);
}

static void
read_keys (Slide *slide, KeyReader *keys, const SolverWatch *watch)
{
  g_autoptr (GError) error = NULL;

  read_page (slide, keys, watch);
  slide->title = read_words (keys, "title");
  slide->captions = read_lines (keys, "caption", SLIDE_MAX_CLICKS - 1);
  slide->text = read_lines (keys, "text", SLIDE_MAX_TEXT_LINES);
  slide->gradual = key_reader_flag (keys, "gradual", FALSE);
  read_question (slide, keys);
  read_steps (slide, keys);
  read_figures (slide, keys);
  if (key_reader_finish (keys, &error))
    slide->n_clicks = count_clicks (slide);
  else
    slide->damage = g_strdup (error->message);
}

/* `state` is that of the group's page, or NULL if it is yet to be read. */
static Slide *
slide_new (const char *group, SlideState *state, const SolverWatch *watch)
{
  Slide *slide = g_atomic_rc_box_new0 (Slide);
  g_autofree char *name = NULL;
  g_autoptr (GKeyFile) document = parse_group (group, &name);

  slide->group = g_strdup (group);
  slide->state = state != NULL ? g_atomic_rc_box_acquire (state) : NULL;
  slide->steps = g_array_new (FALSE, FALSE, sizeof (guint64));
  slide->n_clicks = 1;
  if (document != NULL)
    read_keys (slide, &(KeyReader){ document, name }, watch);
  else
    slide->damage =
      g_strdup (_ ("The document is damaged: a line is neither a [group] nor a key=value."));
  return slide;
}

Slide *
slide_read (const char *group, const SolverWatch *watch)
{
  return slide_new (group, NULL, watch);
}

Slide *
slide_new_for_page (GKeyFile *document, const SolverWatch *watch)
{
  g_autofree char *page = document_get_page (document);
  const SlideSource *source = find_source (page);
  g_auto (GStrv) keys = g_key_file_get_keys (document, page, NULL, NULL);
  g_autoptr (GKeyFile) copy = g_key_file_new ();

  g_return_val_if_fail (source != NULL && keys != NULL, NULL);

  g_key_file_set_string (copy, "slide", "page", page);
  for (gsize i = 0; keys[i] != NULL; i++) {
    g_autofree char *value = g_key_file_get_value (document, page, keys[i], NULL);

    if (source->unshown_keys == NULL || !g_str_has_prefix (keys[i], source->unshown_keys))
      g_key_file_set_value (copy, "slide", keys[i], value);
  }

  g_autofree char *group = g_key_file_to_data (copy, NULL, NULL);
  g_autoptr (Slide) slide = slide_read (group, watch);
  guint companion = slide->state != NULL && source->get_companion != NULL
                      ? source->get_companion (slide->state->data)
                      : 0;
  g_autofree char *figures = g_strconcat ("board;", source->figures[companion].id, NULL);

  return slide_with_key (slide, "figures", companion > 0 ? figures : "");
}

Slide *
slide_with_key (const Slide *slide, const char *key, const char *value)
{
  g_autofree char *name = NULL;
  g_autoptr (GKeyFile) document = parse_group (slide->group, &name);

  if (document == NULL)
    return slide_ref (slide);
  if (*value == '\0')
    g_key_file_remove_key (document, name, key, NULL);
  else
    g_key_file_set_string (document, name, key, value);

  g_autofree char *group = g_key_file_to_data (document, NULL, NULL);
  return slide_new (group, slide->state, NULL);
}

char *
slide_get_key (const Slide *slide, const char *key)
{
  g_autofree char *name = NULL;
  g_autoptr (GKeyFile) document = parse_group (slide->group, &name);
  char *value = document != NULL ? g_key_file_get_string (document, name, key, NULL) : NULL;

  return value != NULL ? value : g_strdup ("");
}

char *
slide_translate (const char *group)
{
  /* po/meson.build has xgettext take the same keys. */
  static const char *const keys[] = { "title", "caption", "text", "question", "choices" };
  g_autofree char *name = NULL;
  g_autoptr (GKeyFile) document = parse_group (group, &name);

  if (document == NULL)
    return g_strdup (group);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *english = g_key_file_get_string (document, name, keys[i], NULL);

    if (english != NULL && *english != '\0')
      g_key_file_set_string (document, name, keys[i], _ (english));
  }
  return g_key_file_to_data (document, NULL, NULL);
}

static void
clear_slide (gpointer data)
{
  Slide *slide = data;

  g_free (slide->group);
  g_free (slide->damage);
  g_free (slide->title);
  g_free (slide->question);
  g_strfreev (slide->captions);
  g_strfreev (slide->text);
  g_strfreev (slide->choices);
  g_array_unref (slide->steps);
  g_clear_pointer (&slide->state, release_state);
}

Slide *
slide_ref (const Slide *slide)
{
  return g_atomic_rc_box_acquire ((Slide *) slide);
}

void
slide_unref (Slide *slide)
{
  g_atomic_rc_box_release_full (slide, clear_slide);
}

gconstpointer
slide_get_state (const Slide *slide)
{
  return slide->state != NULL ? slide->state->data : NULL;
}

gboolean
slide_has_figure (const Slide *slide, guint figure)
{
  g_autoptr (Figure) trial = slide->state != NULL ? slide->source->draw (slide->state->data, figure,
                                                                         slide_get_step (slide, 0))
                                                  : NULL;

  return trial != NULL;
}

guint64
slide_get_step (const Slide *slide, guint click)
{
  return g_array_index (slide->steps, guint64, MIN (click, slide->steps->len - 1));
}

static char *
make_caption (const Slide *slide, guint click)
{
  if (slide->question != NULL && click == 0)
    return g_strdup (slide->question);

  guint line = click - (slide->question != NULL);
  const char *own =
    slide->captions != NULL ? slide->captions[MIN (line, count_lines (slide->captions) - 1)] : "";

  if (*own != '\0')
    return g_strdup (own);
  if (slide->state == NULL || slide->text != NULL)
    return NULL;
  return slide->source->say (slide->state->data, slide_get_step (slide, click));
}

SlideScene *
slide_make_scene (const Slide *slide, guint click)
{
  SlideScene *scene = g_new0 (SlideScene, 1);

  scene->title = g_strdup (slide->title);
  scene->caption = slide->damage != NULL ? g_strdup (slide->damage) : make_caption (slide, click);
  scene->has_caption = scene->caption != NULL || slide->captions != NULL || slide->question != NULL;
  if (slide->damage != NULL)
    return scene;

  for (guint i = 0; i < slide->n_figures; i++) {
    Figure *figure = slide->figures[i] == SLIDE_TEXT_FIGURE
                       ? slide_text_figure_new ((const char *const *) slide->text,
                                                slide->gradual ? click + 1 : G_MAXUINT)
                       : slide->source->draw (slide->state->data, slide->figures[i],
                                              slide_get_step (slide, click));

    if (figure != NULL)
      scene->figures[scene->n_figures++] = figure;
  }
  scene->choices = (const char *const *) slide->choices;
  scene->right = click > 0 ? slide->answer : 0;
  return scene;
}
