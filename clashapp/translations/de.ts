<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>Clash Arcade could not draw with {failed}, and now uses {working}. Settings can change that.</source>
        <translation>Clash Arcade konnte mit {failed} nicht zeichnen und nutzt jetzt {working}. Das lässt sich in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>This graphics driver cannot handle High quality, so it is now Low.</source>
        <translation>Dieser Grafiktreiber kann Hoch nicht darstellen. Die Qualität ist jetzt Niedrig.</translation>
    </message>
    <message>
        <source>This graphics driver cannot draw the 3D scenes. Update it, or choose another graphics API in Settings.</source>
        <translation>Dieser Grafiktreiber kann die 3D-Szenen nicht darstellen. Aktualisiere ihn oder wähle in den Einstellungen eine andere Grafik-API.</translation>
    </message>
    <message>
        <source>Play your cards, then end the turn.</source>
        <translation>Spiele deine Karten und beende den Zug.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Items</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Segen wählen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>{bonuses}.</source>
        <translation>{bonuses}.</translation>
    </message>
    <message>
        <source>Duel an endless line of mages. Open packs, forge gear and hatch pets.</source>
        <translation>Duelliere dich mit immer neuen Magiern. Öffne Packs, schmiede Items, brüte Tiere aus.</translation>
    </message>
    <message>
        <source>Block absorbs the enemy’s next attack, and is then cleared.</source>
        <translation>Block fängt den nächsten Angriff des Gegners ab und verfällt dann.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Each win heals {percent}% of your maximum.</source>
        <translation>Bei 0 LP endet der Lauf. Jeder Sieg heilt {percent}&#xa0;% deines Maximums.</translation>
    </message>
    <message>
        <source>Cards cost energy. It refills when you end the turn.</source>
        <translation>Karten kosten Energie. Sie füllt sich auf, wenn du den Zug beendest.</translation>
    </message>
    <message>
        <source>The number after the + is block that you gain whenever you end the turn.</source>
        <translation>Die Zahl nach dem + ist dein Startblock, den du bei jedem Zugende erhältst.</translation>
    </message>
    <message>
        <source>What the enemy does when you end the turn, and what would get through your block. From turn {turn} it enrages, and hits harder each turn.</source>
        <translation>Was der Gegner tut, wenn du den Zug beendest, und was durch deinen Block käme. Ab Zug {turn} wird er wütend und schlägt jeden Zug härter zu.</translation>
    </message>
    <message>
        <source>Enemies get {percent}% stronger with each win. Every {round}th round is a boss.</source>
        <translation>Jeder Sieg macht die Gegner {percent}&#xa0;% gefährlicher. Jede {round}. Runde kommt ein Boss.</translation>
    </message>
    <message>
        <source>The shield absorbs card damage until the enemy acts. It does not stop statuses.</source>
        <translation>Der Schild fängt Kartenschaden ab, bis der Gegner handelt. Zustände dringen durch.</translation>
    </message>
    <message>
        <source>Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.</source>
        <translation>Mit Gold kaufst du Packs, Items, Eier und Upgrades. Es bleibt dir, wenn ein Lauf endet.</translation>
    </message>
    <message>
        <source>Wins from all your runs. They unlock new cards.</source>
        <translation>Siege aus all deinen Läufen. Sie schalten neue Karten frei.</translation>
    </message>
    <message>
        <source>Winning and spending gold earn XP. Each level gives a skill point.</source>
        <translation>Siege und ausgegebenes Gold bringen EP. Jede Stufe gibt einen Talentpunkt.</translation>
    </message>
    <message>
        <source>You draw from the draw pile. When it is empty, the discards are shuffled into it.</source>
        <translation>Du ziehst vom Nachziehstapel. Ist er leer, wird die Ablage hineingemischt.</translation>
    </message>
    <message>
        <source>Beat an endless line of mages.</source>
        <translation>Besiege eine endlose Reihe von Magiern.</translation>
    </message>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>Gib Energie für die {n} Karte auf deiner Hand aus. Jede gespielte wird sofort ersetzt. Beende dann den Zug, und der Gegner greift an.</numerusform>
            <numerusform>Gib Energie für die {n} Karten auf deiner Hand aus. Jede gespielte wird sofort ersetzt. Beende dann den Zug, und der Gegner greift an.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and merge two copies of a card to level it up. A deck needs at least {cards} cards.</source>
        <translation>Gold, Karten, Items, Tiere und EP überdauern jeden Lauf. Öffne Packs, vereine zwei Kopien einer Karte zu einer höheren Stufe, lerne Talente und halte mindestens {cards} Karten im Deck.</translation>
    </message>
    <message>
        <source>Each enemy has a pattern, and its next move always shows. A boss changes its pattern at half HP. The collection lists the patterns that you have met.</source>
        <translation>Jeder Gegner hat ein Muster, und seine nächste Aktion ist immer zu sehen. Ein Boss ändert sein Muster bei halben LP. Die Sammlung zeigt die Muster, die du kennst.</translation>
    </message>
    <message>
        <source>Every {wins}th win offers three boons, and the one that you take lasts for the run. A new run can start after a boss that you have beaten, or a round that you have won in one turn.</source>
        <translation>Jeder {wins}. Sieg bietet drei Segen, und der gewählte gilt für den Lauf. Ein neuer Lauf kann nach einem besiegten Boss beginnen oder nach einer Runde, die du in einem Zug gewonnen hast.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>What you keep</source>
        <translation>Was dir bleibt</translation>
    </message>
    <message>
        <source>{rarity}, level {level}. The numbers include your gear, skills and boons.</source>
        <translation>{rarity}, Stufe {level}. Die Werte enthalten deine Items, Talente und Segen.</translation>
    </message>
    <message>
        <source>You cannot draw it again this turn.</source>
        <translation>Sie setzt den Rest des Zuges aus.</translation>
    </message>
    <message>
        <source>Heals {amount}% of what gets through.</source>
        <translation>Heilt {amount}&#xa0;% dessen, was durchkommt.</translation>
    </message>
    <message>
        <source>If any gets through, you lose {amount} energy.</source>
        <translation>Kommt etwas durch, verlierst du {amount} Energie.</translation>
    </message>
    <message>
        <source>Removes {amount}% of each status.</source>
        <translation>Wirft {amount}&#xa0;% jedes Zustands ab.</translation>
    </message>
    <message>
        <source>Grows by {amount}% each turn.</source>
        <translation>Wächst jeden Zug um {amount}&#xa0;%.</translation>
    </message>
    <message numerus="yes">
        <source>{n} blows.</source>
        <translation>
            <numerusform>{n} Schlag.</numerusform>
            <numerusform>{n} Schläge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits back for {amount} per attack you play.</source>
        <translation>Jede Angriffskarte bringt einen weiteren Schlag mit {amount}.</translation>
    </message>
    <message>
        <source>{amount} of it ignores block.</source>
        <translation>{amount} davon ignorieren Block.</translation>
    </message>
    <message>
        <source>Deal {amount} more with cards to halve it.</source>
        <translation>Noch {amount} Kartenschaden halbieren ihn.</translation>
    </message>
    <message>
        <source>Staggered: it is halved.</source>
        <translation>Taumelt: Der Angriff ist halbiert.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}.</source>
        <translation>Hebt einen Schild von {amount}.</translation>
    </message>
    <message>
        <source>{move} comes next.</source>
        <translation>Danach folgt {move}.</translation>
    </message>
    <message>
        <source>Hits back for {amount}% per attack you play.</source>
        <translation>Jede Angriffskarte bringt einen weiteren Schlag mit {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>{amount}% ignores block.</source>
        <translation>{amount}&#xa0;% ignorieren Block.</translation>
    </message>
    <message>
        <source>Cards that deal {amount}% of its max HP halve it.</source>
        <translation>Kartenschaden von {amount}&#xa0;% seiner max. LP halbiert ihn.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}% of its max HP.</source>
        <translation>Hebt einen Schild von {amount}&#xa0;% seiner max. LP.</translation>
    </message>
    <message>
        <source>{amount}% damage.</source>
        <translation>{amount}&#xa0;% Schaden.</translation>
    </message>
    <message>
        <source>{card}!</source>
        <translation>{card}!</translation>
    </message>
    <message>
        <source>{amount} damage.</source>
        <translation>{amount} Schaden.</translation>
    </message>
    <message>
        <source>+{amount} block.</source>
        <translation>+{amount} Block.</translation>
    </message>
    <message>
        <source>+{amount} HP.</source>
        <translation>+{amount} LP.</translation>
    </message>
    <message>
        <source>Your HP is full.</source>
        <translation>Deine LP sind voll.</translation>
    </message>
    <message>
        <source>+{amount} energy.</source>
        <translation>+{amount} Energie.</translation>
    </message>
    <message>
        <source>The shield takes {amount}.</source>
        <translation>Der Schild fängt {amount} ab.</translation>
    </message>
    <message>
        <source>{status} deals {damage}.</source>
        <translation>{status} verursacht {damage}.</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Taumelt!</translation>
    </message>
    <message>
        <source>It raises a shield of {amount}.</source>
        <translation>Er hebt einen Schild von {amount}.</translation>
    </message>
    <message>
        <source>It heals {amount}.</source>
        <translation>Er heilt {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} energy.</source>
        <translation>Du verlierst {amount} Energie.</translation>
    </message>
    <message>
        <source>Beware of {move}.</source>
        <translation>Vorsicht: {move}.</translation>
    </message>
    <message>
        <source>Second phase</source>
        <translation>Zweite Phase</translation>
    </message>
    <message>
        <source>+{amount} gold.</source>
        <translation>+{amount} Gold.</translation>
    </message>
    <message>
        <source>Victory! +{gold} gold, +{xp} XP.</source>
        <translation>Sieg! +{gold} Gold, +{xp} EP.</translation>
    </message>
    <message>
        <source>Boss bonus: {gold} gold!</source>
        <translation>Bossbonus: {gold} Gold!</translation>
    </message>
    <message>
        <source>{boss} falls!</source>
        <translation>{boss} fällt!</translation>
    </message>
    <message>
        <source>You have a new skill point to spend.</source>
        <translation>Du hast einen neuen Talentpunkt.</translation>
    </message>
    <message>
        <source>Level {level}!</source>
        <translation>Stufe {level}!</translation>
    </message>
    <message>
        <source>New runs can now start at round {round}.</source>
        <translation>Neue Läufe können jetzt in Runde {round} beginnen.</translation>
    </message>
    <message>
        <source>A boon is waiting.</source>
        <translation>Ein Segen wartet.</translation>
    </message>
    <message>
        <source>New card unlocked: {card}!</source>
        <translation>Neue Karte freigeschaltet: {card}!</translation>
    </message>
    <message>
        <source>New! In your deck</source>
        <translation>Neu! Im Deck</translation>
    </message>
    <message>
        <source>In storage</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>New! Equipped</source>
        <translation>Neu! Angelegt</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Neu!</translation>
    </message>
    <message>
        <source>Duplicate: +{gold} gold</source>
        <translation>Doppelt: +{gold} Gold</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>Ersatzstück</translation>
    </message>
    <message>
        <source>{name}, {rarity}. {fate}.</source>
        <translation>{name}, {rarity}. {fate}.</translation>
    </message>
    <message>
        <source>From eggs</source>
        <translation>Aus Eiern</translation>
    </message>
    <message>
        <source>From packs</source>
        <translation>Aus Packs</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>Käuflich</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Items und Tiere</translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>Ab {n} Sieg</numerusform>
            <numerusform>Ab {n} Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Reach round {round} to meet it.</source>
        <translation>Erreiche Runde {round}, um ihn zu treffen.</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>From half HP</source>
        <translation>Ab halben LP</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Met {count} of {all}</source>
        <translation>{count} von {all} entdeckt</translation>
    </message>
    <message>
        <source>Each enemy repeats its moves in this order.</source>
        <translation>Jeder wiederholt seine Aktionen in dieser Folge.</translation>
    </message>
    <message>
        <source>Found {count} of {all}</source>
        <translation>{count} von {all} gefunden</translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>Mindestens {n} Karte. Ein kleines Deck zieht die besten früher.</numerusform>
            <numerusform>Mindestens {n} Karten. Ein kleines Deck zieht die besten früher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet. Extra copies from packs wait here.</source>
        <translation>Noch nichts. Weitere Kopien aus Packs warten hier.</translation>
    </message>
    <message>
        <source>Active deck · {count}</source>
        <translation>Aktives Deck · {count}</translation>
    </message>
    <message>
        <source>Storage · {count}</source>
        <translation>Lager · {count}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After a merge</source>
        <translation>Vereint</translation>
    </message>
    <message>
        <source>It costs more than your {energy} max energy, so you will not draw it.</source>
        <translation>Kostet mehr als deine {energy} max. Energie und bleibt im Kampf außen vor.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ins Deck</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Ins Lager</translation>
    </message>
    <message>
        <source>Power {power}</source>
        <translation>Macht {power}</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Unentdeckt</translation>
    </message>
    <message>
        <source>Maxed</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Upgrade · {price}g</source>
        <translation>Upgrade · {price} G</translation>
    </message>
    <message>
        <source>Merge · {count} spare</source>
        <translation>Vereinen · {count} übrig</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>You would lose {perk}</source>
        <translation>Du verlörest {perk}</translation>
    </message>
    <message>
        <source>Buy · {price}g</source>
        <translation>Kaufen · {price} G</translation>
    </message>
    <message>
        <source>{prize} {chance}%</source>
        <translation>{prize} {chance}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <translation>
            <numerusform>{n} Karte</numerusform>
            <numerusform>{n} Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces</source>
        <translation>
            <numerusform>{n} Teil</numerusform>
            <numerusform>{n} Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} Tier</numerusform>
            <numerusform>{n} Tiere</numerusform>
        </translation>
    </message>
    <message>
        <source>{prizes} guaranteed.</source>
        <translation>{prizes} garantiert.</translation>
    </message>
    <message>
        <source>Hatch · {price}g</source>
        <translation>Brüten · {price} G</translation>
    </message>
    <message>
        <source>{bonuses} a level.</source>
        <translation>{bonuses} pro Stufe.</translation>
    </message>
    <message>
        <source>Level {level} of {highest}</source>
        <translation>Stufe {level} von {highest}</translation>
    </message>
    <message>
        <source>Every {gold} gold that you spend earns 1 XP.</source>
        <translation>Je {gold} ausgegebenes Gold bringen 1 EP.</translation>
    </message>
    <message>
        <source>Odds are for each piece, guarantees included. Duplicates become spares.</source>
        <translation>Die Chancen gelten pro Teil, samt Garantien. Doppelte werden zu Ersatzstücken.</translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation>Kartenpacks</translation>
    </message>
    <message>
        <source>Odds are for each card, guarantees included.</source>
        <translation>Die Chancen gelten pro Karte, samt Garantien.</translation>
    </message>
    <message>
        <source>Permanent upgrades</source>
        <translation>Dauerhafte Upgrades</translation>
    </message>
    <message>
        <source>Gear packs</source>
        <translation>Itempacks</translation>
    </message>
    <message>
        <source>Pet eggs</source>
        <translation>Tiereier</translation>
    </message>
    <message>
        <source>A pet that you already have turns into gold.</source>
        <translation>Ein Tier, das du schon hast, wird zu Gold.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>You get one point per level. Skills carry over to every run.</source>
        <translation>Jede neue Stufe gibt einen Punkt. Was du lernst, gilt in jedem Lauf.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} Sieg</numerusform>
            <numerusform>{n} Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} Gold</translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} Item</numerusform>
            <numerusform>{n} Items</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in round {round}</source>
        <translation>Ein Lauf in Runde {round}</translation>
    </message>
    <message>
        <source>Round {round} · Power {power}</source>
        <translation>Runde {round} · Macht {power}</translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>Verteile {n} Talentpunkt.</numerusform>
            <numerusform>Verteile deine {n} Talentpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge your spare {card}.</source>
        <translation>Vereine deine übrige Kopie von {card}.</translation>
    </message>
    <message>
        <source>You can afford this: {pack}.</source>
        <translation>Das kannst du dir leisten: {pack}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>Noch {n} Sieg bis {card}.</numerusform>
            <numerusform>Noch {n} Siege bis {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {boss} in round {round} to start new runs from there.</source>
        <translation>Besiege {boss} in Runde {round} für einen späteren Start.</translation>
    </message>
    <message>
        <source>{boss} waits in round {round}.</source>
        <translation>{boss} wartet in Runde {round}.</translation>
    </message>
    <message>
        <source>Boss bonus</source>
        <translation>Boss-Bonus</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rundensiege</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>Gold erhalten</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>EP erhalten</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>You, now</source>
        <translation>Du, jetzt</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Früherer Lauf</translation>
    </message>
    <message>
        <source>Round {round} · Level {level}</source>
        <translation>Runde {round} · Stufe {level}</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Amulett</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>{count} common+</source>
        <translation>{count}× häufig+</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>{count} rare+</source>
        <translation>{count}× selten+</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Episch</translation>
    </message>
    <message>
        <source>{count} epic+</source>
        <translation>{count}× episch+</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendär</translation>
    </message>
    <message>
        <source>{count} legendary+</source>
        <translation>{count}× legendär+</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>Mythisch</translation>
    </message>
    <message>
        <source>{count} mythic+</source>
        <translation>{count}× mythisch+</translation>
    </message>
    <message>
        <source>Attack damage</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>+{amount} attack damage</source>
        <translation>+{amount} Angriff</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. LP</translation>
    </message>
    <message>
        <source>+{amount} max HP</source>
        <translation>+{amount} max. LP</translation>
    </message>
    <message>
        <source>Max energy</source>
        <translation>Max. Energie</translation>
    </message>
    <message>
        <source>+{amount} max energy</source>
        <translation>+{amount} max. Energie</translation>
    </message>
    <message>
        <source>Block on cards</source>
        <translation>Block auf Karten</translation>
    </message>
    <message>
        <source>+{amount} block on cards</source>
        <translation>+{amount} Block auf Karten</translation>
    </message>
    <message>
        <source>Starting block</source>
        <translation>Startblock</translation>
    </message>
    <message>
        <source>+{amount} starting block</source>
        <translation>+{amount} Startblock</translation>
    </message>
    <message>
        <source>Victory gold</source>
        <translation>Siegesgold</translation>
    </message>
    <message>
        <source>+{amount} victory gold</source>
        <translation>+{amount} Siegesgold</translation>
    </message>
    <message>
        <source>Gold bonus</source>
        <translation>Goldbonus</translation>
    </message>
    <message>
        <source>+{amount}% gold bonus</source>
        <translation>+{amount}&#xa0;% Goldbonus</translation>
    </message>
    <message>
        <source>XP bonus</source>
        <translation>EP-Bonus</translation>
    </message>
    <message>
        <source>+{amount}% XP bonus</source>
        <translation>+{amount}&#xa0;% EP-Bonus</translation>
    </message>
    <message>
        <source>Card damage</source>
        <translation>Kartenschaden</translation>
    </message>
    <message>
        <source>+{amount}% card damage</source>
        <translation>+{amount}&#xa0;% Kartenschaden</translation>
    </message>
    <message>
        <source>Card block</source>
        <translation>Kartenblock</translation>
    </message>
    <message>
        <source>+{amount}% card block</source>
        <translation>+{amount}&#xa0;% Kartenblock</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Alle Zustände</translation>
    </message>
    <message>
        <source>+{amount}% Burn, Chill and Doom</source>
        <translation>+{amount}&#xa0;% Brand, Kälte und Unheil</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Brand</translation>
    </message>
    <message>
        <source>+{amount}% Burn</source>
        <translation>+{amount}&#xa0;% Brand</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>+{amount}% Chill</source>
        <translation>+{amount}&#xa0;% Kälte</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Unheil</translation>
    </message>
    <message>
        <source>+{amount}% Doom</source>
        <translation>+{amount}&#xa0;% Unheil</translation>
    </message>
    <message>
        <source>This run is over. Start a new one.</source>
        <translation>Dieser Lauf ist vorbei. Beginne einen neuen.</translation>
    </message>
    <message>
        <source>There is no such card in your hand.</source>
        <translation>Diese Karte hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>{card} needs {cost} energy.</source>
        <translation>{card} braucht {cost} Energie.</translation>
    </message>
    <message>
        <source>There is no such thing here.</source>
        <translation>Das gibt es hier nicht.</translation>
    </message>
    <message>
        <source>You do not own it.</source>
        <translation>Das besitzt du nicht.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>Das besitzt du schon.</translation>
    </message>
    <message>
        <source>It is not equipped.</source>
        <translation>Das ist nicht angelegt.</translation>
    </message>
    <message>
        <source>You need {gold} more gold.</source>
        <translation>Dir fehlen {gold} Gold.</translation>
    </message>
    <message>
        <source>Level up to earn a skill point.</source>
        <translation>Steige auf, um einen Talentpunkt zu erhalten.</translation>
    </message>
    <message>
        <source>Only the last point can be taken back.</source>
        <translation>Nur der letzte Punkt lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>It is at max level.</source>
        <translation>Die höchste Stufe ist erreicht.</translation>
    </message>
    <message>
        <source>No copy is in storage.</source>
        <translation>Im Lager liegt keine Kopie.</translation>
    </message>
    <message>
        <source>No copy is in your deck.</source>
        <translation>Im Deck liegt keine Kopie.</translation>
    </message>
    <message>
        <source>A deck holds at most {cards} cards.</source>
        <translation>Ein Deck fasst höchstens {cards} Karten.</translation>
    </message>
    <message>
        <source>A deck needs at least {cards} cards.</source>
        <translation>Ein Deck braucht mindestens {cards} Karten.</translation>
    </message>
    <message>
        <source>A merge needs 2 copies.</source>
        <translation>Zum Vereinen brauchst du 2 Kopien.</translation>
    </message>
    <message>
        <source>A merge needs {spares} spares from packs.</source>
        <translation>Zum Vereinen brauchst du {spares} Ersatzstücke aus Packs.</translation>
    </message>
    <message>
        <source>Hatches from eggs in the shop.</source>
        <translation>Schlüpft aus Eiern im Laden.</translation>
    </message>
    <message>
        <source>Found only in gear packs.</source>
        <translation>Nur in Itempacks zu finden.</translation>
    </message>
    <message>
        <source>Your HP is too low for that.</source>
        <translation>Du bist zu verletzt, um so viele LP zu verlieren.</translation>
    </message>
    <message>
        <source>Max out {skill} first.</source>
        <translation>Lerne zuerst {skill} vollständig.</translation>
    </message>
    <message>
        <source>That boon is not on offer.</source>
        <translation>Dieser Segen steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>You cannot start in that round yet.</source>
        <translation>In dieser Runde kannst du noch nicht beginnen.</translation>
    </message>
    <message>
        <source>{status} {stacks}.</source>
        <translation>{status} {stacks}.</translation>
    </message>
    <message>
        <source>your block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Uses up {source}.</source>
        <translation>Tilgt {source}.</translation>
    </message>
    <message>
        <source>Includes {percent}% of {source}.</source>
        <translation>Mit {percent}&#xa0;% von {source}.</translation>
    </message>
    <message>
        <source>Use up {source} to deal {percent}% of it.</source>
        <translation>Tilgt {source}: {percent}&#xa0;% davon als Schaden.</translation>
    </message>
    <message>
        <source>Heal {percent}% of {source}.</source>
        <translation>Heilt {percent}&#xa0;% von {source}.</translation>
    </message>
    <message>
        <source>Add {percent}% of {source}.</source>
        <translation>Plus {percent}&#xa0;% von {source}.</translation>
    </message>
    <message>
        <source>Deal {amount} damage.</source>
        <translation>{amount} Schaden.</translation>
    </message>
    <message>
        <source>Restore {amount} energy.</source>
        <translation>+{amount} Energie.</translation>
    </message>
    <message>
        <source>Gain {amount} block.</source>
        <translation>+{amount} Block.</translation>
    </message>
    <message>
        <source>Heal {amount} HP.</source>
        <translation>Heilt {amount} LP.</translation>
    </message>
    <message>
        <source>Breaks a shield first.</source>
        <translation>Bricht erst den Schild.</translation>
    </message>
    <message>
        <source>Gain {amount} gold, once a battle.</source>
        <translation>+{amount} Gold, einmal pro Kampf.</translation>
    </message>
    <message>
        <source>{perk}: {effect}</source>
        <translation>{perk}: {effect}</translation>
    </message>
    <message>
        <source>{amount}%</source>
        <translation>{amount}&#xa0;%</translation>
    </message>
    <message>
        <source>Play card {number}</source>
        <translation>Karte {number} spielen</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will attack for {damage}.</source>
        <translation>{enemy} hat {hp} LP und greift mit {damage} an.</translation>
    </message>
    <message>
        <source>Your turn. You have {hp} HP and {energy} energy.</source>
        <translation>Dein Zug. Du hast {hp} LP und {energy} Energie.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will not attack.</source>
        <translation>{enemy} hat {hp} LP und greift nicht an.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Deine Hand: {cards}.</translation>
    </message>
    <message>
        <source>{enemy} hits for {damage}.</source>
        <translation>{enemy} trifft mit {damage}.</translation>
    </message>
    <message>
        <source>Your block stops another {amount}.</source>
        <translation>Weitere {amount} fängt dein Block ab.</translation>
    </message>
    <message>
        <source>You block all {amount} from {enemy}.</source>
        <translation>Du blockst alle {amount} von {enemy}.</translation>
    </message>
    <message>
        <source>{enemy} is frozen.</source>
        <translation>{enemy} ist eingefroren.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Won with {health} health</source>
        <translation>Sieg mit {health} Leben</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>Climb five card battles, grow your deck and claim the crown.</source>
        <translation>Gewinne fünf Kartenkämpfe, baue dein Deck aus und hol dir die Krone.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over to the next battle.</source>
        <translation>Bei 0 LP endet der Lauf. Wunden bleiben bis in den nächsten Kampf.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every card that deals damage.</source>
        <translation>Dein Angriffsbonus zählt zu jeder Karte, die Schaden verursacht.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, the enemy attacks.</source>
        <translation>Karten kosten Energie. Reicht sie für keine mehr, greift der Gegner an.</translation>
    </message>
    <message>
        <source>What the enemy will do when your turn ends.</source>
        <translation>Was der Gegner tut, wenn dein Zug endet.</translation>
    </message>
    <message>
        <source>The enemy’s block absorbs your damage until its next turn.</source>
        <translation>Der Block des Gegners fängt deinen Schaden bis zu seinem nächsten Zug ab.</translation>
    </message>
    <message>
        <source>A card scores its damage and block, and each victory adds more.</source>
        <translation>Eine Karte bringt ihren Schaden und Block als Punkte, jeder Sieg noch mehr.</translation>
    </message>
    <message>
        <source>Attack card.</source>
        <translation>Angriffskarte.</translation>
    </message>
    <message>
        <source>Block card.</source>
        <translation>Blockkarte.</translation>
    </message>
    <message>
        <source>Skill card.</source>
        <translation>Talentkarte.</translation>
    </message>
    <message>
        <source>Power card.</source>
        <translation>Machtkarte.</translation>
    </message>
    <message>
        <source>Curse card.</source>
        <translation>Fluchkarte.</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>Gewinne mit {hp} LP {n} Kampf und hol dir die Krone.</numerusform>
            <numerusform>Gewinne mit {hp} LP {n} Kämpfe in Folge und hol dir die Krone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>Du erhältst {energy} Energie und {n} neue Karte.</numerusform>
            <numerusform>Du erhältst {energy} Energie und {n} neue Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each victory, take one of three: a new card, or a lasting bonus.</source>
        <translation>Nach jedem Sieg wählst du eins von dreien: eine neue Karte oder einen dauerhaften Bonus.</translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>Die Krone öffnet {n} höhere Leiter. Sie gibt den Gegnern einen weiteren Kniff, etwa Deckung, Aufladen oder Flüche.</numerusform>
            <numerusform>Jede Krone öffnet die nächste von {n} höheren Leitern. Jede gibt den Gegnern einen weiteren Kniff, etwa Deckung, Aufladen oder Flüche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Höhere Leitern</translation>
    </message>
    <message>
        <source>{amount} damage, plus your attack bonus.</source>
        <translation>{amount} Schaden plus dein Angriffsbonus.</translation>
    </message>
    <message>
        <source>Healing stops at your maximum HP.</source>
        <translation>Heilung endet bei deinen maximalen LP.</translation>
    </message>
    <message>
        <source>Its attack bonus lasts for this battle, and counts for this hit too.</source>
        <translation>Ihr Angriffsbonus gilt für diesen Kampf und schon für diesen Treffer.</translation>
    </message>
    <message>
        <source>The enemy stays weaker for this battle, and attacks for at least 1.</source>
        <translation>Der Gegner bleibt in diesem Kampf schwächer und greift mit mindestens 1 an.</translation>
    </message>
    <message>
        <source>The extra energy is for the next turn only.</source>
        <translation>Die zusätzliche Energie gilt nur im nächsten Zug.</translation>
    </message>
    <message>
        <source>Play it before your energy runs out.</source>
        <translation>Spiele sie, bevor deine Energie ausgeht.</translation>
    </message>
    <message>
        <source>Costs {cost} energy.</source>
        <translation>Kostet {cost} Energie.</translation>
    </message>
    <message>
        <source>It is removed after this battle.</source>
        <translation>Sie verschwindet nach diesem Kampf.</translation>
    </message>
    <message>
        <source>{enemy} takes {amount}.</source>
        <translation>{enemy} erleidet {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} block.</source>
        <translation>Du erhältst {amount} Block.</translation>
    </message>
    <message>
        <source>You heal {amount}.</source>
        <translation>Du heilst {amount}.</translation>
    </message>
    <message>
        <source>+{amount} attack.</source>
        <translation>+{amount} Angriff.</translation>
    </message>
    <message>
        <source>Its attack drops by {amount}.</source>
        <translation>Sein Angriff sinkt um {amount}.</translation>
    </message>
    <message>
        <source>It cannot get any weaker.</source>
        <translation>Schwächer wird er nicht.</translation>
    </message>
    <message>
        <source>+{amount} energy next turn.</source>
        <translation>+{amount} Energie im nächsten Zug.</translation>
    </message>
    <message>
        <source>Its block takes {amount}.</source>
        <translation>Sein Block fängt {amount} ab.</translation>
    </message>
    <message>
        <source>It charges up.</source>
        <translation>Er lädt auf.</translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>{enemy} ist besiegt! +{n} Punkt.</numerusform>
            <numerusform>{enemy} ist besiegt! +{n} Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {points} pts</source>
        <translation>Rekord {points} Pkt.</translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} Krone</numerusform>
            <numerusform>{n} Kronen</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in battle {battle}</source>
        <translation>Ein Lauf in Kampf {battle}</translation>
    </message>
    <message>
        <source>{points} pts · Ladder {level}</source>
        <translation>{points} Pkt. · Leiter {level}</translation>
    </message>
    <message>
        <source>{points} pts · Crowned</source>
        <translation>{points} Pkt. · Gekrönt</translation>
    </message>
    <message>
        <source>{points} pts · Battle {battle}</source>
        <translation>{points} Pkt. · Kampf {battle}</translation>
    </message>
    <message>
        <source>{points} pts, crowned</source>
        <translation>{points} Pkt., gekrönt</translation>
    </message>
    <message>
        <source>{points} pts, lost in battle {battle}</source>
        <translation>{points} Pkt., in Kampf {battle} verloren</translation>
    </message>
    <message>
        <source>Ladder {level}</source>
        <translation>Leiter {level}</translation>
    </message>
    <message>
        <source>Aim at the next enemy</source>
        <translation>Nächsten Gegner anvisieren</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Your next card plays twice.</source>
        <translation>Deine nächste Karte wirkt doppelt.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Gespeicherte Energie</translation>
    </message>
    <message>
        <source>A fork in the road</source>
        <translation>Eine Weggabelung</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Take one of these.</source>
        <translation>Nimm eins davon.</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <translation>Wilde Kreatur</translation>
    </message>
    <message>
        <source>It would like to join your squad.</source>
        <translation>Sie möchte in dein Team.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Heilerin</translation>
    </message>
    <message>
        <source>She restores all HP, and has a gift for the road.</source>
        <translation>Sie heilt alle LP und gibt dir etwas mit auf den Weg.</translation>
    </message>
    <message>
        <source>He sells moves, items and more for coins.</source>
        <translation>Für Münzen gibt es bei ihm Attacken, Items und mehr.</translation>
    </message>
    <message>
        <source>Something unknown</source>
        <translation>Etwas Unbekanntes</translation>
    </message>
    <message>
        <source>Anything could happen here.</source>
        <translation>Hier kann alles passieren.</translation>
    </message>
    <message>
        <source>{type} move</source>
        <translation>Attacke: {type}</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Attacke</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>{type} · Lv {level}</source>
        <translation>{type} · St. {level}</translation>
    </message>
    <message>
        <source>Evolve</source>
        <comment>verb</comment>
        <translation>Entwickeln</translation>
    </message>
    <message>
        <source>One creature evolves now.</source>
        <translation>Eine Kreatur entwickelt sich sofort.</translation>
    </message>
    <message>
        <source>Choose your path and your next rival.</source>
        <translation>Wähle deinen Weg und deinen nächsten Gegner.</translation>
    </message>
    <message>
        <source>Swap in this level {level} {type} creature.</source>
        <translation>Tausche diese Kreatur ein: {type}, Stufe {level}.</translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>Eine Kreatur steigt bis zu {n} Stufe auf.</numerusform>
            <numerusform>Eine Kreatur steigt bis zu {n} Stufen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <comment>verb</comment>
        <translation>Trainieren</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} Stufe</numerusform>
            <numerusform>+{n} Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} Stufe</numerusform>
            <numerusform>−{n} Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>Eine Kreatur verliert {n} Stufe.</numerusform>
            <numerusform>Eine Kreatur verliert {n} Stufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>Jede deiner Kreaturen steigt {n} Stufe auf.</numerusform>
            <numerusform>Jede deiner Kreaturen steigt {n} Stufen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>verb</comment>
        <translation>Üben</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>+{n} Stufe für alle</numerusform>
            <numerusform>+{n} Stufen für alle</numerusform>
        </translation>
    </message>
    <message>
        <source>One creature has {amount}% more HP for the run.</source>
        <translation>Eine Kreatur hat dauerhaft {amount}&#xa0;% mehr LP.</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>Vitalität</translation>
    </message>
    <message>
        <source>+{amount}% max HP</source>
        <translation>+{amount} % max. LP</translation>
    </message>
    <message>
        <source>One creature deals {amount}% more damage for the run.</source>
        <translation>Eine Kreatur verursacht dauerhaft {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>+{amount}&#xa0;% Schaden</translation>
    </message>
    <message>
        <source>The creature loses {amount}% HP.</source>
        <translation>Die Kreatur verliert {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>−{amount}% HP</source>
        <translation>−{amount}&#xa0;% LP</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>verb</comment>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>full HP for all</source>
        <translation>volle LP für alle</translation>
    </message>
    <message>
        <source>All your creatures regain {amount}% HP.</source>
        <translation>Alle deine Kreaturen erhalten {amount}&#xa0;% LP zurück.</translation>
    </message>
    <message>
        <source>+{amount}% HP for all</source>
        <translation>+{amount}&#xa0;% LP für alle</translation>
    </message>
    <message>
        <source>All your creatures lose {amount}% HP.</source>
        <translation>Alle deine Kreaturen verlieren {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>−{amount}% HP for all</source>
        <translation>−{amount}&#xa0;% LP für alle</translation>
    </message>
    <message>
        <source>Your squad has one more Heal in every battle.</source>
        <translation>Dein Team hat in jedem Kampf eine Heilung mehr.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Heilmittel</translation>
    </message>
    <message>
        <source>one more Heal</source>
        <translation>eine Heilung mehr</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} Münze</numerusform>
            <numerusform>+{n} Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>Du erhältst {n} Münze.</numerusform>
            <numerusform>Du erhältst {n} Münzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} Münze</numerusform>
            <numerusform>−{n} Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>Das kostet {n} Münze.</numerusform>
            <numerusform>Das kostet {n} Münzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{chance}%: {good}. Or else: {bad}</source>
        <translation>{chance}&#xa0;%: {good}. Sonst: {bad}</translation>
    </message>
    <message>
        <source>{chance}% chance:</source>
        <translation>{chance} % Chance:</translation>
    </message>
    <message>
        <source>Makes room for {creature}</source>
        <translation>Macht Platz für {creature}</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>Sonst:</translation>
    </message>
    <message>
        <source>a new form</source>
        <translation>neue Gestalt</translation>
    </message>
    <message>
        <source>The creature also gains a level.</source>
        <translation>Die Kreatur steigt zudem eine Stufe auf.</translation>
    </message>
    <message>
        <source>Not enough coins.</source>
        <translation>Nicht genug Münzen.</translation>
    </message>
    <message>
        <source>Nobody in your squad can use it.</source>
        <translation>Das passt zu niemandem in deinem Team.</translation>
    </message>
    <message>
        <source>Gives up {name}</source>
        <translation>Verzichtet auf {name}</translation>
    </message>
    <message>
        <source>Evolves into {creature}</source>
        <translation>Entwickelt sich zu {creature}</translation>
    </message>
    <message>
        <source>Has room for it</source>
        <translation>Hat Platz dafür</translation>
    </message>
    <message>
        <source>{name} {was} → {now}</source>
        <translation>{name} {was} → {now}</translation>
    </message>
    <message>
        <source>It gains {amount} might.</source>
        <translation>Er erhält {amount} Kraft.</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Klingen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>Echos</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Blut</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>Irrlichter</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexerei</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Entblößt</translation>
    </message>
    <message>
        <source>It is exposed.</source>
        <translation>Er ist entblößt.</translation>
    </message>
    <message>
        <source>It is chilled.</source>
        <translation>Er ist unterkühlt.</translation>
    </message>
    <message>
        <source>Block absorbs enemy attacks until your next turn.</source>
        <translation>Block fängt die Schläge des Gegners ab und verfällt zu Beginn deines nächsten Zuges.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, your turn ends.</source>
        <translation>Karten kosten Energie. Reicht sie für keine mehr, endet dein Zug.</translation>
    </message>
    <message>
        <source>Cards you play cannot be drawn again this turn.</source>
        <translation>Gespielte Karten werden frühestens im nächsten Zug zurückgemischt.</translation>
    </message>
    <message>
        <source>From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles every turn.</source>
        <translation>Ab Zug {turn} eines Kampfes kostet die Decke {damage} LP trotz Block, und in jedem weiteren Zug doppelt so viel.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every hit of your attack cards.</source>
        <translation>Dein Angriffsbonus zählt zu jedem Treffer deiner Angriffskarten.</translation>
    </message>
    <message>
        <source>You gain {amount} attack.</source>
        <translation>Du erhältst {amount} Angriff.</translation>
    </message>
    <message>
        <source>An echo plays your next card twice, for the cost of one.</source>
        <translation>Ein Echo spielt deine nächste Karte zweimal zum Preis von einer.</translation>
    </message>
    <message>
        <source>You store {amount} energy for next turn.</source>
        <translation>Du speicherst {amount} Energie für den nächsten Zug.</translation>
    </message>
    <message>
        <source>Might adds to the damage of each of the enemy’s hits.</source>
        <translation>Kraft zählt zu jedem Schlag des Gegners.</translation>
    </message>
    <message>
        <source>Poison deals its damage before the enemy acts, ignoring block, then drops by 1.</source>
        <translation>Bevor der Gegner handelt, nimmt Gift ihm trotz Block so viele LP und sinkt um 1.</translation>
    </message>
    <message>
        <source>It gains {amount} poison.</source>
        <translation>Er erhält {amount} Gift.</translation>
    </message>
    <message>
        <source>An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 each turn.</source>
        <translation>Ein entblößter Gegner erleidet {exposed}&#xa0;% mehr durch Angriffskarten. Der Wert sinkt jeden Zug um 1.</translation>
    </message>
    <message>
        <source>A chilled enemy deals {chill}% less damage. Drops by 1 each turn.</source>
        <translation>Ein unterkühlter Gegner schlägt {chill}&#xa0;% schwächer zu. Der Wert sinkt jeden Zug um 1.</translation>
    </message>
    <message>
        <source>Climb to floor {top}, and beat the boss there.</source>
        <translation>Steige bis Etage {top} und besiege dort den Boss.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over from fight to fight.</source>
        <translation>Bei 0 LP endet der Lauf. Wunden bleiben von Kampf zu Kampf.</translation>
    </message>
    <message>
        <source>A Hex clogs your hand. Play it for 1 energy to get rid of it.</source>
        <translation>Hexerei belegt einen Platz auf deiner Hand. Spiele sie für 1 Energie, um sie loszuwerden.</translation>
    </message>
    <message>
        <source>Win gold in fights, and spend it at traders and events.</source>
        <translation>Kämpfe bringen Gold. Händler und manche Ereignisse kosten welches.</translation>
    </message>
    <message>
        <source>Drink a potion in any fight. It costs no energy.</source>
        <translation>Tränke trinkst du im Kampf. Sie kosten keine Energie.</translation>
    </message>
    <message>
        <source>Floors, fights and HP left after a boss all score. Elites score the most for their risk, and a quick or unhurt win scores extra.</source>
        <translation>Etagen, Kämpfe und die LP nach einem Boss geben Punkte. Elitegegner lohnen das Risiko am meisten, und ein schneller oder unverletzter Sieg gibt mehr.</translation>
    </message>
    <message>
        <source>A stair leads straight up or one door to the side. A fight gives gold and a card, an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room asks you to choose.</source>
        <translation>Eine Treppe führt geradeaus oder eine Tür zur Seite. Ein Kampf gibt Gold und eine Karte, ein Elitegegner dazu ein Relikt, eine Rast heilt oder verbessert, ein Händler verkauft, und ein unbekannter Raum stellt dich vor eine Wahl.</translation>
    </message>
    <message>
        <source>Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong relic with a drawback.</source>
        <translation>Auf jeder achten Etage wartet ein Boss. Der Sieg heilt {share} % deiner LP und bietet ein Relikt, das seinen Preis hat.</translation>
    </message>
    <message>
        <source>You get {energy} energy and a new hand of {hand}. You may end the turn early.</source>
        <translation>Du erhältst {energy} Energie und {hand} neue Karten. Du darfst den Zug früher beenden.</translation>
    </message>
    <message>
        <source>Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.</source>
        <translation>Karten treffen den markierten Gegner. Tippe einen anderen an oder ziehe eine Karte auf ihn.</translation>
    </message>
    <message>
        <source>Each hero has cards of their own, for three builds. Your first five climbs unlock more, and each win opens a harder ascension for that hero.</source>
        <translation>Jeder Held hat eigene Karten für drei Spielweisen. Deine ersten fünf Aufstiege schalten mehr frei, und jeder Sieg öffnet diesem Helden eine härtere Prüfung.</translation>
    </message>
    <message>
        <source>Each week, everyone gets the same Tower. Your best climb counts.</source>
        <translation>Jede Woche gibt es einen Turm für alle. Dein bester Aufstieg zählt.</translation>
    </message>
    <message>
        <source>The way up</source>
        <translation>Der Weg hinauf</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Ailments</source>
        <translation>Leiden</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Die Punkte</translation>
    </message>
    <message>
        <source>The week’s Tower</source>
        <translation>Der Turm der Woche</translation>
    </message>
    <message>
        <source>{enemy} bars the way.</source>
        <translation>{enemy} versperrt den Weg.</translation>
    </message>
    <message>
        <source>{enemy} gathers itself.</source>
        <translation>{enemy} sammelt sich.</translation>
    </message>
    <message>
        <source>{enemy} is defeated!</source>
        <translation>{enemy} ist besiegt!</translation>
    </message>
    <message>
        <source>{enemies} bar the way.</source>
        <translation>{enemies} versperren den Weg.</translation>
    </message>
    <message>
        <source>{enemy} joins the fight.</source>
        <translation>{enemy} greift ein.</translation>
    </message>
    <message>
        <source>{enemy} attacks for {amount}.</source>
        <translation>{enemy} greift mit {amount} an.</translation>
    </message>
    <message>
        <source>It gains {amount} block.</source>
        <translation>Er erhält {amount} Block.</translation>
    </message>
    <message>
        <source>Poison takes {amount}.</source>
        <translation>Gift nimmt {amount}.</translation>
    </message>
    <message>
        <source>Your wisps strike.</source>
        <translation>Deine Irrlichter schlagen zu.</translation>
    </message>
    <message>
        <source>Your bomb bursts!</source>
        <translation>Deine Bombe explodiert!</translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>{n}× Hexerei verbrennt.</numerusform>
            <numerusform>{n}× Hexerei verbrennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ceiling falls for {amount}.</source>
        <translation>Die Decke stürzt ein: {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} max HP.</source>
        <translation>Du erhältst {amount} max. LP.</translation>
    </message>
    <message>
        <source>{relic} is yours.</source>
        <translation>{relic} gehört dir.</translation>
    </message>
    <message>
        <source>Your hand holds only {count}.</source>
        <translation>Deine Hand fasst nur {count}.</translation>
    </message>
    <message>
        <source>Your block takes {amount}.</source>
        <translation>Dein Block fängt {amount} ab.</translation>
    </message>
    <message>
        <source>You lose {amount} HP.</source>
        <translation>Du verlierst {amount} LP.</translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>Du erhältst {n}× Hexerei.</numerusform>
            <numerusform>Du erhältst {n}× Hexerei.</numerusform>
        </translation>
    </message>
    <message>
        <source>{relic} acts.</source>
        <translation>{relic} wirkt.</translation>
    </message>
    <message>
        <source>You lose {amount} max HP.</source>
        <translation>Du verlierst {amount} max. LP.</translation>
    </message>
    <message>
        <source>You find {amount} gold.</source>
        <translation>Du findest {amount} Gold.</translation>
    </message>
    <message>
        <source>You lose {amount} gold.</source>
        <translation>Du hast {amount} Gold weniger.</translation>
    </message>
    <message>
        <source>{relic} is gone.</source>
        <translation>{relic} ist fort.</translation>
    </message>
    <message>
        <source>Luck is with you!</source>
        <translation>Glück gehabt!</translation>
    </message>
    <message>
        <source>Bad luck!</source>
        <translation>Pech gehabt!</translation>
    </message>
    <message>
        <source>{card} joins your deck.</source>
        <translation>{card} kommt in dein Deck.</translation>
    </message>
    <message>
        <source>{card} is upgraded.</source>
        <translation>{card} ist verbessert.</translation>
    </message>
    <message>
        <source>{card} leaves your deck.</source>
        <translation>{card} verlässt dein Deck.</translation>
    </message>
    <message>
        <source>A run on floor {floor}</source>
        <translation>Ein Lauf auf Etage {floor}</translation>
    </message>
    <message>
        <source>At the gate</source>
        <translation>Am Tor</translation>
    </message>
    <message>
        <source>{points} pts · Summit</source>
        <translation>{points} Pkt. · Gipfel</translation>
    </message>
    <message>
        <source>{points} pts · Floor {floor}</source>
        <translation>{points} Pkt. · Etage {floor}</translation>
    </message>
    <message>
        <source>{points} pts, reached the summit</source>
        <translation>{points} Pkt., Gipfel erreicht</translation>
    </message>
    <message>
        <source>{points} pts, fell on floor {floor}</source>
        <translation>{points} Pkt., auf Etage {floor} gefallen</translation>
    </message>
    <message>
        <source>Ascension {level}</source>
        <translation>Prüfung {level}</translation>
    </message>
    <message>
        <source>You have {hp} of {most} HP.</source>
        <translation>Du hast {hp} von {most} LP.</translation>
    </message>
    <message>
        <source>Floor {floor}: {doors}.</source>
        <translation>Etage {floor}: {doors}.</translation>
    </message>
    <message>
        <source>{prompt}: {offers}.</source>
        <translation>{prompt}: {offers}.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP.</source>
        <translation>{enemy} hat {hp} LP.</translation>
    </message>
    <message>
        <source>{status}: {amount}.</source>
        <translation>{status}: {amount}.</translation>
    </message>
    <message>
        <source>{card} costs {cost}: {effect}</source>
        <translation>{card} kostet {cost}: {effect}</translation>
    </message>
    <message>
        <source>See what is for sale.</source>
        <translation>Sieh dir die Waren an.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Stöbern</translation>
    </message>
    <message>
        <source>It lasts for the rest of this run.</source>
        <translation>Das gilt für den Rest dieses Laufs.</translation>
    </message>
    <message>
        <source>Gain {amount} max HP.</source>
        <translation>+{amount} max. LP.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>a card that lasts the fight</comment>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Your HP is already full.</source>
        <translation>Es würde nichts heilen.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Schlafen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>You gain that much HP too.</source>
        <translation>Du erhältst auch so viele LP.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relikt</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The copy keeps any upgrade.</source>
        <translation>Die Kopie behält die Verbesserung.</translation>
    </message>
    <message>
        <source>Each card can be upgraded once.</source>
        <translation>Jede Karte lässt sich einmal verbessern.</translation>
    </message>
    <message>
        <source>A deck cannot be smaller than {size}.</source>
        <translation>Ein Deck braucht mindestens {size} Karten.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>It will die before it acts.</source>
        <translation>Er fällt vor seinem Zug.</translation>
    </message>
    <message>
        <source>It will attack for {blows}.</source>
        <translation>Er greift mit {blows} an.</translation>
    </message>
    <message>
        <source>It will charge up.</source>
        <translation>Er wird aufladen.</translation>
    </message>
    <message>
        <source>It will gain {amount} block.</source>
        <translation>Er erhält gleich {amount} Block.</translation>
    </message>
    <message>
        <source>It bursts when this turn ends.</source>
        <translation>Sie explodiert am Ende dieses Zugs.</translation>
    </message>
    <message>
        <source>{size} in {turns}</source>
        <translation>{size} in {turns}</translation>
    </message>
    <message>
        <source>Cards to go: {count}.</source>
        <translation>Karten bis dahin: {count}.</translation>
    </message>
    <message>
        <source>It will gain {amount} might.</source>
        <translation>Er erhält gleich {amount} Kraft.</translation>
    </message>
    <message>
        <source>It will heal {amount} HP.</source>
        <translation>Er heilt gleich {amount} LP.</translation>
    </message>
    <message>
        <source>Its allies will gain the same.</source>
        <translation>Seine Verbündeten erhalten dasselbe.</translation>
    </message>
    <message>
        <source>It will give you {amount} Hex.</source>
        <translation>Er gibt dir {amount}× Hexerei.</translation>
    </message>
    <message>
        <source>It will daze you.</source>
        <translation>Er macht dich benommen.</translation>
    </message>
    <message>
        <source>It will make you brittle.</source>
        <translation>Er macht dich spröde.</translation>
    </message>
    <message>
        <source>It will call for help: {enemy}.</source>
        <translation>Er ruft Hilfe: {enemy}.</translation>
    </message>
    <message>
        <source>The ceiling will hit you for {amount}.</source>
        <translation>Die Decke kostet {amount} LP.</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>Die Keller</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>The Spire</source>
        <translation>Die Spitze</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rast</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Win it for gold and a card.</source>
        <translation>Der Sieg bringt Gold und eine Karte.</translation>
    </message>
    <message>
        <source>Win it for a relic, gold and a card.</source>
        <translation>Der Sieg bringt ein Relikt, Gold und eine Karte.</translation>
    </message>
    <message>
        <source>Win it for a mighty relic and a rare card.</source>
        <translation>Der Sieg bringt ein mächtiges Relikt und eine seltene Karte.</translation>
    </message>
    <message>
        <source>Sleep to heal, train for more max HP, or upgrade a card.</source>
        <translation>Schlafe, um zu heilen, trainiere für mehr max. LP oder verbessere eine Karte.</translation>
    </message>
    <message>
        <source>Buy cards, relics and potions, or have a card upgraded or removed.</source>
        <translation>Kaufe Karten, Relikte und Tränke oder lass eine Karte verbessern oder entfernen.</translation>
    </message>
    <message>
        <source>An event, with a choice to make.</source>
        <translation>Hier wartet kein Kampf, aber eine Wahl.</translation>
    </message>
    <message>
        <source>Win it, and choose a card.</source>
        <translation>Gewinne und wähle eine Karte.</translation>
    </message>
    <message>
        <source>Win it for a card and a relic.</source>
        <translation>Der Sieg bringt eine Karte und ein Relikt.</translation>
    </message>
    <message>
        <source>You cannot go around it.</source>
        <translation>Kein Weg führt vorbei.</translation>
    </message>
    <message>
        <source>Sleep to heal, or train for more max HP.</source>
        <translation>Schlafe, um zu heilen, oder trainiere für mehr max. LP.</translation>
    </message>
    <message>
        <source>Upgrade a card, or remove one.</source>
        <translation>Verbessere eine Karte oder entferne eine.</translation>
    </message>
    <message>
        <source>Pick a door.</source>
        <translation>Wähle eine Tür.</translation>
    </message>
    <message>
        <source>Play your cards.</source>
        <translation>Spiele deine Karten.</translation>
    </message>
    <message>
        <source>Take a relic</source>
        <translation>Nimm ein Relikt</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Wähle eine Karte</translation>
    </message>
    <message>
        <source>A quiet fire</source>
        <translation>Ein stilles Feuer</translation>
    </message>
    <message>
        <source>The trader waits</source>
        <translation>Der Händler wartet</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>Was tust du?</translation>
    </message>
    <message>
        <source>{name} {title}</source>
        <translation>{name}, {title}</translation>
    </message>
    <message>
        <source>daze</source>
        <translation>benommen machen</translation>
    </message>
    <message>
        <source>make brittle</source>
        <translation>spröde machen</translation>
    </message>
    <message>
        <source>call for help</source>
        <translation>Hilfe rufen</translation>
    </message>
    <message>
        <source>Win it, and the Tower is yours.</source>
        <translation>Siege, und der Turm gehört dir.</translation>
    </message>
    <message>
        <source>{chance}%: {effect}</source>
        <translation>{chance} %: {effect}</translation>
    </message>
    <message>
        <source>Pay {amount} gold.</source>
        <translation>Zahle {amount} Gold.</translation>
    </message>
    <message>
        <source>Lose {amount} max HP.</source>
        <translation>−{amount} max. LP.</translation>
    </message>
    <message>
        <source>Give up the first relic that you found.</source>
        <translation>Gib dein erstes gefundenes Relikt ab.</translation>
    </message>
    <message>
        <source>Give up your oldest potion.</source>
        <translation>Gib deinen ältesten Trank ab.</translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>Verliere {n} zufällige Karte.</numerusform>
            <numerusform>Verliere {n} zufällige Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>{n}× Hexerei kommt ins Deck.</numerusform>
            <numerusform>{n}× Hexerei kommt ins Deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a relic.</source>
        <translation>Finde ein Relikt.</translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>Finde {n} Trank.</numerusform>
            <numerusform>Finde {n} Tränke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>Verbessert {n} zufällige Karte.</numerusform>
            <numerusform>Verbessert {n} zufällige Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>{card} ×{count}</source>
        <translation>{card} ×{count}</translation>
    </message>
    <message>
        <source>The Tower is yours.</source>
        <translation>Der Turm gehört dir.</translation>
    </message>
    <message>
        <source>Your climb ends here.</source>
        <translation>Dein Aufstieg endet hier.</translation>
    </message>
    <message>
        <source>You cannot do that now.</source>
        <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
        <source>That is out of reach.</source>
        <translation>Das ist außer Reichweite.</translation>
    </message>
    <message>
        <source>Not enough energy for that card.</source>
        <translation>Nicht genug Energie für diese Karte.</translation>
    </message>
    <message>
        <source>You cannot play any more cards this turn.</source>
        <translation>In diesem Zug kannst du keine Karte mehr spielen.</translation>
    </message>
    <message>
        <source>You do not have enough gold.</source>
        <translation>Du hast nicht genug Gold.</translation>
    </message>
    <message>
        <source>You cannot pay that price.</source>
        <translation>Diesen Preis kannst du nicht zahlen.</translation>
    </message>
    <message>
        <source>You have no room for another potion.</source>
        <translation>Du hast keinen Platz für noch einen Trank.</translation>
    </message>
    <message>
        <source>That is sold.</source>
        <translation>Das ist verkauft.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Diese Karte ist schon verbessert.</translation>
    </message>
    <message>
        <source>Choose one of three common cards.</source>
        <translation>Wähle eine von drei häufigen Karten.</translation>
    </message>
    <message>
        <source>Choose one of three uncommon cards.</source>
        <translation>Wähle eine von drei besonderen Karten.</translation>
    </message>
    <message>
        <source>Choose one of three rare cards.</source>
        <translation>Wähle eine von drei seltenen Karten.</translation>
    </message>
    <message>
        <source>Upgrade a card of your choice.</source>
        <translation>Verbessere eine Karte deiner Wahl.</translation>
    </message>
    <message>
        <source>Remove a card of your choice.</source>
        <translation>Entferne eine Karte deiner Wahl.</translation>
    </message>
    <message>
        <source>Copy a card of your choice.</source>
        <translation>Kopiere eine Karte deiner Wahl.</translation>
    </message>
    <message>
        <source>{name}: {effect}</source>
        <translation>{name}: {effect}</translation>
    </message>
    <message>
        <source>{card}+</source>
        <translation>{card}+</translation>
    </message>
    <message>
        <source>Play it to remove it.</source>
        <translation>Spielen, und sie ist weg.</translation>
    </message>
    <message>
        <source>It would do nothing now.</source>
        <translation>Wirkt jetzt nicht.</translation>
    </message>
    <message>
        <source>Pay {amount} HP.</source>
        <translation>Zahle {amount} LP.</translation>
    </message>
    <message>
        <source>Gain {amount} attack.</source>
        <translation>+{amount} Angriff.</translation>
    </message>
    <message>
        <source>Gain {amount} energy.</source>
        <translation>+{amount} Energie.</translation>
    </message>
    <message>
        <source>Gain {amount} energy next turn.</source>
        <translation>+{amount} Energie im nächsten Zug.</translation>
    </message>
    <message>
        <source>Gain {amount} gold.</source>
        <translation>+{amount} Gold.</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb.</source>
        <translation>Die Bombe wächst um {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>Entzünde {n} Irrlicht.</numerusform>
            <numerusform>Entzünde {n} Irrlichter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>Nimm {n}× Hexerei.</numerusform>
            <numerusform>Nimm {n}× Hexerei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>Ziehe {n} Karte.</numerusform>
            <numerusform>Ziehe {n} Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works once a fight.</source>
        <translation>Wirkt einmal pro Kampf.</translation>
    </message>
    <message>
        <source>Deal {damage} damage to all.</source>
        <translation>{damage} Schaden an alle.</translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>{n}-mal {damage} Schaden an alle.</numerusform>
            <numerusform>{n}-mal {damage} Schaden an alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>{n}-mal {damage} Schaden.</numerusform>
            <numerusform>{n}-mal {damage} Schaden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then multiply your block by {amount}.</source>
        <translation>Dann zählt dein Block {amount}-fach.</translation>
    </message>
    <message>
        <source>Then multiply their poison by {amount}.</source>
        <translation>Dann zählt sein Gift {amount}-fach.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison on all.</source>
        <translation>{amount} Gift für alle.</translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>Entblößt alle für {n} Zug.</numerusform>
            <numerusform>Entblößt alle für {n} Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>Kühlt alle für {n} Zug.</numerusform>
            <numerusform>Kühlt alle für {n} Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflict {amount} poison.</source>
        <translation>Gibt {amount} Gift.</translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>Entblößt für {n} Zug.</numerusform>
            <numerusform>Entblößt für {n} Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>Kühlt für {n} Zug.</numerusform>
            <numerusform>Kühlt für {n} Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>By itself: {effect}</source>
        <translation>Für sich allein: {effect}</translation>
    </message>
    <message>
        <source>Lose {amount} HP.</source>
        <translation>−{amount} LP.</translation>
    </message>
    <message>
        <source>The numbers include {sources}.</source>
        <translation>Die Werte enthalten {sources}.</translation>
    </message>
    <message>
        <source>It stays in play for the rest of the fight.</source>
        <translation>Sie bleibt für den Rest des Kampfes im Spiel.</translation>
    </message>
    <message>
        <source>{attack}×{blows}</source>
        <translation>{attack}×{blows}</translation>
    </message>
    <message>
        <source>attack {blows}</source>
        <translation>Angriff {blows}</translation>
    </message>
    <message>
        <source>block {amount}</source>
        <translation>Block {amount}</translation>
    </message>
    <message>
        <source>might +{amount}</source>
        <translation>Kraft +{amount}</translation>
    </message>
    <message>
        <source>heal {amount}</source>
        <translation>Heilung {amount}</translation>
    </message>
    <message>
        <source>for its whole group</source>
        <translation>für die ganze Gruppe</translation>
    </message>
    <message>
        <source>Hex ×{amount}</source>
        <translation>Hexerei ×{amount}</translation>
    </message>
    <message>
        <source>{hp} HP. Its moves: {moves}.</source>
        <translation>{hp} LP. Aktionen: {moves}.</translation>
    </message>
    <message>
        <source>The first ladder</source>
        <translation>Die erste Leiter</translation>
    </message>
    <message>
        <source>Five battles, and no twists.</source>
        <translation>Fünf Kämpfe, keine Kniffe.</translation>
    </message>
    <message>
        <source>Ladder {level}: {twist}</source>
        <translation>Leiter {level}: {twist}</translation>
    </message>
    <message>
        <source>{hp} HP. It attacks for {attack}.</source>
        <translation>{hp} LP. Greift mit {attack} an.</translation>
    </message>
    <message>
        <source>Reach battle {battle} to meet it.</source>
        <translation>Wartet in Kampf {battle} auf dich.</translation>
    </message>
    <message>
        <source>Pick a card. Defeat enemies to climb the ladder.</source>
        <translation>Wähle eine Karte. Besiege Gegner, um aufzusteigen.</translation>
    </message>
    <message>
        <source>Your turn is over.</source>
        <translation>Dein Zug ist vorbei.</translation>
    </message>
    <message>
        <source>Victory! Choose an upgrade to climb on.</source>
        <translation>Sieg! Wähle ein Upgrade und steig weiter.</translation>
    </message>
    <message>
        <source>The crown is yours.</source>
        <translation>Die Krone gehört dir.</translation>
    </message>
    <message>
        <source>That upgrade is not on offer.</source>
        <translation>Dieses Upgrade steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>{twist}: {effect}</source>
        <translation>{twist}: {effect}</translation>
    </message>
    <message>
        <source>{enemies}. {effect}</source>
        <translation>{enemies}. {effect}</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}. Choose an action.</source>
        <translation>{trainer} schickt {creature}. Wähle eine Aktion.</translation>
    </message>
    <message>
        <source>Send out creature {number}</source>
        <translation>Kreatur {number} schicken</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>Animation überspringen</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Pocket</translation>
    </message>
    <message>
        <source>Pick three creatures, then beat a rival or a friend’s QR challenge.</source>
        <translation>Wähle drei Kreaturen und besiege Rivalen oder Freunde per QR-Code.</translation>
    </message>
    <message>
        <source>{name} deals about {attack} damage with a Strike and about {burst} with a Burst. When it heals, it recovers up to {heal} HP.</source>
        <translation>{name} verursacht etwa {attack} Schaden mit einem Hieb und etwa {burst} mit einem Stoß. Heilen bringt bis zu {heal} LP.</translation>
    </message>
    <message>
        <source>No other species is faster.</source>
        <translation>Keine andere Art ist schneller.</translation>
    </message>
    <message>
        <source>Every other species attacks before it does.</source>
        <translation>Jede andere Art greift zuerst an.</translation>
    </message>
    <message>
        <source>Only slower than {species}.</source>
        <translation>Schneller ist nur: {species}.</translation>
    </message>
    <message>
        <source>A Strike never misses. Its damage is within {spread} of your creature’s attack.</source>
        <translation>Ein Hieb trifft immer. Sein Schaden weicht um höchstens {spread} vom Angriff deiner Kreatur ab.</translation>
    </message>
    <message>
        <source>A Burst hits harder than a Strike, but misses {percent}% of the time. Its damage can be up to {spread} higher or lower than usual.</source>
        <translation>Ein Stoß trifft härter als ein Hieb, geht aber in {percent}&#xa0;% der Fälle daneben. Sein Schaden schwankt um bis zu {spread}.</translation>
    </message>
    <message>
        <source>Your guard goes up before any attack, and halves the next hit this round.</source>
        <translation>Deine Deckung steht vor jedem Angriff und halbiert den nächsten Treffer dieser Runde.</translation>
    </message>
    <message>
        <source>Your creature heals before any attack lands, but never beyond full health.</source>
        <translation>Deine Kreatur heilt vor jedem Angriff, aber nie über ihre vollen LP.</translation>
    </message>
    <message>
        <source>Switching happens before anything else, and uses up your turn.</source>
        <translation>Ein Wechsel geschieht vor allem anderen und kostet deinen Zug.</translation>
    </message>
    <message>
        <source>This creature is ready to fight, and is not guarding.</source>
        <translation>Diese Kreatur ist kampfbereit und nicht in Deckung.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and the next in its squad steps in.</source>
        <translation>Ohne LP geht eine Kreatur k. o., und die nächste im Team rückt nach.</translation>
    </message>
    <message>
        <source>When both sides attack, the faster creature hits first.</source>
        <translation>Greifen beide an, trifft die schnellere Kreatur zuerst.</translation>
    </message>
    <message>
        <source>The Champion brings its own squad, and thinks two rounds ahead. It cannot see your move, and has no more luck than you.</source>
        <translation>Der Champion bringt sein eigenes Team und denkt zwei Runden voraus. Er sieht deine Aktion nicht und hat nicht mehr Glück als du.</translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>Wähle {n} Kreatur und überdauere die des Rivalen.</numerusform>
            <numerusform>Wähle {n} Kreaturen und überdauere die des Rivalen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sides choose at once.</source>
        <translation>Beide Seiten wählen gleichzeitig.</translation>
    </message>
    <message>
        <source>In a solo run you meet a random squad. In a QR challenge you meet a friend’s.</source>
        <translation>Im Sololauf triffst du auf ein zufälliges Team, im QR-Duell auf das eines Freundes.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Choose your squad.</source>
        <translation>Wähle dein Team.</translation>
    </message>
    <message>
        <source>Lucky! {outcome}</source>
        <translation>Glück gehabt! {outcome}</translation>
    </message>
    <message>
        <source>Bad luck! {outcome}</source>
        <translation>Pech gehabt! {outcome}</translation>
    </message>
    <message>
        <source>{creature} sizes you up.</source>
        <translation>{creature} mustert dich.</translation>
    </message>
    <message>
        <source>{trainer}: “{words}”</source>
        <translation>{trainer}: „{words}“</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>Learned move {number}</source>
        <translation>Erlernte Attacke {number}</translation>
    </message>
    <message>
        <source>Signature move</source>
        <translation>Paradeattacke</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>{type} beats {prey}.</source>
        <translation>{type} schlägt {prey}.</translation>
    </message>
    <message>
        <source>A strong attack deals {strong}%, and a weak one {weak}%.</source>
        <translation>Ein starker Angriff verursacht {strong}&#xa0;%, ein schwacher {weak}&#xa0;%.</translation>
    </message>
    <message>
        <source>Healing or switching ends it.</source>
        <translation>Heilen oder Wechseln beendet es.</translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>Ein Stoß trifft hart und immer, muss aber danach {n} Runde aufladen.</numerusform>
            <numerusform>Ein Stoß trifft hart und immer, muss aber danach {n} Runden aufladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard halves this round’s damage and blocks ailments. Against a Burst or a signature move, it also counters with a Strike’s damage.</source>
        <translation>Deckung halbiert den Treffer dieser Runde und schützt vor dem Leiden, das er bringt. Auf einen Stoß oder eine Paradeattacke folgt ein Konter, so stark wie ein Hieb.</translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>Heilen kommt vor jedem Angriff und kuriert. Ein Team hat pro Kampf {n} Heilung.</numerusform>
            <numerusform>Heilen kommt vor jedem Angriff und kuriert. Ein Team hat pro Kampf {n} Heilungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature can use its signature move once in a battle.</source>
        <translation>Jede Kreatur kann ihre Paradeattacke einmal pro Kampf nutzen.</translation>
    </message>
    <message>
        <source>The newcomer takes this round’s hit.</source>
        <translation>Wer eingewechselt wird, steckt den Treffer dieser Runde ein.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and its trainer sends out another.</source>
        <translation>Ohne LP geht eine Kreatur k. o., und ihr Trainer schickt eine andere.</translation>
    </message>
    <message>
        <source>Each level adds {percent}% of a creature’s base HP, damage and healing.</source>
        <translation>Jede Stufe gibt {percent}&#xa0;% der anfänglichen LP, des Schadens und der Heilung dazu.</translation>
    </message>
    <message>
        <source>Trainers follow their habit at least {percent}% of the time. They cannot see your move.</source>
        <translation>Ein Trainer folgt seiner Eigenart in mindestens {percent}&#xa0;% der Fälle und sieht weder deine Aktion noch die Würfel.</translation>
    </message>
    <message>
        <source>From round {round}, both creatures tire and lose more HP with each round.</source>
        <translation>Ab Runde {round} ermüden beide Kreaturen und verlieren mit jeder Runde mehr LP.</translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>Ein Sieg gibt jeder deiner Kreaturen {n} Stufe.</numerusform>
            <numerusform>Ein Sieg gibt jeder deiner Kreaturen {n} Stufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% of the damage they took carries over.</source>
        <translation>Sie behalten {percent}&#xa0;% ihrer Wunden.</translation>
    </message>
    <message>
        <source>Switches come first, then Guard, Heal and attacks. The faster creature attacks first, unless a move says otherwise.</source>
        <translation>Erst kommen Wechsel, dann Deckung, Heilen und Angriffe. Die schnellere Kreatur greift zuerst an, sofern eine Attacke nichts anderes sagt.</translation>
    </message>
    <message>
        <source>What the rival’s attacks would deal, if you neither guard nor switch.</source>
        <translation>Was die Angriffe des Rivalen anrichten, wenn du weder in Deckung gehst noch wechselst.</translation>
    </message>
    <message>
        <source>Your squad against the trainer’s: all its HP, its average Strike, and how many pairs of creatures favor each side by type.</source>
        <translation>Dein Team gegen das des Trainers: alle LP, der durchschnittliche Hieb und bei wie vielen Paarungen jede Seite den Typvorteil hat.</translation>
    </message>
    <message>
        <source>Badges earn coins to spend at traders and healers.</source>
        <translation>Jeder Orden bringt Münzen, mit denen du Händler und Heilerinnen bezahlst.</translation>
    </message>
    <message>
        <source>A creature can know two more moves, and hold one item. A guard halves a learned move, but does not counter it.</source>
        <translation>Eine Kreatur kann zwei weitere Attacken lernen und ein Item tragen. Deckung halbiert eine erlernte Attacke, kontert sie aber nicht.</translation>
    </message>
    <message>
        <source>At a certain level, each species evolves into a stronger form with a new trait.</source>
        <translation>Auf einer bestimmten Stufe entwickelt sich jede Art zu einer stärkeren Form mit neuer Fähigkeit.</translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>Training bringt keine Kreatur mehr als {n} Stufe über die niedrigste im Team, gibt aber immer eine Stufe.</numerusform>
            <numerusform>Training bringt keine Kreatur mehr als {n} Stufen über die niedrigste im Team, gibt aber immer eine Stufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>A recruit takes over the item of the one that leaves. You can start later runs with it.</source>
        <translation>Ein Neuzugang übernimmt das Item der Kreatur, die geht. Spätere Läufe kannst du mit ihm beginnen.</translation>
    </message>
    <message>
        <source>Each win opens the next tier, which adds a rule and scores more.</source>
        <translation>Jeder Titel öffnet die nächste Klasse, die eine Regel hinzufügt und mehr Punkte bringt.</translation>
    </message>
    <message>
        <source>Then you pick a path, which leads past a stop and a camp to the next trainer.</source>
        <translation>Dann wählst du einen Weg, der über eine Station und ein Lager zum nächsten Trainer führt.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Dein Team</translation>
    </message>
    <message>
        <source>All your creatures return to full HP.</source>
        <translation>Alle deine Kreaturen erhalten volle LP.</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.</source>
        <translation>Besiege acht Trainer und den Champion, um in die Ruhmeshalle zu kommen. Eine Niederlage beendet den Lauf.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Eigenarten</translation>
    </message>
    <message>
        <source>Between battles</source>
        <translation>Zwischen den Kämpfen</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>A strong hit!</source>
        <translation>Ein starker Treffer!</translation>
    </message>
    <message>
        <source>A weak hit.</source>
        <translation>Ein schwacher Treffer.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Dornenhecke</translation>
    </message>
    <message>
        <source>{cause}: {creature} grows stronger.</source>
        <translation>{cause}: {creature} wird stärker.</translation>
    </message>
    <message>
        <source>{cause}: {creature} is shielded.</source>
        <translation>{cause}: {creature} erhält einen Schild.</translation>
    </message>
    <message>
        <source>{cause}: thorns surround {creature}.</source>
        <translation>{cause}: Dornen umranken {creature}.</translation>
    </message>
    <message>
        <source>{cause}: {creature} can Burst again.</source>
        <translation>{cause}: {creature} kann wieder Stoß nutzen.</translation>
    </message>
    <message>
        <source>{cause}: {creature} must recharge its Burst.</source>
        <translation>{cause}: {creature} muss Stoß neu aufladen.</translation>
    </message>
    <message>
        <source>{cause}: {creature} hangs on!</source>
        <translation>{cause}: {creature} hält durch!</translation>
    </message>
    <message>
        <source>{cause}: {creature} has its signature move back.</source>
        <translation>{cause}: {creature} hat die Paradeattacke zurück.</translation>
    </message>
    <message>
        <source>{creature} uses {move}.</source>
        <translation>{creature} setzt {move} ein.</translation>
    </message>
    <message>
        <source>Wild {creature}</source>
        <translation>{creature} (wild)</translation>
    </message>
    <message>
        <source>{creature} is recruited!</source>
        <translation>{creature} fasst Vertrauen!</translation>
    </message>
    <message>
        <source>{creature} runs off.</source>
        <translation>{creature} läuft davon.</translation>
    </message>
    <message>
        <source>It ignores the guard.</source>
        <translation>Die Deckung nützt nichts.</translation>
    </message>
    <message>
        <source>{cause}: {creature} regains {amount} HP.</source>
        <translation>{cause}: {creature} erhält {amount} LP zurück.</translation>
    </message>
    <message>
        <source>{cause}: {creature} loses {amount} HP.</source>
        <translation>{cause}: {creature} verliert {amount} LP.</translation>
    </message>
    <message>
        <source>{creature} is burned.</source>
        <translation>{creature} brennt.</translation>
    </message>
    <message>
        <source>{creature} grows drowsy.</source>
        <translation>{creature} wird schläfrig.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage} through the guard.</source>
        <translation>{move} von {creature} trifft trotz Deckung mit {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage}.</source>
        <translation>{move} von {creature} trifft mit {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s {move} is dodged.</source>
        <translation>{move} von {creature} trifft nur Nebel.</translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} Ligatitel</numerusform>
            <numerusform>{n} Ligatitel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} Orden</numerusform>
            <numerusform>{n} Orden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>Klasse {tier} in {n} Runde gewonnen</numerusform>
            <numerusform>Klasse {tier} in {n} Runden gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>Liga in {n} Runde gewonnen</numerusform>
            <numerusform>Liga in {n} Runden gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to {rival} in battle {battle}</source>
        <translation>In Kampf {battle} gegen {rival} verloren</translation>
    </message>
    <message>
        <source>Choose who faces {creature}.</source>
        <translation>Wähle, wer gegen {creature} antritt.</translation>
    </message>
    <message>
        <source>You have won {rival}’s badge.</source>
        <translation>Du hast den Orden von {rival} gewonnen.</translation>
    </message>
    <message>
        <source>You have won the League. Your squad enters the hall of fame.</source>
        <translation>Du hast die Liga gewonnen. Dein Team kommt in die Ruhmeshalle.</translation>
    </message>
    <message>
        <source>{rival} ends your run.</source>
        <translation>{rival} beendet deinen Lauf.</translation>
    </message>
    <message>
        <source>Battle {battle} of {battles}: {rival}, with {squad}.</source>
        <translation>Kampf {battle} von {battles}: {rival} mit {squad}.</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu spät</translation>
    </message>
    <message>
        <source>{least}–{most}</source>
        <translation>{least}–{most}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>in {n} Runde</numerusform>
            <numerusform>in {n} Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>+{amount} · {left} left</source>
        <translation>+{amount} · noch {left}</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>kontert</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>no use</source>
        <comment>a guard that the rival ignores</comment>
        <translation>zwecklos</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>keine mehr</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>nicht hier</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>+{amount}% HP</source>
        <translation>+{amount}&#xa0;% LP</translation>
    </message>
    <message>
        <source>You attack first</source>
        <translation>Du greifst zuerst an</translation>
    </message>
    <message>
        <source>Rival attacks first</source>
        <translation>Rivale greift zuerst an</translation>
    </message>
    <message>
        <source>Equal speed</source>
        <translation>Gleiches Tempo</translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>Stoß ist in {n} Runde bereit.</numerusform>
            <numerusform>Stoß ist in {n} Runden bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Burst is charged.</source>
        <translation>Stoß ist geladen.</translation>
    </message>
    <message>
        <source>{move} is ready.</source>
        <translation>{move} ist bereit.</translation>
    </message>
    <message>
        <source>{move} is used.</source>
        <translation>{move} ist verbraucht.</translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>Noch {n} Heilung.</numerusform>
            <numerusform>Noch {n} Heilungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment} für {n} Runde.</numerusform>
            <numerusform>{ailment} für {n} Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>It deals {amount}% more until it leaves.</source>
        <translation>Verursacht bis zum Auswechseln {amount}&#xa0;% mehr.</translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>Noch {n} erlittener Treffer wird halbiert.</numerusform>
            <numerusform>Die nächsten {n} erlittenen Treffer werden halbiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature that comes in here loses {amount}% HP.</source>
        <translation>Jede Kreatur, die hier ins Feld kommt, verliert {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage}.</source>
        <translation>Der Hieb von {creature} trifft mit {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage} through the guard.</source>
        <translation>Der Hieb von {creature} trifft trotz Deckung mit {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage}.</source>
        <translation>Der Stoß von {creature} trifft mit {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage} through the guard.</source>
        <translation>Der Stoß von {creature} trifft trotz Deckung mit {damage}.</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}.</source>
        <translation>{trainer} schickt {creature}.</translation>
    </message>
    <message>
        <source>{trainer} switches to {creature}.</source>
        <translation>{trainer} wechselt zu {creature}.</translation>
    </message>
    <message>
        <source>{creature} braces.</source>
        <translation>{creature} geht in Deckung.</translation>
    </message>
    <message>
        <source>{creature} restores {amount} HP.</source>
        <translation>{creature} heilt {amount} LP.</translation>
    </message>
    <message>
        <source>{creature} faints.</source>
        <translation>{creature} geht k. o.</translation>
    </message>
    <message>
        <source>{trainer} wins the clash.</source>
        <translation>{trainer} gewinnt das Duell.</translation>
    </message>
    <message>
        <source>{trainer} takes the win.</source>
        <translation>{trainer} holt den Sieg.</translation>
    </message>
    <message>
        <source>{creature}’s Burst misses.</source>
        <translation>Der Stoß von {creature} geht daneben.</translation>
    </message>
    <message>
        <source>Rival {creature}</source>
        <translation>{creature} (Rivale)</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>Link kopiert.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Choose another folder.</source>
        <translation>{file} lässt sich nicht schreiben. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>A battle in round {round}</source>
        <translation>Ein Kampf in Runde {round}</translation>
    </message>
    <message>
        <source>Beat the Champion</source>
        <translation>Champion besiegt</translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>Sieg in {n} Runde</numerusform>
            <numerusform>Sieg in {n} Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>{rival} in {n} Runde besiegt</numerusform>
            <numerusform>{rival} in {n} Runden besiegt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>In {n} Runde gegen {rival} verloren</numerusform>
            <numerusform>In {n} Runden gegen {rival} verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>K. o.</translation>
    </message>
    <message>
        <source>Round {round}. Your {creature} has {hp} of {max_hp} HP. The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.</source>
        <translation>Runde {round}. Dein {creature} hat {hp} von {max_hp} LP. {rival} des Rivalen hat {rival_hp} von {rival_max_hp}; übrig: {remaining}.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a challenge link.</source>
        <translation>Der Text ist größer als 4 KB und zu lang für einen Duell-Link.</translation>
    </message>
    <message>
        <source>That is not a challenge link. One starts with {prefix}</source>
        <translation>Das ist kein Duell-Link. Ein solcher beginnt mit {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short or damaged. Copy all of it again.</source>
        <translation>Der Link ist abgeschnitten oder beschädigt. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a run link.</source>
        <translation>Der Text ist größer als 4 KB und zu lang für einen Lauf-Link.</translation>
    </message>
    <message>
        <source>That is not a run link. One starts with {prefix}</source>
        <translation>Das ist kein Lauf-Link. Er beginnt mit {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>Der Link ist abgeschnitten. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>The link comes from a newer version of Clash Arcade. Update to open it.</source>
        <translation>Der Link stammt aus einer neueren Version von Clash Arcade. Aktualisiere, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The link was changed or damaged, so its score cannot be checked.</source>
        <translation>Der Link wurde verändert oder beschädigt und belegt daher keine Punktzahl.</translation>
    </message>
    <message>
        <source>A seed code has {length} letters and digits.</source>
        <translation>Ein Startcode hat {length} Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>That code has a typo. Check each letter.</source>
        <translation>Der Code enthält einen Tippfehler. Prüfe jedes Zeichen.</translation>
    </message>
    <message>
        <source>The code comes from a newer version of Clash Arcade. Update to play it.</source>
        <translation>Der Code stammt aus einer neueren Version von Clash Arcade. Aktualisiere, um ihn zu spielen.</translation>
    </message>
    <message>
        <source>The link is damaged: it does not hold a trainer and a team.</source>
        <translation>Der Link ist beschädigt: Er enthält keinen Trainer mit Team.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the trainer’s name is over {most} characters.</source>
        <translation>Das Duell ist ungültig: Der Trainername hat mehr als {most} Zeichen.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the number of species must be from 1 to {most}.</source>
        <translation>Das Duell ist ungültig: Die Zahl der Arten muss zwischen 1 und {most} liegen.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: unknown species “{species}”.</source>
        <translation>Das Duell ist ungültig: unbekannte Art „{species}“.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: a species is repeated.</source>
        <translation>Das Duell ist ungültig: Eine Art kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Pause the fight</source>
        <translation>Kampf pausieren</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Shadow</translation>
    </message>
    <message>
        <source>One neon duel. Strike, guard and jump your way past Vexa.</source>
        <translation>Ein Neonduell. Schlage, blocke und springe dich an Vexa vorbei.</translation>
    </message>
    <message>
        <source>One round, no timer. Knock out Vexa, who has {health} health.</source>
        <translation>Eine Runde ohne Uhr. Nimm Vexa zuerst alle {health} Leben.</translation>
    </message>
    <message>
        <source>A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far away as you can.</source>
        <translation>Ein Treffer kostet {damage}. Nach einem Schlag kannst du kurz weder angreifen noch blocken, also schlage aus größter Reichweite.</translation>
    </message>
    <message>
        <source>A guard cuts a hit to {damage}, and works only on the ground. The top of a jump clears an attack.</source>
        <translation>Deckung senkt einen Treffer auf {damage} und wirkt nur am Boden. Am höchsten Punkt eines Sprungs verfehlt dich ein Angriff.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Press a key. Backspace clears, and Escape cancels.</source>
        <translation>Drücke eine Taste. Die Rücktaste löscht, Escape bricht ab.</translation>
    </message>
    <message>
        <source>Press a button. The same one clears it. Wait to cancel.</source>
        <translation>Drücke einen Knopf. Derselbe löscht ihn. Warten bricht ab.</translation>
    </message>
    <message>
        <source>That key has no name. Press another.</source>
        <translation>Diese Taste hat keinen Namen. Drücke eine andere.</translation>
    </message>
    <message>
        <source>The menus need {key}. Press another.</source>
        <translation>Die Menüs brauchen {key}. Drücke eine andere Taste.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>{action}: {keys}.</source>
        <translation>{action}: {keys}.</translation>
    </message>
    <message>
        <source>{key} is also “{action}”.</source>
        <translation>{key} ist auch „{action}“.</translation>
    </message>
    <message>
        <source>This server’s host has blocked you, so your results are not listed here.</source>
        <translation>Der Betreiber dieses Servers hat dich gesperrt, daher erscheinen deine Ergebnisse hier nicht.</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as https://example.org.</source>
        <translation>Gib die Adresse des Servers ein, etwa https://example.org.</translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>Gib einen Namen mit höchstens {n} Zeichen ein.</numerusform>
            <numerusform>Gib einen Namen mit höchstens {n} Zeichen ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted: {cause}</source>
        <translation>Nichts wurde gelöscht: {cause}</translation>
    </message>
    <message>
        <source>The server refused a result: {cause}</source>
        <translation>Der Server hat ein Ergebnis abgelehnt: {cause}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>{file} cannot be written: the disk is full or the folder read-only.</source>
        <translation>{file} lässt sich nicht schreiben: Der Datenträger ist voll oder der Ordner schreibgeschützt.</translation>
    </message>
    <message>
        <source>There is nothing in it that you do not have already.</source>
        <translation>Es ist nichts dabei, was du nicht schon hast.</translation>
    </message>
    <message>
        <source>Imported. What you had before is in {file}.</source>
        <translation>Importiert. Dein bisheriger Stand liegt in {file}.</translation>
    </message>
    <message>
        <source>What you did not take is in {file}.</source>
        <translation>Was du nicht übernommen hast, liegt in {file}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} Replay verstößt gegen die Regeln und wurde ausgelassen.</numerusform>
            <numerusform>{n} Replays verstoßen gegen die Regeln und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All progress is in {file}.</source>
        <translation>Alle Spielstände liegen in {file}.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>{n} errungen</numerusform>
            <numerusform>{n} errungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nichts wurde exportiert.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wird gelesen…</translation>
    </message>
    <message>
        <source>This device cannot open a connection. A firewall may be blocking it.</source>
        <translation>Dieses Gerät kann keine Verbindung öffnen. Vielleicht verbietet es eine Firewall.</translation>
    </message>
    <message>
        <source>That is not the code that the other device shows.</source>
        <translation>Das ist nicht der Code, den das andere Gerät zeigt.</translation>
    </message>
    <message>
        <source>The other device does not answer. It must show its code, on this network.</source>
        <translation>Das andere Gerät antwortet nicht. Es muss in diesem Netzwerk seinen Code zeigen.</translation>
    </message>
    <message>
        <source>The other device has cancelled, or the connection was lost.</source>
        <translation>Das andere Gerät hat abgebrochen, oder die Verbindung ist abgerissen.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The other device has a newer version of Clash Arcade. Update this one.</source>
        <translation>Das andere Gerät hat eine neuere Version von Clash Arcade. Aktualisiere dieses.</translation>
    </message>
    <message>
        <source>That link is damaged or cut short. Copy it again.</source>
        <translation>Der Link ist beschädigt oder abgeschnitten. Kopiere ihn erneut.</translation>
    </message>
    <message>
        <source>That is not another device’s link. One starts with clash-arcade://device#</source>
        <translation>Das ist kein Link eines anderen Geräts. Er beginnt mit clash-arcade://device#</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} Spiel</numerusform>
            <numerusform>{n} Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The copy would be incomplete.</source>
        <translation>Eine Kopie wäre unvollständig.</translation>
    </message>
    <message>
        <source>The history cannot be copied. The disk may be full.</source>
        <translation>Der Verlauf lässt sich nicht kopieren. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>The history was damaged. Try again, now that it is rebuilt.</source>
        <translation>Der Verlauf war beschädigt und ist nun neu aufgebaut. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>Die Sicherung</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>Das Profil</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>The quality is now Low, to keep the game smooth.</source>
        <translation>Die Qualität ist jetzt Niedrig, damit das Spiel flüssig bleibt.</translation>
    </message>
    <message>
        <source>Gamepad {number} connected.</source>
        <translation>Gamepad {number} verbunden.</translation>
    </message>
    <message>
        <source>Gamepad {number} unplugged.</source>
        <translation>Gamepad {number} getrennt.</translation>
    </message>
    <message>
        <source>Fight {fight}. Score {score}.</source>
        <translation>Kampf {fight}. Punkte: {score}.</translation>
    </message>
    <message>
        <source>Six fights, three continues, and a boss.</source>
        <translation>Sechs Kämpfe, drei Continues und ein Boss.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>Gewinne {n} Kampf über zwei Gewinnrunden. Der Lauf wird zwischen den Kämpfen gespeichert. Ein Sieg schaltet Onyx frei.</numerusform>
            <numerusform>Gewinne {n} Kämpfe über je zwei Gewinnrunden. Der Lauf wird zwischen den Kämpfen gespeichert. Ein Sieg schaltet Onyx frei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>Nach einer Niederlage kannst du {n}-mal weitermachen. Das kostet {percent}&#xa0;% deiner Punkte.</numerusform>
            <numerusform>Nach einer Niederlage kannst du weitermachen, insgesamt {n}-mal. Jedes Mal kostet {percent}&#xa0;% deiner Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win scores more with health and time to spare, and with no round lost.</source>
        <translation>Ein Sieg bringt mehr Punkte, wenn Leben und Zeit übrig sind und keine Runde verloren ging.</translation>
    </message>
    <message>
        <source>Each difficulty above Normal scores {percent}% more.</source>
        <translation>Jede Stufe über Normal bringt {percent} % mehr Punkte.</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>Der Weg</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Continues</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>Rekord {score} · {n}-mal geschafft</numerusform>
            <numerusform>Rekord {score} · {n}-mal geschafft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>Rekord {score} · {n} Sieg</numerusform>
            <numerusform>Rekord {score} · {n} Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Restleben</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>LP</translation>
    </message>
    <message>
        <source>Continues left</source>
        <translation>Übrige Continues</translation>
    </message>
    <message>
        <source>Players left</source>
        <translation>Verbliebene Spieler</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Gewonnene Kämpfe</translation>
    </message>
    <message>
        <source>Damage and block</source>
        <translation>Schaden und Block</translation>
    </message>
    <message>
        <source>Floors climbed</source>
        <translation>Erklommene Etagen</translation>
    </message>
    <message>
        <source>Quick wins</source>
        <translation>Schnelle Siege</translation>
    </message>
    <message>
        <source>Ascension</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Creatures left standing</source>
        <translation>Verbliebene Kreaturen</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Starting round</source>
        <translation>Startrunde</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>Volles Leben</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>No round lost</source>
        <translation>Keine Runde verloren</translation>
    </message>
    <message>
        <source>Fights won</source>
        <translation>Gewonnene Kämpfe</translation>
    </message>
    <message>
        <source>Continues used</source>
        <translation>Genutzte Continues</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Verändert</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus Datei</translation>
    </message>
    <message>
        <source>{date} or earlier</source>
        <translation>{date} oder früher</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>{hp} HP left</source>
        <translation>{hp} LP übrig</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} beat {second} {wins}–{losses}</source>
        <translation>Kampf {fight}: {first} schlug {second} {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} lost to {second} {wins}–{losses}</source>
        <translation>Kampf {fight}: {first} unterlag {second} {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} drew with {second} {wins}–{losses}</source>
        <translation>Kampf {fight}: {first} gegen {second} unentschieden {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight} of {fights}</source>
        <translation>Kampf {fight} von {fights}</translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <translation>Rekord {score}</translation>
    </message>
    <message>
        <source>{points} pts, cleared Arcade</source>
        <translation>{points} Pkt., Arcade geschafft</translation>
    </message>
    <message>
        <source>{points} pts, lost in fight {fight}</source>
        <translation>{points} Pkt., Aus in Kampf {fight}</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Tritt</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Street</translation>
    </message>
    <message>
        <source>Street for two</source>
        <translation>Street zu zweit</translation>
    </message>
    <message>
        <source>{fighter}’s {special} dashes forward for {damage} damage.</source>
        <translation>{special} von {fighter} stürmt vor und verursacht {damage} Schaden.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage.</source>
        <translation>{special} von {fighter} fliegt über die Straße und verursacht {damage} Schaden.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage, and freezes for {seconds} s.</source>
        <translation>{special} von {fighter} fliegt über die Straße, verursacht {damage} Schaden und friert {seconds} s ein.</translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>Schlage deinen Gegner k. o. Nach {n} Sekunde gewinnt, wer mehr Leben hat.</numerusform>
            <numerusform>Schlage deinen Gegner k. o. Nach {n} Sekunden gewinnt, wer mehr Leben hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>A punch is quick. A kick reaches further and hits harder. There is no guard: step back, or jump.</source>
        <translation>Ein Schlag ist schnell. Ein Tritt reicht weiter und trifft härter. Deckung gibt es nicht: Weiche zurück oder springe.</translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>Die CPU hat {n} Stufe, und ein Match geht über eine Runde oder zwei Gewinnrunden. Zwei Spieler teilen sich die Tastatur oder nehmen je ein Gamepad.</numerusform>
            <numerusform>Die CPU hat {n} Stufen, und ein Match geht über eine Runde oder zwei Gewinnrunden. Zwei Spieler teilen sich die Tastatur oder nehmen je ein Gamepad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Punch and kick</source>
        <translation>Schlag und Tritt</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>Spezialangriffe</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>Any rival</source>
        <translation>Zufallsgegner</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Zufallsarena</translation>
    </message>
    <message>
        <source>Player 1’s {first} against Player 2’s {second}</source>
        <translation>{first} (Spieler 1) gegen {second} (Spieler 2)</translation>
    </message>
    <message>
        <source>{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s</source>
        <translation>{fighter}: Schlag {punch}, Tritt {kick}, {special} {damage} alle {seconds} s</translation>
    </message>
    <message>
        <source>A best of three against a friend on another device.</source>
        <translation>Gegen Freunde an einem anderen Gerät.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>On one network, one player presses Host nearby and the other Find. When both are ready, a best of three begins. Nothing pauses it.</source>
        <translation>Im selben Netzwerk drückt einer „Hier hosten“ und der andere „Suchen“. Sind beide bereit, geht es um zwei Gewinnrunden. Nichts pausiert das Match.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere, and send them the link. They may get an answer link to send back. Some routers let nobody through: a relay then passes the match between you.</source>
        <translation>Lade jemanden von auswärts ein und schicke den Link. Vielleicht kommt ein Antwortlink zurück. Manche Router lassen niemanden durch: Dann vermittelt ein Relay das Match.</translation>
    </message>
    <message>
        <source>The bars show how good the connection is. Under Details, a longer input delay makes a slow one smoother.</source>
        <translation>Die Balken zeigen, wie gut die Verbindung ist. Eine langsame läuft mit längerer Eingabeverzögerung (unter Details) flüssiger.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Auswärts</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Nobody answers. Your friend may have left, have a guest already, or be on another network. A friend elsewhere must press “Invite a friend elsewhere”.</source>
        <translation>Niemand antwortet. Dein Freund ist vielleicht weg, hat schon einen Gast oder ist in einem anderen Netzwerk. Dann muss er „Von auswärts einladen“ drücken.</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, and that your friend’s room is still open.</source>
        <translation>Diesen Raum gibt es nicht. Prüfe den Code und ob der Raum noch offen ist.</translation>
    </message>
    <message>
        <source>Too many rooms were tried from your network. Wait a minute.</source>
        <translation>Aus deinem Netzwerk wurden zu viele Räume probiert. Warte eine Minute.</translation>
    </message>
    <message>
        <source>The host has declined.</source>
        <translation>Der Gastgeber hat abgelehnt.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Die Verbindung ist abgerissen.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Dein Rivale ist gegangen.</translation>
    </message>
    <message>
        <source>The other player has a different version of Clash Arcade. Both of you need the same one.</source>
        <translation>Der andere Spieler hat eine andere Version von Clash Arcade. Ihr braucht beide dieselbe.</translation>
    </message>
    <message>
        <source>The two games went out of sync, so the match was stopped.</source>
        <translation>Die beiden Spiele stimmen nicht mehr überein, daher wurde das Match beendet.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for an invitation.</source>
        <translation>Der Text hat über 4 KB und ist zu lang für eine Einladung.</translation>
    </message>
    <message>
        <source>Your friend does not answer. They may have left, or your routers do not let you through.</source>
        <translation>Dein Freund antwortet nicht. Vielleicht ist er weg, oder eure Router lassen euch nicht durch.</translation>
    </message>
    <message>
        <source>Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet.</source>
        <translation>Eure Netzwerke nutzen verschiedene Adressarten (IPv4 und IPv6) und erreichen einander nicht.</translation>
    </message>
    <message>
        <source>Your router blocks direct connections, so your friend cannot reach you.</source>
        <translation>Dein Router lässt keine direkte Verbindung herein, daher erreicht dein Freund dich nicht.</translation>
    </message>
    <message>
        <source>Your friend’s router blocks direct connections, so you cannot reach them.</source>
        <translation>Der Router deines Freundes lässt keine direkte Verbindung herein, daher erreichst du ihn nicht.</translation>
    </message>
    <message>
        <source>Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that passes the match between you. Some leaderboard servers have one, or enter one under Details.</source>
        <translation>Versucht ein anderes Netzwerk oder trefft euch in einem WLAN. Oder nutzt ein Relay: einen Rechner im Internet, der das Match vermittelt. Manche Ranglistenserver haben eines, sonst trage es unter Details ein.</translation>
    </message>
    <message>
        <source>Send your friend the link. If they use the same leaderboard server or relay, the code is enough.</source>
        <translation>Schicke deinem Freund den Link. Hat er deinen Ranglistenserver oder dein Relay, genügt der Code.</translation>
    </message>
    <message>
        <source>The relay {relay} learns your name and network address.</source>
        <translation>Das Relay {relay} erfährt deinen Namen und deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Whoever gets the link learns your name and network address.</source>
        <translation>Wer den Link bekommt, erfährt deinen Namen und deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Joining shows the host your name and network address.</source>
        <translation>Beim Beitreten erfährt der Gastgeber deinen Namen und deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>If {server} has a relay, that learns your name and network address.</source>
        <translation>Hat {server} ein Relay, erfährt es deinen Namen und deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave, and {server} learns your network address.</source>
        <translation>Dein Router soll einen Port öffnen, bis du gehst, und {server} erfährt deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Your address on the internet could not be found. You may be offline, or your network blocks games.</source>
        <translation>Deine Internetadresse wurde nicht gefunden. Vielleicht bist du offline, oder dein Netzwerk blockiert Spiele.</translation>
    </message>
    <message>
        <source>Your friend’s address on the internet could not be found. Their network may block games.</source>
        <translation>Die Internetadresse deines Freundes wurde nicht gefunden. Sein Netzwerk blockiert vielleicht Spiele.</translation>
    </message>
    <message>
        <source>A room code needs your friend’s relay, and none was found. Ask them for the link instead.</source>
        <translation>Ein Raumcode braucht das Relay deines Freundes, und es wurde keines gefunden. Bitte stattdessen um den Link.</translation>
    </message>
    <message>
        <source>Send your friend this link, and wait here.</source>
        <translation>Schicke deinem Freund diesen Link und warte hier.</translation>
    </message>
    <message>
        <source>Send your friend this link. If they get an answer link, open or paste it here.</source>
        <translation>Schicke deinem Freund diesen Link. Bekommt er einen Antwortlink, öffne ihn oder füge ihn hier ein.</translation>
    </message>
    <message>
        <source>A friend on your network can also scan this code, or open its link.</source>
        <translation>In deinem Netzwerk kann man auch diesen Code scannen oder seinen Link öffnen.</translation>
    </message>
    <message>
        <source>The link may still work if their router opens a port.</source>
        <translation>Der Link kann trotzdem klappen, wenn sein Router einen Port öffnet.</translation>
    </message>
    <message>
        <source>The host learns your name.</source>
        <translation>Der Gastgeber erfährt deinen Namen.</translation>
    </message>
    <message>
        <source>You need their relay: join the same leaderboard server, or enter it under Details.</source>
        <translation>Du brauchst sein Relay: Tritt demselben Ranglistenserver bei oder trage es unter Details ein.</translation>
    </message>
    <message>
        <source>If they cannot be reached at once:</source>
        <translation>Ist er nicht sofort erreichbar:</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave.</source>
        <translation>Dein Router soll einen Port öffnen, bis du gehst.</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may have it.</source>
        <translation>Port {port} lässt sich nicht öffnen. Vielleicht nutzt ihn ein anderes Programm.</translation>
    </message>
    <message>
        <source>That is not an answer link. One starts with clash-arcade://answer#</source>
        <translation>Das ist kein Antwortlink. Er beginnt mit clash-arcade://answer#</translation>
    </message>
    <message>
        <source>That is your own invitation.</source>
        <translation>Das ist die Einladung in genau diesen Raum.</translation>
    </message>
    <message>
        <source>Your rival is here.</source>
        <translation>Dein Rivale ist da.</translation>
    </message>
    <message>
        <source>That answer link is for your friend to open.</source>
        <translation>Diesen Antwortlink muss dein Freund öffnen.</translation>
    </message>
    <message>
        <source>That link answers an invitation that is no longer open. Send a new one.</source>
        <translation>Der Link antwortet auf eine Einladung, die nicht mehr offen ist. Schicke eine neue.</translation>
    </message>
    <message>
        <source>{address} cannot be found.</source>
        <translation>{address} wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>{winner} takes it!</source>
        <translation>{winner} gewinnt!</translation>
    </message>
    <message>
        <source>{fighter}: {special}!</source>
        <translation>{fighter}: {special}!</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Kämpft!</translation>
    </message>
    <message>
        <source>Round {number}. Fight!</source>
        <translation>Runde {number}. Kämpft!</translation>
    </message>
    <message>
        <source>{first} beat {second}, {health} health left</source>
        <translation>{first} schlug {second}, {health} Leben übrig</translation>
    </message>
    <message>
        <source>{first} beat {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} schlug {second} {wins}:{losses}, {health} Leben übrig</translation>
    </message>
    <message>
        <source>{first} lost to {second}, {health} health left</source>
        <translation>{first} unterlag {second}, {health} Leben übrig</translation>
    </message>
    <message>
        <source>{first} lost to {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} unterlag {second} {wins}:{losses}, {health} Leben übrig</translation>
    </message>
    <message>
        <source>{first} drew with {second}, {health} health left</source>
        <translation>{first} gegen {second} unentschieden, {health} Leben übrig</translation>
    </message>
    <message>
        <source>{first} drew with {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} gegen {second} unentschieden {wins}:{losses}, {health} Leben übrig</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Down, for the second special</source>
        <translation>Runter, für das zweite Spezial</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Tournament for two</source>
        <translation>Turnier zu zweit</translation>
    </message>
    <message>
        <source>Blocks, throws, combos and supers.</source>
        <translation>Blocks, Würfe, Kombos und Supers.</translation>
    </message>
    <message>
        <source>Special: {special}. Down + Special: {second}. Super: {best}.</source>
        <translation>Spezial: {special}. Runter + Spezial: {second}. Super: {best}.</translation>
    </message>
    <message>
        <source>It cannot be blocked.</source>
        <translation>Nicht blockbar.</translation>
    </message>
    <message>
        <source>It cannot be broken, and works in a combo. A jump escapes it.</source>
        <translation>Nicht zu lösen und in Kombos nutzbar. Ein Sprung entgeht ihm.</translation>
    </message>
    <message>
        <source>Flies across the stage.</source>
        <translation>Fliegt über die Arena.</translation>
    </message>
    <message>
        <source>Flies a short way.</source>
        <translation>Fliegt ein kurzes Stück.</translation>
    </message>
    <message>
        <source>Plants a trap that stuns whoever steps on it.</source>
        <translation>Legt eine Falle, die beim Betreten betäubt.</translation>
    </message>
    <message>
        <source>Dashes forward.</source>
        <translation>Stürmt vor.</translation>
    </message>
    <message>
        <source>Rises into the air.</source>
        <translation>Steigt in die Luft.</translation>
    </message>
    <message>
        <source>Teleports behind your opponent.</source>
        <translation>Teleportiert hinter den Gegner.</translation>
    </message>
    <message>
        <source>Counters a hit, and stops a projectile. It loses to throws and supers.</source>
        <translation>Kontert einen Schlag und stoppt ein Geschoss. Verliert gegen Würfe und Supers.</translation>
    </message>
    <message>
        <source>It takes one hit without stopping.</source>
        <translation>Steckt einen Treffer weg, ohne zu stoppen.</translation>
    </message>
    <message>
        <source>Pulls your opponent in.</source>
        <translation>Zieht den Gegner heran.</translation>
    </message>
    <message>
        <source>It has a long reach.</source>
        <translation>Hat große Reichweite.</translation>
    </message>
    <message>
        <source>Freezes.</source>
        <translation>Friert ein.</translation>
    </message>
    <message>
        <source>Knocks down.</source>
        <translation>Wirft zu Boden.</translation>
    </message>
    <message>
        <source>Beats attacks from the air.</source>
        <translation>Schlägt Angriffe aus der Luft.</translation>
    </message>
    <message>
        <source>Passes through projectiles.</source>
        <translation>Geht durch Geschosse.</translation>
    </message>
    <message>
        <source>Cannot be hit as it starts.</source>
        <translation>Ist zu Beginn unverwundbar.</translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>Verursacht {n} Schaden trotz Block.</numerusform>
            <numerusform>Verursacht {n} Schaden trotz Block.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: {notes}</source>
        <translation>{move}: {notes}</translation>
    </message>
    <message>
        <source>Knock your opponent out. When time runs out, the fuller health bar wins.</source>
        <translation>Schlage deinen Gegner k. o. Läuft die Zeit ab, gewinnt die vollere Lebensleiste.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block. A special or a super still chips your health. A blocked kick or rush leaves time to hit back.</source>
        <translation>Halte die Richtung vom Gegner weg, um zu blocken. Spezial und Super kosten dich trotzdem etwas Leben. Nach einem geblockten Tritt oder Ansturm bleibt Zeit zum Gegenschlag.</translation>
    </message>
    <message>
        <source>Throw an opponent who keeps blocking. If you are grabbed, press Throw at once to break free.</source>
        <translation>Wirf einen Gegner, der ständig blockt. Wirst du gepackt, drück sofort Wurf, um dich zu lösen.</translation>
    </message>
    <message>
        <source>Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut.</source>
        <translation>Ein Tritt in der Luft ist ein Sprungtritt. Gegen einen Gegner in der Luft wird Schlag zum Aufwärtshaken.</translation>
    </message>
    <message>
        <source>Press Special or Super as a punch or a kick lands, to cancel into it. A hit that interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each other.</source>
        <translation>Drücke Spezial oder Super, wenn ein Schlag oder Tritt trifft, um direkt anzuschließen. Ein Treffer, der einen Angriff unterbricht, ist ein Konter und betäubt länger. Geschosse heben sich auf.</translation>
    </message>
    <message>
        <source>Each fighter has a second special. Hold Down and press Special.</source>
        <translation>Jeder Kämpfer hat ein zweites Spezial. Halte Runter und drück Spezial.</translation>
    </message>
    <message>
        <source>Hitting, blocking and getting hit fill the meter. When it is full, you can use your super.</source>
        <translation>Treffen, Blocken und Einstecken füllen die Leiste. Ist sie voll, hast du deinen Super.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombos</translation>
    </message>
    <message>
        <source>Throw broken!</source>
        <translation>Wurf abgewehrt!</translation>
    </message>
    <message>
        <source>Counter!</source>
        <translation>Konter!</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>{number}</source>
        <translation>{number}</translation>
    </message>
    <message>
        <source>K.O.</source>
        <translation>K.O.</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>Zeit!</translation>
    </message>
    <message>
        <source>{lesson}: passed!</source>
        <translation>{lesson}: bestanden!</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Prüfung {number}</translation>
    </message>
    <message>
        <source>{lesson}: {advice}</source>
        <translation>{lesson}: {advice}</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Positionen zurücksetzen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Dummy, lessons and trials</source>
        <translation>Puppe, Lektionen und Prüfungen</translation>
    </message>
    <message>
        <source>Show the trial, or record the dummy</source>
        <translation>Prüfung vorführen oder Puppe aufnehmen</translation>
    </message>
    <message>
        <source>Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows hit boxes, and starts the lessons and your fighter’s combo trials.</source>
        <translation>Niemand geht k. o., und deine Leiste bleibt voll. Die Extras steuern die Puppe, zeigen Hitboxen und starten Lektionen und Kombo-Prüfungen.</translation>
    </message>
    <message>
        <source>Each hit shows its damage and frame advantage: how many frames sooner than the dummy you can act again.</source>
        <translation>Nach jedem Treffer siehst du den Schaden und deinen Framevorteil: wie viele Sechzigstelsekunden du vor der Puppe wieder handeln kannst.</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>Die Puppe</translation>
    </message>
    <message>
        <source>Frame advantage</source>
        <translation>Framevorteil</translation>
    </message>
    <message>
        <source>Punch, at an opponent in the air</source>
        <translation>Schlag, gegen einen Gegner in der Luft</translation>
    </message>
    <message>
        <source>Kick, in the air</source>
        <translation>Tritt, in der Luft</translation>
    </message>
    <message>
        <source>Throw, up close</source>
        <translation>Wurf, aus der Nähe</translation>
    </message>
    <message>
        <source>Down + Special</source>
        <translation>Runter + Spezial</translation>
    </message>
    <message>
        <source>Special, in the air</source>
        <translation>Spezial, in der Luft</translation>
    </message>
    <message>
        <source>Super, with a full meter</source>
        <translation>Super, bei voller Leiste</translation>
    </message>
    <message>
        <source>Damage {damage} · start-up {startup} · active {active} · recovery {recovery}</source>
        <translation>Schaden {damage} · Anlauf {startup} · aktiv {active} · Erholung {recovery}</translation>
    </message>
    <message>
        <source>On block: {sign}{frames}.</source>
        <translation>Geblockt: {sign}{frames}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>{n} Schaden</numerusform>
            <numerusform>{n} Schaden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>{n} Prüfung bestanden</numerusform>
            <numerusform>{n} Prüfungen bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>{n} Lektion bestanden</numerusform>
            <numerusform>{n} Lektionen bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay comes from a newer version of Clash Arcade.</source>
        <translation>Das Replay stammt aus einer neueren Version von Clash Arcade.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large for a replay.</source>
        <translation>Die Datei ist größer als 1 MB und zu groß für ein Replay.</translation>
    </message>
    <message>
        <source>The file is not a replay, or is damaged.</source>
        <translation>Die Datei ist kein Replay oder beschädigt.</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Das ist kein Replay.</translation>
    </message>
    <message>
        <source>The replay lacks or misnames {option}.</source>
        <translation>Im Replay fehlt {option} oder ist falsch benannt.</translation>
    </message>
    <message>
        <source>The replay breaks the rules.</source>
        <translation>Das Replay verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <translation>Wetzstein</translation>
    </message>
    <message>
        <source>Iron Skin</source>
        <translation>Eisenhaut</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Blasebalg</translation>
    </message>
    <message>
        <source>Deep Winter</source>
        <translation>Tiefer Winter</translation>
    </message>
    <message>
        <source>Dark Star</source>
        <translation>Dunkler Stern</translation>
    </message>
    <message>
        <source>Wellspring</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Midas Touch</source>
        <translation>Midashand</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Hitzeflimmern</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Burn.</source>
        <translation>Am Zugende erhältst du {amount}&#xa0;% des gegnerischen Brands als Block.</translation>
    </message>
    <message>
        <source>Dread</source>
        <translation>Grauen</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Doom.</source>
        <translation>Am Zugende erhältst du {amount}&#xa0;% des gegnerischen Unheils als Block.</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Frostbiss</translation>
    </message>
    <message>
        <source>At End Turn, Chill deals {amount}% of its stacks.</source>
        <translation>Am Zugende verursacht Kälte {amount}&#xa0;% ihrer Stapel als Schaden.</translation>
    </message>
    <message>
        <source>Headsman</source>
        <translation>Henker</translation>
    </message>
    <message>
        <source>At End Turn, finish off an enemy with {amount}% HP or less.</source>
        <translation>Am Zugende fällt ein Gegner mit höchstens {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Dornen</translation>
    </message>
    <message>
        <source>The enemy takes {amount}% of the damage that you block.</source>
        <translation>Der Gegner erleidet {amount}&#xa0;% des Schadens, den du blockst.</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>Steinwall</translation>
    </message>
    <message>
        <source>Keep {amount}% of your unused block.</source>
        <translation>Du behältst {amount}&#xa0;% des Blocks, den ein Angriff übrig lässt.</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Ansteckung</translation>
    </message>
    <message>
        <source>Each enemy starts with {amount}% of the last one’s statuses.</source>
        <translation>Jeder Gegner beginnt mit {amount}&#xa0;% der Zustände des vorigen.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>Each battle starts with {amount} extra energy.</source>
        <translation>Jeder Kampf beginnt mit {amount} Energie mehr.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>A card that costs 3 or more gives {amount} energy back.</source>
        <translation>Eine Karte, die 3 oder mehr kostet, gibt {amount} Energie zurück.</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Blutegel</translation>
    </message>
    <message>
        <source>Each card heals you for {amount}% of its base damage.</source>
        <translation>Jede Karte heilt dich um {amount}&#xa0;% ihres Grundschadens.</translation>
    </message>
    <message>
        <source>Troll Blood</source>
        <translation>Trollblut</translation>
    </message>
    <message>
        <source>A win heals {amount}% more of your max HP.</source>
        <translation>Ein Sieg heilt {amount}&#xa0;% deiner max. LP mehr.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Feuerball</translation>
    </message>
    <message>
        <source>Frost Hex</source>
        <translation>Frostfluch</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Aegis Titan</source>
        <translation>Ägis-Titan</translation>
    </message>
    <message>
        <source>Goldstorm</source>
        <translation>Goldsturm</translation>
    </message>
    <message>
        <source>Phoenix Nova</source>
        <translation>Phönixnova</translation>
    </message>
    <message>
        <source>Oracle Surge</source>
        <translation>Orakelflut</translation>
    </message>
    <message>
        <source>Void King</source>
        <translation>Leerekönig</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Streithammer</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>Zunder</translation>
    </message>
    <message>
        <source>Ember Ward</source>
        <translation>Glutschutz</translation>
    </message>
    <message>
        <source>Flashfire</source>
        <translation>Stichflamme</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Combust</source>
        <translation>Zündung</translation>
    </message>
    <message>
        <source>Rime Wall</source>
        <translation>Reifwall</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Schildstoß</translation>
    </message>
    <message>
        <source>Ice Lance</source>
        <translation>Eislanze</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Splittern</translation>
    </message>
    <message>
        <source>Absolute Zero</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Omen</translation>
    </message>
    <message>
        <source>Night Veil</source>
        <translation>Nachtflor</translation>
    </message>
    <message>
        <source>Soul Siphon</source>
        <translation>Seelensog</translation>
    </message>
    <message>
        <source>Death Knell</source>
        <translation>Totenglocke</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Schnitter</translation>
    </message>
    <message>
        <source>Training Dummy</source>
        <translation>Übungspuppe</translation>
    </message>
    <message>
        <source>It has no tricks. Use the round to heal.</source>
        <translation>Sie kennt keine Tricks. Nutze die Runde zum Heilen.</translation>
    </message>
    <message>
        <source>Goblin Duelist</source>
        <translation>Goblinfechter</translation>
    </message>
    <message>
        <source>Meet his Riposte with one big card, or with cards that do not attack.</source>
        <translation>Begegne seiner Riposte mit einer großen Karte oder mit Karten, die nicht angreifen.</translation>
    </message>
    <message>
        <source>Crystal Witch</source>
        <translation>Kristallhexe</translation>
    </message>
    <message>
        <source>Burn and Doom ignore her shield, and Chill weakens her Hex.</source>
        <translation>Brand und Unheil umgehen ihren Schild, und Kälte schwächt ihren Fluch.</translation>
    </message>
    <message>
        <source>Iron Captain</source>
        <translation>Eisenhauptmann</translation>
    </message>
    <message>
        <source>Hold your best cards while he winds up, then stagger him or block.</source>
        <translation>Spare deine besten Karten, während er ausholt. Bring ihn dann ins Taumeln oder blocke.</translation>
    </message>
    <message>
        <source>Dragon Banker</source>
        <translation>Drachenbankier</translation>
    </message>
    <message>
        <source>Let nothing through, and finish before the interest grows.</source>
        <translation>Lass nichts durch und siege, bevor die Zinsen wachsen.</translation>
    </message>
    <message>
        <source>Hoard Tyrant</source>
        <translation>Horttyrann</translation>
    </message>
    <message>
        <source>Have your heaviest cards in hand when he falls to half HP.</source>
        <translation>Halte deine stärksten Karten bereit, wenn er auf halbe LP fällt.</translation>
    </message>
    <message>
        <source>Lich Regent</source>
        <translation>Lichregent</translation>
    </message>
    <message>
        <source>Cash in your statuses before Grave Rite removes them.</source>
        <translation>Löse deine Zustände ein, bevor der Grabritus sie abwirft.</translation>
    </message>
    <message>
        <source>Eclipse Sovereign</source>
        <translation>Finsterfürst</translation>
    </message>
    <message>
        <source>Attack during the wind-up, and defend on the next turn.</source>
        <translation>Greife an, während er ausholt, und verteidige dich im nächsten Zug.</translation>
    </message>
    <message>
        <source>Oak Wand</source>
        <translation>Eichenstab</translation>
    </message>
    <message>
        <source>Ember Blade</source>
        <translation>Glutklinge</translation>
    </message>
    <message>
        <source>Storm Trident</source>
        <translation>Sturmdreizack</translation>
    </message>
    <message>
        <source>Dragonbone Wand</source>
        <translation>Drachenstab</translation>
    </message>
    <message>
        <source>Starfall Scepter</source>
        <translation>Sternzepter</translation>
    </message>
    <message>
        <source>Travel Coat</source>
        <translation>Reisemantel</translation>
    </message>
    <message>
        <source>Scale Mail</source>
        <translation>Schuppenhemd</translation>
    </message>
    <message>
        <source>Runic Plate</source>
        <translation>Runenpanzer</translation>
    </message>
    <message>
        <source>Sun Mantle</source>
        <translation>Sonnenmantel</translation>
    </message>
    <message>
        <source>Astral Aegis</source>
        <translation>Astralägis</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>Merchant Ring</source>
        <translation>Händlerring</translation>
    </message>
    <message>
        <source>Mana Prism</source>
        <translation>Manaprisma</translation>
    </message>
    <message>
        <source>Shadow Dice</source>
        <translation>Nachtwürfel</translation>
    </message>
    <message>
        <source>Eon Glass</source>
        <translation>Äonenglas</translation>
    </message>
    <message>
        <source>Spark Cat</source>
        <translation>Funkenkatze</translation>
    </message>
    <message>
        <source>Guard Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Coin Fox</source>
        <translation>Münzfuchs</translation>
    </message>
    <message>
        <source>Mana Owl</source>
        <translation>Manaeule</translation>
    </message>
    <message>
        <source>Void Dragon</source>
        <translation>Leeredrache</translation>
    </message>
    <message>
        <source>Starter Pack</source>
        <translation>Startpack</translation>
    </message>
    <message>
        <source>Rare Pack</source>
        <translation>Seltenes Pack</translation>
    </message>
    <message>
        <source>Mythic Pack</source>
        <translation>Mythisches Pack</translation>
    </message>
    <message>
        <source>Gear Pack</source>
        <translation>Itempack</translation>
    </message>
    <message>
        <source>Relic Gear Pack</source>
        <translation>Relikt-Itempack</translation>
    </message>
    <message>
        <source>Cosmic Gear Pack</source>
        <translation>Kosmos-Itempack</translation>
    </message>
    <message>
        <source>Small Egg</source>
        <translation>Kleines Ei</translation>
    </message>
    <message>
        <source>Glowing Egg</source>
        <translation>Leuchtendes Ei</translation>
    </message>
    <message>
        <source>Void Egg</source>
        <translation>Leere-Ei</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwinger</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposte</translation>
    </message>
    <message>
        <source>Crystal Ward</source>
        <translation>Kristallschutz</translation>
    </message>
    <message>
        <source>Piercing Hex</source>
        <translation>Stechfluch</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Ausholen</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Zermalmen</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Einsammeln</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Horten</translation>
    </message>
    <message>
        <source>Gold Avalanche</source>
        <translation>Goldlawine</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Lebensraub</translation>
    </message>
    <message>
        <source>Grave Rite</source>
        <translation>Grabritus</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>Düsternis</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>Totalität</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>Cards that block or heal also deal {amount} damage.</source>
        <translation>Karten, die blocken oder heilen, machen auch {amount} Schaden.</translation>
    </message>
    <message>
        <source>Defending deals damage.</source>
        <translation>Abwehr macht Schaden.</translation>
    </message>
    <message>
        <source>Hot Edge</source>
        <translation>Heiße Klinge</translation>
    </message>
    <message>
        <source>Attacks that cost 1 also add {amount} Burn.</source>
        <translation>Angriffe, die 1 kosten, geben auch {amount} Brand.</translation>
    </message>
    <message>
        <source>Cheap attacks burn.</source>
        <translation>Billige Angriffe brennen.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitzschlag</translation>
    </message>
    <message>
        <source>Each turn’s first attack deals {amount}% more, past any shield.</source>
        <translation>Der erste Angriff jedes Zugs macht {amount} % mehr, an jedem Schild vorbei.</translation>
    </message>
    <message>
        <source>Opens with lightning.</source>
        <translation>Eröffnet mit Blitz.</translation>
    </message>
    <message>
        <source>Dragonfire</source>
        <translation>Drachenfeuer</translation>
    </message>
    <message>
        <source>A card that costs 2 or more adds {amount}% of its damage as Burn.</source>
        <translation>Eine Karte, die 2 oder mehr kostet, gibt {amount}&#xa0;% ihres Schadens als Brand dazu.</translation>
    </message>
    <message>
        <source>Costly cards burn.</source>
        <translation>Teure Karten brennen.</translation>
    </message>
    <message>
        <source>Twin Star</source>
        <translation>Doppelstern</translation>
    </message>
    <message>
        <source>Each turn, card number {amount} is cast twice.</source>
        <translation>Die {amount}. Karte jedes Zuges wirkt doppelt.</translation>
    </message>
    <message>
        <source>Casts a card twice.</source>
        <translation>Wirkt eine Karte doppelt.</translation>
    </message>
    <message>
        <source>Noon Rest</source>
        <translation>Mittagsruhe</translation>
    </message>
    <message>
        <source>At End Turn, each unspent energy gives block worth {amount}% of your max HP.</source>
        <translation>Am Zugende gibt jede übrige Energie {amount}&#xa0;% deiner max. LP als Block.</translation>
    </message>
    <message>
        <source>Starwall</source>
        <translation>Sternwall</translation>
    </message>
    <message>
        <source>High Roller</source>
        <translation>Zocker</translation>
    </message>
    <message>
        <source>Stored Hours</source>
        <translation>Gesparte Stunden</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy carries into the next turn.</source>
        <translation>Bis zu {amount} übrige Energie bleibt für den nächsten Zug.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Erstes Licht</translation>
    </message>
    <message>
        <source>Lingering</source>
        <translation>Nachhall</translation>
    </message>
    <message>
        <source>A card that uses up a status leaves {amount}% of it.</source>
        <translation>Eine Karte, die einen Zustand tilgt, lässt {amount}&#xa0;% davon übrig.</translation>
    </message>
    <message>
        <source>Burn deals 1 damage per stack when you end the turn, then drops by 1.</source>
        <translation>Brand verursacht am Zugende seine Stapel als Schaden und sinkt dann um 1.</translation>
    </message>
    <message>
        <source>Chill weakens the enemy’s next attack by 1 per stack, then drops by 1.</source>
        <translation>Kälte senkt den nächsten Angriff des Gegners um ihre Stapel und sinkt dann um 1.</translation>
    </message>
    <message>
        <source>Doom deals {damage} damage per stack when you end the turn, then drops by 1.</source>
        <translation>Unheil verursacht am Zugende {damage} Schaden pro Stapel und sinkt dann um 1.</translation>
    </message>
    <message>
        <source>Battle Training</source>
        <translation>Kampftraining</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>Vitalität</translation>
    </message>
    <message>
        <source>Focus Core</source>
        <translation>Fokuskern</translation>
    </message>
    <message>
        <source>Guard Mastery</source>
        <translation>Schutzkunst</translation>
    </message>
    <message>
        <source>Fortune Path</source>
        <translation>Glückspfad</translation>
    </message>
    <message>
        <source>Warlord</source>
        <translation>Kriegsherr</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Zähigkeit</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Zauberei</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Bollwerk</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Geldsegen</translation>
    </message>
    <message>
        <source>Energy Core</source>
        <translation>Energiekern</translation>
    </message>
    <message>
        <source>Power Rune</source>
        <translation>Machtrune</translation>
    </message>
    <message>
        <source>Armor Rune</source>
        <translation>Schutzrune</translation>
    </message>
    <message>
        <source>Deal {damage} damage.</source>
        <translation>{damage} Schaden.</translation>
    </message>
    <message>
        <source>Gain {block} block.</source>
        <translation>+{block} Block.</translation>
    </message>
    <message>
        <source>Deal {damage} damage. Free.</source>
        <translation>{damage} Schaden. Gratis.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Sog</translation>
    </message>
    <message>
        <source>Deal {damage}. Heal {heal}.</source>
        <translation>{damage} Schaden. Heilt {heal}.</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>Zorn</translation>
    </message>
    <message>
        <source>+{strength} attack this battle, then hit {damage}.</source>
        <translation>+{strength} Angriff im Kampf, dann {damage} Schaden.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Gain {block} block and +{stored_energy} max energy next turn.</source>
        <translation>+{block} Block, nächster Zug +{stored_energy} max. Energie.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Toxin</translation>
    </message>
    <message>
        <source>Deal {damage}. Enemy loses {weaken} attack.</source>
        <translation>{damage} Schaden. Gegner: −{weaken} Angriff.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Gain {block} block. Draw a card.</source>
        <translation>+{block} Block. Ziehe eine Karte.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hexerei</translation>
    </message>
    <message>
        <source>Does nothing. Play it to remove it.</source>
        <translation>Nutzlos. Spielen, und sie ist weg.</translation>
    </message>
    <message>
        <source>Goblin Gambler</source>
        <translation>Goblinzocker</translation>
    </message>
    <message>
        <source>Shield Imp</source>
        <translation>Schildwicht</translation>
    </message>
    <message>
        <source>Crystal Duelist</source>
        <translation>Kristall-Fechter</translation>
    </message>
    <message>
        <source>Ladder Warden</source>
        <translation>Leiter-Wächter</translation>
    </message>
    <message>
        <source>Crown Hydra</source>
        <translation>Kronenhydra</translation>
    </message>
    <message>
        <source>Add {card}</source>
        <translation>Neu: {card}</translation>
    </message>
    <message>
        <source>+{damage} Strike Damage</source>
        <translation>+{damage} Hiebschaden</translation>
    </message>
    <message>
        <source>All attack cards hit harder.</source>
        <translation>Alle Angriffskarten treffen härter.</translation>
    </message>
    <message>
        <source>+{block} Block</source>
        <translation>+{block} Block</translation>
    </message>
    <message>
        <source>All block cards give more armor.</source>
        <translation>Alle Blockkarten schützen besser.</translation>
    </message>
    <message>
        <source>+{max_hp} Max HP</source>
        <translation>+{max_hp} max. LP</translation>
    </message>
    <message>
        <source>Raise max HP by {max_hp} and heal {max_hp}.</source>
        <translation>Erhöht die max. LP um {max_hp} und heilt {max_hp}.</translation>
    </message>
    <message>
        <source>It deals your block as extra damage.</source>
        <translation>Dein Block zählt als Schaden dazu.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each card played this turn.</source>
        <translation>+{amount} je Karte in diesem Zug.</translation>
    </message>
    <message>
        <source>It deals {amount} more to an enemy at half HP.</source>
        <translation>+{amount} gegen Gegner mit halben LP.</translation>
    </message>
    <message>
        <source>It deals their poison as extra damage.</source>
        <translation>Sein Gift zählt als Schaden dazu.</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Reap</source>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Giftzahn</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Fäulnis</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Smog</translation>
    </message>
    <message>
        <source>Brew</source>
        <translation>Gebräu</translation>
    </message>
    <message>
        <source>Fester</source>
        <translation>Eitern</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>Rammen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Jab</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>Weitblick</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Pakt</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Cellar Ooze</source>
        <translation>Kellerschleim</translation>
    </message>
    <message>
        <source>Rat Brigand</source>
        <translation>Rattenräuber</translation>
    </message>
    <message>
        <source>Sporeling</source>
        <translation>Sporling</translation>
    </message>
    <message>
        <source>Grinning Mimic</source>
        <translation>Grinsekiste</translation>
    </message>
    <message>
        <source>Bone King</source>
        <translation>Knochenkönig</translation>
    </message>
    <message>
        <source>Biting Tome</source>
        <translation>Beißbuch</translation>
    </message>
    <message>
        <source>Candle Wraith</source>
        <translation>Kerzengeist</translation>
    </message>
    <message>
        <source>Owl Scholar</source>
        <translation>Gelehrte Eule</translation>
    </message>
    <message>
        <source>Clockwork Golem</source>
        <translation>Uhrwerkgolem</translation>
    </message>
    <message>
        <source>Void Watcher</source>
        <translation>Leereauge</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Sturm-Dschinn</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gargoyle</translation>
    </message>
    <message>
        <source>Star Archmage</source>
        <translation>Sternenmagier</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ansporn</translation>
    </message>
    <message>
        <source>Gain {amount} attack each turn.</source>
        <translation>+{amount} Angriff in jedem Zug.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison each turn.</source>
        <translation>Gibt in jedem Zug {amount} Gift.</translation>
    </message>
    <message>
        <source>Gain {amount} block each turn.</source>
        <translation>+{amount} Block in jedem Zug.</translation>
    </message>
    <message>
        <source>Deal {amount} damage to whoever strikes you.</source>
        <translation>Wer dich schlägt, nimmt {amount} Schaden.</translation>
    </message>
    <message>
        <source>Each card also deals {amount} damage.</source>
        <translation>Jede Karte macht dazu {amount} Schaden.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasma</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Ägis</translation>
    </message>
    <message>
        <source>Briar</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Wolf Tooth</source>
        <translation>Wolfszahn</translation>
    </message>
    <message>
        <source>Start each fight with +{amount} attack.</source>
        <translation>Beginne jeden Kampf mit +{amount} Angriff.</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>Kriegstrommel</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives +{amount} attack.</source>
        <translation>Jede vierte Karte eines Zuges gibt +{amount} Angriff.</translation>
    </message>
    <message>
        <source>Spyglass</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Enemies start with {amount} exposed.</source>
        <translation>Gegner beginnen mit Entblößt {amount}.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>Each hit of your attack cards adds {amount} poison.</source>
        <translation>Jeder Treffer deiner Angriffskarten gibt {amount} Gift.</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <translation>Moorkröte</translation>
    </message>
    <message>
        <source>Enemies start with {amount} poison.</source>
        <translation>Gegner beginnen mit {amount} Gift.</translation>
    </message>
    <message>
        <source>Sealed Urn</source>
        <translation>Urne</translation>
    </message>
    <message>
        <source>Poison never fades. Enemies start with {amount}.</source>
        <translation>Gift schwindet nie. Gegner beginnen mit {amount}.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Start each fight with {amount} block.</source>
        <translation>Beginne jeden Kampf mit {amount} Block.</translation>
    </message>
    <message>
        <source>Turtle Shell</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Keep {amount}% of your block from turn to turn.</source>
        <translation>Behalte von Zug zu Zug {amount}&#xa0;% deines Blocks.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>When you are struck, deal {amount}.</source>
        <translation>Wirst du getroffen: {amount} Schaden.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Dreizack</translation>
    </message>
    <message>
        <source>Each card that gives block also deals {amount}.</source>
        <translation>Jede Karte, die Block gibt, macht auch {amount} Schaden.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Enemies start with {amount} chill.</source>
        <translation>Gegner beginnen mit {amount} Kälte.</translation>
    </message>
    <message>
        <source>Paper Charm</source>
        <translation>Bannzettel</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives {amount} block.</source>
        <translation>Jede vierte Karte eines Zuges gibt {amount} Block.</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Each card that costs 0 also deals {amount}.</source>
        <translation>Jede Karte, die 0 kostet, macht auch {amount} Schaden.</translation>
    </message>
    <message>
        <source>Long Scroll</source>
        <translation>Lange Rolle</translation>
    </message>
    <message>
        <source>At {amount}% of your HP or less, draw one more card each turn.</source>
        <translation>Bei höchstens {amount}&#xa0;% LP ziehst du jeden Zug eine Karte mehr.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Your first turn has +{amount} energy.</source>
        <translation>Dein erster Zug hat +{amount} Energie.</translation>
    </message>
    <message>
        <source>Twin Mask</source>
        <translation>Doppelmaske</translation>
    </message>
    <message>
        <source>Against a boss, your first card is played twice.</source>
        <translation>Gegen einen Boss wirkt deine erste Karte doppelt.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Deal {amount} as each of your turns begins.</source>
        <translation>Zu Beginn jedes deiner Züge: {amount} Schaden.</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Heal {amount} after each fight.</source>
        <translation>Heilt nach jedem Kampf {amount}.</translation>
    </message>
    <message>
        <source>Witch Apple</source>
        <translation>Hexenapfel</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <translation>Phönixei</translation>
    </message>
    <message>
        <source>The first time you die, revive with {amount} HP.</source>
        <translation>Fällst du zum ersten Mal, stehst du mit {amount} LP auf.</translation>
    </message>
    <message>
        <source>Tool Kit</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Upgrade {amount} of your cards at random.</source>
        <translation>Verbessert {amount} zufällige Karten.</translation>
    </message>
    <message>
        <source>Gains {amount} block on every other turn.</source>
        <translation>Erhält jeden zweiten Zug {amount} Block.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Aufladen</translation>
    </message>
    <message>
        <source>Rests on one turn in three, then attacks for double plus {amount}.</source>
        <translation>Ruht jeden dritten Zug und greift dann doppelt plus {amount} an.</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Fluch</translation>
    </message>
    <message>
        <source>Its first attack puts {amount} Hex in your deck for the battle.</source>
        <translation>Sein erster Angriff legt für den Kampf {amount}× Hexerei in dein Deck.</translation>
    </message>
    <message>
        <source>It slips {amount} Hex into your deck.</source>
        <translation>Er schiebt dir {amount}× Hexerei ins Deck.</translation>
    </message>
    <message>
        <source>Hitting it deals {amount} damage to you, unless it dies. You can block that.</source>
        <translation>Jeder Treffer, den er überlebt, kostet dich {amount}. Block fängt das ab.</translation>
    </message>
    <message>
        <source>Its thorns deal {amount}.</source>
        <translation>Seine Dornen verursachen {amount}.</translation>
    </message>
    <message>
        <source>Heals for the damage it deals you, up to {amount}.</source>
        <translation>Heilt sich um die LP, die sein Angriff dir nimmt, bis zu {amount}.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Wut</translation>
    </message>
    <message>
        <source>At half its HP or less, it attacks for {amount} more.</source>
        <translation>Ab halben LP greift er mit {amount} mehr an.</translation>
    </message>
    <message>
        <source>You draw {amount} card fewer on the first turn.</source>
        <translation>Im ersten Zug ziehst du {amount} Karte weniger.</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>Durchstoß</translation>
    </message>
    <message>
        <source>{amount} damage of each attack passes through your block.</source>
        <translation>{amount} Schaden jedes Angriffs geht durch deinen Block.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Aderlass</translation>
    </message>
    <message>
        <source>An attack that hurts you takes {amount} energy from your next turn.</source>
        <translation>Ein Angriff, der dich verletzt, raubt deinem nächsten Zug {amount} Energie.</translation>
    </message>
    <message>
        <source>It drains {amount} energy.</source>
        <translation>Er raubt {amount} Energie.</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Neues Leben</translation>
    </message>
    <message>
        <source>The first time it dies, it revives with {amount} HP.</source>
        <translation>Fällt er zum ersten Mal, steht er mit {amount} LP auf.</translation>
    </message>
    <message>
        <source>It rises again with {amount} HP!</source>
        <translation>Er steht mit {amount} LP wieder auf!</translation>
    </message>
    <message>
        <source>Get it down to {hp} HP by round {round} to recruit it. It runs off if anyone faints.</source>
        <translation>Bring die Kreatur bis Runde {round} auf höchstens {hp} LP, dann fasst sie Vertrauen. Geht jemand k. o., läuft sie davon.</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eifrig</translation>
    </message>
    <message>
        <source>Uses Burst as soon as it is ready.</source>
        <translation>Nutzt Stoß, sobald er bereit ist.</translation>
    </message>
    <message>
        <source>Like the tide</source>
        <translation>Wie die Gezeiten</translation>
    </message>
    <message>
        <source>Goes Strike, Guard, Burst, and round again.</source>
        <translation>Hieb, Deckung, Stoß und wieder von vorn.</translation>
    </message>
    <message>
        <source>Hot-headed</source>
        <translation>Hitzköpfig</translation>
    </message>
    <message>
        <source>Strikes, but repays a big move with one in the next round.</source>
        <translation>Nutzt Hieb, vergilt aber eine große Attacke in der nächsten Runde.</translation>
    </message>
    <message>
        <source>Doting</source>
        <translation>Fürsorglich</translation>
    </message>
    <message>
        <source>Heals as soon as a creature is under half HP.</source>
        <translation>Heilt, sobald eine Kreatur unter halben LP ist.</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>Nachahmer</translation>
    </message>
    <message>
        <source>Does whatever you did in the last round.</source>
        <translation>Tut, was du in der letzten Runde getan hast.</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Wachsam</translation>
    </message>
    <message>
        <source>Guards while your Burst is charged, but never twice in a row.</source>
        <translation>Geht in Deckung, solange dein Stoß geladen ist, aber nie zweimal in Folge.</translation>
    </message>
    <message>
        <source>Shifty</source>
        <translation>Gerissen</translation>
    </message>
    <message>
        <source>Flees a type that beats his, but never twice in a row.</source>
        <translation>Flieht vor einem überlegenen Typ, aber nie zweimal in Folge.</translation>
    </message>
    <message>
        <source>Showy</source>
        <translation>Prahlerisch</translation>
    </message>
    <message>
        <source>Opens with each signature move, then Bursts when she can.</source>
        <translation>Eröffnet mit jeder Paradeattacke und nutzt dann Stoß, wann sie kann.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Hellsichtig</translation>
    </message>
    <message>
        <source>Expects your Burst, or else your signature move, and answers it.</source>
        <translation>Erwartet deinen Stoß, sonst deine Paradeattacke, und kontert.</translation>
    </message>
    <message>
        <source>Busy as a bee</source>
        <translation>Bienenfleißig</translation>
    </message>
    <message>
        <source>Strikes three times, and makes a big move in every fourth round.</source>
        <translation>Nutzt dreimal Hieb und in jeder vierten Runde eine große Attacke.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Geduldig</translation>
    </message>
    <message>
        <source>Guards in odd rounds, and hits as hard as he can in even ones.</source>
        <translation>Geht in ungeraden Runden in Deckung und schlägt in geraden mit voller Kraft zu.</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Rastlos</translation>
    </message>
    <message>
        <source>Switches in every third round.</source>
        <translation>Wechselt in jeder dritten Runde.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Nach Lehrbuch</translation>
    </message>
    <message>
        <source>Uses each learned move that is ready, then Burst, then Strike.</source>
        <translation>Nutzt jede erlernte Attacke, die bereit ist, dann Stoß, dann Hieb.</translation>
    </message>
    <message>
        <source>Slow cooker</source>
        <translation>Auf kleiner Flamme</translation>
    </message>
    <message>
        <source>Strikes, and saves the big moves until you are under half HP.</source>
        <translation>Nutzt Hieb und spart große Attacken auf, bis du unter halben LP bist.</translation>
    </message>
    <message>
        <source>Storm chaser</source>
        <translation>Auf Sturmjagd</translation>
    </message>
    <message>
        <source>Makes a big move only after you Guard, Heal or switch.</source>
        <translation>Nutzt große Attacken nur nach Deckung, Heilen oder Wechsel von dir.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Sterngucker</translation>
    </message>
    <message>
        <source>Switches to a type that beats yours, but never twice in a row.</source>
        <translation>Wechselt zu einem Typ, der deinen schlägt, aber nie zweimal in Folge.</translation>
    </message>
    <message>
        <source>Deep diver</source>
        <translation>Tieftaucherin</translation>
    </message>
    <message>
        <source>Makes a big move when she can, and Guards after each.</source>
        <translation>Nutzt eine große Attacke, wann sie kann, und geht nach jeder in Deckung.</translation>
    </message>
    <message>
        <source>Quick study</source>
        <translation>Lernt schnell</translation>
    </message>
    <message>
        <source>Expects your last move again, or else a Strike, and answers it.</source>
        <translation>Erwartet noch einmal deine letzte Aktion, sonst einen Hieb, und kontert.</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>A burn costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Ein Brand kostet {rounds} Runden lang je {harm}&#xa0;% der vollen LP.</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Schläfrig</translation>
    </message>
    <message>
        <source>A drowsy creature deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Eine schläfrige Kreatur verursacht {rounds} Runden lang {weakness}&#xa0;% weniger.</translation>
    </message>
    <message>
        <source>Hits, and leaves a burn.</source>
        <translation>Trifft und setzt in Brand.</translation>
    </message>
    <message>
        <source>Sap Drain</source>
        <translation>Saftraub</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Trugbild</translation>
    </message>
    <message>
        <source>Hits first, and dodges this round’s attack.</source>
        <translation>Trifft zuerst und weicht dem Angriff der Runde aus.</translation>
    </message>
    <message>
        <source>Soul Feast</source>
        <translation>Seelenmahl</translation>
    </message>
    <message>
        <source>Hits hard, and before any other attack.</source>
        <translation>Trifft hart und vor jedem anderen Angriff.</translation>
    </message>
    <message>
        <source>Slow tortoise with a live volcano for a shell.</source>
        <translation>Langsame Schildkröte mit einem Vulkan als Panzer.</translation>
    </message>
    <message>
        <source>Hot Shell</source>
        <translation>Glutpanzer</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>Bouncy toadstool that puts its rivals to sleep.</source>
        <translation>Hüpfender Pilz, der seine Rivalen einschläfert.</translation>
    </message>
    <message>
        <source>Soft Cap</source>
        <translation>Weicher Hut</translation>
    </message>
    <message>
        <source>Sleep Spores</source>
        <translation>Schlafsporen</translation>
    </message>
    <message>
        <source>Hits, and makes the rival drowsy.</source>
        <translation>Trifft und macht den Rivalen schläfrig.</translation>
    </message>
    <message>
        <source>Gentle sky whale that brings its own rain.</source>
        <translation>Sanfter Himmelswal, der seinen Regen mitbringt.</translation>
    </message>
    <message>
        <source>Ebb Tide</source>
        <translation>Ebbe</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Platzregen</translation>
    </message>
    <message>
        <source>Deals {amount}% more at half HP or less.</source>
        <translation>Verursacht bei höchstens halben LP {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round.</source>
        <translation>Regeneriert jede Runde {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Hits, and regains {amount}% of the damage.</source>
        <translation>Trifft und heilt {amount}&#xa0;% des Schadens.</translation>
    </message>
    <message>
        <source>Its counters deal {amount}% more.</source>
        <translation>Konter verursachen {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP.</source>
        <translation>Ein K. o. heilt {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Whoever uses Strike on it loses {amount}% HP.</source>
        <translation>Ein Hieb kostet den Angreifer {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Hits, and takes {amount}% HP from the bench.</source>
        <translation>Trifft und nimmt der Bank {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Takes {amount}% less from a Burst.</source>
        <translation>Erleidet durch Stoß {amount}&#xa0;% weniger.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP when it switches out.</source>
        <translation>Heilt beim Auswechseln {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Hits, and restores {amount}% HP to its squad.</source>
        <translation>Trifft und heilt sein Team um {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Hooded serpent that no guard can stop.</source>
        <translation>Kobra, die keine Deckung aufhält.</translation>
    </message>
    <message>
        <source>Needle Fang</source>
        <translation>Nadelzahn</translation>
    </message>
    <message>
        <source>Its attacks ignore a guard.</source>
        <translation>Angriffe ignorieren Deckung.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Finsternis</translation>
    </message>
    <message>
        <source>Takes {cut}% of the rival’s remaining HP.</source>
        <translation>Nimmt dem Rivalen {cut}&#xa0;% seiner jetzigen LP.</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>Kürbisfeld</translation>
    </message>
    <message>
        <source>I only know one trick, but it is a big one!</source>
        <translation>Ich kann nur einen Trick, aber der hat es in sich!</translation>
    </message>
    <message>
        <source>Time to learn a second trick.</source>
        <translation>Zeit für einen zweiten Trick.</translation>
    </message>
    <message>
        <source>Coral Cove</source>
        <translation>Korallenbucht</translation>
    </message>
    <message>
        <source>In, out and crash. The sea never tires of it.</source>
        <translation>Rein, raus und Brecher. Das Meer wird es nie leid.</translation>
    </message>
    <message>
        <source>The tide goes out. It will be back.</source>
        <translation>Die Flut geht. Sie kommt wieder.</translation>
    </message>
    <message>
        <source>Cinder Forge</source>
        <translation>Glutschmiede</translation>
    </message>
    <message>
        <source>Go on, hit me. See what happens.</source>
        <translation>Na los, schlag zu. Wirst schon sehen.</translation>
    </message>
    <message>
        <source>Ha! Now that is how to strike iron.</source>
        <translation>Ha! So schmiedet man Eisen.</translation>
    </message>
    <message>
        <source>Toadstool Glade</source>
        <translation>Pilzlichtung</translation>
    </message>
    <message>
        <source>Not one scratch on my darlings, please.</source>
        <translation>Kein Kratzer an meinen Lieblingen, bitte.</translation>
    </message>
    <message>
        <source>Hush now, darlings. We will have tea.</source>
        <translation>Ganz ruhig, meine Lieblinge. Jetzt gibt es Tee.</translation>
    </message>
    <message>
        <source>Crystal Hollow</source>
        <translation>Kristallgrotte</translation>
    </message>
    <message>
        <source>After you. After you. After you.</source>
        <translation>Nach dir. Nach dir. Nach dir.</translation>
    </message>
    <message>
        <source>Well done. Well done. Well done.</source>
        <translation>Gut gemacht. Gut gemacht. Gut gemacht.</translation>
    </message>
    <message>
        <source>Frostgate</source>
        <translation>Frosttor</translation>
    </message>
    <message>
        <source>I see that Burst of yours. Try it.</source>
        <translation>Ich sehe deinen Stoß kommen. Versuch es.</translation>
    </message>
    <message>
        <source>Even a wall of ice melts in the end.</source>
        <translation>Auch eine Wand aus Eis schmilzt irgendwann.</translation>
    </message>
    <message>
        <source>Mirage Dunes</source>
        <translation>Trugdünen</translation>
    </message>
    <message>
        <source>Aim where I will be, and not where I am.</source>
        <translation>Ziele, wo ich sein werde, nicht wo ich bin.</translation>
    </message>
    <message>
        <source>So you found me after all.</source>
        <translation>Du hast mich also doch gefunden.</translation>
    </message>
    <message>
        <source>Moonlit Yard</source>
        <translation>Mondhof</translation>
    </message>
    <message>
        <source>Why save the best for last?</source>
        <translation>Warum das Beste bis zum Schluss aufheben?</translation>
    </message>
    <message>
        <source>And the curtain falls. Bravo!</source>
        <translation>Und der Vorhang fällt. Bravo!</translation>
    </message>
    <message>
        <source>Sky Temple</source>
        <translation>Himmelstempel</translation>
    </message>
    <message>
        <source>Everyone reaches for their best move. Will you?</source>
        <translation>Jeder greift zu seiner besten Attacke. Du auch?</translation>
    </message>
    <message>
        <source>I never saw that coming. The title is yours.</source>
        <translation>Das habe ich nicht kommen sehen. Der Titel gehört dir.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>the Lamplighter</source>
        <translation>der Laternenmann</translation>
    </message>
    <message>
        <source>Old Lamp</source>
        <translation>Alte Lampe</translation>
    </message>
    <message>
        <source>Start each fight with a wisp.</source>
        <translation>Beginne jeden Kampf mit einem Irrlicht.</translation>
    </message>
    <message>
        <source>When your turn ends, each wisp deals {wisp} damage to your target. At most {most_wisps} can burn at once.</source>
        <translation>Am Ende deines Zugs macht jedes Irrlicht {wisp} Schaden an deinem Ziel. Höchstens {most_wisps} brennen zugleich.</translation>
    </message>
    <message>
        <source>Your wisps grow by {amount}.</source>
        <translation>Neue Irrlichter: {amount}.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Lichtkranz</translation>
    </message>
    <message>
        <source>Each wisp gives {amount} block each turn.</source>
        <translation>Jedes Irrlicht gibt {amount} Block pro Zug.</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <translation>Lampenöl</translation>
    </message>
    <message>
        <source>Each wisp deals {amount} more damage.</source>
        <translation>Jedes Irrlicht macht {amount} Schaden mehr.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Light a wisp each turn.</source>
        <translation>Entzünde in jedem Zug ein Irrlicht.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Leuchtfeuer</translation>
    </message>
    <message>
        <source>Your wisps strike once more.</source>
        <translation>Irrlichter schlagen einmal mehr zu.</translation>
    </message>
    <message>
        <source>Rekindle</source>
        <translation>Neue Glut</translation>
    </message>
    <message>
        <source>After you spend wisps, light {amount}.</source>
        <translation>Opferst du Irrlichter, entzünde {amount}.</translation>
    </message>
    <message>
        <source>Afterglow</source>
        <translation>Nachglut</translation>
    </message>
    <message>
        <source>Gain {amount} block for each wisp you spend.</source>
        <translation>+{amount} Block je Irrlicht, das du opferst.</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Hexenkater</translation>
    </message>
    <message>
        <source>When you gain a Hex, deal {amount} damage to all.</source>
        <translation>Jede neue Hexerei macht {amount} Schaden an alle.</translation>
    </message>
    <message>
        <source>Grimoire</source>
        <translation>Grimoire</translation>
    </message>
    <message>
        <source>When you draw a Hex, gain {amount} block and draw again.</source>
        <translation>Ziehst du Hexerei, nimm {amount} Block und ziehe neu.</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>Hexenzirkel</translation>
    </message>
    <message>
        <source>A Hex that you play deals {amount} damage and returns its energy.</source>
        <translation>Hexerei macht {amount} Schaden und gibt Energie zurück.</translation>
    </message>
    <message>
        <source>Spend your wisps.</source>
        <translation>Opfere die Irrlichter.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp.</source>
        <translation>+{amount} je Irrlicht.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each wisp.</source>
        <translation>+{amount} je Irrlicht.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp spent.</source>
        <translation>+{amount} je geopfertes Irrlicht.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each Hex you have.</source>
        <translation>+{amount} je Hexerei.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each Hex you have.</source>
        <translation>+{amount} je Hexerei.</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Beckon</source>
        <translation>Wink</translation>
    </message>
    <message>
        <source>Your wisps strike now.</source>
        <translation>Sie schlagen sofort zu.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Leuchtkäfer</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Umzug</translation>
    </message>
    <message>
        <source>Then double your wisps.</source>
        <translation>Dann verdopple sie.</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Snuff</source>
        <translation>Auspusten</translation>
    </message>
    <message>
        <source>Tinder</source>
        <translation>Reisig</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>Sengen</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Long Wick</source>
        <translation>Docht</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Morgenrot</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Jinx</source>
        <translation>Böser Blick</translation>
    </message>
    <message>
        <source>Salt Circle</source>
        <translation>Salzkreis</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Lohe</translation>
    </message>
    <message>
        <source>Burn the Hexes in your piles.</source>
        <translation>Verbrennt Hexerei in den Stapeln.</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>Spukstunde</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Blüte</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Leere</translation>
    </message>
    <message>
        <source>Fast fire drake with sharp burst damage.</source>
        <translation>Flinker Feuerdrache mit scharfem Stoß.</translation>
    </message>
    <message>
        <source>Sturdy drake that heals better than the rest.</source>
        <translation>Robuster Drache, der am besten heilt.</translation>
    </message>
    <message>
        <source>Quick spirit with clean tempo and sharp counters.</source>
        <translation>Schneller Geist mit Tempo und scharfen Kontern.</translation>
    </message>
    <message>
        <source>Glass-cannon phantom with the hardest burst.</source>
        <translation>Zerbrechliches Phantom mit dem härtesten Stoß.</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with clash-arcade://street#</source>
        <translation>Das ist keine Einladung. Eine solche beginnt mit clash-arcade://street#</translation>
    </message>
    <message>
        <source>That invitation is damaged or cut short. Ask for it again.</source>
        <translation>Die Einladung ist beschädigt oder abgeschnitten. Bitte noch einmal darum.</translation>
    </message>
    <message>
        <source>That invitation comes from a newer version of Clash Arcade.</source>
        <translation>Die Einladung stammt aus einer neueren Version von Clash Arcade.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>Balanced brawler with a fast fireball.</source>
        <translation>Allrounder mit schnellem Feuerball.</translation>
    </message>
    <message>
        <source>Lightning Rush</source>
        <translation>Blitzsturm</translation>
    </message>
    <message>
        <source>Quick striker with a lightning rush dash.</source>
        <translation>Flinker Angreifer mit Blitzsturm.</translation>
    </message>
    <message>
        <source>Tankier fighter who freezes with an ice lance.</source>
        <translation>Zäher Kämpfer, dessen Eislanze einfriert.</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>Aufwärtshaken</translation>
    </message>
    <message>
        <source>Flying kick</source>
        <translation>Sprungtritt</translation>
    </message>
    <message>
        <source>Its wings turn the night sky red.</source>
        <translation>Seine Schwingen färben den Nachthimmel rot.</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Its Burst leaves a burn.</source>
        <translation>Sein Stoß setzt in Brand.</translation>
    </message>
    <message>
        <source>A whole forest takes root on its back.</source>
        <translation>Auf seinem Rücken wurzelt ein ganzer Wald.</translation>
    </message>
    <message>
        <source>Old Growth</source>
        <translation>Urwald</translation>
    </message>
    <message>
        <source>While it is out, its whole squad regains {amount}% HP each round.</source>
        <translation>Solange es kämpft, regeneriert sein ganzes Team jede Runde {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>It wears the northern lights as a veil.</source>
        <translation>Es trägt das Nordlicht als Schleier.</translation>
    </message>
    <message>
        <source>Mirror Veil</source>
        <translation>Spiegelhülle</translation>
    </message>
    <message>
        <source>Its guard counters any attack.</source>
        <translation>Seine Deckung kontert jeden Angriff.</translation>
    </message>
    <message>
        <source>Every lamp goes out where it passes.</source>
        <translation>Wo es vorbeizieht, erlischt jede Lampe.</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <translation>Seelenernte</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP, and adds as much to its damage.</source>
        <translation>Ein K. o. heilt {amount}&#xa0;% LP und erhöht seinen Schaden um ebenso viel.</translation>
    </message>
    <message>
        <source>Maps have mistaken it for a mountain.</source>
        <translation>Auf mancher Karte ist es als Berg verzeichnet.</translation>
    </message>
    <message>
        <source>Molten Shell</source>
        <translation>Magmapanzer</translation>
    </message>
    <message>
        <source>Whoever hits it loses {amount}% HP.</source>
        <translation>Jeder Treffer kostet den Angreifer {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>It rules a kingdom that is fast asleep.</source>
        <translation>Es regiert ein Königreich im Tiefschlaf.</translation>
    </message>
    <message>
        <source>Spore Cloud</source>
        <translation>Sporenwolke</translation>
    </message>
    <message>
        <source>A Burst on it makes the attacker drowsy.</source>
        <translation>Wer es mit einem Stoß trifft, wird schläfrig.</translation>
    </message>
    <message>
        <source>Thunder follows wherever it swims.</source>
        <translation>Wohin es auch schwimmt, der Donner folgt.</translation>
    </message>
    <message>
        <source>Storm Surge</source>
        <translation>Sturmflut</translation>
    </message>
    <message>
        <source>When it switches in, the rival loses {amount}% HP.</source>
        <translation>Wird es eingewechselt, verliert der Rivale {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>It swallows the light, and then the shadow.</source>
        <translation>Es verschlingt das Licht und dann den Schatten.</translation>
    </message>
    <message>
        <source>Hollow Fang</source>
        <translation>Hohlzahn</translation>
    </message>
    <message>
        <source>It ignores a guard, and regains {amount}% of the damage.</source>
        <translation>Ignoriert Deckung und heilt {amount}&#xa0;% des Schadens.</translation>
    </message>
    <message>
        <source>Each of its tails is a wildfire.</source>
        <translation>Jeder seiner Schweife ist ein Lauffeuer.</translation>
    </message>
    <message>
        <source>Wild Heart</source>
        <translation>Wildes Herz</translation>
    </message>
    <message>
        <source>Its Burst recharges a round sooner, and deals {amount}% more.</source>
        <translation>Sein Stoß lädt eine Runde schneller auf und verursacht {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Its horns were poured, not grown.</source>
        <translation>Seine Hörner sind gegossen, nicht gewachsen.</translation>
    </message>
    <message>
        <source>Forge Heat</source>
        <translation>Schmiedeglut</translation>
    </message>
    <message>
        <source>After each hit on it, it deals {amount}% more until it leaves.</source>
        <translation>Nach jedem erlittenen Treffer verursacht es bis zum Auswechseln {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>It clears a hedge, and takes the hedge along.</source>
        <translation>Es springt über die Hecke und nimmt sie gleich mit.</translation>
    </message>
    <message>
        <source>Briar Crown</source>
        <translation>Rankenkrone</translation>
    </message>
    <message>
        <source>It guards as it switches in, and its counters deal {amount}% more.</source>
        <translation>Geht beim Einwechseln in Deckung, und Konter verursachen {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Every garden bows, and minds the sting.</source>
        <translation>Jeder Garten verneigt sich und hütet sich vor dem Stachel.</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Gelée royale</translation>
    </message>
    <message>
        <source>When it uses Guard, its whole squad regains {amount}% HP.</source>
        <translation>Deckung heilt das ganze Team um {amount} % LP.</translation>
    </message>
    <message>
        <source>Its palace of coral goes where it goes.</source>
        <translation>Seinen Korallenpalast hat es immer dabei.</translation>
    </message>
    <message>
        <source>Reef Armor</source>
        <translation>Riffpanzer</translation>
    </message>
    <message>
        <source>Takes {amount}% less from any hit.</source>
        <translation>Erleidet durch jeden Treffer {amount}&#xa0;% weniger.</translation>
    </message>
    <message>
        <source>The sea freezes to make it a carpet.</source>
        <translation>Das Meer gefriert ihm zum Teppich.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Dauerfrost</translation>
    </message>
    <message>
        <source>It is immune to ailments, and its Burst chills the rival.</source>
        <translation>Ist immun gegen Leiden, und sein Stoß unterkühlt den Rivalen.</translation>
    </message>
    <message>
        <source>The tides follow its wings.</source>
        <translation>Die Gezeiten folgen seinen Flügeln.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>Its learned moves recharge a round sooner, and deal {amount}% more.</source>
        <translation>Erlernte Attacken laden eine Runde schneller auf und verursachen {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>New stars are born under its bell.</source>
        <translation>Unter seinem Schirm werden neue Sterne geboren.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival at half HP or less.</source>
        <translation>Verursacht {amount}&#xa0;% mehr bei Rivalen mit höchstens halben LP.</translation>
    </message>
    <message>
        <source>Thunder Flurry</source>
        <translation>Donnerwirbel</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sense</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Beben</translation>
    </message>
    <message>
        <source>Falling Star</source>
        <translation>Sternenfall</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Blackout</translation>
    </message>
    <message>
        <source>The champion of the rooftops, who strikes from the dark.</source>
        <translation>Der Meister der Dächer, der aus dem Dunkel zuschlägt.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Innenstadt</translation>
    </message>
    <message>
        <source>Dawn Harbour</source>
        <translation>Morgenhafen</translation>
    </message>
    <message>
        <source>Honey Meadow</source>
        <translation>Honigwiese</translation>
    </message>
    <message>
        <source>Busy, busy, busy! No time to think.</source>
        <translation>Viel zu tun, viel zu tun! Keine Zeit zum Denken.</translation>
    </message>
    <message>
        <source>Ouch. So that is how a sting feels.</source>
        <translation>Autsch. So fühlt sich also ein Stich an.</translation>
    </message>
    <message>
        <source>Foggy Pier</source>
        <translation>Nebelsteg</translation>
    </message>
    <message>
        <source>Wait for the bite. Then pull.</source>
        <translation>Warten, bis einer anbeißt. Dann ziehen.</translation>
    </message>
    <message>
        <source>You are the one that got away.</source>
        <translation>Du bist der Fisch, der mir entwischt ist.</translation>
    </message>
    <message>
        <source>Kite Cliffs</source>
        <translation>Drachenklippen</translation>
    </message>
    <message>
        <source>Keep up! The wind turns, and so do I.</source>
        <translation>Bleib dran! Der Wind dreht, und ich mit ihm.</translation>
    </message>
    <message>
        <source>Aw, my string snapped.</source>
        <translation>Och, meine Schnur ist gerissen.</translation>
    </message>
    <message>
        <source>Gear Works</source>
        <translation>Räderwerk</translation>
    </message>
    <message>
        <source>I have read the manual. Twice.</source>
        <translation>Ich habe das Handbuch gelesen. Zweimal.</translation>
    </message>
    <message>
        <source>That was not in the manual.</source>
        <translation>Das stand nicht im Handbuch.</translation>
    </message>
    <message>
        <source>Lantern Market</source>
        <translation>Laternenmarkt</translation>
    </message>
    <message>
        <source>First a slow simmer, then the flame!</source>
        <translation>Erst sanft köcheln, dann flambieren!</translation>
    </message>
    <message>
        <source>Delicious. Come back hungry.</source>
        <translation>Köstlich. Komm hungrig wieder.</translation>
    </message>
    <message>
        <source>Thunder Peak</source>
        <translation>Donnergipfel</translation>
    </message>
    <message>
        <source>Take a breath, and the lightning finds you.</source>
        <translation>Hol einmal Luft, und der Blitz findet dich.</translation>
    </message>
    <message>
        <source>What a storm! I would chase it again.</source>
        <translation>Was für ein Sturm! Dem würde ich wieder nachjagen.</translation>
    </message>
    <message>
        <source>Star Garden</source>
        <translation>Sternengarten</translation>
    </message>
    <message>
        <source>Every star has one that outshines it.</source>
        <translation>Jeder Stern wird von einem anderen überstrahlt.</translation>
    </message>
    <message>
        <source>I must redraw my charts.</source>
        <translation>Ich muss meine Sternkarten neu zeichnen.</translation>
    </message>
    <message>
        <source>Sunken Ruins</source>
        <translation>Versunkene Ruinen</translation>
    </message>
    <message>
        <source>Dive deep, then come up for air.</source>
        <translation>Tief tauchen, dann Luft holen.</translation>
    </message>
    <message>
        <source>You are the find of the century.</source>
        <translation>Du bist der Fund des Jahrhunderts.</translation>
    </message>
    <message>
        <source>Aurora Throne</source>
        <translation>Nordlichtthron</translation>
    </message>
    <message>
        <source>Show me a move once, and I own it.</source>
        <translation>Zeig mir eine Attacke einmal, und sie gehört mir.</translation>
    </message>
    <message>
        <source>A new light rises. Wear it well.</source>
        <translation>Ein neues Licht geht auf. Trag es mit Würde.</translation>
    </message>
    <message>
        <source>Desert Highway</source>
        <translation>Wüstenstraße</translation>
    </message>
    <message>
        <source>Aurora Pass</source>
        <translation>Polarlichtpass</translation>
    </message>
    <message>
        <source>Storm Rooftop</source>
        <translation>Sturmdach</translation>
    </message>
    <message>
        <source>Hold the direction away from the dummy as it kicks.</source>
        <translation>Halte die Richtung von der Puppe weg, wenn sie tritt.</translation>
    </message>
    <message>
        <source>The dummy blocks everything. Walk right up to it, and press Throw.</source>
        <translation>Die Puppe blockt alles. Geh ganz nah heran und drücke Wurf.</translation>
    </message>
    <message>
        <source>Break a throw</source>
        <translation>Wurf abwehren</translation>
    </message>
    <message>
        <source>Let the dummy grab you, and press Throw at once.</source>
        <translation>Lass dich von der Puppe packen und drücke sofort Wurf.</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <translation>Luftabwehr</translation>
    </message>
    <message>
        <source>Press Punch as the dummy comes down on you.</source>
        <translation>Drücke Schlag, wenn die Puppe auf dich herabkommt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Land a Kick from close up, and press Special just as it hits.</source>
        <translation>Lande aus der Nähe einen Tritt und drücke Spezial, sobald er trifft.</translation>
    </message>
    <message>
        <source>Land a Kick, and press Super just as it hits.</source>
        <translation>Lande einen Tritt und drücke Super, sobald er trifft.</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Block after a hit</source>
        <translation>Block nach Treffer</translation>
    </message>
    <message>
        <source>Play back</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Allow Clash Arcade to use the camera in the system’s settings.</source>
        <translation>Erlaube Clash Arcade in den Systemeinstellungen, die Kamera zu nutzen.</translation>
    </message>
    <message>
        <source>On macOS, only the installed app can ask for the camera. Paste the link, or open a picture of the code.</source>
        <translation>Unter macOS kann nur die installierte App die Kamera anfordern. Füge den Link ein oder öffne ein Bild des Codes.</translation>
    </message>
    <message>
        <source>The camera cannot start. Another program may be using it.</source>
        <translation>Die Kamera startet nicht. Vielleicht nutzt sie ein anderes Programm.</translation>
    </message>
    <message>
        <source>The pictures on cards and buttons need an emoji font. Install Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji), and start Clash Arcade again.</source>
        <translation>Die Bilder auf Karten und Knöpfen brauchen eine Emoji-Schrift. Installiere Noto Color Emoji (unter Debian und Ubuntu fonts-noto-color-emoji) und starte Clash Arcade neu.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>key</comment>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>key</comment>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>Bild↑</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>Bild↓</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>key</comment>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>key</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>key</comment>
        <translation>Back</translation>
    </message>
    <message>
        <source>Num {key}</source>
        <translation>Num {key}</translation>
    </message>
    <message>
        <source>Player {number}: {action}</source>
        <translation>Spieler {number}: {action}</translation>
    </message>
    <message>
        <source>Explain the next thing</source>
        <translation>Nächstes erklären</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>{host} cannot be found. Check the address and your network.</source>
        <translation>{host} ist nicht zu finden. Prüfe die Adresse und dein Netzwerk.</translation>
    </message>
    <message>
        <source>No server answers at {host}. Check the address.</source>
        <translation>Unter {host} antwortet kein Server. Prüfe die Adresse.</translation>
    </message>
    <message>
        <source>{host} offers no secure connection. If you trust the network, start the address with http://</source>
        <translation>{host} bietet keine sichere Verbindung. Wenn du dem Netzwerk traust, beginne die Adresse mit http://</translation>
    </message>
    <message>
        <source>The answer is over 1 MB, so it is not from a Clash Arcade server.</source>
        <translation>Die Antwort ist größer als 1 MB und stammt daher von keinem Clash-Arcade-Server.</translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>Der Server brauchte mehr als {n} Sekunde für die Antwort.</numerusform>
            <numerusform>Der Server brauchte mehr als {n} Sekunden für die Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>{host} cannot be reached. Check the address and your network.</source>
        <translation>{host} ist nicht erreichbar. Prüfe die Adresse und dein Netzwerk.</translation>
    </message>
    <message>
        <source>The server has had too many requests from your network.</source>
        <translation>Der Server hat zu viele Anfragen aus deinem Netzwerk erhalten.</translation>
    </message>
    <message>
        <source>The server had an error ({status}).</source>
        <translation>Der Server hat selbst eine Störung ({status}).</translation>
    </message>
    <message>
        <source>That is not a Clash Arcade server. Check the address, or sign in to the network.</source>
        <translation>Das ist kein Server von Clash Arcade. Prüfe die Adresse oder melde dich im Netzwerk an.</translation>
    </message>
    <message>
        <source>leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>That picture is over 50 megapixels. Crop it to the QR code.</source>
        <translation>Das Bild hat mehr als 50 Megapixel. Schneide es auf den QR-Code zu.</translation>
    </message>
    <message>
        <source>That picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>Die Datei lässt sich nicht als Bild lesen. Versuche ein PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Scan the code with this device&apos;s own camera app.</source>
        <translation>Scanne den Code mit der Kamera-App dieses Geräts.</translation>
    </message>
    <message>
        <source>No QR code was found in that picture.</source>
        <translation>In diesem Bild wurde kein QR-Code gefunden.</translation>
    </message>
    <message>
        <source>The file is over {size} MB, more than an export may hold.</source>
        <translation>Die Datei ist größer als {size} MB und zu groß für einen Export.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Clash Arcade. Update to import it.</source>
        <translation>Die Datei stammt aus einer neueren Version von Clash Arcade. Aktualisiere, um sie zu importieren.</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, or is not an export.</source>
        <translation>Die Datei ist in Zeile {line} beschädigt oder kein Export.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not Clash Arcade progress.</source>
        <translation>Die Datei ist beschädigt oder enthält keine Clash-Arcade-Spielstände.</translation>
    </message>
    <message>
        <source>The file holds a replay that cannot be used.</source>
        <translation>Die Datei enthält ein unbrauchbares Replay.</translation>
    </message>
    <message>
        <source>The file is not Clash Arcade progress. Choose one made by Export.</source>
        <translation>Die Datei enthält keine Clash-Arcade-Spielstände. Wähle eine, die mit Exportieren erstellt wurde.</translation>
    </message>
    <message>
        <source>The file is damaged: its version or its content is missing.</source>
        <translation>Die Datei ist beschädigt: Version oder Inhalt fehlen.</translation>
    </message>
    <message>
        <source>The file is damaged: game {number} of its history cannot be read.</source>
        <translation>Die Datei ist beschädigt: Spiel {number} ihres Verlaufs ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The file is damaged: its content has changed since the export.</source>
        <translation>Die Datei ist beschädigt: Ihr Inhalt hat sich seit dem Export geändert.</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Dieses Spiel hinterlässt kein Replay.</translation>
    </message>
    <message>
        <source>The history comes from a newer version of Clash Arcade.</source>
        <translation>Der Verlauf stammt aus einer neueren Version von Clash Arcade.</translation>
    </message>
    <message>
        <source>The history was damaged, and is rebuilt from your replays.</source>
        <translation>Der Verlauf war beschädigt und wird aus deinen Replays neu aufgebaut.</translation>
    </message>
    <message>
        <source>The {game} save comes from a newer version of Clash Arcade.</source>
        <translation>Der Spielstand „{game}“ stammt aus einer neueren Version von Clash Arcade.</translation>
    </message>
    <message>
        <source>The {game} save cannot be read.</source>
        <translation>Der Spielstand „{game}“ lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The {game} save is damaged and cannot be moved.</source>
        <translation>Der Spielstand „{game}“ ist beschädigt und lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>The last good copy was loaded.</source>
        <translation>Die letzte heile Kopie wurde geladen.</translation>
    </message>
    <message>
        <source>There was no good backup, so it starts over.</source>
        <translation>Es gab keine heile Kopie, daher beginnt er neu.</translation>
    </message>
    <message>
        <source>The {game} save was damaged.</source>
        <translation>Der Spielstand „{game}“ war beschädigt.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>More of the {game} save has been recovered.</source>
        <translation>Der Spielstand „{game}“ enthält wieder mehr.</translation>
    </message>
    <message>
        <source>Part of the {game} save could not be used. The rest is kept.</source>
        <translation>Ein Teil des Spielstands „{game}“ passte nicht, der Rest bleibt erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>Es gab {n} weitere Änderung.</numerusform>
            <numerusform>Es gab {n} weitere Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is set aside in the file.</source>
        <translation>„{name}“ ist in der Datei beiseitegelegt.</translation>
    </message>
    <message>
        <source>“{name}” is lowered to {amount}.</source>
        <translation>„{name}“ ist auf {amount} gesenkt.</translation>
    </message>
    <message>
        <source>“{name}” is taken from the backup.</source>
        <translation>„{name}“ stammt aus der Sicherung.</translation>
    </message>
    <message>
        <source>“{name}” starts afresh.</source>
        <translation>„{name}“ beginnt neu.</translation>
    </message>
    <message>
        <source>“{name}” is back.</source>
        <translation>„{name}“ ist zurück.</translation>
    </message>
    <message>
        <source>Your run was repaired, and goes on.</source>
        <translation>Dein Lauf wurde repariert und geht weiter.</translation>
    </message>
    <message>
        <source>Your run could not go on, and was ended.</source>
        <translation>Dein Lauf konnte nicht weitergehen und wurde beendet.</translation>
    </message>
    <message>
        <source>It is left untouched, and progress is not being saved.</source>
        <translation>Er bleibt unberührt, und der Fortschritt wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Progress is not being saved: the disk is full or the profile folder is read-only.</source>
        <translation>Der Fortschritt wird nicht gespeichert: Der Datenträger ist voll oder der Profilordner schreibgeschützt.</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} ist ein Ordner. Wähle eine Datei.</translation>
    </message>
    <message>
        <source>{file} cannot be read. Check that you are allowed to open it.</source>
        <translation>{file} lässt sich nicht lesen. Prüfe, ob du die Datei öffnen darfst.</translation>
    </message>
    <message>
        <source>{file} cannot be found.</source>
        <translation>{file} wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>Against {friend}</source>
        <translation>Gegen {friend}</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Gegen einen Freund</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Startwert {seed}</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Dein Lauf</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>Errungen am {day}</translation>
    </message>
    <message>
        <source>It unlocks {things}.</source>
        <translation>Schaltet {things} frei.</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>achievements earned</comment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>In Reichweite</translation>
    </message>
    <message>
        <source>Across all games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Karriere</translation>
    </message>
    <message>
        <source>🔒 Locked</source>
        <translation>🔒 Gesperrt</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>Siege: {wins} von {games}</translation>
    </message>
    <message>
        <source>Beat {beaten} of {faced}</source>
        <translation>Besiegt: {beaten} von {faced}</translation>
    </message>
    <message>
        <source>Keep playing to meet it.</source>
        <translation>Spiele weiter, um es zu entdecken.</translation>
    </message>
    <message>
        <source>Games won with {subject}</source>
        <translation>Siege mit {subject}</translation>
    </message>
    <message>
        <source>Times you beat {subject}</source>
        <translation>Siege gegen {subject}</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} fordert dich heraus</translation>
    </message>
    <message>
        <source>A friend challenges you</source>
        <translation>Ein Freund fordert dich heraus</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>Dieser Lauf lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.</source>
        <translation>{name}, {stage}: {hp} LP und {score} Punkte. Endstand: {goal}.</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>Gegen {name}</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Battle {battle}</source>
        <translation>Kampf {battle}</translation>
    </message>
    <message>
        <source>Floor {floor}</source>
        <translation>Etage {floor}</translation>
    </message>
    <message>
        <source>Fight {fight}</source>
        <translation>Kampf {fight}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last {n} games.</source>
        <translation>
            <numerusform>Du hast {wins} von {n} Spiel gewonnen.</numerusform>
            <numerusform>Du hast {wins} deiner letzten {n} Spiele gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {wins} of your last {count} games, and {earlier} of the {count} before.</source>
        <translation>Du hast {wins} deiner letzten {count} Spiele gewonnen und {earlier} der {count} davor.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Clash Arcade.</source>
        <translation>Das stammt aus einer neueren Version von Clash Arcade.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Gleichstand!</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Du hast den Geist geschlagen!</translation>
    </message>
    <message>
        <source>The ghost stays ahead</source>
        <translation>Der Geist bleibt vorn</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>Du hast {name} geschlagen!</translation>
    </message>
    <message>
        <source>{name} stays ahead</source>
        <translation>{name} bleibt vorn</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Lauf beendet</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Match beendet</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Stopped by {enemy}</source>
        <translation>Gestoppt von {enemy}</translation>
    </message>
    <message>
        <source>Lv {level}</source>
        <translation>St. {level}</translation>
    </message>
    <message>
        <source>Final deck</source>
        <translation>Letztes Deck</translation>
    </message>
    <message>
        <source>Hero and final deck</source>
        <translation>Held und letztes Deck</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Where: {place}</source>
        <translation>Wo: {place}</translation>
    </message>
    <message>
        <source>Tower cards</source>
        <translation>Turmkarten</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Relikte</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Tower enemies</source>
        <translation>Turmgegner</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>Noch {n} Tag</numerusform>
            <numerusform>Noch {n} Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>Noch {n} Stunde</numerusform>
            <numerusform>Noch {n} Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>Noch {n} Minute</numerusform>
            <numerusform>Noch {n} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>{creature} evolves into it at level {level}.</source>
        <translation>{creature} entwickelt sich auf Stufe {level} zu dieser Form.</translation>
    </message>
    <message>
        <source>HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}</source>
        <translation>LP {hp} · Hieb {attack} · Stoß {burst} · Tempo {speed}</translation>
    </message>
    <message>
        <source>In the League</source>
        <translation>In der Liga</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>„{words}“</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>League moves</source>
        <translation>Liga-Attacken</translation>
    </message>
    <message>
        <source>League items</source>
        <translation>Liga-Items</translation>
    </message>
    <message>
        <source>Your fighter.</source>
        <translation>Dein Kämpfer.</translation>
    </message>
    <message>
        <source>Your rival, who has the same moves as you.</source>
        <translation>Deine Rivalin. Sie kann dasselbe wie du.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Beat Vexa, {health} health left</source>
        <translation>Vexa besiegt, {health} Leben übrig</translation>
    </message>
    <message>
        <source>Lost to Vexa</source>
        <translation>Gegen Vexa verloren</translation>
    </message>
    <message>
        <source>Drew with Vexa</source>
        <translation>Remis gegen Vexa</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Tagesleiter</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Tagesliga</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>a run</comment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} fortsetzen</translation>
    </message>
    <message>
        <source>Saved progress</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>Offener Lauf</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} LP</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Züge: {count}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} Pkt.</translation>
    </message>
    <message>
        <source>Achievement earned: {names}</source>
        <translation>Erfolg errungen: {names}</translation>
    </message>
    <message>
        <source>Under tournament rules</source>
        <translation>Nach Turnierregeln</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Crown claimed!</source>
        <translation>Krone errungen!</translation>
    </message>
    <message>
        <source>The summit is yours!</source>
        <translation>Der Gipfel gehört dir!</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>Du bist der Champion!</translation>
    </message>
    <message>
        <source>Sorry to Interrupt</source>
        <translation>Darf ich kurz stören?</translation>
    </message>
    <message>
        <source>Stagger enemies {goal} times in one run.</source>
        <translation>Bring Gegner in einem Lauf {goal}-mal ins Taumeln.</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Kein Kratzer</translation>
    </message>
    <message>
        <source>Win {goal} rounds in a row without losing HP to an attack.</source>
        <translation>Gewinne {goal} Runden in Folge, ohne dass ein Treffer durchkommt.</translation>
    </message>
    <message>
        <source>Slow Cooker</source>
        <translation>Auf kleiner Flamme</translation>
    </message>
    <message>
        <source>Let Burn finish {goal} enemies in one run.</source>
        <translation>Erledige in einem Lauf {goal} Gegner durch Brand.</translation>
    </message>
    <message>
        <source>The Cold Shoulder</source>
        <translation>Die kalte Schulter</translation>
    </message>
    <message>
        <source>Stack {goal} Chill on one enemy.</source>
        <translation>Staple {goal} Kälte auf einem Gegner.</translation>
    </message>
    <message>
        <source>One of Everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>Have Burn, Chill and Doom on an enemy at once.</source>
        <translation>Belege einen Gegner zugleich mit Brand, Kälte und Unheil.</translation>
    </message>
    <message>
        <source>For Whom the Bell Tolls</source>
        <translation>Wem die Stunde schlägt</translation>
    </message>
    <message>
        <source>Let Doom finish a boss.</source>
        <translation>Erledige einen Boss durch Unheil.</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Glaskanone</translation>
    </message>
    <message>
        <source>Beat a boss without playing a card that blocks.</source>
        <translation>Besiege einen Boss, ohne eine Karte mit Block zu spielen.</translation>
    </message>
    <message>
        <source>A Short Reign</source>
        <translation>Kurze Herrschaft</translation>
    </message>
    <message>
        <source>Beat a boss within {turns} turns.</source>
        <translation>Besiege einen Boss in höchstens {turns} Zügen.</translation>
    </message>
    <message>
        <source>Regime Change</source>
        <translation>Machtwechsel</translation>
    </message>
    <message>
        <source>Beat each of the {goal} bosses.</source>
        <translation>Besiege jeden der {goal} Bosse.</translation>
    </message>
    <message>
        <source>On the Board</source>
        <translation>Der Anfang ist gemacht</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Gewinne ein beliebiges Spiel.</translation>
    </message>
    <message>
        <source>A Pocketful of Tokens</source>
        <translation>Die Taschen voller Münzen</translation>
    </message>
    <message>
        <source>Win in {goal} different games or modes.</source>
        <translation>Gewinne in {goal} verschiedenen Spielen oder Modi.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Geisterjäger</translation>
    </message>
    <message>
        <source>Take on a friend’s run, and beat its score.</source>
        <translation>Tritt gegen den Lauf eines Freundes an und überbiete seine Punkte.</translation>
    </message>
    <message>
        <source>Casting Call</source>
        <translation>Große Besetzung</translation>
    </message>
    <message>
        <source>Win with {goal} different creatures and fighters.</source>
        <translation>Gewinne mit {goal} verschiedenen Kreaturen und Kämpfern.</translation>
    </message>
    <message>
        <source>Rogues’ Gallery</source>
        <translation>Schurkengalerie</translation>
    </message>
    <message>
        <source>Beat {goal} different rivals, in any games.</source>
        <translation>Besiege {goal} verschiedene Rivalen, in beliebigen Spielen.</translation>
    </message>
    <message>
        <source>The Grand Tour</source>
        <translation>Die große Tour</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Verursachter Schaden</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Damage blocked</source>
        <translation>Geblockter Schaden</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>Gespielte Karten</translation>
    </message>
    <message>
        <source>Hits landed</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hits in a row</source>
        <translation>Treffer in Folge</translation>
    </message>
    <message>
        <source>Heavy Is the Head</source>
        <translation>Schwer wiegt die Krone</translation>
    </message>
    <message>
        <source>Win all {goal} battles, and claim the crown.</source>
        <translation>Gewinne alle {goal} Kämpfe und hol dir die Krone.</translation>
    </message>
    <message>
        <source>Showstopper</source>
        <translation>Paukenschlag</translation>
    </message>
    <message>
        <source>Deal {goal} damage in one turn.</source>
        <translation>Verursache {goal} Schaden in einem Zug.</translation>
    </message>
    <message>
        <source>All Bark, No Bite</source>
        <translation>Zahnloser Tiger</translation>
    </message>
    <message>
        <source>Take {goal} off one enemy’s attack with Venom.</source>
        <translation>Senke den Angriff eines Gegners mit Toxin um {goal}.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Unantastbar</translation>
    </message>
    <message>
        <source>Win {goal} battles in one climb without losing HP to an attack.</source>
        <translation>Gewinne {goal} Kämpfe eines Aufstiegs, ohne dass ein Treffer durchkommt.</translation>
    </message>
    <message>
        <source>Travelling Light</source>
        <translation>Leichtes Gepäck</translation>
    </message>
    <message>
        <source>Win all {goal} battles without adding a card.</source>
        <translation>Gewinne alle {goal} Kämpfe, ohne eine Karte hinzuzufügen.</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>Um Haaresbreite</translation>
    </message>
    <message>
        <source>Claim the crown with {hp} HP or less.</source>
        <translation>Hol dir die Krone mit höchstens {hp} LP.</translation>
    </message>
    <message>
        <source>Two Rungs at a Time</source>
        <translation>Zwei Sprossen auf einmal</translation>
    </message>
    <message>
        <source>Claim the crown within {turns} turns.</source>
        <translation>Hol dir die Krone in höchstens {turns} Zügen.</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>Täglich Brot</translation>
    </message>
    <message>
        <source>Win the Daily Ladder on {goal} different days.</source>
        <translation>Gewinne die Tagesleiter an {goal} verschiedenen Tagen.</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Claim the crown of Ladder {goal}.</source>
        <translation>Hol dir die Krone von Leiter {goal}.</translation>
    </message>
    <message>
        <source>A Foot in the Door</source>
        <translation>Ein Fuß in der Tür</translation>
    </message>
    <message>
        <source>Finish a climb that gets past the first floor.</source>
        <translation>Beende einen Aufstieg, der über die erste Etage hinausführt.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Zweiter Atem</translation>
    </message>
    <message>
        <source>Finish a second climb.</source>
        <translation>Beende einen zweiten Aufstieg.</translation>
    </message>
    <message>
        <source>A Light in the Window</source>
        <translation>Ein Licht im Fenster</translation>
    </message>
    <message>
        <source>Finish a third climb.</source>
        <translation>Beende einen dritten Aufstieg.</translation>
    </message>
    <message>
        <source>A Key of Your Own</source>
        <translation>Ein eigener Schlüssel</translation>
    </message>
    <message>
        <source>Finish a fourth climb.</source>
        <translation>Beende einen vierten Aufstieg.</translation>
    </message>
    <message>
        <source>Part of the Furniture</source>
        <translation>Schon Inventar</translation>
    </message>
    <message>
        <source>Finish a fifth climb.</source>
        <translation>Beende einen fünften Aufstieg.</translation>
    </message>
    <message>
        <source>A Bone to Pick</source>
        <translation>Knochenarbeit</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal}.</source>
        <translation>Besiege den Boss auf Etage {goal}.</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Fingerfertig</translation>
    </message>
    <message>
        <source>Play {goal} cards in one turn.</source>
        <translation>Spiele {goal} Karten in einem Zug.</translation>
    </message>
    <message>
        <source>Power Trip</source>
        <translation>Machtrausch</translation>
    </message>
    <message>
        <source>Have {goal} powers active in one fight.</source>
        <translation>Lass {goal} Machtkarten in einem Kampf wirken.</translation>
    </message>
    <message>
        <source>Big Game Hunter</source>
        <translation>Großwildjäger</translation>
    </message>
    <message>
        <source>Beat {goal} elites in one climb.</source>
        <translation>Besiege {goal} Elitegegner in einem Aufstieg.</translation>
    </message>
    <message>
        <source>Double, Double</source>
        <translation>Hexenkessel</translation>
    </message>
    <message>
        <source>Stack {goal} poison on one enemy.</source>
        <translation>Staple {goal} Gift auf einem Gegner.</translation>
    </message>
    <message>
        <source>Another Brick</source>
        <translation>Stein auf Stein</translation>
    </message>
    <message>
        <source>Hold {goal} block at once.</source>
        <translation>Habe {goal} Block auf einmal.</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Nachteule</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} without ever sleeping.</source>
        <translation>Besiege den Boss auf Etage {goal}, ohne je zu schlafen.</translation>
    </message>
    <message>
        <source>Hand Luggage Only</source>
        <translation>Nur Handgepäck</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} with {cards} cards or fewer.</source>
        <translation>Besiege den Boss auf Etage {goal} mit höchstens {cards} Karten.</translation>
    </message>
    <message>
        <source>Season Ticket</source>
        <translation>Dauerkarte</translation>
    </message>
    <message>
        <source>Beat a boss in the weekly Tower of {goal} different weeks.</source>
        <translation>Besiege in {goal} verschiedenen Wochen einen Boss im Wochenturm.</translation>
    </message>
    <message>
        <source>A Room with a View</source>
        <translation>Zimmer mit Aussicht</translation>
    </message>
    <message>
        <source>Climb all {goal} floors, and win the summit.</source>
        <translation>Erklimme alle {goal} Etagen und erobere den Gipfel.</translation>
    </message>
    <message>
        <source>Not a Hair out of Place</source>
        <translation>Kein Haar gekrümmt</translation>
    </message>
    <message>
        <source>Beat a boss without losing HP to an attack.</source>
        <translation>Besiege einen Boss, ohne dass ein Treffer durchkommt.</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Drei Fahnen</translation>
    </message>
    <message>
        <source>Win the summit with each of the {goal} heroes.</source>
        <translation>Erobere den Gipfel mit jedem der {goal} Helden.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Über den Wolken</translation>
    </message>
    <message>
        <source>Win the summit at ascension {goal}.</source>
        <translation>Erobere den Gipfel in Prüfung {goal}.</translation>
    </message>
    <message>
        <source>Biggest hit</source>
        <translation>Stärkster Treffer</translation>
    </message>
    <message>
        <source>HP healed</source>
        <translation>Geheilte LP</translation>
    </message>
    <message>
        <source>Knockouts</source>
        <translation>Knock-outs</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <translation>Die alte Schule</translation>
    </message>
    <message>
        <source>Win without using Burst.</source>
        <translation>Gewinne ohne Stoß.</translation>
    </message>
    <message>
        <source>Everyone Gets Home</source>
        <translation>Alle kommen heim</translation>
    </message>
    <message>
        <source>Win with all {goal} of your creatures standing.</source>
        <translation>Gewinne, ohne dass eine deiner {goal} Kreaturen k. o. geht.</translation>
    </message>
    <message>
        <source>Saw It Coming</source>
        <translation>Das war abzusehen</translation>
    </message>
    <message>
        <source>Guard against {goal} Bursts, and still win within {rounds} rounds.</source>
        <translation>Fange {goal} Stöße mit Deckung ab und gewinne trotzdem in höchstens {rounds} Runden.</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>Zum Kaffee zu Hause</translation>
    </message>
    <message>
        <source>Win within {rounds} rounds.</source>
        <translation>Gewinne in höchstens {rounds} Runden.</translation>
    </message>
    <message>
        <source>Under New Management</source>
        <translation>Unter neuer Leitung</translation>
    </message>
    <message>
        <source>Beat the Champion.</source>
        <translation>Besiege den Champion.</translation>
    </message>
    <message>
        <source>One-Monster Show</source>
        <translation>Ein-Monster-Show</translation>
    </message>
    <message>
        <source>Knock out all {goal} rivals with one creature, without switching it out.</source>
        <translation>Schlage alle {goal} Rivalen mit einer Kreatur k. o., ohne sie auszuwechseln.</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>Das letzte Wort</translation>
    </message>
    <message>
        <source>Down to your last creature, knock out all {goal} rivals.</source>
        <translation>Schlage mit deiner letzten Kreatur alle {goal} Rivalen k. o.</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>Entwicklungen</translation>
    </message>
    <message>
        <source>Typecast</source>
        <translation>Typsache</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with a type advantage in one run.</source>
        <translation>Erziele in einem Lauf {goal} Knock-outs mit Typvorteil.</translation>
    </message>
    <message>
        <source>Signed and Sealed</source>
        <translation>Mit Brief und Siegel</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with signature moves in one run.</source>
        <translation>Erziele in einem Lauf {goal} Knock-outs mit Paradeattacken.</translation>
    </message>
    <message>
        <source>Return to Sender</source>
        <translation>Zurück an den Absender</translation>
    </message>
    <message>
        <source>Finish {goal} battles of one run with a guard’s counter.</source>
        <translation>Beende {goal} Kämpfe eines Laufs mit einem Konter aus der Deckung.</translation>
    </message>
    <message>
        <source>A Clean Sheet</source>
        <translation>Weiße Weste</translation>
    </message>
    <message>
        <source>Win {goal} battles in a row with nobody fainting.</source>
        <translation>Gewinne {goal} Kämpfe in Folge, ohne dass jemand k. o. geht.</translation>
    </message>
    <message>
        <source>Walk It Off</source>
        <translation>Zähne zusammenbeißen</translation>
    </message>
    <message>
        <source>Win {goal} badges without using Heal.</source>
        <translation>Gewinne {goal} Orden ohne Heilen.</translation>
    </message>
    <message>
        <source>Hall of Famer</source>
        <translation>Ab in die Ruhmeshalle</translation>
    </message>
    <message>
        <source>Win all {goal} battles of the League.</source>
        <translation>Gewinne alle {goal} Kämpfe der Liga.</translation>
    </message>
    <message>
        <source>Ship of Theseus</source>
        <translation>Schiff des Theseus</translation>
    </message>
    <message>
        <source>Win the League with {goal} species that you did not start with.</source>
        <translation>Gewinne die Liga mit {goal} Arten, mit denen du nicht gestartet bist.</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>Groß geworden</translation>
    </message>
    <message>
        <source>See {goal} creatures evolve in one run.</source>
        <translation>Erlebe in einem Lauf, wie sich {goal} Kreaturen entwickeln.</translation>
    </message>
    <message>
        <source>Creature Whisperer</source>
        <translation>Kreaturenflüsterer</translation>
    </message>
    <message>
        <source>Recruit {goal} wild creatures in one run.</source>
        <translation>Gewinne in einem Lauf das Vertrauen von {goal} wilden Kreaturen.</translation>
    </message>
    <message>
        <source>Star Pupil</source>
        <translation>Musterschüler</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with learned moves in one run.</source>
        <translation>Erziele in einem Lauf {goal} Knock-outs mit erlernten Attacken.</translation>
    </message>
    <message>
        <source>Top of the League</source>
        <translation>Spitzenklasse</translation>
    </message>
    <message>
        <source>Win the League on tier {goal}.</source>
        <translation>Gewinne die Liga in Klasse {goal}.</translation>
    </message>
    <message>
        <source>Blows guarded</source>
        <translation>Abgewehrte Schläge</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Poison costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Gift kostet {rounds} Runden lang je {harm}&#xa0;% der vollen LP.</translation>
    </message>
    <message>
        <source>{creature} is poisoned.</source>
        <translation>{creature} ist vergiftet.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Unterkühlt</translation>
    </message>
    <message>
        <source>A chilled creature attacks last and deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Eine unterkühlte Kreatur greift {rounds} Runden lang zuletzt an und verursacht {weakness}&#xa0;% weniger.</translation>
    </message>
    <message>
        <source>{creature} is chilled.</source>
        <translation>{creature} ist unterkühlt.</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Verflucht</translation>
    </message>
    <message>
        <source>A cursed creature takes {frailty}% more, for {rounds} rounds.</source>
        <translation>Eine verfluchte Kreatur erleidet {rounds} Runden lang {frailty}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>{creature} is cursed.</source>
        <translation>{creature} ist verflucht.</translation>
    </message>
    <message>
        <source>Flame Dash</source>
        <translation>Flammenspurt</translation>
    </message>
    <message>
        <source>Hits before any other attack.</source>
        <translation>Trifft vor jedem anderen Angriff.</translation>
    </message>
    <message>
        <source>Meteor Dive</source>
        <translation>Meteorsturz</translation>
    </message>
    <message>
        <source>Last Spark</source>
        <translation>Letzter Funke</translation>
    </message>
    <message>
        <source>Stoke</source>
        <translation>Anheizen</translation>
    </message>
    <message>
        <source>Leech Vine</source>
        <translation>Saugranke</translation>
    </message>
    <message>
        <source>Seed Volley</source>
        <translation>Samensalve</translation>
    </message>
    <message>
        <source>Hits, and from then on each rival that comes in loses {amount}% HP.</source>
        <translation>Trifft, und fortan verliert jeder Rivale, der ins Feld kommt, {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Venom Sting</source>
        <translation>Giftstachel</translation>
    </message>
    <message>
        <source>Sunbath</source>
        <translation>Sonnenbad</translation>
    </message>
    <message>
        <source>Restores {amount}% of its HP.</source>
        <translation>Heilt {amount}&#xa0;% der eigenen LP.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Kälteschock</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Sog</translation>
    </message>
    <message>
        <source>Hits last, and drags the rival’s next creature in.</source>
        <translation>Trifft zuletzt und zerrt die nächste Kreatur des Rivalen ins Feld.</translation>
    </message>
    <message>
        <source>Mist Step</source>
        <translation>Nebelschritt</translation>
    </message>
    <message>
        <source>Bubble Wall</source>
        <translation>Blasenwand</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Brecher</translation>
    </message>
    <message>
        <source>Hits hard, but after any other attack.</source>
        <translation>Trifft hart, aber nach jedem anderen Angriff.</translation>
    </message>
    <message>
        <source>Night Fang</source>
        <translation>Nachtzahn</translation>
    </message>
    <message>
        <source>Bad Dream</source>
        <translation>Albtraum</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival with an ailment.</source>
        <translation>Verursacht {amount}&#xa0;% mehr bei Rivalen mit einem Leiden.</translation>
    </message>
    <message>
        <source>Last Toll</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Hits, and makes the rival’s Burst recharge.</source>
        <translation>Trifft, und der Stoß des Rivalen muss neu aufladen.</translation>
    </message>
    <message>
        <source>Tit for Tat</source>
        <translation>Auge um Auge</translation>
    </message>
    <message>
        <source>Hits last, and {amount}% harder if it was hit in this round.</source>
        <translation>Trifft zuletzt, und {amount}&#xa0;% härter, wenn es in dieser Runde getroffen wurde.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Ansprung</translation>
    </message>
    <message>
        <source>Deals {amount}% more as its first move after it comes in.</source>
        <translation>Verursacht als erste Aktion im Feld {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Hits, and recharges its Burst.</source>
        <translation>Trifft und lädt den eigenen Stoß auf.</translation>
    </message>
    <message>
        <source>Halves this round’s hit, and counters it.</source>
        <translation>Halbiert den Treffer dieser Runde und kontert ihn.</translation>
    </message>
    <message>
        <source>Guard and hit back {goal} times, and win the duel.</source>
        <translation>Wehre {goal}-mal einen Schlag ab, antworte mit einem Treffer und gewinne das Duell.</translation>
    </message>
    <message>
        <source>Shadow Boxing</source>
        <translation>Schattenboxen</translation>
    </message>
    <message>
        <source>Land {goal} hits without being struck in between.</source>
        <translation>Lande {goal} Treffer, ohne dazwischen getroffen zu werden.</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>Letztes Licht</translation>
    </message>
    <message>
        <source>Beat Vexa with {health} health or less.</source>
        <translation>Besiege Vexa mit höchstens {health} Leben.</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>Beat Vexa with {goal} health or more.</source>
        <translation>Besiege Vexa mit mindestens {goal} Leben.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Spezialattacken</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Luftpost</translation>
    </message>
    <message>
        <source>Land {goal} punches or kicks from the air, and win the match.</source>
        <translation>Lande {goal} Schläge oder Tritte aus der Luft und gewinne das Match.</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <translation>Eisbrecher</translation>
    </message>
    <message>
        <source>Punch or kick a frozen rival {goal} times, and win the match.</source>
        <translation>Schlage oder tritt einen eingefrorenen Rivalen {goal}-mal und gewinne das Match.</translation>
    </message>
    <message>
        <source>Bare Knuckles</source>
        <translation>Mit bloßen Fäusten</translation>
    </message>
    <message>
        <source>Win by a knockout without using your special move.</source>
        <translation>Gewinne durch K. o. ohne deine Spezialattacke.</translation>
    </message>
    <message>
        <source>Triple Threat</source>
        <translation>Dreifache Gefahr</translation>
    </message>
    <message>
        <source>Win by a knockout with each of the {goal} fighters.</source>
        <translation>Gewinne mit jedem der {goal} Kämpfer durch K. o.</translation>
    </message>
    <message>
        <source>Picture Perfect</source>
        <translation>Wie aus dem Bilderbuch</translation>
    </message>
    <message>
        <source>Knock a rival out without taking a hit in that round.</source>
        <translation>Schlage einen Rivalen k. o., ohne in der Runde getroffen zu werden.</translation>
    </message>
    <message>
        <source>Street Smart</source>
        <translation>Schule der Straße</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under the classic rules.</source>
        <translation>Schlage die Profi-CPU nach klassischen Regeln k. o.</translation>
    </message>
    <message>
        <source>Roll the Credits</source>
        <translation>Abspann ab</translation>
    </message>
    <message>
        <source>Win all {goal} fights of Arcade.</source>
        <translation>Gewinne alle {goal} Arcade-Kämpfe.</translation>
    </message>
    <message>
        <source>Who’s the Boss?</source>
        <translation>Wer ist hier der Boss?</translation>
    </message>
    <message>
        <source>Beat Arcade’s boss without losing a round.</source>
        <translation>Besiege den Arcade-Boss, ohne eine Runde zu verlieren.</translation>
    </message>
    <message>
        <source>High Score Table</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Clear Arcade with {goal} different fighters.</source>
        <translation>Schaffe Arcade mit {goal} verschiedenen Kämpfern.</translation>
    </message>
    <message>
        <source>One Coin</source>
        <translation>Eine Münze</translation>
    </message>
    <message>
        <source>Win all {goal} fights without a continue.</source>
        <translation>Gewinne alle {goal} Kämpfe ohne Continue.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Best fight</source>
        <translation>Bester Kampf</translation>
    </message>
    <message>
        <source>Long-Distance Call</source>
        <translation>Ferngespräch</translation>
    </message>
    <message>
        <source>Win an online match by a knockout.</source>
        <translation>Gewinne ein Online-Match durch K. o.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Beste Kombo</translation>
    </message>
    <message>
        <source>Counter-hits</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Frequent Flyer</source>
        <translation>Vielflieger</translation>
    </message>
    <message>
        <source>Throw your rival {goal} times, and win the match.</source>
        <translation>Wirf deinen Rivalen {goal}-mal und gewinne das Match.</translation>
    </message>
    <message>
        <source>The Grand Finale</source>
        <translation>Das große Finale</translation>
    </message>
    <message>
        <source>Knock a rival out with your super.</source>
        <translation>Schlage einen Rivalen mit deinem Super k. o.</translation>
    </message>
    <message>
        <source>Down but Not Out</source>
        <translation>Totgesagte leben länger</translation>
    </message>
    <message>
        <source>Lose the first round, and win the match.</source>
        <translation>Verliere die erste Runde und gewinne das Match.</translation>
    </message>
    <message>
        <source>No-Fly Zone</source>
        <translation>Flugverbot</translation>
    </message>
    <message>
        <source>Uppercut a rival out of the air {goal} times in one match.</source>
        <translation>Hol einen Rivalen in einem Match {goal}-mal per Aufwärtshaken aus der Luft.</translation>
    </message>
    <message>
        <source>Hands Off</source>
        <translation>Finger weg</translation>
    </message>
    <message>
        <source>Break {goal} throws, and win the match.</source>
        <translation>Wehre {goal} Würfe ab und gewinne das Match.</translation>
    </message>
    <message>
        <source>Combo Platter</source>
        <translation>Kombo-Menü</translation>
    </message>
    <message>
        <source>Land a combo of {goal} hits.</source>
        <translation>Lande eine Kombo aus {goal} Treffern.</translation>
    </message>
    <message>
        <source>The Whole Repertoire</source>
        <translation>Das ganze Repertoire</translation>
    </message>
    <message>
        <source>Land {goal} different kinds of attack, and win the match.</source>
        <translation>Triff mit {goal} verschiedenen Angriffsarten und gewinne das Match.</translation>
    </message>
    <message>
        <source>Black Belt</source>
        <translation>Schwarzer Gürtel</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under tournament rules.</source>
        <translation>Schlage die Profi-CPU nach Turnierregeln k. o.</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>Jan.</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>Feb.</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>März</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>Apr.</translation>
    </message>
    <message>
        <source>May</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>Juni</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>Juli</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>Aug.</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>Sept.</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>Okt.</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>Nov.</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>Dez.</translation>
    </message>
    <message>
        <source>{monday} – {sunday}</source>
        <extracomment>A week, by its first and its last day. It also stands in &quot;The Tower of %1&quot;.</extracomment>
        <translation>{monday} bis {sunday}</translation>
    </message>
    <message>
        <source>{first} – {last}</source>
        <extracomment>A span of days, where there is little room.</extracomment>
        <translation>{first} – {last}</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day}. {month} {year}</translation>
    </message>
    <message>
        <source>{day} {month}</source>
        <translation>{day}. {month}</translation>
    </message>
    <message>
        <source>Pick a hero, climb 24 floors, and build a deck that feels unfair.</source>
        <translation>Wähle einen Helden, erklimme 24 Etagen und baue ein Deck, das unfair wirkt.</translation>
    </message>
    <message>
        <source>the Alchemist</source>
        <translation>die Alchemistin</translation>
    </message>
    <message>
        <source>Powder Horn</source>
        <translation>Pulverhorn</translation>
    </message>
    <message>
        <source>Start each fight with a bomb of {amount}.</source>
        <translation>Beginne jeden Kampf mit einer Bombe der Größe {amount}.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Your bomb bursts at the end of the turn after it was made, and deals its size to every enemy.</source>
        <translation>Deine Bombe explodiert am Ende des Zugs nach ihrem Bau und trifft jeden Gegner mit ihrer Größe.</translation>
    </message>
    <message>
        <source>Your bomb grows by {amount}.</source>
        <translation>Deine Bombe wächst um {amount}.</translation>
    </message>
    <message>
        <source>Black Bloom</source>
        <translation>Nachtblüte</translation>
    </message>
    <message>
        <source>Poison bites once more each turn.</source>
        <translation>Gift wirkt in jedem Zug einmal mehr.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Salpeter</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb each turn.</source>
        <translation>Die Bombe wächst in jedem Zug um {amount}.</translation>
    </message>
    <message>
        <source>Chain Blast</source>
        <translation>Zündkette</translation>
    </message>
    <message>
        <source>A bomb leaves a new one of {amount}% its size.</source>
        <translation>Auf eine Bombe folgt eine mit {amount} % der Größe.</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Fieber</translation>
    </message>
    <message>
        <source>When you pay HP, deal {amount} damage to all.</source>
        <translation>Zahlst du LP, nehmen alle {amount} Schaden.</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Gerinnung</translation>
    </message>
    <message>
        <source>When you pay HP, gain {amount} block.</source>
        <translation>Zahlst du LP, nimm {amount} Block.</translation>
    </message>
    <message>
        <source>Heartfire</source>
        <translation>Herzfeuer</translation>
    </message>
    <message>
        <source>Each turn, pay 1 HP for {amount} energy.</source>
        <translation>Zahle in jedem Zug 1 LP für {amount} Energie.</translation>
    </message>
    <message>
        <source>Gain half their poison as extra block.</source>
        <translation>Sein halbes Gift zählt als Block dazu.</translation>
    </message>
    <message>
        <source>It deals your bomb as extra damage.</source>
        <translation>Die Bombe zählt als Schaden dazu.</translation>
    </message>
    <message>
        <source>Gain half your bomb as extra block.</source>
        <translation>Die halbe Bombe zählt als Block dazu.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each time you paid HP.</source>
        <translation>+{amount} für jede Zahlung mit LP.</translation>
    </message>
    <message>
        <source>It deals your missing HP as extra damage.</source>
        <translation>Fehlende LP zählen als Schaden dazu.</translation>
    </message>
    <message>
        <source>Your bomb bursts now.</source>
        <translation>Die Bombe zündet sofort.</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Sporen</translation>
    </message>
    <message>
        <source>Tincture</source>
        <translation>Tinktur</translation>
    </message>
    <message>
        <source>Quicken</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>All poison bites now.</source>
        <translation>Alles Gift wirkt sofort.</translation>
    </message>
    <message>
        <source>Cracker</source>
        <translation>Böller</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Pulverfass</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Sprühkerze</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <translation>Sandsäcke</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>Feuerstein</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>Urknall</translation>
    </message>
    <message>
        <source>Then multiply it by {amount}.</source>
        <translation>Dann zählt sie {amount}-fach.</translation>
    </message>
    <message>
        <source>Lancet</source>
        <translation>Lanzette</translation>
    </message>
    <message>
        <source>Scab</source>
        <translation>Schorf</translation>
    </message>
    <message>
        <source>Red Mist</source>
        <translation>Roter Nebel</translation>
    </message>
    <message>
        <source>Bitters</source>
        <translation>Bittertrunk</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Groll</translation>
    </message>
    <message>
        <source>Leech Jar</source>
        <translation>Egelglas</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>Herzblut</translation>
    </message>
    <message>
        <source>Elites have {amount}% more HP.</source>
        <translation>Elitegegner haben {amount} % mehr LP.</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% less.</source>
        <translation>Schlaf heilt {amount} % weniger.</translation>
    </message>
    <message>
        <source>Traders charge {amount}% more.</source>
        <translation>Händler verlangen {amount} % mehr.</translation>
    </message>
    <message>
        <source>You start with a Hex in your deck.</source>
        <translation>Du beginnst mit Hexerei im Deck.</translation>
    </message>
    <message>
        <source>Common enemies have {amount}% more HP.</source>
        <translation>Gewöhnliche Gegner haben {amount} % mehr LP.</translation>
    </message>
    <message>
        <source>Beating a boss heals only {amount}% of your HP.</source>
        <translation>Ein Sieg über einen Boss heilt nur {amount} % deiner LP.</translation>
    </message>
    <message>
        <source>You can carry one potion fewer.</source>
        <translation>Du kannst einen Trank weniger tragen.</translation>
    </message>
    <message>
        <source>Bosses have {amount}% more HP.</source>
        <translation>Bosse haben {amount} % mehr LP.</translation>
    </message>
    <message>
        <source>Enemies gain 1 might after every {amount} turns.</source>
        <translation>Gegner erhalten alle {amount} Züge 1 Kraft.</translation>
    </message>
    <message>
        <source>Bosses start with {amount} might.</source>
        <translation>Bosse beginnen mit {amount} Kraft.</translation>
    </message>
    <message>
        <source>Belfry Bat</source>
        <translation>Flattermaus</translation>
    </message>
    <message>
        <source>Helmet Snail</source>
        <translation>Helm-Schnecke</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Spinnchen</translation>
    </message>
    <message>
        <source>Angry Keg</source>
        <translation>Wutfass</translation>
    </message>
    <message>
        <source>Troll Jailer</source>
        <translation>Kerkertroll</translation>
    </message>
    <message>
        <source>Broodmother</source>
        <translation>Brutmutter</translation>
    </message>
    <message>
        <source>Flying Quill</source>
        <translation>Flugfeder</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Lesewurm</translation>
    </message>
    <message>
        <source>Marble Bust</source>
        <translation>Steinbüste</translation>
    </message>
    <message>
        <source>Ink Sprite</source>
        <translation>Tintengeist</translation>
    </message>
    <message>
        <source>Head Librarian</source>
        <translation>Archivarin</translation>
    </message>
    <message>
        <source>Ink Kraken</source>
        <translation>Tintenkrake</translation>
    </message>
    <message>
        <source>Comet Pup</source>
        <translation>Sternwelpe</translation>
    </message>
    <message>
        <source>Gale Harpy</source>
        <translation>Harpyie</translation>
    </message>
    <message>
        <source>Moon Acolyte</source>
        <translation>Mondjünger</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>Wetterhahn</translation>
    </message>
    <message>
        <source>Thunder Griffin</source>
        <translation>Blitzgreif</translation>
    </message>
    <message>
        <source>Hollow Bell</source>
        <translation>Hohle Glocke</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Weitergehen</translation>
    </message>
    <message>
        <source>The Wishing Well</source>
        <translation>Der Wunschbrunnen</translation>
    </message>
    <message>
        <source>Coins glitter far below. Something down there is counting them.</source>
        <translation>Tief unten glitzern Münzen. Etwas dort unten zählt sie.</translation>
    </message>
    <message>
        <source>Make a wish</source>
        <translation>Wünschen</translation>
    </message>
    <message>
        <source>Climb down</source>
        <translation>Absteigen</translation>
    </message>
    <message>
        <source>The Cold Anvil</source>
        <translation>Der kalte Amboss</translation>
    </message>
    <message>
        <source>The smith is long gone, but his hammer still twitches.</source>
        <translation>Der Schmied ist längst fort, doch sein Hammer zuckt noch.</translation>
    </message>
    <message>
        <source>Guide the hammer</source>
        <translation>Ihn führen</translation>
    </message>
    <message>
        <source>Let it run wild</source>
        <translation>Toben lassen</translation>
    </message>
    <message>
        <source>The Smiling Idol</source>
        <translation>Der lächelnde Götze</translation>
    </message>
    <message>
        <source>It holds out a gift. Its other hand is behind its back.</source>
        <translation>Er hält dir ein Geschenk hin. Die andere Hand ist hinter dem Rücken.</translation>
    </message>
    <message>
        <source>Take the gift</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Prise out an eye</source>
        <translation>Ein Auge stehlen</translation>
    </message>
    <message>
        <source>The Warm Spring</source>
        <translation>Die warme Quelle</translation>
    </message>
    <message>
        <source>There is just enough water for one long drink, or for two bottles.</source>
        <translation>Das Wasser reicht gerade für einen langen Schluck oder für zwei Flaschen.</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Trinken</translation>
    </message>
    <message>
        <source>Fill the bottles</source>
        <translation>Abfüllen</translation>
    </message>
    <message>
        <source>The Bored Skeleton</source>
        <translation>Das müde Skelett</translation>
    </message>
    <message>
        <source>He rattles two dice in his own ribs, and nods at your purse.</source>
        <translation>Es schüttelt zwei Würfel in den Rippen und nickt zu deinem Beutel.</translation>
    </message>
    <message>
        <source>Bet gold</source>
        <translation>Gold setzen</translation>
    </message>
    <message>
        <source>Bet blood</source>
        <translation>Blut setzen</translation>
    </message>
    <message>
        <source>The Looking Glass</source>
        <translation>Der Zauberspiegel</translation>
    </message>
    <message>
        <source>Your reflection offers you something from its own pocket.</source>
        <translation>Dein Spiegelbild bietet dir etwas aus seiner Tasche an.</translation>
    </message>
    <message>
        <source>Reach through</source>
        <translation>Zugreifen</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Zerschlagen</translation>
    </message>
    <message>
        <source>The Memory Moths</source>
        <translation>Die Gedächtnismotten</translation>
    </message>
    <message>
        <source>They eat what you know. For a fee, they eat only what you point at.</source>
        <translation>Sie fressen, was du weißt. Gegen Gebühr nur das, worauf du zeigst.</translation>
    </message>
    <message>
        <source>Pay the fee</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Let them feast</source>
        <translation>Fressen lassen</translation>
    </message>
    <message>
        <source>The Caged Scholar</source>
        <translation>Die Gelehrte im Käfig</translation>
    </message>
    <message>
        <source>She will teach you her best trick, if you bend the red-hot bars.</source>
        <translation>Sie lehrt dich ihren besten Kniff, wenn du die glühenden Stäbe biegst.</translation>
    </message>
    <message>
        <source>Bend the bars</source>
        <translation>Stäbe biegen</translation>
    </message>
    <message>
        <source>Just listen</source>
        <translation>Nur zuhören</translation>
    </message>
    <message>
        <source>The Abandoned Feast</source>
        <translation>Das verlassene Festmahl</translation>
    </message>
    <message>
        <source>The roast is still warm. So are the chairs.</source>
        <translation>Der Braten ist noch warm. Die Stühle auch.</translation>
    </message>
    <message>
        <source>Eat it all</source>
        <translation>Alles essen</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Naschen</translation>
    </message>
    <message>
        <source>Pocket the silver</source>
        <translation>Silber stehlen</translation>
    </message>
    <message>
        <source>The Collector</source>
        <translation>Der Sammler</translation>
    </message>
    <message>
        <source>He wants a relic that you found in the Tower, and offers a trade.</source>
        <translation>Er will ein Relikt, das du im Turm gefunden hast, und bietet einen Tausch an.</translation>
    </message>
    <message>
        <source>Swap it</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>The Hungry Cauldron</source>
        <translation>Der hungrige Kessel</translation>
    </message>
    <message>
        <source>It bubbles hopefully at your belt.</source>
        <translation>Er blubbert hoffnungsvoll deinen Gürtel an.</translation>
    </message>
    <message>
        <source>Pour in a potion</source>
        <translation>Füttern</translation>
    </message>
    <message>
        <source>Taste the brew</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The Rope Bridge</source>
        <translation>Die Hängebrücke</translation>
    </message>
    <message>
        <source>A chest waits on the far side. Half of the planks do not.</source>
        <translation>Drüben wartet eine Truhe. Die Hälfte der Planken ist schon weg.</translation>
    </message>
    <message>
        <source>Run for it</source>
        <translation>Losrennen</translation>
    </message>
    <message>
        <source>Hire the bat</source>
        <translation>Fledermaus mieten</translation>
    </message>
    <message>
        <source>The Last Climber</source>
        <translation>Die letzte Wanderin</translation>
    </message>
    <message>
        <source>Her ghost guards her pack. She would rather be remembered than robbed.</source>
        <translation>Ihr Geist bewacht ihr Bündel. Sie will erinnert werden, nicht beraubt.</translation>
    </message>
    <message>
        <source>Hear her story</source>
        <translation>Ihr zuhören</translation>
    </message>
    <message>
        <source>Rob her</source>
        <translation>Berauben</translation>
    </message>
    <message>
        <source>The Red Altar</source>
        <translation>Der rote Altar</translation>
    </message>
    <message>
        <source>The groove in the stone is exactly as wide as your hand.</source>
        <translation>Die Rinne im Stein ist genau so breit wie deine Hand.</translation>
    </message>
    <message>
        <source>Give a little</source>
        <translation>Wenig geben</translation>
    </message>
    <message>
        <source>Give a lot</source>
        <translation>Viel geben</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>Die stille Uhr</translation>
    </message>
    <message>
        <source>Wind it forward to grow wiser, or back to grow younger.</source>
        <translation>Dreh sie vor, um weiser zu werden, oder zurück, um jünger zu werden.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The Goblin Toll</source>
        <translation>Der Goblinzoll</translation>
    </message>
    <message>
        <source>Three goblins in one coat demand a toll.</source>
        <translation>Drei Goblins in einem Mantel verlangen Zoll.</translation>
    </message>
    <message>
        <source>Pay up</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Push past</source>
        <translation>Drängeln</translation>
    </message>
    <message>
        <source>Crawl under</source>
        <translation>Kriechen</translation>
    </message>
    <message>
        <source>The Night Garden</source>
        <translation>Der Nachtgarten</translation>
    </message>
    <message>
        <source>One flower heals, one hardens, and one only whispers.</source>
        <translation>Eine Blume heilt, eine härtet ab, und eine flüstert nur.</translation>
    </message>
    <message>
        <source>The white one</source>
        <translation>Die weiße</translation>
    </message>
    <message>
        <source>The thorny one</source>
        <translation>Die dornige</translation>
    </message>
    <message>
        <source>The black one</source>
        <translation>Die schwarze</translation>
    </message>
    <message>
        <source>The Printing Press</source>
        <translation>Die Druckerpresse</translation>
    </message>
    <message>
        <source>It copies any spell, and smudges every second page.</source>
        <translation>Sie kopiert jeden Zauber und verschmiert jede zweite Seite.</translation>
    </message>
    <message>
        <source>Print one</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Buy good ink</source>
        <translation>Gute Tinte</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Rundschlag</translation>
    </message>
    <message>
        <source>Lunge</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Umhang</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Pilfer</source>
        <translation>Stibitzen</translation>
    </message>
    <message>
        <source>Poultice</source>
        <translation>Umschlag</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Starren</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Hagel</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Felsblock</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Rückenwind</translation>
    </message>
    <message>
        <source>Dragon Spit</source>
        <translation>Drachenspei</translation>
    </message>
    <message>
        <source>Bottled Storm</source>
        <translation>Sturmflasche</translation>
    </message>
    <message>
        <source>Granite Milk</source>
        <translation>Granitmilch</translation>
    </message>
    <message>
        <source>Troll Broth</source>
        <translation>Trollbrühe</translation>
    </message>
    <message>
        <source>Giant’s Sweat</source>
        <translation>Riesenkraft</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>Owl Tea</source>
        <translation>Eulentee</translation>
    </message>
    <message>
        <source>Adder Juice</source>
        <translation>Natternsaft</translation>
    </message>
    <message>
        <source>Winter Flask</source>
        <translation>Wintertrank</translation>
    </message>
    <message>
        <source>Glass Acid</source>
        <translation>Glassäure</translation>
    </message>
    <message>
        <source>Slow Honey</source>
        <translation>Zäher Honig</translation>
    </message>
    <message>
        <source>Berserk Brew</source>
        <translation>Wutgebräu</translation>
    </message>
    <message>
        <source>You have 1 more energy each turn.</source>
        <translation>+1 Energie in jedem Zug.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Sparschwein</translation>
    </message>
    <message>
        <source>You find {amount}% more gold.</source>
        <translation>Du findest {amount} % mehr Gold.</translation>
    </message>
    <message>
        <source>Guild Seal</source>
        <translation>Zunftsiegel</translation>
    </message>
    <message>
        <source>Traders charge you {amount}% less.</source>
        <translation>Händler verlangen {amount} % weniger.</translation>
    </message>
    <message>
        <source>Bandolier</source>
        <translation>Trankgurt</translation>
    </message>
    <message>
        <source>You can carry one more potion, and each heals {amount} HP.</source>
        <translation>Du trägst einen Trank mehr, und jeder heilt {amount} LP.</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>Steppdecke</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% more.</source>
        <translation>Schlaf heilt {amount} % mehr.</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Schleifrad</translation>
    </message>
    <message>
        <source>Each rest also upgrades a card at random.</source>
        <translation>Jede Rast verbessert dazu eine zufällige Karte.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Card rewards have one more card to choose from.</source>
        <translation>Nach Kämpfen steht eine Karte mehr zur Wahl.</translation>
    </message>
    <message>
        <source>Bent Compass</source>
        <translation>Krummer Kompass</translation>
    </message>
    <message>
        <source>Each unknown room gives {amount} max HP.</source>
        <translation>Jeder unbekannte Raum gibt {amount} max. LP.</translation>
    </message>
    <message>
        <source>Trophy Horn</source>
        <translation>Jagdhorn</translation>
    </message>
    <message>
        <source>Against an elite or a boss, start with {amount} attack.</source>
        <translation>Beginne gegen Elite oder Boss mit {amount} Angriff.</translation>
    </message>
    <message>
        <source>Raven Skull</source>
        <translation>Rabenkopf</translation>
    </message>
    <message>
        <source>When an enemy dies, deal {amount} damage to the rest.</source>
        <translation>Fällt ein Gegner, nehmen die übrigen {amount} Schaden.</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Hörnchen</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy is kept for your next turn.</source>
        <translation>Bis zu {amount} Energie bleibt für den nächsten Zug.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>When you play a power, gain {amount} block.</source>
        <translation>Jede Machtkarte gibt {amount} Block.</translation>
    </message>
    <message>
        <source>Silk Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>When you play a power, draw a card.</source>
        <translation>Spielst du eine Machtkarte, ziehe eine Karte.</translation>
    </message>
    <message>
        <source>Tin Shield</source>
        <translation>Blechschild</translation>
    </message>
    <message>
        <source>Gain {amount} block when your turn ends.</source>
        <translation>+{amount} Block am Ende deines Zugs.</translation>
    </message>
    <message>
        <source>Tuning Fork</source>
        <translation>Stimmgabel</translation>
    </message>
    <message>
        <source>When a card echoes, gain {amount} block.</source>
        <translation>Jedes Echo gibt {amount} Block.</translation>
    </message>
    <message>
        <source>Barber’s Razor</source>
        <translation>Rasierklinge</translation>
    </message>
    <message>
        <source>Your cards deal {amount}% more damage.</source>
        <translation>Karten machen {amount} % mehr Schaden.</translation>
    </message>
    <message>
        <source>Mason’s Trowel</source>
        <translation>Maurerkelle</translation>
    </message>
    <message>
        <source>Your cards give {amount}% more block.</source>
        <translation>Karten geben {amount} % mehr Block.</translation>
    </message>
    <message>
        <source>Sulphur Lump</source>
        <translation>Schwefel</translation>
    </message>
    <message>
        <source>Your bomb deals {amount} more damage.</source>
        <translation>Deine Bombe macht {amount} Schaden mehr.</translation>
    </message>
    <message>
        <source>Earmuffs</source>
        <translation>Ohrschützer</translation>
    </message>
    <message>
        <source>When your bomb bursts, gain {amount} block.</source>
        <translation>Explodiert deine Bombe, nimm {amount} Block.</translation>
    </message>
    <message>
        <source>Garnet Ring</source>
        <translation>Granatring</translation>
    </message>
    <message>
        <source>When you pay HP, add {amount} to your bomb.</source>
        <translation>Zahlst du LP, wächst die Bombe um {amount}.</translation>
    </message>
    <message>
        <source>Moth Jar</source>
        <translation>Falterglas</translation>
    </message>
    <message>
        <source>Start each fight with {amount} more wisps.</source>
        <translation>Beginne jeden Kampf mit {amount} Irrlichtern mehr.</translation>
    </message>
    <message>
        <source>When you spend wisps, gain {amount} energy.</source>
        <translation>Opferst du Irrlichter, nimm {amount} Energie.</translation>
    </message>
    <message>
        <source>Rag Doll</source>
        <translation>Stoffpuppe</translation>
    </message>
    <message>
        <source>When you gain a Hex, light a wisp.</source>
        <translation>Jede neue Hexerei entzündet ein Irrlicht.</translation>
    </message>
    <message>
        <source>Iron Crown</source>
        <translation>Eisenkrone</translation>
    </message>
    <message>
        <source>You can no longer gain gold.</source>
        <translation>Du findest kein Gold mehr.</translation>
    </message>
    <message>
        <source>Dragon Heart</source>
        <translation>Drachenherz</translation>
    </message>
    <message>
        <source>You lose 14 max HP.</source>
        <translation>Du verlierst 14 max. LP.</translation>
    </message>
    <message>
        <source>Cracked Orb</source>
        <translation>Rissige Kugel</translation>
    </message>
    <message>
        <source>Each fight starts with two Hexes in your draw pile.</source>
        <translation>Jeder Kampf beginnt mit 2× Hexerei im Stapel.</translation>
    </message>
    <message>
        <source>Giant’s Glove</source>
        <translation>Riesenfaust</translation>
    </message>
    <message>
        <source>You can play only four cards in a turn.</source>
        <translation>Du spielst nur vier Karten pro Zug.</translation>
    </message>
    <message>
        <source>Stone Skin</source>
        <translation>Steinhaut</translation>
    </message>
    <message>
        <source>Your block stays from turn to turn.</source>
        <translation>Dein Block bleibt von Zug zu Zug.</translation>
    </message>
    <message>
        <source>Your cards deal 15% less damage.</source>
        <translation>Karten machen 15 % weniger Schaden.</translation>
    </message>
    <message>
        <source>Red Banner</source>
        <translation>Rotes Banner</translation>
    </message>
    <message>
        <source>Enemies have {amount}% less HP.</source>
        <translation>Gegner haben {amount} % weniger LP.</translation>
    </message>
    <message>
        <source>They start with 1 might.</source>
        <translation>Sie beginnen mit 1 Kraft.</translation>
    </message>
    <message>
        <source>Night Goblet</source>
        <translation>Nachtkelch</translation>
    </message>
    <message>
        <source>Heal {amount} HP after each fight.</source>
        <translation>Heilt nach jedem Kampf {amount} LP.</translation>
    </message>
    <message>
        <source>Sleep heals nothing.</source>
        <translation>Schlaf heilt nicht.</translation>
    </message>
    <message>
        <source>Gold Mask</source>
        <translation>Goldmaske</translation>
    </message>
    <message>
        <source>Start each fight with 1 attack for every {amount} gold you have.</source>
        <translation>Beginne Kämpfe mit 1 Angriff je {amount} Gold.</translation>
    </message>
    <message>
        <source>Traders charge you 50% more.</source>
        <translation>Händler verlangen 50 % mehr.</translation>
    </message>
    <message>
        <source>Third Eye</source>
        <translation>Drittes Auge</translation>
    </message>
    <message>
        <source>Draw one more card each turn.</source>
        <translation>Ziehe in jedem Zug eine Karte mehr.</translation>
    </message>
    <message>
        <source>Card rewards have one fewer card to choose from.</source>
        <translation>Nach Kämpfen steht eine Karte weniger zur Wahl.</translation>
    </message>
    <message>
        <source>the Spellblade</source>
        <translation>die Zauberklinge</translation>
    </message>
    <message>
        <source>Silver Chime</source>
        <translation>Silberglocke</translation>
    </message>
    <message>
        <source>Every seventh card of a fight is played twice. Its echo counts as a card.</source>
        <translation>Jede siebte Karte eines Kampfs wird zweimal gespielt. Ihr Echo zählt als Karte.</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Eckstein</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>Your first card of each turn is played twice.</source>
        <translation>Die erste Karte jedes Zugs wirkt zweimal.</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>Oberton</translation>
    </message>
    <message>
        <source>Gain {amount} attack whenever a card echoes.</source>
        <translation>Jedes Echo gibt {amount} Angriff.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each card played this turn.</source>
        <translation>+{amount} je Karte in diesem Zug.</translation>
    </message>
    <message>
        <source>Gain your attack as extra block.</source>
        <translation>Dein Angriff zählt als Block dazu.</translation>
    </message>
    <message>
        <source>Multiply your attack by {amount}.</source>
        <translation>Dein Angriff zählt {amount}-fach.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Hone</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Zenit</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>Sternregen</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Kadenz</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>Rachsucht</translation>
    </message>
    <message>
        <source>It gains {amount} might when an ally dies.</source>
        <translation>Fällt ein Verbündeter, erhält er {amount} Kraft.</translation>
    </message>
    <message>
        <source>Volatile</source>
        <translation>Explosiv</translation>
    </message>
    <message>
        <source>When it dies, it deals {amount} damage to you. You can block that.</source>
        <translation>Fällt er, nimmst du {amount} Schaden. Block fängt ihn ab.</translation>
    </message>
    <message>
        <source>It bursts for {amount}.</source>
        <translation>Er platzt mit {amount} Schaden.</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Dieb</translation>
    </message>
    <message>
        <source>An attack that hurts you steals {amount} gold.</source>
        <translation>Ein Angriff, der dich verletzt, stiehlt {amount} Gold.</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>It gains {amount} block after each hit.</source>
        <translation>Nach jedem Treffer erhält er {amount} Block.</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Its hits deal {amount} more for each living ally.</source>
        <translation>Jeder Schlag macht {amount} mehr je lebenden Verbündeten.</translation>
    </message>
    <message>
        <source>Plated</source>
        <translation>Gepanzert</translation>
    </message>
    <message>
        <source>Its block stays from turn to turn.</source>
        <translation>Sein Block bleibt von Zug zu Zug.</translation>
    </message>
    <message>
        <source>Ink Blot</source>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>After each move, it puts {amount} Hex on top of your draw pile.</source>
        <translation>Nach jedem Zug legt er {amount}× Hexerei oben auf deinen Stapel.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Once at half its HP, it sheds half of its ailments and gains {amount} might.</source>
        <translation>Bei halben LP wirft er einmal die Hälfte seiner Leiden ab und erhält {amount} Kraft.</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Er flammt auf!</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Geläut</translation>
    </message>
    <message>
        <source>It gains 1 might for every {amount} cards that you play.</source>
        <translation>Er erhält 1 Kraft je {amount} Karten, die du spielst.</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Benommen</translation>
    </message>
    <message>
        <source>While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each turn.</source>
        <translation>Bist du benommen, machen deine Karten {dazed} % weniger Schaden. Es sinkt in jedem Zug um 1.</translation>
    </message>
    <message>
        <source>You are dazed.</source>
        <translation>Du bist benommen.</translation>
    </message>
    <message>
        <source>Brittle</source>
        <translation>Spröde</translation>
    </message>
    <message>
        <source>While you are brittle, your cards give {brittle}% less block. Drops by 1 each turn.</source>
        <translation>Bist du spröde, geben deine Karten {brittle} % weniger Block. Es sinkt in jedem Zug um 1.</translation>
    </message>
    <message>
        <source>You turn brittle.</source>
        <translation>Du wirst spröde.</translation>
    </message>
    <message>
        <source>{creature} is evolving!</source>
        <translation>{creature} entwickelt sich!</translation>
    </message>
    <message>
        <source>HP {old_hp} → {hp} · Strike {old_attack} → {attack}</source>
        <translation>LP {old_hp} → {hp} · Hieb {old_attack} → {attack}</translation>
    </message>
    <message>
        <source>{creature} has become {form}!</source>
        <translation>{creature} ist zu {form} geworden!</translation>
    </message>
    <message>
        <source>Raise a squad, read eight trainers, and face a Champion.</source>
        <translation>Zieh ein Team auf, durchschaue acht Trainer und fordere einen Champion.</translation>
    </message>
    <message>
        <source>Evolves at level {level}.</source>
        <translation>Entwickelt sich auf Stufe {level}.</translation>
    </message>
    <message>
        <source>{type} type, {power}% of a Strike.</source>
        <translation>Typ {type}, {power}&#xa0;% eines Hiebs.</translation>
    </message>
    <message>
        <source>{power}% of a Strike.</source>
        <translation>{power}&#xa0;% eines Hiebs.</translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>Lädt {n} Runde lang auf.</numerusform>
            <numerusform>Lädt {n} Runden lang auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>{new} It replaces {old}.</source>
        <translation>{new} Ersetzt {old}.</translation>
    </message>
    <message>
        <source>One more of each trainer’s creatures holds an item.</source>
        <translation>Bei jedem Trainer trägt eine Kreatur mehr ein Item.</translation>
    </message>
    <message>
        <source>{wounds_kept}% of the damage you take carries over.</source>
        <translation>Deine Kreaturen behalten {wounds_kept}&#xa0;% ihrer Wunden.</translation>
    </message>
    <message>
        <source>Each trainer has one more Heal.</source>
        <translation>Jeder Trainer hat eine Heilung mehr.</translation>
    </message>
    <message>
        <source>A camp offers only two things.</source>
        <translation>Ein Lager bietet nur zwei Dinge an.</translation>
    </message>
    <message>
        <source>The trainers’ creatures are {levels} levels higher.</source>
        <translation>Die Kreaturen der Trainer sind {levels} Stufen höher.</translation>
    </message>
    <message>
        <source>Lucky Knot</source>
        <translation>Glücksknoten</translation>
    </message>
    <message>
        <source>Once in a battle, it survives a knock-out with 1 HP.</source>
        <translation>Übersteht einmal pro Kampf einen K. o. mit 1 LP.</translation>
    </message>
    <message>
        <source>Sun Berry</source>
        <translation>Sonnenbeere</translation>
    </message>
    <message>
        <source>Once in a battle, a hit that leaves it at half HP or less restores {amount}%.</source>
        <translation>Heilt einmal pro Kampf {amount}&#xa0;%, wenn nach einem Treffer höchstens halbe LP bleiben.</translation>
    </message>
    <message>
        <source>Wind-up Key</source>
        <translation>Uhrfeder</translation>
    </message>
    <message>
        <source>Swift Feather</source>
        <translation>Flinke Feder</translation>
    </message>
    <message>
        <source>Its attacks come first.</source>
        <translation>Seine Angriffe kommen zuerst.</translation>
    </message>
    <message>
        <source>Its attacks are never weak, and deal {amount}% more.</source>
        <translation>Seine Angriffe sind nie schwach und verursachen {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>Sonnenschirm</translation>
    </message>
    <message>
        <source>No attack is strong against it.</source>
        <translation>Kein Angriff ist stark gegen diese Kreatur.</translation>
    </message>
    <message>
        <source>Thorn Collar</source>
        <translation>Dornenkragen</translation>
    </message>
    <message>
        <source>When it uses Guard, the rival loses {amount}% HP.</source>
        <translation>Deckung kostet den Gegner {amount} % LP.</translation>
    </message>
    <message>
        <source>Tea Flask</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>When it Heals, it also guards.</source>
        <translation>Geht beim Heilen auch in Deckung.</translation>
    </message>
    <message>
        <source>Baton</source>
        <translation>Staffelstab</translation>
    </message>
    <message>
        <source>It guards in the round in which it switches in.</source>
        <translation>Geht in der Runde in Deckung, in der es eingewechselt wird.</translation>
    </message>
    <message>
        <source>Encore Bell</source>
        <translation>Zugabeglocke</translation>
    </message>
    <message>
        <source>A knock-out or a Heal gives it back its signature move.</source>
        <translation>Ein erzielter K. o. oder Heilen gibt ihm die Paradeattacke zurück.</translation>
    </message>
    <message>
        <source>War Paint</source>
        <translation>Kriegsfarbe</translation>
    </message>
    <message>
        <source>It deals {amount}% more, but cannot Guard.</source>
        <translation>Verursacht {amount}&#xa0;% mehr, kann aber nicht in Deckung gehen.</translation>
    </message>
    <message>
        <source>Leech Tooth</source>
        <translation>Egelzahn</translation>
    </message>
    <message>
        <source>It regains {amount}% of the damage that it deals.</source>
        <translation>Heilt sich um {amount}&#xa0;% des verursachten Schadens.</translation>
    </message>
    <message>
        <source>Hot Coal</source>
        <translation>Heiße Kohle</translation>
    </message>
    <message>
        <source>Mint Leaf</source>
        <translation>Minzblatt</translation>
    </message>
    <message>
        <source>It is immune to ailments, and regains {amount}% HP each round.</source>
        <translation>Ist immun gegen Leiden und regeneriert jede Runde {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Pillow</source>
        <translation>Kissen</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round on the bench.</source>
        <translation>Regeneriert auf der Bank jede Runde {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Knallfrosch</translation>
    </message>
    <message>
        <source>Whoever knocks it out loses {amount}% HP.</source>
        <translation>Wer es k. o. schlägt, verliert {amount}&#xa0;% LP.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <translation>Eierschale</translation>
    </message>
    <message>
        <source>The first hit on it in a battle deals {amount}% less.</source>
        <translation>Der erste erlittene Treffer im Kampf verursacht {amount}&#xa0;% weniger.</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>After each Strike, it deals {amount}% more until it leaves.</source>
        <translation>Verursacht nach jedem Hieb bis zum Auswechseln {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Meißel</translation>
    </message>
    <message>
        <source>It ignores a guard, and deals {amount}% more.</source>
        <translation>Ignoriert Deckung und verursacht {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Restless fox kit with a burning brush.</source>
        <translation>Quirliges Füchslein mit brennendem Schweif.</translation>
    </message>
    <message>
        <source>Head Start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Deals {amount}% more with its first move after it comes in.</source>
        <translation>Verursacht mit der ersten Aktion im Feld {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Foxfire</source>
        <translation>Fuchsfeuer</translation>
    </message>
    <message>
        <source>Hits, and switches to your next creature.</source>
        <translation>Trifft und wechselt zu deiner nächsten Kreatur.</translation>
    </message>
    <message>
        <source>Stubborn ram with a fleece of live coals.</source>
        <translation>Sturer Widder mit einem Vlies aus glühenden Kohlen.</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>Sturkopf</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Kopfüber</translation>
    </message>
    <message>
        <source>Hits very hard, and costs it {amount}% of the damage.</source>
        <translation>Trifft sehr hart und erleidet selbst {amount}&#xa0;% des Schadens.</translation>
    </message>
    <message>
        <source>Leaf-eared hare that never sits still.</source>
        <translation>Hase mit Blattohren, der nie stillsitzt.</translation>
    </message>
    <message>
        <source>Light Feet</source>
        <translation>Leichtfüßig</translation>
    </message>
    <message>
        <source>Spring Kick</source>
        <translation>Sprungtritt</translation>
    </message>
    <message>
        <source>Hits, and deals {amount}% more until it leaves.</source>
        <translation>Trifft und verursacht dann bis zum Auswechseln {amount}&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Round little bee with petals for wings.</source>
        <translation>Rundes Bienchen mit Blütenblättern als Flügel.</translation>
    </message>
    <message>
        <source>Nectar</source>
        <translation>Nektar</translation>
    </message>
    <message>
        <source>When it uses Guard, it regains {amount}% HP.</source>
        <translation>Deckung heilt {amount} % LP.</translation>
    </message>
    <message>
        <source>Pollen Bomb</source>
        <translation>Pollenbombe</translation>
    </message>
    <message>
        <source>Hits, and poisons the rival.</source>
        <translation>Trifft und vergiftet den Rivalen.</translation>
    </message>
    <message>
        <source>Proud crab that guards a single pearl.</source>
        <translation>Stolze Krabbe, die eine einzige Perle hütet.</translation>
    </message>
    <message>
        <source>Hard Shell</source>
        <translation>Harte Schale</translation>
    </message>
    <message>
        <source>Vice Claw</source>
        <translation>Zangengriff</translation>
    </message>
    <message>
        <source>Hits, and ignores a guard.</source>
        <translation>Trifft und ignoriert Deckung.</translation>
    </message>
    <message>
        <source>Cheerful penguin that slides into battle.</source>
        <translation>Fröhlicher Pinguin, der in den Kampf schlittert.</translation>
    </message>
    <message>
        <source>Thick Down</source>
        <translation>Dichte Daunen</translation>
    </message>
    <message>
        <source>It is immune to ailments.</source>
        <translation>Ist immun gegen Leiden.</translation>
    </message>
    <message>
        <source>Snowslide</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Hits, and chills the rival.</source>
        <translation>Trifft und unterkühlt den Rivalen.</translation>
    </message>
    <message>
        <source>Fluffy moth that sheds unlucky dust.</source>
        <translation>Flauschige Motte, deren Staub Unglück bringt.</translation>
    </message>
    <message>
        <source>Moon Dust</source>
        <translation>Mondstaub</translation>
    </message>
    <message>
        <source>Moon Dance</source>
        <translation>Mondtanz</translation>
    </message>
    <message>
        <source>Hits, and curses the rival.</source>
        <translation>Trifft und verflucht den Rivalen.</translation>
    </message>
    <message>
        <source>Dreamy jellyfish with a sky in its bell.</source>
        <translation>Verträumte Qualle mit einem Himmel im Schirm.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dahintreiben</translation>
    </message>
    <message>
        <source>Star Veil</source>
        <translation>Sternenhülle</translation>
    </message>
    <message>
        <source>Hits first, and halves the next two hits on it.</source>
        <translation>Trifft zuerst und halbiert die nächsten zwei erlittenen Treffer.</translation>
    </message>
    <message>
        <source>The Hot Spring</source>
        <translation>Die heiße Quelle</translation>
    </message>
    <message>
        <source>Steam rises between the rocks. Something glints at the scalding bottom.</source>
        <translation>Zwischen den Felsen steigt Dampf auf. Am siedend heißen Grund glitzert etwas.</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Baden</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Danach tauchen</translation>
    </message>
    <message>
        <source>The Old Master</source>
        <translation>Die alte Meisterin</translation>
    </message>
    <message>
        <source>She was the Champion fifty years ago, and has forgotten nothing.</source>
        <translation>Vor fünfzig Jahren war sie Champion, und sie hat nichts verlernt.</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Stunde nehmen</translation>
    </message>
    <message>
        <source>Spar with her</source>
        <translation>Mit ihr üben</translation>
    </message>
    <message>
        <source>The Lone Egg</source>
        <translation>Das einsame Ei</translation>
    </message>
    <message>
        <source>It is warm, it is wobbling, and nobody has come back for it.</source>
        <translation>Es ist warm, es wackelt, und niemand hat es abgeholt.</translation>
    </message>
    <message>
        <source>Hatch it</source>
        <translation>Ausbrüten</translation>
    </message>
    <message>
        <source>Take it to a ranger</source>
        <translation>Zum Förster bringen</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>Der gefallene Stern</translation>
    </message>
    <message>
        <source>It hums in its crater, and your squad cannot look away.</source>
        <translation>Er summt in seinem Krater, und dein Team kann nicht wegsehen.</translation>
    </message>
    <message>
        <source>Touch it</source>
        <translation>Berühren</translation>
    </message>
    <message>
        <source>Gather the splinters</source>
        <translation>Splitter sammeln</translation>
    </message>
    <message>
        <source>The Toll Bridge</source>
        <translation>Die Zollbrücke</translation>
    </message>
    <message>
        <source>The keeper’s inn has soft beds. The river below is free, and very cold.</source>
        <translation>Im Gasthaus des Wärters gibt es weiche Betten. Der Fluss darunter ist gratis und eiskalt.</translation>
    </message>
    <message>
        <source>Pay, and stay the night</source>
        <translation>Zahlen und übernachten</translation>
    </message>
    <message>
        <source>Swim across</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>The Odd Berries</source>
        <translation>Die seltsamen Beeren</translation>
    </message>
    <message>
        <source>The blue ones are supper. Nobody knows what the striped ones are.</source>
        <translation>Die blauen sind das Abendessen. Was die gestreiften sind, weiß niemand.</translation>
    </message>
    <message>
        <source>Eat the blue ones</source>
        <translation>Die blauen essen</translation>
    </message>
    <message>
        <source>Try a striped one</source>
        <translation>Gestreifte kosten</translation>
    </message>
    <message>
        <source>The Carnival</source>
        <translation>Der Jahrmarkt</translation>
    </message>
    <message>
        <source>“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”</source>
        <translation>„Dreht das Rad! Haut den Lukas! Hier gewinnt jeder, früher oder später!“</translation>
    </message>
    <message>
        <source>Spin the wheel</source>
        <translation>Das Rad drehen</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>Den Lukas hauen</translation>
    </message>
    <message>
        <source>The Mossy Shrine</source>
        <translation>Der moosige Schrein</translation>
    </message>
    <message>
        <source>The carving says: “Give what you have, and get what you lack.”</source>
        <translation>Die Inschrift lautet: „Gib, was du hast, und erhalte, was dir fehlt.“</translation>
    </message>
    <message>
        <source>Offer memories</source>
        <translation>Erinnerungen opfern</translation>
    </message>
    <message>
        <source>Offer coins</source>
        <translation>Münzen opfern</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>Das Gewitter</translation>
    </message>
    <message>
        <source>The sky turns black. There is a cave here, and a lightning rod on the ridge.</source>
        <translation>Der Himmel wird schwarz. Hier ist eine Höhle, und auf dem Grat steht ein Blitzableiter.</translation>
    </message>
    <message>
        <source>Take shelter</source>
        <translation>Schutz suchen</translation>
    </message>
    <message>
        <source>Climb the ridge</source>
        <translation>Auf den Grat steigen</translation>
    </message>
    <message>
        <source>The Swap Meet</source>
        <translation>Die Tauschbörse</translation>
    </message>
    <message>
        <source>A traveler’s creature wants to see the League. She would give yours a home.</source>
        <translation>Die Kreatur einer Reisenden will die Liga sehen. Deine fände bei ihr ein Zuhause.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Help at her stall</source>
        <translation>Am Stand helfen</translation>
    </message>
    <message>
        <source>The Lost Satchel</source>
        <translation>Die verlorene Tasche</translation>
    </message>
    <message>
        <source>It has a name on it, and its owner lives a long way back.</source>
        <translation>Ein Name steht darauf, und zum Besitzer ist es ein weiter Weg zurück.</translation>
    </message>
    <message>
        <source>Pocket it</source>
        <translation>Einstecken</translation>
    </message>
    <message>
        <source>Carry it back</source>
        <translation>Zurücktragen</translation>
    </message>
    <message>
        <source>The Tree Library</source>
        <translation>Die Baumbibliothek</translation>
    </message>
    <message>
        <source>One book is open on the desk. A better one is on the highest branch.</source>
        <translation>Ein Buch liegt offen auf dem Pult. Ein besseres liegt auf dem höchsten Ast.</translation>
    </message>
    <message>
        <source>Read the open one</source>
        <translation>Das offene lesen</translation>
    </message>
    <message>
        <source>Climb for the other</source>
        <translation>Zum anderen klettern</translation>
    </message>
    <message>
        <source>Some wounds heal.</source>
        <translation>Einige Wunden heilen.</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} gegen {second}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} holt den Titel!</translation>
    </message>
    <message>
        <source>Player {number} ({fighter})</source>
        <translation>Spieler {number} ({fighter})</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>{n} Pokal gewonnen</numerusform>
            <numerusform>{n} Pokale gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The CPU won the bracket</source>
        <translation>Die CPU gewann den Pokal</translation>
    </message>
    <message>
        <source>Won the bracket</source>
        <translation>Pokal gewonnen</translation>
    </message>
    <message>
        <source>Player {number} won the bracket</source>
        <translation>Spieler {number} gewann den Pokal</translation>
    </message>
    <message>
        <source>Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who take turns at this device. The bracket is saved between matches.</source>
        <translation>Acht Kämpfer treten paarweise an, wer verliert, scheidet aus. Ein bis acht davon sind Menschen, die sich an diesem Gerät abwechseln. Zwischen den Kämpfen wird gespeichert.</translation>
    </message>
    <message>
        <source>Eight fighters, up to eight players, and one champion.</source>
        <translation>Acht Kämpfer, bis zu acht Spieler, ein Champion.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Clear Arcade to play as this fighter.</source>
        <translation>Schaffe Arcade, um diese Figur zu spielen.</translation>
    </message>
    <message>
        <source>A dummy, lessons, and five combo trials a fighter.</source>
        <translation>Eine Puppe, Lektionen und fünf Kombo-Prüfungen pro Kämpfer.</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Verlorene Runden</translation>
    </message>
    <message>
        <source>Rising Flame</source>
        <translation>Flammenhaken</translation>
    </message>
    <message>
        <source>Flash Step</source>
        <translation>Blitzschritt</translation>
    </message>
    <message>
        <source>Ice Mirror</source>
        <translation>Eisspiegel</translation>
    </message>
    <message>
        <source>Shadow Hook</source>
        <translation>Schattenhaken</translation>
    </message>
    <message>
        <source>Bear Hug</source>
        <translation>Bärengriff</translation>
    </message>
    <message>
        <source>Bull Rush</source>
        <translation>Stieransturm</translation>
    </message>
    <message>
        <source>Mountain Drop</source>
        <translation>Bergsturz</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Rankenpeitsche</translation>
    </message>
    <message>
        <source>Seed Trap</source>
        <translation>Samenfalle</translation>
    </message>
    <message>
        <source>Bramble Wheel</source>
        <translation>Dornenrad</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Böe</translation>
    </message>
    <message>
        <source>Updraft</source>
        <translation>Aufwind</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Sturzflug</translation>
    </message>
    <message>
        <source>Cyclone</source>
        <translation>Zyklon</translation>
    </message>
    <message>
        <source>All-rounder with a fireball and a flaming uppercut.</source>
        <translation>Allrounder mit Feuerball und Flammenhaken.</translation>
    </message>
    <message>
        <source>Hope you dressed for the heat.</source>
        <translation>Hoffentlich bist du luftig angezogen.</translation>
    </message>
    <message>
        <source>The prize buys the old gym its roof back. Every evening, Blaze shows the street’s children how to keep their guard up. Nobody pays.</source>
        <translation>Vom Preisgeld bekommt die alte Boxhalle wieder ein Dach. Jeden Abend zeigt Blaze den Kindern der Straße, wie man die Deckung oben hält. Umsonst.</translation>
    </message>
    <message>
        <source>Rushes through projectiles, and strikes from behind.</source>
        <translation>Stürmt durch Geschosse und schlägt von hinten zu.</translation>
    </message>
    <message>
        <source>Blink, and you will miss your own defeat.</source>
        <translation>Einmal blinzeln, und du verpasst deine Niederlage.</translation>
    </message>
    <message>
        <source>The storm has put out every light in town. Volt runs one lap of the power lines, and is home before the kettle has boiled.</source>
        <translation>Der Sturm hat alle Lichter der Stadt gelöscht. Volt läuft eine Runde über die Stromleitungen und ist zu Hause, bevor das Teewasser kocht.</translation>
    </message>
    <message>
        <source>Patient fighter who freezes whoever attacks first.</source>
        <translation>Wartet geduldig und friert ein, wer zuerst angreift.</translation>
    </message>
    <message>
        <source>Come on, then. I have all winter.</source>
        <translation>Na komm. Ich habe den ganzen Winter Zeit.</translation>
    </message>
    <message>
        <source>Glacier carries the trophy up to Aurora Pass, and sets it in the snow. It makes a fine feeder for the birds.</source>
        <translation>Glacier trägt den Pokal hinauf zum Polarlichtpass und stellt ihn in den Schnee. Er gibt ein feines Vogelhaus ab.</translation>
    </message>
    <message>
        <source>You have climbed a long way, only to fall.</source>
        <translation>So weit geklettert, nur um zu fallen.</translation>
    </message>
    <message>
        <source>No challenger is left. For the first time in years, Onyx takes the stairs down, and finds that the noodle stall is still open.</source>
        <translation>Kein Herausforderer ist übrig. Zum ersten Mal seit Jahren nimmt Onyx die Treppe nach unten, und der Nudelstand hat noch offen.</translation>
    </message>
    <message>
        <source>Slow grappler whose grabs cannot be blocked or broken.</source>
        <translation>Langsamer Ringer, dessen Griffe weder zu blocken noch zu lösen sind.</translation>
    </message>
    <message>
        <source>Come here. You look like you need a hug.</source>
        <translation>Komm her. Du siehst aus, als bräuchtest du eine Umarmung.</translation>
    </message>
    <message>
        <source>Granite spends the prize on a bakery. The dough has never been so well kneaded, and no customer has ever complained.</source>
        <translation>Granite kauft vom Preisgeld eine Bäckerei. Nie wurde Teig so gut geknetet, und noch kein Kunde hat sich beschwert.</translation>
    </message>
    <message>
        <source>Trapper who sows the ground, and lashes from afar.</source>
        <translation>Sät Fallen in den Boden und peitscht aus der Ferne.</translation>
    </message>
    <message>
        <source>Mind where you step. I have been gardening.</source>
        <translation>Pass auf, wo du hintrittst. Ich habe gegärtnert.</translation>
    </message>
    <message>
        <source>The seeds that missed come up in spring. By summer the rooftops are one garden, and Thistle has a hammock in the middle of it.</source>
        <translation>Die Samen, die danebengingen, keimen im Frühling. Im Sommer sind die Dächer ein einziger Garten, und mittendrin hängt Thistles Hängematte.</translation>
    </message>
    <message>
        <source>Lives in the air, with a second jump and a dive.</source>
        <translation>Lebt in der Luft, mit Doppelsprung und Sturzflug.</translation>
    </message>
    <message>
        <source>Look up. No, higher.</source>
        <translation>Schau hoch. Nein, höher.</translation>
    </message>
    <message>
        <source>From the highest roof, Gale can see another city, with higher ones. The trophy is found on the ledge, with a note: “Too heavy.”</source>
        <translation>Vom höchsten Dach sieht Gale eine andere Stadt mit noch höheren. Den Pokal findet man auf dem Sims, mit einem Zettel: „Zu schwer.“</translation>
    </message>
    <message>
        <source>Sixty-second rounds of punches, kicks and specials.</source>
        <translation>60-Sekunden-Runden mit Schlägen, Tritten und Spezialangriffen.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>A code has {length} letters and digits.</source>
        <translation>Ein Code hat {length} Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>No code has those characters. Check each one.</source>
        <translation>Diese Zeichen kommen in keinem Code vor. Prüfe jedes einzeln.</translation>
    </message>
    <message>
        <source>Finding a way for your friend to reach you…</source>
        <translation>Suche einen Weg zu dir…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Rufe deinen Freund…</translation>
    </message>
    <message>
        <source>This answer link is a last try. If nothing happens when your friend opens it, cancel.</source>
        <translation>Dieser Antwortlink ist ein letzter Versuch. Passiert nichts, wenn dein Freund ihn öffnet, brich ab.</translation>
    </message>
    <message>
        <source>One more step: send your friend this answer link, and wait here. You meet as soon as they open it.</source>
        <translation>Noch ein Schritt: Schicke deinem Freund diesen Antwortlink und warte hier. Sobald er ihn öffnet, trefft ihr euch.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gutes Spiel!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Stark!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Moment…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>All time against {name}: {wins}–{losses}</source>
        <translation>Bilanz gegen {name}: {wins}–{losses}</translation>
    </message>
</context>
<context>
    <name>AchievementBar</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Progress: a figure, and the goal that it must reach.</extracomment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>ActionList</name>
    <message>
        <source>%1: %2</source>
        <comment>an item and what its button does</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>steady damage</source>
        <translation>sicherer Schaden</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>big hit, shaky aim</source>
        <translation>hart, aber ungenau</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>halve next hit</source>
        <translation>halbiert Treffer</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>recover %1 HP</source>
        <translation>heilt %1 LP</translation>
    </message>
</context>
<context>
    <name>AddressField</name>
    <message>
        <source>Enter a name or an address with its port, such as example.org:7777.</source>
        <translation>Gib einen Namen oder eine Adresse mit Port ein, etwa example.org:7777.</translation>
    </message>
</context>
<context>
    <name>BattleBadge</name>
    <message>
        <source>BATTLE</source>
        <comment>over its number, on a small badge</comment>
        <translation>KAMPF</translation>
    </message>
</context>
<context>
    <name>BattleHud</name>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Battle Log</source>
        <translation>Kampfverlauf</translation>
    </message>
</context>
<context>
    <name>BattlePanel</name>
    <message>
        <source>YOU</source>
        <translation>DU</translation>
    </message>
    <message>
        <source>Attack +%1</source>
        <comment>a bonus to damage</comment>
        <translation>Angriff +%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energie %1</translation>
    </message>
    <message>
        <source>Intent: Attack %1</source>
        <comment>the enemy will attack for this damage</comment>
        <translation>Plant: Angriff %1</translation>
    </message>
    <message>
        <source>Intent: Charge</source>
        <comment>the enemy will charge up an attack</comment>
        <translation>Plant: Aufladen</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>On the rival’s bench: %1, with %2 HP.</source>
        <translation>Auf der Bank des Rivalen: %1 mit %2 LP.</translation>
    </message>
    <message>
        <source>Round %1 · Overtime</source>
        <translation>Runde %1 · Verlängerung</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Rival deals %1</source>
        <translation>Rivale trifft mit %1</translation>
    </message>
    <message>
        <source>The habit above tells what is coming. Guard a Burst to counter it.</source>
        <translation>Die Eigenart oben verrät, was kommt. Kontere einen Stoß mit Deckung.</translation>
    </message>
    <message>
        <source>Point at a move, or hold it, to read what it does.</source>
        <translation>Zeig auf eine Attacke oder halte sie, um ihre Wirkung zu lesen.</translation>
    </message>
    <message>
        <source>▲ deals more and takes less. When you see ▼, think of switching.</source>
        <translation>▲ teilt mehr aus und steckt weniger ein. Bei ▼ lohnt ein Wechsel.</translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Draw %1 · Discard %2</source>
        <comment>the sizes of the piles</comment>
        <translation>Stapel %1 · Ablage %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Cards &amp; Upgrades</source>
        <translation>Karten &amp; Upgrades</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Zugende</translation>
    </message>
    <message>
        <source>Enemy block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Gegnerblock %1</translation>
    </message>
    <message>
        <source>Show upgrades</source>
        <translation>Upgrades zeigen</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Draw pile %1 · Discard pile %2</source>
        <translation>Stapel %1 · Ablage %2</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>Win a battle to earn one.</source>
        <comment>an upgrade</comment>
        <translation>Jeder Sieg bringt eines.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Duell-QR</translation>
    </message>
    <message>
        <source>Champion Arena</source>
        <translation>Champion-Arena</translation>
    </message>
    <message>
        <source>Solo Arena</source>
        <translation>Solo-Arena</translation>
    </message>
    <message>
        <source>Challenge · %1</source>
        <comment>%1 is a trainer&apos;s name</comment>
        <translation>Duell · %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>BoonDialog</name>
    <message>
        <source>Choose a boon</source>
        <translation>Segen wählen</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>It lasts for this run. Choices left: %1</source>
        <translation>Er gilt für diesen Lauf. Noch zu wählen: %1</translation>
    </message>
    <message>
        <source>It lasts for this run.</source>
        <translation>Er gilt für diesen Lauf.</translation>
    </message>
</context>
<context>
    <name>Boons</name>
    <message>
        <source>Choose a boon</source>
        <translation>Segen wählen</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>Choose one of three, whenever you like.</source>
        <translation>Wähle einen von dreien, wann du willst.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a boon and what it does</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>BracketPanel</name>
    <message>
        <source>Champion!</source>
        <translation>Champion!</translation>
    </message>
    <message>
        <source>The CPU takes the title</source>
        <translation>Die CPU holt den Titel</translation>
    </message>
    <message>
        <source>Nobody wins this bracket.</source>
        <translation>Diesen Pokal gewinnt dann niemand.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>New bracket</source>
        <translation>Neuer Pokal</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Kämpft!</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <comment>a combo</comment>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Hold the QR code up to the camera.</source>
        <translation>Halte den QR-Code vor die Kamera.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Costs %1.</source>
        <extracomment>%1 is a card&apos;s cost in energy.</extracomment>
        <translation>Kostet %1.</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>Lv %1</source>
        <comment>short for Level</comment>
        <translation>St. %1</translation>
    </message>
</context>
<context>
    <name>CareerBar</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Compendium</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Freundeslauf</translation>
    </message>
</context>
<context>
    <name>ChallengeTray</name>
    <message>
        <source>Challenge from %1: %2.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures.</extracomment>
        <translation>Duell von %1: %2.</translation>
    </message>
    <message>
        <source>Got a challenge? Paste or drop its link or its QR picture.</source>
        <translation>Ein Duell? Füge Link oder QR-Bild ein oder lege es hier ab.</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Link einfügen</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>Bild öffnen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
</context>
<context>
    <name>CharacterSelect</name>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Spieler %1, wähle deinen Kämpfer.</translation>
    </message>
    <message>
        <source>Choose your fighter — the CPU will pick one too.</source>
        <translation>Wähle deinen Kämpfer – die CPU wählt auch einen.</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>S%1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Start Fight</source>
        <translation>Kampf starten</translation>
    </message>
</context>
<context>
    <name>CodeField</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message numerus="yes">
        <source>%Ln coins</source>
        <translation>
            <numerusform>%Ln Münze</numerusform>
            <numerusform>%Ln Münzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CombatantPanel</name>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 LP</translation>
    </message>
</context>
<context>
    <name>CompendiumDialog</name>
    <message>
        <source>Compendium</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>CompendiumRecord</name>
    <message>
        <source>Earn this to unlock it:</source>
        <translation>Dieser Erfolg schaltet es frei:</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Deine Bilanz</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>Noch kein beendetes Spiel.</translation>
    </message>
</context>
<context>
    <name>ConnectionProblem</name>
    <message>
        <source>The relay does not answer.</source>
        <translation>Das Relay antwortet nicht.</translation>
    </message>
</context>
<context>
    <name>ContinueDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Spielstände</translation>
    </message>
</context>
<context>
    <name>CreatureFacts</name>
    <message>
        <source>HP %1 · Strike %2 · Burst %3 · Speed %4</source>
        <translation>LP %1 · Hieb %2 · Stoß %3 · Tempo %4</translation>
    </message>
</context>
<context>
    <name>CreatureMarks</name>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>St. %1</translation>
    </message>
</context>
<context>
    <name>CreatureTile</name>
    <message>
        <source>%1, level %2, %3 of %4 HP.</source>
        <extracomment>A creature&apos;s type, its level, its HP and its maximum HP.</extracomment>
        <translation>%1, Stufe %2, %3 von %4 LP.</translation>
    </message>
    <message>
        <source>%1 · Lv %2</source>
        <comment>a type and a level</comment>
        <translation>%1 · St. %2</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Your best today: %1</source>
        <comment>a score</comment>
        <translation>Dein Rekord heute: %1</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Your deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Karte verbessern</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Karte entfernen</translation>
    </message>
    <message>
        <source>Copy a card</source>
        <translation>Karte kopieren</translation>
    </message>
    <message>
        <source>Another %1 will join your deck.</source>
        <comment>a card</comment>
        <translation>Noch 1× %1 kommt in dein Deck.</translation>
    </message>
    <message>
        <source>Pick the card to copy.</source>
        <translation>Wähle die Karte zum Kopieren.</translation>
    </message>
    <message>
        <source>Pick the card to lose.</source>
        <translation>Wähle die Karte, die gehen soll.</translation>
    </message>
    <message>
        <source>Pick a card to see its upgrade.</source>
        <translation>Wähle eine Karte, um ihr Upgrade zu sehen.</translation>
    </message>
    <message>
        <source>One %1 will leave your deck.</source>
        <comment>a card</comment>
        <translation>1× %1 verlässt dein Deck.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Diese Karte ist schon verbessert.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <comment>a card</comment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Upgrade it</source>
        <comment>a card</comment>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Copy it</source>
        <comment>a card</comment>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>DeckTools</name>
    <message>
        <source>Show</source>
        <comment>which cards</comment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>All</source>
        <comment>cards</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Brand</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Unheil</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>points that absorb damage</comment>
        <translation>Block</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cards in the deck, by cost</source>
        <translation>Karten im Deck nach Kosten</translation>
    </message>
    <message>
        <source>Cost %1: %2</source>
        <comment>a cost and its number of cards</comment>
        <translation>Kosten %1: %2</translation>
    </message>
</context>
<context>
    <name>DefeatDialog</name>
    <message>
        <source>Run over</source>
        <comment>the run has ended</comment>
        <translation>Lauf vorbei</translation>
    </message>
    <message>
        <source>Run over.</source>
        <comment>the run has ended</comment>
        <translation>Lauf vorbei.</translation>
    </message>
    <message>
        <source>%1 beat you in round %2.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>%1 hat dich in Runde %2 besiegt.</translation>
    </message>
    <message>
        <source>New best: round %1</source>
        <translation>Neuer Rekord: Runde %1</translation>
    </message>
    <message>
        <source>Your best: round %1</source>
        <translation>Dein Rekord: Runde %1</translation>
    </message>
    <message>
        <source>You keep all your gold, cards, gear and XP.</source>
        <translation>Gold, Karten, Items und EP bleiben dir.</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>Wie weiter?</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Ping %1 ms</source>
        <translation>Ping %1 ms</translation>
    </message>
    <message>
        <source>%1 of packets lost</source>
        <translation>%1 Paketverlust</translation>
    </message>
    <message>
        <source>Connected to</source>
        <translation>Verbunden mit</translation>
    </message>
    <message>
        <source>The invitation leads to</source>
        <translation>Die Einladung führt zu</translation>
    </message>
    <message>
        <source>A longer delay is smoother on a slow connection.</source>
        <translation>Bei langsamer Verbindung läuft es mit mehr Verzögerung flüssiger.</translation>
    </message>
    <message>
        <source>Input delay, in frames</source>
        <translation>Eingabeverzögerung in Frames</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.</source>
        <translation>Ein Rechner im Internet, der das Match zwischen euch vermittelt, für die nächste Einladung oder einen Raumcode. Bleibt das Feld leer, gilt das deines Ranglistenservers oder keines.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relay</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Host with a link only</source>
        <translation>Nur mit Link hosten</translation>
    </message>
    <message>
        <source>For a friend on your network. Nothing is sent until they join.</source>
        <translation>Für einen Freund in deinem Netzwerk. Bis er beitritt, wird nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Send to another device</source>
        <translation>An anderes Gerät senden</translation>
    </message>
    <message>
        <source>Open this screen on both devices, on the same network. Both end up with all your progress.</source>
        <translation>Öffne diese Seite auf beiden Geräten, im selben Netzwerk. Danach haben beide deinen ganzen Fortschritt.</translation>
    </message>
    <message>
        <source>On one device</source>
        <translation>Auf dem einen Gerät</translation>
    </message>
    <message>
        <source>Devices on this network then see it as %1.</source>
        <translation>Geräte in diesem Netzwerk sehen es dann als %1.</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>On the other</source>
        <translation>Auf dem anderen</translation>
    </message>
    <message>
        <source>Find the first device, or scan its code. Devices on this network see that you are looking.</source>
        <translation>Suche das erste Gerät oder scanne seinen Code. Geräte in diesem Netzwerk sehen, dass du suchst.</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>In der Nähe suchen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Link einfügen</translation>
    </message>
    <message>
        <source>On the other device, scan this. Or press Find nearby, choose %1, and type the code.</source>
        <translation>Scanne dies mit dem anderen Gerät. Oder drücke dort „In der Nähe suchen“, wähle %1 und tippe den Code ein.</translation>
    </message>
    <message>
        <source>Nothing yet. The other device must show its code, on the same network.</source>
        <translation>Noch nichts. Das andere Gerät muss im selben Netzwerk seinen Code zeigen.</translation>
    </message>
    <message>
        <source>This is the code that the other device shows. No progress is sent until both confirm.</source>
        <translation>Diesen Code zeigt das andere Gerät. Fortschritt wird erst gesendet, wenn beide bestätigen.</translation>
    </message>
    <message>
        <source>Type the code that %1 shows.</source>
        <translation>Tippe den Code ein, den %1 zeigt.</translation>
    </message>
    <message>
        <source>Merge your progress with %1?</source>
        <translation>Deinen Fortschritt mit %1 vereinen?</translation>
    </message>
    <message>
        <source>Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.</source>
        <translation>Jedes Gerät bekommt eine Kopie vom anderen und legt vorher eine Sicherung an. Einstellungen und dein Ranglistenname bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Waiting for %1 to confirm…</source>
        <translation>Warte, bis %1 bestätigt…</translation>
    </message>
    <message>
        <source>Sending… %1</source>
        <translation>Sende… %1</translation>
    </message>
    <message>
        <source>This device now has the progress of both.</source>
        <translation>Dieses Gerät hat jetzt den Fortschritt von beiden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Take the other’s</source>
        <comment>device&apos;s progress</comment>
        <translation>Vom anderen nehmen</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Code scannen</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Enter floor %1: %2</source>
        <translation>Etage %1 betreten: %2</translation>
    </message>
    <message>
        <source>Floor %1, taken: %2</source>
        <translation>Etage %1, gewählt: %2</translation>
    </message>
    <message>
        <source>Floor %1: %2</source>
        <translation>Etage %1: %2</translation>
    </message>
</context>
<context>
    <name>EdgeMark</name>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>schwach</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>%1 blocked</source>
        <comment>damage that was blocked</comment>
        <translation>%1 geblockt</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <comment>points that absorb damage</comment>
        <translation>+%1 Block</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>+%1 LP</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>Volle LP</translation>
    </message>
    <message>
        <source>+%1 energy</source>
        <translation>+%1 Energie</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 Gold</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Stufe %1!</translation>
    </message>
    <message>
        <source>%1 absorbed</source>
        <comment>damage</comment>
        <translation>%1 abgefangen</translation>
    </message>
    <message>
        <source>+%1 shield</source>
        <translation>+%1 Schild</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Taumelt!</translation>
    </message>
    <message>
        <source>−%1 energy</source>
        <translation>−%1 Energie</translation>
    </message>
    <message>
        <source>−%1 attack</source>
        <comment>attack strength lost</comment>
        <translation>−%1 Angriff</translation>
    </message>
    <message>
        <source>Charging!</source>
        <comment>the enemy charges up an attack</comment>
        <translation>Lädt auf!</translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation>Verflucht!</translation>
    </message>
    <message>
        <source>−%1 thorns</source>
        <comment>HP lost to the enemy&apos;s thorns</comment>
        <translation>−%1 Dornen</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln Punkt</numerusform>
            <numerusform>+%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 attack</source>
        <comment>attack strength gained</comment>
        <translation>+%1 Angriff</translation>
    </message>
    <message>
        <source>+%1 might</source>
        <translation>+%1 Kraft</translation>
    </message>
    <message>
        <source>+%1 poison</source>
        <translation>+%1 Gift</translation>
    </message>
    <message>
        <source>Exposed!</source>
        <translation>Entblößt!</translation>
    </message>
    <message>
        <source>Chilled!</source>
        <translation>Unterkühlt!</translation>
    </message>
    <message>
        <source>It rises again!</source>
        <translation>Er steht wieder auf!</translation>
    </message>
    <message>
        <source>Score +%1</source>
        <translation>Punkte +%1</translation>
    </message>
    <message>
        <source>Upgraded!</source>
        <translation>Verbessert!</translation>
    </message>
    <message>
        <source>Removed!</source>
        <translation>Entfernt!</translation>
    </message>
    <message>
        <source>Echo!</source>
        <translation>Echo!</translation>
    </message>
    <message>
        <source>Empowered!</source>
        <translation>Gestärkt!</translation>
    </message>
    <message>
        <source>+%1 bomb</source>
        <translation>+%1 Bombe</translation>
    </message>
    <message>
        <source>Dazed!</source>
        <translation>Benommen!</translation>
    </message>
    <message>
        <source>Brittle!</source>
        <translation>Spröde!</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Er flammt auf!</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>Bumm!</translation>
    </message>
    <message>
        <source>−%1 HP</source>
        <translation>−%1 LP</translation>
    </message>
    <message>
        <source>Strong!</source>
        <comment>a hit on a type that it beats</comment>
        <translation>Stark!</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a hit on a type that beats it</comment>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Counter!</source>
        <comment>an answer to a guarded attack</comment>
        <translation>Konter!</translation>
    </message>
    <message>
        <source>Miss!</source>
        <comment>an attack missed</comment>
        <translation>Daneben!</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Crown claimed!</source>
        <translation>Krone errungen!</translation>
    </message>
    <message>
        <source>%1 has fallen, and the ladder is yours.</source>
        <comment>%1 is an enemy</comment>
        <translation>%1 ist gefallen, und die Leiter gehört dir.</translation>
    </message>
    <message>
        <source>You reached battle %1, where %2 ended your climb.</source>
        <comment>%2 is an enemy</comment>
        <translation>Du hast Kampf %1 erreicht, wo %2 deinen Aufstieg beendete.</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Lauf beendet</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>Endstand: %1.</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Endstand: %1</translation>
    </message>
    <message>
        <source>Your best run yet</source>
        <translation>Dein bisher bester Lauf</translation>
    </message>
    <message>
        <source>Number %1 on your leaderboard</source>
        <translation>Platz %1 auf deiner Rangliste</translation>
    </message>
    <message>
        <source>Ladder %1 is open. Its twist is %2</source>
        <extracomment>%2 names and describes an extra rule, and ends with its own full stop.</extracomment>
        <translation>Leiter %1 ist offen. Ihr Kniff ist %2</translation>
    </message>
    <message>
        <source>Climb Ladder %1</source>
        <translation>Auf Leiter %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>%1, the champion</source>
        <translation>%1 holt den Titel</translation>
    </message>
    <message>
        <source>You can now play as %1.</source>
        <translation>Du kannst jetzt %1 spielen.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>EnemyPanel</name>
    <message>
        <source>%1 %2</source>
        <comment>a status and its stacks</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Shield %1</source>
        <comment>points that absorb damage</comment>
        <translation>Schild %1</translation>
    </message>
    <message>
        <source>No statuses</source>
        <translation>Keine Zustände</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>LP %1/%2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Phase 2</source>
        <translation>Phase 2</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Threat +%1</source>
        <comment>%1 is a percentage</comment>
        <translation>Gefahr +%1</translation>
    </message>
</context>
<context>
    <name>EnemyPlate</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Block %1</translation>
    </message>
</context>
<context>
    <name>EnergyOrb</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Draw %1
Discard %2</source>
        <extracomment>How many cards the draw pile and the discard pile hold.</extracomment>
        <translation>Stapel %1
Ablage %2</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energie %1</translation>
    </message>
</context>
<context>
    <name>ErrorLogDialog</name>
    <message>
        <source>Error log</source>
        <translation>Fehlerprotokoll</translation>
    </message>
    <message>
        <source>The latest lines of %1</source>
        <extracomment>%1 is a file&apos;s path.</extracomment>
        <translation>Die letzten Zeilen von %1</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <translation>Kein Fehler wurde protokolliert.</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Log copied.</source>
        <translation>Protokoll kopiert.</translation>
    </message>
</context>
<context>
    <name>EvolutionScreen</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>ExitButton</name>
    <message>
        <source>Back to the arcade</source>
        <translation>Zurück zur Spielhalle</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>It can be merged.</source>
        <translation>Lässt sich vereinen.</translation>
    </message>
    <message>
        <source>%1 · Merge!</source>
        <comment>%1 is a count or a power</comment>
        <translation>%1 · Vereinen!</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
</context>
<context>
    <name>FightHints</name>
    <message>
        <source>The enemy shows its next move. Block it, or race it.</source>
        <translation>Der Gegner zeigt seine nächste Aktion. Blocke sie oder sei schneller.</translation>
    </message>
    <message>
        <source>Your turn ends once you cannot play a card. You can also end it early.</source>
        <translation>Der Zug endet, wenn keine Karte mehr bezahlbar ist, oder früher, wenn du willst.</translation>
    </message>
    <message>
        <source>Tap an enemy to aim at it, or drag a card onto it.</source>
        <translation>Tippe einen Gegner an, um zu zielen, oder ziehe eine Karte auf ihn.</translation>
    </message>
    <message>
        <source>Your relics work by themselves, and light up when they do.</source>
        <translation>Deine Relikte wirken von selbst und leuchten dabei auf.</translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message>
        <source>Champion!</source>
        <translation>Champion!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Game Over</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>Weiter?</translation>
    </message>
    <message>
        <source>Score %1, a record!</source>
        <translation>%1 Punkte, ein Rekord!</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>Noch %Ln Continue.</numerusform>
            <numerusform>Noch %Ln Continues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>Noch %Ln Continue. Es kostet %1 Punkte.</numerusform>
            <numerusform>Noch %Ln Continues. Dieses kostet %1 Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Kämpferwahl</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next fight</source>
        <translation>Nächster Kampf</translation>
    </message>
    <message>
        <source>Not now</source>
        <comment>leaves the offer of a continue open</comment>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>%1. %2 Speed %3, health %4.</source>
        <extracomment>%1 is the name of a fighter&apos;s special move, and %2 a sentence on it.</extracomment>
        <translation>%1. %2 Tempo %3, Leben %4.</translation>
    </message>
    <message>
        <source>Speed %1 · Health %2</source>
        <translation>Tempo %1 · Leben %2</translation>
    </message>
</context>
<context>
    <name>FighterStatus</name>
    <message>
        <source>Special</source>
        <comment>the special move is ready</comment>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Special ready</source>
        <translation>Spezial bereit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Special %1 s</source>
        <comment>seconds until the special move is ready</comment>
        <translation>Spezial %1 s</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Use a mouse, a keyboard or a touch screen to choose a file.</source>
        <translation>Wähle eine Datei mit Maus, Tastatur oder Touchscreen.</translation>
    </message>
</context>
<context>
    <name>Foe</name>
    <message>
        <source>%1, your target</source>
        <comment>an enemy</comment>
        <translation>%1, dein Ziel</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <comment>an enemy</comment>
        <translation>%1 anvisieren</translation>
    </message>
</context>
<context>
    <name>FriendsRunDialog</name>
    <message>
        <source>There is nothing to paste. Copy your friend’s link first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst den Link deines Freundes.</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Freundeslauf</translation>
    </message>
    <message>
        <source>Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.</source>
        <translation>Füge den Link oder QR-Code eines Freundes ein oder öffne eine Replay-Datei. Sieh dir dann den Lauf an oder versuche, ihn zu schlagen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>verb</comment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Startcode</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Replays and QR codes (*.json *.png *.jpg)</source>
        <translation>Replays und QR-Codes (*.json *.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Moveliste</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Give up this run?</source>
        <translation>Diesen Lauf aufgeben?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>You are in round %1. You keep your gold, cards, gear and XP.</source>
        <translation>Du bist in Runde %1. Gold, Karten, Items und EP bleiben dir.</translation>
    </message>
    <message>
        <source>Give up this climb?</source>
        <translation>Diesen Aufstieg aufgeben?</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>Weitersteigen</translation>
    </message>
    <message>
        <source>Open a picture of a challenge</source>
        <translation>Bild eines Duells öffnen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Save your challenge</source>
        <translation>Dein Duell speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Scan a challenge</source>
        <translation>Duell scannen</translation>
    </message>
    <message>
        <source>Give up this battle?</source>
        <translation>Diesen Kampf aufgeben?</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Ein Duell ist eingetroffen</translation>
    </message>
    <message>
        <source>%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures. New Run is a button.</extracomment>
        <translation>%1 bringt %2 mit. Wer geht, gibt diesen Kampf auf. Kämpfst du weiter, wartet das Duell unter Neuer Lauf.</translation>
    </message>
    <message>
        <source>Leave battle</source>
        <translation>Kampf verlassen</translation>
    </message>
    <message>
        <source>Give up your run?</source>
        <translation>Deinen Lauf aufgeben?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>HIT</source>
        <comment>verb, on a small round button</comment>
        <translation>HIEB</translation>
    </message>
    <message>
        <source>GUARD</source>
        <comment>verb, on a small round button</comment>
        <translation>BLOCK</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Your run is saved, but this fight will start again.</source>
        <translation>Dein Lauf ist gespeichert, aber dieser Kampf beginnt von vorn.</translation>
    </message>
    <message>
        <source>Choose your fighter, and beat the other six.</source>
        <translation>Wähle deinen Kämpfer und besiege die anderen sechs.</translation>
    </message>
    <message>
        <source>Start Arcade</source>
        <translation>Arcade starten</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>in the online room</comment>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>The match goes on while you read this. Leaving ends it for both of you.</source>
        <translation>Das Match läuft weiter, während du liest. Gehst du, endet es für beide.</translation>
    </message>
    <message>
        <source>Your rival is still here.</source>
        <translation>Dein Rivale ist noch da.</translation>
    </message>
    <message>
        <source>Your link will stop working.</source>
        <translation>Dein Link wird ungültig.</translation>
    </message>
    <message>
        <source>Waiting for your rival…</source>
        <translation>Warte auf deinen Rivalen…</translation>
    </message>
    <message>
        <source>%1 wants to play</source>
        <translation>%1 möchte spielen</translation>
    </message>
    <message>
        <source>Anyone can choose any name. Accept if you are expecting them.</source>
        <translation>Jeder kann jeden Namen wählen. Nimm an, wenn du die Person erwartest.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Accept</source>
        <comment>a guest</comment>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Your Rival Wins!</source>
        <translation>Dein Rivale siegt!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <comment>a player</comment>
        <translation>%1 siegt!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your rival wants a rematch.</source>
        <translation>Dein Rivale will eine Revanche.</translation>
    </message>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Drücke Revanche oder geh zurück zur Kämpferwahl.</translation>
    </message>
    <message>
        <source>Choose your fighter, and try every move on a dummy.</source>
        <translation>Wähle deinen Kämpfer und probiere jeden Angriff an einer Puppe.</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Lektionen starten</translation>
    </message>
    <message>
        <source>Combo trials</source>
        <translation>Kombo-Prüfungen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Spieler %1, wähle deinen Kämpfer.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Nächster Spieler</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>Auslosen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Weniger Spieler</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Mehr Spieler</translation>
    </message>
    <message>
        <source>To the bracket</source>
        <translation>Zum Turnierbaum</translation>
    </message>
    <message>
        <source>Choose your fighter, your rival and the stage.</source>
        <translation>Wähle Kämpfer, Gegner und Arena.</translation>
    </message>
    <message>
        <source>Previous rival</source>
        <translation>Voriger Gegner</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Vorige Arena</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Arena</translation>
    </message>
</context>
<context>
    <name>GearFigure</name>
    <message>
        <source>%1: %2</source>
        <comment>a gear slot and the item in it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Power %1</source>
        <comment>of the equipped gear</comment>
        <translation>Macht %1</translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The translations are model-translated, and not yet reviewed by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem KI-Modell und sind noch nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>On a small screen, text grows as far as it fits.</source>
        <translation>Auf kleinen Bildschirmen wächst der Text, so weit er passt.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>sound effects</comment>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Effektlautstärke</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>of the graphics</comment>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Auto is High on this device: it adds soft shadows, glow and reflections.</source>
        <translation>Auto ist auf diesem Gerät Hoch: mit weichen Schatten, Leuchten und Spiegelungen.</translation>
    </message>
    <message>
        <source>Auto is Low on this device. High needs a faster graphics card.</source>
        <translation>Auto ist auf diesem Gerät Niedrig. Hoch braucht eine schnellere Grafikkarte.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>graphics quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>graphics quality</comment>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <comment>graphics quality</comment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animationstempo</translation>
    </message>
    <message>
        <source>For the turn-based games.</source>
        <translation>Für die rundenbasierten Spiele.</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>animation speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Instant</source>
        <comment>animation speed</comment>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>No shaking, and no full-screen flashes.</source>
        <translation>Kein Wackeln und keine Vollbildblitze.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Each shows once. Switch them off and on to see them again.</source>
        <translation>Jeder erscheint einmal. Schalte sie aus und ein, um sie wiederzusehen.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>%1 does the same, anywhere.</source>
        <translation>%1 tut überall dasselbe.</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>Grafik-API</translation>
    </message>
    <message>
        <source>Try another if the picture is wrong. It applies at the next start.</source>
        <translation>Probiere eine andere, wenn das Bild falsch ist. Gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Default</source>
        <comment>graphics API</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.</source>
        <translation>Er nennt diesem Gerät seine Internetadresse, wenn du mit jemandem von auswärts spielst. Üblich ist %1.</translation>
    </message>
    <message>
        <source>STUN server</source>
        <translation>STUN-Server</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Fehlerprotokoll</translation>
    </message>
    <message>
        <source>Attach it when you report a bug.</source>
        <translation>Schicke es mit, wenn du einen Fehler meldest.</translation>
    </message>
    <message>
        <source>Open log</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>GhostStrip</name>
    <message>
        <source>%1, where the run ended</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, wo der Lauf endete</translation>
    </message>
    <message>
        <source>%1, at its end</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, am Ende</translation>
    </message>
    <message>
        <source>You have beaten %1</source>
        <comment>a score</comment>
        <translation>%1 übertroffen</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <comment>a score</comment>
        <translation>Ziel: %1</translation>
    </message>
</context>
<context>
    <name>GiveUp</name>
    <message>
        <source>Give up this run?</source>
        <translation>Diesen Lauf aufgeben?</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>It will be gone, and is not scored.</source>
        <translation>Der Spielstand geht verloren und wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Give up this run?</source>
        <translation>Diesen Lauf aufgeben?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Nearby</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.</source>
        <translation>Noch niemand. Dein Freund muss im selben Netzwerk „Hier hosten“ drücken. Verbirgt es Geräte voreinander, nutze seinen Link.</translation>
    </message>
    <message>
        <source>%1 invites you to a match.</source>
        <translation>%1 lädt dich zu einem Match ein.</translation>
    </message>
    <message>
        <source>You are invited to a match.</source>
        <translation>Du bist zu einem Match eingeladen.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept…</source>
        <translation>Warte, bis %1 annimmt…</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Copy answer link</source>
        <translation>Antwortlink kopieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>HabitStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a trainer and their habit</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>HallOfFameEntry</name>
    <message>
        <source>Title %1</source>
        <comment>the first, second or later win of the League</comment>
        <translation>Titel %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>St. %1</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to put your squad on this stage.</source>
        <translation>Die Bühne wartet. Besiege acht Trainer und den Champion, und dein Team steht hier.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <comment>of cards</comment>
        <translation>Deine Hand</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Daily %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%1 is the Daily Ladder&apos;s date, and %3 an enemy.</extracomment>
        <translation>%1 · Kampf %2: %3 versperrt den Weg</translation>
    </message>
    <message>
        <source>Ladder %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%3 is an enemy.</extracomment>
        <translation>Leiter %1 · Kampf %2: %3 versperrt den Weg</translation>
    </message>
    <message>
        <source>Battle %1: %2 blocks your climb</source>
        <extracomment>%2 is an enemy.</extracomment>
        <translation>Kampf %1: %2 versperrt den Weg</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
</context>
<context>
    <name>HealthBar</name>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A bar, for screen readers: whose it is, its value and its maximum.</extracomment>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <extracomment>%1 is a button&apos;s name.</extracomment>
        <translation>Gamepad %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Touch und Maus</translation>
    </message>
    <message>
        <source>Use the round buttons at the bottom. You can hold several at once.</source>
        <translation>Halte die runden Knöpfe unten. Mehrere Finger gehen zugleich.</translation>
    </message>
    <message>
        <source>Tap a card or a button. Hover or long-press on anything to see what it does.</source>
        <translation>Tippe auf eine Karte oder einen Knopf. Halte den Finger oder Zeiger auf etwas, um es erklärt zu bekommen.</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>keys and buttons</comment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Fokus bewegen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>D-pad</source>
        <comment>gamepad button</comment>
        <translation>Steuerkreuz</translation>
    </message>
    <message>
        <source>Press it</source>
        <comment>the focused control</comment>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>gamepad button</comment>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>HeroDialog</name>
    <message>
        <source>Choose your hero</source>
        <translation>Helden wählen</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 LP</translation>
    </message>
    <message>
        <source>Lower ascension</source>
        <translation>Leichtere Prüfung</translation>
    </message>
    <message>
        <source>Ascension %1</source>
        <translation>Prüfung %1</translation>
    </message>
    <message>
        <source>Higher ascension</source>
        <translation>Härtere Prüfung</translation>
    </message>
    <message>
        <source>Each win with a hero opens the next ascension, which adds a rule and scores more.</source>
        <translation>Jeder Sieg mit einem Helden öffnet die nächste Prüfung, mit einer Regel mehr und mehr Punkten.</translation>
    </message>
    <message>
        <source>Begin the climb</source>
        <translation>Aufstieg beginnen</translation>
    </message>
</context>
<context>
    <name>HeroPlate</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Play a card. It costs the energy in its corner.</source>
        <translation>Spiele eine Karte. Sie kostet die Energie in ihrer Ecke.</translation>
    </message>
    <message>
        <source>End the turn to refill your energy.</source>
        <translation>Beende den Zug, um deine Energie aufzufüllen.</translation>
    </message>
    <message>
        <source>This enemy has a pattern. Read its next move.</source>
        <translation>Dieser Gegner hat ein Muster. Lies seine nächste Aktion.</translation>
    </message>
    <message>
        <source>You have a boon to choose.</source>
        <translation>Ein Segen wartet auf dich, wann du willst.</translation>
    </message>
    <message>
        <source>You can afford a card pack in the shop.</source>
        <translation>Du kannst dir im Laden ein Kartenpack leisten.</translation>
    </message>
    <message>
        <source>Spend your new point under Skills.</source>
        <translation>Verteile deinen neuen Punkt unter Talente.</translation>
    </message>
    <message>
        <source>Spend your energy, and the turn ends.</source>
        <translation>Ist deine Energie verbraucht, endet der Zug.</translation>
    </message>
    <message>
        <source>Wounds carry over. Block what you can.</source>
        <translation>Wunden bleiben. Blocke, was du kannst.</translation>
    </message>
    <message>
        <source>You and your rival choose at the same time.</source>
        <translation>Dein Rivale wählt seine Aktion gleichzeitig mit dir.</translation>
    </message>
    <message>
        <source>%1 is hurt. Heal it, or send out another.</source>
        <translation>%1 ist verletzt. Heile oder wechsle.</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>finished ones</comment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Finish a run, a battle or a match, and it is kept here.</source>
        <translation>Beendete Läufe, Kämpfe und Matches werden hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Replays werden gelesen…</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Älteste</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Merge this progress?</source>
        <translation>Spielstände zusammenführen?</translation>
    </message>
    <message>
        <source>Some things cannot be merged. Pick which to keep, and the other is backed up.</source>
        <translation>Manches lässt sich nicht zusammenführen. Wähle jeweils eines: Das andere kommt in die Sicherung.</translation>
    </message>
    <message>
        <source>It is merged with your progress. A backup is saved first.</source>
        <translation>Sie werden mit deinen zusammengeführt. Vorher wird eine Sicherung gespeichert.</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <comment>my progress</comment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Take the file’s</source>
        <translation>Aus der Datei nehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>It gains more, and what you have stays.</source>
        <translation>Es kommt etwas dazu, und deines bleibt.</translation>
    </message>
    <message>
        <source>Now: %1
After: %2</source>
        <extracomment>%1 and %2 sum up a game&apos;s progress before and after an import.</extracomment>
        <translation>Jetzt: %1
Danach: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Unverändert</translation>
    </message>
</context>
<context>
    <name>InputHistory</name>
    <message>
        <source>Punch</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Tritt</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Input history</source>
        <translation>Eingabeverlauf</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The enemy&apos;s next move</source>
        <translation>Die nächste Aktion des Gegners</translation>
    </message>
    <message>
        <source>Enraged: %1</source>
        <comment>%1 is the next attack&apos;s damage</comment>
        <translation>Wütend: %1</translation>
    </message>
    <message>
        <source>Next attack %1</source>
        <comment>%1 is its damage</comment>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>It dies before it attacks</source>
        <translation>Er fällt vorher</translation>
    </message>
    <message>
        <source>Nothing gets through</source>
        <translation>Nichts kommt durch</translation>
    </message>
    <message>
        <source>%1 gets through: lethal!</source>
        <translation>%1 durch: tödlich!</translation>
    </message>
    <message>
        <source>%1 gets through</source>
        <translation>%1 kommt durch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a move and what it does</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>InvitationCard</name>
    <message>
        <source>Your friend presses Find, and sees you as %1.</source>
        <translation>Dein Freund drückt „Suchen“ und sieht dich als %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Devices on this network then see your name.</source>
        <translation>Geräte in diesem Netzwerk sehen dann deinen Namen.</translation>
    </message>
    <message>
        <source>Be seen nearby</source>
        <translation>In der Nähe sichtbar</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Try without it</source>
        <comment>the relay</comment>
        <translation>Ohne versuchen</translation>
    </message>
    <message>
        <source>Paste answer link</source>
        <translation>Antwortlink einfügen</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>%1 %2 move</source>
        <comment>two keys and what they do</comment>
        <translation>%1 %2 Laufen</translation>
    </message>
    <message>
        <source>%1 jump</source>
        <comment>a key and what it does</comment>
        <translation>%1 Sprung</translation>
    </message>
    <message>
        <source>%1 punch</source>
        <comment>a key and what it does</comment>
        <translation>%1 Schlag</translation>
    </message>
    <message>
        <source>%1 kick</source>
        <comment>a key and what it does</comment>
        <translation>%1 Tritt</translation>
    </message>
    <message>
        <source>%1 special</source>
        <comment>a key and what it does</comment>
        <translation>%1 Spezial</translation>
    </message>
    <message>
        <source>%1 second special</source>
        <comment>keys and what they do</comment>
        <translation>%1 zweites Spezial</translation>
    </message>
    <message>
        <source>%1 throw</source>
        <comment>a key and what it does</comment>
        <translation>%1 Wurf</translation>
    </message>
    <message>
        <source>%1 super</source>
        <comment>a key and what it does</comment>
        <translation>%1 Super</translation>
    </message>
    <message>
        <source>hold back to block</source>
        <translation>zurück halten blockt</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Choose a button, then press its replacement.</source>
        <translation>Wähle einen Knopf und drücke dann den neuen.</translation>
    </message>
    <message>
        <source>Choose a key, then press its replacement.</source>
        <translation>Wähle eine Taste und drücke dann die neue.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The same button clears. Wait to cancel.</source>
        <translation>Derselbe Knopf löscht. Warten bricht ab.</translation>
    </message>
    <message>
        <source>Backspace clears. Esc cancels.</source>
        <translation>Die Rücktaste löscht. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <comment>%1 is a sentence on a key that two actions share</comment>
        <translation>Konflikt: %1</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <comment>an action</comment>
        <translation>Sie hat keine Taste.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Knopf drücken</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an action and its key</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <comment>%1 is an action</comment>
        <translation>Taste zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>LaddersDialog</name>
    <message>
        <source>Higher ladders</source>
        <translation>Höhere Leitern</translation>
    </message>
    <message>
        <source>A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run.</source>
        <translation>Die Krone einer Leiter öffnet die nächste. Jede behält alle Kniffe darunter. Die Wahl startet einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <comment>a ladder that you have won</comment>
        <translation>Gekrönt.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <comment>a ladder</comment>
        <translation>Gesperrt.</translation>
    </message>
    <message>
        <source>Claim the crown of the ladder below it first.</source>
        <translation>Hol dir zuerst die Krone der Leiter darunter.</translation>
    </message>
</context>
<context>
    <name>LaterStarts</name>
    <message>
        <source>You can skip rounds that you have outgrown, but you miss their gold.</source>
        <translation>Zu leichte Runden kannst du überspringen, aber ihr Gold entgeht dir.</translation>
    </message>
    <message>
        <source>Start at round %1 · Boons: %2</source>
        <translation>Ab Runde %1 · Segen: %2</translation>
    </message>
    <message>
        <source>Start at round %1</source>
        <translation>Ab Runde %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A opens a game  ·  Back opens its menu</source>
        <comment>A and Back are gamepad buttons</comment>
        <translation>A öffnet ein Spiel  ·  Back öffnet sein Menü</translation>
    </message>
    <message>
        <source>Esc returns here  ·  %1 is full screen</source>
        <translation>Esc führt hierher zurück  ·  %1 ist Vollbild</translation>
    </message>
</context>
<context>
    <name>LeaderCard</name>
    <message>
        <source>The Champion · %1</source>
        <comment>%1 is an arena</comment>
        <translation>Der Champion · %1</translation>
    </message>
    <message>
        <source>Battle %1 · %2</source>
        <comment>%2 is an arena</comment>
        <translation>Kampf %1 · %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message>
        <source>Local leaderboard</source>
        <translation>Lokale Rangliste</translation>
    </message>
    <message>
        <source>No scores yet. Finish a run to leave your mark.</source>
        <translation>Noch keine Punkte. Beende einen Lauf und trag dich ein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 Punkt, Kampf %2, gekrönt</numerusform>
            <numerusform>%1 Punkte, Kampf %2, gekrönt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 Punkt, Kampf %2</numerusform>
            <numerusform>%1 Punkte, Kampf %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 Punkt, Kampf %2, Leiter %3, gekrönt</numerusform>
            <numerusform>%1 Punkte, Kampf %2, Leiter %3, gekrönt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 Punkt, Kampf %2, Leiter %3</numerusform>
            <numerusform>%1 Punkte, Kampf %2, Leiter %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 Pkt.</numerusform>
            <numerusform>%1 Pkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>L%1 · Battle %2</source>
        <comment>L is short for Ladder</comment>
        <translation>L%1 · Kampf %2</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Kampf %1</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Höhere Leitern</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Tagesleiter</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>CPU level</source>
        <translation>CPU-Stufe</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>peak %1</source>
        <comment>of a chart</comment>
        <translation>Spitze %1</translation>
    </message>
</context>
<context>
    <name>LinkCard</name>
    <message>
        <source>The QR code of the link</source>
        <translation>Der QR-Code des Links</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Clash Arcade</source>
        <extracomment>The window&apos;s title. %1 is the open game&apos;s title.</extracomment>
        <translation>%1 – Clash Arcade</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Weiter mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Ein Duell ist eingetroffen</translation>
    </message>
    <message>
        <source>Leave this fight, and connect to your other device?</source>
        <translation>Diesen Kampf verlassen und mit deinem anderen Gerät verbinden?</translation>
    </message>
    <message>
        <source>Leave this fight, and open it in %1?</source>
        <comment>a game</comment>
        <translation>Diesen Kampf verlassen und es in %1 öffnen?</translation>
    </message>
    <message>
        <source>Leave this fight, and watch a replay of %1?</source>
        <comment>a game</comment>
        <translation>Diesen Kampf verlassen und ein Replay von %1 ansehen?</translation>
    </message>
    <message>
        <source>Leave this fight, and open %1?</source>
        <comment>a game</comment>
        <translation>Diesen Kampf verlassen und %1 öffnen?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>Duell öffnen</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Pick a glowing door. Tap any other to see what is behind it.</source>
        <translation>Wähle eine leuchtende Tür. Jede andere verrät, was dort wartet.</translation>
    </message>
    <message>
        <source>An elite hits hard, and guards the relic at its door.</source>
        <translation>Eine Elite schlägt hart zu und hütet das Relikt an ihrer Tür.</translation>
    </message>
    <message>
        <source>The Tower of %1</source>
        <comment>a week</comment>
        <translation>Der Turm vom %1</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.</source>
        <translation>Kämpfe geben Gold und Karten, Elitegegner hüten Relikte, und jedes Drittel des Turms endet mit einem Boss.</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 Pkt.</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Helden wählen</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
</context>
<context>
    <name>MatchBox</name>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>S%1</translation>
    </message>
</context>
<context>
    <name>MatchOptions</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>CPU</source>
        <comment>the computer player</comment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>2 Spieler</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Matchlänge</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 Runde</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <comment>rounds</comment>
        <translation>Best of 3</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>S%1</translation>
    </message>
    <message>
        <source>This match is not saved, and will be lost.</source>
        <translation>Dieses Match ist nicht gespeichert und geht verloren.</translation>
    </message>
    <message>
        <source>Your special is ready.</source>
        <translation>Dein Spezial ist bereit.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block.</source>
        <translation>Halte die Richtung vom Gegner weg, um zu blocken.</translation>
    </message>
    <message>
        <source>Your super is ready.</source>
        <translation>Dein Super ist bereit.</translation>
    </message>
</context>
<context>
    <name>MatchResult</name>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Drücke Revanche oder geh zurück zur Kämpferwahl.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Kämpferwahl</translation>
    </message>
</context>
<context>
    <name>MemberButton</name>
    <message>
        <source>%1 of %2 HP, active</source>
        <translation>%1 von %2 LP, aktiv</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 von %2 LP</translation>
    </message>
    <message>
        <source>%1 of %2 HP, fainted</source>
        <translation>%1 von %2 LP, k. o.</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>MenuButtons</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Items</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>You have a skill point to spend.</source>
        <translation>Du hast einen Talentpunkt übrig.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is on.</source>
        <translation>Mystic Duel Anthem ist an.</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is off.</source>
        <translation>Mystic Duel Anthem ist aus.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>short for Leaderboard</comment>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>New</source>
        <comment>short for New Run</comment>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>MenuDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Items</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>of the menu</comment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Gold %1</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Items und Tiere</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a stat and its amount</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>ModeChoice</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Bracket</source>
        <comment>a knock-out contest of eight</comment>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Arcade</source>
        <comment>a mode of six fights</comment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
</context>
<context>
    <name>MoveListDialog</name>
    <message>
        <source>Move list</source>
        <translation>Moveliste</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.</source>
        <translation>Zeiten sind in Frames, 60 pro Sekunde. Ist ein Move geblockt im Plus, handelst du zuerst. Ist er im Minus, dein Gegner.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombos</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Who faces %1?</source>
        <translation>Wer tritt gegen %1 an?</translation>
    </message>
</context>
<context>
    <name>MusicButton</name>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>NearbyList</name>
    <message>
        <source>Looking nearby…</source>
        <translation>Suche in der Nähe…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>You move the dummy. It records from your first press, for up to ten seconds.</source>
        <translation>Du steuerst die Puppe. Die Aufnahme läuft ab der ersten Taste, bis zu zehn Sekunden.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Aufnahme beenden</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>You blocked %1</source>
        <comment>a move</comment>
        <translation>Geblockt: %1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <comment>a move</comment>
        <translation>Eingesteckt: %1</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <comment>a move</comment>
        <translation>%1, geblockt</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln Treffer, insgesamt %1</numerusform>
            <numerusform>%Ln Treffer, insgesamt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>advantage %1</source>
        <comment>in frames, with its sign</comment>
        <translation>Vorteil %1</translation>
    </message>
</context>
<context>
    <name>OfferDialog</name>
    <message>
        <source>Who makes room?</source>
        <translation>Wer macht Platz?</translation>
    </message>
    <message>
        <source>Which creature?</source>
        <translation>Welche Kreatur?</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <comment>upper-case letters</comment>
        <translation>Großbuchstaben</translation>
    </message>
    <message>
        <source>Other letters</source>
        <translation>Andere Zeichen</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>the last letter</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>X</source>
        <comment>gamepad button</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>typing</comment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>gamepad button</comment>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>OnlineLobby</name>
    <message>
        <source>Your rival is here</source>
        <translation>Dein Rivale ist da</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Warte auf einen Rivalen…</translation>
    </message>
    <message>
        <source>You are ready. The match starts as soon as your rival is.</source>
        <translation>Du bist bereit. Das Match beginnt, sobald dein Rivale es auch ist.</translation>
    </message>
    <message>
        <source>Choose your fighter, and press Ready.</source>
        <translation>Wähle deinen Kämpfer und drücke Bereit.</translation>
    </message>
    <message>
        <source>Your rival has gone quiet…</source>
        <translation>Dein Rivale antwortet nicht…</translation>
    </message>
    <message>
        <source>Your rival is ready.</source>
        <translation>Dein Rivale ist bereit.</translation>
    </message>
    <message>
        <source>Your rival is choosing.</source>
        <translation>Dein Rivale wählt noch.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Raum verlassen</translation>
    </message>
</context>
<context>
    <name>OpeningDialog</name>
    <message>
        <source>Collect</source>
        <comment>the contents of a pack</comment>
        <translation>Einsammeln</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>%1 is recruited!</source>
        <translation>%1 fasst Vertrauen!</translation>
    </message>
    <message>
        <source>%1 runs off.</source>
        <translation>%1 läuft davon.</translation>
    </message>
    <message>
        <source>%1 ends your run</source>
        <translation>%1 beendet deinen Lauf</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>Du bist der Champion!</translation>
    </message>
    <message>
        <source>%1’s badge is yours!</source>
        <translation>Der Orden von %1 gehört dir!</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>PathButton</name>
    <message>
        <source>%1, then %2</source>
        <comment>a stop and a trainer</comment>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>St. %1</translation>
    </message>
    <message>
        <source>Type match-ups in your favor: %1. In the rival’s: %2.</source>
        <translation>Typpaarungen zu deinen Gunsten: %1. Zugunsten des Rivalen: %2.</translation>
    </message>
</context>
<context>
    <name>PausedSign</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>PeriodDialog</name>
    <message>
        <source>Resume run</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>PilesDialog</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Stapel %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Ablage %1</translation>
    </message>
    <message>
        <source>Spent %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Genutzt %1</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Dieser Stapel ist leer.</translation>
    </message>
    <message>
        <source>These are sorted by cost. You draw them in another order.</source>
        <translation>Sie sind nach Kosten sortiert. Du ziehst sie in anderer Folge.</translation>
    </message>
    <message>
        <source>These are shuffled in when the draw pile runs out.</source>
        <translation>Sie werden eingemischt, wenn der Stapel leer ist.</translation>
    </message>
    <message>
        <source>These are out of play for now.</source>
        <translation>Sie sind vorerst aus dem Spiel.</translation>
    </message>
</context>
<context>
    <name>PillSection</name>
    <message>
        <source>%1 ×%2</source>
        <comment>a card or upgrade, and how many you have</comment>
        <translation>%1 ×%2</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>You · HP %1/%2</source>
        <translation>Du · LP %1/%2</translation>
    </message>
    <message>
        <source>Energy %1/%2</source>
        <translation>Energie %1/%2</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Gold %1</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <comment>number of victories</comment>
        <translation>Siege %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>XP</source>
        <comment>experience points</comment>
        <translation>EP</translation>
    </message>
    <message>
        <source>%1/%2 XP</source>
        <translation>%1/%2 EP</translation>
    </message>
</context>
<context>
    <name>PotionsDialog</name>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Drink</source>
        <comment>a potion</comment>
        <translation>Trinken</translation>
    </message>
    <message>
        <source>You carry %1 of %2.</source>
        <translation>Du trägst %1 von %2.</translation>
    </message>
</context>
<context>
    <name>Prize</name>
    <message>
        <source>%1, %2.</source>
        <comment>a prize and its rarity</comment>
        <translation>%1, %2.</translation>
    </message>
</context>
<context>
    <name>ProgressSettings</name>
    <message>
        <source>Clash Arcade progress (*.json)</source>
        <translation>Clash-Arcade-Spielstände (*.json)</translation>
    </message>
    <message>
        <source>Send to another device</source>
        <translation>An anderes Gerät senden</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>verb</comment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>verb</comment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>One file holds all that is listed here. Settings and your leaderboard name stay on this device.</source>
        <translation>Eine Datei enthält alles, was hier steht. Einstellungen und dein Ranglistenname bleiben auf diesem Gerät.</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Spielstände exportieren</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Spielstände importieren</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>%1 gold</source>
        <translation>%1 Gold</translation>
    </message>
</context>
<context>
    <name>RankLine</name>
    <message>
        <source>%1. %2, %3. %4</source>
        <extracomment>A leaderboard row, for screen readers: rank, player&apos;s name, score and details.</extracomment>
        <translation>%1. %2, %3. %4</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Global, on %1</source>
        <extracomment>Says which leaderboard is shown. %1 is a server&apos;s address.</extracomment>
        <translation>Weltweit, auf %1</translation>
    </message>
    <message>
        <source>Nobody is on this board yet.</source>
        <translation>Noch steht niemand auf dieser Liste.</translation>
    </message>
    <message>
        <source>Your results are kept until a server answers.</source>
        <translation>Deine Ergebnisse warten, bis ein Server antwortet.</translation>
    </message>
    <message>
        <source>The server asks for a pause. Your results are kept, and sent within a minute.</source>
        <translation>Der Server bittet um eine Pause. Deine Ergebnisse bleiben erhalten und werden binnen einer Minute gesendet.</translation>
    </message>
    <message>
        <source>Offline. Your results are kept, and sent later.</source>
        <translation>Offline. Deine Ergebnisse bleiben erhalten und werden später gesendet.</translation>
    </message>
    <message>
        <source>The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.</source>
        <translation>Der Server erhält deinen Namen, deine angelegten Items und deine Läufe in Tagesleiter und Wochenturm.</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Serveradresse</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a leaderboard server</comment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Delete my entries and leave</source>
        <translation>Einträge löschen und austreten</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Server and name</source>
        <translation>Server und Name</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Server beitreten</translation>
    </message>
</context>
<context>
    <name>RanksDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Players, ranked by the power of equipped gear and pet.</source>
        <translation>Spieler, geordnet nach der Macht ihrer angelegten Items und ihres Tiers.</translation>
    </message>
    <message>
        <source>Local: this device&apos;s runs, ranked by the power of equipped gear and pet.</source>
        <translation>Lokal: Läufe dieses Geräts, geordnet nach der Macht der angelegten Items und des Tiers.</translation>
    </message>
</context>
<context>
    <name>RelicBar</name>
    <message>
        <source>Relics</source>
        <translation>Relikte</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Skip back</source>
        <comment>in a replay</comment>
        <translation>Zurückspringen</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <comment>in a replay</comment>
        <translation>Vorspringen</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>resume a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Remis</translation>
    </message>
    <message numerus="yes">
        <source>The clash took %Ln rounds.</source>
        <translation>
            <numerusform>Das Duell dauerte %Ln Runde.</numerusform>
            <numerusform>Das Duell dauerte %Ln Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Player %1 Wins!</source>
        <translation>Spieler %1 gewinnt!</translation>
    </message>
    <message>
        <source>CPU Wins!</source>
        <translation>CPU siegt!</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Du siegst!</translation>
    </message>
    <message>
        <source>Draw!</source>
        <comment>nobody wins</comment>
        <translation>Remis!</translation>
    </message>
</context>
<context>
    <name>RivalTile</name>
    <message>
        <source>Beaten.</source>
        <translation>Besiegt.</translation>
    </message>
    <message>
        <source>Next.</source>
        <comment>the next fight</comment>
        <translation>Als Nächstes.</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>The road to the Champion</source>
        <translation>Der Weg zum Champion</translation>
    </message>
    <message>
        <source>%1, beaten</source>
        <translation>%1, besiegt</translation>
    </message>
    <message>
        <source>%1, next</source>
        <translation>%1, als Nächstes</translation>
    </message>
    <message>
        <source>%1, ahead</source>
        <translation>%1, später</translation>
    </message>
    <message>
        <source>An unknown trainer</source>
        <translation>Ein unbekannter Trainer</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>New Run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Tagesliga</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>If a creature is marked ▲, lead with it: its type beats the rival’s first creature.</source>
        <translation>Beginne mit einer Kreatur mit ▲: Ihr Typ schlägt die erste des Rivalen.</translation>
    </message>
    <message>
        <source>Some wounds carry over. Levels and recruits last for the whole run.</source>
        <translation>Manche Wunden bleiben. Stufen und Neuzugänge gelten für den ganzen Lauf.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Dein Team</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>goes into battle first</comment>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Battle!</source>
        <comment>starts one</comment>
        <translation>Kampf!</translation>
    </message>
    <message>
        <source>Move on with nothing?</source>
        <translation>Mit leeren Händen weiter?</translation>
    </message>
    <message>
        <source>You cannot come back here.</source>
        <translation>Du kannst nicht zurückkommen.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>End Turn</source>
        <translation>Zugende</translation>
    </message>
    <message>
        <source>Take no card</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Weitergehen</translation>
    </message>
    <message>
        <source>Leave it</source>
        <comment>a relic</comment>
        <translation>Liegen lassen</translation>
    </message>
</context>
<context>
    <name>RoomCodeDialog</name>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>A friend who invites you through a relay sees a code of eight characters.</source>
        <translation>Wer dich über ein Relay einlädt, sieht einen Code aus acht Zeichen.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Final score: %1</source>
        <translation>Endstand: %1</translation>
    </message>
</context>
<context>
    <name>RunOfferDialog</name>
    <message>
        <source>Score checked</source>
        <translation>Punkte geprüft</translation>
    </message>
    <message>
        <source>The score has been verified.</source>
        <translation>Dieses Gerät hat den ganzen Lauf nachgespielt.</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Startcode</translation>
    </message>
    <message>
        <source>Play the same seed against their ghost. Your own unfinished runs stay as they are.</source>
        <translation>Spiele denselben Startwert gegen den Geist. Deine offenen Läufe bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Beat it</source>
        <comment>a friend&apos;s score</comment>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Kampf %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>%1 Punkte · noch %Ln Continue</numerusform>
            <numerusform>%1 Punkte · noch %Ln Continues</numerusform>
        </translation>
    </message>
    <message>
        <source>Your record keeps its best score.</source>
        <translation>Dein Rekord behält die beste Punktzahl.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Kämpft!</translation>
    </message>
</context>
<context>
    <name>SavedRunsDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>A run waits here until you finish it or give it up.</source>
        <translation>Ein Lauf wartet hier, bis du ihn beendest oder aufgibst.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>SchemeTabs</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Klassik</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they say</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <comment>name of a scroll bar</comment>
        <translation>Bildlauf</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Section</source>
        <comment>of the settings</comment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>saved games</comment>
        <translation>Spielstände</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>League</source>
        <comment>a mode of Pocket Clash</comment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>A run through eight trainers and the Champion.</source>
        <translation>Ein Lauf gegen acht Trainer und den Champion.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Duell-QR</translation>
    </message>
    <message>
        <source>An original monster-battler slice — solo AI runs and QR challenge cards. Pick any 3 creatures for your squad. If someone scans your QR, they open your team on their device and fight an AI-controlled copy of it.</source>
        <translation>Ein eigenes kleines Monsterkampfspiel mit Sololäufen gegen die KI und QR-Duellkarten. Wähle 3 Kreaturen für dein Team. Wer deinen QR-Code scannt, öffnet dein Team auf seinem Gerät und kämpft gegen eine KI-gesteuerte Kopie.</translation>
    </message>
    <message>
        <source>Trainer name</source>
        <translation>Trainername</translation>
    </message>
    <message>
        <source>Resume battle</source>
        <translation>Kampf fortsetzen</translation>
    </message>
    <message>
        <source>Start solo run</source>
        <translation>Sololauf starten</translation>
    </message>
    <message>
        <source>Face the Champion</source>
        <translation>Champion fordern</translation>
    </message>
    <message>
        <source>Fight scanned challenge</source>
        <translation>Gescanntes Duell</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Duell-QR</translation>
    </message>
    <message>
        <source>The QR code of your challenge</source>
        <translation>Der QR-Code deines Duells</translation>
    </message>
    <message>
        <source>This is not live online PvP. Whoever scans this code or opens the link fights an AI-controlled copy of your squad on their own device.</source>
        <translation>Das ist kein Live-PvP. Wer diesen Code scannt oder den Link öffnet, kämpft auf dem eigenen Gerät gegen eine KI-gesteuerte Kopie deines Teams.</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>The QR code of this run</source>
        <translation>Der QR-Code dieses Laufs</translation>
    </message>
    <message>
        <source>The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.</source>
        <translation>Der Link enthält den ganzen Lauf. Die App deines Freundes prüft die Punkte und lässt ihn gegen deinen Geist antreten.</translation>
    </message>
    <message>
        <source>This run is too long for a link. Save its replay, and send the file.</source>
        <translation>Dieser Lauf ist zu lang für einen Link. Speichere das Replay und sende die Datei.</translation>
    </message>
    <message>
        <source>Save the replay and send the file. Your friend opens it under “Friend’s run”.</source>
        <translation>Speichere das Replay und sende die Datei. Dein Freund öffnet sie unter „Freundeslauf“.</translation>
    </message>
    <message>
        <source>This game has no replay, but you can pass its result on.</source>
        <translation>Dieses Spiel hat kein Replay, aber du kannst das Ergebnis weitergeben.</translation>
    </message>
    <message>
        <source>This run is too long for a QR code.</source>
        <translation>Dieser Lauf ist zu lang für einen QR-Code.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Startcode</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Type it under “Friend’s run” to play the same seed.</source>
        <translation>Gib ihn unter „Freundeslauf“ ein, um denselben Startwert zu spielen.</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Replay sichern</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>Replays (*.json)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SignalBars</name>
    <message>
        <source>No connection</source>
        <translation>Keine Verbindung</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Schlechte Verbindung</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Mäßige Verbindung</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Gute Verbindung</translation>
    </message>
    <message>
        <source>Excellent connection</source>
        <translation>Sehr gute Verbindung</translation>
    </message>
</context>
<context>
    <name>SkillTree</name>
    <message>
        <source>Skill points · %1</source>
        <translation>Talentpunkte · %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>%1. %2 HP %3, attack %4, burst %5, speed %6.</source>
        <extracomment>%1 is a creature&apos;s type, and %2 a sentence on the creature.</extracomment>
        <translation>%1. %2 LP %3, Angriff %4, Stoß %5, Tempo %6.</translation>
    </message>
    <message>
        <source>In team</source>
        <translation>Im Team</translation>
    </message>
    <message>
        <source>HP %1</source>
        <translation>LP %1</translation>
    </message>
    <message>
        <source>ATK %1</source>
        <comment>short for attack</comment>
        <translation>ANG %1</translation>
    </message>
    <message>
        <source>BURST %1</source>
        <comment>strength of the Burst move</comment>
        <translation>STOSS %1</translation>
    </message>
    <message>
        <source>SPD %1</source>
        <comment>short for speed</comment>
        <translation>TMP %1</translation>
    </message>
</context>
<context>
    <name>SquadScreen</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Pocket League</source>
        <translation>Pocket League</translation>
    </message>
    <message>
        <source>Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones.</source>
        <translation>Wähle 3. Du hast %1 von %2 Arten. Angeworbene können spätere Läufe beginnen.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Lower tier</source>
        <translation>Niedrigere Klasse</translation>
    </message>
    <message>
        <source>Higher tier</source>
        <translation>Höhere Klasse</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Tagesliga</translation>
    </message>
    <message>
        <source>Resume run</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Enter the League</source>
        <translation>In die Liga</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <comment>wins</comment>
        <translation>%1 in Folge</translation>
    </message>
    <message>
        <source>best game: %1</source>
        <comment>its result</comment>
        <translation>bestes Spiel: %1</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>of wins</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>A bar shows a score beside your best in that game.</source>
        <translation>Ein Balken misst ein Ergebnis an deinem besten in diesem Spiel.</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>%1: %2</source>
        <comment>a trainer and their creature</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>creatures that can still fight</comment>
        <translation>
            <numerusform>noch %Ln</numerusform>
            <numerusform>noch %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 LP</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message>
        <source>Summary</source>
        <comment>of a finished game</comment>
        <translation>Bilanz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>%Ln Erfolg errungen</numerusform>
            <numerusform>%Ln Erfolge errungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Your best yet</source>
        <translation>Dein neuer Rekord</translation>
    </message>
    <message>
        <source>Achievements earned</source>
        <translation>Errungene Erfolge</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Höhepunkte</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>The way taken</source>
        <translation>Dein Weg</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>play again</comment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>SuperMeter</name>
    <message>
        <source>%1’s super: %2</source>
        <extracomment>%1 is a fighter, and %2 a percentage.</extracomment>
        <translation>Super von %1: %2</translation>
    </message>
    <message>
        <source>SUPER</source>
        <comment>on a full meter</comment>
        <translation>SUPER</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>%1%2</source>
        <extracomment>A percentage. %1 is the number and %2 the percent sign: reorder or space them as your language does.</extracomment>
        <translation>%1&#xa0;%2</translation>
    </message>
</context>
<context>
    <name>Threats</name>
    <message>
        <source>The rival’s attacks</source>
        <translation>Angriffe des Rivalen</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>No record yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Daily Ladder</source>
        <translation>Tagesleiter</translation>
    </message>
    <message>
        <source>Climb today&apos;s ladder</source>
        <translation>Tagesleiter starten</translation>
    </message>
    <message>
        <source>Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Heute bekommen alle dieselben Karten und Angebote. Steig so oft auf, wie du willst: Dein bestes Ergebnis zählt.</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Tagesliga</translation>
    </message>
    <message>
        <source>Enter today’s League</source>
        <translation>Tagesliga starten</translation>
    </message>
    <message>
        <source>Today everyone gets the same squad and the same road. Play as often as you like: your best score counts.</source>
        <translation>Heute bekommen alle dasselbe Team und denselben Weg. Spiel so oft, wie du willst: Dein bestes Ergebnis zählt.</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <comment>state of a switch</comment>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>state of a switch</comment>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>ToolsDialog</name>
    <message>
        <source>Tools</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>What the dummy does</source>
        <translation>Was die Puppe tut</translation>
    </message>
    <message>
        <source>The dummy’s fighter</source>
        <translation>Der Kämpfer der Puppe</translation>
    </message>
    <message>
        <source>Show hitboxes filled, and hurtboxes as outlines.</source>
        <translation>Hitboxen gefüllt und Hurtboxen als Umriss anzeigen.</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Hitboxen</translation>
    </message>
    <message>
        <source>Record the dummy</source>
        <translation>Puppe aufnehmen</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Moveliste</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Positionen zurücksetzen</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Kämpferwahl</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Floor %1/%2</source>
        <translation>Etage %1/%2</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>Das Tor</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Zurück zum Raum</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <comment>a player and their fighter</comment>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln rounds</source>
        <extracomment>%1 is a player, who has won %2 of the rounds needed to win the match.</extracomment>
        <translation>
            <numerusform>%1: %2 von %Ln Runde</numerusform>
            <numerusform>%1: %2 von %Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Kämpferwahl</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the match is over</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>TouchButton</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>verb</comment>
        <translation>Sprung</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Punch</source>
        <comment>on a small round button</comment>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>on a small round button</comment>
        <translation>Tritt</translation>
    </message>
    <message>
        <source>Special</source>
        <comment>special move, on a small round button</comment>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Special 2</source>
        <comment>the second special move, on a small round button</comment>
        <translation>Spezial 2</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>on a small round button</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Super</source>
        <comment>super move, on a small round button</comment>
        <translation>Super</translation>
    </message>
</context>
<context>
    <name>TowerButton</name>
    <message>
        <source>Tower</source>
        <comment>the Ladder&apos;s longer mode</comment>
        <translation>Turm</translation>
    </message>
    <message>
        <source>A longer climb, with relics and forking ways. Your run here is kept.</source>
        <translation>Ein längerer Aufstieg mit Relikten und Weggabelungen. Dein Lauf hier bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>TowerMap</name>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>%1, next turn</source>
        <comment>%1 is a twist that is about to act</comment>
        <translation>%1, im nächsten Zug</translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>%Ln weiterer Spielstand</numerusform>
            <numerusform>%Ln weitere Spielstände</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone gets the same run.</source>
        <translation>Alle spielen denselben Lauf.</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Wähle ein Upgrade</translation>
    </message>
    <message>
        <source>Choose an upgrade.</source>
        <translation>Wähle ein Upgrade.</translation>
    </message>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>Du hast %1 besiegt und %Ln Punkt gewonnen. Nimm eine Belohnung mit nach oben.</numerusform>
            <numerusform>Du hast %1 besiegt und %Ln Punkte gewonnen. Nimm eine Belohnung mit nach oben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Versus</name>
    <message>
        <source>%1: you %2, the rival %3</source>
        <translation>%1: du %2, der Rivale %3</translation>
    </message>
</context>
<context>
    <name>VictoryDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Segen wählen</translation>
    </message>
</context>
<context>
    <name>Vitals</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Block %1</translation>
    </message>
</context>
<context>
    <name>WaresDialog</name>
    <message>
        <source>Trader</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 LP</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>It costs %1 gold.</source>
        <translation>Es kostet %1 Gold.</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Weitergehen</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <comment>a price</comment>
        <translation>Kaufen: %1</translation>
    </message>
    <message>
        <source>Buy</source>
        <comment>verb</comment>
        <translation>Kaufen</translation>
    </message>
</context>
<context>
    <name>WaysPanel</name>
    <message>
        <source>Nearby</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>You are both on the same Wi-Fi or network.</source>
        <translation>Ihr seid im selben WLAN oder Netzwerk.</translation>
    </message>
    <message>
        <source>Devices on this network see that you are looking, and a host’s name.</source>
        <translation>Geräte in diesem Netzwerk sehen, dass du suchst, und den Namen eines Gastgebers.</translation>
    </message>
    <message>
        <source>Host nearby</source>
        <translation>Hier hosten</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>a host nearby</comment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Auswärts</translation>
    </message>
    <message>
        <source>You send your friend a link.</source>
        <translation>Du schickst deinem Freund einen Link.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere</source>
        <translation>Von auswärts einladen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Link einfügen</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Raumcode</translation>
    </message>
</context>
<context>
    <name>WeekDialog</name>
    <message>
        <source>The week’s Tower</source>
        <translation>Der Turm der Woche</translation>
    </message>
    <message>
        <source>This week everyone gets the same rooms, shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Diese Woche bekommen alle dieselben Räume, Karten und Angebote. Steig so oft auf, wie du willst: Dein bestes Ergebnis zählt.</translation>
    </message>
    <message>
        <source>Your best this week: %1</source>
        <comment>a score</comment>
        <translation>Dein Wochenrekord: %1</translation>
    </message>
    <message>
        <source>Best ever: %1</source>
        <comment>a score and a floor</comment>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Climb this week’s Tower</source>
        <translation>Wochenturm starten</translation>
    </message>
</context>
</TS>
