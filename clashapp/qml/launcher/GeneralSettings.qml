pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Arcade
import Kit

ColumnLayout {
    id: page

    required property Preferences preferences
    required property bool narrow
    readonly property real controlWidth: narrow ? -1 : 290

    spacing: Theme.gap

    Setting {
        title: "Music"
        emoji: "🎵"
        stacked: page.narrow

        Slider {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            value: page.preferences.musicVolume
            Accessible.name: "Music volume"
            onMoved: {
                page.preferences.change("music_volume", Math.round(value));
                page.preferences.sampleMusic(true);
            }
            onActiveFocusChanged: page.preferences.sampleMusic(false)
        }
    }
    Setting {
        title: "Effects"
        emoji: "🔊"
        stacked: page.narrow

        Slider {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            value: page.preferences.effectsVolume
            Accessible.name: "Effects volume"
            onMoved: {
                page.preferences.change("effects_volume", Math.round(value));
                Shell.soundRequested("gold");
            }
        }
    }
    Setting {
        title: "Quality"
        emoji: "✨"
        note: page.preferences.hasGpu ? "Auto is High on this device: it adds real shadows." : "Auto is Low on this device. High is slow without a graphics card."
        stacked: page.narrow

        Choice {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            title: "Quality"
            options: [["auto", "Auto"], ["low", "Low"], ["high", "High"]]
            value: page.preferences.quality
            onChosen: quality => page.preferences.change("quality", quality)
        }
    }
    Setting {
        title: "Animation speed"
        emoji: "⏩"
        note: "Fights always run in real time."
        stacked: page.narrow

        Choice {
            Layout.fillWidth: page.narrow
            Layout.preferredWidth: page.controlWidth
            title: "Animation speed"
            options: [["normal", "1×"], ["double", "2×"], ["instant", "Instant"]]
            value: page.preferences.animationSpeed
            onChosen: speed => page.preferences.change("animation_speed", speed)
        }
    }
    Setting {
        title: "Reduced motion"
        emoji: "🍃"
        note: "No shaking, and no full-screen flashes."

        Toggle {
            text: "Reduced motion"
            on: page.preferences.reducedMotion
            onActivated: page.preferences.change("reduced_motion", !on)
        }
    }
    Setting {
        title: "Full screen"
        emoji: "🖥️"
        note: Qt.platform.os === "android" ? "" : "F11 does the same, anywhere."

        Toggle {
            text: "Full screen"
            on: page.preferences.fullScreen
            onActivated: page.preferences.fullScreenRequested(!on)
        }
    }
}
