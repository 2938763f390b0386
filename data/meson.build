datadir = get_option('datadir')
names = {'APP_ID': app_id, 'RESOURCE_PATH': resource_path}

configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder. gnome.compile_schemas() only looks among the sources.
schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  depend_files: 'app.gschema.xml.in',
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: 'app.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

foreach size, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data(
    'icons' / size / 'apps' / 'app' + suffix,
    rename: app_id + suffix,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach
