view_sources = files(
  'cube/photo-sources.c',
  'cube/tri-cube-photo-dialog.c',
  'cube/tri-cube-photo-view.c',
  'cube/tri-cube-reading-view.c',
  'file-chooser.c',
  'notice.c',
  'publish.c',
  'tri-board-cell.c',
  'tri-board.c',
  'tri-figure-view.c',
  'tri-page.c',
  'tri-playback-bar.c',
  'tri-progress-strip.c',
  'tri-sentence.c',
)

view_uses = [model_dep, export_dep, resources_dep, gtk_dep, adwaita_dep]
view_dep = declare_dependency(
  link_with: static_library(
    'view',
    view_sources,
    dependencies: view_uses,
    include_directories: src_include,
  ),
  dependencies: view_uses,
  include_directories: src_include,
)
