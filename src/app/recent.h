/* A page's Recent list, as the window fills and shows it. io/recent.h stores it. */
#pragma once

#include "view/tri-page.h"

/* The page as it stands, with a small picture: the contents of an entry. */
GBytes *tri_recent_describe (TriPage *page);
void tri_recent_present (TriPage *page);
