export_sources = files(
  'book.c',
  'cube/sheets.c',
  'handout.c',
  'picture.c',
  'sudoku/steps.c',
  'sudoku/worksheet.c',
  'tromino/handout.c',
  'tromino/sheet.c',
  'tromino/worksheet.c',
)

export_uses = [paint_dep, gio_dep]
export_dep = declare_dependency(
  link_with: static_library(
    'export',
    export_sources,
    dependencies: export_uses,
    include_directories: src_include,
  ),
  dependencies: export_uses,
  include_directories: src_include,
)
