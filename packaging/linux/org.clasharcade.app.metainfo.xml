<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clasharcade.app</id>
  <name>Clash Arcade</name>
  <summary>Five games of cards, creatures and fighting</summary>
  <summary xml:lang="de">Fünf Spiele mit Karten, Kreaturen und Kämpfen</summary>
  <summary xml:lang="es">Cinco juegos de cartas, criaturas y lucha</summary>
  <summary xml:lang="pt_BR">Cinco jogos de cartas, criaturas e luta</summary>
  <summary xml:lang="ru">Пять игр с картами, существами и поединками</summary>
  <summary xml:lang="zh_CN">五款卡牌、精灵与格斗游戏</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Duel mages and open packs in Card Clash, climb five card battles in Arcane Ladder, challenge a
      friend by QR code in Pocket Clash, and fight it out in Shadow Clash and Street Clash.
    </p>
    <p xml:lang="de">Duelliere dich mit Magiern und öffne Packs in Card Clash, gewinne fünf Kartenkämpfe in Arcane Ladder, fordere Freunde per QR-Code in Pocket Clash heraus und kämpfe in Shadow Clash und Street Clash.</p>
    <p xml:lang="es">Bátete con magos y abre sobres en Card Clash, supera cinco combates de cartas en Arcane Ladder, reta a un amigo con un código QR en Pocket Clash y pelea en Shadow Clash y Street Clash.</p>
    <p xml:lang="pt_BR">Duele com magos e abra pacotes em Card Clash, vença cinco batalhas de cartas em Arcane Ladder, desafie um amigo por código QR em Pocket Clash e lute em Shadow Clash e Street Clash.</p>
    <p xml:lang="ru">Сражайтесь с магами и открывайте наборы в Card Clash, пройдите пять карточных боёв в Arcane Ladder, бросьте другу вызов по QR-коду в Pocket Clash и деритесь в Shadow Clash и Street Clash.</p>
    <p xml:lang="zh_CN">在 Card Clash 中与法师对决并开启卡包，在 Arcane Ladder 中连过五场卡牌战斗，在 Pocket Clash 中用二维码挑战好友，在 Shadow Clash 和 Street Clash 中一决高下。</p>
  </description>
  <launchable type="desktop-id">org.clasharcade.app.desktop</launchable>
  <provides>
    <binary>clash-arcade</binary>
    <mediatype>x-scheme-handler/clash-arcade</mediatype>
  </provides>
  <screenshots>
    <screenshot type="default">
      <caption>A duel in Card Clash</caption>
      <image>docs/pictures/card.jpg</image>
    </screenshot>
    <screenshot>
      <caption>The five games</caption>
      <image>docs/pictures/launcher.jpg</image>
    </screenshot>
    <screenshot>
      <caption>A fight in the Arcane Tower</caption>
      <image>docs/pictures/tower.jpg</image>
    </screenshot>
    <screenshot>
      <caption>A battle in the Pocket League</caption>
      <image>docs/pictures/league.jpg</image>
    </screenshot>
    <screenshot>
      <caption>A Street Clash match</caption>
      <image>docs/pictures/tournament.jpg</image>
    </screenshot>
  </screenshots>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <releases>
    <release version="0.3.0" date="2027-01-01">
      <description>
        <p>A career with achievements, a larger Tower and League, seven fighters, online play with no server, and larger text.</p>
      </description>
    </release>
    <release version="0.2.0" date="2026-12-29">
      <description>
        <p>The Tower, the League, three Street Clash modes, online versus, and five more languages.</p>
      </description>
    </release>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
