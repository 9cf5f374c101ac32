#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_PAGE (tri_cube_page_get_type ())
G_DECLARE_FINAL_TYPE (TriCubePage, tri_cube_page, TRI, CUBE_PAGE, TriPage)

G_END_DECLS
