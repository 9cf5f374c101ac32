#include "io/cube/scan-files.h"

#include <glib/gi18n-lib.h>

#include "io/files.h"
#include "io/photo/load.h"
#include "vision/cube/finder.h"
#include "vision/cube/sample.h"

gboolean
photo_scan_files (GFile *const files[CUBE_N_FACES], CubeScan *scan, GError **error)
{
  CubeScanInput input = { .corrected = 0 };

  for (int face = 0; face < CUBE_N_FACES; face++) {
    g_autoptr (Photo) photo = photo_load_file (files[face], NULL, error);
    PhotoGrid grid;

    if (photo == NULL)
      return FALSE;
    if (!photo_find_face (photo, &grid)) {
      g_autofree char *name = io_display_name (files[face]);

      g_set_error (
        error, PHOTO_ERROR, PHOTO_ERROR_NO_CUBE,
        _ (
          "No face of a cube was found in “%s”. Take it again from straight on, or place the grid by hand in the window."),
        name);
      return FALSE;
    }
    photo_sample_face (photo, &grid, &input.sample[face * CUBE_FACE_STICKERS]);
  }
  *scan = cube_scan (&input);
  return TRUE;
}
