import QtQuick

// Asks the player to confirm a destructive action. The "no" button has the focus.
Dialog {
    id: question

    property alias text: words.text
    property alias no: decline.text
    property alias yes: agree.text

    signal agreed

    firstFocus: decline
    announcement: Theme.sentences([title, text])

    Paragraph { id: words }

    actions: [
        WideButton {
            id: decline

            onActivated: question.close()
        },
        WideButton {
            id: agree

            primary: true
            onActivated: {
                question.close();
                question.agreed();
            }
        }
    ]
}
