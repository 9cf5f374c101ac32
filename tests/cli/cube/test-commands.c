#include "support/cli.h"
#include "support/cube/model.h"
#include "support/data.h"
#include "support/scratch.h"

#include <string.h>

#define FAR "R U2 F' L D B2 R' F U' L2 B D' R2 U F2 L' B U R"
#define TWISTED "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"

/* The lines of a run that must end with that status. */
static GStrv
run (const char *arguments, const char *input, int status)
{
  g_auto (TestCliResult) result = test_cli_run (arguments, input);
  GStrv lines = g_strsplit (result.out, "\n", -1);
  guint n = g_strv_length (lines);

  g_assert_cmpint (result.status, ==, status);
  if (status == 2)
    g_assert_cmpstr (result.err, !=, "");
  if (n > 0) {
    g_assert_cmpstr (lines[n - 1], ==, "");
    g_clear_pointer (&lines[n - 1], g_free);
  }
  return lines;
}

static guint
count_moves (const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  return g_strv_length (names);
}

static void
test_goal (void)
{
  static const char *const methods[] = { "two-phase", "layers", "cfop", "thistlethwaite" };

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    g_autofree char *arguments =
      g_strdup_printf ("cube solve --cross g --to 'F2 D L' --method %s", methods[i]);
    g_auto (GStrv) lines = run (arguments, FAR "\n", 0);
    const TestCube end = test_cube_after (test_cube_from_moves (FAR), lines[0]);
    const TestCube goal = test_cube_from_moves ("F2 D L");

    g_assert_cmpstr (end.letters, ==, goal.letters);
  }
  g_strfreev (run ("cube solve --to " TWISTED, "R\n", 2));
  g_strfreev (run ("cube solve --cross pink", "R\n", 2));
}

static void
test_repair (void)
{
  /* The usual cube after R, with the top upside down and one sticker wrong. */
  g_auto (GStrv) lines =
    run ("cube repair", "R\nFUUFUUFUURLRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n", 0);
  g_auto (GStrv) none =
    run ("cube repair", "URUDULRDRFUDURUFUDLFLFFFRBLDRULDBBRBBBBRLLDBFFFLDBLRDU\n", 1);

  g_assert_true (
    g_str_has_prefix (lines[0], "2\tUUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\t"));
  g_assert_true (g_str_has_prefix (none[0], "error\tno-repair\t"));
}

static void
test_read (void)
{
  g_auto (GStrv) lines = run ("cube read", "R U\n\nR Q\n" TWISTED "\n" TEST_CUBE_SOLVED "\n", 1);
  TestCube expected = test_cube_from_moves ("R U");

  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  g_assert_cmpstr (lines[0], ==, expected.letters);
  g_assert_true (g_str_has_prefix (lines[1], "error\tformat\t"));
  g_assert_true (g_str_has_prefix (lines[2], "error\ttwisted-corner\t"));
  g_assert_nonnull (strstr (lines[2], "green (F)"));
  g_assert_cmpstr (lines[3], ==, TEST_CUBE_SOLVED);
}

static void
test_empty_input_is_noted (void)
{
  g_auto (TestCliResult) result = test_cli_run ("cube solve", "\n");

  g_assert_cmpint (result.status, ==, 0);
  g_assert_cmpstr (result.out, ==, "");
  g_assert_nonnull (strstr (result.err, "no cube"));
}

static void
test_scan (void)
{
  g_auto (GStrv) rows = test_public_lines ("cube/photos/truth.tsv");
  g_autofree char *photos = test_public_path ("cube/photos");
  g_autoptr (GString) arguments = g_string_new ("cube scan");
  g_auto (GStrv) fields = NULL;
  g_auto (GStrv) lines = NULL;

  if (rows == NULL)
    return;
  fields = g_strsplit (rows[0], "\t", -1);
  for (const char *face = "URFDLB"; *face != '\0'; face++)
    g_string_append_printf (arguments, " '%s/%s/%c.jpg'", photos, fields[0], *face);
  lines = run (arguments->str, NULL, 0);
  g_assert_cmpstr (lines[0], ==, fields[1]);
}

