import QtQuick
import "spatial.mjs" as Spatial

// All text. An ancestor with no room for larger text says so in a property `mostTextGrowth`.
Text {
    property int size: Theme.bodyText
    property bool strong
    readonly property real growth: Viewport.textGrowth > 1 ? Math.min(Viewport.textGrowth, Spatial.leastAbove(this, "mostTextGrowth")) : 1
    // The size at which its longest word still fits a line. WordFit sets it.
    property int wordFit: 1000

    // Qt would otherwise render anything that looks like HTML.
    textFormat: Text.PlainText
    color: Theme.skin.text
    font.family: Theme.font
    font.pixelSize: growth > 1 ? Math.max(size, Math.min(wordFit, Theme.grown(size, growth))) : size
    font.weight: strong ? Font.ExtraBold : Font.Medium
    fontSizeMode: growth > 1 && wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: size
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    onContentSizeChanged: {
        if (growth > 1 && wrapMode !== Text.NoWrap)
            WordFit.check(this);
    }
    onWidthChanged: {
        if (growth > 1 && wrapMode !== Text.NoWrap)
            WordFit.check(this);
    }
}
