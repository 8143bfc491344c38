<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lianliankan/Lianliankan/words">
    <file>first-words-traditional.tsv</file>
    <file>first-words.tsv</file>
    <file>pictures-chinese-traditional.tsv</file>
    <file>pictures-chinese.tsv</file>
    <file>pictures-english.tsv</file>
    <file>times-tables.tsv</file>
  </gresource>
</gresources>
