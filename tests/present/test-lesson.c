#include "io/installation.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "present/built-in.h"
#include "present/show.h"
#include "support/cli.h"
#include "support/scratch.h"

#define HEAD "[Triptych]\nversion=1\npage=lesson\n[lesson]\ntitle=Test\n"
#define BOARD "page=tromino\nrows=4\ncolumns=4\nhole-row=1\nhole-column=4\n"
#define CHOICE "[slide]\nquestion=Which?\nchoices=A\\nB\nanswer=2\ncaption=It is B.\n"

static Lesson *
try_text (const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return lesson_read (contents, NULL, error);
}

static Lesson *
read_slides (const char *slides)
{
  g_autofree char *text = g_strconcat (HEAD, slides, "[End]\n", NULL);
  g_autoptr (GError) error = NULL;
  Lesson *lesson = try_text (text, &error);

  g_assert_no_error (error);
  return lesson;
}

static Lesson *
write_and_read (const Lesson *lesson)
{
  g_autoptr (GBytes) contents = lesson_to_bytes (lesson);

  return lesson_read (contents, NULL, NULL);
}

static void
expect_caption (const LessonShow *show, const char *pattern)
{
  g_autoptr (SlideScene) scene = lesson_show_make_scene (show);

  if (!g_pattern_match_simple (pattern, scene->caption))
    g_error ("“%s” is not “%s”", scene->caption, pattern);
}

static void
test_clicks (void)
{
  g_autoptr (Lesson) lesson =
    read_slides ("[slide]\n" BOARD "clicks=0-1;end\ncaption=Mine\\n\\nLast\\nStill\n" CHOICE);
  g_autoptr (LessonShow) show = lesson_show_new (lesson);
  const char *const captions[] = { "Mine",   "Divide the 4×4*", "Last",    "Still",
                                   "Which?", "It is B.",        "It is B." };

  for (gsize i = 0; i < G_N_ELEMENTS (captions); i++, lesson_show_forward (show))
    expect_caption (show, captions[i]);
  g_assert_cmpuint (slide_get_step (lesson_get_slide (lesson, 0), 3), ==, 5);
  lesson_show_back (show);
  lesson_show_back (show);
  expect_caption (show, "Still");
}

static void
test_only_an_unseen_answer_counts (void)
{
  g_autoptr (Lesson) lesson = read_slides (CHOICE CHOICE CHOICE);
  g_autoptr (LessonShow) show = lesson_show_new (lesson);
  g_autoptr (SlideScene) asking = lesson_show_make_scene (show);

  g_assert_cmpuint (asking->right, ==, 0);
  lesson_show_choose (show, 3);
  expect_caption (show, "Which?");
  lesson_show_choose (show, 1);
  expect_caption (show, "Not quite. It is B.");
  lesson_show_back (show);
  lesson_show_choose (show, 2);

  lesson_show_go_to (show, 1, 0);
  lesson_show_choose (show, 2);
  expect_caption (show, "Right! It is B.");

  /* The last answer is seen from behind. */
  lesson_show_go_to (show, 2, 1);
  lesson_show_back (show);
  lesson_show_choose (show, 2);
  g_assert_cmpuint (show->n_answered, ==, 2);
  g_assert_cmpuint (show->n_right, ==, 1);
}

static void
test_answering_on_the_board (void)
{
  g_autoptr (Lesson) lesson = read_slides ("[slide]\n" BOARD "grain=question\nclicks=1-2\n");

  for (int cell = 0; cell < 16; cell++) {
    g_autoptr (LessonShow) show = lesson_show_new (lesson);
    g_autoptr (SlideScene) scene = lesson_show_make_scene (show);
    PaintRect board = slide_layout (scene, 1024, 768).figures[0];
    int row = cell / 4, column = cell % 4;

    lesson_show_point (show, 1024, 768, (PaintPoint){ 1, 1 });
    g_assert_true (lesson_show_is_asking (show));
    lesson_show_point (show, 1024, 768,
                       (PaintPoint){ board.x + (column + 0.5) * board.width / 4,
                                     board.y + (row + 0.5) * board.height / 4 });
    g_assert_cmpuint (show->n_answered, ==, 1);
    g_assert_cmpuint (show->n_right, ==, cell == 5 || cell == 9 || cell == 10);
  }
}

