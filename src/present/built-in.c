#include "present/built-in.h"

#include <glib/gi18n-lib.h>

#include "present/lesson-resources.h"
#include "present/lesson.h"

#define FOLDER "/app/triptych/Triptych/lessons/"

static void
free_lesson (gpointer data)
{
  g_autofree BuiltInLesson *lesson = data;

  g_free (lesson->id);
  g_free (lesson->title);
  g_free (lesson->summary);
  g_bytes_unref (lesson->contents);
}

/* Also returns the translation. */
static char *
translate_key (GKeyFile *head, const char *key)
{
  g_autofree char *english = g_key_file_get_string (head, LESSON_PAGE, key, NULL);

  g_key_file_set_string (head, LESSON_PAGE, key, _ (english));
  return g_strdup (_ (english));
}

static BuiltInLesson *
load_lesson (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) english = g_resource_lookup_data (lessons_get_resource (), path, 0, NULL);
  g_auto (LessonFile) file = { 0 };
  g_autoptr (GError) error = NULL;
  BuiltInLesson *lesson = g_new (BuiltInLesson, 1);

  if (!lesson_file_parse (english, &file, &error))
    g_error ("%s: %s", name, error->message);
  for (gsize i = 0; file.slides[i] != NULL; i++) {
    g_autofree char *group = file.slides[i];

    file.slides[i] = slide_translate (group);
  }
  lesson->id = g_strndup (name, strlen (name) - strlen (DOCUMENT_SUFFIX));
  lesson->title = translate_key (file.head, "title");
  lesson->summary = translate_key (file.head, "summary");
  lesson->order = g_key_file_get_integer (file.head, LESSON_PAGE, "order", NULL);
  lesson->contents = lesson_file_to_bytes (&file);
  return lesson;
}

static int
compare_orders (gconstpointer a, gconstpointer b)
{
  return (*(BuiltInLesson *const *) a)->order - (*(BuiltInLesson *const *) b)->order;
}

GPtrArray *
built_in_lessons_list (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (lessons_get_resource (), FOLDER, 0, NULL);
  GPtrArray *lessons = g_ptr_array_new_with_free_func (free_lesson);

  for (gsize i = 0; names[i] != NULL; i++)
    g_ptr_array_add (lessons, load_lesson (names[i]));
  g_ptr_array_sort (lessons, compare_orders);
  return lessons;
}

GBytes *
built_in_lesson_find (const char *id, GError **error)
{
  g_autoptr (GPtrArray) lessons = built_in_lessons_list ();
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < lessons->len; i++) {
    const BuiltInLesson *lesson = lessons->pdata[i];

    if (g_str_equal (lesson->id, id))
      return g_bytes_ref (lesson->contents);
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", lesson->id);
  }

  g_autofree char *asked = g_utf8_make_valid (id, -1);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               /* Translators: what was asked for, and a list of names that are not translated. */
               _ ("There is no lesson “%1$s”. The lessons are %2$s."), asked, ids->str);
  return NULL;
}
