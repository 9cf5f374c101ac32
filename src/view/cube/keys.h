#pragma once

#include "view/shortcuts.h"

extern const TriShortcut cube_shortcuts[];
