<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/triptych/Triptych">
    <file>cube/style.css</file>
    <file>sudoku/style.css</file>
    <file>tromino/style.css</file>
  </gresource>
</gresources>
