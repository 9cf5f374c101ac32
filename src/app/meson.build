app_sources = files(
  'blank.c',
  'help.c',
  'lessons/lessons.c',
  'lessons/tri-lesson-editor.c',
  'lessons/tri-lessons-dialog.c',
  'lessons/tri-slide-form.c',
  'opener.c',
  'page-actions.c',
  'picture-opener.c',
  'puzzles.c',
  'recent.c',
  'salvage.c',
  'saver.c',
  'tri-application.c',
  'tri-handout-dialog.c',
  'tri-session.c',
  'tri-window.c',
  'window-keys.c',
)

app_dep = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: view_dep),
  dependencies: view_dep,
)

triptych = executable('triptych', 'main.c', compiled_schemas, dependencies: app_dep, install: true)
