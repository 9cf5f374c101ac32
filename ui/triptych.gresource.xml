<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/triptych/Triptych">
    <file preprocess="xml-stripblanks">cube/colours-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/compare-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/compare-row.ui</file>
    <file preprocess="xml-stripblanks">cube/controls.ui</file>
    <file preprocess="xml-stripblanks">cube/course-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/guide.ui</file>
    <file preprocess="xml-stripblanks">cube/legend.ui</file>
    <file preprocess="xml-stripblanks">cube/move-list.ui</file>
    <file preprocess="xml-stripblanks">cube/notation-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/page.ui</file>
    <file preprocess="xml-stripblanks">cube/pattern-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/photo-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/repair-list.ui</file>
    <file preprocess="xml-stripblanks">cube/slip-dialog.ui</file>
    <file preprocess="xml-stripblanks">cube/table-dialog.ui</file>
    <file preprocess="xml-stripblanks">camera-view.ui</file>
    <file preprocess="xml-stripblanks">guide-card.ui</file>
    <file preprocess="xml-stripblanks">handout-dialog.ui</file>
    <file preprocess="xml-stripblanks">help-sheet.ui</file>
    <file preprocess="xml-stripblanks">lessons/editor.ui</file>
    <file preprocess="xml-stripblanks">lessons/guide.ui</file>
    <file preprocess="xml-stripblanks">lessons/list.ui</file>
    <file preprocess="xml-stripblanks">lessons/player.ui</file>
    <file preprocess="xml-stripblanks">page.ui</file>
    <file preprocess="xml-stripblanks">playback-bar.ui</file>
    <file preprocess="xml-stripblanks">progress-strip.ui</file>
    <file preprocess="xml-stripblanks">recent-dialog.ui</file>
    <file preprocess="xml-stripblanks">sudoku/chain.ui</file>
    <file preprocess="xml-stripblanks">sudoku/details.ui</file>
    <file preprocess="xml-stripblanks">sudoku/guide.ui</file>
    <file preprocess="xml-stripblanks">sudoku/list.ui</file>
    <file preprocess="xml-stripblanks">sudoku/pad.ui</file>
    <file preprocess="xml-stripblanks">sudoku/page.ui</file>
    <file preprocess="xml-stripblanks">sudoku/search.ui</file>
    <file preprocess="xml-stripblanks">sudoku/scan-dialog.ui</file>
    <file preprocess="xml-stripblanks">sudoku/techniques-dialog.ui</file>
    <file preprocess="xml-stripblanks">sudoku/timer.ui</file>
    <file preprocess="xml-stripblanks">sudoku/worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">tromino/guide.ui</file>
    <file preprocess="xml-stripblanks">tromino/page.ui</file>
    <file preprocess="xml-stripblanks">tromino/program.ui</file>
    <file preprocess="xml-stripblanks">tromino/shapes.ui</file>
    <file preprocess="xml-stripblanks">tromino/size-dialog.ui</file>
    <file preprocess="xml-stripblanks">tromino/worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">tromino/zoom.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file>cube/style.css</file>
    <file>lessons/style.css</file>
    <file>style.css</file>
    <file>sudoku/style.css</file>
    <file>tromino/style.css</file>
  </gresource>
</gresources>
