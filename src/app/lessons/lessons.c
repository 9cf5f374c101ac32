#include "app/lessons/lessons.h"

#include <glib/gi18n-lib.h>

#include "app/lessons/tri-lesson-editor.h"
#include "app/lessons/tri-lessons-dialog.h"
#include "io/files.h"
#include "io/own-lessons.h"
#include "present/built-in.h"
#include "view/dialog.h"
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

static Lesson *
read_own (GFile *file, const SolverWatch *watch, GError **error)
{
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, error);

  return contents != NULL ? lesson_read (contents, watch, error) : NULL;
}

/* One that cannot be read is passed over, and so never overwritten. */
static Lesson *
read_latest (GFile **file, const SolverWatch *watch, GError **error)
{
  g_autoptr (GPtrArray) lessons = own_lessons_list ();

  for (guint i = 0; i < lessons->len; i++) {
    const OwnLesson *own = lessons->pdata[i];

    if (own->slides != NULL) {
      *file = g_object_ref (own->file);
      return read_own (own->file, watch, error);
    }
  }
  *file = own_lessons_name_new ();
  return lesson_new (_ ("My lesson"));
}

static gboolean
is_twin (const OwnLesson *own, const Lesson *lesson)
{
  if (own->slides == NULL || g_strv_length (own->slides) != lesson->slides->len)
    return FALSE;
  for (guint i = 0; i < lesson->slides->len; i++)
    if (!g_str_equal (own->slides[i], lesson_get_slide (lesson, i)->group))
      return FALSE;
  return g_str_equal (own->title, lesson->title);
}

static gboolean
is_title_taken (const char *title, const GPtrArray *own, const GPtrArray *built_in)
{
  for (guint i = 0; i < own->len; i++)
    if (g_str_equal (((const OwnLesson *) own->pdata[i])->title, title))
      return TRUE;
  for (guint i = 0; i < built_in->len; i++)
    if (g_str_equal (((const BuiltInLesson *) built_in->pdata[i])->title, title))
      return TRUE;
  return FALSE;
}

/* A lesson from elsewhere is one of the person's own already, or else needs a title of its own. */
static void
adopt (Reading *reading, const SolverWatch *watch)
{
  g_autoptr (GPtrArray) lessons = own_lessons_list ();
  g_autoptr (GPtrArray) built_in = built_in_lessons_list ();
  g_autoptr (Lesson) lesson = g_steal_pointer (&reading->lesson);
  g_autofree char *title = g_strdup (lesson->title);

  for (guint i = 0; reading->own == NULL && i < lessons->len; i++) {
    const OwnLesson *own = lessons->pdata[i];

    if (is_twin (own, lesson)) {
      reading->own = g_object_ref (own->file);
      reading->lesson = read_own (own->file, watch, &reading->error);
      return;
    }
  }
  for (guint n = 1; is_title_taken (title, lessons, built_in); n++) {
    g_free (title);
    title = n == 1 ? g_strdup_printf (_ ("%s (my copy)"), lesson->title)
                   /* Translators: a lesson's title, and a number from 2. */
                   : g_strdup_printf (_ ("%1$s (my copy %2$u)"), lesson->title, n);
  }
  reading->lesson = lesson_with_title (lesson, title);
}

static gpointer
read_lesson (TriJob *job, gpointer input)
{
  const SolverWatch *watch = tri_job_get_watch (job);
  Reading *asked = input;
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ .own = g_steal_pointer (&asked->own), .use = asked->use };
  reading->lesson = asked->use == TRI_LESSON_EDIT_LATEST
                      ? read_latest (&reading->own, watch, &reading->error)
                      : lesson_read (asked->contents, watch, &reading->error);
  if (reading->lesson != NULL && asked->use == TRI_LESSON_EDIT_COPY)
    adopt (reading, watch);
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
    tri_lesson_editor_present (window, reading->lesson, reading->own,
                               reading->use == TRI_LESSON_EDIT_LATEST ? G_MAXUINT : 0);
  }
  reading_free (reading);
}

static TriWorker *
worker_of (TriWindow *window)
{
  return tri_page_get_export_worker (tri_window_get_page (window));
}

static gpointer
add_to_latest (TriJob *job, gpointer captured)
{
  Reading *added = g_new0 (Reading, 1);
  g_autoptr (Slide) slide = tri_job_make_slide (job, captured);
  g_autoptr (Lesson) before = read_latest (&added->own, tri_job_get_watch (job), &added->error);

  if (before == NULL)
    return added;
  added->lesson = lesson_splice (before, before->slides->len, 0, slide);
  added->contents = lesson_to_bytes (added->lesson);
  own_lessons_write (added->own, added->contents, &added->error);
  return added;
}

static void
tell_added (gpointer window, gpointer result, gboolean last)
{
  Reading *added = result;

  if (added->error != NULL) {
    tri_notice (window, added->error->message);
  } else {
    /* Translators: a slide's number, and a lesson's title. */
    g_autofree char *sentence = g_strdup_printf (_ ("Added as slide %1$u of “%2$s”."),
                                                 added->lesson->slides->len, added->lesson->title);

    tri_notice_offer (window, sentence, _ ("Edit"), "win.edit-slide");
  }
  reading_free (added);
}

static void
add_slide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const TriJobKind kind = { add_to_latest, tell_added, (GDestroyNotify) g_key_file_unref,
                                   reading_free };

  tri_worker_start (worker_of (window), &kind, tri_capture_slide (window), window,
                    _ ("Adding the slide…"));
}

static void
edit_slide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_use_lesson (window, NULL, NULL, TRI_LESSON_EDIT_LATEST);
}

static void
show_lessons (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tri_lessons_dialog_present (window);
}

void
tri_add_lesson_actions (TriWindow *window)
{
  static const GActionEntry entries[] = { { "lessons", show_lessons },
                                          { "add-slide", add_slide },
                                          { "edit-slide", edit_slide } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

void
tri_use_lesson (TriWindow *window, GBytes *contents, GFile *own, TriLessonUse use)
{
  static const TriJobKind kind = { read_lesson, receive_lesson, reading_free, reading_free };
  Reading asked = { contents != NULL ? g_bytes_ref (contents) : NULL,
                    own != NULL ? g_object_ref (own) : NULL, use };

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
    tri_notice (tri_find_front (GTK_WIDGET (window)), error->message);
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
