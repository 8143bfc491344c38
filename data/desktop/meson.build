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

xml_files = []
foreach suffix, folder : {'.metainfo.xml': 'metainfo', '.xml': 'mime/packages'}
  merged = i18n.merge_file(
    input: app_id + suffix + '.in',
    output: 'merged' + suffix,
    po_dir: po_dir,
  )
  xml_files += custom_target(
    input: ['locale-names.sed', merged],
    output: app_id + suffix,
    command: [find_program('sed'), '-E', '-f', '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('datadir') / folder,
  )
endforeach
metainfo = xml_files[0]
mime_type = xml_files[1]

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
