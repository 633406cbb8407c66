import QtQuick
import Kit

// Names the controls that every game has, so that they are compiled while the game is imported.
Page {
    skin: Skin {}

    Hud {
        Button {}
        ExitButton {}
        MenuButton {}
        MusicButton {}
        Pill {}
        Section {}
        Paragraph {}
        Scroller {}
        HintBar {}
        HealthBar { value: 0; maximum: 0 }
        FloatingTexts {}
        CachedLayer { sourceItem: null }
    }
}
