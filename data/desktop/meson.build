# The desktop looks names up by region, so this folder links each one to its script's catalogue.
po_dir = meson.current_source_dir() / 'po'

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_type = i18n.merge_file(
  input: app_id + '.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

install_subdir('../icons/hicolor', install_dir: get_option('datadir') / 'icons')
install_man('lianliankan.6')

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
