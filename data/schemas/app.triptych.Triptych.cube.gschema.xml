<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.triptych.Triptych.cube" path="/app/triptych/Triptych/cube/">
    <key name="guided" type="b">
      <default>true</default>
      <summary>Enter the cube one face at a time</summary>
    </key>
    <key name="net" type="b">
      <default>false</default>
      <summary>Show the unfolded cube while following a solution</summary>
    </key>
    <key name="cross-colour" type="s">
      <default>'W'</default>
      <summary>The colour that the human methods begin with: W, Y, G, B, R or O</summary>
    </key>
    <key name="lessons-done" type="as">
      <default>[]</default>
      <summary>The lessons of the course that have been learnt</summary>
    </key>
    <key name="letters" type="b">
      <default>false</default>
      <summary>Write the letter of its colour on each sticker</summary>
    </key>
    <key name="dimming-methods" type="as">
      <default>[]</default>
      <summary>Methods whose steps grey out the stickers that do not matter yet</summary>
    </key>
    <key name="colours" type="a{ss}">
      <default>{}</default>
      <summary>Colours that differ from the usual ones</summary>
      <description>From a letter, W, Y, G, B, R or O, to a colour such as “#ff69b4”.</description>
    </key>
  </schema>
</schemalist>
