import QtQuick

// The root of a SubjectStyle's figure.
Item {
    required property string subjectId
    required property string element

    anchors.fill: parent
}
