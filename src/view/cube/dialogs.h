/* Opens the Cube page's dialogs, and brings their answers to its TriCubeModel. */
#pragma once

#include "view/tri-page.h"

/* "photos", "compare", "notation", "slip" and "colours". */
void cube_dialogs_add_actions (GActionMap *actions, TriPage *page);

/* As TriPageClass has them: pictures go to the photo dialog. */
TriClaim cube_dialogs_claim_picture (const Photo *photo);
void cube_dialogs_take_pictures (TriPage *page, GPtrArray *pictures);
