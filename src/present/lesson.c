#include "present/lesson.h"

#include <glib/gi18n-lib.h>

#define PAGE_WIDTH 960.0
#define PAGE_HEIGHT 540.0
/* Two lists in the head, the latest first: slides' groups, and where each stood. */
#define REMOVED_KEY "removed"
#define PLACES_KEY "removed-from"
#define MOST_REMOVED 20

static Lesson *
lesson_new_empty (GKeyFile *head)
{
  Lesson *lesson = g_atomic_rc_box_new (Lesson);
  char *title = g_key_file_get_string (head, LESSON_PAGE, "title", NULL);

  *lesson = (Lesson){ title != NULL ? title : g_strdup (""), g_key_file_ref (head),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) slide_unref) };
  return lesson;
}

static void
add_slides (Lesson *lesson, const Lesson *source, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    g_ptr_array_add (lesson->slides, slide_ref (lesson_get_slide (source, i)));
}

Lesson *
lesson_new (const char *title)
{
  g_autoptr (GKeyFile) head = document_new (LESSON_PAGE);

  g_key_file_set_string (head, LESSON_PAGE, "title", title);
  return lesson_new_empty (head);
}

Lesson *
lesson_read (GBytes *contents, const SolverWatch *watch, GError **error)
{
  g_auto (LessonFile) file = { 0 };

  if (!lesson_file_parse (contents, &file, error))
    return NULL;

  g_autoptr (Lesson) lesson = lesson_new_empty (file.head);

  for (gsize i = 0; file.slides[i] != NULL; i++) {
    g_ptr_array_add (lesson->slides, slide_read (file.slides[i], watch));
    if (solver_watch_is_cancelled (watch)) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Reading was cancelled."));
      return NULL;
    }
  }
  return g_steal_pointer (&lesson);
}

GBytes *
lesson_to_bytes (const Lesson *lesson)
{
  g_autofree char **groups = g_new0 (char *, lesson->slides->len + 1);

  for (guint i = 0; i < lesson->slides->len; i++)
    groups[i] = lesson_get_slide (lesson, i)->group;
  return lesson_file_to_bytes (&(LessonFile){ lesson->head, groups });
}

Lesson *
lesson_ref (const Lesson *lesson)
{
  return g_atomic_rc_box_acquire ((Lesson *) lesson);
}

static void
clear_lesson (gpointer data)
{
  Lesson *lesson = data;

  g_free (lesson->title);
  g_key_file_unref (lesson->head);
  g_ptr_array_unref (lesson->slides);
}

void
lesson_unref (Lesson *lesson)
{
  g_atomic_rc_box_release_full (lesson, clear_lesson);
}

const Slide *
lesson_get_slide (const Lesson *lesson, guint index)
{
  return lesson->slides->pdata[index];
}

char *
lesson_describe_damage (const Lesson *lesson, guint index)
{
  const Slide *slide = lesson_get_slide (lesson, index);

  if (slide->damage == NULL)
    return NULL;

  g_autofree char *name = slide->title != NULL
                            ? g_strdup (slide->title)
                            : g_strndup (slide->group, strcspn (slide->group, "\n"));

  /* Translators: a slide's number, its title, and a whole sentence that gives the cause. */
  return g_strdup_printf (_ ("Slide %1$u, “%2$s”, cannot be shown. %3$s"), index + 1, name,
                          slide->damage);
}

/* The result has a head of its own. */
Lesson *
lesson_with_title (const Lesson *lesson, const char *title)
{
  g_autoptr (GKeyFile) head = g_key_file_new ();
  g_autofree char *text = g_key_file_to_data (lesson->head, NULL, NULL);

  g_key_file_load_from_data (head, text, strlen (text), G_KEY_FILE_NONE, NULL);
  g_key_file_set_string (head, LESSON_PAGE, "title", title);

  Lesson *next = lesson_new_empty (head);
  add_slides (next, lesson, 0, lesson->slides->len);
  return next;
}

