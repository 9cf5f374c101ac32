<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="app.triptych.Triptych.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="app.triptych.Triptych" path="/app/triptych/Triptych/">
    <key name="style" enum="app.triptych.Triptych.Style">
      <default>'system'</default>
      <summary>Light or dark, or as the system has it</summary>
    </key>
    <key name="captions" type="b">
      <default>true</default>
      <summary>A picture that is exported, copied or printed has its caption</summary>
    </key>
    <key name="camera" type="s">
      <default>''</default>
      <summary>The name of the camera that was chosen among several</summary>
    </key>
  </schema>
</schemalist>