static void
test_solve_and_explain_agree (gconstpointer method)
{
  const char *scramble = g_str_equal (method, "bidirectional") || g_str_equal (method, "optimal")
                           ? "R U F' D2 L B"
                           : FAR;
  TestCube cube = test_cube_from_moves (scramble);
  g_autofree char *input = g_strconcat (TEST_CUBE_SOLVED "\n", cube.letters, "\n", NULL);
  g_autofree char *solve = g_strconcat ("cube solve --method ", method, NULL);
  g_autofree char *explain = g_strconcat ("cube explain --method ", method, NULL);
  g_auto (GStrv) answers = run (solve, input, 0);
  g_auto (GStrv) steps = run (explain, input, 0);
  g_autoptr (GString) moves = g_string_new (NULL);

  g_assert_cmpuint (g_strv_length (answers), ==, 2);
  g_assert_cmpstr (answers[0], ==, "");
  g_assert_true (test_cube_is_solved (test_cube_after (cube, answers[1])));
  for (int i = 0; steps[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (steps[i], "\t", -1);
    CubeStage stage;

    g_assert_cmpuint (g_strv_length (fields), ==, 4);
    g_assert_cmpstr (fields[0], ==, "2");
    g_assert_true (cube_stage_from_id (fields[1], &stage));
    g_assert_cmpuint (strlen (fields[3]), >, 10);
    g_string_append_printf (moves, "%s%s", i > 0 ? " " : "", fields[2]);
  }
  g_assert_cmpstr (moves->str, ==, answers[1]);
}

static void
test_many_cubes_keep_their_order (void)
{
  g_auto (GStrv) states = test_data_lines ("cube/random-states.txt");
  g_autoptr (GString) input = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  for (int i = 0; i < 40; i++)
    g_string_append_printf (input, "%s\n", states[i]);
  lines = run ("cube solve --max-moves 20 --jobs 3 -", input->str, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, 40);
  for (int i = 0; lines[i] != NULL; i++) {
    g_assert_true (test_cube_is_solved (test_cube_after (test_cube_new (states[i]), lines[i])));
    g_assert_cmpuint (count_moves (lines[i]), <=, 20);
  }
}

static void
test_limits (void)
{
  static const char *const too_tight[] = {
    "cube solve --max-moves 0",
    "cube solve --max-moves 9",
    "cube solve --max-moves 14 --time-limit 0.001",
    "cube solve --max-moves 9 --method thistlethwaite",
    "cube solve --max-moves 7 --method bidirectional",
    "cube solve --max-moves 11 --method optimal",
    "cube solve --time-limit 0.001 --method optimal",
  };
  g_auto (GStrv) timed = run ("cube solve --time-limit 0.001", FAR, 0);

  g_assert_true (test_cube_is_solved (test_cube_after (test_cube_from_moves (FAR), timed[0])));
  for (gsize i = 0; i < G_N_ELEMENTS (too_tight); i++) {
    g_auto (GStrv) lines = run (too_tight[i], FAR "\n" TEST_CUBE_SOLVED "\n", 1);

    g_assert_true (g_str_has_prefix (lines[0], "error\ttoo-far\t"));
    g_assert_cmpstr (lines[1], ==, "");
  }
}

static void
test_scrambles_follow_the_seed (void)
{
  g_auto (GStrv) one_job = run ("cube scramble --count 3 --seed 7 --jobs 1", NULL, 0);
  g_auto (GStrv) three_jobs = run ("cube scramble --count 3 --seed 7 --jobs 3", NULL, 0);
  g_auto (GStrv) other = run ("cube scramble --seed 4294967303", NULL, 0);

  g_assert_cmpuint (g_strv_length (one_job), ==, 3);
  g_assert_cmpstrv (one_job, three_jobs);
  g_assert_cmpstr (one_job[0], !=, one_job[1]);
  g_assert_cmpuint (g_strv_length (other), ==, 1);
  g_assert_cmpstr (other[0], !=, one_job[0]);
  g_assert_cmpuint (count_moves (other[0]), >=, 15);
}

static void
test_wrong_usage (void)
{
  static const char *const wrong[] = {
    "cube solve --method magic",    "cube solve --max-moves -1",   "cube solve --max-moves 2x",
    "cube solve --time-limit 0",    "cube solve --time-limit nan", "cube solve --time-limit 1s",
    "cube solve no-such-file",      "cube scramble --count many",  "cube scramble --seed -3",
    "cube read --output cube.jpeg", "cube scan one.png",           "cube scan 1 2 3 4 5 6",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_auto (GStrv) lines = run (wrong[i], NULL, 2);

    g_assert_null (lines[0]);
  }
}

static void
test_output (void)
{
  static const struct {
    const char *command;
    const char *name;
    const char *input;
    const char *start; /* of the file; NULL if it must be refused */
  } cases[] = {
    { "read", "one.png", "R\n", "\x89PNG" },
    { "read", "two.svg", "R\nU\n", NULL },
    { "read", "two.pdf", "R\nU\n", "%PDF" },
    { "explain --method thistlethwaite", "steps.pdf", FAR, "%PDF" },
    { "explain --method thistlethwaite", "steps.png", FAR, NULL },
    { "explain --method thistlethwaite", "solved.svg", TEST_CUBE_SOLVED, "<?xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_build_filename (test_scratch_folder (), cases[i].name, NULL);
    g_autofree char *arguments = g_strdup_printf ("cube %s --output '%s'", cases[i].command, path);
    g_autofree char *contents = NULL;

    g_strfreev (run (arguments, cases[i].input, cases[i].start != NULL ? 0 : 2));
    g_assert_cmpint (g_file_get_contents (path, &contents, NULL, NULL), ==, cases[i].start != NULL);
    if (contents != NULL)
      g_assert_true (g_str_has_prefix (contents, cases[i].start));
  }
}

/* Thistlethwaite's tables go through the same cache as the large ones, and are quick to build. */
static void
test_cache_only_costs_time (void)
{
  static const char solve[] = "cube solve --method thistlethwaite";
  g_autofree char *usual = g_strdup (g_get_user_cache_dir ());
  const char *home = test_scratch_folder ();
  g_autofree char *path = g_build_filename (home, "triptych", "thistlethwaite.table", NULL);
  g_autofree char *sound = NULL;
  g_autofree char *mended = NULL;
  g_auto (GStrv) fresh = NULL;
  g_auto (GStrv) damaged = NULL;
  g_auto (GStrv) unwritable = NULL;
  gsize length = 0;
  gsize mended_length = 0;

  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  fresh = run (solve, FAR, 0);
  g_assert_true (g_file_get_contents (path, &sound, &length, NULL));
  g_assert_true (g_file_set_contents (path, sound, (gssize) length / 2, NULL));
  damaged = run (solve, FAR, 0);
  g_assert_true (g_file_get_contents (path, &mended, &mended_length, NULL));
  g_setenv ("XDG_CACHE_HOME", path, TRUE);
  unwritable = run (solve, FAR, 0);
  g_setenv ("XDG_CACHE_HOME", usual, TRUE);

  g_assert_cmpmem (mended, mended_length, sound, length);
  g_assert_cmpstrv (damaged, fresh);
  g_assert_cmpstrv (unwritable, fresh);
}

int
main (int argc, char **argv)
{
  static const char *const methods[] = { "two-phase",      "layers",        "cfop",
                                         "thistlethwaite", "bidirectional", "optimal" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/cube/goal", test_goal);
  g_test_add_func ("/cli/cube/repair", test_repair);
  g_test_add_func ("/cli/cube/read", test_read);
  g_test_add_func ("/cli/cube/empty", test_empty_input_is_noted);
  g_test_add_func ("/cli/cube/scan", test_scan);
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    g_autofree char *path = g_strconcat ("/cli/cube/", methods[i], NULL);

    g_test_add_data_func (path, methods[i], test_solve_and_explain_agree);
  }
  g_test_add_func ("/cli/cube/order", test_many_cubes_keep_their_order);
  g_test_add_func ("/cli/cube/limits", test_limits);
  g_test_add_func ("/cli/cube/scramble", test_scrambles_follow_the_seed);
  g_test_add_func ("/cli/cube/usage", test_wrong_usage);
  g_test_add_func ("/cli/cube/output", test_output);
  g_test_add_func ("/cli/cube/cache", test_cache_only_costs_time);
  return g_test_run ();
}
