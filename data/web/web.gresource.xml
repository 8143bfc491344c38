<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lianliankan/Lianliankan/web">
    <file>index.html</file>
  </gresource>
</gresources>
