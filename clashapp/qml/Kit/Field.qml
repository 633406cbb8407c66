import QtQuick
import QtQuick.Templates as T

// One line of typed text. Give it an Accessible.name.
T.TextField {
    id: field

    // The text before the last edit.
    property string before
    // The on-screen keyboard has the focus while it types here.
    property bool hasKeyboard
    readonly property bool isEditing: activeFocus || hasKeyboard

    // Read this instead of `text`, which lacks what an input method is still composing, such as the
    // last syllable in Korean. A click on a button does not finish it, as buttons take no focus.
    function entered(): string {
        return upToCursor() + afterCursor();
    }

    function upToCursor(): string {
        return text.slice(0, cursorPosition) + preeditText;
    }

    function afterCursor(): string {
        return text.slice(cursorPosition);
    }

    // Puts a text in place of the last few characters, as a keyboard would.
    function edit(erased: int, typed: string): void {
        const kept = Array.from(text.match(/[\ud800-\udbff]?[^]/g) ?? []);
        remove(kept.slice(0, Math.max(0, kept.length - erased)).join("").length, length);
        insert(length, typed);
        textEdited();
    }

    implicitWidth: 200
    implicitHeight: Theme.touchSize
    leftPadding: 14
    rightPadding: 14
    verticalAlignment: TextInput.AlignVCenter
    // Fields hold names and addresses, which a phone must not correct.
    inputMethodHints: Qt.ImhNoPredictiveText
    color: Theme.skin.text
    selectionColor: Theme.skin.primaryShade
    selectedTextColor: Theme.skin.primaryText
    font.family: Theme.font
    font.pixelSize: Theme.grown(16, Viewport.textGrowth)
    font.weight: Font.Bold
    // This frees Left and Right to move the focus.
    readOnly: InputState.padInUse
    Keys.onSelectPressed: Navigation.typingRequested(field)
    // A pasted challenge or invitation link is opened, and does not stay in the field.
    onTextChanged: {
        if (Backend.shell.requestRouter.takeLink(text))
            text = before;
        else
            before = text;
    }

    background: Rectangle {
        radius: 12
        color: Theme.well
        border.color: field.activeFocus ? Theme.skin.primary : Theme.skin.edge
        border.width: field.activeFocus ? 2 : 1

        Label {
            anchors.verticalCenter: parent.verticalCenter
            x: field.leftPadding
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Qt.alpha(Theme.skin.muted, 0.7)
        }
        KeyCap { x: parent.width - width - 6; y: -10; action: ""; text: field.activeFocus && InputState.padInUse ? qsTr("A", "gamepad button") : "" }
    }
}
