#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_PAGE (tri_tromino_page_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoPage, tri_tromino_page, TRI, TROMINO_PAGE, TriPage)

G_END_DECLS
