translations = i18n.gettext('triptych', preset: 'glib', args: ['--add-location=file'])
locale_build_dir = meson.current_build_dir()
