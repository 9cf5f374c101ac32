#pragma once

#include <glib.h>

/* A folder of this process's own, made on first use and removed with all in it at exit. */
const char *test_scratch_folder (void);
