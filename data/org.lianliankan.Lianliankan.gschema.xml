<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.lianliankan.Lianliankan.Language">
    <value nick="system" value="0"/>
    <value nick="en" value="1"/>
    <value nick="zh_CN" value="2"/>
    <value nick="zh_TW" value="3"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.Shape">
    <value nick="rectangle" value="0"/>
    <value nick="oval" value="1"/>
    <value nick="diamond" value="2"/>
    <value nick="heart" value="3"/>
    <value nick="cross" value="4"/>
    <value nick="frame" value="5"/>
    <value nick="pillars" value="6"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.Slide">
    <value nick="none" value="0"/>
    <value nick="down" value="1"/>
    <value nick="up" value="2"/>
    <value nick="left" value="3"/>
    <value nick="right" value="4"/>
    <value nick="apart-vertical" value="5"/>
    <value nick="together-vertical" value="6"/>
    <value nick="apart-horizontal" value="7"/>
    <value nick="together-horizontal" value="8"/>
    <value nick="shear-horizontal" value="9"/>
    <value nick="shear-vertical" value="10"/>
    <value nick="outward" value="11"/>
    <value nick="inward" value="12"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.Scenery">
    <value nick="changing" value="0"/>
    <value nick="plain" value="1"/>
    <value nick="bamboo-grove" value="2"/>
    <value nick="lotus-pond" value="3"/>
    <value nick="water-town" value="4"/>
    <value nick="lantern-night" value="5"/>
    <value nick="terraces" value="6"/>
    <value nick="snowy-summit" value="7"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.Strength">
    <value nick="matched" value="0"/>
    <value nick="relaxed" value="1"/>
    <value nick="ordinary" value="2"/>
    <value nick="quick" value="3"/>
  </enum>
  <enum id="org.lianliankan.Lianliankan.RaceBoard">
    <value nick="journey" value="0"/>
    <value nick="custom" value="1"/>
  </enum>
  <schema id="org.lianliankan.Lianliankan" path="/org/lianliankan/Lianliankan/">
    <key name="time-limit" type="i">
      <range min="0" max="3600"/>
      <default>240</default>
      <summary>Seconds for the first Classic round</summary>
      <description>10 to 3600, or 0 for an untimed game. 1 to 9 count as 10.</description>
    </key>
    <key name="tile-types" type="i">
      <range min="2" max="105"/>
      <default>20</default>
      <summary>Pictures in the first Classic round</summary>
    </key>
    <key name="classic-slides" type="b">
      <default>false</default>
      <summary>Bring in another slide rule with each Classic round</summary>
    </key>
    <key name="relaxed" type="b">
      <default>false</default>
      <summary>No countdown in any single-player mode</summary>
    </key>
    <key name="language" enum="org.lianliankan.Lianliankan.Language">
      <default>'system'</default>
      <summary>Language of the game</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sound effects</summary>
    </key>
    <key name="sound-volume" type="i">
      <range min="0" max="100"/>
      <default>100</default>
      <summary>Volume of the sound effects, in percent</summary>
    </key>
    <key name="music" type="b">
      <default>false</default>
      <summary>Play music</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>60</default>
      <summary>Volume of the music, in percent</summary>
    </key>
    <key name="more-word-pairs" type="b">
      <default>false</default>
      <summary>Whether a board of words holds up to 24 pairs rather than 12</summary>
    </key>
    <key name="tile-set" type="s">
      <default>'pictures'</default>
      <summary>The faces on the tiles</summary>
    </key>
    <key name="scenery" enum="org.lianliankan.Lianliankan.Scenery">
      <default>'changing'</default>
      <summary>The scene behind the board</summary>
    </key>
    <key name="color-scheme" enum="org.lianliankan.Lianliankan.ColorScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="warn-unwinnable" type="b">
      <default>true</default>
      <summary>Say when a move has made the board unwinnable</summary>
    </key>
    <key name="show-elapsed-time" type="b">
      <default>true</default>
      <summary>Show the clock in untimed games</summary>
    </key>
    <key name="auto-play-delay" type="i">
      <range min="1" max="5000"/>
      <default>350</default>
      <summary>Milliseconds between the moves of Auto-play</summary>
    </key>
    <key name="free-play-rows" type="i">
      <range min="2" max="40"/>
      <default>8</default>
      <summary>Rows in Free Play</summary>
    </key>
    <key name="free-play-columns" type="i">
      <range min="2" max="40"/>
      <default>18</default>
      <summary>Columns in Free Play</summary>
    </key>
    <key name="free-play-shape" enum="org.lianliankan.Lianliankan.Shape">
      <default>'rectangle'</default>
      <summary>Shape in Free Play</summary>
    </key>
    <key name="free-play-types" type="i">
      <range min="1" max="105"/>
      <default>36</default>
      <summary>Pictures in Free Play</summary>
    </key>
    <key name="free-play-slide" enum="org.lianliankan.Lianliankan.Slide">
      <default>'none'</default>
      <summary>Slide rule in Free Play</summary>
    </key>
    <key name="free-play-special-tiles" type="b">
      <default>false</default>
      <summary>Special tiles in Free Play</summary>
    </key>
    <key name="free-play-time-limit" type="i">
      <range min="0" max="3600"/>
      <default>0</default>
      <summary>Seconds for a Free Play game</summary>
      <description>10 to 3600, or 0 for an untimed game. 1 to 9 count as 10.</description>
    </key>
    <key name="race-rivals" type="i">
      <range min="1" max="5"/>
      <default>3</default>
      <summary>Computer rivals in a race</summary>
    </key>
    <key name="race-strength" enum="org.lianliankan.Lianliankan.Strength">
      <default>'matched'</default>
      <summary>How quick the computer rivals are</summary>
    </key>
    <key name="race-items" type="b">
      <default>true</default>
      <summary>Race with items</summary>
    </key>
    <key name="race-special-tiles" type="b">
      <default>false</default>
      <summary>Race with special tiles</summary>
    </key>
    <key name="race-board" enum="org.lianliankan.Lianliankan.RaceBoard">
      <default>'journey'</default>
      <summary>Race on a random Journey shape, or on the board that the other race keys describe</summary>
    </key>
    <key name="race-thing" type="s">
      <default>''</default>
      <summary>The id of a word list or a drawn board to race on in place of race-board, or nothing</summary>
    </key>
    <key name="race-rows" type="i">
      <range min="2" max="40"/>
      <default>8</default>
      <summary>Rows of a custom race board</summary>
    </key>
    <key name="race-columns" type="i">
      <range min="2" max="40"/>
      <default>12</default>
      <summary>Columns of a custom race board</summary>
    </key>
    <key name="race-shape" enum="org.lianliankan.Lianliankan.Shape">
      <default>'rectangle'</default>
      <summary>Shape of a custom race board</summary>
    </key>
    <key name="race-types" type="i">
      <range min="1" max="105"/>
      <default>24</default>
      <summary>Pictures on a custom race board</summary>
    </key>
    <key name="race-slide" enum="org.lianliankan.Lianliankan.Slide">
      <default>'none'</default>
      <summary>Slide rule of a custom race board</summary>
    </key>
    <key name="race-picture-names" type="b">
      <default>false</default>
      <summary>Whether everyone in a room that you host goes by their picture’s name</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name that other players see</summary>
    </key>
    <key name="player-picture" type="i">
      <range min="1" max="105"/>
      <default>5</default>
      <summary>The picture that other players see</summary>
    </key>
    <key name="first-player-name" type="s">
      <default>''</default>
      <summary>The name of the left player, side by side</summary>
    </key>
    <key name="first-player-picture" type="i">
      <range min="1" max="105"/>
      <default>1</default>
      <summary>The picture of the left player, side by side</summary>
    </key>
    <key name="second-player-name" type="s">
      <default>''</default>
      <summary>The name of the right player, side by side</summary>
    </key>
    <key name="second-player-picture" type="i">
      <range min="1" max="105"/>
      <default>4</default>
      <summary>The picture of the right player, side by side</summary>
    </key>
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>960</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>760</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-tile-width" type="i">
      <range min="1" max="200"/>
      <default>62</default>
      <summary>Width of the last window's tiles, at which a launch starts to paint them</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
  </schema>
</schemalist>
