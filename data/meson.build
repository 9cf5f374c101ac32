subdir('schemas')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

# X11 wants the icon at every start, and the bitmap spares loading the SVG library for it.
install_subdir('icons', install_dir: datadir)
# With the default folders, which setting the variable would hide.
uninstalled_data_dirs = meson.current_source_dir() + ':/usr/local/share:/usr/share'
meson.add_devenv({'XDG_DATA_DIRS': uninstalled_data_dirs}, method: 'append')
install_man('man/triptych.1', 'man/triptych-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
