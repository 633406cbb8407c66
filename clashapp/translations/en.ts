<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>Spend energy on the {n} card in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</numerusform>
            <numerusform>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <translation>
            <numerusform>{n} card</numerusform>
            <numerusform>{n} cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces</source>
        <translation>
            <numerusform>{n} piece</numerusform>
            <numerusform>{n} pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} pet</numerusform>
            <numerusform>{n} pets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>At {n} win</numerusform>
            <numerusform>At {n} wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} win</numerusform>
            <numerusform>{n} wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} item</numerusform>
            <numerusform>{n} items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>Win {n} battle in a row with {hp} HP to claim the crown.</numerusform>
            <numerusform>Win {n} battles in a row with {hp} HP to claim the crown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>You get {energy} energy and {n} new card.</numerusform>
            <numerusform>You get {energy} energy and {n} new cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>Each crown opens the next of {n} higher ladder. Each gives the enemies one more twist, such as guarding, charging or cursing.</numerusform>
            <numerusform>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>{enemy} is defeated! +{n} point.</numerusform>
            <numerusform>{enemy} is defeated! +{n} points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} crown</numerusform>
            <numerusform>{n} crowns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>Pick {n} creature, and outlast the rival’s.</numerusform>
            <numerusform>Pick {n} creatures, and outlast the rival’s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>Won in {n} round</numerusform>
            <numerusform>Won in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>Beat {rival} in {n} round</numerusform>
            <numerusform>Beat {rival} in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>Lost to {rival} in {n} round</numerusform>
            <numerusform>Lost to {rival} in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>Enter a name of up to {n} character.</numerusform>
            <numerusform>Enter a name of up to {n} characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>Knock your opponent out. After {n} second, the fighter with more health wins.</numerusform>
            <numerusform>Knock your opponent out. After {n} seconds, the fighter with more health wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>The CPU has {n} level, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</numerusform>
            <numerusform>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>The server took over {n} second to answer.</numerusform>
            <numerusform>The server took over {n} seconds to answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>There was {n} more change.</numerusform>
            <numerusform>There were {n} more changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} blows.</source>
        <translation>
            <numerusform>{n} blow.</numerusform>
            <numerusform>{n} blows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>At least {n} card. A small deck draws its best ones sooner.</numerusform>
            <numerusform>At least {n} cards. A small deck draws its best ones sooner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>Spend your skill point.</numerusform>
            <numerusform>Spend your {n} skill points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>{n} more win unlocks {card}.</numerusform>
            <numerusform>{n} more wins unlock {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>A Burst hits hard and never misses, but must then recharge for {n} round.</numerusform>
            <numerusform>A Burst hits hard and never misses, but must then recharge for {n} rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>Heal goes before any attack, and cures ailments. A squad has {n} Heal per battle.</numerusform>
            <numerusform>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>A win gives each of your creatures {n} level.</numerusform>
            <numerusform>A win gives each of your creatures {n} levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>Training stops {n} level above your lowest creature, but always gives at least one level.</numerusform>
            <numerusform>Training stops {n} levels above your lowest creature, but always gives at least one level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} League title</numerusform>
            <numerusform>{n} League titles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} badge</numerusform>
            <numerusform>{n} badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>Won tier {tier} in {n} round</numerusform>
            <numerusform>Won tier {tier} in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>Won the League in {n} round</numerusform>
            <numerusform>Won the League in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>in {n} round</numerusform>
            <numerusform>in {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>Burst is ready in {n} round.</numerusform>
            <numerusform>Burst is ready in {n} rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>{n} Heal is left.</numerusform>
            <numerusform>{n} Heals are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment} for {n} round.</numerusform>
            <numerusform>{ailment} for {n} rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>The next {n} hit on it deals half.</numerusform>
            <numerusform>The next {n} hits on it deal half.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>Win {n} fight, the best of three. The run is saved between fights. Clear it once to unlock Onyx.</numerusform>
            <numerusform>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>After a loss you can continue, once in all. Each takes {percent}% of your score.</numerusform>
            <numerusform>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>Best {score} · cleared once</numerusform>
            <numerusform>Best {score} · cleared {n} times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>Best {score} · {n} fight won</numerusform>
            <numerusform>Best {score} · {n} fights won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>Does {n} damage through a block.</numerusform>
            <numerusform>Does {n} damage through a block.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>{n} trial passed</numerusform>
            <numerusform>{n} trials passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>{n} lesson passed</numerusform>
            <numerusform>{n} lessons passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last {n} games.</source>
        <translation>
            <numerusform>You won {wins} of {n} game.</numerusform>
            <numerusform>You won {wins} of your last {n} games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>{n} day left</numerusform>
            <numerusform>{n} days left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>{n} hour left</numerusform>
            <numerusform>{n} hours left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>{n} minute left</numerusform>
            <numerusform>{n} minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} replay breaks the rules, and was left out.</numerusform>
            <numerusform>{n} replays break the rules, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>{n} earned</numerusform>
            <numerusform>{n} earned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} game</numerusform>
            <numerusform>{n} games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>Light {n} wisp.</numerusform>
            <numerusform>Light {n} wisps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>Gain {n} Hex.</numerusform>
            <numerusform>Gain {n} Hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>Draw {n} card.</numerusform>
            <numerusform>Draw {n} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>Deal {damage} damage to all {n} time.</numerusform>
            <numerusform>Deal {damage} damage to all {n} times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>Deal {damage} damage {n} time.</numerusform>
            <numerusform>Deal {damage} damage {n} times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>Expose all for {n} turn.</numerusform>
            <numerusform>Expose all for {n} turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>Chill all for {n} turn.</numerusform>
            <numerusform>Chill all for {n} turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>Expose it for {n} turn.</numerusform>
            <numerusform>Expose it for {n} turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>Chill it for {n} turn.</numerusform>
            <numerusform>Chill it for {n} turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>{n} Hex burns away.</numerusform>
            <numerusform>{n} Hexes burn away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>You gain {n} Hex.</numerusform>
            <numerusform>You gain {n} Hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>Lose {n} random card.</numerusform>
            <numerusform>Lose {n} random cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>Add {n} Hex to your deck.</numerusform>
            <numerusform>Add {n} Hexes to your deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>Find {n} potion.</numerusform>
            <numerusform>Find {n} potions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>Upgrade {n} random card.</numerusform>
            <numerusform>Upgrade {n} random cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>One creature gains up to {n} level.</numerusform>
            <numerusform>One creature gains up to {n} levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} level</numerusform>
            <numerusform>+{n} levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} level</numerusform>
            <numerusform>−{n} levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>One creature loses {n} level.</numerusform>
            <numerusform>One creature loses {n} levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>Each of your creatures gains {n} level.</numerusform>
            <numerusform>Each of your creatures gains {n} levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>+{n} level for all</numerusform>
            <numerusform>+{n} levels for all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} coin</numerusform>
            <numerusform>+{n} coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>You gain {n} coin.</numerusform>
            <numerusform>You gain {n} coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} coin</numerusform>
            <numerusform>−{n} coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>It costs {n} coin.</numerusform>
            <numerusform>It costs {n} coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>Recharges for {n} round.</numerusform>
            <numerusform>Recharges for {n} rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>{n} bracket won</numerusform>
            <numerusform>{n} brackets won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>{n} damage</numerusform>
            <numerusform>{n} damage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <comment>a combo</comment>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message numerus="yes">
        <source>%Ln coins</source>
        <translation>
            <numerusform>%Ln coin</numerusform>
            <numerusform>%Ln coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln point</numerusform>
            <numerusform>+%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>%Ln continue left.</numerusform>
            <numerusform>%Ln continues left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>%Ln continue left. This one costs %1 points.</numerusform>
            <numerusform>%Ln continues left. This one costs %1 points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HallOfFameEntry</name>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 point, battle %2, crowned</numerusform>
            <numerusform>%1 points, battle %2, crowned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 point, battle %2</numerusform>
            <numerusform>%1 points, battle %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 point, battle %2, ladder %3, crowned</numerusform>
            <numerusform>%1 points, battle %2, ladder %3, crowned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 point, battle %2, ladder %3</numerusform>
            <numerusform>%1 points, battle %2, ladder %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 pts</numerusform>
            <numerusform>%1 pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln hit for %1 in all</numerusform>
            <numerusform>%Ln hits for %1 in all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message numerus="yes">
        <source>The clash took %Ln rounds.</source>
        <translation>
            <numerusform>The clash took %Ln round.</numerusform>
            <numerusform>The clash took %Ln rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>Score %1 · %Ln continue left</numerusform>
            <numerusform>Score %1 · %Ln continues left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>creatures that can still fight</comment>
        <translation>
            <numerusform>%Ln left</numerusform>
            <numerusform>%Ln left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>%Ln achievement earned</numerusform>
            <numerusform>%Ln achievements earned</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message numerus="yes">
        <source>%1: %2 of %Ln rounds</source>
        <extracomment>%1 is a player, who has won %2 of the rounds needed to win the match.</extracomment>
        <translation>
            <numerusform>%1: %2 of %Ln round</numerusform>
            <numerusform>%1: %2 of %Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>%Ln more saved run</numerusform>
            <numerusform>%Ln more saved runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>You defeated %1 and won %Ln point. Take one reward up the ladder.</numerusform>
            <numerusform>You defeated %1 and won %Ln points. Take one reward up the ladder.</numerusform>
        </translation>
    </message>
</context>
</TS>
