#pragma once

#include "export/book.h"
#include "paint/figure.h"

/* One page cut to fit a figure, with its caption below. Takes the figure. */
ExportBook *export_picture_new (Figure *figure);
