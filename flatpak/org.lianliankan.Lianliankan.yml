id: org.lianliankan.Lianliankan
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: lianliankan

# A bundle holds no extensions, so separate locales would leave it without Chinese.
separate-locales: false
# The catalogue is for software centres, and Debian 12's flatpak-builder makes it with a program
# that current SDKs no longer carry.
appstream-compose: false

# Board files come and go through the document portal.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --socket=pulseaudio

cleanup:
  - /share/man

modules:
  - name: lianliankan
    buildsystem: meson
    builddir: true
    config-opts:
      - -Dtests=false
    # Named one by one, so that no build folder of the checkout is copied.
    sources:
      - {type: file, path: ../meson.build}
      - {type: file, path: ../meson_options.txt}
      - {type: file, path: ../LICENSE}
      - {type: dir, path: ../data, dest: data}
      - {type: dir, path: ../po, dest: po}
      - {type: dir, path: ../src, dest: src}
    post-install:
      - install -Dm644 -t /app/share/licenses/org.lianliankan.Lianliankan ../LICENSE
