pragma Singleton
import QtQuick
import Kit

// Grabs a picture of an item. It outlives every game, because grabToImage crashes the render thread
// if its item leaves the window meanwhile.
ShaderEffectSource {
    // Each is an item, and a callback that takes the picture's URL and the picture.
    property var requests: []

    function grab(item: Item, callback: var): void {
        if (requests.push({item, callback}) === 1)
            grabNext();
    }

    // Call it when the item's screen closes, as the item outlives its callback for a moment.
    function cancel(item: Item): void {
        requests.filter(request => request.item === item).forEach(request => request.item = null);
    }

    function grabNext(): void {
        sourceItem = requests[0]?.item ?? null;
        if (requests.length && !(sourceItem?.width > 0 && sourceItem.height > 0 && grabToImage(finish)))
            finish(null);
    }

    function finish(picture: var): void {
        const request = requests.shift();
        if (request.item && picture)
            request.callback(picture.url, picture.image);
        grabNext();
    }

    parent: Viewport.window?.contentItem ?? null
    width: sourceItem?.width ?? 1
    height: sourceItem?.height ?? 1
    visible: false
}
