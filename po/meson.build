# xgettext knows a key file only by the suffix .desktop, so lessons/ links to each lesson under it.
lesson_keys = []
foreach key : ['title', 'summary', 'caption', 'text', 'question', 'choices']
  lesson_keys += '--keyword=' + key
endforeach

translations = i18n.gettext('triptych', preset: 'glib', args: ['--add-location=file', lesson_keys])
locale_build_dir = meson.current_build_dir()
