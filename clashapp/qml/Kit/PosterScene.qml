import QtQuick

// A poster's 3D figures. At a start they fade in once the launcher is drawn, as Qt Quick 3D is slow to load.
Loader {
    id: scene

    required property url file
    property Component compiled
    readonly property bool isDue: Backend.isSettled || Backend.hasSettledBefore

    function compile(): void {
        if (isDue && !compiled)
            compiled = Qt.createComponent(Qt.resolvedUrl(file, scene), Backend.isSettled ? Component.Asynchronous : Component.PreferSynchronous, scene);
    }

    anchors.fill: parent
    sourceComponent: compiled?.status === Component.Ready ? compiled : null
    onIsDueChanged: compile()
    onLoaded: fading.running = Backend.isSettled
    Component.onCompleted: compile()

    OneShot on opacity { id: fading; duration: Theme.smooth }
}