static void
test_damage_is_named_and_kept (void)
{
  static const char *const faults[][2] = {
    { "page=maze\n", "*“page”*" },
    { "page=tromino\nrows=4\n", "*“columns”*" },
    { "page=sudoku\ngivens=12\n", "*“givens”*" },
    { "page=cube\nstickers=W\n", "*“stickers”*" },
    { BOARD "figures=board;photo\n", "*“figures”*" },
    { BOARD "figures=board;code;tree;cost\n", "*“figures”*" },
    { BOARD "clicks=0-6\n", "*from 0 to 5*" },
    { BOARD "clicks=3-1\n", "*from 0 to 5*" },
    { "question=Q\nchoices=A\\nB\nanswer=3\n", "*the right one*" },
    { "a line with no key\n", "*neither*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *group = g_strconcat ("[slide bad]\n# Mine\n", faults[i][0], NULL);
    g_autofree char *slides = g_strconcat (CHOICE, group, CHOICE, NULL);
    g_autoptr (Lesson) lesson = read_slides (slides);
    g_autoptr (Lesson) shorter = lesson_splice (lesson, 2, 1, NULL);
    g_autoptr (Lesson) again = write_and_read (shorter);
    g_autofree char *damage = lesson_describe_damage (again, 1);

    g_assert_null (lesson_get_slide (lesson, 0)->damage);
    g_assert_null (lesson_get_slide (lesson, 2)->damage);
    g_assert_true (g_str_has_prefix (damage, "Slide 2, “[slide bad]”"));
    g_assert_true (g_pattern_match_simple (faults[i][1], damage));
    g_assert_cmpstr (lesson_get_slide (again, 1)->group, ==, group);
  }
}

static void
test_a_caption_breaks_at_a_clause (void)
{
  g_autoptr (Lesson) lesson =
    read_slides ("[slide]\ncaption=Any algorithm must put down every tile, and there are "
                 "(a, b) / 3 of them on any square board whose side is 2^k cells\n");
  g_autoptr (ExportBook) book = lesson_make_book (lesson, NULL);
  g_autoptr (GBytes) svg = export_book_render (book, EXPORT_SVG, NULL, NULL);

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg),
                                  "every tile,</text>"));
}

static void
test_words_stay_text (void)
{
  const char *words = "<b>&amp; 100%s \\n [End] a=b; #中文";
  g_autofree char *lines = g_strconcat (words, "\n[End]\n[slide]", NULL);
  g_autoptr (Lesson) lesson = read_slides ("[slide]\n" BOARD);
  g_autoptr (Slide) slide = slide_with_key (lesson_get_slide (lesson, 0), "caption", lines);
  g_autoptr (Lesson) edited = lesson_splice (lesson, 0, 1, slide);
  g_autoptr (Lesson) titled = lesson_with_title (edited, words);
  g_autoptr (Lesson) again = write_and_read (titled);

  g_assert_cmpstr (again->title, ==, words);
  g_assert_cmpuint (again->slides->len, ==, 1);
  g_assert_cmpstrv (lesson_get_slide (again, 0)->captions,
                    ((const char *[]){ words, "[End]", "[slide]", NULL }));
}

