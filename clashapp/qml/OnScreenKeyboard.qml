pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// Lets a gamepad type into a Field.
Dialog {
    id: dialog

    required property Field field
    readonly property bool isCode: field instanceof CodeField
    readonly property var alphabets: [
        ["abc", "abcdefghijklmnopqrstuvwxyz0123456789.:-"],
        ["äé/", "áàâãäçéèêíñóôõöúüß/_@#?=&[]!'+"],
        ["абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]
    ]
    property int alphabet
    property bool capitals
    readonly property list<string> letters: isCode ? alphabets[0][1].slice(0, 36).toUpperCase().split("")
        : alphabets[alphabet][1].split("").map(letter => capitals && letter !== "ß" ? letter.toUpperCase() : letter)

    function type(letter: string): void {
        field.edit(0, letter);
        capitals = false;
    }

    function finish(): void {
        close();
        field.accepted();
        field?.editingFinished();
    }

    title: field?.Accessible.name ?? ""
    preferredWidth: 690
    firstFocus: null
    onAboutToShow: {
        field.hasKeyboard = InputState.keyboardInUse = true;
        alphabet = 0;
        capitals = field instanceof NameField && field.text === "";
        firstFocus = keys.itemAt(0);
    }
    onClosed: {
        if (field)
            field.hasKeyboard = false;
    }

    Shortcut { sequence: "F33"; enabled: dialog.visible; onActivated: erase.activate() }
    Shortcut { sequence: "F35"; enabled: dialog.visible; autoRepeat: false; onActivated: dialog.finish() }

    tabBar: Rectangle {
        Layout.fillWidth: true
        implicitHeight: 40
        radius: 12
        color: Theme.well
        border.color: Theme.skin.primary

        Label {
            objectName: "typed"
            anchors.verticalCenter: parent.verticalCenter
            x: 12
            width: parent.width - 2 * x
            text: `${dialog.field?.text ?? ""}|`
            size: Theme.largeText
            strong: true
            elide: Text.ElideLeft
        }
    }

    GridLayout {
        columns: Math.min(13, Math.floor((dialog.bodyWidth + 2) / (Theme.touchSize + 2)))
        rowSpacing: 2
        columnSpacing: 2

        Repeater {
            id: keys

            // A count, so that the keys are not rebuilt, and one keeps the focus, when the case changes.
            model: dialog.letters.length

            WideButton {
                required property int index

                Layout.preferredWidth: Theme.touchSize
                text: dialog.letters[index] ?? ""
                size: Theme.largeText
                horizontalPadding: 0
                radius: 10
                takesEveryTap: true
                onActivated: dialog.type(text)
            }
        }
    }

    actions: [
        WideButton {
            visible: !dialog.isCode
            text: qsTr("Capitals", "upper-case letters")
            shownText: "⇧"
            primary: dialog.capitals
            onActivated: dialog.capitals = !dialog.capitals
        },
        WideButton {
            visible: !dialog.isCode
            text: qsTr("Other letters")
            shownText: dialog.alphabets[(dialog.alphabet + 1) % dialog.alphabets.length][0]
            onActivated: dialog.alphabet = (dialog.alphabet + 1) % dialog.alphabets.length
        },
        WideButton { visible: !dialog.isCode; text: qsTr("Space", "the key"); onActivated: dialog.type(" ") },
        WideButton {
            id: erase

            text: qsTr("Erase", "the last letter")
            takesEveryTap: true
            onActivated: dialog.field.edit(1, "")

            KeyCap { x: erase.width - width; y: -8; action: ""; text: qsTr("X", "gamepad button") }
        },
        WideButton {
            id: done

            Layout.columnSpan: dialog.narrow && !dialog.isCode ? 2 : 1
            text: qsTr("Done", "typing")
            primary: true
            onActivated: dialog.finish()

            KeyCap { x: done.width - width; y: -8; action: ""; text: qsTr("Start", "gamepad button") }
        }
    ]
}
