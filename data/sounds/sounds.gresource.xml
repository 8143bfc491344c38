<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lianliankan/Lianliankan/sounds">
    <file>loss.wav</file>
    <file>low-time.wav</file>
    <file>match-1.wav</file>
    <file>match-2.wav</file>
    <file>match-3.wav</file>
    <file>match-4.wav</file>
    <file>match-5.wav</file>
    <file>match-6.wav</file>
    <file>match-7.wav</file>
    <file>match-8.wav</file>
    <file>refusal.wav</file>
    <file>select.wav</file>
    <file>shuffle.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
