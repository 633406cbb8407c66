<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clasharcade.app</id>
  <name>Clash Arcade</name>
  <summary>Five games of cards, creatures and fighting</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Duel mages and open packs in Card Clash, climb five card battles in Arcane Ladder, challenge a
      friend by QR code in Pocket Clash, and fight it out in Shadow Clash and Street Clash.
    </p>
  </description>
  <launchable type="desktop-id">org.clasharcade.app.desktop</launchable>
  <provides>
    <binary>clash-arcade</binary>
    <mediatype>x-scheme-handler/clash-arcade</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
