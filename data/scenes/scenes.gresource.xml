<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lianliankan/Lianliankan/scenes">
    <file>bamboo-grove.svg</file>
    <file>bamboo-grove-stone.svg</file>
    <file>lotus-pond.svg</file>
    <file>lotus-pond-stone.svg</file>
    <file>water-town.svg</file>
    <file>water-town-stone.svg</file>
    <file>lantern-night.svg</file>
    <file>lantern-night-stone.svg</file>
    <file>terraces.svg</file>
    <file>terraces-stone.svg</file>
    <file>snowy-summit.svg</file>
    <file>snowy-summit-stone.svg</file>
  </gresource>
</gresources>
