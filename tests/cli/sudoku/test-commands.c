#include "support/cli.h"
#include "support/data.h"
#include "support/scratch.h"
#include "support/sudoku/grids.h"

#include <glib/gstdio.h>
#include <string.h>

#define ONE TEST_SUDOKU_ONE
#define SOLVED TEST_SUDOKU_SOLVED
#define REST "74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9.."
#define CLASHING "5......5." REST
#define IMPOSSIBLE "1......5." REST
#define AMBIGUOUS "........." REST

/* `pattern` may hold wildcards. */
static void
check (const char *arguments, const char *input, int status, const char *pattern)
{
  g_auto (TestCliResult) result = test_cli_run (arguments, input);

  if (!g_pattern_match_simple (pattern, result.out))
    g_assert_cmpstr (result.out, ==, pattern);
  g_assert_cmpint (result.status, ==, status);
  g_assert_cmpint (*result.err != '\0', ==, status == 2);
}

static void
test_read_all_samples (void)
{
  g_auto (GStrv) rows = test_data_lines ("sudoku/formats/expected.tsv");
  g_autofree char *folder = test_data_path ("sudoku/formats");
  g_autoptr (GString) arguments = g_string_new ("sudoku read");
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", 2);
    g_autofree char *path = g_build_filename (folder, fields[0], NULL);
    g_autofree char *quoted = g_shell_quote (path);

    g_string_append_printf (arguments, " %s", quoted);
    if (g_str_has_prefix (fields[1], "ERROR"))
      g_string_append_printf (
        pattern, "error\t%s\t*%s: *.\n",
        strstr (fields[1], "duplicate") != NULL ? "duplicate-given" : "format", fields[0]);
    else
      g_string_append_printf (pattern, "%s\n", g_strdelimit (fields[1], " ", '\n'));
  }
  check (arguments->str, NULL, 1, pattern->str);
}

static void
test_solve (void)
{
  check ("sudoku solve -", ONE, 0, SOLVED "\n");
  check ("sudoku solve", CLASHING "\n" IMPOSSIBLE "\n" AMBIGUOUS "\nnonsense\n" ONE, 1,
         "error\tduplicate-given\t*\nerror\tno-solution\tPuzzle 2 *\nerror\tmany-solutions\t*\n"
         "error\tformat\tLine 4 *\n" SOLVED "\n");
  check ("sudoku solve no-such-file -", ONE, 2, SOLVED "\n");
}

static void
test_jobs_keep_order (void)
{
  g_auto (GStrv) lines = test_data_lines ("sudoku/singles.txt");
  g_autofree char *input = g_strjoinv ("\n", lines);
  g_autoptr (GString) solutions = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (solutions, "%.81s\n", *line + 82);
  check ("sudoku solve --jobs 4", input, 0, solutions->str);
}

static void
test_count (void)
{
  check ("sudoku count --limit 3", IMPOSSIBLE "\n" ONE "\n" AMBIGUOUS, 0, "0\n1\n3\n");
  check ("sudoku count",
         "55...............................................................................", 1,
         "error\tduplicate-given\t*");
  check ("sudoku count --limit 0", NULL, 2, "");
}

static void
test_repair (void)
{
  check ("sudoku repair", ONE, 0, "");
  check ("sudoku repair",
         ONE "\n827..1..2.....4..3...98...141....3....3.9.1....8....623...19...1..8.....7..2..915",
         0, "2\t827..1..4.....4..3*915\tChange 2 to 4 in row 1, column 9.\n*");
  check ("sudoku repair",
         "55...............................................................................", 1,
         "error\tno-repair\t*");
}

