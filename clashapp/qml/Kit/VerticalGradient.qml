import QtQuick

// A gradient of two colours, from the top down.
Gradient {
    id: gradient

    required property color upper
    required property color lower

    GradientStop { position: 0; color: gradient.upper }
    GradientStop { position: 1; color: gradient.lower }
}
