import QtQuick
import Kit

// A centred paragraph.
Paragraph { horizontalAlignment: Text.AlignHCenter }