static void
expect_refusal (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_text (text, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_removed_slides_come_back (void)
{
  g_autoptr (Lesson) whole = read_slides (
    CHOICE "[slide]\n" BOARD "clicks=0;end;\ncaption=a;b\\\\;\\n中\n[slide]\ntitle=C\n");
  g_autoptr (Lesson) shorter = lesson_remove (whole, 1);
  g_autoptr (Lesson) shortest = lesson_remove (shorter, 0);
  g_autoptr (Lesson) to_share = lesson_forget_removed (shortest);
  g_autoptr (Lesson) lesson = write_and_read (shortest);
  g_autoptr (GBytes) expected = lesson_to_bytes (whole);

  g_assert_null (lesson_get_removed (to_share));
  g_assert_cmpuint (lesson->slides->len, ==, 1);
  for (char *group; (group = lesson_get_removed (lesson)) != NULL; g_free (group)) {
    g_autoptr (Slide) slide = slide_read (group, NULL);
    g_autoptr (Lesson) before = lesson;

    lesson = lesson_restore (before, slide);
  }

  g_autoptr (GBytes) restored = lesson_to_bytes (lesson);
  g_assert_true (g_bytes_equal (restored, expected));
}

static void
test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (HEAD);

  expect_refusal (HEAD CHOICE, "cut short");
  expect_refusal ("[Triptych]\nversion=99\npage=lesson\n[lesson]\n[End]\n", "newer version");
  expect_refusal ("[Triptych]\nversion=1\npage=tromino\n[tromino]\n[End]\n", "not a lesson");
  for (int i = 0; i <= LESSON_MAX_SLIDES; i++)
    g_string_append (many, CHOICE);
  expect_refusal (g_string_append (many, "[End]\n")->str, "at most 200 slides");
}

static void
test_a_slide_leaves_out_the_pages_list (void)
{
  static const char list[] =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n"
    "003020600900305001001806400008102900700000008006708200002609500800203009005010300\n";
  g_autoptr (TriPuzzleModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autoptr (GBytes) text = g_bytes_new_static (list, strlen (list));
  g_autoptr (GKeyFile) document = document_new ("sudoku");

  g_assert_true (tri_puzzle_model_read_text (model, text, NULL));
  tri_puzzle_model_save (model, document);
  g_assert_true (g_key_file_has_key (document, "sudoku", "collection", NULL));

  g_autoptr (Slide) slide = slide_new_for_page (document, NULL);

  g_assert_null (slide->damage);
  g_assert_nonnull (strstr (slide->group, "53..7...."));
  g_assert_null (strstr (slide->group, "3.2.6"));
}

/* A translation that loses a line would put every later caption on the wrong picture. */
static void
expect_same_shape (const Slide *english, const Slide *translated)
{
  GStrv lines[][2] = { { english->captions, translated->captions },
                       { english->text, translated->text },
                       { english->choices, translated->choices } };

  g_assert_cmpstr (english->damage, ==, NULL);
  g_assert_cmpstr (translated->damage, ==, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i][0] != NULL)
      g_assert_cmpuint (g_strv_length (lines[i][0]), ==, g_strv_length (lines[i][1]));
}

static GPtrArray *
list_in (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  installation_set_up ();
  return built_in_lessons_list ();
}

static void
test_built_in_lessons (void)
{
  g_autoptr (GPtrArray) chinese = list_in ("zh_CN");
  g_autoptr (GPtrArray) english = list_in ("en");

  g_assert_cmpstr (((BuiltInLesson *) english->pdata[0])->id, ==, "divide-and-conquer");
  for (guint i = 0; i < english->len; i++) {
    g_autoptr (Lesson) a =
      lesson_read (((BuiltInLesson *) english->pdata[i])->contents, NULL, NULL);
    g_autoptr (Lesson) b =
      lesson_read (((BuiltInLesson *) chinese->pdata[i])->contents, NULL, NULL);
    g_autoptr (ExportBook) book = lesson_make_book (a, NULL);

    g_assert_cmpfloat (book->width * 9, ==, book->height * 16);
    for (guint slide = 0; slide < a->slides->len; slide++)
      expect_same_shape (lesson_get_slide (a, slide), lesson_get_slide (b, slide));
    if (g_str_equal (a->title, b->title))
      g_test_skip ("This C library does not translate in the C.UTF-8 locale");
    else
      for (guint slide = 0; slide < a->slides->len; slide++)
        g_assert_cmpstr (lesson_get_slide (a, slide)->title, !=,
                         lesson_get_slide (b, slide)->title);
  }
}

static void
test_command_line (void)
{
  g_autofree char *path = g_build_filename (test_scratch_folder (), "slides.pdf", NULL);
  g_autofree char *piped = g_strconcat ("lesson export - --output ", path, NULL);
  g_autofree char *unknown = g_strconcat ("lesson export maze --output ", path, NULL);
  g_auto (TestCliResult) list = test_cli_run ("lesson list", NULL);
  g_auto (TestCliResult) none = test_cli_run (unknown, NULL);
  g_auto (TestCliResult) damaged = test_cli_run (piped, HEAD "[slide]\npage=maze\n" CHOICE "[End]");
  g_auto (TestCliResult) whole = test_cli_run (piped, HEAD "[slide]\n" BOARD CHOICE "[End]");
  g_autofree char *pdf = NULL;

  g_assert_true (g_str_has_prefix (list.out, "divide-and-conquer\tDivide and conquer\n"));
  g_assert_cmpint (none.status, ==, 2);
  g_assert_nonnull (strstr (none.err, "divide-and-conquer"));
  g_assert_cmpint (damaged.status, ==, 1);
  g_assert_true (g_str_has_prefix (damaged.out, "error\tformat\tSlide 1"));
  g_assert_cmpint (whole.status, ==, 0);
  g_assert_cmpstr (whole.out, ==, "");
  g_assert_true (g_file_get_contents (path, &pdf, NULL, NULL));
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/clicks", test_clicks);
  g_test_add_func ("/lesson/caption-breaks", test_a_caption_breaks_at_a_clause);
  g_test_add_func ("/lesson/score", test_only_an_unseen_answer_counts);
  g_test_add_func ("/lesson/answering-on-the-board", test_answering_on_the_board);
  g_test_add_func ("/lesson/damage", test_damage_is_named_and_kept);
  g_test_add_func ("/lesson/words-stay-text", test_words_stay_text);
  g_test_add_func ("/lesson/removed-slides", test_removed_slides_come_back);
  g_test_add_func ("/lesson/refusals", test_refusals);
  g_test_add_func ("/lesson/from-a-page", test_a_slide_leaves_out_the_pages_list);
  g_test_add_func ("/lesson/built-in", test_built_in_lessons);
  g_test_add_func ("/lesson/command-line", test_command_line);
  return g_test_run ();
}
