schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

icon = files('icons' / app_id + '.svg')
symbolic_icon = files('icons' / app_id + '-symbolic.svg')
install_data(icon, install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(symbolic_icon, install_dir: datadir / 'icons/hicolor/symbolic/apps')

# A desktop hides a launcher whose program it cannot find, and its PATH may lack a private prefix.
program = 'pipcurve'
if get_option('prefix') not in ['/usr', '/app']
  program = '"@0@"'.format(get_option('prefix') / get_option('bindir') / program)
endif

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'program': program},
  ),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_type = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_data('pipcurve.lang', install_dir: datadir / 'gtksourceview-5/language-specs')

install_subdir('examples', install_dir: datadir / 'pipcurve')
docdir = datadir / 'doc/pipcurve'
install_data('../CHANGELOG.md', install_dir: docdir)
install_subdir('../docs', install_dir: docdir, strip_directory: true)
foreach page : ['pipcurve.1', 'pipcurve-cli.1']
  install_man(configure_file(
    input: 'man' / page,
    output: page,
    configuration: {'version': meson.project_version(), 'docdir': docdir},
  ))
endforeach

# A system without one of these programs has no such cache to keep up to date.
icon_updater = find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: icon_updater.found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
