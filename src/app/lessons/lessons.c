#include "app/lessons/lessons.h"

#include <glib/gi18n-lib.h>

#include "app/lessons/tri-lesson-editor.h"
#include "app/lessons/tri-lessons-dialog.h"
#include "io/files.h"
#include "io/own-lessons.h"
#include "view/notice.h"
#include "view/publish.h"

#define MOST_NAME_CHARACTERS 60

/* Both the input of a job and its result. */
typedef struct {
  GBytes *contents;
  GFile *own;
  TriLessonUse use;
  Lesson *lesson;
  GError *error;
} Reading;

static void
reading_free (gpointer data)
{
  g_autofree Reading *reading = data;

  g_clear_pointer (&reading->contents, g_bytes_unref);
  g_clear_object (&reading->own);
  g_clear_pointer (&reading->lesson, lesson_unref);
  g_clear_error (&reading->error);
}

static gpointer
read_lesson (TriJob *job, gpointer input)
{
  Reading *asked = input;
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ .own = g_steal_pointer (&asked->own), .use = asked->use };
  reading->lesson = lesson_read (asked->contents, tri_job_get_watch (job), &reading->error);
  return reading;
}

static void
receive_lesson (gpointer window, gpointer result, gboolean last)
{
  Reading *reading = result;

  if (reading->lesson == NULL) {
    /* Translators: %s is a whole sentence that gives the cause. */
    g_autofree char *sentence =
      g_strdup_printf (_ ("The lesson was not opened. %s"), reading->error->message);

    tri_notice (window, sentence);
  } else if (reading->use == TRI_LESSON_EXPORT) {
    tri_export_lesson (window, reading->lesson);
  } else if (reading->use == TRI_LESSON_PRESENT && reading->lesson->slides->len > 0) {
    tri_window_give_lesson (window, reading->lesson);
  } else {
    tri_lesson_editor_present (window, reading->lesson, reading->own);
  }
  reading_free (reading);
}

static TriWorker *
worker_of (TriWindow *window)
{
  return tri_page_get_export_worker (tri_window_get_page (window));
}

/* One that cannot be read is passed over, and so never overwritten. */
static Lesson *
read_latest (GFile **file, const SolverWatch *watch, GError **error)
{
  g_autoptr (GPtrArray) lessons = own_lessons_list ();

  for (guint i = 0; i < lessons->len; i++) {
    const OwnLesson *own = lessons->pdata[i];

    if (!own->is_readable)
      continue;

    g_autoptr (GBytes) contents = io_read_file (own->file, DOCUMENT_MAX_BYTES, NULL, error);

    *file = g_object_ref (own->file);
    return contents != NULL ? lesson_read (contents, watch, error) : NULL;
  }
  *file = own_lessons_name_new ();
  return lesson_new (_ ("My lesson"));
}

/* Returns what to tell the person. */
static gpointer
add_to_latest (TriJob *job, gpointer captured)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (Slide) slide = tri_job_make_slide (job, captured);
  g_autoptr (Lesson) before = read_latest (&file, tri_job_get_watch (job), &error);

  if (error != NULL)
    return g_strdup (error->message);

  g_autoptr (Lesson) lesson = lesson_splice (before, before->slides->len, 0, slide);
  g_autoptr (GBytes) contents = lesson_to_bytes (lesson);

  if (!own_lessons_write (file, contents, &error))
    return g_strdup (error->message);
  /* Translators: a slide's number, and a lesson's title. */
  return g_strdup_printf (_ ("Added as slide %1$u of “%2$s”, under Lessons."), lesson->slides->len,
                          lesson->title);
}

static void
tell (gpointer window, gpointer result, gboolean last)
{
  g_autofree char *sentence = result;

  tri_notice (window, sentence);
}

static void
add_slide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const TriJobKind kind = { add_to_latest, tell, (GDestroyNotify) g_key_file_unref, g_free };

  tri_worker_start (worker_of (window), &kind, tri_capture_slide (window), window,
                    _ ("Adding the slide…"));
}

static void
show_lessons (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_lessons_dialog_present (window);
}

void
tri_add_lesson_actions (TriWindow *window)
{
  static const GActionEntry entries[] = { { "lessons", show_lessons }, { "add-slide", add_slide } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

void
tri_use_lesson (TriWindow *window, GBytes *contents, GFile *own, TriLessonUse use)
{
  static const TriJobKind kind = { read_lesson, receive_lesson, reading_free, reading_free };
  Reading asked = { g_bytes_ref (contents), own != NULL ? g_object_ref (own) : NULL, use };

  tri_worker_start (worker_of (window), &kind, g_memdup2 (&asked, sizeof asked), window,
                    _ ("Opening the lesson…"));
}

void
tri_export_lesson (TriWindow *window, const Lesson *lesson)
{
  g_autoptr (GError) error = NULL;
  ExportBook *book = lesson_make_book (lesson, &error);
  g_autofree char *name = tri_lesson_suggest_name (lesson, ".pdf");

  if (book != NULL)
    tri_export_book (tri_window_get_page (window), book, name);
  else
    tri_notice (GTK_WIDGET (window), error->message);
}

char *
tri_lesson_suggest_name (const Lesson *lesson, const char *suffix)
{
  const char *title = *lesson->title != '\0' ? lesson->title : _ ("My lesson");
  g_autofree char *stem =
    g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MOST_NAME_CHARACTERS));

  return g_strconcat (g_strdelimit (stem, "/\n", ' '), suffix, NULL);
}

GKeyFile *
tri_capture_slide (TriWindow *window)
{
  TriPuzzleModel *model = tri_page_get_model (tri_window_get_page (window));
  const char *id = tri_puzzle_model_get_id (model);
  GKeyFile *document = document_new (id);

  g_key_file_set_string (document, id, "title", tri_puzzle_model_get_narration (model)->heading);
  tri_puzzle_model_save (model, document);
  return document;
}

gpointer
tri_job_make_slide (TriJob *job, gpointer captured)
{
  return slide_new_for_page (captured, tri_job_get_watch (job));
}
