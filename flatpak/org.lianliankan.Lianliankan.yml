id: org.lianliankan.Lianliankan
runtime: org.gnome.Platform
runtime-version: '51'
sdk: org.gnome.Sdk
command: lianliankan

# A bundle holds no extensions, so separate locales would leave it without Chinese.
separate-locales: false
# Debian 12's flatpak-builder would make the catalogue with a program that current SDKs no longer
# carry, so write-catalogue makes it.
appstream-compose: false

# Board files come and go through the document portal. The network is for local games.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --share=network
  - --device=dri
  - --socket=pulseaudio

cleanup:
  - /share/man

modules:
  # The runtime has no QR library.
  - name: libqrencode
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=YES
      - -DWITH_TOOLS=NO
      - -DWITHOUT_PNG=YES
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      # CMake 4 refuses the old version that this release asks for.
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    sources:
      - type: archive
        url: https://github.com/fukuchi/libqrencode/archive/v4.1.1.tar.gz
        sha256: 5385bc1b8c2f20f3b91d258bf8ccc8cf62023935df2d2676b5b67049f31a049c
    post-install:
      - install -Dm644 -t /app/share/licenses/libqrencode ../COPYING
    cleanup:
      - /include
      - /lib/pkgconfig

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
      - {type: file, path: write-catalogue}
      - {type: dir, path: ../data, dest: data}
      - {type: dir, path: ../po, dest: po}
      - {type: dir, path: ../src, dest: src}
    post-install:
      - install -Dm644 -t /app/share/licenses/org.lianliankan.Lianliankan ../LICENSE
      # The runtime has no Chinese font, and the host may have none.
      - install -Dm644 -t /app/share/fonts ../data/fonts/LianliankanFallback.otf
      - install -Dm644 -t /app/share/licenses/org.lianliankan.Lianliankan ../data/fonts/OFL.txt
      - python3 ../write-catalogue /app org.lianliankan.Lianliankan
