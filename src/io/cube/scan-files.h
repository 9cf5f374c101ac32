/* A cube from six photo files, with nobody to help. */
#pragma once

#include "io/photo/load.h"
#include "solver/cube/entry/scan.h"

/* The files should show U, R, F, D, L and B; another order, or turned faces, are worked out. Fails
 * with G_IO_ERROR for a file that cannot be opened, PHOTO_ERROR_NO_CUBE where a photo shows no
 * face, or another PHOTO_ERROR; the message names the file. On success see scan->verdict. */
gboolean photo_scan_files (GFile *const files[CUBE_N_FACES], CubeScan *scan, GError **error);
