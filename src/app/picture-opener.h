/* Takes pictures to the page whose puzzle they show; in doubt, to the visible one. */
#pragma once

#include "app/tri-window.h"

/* `pictures` holds TriPicture, and is referenced. They are judged off the main thread, in the order
 * of the calls. */
void tri_open_pictures (TriWindow *window, GPtrArray *pictures);
