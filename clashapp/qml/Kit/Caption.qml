import QtQuick

// A centred paragraph.
Paragraph { horizontalAlignment: Text.AlignHCenter }
