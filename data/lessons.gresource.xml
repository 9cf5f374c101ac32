<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/triptych/Triptych">
    <file>lessons/backtracking.triptych</file>
    <file>lessons/cube-search.triptych</file>
    <file>lessons/divide-and-conquer.triptych</file>
  </gresource>
</gresources>
