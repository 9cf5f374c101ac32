#include "e2e/driver.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/scratch.h"

static void
replace_photo (E2eApp *app, const char *name)
{
  g_autofree char *path = g_build_filename (test_scratch_folder (), name, NULL);

  e2e_click (app, "Replace…");
  e2e_choose_file (app, path);
}

static void
test_from_photos_to_the_page (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const CubeStickers cube = test_scrambled (random);
  const TestCube letters = test_cube_from_stickers (&cube);
  g_autoptr (GString) arguments = g_string_new (NULL);

  test_shoot_to_folder (&cube, test_scratch_folder ());
  for (const char *number = "31652"; *number != '\0'; number++)
    g_string_append_printf (arguments, "'%s/%c.jpg' ", test_scratch_folder (), *number);
  g_string_append_printf (arguments, "'%s/blank.jpg'", test_scratch_folder ());

  g_autoptr (E2eApp) app = e2e_launch (arguments->str);
  e2e_expect (app, "No face was found in photo 6.*");

  /* Moving a corner places the grid, here on nothing. */
  e2e_click (app, "Top left corner of the grid");
  e2e_keys (app, "space Right");
  e2e_expect (app, "Row 1, column 1, read as *");
  e2e_expect_gone (app, "No face was found*");

  replace_photo (app, "4.jpg");
  e2e_expect (app, "Row 2, column 2, read as yellow*");

  /* A correction holds, by key and by mouse. */
  e2e_click (app, "Row 2, column 2, *");
  e2e_keys (app, "w");
  e2e_expect (app, "Row 2, column 2, read as white");
  e2e_click (app, "Make the sticker yellow");
  e2e_expect (app, "Row 2, column 2, read as yellow");

  e2e_click (app, "Use These Colours");
  e2e_expect_gone (app, "Scan a Cube");
  e2e_expect_copy (app, letters.letters);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/photos", test_from_photos_to_the_page);
  return g_test_run ();
}
