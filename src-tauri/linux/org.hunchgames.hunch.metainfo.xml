<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hunchgames.hunch</id>
  <name>Hunch</name>
  <summary>A Wordle helper and a guess-the-song quiz</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Hunch authors</developer_name>
  <description>
    <p>Hunch finds the words that fit your Wordle, proves the best next guess and reviews your game.</p>
    <p>Its song quiz plays your own music, your playlists or iTunes previews. There is no account and there are no ads.</p>
  </description>
  <launchable type="desktop-id">Hunch.desktop</launchable>
  <provides>
    <binary>hunch</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
