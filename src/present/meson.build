present_sources = files(
  'built-in.c',
  'cube/picture.c',
  'cube/slides.c',
  'lesson.c',
  'show.c',
  'slide.c',
  'sudoku/picture.c',
  'sudoku/slides.c',
  'tromino/slides.c',
)

lesson_resources = gnome.compile_resources(
  'lesson-resources',
  meson.project_source_root() / 'data/lessons.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'lessons',
)

present_uses = [model_dep, export_dep]
present_dep = declare_dependency(
  link_with: static_library(
    'present',
    present_sources,
    lesson_resources,
    dependencies: present_uses,
    include_directories: src_include,
  ),
  dependencies: present_uses,
  include_directories: src_include,
)
