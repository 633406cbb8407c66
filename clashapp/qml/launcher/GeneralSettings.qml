pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

ColumnLayout {
    id: page

    required property Preferences preferences
    required property Languages languages
    required property bool narrow
    readonly property real controlWidth: narrow ? -1 : 290

    signal errorLogRequested
    signal languageChosen

    function commit(): void {
        stunServer.commit();
    }

    spacing: Theme.gap

    component ChoiceRow: SettingRow {
        id: row

        required property var options
        required property var value
        property alias columns: choice.columns
        property real choiceWidth: page.controlWidth

        signal chosen(value: var)

        stacked: page.narrow

        Choice {
            id: choice
            Layout.fillWidth: row.stacked
            Layout.preferredWidth: page.narrow ? -1 : row.choiceWidth
            title: row.title
            options: row.options
            value: row.value
            onChosen: value => row.chosen(value)
        }
    }

    component ToggleRow: SettingRow {
        id: row

        required property bool on

        signal toggled(on: bool)

        Toggle { text: row.title; on: row.on; onActivated: row.toggled(!on) }
    }

    SettingRow {
        title: qsTr("Language")
        emoji: "🌐"
        note: qsTr("The translations are model-translated, and not yet reviewed by native speakers.")
        stacked: true

        Choice {
            title: qsTr("Language")
            options: page.languages.choices()
            columns: page.narrow ? 3 : options.length
            even: true
            compact: page.narrow
            value: page.languages.current
            onChosen: code => {
                page.languages.choose(code);
                page.languageChosen();
            }
        }
    }
    ChoiceRow {
        title: qsTr("Text size")
        emoji: "🔍"
        note: qsTr("On a small screen, text grows as far as it fits.")
        stacked: true
        options: [100, 125, 150, 175, 200].map(percent => [percent, Theme.percent(percent)])
        columns: page.narrow ? 3 : options.length
        value: page.preferences.textScale
        onChosen: percent => page.preferences.change("text_scale", percent)
    }
    SettingRow {
        title: qsTr("Music")
        emoji: "🎵"
        stacked: page.narrow

        RowLayout {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth

            MusicButton {}
            Slider {
                Layout.fillWidth: true
                value: page.preferences.musicVolume
                Accessible.name: qsTr("Music volume")
                onMoved: page.preferences.change("music_volume", Math.round(value))
            }
        }
    }
    SettingRow {
        title: qsTr("Effects", "sound effects")
        emoji: "🔊"
        stacked: page.narrow

        Slider {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            value: page.preferences.effectsVolume
            Accessible.name: qsTr("Effects volume")
            onMoved: {
                page.preferences.change("effects_volume", Math.round(value));
                Feedback.soundRequested("gold");
            }
        }
    }
    ChoiceRow {
        title: qsTr("Quality", "of the graphics")
        emoji: "✨"
        note: page.preferences.autoIsHigh
            ? qsTr("Auto is High on this device: it adds soft shadows, glow and reflections.")
            : qsTr("Auto is Low on this device. High needs a faster graphics card.")
        options: [
            ["auto", qsTr("Auto", "graphics quality")],
            ["low", qsTr("Low", "graphics quality")],
            ["high", qsTr("High", "graphics quality")]
        ]
        value: page.preferences.quality
        onChosen: quality => page.preferences.chooseQuality(quality)
    }
    ChoiceRow {
        title: qsTr("Animation speed")
        emoji: "⏩"
        note: qsTr("For the turn-based games.")
        options: [
            ["normal", qsTr("%1×", "animation speed").arg(Theme.figure(1))],
            ["double", qsTr("%1×", "animation speed").arg(Theme.figure(2))],
            ["instant", qsTr("Instant", "animation speed")]
        ]
        value: page.preferences.animationSpeed
        onChosen: speed => page.preferences.change("animation_speed", speed)
    }
    ToggleRow {
        title: qsTr("Reduced motion")
        emoji: "🍃"
        note: qsTr("No shaking, and no full-screen flashes.")
        on: page.preferences.reducedMotion
        onToggled: on => page.preferences.change("reduced_motion", on)
    }
    ToggleRow {
        title: qsTr("Hints")
        emoji: "💡"
        note: qsTr("Each shows once. Switch them off and on to see them again.")
        on: page.preferences.hints
        onToggled: on => page.preferences.switchHints(on)
    }
    ToggleRow {
        title: qsTr("Full screen")
        emoji: "🖥️"
        note: Qt.platform.os === "android" ? "" : qsTr("%1 does the same, anywhere.").arg(Theme.fullScreenKey)
        on: page.preferences.fullScreen
        onToggled: on => page.preferences.fullScreenRequested(on)
    }
    ChoiceRow {
        title: qsTr("Graphics API")
        emoji: "🎨"
        note: qsTr("Try another if the picture is wrong. It applies at the next start.")
        choiceWidth: 97 * options.length
        options: [["auto", qsTr("Default", "graphics API")], ...page.preferences.graphicsApis]
        columns: page.narrow && options.length > 3 ? 2 : options.length
        value: page.preferences.graphics
        onChosen: api => page.preferences.change("graphics", api)
    }
    SettingRow {
        title: stunServer.title
        emoji: "🌍"
        note: qsTr("It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.")
            .arg(page.preferences.defaultStunServer)
        stacked: page.narrow

        AddressField {
            id: stunServer

            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            title: qsTr("STUN server")
            fieldName: "stunServer"
            address: page.preferences.stunServer
            placeholderText: qsTr("None", "no relay or server")
            store: text => page.preferences.chooseStunServer(text)
        }
    }
    SettingRow {
        title: qsTr("Error log")
        emoji: "📋"
        note: qsTr("Attach it when you report a bug.")

        Button { text: qsTr("Open log"); onActivated: page.errorLogRequested() }
    }
}
