import QtQuick

Label {
    strong: true
    color: Theme.skin.heading
    Accessible.role: Accessible.Heading
}
