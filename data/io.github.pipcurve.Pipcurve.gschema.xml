<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.pipcurve.Pipcurve" path="/io/github/pipcurve/Pipcurve/">
    <key name="window-width" type="i">
      <range min="200" max="10000"/>
      <default>1230</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="200" max="10000"/>
      <default>750</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="editor-width" type="i">
      <range min="0" max="10000"/>
      <default>0</default>
      <summary>Width that the editor was dragged to</summary>
    </key>
    <key name="document" type="(usauu)">
      <default>(0, '', [], 0)</default>
      <summary>Version 2 of the untitled document, which is read until there is a draft</summary>
      <description>The version of this format, or 0 if there is no document yet; its text; the indices of the hidden lines; and the index of the current line.</description>
    </key>
    <key name="rolls" type="(usuub)">
      <default>(1, '', 0, 0, false)</default>
      <summary>Version 1 of the untitled document, which is read until there is a later one</summary>
      <description>The version of this format, the text of a roll file, a bit for each hidden roll, the index of the current roll, and whether the text is saved in a file.</description>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the window is light or dark</summary>
    </key>
    <key name="view" type="s">
      <choices>
        <choice value="exactly"/>
        <choice value="at-least"/>
        <choice value="at-most"/>
      </choices>
      <default>'exactly'</default>
      <summary>Which chance the chart shows</summary>
    </key>
    <key name="unit" type="s">
      <choices>
        <choice value="percent"/>
        <choice value="decimal"/>
        <choice value="fraction"/>
        <choice value="one-in"/>
      </choices>
      <default>'percent'</default>
      <summary>How the table writes chances</summary>
    </key>
    <key name="logarithmic" type="b">
      <default>false</default>
      <summary>Whether the chart has a logarithmic scale</summary>
    </key>
    <key name="normal" type="b">
      <default>false</default>
      <summary>Whether the chart shows the normal curve</summary>
    </key>
    <key name="csv-style" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="plain"/>
        <choice value="spreadsheet"/>
      </choices>
      <default>'auto'</default>
      <summary>The style of exported tables</summary>
      <description>Until one is picked, it is “spreadsheet” where the decimal mark is a comma, and “plain” elsewhere.</description>
    </key>
  </schema>
</schemalist>
