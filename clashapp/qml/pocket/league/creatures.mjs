const blank = {
    species: "", name: "", typeId: "flare", type: "", level: 0, hp: 0, maxHp: 0, attack: 0, burst: 0, speed: 0,
    facts: [], itemPicture: "", future: "", edge: 0
};

// A plain copy of a creature's row. The row itself turns null when it is removed, before its item goes.
export function copyOf(row) {
    const copy = {};
    for (const key in blank)
        copy[key] = row?.[key] ?? blank[key];
    return copy;
}

// Its trait, its moves, its item and its evolution, in sentences.
export function about(creature) {
    return [...Array.from(creature.facts, fact => fact.text), creature.future].filter(Boolean).join("\n");
}
