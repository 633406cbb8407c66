pragma Singleton

import QtQuick
import Kit

// Turns an item into a picture. It outlives every game, because grabToImage crashes the render thread
// if its item leaves the window meanwhile.
ShaderEffectSource {
    // Each is an item, and a function that takes the address of its picture, and the picture.
    property var orders: []

    function develop(item: Item, deliver: var): void {
        if (orders.push({item, deliver}) === 1)
            takeNext();
    }

    // A closed screen's items last a moment longer than its functions.
    function cancel(item: Item): void {
        orders.filter(order => order.item === item).forEach(order => order.item = null);
    }

    function takeNext(): void {
        sourceItem = orders[0]?.item ?? null;
        if (orders.length && !(sourceItem?.width > 0 && sourceItem.height > 0 && grabToImage(finish)))
            finish(null);
    }

    function finish(picture: var): void {
        const order = orders.shift();
        if (order.item && picture)
            order.deliver(picture.url, picture.image);
        takeNext();
    }

    parent: Viewport.window?.contentItem ?? null
    width: sourceItem?.width ?? 1
    height: sourceItem?.height ?? 1
    visible: false
}
