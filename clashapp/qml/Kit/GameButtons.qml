import QtQuick

// The buttons in a game's top left corner. A game may add its own after them.
Row {
    ExitButton {}
    MenuButton {}
    MusicButton {}
}
