pragma Singleton
import QtQuick

// Requests for a sound, a toast, or words for a screen reader. Main.qml handles them.
QtObject {
    signal soundRequested(name: string)
    signal toastRequested(text: string)
    signal speechRequested(text: string)
}
