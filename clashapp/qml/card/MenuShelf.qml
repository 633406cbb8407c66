pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Shelves

// A Shelf that can also hold packs, upgrades and enemies.
Shelf {
    id: shelf

    readonly property Component pack: PackTile {
        Layout.preferredWidth: shelf.cell
        Layout.fillHeight: true
        onPerformed: command => shelf.menu.perform(command, entryId)
    }
    readonly property Component upgrade: UpgradeTile {
        Layout.preferredWidth: shelf.cell
        Layout.fillHeight: true
        onPerformed: command => shelf.menu.perform(command, entryId)
    }
    readonly property Component enemy: EnemyTile { Layout.preferredWidth: shelf.cell; Layout.fillHeight: true }

    otherTiles: ({
        PackTile: {component: pack, leastWidth: 280},
        UpgradeTile: {component: upgrade, leastWidth: 380},
        EnemyTile: {component: enemy, leastWidth: 400}
    })
}
