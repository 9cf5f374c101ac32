/* Sends a book to a file, the clipboard or a printer, and says how that went. Each takes the book.
 * From a dialog that is about to close, pass its page. */
#pragma once

#include "export/book.h"
#include "view/tri-page.h"

/* The name that is chosen gives the format; without a suffix, that of `suggested_name`. */
void tri_export_book (TriPage *page, ExportBook *book, const char *suggested_name);
void tri_copy_book (TriPage *page, ExportBook *book);
void tri_print_book (TriPage *page, ExportBook *book);
