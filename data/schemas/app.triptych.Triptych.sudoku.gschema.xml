<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.triptych.Triptych.sudoku" path="/app/triptych/Triptych/sudoku/">
    <key name="level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
        <choice value="expert"/>
        <choice value="extreme"/>
      </choices>
      <default>'easy'</default>
      <summary>The level of the next new puzzle</summary>
    </key>
    <key name="highlight" type="b">
      <default>true</default>
      <summary>Whether the cursor’s row, column, box and digit stand out while playing</summary>
    </key>
    <key name="mark-mistakes" type="b">
      <default>false</default>
      <summary>Whether entries and removed notes that disagree with the solution are marked</summary>
    </key>
    <key name="show-timer" type="b">
      <default>false</default>
      <summary>Whether the time played is shown</summary>
    </key>
    <key name="more-marks" type="b">
      <default>false</default>
      <summary>Whether the digit pad offers corner notes, colours and lights</summary>
    </key>
    <key name="centre-notes" type="b">
      <default>false</default>
      <summary>Whether a cell’s notes stand together in its centre</summary>
    </key>
    <key name="techniques-off" type="as">
      <default>[]</default>
      <summary>The ids of the techniques that hints and explanations leave out</summary>
    </key>
    <key name="worksheet-puzzles" type="u">
      <range min="1" max="200"/>
      <default>4</default>
      <summary>How many puzzles go into a set of worksheets</summary>
    </key>
    <key name="worksheet-per-page" type="u">
      <range min="1" max="6"/>
      <default>4</default>
      <summary>How many puzzles go on a page: 1, 2, 4 or 6</summary>
    </key>
    <key name="worksheet-answers" type="b">
      <default>true</default>
      <summary>Whether worksheets end with the answers</summary>
    </key>
  </schema>
</schemalist>