/* Every placement is the solution's digit, no elimination is, and together they fill the grid. */
static void
test_explain (void)
{
  g_auto (TestCliResult) result = test_cli_run ("sudoku explain", ONE);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (result.out), "\n", 0);
  char grid[] = ONE;

  g_assert_cmpint (result.status, ==, 0);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", 0);

    g_assert_true (g_regex_match_simple (
      "^1\t[a-z-]+\t(r\\dc\\d=\\d)?\t(r\\dc\\d<>\\d( r\\dc\\d<>\\d)*)?\t[^\t]+$", *line, 0, 0));
    if (*fields[2] != '\0')
      grid[(fields[2][1] - '1') * 9 + fields[2][3] - '1'] = fields[2][5];
    for (const char *p = fields[3]; (p = strchr (p, 'r')) != NULL; p++)
      g_assert_cmpint (SOLVED[(p[1] - '1') * 9 + p[3] - '1'], !=, p[6]);
  }
  g_assert_cmpstr (grid, ==, SOLVED);

  check ("sudoku explain --techniques x-wing,full-house", ONE, 1, "*error\tstuck\t*");
  check ("sudoku explain", AMBIGUOUS "\n" ONE, 1, "error\tmany-solutions\t*\n2\t*");
  check ("sudoku explain", ":0000:x:" ONE ":811::", 1, "error\tno-solution\t*removed candidate*");
  check ("sudoku explain --techniques y-wing", NULL, 2, "");
}

static void
test_steps (void)
{
  check ("sudoku steps --techniques naked-single", ONE, 0, "");
  check ("sudoku steps --techniques naked-single", ":0000:x:" ONE ":113::", 0,
         "1\tnaked-single\tr1c3=6\t\t*\n");
}

static void
test_techniques_and_rate (void)
{
  check ("sudoku techniques", NULL, 0, "full-house\t1.0\t*\nx-wing\t3.2\t*\nsearch\t*");
  check ("sudoku rate", ONE "\n" AMBIGUOUS "\n" SOLVED, 1,
         "2.0\tmedium\tdirect-subset\nerror\tmany-solutions\t*\n0.0\teasy\t-\n");
}

static void
test_generate (void)
{
  g_auto (TestCliResult) made =
    test_cli_run ("sudoku generate --level hard --count 3 --seed 5 --jobs 1", NULL);

  g_assert_cmpuint (strlen (made.out), ==, 3UL * 82);
  check ("sudoku generate --level hard --count 3 --seed 5 --jobs 3", NULL, 0, made.out);
  check ("sudoku rate", made.out, 0, "*\thard\t*\thard\t*\thard\t*");
  check ("sudoku generate", NULL, 2, "");
  check ("sudoku generate --level hard --seed x", NULL, 2, "");
  check ("sudoku generate --level hard --count 100000 --output sheet.pdf", NULL, 2, "");
}

static void
check_output (const char *command, const char *input, const char *name, const char *magic)
{
  g_autofree char *path = g_build_filename (test_scratch_folder (), name, NULL);
  g_autofree char *arguments = g_strdup_printf ("sudoku %s --output '%s'", command, path);
  g_autofree char *contents = NULL;

  check (arguments, input, magic == NULL ? 2 : 0, "*");
  g_assert_cmpint (g_file_get_contents (path, &contents, NULL, NULL), ==, magic != NULL);
  g_assert_true (magic == NULL || g_str_has_prefix (contents, magic));
  g_remove (path);
}

static void
test_output (void)
{
  check_output ("read", ONE, "a.svg", "<?xml");
  check_output ("solve", ONE, "a.png", "\x89PNG");
  check_output ("solve", ONE "\n" ONE, "a.png", NULL);
  check_output ("explain",
                "..6921457745836129129457638471593286953682714682174593298745361567319842314268975",
                "a.pdf", "%PDF");
  check_output ("generate --level easy --count 5 --title Mine --answers", NULL, "a.pdf", "%PDF");
  check_output ("generate --level easy --count 2", NULL, "a.svg", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/sudoku/read", test_read_all_samples);
  g_test_add_func ("/cli/sudoku/solve", test_solve);
  g_test_add_func ("/cli/sudoku/jobs-keep-order", test_jobs_keep_order);
  g_test_add_func ("/cli/sudoku/count", test_count);
  g_test_add_func ("/cli/sudoku/repair", test_repair);
  g_test_add_func ("/cli/sudoku/explain", test_explain);
  g_test_add_func ("/cli/sudoku/steps", test_steps);
  g_test_add_func ("/cli/sudoku/techniques-and-rate", test_techniques_and_rate);
  g_test_add_func ("/cli/sudoku/generate", test_generate);
  g_test_add_func ("/cli/sudoku/output", test_output);
  return g_test_run ();
}
