io_sources = files(
  'charset.c',
  'document.c',
  'files.c',
  'installation.c',
  'line-reader.c',
  'photo/finder.c',
  'photo/grid.c',
  'photo/load.c',
  'photo/patches.c',
  'photo/photo.c',
  'photo/sample.c',
  'photo/scan-files.c',
  'photo/survey.c',
  'photo/tones.c',
  'sudoku/record.c',
  'table-cache.c',
)

io_uses = [solver_dep, gio_dep, pixbuf_dep]
io_dep = declare_dependency(
  link_with: static_library(
    'io',
    io_sources,
    dependencies: io_uses,
    include_directories: src_include,
  ),
  dependencies: io_uses,
  include_directories: src_include,
)