Lesson *
lesson_splice (const Lesson *lesson, guint index, guint n_removed, const Slide *added)
{
  g_return_val_if_fail (index + n_removed <= lesson->slides->len, NULL);

  Lesson *next = lesson_new_empty (lesson->head);

  add_slides (next, lesson, 0, index);
  if (added != NULL)
    g_ptr_array_add (next->slides, slide_ref (added));
  add_slides (next, lesson, index + n_removed, lesson->slides->len);
  return next;
}

static char *
get_first (const Lesson *lesson, const char *key)
{
  g_auto (GStrv) list = g_key_file_get_string_list (lesson->head, LESSON_PAGE, key, NULL, NULL);

  return list != NULL ? g_strdup (list[0]) : NULL;
}

/* Puts `first` in front of a list, or with NULL takes its first away. */
static void
shift_list (Lesson *lesson, const char *key, const char *first)
{
  gsize length = 0, n_kept = 0;
  g_auto (GStrv) list = g_key_file_get_string_list (lesson->head, LESSON_PAGE, key, &length, NULL);
  const char *kept[MOST_REMOVED];

  if (first != NULL)
    kept[n_kept++] = first;
  for (gsize i = first == NULL; i < length && n_kept < MOST_REMOVED; i++)
    kept[n_kept++] = list[i];
  if (n_kept > 0)
    g_key_file_set_string_list (lesson->head, LESSON_PAGE, key, kept, n_kept);
  else
    g_key_file_remove_key (lesson->head, LESSON_PAGE, key, NULL);
}

Lesson *
lesson_remove (const Lesson *lesson, guint index)
{
  Lesson *next = lesson_with_title (lesson, lesson->title);
  g_autofree char *place = g_strdup_printf ("%u", index);

  shift_list (next, REMOVED_KEY, lesson_get_slide (lesson, index)->group);
  shift_list (next, PLACES_KEY, place);
  g_ptr_array_remove_index (next->slides, index);
  return next;
}

char *
lesson_get_removed (const Lesson *lesson)
{
  return get_first (lesson, REMOVED_KEY);
}

Lesson *
lesson_restore (const Lesson *lesson, const Slide *slide)
{
  Lesson *next = lesson_with_title (lesson, lesson->title);
  g_autofree char *place = get_first (lesson, PLACES_KEY);
  guint64 index = place != NULL ? g_ascii_strtoull (place, NULL, 10) : G_MAXUINT64;

  shift_list (next, REMOVED_KEY, NULL);
  shift_list (next, PLACES_KEY, NULL);
  g_ptr_array_insert (next->slides, (int) MIN (index, next->slides->len), slide_ref (slide));
  return next;
}

Lesson *
lesson_forget_removed (const Lesson *lesson)
{
  Lesson *next = lesson_with_title (lesson, lesson->title);

  g_key_file_remove_key (next->head, LESSON_PAGE, REMOVED_KEY, NULL);
  g_key_file_remove_key (next->head, LESSON_PAGE, PLACES_KEY, NULL);
  return next;
}

SlideScene *
lesson_make_scene (const Lesson *lesson, guint index, guint click)
{
  const Slide *slide = lesson_get_slide (lesson, index);
  SlideScene *scene = slide_make_scene (slide, click);

  scene->footer = g_strdup_printf ("%u / %u", index + 1, lesson->slides->len);
  scene->progress = (index + (click + 1.0) / slide->n_clicks) / lesson->slides->len;
  return scene;
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer lesson)
{
  guint index = 0;

  for (; page >= lesson_get_slide (lesson, index)->n_clicks; index++)
    page -= lesson_get_slide (lesson, index)->n_clicks;

  g_autoptr (SlideScene) scene = lesson_make_scene (lesson, index, page);
  slide_paint (cr, width, height, palette, scene);
}

ExportBook *
lesson_make_book (const Lesson *lesson, GError **error)
{
  guint n_pages = 0;

  for (guint i = 0; i < lesson->slides->len; i++)
    n_pages += lesson_get_slide (lesson, i)->n_clicks;
  if (n_pages == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The lesson has no slides."));
    return NULL;
  }
  if (!export_check_pages (n_pages, EXPORT_PDF, error))
    return NULL;
  return export_book_new (&(ExportBook){ n_pages, PAGE_WIDTH, PAGE_HEIGHT, paint_page,
                                         lesson_ref (lesson), (GDestroyNotify) lesson_unref });
}
