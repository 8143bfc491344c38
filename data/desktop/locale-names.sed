# A current gettext writes zh-Hans-CN, but Flatpak and the MIME database look only for zh_CN.
s/(xml:lang="[a-z]+)(-[A-Z][a-z]{3})?-([A-Za-z]+")/\1_\3/
