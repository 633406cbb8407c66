pragma Singleton
import QtQuick

// Each game's SubjectStyle, which is loaded when it is first asked for.
QtObject {
    id: styles

    readonly property SubjectStyle plain: SubjectStyle {}
    readonly property var loaded: ({})

    function of(folder: string): SubjectStyle {
        if (folder && !loaded[folder])
            loaded[folder] = Qt.createComponent(Qt.resolvedUrl(`../${folder}/Subjects.qml`)).createObject(styles);
        return loaded[folder] ?? plain;
    }
}
