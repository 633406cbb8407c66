<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>Clash Arcade could not draw with {failed}, and now uses {working}. Settings can change that.</source>
        <translation>Clash Arcade no pudo dibujar con {failed} y ahora usa {working}. Puedes cambiarlo en Ajustes.</translation>
    </message>
    <message>
        <source>This graphics driver cannot handle High quality, so it is now Low.</source>
        <translation>Este controlador gráfico no puede dibujar en Alta, así que la calidad ahora es Baja.</translation>
    </message>
    <message>
        <source>This graphics driver cannot draw the 3D scenes. Update it, or choose another graphics API in Settings.</source>
        <translation>Este controlador gráfico no puede dibujar las escenas 3D. Actualízalo o elige otra API gráfica en Ajustes.</translation>
    </message>
    <message>
        <source>Play your cards, then end the turn.</source>
        <translation>Juega tus cartas y termina el turno.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Elige un don</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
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
        <translation>Bátete con magos sin fin. Abre sobres, forja equipo e incuba mascotas.</translation>
    </message>
    <message>
        <source>Block absorbs the enemy’s next attack, and is then cleared.</source>
        <translation>El bloqueo absorbe el próximo ataque enemigo y luego desaparece.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Each win heals {percent}% of your maximum.</source>
        <translation>Con 0 PV termina la partida. Cada victoria cura un {percent}&#xa0;% de tu máximo.</translation>
    </message>
    <message>
        <source>Cards cost energy. It refills when you end the turn.</source>
        <translation>Las cartas cuestan energía. Se recarga al terminar el turno.</translation>
    </message>
    <message>
        <source>The number after the + is block that you gain whenever you end the turn.</source>
        <translation>La cifra tras el + es tu bloqueo inicial, que ganas al terminar cada turno.</translation>
    </message>
    <message>
        <source>What the enemy does when you end the turn, and what would get through your block. From turn {turn} it enrages, and hits harder each turn.</source>
        <translation>Lo que hará el enemigo al terminar tu turno y lo que pasaría tu bloqueo. Desde el turno {turn} se enfurece y golpea más fuerte cada turno.</translation>
    </message>
    <message>
        <source>Enemies get {percent}% stronger with each win. Every {round}th round is a boss.</source>
        <translation>Cada victoria hace a los enemigos un {percent}&#xa0;% más peligrosos. Cada {round} rondas hay un jefe.</translation>
    </message>
    <message>
        <source>The shield absorbs card damage until the enemy acts. It does not stop statuses.</source>
        <translation>El escudo absorbe el daño de las cartas hasta que el enemigo actúa. Los estados lo atraviesan.</translation>
    </message>
    <message>
        <source>Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.</source>
        <translation>El oro compra sobres, equipo, huevos y mejoras. Lo conservas al terminar la partida.</translation>
    </message>
    <message>
        <source>Wins from all your runs. They unlock new cards.</source>
        <translation>Victorias de todas tus partidas. Desbloquean cartas nuevas.</translation>
    </message>
    <message>
        <source>Winning and spending gold earn XP. Each level gives a skill point.</source>
        <translation>Ganar y gastar oro da EXP. Cada nivel da un punto de talento.</translation>
    </message>
    <message>
        <source>You draw from the draw pile. When it is empty, the discards are shuffled into it.</source>
        <translation>Robas de la pila de robo. Cuando se vacía, se barajan en ella los descartes.</translation>
    </message>
    <message>
        <source>Beat an endless line of mages.</source>
        <translation>Vence a una fila interminable de magos.</translation>
    </message>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>Gasta energía en la carta de tu mano ({n}). Al jugarla se repone al instante. Luego termina el turno y el enemigo ataca.</numerusform>
            <numerusform>Gasta energía en las {n} cartas de tu mano. Cada una que juegas se repone al instante. Luego termina el turno y el enemigo ataca.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and merge two copies of a card to level it up. A deck needs at least {cards} cards.</source>
        <translation>El oro, las cartas, el equipo, las mascotas y la EXP perduran entre partidas. Abre sobres, fusiona dos copias de una carta para subirla de nivel, aprende talentos y mantén un mazo de al menos {cards}.</translation>
    </message>
    <message>
        <source>Each enemy has a pattern, and its next move always shows. A boss changes its pattern at half HP. The collection lists the patterns that you have met.</source>
        <translation>Cada enemigo tiene un patrón, y siempre ves su próxima acción. Un jefe cambia de patrón con la mitad de PV. La colección muestra los patrones que ya conoces.</translation>
    </message>
    <message>
        <source>Every {wins}th win offers three boons, and the one that you take lasts for the run. A new run can start after a boss that you have beaten, or a round that you have won in one turn.</source>
        <translation>Cada {wins} victorias se ofrecen tres dones, y el que elijas dura toda la partida. Una partida nueva puede empezar tras un jefe vencido o tras una ronda ganada en un turno.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dones</translation>
    </message>
    <message>
        <source>What you keep</source>
        <translation>Lo que conservas</translation>
    </message>
    <message>
        <source>{rarity}, level {level}. The numbers include your gear, skills and boons.</source>
        <translation>{rarity}, nivel {level}. Sus cifras incluyen tu equipo, talentos y dones.</translation>
    </message>
    <message>
        <source>You cannot draw it again this turn.</source>
        <translation>Queda fuera el resto del turno.</translation>
    </message>
    <message>
        <source>Heals {amount}% of what gets through.</source>
        <translation>Se cura un {amount}&#xa0;% de lo que pase.</translation>
    </message>
    <message>
        <source>If any gets through, you lose {amount} energy.</source>
        <translation>Si pasa algo, pierdes {amount} de energía.</translation>
    </message>
    <message>
        <source>Removes {amount}% of each status.</source>
        <translation>Se quita un {amount}&#xa0;% de cada estado.</translation>
    </message>
    <message>
        <source>Grows by {amount}% each turn.</source>
        <translation>Crece un {amount}&#xa0;% cada turno.</translation>
    </message>
    <message numerus="yes">
        <source>{n} blows.</source>
        <translation>
            <numerusform>{n} golpe.</numerusform>
            <numerusform>{n} golpes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits back for {amount} per attack you play.</source>
        <translation>Cada carta de ataque añade un golpe de {amount}.</translation>
    </message>
    <message>
        <source>{amount} of it ignores block.</source>
        <translation>{amount} de ese daño ignora el bloqueo.</translation>
    </message>
    <message>
        <source>Deal {amount} more with cards to halve it.</source>
        <translation>Inflige {amount} más con cartas para reducirlo a la mitad.</translation>
    </message>
    <message>
        <source>Staggered: it is halved.</source>
        <translation>Aturdido: se reduce a la mitad.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}.</source>
        <translation>Alza un escudo de {amount}.</translation>
    </message>
    <message>
        <source>{move} comes next.</source>
        <translation>Después viene {move}.</translation>
    </message>
    <message>
        <source>Hits back for {amount}% per attack you play.</source>
        <translation>Cada carta de ataque añade un golpe del {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>{amount}% ignores block.</source>
        <translation>Un {amount}&#xa0;% ignora el bloqueo.</translation>
    </message>
    <message>
        <source>Cards that deal {amount}% of its max HP halve it.</source>
        <translation>Las cartas que quiten un {amount}&#xa0;% de sus PV máx. lo reducen a la mitad.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}% of its max HP.</source>
        <translation>Alza un escudo del {amount}&#xa0;% de sus PV máx.</translation>
    </message>
    <message>
        <source>{amount}% damage.</source>
        <translation>{amount}&#xa0;% de daño.</translation>
    </message>
    <message>
        <source>{card}!</source>
        <translation>¡{card}!</translation>
    </message>
    <message>
        <source>{amount} damage.</source>
        <translation>{amount} de daño.</translation>
    </message>
    <message>
        <source>+{amount} block.</source>
        <translation>+{amount} de bloqueo.</translation>
    </message>
    <message>
        <source>+{amount} HP.</source>
        <translation>+{amount} PV.</translation>
    </message>
    <message>
        <source>Your HP is full.</source>
        <translation>Tus PV están al máximo.</translation>
    </message>
    <message>
        <source>+{amount} energy.</source>
        <translation>+{amount} de energía.</translation>
    </message>
    <message>
        <source>The shield takes {amount}.</source>
        <translation>El escudo absorbe {amount}.</translation>
    </message>
    <message>
        <source>{status} deals {damage}.</source>
        <translation>{status} inflige {damage}.</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>¡Aturdido!</translation>
    </message>
    <message>
        <source>It raises a shield of {amount}.</source>
        <translation>Alza un escudo de {amount}.</translation>
    </message>
    <message>
        <source>It heals {amount}.</source>
        <translation>Se cura {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} energy.</source>
        <translation>Pierdes {amount} de energía.</translation>
    </message>
    <message>
        <source>Beware of {move}.</source>
        <translation>Cuidado con {move}.</translation>
    </message>
    <message>
        <source>Second phase</source>
        <translation>Segunda fase</translation>
    </message>
    <message>
        <source>+{amount} gold.</source>
        <translation>+{amount} de oro.</translation>
    </message>
    <message>
        <source>Victory! +{gold} gold, +{xp} XP.</source>
        <translation>¡Victoria! +{gold} de oro, +{xp} EXP.</translation>
    </message>
    <message>
        <source>Boss bonus: {gold} gold!</source>
        <translation>Premio del jefe: ¡{gold} de oro!</translation>
    </message>
    <message>
        <source>{boss} falls!</source>
        <translation>¡{boss} cae!</translation>
    </message>
    <message>
        <source>You have a new skill point to spend.</source>
        <translation>Tienes un nuevo punto de talento.</translation>
    </message>
    <message>
        <source>Level {level}!</source>
        <translation>¡Nivel {level}!</translation>
    </message>
    <message>
        <source>New runs can now start at round {round}.</source>
        <translation>Ahora puedes empezar en la ronda {round}.</translation>
    </message>
    <message>
        <source>A boon is waiting.</source>
        <translation>Te espera un don.</translation>
    </message>
    <message>
        <source>New card unlocked: {card}!</source>
        <translation>Nueva carta desbloqueada: ¡{card}!</translation>
    </message>
    <message>
        <source>New! In your deck</source>
        <translation>¡Nueva! En tu mazo</translation>
    </message>
    <message>
        <source>In storage</source>
        <translation>En el almacén</translation>
    </message>
    <message>
        <source>New! Equipped</source>
        <translation>¡Nuevo! Equipado</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>¡Nuevo!</translation>
    </message>
    <message>
        <source>Duplicate: +{gold} gold</source>
        <translation>Repetida: +{gold} de oro</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>Repuesto</translation>
    </message>
    <message>
        <source>{name}, {rarity}. {fate}.</source>
        <translation>{name}, {rarity}. {fate}.</translation>
    </message>
    <message>
        <source>From eggs</source>
        <translation>De huevos</translation>
    </message>
    <message>
        <source>From packs</source>
        <translation>De sobres</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>En venta</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Equipo y mascotas</translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>Con {n} victoria</numerusform>
            <numerusform>Con {n} victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Conseguida</translation>
    </message>
    <message>
        <source>Reach round {round} to meet it.</source>
        <translation>Llega a la ronda {round} para conocerlo.</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>From half HP</source>
        <translation>Con medios PV</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Met {count} of {all}</source>
        <translation>Conocidos: {count} de {all}</translation>
    </message>
    <message>
        <source>Each enemy repeats its moves in this order.</source>
        <translation>Cada uno repite sus acciones en este orden.</translation>
    </message>
    <message>
        <source>Found {count} of {all}</source>
        <translation>Tienes {count} de {all}</translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>Al menos {n} carta. Un mazo pequeño roba antes las mejores.</numerusform>
            <numerusform>Al menos {n} cartas. Un mazo pequeño roba antes las mejores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet. Extra copies from packs wait here.</source>
        <translation>Nada aún. Aquí esperan las copias extra de los sobres.</translation>
    </message>
    <message>
        <source>Active deck · {count}</source>
        <translation>Mazo activo · {count}</translation>
    </message>
    <message>
        <source>Storage · {count}</source>
        <translation>Almacén · {count}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>After a merge</source>
        <translation>Fusionada</translation>
    </message>
    <message>
        <source>It costs more than your {energy} max energy, so you will not draw it.</source>
        <translation>Cuesta más que tu energía máxima ({energy}), así que no entra en combate.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Power {power}</source>
        <translation>Poder {power}</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Equipado</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Sin descubrir</translation>
    </message>
    <message>
        <source>Maxed</source>
        <translation>Al máximo</translation>
    </message>
    <message>
        <source>Upgrade · {price}g</source>
        <translation>Mejorar · {price} o</translation>
    </message>
    <message>
        <source>Merge · {count} spare</source>
        <translation>Fusionar · {count} extra</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Equipar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>You would lose {perk}</source>
        <translation>Perderías {perk}</translation>
    </message>
    <message>
        <source>Buy · {price}g</source>
        <translation>Comprar · {price} o</translation>
    </message>
    <message>
        <source>{prize} {chance}%</source>
        <translation>{prize} {chance}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <translation>
            <numerusform>{n} carta</numerusform>
            <numerusform>{n} cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces</source>
        <translation>
            <numerusform>{n} pieza</numerusform>
            <numerusform>{n} piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} mascota</numerusform>
            <numerusform>{n} mascotas</numerusform>
        </translation>
    </message>
    <message>
        <source>{prizes} guaranteed.</source>
        <translation>Garantía: {prizes}.</translation>
    </message>
    <message>
        <source>Hatch · {price}g</source>
        <translation>Incubar · {price} o</translation>
    </message>
    <message>
        <source>{bonuses} a level.</source>
        <translation>{bonuses} por nivel.</translation>
    </message>
    <message>
        <source>Level {level} of {highest}</source>
        <translation>Nivel {level} de {highest}</translation>
    </message>
    <message>
        <source>Every {gold} gold that you spend earns 1 XP.</source>
        <translation>Cada {gold} de oro que gastas da 1 EXP.</translation>
    </message>
    <message>
        <source>Odds are for each piece, guarantees included. Duplicates become spares.</source>
        <translation>Probabilidades por pieza, con garantías incluidas. Las repetidas sirven de repuesto.</translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation>Sobres de cartas</translation>
    </message>
    <message>
        <source>Odds are for each card, guarantees included.</source>
        <translation>Probabilidades por carta, con garantías incluidas.</translation>
    </message>
    <message>
        <source>Permanent upgrades</source>
        <translation>Mejoras permanentes</translation>
    </message>
    <message>
        <source>Gear packs</source>
        <translation>Sobres de equipo</translation>
    </message>
    <message>
        <source>Pet eggs</source>
        <translation>Huevos de mascota</translation>
    </message>
    <message>
        <source>A pet that you already have turns into gold.</source>
        <translation>Una mascota que ya tienes se convierte en oro.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>You get one point per level. Skills carry over to every run.</source>
        <translation>Cada nivel que subes da un punto. Lo que aprendes vale para todas las partidas.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivel {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} victoria</numerusform>
            <numerusform>{n} victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} de oro</translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} objeto</numerusform>
            <numerusform>{n} objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in round {round}</source>
        <translation>Partida en la ronda {round}</translation>
    </message>
    <message>
        <source>Round {round} · Power {power}</source>
        <translation>Ronda {round} · Poder {power}</translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>Gasta {n} punto de talento.</numerusform>
            <numerusform>Gasta tus {n} puntos de talento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge your spare {card}.</source>
        <translation>Fusiona tu copia extra de {card}.</translation>
    </message>
    <message>
        <source>You can afford this: {pack}.</source>
        <translation>Te alcanza para esto: {pack}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>{n} victoria más desbloquea {card}.</numerusform>
            <numerusform>{n} victorias más desbloquean {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {boss} in round {round} to start new runs from there.</source>
        <translation>Vence a {boss} en la ronda {round} para empezar más adelante.</translation>
    </message>
    <message>
        <source>{boss} waits in round {round}.</source>
        <translation>{boss} espera en la ronda {round}.</translation>
    </message>
    <message>
        <source>Boss bonus</source>
        <translation>Bono de jefe</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>Oro ganado</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>EXP ganada</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>You, now</source>
        <translation>Tú, ahora</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Round {round} · Level {level}</source>
        <translation>Ronda {round} · Nivel {level}</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Amuleto</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Mascota</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Común</translation>
    </message>
    <message>
        <source>{count} common+</source>
        <translation>{count}× común+</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rara</translation>
    </message>
    <message>
        <source>{count} rare+</source>
        <translation>{count}× rara+</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Épica</translation>
    </message>
    <message>
        <source>{count} epic+</source>
        <translation>{count}× épica+</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendaria</translation>
    </message>
    <message>
        <source>{count} legendary+</source>
        <translation>{count}× legendaria+</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>Mítica</translation>
    </message>
    <message>
        <source>{count} mythic+</source>
        <translation>{count}× mítica+</translation>
    </message>
    <message>
        <source>Attack damage</source>
        <translation>Daño de ataque</translation>
    </message>
    <message>
        <source>+{amount} attack damage</source>
        <translation>+{amount} de daño de ataque</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>PV máx.</translation>
    </message>
    <message>
        <source>+{amount} max HP</source>
        <translation>+{amount} PV máx.</translation>
    </message>
    <message>
        <source>Max energy</source>
        <translation>Energía máx.</translation>
    </message>
    <message>
        <source>+{amount} max energy</source>
        <translation>+{amount} de energía máx.</translation>
    </message>
    <message>
        <source>Block on cards</source>
        <translation>Bloqueo en cartas</translation>
    </message>
    <message>
        <source>+{amount} block on cards</source>
        <translation>+{amount} de bloqueo en cartas</translation>
    </message>
    <message>
        <source>Starting block</source>
        <translation>Bloqueo inicial</translation>
    </message>
    <message>
        <source>+{amount} starting block</source>
        <translation>+{amount} de bloqueo inicial</translation>
    </message>
    <message>
        <source>Victory gold</source>
        <translation>Oro por victoria</translation>
    </message>
    <message>
        <source>+{amount} victory gold</source>
        <translation>+{amount} de oro por victoria</translation>
    </message>
    <message>
        <source>Gold bonus</source>
        <translation>Oro extra</translation>
    </message>
    <message>
        <source>+{amount}% gold bonus</source>
        <translation>+{amount}&#xa0;% de oro</translation>
    </message>
    <message>
        <source>XP bonus</source>
        <translation>EXP extra</translation>
    </message>
    <message>
        <source>+{amount}% XP bonus</source>
        <translation>+{amount}&#xa0;% de EXP</translation>
    </message>
    <message>
        <source>Card damage</source>
        <translation>Daño de cartas</translation>
    </message>
    <message>
        <source>+{amount}% card damage</source>
        <translation>+{amount}&#xa0;% de daño de cartas</translation>
    </message>
    <message>
        <source>Card block</source>
        <translation>Bloqueo de cartas</translation>
    </message>
    <message>
        <source>+{amount}% card block</source>
        <translation>+{amount}&#xa0;% de bloqueo de cartas</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Todos los estados</translation>
    </message>
    <message>
        <source>+{amount}% Burn, Chill and Doom</source>
        <translation>+{amount}&#xa0;% de Ardor, Frío y Condena</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Ardor</translation>
    </message>
    <message>
        <source>+{amount}% Burn</source>
        <translation>+{amount}&#xa0;% de Ardor</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Frío</translation>
    </message>
    <message>
        <source>+{amount}% Chill</source>
        <translation>+{amount}&#xa0;% de Frío</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Condena</translation>
    </message>
    <message>
        <source>+{amount}% Doom</source>
        <translation>+{amount}&#xa0;% de Condena</translation>
    </message>
    <message>
        <source>This run is over. Start a new one.</source>
        <translation>Esta partida terminó. Empieza otra.</translation>
    </message>
    <message>
        <source>There is no such card in your hand.</source>
        <translation>No tienes esa carta en la mano.</translation>
    </message>
    <message>
        <source>{card} needs {cost} energy.</source>
        <translation>{card} necesita {cost} de energía.</translation>
    </message>
    <message>
        <source>There is no such thing here.</source>
        <translation>Aquí no hay tal cosa.</translation>
    </message>
    <message>
        <source>You do not own it.</source>
        <translation>No lo tienes.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>Ya lo tienes.</translation>
    </message>
    <message>
        <source>It is not equipped.</source>
        <translation>No está equipado.</translation>
    </message>
    <message>
        <source>You need {gold} more gold.</source>
        <translation>Te faltan {gold} de oro.</translation>
    </message>
    <message>
        <source>Level up to earn a skill point.</source>
        <translation>Sube de nivel para ganar un punto de talento.</translation>
    </message>
    <message>
        <source>Only the last point can be taken back.</source>
        <translation>Solo se puede deshacer el último punto.</translation>
    </message>
    <message>
        <source>It is at max level.</source>
        <translation>Ya está en su nivel máximo.</translation>
    </message>
    <message>
        <source>No copy is in storage.</source>
        <translation>No hay copias en el almacén.</translation>
    </message>
    <message>
        <source>No copy is in your deck.</source>
        <translation>No hay copias en tu mazo.</translation>
    </message>
    <message>
        <source>A deck holds at most {cards} cards.</source>
        <translation>Un mazo admite como máximo {cards} cartas.</translation>
    </message>
    <message>
        <source>A deck needs at least {cards} cards.</source>
        <translation>Un mazo necesita al menos {cards} cartas.</translation>
    </message>
    <message>
        <source>A merge needs 2 copies.</source>
        <translation>Fusionar requiere 2 copias.</translation>
    </message>
    <message>
        <source>A merge needs {spares} spares from packs.</source>
        <translation>Fusionar requiere {spares} repuestos de sobres.</translation>
    </message>
    <message>
        <source>Hatches from eggs in the shop.</source>
        <translation>Nace de los huevos de la tienda.</translation>
    </message>
    <message>
        <source>Found only in gear packs.</source>
        <translation>Solo sale en sobres de equipo.</translation>
    </message>
    <message>
        <source>Your HP is too low for that.</source>
        <translation>Tus heridas no te permiten perder tantos PV.</translation>
    </message>
    <message>
        <source>Max out {skill} first.</source>
        <translation>Completa antes {skill}.</translation>
    </message>
    <message>
        <source>That boon is not on offer.</source>
        <translation>Ese don no está disponible.</translation>
    </message>
    <message>
        <source>You cannot start in that round yet.</source>
        <translation>Aún no puedes empezar en esa ronda.</translation>
    </message>
    <message>
        <source>{status} {stacks}.</source>
        <translation>{status} {stacks}.</translation>
    </message>
    <message>
        <source>your block</source>
        <translation>tu bloqueo</translation>
    </message>
    <message>
        <source>Uses up {source}.</source>
        <translation>Gasta {source}.</translation>
    </message>
    <message>
        <source>Includes {percent}% of {source}.</source>
        <translation>Incluye el {percent}&#xa0;% de {source}.</translation>
    </message>
    <message>
        <source>Use up {source} to deal {percent}% of it.</source>
        <translation>Gasta {source} e inflige su {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Heal {percent}% of {source}.</source>
        <translation>Cura el {percent}&#xa0;% de {source}.</translation>
    </message>
    <message>
        <source>Add {percent}% of {source}.</source>
        <translation>Suma el {percent}&#xa0;% de {source}.</translation>
    </message>
    <message>
        <source>Deal {amount} damage.</source>
        <translation>{amount} de daño.</translation>
    </message>
    <message>
        <source>Restore {amount} energy.</source>
        <translation>+{amount} de energía.</translation>
    </message>
    <message>
        <source>Gain {amount} block.</source>
        <translation>+{amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Heal {amount} HP.</source>
        <translation>Cura {amount} PV.</translation>
    </message>
    <message>
        <source>Breaks a shield first.</source>
        <translation>Rompe antes el escudo.</translation>
    </message>
    <message>
        <source>Gain {amount} gold, once a battle.</source>
        <translation>+{amount} de oro, una vez por combate.</translation>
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
        <translation>Jugar la carta {number}</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will attack for {damage}.</source>
        <translation>{enemy} tiene {hp} PV y atacará con {damage}.</translation>
    </message>
    <message>
        <source>Your turn. You have {hp} HP and {energy} energy.</source>
        <translation>Tu turno. Tienes {hp} PV y {energy} de energía.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will not attack.</source>
        <translation>{enemy} tiene {hp} PV y no atacará.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Tu mano: {cards}.</translation>
    </message>
    <message>
        <source>{enemy} hits for {damage}.</source>
        <translation>{enemy} golpea con {damage}.</translation>
    </message>
    <message>
        <source>Your block stops another {amount}.</source>
        <translation>Tu bloqueo detiene otros {amount}.</translation>
    </message>
    <message>
        <source>You block all {amount} from {enemy}.</source>
        <translation>Bloqueas los {amount} de {enemy}.</translation>
    </message>
    <message>
        <source>{enemy} is frozen.</source>
        <translation>El hielo detiene a {enemy}.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Won with {health} health</source>
        <translation>Victoria con {health} de vida</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>Climb five card battles, grow your deck and claim the crown.</source>
        <translation>Supera cinco combates de cartas, mejora tu mazo y gana la corona.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over to the next battle.</source>
        <translation>Con 0 PV termina la partida. Las heridas pasan al siguiente combate.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every card that deals damage.</source>
        <translation>Tu bono de ataque se suma a toda carta que inflija daño.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, the enemy attacks.</source>
        <translation>Las cartas cuestan energía. Cuando no puedes pagar ninguna, el enemigo ataca.</translation>
    </message>
    <message>
        <source>What the enemy will do when your turn ends.</source>
        <translation>Lo que hará el enemigo cuando termine tu turno.</translation>
    </message>
    <message>
        <source>The enemy’s block absorbs your damage until its next turn.</source>
        <translation>El bloqueo del enemigo absorbe tu daño hasta su próximo turno.</translation>
    </message>
    <message>
        <source>A card scores its damage and block, and each victory adds more.</source>
        <translation>Una carta puntúa su daño y su bloqueo, y cada victoria suma más.</translation>
    </message>
    <message>
        <source>Attack card.</source>
        <translation>Carta de ataque.</translation>
    </message>
    <message>
        <source>Block card.</source>
        <translation>Carta de bloqueo.</translation>
    </message>
    <message>
        <source>Skill card.</source>
        <translation>Carta de talento.</translation>
    </message>
    <message>
        <source>Power card.</source>
        <translation>Carta de poder.</translation>
    </message>
    <message>
        <source>Curse card.</source>
        <translation>Carta de maldición.</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>Gana {n} combate con {hp} PV para conseguir la corona.</numerusform>
            <numerusform>Gana {n} combates seguidos con {hp} PV para conseguir la corona.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>Recibes {energy} de energía y {n} carta nueva.</numerusform>
            <numerusform>Recibes {energy} de energía y {n} cartas nuevas.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each victory, take one of three: a new card, or a lasting bonus.</source>
        <translation>Tras cada victoria, elige una de tres opciones: una carta nueva o un bono duradero.</translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>La corona abre {n} escalera superior. Da a los enemigos un truco más, como cubrirse, cargar o maldecir.</numerusform>
            <numerusform>Cada corona abre la siguiente de {n} escaleras superiores. Cada una da a los enemigos un truco más, como cubrirse, cargar o maldecir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Más escaleras</translation>
    </message>
    <message>
        <source>{amount} damage, plus your attack bonus.</source>
        <translation>{amount} de daño, más tu bono de ataque.</translation>
    </message>
    <message>
        <source>Healing stops at your maximum HP.</source>
        <translation>La curación no supera tus PV máximos.</translation>
    </message>
    <message>
        <source>Its attack bonus lasts for this battle, and counts for this hit too.</source>
        <translation>Su bono de ataque dura este combate y ya cuenta para este golpe.</translation>
    </message>
    <message>
        <source>The enemy stays weaker for this battle, and attacks for at least 1.</source>
        <translation>El enemigo queda más débil este combate, y ataca con al menos 1.</translation>
    </message>
    <message>
        <source>The extra energy is for the next turn only.</source>
        <translation>La energía extra es solo para el próximo turno.</translation>
    </message>
    <message>
        <source>Play it before your energy runs out.</source>
        <translation>Juégala antes de quedarte sin energía.</translation>
    </message>
    <message>
        <source>Costs {cost} energy.</source>
        <translation>Cuesta {cost} de energía.</translation>
    </message>
    <message>
        <source>It is removed after this battle.</source>
        <translation>Desaparece tras este combate.</translation>
    </message>
    <message>
        <source>{enemy} takes {amount}.</source>
        <translation>{enemy} recibe {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} block.</source>
        <translation>Ganas {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>You heal {amount}.</source>
        <translation>Te curas {amount}.</translation>
    </message>
    <message>
        <source>+{amount} attack.</source>
        <translation>+{amount} de ataque.</translation>
    </message>
    <message>
        <source>Its attack drops by {amount}.</source>
        <translation>Su ataque baja {amount}.</translation>
    </message>
    <message>
        <source>It cannot get any weaker.</source>
        <translation>No puede debilitarse más.</translation>
    </message>
    <message>
        <source>+{amount} energy next turn.</source>
        <translation>+{amount} de energía el próximo turno.</translation>
    </message>
    <message>
        <source>Its block takes {amount}.</source>
        <translation>Su bloqueo absorbe {amount}.</translation>
    </message>
    <message>
        <source>It charges up.</source>
        <translation>Carga su ataque.</translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>¡Has vencido a {enemy}! +{n} punto.</numerusform>
            <numerusform>¡Has vencido a {enemy}! +{n} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {points} pts</source>
        <translation>Récord: {points} pts</translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} corona</numerusform>
            <numerusform>{n} coronas</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in battle {battle}</source>
        <translation>Partida en el combate {battle}</translation>
    </message>
    <message>
        <source>{points} pts · Ladder {level}</source>
        <translation>{points} pts · Escalera {level}</translation>
    </message>
    <message>
        <source>{points} pts · Crowned</source>
        <translation>{points} pts · Corona</translation>
    </message>
    <message>
        <source>{points} pts · Battle {battle}</source>
        <translation>{points} pts · Combate {battle}</translation>
    </message>
    <message>
        <source>{points} pts, crowned</source>
        <translation>{points} pts, con corona</translation>
    </message>
    <message>
        <source>{points} pts, lost in battle {battle}</source>
        <translation>{points} pts, derrota en el combate {battle}</translation>
    </message>
    <message>
        <source>Ladder {level}</source>
        <translation>Escalera {level}</translation>
    </message>
    <message>
        <source>Aim at the next enemy</source>
        <translation>Apuntar al siguiente enemigo</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Your next card plays twice.</source>
        <translation>Tu próxima carta se juega dos veces.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Energía guardada</translation>
    </message>
    <message>
        <source>A fork in the road</source>
        <translation>Una encrucijada</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>Take one of these.</source>
        <translation>Elige una opción.</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <translation>Criatura salvaje</translation>
    </message>
    <message>
        <source>It would like to join your squad.</source>
        <translation>Quiere unirse a tu equipo.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Curandera</translation>
    </message>
    <message>
        <source>She restores all HP, and has a gift for the road.</source>
        <translation>Restaura todos los PV y tiene un regalo para el camino.</translation>
    </message>
    <message>
        <source>He sells moves, items and more for coins.</source>
        <translation>Vende técnicas, objetos y más a cambio de monedas.</translation>
    </message>
    <message>
        <source>Something unknown</source>
        <translation>Algo desconocido</translation>
    </message>
    <message>
        <source>Anything could happen here.</source>
        <translation>Aquí puede pasar de todo.</translation>
    </message>
    <message>
        <source>{type} move</source>
        <translation>Técnica de {type}</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>{type} · Lv {level}</source>
        <translation>{type} · Nv {level}</translation>
    </message>
    <message>
        <source>Evolve</source>
        <comment>verb</comment>
        <translation>Evolucionar</translation>
    </message>
    <message>
        <source>One creature evolves now.</source>
        <translation>Una criatura evoluciona al instante.</translation>
    </message>
    <message>
        <source>Choose your path and your next rival.</source>
        <translation>Elige tu camino y tu próximo rival.</translation>
    </message>
    <message>
        <source>Swap in this level {level} {type} creature.</source>
        <translation>Incorpora a esta criatura: {type}, nivel {level}.</translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>Una criatura sube hasta {n} nivel.</numerusform>
            <numerusform>Una criatura sube hasta {n} niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <comment>verb</comment>
        <translation>Entrenar</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} nivel</numerusform>
            <numerusform>+{n} niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} nivel</numerusform>
            <numerusform>−{n} niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>Una criatura pierde {n} nivel.</numerusform>
            <numerusform>Una criatura pierde {n} niveles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>Cada una de tus criaturas sube {n} nivel.</numerusform>
            <numerusform>Cada una de tus criaturas sube {n} niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>verb</comment>
        <translation>Practicar</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>+{n} nivel a todas</numerusform>
            <numerusform>+{n} niveles a todas</numerusform>
        </translation>
    </message>
    <message>
        <source>One creature has {amount}% more HP for the run.</source>
        <translation>Una criatura tiene un {amount}&#xa0;% más de PV para siempre.</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>Vigor</translation>
    </message>
    <message>
        <source>+{amount}% max HP</source>
        <translation>+{amount} % de PV máx.</translation>
    </message>
    <message>
        <source>One creature deals {amount}% more damage for the run.</source>
        <translation>Una criatura inflige un {amount}&#xa0;% más para siempre.</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>+{amount}&#xa0;% de daño</translation>
    </message>
    <message>
        <source>The creature loses {amount}% HP.</source>
        <translation>La criatura pierde un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>−{amount}% HP</source>
        <translation>−{amount}&#xa0;% PV</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>verb</comment>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>full HP for all</source>
        <translation>todas a tope de PV</translation>
    </message>
    <message>
        <source>All your creatures regain {amount}% HP.</source>
        <translation>Todas tus criaturas recuperan un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>+{amount}% HP for all</source>
        <translation>+{amount}&#xa0;% PV a todas</translation>
    </message>
    <message>
        <source>All your creatures lose {amount}% HP.</source>
        <translation>Todas tus criaturas pierden un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>−{amount}% HP for all</source>
        <translation>−{amount}&#xa0;% PV a todas</translation>
    </message>
    <message>
        <source>Your squad has one more Heal in every battle.</source>
        <translation>Tu equipo tiene una cura más en cada combate.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remedio</translation>
    </message>
    <message>
        <source>one more Heal</source>
        <translation>una cura más</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} moneda</numerusform>
            <numerusform>+{n} monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>Ganas {n} moneda.</numerusform>
            <numerusform>Ganas {n} monedas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} moneda</numerusform>
            <numerusform>−{n} monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>Cuesta {n} moneda.</numerusform>
            <numerusform>Cuesta {n} monedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{chance}%: {good}. Or else: {bad}</source>
        <translation>{chance}&#xa0;%: {good}. Si no: {bad}</translation>
    </message>
    <message>
        <source>{chance}% chance:</source>
        <translation>{chance} % de probabilidad:</translation>
    </message>
    <message>
        <source>Makes room for {creature}</source>
        <translation>Deja su sitio a {creature}</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>Si no:</translation>
    </message>
    <message>
        <source>a new form</source>
        <translation>nueva forma</translation>
    </message>
    <message>
        <source>The creature also gains a level.</source>
        <translation>La criatura además sube un nivel.</translation>
    </message>
    <message>
        <source>Not enough coins.</source>
        <translation>Te faltan monedas.</translation>
    </message>
    <message>
        <source>Nobody in your squad can use it.</source>
        <translation>No le sirve a nadie de tu equipo.</translation>
    </message>
    <message>
        <source>Gives up {name}</source>
        <translation>Renuncia a {name}</translation>
    </message>
    <message>
        <source>Evolves into {creature}</source>
        <translation>Evoluciona a {creature}</translation>
    </message>
    <message>
        <source>Has room for it</source>
        <translation>Tiene hueco</translation>
    </message>
    <message>
        <source>{name} {was} → {now}</source>
        <translation>{name} {was} → {now}</translation>
    </message>
    <message>
        <source>It gains {amount} might.</source>
        <translation>Gana {amount} de fuerza.</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Filos</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>Ecos</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Sangre</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>Centellas</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Maleficios</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Expuesto</translation>
    </message>
    <message>
        <source>It is exposed.</source>
        <translation>Queda expuesto.</translation>
    </message>
    <message>
        <source>It is chilled.</source>
        <translation>Queda helado.</translation>
    </message>
    <message>
        <source>Block absorbs enemy attacks until your next turn.</source>
        <translation>El bloqueo absorbe los golpes del enemigo y desaparece al empezar tu próximo turno.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, your turn ends.</source>
        <translation>Las cartas cuestan energía. Cuando no puedes pagar ninguna, termina tu turno.</translation>
    </message>
    <message>
        <source>Cards you play cannot be drawn again this turn.</source>
        <translation>Las cartas jugadas no se vuelven a barajar hasta el próximo turno.</translation>
    </message>
    <message>
        <source>From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles every turn.</source>
        <translation>Desde el turno {turn} de un combate, el techo quita {damage} PV pese al bloqueo, y el doble en cada turno siguiente.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every hit of your attack cards.</source>
        <translation>Tu bono de ataque se suma a cada golpe de tus cartas de ataque.</translation>
    </message>
    <message>
        <source>You gain {amount} attack.</source>
        <translation>Ganas {amount} de ataque.</translation>
    </message>
    <message>
        <source>An echo plays your next card twice, for the cost of one.</source>
        <translation>Un eco juega tu próxima carta dos veces por el precio de una.</translation>
    </message>
    <message>
        <source>You store {amount} energy for next turn.</source>
        <translation>Guardas {amount} de energía para el próximo turno.</translation>
    </message>
    <message>
        <source>Might adds to the damage of each of the enemy’s hits.</source>
        <translation>La fuerza se suma a cada golpe del enemigo.</translation>
    </message>
    <message>
        <source>Poison deals its damage before the enemy acts, ignoring block, then drops by 1.</source>
        <translation>Antes de que el enemigo actúe, el veneno le quita esos PV pese a su bloqueo y baja 1.</translation>
    </message>
    <message>
        <source>It gains {amount} poison.</source>
        <translation>Recibe {amount} de veneno.</translation>
    </message>
    <message>
        <source>An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 each turn.</source>
        <translation>Un enemigo expuesto recibe un {exposed}&#xa0;% más de las cartas de ataque. Baja 1 cada turno.</translation>
    </message>
    <message>
        <source>A chilled enemy deals {chill}% less damage. Drops by 1 each turn.</source>
        <translation>Un enemigo helado golpea un {chill}&#xa0;% más flojo. Baja 1 cada turno.</translation>
    </message>
    <message>
        <source>Climb to floor {top}, and beat the boss there.</source>
        <translation>Sube al piso {top} y vence a su jefe.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over from fight to fight.</source>
        <translation>Con 0 PV termina la partida. Las heridas pasan de un combate a otro.</translation>
    </message>
    <message>
        <source>A Hex clogs your hand. Play it for 1 energy to get rid of it.</source>
        <translation>Un Maleficio ocupa un hueco en tu mano. Juégalo por 1 de energía para librarte de él.</translation>
    </message>
    <message>
        <source>Win gold in fights, and spend it at traders and events.</source>
        <translation>Los combates dan oro. Los mercaderes y algunos eventos lo piden.</translation>
    </message>
    <message>
        <source>Drink a potion in any fight. It costs no energy.</source>
        <translation>Bebe una poción en cualquier combate, sin gastar energía.</translation>
    </message>
    <message>
        <source>Floors, fights and HP left after a boss all score. Elites score the most for their risk, and a quick or unhurt win scores extra.</source>
        <translation>Puntúan los pisos, los combates y los PV que quedan tras un jefe. Los élites premian más el riesgo, y vencer rápido o sin daño da puntos extra.</translation>
    </message>
    <message>
        <source>A stair leads straight up or one door to the side. A fight gives gold and a card, an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room asks you to choose.</source>
        <translation>Una escalera sube recta o a la puerta de al lado. Un combate da oro y una carta; un élite, además una reliquia; un descanso cura o mejora; un mercader vende, y una sala desconocida te hace elegir.</translation>
    </message>
    <message>
        <source>Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong relic with a drawback.</source>
        <translation>Cada ocho pisos hay un jefe. Vencerlo cura el {share} % de tus PV y ofrece una reliquia que tiene un precio.</translation>
    </message>
    <message>
        <source>You get {energy} energy and a new hand of {hand}. You may end the turn early.</source>
        <translation>Recibes {energy} de energía y una mano nueva de {hand}. Puedes terminar el turno antes.</translation>
    </message>
    <message>
        <source>Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.</source>
        <translation>Las cartas van al enemigo marcado. Toca otro para marcarlo o arrastra una carta hasta él.</translation>
    </message>
    <message>
        <source>Each hero has cards of their own, for three builds. Your first five climbs unlock more, and each win opens a harder ascension for that hero.</source>
        <translation>Cada héroe tiene sus propias cartas, para tres estilos. Tus cinco primeros ascensos desbloquean más, y cada victoria abre una prueba más dura para ese héroe.</translation>
    </message>
    <message>
        <source>Each week, everyone gets the same Tower. Your best climb counts.</source>
        <translation>Cada semana hay una Torre igual para todos. Cuenta tu mejor ascenso.</translation>
    </message>
    <message>
        <source>The way up</source>
        <translation>El ascenso</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Ailments</source>
        <translation>Males</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>The week’s Tower</source>
        <translation>La Torre semanal</translation>
    </message>
    <message>
        <source>{enemy} bars the way.</source>
        <translation>{enemy} cierra el paso.</translation>
    </message>
    <message>
        <source>{enemy} gathers itself.</source>
        <translation>{enemy} reúne fuerzas.</translation>
    </message>
    <message>
        <source>{enemy} is defeated!</source>
        <translation>¡Has vencido a {enemy}!</translation>
    </message>
    <message>
        <source>{enemies} bar the way.</source>
        <translation>{enemies} cierran el paso.</translation>
    </message>
    <message>
        <source>{enemy} joins the fight.</source>
        <translation>{enemy} se une al combate.</translation>
    </message>
    <message>
        <source>{enemy} attacks for {amount}.</source>
        <translation>{enemy} ataca con {amount}.</translation>
    </message>
    <message>
        <source>It gains {amount} block.</source>
        <translation>Gana {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Poison takes {amount}.</source>
        <translation>El veneno quita {amount}.</translation>
    </message>
    <message>
        <source>Your wisps strike.</source>
        <translation>Tus centellas golpean.</translation>
    </message>
    <message>
        <source>Your bomb bursts!</source>
        <translation>¡Tu bomba estalla!</translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>Arde {n} Maleficio.</numerusform>
            <numerusform>Arden {n} Maleficios.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ceiling falls for {amount}.</source>
        <translation>El techo cae y quita {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} max HP.</source>
        <translation>Ganas {amount} PV máx.</translation>
    </message>
    <message>
        <source>{relic} is yours.</source>
        <translation>Consigues {relic}.</translation>
    </message>
    <message>
        <source>Your hand holds only {count}.</source>
        <translation>En tu mano solo caben {count}.</translation>
    </message>
    <message>
        <source>Your block takes {amount}.</source>
        <translation>Tu bloqueo absorbe {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} HP.</source>
        <translation>Pierdes {amount} PV.</translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>Recibes {n} Maleficio.</numerusform>
            <numerusform>Recibes {n} Maleficios.</numerusform>
        </translation>
    </message>
    <message>
        <source>{relic} acts.</source>
        <translation>{relic} actúa.</translation>
    </message>
    <message>
        <source>You lose {amount} max HP.</source>
        <translation>Pierdes {amount} PV máx.</translation>
    </message>
    <message>
        <source>You find {amount} gold.</source>
        <translation>Encuentras {amount} de oro.</translation>
    </message>
    <message>
        <source>You lose {amount} gold.</source>
        <translation>Te quedas sin {amount} de oro.</translation>
    </message>
    <message>
        <source>{relic} is gone.</source>
        <translation>Pierdes {relic}.</translation>
    </message>
    <message>
        <source>Luck is with you!</source>
        <translation>¡La suerte te sonríe!</translation>
    </message>
    <message>
        <source>Bad luck!</source>
        <translation>¡Mala suerte!</translation>
    </message>
    <message>
        <source>{card} joins your deck.</source>
        <translation>{card} entra en tu mazo.</translation>
    </message>
    <message>
        <source>{card} is upgraded.</source>
        <translation>Mejoras {card}.</translation>
    </message>
    <message>
        <source>{card} leaves your deck.</source>
        <translation>{card} sale de tu mazo.</translation>
    </message>
    <message>
        <source>A run on floor {floor}</source>
        <translation>Partida en el piso {floor}</translation>
    </message>
    <message>
        <source>At the gate</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>{points} pts · Summit</source>
        <translation>{points} pts · Cima</translation>
    </message>
    <message>
        <source>{points} pts · Floor {floor}</source>
        <translation>{points} pts · Piso {floor}</translation>
    </message>
    <message>
        <source>{points} pts, reached the summit</source>
        <translation>{points} pts, cima alcanzada</translation>
    </message>
    <message>
        <source>{points} pts, fell on floor {floor}</source>
        <translation>{points} pts, caída en el piso {floor}</translation>
    </message>
    <message>
        <source>Ascension {level}</source>
        <translation>Prueba {level}</translation>
    </message>
    <message>
        <source>You have {hp} of {most} HP.</source>
        <translation>Tienes {hp} de {most} PV.</translation>
    </message>
    <message>
        <source>Floor {floor}: {doors}.</source>
        <translation>Piso {floor}: {doors}.</translation>
    </message>
    <message>
        <source>{prompt}: {offers}.</source>
        <translation>{prompt}: {offers}.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP.</source>
        <translation>{enemy} tiene {hp} PV.</translation>
    </message>
    <message>
        <source>{status}: {amount}.</source>
        <translation>{status}: {amount}.</translation>
    </message>
    <message>
        <source>{card} costs {cost}: {effect}</source>
        <translation>{card} cuesta {cost}: {effect}</translation>
    </message>
    <message>
        <source>See what is for sale.</source>
        <translation>Mira qué hay a la venta.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>It lasts for the rest of this run.</source>
        <translation>Dura el resto de la partida.</translation>
    </message>
    <message>
        <source>Gain {amount} max HP.</source>
        <translation>+{amount} PV máx.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>a card that lasts the fight</comment>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Your HP is already full.</source>
        <translation>No curaría nada.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>You gain that much HP too.</source>
        <translation>También ganas esos PV.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Poción</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Reliquia</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The copy keeps any upgrade.</source>
        <translation>La copia conserva la mejora.</translation>
    </message>
    <message>
        <source>Each card can be upgraded once.</source>
        <translation>Cada carta se puede mejorar una vez.</translation>
    </message>
    <message>
        <source>A deck cannot be smaller than {size}.</source>
        <translation>Un mazo no puede tener menos de {size}.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usada</translation>
    </message>
    <message>
        <source>It will die before it acts.</source>
        <translation>Caerá antes de actuar.</translation>
    </message>
    <message>
        <source>It will attack for {blows}.</source>
        <translation>Atacará con {blows}.</translation>
    </message>
    <message>
        <source>It will charge up.</source>
        <translation>Cargará su ataque.</translation>
    </message>
    <message>
        <source>It will gain {amount} block.</source>
        <translation>Ganará {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>It bursts when this turn ends.</source>
        <translation>Estalla al final de este turno.</translation>
    </message>
    <message>
        <source>{size} in {turns}</source>
        <translation>{size} en {turns}</translation>
    </message>
    <message>
        <source>Cards to go: {count}.</source>
        <translation>Cartas que faltan: {count}.</translation>
    </message>
    <message>
        <source>It will gain {amount} might.</source>
        <translation>Ganará {amount} de fuerza.</translation>
    </message>
    <message>
        <source>It will heal {amount} HP.</source>
        <translation>Curará {amount} PV.</translation>
    </message>
    <message>
        <source>Its allies will gain the same.</source>
        <translation>Sus aliados ganarán lo mismo.</translation>
    </message>
    <message>
        <source>It will give you {amount} Hex.</source>
        <translation>Te dará {amount}× Maleficio.</translation>
    </message>
    <message>
        <source>It will daze you.</source>
        <translation>Te aturdirá.</translation>
    </message>
    <message>
        <source>It will make you brittle.</source>
        <translation>Te dejará frágil.</translation>
    </message>
    <message>
        <source>It will call for help: {enemy}.</source>
        <translation>Pedirá ayuda: {enemy}.</translation>
    </message>
    <message>
        <source>The ceiling will hit you for {amount}.</source>
        <translation>El techo quitará {amount} PV.</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>Los Sótanos</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>La Biblioteca</translation>
    </message>
    <message>
        <source>The Spire</source>
        <translation>La Aguja</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Mercader</translation>
    </message>
    <message>
        <source>Win it for gold and a card.</source>
        <translation>Vence y gana oro y una carta.</translation>
    </message>
    <message>
        <source>Win it for a relic, gold and a card.</source>
        <translation>Vence y gana una reliquia, oro y una carta.</translation>
    </message>
    <message>
        <source>Win it for a mighty relic and a rare card.</source>
        <translation>Vence y gana una reliquia poderosa y una carta rara.</translation>
    </message>
    <message>
        <source>Sleep to heal, train for more max HP, or upgrade a card.</source>
        <translation>Duerme para curarte, entrena para subir tus PV máx. o mejora una carta.</translation>
    </message>
    <message>
        <source>Buy cards, relics and potions, or have a card upgraded or removed.</source>
        <translation>Compra cartas, reliquias y pociones, o paga por mejorar o eliminar una carta.</translation>
    </message>
    <message>
        <source>An event, with a choice to make.</source>
        <translation>Aquí no espera un combate, sino una decisión.</translation>
    </message>
    <message>
        <source>Win it, and choose a card.</source>
        <translation>Gánalo y elige una carta.</translation>
    </message>
    <message>
        <source>Win it for a card and a relic.</source>
        <translation>Gánalo y llévate una carta y una reliquia.</translation>
    </message>
    <message>
        <source>You cannot go around it.</source>
        <translation>No hay forma de evitarlo.</translation>
    </message>
    <message>
        <source>Sleep to heal, or train for more max HP.</source>
        <translation>Duerme para curarte o entrena para ganar PV máx.</translation>
    </message>
    <message>
        <source>Upgrade a card, or remove one.</source>
        <translation>Mejora una carta o elimina una.</translation>
    </message>
    <message>
        <source>Pick a door.</source>
        <translation>Elige una puerta.</translation>
    </message>
    <message>
        <source>Play your cards.</source>
        <translation>Juega tus cartas.</translation>
    </message>
    <message>
        <source>Take a relic</source>
        <translation>Toma una reliquia</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Elige una carta</translation>
    </message>
    <message>
        <source>A quiet fire</source>
        <translation>Una hoguera tranquila</translation>
    </message>
    <message>
        <source>The trader waits</source>
        <translation>El mercader espera</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>¿Qué haces?</translation>
    </message>
    <message>
        <source>{name} {title}</source>
        <translation>{name}, {title}</translation>
    </message>
    <message>
        <source>daze</source>
        <translation>aturdir</translation>
    </message>
    <message>
        <source>make brittle</source>
        <translation>dejar frágil</translation>
    </message>
    <message>
        <source>call for help</source>
        <translation>pedir ayuda</translation>
    </message>
    <message>
        <source>Win it, and the Tower is yours.</source>
        <translation>Vence y la Torre será tuya.</translation>
    </message>
    <message>
        <source>{chance}%: {effect}</source>
        <translation>{chance} %: {effect}</translation>
    </message>
    <message>
        <source>Pay {amount} gold.</source>
        <translation>Paga {amount} de oro.</translation>
    </message>
    <message>
        <source>Lose {amount} max HP.</source>
        <translation>Pierdes {amount} PV máx.</translation>
    </message>
    <message>
        <source>Give up the first relic that you found.</source>
        <translation>Entrega la primera reliquia que hallaste.</translation>
    </message>
    <message>
        <source>Give up your oldest potion.</source>
        <translation>Entrega tu poción más antigua.</translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>Pierdes {n} carta al azar.</numerusform>
            <numerusform>Pierdes {n} cartas al azar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>Añade {n} Maleficio al mazo.</numerusform>
            <numerusform>Añade {n} Maleficios al mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a relic.</source>
        <translation>Obtén una reliquia.</translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>Obtén {n} poción.</numerusform>
            <numerusform>Obtén {n} pociones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>Mejora {n} carta al azar.</numerusform>
            <numerusform>Mejora {n} cartas al azar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>No pasa nada.</translation>
    </message>
    <message>
        <source>{card} ×{count}</source>
        <translation>{card} ×{count}</translation>
    </message>
    <message>
        <source>The Tower is yours.</source>
        <translation>La Torre es tuya.</translation>
    </message>
    <message>
        <source>Your climb ends here.</source>
        <translation>Tu ascenso termina aquí.</translation>
    </message>
    <message>
        <source>You cannot do that now.</source>
        <translation>Ahora no puedes hacer eso.</translation>
    </message>
    <message>
        <source>That is out of reach.</source>
        <translation>Eso queda fuera de tu alcance.</translation>
    </message>
    <message>
        <source>Not enough energy for that card.</source>
        <translation>No tienes energía para esa carta.</translation>
    </message>
    <message>
        <source>You cannot play any more cards this turn.</source>
        <translation>No puedes jugar más cartas este turno.</translation>
    </message>
    <message>
        <source>You do not have enough gold.</source>
        <translation>No tienes suficiente oro.</translation>
    </message>
    <message>
        <source>You cannot pay that price.</source>
        <translation>No puedes pagar ese precio.</translation>
    </message>
    <message>
        <source>You have no room for another potion.</source>
        <translation>No te cabe otra poción.</translation>
    </message>
    <message>
        <source>That is sold.</source>
        <translation>Eso ya está vendido.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Esa carta ya está mejorada.</translation>
    </message>
    <message>
        <source>Choose one of three common cards.</source>
        <translation>Elige una de tres cartas comunes.</translation>
    </message>
    <message>
        <source>Choose one of three uncommon cards.</source>
        <translation>Elige una de tres cartas poco comunes.</translation>
    </message>
    <message>
        <source>Choose one of three rare cards.</source>
        <translation>Elige una de tres cartas raras.</translation>
    </message>
    <message>
        <source>Upgrade a card of your choice.</source>
        <translation>Mejora la carta que elijas.</translation>
    </message>
    <message>
        <source>Remove a card of your choice.</source>
        <translation>Elimina la carta que elijas.</translation>
    </message>
    <message>
        <source>Copy a card of your choice.</source>
        <translation>Copia la carta que elijas.</translation>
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
        <translation>Juégala para librarte de ella.</translation>
    </message>
    <message>
        <source>It would do nothing now.</source>
        <translation>Ahora no hace nada.</translation>
    </message>
    <message>
        <source>Pay {amount} HP.</source>
        <translation>Paga {amount} PV.</translation>
    </message>
    <message>
        <source>Gain {amount} attack.</source>
        <translation>+{amount} de ataque.</translation>
    </message>
    <message>
        <source>Gain {amount} energy.</source>
        <translation>+{amount} de energía.</translation>
    </message>
    <message>
        <source>Gain {amount} energy next turn.</source>
        <translation>+{amount} de energía el próximo turno.</translation>
    </message>
    <message>
        <source>Gain {amount} gold.</source>
        <translation>+{amount} de oro.</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb.</source>
        <translation>Suma {amount} a tu bomba.</translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>Enciende {n} centella.</numerusform>
            <numerusform>Enciende {n} centellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>Recibe {n} Maleficio.</numerusform>
            <numerusform>Recibe {n} Maleficios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>Roba {n} carta.</numerusform>
            <numerusform>Roba {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works once a fight.</source>
        <translation>Vale una vez por combate.</translation>
    </message>
    <message>
        <source>Deal {damage} damage to all.</source>
        <translation>{damage} de daño a todos.</translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>{damage} de daño a todos {n} vez.</numerusform>
            <numerusform>{damage} de daño a todos {n} veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>{damage} de daño {n} vez.</numerusform>
            <numerusform>{damage} de daño {n} veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then multiply your block by {amount}.</source>
        <translation>Luego multiplica tu bloqueo por {amount}.</translation>
    </message>
    <message>
        <source>Then multiply their poison by {amount}.</source>
        <translation>Luego multiplica su veneno por {amount}.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison on all.</source>
        <translation>{amount} de veneno a todos.</translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>Expone a todos {n} turno.</numerusform>
            <numerusform>Expone a todos {n} turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>Hiela a todos {n} turno.</numerusform>
            <numerusform>Hiela a todos {n} turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflict {amount} poison.</source>
        <translation>Aplica {amount} de veneno.</translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>Lo expone {n} turno.</numerusform>
            <numerusform>Lo expone {n} turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>Lo hiela {n} turno.</numerusform>
            <numerusform>Lo hiela {n} turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>By itself: {effect}</source>
        <translation>Por sí sola: {effect}</translation>
    </message>
    <message>
        <source>Lose {amount} HP.</source>
        <translation>Pierdes {amount} PV.</translation>
    </message>
    <message>
        <source>The numbers include {sources}.</source>
        <translation>Sus cifras incluyen {sources}.</translation>
    </message>
    <message>
        <source>It stays in play for the rest of the fight.</source>
        <translation>Sigue en juego el resto del combate.</translation>
    </message>
    <message>
        <source>{attack}×{blows}</source>
        <translation>{attack}×{blows}</translation>
    </message>
    <message>
        <source>attack {blows}</source>
        <translation>ataque {blows}</translation>
    </message>
    <message>
        <source>block {amount}</source>
        <translation>bloqueo {amount}</translation>
    </message>
    <message>
        <source>might +{amount}</source>
        <translation>fuerza +{amount}</translation>
    </message>
    <message>
        <source>heal {amount}</source>
        <translation>cura {amount}</translation>
    </message>
    <message>
        <source>for its whole group</source>
        <translation>para todo su grupo</translation>
    </message>
    <message>
        <source>Hex ×{amount}</source>
        <translation>Maleficio ×{amount}</translation>
    </message>
    <message>
        <source>{hp} HP. Its moves: {moves}.</source>
        <translation>{hp} PV. Sus acciones: {moves}.</translation>
    </message>
    <message>
        <source>The first ladder</source>
        <translation>La primera escalera</translation>
    </message>
    <message>
        <source>Five battles, and no twists.</source>
        <translation>Cinco combates, sin trucos.</translation>
    </message>
    <message>
        <source>Ladder {level}: {twist}</source>
        <translation>Escalera {level}: {twist}</translation>
    </message>
    <message>
        <source>{hp} HP. It attacks for {attack}.</source>
        <translation>{hp} PV. Ataca con {attack}.</translation>
    </message>
    <message>
        <source>Reach battle {battle} to meet it.</source>
        <translation>Te espera en el combate {battle}.</translation>
    </message>
    <message>
        <source>Pick a card. Defeat enemies to climb the ladder.</source>
        <translation>Elige una carta. Vence enemigos para subir.</translation>
    </message>
    <message>
        <source>Your turn is over.</source>
        <translation>Tu turno terminó.</translation>
    </message>
    <message>
        <source>Victory! Choose an upgrade to climb on.</source>
        <translation>¡Victoria! Elige una mejora para seguir subiendo.</translation>
    </message>
    <message>
        <source>The crown is yours.</source>
        <translation>La corona es tuya.</translation>
    </message>
    <message>
        <source>That upgrade is not on offer.</source>
        <translation>Esa mejora no está disponible.</translation>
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
        <translation>{trainer} saca a {creature}. Elige una acción.</translation>
    </message>
    <message>
        <source>Send out creature {number}</source>
        <translation>Sacar a la criatura {number}</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>Saltar la animación</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Pocket</translation>
    </message>
    <message>
        <source>Pick three creatures, then beat a rival or a friend’s QR challenge.</source>
        <translation>Elige tres criaturas y vence a un rival o el reto QR de un amigo.</translation>
    </message>
    <message>
        <source>{name} deals about {attack} damage with a Strike and about {burst} with a Burst. When it heals, it recovers up to {heal} HP.</source>
        <translation>{name} inflige cerca de {attack} de daño con Golpe y cerca de {burst} con Ráfaga. Al curarse recupera hasta {heal} PV.</translation>
    </message>
    <message>
        <source>No other species is faster.</source>
        <translation>Ninguna especie es más rápida.</translation>
    </message>
    <message>
        <source>Every other species attacks before it does.</source>
        <translation>Todas las demás especies atacan antes.</translation>
    </message>
    <message>
        <source>Only slower than {species}.</source>
        <translation>Solo es más lenta que {species}.</translation>
    </message>
    <message>
        <source>A Strike never misses. Its damage is within {spread} of your creature’s attack.</source>
        <translation>Un Golpe nunca falla. Su daño varía como mucho {spread} respecto al ataque de tu criatura.</translation>
    </message>
    <message>
        <source>A Burst hits harder than a Strike, but misses {percent}% of the time. Its damage can be up to {spread} higher or lower than usual.</source>
        <translation>Una Ráfaga pega más que un Golpe, pero falla el {percent}&#xa0;% de las veces. Su daño puede variar hasta {spread}.</translation>
    </message>
    <message>
        <source>Your guard goes up before any attack, and halves the next hit this round.</source>
        <translation>Tu guardia se alza antes de cualquier ataque y reduce a la mitad el próximo impacto de la ronda.</translation>
    </message>
    <message>
        <source>Your creature heals before any attack lands, but never beyond full health.</source>
        <translation>Tu criatura se cura antes de cualquier ataque, pero nunca por encima de su máximo.</translation>
    </message>
    <message>
        <source>Switching happens before anything else, and uses up your turn.</source>
        <translation>El cambio ocurre antes que todo lo demás y gasta tu turno.</translation>
    </message>
    <message>
        <source>This creature is ready to fight, and is not guarding.</source>
        <translation>Esta criatura está lista para luchar y no está en guardia.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and the next in its squad steps in.</source>
        <translation>Una criatura cae al quedarse sin PV, y entra la siguiente de su equipo.</translation>
    </message>
    <message>
        <source>When both sides attack, the faster creature hits first.</source>
        <translation>Si ambos atacan, la criatura más rápida golpea primero.</translation>
    </message>
    <message>
        <source>The Champion brings its own squad, and thinks two rounds ahead. It cannot see your move, and has no more luck than you.</source>
        <translation>El Campeón trae su propio equipo y piensa con dos rondas de ventaja. No ve tu acción ni tiene más suerte que tú.</translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>Elige {n} criatura y resiste más que la del rival.</numerusform>
            <numerusform>Elige {n} criaturas y resiste más que las del rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sides choose at once.</source>
        <translation>Ambos eligen a la vez.</translation>
    </message>
    <message>
        <source>In a solo run you meet a random squad. In a QR challenge you meet a friend’s.</source>
        <translation>En solitario te enfrentas a un equipo al azar. En un reto QR, al de un amigo.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Choose your squad.</source>
        <translation>Elige tu equipo.</translation>
    </message>
    <message>
        <source>Lucky! {outcome}</source>
        <translation>¡Qué suerte! {outcome}</translation>
    </message>
    <message>
        <source>Bad luck! {outcome}</source>
        <translation>¡Mala suerte! {outcome}</translation>
    </message>
    <message>
        <source>{creature} sizes you up.</source>
        <translation>{creature} te mide con la mirada.</translation>
    </message>
    <message>
        <source>{trainer}: “{words}”</source>
        <translation>{trainer}: «{words}»</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Salvaje</translation>
    </message>
    <message>
        <source>Learned move {number}</source>
        <translation>Técnica aprendida {number}</translation>
    </message>
    <message>
        <source>Signature move</source>
        <translation>Ataque estrella</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>{type} beats {prey}.</source>
        <translation>{type} vence a {prey}.</translation>
    </message>
    <message>
        <source>A strong attack deals {strong}%, and a weak one {weak}%.</source>
        <translation>Un ataque fuerte inflige el {strong}&#xa0;%, y uno débil, el {weak}&#xa0;%.</translation>
    </message>
    <message>
        <source>Healing or switching ends it.</source>
        <translation>Se quita al curarse o cambiar.</translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>Una Ráfaga pega fuerte y nunca falla, pero tarda {n} ronda en recargarse.</numerusform>
            <numerusform>Una Ráfaga pega fuerte y nunca falla, pero tarda {n} rondas en recargarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard halves this round’s damage and blocks ailments. Against a Burst or a signature move, it also counters with a Strike’s damage.</source>
        <translation>La guardia reduce a la mitad el impacto de la ronda y evita el mal que cause. Responde a una Ráfaga o a un ataque estrella con un contraataque tan fuerte como un Golpe.</translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>Curar va antes de cualquier ataque y quita los males. Un equipo tiene {n} cura por combate.</numerusform>
            <numerusform>Curar va antes de cualquier ataque y quita los males. Un equipo tiene {n} curas por combate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature can use its signature move once in a battle.</source>
        <translation>Cada criatura puede usar su ataque estrella una vez por combate.</translation>
    </message>
    <message>
        <source>The newcomer takes this round’s hit.</source>
        <translation>La que entra recibe el impacto de esta ronda.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and its trainer sends out another.</source>
        <translation>Una criatura cae al quedarse sin PV, y su entrenador saca otra.</translation>
    </message>
    <message>
        <source>Each level adds {percent}% of a creature’s base HP, damage and healing.</source>
        <translation>Cada nivel suma un {percent}&#xa0;% de los PV, el daño y la curación iniciales.</translation>
    </message>
    <message>
        <source>Trainers follow their habit at least {percent}% of the time. They cannot see your move.</source>
        <translation>Un entrenador sigue su manía al menos el {percent}&#xa0;% de las veces, y nunca ve tu acción ni los dados.</translation>
    </message>
    <message>
        <source>From round {round}, both creatures tire and lose more HP with each round.</source>
        <translation>Desde la ronda {round}, ambas criaturas se cansan y pierden más PV cada ronda.</translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>Una victoria da {n} nivel a cada una de tus criaturas.</numerusform>
            <numerusform>Una victoria da {n} niveles a cada una de tus criaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% of the damage they took carries over.</source>
        <translation>Conservan el {percent}&#xa0;% de sus heridas.</translation>
    </message>
    <message>
        <source>Switches come first, then Guard, Heal and attacks. The faster creature attacks first, unless a move says otherwise.</source>
        <translation>Primero van los cambios, luego Guardia, Curar y los ataques. La criatura más rápida ataca antes, salvo que un ataque diga otra cosa.</translation>
    </message>
    <message>
        <source>What the rival’s attacks would deal, if you neither guard nor switch.</source>
        <translation>Lo que infligirían los ataques del rival si no te cubres ni cambias.</translation>
    </message>
    <message>
        <source>Your squad against the trainer’s: all its HP, its average Strike, and how many pairs of creatures favor each side by type.</source>
        <translation>Tu equipo frente al del entrenador: sus PV totales, su Golpe medio y cuántos cruces de criaturas favorecen a cada lado por tipo.</translation>
    </message>
    <message>
        <source>Badges earn coins to spend at traders and healers.</source>
        <translation>Cada medalla da monedas para pagar a mercaderes y curanderas.</translation>
    </message>
    <message>
        <source>A creature can know two more moves, and hold one item. A guard halves a learned move, but does not counter it.</source>
        <translation>Una criatura puede aprender dos técnicas y llevar un objeto. La guardia reduce a la mitad una técnica aprendida, pero no la contraataca.</translation>
    </message>
    <message>
        <source>At a certain level, each species evolves into a stronger form with a new trait.</source>
        <translation>A cierto nivel, cada especie evoluciona a una forma más fuerte con un rasgo nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>Entrenar no deja a ninguna criatura más de {n} nivel por encima de la más baja del equipo, pero siempre da uno.</numerusform>
            <numerusform>Entrenar no deja a ninguna criatura más de {n} niveles por encima de la más baja del equipo, pero siempre da uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>A recruit takes over the item of the one that leaves. You can start later runs with it.</source>
        <translation>Un fichaje hereda el objeto de la criatura que se va. Podrás empezar otras partidas con él.</translation>
    </message>
    <message>
        <source>Each win opens the next tier, which adds a rule and scores more.</source>
        <translation>Cada título abre el siguiente rango, que añade una regla y da más puntos.</translation>
    </message>
    <message>
        <source>Then you pick a path, which leads past a stop and a camp to the next trainer.</source>
        <translation>Luego eliges un camino, que pasa por una parada y un campamento hasta el siguiente entrenador.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>All your creatures return to full HP.</source>
        <translation>Todas tus criaturas recuperan todos sus PV.</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.</source>
        <translation>Vence a ocho entrenadores y a la Campeona para entrar en el salón de la fama. Una derrota termina la partida.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Manías</translation>
    </message>
    <message>
        <source>Between battles</source>
        <translation>Entre combates</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>A strong hit!</source>
        <translation>¡Un impacto fuerte!</translation>
    </message>
    <message>
        <source>A weak hit.</source>
        <translation>Un impacto débil.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prórroga</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Zarzas</translation>
    </message>
    <message>
        <source>{cause}: {creature} grows stronger.</source>
        <translation>{cause}: {creature} se hace más fuerte.</translation>
    </message>
    <message>
        <source>{cause}: {creature} is shielded.</source>
        <translation>{cause}: {creature} gana un escudo.</translation>
    </message>
    <message>
        <source>{cause}: thorns surround {creature}.</source>
        <translation>{cause}: las espinas rodean a {creature}.</translation>
    </message>
    <message>
        <source>{cause}: {creature} can Burst again.</source>
        <translation>{cause}: {creature} ya puede volver a usar Ráfaga.</translation>
    </message>
    <message>
        <source>{cause}: {creature} must recharge its Burst.</source>
        <translation>{cause}: {creature} debe recargar su Ráfaga.</translation>
    </message>
    <message>
        <source>{cause}: {creature} hangs on!</source>
        <translation>{cause}: ¡{creature} aguanta!</translation>
    </message>
    <message>
        <source>{cause}: {creature} has its signature move back.</source>
        <translation>{cause}: {creature} recupera su ataque estrella.</translation>
    </message>
    <message>
        <source>{creature} uses {move}.</source>
        <translation>{creature} usa {move}.</translation>
    </message>
    <message>
        <source>Wild {creature}</source>
        <translation>{creature} salvaje</translation>
    </message>
    <message>
        <source>{creature} is recruited!</source>
        <translation>¡{creature} confía en ti!</translation>
    </message>
    <message>
        <source>{creature} runs off.</source>
        <translation>{creature} sale huyendo.</translation>
    </message>
    <message>
        <source>It ignores the guard.</source>
        <translation>Ignora la guardia.</translation>
    </message>
    <message>
        <source>{cause}: {creature} regains {amount} HP.</source>
        <translation>{cause}: {creature} recupera {amount} PV.</translation>
    </message>
    <message>
        <source>{cause}: {creature} loses {amount} HP.</source>
        <translation>{cause}: {creature} pierde {amount} PV.</translation>
    </message>
    <message>
        <source>{creature} is burned.</source>
        <translation>{creature} se quema.</translation>
    </message>
    <message>
        <source>{creature} grows drowsy.</source>
        <translation>A {creature} le entra sueño.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage} through the guard.</source>
        <translation>{move} de {creature} inflige {damage} pese a la guardia.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage}.</source>
        <translation>{move} de {creature} inflige {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s {move} is dodged.</source>
        <translation>{move} de {creature} solo encuentra niebla.</translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} título de Liga</numerusform>
            <numerusform>{n} títulos de Liga</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} medalla</numerusform>
            <numerusform>{n} medallas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>Rango {tier} ganado en {n} ronda</numerusform>
            <numerusform>Rango {tier} ganado en {n} rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>Liga ganada en {n} ronda</numerusform>
            <numerusform>Liga ganada en {n} rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to {rival} in battle {battle}</source>
        <translation>Derrota ante {rival} en el combate {battle}</translation>
    </message>
    <message>
        <source>Choose who faces {creature}.</source>
        <translation>Elige quién se enfrenta a {creature}.</translation>
    </message>
    <message>
        <source>You have won {rival}’s badge.</source>
        <translation>Has ganado la medalla de {rival}.</translation>
    </message>
    <message>
        <source>You have won the League. Your squad enters the hall of fame.</source>
        <translation>Has ganado la Liga. Tu equipo entra en el salón de la fama.</translation>
    </message>
    <message>
        <source>{rival} ends your run.</source>
        <translation>{rival} pone fin a tu partida.</translation>
    </message>
    <message>
        <source>Battle {battle} of {battles}: {rival}, with {squad}.</source>
        <translation>Combate {battle} de {battles}: {rival}, con {squad}.</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>muy lento</translation>
    </message>
    <message>
        <source>{least}–{most}</source>
        <translation>{least}–{most}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>en {n} ronda</numerusform>
            <numerusform>en {n} rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>+{amount} · {left} left</source>
        <translation>+{amount} · quedan {left}</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>contraataca</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Curar</translation>
    </message>
    <message>
        <source>no use</source>
        <comment>a guard that the rival ignores</comment>
        <translation>no sirve</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>agotado</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>aquí no</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
    <message>
        <source>+{amount}% HP</source>
        <translation>+{amount}&#xa0;% PV</translation>
    </message>
    <message>
        <source>You attack first</source>
        <translation>Atacas primero</translation>
    </message>
    <message>
        <source>Rival attacks first</source>
        <translation>El rival ataca primero</translation>
    </message>
    <message>
        <source>Equal speed</source>
        <translation>Misma velocidad</translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>Ráfaga estará lista en {n} ronda.</numerusform>
            <numerusform>Ráfaga estará lista en {n} rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Burst is charged.</source>
        <translation>Ráfaga está cargada.</translation>
    </message>
    <message>
        <source>{move} is ready.</source>
        <translation>{move}: disponible.</translation>
    </message>
    <message>
        <source>{move} is used.</source>
        <translation>{move}: ya se usó.</translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>Queda {n} cura.</numerusform>
            <numerusform>Quedan {n} curas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment} durante {n} ronda.</numerusform>
            <numerusform>{ailment} durante {n} rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It deals {amount}% more until it leaves.</source>
        <translation>Inflige un {amount}&#xa0;% más hasta que se retire.</translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>Recibe la mitad de daño durante {n} impacto más.</numerusform>
            <numerusform>Recibe la mitad de daño de los próximos {n} impactos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature that comes in here loses {amount}% HP.</source>
        <translation>Cada criatura que entra aquí pierde un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage}.</source>
        <translation>El Golpe de {creature} inflige {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage} through the guard.</source>
        <translation>El Golpe de {creature} inflige {damage} pese a la guardia.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage}.</source>
        <translation>La Ráfaga de {creature} inflige {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage} through the guard.</source>
        <translation>La Ráfaga de {creature} inflige {damage} pese a la guardia.</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}.</source>
        <translation>{trainer} saca a {creature}.</translation>
    </message>
    <message>
        <source>{trainer} switches to {creature}.</source>
        <translation>{trainer} cambia a {creature}.</translation>
    </message>
    <message>
        <source>{creature} braces.</source>
        <translation>{creature} se cubre.</translation>
    </message>
    <message>
        <source>{creature} restores {amount} HP.</source>
        <translation>{creature} recupera {amount} PV.</translation>
    </message>
    <message>
        <source>{creature} faints.</source>
        <translation>{creature} cae.</translation>
    </message>
    <message>
        <source>{trainer} wins the clash.</source>
        <translation>{trainer} gana el duelo.</translation>
    </message>
    <message>
        <source>{trainer} takes the win.</source>
        <translation>{trainer} se lleva la victoria.</translation>
    </message>
    <message>
        <source>{creature}’s Burst misses.</source>
        <translation>La Ráfaga de {creature} falla.</translation>
    </message>
    <message>
        <source>Rival {creature}</source>
        <translation>{creature} rival</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Choose another folder.</source>
        <translation>No se puede escribir {file}. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>A battle in round {round}</source>
        <translation>Combate en la ronda {round}</translation>
    </message>
    <message>
        <source>Beat the Champion</source>
        <translation>Campeón vencido</translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>Victoria en {n} ronda</numerusform>
            <numerusform>Victoria en {n} rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>Victoria ante {rival} en {n} ronda</numerusform>
            <numerusform>Victoria ante {rival} en {n} rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>Derrota ante {rival} en {n} ronda</numerusform>
            <numerusform>Derrota ante {rival} en {n} rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>En guardia</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>K. O.</translation>
    </message>
    <message>
        <source>Round {round}. Your {creature} has {hp} of {max_hp} HP. The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.</source>
        <translation>Ronda {round}. Tu {creature} tiene {hp} de {max_hp} PV. El {rival} rival tiene {rival_hp} de {rival_max_hp}; le quedan: {remaining}.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a challenge link.</source>
        <translation>Ese texto supera los 4 KB; es demasiado largo para un enlace de reto.</translation>
    </message>
    <message>
        <source>That is not a challenge link. One starts with {prefix}</source>
        <translation>Eso no es un enlace de reto. Debe empezar por {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short or damaged. Copy all of it again.</source>
        <translation>El enlace está cortado o dañado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a run link.</source>
        <translation>Ese texto supera los 4 KB; es demasiado largo para un enlace de partida.</translation>
    </message>
    <message>
        <source>That is not a run link. One starts with {prefix}</source>
        <translation>Eso no es un enlace de partida. Debe empezar por {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>El enlace está cortado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>The link comes from a newer version of Clash Arcade. Update to open it.</source>
        <translation>El enlace es de una versión más reciente de Clash Arcade. Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>The link was changed or damaged, so its score cannot be checked.</source>
        <translation>El enlace está alterado o dañado, así que no demuestra ninguna puntuación.</translation>
    </message>
    <message>
        <source>A seed code has {length} letters and digits.</source>
        <translation>Un código de semilla tiene {length} letras y cifras.</translation>
    </message>
    <message>
        <source>That code has a typo. Check each letter.</source>
        <translation>El código tiene una errata. Revisa cada letra.</translation>
    </message>
    <message>
        <source>The code comes from a newer version of Clash Arcade. Update to play it.</source>
        <translation>El código es de una versión más reciente de Clash Arcade. Actualiza para jugarlo.</translation>
    </message>
    <message>
        <source>The link is damaged: it does not hold a trainer and a team.</source>
        <translation>El enlace está dañado: no contiene un entrenador y un equipo.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the trainer’s name is over {most} characters.</source>
        <translation>El reto no es válido: el nombre del entrenador supera los {most} caracteres.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the number of species must be from 1 to {most}.</source>
        <translation>El reto no es válido: debe haber entre 1 y {most} especies.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: unknown species “{species}”.</source>
        <translation>El reto no es válido: especie desconocida «{species}».</translation>
    </message>
    <message>
        <source>The challenge cannot be used: a species is repeated.</source>
        <translation>El reto no es válido: hay una especie repetida.</translation>
    </message>
    <message>
        <source>Pause the fight</source>
        <translation>Pausar la pelea</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Shadow</translation>
    </message>
    <message>
        <source>One neon duel. Strike, guard and jump your way past Vexa.</source>
        <translation>Un duelo de neón. Golpea, cúbrete y salta para superar a Vexa.</translation>
    </message>
    <message>
        <source>One round, no timer. Knock out Vexa, who has {health} health.</source>
        <translation>Una ronda, sin reloj. Quítale antes a Vexa sus {health} de vida.</translation>
    </message>
    <message>
        <source>A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far away as you can.</source>
        <translation>Un golpe quita {damage}. Tras golpear no puedes atacar ni cubrirte un instante, así que ataca desde el límite de tu alcance.</translation>
    </message>
    <message>
        <source>A guard cuts a hit to {damage}, and works only on the ground. The top of a jump clears an attack.</source>
        <translation>La guardia reduce un golpe a {damage} y solo sirve en el suelo. En lo alto de un salto esquivas el ataque.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Press a key. Backspace clears, and Escape cancels.</source>
        <translation>Pulsa una tecla. Retroceso borra y Escape cancela.</translation>
    </message>
    <message>
        <source>Press a button. The same one clears it. Wait to cancel.</source>
        <translation>Pulsa un botón. El mismo lo borra. Espera para cancelar.</translation>
    </message>
    <message>
        <source>That key has no name. Press another.</source>
        <translation>Esa tecla no tiene nombre. Pulsa otra.</translation>
    </message>
    <message>
        <source>The menus need {key}. Press another.</source>
        <translation>Los menús necesitan {key}. Pulsa otra.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>{action}: {keys}.</source>
        <translation>{action}: {keys}.</translation>
    </message>
    <message>
        <source>{key} is also “{action}”.</source>
        <translation>{key} también es «{action}».</translation>
    </message>
    <message>
        <source>This server’s host has blocked you, so your results are not listed here.</source>
        <translation>El administrador de este servidor te ha bloqueado, así que tus resultados no aparecen aquí.</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as https://example.org.</source>
        <translation>Escribe la dirección del servidor, como https://example.org.</translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>Escribe un nombre de hasta {n} carácter.</numerusform>
            <numerusform>Escribe un nombre de hasta {n} caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted: {cause}</source>
        <translation>No se borró nada: {cause}</translation>
    </message>
    <message>
        <source>The server refused a result: {cause}</source>
        <translation>El servidor rechazó un resultado: {cause}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>{file} cannot be written: the disk is full or the folder read-only.</source>
        <translation>No se puede escribir {file}: el disco está lleno o la carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>There is nothing in it that you do not have already.</source>
        <translation>No contiene nada que no tengas ya.</translation>
    </message>
    <message>
        <source>Imported. What you had before is in {file}.</source>
        <translation>Importado. Lo que tenías antes está en {file}.</translation>
    </message>
    <message>
        <source>What you did not take is in {file}.</source>
        <translation>Lo que no elegiste está en {file}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} repetición incumple las reglas y se omitió.</numerusform>
            <numerusform>{n} repeticiones incumplen las reglas y se omitieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>All progress is in {file}.</source>
        <translation>Todo el progreso está en {file}.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>{n} conseguido</numerusform>
            <numerusform>{n} conseguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Leyendo {file}…</translation>
    </message>
    <message>
        <source>This device cannot open a connection. A firewall may be blocking it.</source>
        <translation>Este dispositivo no puede abrir una conexión. Quizá lo impida un cortafuegos.</translation>
    </message>
    <message>
        <source>That is not the code that the other device shows.</source>
        <translation>Ese no es el código que muestra el otro dispositivo.</translation>
    </message>
    <message>
        <source>The other device does not answer. It must show its code, on this network.</source>
        <translation>El otro dispositivo no responde. Debe mostrar su código, en esta red.</translation>
    </message>
    <message>
        <source>The other device has cancelled, or the connection was lost.</source>
        <translation>El otro dispositivo canceló o se perdió la conexión.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>The other device has a newer version of Clash Arcade. Update this one.</source>
        <translation>El otro dispositivo tiene una versión más reciente de Clash Arcade. Actualiza este.</translation>
    </message>
    <message>
        <source>That link is damaged or cut short. Copy it again.</source>
        <translation>El enlace está dañado o incompleto. Cópialo de nuevo.</translation>
    </message>
    <message>
        <source>That is not another device’s link. One starts with clash-arcade://device#</source>
        <translation>No es el enlace de otro dispositivo. Empieza por clash-arcade://device#</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} partida</numerusform>
            <numerusform>{n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The copy would be incomplete.</source>
        <translation>La copia quedaría incompleta.</translation>
    </message>
    <message>
        <source>The history cannot be copied. The disk may be full.</source>
        <translation>No se puede copiar el historial. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>The history was damaged. Try again, now that it is rebuilt.</source>
        <translation>El historial estaba dañado y ya se ha reconstruido. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>la copia de seguridad</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>el perfil</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada aún</translation>
    </message>
    <message>
        <source>The quality is now Low, to keep the game smooth.</source>
        <translation>La calidad ahora es Baja, para que el juego vaya fluido.</translation>
    </message>
    <message>
        <source>Gamepad {number} connected.</source>
        <translation>Mando {number} conectado.</translation>
    </message>
    <message>
        <source>Gamepad {number} unplugged.</source>
        <translation>Mando {number} desconectado.</translation>
    </message>
    <message>
        <source>Fight {fight}. Score {score}.</source>
        <translation>Pelea {fight}. Puntos: {score}.</translation>
    </message>
    <message>
        <source>Six fights, three continues, and a boss.</source>
        <translation>Seis peleas, tres créditos y un jefe.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>Gana {n} combate al mejor de tres. La partida se guarda entre combates. Complétala una vez para desbloquear a Onyx.</numerusform>
            <numerusform>Gana {n} combates al mejor de tres. La partida se guarda entre combates. Complétala una vez para desbloquear a Onyx.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>Tras una derrota puedes continuar {n} vez. Cuesta un {percent}&#xa0;% de tus puntos.</numerusform>
            <numerusform>Tras una derrota puedes continuar, {n} veces en total. Cada una cuesta un {percent}&#xa0;% de tus puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win scores more with health and time to spare, and with no round lost.</source>
        <translation>Una victoria puntúa más si te sobran vida y tiempo, y si no pierdes ninguna ronda.</translation>
    </message>
    <message>
        <source>Each difficulty above Normal scores {percent}% more.</source>
        <translation>Cada dificultad por encima de Normal da un {percent} % más de puntos.</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>El camino</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>Récord {score} · superado {n} vez</numerusform>
            <numerusform>Récord {score} · superado {n} veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>Récord {score} · {n} victoria</numerusform>
            <numerusform>Récord {score} · {n} victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Vida restante</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Continues left</source>
        <translation>Créditos restantes</translation>
    </message>
    <message>
        <source>Players left</source>
        <translation>Jugadores restantes</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Combates ganados</translation>
    </message>
    <message>
        <source>Damage and block</source>
        <translation>Daño y bloqueo</translation>
    </message>
    <message>
        <source>Floors climbed</source>
        <translation>Pisos subidos</translation>
    </message>
    <message>
        <source>Quick wins</source>
        <translation>Victorias rápidas</translation>
    </message>
    <message>
        <source>Ascension</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>Creatures left standing</source>
        <translation>Criaturas en pie</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Starting round</source>
        <translation>Ronda inicial</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>Vida completa</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Daño recibido</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>No round lost</source>
        <translation>Sin perder rondas</translation>
    </message>
    <message>
        <source>Fights won</source>
        <translation>Peleas ganadas</translation>
    </message>
    <message>
        <source>Continues used</source>
        <translation>Créditos usados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editada</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
    <message>
        <source>{date} or earlier</source>
        <translation>{date} o antes</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>{hp} HP left</source>
        <translation>quedan {hp} PV</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} beat {second} {wins}–{losses}</source>
        <translation>Pelea {fight}: {first} venció a {second} {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} lost to {second} {wins}–{losses}</source>
        <translation>Pelea {fight}: {first} perdió ante {second} {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} drew with {second} {wins}–{losses}</source>
        <translation>Pelea {fight}: {first} empató con {second} {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight} of {fights}</source>
        <translation>Combate {fight} de {fights}</translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <translation>Récord {score}</translation>
    </message>
    <message>
        <source>{points} pts, cleared Arcade</source>
        <translation>{points} pts, Arcade superado</translation>
    </message>
    <message>
        <source>{points} pts, lost in fight {fight}</source>
        <translation>{points} pts, derrota en la pelea {fight}</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Puño</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Patada</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Street</translation>
    </message>
    <message>
        <source>Street for two</source>
        <translation>Street para dos</translation>
    </message>
    <message>
        <source>{fighter}’s {special} dashes forward for {damage} damage.</source>
        <translation>{special} de {fighter} embiste e inflige {damage} de daño.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage.</source>
        <translation>{special} de {fighter} cruza la calle e inflige {damage} de daño.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage, and freezes for {seconds} s.</source>
        <translation>{special} de {fighter} cruza la calle, inflige {damage} de daño y congela {seconds} s.</translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>Noquea a tu oponente. Tras {n} segundo, gana quien tenga más vida.</numerusform>
            <numerusform>Noquea a tu oponente. Tras {n} segundos, gana quien tenga más vida.</numerusform>
        </translation>
    </message>
    <message>
        <source>A punch is quick. A kick reaches further and hits harder. There is no guard: step back, or jump.</source>
        <translation>El puño es rápido. La patada llega más lejos y pega más. No hay guardia: retrocede o salta.</translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>La CPU tiene {n} nivel, y un duelo es a una ronda o al mejor de tres. Dos jugadores comparten el teclado o usan un mando cada uno.</numerusform>
            <numerusform>La CPU tiene {n} niveles, y un duelo es a una ronda o al mejor de tres. Dos jugadores comparten el teclado o usan un mando cada uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Punch and kick</source>
        <translation>Puño y patada</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>Especiales</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Muñeco</translation>
    </message>
    <message>
        <source>Any rival</source>
        <translation>Rival al azar</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Escenario al azar</translation>
    </message>
    <message>
        <source>Player 1’s {first} against Player 2’s {second}</source>
        <translation>{first} (jugador 1) contra {second} (jugador 2)</translation>
    </message>
    <message>
        <source>{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s</source>
        <translation>{fighter}: puño {punch}, patada {kick}, {special} {damage} cada {seconds} s</translation>
    </message>
    <message>
        <source>A best of three against a friend on another device.</source>
        <translation>Al mejor de tres contra un amigo a distancia.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>On one network, one player presses Host nearby and the other Find. When both are ready, a best of three begins. Nothing pauses it.</source>
        <translation>En la misma red, uno pulsa «Crear sala» y el otro «Buscar». Cuando ambos están listos, empieza un combate al mejor de tres. Nada lo pausa.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere, and send them the link. They may get an answer link to send back. Some routers let nobody through: a relay then passes the match between you.</source>
        <translation>Invita a un amigo lejano y envíale el enlace. Quizá reciba un enlace de respuesta para devolverte. Algunos routers no dejan pasar a nadie: entonces un relé transmite el combate entre los dos.</translation>
    </message>
    <message>
        <source>The bars show how good the connection is. Under Details, a longer input delay makes a slow one smoother.</source>
        <translation>Las barras indican la calidad de la conexión. En Detalles, un retardo de entrada mayor suaviza una conexión lenta.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Lejos</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Nobody answers. Your friend may have left, have a guest already, or be on another network. A friend elsewhere must press “Invite a friend elsewhere”.</source>
        <translation>Nadie responde. Quizá tu amigo se fue, ya tiene invitado o está en otra red. En ese caso debe pulsar «Invitar a un amigo lejano».</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, and that your friend’s room is still open.</source>
        <translation>Esa sala no existe. Revisa el código y que la sala de tu amigo siga abierta.</translation>
    </message>
    <message>
        <source>Too many rooms were tried from your network. Wait a minute.</source>
        <translation>Se probaron demasiadas salas desde tu red. Espera un minuto.</translation>
    </message>
    <message>
        <source>The host has declined.</source>
        <translation>El anfitrión no aceptó.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Se perdió la conexión.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Tu rival se ha ido.</translation>
    </message>
    <message>
        <source>The other player has a different version of Clash Arcade. Both of you need the same one.</source>
        <translation>El otro jugador tiene otra versión de Clash Arcade. Ambos necesitan la misma.</translation>
    </message>
    <message>
        <source>The two games went out of sync, so the match was stopped.</source>
        <translation>Los dos juegos ya no coinciden, así que se detuvo el duelo.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for an invitation.</source>
        <translation>Ese texto supera los 4 KB: es demasiado largo para una invitación.</translation>
    </message>
    <message>
        <source>Your friend does not answer. They may have left, or your routers do not let you through.</source>
        <translation>Tu amigo no responde. Quizá se fue, o los routers no dejan pasar la conexión.</translation>
    </message>
    <message>
        <source>Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet.</source>
        <translation>Las dos redes usan distintos tipos de dirección (IPv4 e IPv6), así que no pueden conectarse.</translation>
    </message>
    <message>
        <source>Your router blocks direct connections, so your friend cannot reach you.</source>
        <translation>Tu router no admite conexiones directas, así que tu amigo no puede alcanzarte.</translation>
    </message>
    <message>
        <source>Your friend’s router blocks direct connections, so you cannot reach them.</source>
        <translation>El router de tu amigo no admite conexiones directas, así que no puedes alcanzarlo.</translation>
    </message>
    <message>
        <source>Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that passes the match between you. Some leaderboard servers have one, or enter one under Details.</source>
        <translation>Prueba otra red, o reúnete en el mismo wifi. O usa un relé: un equipo en internet que transmite el combate entre los dos. Algunos servidores de clasificación tienen uno, o escríbelo en Detalles.</translation>
    </message>
    <message>
        <source>Send your friend the link. If they use the same leaderboard server or relay, the code is enough.</source>
        <translation>Envía el enlace a tu amigo. Si tiene tu servidor de clasificación o tu relé, basta el código.</translation>
    </message>
    <message>
        <source>The relay {relay} learns your name and network address.</source>
        <translation>El relé {relay} conocerá tu nombre y tu dirección de red.</translation>
    </message>
    <message>
        <source>Whoever gets the link learns your name and network address.</source>
        <translation>Quien reciba el enlace conocerá tu nombre y tu dirección de red.</translation>
    </message>
    <message>
        <source>Joining shows the host your name and network address.</source>
        <translation>Al unirte, el anfitrión verá tu nombre y tu dirección de red.</translation>
    </message>
    <message>
        <source>If {server} has a relay, that learns your name and network address.</source>
        <translation>Si {server} tiene un relé, este conocerá tu nombre y tu dirección de red.</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave, and {server} learns your network address.</source>
        <translation>Se pide a tu router que abra un puerto hasta que salgas, y {server} conocerá tu dirección de red.</translation>
    </message>
    <message>
        <source>Your address on the internet could not be found. You may be offline, or your network blocks games.</source>
        <translation>No se encontró tu dirección de internet. Quizá no tengas conexión o tu red bloquee los juegos.</translation>
    </message>
    <message>
        <source>Your friend’s address on the internet could not be found. Their network may block games.</source>
        <translation>No se encontró la dirección de internet de tu amigo. Quizá su red bloquee los juegos.</translation>
    </message>
    <message>
        <source>A room code needs your friend’s relay, and none was found. Ask them for the link instead.</source>
        <translation>Un código de sala necesita el relé de tu amigo, y no se encontró ninguno. Pídele el enlace.</translation>
    </message>
    <message>
        <source>Send your friend this link, and wait here.</source>
        <translation>Envía este enlace a tu amigo y espera aquí.</translation>
    </message>
    <message>
        <source>Send your friend this link. If they get an answer link, open or paste it here.</source>
        <translation>Envía este enlace a tu amigo. Si recibe un enlace de respuesta, ábrelo o pégalo aquí.</translation>
    </message>
    <message>
        <source>A friend on your network can also scan this code, or open its link.</source>
        <translation>Un amigo en tu red también puede escanear este código o abrir su enlace.</translation>
    </message>
    <message>
        <source>The link may still work if their router opens a port.</source>
        <translation>El enlace aún puede funcionar si su router abre un puerto.</translation>
    </message>
    <message>
        <source>The host learns your name.</source>
        <translation>El anfitrión conocerá tu nombre.</translation>
    </message>
    <message>
        <source>You need their relay: join the same leaderboard server, or enter it under Details.</source>
        <translation>Necesitas su relé: únete al mismo servidor de clasificación o escríbelo en Detalles.</translation>
    </message>
    <message>
        <source>If they cannot be reached at once:</source>
        <translation>Si no responde enseguida:</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave.</source>
        <translation>Se pide a tu router que abra un puerto hasta que salgas.</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may have it.</source>
        <translation>No se puede abrir el puerto {port}. Quizá lo use otro programa.</translation>
    </message>
    <message>
        <source>That is not an answer link. One starts with clash-arcade://answer#</source>
        <translation>No es un enlace de respuesta. Empieza por clash-arcade://answer#</translation>
    </message>
    <message>
        <source>That is your own invitation.</source>
        <translation>Esa es la invitación a esta misma sala.</translation>
    </message>
    <message>
        <source>Your rival is here.</source>
        <translation>Tu rival ha llegado.</translation>
    </message>
    <message>
        <source>That answer link is for your friend to open.</source>
        <translation>Ese enlace de respuesta debe abrirlo tu amigo.</translation>
    </message>
    <message>
        <source>That link answers an invitation that is no longer open. Send a new one.</source>
        <translation>Ese enlace responde a una invitación que ya no está abierta. Envía otra.</translation>
    </message>
    <message>
        <source>{address} cannot be found.</source>
        <translation>No se encuentra {address}.</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>{winner} takes it!</source>
        <translation>¡Gana {winner}!</translation>
    </message>
    <message>
        <source>{fighter}: {special}!</source>
        <translation>{fighter}: ¡{special}!</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>¡Pelea!</translation>
    </message>
    <message>
        <source>Round {number}. Fight!</source>
        <translation>Ronda {number}. ¡Pelea!</translation>
    </message>
    <message>
        <source>{first} beat {second}, {health} health left</source>
        <translation>{first} venció a {second}, con {health} de vida</translation>
    </message>
    <message>
        <source>{first} beat {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} venció a {second} {wins}–{losses}, con {health} de vida</translation>
    </message>
    <message>
        <source>{first} lost to {second}, {health} health left</source>
        <translation>{first} perdió ante {second}, con {health} de vida</translation>
    </message>
    <message>
        <source>{first} lost to {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} perdió ante {second} {wins}–{losses}, con {health} de vida</translation>
    </message>
    <message>
        <source>{first} drew with {second}, {health} health left</source>
        <translation>{first} empató con {second}, con {health} de vida</translation>
    </message>
    <message>
        <source>{first} drew with {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} empató con {second} {wins}–{losses}, con {health} de vida</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Down, for the second special</source>
        <translation>Abajo, para el segundo especial</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Tournament for two</source>
        <translation>Torneo para dos</translation>
    </message>
    <message>
        <source>Blocks, throws, combos and supers.</source>
        <translation>Bloqueos, agarres, combos y súpers.</translation>
    </message>
    <message>
        <source>Special: {special}. Down + Special: {second}. Super: {best}.</source>
        <translation>Especial: {special}. Abajo + Especial: {second}. Súper: {best}.</translation>
    </message>
    <message>
        <source>It cannot be blocked.</source>
        <translation>No se puede bloquear.</translation>
    </message>
    <message>
        <source>It cannot be broken, and works in a combo. A jump escapes it.</source>
        <translation>No se puede romper y entra en combos. Se esquiva saltando.</translation>
    </message>
    <message>
        <source>Flies across the stage.</source>
        <translation>Cruza el escenario.</translation>
    </message>
    <message>
        <source>Flies a short way.</source>
        <translation>Vuela una distancia corta.</translation>
    </message>
    <message>
        <source>Plants a trap that stuns whoever steps on it.</source>
        <translation>Planta una trampa que aturde a quien la pisa.</translation>
    </message>
    <message>
        <source>Dashes forward.</source>
        <translation>Embiste.</translation>
    </message>
    <message>
        <source>Rises into the air.</source>
        <translation>Se eleva en el aire.</translation>
    </message>
    <message>
        <source>Teleports behind your opponent.</source>
        <translation>Se teletransporta detrás del rival.</translation>
    </message>
    <message>
        <source>Counters a hit, and stops a projectile. It loses to throws and supers.</source>
        <translation>Contraataca un golpe y detiene un proyectil. Pierde contra agarres y súpers.</translation>
    </message>
    <message>
        <source>It takes one hit without stopping.</source>
        <translation>Aguanta un golpe sin detenerse.</translation>
    </message>
    <message>
        <source>Pulls your opponent in.</source>
        <translation>Atrae al rival.</translation>
    </message>
    <message>
        <source>It has a long reach.</source>
        <translation>Tiene mucho alcance.</translation>
    </message>
    <message>
        <source>Freezes.</source>
        <translation>Congela.</translation>
    </message>
    <message>
        <source>Knocks down.</source>
        <translation>Derriba.</translation>
    </message>
    <message>
        <source>Beats attacks from the air.</source>
        <translation>Supera los ataques aéreos.</translation>
    </message>
    <message>
        <source>Passes through projectiles.</source>
        <translation>Atraviesa los proyectiles.</translation>
    </message>
    <message>
        <source>Cannot be hit as it starts.</source>
        <translation>Es invulnerable al empezar.</translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>Inflige {n} de daño pese al bloqueo.</numerusform>
            <numerusform>Inflige {n} de daño pese al bloqueo.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: {notes}</source>
        <translation>{move}: {notes}</translation>
    </message>
    <message>
        <source>Knock your opponent out. When time runs out, the fuller health bar wins.</source>
        <translation>Noquea a tu oponente. Si se acaba el tiempo, gana la barra de vida más llena.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block. A special or a super still chips your health. A blocked kick or rush leaves time to hit back.</source>
        <translation>Mantén la dirección contraria a tu oponente para bloquear. Un especial o un súper aún te quita algo de vida. Una patada o embestida bloqueada deja tiempo para responder.</translation>
    </message>
    <message>
        <source>Throw an opponent who keeps blocking. If you are grabbed, press Throw at once to break free.</source>
        <translation>Agarra al rival que no deja de bloquear. Si te agarran, pulsa Agarre enseguida para soltarte.</translation>
    </message>
    <message>
        <source>Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut.</source>
        <translation>Pulsa Patada en el aire para una patada voladora. Contra un oponente en el aire, Puño es un gancho.</translation>
    </message>
    <message>
        <source>Press Special or Super as a punch or a kick lands, to cancel into it. A hit that interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each other.</source>
        <translation>Pulsa Especial o Súper al acertar un puño o una patada para enlazarlo. Un golpe que interrumpe un ataque es un contraataque y aturde más. Los proyectiles se anulan entre sí.</translation>
    </message>
    <message>
        <source>Each fighter has a second special. Hold Down and press Special.</source>
        <translation>Cada luchador tiene un segundo especial. Mantén Abajo y pulsa Especial.</translation>
    </message>
    <message>
        <source>Hitting, blocking and getting hit fill the meter. When it is full, you can use your super.</source>
        <translation>Golpear, bloquear y recibir golpes llena la barra. Llena, te da tu súper.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En el aire</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Throw broken!</source>
        <translation>¡Agarre roto!</translation>
    </message>
    <message>
        <source>Counter!</source>
        <translation>¡Contra!</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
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
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>{lesson}: passed!</source>
        <translation>{lesson}: ¡superada!</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Reto {number}</translation>
    </message>
    <message>
        <source>{lesson}: {advice}</source>
        <translation>{lesson}: {advice}</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Reiniciar posiciones</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Dummy, lessons and trials</source>
        <translation>Muñeco, lecciones y retos</translation>
    </message>
    <message>
        <source>Show the trial, or record the dummy</source>
        <translation>Mostrar el reto o grabar al muñeco</translation>
    </message>
    <message>
        <source>Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows hit boxes, and starts the lessons and your fighter’s combo trials.</source>
        <translation>Nadie cae y tu barra sigue llena. En Opciones controlas al muñeco, ves las hitboxes e inicias las lecciones y los retos de combos.</translation>
    </message>
    <message>
        <source>Each hit shows its damage and frame advantage: how many frames sooner than the dummy you can act again.</source>
        <translation>Tras cada golpe ves su daño y tu ventaja: cuántos sesentavos de segundo antes que el muñeco puedes volver a actuar.</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>El muñeco</translation>
    </message>
    <message>
        <source>Frame advantage</source>
        <translation>Ventaja de cuadros</translation>
    </message>
    <message>
        <source>Punch, at an opponent in the air</source>
        <translation>Puño, a un oponente en el aire</translation>
    </message>
    <message>
        <source>Kick, in the air</source>
        <translation>Patada, en el aire</translation>
    </message>
    <message>
        <source>Throw, up close</source>
        <translation>Agarre, de cerca</translation>
    </message>
    <message>
        <source>Down + Special</source>
        <translation>Abajo + Especial</translation>
    </message>
    <message>
        <source>Special, in the air</source>
        <translation>Especial, en el aire</translation>
    </message>
    <message>
        <source>Super, with a full meter</source>
        <translation>Súper, con la barra llena</translation>
    </message>
    <message>
        <source>Damage {damage} · start-up {startup} · active {active} · recovery {recovery}</source>
        <translation>Daño {damage} · inicio {startup} · activo {active} · recuperación {recovery}</translation>
    </message>
    <message>
        <source>On block: {sign}{frames}.</source>
        <translation>En bloqueo: {sign}{frames}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>{n} de daño</numerusform>
            <numerusform>{n} de daño</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>{n} reto superado</numerusform>
            <numerusform>{n} retos superados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>{n} lección superada</numerusform>
            <numerusform>{n} lecciones superadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay comes from a newer version of Clash Arcade.</source>
        <translation>La repetición es de una versión más reciente de Clash Arcade.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large for a replay.</source>
        <translation>El archivo supera 1 MB; es demasiado grande para una repetición.</translation>
    </message>
    <message>
        <source>The file is not a replay, or is damaged.</source>
        <translation>El archivo no es una repetición o está dañado.</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Esto no es una repetición.</translation>
    </message>
    <message>
        <source>The replay lacks or misnames {option}.</source>
        <translation>En la repetición falta {option} o está mal escrito.</translation>
    </message>
    <message>
        <source>The replay breaks the rules.</source>
        <translation>La repetición incumple las reglas.</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <translation>Afilador</translation>
    </message>
    <message>
        <source>Iron Skin</source>
        <translation>Piel de hierro</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Fuelle</translation>
    </message>
    <message>
        <source>Deep Winter</source>
        <translation>Pleno invierno</translation>
    </message>
    <message>
        <source>Dark Star</source>
        <translation>Astro oscuro</translation>
    </message>
    <message>
        <source>Wellspring</source>
        <translation>Manantial</translation>
    </message>
    <message>
        <source>Midas Touch</source>
        <translation>Toque de Midas</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Calima</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Burn.</source>
        <translation>Al terminar el turno, ganas bloqueo igual al {amount}&#xa0;% del Ardor enemigo.</translation>
    </message>
    <message>
        <source>Dread</source>
        <translation>Pavor</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Doom.</source>
        <translation>Al terminar el turno, ganas bloqueo igual al {amount}&#xa0;% de la Condena enemiga.</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Congelación</translation>
    </message>
    <message>
        <source>At End Turn, Chill deals {amount}% of its stacks.</source>
        <translation>Al terminar el turno, el Frío inflige el {amount}&#xa0;% de sus cargas.</translation>
    </message>
    <message>
        <source>Headsman</source>
        <translation>Verdugo</translation>
    </message>
    <message>
        <source>At End Turn, finish off an enemy with {amount}% HP or less.</source>
        <translation>Al terminar el turno, cae el enemigo con un {amount}&#xa0;% de PV o menos.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Espinas</translation>
    </message>
    <message>
        <source>The enemy takes {amount}% of the damage that you block.</source>
        <translation>El enemigo recibe el {amount}&#xa0;% del daño que bloqueas.</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>Muro de piedra</translation>
    </message>
    <message>
        <source>Keep {amount}% of your unused block.</source>
        <translation>Conservas el {amount}&#xa0;% del bloqueo que sobra tras un ataque.</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Contagio</translation>
    </message>
    <message>
        <source>Each enemy starts with {amount}% of the last one’s statuses.</source>
        <translation>Cada enemigo empieza con el {amount}&#xa0;% de los estados del anterior.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Each battle starts with {amount} extra energy.</source>
        <translation>Cada combate empieza con {amount} de energía extra.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>A card that costs 3 or more gives {amount} energy back.</source>
        <translation>Una carta que cueste 3 o más devuelve {amount} de energía.</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Sanguijuela</translation>
    </message>
    <message>
        <source>Each card heals you for {amount}% of its base damage.</source>
        <translation>Cada carta te cura el {amount}&#xa0;% de su daño base.</translation>
    </message>
    <message>
        <source>Troll Blood</source>
        <translation>Sangre de trol</translation>
    </message>
    <message>
        <source>A win heals {amount}% more of your max HP.</source>
        <translation>Una victoria cura un {amount}&#xa0;% más de tus PV máx.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Remedio</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola de fuego</translation>
    </message>
    <message>
        <source>Frost Hex</source>
        <translation>Mal de hielo</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Aegis Titan</source>
        <translation>Titán égida</translation>
    </message>
    <message>
        <source>Goldstorm</source>
        <translation>Lluvia de oro</translation>
    </message>
    <message>
        <source>Phoenix Nova</source>
        <translation>Nova fénix</translation>
    </message>
    <message>
        <source>Oracle Surge</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Void King</source>
        <translation>Rey del vacío</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>Yesca</translation>
    </message>
    <message>
        <source>Ember Ward</source>
        <translation>Amparo ígneo</translation>
    </message>
    <message>
        <source>Flashfire</source>
        <translation>Fogonazo</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Combust</source>
        <translation>Ignición</translation>
    </message>
    <message>
        <source>Rime Wall</source>
        <translation>Muro helado</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Escudazo</translation>
    </message>
    <message>
        <source>Ice Lance</source>
        <translation>Lanza de hielo</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Añicos</translation>
    </message>
    <message>
        <source>Absolute Zero</source>
        <translation>Cero absoluto</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Presagio</translation>
    </message>
    <message>
        <source>Night Veil</source>
        <translation>Velo oscuro</translation>
    </message>
    <message>
        <source>Soul Siphon</source>
        <translation>Robaalmas</translation>
    </message>
    <message>
        <source>Death Knell</source>
        <translation>Réquiem</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Parca</translation>
    </message>
    <message>
        <source>Training Dummy</source>
        <translation>Muñeco de práctica</translation>
    </message>
    <message>
        <source>It has no tricks. Use the round to heal.</source>
        <translation>No tiene trucos. Aprovecha la ronda para curarte.</translation>
    </message>
    <message>
        <source>Goblin Duelist</source>
        <translation>Goblin duelista</translation>
    </message>
    <message>
        <source>Meet his Riposte with one big card, or with cards that do not attack.</source>
        <translation>Responde a su Réplica con una sola carta fuerte o con cartas que no ataquen.</translation>
    </message>
    <message>
        <source>Crystal Witch</source>
        <translation>Bruja de cristal</translation>
    </message>
    <message>
        <source>Burn and Doom ignore her shield, and Chill weakens her Hex.</source>
        <translation>El Ardor y la Condena atraviesan su escudo, y el Frío debilita su maleficio.</translation>
    </message>
    <message>
        <source>Iron Captain</source>
        <translation>Capitán de hierro</translation>
    </message>
    <message>
        <source>Hold your best cards while he winds up, then stagger him or block.</source>
        <translation>Guarda tus mejores cartas mientras se prepara; luego atúrdelo o bloquea.</translation>
    </message>
    <message>
        <source>Dragon Banker</source>
        <translation>Dragón banquero</translation>
    </message>
    <message>
        <source>Let nothing through, and finish before the interest grows.</source>
        <translation>No dejes pasar nada y acaba antes de que crezcan los intereses.</translation>
    </message>
    <message>
        <source>Hoard Tyrant</source>
        <translation>Tirano del tesoro</translation>
    </message>
    <message>
        <source>Have your heaviest cards in hand when he falls to half HP.</source>
        <translation>Ten en mano tus cartas más fuertes cuando baje a la mitad de PV.</translation>
    </message>
    <message>
        <source>Lich Regent</source>
        <translation>Regente liche</translation>
    </message>
    <message>
        <source>Cash in your statuses before Grave Rite removes them.</source>
        <translation>Cobra tus estados antes de que el Rito fúnebre los quite.</translation>
    </message>
    <message>
        <source>Eclipse Sovereign</source>
        <translation>Rey del eclipse</translation>
    </message>
    <message>
        <source>Attack during the wind-up, and defend on the next turn.</source>
        <translation>Ataca mientras se prepara y dedica el turno siguiente a defenderte.</translation>
    </message>
    <message>
        <source>Oak Wand</source>
        <translation>Vara de roble</translation>
    </message>
    <message>
        <source>Ember Blade</source>
        <translation>Hoja de brasas</translation>
    </message>
    <message>
        <source>Storm Trident</source>
        <translation>Tridente del rayo</translation>
    </message>
    <message>
        <source>Dragonbone Wand</source>
        <translation>Vara de dragón</translation>
    </message>
    <message>
        <source>Starfall Scepter</source>
        <translation>Cetro estelar</translation>
    </message>
    <message>
        <source>Travel Coat</source>
        <translation>Capa de viaje</translation>
    </message>
    <message>
        <source>Scale Mail</source>
        <translation>Cota de escamas</translation>
    </message>
    <message>
        <source>Runic Plate</source>
        <translation>Coraza rúnica</translation>
    </message>
    <message>
        <source>Sun Mantle</source>
        <translation>Manto solar</translation>
    </message>
    <message>
        <source>Astral Aegis</source>
        <translation>Égida astral</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Trébol feliz</translation>
    </message>
    <message>
        <source>Merchant Ring</source>
        <translation>Anillo mercante</translation>
    </message>
    <message>
        <source>Mana Prism</source>
        <translation>Prisma de maná</translation>
    </message>
    <message>
        <source>Shadow Dice</source>
        <translation>Dados sombríos</translation>
    </message>
    <message>
        <source>Eon Glass</source>
        <translation>Reloj eterno</translation>
    </message>
    <message>
        <source>Spark Cat</source>
        <translation>Gato chispa</translation>
    </message>
    <message>
        <source>Guard Turtle</source>
        <translation>Tortuga guardia</translation>
    </message>
    <message>
        <source>Coin Fox</source>
        <translation>Zorro de oro</translation>
    </message>
    <message>
        <source>Mana Owl</source>
        <translation>Búho de maná</translation>
    </message>
    <message>
        <source>Void Dragon</source>
        <translation>Dragón del vacío</translation>
    </message>
    <message>
        <source>Starter Pack</source>
        <translation>Sobre inicial</translation>
    </message>
    <message>
        <source>Rare Pack</source>
        <translation>Sobre raro</translation>
    </message>
    <message>
        <source>Mythic Pack</source>
        <translation>Sobre mítico</translation>
    </message>
    <message>
        <source>Gear Pack</source>
        <translation>Sobre de equipo</translation>
    </message>
    <message>
        <source>Relic Gear Pack</source>
        <translation>Equipo ancestral</translation>
    </message>
    <message>
        <source>Cosmic Gear Pack</source>
        <translation>Equipo cósmico</translation>
    </message>
    <message>
        <source>Small Egg</source>
        <translation>Huevo pequeño</translation>
    </message>
    <message>
        <source>Glowing Egg</source>
        <translation>Huevo brillante</translation>
    </message>
    <message>
        <source>Void Egg</source>
        <translation>Huevo del vacío</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Mandoble</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Aluvión</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Réplica</translation>
    </message>
    <message>
        <source>Crystal Ward</source>
        <translation>Amparo de cristal</translation>
    </message>
    <message>
        <source>Piercing Hex</source>
        <translation>Maleficio punzante</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Aplastar</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Tributo</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Atesorar</translation>
    </message>
    <message>
        <source>Gold Avalanche</source>
        <translation>Alud de oro</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Robo de vida</translation>
    </message>
    <message>
        <source>Grave Rite</source>
        <translation>Rito fúnebre</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>Penumbra</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>Totalidad</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Zarza</translation>
    </message>
    <message>
        <source>Cards that block or heal also deal {amount} damage.</source>
        <translation>Las cartas que bloquean o curan también infligen {amount} de daño.</translation>
    </message>
    <message>
        <source>Defending deals damage.</source>
        <translation>Defender hace daño.</translation>
    </message>
    <message>
        <source>Hot Edge</source>
        <translation>Filo ardiente</translation>
    </message>
    <message>
        <source>Attacks that cost 1 also add {amount} Burn.</source>
        <translation>Los ataques de coste 1 también añaden {amount} de Ardor.</translation>
    </message>
    <message>
        <source>Cheap attacks burn.</source>
        <translation>Los ataques baratos queman.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>Each turn’s first attack deals {amount}% more, past any shield.</source>
        <translation>El primer ataque de cada turno inflige un {amount} % más, que ignora el escudo.</translation>
    </message>
    <message>
        <source>Opens with lightning.</source>
        <translation>Abre con un rayo.</translation>
    </message>
    <message>
        <source>Dragonfire</source>
        <translation>Fuego de dragón</translation>
    </message>
    <message>
        <source>A card that costs 2 or more adds {amount}% of its damage as Burn.</source>
        <translation>Una carta que cueste 2 o más añade el {amount}&#xa0;% de su daño como Ardor.</translation>
    </message>
    <message>
        <source>Costly cards burn.</source>
        <translation>Las cartas caras queman.</translation>
    </message>
    <message>
        <source>Twin Star</source>
        <translation>Estrella gemela</translation>
    </message>
    <message>
        <source>Each turn, card number {amount} is cast twice.</source>
        <translation>La carta número {amount} de cada turno se lanza dos veces.</translation>
    </message>
    <message>
        <source>Casts a card twice.</source>
        <translation>Repite una carta.</translation>
    </message>
    <message>
        <source>Noon Rest</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>At End Turn, each unspent energy gives block worth {amount}% of your max HP.</source>
        <translation>Al terminar el turno, cada energía sin gastar da bloqueo igual al {amount}&#xa0;% de tus PV máx.</translation>
    </message>
    <message>
        <source>Starwall</source>
        <translation>Muro estelar</translation>
    </message>
    <message>
        <source>High Roller</source>
        <translation>Gran apuesta</translation>
    </message>
    <message>
        <source>Stored Hours</source>
        <translation>Horas guardadas</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy carries into the next turn.</source>
        <translation>Hasta {amount} de energía sin gastar pasa al turno siguiente.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Lingering</source>
        <translation>Persistencia</translation>
    </message>
    <message>
        <source>A card that uses up a status leaves {amount}% of it.</source>
        <translation>Una carta que gasta un estado deja el {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>Burn deals 1 damage per stack when you end the turn, then drops by 1.</source>
        <translation>El Ardor inflige sus cargas al terminar tu turno y luego baja 1.</translation>
    </message>
    <message>
        <source>Chill weakens the enemy’s next attack by 1 per stack, then drops by 1.</source>
        <translation>El Frío resta sus cargas al próximo ataque enemigo y luego baja 1.</translation>
    </message>
    <message>
        <source>Doom deals {damage} damage per stack when you end the turn, then drops by 1.</source>
        <translation>La Condena inflige {damage} por carga al terminar tu turno y luego baja 1.</translation>
    </message>
    <message>
        <source>Battle Training</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>Vitalidad</translation>
    </message>
    <message>
        <source>Focus Core</source>
        <translation>Foco interior</translation>
    </message>
    <message>
        <source>Guard Mastery</source>
        <translation>Guardia experta</translation>
    </message>
    <message>
        <source>Fortune Path</source>
        <translation>Buena fortuna</translation>
    </message>
    <message>
        <source>Warlord</source>
        <translation>Caudillo</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Entereza</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Hechicería</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Baluarte</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Bonanza</translation>
    </message>
    <message>
        <source>Energy Core</source>
        <translation>Núcleo de energía</translation>
    </message>
    <message>
        <source>Power Rune</source>
        <translation>Runa de poder</translation>
    </message>
    <message>
        <source>Armor Rune</source>
        <translation>Runa de armadura</translation>
    </message>
    <message>
        <source>Deal {damage} damage.</source>
        <translation>{damage} de daño.</translation>
    </message>
    <message>
        <source>Gain {block} block.</source>
        <translation>+{block} de bloqueo.</translation>
    </message>
    <message>
        <source>Deal {damage} damage. Free.</source>
        <translation>{damage} de daño. Gratis.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drenar</translation>
    </message>
    <message>
        <source>Deal {damage}. Heal {heal}.</source>
        <translation>Daño {damage}. Cura {heal}.</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>Furia</translation>
    </message>
    <message>
        <source>+{strength} attack this battle, then hit {damage}.</source>
        <translation>+{strength} de ataque este combate; daño {damage}.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Gain {block} block and +{stored_energy} max energy next turn.</source>
        <translation>Bloqueo {block}. Próximo turno: +{stored_energy} energía máx.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Toxina</translation>
    </message>
    <message>
        <source>Deal {damage}. Enemy loses {weaken} attack.</source>
        <translation>Daño {damage}. Enemigo: −{weaken} de ataque.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Gain {block} block. Draw a card.</source>
        <translation>Bloqueo {block}. Roba una carta.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Maleficio</translation>
    </message>
    <message>
        <source>Does nothing. Play it to remove it.</source>
        <translation>Inútil. Juégala para librarte de ella.</translation>
    </message>
    <message>
        <source>Goblin Gambler</source>
        <translation>Goblin tahúr</translation>
    </message>
    <message>
        <source>Shield Imp</source>
        <translation>Diablillo escudero</translation>
    </message>
    <message>
        <source>Crystal Duelist</source>
        <translation>Duelista de cristal</translation>
    </message>
    <message>
        <source>Ladder Warden</source>
        <translation>Guardián</translation>
    </message>
    <message>
        <source>Crown Hydra</source>
        <translation>Hidra coronada</translation>
    </message>
    <message>
        <source>Add {card}</source>
        <translation>Añadir {card}</translation>
    </message>
    <message>
        <source>+{damage} Strike Damage</source>
        <translation>+{damage} de daño</translation>
    </message>
    <message>
        <source>All attack cards hit harder.</source>
        <translation>Las cartas de ataque pegan más.</translation>
    </message>
    <message>
        <source>+{block} Block</source>
        <translation>+{block} de bloqueo</translation>
    </message>
    <message>
        <source>All block cards give more armor.</source>
        <translation>Las cartas de bloqueo protegen más.</translation>
    </message>
    <message>
        <source>+{max_hp} Max HP</source>
        <translation>+{max_hp} PV máx.</translation>
    </message>
    <message>
        <source>Raise max HP by {max_hp} and heal {max_hp}.</source>
        <translation>Sube {max_hp} los PV máx. y cura {max_hp}.</translation>
    </message>
    <message>
        <source>It deals your block as extra damage.</source>
        <translation>Suma tu bloqueo al daño.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each card played this turn.</source>
        <translation>+{amount} por carta jugada este turno.</translation>
    </message>
    <message>
        <source>It deals {amount} more to an enemy at half HP.</source>
        <translation>+{amount} a un enemigo con media vida.</translation>
    </message>
    <message>
        <source>It deals their poison as extra damage.</source>
        <translation>Suma su veneno al daño.</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>Hendir</translation>
    </message>
    <message>
        <source>Reap</source>
        <translation>Siega</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Colmillo</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Plaga</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Brew</source>
        <translation>Pócima</translation>
    </message>
    <message>
        <source>Fester</source>
        <translation>Infectar</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>Embate</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Jab</source>
        <translation>Punzada</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Pacto</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Remate</translation>
    </message>
    <message>
        <source>Cellar Ooze</source>
        <translation>Moho viviente</translation>
    </message>
    <message>
        <source>Rat Brigand</source>
        <translation>Rata bandida</translation>
    </message>
    <message>
        <source>Sporeling</source>
        <translation>Esporita</translation>
    </message>
    <message>
        <source>Grinning Mimic</source>
        <translation>Cofre risueño</translation>
    </message>
    <message>
        <source>Bone King</source>
        <translation>Rey de huesos</translation>
    </message>
    <message>
        <source>Biting Tome</source>
        <translation>Libro mordedor</translation>
    </message>
    <message>
        <source>Candle Wraith</source>
        <translation>Ánima de vela</translation>
    </message>
    <message>
        <source>Owl Scholar</source>
        <translation>Búho erudito</translation>
    </message>
    <message>
        <source>Clockwork Golem</source>
        <translation>Gólem mecánico</translation>
    </message>
    <message>
        <source>Void Watcher</source>
        <translation>Ojo del vacío</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Genio del rayo</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gárgola</translation>
    </message>
    <message>
        <source>Star Archmage</source>
        <translation>Archimago astral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Arenga</translation>
    </message>
    <message>
        <source>Gain {amount} attack each turn.</source>
        <translation>+{amount} de ataque cada turno.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison each turn.</source>
        <translation>Aplica {amount} de veneno cada turno.</translation>
    </message>
    <message>
        <source>Gain {amount} block each turn.</source>
        <translation>+{amount} de bloqueo cada turno.</translation>
    </message>
    <message>
        <source>Deal {amount} damage to whoever strikes you.</source>
        <translation>Quien te golpee sufre {amount} de daño.</translation>
    </message>
    <message>
        <source>Each card also deals {amount} damage.</source>
        <translation>Cada carta hace además {amount} de daño.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasma</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Égida</translation>
    </message>
    <message>
        <source>Briar</source>
        <translation>Zarza</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Wolf Tooth</source>
        <translation>Diente de lobo</translation>
    </message>
    <message>
        <source>Start each fight with +{amount} attack.</source>
        <translation>Empiezas cada combate con +{amount} de ataque.</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives +{amount} attack.</source>
        <translation>Cada cuarta carta del turno da +{amount} de ataque.</translation>
    </message>
    <message>
        <source>Spyglass</source>
        <translation>Catalejo</translation>
    </message>
    <message>
        <source>Enemies start with {amount} exposed.</source>
        <translation>Los enemigos empiezan con Expuesto {amount}.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Escorpión</translation>
    </message>
    <message>
        <source>Each hit of your attack cards adds {amount} poison.</source>
        <translation>Cada golpe de tus cartas de ataque añade {amount} de veneno.</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Enemies start with {amount} poison.</source>
        <translation>Los enemigos empiezan con {amount} de veneno.</translation>
    </message>
    <message>
        <source>Sealed Urn</source>
        <translation>Urna sellada</translation>
    </message>
    <message>
        <source>Poison never fades. Enemies start with {amount}.</source>
        <translation>El veneno no baja. Los enemigos empiezan con {amount}.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Start each fight with {amount} block.</source>
        <translation>Empiezas cada combate con {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Turtle Shell</source>
        <translation>Caparazón</translation>
    </message>
    <message>
        <source>Keep {amount}% of your block from turn to turn.</source>
        <translation>Conservas el {amount}&#xa0;% de tu bloqueo entre turnos.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>When you are struck, deal {amount}.</source>
        <translation>Cuando te golpean, infliges {amount}.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Each card that gives block also deals {amount}.</source>
        <translation>Cada carta que da bloqueo también inflige {amount}.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Monigote</translation>
    </message>
    <message>
        <source>Enemies start with {amount} chill.</source>
        <translation>Los enemigos empiezan con {amount} de frío.</translation>
    </message>
    <message>
        <source>Paper Charm</source>
        <translation>Talismán</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives {amount} block.</source>
        <translation>Cada cuarta carta del turno da {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Each card that costs 0 also deals {amount}.</source>
        <translation>Cada carta que cuesta 0 también inflige {amount}.</translation>
    </message>
    <message>
        <source>Long Scroll</source>
        <translation>Pergamino</translation>
    </message>
    <message>
        <source>At {amount}% of your HP or less, draw one more card each turn.</source>
        <translation>Con el {amount}&#xa0;% de PV o menos, robas una carta más por turno.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Your first turn has +{amount} energy.</source>
        <translation>Tu primer turno tiene +{amount} de energía.</translation>
    </message>
    <message>
        <source>Twin Mask</source>
        <translation>Máscara doble</translation>
    </message>
    <message>
        <source>Against a boss, your first card is played twice.</source>
        <translation>Contra un jefe, tu primera carta se juega dos veces.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clepsidra</translation>
    </message>
    <message>
        <source>Deal {amount} as each of your turns begins.</source>
        <translation>Infliges {amount} al empezar cada turno.</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>Cáliz</translation>
    </message>
    <message>
        <source>Heal {amount} after each fight.</source>
        <translation>Te curas {amount} tras cada combate.</translation>
    </message>
    <message>
        <source>Witch Apple</source>
        <translation>Manzana bruja</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <translation>Huevo de fénix</translation>
    </message>
    <message>
        <source>The first time you die, revive with {amount} HP.</source>
        <translation>La primera vez que caes, te levantas con {amount} PV.</translation>
    </message>
    <message>
        <source>Tool Kit</source>
        <translation>Utensilios</translation>
    </message>
    <message>
        <source>Upgrade {amount} of your cards at random.</source>
        <translation>Mejora {amount} de tus cartas al azar.</translation>
    </message>
    <message>
        <source>Gains {amount} block on every other turn.</source>
        <translation>Gana {amount} de bloqueo un turno sí y otro no.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Rests on one turn in three, then attacks for double plus {amount}.</source>
        <translation>Descansa un turno de cada tres y luego ataca con el doble más {amount}.</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Maldición</translation>
    </message>
    <message>
        <source>Its first attack puts {amount} Hex in your deck for the battle.</source>
        <translation>Su primer ataque mete {amount}× Maleficio en tu mazo durante el combate.</translation>
    </message>
    <message>
        <source>It slips {amount} Hex into your deck.</source>
        <translation>Cuela {amount}× Maleficio en tu mazo.</translation>
    </message>
    <message>
        <source>Hitting it deals {amount} damage to you, unless it dies. You can block that.</source>
        <translation>Cada golpe al que sobrevive te inflige {amount}. El bloqueo lo absorbe.</translation>
    </message>
    <message>
        <source>Its thorns deal {amount}.</source>
        <translation>Sus espinas infligen {amount}.</translation>
    </message>
    <message>
        <source>Heals for the damage it deals you, up to {amount}.</source>
        <translation>Se cura los PV que te quita su ataque, hasta {amount}.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Ira</translation>
    </message>
    <message>
        <source>At half its HP or less, it attacks for {amount} more.</source>
        <translation>Con la mitad de PV o menos, ataca con {amount} más.</translation>
    </message>
    <message>
        <source>You draw {amount} card fewer on the first turn.</source>
        <translation>Robas {amount} carta menos en el primer turno.</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>Perforar</translation>
    </message>
    <message>
        <source>{amount} damage of each attack passes through your block.</source>
        <translation>{amount} de daño de cada ataque atraviesa tu bloqueo.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Sifón</translation>
    </message>
    <message>
        <source>An attack that hurts you takes {amount} energy from your next turn.</source>
        <translation>Un ataque que te hiere quita {amount} de energía a tu próximo turno.</translation>
    </message>
    <message>
        <source>It drains {amount} energy.</source>
        <translation>Drena {amount} de energía.</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Rebrote</translation>
    </message>
    <message>
        <source>The first time it dies, it revives with {amount} HP.</source>
        <translation>La primera vez que cae, se levanta con {amount} PV.</translation>
    </message>
    <message>
        <source>It rises again with {amount} HP!</source>
        <translation>¡Se levanta con {amount} PV!</translation>
    </message>
    <message>
        <source>Get it down to {hp} HP by round {round} to recruit it. It runs off if anyone faints.</source>
        <translation>Déjala en {hp} PV o menos antes de que acabe la ronda {round} para ganarte su confianza. Huye si alguien cae.</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Impaciente</translation>
    </message>
    <message>
        <source>Uses Burst as soon as it is ready.</source>
        <translation>Usa Ráfaga en cuanto está lista.</translation>
    </message>
    <message>
        <source>Like the tide</source>
        <translation>Como la marea</translation>
    </message>
    <message>
        <source>Goes Strike, Guard, Burst, and round again.</source>
        <translation>Golpe, Guardia, Ráfaga y vuelta a empezar.</translation>
    </message>
    <message>
        <source>Hot-headed</source>
        <translation>Irascible</translation>
    </message>
    <message>
        <source>Strikes, but repays a big move with one in the next round.</source>
        <translation>Usa Golpe, pero devuelve un gran ataque con otro en la ronda siguiente.</translation>
    </message>
    <message>
        <source>Doting</source>
        <translation>Protectora</translation>
    </message>
    <message>
        <source>Heals as soon as a creature is under half HP.</source>
        <translation>Cura en cuanto una criatura baja de la mitad de PV.</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>Copión</translation>
    </message>
    <message>
        <source>Does whatever you did in the last round.</source>
        <translation>Hace lo que tú hiciste en la ronda anterior.</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Cautelosa</translation>
    </message>
    <message>
        <source>Guards while your Burst is charged, but never twice in a row.</source>
        <translation>Se cubre mientras tu Ráfaga está cargada, pero nunca dos veces seguidas.</translation>
    </message>
    <message>
        <source>Shifty</source>
        <translation>Escurridizo</translation>
    </message>
    <message>
        <source>Flees a type that beats his, but never twice in a row.</source>
        <translation>Huye de un tipo que vence al suyo, pero nunca dos veces seguidas.</translation>
    </message>
    <message>
        <source>Showy</source>
        <translation>Presumida</translation>
    </message>
    <message>
        <source>Opens with each signature move, then Bursts when she can.</source>
        <translation>Abre con cada ataque estrella y luego usa Ráfaga cuando puede.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>Expects your Burst, or else your signature move, and answers it.</source>
        <translation>Espera tu Ráfaga, o si no tu ataque estrella, y lo contesta.</translation>
    </message>
    <message>
        <source>Busy as a bee</source>
        <translation>Como una abeja</translation>
    </message>
    <message>
        <source>Strikes three times, and makes a big move in every fourth round.</source>
        <translation>Usa Golpe tres veces y lanza un gran ataque cada cuarta ronda.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Guards in odd rounds, and hits as hard as he can in even ones.</source>
        <translation>Se cubre en las rondas impares y pega con todo en las pares.</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Sin parar</translation>
    </message>
    <message>
        <source>Switches in every third round.</source>
        <translation>Cambia cada tres rondas.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>De manual</translation>
    </message>
    <message>
        <source>Uses each learned move that is ready, then Burst, then Strike.</source>
        <translation>Usa cada técnica aprendida que esté lista, luego Ráfaga y luego Golpe.</translation>
    </message>
    <message>
        <source>Slow cooker</source>
        <translation>A fuego lento</translation>
    </message>
    <message>
        <source>Strikes, and saves the big moves until you are under half HP.</source>
        <translation>Usa Golpe y reserva los grandes ataques hasta que bajas de la mitad de PV.</translation>
    </message>
    <message>
        <source>Storm chaser</source>
        <translation>Cazatormentas</translation>
    </message>
    <message>
        <source>Makes a big move only after you Guard, Heal or switch.</source>
        <translation>Solo lanza un gran ataque después de que te cubras, cures o cambies.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Mira las estrellas</translation>
    </message>
    <message>
        <source>Switches to a type that beats yours, but never twice in a row.</source>
        <translation>Cambia a un tipo que vence al tuyo, pero nunca dos veces seguidas.</translation>
    </message>
    <message>
        <source>Deep diver</source>
        <translation>Buceadora</translation>
    </message>
    <message>
        <source>Makes a big move when she can, and Guards after each.</source>
        <translation>Lanza un gran ataque cuando puede y se cubre después de cada uno.</translation>
    </message>
    <message>
        <source>Quick study</source>
        <translation>Aprende rápido</translation>
    </message>
    <message>
        <source>Expects your last move again, or else a Strike, and answers it.</source>
        <translation>Espera que repitas tu última acción, o si no un Golpe, y lo contesta.</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>Quemadura</translation>
    </message>
    <message>
        <source>A burn costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Una quemadura quita un {harm}&#xa0;% de los PV totales por ronda, durante {rounds} rondas.</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Sueño</translation>
    </message>
    <message>
        <source>A drowsy creature deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Una criatura con sueño inflige un {weakness}&#xa0;% menos, durante {rounds} rondas.</translation>
    </message>
    <message>
        <source>Hits, and leaves a burn.</source>
        <translation>Golpea y deja una quemadura.</translation>
    </message>
    <message>
        <source>Sap Drain</source>
        <translation>Chupasavia</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Espejismo</translation>
    </message>
    <message>
        <source>Hits first, and dodges this round’s attack.</source>
        <translation>Golpea primero y esquiva el ataque de la ronda.</translation>
    </message>
    <message>
        <source>Soul Feast</source>
        <translation>Festín de almas</translation>
    </message>
    <message>
        <source>Hits hard, and before any other attack.</source>
        <translation>Pega fuerte y antes que cualquier otro ataque.</translation>
    </message>
    <message>
        <source>Slow tortoise with a live volcano for a shell.</source>
        <translation>Tortuga lenta con un volcán activo por caparazón.</translation>
    </message>
    <message>
        <source>Hot Shell</source>
        <translation>Concha ardiente</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Erupción</translation>
    </message>
    <message>
        <source>Bouncy toadstool that puts its rivals to sleep.</source>
        <translation>Seta saltarina que duerme a sus rivales.</translation>
    </message>
    <message>
        <source>Soft Cap</source>
        <translation>Sombrero blando</translation>
    </message>
    <message>
        <source>Sleep Spores</source>
        <translation>Esporas</translation>
    </message>
    <message>
        <source>Hits, and makes the rival drowsy.</source>
        <translation>Golpea y da sueño al rival.</translation>
    </message>
    <message>
        <source>Gentle sky whale that brings its own rain.</source>
        <translation>Mansa ballena celeste que trae su propia lluvia.</translation>
    </message>
    <message>
        <source>Ebb Tide</source>
        <translation>Bajamar</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Aguacero</translation>
    </message>
    <message>
        <source>Deals {amount}% more at half HP or less.</source>
        <translation>Inflige un {amount}&#xa0;% más con medios PV o menos.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round.</source>
        <translation>Recupera un {amount}&#xa0;% de PV por ronda.</translation>
    </message>
    <message>
        <source>Hits, and regains {amount}% of the damage.</source>
        <translation>Golpea y recupera el {amount}&#xa0;% del daño.</translation>
    </message>
    <message>
        <source>Its counters deal {amount}% more.</source>
        <translation>Sus contraataques infligen un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP.</source>
        <translation>Un K. O. le devuelve un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>Whoever uses Strike on it loses {amount}% HP.</source>
        <translation>Un Golpe le cuesta al atacante un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>Hits, and takes {amount}% HP from the bench.</source>
        <translation>Golpea y quita un {amount}&#xa0;% de PV a la reserva.</translation>
    </message>
    <message>
        <source>Takes {amount}% less from a Burst.</source>
        <translation>Recibe un {amount}&#xa0;% menos de una Ráfaga.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP when it switches out.</source>
        <translation>Recupera un {amount}&#xa0;% de PV al retirarse.</translation>
    </message>
    <message>
        <source>Hits, and restores {amount}% HP to its squad.</source>
        <translation>Golpea y devuelve un {amount}&#xa0;% de PV a su equipo.</translation>
    </message>
    <message>
        <source>Hooded serpent that no guard can stop.</source>
        <translation>Cobra que ninguna guardia detiene.</translation>
    </message>
    <message>
        <source>Needle Fang</source>
        <translation>Colmillo fino</translation>
    </message>
    <message>
        <source>Its attacks ignore a guard.</source>
        <translation>Sus ataques ignoran la guardia.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Eclipse</translation>
    </message>
    <message>
        <source>Takes {cut}% of the rival’s remaining HP.</source>
        <translation>Quita al rival un {cut}&#xa0;% de sus PV actuales.</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>Calabazar</translation>
    </message>
    <message>
        <source>I only know one trick, but it is a big one!</source>
        <translation>Solo sé un truco, ¡pero es de los grandes!</translation>
    </message>
    <message>
        <source>Time to learn a second trick.</source>
        <translation>Toca aprender un segundo truco.</translation>
    </message>
    <message>
        <source>Coral Cove</source>
        <translation>Cala Coral</translation>
    </message>
    <message>
        <source>In, out and crash. The sea never tires of it.</source>
        <translation>Va, viene y rompe. El mar nunca se cansa.</translation>
    </message>
    <message>
        <source>The tide goes out. It will be back.</source>
        <translation>Baja la marea. Ya volverá.</translation>
    </message>
    <message>
        <source>Cinder Forge</source>
        <translation>Forja Ceniza</translation>
    </message>
    <message>
        <source>Go on, hit me. See what happens.</source>
        <translation>Anda, pégame. A ver qué pasa.</translation>
    </message>
    <message>
        <source>Ha! Now that is how to strike iron.</source>
        <translation>¡Ja! Así se forja el hierro.</translation>
    </message>
    <message>
        <source>Toadstool Glade</source>
        <translation>Claro de las Setas</translation>
    </message>
    <message>
        <source>Not one scratch on my darlings, please.</source>
        <translation>Ni un rasguño a mis tesoros, por favor.</translation>
    </message>
    <message>
        <source>Hush now, darlings. We will have tea.</source>
        <translation>Ya pasó, tesoros. Vamos a tomar el té.</translation>
    </message>
    <message>
        <source>Crystal Hollow</source>
        <translation>Gruta de Cristal</translation>
    </message>
    <message>
        <source>After you. After you. After you.</source>
        <translation>Tú primero. Tú primero. Tú primero.</translation>
    </message>
    <message>
        <source>Well done. Well done. Well done.</source>
        <translation>Bien hecho. Bien hecho. Bien hecho.</translation>
    </message>
    <message>
        <source>Frostgate</source>
        <translation>Puerta Helada</translation>
    </message>
    <message>
        <source>I see that Burst of yours. Try it.</source>
        <translation>Veo venir tu Ráfaga. Inténtalo.</translation>
    </message>
    <message>
        <source>Even a wall of ice melts in the end.</source>
        <translation>Hasta un muro de hielo acaba por derretirse.</translation>
    </message>
    <message>
        <source>Mirage Dunes</source>
        <translation>Dunas Espejismo</translation>
    </message>
    <message>
        <source>Aim where I will be, and not where I am.</source>
        <translation>Apunta a donde estaré, no a donde estoy.</translation>
    </message>
    <message>
        <source>So you found me after all.</source>
        <translation>Así que al final me encontraste.</translation>
    </message>
    <message>
        <source>Moonlit Yard</source>
        <translation>Patio Lunar</translation>
    </message>
    <message>
        <source>Why save the best for last?</source>
        <translation>¿Por qué dejar lo mejor para el final?</translation>
    </message>
    <message>
        <source>And the curtain falls. Bravo!</source>
        <translation>Y cae el telón. ¡Bravo!</translation>
    </message>
    <message>
        <source>Sky Temple</source>
        <translation>Templo Celeste</translation>
    </message>
    <message>
        <source>Everyone reaches for their best move. Will you?</source>
        <translation>Todos recurren a su mejor ataque. ¿Y tú?</translation>
    </message>
    <message>
        <source>I never saw that coming. The title is yours.</source>
        <translation>Eso no lo vi venir. El título es tuyo.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>the Lamplighter</source>
        <translation>el Farolero</translation>
    </message>
    <message>
        <source>Old Lamp</source>
        <translation>Farol viejo</translation>
    </message>
    <message>
        <source>Start each fight with a wisp.</source>
        <translation>Empiezas cada combate con una centella.</translation>
    </message>
    <message>
        <source>When your turn ends, each wisp deals {wisp} damage to your target. At most {most_wisps} can burn at once.</source>
        <translation>Al acabar tu turno, cada centella hace {wisp} de daño a tu objetivo. Pueden arder {most_wisps} a la vez.</translation>
    </message>
    <message>
        <source>Your wisps grow by {amount}.</source>
        <translation>Centellas nuevas: {amount}.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>Each wisp gives {amount} block each turn.</source>
        <translation>Cada centella da {amount} de bloqueo por turno.</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <translation>Aceite</translation>
    </message>
    <message>
        <source>Each wisp deals {amount} more damage.</source>
        <translation>Cada centella hace {amount} de daño más.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Vigilia</translation>
    </message>
    <message>
        <source>Light a wisp each turn.</source>
        <translation>Enciende una centella cada turno.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Almenara</translation>
    </message>
    <message>
        <source>Your wisps strike once more.</source>
        <translation>Tus centellas golpean una vez más.</translation>
    </message>
    <message>
        <source>Rekindle</source>
        <translation>Reavivar</translation>
    </message>
    <message>
        <source>After you spend wisps, light {amount}.</source>
        <translation>Tras gastar centellas, enciende {amount}.</translation>
    </message>
    <message>
        <source>Afterglow</source>
        <translation>Rescoldo</translation>
    </message>
    <message>
        <source>Gain {amount} block for each wisp you spend.</source>
        <translation>+{amount} de bloqueo por centella que gastes.</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Gato negro</translation>
    </message>
    <message>
        <source>When you gain a Hex, deal {amount} damage to all.</source>
        <translation>Al recibir un Maleficio, {amount} de daño a todos.</translation>
    </message>
    <message>
        <source>Grimoire</source>
        <translation>Grimorio</translation>
    </message>
    <message>
        <source>When you draw a Hex, gain {amount} block and draw again.</source>
        <translation>Al robar un Maleficio, +{amount} de bloqueo y roba otra.</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>Aquelarre</translation>
    </message>
    <message>
        <source>A Hex that you play deals {amount} damage and returns its energy.</source>
        <translation>Un Maleficio hace {amount} de daño y devuelve su energía.</translation>
    </message>
    <message>
        <source>Spend your wisps.</source>
        <translation>Gasta tus centellas.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp.</source>
        <translation>+{amount} por centella.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each wisp.</source>
        <translation>+{amount} por centella.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp spent.</source>
        <translation>+{amount} por centella gastada.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each Hex you have.</source>
        <translation>+{amount} por Maleficio.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each Hex you have.</source>
        <translation>+{amount} por Maleficio.</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ascua</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Beckon</source>
        <translation>Seña</translation>
    </message>
    <message>
        <source>Your wisps strike now.</source>
        <translation>Tus centellas golpean ya.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Luciérnagas</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procesión</translation>
    </message>
    <message>
        <source>Then double your wisps.</source>
        <translation>Luego duplícalas.</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Llama</translation>
    </message>
    <message>
        <source>Snuff</source>
        <translation>Soplo</translation>
    </message>
    <message>
        <source>Tinder</source>
        <translation>Hojarasca</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>Chamuscar</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Hoguera</translation>
    </message>
    <message>
        <source>Long Wick</source>
        <translation>Mecha larga</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Jinx</source>
        <translation>Mal de ojo</translation>
    </message>
    <message>
        <source>Salt Circle</source>
        <translation>Aro de sal</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Susurro</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Pira</translation>
    </message>
    <message>
        <source>Burn the Hexes in your piles.</source>
        <translation>Quema los Maleficios de tus pilas.</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talismán</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>Hora bruja</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Flora</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Fast fire drake with sharp burst damage.</source>
        <translation>Veloz dragón de fuego con una ráfaga afilada.</translation>
    </message>
    <message>
        <source>Sturdy drake that heals better than the rest.</source>
        <translation>Dragón robusto que se cura mejor que nadie.</translation>
    </message>
    <message>
        <source>Quick spirit with clean tempo and sharp counters.</source>
        <translation>Espíritu ágil, de buen ritmo y contras certeras.</translation>
    </message>
    <message>
        <source>Glass-cannon phantom with the hardest burst.</source>
        <translation>Fantasma frágil con la ráfaga más fuerte.</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with clash-arcade://street#</source>
        <translation>Eso no es una invitación. Debe empezar por clash-arcade://street#</translation>
    </message>
    <message>
        <source>That invitation is damaged or cut short. Ask for it again.</source>
        <translation>La invitación está dañada o cortada. Pídela otra vez.</translation>
    </message>
    <message>
        <source>That invitation comes from a newer version of Clash Arcade.</source>
        <translation>La invitación es de una versión más reciente de Clash Arcade.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>Balanced brawler with a fast fireball.</source>
        <translation>Luchador equilibrado con una bola de fuego veloz.</translation>
    </message>
    <message>
        <source>Lightning Rush</source>
        <translation>Carga rayo</translation>
    </message>
    <message>
        <source>Quick striker with a lightning rush dash.</source>
        <translation>Atacante ágil que embiste como un rayo.</translation>
    </message>
    <message>
        <source>Tankier fighter who freezes with an ice lance.</source>
        <translation>Luchador resistente cuya lanza de hielo congela.</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Flying kick</source>
        <translation>Patada voladora</translation>
    </message>
    <message>
        <source>Its wings turn the night sky red.</source>
        <translation>Sus alas tiñen de rojo el cielo nocturno.</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Infierno</translation>
    </message>
    <message>
        <source>Its Burst leaves a burn.</source>
        <translation>Su Ráfaga deja una quemadura.</translation>
    </message>
    <message>
        <source>A whole forest takes root on its back.</source>
        <translation>Un bosque entero echa raíces en su lomo.</translation>
    </message>
    <message>
        <source>Old Growth</source>
        <translation>Bosque antiguo</translation>
    </message>
    <message>
        <source>While it is out, its whole squad regains {amount}% HP each round.</source>
        <translation>Mientras combate, todo su equipo recupera un {amount}&#xa0;% de PV por ronda.</translation>
    </message>
    <message>
        <source>It wears the northern lights as a veil.</source>
        <translation>Lleva la aurora boreal por velo.</translation>
    </message>
    <message>
        <source>Mirror Veil</source>
        <translation>Velo espejo</translation>
    </message>
    <message>
        <source>Its guard counters any attack.</source>
        <translation>Su guardia contraataca cualquier ataque.</translation>
    </message>
    <message>
        <source>Every lamp goes out where it passes.</source>
        <translation>A su paso se apagan todas las lámparas.</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <translation>Siega de almas</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP, and adds as much to its damage.</source>
        <translation>Un K. O. le devuelve un {amount}&#xa0;% de PV y sube su daño otro tanto.</translation>
    </message>
    <message>
        <source>Maps have mistaken it for a mountain.</source>
        <translation>Más de un mapa la confunde con una montaña.</translation>
    </message>
    <message>
        <source>Molten Shell</source>
        <translation>Concha de lava</translation>
    </message>
    <message>
        <source>Whoever hits it loses {amount}% HP.</source>
        <translation>Cada impacto le cuesta al atacante un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>It rules a kingdom that is fast asleep.</source>
        <translation>Gobierna un reino que duerme a pierna suelta.</translation>
    </message>
    <message>
        <source>Spore Cloud</source>
        <translation>Nube de esporas</translation>
    </message>
    <message>
        <source>A Burst on it makes the attacker drowsy.</source>
        <translation>A quien le lanza una Ráfaga le entra sueño.</translation>
    </message>
    <message>
        <source>Thunder follows wherever it swims.</source>
        <translation>El trueno la sigue allá donde nada.</translation>
    </message>
    <message>
        <source>Storm Surge</source>
        <translation>Marejada</translation>
    </message>
    <message>
        <source>When it switches in, the rival loses {amount}% HP.</source>
        <translation>Cuando entra con un cambio, el rival pierde un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>It swallows the light, and then the shadow.</source>
        <translation>Se traga la luz, y después la sombra.</translation>
    </message>
    <message>
        <source>Hollow Fang</source>
        <translation>Colmillo hueco</translation>
    </message>
    <message>
        <source>It ignores a guard, and regains {amount}% of the damage.</source>
        <translation>Ignora la guardia y recupera el {amount}&#xa0;% del daño.</translation>
    </message>
    <message>
        <source>Each of its tails is a wildfire.</source>
        <translation>Cada una de sus colas es un incendio.</translation>
    </message>
    <message>
        <source>Wild Heart</source>
        <translation>Alma salvaje</translation>
    </message>
    <message>
        <source>Its Burst recharges a round sooner, and deals {amount}% more.</source>
        <translation>Su Ráfaga se recarga una ronda antes e inflige un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>Its horns were poured, not grown.</source>
        <translation>Sus cuernos no crecieron: se forjaron.</translation>
    </message>
    <message>
        <source>Forge Heat</source>
        <translation>Calor de forja</translation>
    </message>
    <message>
        <source>After each hit on it, it deals {amount}% more until it leaves.</source>
        <translation>Tras cada impacto recibido, inflige un {amount}&#xa0;% más hasta que se retire.</translation>
    </message>
    <message>
        <source>It clears a hedge, and takes the hedge along.</source>
        <translation>Salta un seto y se lleva el seto puesto.</translation>
    </message>
    <message>
        <source>Briar Crown</source>
        <translation>Corona de zarza</translation>
    </message>
    <message>
        <source>It guards as it switches in, and its counters deal {amount}% more.</source>
        <translation>Se cubre al entrar con un cambio, y sus contraataques infligen un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>Every garden bows, and minds the sting.</source>
        <translation>Todo jardín se inclina, sin perder de vista el aguijón.</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Jalea real</translation>
    </message>
    <message>
        <source>When it uses Guard, its whole squad regains {amount}% HP.</source>
        <translation>Al usar Guardia, todo su equipo recupera un {amount} % de PV.</translation>
    </message>
    <message>
        <source>Its palace of coral goes where it goes.</source>
        <translation>Su palacio de coral lo acompaña a todas partes.</translation>
    </message>
    <message>
        <source>Reef Armor</source>
        <translation>Coraza de coral</translation>
    </message>
    <message>
        <source>Takes {amount}% less from any hit.</source>
        <translation>Recibe un {amount}&#xa0;% menos de cualquier impacto.</translation>
    </message>
    <message>
        <source>The sea freezes to make it a carpet.</source>
        <translation>El mar se hiela para tenderle una alfombra.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Frío polar</translation>
    </message>
    <message>
        <source>It is immune to ailments, and its Burst chills the rival.</source>
        <translation>Es inmune a los males, y su Ráfaga enfría al rival.</translation>
    </message>
    <message>
        <source>The tides follow its wings.</source>
        <translation>Las mareas siguen a sus alas.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation>Luna llena</translation>
    </message>
    <message>
        <source>Its learned moves recharge a round sooner, and deal {amount}% more.</source>
        <translation>Sus técnicas aprendidas se recargan una ronda antes e infligen un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>New stars are born under its bell.</source>
        <translation>Bajo su campana nacen nuevas estrellas.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival at half HP or less.</source>
        <translation>Inflige un {amount}&#xa0;% más a un rival con medios PV o menos.</translation>
    </message>
    <message>
        <source>Thunder Flurry</source>
        <translation>Furia del trueno</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Guadaña</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Sismo</translation>
    </message>
    <message>
        <source>Falling Star</source>
        <translation>Estrella fugaz</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagón</translation>
    </message>
    <message>
        <source>The champion of the rooftops, who strikes from the dark.</source>
        <translation>El campeón de las azoteas, que ataca desde la oscuridad.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>El Centro</translation>
    </message>
    <message>
        <source>Dawn Harbour</source>
        <translation>Puerto del Alba</translation>
    </message>
    <message>
        <source>Honey Meadow</source>
        <translation>Prado de Miel</translation>
    </message>
    <message>
        <source>Busy, busy, busy! No time to think.</source>
        <translation>¡Trabajo, trabajo, trabajo! No hay tiempo de pensar.</translation>
    </message>
    <message>
        <source>Ouch. So that is how a sting feels.</source>
        <translation>Ay. Conque así duele una picadura.</translation>
    </message>
    <message>
        <source>Foggy Pier</source>
        <translation>Muelle Brumoso</translation>
    </message>
    <message>
        <source>Wait for the bite. Then pull.</source>
        <translation>Espera a que piquen. Luego, tira.</translation>
    </message>
    <message>
        <source>You are the one that got away.</source>
        <translation>Eres el pez que se me escapó.</translation>
    </message>
    <message>
        <source>Kite Cliffs</source>
        <translation>Riscos Cometa</translation>
    </message>
    <message>
        <source>Keep up! The wind turns, and so do I.</source>
        <translation>¡Sígueme! El viento cambia, y yo también.</translation>
    </message>
    <message>
        <source>Aw, my string snapped.</source>
        <translation>Vaya, se me rompió el hilo.</translation>
    </message>
    <message>
        <source>Gear Works</source>
        <translation>Taller Engranaje</translation>
    </message>
    <message>
        <source>I have read the manual. Twice.</source>
        <translation>Me he leído el manual. Dos veces.</translation>
    </message>
    <message>
        <source>That was not in the manual.</source>
        <translation>Eso no venía en el manual.</translation>
    </message>
    <message>
        <source>Lantern Market</source>
        <translation>Feria de Faroles</translation>
    </message>
    <message>
        <source>First a slow simmer, then the flame!</source>
        <translation>Primero a fuego lento, ¡y luego la llamarada!</translation>
    </message>
    <message>
        <source>Delicious. Come back hungry.</source>
        <translation>Delicioso. Vuelve con hambre.</translation>
    </message>
    <message>
        <source>Thunder Peak</source>
        <translation>Pico del Trueno</translation>
    </message>
    <message>
        <source>Take a breath, and the lightning finds you.</source>
        <translation>Tómate un respiro y el rayo te encontrará.</translation>
    </message>
    <message>
        <source>What a storm! I would chase it again.</source>
        <translation>¡Qué tormenta! Volvería a perseguirla.</translation>
    </message>
    <message>
        <source>Star Garden</source>
        <translation>Jardín Estelar</translation>
    </message>
    <message>
        <source>Every star has one that outshines it.</source>
        <translation>Toda estrella tiene otra que la eclipsa.</translation>
    </message>
    <message>
        <source>I must redraw my charts.</source>
        <translation>Tendré que rehacer mis mapas del cielo.</translation>
    </message>
    <message>
        <source>Sunken Ruins</source>
        <translation>Ruinas Hundidas</translation>
    </message>
    <message>
        <source>Dive deep, then come up for air.</source>
        <translation>Baja hasta el fondo y sube a por aire.</translation>
    </message>
    <message>
        <source>You are the find of the century.</source>
        <translation>Eres el hallazgo del siglo.</translation>
    </message>
    <message>
        <source>Aurora Throne</source>
        <translation>Trono Boreal</translation>
    </message>
    <message>
        <source>Show me a move once, and I own it.</source>
        <translation>Muéstrame un ataque una vez y ya es mío.</translation>
    </message>
    <message>
        <source>A new light rises. Wear it well.</source>
        <translation>Nace una nueva luz. Llévala con orgullo.</translation>
    </message>
    <message>
        <source>Desert Highway</source>
        <translation>Ruta del Desierto</translation>
    </message>
    <message>
        <source>Aurora Pass</source>
        <translation>Paso Boreal</translation>
    </message>
    <message>
        <source>Storm Rooftop</source>
        <translation>Azotea del Trueno</translation>
    </message>
    <message>
        <source>Hold the direction away from the dummy as it kicks.</source>
        <translation>Mantén la dirección contraria al muñeco cuando patee.</translation>
    </message>
    <message>
        <source>The dummy blocks everything. Walk right up to it, and press Throw.</source>
        <translation>El muñeco lo bloquea todo. Acércate del todo y pulsa Agarre.</translation>
    </message>
    <message>
        <source>Break a throw</source>
        <translation>Romper un agarre</translation>
    </message>
    <message>
        <source>Let the dummy grab you, and press Throw at once.</source>
        <translation>Deja que el muñeco te agarre y pulsa Agarre enseguida.</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <translation>Antiaéreo</translation>
    </message>
    <message>
        <source>Press Punch as the dummy comes down on you.</source>
        <translation>Pulsa Puño cuando el muñeco caiga sobre ti.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Land a Kick from close up, and press Special just as it hits.</source>
        <translation>Acierta una Patada de cerca y pulsa Especial justo al golpear.</translation>
    </message>
    <message>
        <source>Land a Kick, and press Super just as it hits.</source>
        <translation>Acierta una Patada y pulsa Súper justo al golpear.</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Block after a hit</source>
        <translation>Bloquea tras golpe</translation>
    </message>
    <message>
        <source>Play back</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>Pelear</translation>
    </message>
    <message>
        <source>Allow Clash Arcade to use the camera in the system’s settings.</source>
        <translation>Permite que Clash Arcade use la cámara en los ajustes del sistema.</translation>
    </message>
    <message>
        <source>On macOS, only the installed app can ask for the camera. Paste the link, or open a picture of the code.</source>
        <translation>En macOS, solo la aplicación instalada puede pedir la cámara. Pega el enlace o abre una imagen del código.</translation>
    </message>
    <message>
        <source>The camera cannot start. Another program may be using it.</source>
        <translation>La cámara no se inicia. Puede que otro programa la esté usando.</translation>
    </message>
    <message>
        <source>The pictures on cards and buttons need an emoji font. Install Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji), and start Clash Arcade again.</source>
        <translation>Los dibujos de cartas y botones necesitan una fuente de emojis. Instala Noto Color Emoji (en Debian y Ubuntu, fonts-noto-color-emoji) y reinicia Clash Arcade.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>key</comment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <translation>Izq.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Der.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <translation>Ctrl</translation>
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
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>key</comment>
        <translation>Ins</translation>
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
        <translation>Jugador {number}: {action}</translation>
    </message>
    <message>
        <source>Explain the next thing</source>
        <translation>Explicar lo siguiente</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>{host} cannot be found. Check the address and your network.</source>
        <translation>No se encuentra {host}. Revisa la dirección y tu red.</translation>
    </message>
    <message>
        <source>No server answers at {host}. Check the address.</source>
        <translation>Ningún servidor responde en {host}. Revisa la dirección.</translation>
    </message>
    <message>
        <source>{host} offers no secure connection. If you trust the network, start the address with http://</source>
        <translation>{host} no ofrece una conexión segura. Si confías en la red, empieza la dirección por http://</translation>
    </message>
    <message>
        <source>The answer is over 1 MB, so it is not from a Clash Arcade server.</source>
        <translation>La respuesta supera 1 MB, así que no es de un servidor de Clash Arcade.</translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>El servidor tardó más de {n} segundo en responder.</numerusform>
            <numerusform>El servidor tardó más de {n} segundos en responder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{host} cannot be reached. Check the address and your network.</source>
        <translation>No se puede conectar con {host}. Revisa la dirección y tu red.</translation>
    </message>
    <message>
        <source>The server has had too many requests from your network.</source>
        <translation>El servidor ha recibido demasiadas peticiones de tu red.</translation>
    </message>
    <message>
        <source>The server had an error ({status}).</source>
        <translation>El servidor tiene un fallo propio ({status}).</translation>
    </message>
    <message>
        <source>That is not a Clash Arcade server. Check the address, or sign in to the network.</source>
        <translation>Eso no es un servidor de Clash Arcade. Revisa la dirección o inicia sesión en la red.</translation>
    </message>
    <message>
        <source>leaderboard</source>
        <translation>clasificación</translation>
    </message>
    <message>
        <source>That picture is over 50 megapixels. Crop it to the QR code.</source>
        <translation>La imagen supera los 50 megapíxeles. Recórtala al código QR.</translation>
    </message>
    <message>
        <source>That picture is damaged or cut short.</source>
        <translation>Esa imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>Ese archivo no se puede leer como imagen. Prueba con un PNG o un JPEG.</translation>
    </message>
    <message>
        <source>Scan the code with this device&apos;s own camera app.</source>
        <translation>Escanea el código con la aplicación de cámara de este dispositivo.</translation>
    </message>
    <message>
        <source>No QR code was found in that picture.</source>
        <translation>No se encontró ningún código QR en la imagen.</translation>
    </message>
    <message>
        <source>The file is over {size} MB, more than an export may hold.</source>
        <translation>El archivo supera los {size} MB, más de lo que admite una exportación.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Clash Arcade. Update to import it.</source>
        <translation>El archivo es de una versión más reciente de Clash Arcade. Actualiza para importarlo.</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, or is not an export.</source>
        <translation>El archivo está dañado en la línea {line} o no es una exportación.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not Clash Arcade progress.</source>
        <translation>El archivo está dañado o no es progreso de Clash Arcade.</translation>
    </message>
    <message>
        <source>The file holds a replay that cannot be used.</source>
        <translation>El archivo contiene una repetición que no se puede usar.</translation>
    </message>
    <message>
        <source>The file is not Clash Arcade progress. Choose one made by Export.</source>
        <translation>El archivo no es progreso de Clash Arcade. Elige uno creado con Exportar.</translation>
    </message>
    <message>
        <source>The file is damaged: its version or its content is missing.</source>
        <translation>El archivo está dañado: falta su versión o su contenido.</translation>
    </message>
    <message>
        <source>The file is damaged: game {number} of its history cannot be read.</source>
        <translation>El archivo está dañado: no se puede leer la partida {number} de su historial.</translation>
    </message>
    <message>
        <source>The file is damaged: its content has changed since the export.</source>
        <translation>El archivo está dañado: su contenido cambió tras la exportación.</translation>
    </message>
    <message>
        <source>window</source>
        <translation>ventana</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Este juego no deja repetición.</translation>
    </message>
    <message>
        <source>The history comes from a newer version of Clash Arcade.</source>
        <translation>El historial es de una versión más reciente de Clash Arcade.</translation>
    </message>
    <message>
        <source>The history was damaged, and is rebuilt from your replays.</source>
        <translation>El historial estaba dañado y se reconstruye con tus repeticiones.</translation>
    </message>
    <message>
        <source>The {game} save comes from a newer version of Clash Arcade.</source>
        <translation>El guardado de {game} es de una versión más reciente de Clash Arcade.</translation>
    </message>
    <message>
        <source>The {game} save cannot be read.</source>
        <translation>No se puede leer el guardado de {game}.</translation>
    </message>
    <message>
        <source>The {game} save is damaged and cannot be moved.</source>
        <translation>El guardado de {game} está dañado y no se puede mover.</translation>
    </message>
    <message>
        <source>The last good copy was loaded.</source>
        <translation>Se cargó la última copia válida.</translation>
    </message>
    <message>
        <source>There was no good backup, so it starts over.</source>
        <translation>No quedaba ninguna copia válida, así que empieza de cero.</translation>
    </message>
    <message>
        <source>The {game} save was damaged.</source>
        <translation>El guardado de {game} estaba dañado.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>El archivo dañado se conserva como {file}.</translation>
    </message>
    <message>
        <source>More of the {game} save has been recovered.</source>
        <translation>El guardado de {game} vuelve a tener más contenido.</translation>
    </message>
    <message>
        <source>Part of the {game} save could not be used. The rest is kept.</source>
        <translation>Parte del guardado de {game} no encajaba; el resto se conserva.</translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>Hubo {n} cambio más.</numerusform>
            <numerusform>Hubo {n} cambios más.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is set aside in the file.</source>
        <translation>«{name}» queda apartado en el archivo.</translation>
    </message>
    <message>
        <source>“{name}” is lowered to {amount}.</source>
        <translation>«{name}» baja a {amount}.</translation>
    </message>
    <message>
        <source>“{name}” is taken from the backup.</source>
        <translation>«{name}» se toma de la copia de seguridad.</translation>
    </message>
    <message>
        <source>“{name}” starts afresh.</source>
        <translation>«{name}» empieza de cero.</translation>
    </message>
    <message>
        <source>“{name}” is back.</source>
        <translation>«{name}» ha vuelto.</translation>
    </message>
    <message>
        <source>Your run was repaired, and goes on.</source>
        <translation>Tu partida se reparó y continúa.</translation>
    </message>
    <message>
        <source>Your run could not go on, and was ended.</source>
        <translation>Tu partida no podía continuar y se terminó.</translation>
    </message>
    <message>
        <source>It is left untouched, and progress is not being saved.</source>
        <translation>Se deja intacto, y el progreso no se está guardando.</translation>
    </message>
    <message>
        <source>Progress is not being saved: the disk is full or the profile folder is read-only.</source>
        <translation>El progreso no se está guardando: el disco está lleno o la carpeta del perfil es de solo lectura.</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} es una carpeta. Elige un archivo.</translation>
    </message>
    <message>
        <source>{file} cannot be read. Check that you are allowed to open it.</source>
        <translation>No se puede leer {file}. Comprueba que tienes permiso para abrirlo.</translation>
    </message>
    <message>
        <source>{file} cannot be found.</source>
        <translation>No se encuentra {file}.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>Against {friend}</source>
        <translation>Contra {friend}</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contra un amigo</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Semilla {seed}</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>Conseguido el {day}</translation>
    </message>
    <message>
        <source>It unlocks {things}.</source>
        <translation>Desbloquea {things}.</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>achievements earned</comment>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>A tu alcance</translation>
    </message>
    <message>
        <source>Across all games</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>🔒 Locked</source>
        <translation>🔒 Bloqueado</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>Ganadas: {wins} de {games}</translation>
    </message>
    <message>
        <source>Beat {beaten} of {faced}</source>
        <translation>Vencido: {beaten} de {faced}</translation>
    </message>
    <message>
        <source>Keep playing to meet it.</source>
        <translation>Sigue jugando para descubrirlo.</translation>
    </message>
    <message>
        <source>Games won with {subject}</source>
        <translation>Victorias con {subject}</translation>
    </message>
    <message>
        <source>Times you beat {subject}</source>
        <translation>Victorias ante {subject}</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} te reta</translation>
    </message>
    <message>
        <source>A friend challenges you</source>
        <translation>Un amigo te reta</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>No se puede abrir esta partida</translation>
    </message>
    <message>
        <source>{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.</source>
        <translation>{name}, {stage}: {hp} PV y {score} puntos. Puntuación final: {goal}.</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>Contra {name}</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
    <message>
        <source>Battle {battle}</source>
        <translation>Combate {battle}</translation>
    </message>
    <message>
        <source>Floor {floor}</source>
        <translation>Piso {floor}</translation>
    </message>
    <message>
        <source>Fight {fight}</source>
        <translation>Pelea {fight}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last {n} games.</source>
        <translation>
            <numerusform>Ganaste {wins} de {n} partida.</numerusform>
            <numerusform>Ganaste {wins} de tus últimas {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {wins} of your last {count} games, and {earlier} of the {count} before.</source>
        <translation>Ganaste {wins} de tus últimas {count} partidas, y {earlier} de las {count} anteriores.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Clash Arcade.</source>
        <translation>Es de una versión más reciente de Clash Arcade.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>¡Empate total!</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>¡Superaste al fantasma!</translation>
    </message>
    <message>
        <source>The ghost stays ahead</source>
        <translation>El fantasma sigue delante</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>¡Superaste a {name}!</translation>
    </message>
    <message>
        <source>{name} stays ahead</source>
        <translation>{name} sigue delante</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Fin del duelo</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Stopped by {enemy}</source>
        <translation>Te detuvo {enemy}</translation>
    </message>
    <message>
        <source>Lv {level}</source>
        <translation>Nv {level}</translation>
    </message>
    <message>
        <source>Final deck</source>
        <translation>Mazo final</translation>
    </message>
    <message>
        <source>Hero and final deck</source>
        <translation>Héroe y mazo final</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Luchador</translation>
    </message>
    <message>
        <source>Where: {place}</source>
        <translation>Dónde: {place}</translation>
    </message>
    <message>
        <source>Tower cards</source>
        <translation>Cartas de la Torre</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Reliquias</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Pociones</translation>
    </message>
    <message>
        <source>Tower enemies</source>
        <translation>Enemigos de la Torre</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>Queda {n} día</numerusform>
            <numerusform>Quedan {n} días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>Queda {n} hora</numerusform>
            <numerusform>Quedan {n} horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>Queda {n} minuto</numerusform>
            <numerusform>Quedan {n} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>{creature} evolves into it at level {level}.</source>
        <translation>{creature} evoluciona a esta forma en el nivel {level}.</translation>
    </message>
    <message>
        <source>HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}</source>
        <translation>PV {hp} · Golpe {attack} · Ráfaga {burst} · Vel. {speed}</translation>
    </message>
    <message>
        <source>In the League</source>
        <translation>En la Liga</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Entrenadores</translation>
    </message>
    <message>
        <source>League moves</source>
        <translation>Técnicas de Liga</translation>
    </message>
    <message>
        <source>League items</source>
        <translation>Objetos de Liga</translation>
    </message>
    <message>
        <source>Your fighter.</source>
        <translation>Tu luchador.</translation>
    </message>
    <message>
        <source>Your rival, who has the same moves as you.</source>
        <translation>Tu rival, con los mismos movimientos que tú.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Luchadores</translation>
    </message>
    <message>
        <source>Beat Vexa, {health} health left</source>
        <translation>Victoria ante Vexa con {health} de vida</translation>
    </message>
    <message>
        <source>Lost to Vexa</source>
        <translation>Derrota ante Vexa</translation>
    </message>
    <message>
        <source>Drew with Vexa</source>
        <translation>Empate con Vexa</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Escalera diaria</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga diaria</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>a run</comment>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Saved progress</source>
        <translation>Progreso guardado</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>Partida sin terminar</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} PV</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Jugadas: {count}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} pts</translation>
    </message>
    <message>
        <source>Achievement earned: {names}</source>
        <translation>Logro conseguido: {names}</translation>
    </message>
    <message>
        <source>Under tournament rules</source>
        <translation>Con reglas de torneo</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Crown claimed!</source>
        <translation>¡Corona ganada!</translation>
    </message>
    <message>
        <source>The summit is yours!</source>
        <translation>¡La cima es tuya!</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>¡El título es tuyo!</translation>
    </message>
    <message>
        <source>Sorry to Interrupt</source>
        <translation>Perdón por interrumpir</translation>
    </message>
    <message>
        <source>Stagger enemies {goal} times in one run.</source>
        <translation>Aturde a los enemigos {goal} veces en una partida.</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Ni un rasguño</translation>
    </message>
    <message>
        <source>Win {goal} rounds in a row without losing HP to an attack.</source>
        <translation>Gana {goal} rondas seguidas sin que te alcance un golpe.</translation>
    </message>
    <message>
        <source>Slow Cooker</source>
        <translation>A fuego lento</translation>
    </message>
    <message>
        <source>Let Burn finish {goal} enemies in one run.</source>
        <translation>Remata a {goal} enemigos con Ardor en una partida.</translation>
    </message>
    <message>
        <source>The Cold Shoulder</source>
        <translation>Trato frío</translation>
    </message>
    <message>
        <source>Stack {goal} Chill on one enemy.</source>
        <translation>Acumula {goal} de Frío en un enemigo.</translation>
    </message>
    <message>
        <source>One of Everything</source>
        <translation>Un poco de todo</translation>
    </message>
    <message>
        <source>Have Burn, Chill and Doom on an enemy at once.</source>
        <translation>Ten Ardor, Frío y Condena a la vez en un enemigo.</translation>
    </message>
    <message>
        <source>For Whom the Bell Tolls</source>
        <translation>Por quién doblan las campanas</translation>
    </message>
    <message>
        <source>Let Doom finish a boss.</source>
        <translation>Remata a un jefe con Condena.</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Cañón de cristal</translation>
    </message>
    <message>
        <source>Beat a boss without playing a card that blocks.</source>
        <translation>Vence a un jefe sin jugar cartas de bloqueo.</translation>
    </message>
    <message>
        <source>A Short Reign</source>
        <translation>Reinado breve</translation>
    </message>
    <message>
        <source>Beat a boss within {turns} turns.</source>
        <translation>Vence a un jefe en {turns} turnos o menos.</translation>
    </message>
    <message>
        <source>Regime Change</source>
        <translation>Cambio de régimen</translation>
    </message>
    <message>
        <source>Beat each of the {goal} bosses.</source>
        <translation>Vence a los {goal} jefes.</translation>
    </message>
    <message>
        <source>On the Board</source>
        <translation>En el marcador</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Gana cualquier partida.</translation>
    </message>
    <message>
        <source>A Pocketful of Tokens</source>
        <translation>Un puñado de fichas</translation>
    </message>
    <message>
        <source>Win in {goal} different games or modes.</source>
        <translation>Gana en {goal} juegos o modos distintos.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Cazafantasmas</translation>
    </message>
    <message>
        <source>Take on a friend’s run, and beat its score.</source>
        <translation>Acepta la partida de un amigo y supera su puntuación.</translation>
    </message>
    <message>
        <source>Casting Call</source>
        <translation>Gran reparto</translation>
    </message>
    <message>
        <source>Win with {goal} different creatures and fighters.</source>
        <translation>Gana con {goal} criaturas y luchadores distintos.</translation>
    </message>
    <message>
        <source>Rogues’ Gallery</source>
        <translation>Galería de villanos</translation>
    </message>
    <message>
        <source>Beat {goal} different rivals, in any games.</source>
        <translation>Vence a {goal} rivales distintos, en cualquier juego.</translation>
    </message>
    <message>
        <source>The Grand Tour</source>
        <translation>La gran gira</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Daño infligido</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Mejor turno</translation>
    </message>
    <message>
        <source>Damage blocked</source>
        <translation>Daño bloqueado</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>Cartas jugadas</translation>
    </message>
    <message>
        <source>Hits landed</source>
        <translation>Golpes acertados</translation>
    </message>
    <message>
        <source>Hits in a row</source>
        <translation>Golpes seguidos</translation>
    </message>
    <message>
        <source>Heavy Is the Head</source>
        <translation>El peso de la corona</translation>
    </message>
    <message>
        <source>Win all {goal} battles, and claim the crown.</source>
        <translation>Gana los {goal} combates y consigue la corona.</translation>
    </message>
    <message>
        <source>Showstopper</source>
        <translation>Golpe de efecto</translation>
    </message>
    <message>
        <source>Deal {goal} damage in one turn.</source>
        <translation>Inflige {goal} de daño en un turno.</translation>
    </message>
    <message>
        <source>All Bark, No Bite</source>
        <translation>Perro ladrador</translation>
    </message>
    <message>
        <source>Take {goal} off one enemy’s attack with Venom.</source>
        <translation>Resta {goal} al ataque de un enemigo con Toxina.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Intocable</translation>
    </message>
    <message>
        <source>Win {goal} battles in one climb without losing HP to an attack.</source>
        <translation>Gana {goal} combates de un ascenso sin que te alcance un golpe.</translation>
    </message>
    <message>
        <source>Travelling Light</source>
        <translation>Ligero de equipaje</translation>
    </message>
    <message>
        <source>Win all {goal} battles without adding a card.</source>
        <translation>Gana los {goal} combates sin añadir cartas.</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Claim the crown with {hp} HP or less.</source>
        <translation>Gana la corona con {hp} PV o menos.</translation>
    </message>
    <message>
        <source>Two Rungs at a Time</source>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Claim the crown within {turns} turns.</source>
        <translation>Gana la corona en {turns} turnos o menos.</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>El pan de cada día</translation>
    </message>
    <message>
        <source>Win the Daily Ladder on {goal} different days.</source>
        <translation>Gana la Escalera diaria en {goal} días distintos.</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Mal de altura</translation>
    </message>
    <message>
        <source>Claim the crown of Ladder {goal}.</source>
        <translation>Gana la corona de la Escalera {goal}.</translation>
    </message>
    <message>
        <source>A Foot in the Door</source>
        <translation>Un pie dentro</translation>
    </message>
    <message>
        <source>Finish a climb that gets past the first floor.</source>
        <translation>Termina un ascenso que pase del primer piso.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>Finish a second climb.</source>
        <translation>Termina un segundo ascenso.</translation>
    </message>
    <message>
        <source>A Light in the Window</source>
        <translation>Una luz en la ventana</translation>
    </message>
    <message>
        <source>Finish a third climb.</source>
        <translation>Termina un tercer ascenso.</translation>
    </message>
    <message>
        <source>A Key of Your Own</source>
        <translation>Con llave propia</translation>
    </message>
    <message>
        <source>Finish a fourth climb.</source>
        <translation>Termina un cuarto ascenso.</translation>
    </message>
    <message>
        <source>Part of the Furniture</source>
        <translation>Como en casa</translation>
    </message>
    <message>
        <source>Finish a fifth climb.</source>
        <translation>Termina un quinto ascenso.</translation>
    </message>
    <message>
        <source>A Bone to Pick</source>
        <translation>Un hueso duro de roer</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal}.</source>
        <translation>Vence al jefe del piso {goal}.</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Juego de manos</translation>
    </message>
    <message>
        <source>Play {goal} cards in one turn.</source>
        <translation>Juega {goal} cartas en un turno.</translation>
    </message>
    <message>
        <source>Power Trip</source>
        <translation>Ebrio de poder</translation>
    </message>
    <message>
        <source>Have {goal} powers active in one fight.</source>
        <translation>Ten {goal} poderes activos en un combate.</translation>
    </message>
    <message>
        <source>Big Game Hunter</source>
        <translation>Caza mayor</translation>
    </message>
    <message>
        <source>Beat {goal} elites in one climb.</source>
        <translation>Vence a {goal} élites en un ascenso.</translation>
    </message>
    <message>
        <source>Double, Double</source>
        <translation>Caldero de bruja</translation>
    </message>
    <message>
        <source>Stack {goal} poison on one enemy.</source>
        <translation>Acumula {goal} de veneno en un enemigo.</translation>
    </message>
    <message>
        <source>Another Brick</source>
        <translation>Otro ladrillo</translation>
    </message>
    <message>
        <source>Hold {goal} block at once.</source>
        <translation>Ten {goal} de bloqueo a la vez.</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Ave nocturna</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} without ever sleeping.</source>
        <translation>Vence al jefe del piso {goal} sin dormir nunca.</translation>
    </message>
    <message>
        <source>Hand Luggage Only</source>
        <translation>Solo equipaje de mano</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} with {cards} cards or fewer.</source>
        <translation>Vence al jefe del piso {goal} con {cards} cartas o menos.</translation>
    </message>
    <message>
        <source>Season Ticket</source>
        <translation>Abono de temporada</translation>
    </message>
    <message>
        <source>Beat a boss in the weekly Tower of {goal} different weeks.</source>
        <translation>Vence a un jefe de la Torre semanal en {goal} semanas distintas.</translation>
    </message>
    <message>
        <source>A Room with a View</source>
        <translation>Habitación con vistas</translation>
    </message>
    <message>
        <source>Climb all {goal} floors, and win the summit.</source>
        <translation>Sube los {goal} pisos y conquista la cima.</translation>
    </message>
    <message>
        <source>Not a Hair out of Place</source>
        <translation>Sin despeinarse</translation>
    </message>
    <message>
        <source>Beat a boss without losing HP to an attack.</source>
        <translation>Vence a un jefe sin que te alcance un golpe.</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Tres banderas</translation>
    </message>
    <message>
        <source>Win the summit with each of the {goal} heroes.</source>
        <translation>Conquista la cima con los {goal} héroes.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Sobre las nubes</translation>
    </message>
    <message>
        <source>Win the summit at ascension {goal}.</source>
        <translation>Conquista la cima en la prueba {goal}.</translation>
    </message>
    <message>
        <source>Biggest hit</source>
        <translation>Mayor golpe</translation>
    </message>
    <message>
        <source>HP healed</source>
        <translation>PV curados</translation>
    </message>
    <message>
        <source>Knockouts</source>
        <translation>K. O.</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <translation>Vuelta a lo básico</translation>
    </message>
    <message>
        <source>Win without using Burst.</source>
        <translation>Gana sin usar Ráfaga.</translation>
    </message>
    <message>
        <source>Everyone Gets Home</source>
        <translation>Todos vuelven a casa</translation>
    </message>
    <message>
        <source>Win with all {goal} of your creatures standing.</source>
        <translation>Gana con tus {goal} criaturas en pie.</translation>
    </message>
    <message>
        <source>Saw It Coming</source>
        <translation>Se veía venir</translation>
    </message>
    <message>
        <source>Guard against {goal} Bursts, and still win within {rounds} rounds.</source>
        <translation>Cúbrete de {goal} Ráfagas y gana aun así en {rounds} rondas o menos.</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>En casa para merendar</translation>
    </message>
    <message>
        <source>Win within {rounds} rounds.</source>
        <translation>Gana en {rounds} rondas o menos.</translation>
    </message>
    <message>
        <source>Under New Management</source>
        <translation>Nueva dirección</translation>
    </message>
    <message>
        <source>Beat the Champion.</source>
        <translation>Vence al Campeón.</translation>
    </message>
    <message>
        <source>One-Monster Show</source>
        <translation>Monstruo orquesta</translation>
    </message>
    <message>
        <source>Knock out all {goal} rivals with one creature, without switching it out.</source>
        <translation>Derriba a los {goal} rivales con una criatura, sin cambiarla.</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>La última palabra</translation>
    </message>
    <message>
        <source>Down to your last creature, knock out all {goal} rivals.</source>
        <translation>Con tu última criatura, derriba a los {goal} rivales.</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>Evoluciones</translation>
    </message>
    <message>
        <source>Typecast</source>
        <translation>Justo mi tipo</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with a type advantage in one run.</source>
        <translation>Logra {goal} K. O. con ventaja de tipo en una partida.</translation>
    </message>
    <message>
        <source>Signed and Sealed</source>
        <translation>Firmado y sellado</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with signature moves in one run.</source>
        <translation>Logra {goal} K. O. con ataques estrella en una partida.</translation>
    </message>
    <message>
        <source>Return to Sender</source>
        <translation>Devolver al remitente</translation>
    </message>
    <message>
        <source>Finish {goal} battles of one run with a guard’s counter.</source>
        <translation>Termina {goal} combates de una partida con el contraataque de una guardia.</translation>
    </message>
    <message>
        <source>A Clean Sheet</source>
        <translation>Portería a cero</translation>
    </message>
    <message>
        <source>Win {goal} battles in a row with nobody fainting.</source>
        <translation>Gana {goal} combates seguidos sin que caiga nadie.</translation>
    </message>
    <message>
        <source>Walk It Off</source>
        <translation>Ya se pasará</translation>
    </message>
    <message>
        <source>Win {goal} badges without using Heal.</source>
        <translation>Gana {goal} medallas sin usar Curar.</translation>
    </message>
    <message>
        <source>Hall of Famer</source>
        <translation>Al Salón de la fama</translation>
    </message>
    <message>
        <source>Win all {goal} battles of the League.</source>
        <translation>Gana los {goal} combates de la Liga.</translation>
    </message>
    <message>
        <source>Ship of Theseus</source>
        <translation>El barco de Teseo</translation>
    </message>
    <message>
        <source>Win the League with {goal} species that you did not start with.</source>
        <translation>Gana la Liga con {goal} especies con las que no empezaste.</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>Cómo han crecido</translation>
    </message>
    <message>
        <source>See {goal} creatures evolve in one run.</source>
        <translation>Haz evolucionar a {goal} criaturas en una partida.</translation>
    </message>
    <message>
        <source>Creature Whisperer</source>
        <translation>Encantacriaturas</translation>
    </message>
    <message>
        <source>Recruit {goal} wild creatures in one run.</source>
        <translation>Gánate la confianza de {goal} criaturas salvajes en una partida.</translation>
    </message>
    <message>
        <source>Star Pupil</source>
        <translation>Matrícula de honor</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with learned moves in one run.</source>
        <translation>Logra {goal} K. O. con técnicas aprendidas en una partida.</translation>
    </message>
    <message>
        <source>Top of the League</source>
        <translation>En lo más alto</translation>
    </message>
    <message>
        <source>Win the League on tier {goal}.</source>
        <translation>Gana la Liga en el rango {goal}.</translation>
    </message>
    <message>
        <source>Blows guarded</source>
        <translation>Golpes bloqueados</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Poison costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>El veneno quita un {harm}&#xa0;% de los PV totales por ronda, durante {rounds} rondas.</translation>
    </message>
    <message>
        <source>{creature} is poisoned.</source>
        <translation>{creature} se envenena.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Frío</translation>
    </message>
    <message>
        <source>A chilled creature attacks last and deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Una criatura con frío ataca la última e inflige un {weakness}&#xa0;% menos, durante {rounds} rondas.</translation>
    </message>
    <message>
        <source>{creature} is chilled.</source>
        <translation>{creature} tirita de frío.</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Maldición</translation>
    </message>
    <message>
        <source>A cursed creature takes {frailty}% more, for {rounds} rounds.</source>
        <translation>Una criatura maldita recibe un {frailty}&#xa0;% más, durante {rounds} rondas.</translation>
    </message>
    <message>
        <source>{creature} is cursed.</source>
        <translation>{creature} sufre una maldición.</translation>
    </message>
    <message>
        <source>Flame Dash</source>
        <translation>Carrera ígnea</translation>
    </message>
    <message>
        <source>Hits before any other attack.</source>
        <translation>Golpea antes que cualquier otro ataque.</translation>
    </message>
    <message>
        <source>Meteor Dive</source>
        <translation>Meteorazo</translation>
    </message>
    <message>
        <source>Last Spark</source>
        <translation>Última chispa</translation>
    </message>
    <message>
        <source>Stoke</source>
        <translation>Avivar</translation>
    </message>
    <message>
        <source>Leech Vine</source>
        <translation>Liana voraz</translation>
    </message>
    <message>
        <source>Seed Volley</source>
        <translation>Semillazo</translation>
    </message>
    <message>
        <source>Hits, and from then on each rival that comes in loses {amount}% HP.</source>
        <translation>Golpea, y desde entonces cada rival que entra pierde un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>Venom Sting</source>
        <translation>Aguijón tóxico</translation>
    </message>
    <message>
        <source>Sunbath</source>
        <translation>Baño de sol</translation>
    </message>
    <message>
        <source>Restores {amount}% of its HP.</source>
        <translation>Recupera un {amount}&#xa0;% de sus PV.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Ola de frío</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Resaca</translation>
    </message>
    <message>
        <source>Hits last, and drags the rival’s next creature in.</source>
        <translation>Golpea al final y arrastra al combate a la siguiente criatura del rival.</translation>
    </message>
    <message>
        <source>Mist Step</source>
        <translation>Paso de niebla</translation>
    </message>
    <message>
        <source>Bubble Wall</source>
        <translation>Muro burbuja</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Rompiente</translation>
    </message>
    <message>
        <source>Hits hard, but after any other attack.</source>
        <translation>Pega fuerte, pero después de cualquier otro ataque.</translation>
    </message>
    <message>
        <source>Night Fang</source>
        <translation>Colmillo negro</translation>
    </message>
    <message>
        <source>Bad Dream</source>
        <translation>Pesadilla</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival with an ailment.</source>
        <translation>Inflige un {amount}&#xa0;% más a un rival que sufra algún mal.</translation>
    </message>
    <message>
        <source>Last Toll</source>
        <translation>Toque final</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Hits, and makes the rival’s Burst recharge.</source>
        <translation>Golpea, y la Ráfaga del rival debe recargarse de nuevo.</translation>
    </message>
    <message>
        <source>Tit for Tat</source>
        <translation>Ojo por ojo</translation>
    </message>
    <message>
        <source>Hits last, and {amount}% harder if it was hit in this round.</source>
        <translation>Golpea al final, y un {amount}&#xa0;% más fuerte si recibió un impacto en esta ronda.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Asalto</translation>
    </message>
    <message>
        <source>Deals {amount}% more as its first move after it comes in.</source>
        <translation>Inflige un {amount}&#xa0;% más si es su primera acción tras entrar.</translation>
    </message>
    <message>
        <source>Hits, and recharges its Burst.</source>
        <translation>Golpea y recarga su Ráfaga.</translation>
    </message>
    <message>
        <source>Halves this round’s hit, and counters it.</source>
        <translation>Reduce a la mitad el golpe de esta ronda y contraataca.</translation>
    </message>
    <message>
        <source>Guard and hit back {goal} times, and win the duel.</source>
        <translation>Bloquea un golpe y responde con otro, {goal} veces en un duelo que ganes.</translation>
    </message>
    <message>
        <source>Shadow Boxing</source>
        <translation>Boxeo de sombra</translation>
    </message>
    <message>
        <source>Land {goal} hits without being struck in between.</source>
        <translation>Acierta {goal} golpes seguidos sin recibir ninguno.</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>Última luz</translation>
    </message>
    <message>
        <source>Beat Vexa with {health} health or less.</source>
        <translation>Vence a Vexa con {health} de vida o menos.</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Luces fuera</translation>
    </message>
    <message>
        <source>Beat Vexa with {goal} health or more.</source>
        <translation>Vence a Vexa con {goal} de vida o más.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Especiales</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Correo aéreo</translation>
    </message>
    <message>
        <source>Land {goal} punches or kicks from the air, and win the match.</source>
        <translation>Acierta {goal} puños o patadas desde el aire y gana el duelo.</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <translation>Rompehielos</translation>
    </message>
    <message>
        <source>Punch or kick a frozen rival {goal} times, and win the match.</source>
        <translation>Da {goal} puños o patadas a un rival congelado y gana el duelo.</translation>
    </message>
    <message>
        <source>Bare Knuckles</source>
        <translation>A puño limpio</translation>
    </message>
    <message>
        <source>Win by a knockout without using your special move.</source>
        <translation>Gana por K. O. sin usar tu especial.</translation>
    </message>
    <message>
        <source>Triple Threat</source>
        <translation>Triple amenaza</translation>
    </message>
    <message>
        <source>Win by a knockout with each of the {goal} fighters.</source>
        <translation>Gana por K. O. con cada uno de los {goal} luchadores.</translation>
    </message>
    <message>
        <source>Picture Perfect</source>
        <translation>De manual</translation>
    </message>
    <message>
        <source>Knock a rival out without taking a hit in that round.</source>
        <translation>Noquea a un rival sin recibir un golpe en esa ronda.</translation>
    </message>
    <message>
        <source>Street Smart</source>
        <translation>La ley de la calle</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under the classic rules.</source>
        <translation>Noquea a la CPU en Experto con las reglas clásicas.</translation>
    </message>
    <message>
        <source>Roll the Credits</source>
        <translation>Títulos de crédito</translation>
    </message>
    <message>
        <source>Win all {goal} fights of Arcade.</source>
        <translation>Gana las {goal} peleas del Arcade.</translation>
    </message>
    <message>
        <source>Who’s the Boss?</source>
        <translation>¿Quién es el jefe?</translation>
    </message>
    <message>
        <source>Beat Arcade’s boss without losing a round.</source>
        <translation>Vence al jefe del Arcade sin perder una ronda.</translation>
    </message>
    <message>
        <source>High Score Table</source>
        <translation>Tabla de récords</translation>
    </message>
    <message>
        <source>Clear Arcade with {goal} different fighters.</source>
        <translation>Supera el Arcade con {goal} luchadores distintos.</translation>
    </message>
    <message>
        <source>One Coin</source>
        <translation>Una sola moneda</translation>
    </message>
    <message>
        <source>Win all {goal} fights without a continue.</source>
        <translation>Gana las {goal} peleas sin gastar créditos.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Best fight</source>
        <translation>Mejor pelea</translation>
    </message>
    <message>
        <source>Long-Distance Call</source>
        <translation>Larga distancia</translation>
    </message>
    <message>
        <source>Win an online match by a knockout.</source>
        <translation>Gana un duelo en línea por K. O.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>Counter-hits</source>
        <translation>Contraataques</translation>
    </message>
    <message>
        <source>Frequent Flyer</source>
        <translation>Viajero frecuente</translation>
    </message>
    <message>
        <source>Throw your rival {goal} times, and win the match.</source>
        <translation>Agarra a tu rival {goal} veces y gana el duelo.</translation>
    </message>
    <message>
        <source>The Grand Finale</source>
        <translation>El gran final</translation>
    </message>
    <message>
        <source>Knock a rival out with your super.</source>
        <translation>Noquea a un rival con tu súper.</translation>
    </message>
    <message>
        <source>Down but Not Out</source>
        <translation>Tocado, pero no hundido</translation>
    </message>
    <message>
        <source>Lose the first round, and win the match.</source>
        <translation>Pierde la primera ronda y gana el duelo.</translation>
    </message>
    <message>
        <source>No-Fly Zone</source>
        <translation>Prohibido volar</translation>
    </message>
    <message>
        <source>Uppercut a rival out of the air {goal} times in one match.</source>
        <translation>Derriba a un rival en el aire con un gancho {goal} veces en un duelo.</translation>
    </message>
    <message>
        <source>Hands Off</source>
        <translation>Las manos quietas</translation>
    </message>
    <message>
        <source>Break {goal} throws, and win the match.</source>
        <translation>Rompe {goal} agarres y gana el duelo.</translation>
    </message>
    <message>
        <source>Combo Platter</source>
        <translation>Plato combinado</translation>
    </message>
    <message>
        <source>Land a combo of {goal} hits.</source>
        <translation>Encadena un combo de {goal} golpes.</translation>
    </message>
    <message>
        <source>The Whole Repertoire</source>
        <translation>Todo el repertorio</translation>
    </message>
    <message>
        <source>Land {goal} different kinds of attack, and win the match.</source>
        <translation>Acierta {goal} tipos de ataque distintos y gana el duelo.</translation>
    </message>
    <message>
        <source>Black Belt</source>
        <translation>Cinturón negro</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under tournament rules.</source>
        <translation>Noquea a la CPU en Experto con las reglas de torneo.</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>ene</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>feb</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>abr</translation>
    </message>
    <message>
        <source>May</source>
        <translation>may</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>jun</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>jul</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>ago</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>oct</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>nov</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>dic</translation>
    </message>
    <message>
        <source>{monday} – {sunday}</source>
        <extracomment>A week, by its first and its last day. It also stands in &quot;The Tower of %1&quot;.</extracomment>
        <translation>{monday} al {sunday}</translation>
    </message>
    <message>
        <source>{first} – {last}</source>
        <extracomment>A span of days, where there is little room.</extracomment>
        <translation>{first} – {last}</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>{day} {month}</source>
        <translation>{day} {month}</translation>
    </message>
    <message>
        <source>Pick a hero, climb 24 floors, and build a deck that feels unfair.</source>
        <translation>Elige un héroe, sube 24 pisos y crea un mazo que parezca trampa.</translation>
    </message>
    <message>
        <source>the Alchemist</source>
        <translation>la Alquimista</translation>
    </message>
    <message>
        <source>Powder Horn</source>
        <translation>Cuerno de pólvora</translation>
    </message>
    <message>
        <source>Start each fight with a bomb of {amount}.</source>
        <translation>Empiezas cada combate con una bomba de {amount}.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Your bomb bursts at the end of the turn after it was made, and deals its size to every enemy.</source>
        <translation>Tu bomba estalla al final del turno siguiente a su creación e inflige su tamaño a cada enemigo.</translation>
    </message>
    <message>
        <source>Your bomb grows by {amount}.</source>
        <translation>Tu bomba crece en {amount}.</translation>
    </message>
    <message>
        <source>Black Bloom</source>
        <translation>Flor negra</translation>
    </message>
    <message>
        <source>Poison bites once more each turn.</source>
        <translation>El veneno actúa una vez más por turno.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Salitre</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb each turn.</source>
        <translation>Suma {amount} a tu bomba cada turno.</translation>
    </message>
    <message>
        <source>Chain Blast</source>
        <translation>En cadena</translation>
    </message>
    <message>
        <source>A bomb leaves a new one of {amount}% its size.</source>
        <translation>Una bomba deja otra con el {amount} % de su tamaño.</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Fiebre</translation>
    </message>
    <message>
        <source>When you pay HP, deal {amount} damage to all.</source>
        <translation>Al pagar PV, {amount} de daño a todos.</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Coágulo</translation>
    </message>
    <message>
        <source>When you pay HP, gain {amount} block.</source>
        <translation>Al pagar PV, +{amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Heartfire</source>
        <translation>Fervor</translation>
    </message>
    <message>
        <source>Each turn, pay 1 HP for {amount} energy.</source>
        <translation>Cada turno, paga 1 PV por {amount} de energía.</translation>
    </message>
    <message>
        <source>Gain half their poison as extra block.</source>
        <translation>Suma la mitad de su veneno al bloqueo.</translation>
    </message>
    <message>
        <source>It deals your bomb as extra damage.</source>
        <translation>Suma tu bomba al daño.</translation>
    </message>
    <message>
        <source>Gain half your bomb as extra block.</source>
        <translation>Suma media bomba al bloqueo.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each time you paid HP.</source>
        <translation>+{amount} por cada pago de PV.</translation>
    </message>
    <message>
        <source>It deals your missing HP as extra damage.</source>
        <translation>Suma tus PV perdidos al daño.</translation>
    </message>
    <message>
        <source>Your bomb bursts now.</source>
        <translation>Tu bomba estalla ya.</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Esporas</translation>
    </message>
    <message>
        <source>Tincture</source>
        <translation>Tintura</translation>
    </message>
    <message>
        <source>Quicken</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>All poison bites now.</source>
        <translation>Todo el veneno actúa ya.</translation>
    </message>
    <message>
        <source>Cracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Polvorín</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Bengala</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <translation>Parapeto</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>Pedernal</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Metralla</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Búnker</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>Gran estallido</translation>
    </message>
    <message>
        <source>Then multiply it by {amount}.</source>
        <translation>Luego multiplícala por {amount}.</translation>
    </message>
    <message>
        <source>Lancet</source>
        <translation>Lanceta</translation>
    </message>
    <message>
        <source>Scab</source>
        <translation>Costra</translation>
    </message>
    <message>
        <source>Red Mist</source>
        <translation>Niebla roja</translation>
    </message>
    <message>
        <source>Bitters</source>
        <translation>Amargo</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rencor</translation>
    </message>
    <message>
        <source>Leech Jar</source>
        <translation>Sanguijuelas</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>Última gota</translation>
    </message>
    <message>
        <source>Elites have {amount}% more HP.</source>
        <translation>Los élites tienen un {amount} % más de PV.</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% less.</source>
        <translation>Dormir cura un {amount} % menos.</translation>
    </message>
    <message>
        <source>Traders charge {amount}% more.</source>
        <translation>Los mercaderes cobran un {amount} % más.</translation>
    </message>
    <message>
        <source>You start with a Hex in your deck.</source>
        <translation>Empiezas con un Maleficio en el mazo.</translation>
    </message>
    <message>
        <source>Common enemies have {amount}% more HP.</source>
        <translation>Los enemigos comunes tienen un {amount} % más de PV.</translation>
    </message>
    <message>
        <source>Beating a boss heals only {amount}% of your HP.</source>
        <translation>Vencer a un jefe solo cura el {amount} % de tus PV.</translation>
    </message>
    <message>
        <source>You can carry one potion fewer.</source>
        <translation>Puedes llevar una poción menos.</translation>
    </message>
    <message>
        <source>Bosses have {amount}% more HP.</source>
        <translation>Los jefes tienen un {amount} % más de PV.</translation>
    </message>
    <message>
        <source>Enemies gain 1 might after every {amount} turns.</source>
        <translation>Los enemigos ganan 1 de fuerza cada {amount} turnos.</translation>
    </message>
    <message>
        <source>Bosses start with {amount} might.</source>
        <translation>Los jefes empiezan con {amount} de fuerza.</translation>
    </message>
    <message>
        <source>Belfry Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Helmet Snail</source>
        <translation>Caracol con yelmo</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Arañita</translation>
    </message>
    <message>
        <source>Angry Keg</source>
        <translation>Barril furioso</translation>
    </message>
    <message>
        <source>Troll Jailer</source>
        <translation>Trol carcelero</translation>
    </message>
    <message>
        <source>Broodmother</source>
        <translation>Madre araña</translation>
    </message>
    <message>
        <source>Flying Quill</source>
        <translation>Pluma voladora</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Gusano lector</translation>
    </message>
    <message>
        <source>Marble Bust</source>
        <translation>Busto de mármol</translation>
    </message>
    <message>
        <source>Ink Sprite</source>
        <translation>Duende de tinta</translation>
    </message>
    <message>
        <source>Head Librarian</source>
        <translation>Gran archivera</translation>
    </message>
    <message>
        <source>Ink Kraken</source>
        <translation>Kraken de tinta</translation>
    </message>
    <message>
        <source>Comet Pup</source>
        <translation>Cachorro cometa</translation>
    </message>
    <message>
        <source>Gale Harpy</source>
        <translation>Arpía del viento</translation>
    </message>
    <message>
        <source>Moon Acolyte</source>
        <translation>Acólito lunar</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>Veleta</translation>
    </message>
    <message>
        <source>Thunder Griffin</source>
        <translation>Grifo del trueno</translation>
    </message>
    <message>
        <source>Hollow Bell</source>
        <translation>Campana hueca</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The Wishing Well</source>
        <translation>El pozo de los deseos</translation>
    </message>
    <message>
        <source>Coins glitter far below. Something down there is counting them.</source>
        <translation>Al fondo brillan monedas. Algo ahí abajo las está contando.</translation>
    </message>
    <message>
        <source>Make a wish</source>
        <translation>Pedir un deseo</translation>
    </message>
    <message>
        <source>Climb down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>The Cold Anvil</source>
        <translation>El yunque frío</translation>
    </message>
    <message>
        <source>The smith is long gone, but his hammer still twitches.</source>
        <translation>El herrero se fue hace mucho, pero su martillo aún tiembla.</translation>
    </message>
    <message>
        <source>Guide the hammer</source>
        <translation>Guiar el martillo</translation>
    </message>
    <message>
        <source>Let it run wild</source>
        <translation>Dejarlo suelto</translation>
    </message>
    <message>
        <source>The Smiling Idol</source>
        <translation>El ídolo sonriente</translation>
    </message>
    <message>
        <source>It holds out a gift. Its other hand is behind its back.</source>
        <translation>Te tiende un regalo. La otra mano la tiene a la espalda.</translation>
    </message>
    <message>
        <source>Take the gift</source>
        <translation>Aceptarlo</translation>
    </message>
    <message>
        <source>Prise out an eye</source>
        <translation>Sacarle un ojo</translation>
    </message>
    <message>
        <source>The Warm Spring</source>
        <translation>El manantial tibio</translation>
    </message>
    <message>
        <source>There is just enough water for one long drink, or for two bottles.</source>
        <translation>Hay agua justa para un buen trago o para dos frascos.</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Beber</translation>
    </message>
    <message>
        <source>Fill the bottles</source>
        <translation>Llenar frascos</translation>
    </message>
    <message>
        <source>The Bored Skeleton</source>
        <translation>El esqueleto aburrido</translation>
    </message>
    <message>
        <source>He rattles two dice in his own ribs, and nods at your purse.</source>
        <translation>Agita dos dados entre sus costillas y señala tu bolsa.</translation>
    </message>
    <message>
        <source>Bet gold</source>
        <translation>Apostar oro</translation>
    </message>
    <message>
        <source>Bet blood</source>
        <translation>Apostar sangre</translation>
    </message>
    <message>
        <source>The Looking Glass</source>
        <translation>El espejo</translation>
    </message>
    <message>
        <source>Your reflection offers you something from its own pocket.</source>
        <translation>Tu reflejo te ofrece algo de su bolsillo.</translation>
    </message>
    <message>
        <source>Reach through</source>
        <translation>Meter la mano</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Romperlo</translation>
    </message>
    <message>
        <source>The Memory Moths</source>
        <translation>Las polillas del olvido</translation>
    </message>
    <message>
        <source>They eat what you know. For a fee, they eat only what you point at.</source>
        <translation>Se comen lo que sabes. Si pagas, solo lo que señales.</translation>
    </message>
    <message>
        <source>Pay the fee</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Let them feast</source>
        <translation>Dejar que coman</translation>
    </message>
    <message>
        <source>The Caged Scholar</source>
        <translation>La sabia enjaulada</translation>
    </message>
    <message>
        <source>She will teach you her best trick, if you bend the red-hot bars.</source>
        <translation>Te enseñará su mejor truco si doblas los barrotes al rojo.</translation>
    </message>
    <message>
        <source>Bend the bars</source>
        <translation>Doblarlos</translation>
    </message>
    <message>
        <source>Just listen</source>
        <translation>Solo escuchar</translation>
    </message>
    <message>
        <source>The Abandoned Feast</source>
        <translation>El banquete abandonado</translation>
    </message>
    <message>
        <source>The roast is still warm. So are the chairs.</source>
        <translation>El asado sigue caliente. Las sillas también.</translation>
    </message>
    <message>
        <source>Eat it all</source>
        <translation>Comerlo todo</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Picar algo</translation>
    </message>
    <message>
        <source>Pocket the silver</source>
        <translation>Robar la plata</translation>
    </message>
    <message>
        <source>The Collector</source>
        <translation>El coleccionista</translation>
    </message>
    <message>
        <source>He wants a relic that you found in the Tower, and offers a trade.</source>
        <translation>Quiere una reliquia que hayas hallado en la Torre y ofrece un trato.</translation>
    </message>
    <message>
        <source>Swap it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Venderla</translation>
    </message>
    <message>
        <source>The Hungry Cauldron</source>
        <translation>El caldero hambriento</translation>
    </message>
    <message>
        <source>It bubbles hopefully at your belt.</source>
        <translation>Burbujea esperanzado mirando tu cinturón.</translation>
    </message>
    <message>
        <source>Pour in a potion</source>
        <translation>Verter una poción</translation>
    </message>
    <message>
        <source>Taste the brew</source>
        <translation>Probarlo</translation>
    </message>
    <message>
        <source>The Rope Bridge</source>
        <translation>El puente colgante</translation>
    </message>
    <message>
        <source>A chest waits on the far side. Half of the planks do not.</source>
        <translation>Al otro lado espera un cofre. Falta la mitad de las tablas.</translation>
    </message>
    <message>
        <source>Run for it</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Hire the bat</source>
        <translation>Pagar al murciélago</translation>
    </message>
    <message>
        <source>The Last Climber</source>
        <translation>La última viajera</translation>
    </message>
    <message>
        <source>Her ghost guards her pack. She would rather be remembered than robbed.</source>
        <translation>Su fantasma guarda su mochila. Prefiere que la recuerden a que le roben.</translation>
    </message>
    <message>
        <source>Hear her story</source>
        <translation>Oír su historia</translation>
    </message>
    <message>
        <source>Rob her</source>
        <translation>Robarle</translation>
    </message>
    <message>
        <source>The Red Altar</source>
        <translation>El altar rojo</translation>
    </message>
    <message>
        <source>The groove in the stone is exactly as wide as your hand.</source>
        <translation>El surco de la piedra mide justo lo que tu mano.</translation>
    </message>
    <message>
        <source>Give a little</source>
        <translation>Dar un poco</translation>
    </message>
    <message>
        <source>Give a lot</source>
        <translation>Dar mucho</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>El reloj parado</translation>
    </message>
    <message>
        <source>Wind it forward to grow wiser, or back to grow younger.</source>
        <translation>Adelántalo para ser más sabio o atrásalo para ser más joven.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The Goblin Toll</source>
        <translation>El peaje goblin</translation>
    </message>
    <message>
        <source>Three goblins in one coat demand a toll.</source>
        <translation>Tres goblins en un solo abrigo exigen peaje.</translation>
    </message>
    <message>
        <source>Pay up</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Push past</source>
        <translation>Empujar</translation>
    </message>
    <message>
        <source>Crawl under</source>
        <translation>Gatear</translation>
    </message>
    <message>
        <source>The Night Garden</source>
        <translation>El jardín nocturno</translation>
    </message>
    <message>
        <source>One flower heals, one hardens, and one only whispers.</source>
        <translation>Una flor cura, otra endurece y otra solo susurra.</translation>
    </message>
    <message>
        <source>The white one</source>
        <translation>La blanca</translation>
    </message>
    <message>
        <source>The thorny one</source>
        <translation>La espinosa</translation>
    </message>
    <message>
        <source>The black one</source>
        <translation>La negra</translation>
    </message>
    <message>
        <source>The Printing Press</source>
        <translation>La imprenta</translation>
    </message>
    <message>
        <source>It copies any spell, and smudges every second page.</source>
        <translation>Copia cualquier hechizo y emborrona una página de cada dos.</translation>
    </message>
    <message>
        <source>Print one</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Buy good ink</source>
        <translation>Comprar tinta</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Lunge</source>
        <translation>Estocada</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Acopio</translation>
    </message>
    <message>
        <source>Pilfer</source>
        <translation>Hurto</translation>
    </message>
    <message>
        <source>Poultice</source>
        <translation>Emplasto</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Mirada</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Granizo</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Peñasco</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Viento a favor</translation>
    </message>
    <message>
        <source>Dragon Spit</source>
        <translation>Baba de dragón</translation>
    </message>
    <message>
        <source>Bottled Storm</source>
        <translation>Frasco de tormenta</translation>
    </message>
    <message>
        <source>Granite Milk</source>
        <translation>Leche de granito</translation>
    </message>
    <message>
        <source>Troll Broth</source>
        <translation>Caldo de trol</translation>
    </message>
    <message>
        <source>Giant’s Sweat</source>
        <translation>Sudor de gigante</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Azogue</translation>
    </message>
    <message>
        <source>Owl Tea</source>
        <translation>Té de búho</translation>
    </message>
    <message>
        <source>Adder Juice</source>
        <translation>Jugo de víbora</translation>
    </message>
    <message>
        <source>Winter Flask</source>
        <translation>Frasco invernal</translation>
    </message>
    <message>
        <source>Glass Acid</source>
        <translation>Ácido de vidrio</translation>
    </message>
    <message>
        <source>Slow Honey</source>
        <translation>Miel lenta</translation>
    </message>
    <message>
        <source>Berserk Brew</source>
        <translation>Brebaje de furia</translation>
    </message>
    <message>
        <source>You have 1 more energy each turn.</source>
        <translation>+1 de energía cada turno.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Hucha</translation>
    </message>
    <message>
        <source>You find {amount}% more gold.</source>
        <translation>Encuentras un {amount} % más de oro.</translation>
    </message>
    <message>
        <source>Guild Seal</source>
        <translation>Sello gremial</translation>
    </message>
    <message>
        <source>Traders charge you {amount}% less.</source>
        <translation>Los mercaderes te cobran un {amount} % menos.</translation>
    </message>
    <message>
        <source>Bandolier</source>
        <translation>Bandolera</translation>
    </message>
    <message>
        <source>You can carry one more potion, and each heals {amount} HP.</source>
        <translation>Llevas una poción más, y cada una cura {amount} PV.</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>Colcha</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% more.</source>
        <translation>Dormir cura un {amount} % más.</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Muela</translation>
    </message>
    <message>
        <source>Each rest also upgrades a card at random.</source>
        <translation>Cada descanso mejora además una carta al azar.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Card rewards have one more card to choose from.</source>
        <translation>Tras un combate eliges entre una carta más.</translation>
    </message>
    <message>
        <source>Bent Compass</source>
        <translation>Brújula torcida</translation>
    </message>
    <message>
        <source>Each unknown room gives {amount} max HP.</source>
        <translation>Cada sala desconocida da {amount} PV máx.</translation>
    </message>
    <message>
        <source>Trophy Horn</source>
        <translation>Cuerno de caza</translation>
    </message>
    <message>
        <source>Against an elite or a boss, start with {amount} attack.</source>
        <translation>Contra un élite o un jefe, empiezas con {amount} de ataque.</translation>
    </message>
    <message>
        <source>Raven Skull</source>
        <translation>Cráneo de cuervo</translation>
    </message>
    <message>
        <source>When an enemy dies, deal {amount} damage to the rest.</source>
        <translation>Cuando cae un enemigo, los demás sufren {amount} de daño.</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy is kept for your next turn.</source>
        <translation>Guardas hasta {amount} de energía para el próximo turno.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>When you play a power, gain {amount} block.</source>
        <translation>Al jugar un poder, +{amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Silk Bookmark</source>
        <translation>Marcador de seda</translation>
    </message>
    <message>
        <source>When you play a power, draw a card.</source>
        <translation>Al jugar un poder, roba una carta.</translation>
    </message>
    <message>
        <source>Tin Shield</source>
        <translation>Escudo de lata</translation>
    </message>
    <message>
        <source>Gain {amount} block when your turn ends.</source>
        <translation>+{amount} de bloqueo al acabar tu turno.</translation>
    </message>
    <message>
        <source>Tuning Fork</source>
        <translation>Diapasón</translation>
    </message>
    <message>
        <source>When a card echoes, gain {amount} block.</source>
        <translation>Cada eco da {amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Barber’s Razor</source>
        <translation>Navaja</translation>
    </message>
    <message>
        <source>Your cards deal {amount}% more damage.</source>
        <translation>Tus cartas hacen un {amount} % más de daño.</translation>
    </message>
    <message>
        <source>Mason’s Trowel</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Your cards give {amount}% more block.</source>
        <translation>Tus cartas dan un {amount} % más de bloqueo.</translation>
    </message>
    <message>
        <source>Sulphur Lump</source>
        <translation>Azufre</translation>
    </message>
    <message>
        <source>Your bomb deals {amount} more damage.</source>
        <translation>Tu bomba hace {amount} de daño más.</translation>
    </message>
    <message>
        <source>Earmuffs</source>
        <translation>Orejeras</translation>
    </message>
    <message>
        <source>When your bomb bursts, gain {amount} block.</source>
        <translation>Al estallar tu bomba, +{amount} de bloqueo.</translation>
    </message>
    <message>
        <source>Garnet Ring</source>
        <translation>Anillo de granate</translation>
    </message>
    <message>
        <source>When you pay HP, add {amount} to your bomb.</source>
        <translation>Al pagar PV, suma {amount} a tu bomba.</translation>
    </message>
    <message>
        <source>Moth Jar</source>
        <translation>Tarro de polillas</translation>
    </message>
    <message>
        <source>Start each fight with {amount} more wisps.</source>
        <translation>Empiezas cada combate con {amount} centellas más.</translation>
    </message>
    <message>
        <source>When you spend wisps, gain {amount} energy.</source>
        <translation>Al gastar centellas, +{amount} de energía.</translation>
    </message>
    <message>
        <source>Rag Doll</source>
        <translation>Muñeca de trapo</translation>
    </message>
    <message>
        <source>When you gain a Hex, light a wisp.</source>
        <translation>Al recibir un Maleficio, enciende una centella.</translation>
    </message>
    <message>
        <source>Iron Crown</source>
        <translation>Corona de hierro</translation>
    </message>
    <message>
        <source>You can no longer gain gold.</source>
        <translation>Ya no encuentras oro.</translation>
    </message>
    <message>
        <source>Dragon Heart</source>
        <translation>Corazón de dragón</translation>
    </message>
    <message>
        <source>You lose 14 max HP.</source>
        <translation>Pierdes 14 PV máx.</translation>
    </message>
    <message>
        <source>Cracked Orb</source>
        <translation>Orbe agrietado</translation>
    </message>
    <message>
        <source>Each fight starts with two Hexes in your draw pile.</source>
        <translation>Cada combate empieza con dos Maleficios en la pila.</translation>
    </message>
    <message>
        <source>Giant’s Glove</source>
        <translation>Guante de gigante</translation>
    </message>
    <message>
        <source>You can play only four cards in a turn.</source>
        <translation>Solo puedes jugar cuatro cartas por turno.</translation>
    </message>
    <message>
        <source>Stone Skin</source>
        <translation>Piel de piedra</translation>
    </message>
    <message>
        <source>Your block stays from turn to turn.</source>
        <translation>Tu bloqueo dura de un turno a otro.</translation>
    </message>
    <message>
        <source>Your cards deal 15% less damage.</source>
        <translation>Tus cartas hacen un 15 % menos de daño.</translation>
    </message>
    <message>
        <source>Red Banner</source>
        <translation>Pendón rojo</translation>
    </message>
    <message>
        <source>Enemies have {amount}% less HP.</source>
        <translation>Los enemigos tienen un {amount} % menos de PV.</translation>
    </message>
    <message>
        <source>They start with 1 might.</source>
        <translation>Empiezan con 1 de fuerza.</translation>
    </message>
    <message>
        <source>Night Goblet</source>
        <translation>Copa nocturna</translation>
    </message>
    <message>
        <source>Heal {amount} HP after each fight.</source>
        <translation>Cura {amount} PV tras cada combate.</translation>
    </message>
    <message>
        <source>Sleep heals nothing.</source>
        <translation>Dormir no cura.</translation>
    </message>
    <message>
        <source>Gold Mask</source>
        <translation>Máscara de oro</translation>
    </message>
    <message>
        <source>Start each fight with 1 attack for every {amount} gold you have.</source>
        <translation>Empiezas con 1 de ataque por cada {amount} de oro.</translation>
    </message>
    <message>
        <source>Traders charge you 50% more.</source>
        <translation>Los mercaderes te cobran un 50 % más.</translation>
    </message>
    <message>
        <source>Third Eye</source>
        <translation>Tercer ojo</translation>
    </message>
    <message>
        <source>Draw one more card each turn.</source>
        <translation>Roba una carta más cada turno.</translation>
    </message>
    <message>
        <source>Card rewards have one fewer card to choose from.</source>
        <translation>Tras un combate eliges entre una carta menos.</translation>
    </message>
    <message>
        <source>the Spellblade</source>
        <translation>la Hoja Arcana</translation>
    </message>
    <message>
        <source>Silver Chime</source>
        <translation>Campanilla de plata</translation>
    </message>
    <message>
        <source>Every seventh card of a fight is played twice. Its echo counts as a card.</source>
        <translation>Cada séptima carta de un combate se juega dos veces. Su eco cuenta como carta.</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Piedra angular</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Your first card of each turn is played twice.</source>
        <translation>Tu primera carta de cada turno se juega dos veces.</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>Armónico</translation>
    </message>
    <message>
        <source>Gain {amount} attack whenever a card echoes.</source>
        <translation>Cada eco da {amount} de ataque.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each card played this turn.</source>
        <translation>+{amount} por carta jugada este turno.</translation>
    </message>
    <message>
        <source>Gain your attack as extra block.</source>
        <translation>Suma tu ataque al bloqueo.</translation>
    </message>
    <message>
        <source>Multiply your attack by {amount}.</source>
        <translation>Multiplica tu ataque por {amount}.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Hone</source>
        <translation>Afilar</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Cenit</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>Estelada</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>Sillería</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Cadencia</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>Vengativo</translation>
    </message>
    <message>
        <source>It gains {amount} might when an ally dies.</source>
        <translation>Gana {amount} de fuerza cuando cae un aliado.</translation>
    </message>
    <message>
        <source>Volatile</source>
        <translation>Volátil</translation>
    </message>
    <message>
        <source>When it dies, it deals {amount} damage to you. You can block that.</source>
        <translation>Al caer te hace {amount} de daño. El bloqueo lo absorbe.</translation>
    </message>
    <message>
        <source>It bursts for {amount}.</source>
        <translation>Estalla con {amount} de daño.</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Ladrón</translation>
    </message>
    <message>
        <source>An attack that hurts you steals {amount} gold.</source>
        <translation>Un ataque que te hiera roba {amount} de oro.</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Concha</translation>
    </message>
    <message>
        <source>It gains {amount} block after each hit.</source>
        <translation>Gana {amount} de bloqueo tras cada golpe.</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Its hits deal {amount} more for each living ally.</source>
        <translation>Cada golpe suyo hace {amount} más por aliado en pie.</translation>
    </message>
    <message>
        <source>Plated</source>
        <translation>Blindado</translation>
    </message>
    <message>
        <source>Its block stays from turn to turn.</source>
        <translation>Su bloqueo dura de un turno a otro.</translation>
    </message>
    <message>
        <source>Ink Blot</source>
        <translation>Borrón</translation>
    </message>
    <message>
        <source>After each move, it puts {amount} Hex on top of your draw pile.</source>
        <translation>Tras cada acción pone {amount}× Maleficio sobre tu pila de robo.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Once at half its HP, it sheds half of its ailments and gains {amount} might.</source>
        <translation>Una vez, a mitad de PV, se quita la mitad de sus males y gana {amount} de fuerza.</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>¡Se enciende!</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Tañido</translation>
    </message>
    <message>
        <source>It gains 1 might for every {amount} cards that you play.</source>
        <translation>Gana 1 de fuerza por cada {amount} cartas que juegas.</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Aturdido</translation>
    </message>
    <message>
        <source>While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each turn.</source>
        <translation>Mientras estés aturdido, tus cartas hacen un {dazed} % menos. Baja 1 cada turno.</translation>
    </message>
    <message>
        <source>You are dazed.</source>
        <translation>Quedas aturdido.</translation>
    </message>
    <message>
        <source>Brittle</source>
        <translation>Frágil</translation>
    </message>
    <message>
        <source>While you are brittle, your cards give {brittle}% less block. Drops by 1 each turn.</source>
        <translation>Mientras estés frágil, tus cartas bloquean un {brittle} % menos. Baja 1 cada turno.</translation>
    </message>
    <message>
        <source>You turn brittle.</source>
        <translation>Quedas frágil.</translation>
    </message>
    <message>
        <source>{creature} is evolving!</source>
        <translation>¡{creature} está evolucionando!</translation>
    </message>
    <message>
        <source>HP {old_hp} → {hp} · Strike {old_attack} → {attack}</source>
        <translation>PV {old_hp} → {hp} · Golpe {old_attack} → {attack}</translation>
    </message>
    <message>
        <source>{creature} has become {form}!</source>
        <translation>¡{creature} se ha convertido en {form}!</translation>
    </message>
    <message>
        <source>Raise a squad, read eight trainers, and face a Champion.</source>
        <translation>Cría un equipo, descifra a ocho entrenadores y lucha por el título.</translation>
    </message>
    <message>
        <source>Evolves at level {level}.</source>
        <translation>Evoluciona en el nivel {level}.</translation>
    </message>
    <message>
        <source>{type} type, {power}% of a Strike.</source>
        <translation>Tipo {type}, {power}&#xa0;% de un Golpe.</translation>
    </message>
    <message>
        <source>{power}% of a Strike.</source>
        <translation>{power}&#xa0;% de un Golpe.</translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>Tarda {n} ronda en recargarse.</numerusform>
            <numerusform>Tarda {n} rondas en recargarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>{new} It replaces {old}.</source>
        <translation>{new} Sustituye a {old}.</translation>
    </message>
    <message>
        <source>One more of each trainer’s creatures holds an item.</source>
        <translation>Una criatura más de cada entrenador lleva un objeto.</translation>
    </message>
    <message>
        <source>{wounds_kept}% of the damage you take carries over.</source>
        <translation>Tus criaturas conservan el {wounds_kept}&#xa0;% de sus heridas.</translation>
    </message>
    <message>
        <source>Each trainer has one more Heal.</source>
        <translation>Cada entrenador tiene una cura más.</translation>
    </message>
    <message>
        <source>A camp offers only two things.</source>
        <translation>Un campamento solo ofrece dos cosas.</translation>
    </message>
    <message>
        <source>The trainers’ creatures are {levels} levels higher.</source>
        <translation>Las criaturas de los entrenadores tienen {levels} niveles más.</translation>
    </message>
    <message>
        <source>Lucky Knot</source>
        <translation>Nudo de suerte</translation>
    </message>
    <message>
        <source>Once in a battle, it survives a knock-out with 1 HP.</source>
        <translation>Una vez por combate, resiste un K. O. con 1 PV.</translation>
    </message>
    <message>
        <source>Sun Berry</source>
        <translation>Baya solar</translation>
    </message>
    <message>
        <source>Once in a battle, a hit that leaves it at half HP or less restores {amount}%.</source>
        <translation>Una vez por combate, recupera un {amount}&#xa0;% si un impacto le deja medios PV o menos.</translation>
    </message>
    <message>
        <source>Wind-up Key</source>
        <translation>Llave de cuerda</translation>
    </message>
    <message>
        <source>Swift Feather</source>
        <translation>Pluma veloz</translation>
    </message>
    <message>
        <source>Its attacks come first.</source>
        <translation>Sus ataques van primero.</translation>
    </message>
    <message>
        <source>Its attacks are never weak, and deal {amount}% more.</source>
        <translation>Sus ataques nunca son débiles e infligen un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>Sombrilla</translation>
    </message>
    <message>
        <source>No attack is strong against it.</source>
        <translation>Ningún ataque es fuerte en su contra.</translation>
    </message>
    <message>
        <source>Thorn Collar</source>
        <translation>Collar de púas</translation>
    </message>
    <message>
        <source>When it uses Guard, the rival loses {amount}% HP.</source>
        <translation>Al usar Guardia, el rival pierde un {amount} % de PV.</translation>
    </message>
    <message>
        <source>Tea Flask</source>
        <translation>Termo de té</translation>
    </message>
    <message>
        <source>When it Heals, it also guards.</source>
        <translation>Al usar Curar, también se cubre.</translation>
    </message>
    <message>
        <source>Baton</source>
        <translation>Testigo</translation>
    </message>
    <message>
        <source>It guards in the round in which it switches in.</source>
        <translation>Se cubre en la ronda en que entra con un cambio.</translation>
    </message>
    <message>
        <source>Encore Bell</source>
        <translation>Campana del bis</translation>
    </message>
    <message>
        <source>A knock-out or a Heal gives it back its signature move.</source>
        <translation>Lograr un K. O. o usar Curar le devuelve su ataque estrella.</translation>
    </message>
    <message>
        <source>War Paint</source>
        <translation>Pintura bélica</translation>
    </message>
    <message>
        <source>It deals {amount}% more, but cannot Guard.</source>
        <translation>Inflige un {amount}&#xa0;% más, pero no puede usar Guardia.</translation>
    </message>
    <message>
        <source>Leech Tooth</source>
        <translation>Diente vampiro</translation>
    </message>
    <message>
        <source>It regains {amount}% of the damage that it deals.</source>
        <translation>Recupera el {amount}&#xa0;% del daño que inflige.</translation>
    </message>
    <message>
        <source>Hot Coal</source>
        <translation>Ascua</translation>
    </message>
    <message>
        <source>Mint Leaf</source>
        <translation>Hoja de menta</translation>
    </message>
    <message>
        <source>It is immune to ailments, and regains {amount}% HP each round.</source>
        <translation>Es inmune a los males y recupera un {amount}&#xa0;% de PV por ronda.</translation>
    </message>
    <message>
        <source>Pillow</source>
        <translation>Almohada</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round on the bench.</source>
        <translation>En la reserva, recupera un {amount}&#xa0;% de PV por ronda.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Whoever knocks it out loses {amount}% HP.</source>
        <translation>Quien derribe a esta criatura pierde un {amount}&#xa0;% de PV.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <translation>Cascarón</translation>
    </message>
    <message>
        <source>The first hit on it in a battle deals {amount}% less.</source>
        <translation>El primer impacto que recibe en un combate inflige un {amount}&#xa0;% menos.</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>After each Strike, it deals {amount}% more until it leaves.</source>
        <translation>Tras cada Golpe, inflige un {amount}&#xa0;% más hasta que se retire.</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Cincel</translation>
    </message>
    <message>
        <source>It ignores a guard, and deals {amount}% more.</source>
        <translation>Ignora la guardia e inflige un {amount}&#xa0;% más.</translation>
    </message>
    <message>
        <source>Restless fox kit with a burning brush.</source>
        <translation>Zorrito inquieto con la cola en llamas.</translation>
    </message>
    <message>
        <source>Head Start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Deals {amount}% more with its first move after it comes in.</source>
        <translation>Inflige un {amount}&#xa0;% más con su primera acción tras entrar.</translation>
    </message>
    <message>
        <source>Foxfire</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Hits, and switches to your next creature.</source>
        <translation>Golpea y cambia a tu siguiente criatura.</translation>
    </message>
    <message>
        <source>Stubborn ram with a fleece of live coals.</source>
        <translation>Carnero testarudo con un vellón de brasas.</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>Testarudo</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Embestida</translation>
    </message>
    <message>
        <source>Hits very hard, and costs it {amount}% of the damage.</source>
        <translation>Pega muy fuerte, pero sufre el {amount}&#xa0;% del daño.</translation>
    </message>
    <message>
        <source>Leaf-eared hare that never sits still.</source>
        <translation>Liebre con orejas de hoja que nunca se está quieta.</translation>
    </message>
    <message>
        <source>Light Feet</source>
        <translation>Pies ligeros</translation>
    </message>
    <message>
        <source>Spring Kick</source>
        <translation>Patada resorte</translation>
    </message>
    <message>
        <source>Hits, and deals {amount}% more until it leaves.</source>
        <translation>Golpea, y luego inflige un {amount}&#xa0;% más hasta que se retire.</translation>
    </message>
    <message>
        <source>Round little bee with petals for wings.</source>
        <translation>Abejita redonda con pétalos por alas.</translation>
    </message>
    <message>
        <source>Nectar</source>
        <translation>Néctar</translation>
    </message>
    <message>
        <source>When it uses Guard, it regains {amount}% HP.</source>
        <translation>Al usar Guardia, recupera un {amount} % de PV.</translation>
    </message>
    <message>
        <source>Pollen Bomb</source>
        <translation>Bomba de polen</translation>
    </message>
    <message>
        <source>Hits, and poisons the rival.</source>
        <translation>Golpea y envenena al rival.</translation>
    </message>
    <message>
        <source>Proud crab that guards a single pearl.</source>
        <translation>Cangrejo orgulloso que custodia una sola perla.</translation>
    </message>
    <message>
        <source>Hard Shell</source>
        <translation>Concha dura</translation>
    </message>
    <message>
        <source>Vice Claw</source>
        <translation>Tenaza</translation>
    </message>
    <message>
        <source>Hits, and ignores a guard.</source>
        <translation>Golpea e ignora la guardia.</translation>
    </message>
    <message>
        <source>Cheerful penguin that slides into battle.</source>
        <translation>Pingüino alegre que entra deslizándose al combate.</translation>
    </message>
    <message>
        <source>Thick Down</source>
        <translation>Plumón espeso</translation>
    </message>
    <message>
        <source>It is immune to ailments.</source>
        <translation>Es inmune a los males.</translation>
    </message>
    <message>
        <source>Snowslide</source>
        <translation>Alud</translation>
    </message>
    <message>
        <source>Hits, and chills the rival.</source>
        <translation>Golpea y enfría al rival.</translation>
    </message>
    <message>
        <source>Fluffy moth that sheds unlucky dust.</source>
        <translation>Polilla peluda que suelta un polvo de mala suerte.</translation>
    </message>
    <message>
        <source>Moon Dust</source>
        <translation>Polvo lunar</translation>
    </message>
    <message>
        <source>Moon Dance</source>
        <translation>Danza lunar</translation>
    </message>
    <message>
        <source>Hits, and curses the rival.</source>
        <translation>Golpea y maldice al rival.</translation>
    </message>
    <message>
        <source>Dreamy jellyfish with a sky in its bell.</source>
        <translation>Medusa soñadora con un cielo en su campana.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>A la deriva</translation>
    </message>
    <message>
        <source>Star Veil</source>
        <translation>Velo estelar</translation>
    </message>
    <message>
        <source>Hits first, and halves the next two hits on it.</source>
        <translation>Golpea primero y reduce a la mitad los dos próximos impactos que reciba.</translation>
    </message>
    <message>
        <source>The Hot Spring</source>
        <translation>Las aguas termales</translation>
    </message>
    <message>
        <source>Steam rises between the rocks. Something glints at the scalding bottom.</source>
        <translation>Sube vapor entre las rocas. Algo brilla en el fondo hirviente.</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Darse un baño</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Zambullirse</translation>
    </message>
    <message>
        <source>The Old Master</source>
        <translation>La vieja maestra</translation>
    </message>
    <message>
        <source>She was the Champion fifty years ago, and has forgotten nothing.</source>
        <translation>Fue la Campeona hace cincuenta años y no ha olvidado nada.</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Tomar una clase</translation>
    </message>
    <message>
        <source>Spar with her</source>
        <translation>Medirse con ella</translation>
    </message>
    <message>
        <source>The Lone Egg</source>
        <translation>El huevo solitario</translation>
    </message>
    <message>
        <source>It is warm, it is wobbling, and nobody has come back for it.</source>
        <translation>Está tibio, se mueve y nadie ha vuelto a buscarlo.</translation>
    </message>
    <message>
        <source>Hatch it</source>
        <translation>Incubarlo</translation>
    </message>
    <message>
        <source>Take it to a ranger</source>
        <translation>Dárselo al guarda</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>La estrella caída</translation>
    </message>
    <message>
        <source>It hums in its crater, and your squad cannot look away.</source>
        <translation>Zumba en su cráter, y tu equipo no puede dejar de mirarla.</translation>
    </message>
    <message>
        <source>Touch it</source>
        <translation>Tocarla</translation>
    </message>
    <message>
        <source>Gather the splinters</source>
        <translation>Recoger los trozos</translation>
    </message>
    <message>
        <source>The Toll Bridge</source>
        <translation>El puente de peaje</translation>
    </message>
    <message>
        <source>The keeper’s inn has soft beds. The river below is free, and very cold.</source>
        <translation>La posada del guardián tiene camas mullidas. El río de abajo es gratis, y está helado.</translation>
    </message>
    <message>
        <source>Pay, and stay the night</source>
        <translation>Pagar y hacer noche</translation>
    </message>
    <message>
        <source>Swim across</source>
        <translation>Cruzar a nado</translation>
    </message>
    <message>
        <source>The Odd Berries</source>
        <translation>Las bayas raras</translation>
    </message>
    <message>
        <source>The blue ones are supper. Nobody knows what the striped ones are.</source>
        <translation>Las azules son la cena. Nadie sabe qué son las de rayas.</translation>
    </message>
    <message>
        <source>Eat the blue ones</source>
        <translation>Comer las azules</translation>
    </message>
    <message>
        <source>Try a striped one</source>
        <translation>Probar una de rayas</translation>
    </message>
    <message>
        <source>The Carnival</source>
        <translation>La feria</translation>
    </message>
    <message>
        <source>“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”</source>
        <translation>«¡Gira la ruleta! ¡Haz sonar la campana! ¡Todos ganan, tarde o temprano!»</translation>
    </message>
    <message>
        <source>Spin the wheel</source>
        <translation>Girar la ruleta</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>Tocar la campana</translation>
    </message>
    <message>
        <source>The Mossy Shrine</source>
        <translation>El altar musgoso</translation>
    </message>
    <message>
        <source>The carving says: “Give what you have, and get what you lack.”</source>
        <translation>La inscripción dice: «Da lo que tienes y recibe lo que te falta».</translation>
    </message>
    <message>
        <source>Offer memories</source>
        <translation>Ofrecer recuerdos</translation>
    </message>
    <message>
        <source>Offer coins</source>
        <translation>Ofrecer monedas</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>La tormenta</translation>
    </message>
    <message>
        <source>The sky turns black. There is a cave here, and a lightning rod on the ridge.</source>
        <translation>El cielo se pone negro. Aquí hay una cueva, y en la cresta, un pararrayos.</translation>
    </message>
    <message>
        <source>Take shelter</source>
        <translation>Refugiarse</translation>
    </message>
    <message>
        <source>Climb the ridge</source>
        <translation>Subir a la cresta</translation>
    </message>
    <message>
        <source>The Swap Meet</source>
        <translation>El mercado de trueque</translation>
    </message>
    <message>
        <source>A traveler’s creature wants to see the League. She would give yours a home.</source>
        <translation>La criatura de una viajera quiere ver la Liga. Ella le daría un hogar a la tuya.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Help at her stall</source>
        <translation>Ayudar en su puesto</translation>
    </message>
    <message>
        <source>The Lost Satchel</source>
        <translation>La bolsa perdida</translation>
    </message>
    <message>
        <source>It has a name on it, and its owner lives a long way back.</source>
        <translation>Lleva un nombre, y su dueño vive muy atrás en el camino.</translation>
    </message>
    <message>
        <source>Pocket it</source>
        <translation>Quedársela</translation>
    </message>
    <message>
        <source>Carry it back</source>
        <translation>Devolverla</translation>
    </message>
    <message>
        <source>The Tree Library</source>
        <translation>El árbol biblioteca</translation>
    </message>
    <message>
        <source>One book is open on the desk. A better one is on the highest branch.</source>
        <translation>Hay un libro abierto en la mesa. Otro mejor está en la rama más alta.</translation>
    </message>
    <message>
        <source>Read the open one</source>
        <translation>Leer el abierto</translation>
    </message>
    <message>
        <source>Climb for the other</source>
        <translation>Trepar por el otro</translation>
    </message>
    <message>
        <source>Some wounds heal.</source>
        <translation>Algunas heridas sanan.</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} contra {second}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>¡{name} gana el título!</translation>
    </message>
    <message>
        <source>Player {number} ({fighter})</source>
        <translation>Jugador {number} ({fighter})</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos de final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>{n} copa ganada</numerusform>
            <numerusform>{n} copas ganadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The CPU won the bracket</source>
        <translation>La CPU ganó la copa</translation>
    </message>
    <message>
        <source>Won the bracket</source>
        <translation>Copa ganada</translation>
    </message>
    <message>
        <source>Player {number} won the bracket</source>
        <translation>El jugador {number} ganó la copa</translation>
    </message>
    <message>
        <source>Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who take turns at this device. The bracket is saved between matches.</source>
        <translation>Ocho luchadores se enfrentan por parejas y quien pierde queda fuera. De uno a ocho son personas, que se turnan en este dispositivo. La copa se guarda entre combates.</translation>
    </message>
    <message>
        <source>Eight fighters, up to eight players, and one champion.</source>
        <translation>Ocho luchadores, hasta ocho jugadores y un campeón.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Clear Arcade to play as this fighter.</source>
        <translation>Completa Arcade para jugar con este luchador.</translation>
    </message>
    <message>
        <source>A dummy, lessons, and five combo trials a fighter.</source>
        <translation>Un muñeco, lecciones y cinco retos de combos por luchador.</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Rondas perdidas</translation>
    </message>
    <message>
        <source>Rising Flame</source>
        <translation>Llama Ascendente</translation>
    </message>
    <message>
        <source>Flash Step</source>
        <translation>Paso Relámpago</translation>
    </message>
    <message>
        <source>Ice Mirror</source>
        <translation>Espejo de Hielo</translation>
    </message>
    <message>
        <source>Shadow Hook</source>
        <translation>Garfio Sombrío</translation>
    </message>
    <message>
        <source>Bear Hug</source>
        <translation>Abrazo de Oso</translation>
    </message>
    <message>
        <source>Bull Rush</source>
        <translation>Embestida</translation>
    </message>
    <message>
        <source>Mountain Drop</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Látigo de Hiedra</translation>
    </message>
    <message>
        <source>Seed Trap</source>
        <translation>Semilla Trampa</translation>
    </message>
    <message>
        <source>Bramble Wheel</source>
        <translation>Rueda de Zarzas</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Updraft</source>
        <translation>Corriente Alta</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Picado</translation>
    </message>
    <message>
        <source>Cyclone</source>
        <translation>Ciclón</translation>
    </message>
    <message>
        <source>All-rounder with a fireball and a flaming uppercut.</source>
        <translation>Todoterreno con bola de fuego y gancho en llamas.</translation>
    </message>
    <message>
        <source>Hope you dressed for the heat.</source>
        <translation>Espero que vengas con ropa de verano.</translation>
    </message>
    <message>
        <source>The prize buys the old gym its roof back. Every evening, Blaze shows the street’s children how to keep their guard up. Nobody pays.</source>
        <translation>El premio le devuelve el techo al viejo gimnasio. Cada tarde, Blaze enseña a los niños del barrio a no bajar la guardia. Nadie paga.</translation>
    </message>
    <message>
        <source>Rushes through projectiles, and strikes from behind.</source>
        <translation>Atraviesa proyectiles y golpea por la espalda.</translation>
    </message>
    <message>
        <source>Blink, and you will miss your own defeat.</source>
        <translation>Si parpadeas, te pierdes tu derrota.</translation>
    </message>
    <message>
        <source>The storm has put out every light in town. Volt runs one lap of the power lines, and is home before the kettle has boiled.</source>
        <translation>La tormenta ha apagado toda la ciudad. Volt da una vuelta por el tendido eléctrico y llega a casa antes de que hierva el agua.</translation>
    </message>
    <message>
        <source>Patient fighter who freezes whoever attacks first.</source>
        <translation>Espera con paciencia y congela a quien ataca primero.</translation>
    </message>
    <message>
        <source>Come on, then. I have all winter.</source>
        <translation>Adelante. Tengo todo el invierno.</translation>
    </message>
    <message>
        <source>Glacier carries the trophy up to Aurora Pass, and sets it in the snow. It makes a fine feeder for the birds.</source>
        <translation>Glacier sube el trofeo al Paso Boreal y lo deja en la nieve. Es un comedero estupendo para los pájaros.</translation>
    </message>
    <message>
        <source>You have climbed a long way, only to fall.</source>
        <translation>Has subido mucho solo para caer.</translation>
    </message>
    <message>
        <source>No challenger is left. For the first time in years, Onyx takes the stairs down, and finds that the noodle stall is still open.</source>
        <translation>No queda ningún aspirante. Por primera vez en años, Onyx baja las escaleras y descubre que el puesto de fideos sigue abierto.</translation>
    </message>
    <message>
        <source>Slow grappler whose grabs cannot be blocked or broken.</source>
        <translation>Luchador lento cuyas presas no se bloquean ni se rompen.</translation>
    </message>
    <message>
        <source>Come here. You look like you need a hug.</source>
        <translation>Ven aquí. Creo que necesitas un abrazo.</translation>
    </message>
    <message>
        <source>Granite spends the prize on a bakery. The dough has never been so well kneaded, and no customer has ever complained.</source>
        <translation>Granite gasta el premio en una panadería. La masa nunca estuvo tan bien amasada, y ningún cliente se ha quejado jamás.</translation>
    </message>
    <message>
        <source>Trapper who sows the ground, and lashes from afar.</source>
        <translation>Siembra trampas en el suelo y azota desde lejos.</translation>
    </message>
    <message>
        <source>Mind where you step. I have been gardening.</source>
        <translation>Mira por dónde pisas. He estado plantando.</translation>
    </message>
    <message>
        <source>The seeds that missed come up in spring. By summer the rooftops are one garden, and Thistle has a hammock in the middle of it.</source>
        <translation>Las semillas que fallaron brotan en primavera. En verano, las azoteas son un solo jardín, y Thistle tiene una hamaca en medio.</translation>
    </message>
    <message>
        <source>Lives in the air, with a second jump and a dive.</source>
        <translation>Vive en el aire, con doble salto y picado.</translation>
    </message>
    <message>
        <source>Look up. No, higher.</source>
        <translation>Mira arriba. No, más arriba.</translation>
    </message>
    <message>
        <source>From the highest roof, Gale can see another city, with higher ones. The trophy is found on the ledge, with a note: “Too heavy.”</source>
        <translation>Desde el tejado más alto, Gale ve otra ciudad con tejados más altos aún. El trofeo aparece en la cornisa, con una nota: «Pesa demasiado».</translation>
    </message>
    <message>
        <source>Sixty-second rounds of punches, kicks and specials.</source>
        <translation>Rondas de sesenta segundos con puños, patadas y especiales.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>A code has {length} letters and digits.</source>
        <translation>Un código tiene {length} letras y cifras.</translation>
    </message>
    <message>
        <source>No code has those characters. Check each one.</source>
        <translation>Ningún código tiene esos caracteres. Revisa cada uno.</translation>
    </message>
    <message>
        <source>Finding a way for your friend to reach you…</source>
        <translation>Buscando cómo puede alcanzarte tu amigo…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Llamando a tu amigo…</translation>
    </message>
    <message>
        <source>This answer link is a last try. If nothing happens when your friend opens it, cancel.</source>
        <translation>Este enlace de respuesta es un último intento. Si no pasa nada cuando tu amigo lo abra, cancela.</translation>
    </message>
    <message>
        <source>One more step: send your friend this answer link, and wait here. You meet as soon as they open it.</source>
        <translation>Un paso más: envía a tu amigo este enlace de respuesta y espera aquí. La conexión se hará en cuanto lo abra.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>¡Muy buena!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>All time against {name}: {wins}–{losses}</source>
        <translation>Historial contra {name}: {wins}–{losses}</translation>
    </message>
</context>
<context>
    <name>AchievementBar</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Progress: a figure, and the goal that it must reach.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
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
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>steady damage</source>
        <translation>daño seguro</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>big hit, shaky aim</source>
        <translation>fuerte, puede fallar</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>halve next hit</source>
        <translation>mitad de daño</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Curar</translation>
    </message>
    <message>
        <source>recover %1 HP</source>
        <translation>cura %1 PV</translation>
    </message>
</context>
<context>
    <name>AddressField</name>
    <message>
        <source>Enter a name or an address with its port, such as example.org:7777.</source>
        <translation>Escribe un nombre o una dirección con su puerto, como example.org:7777.</translation>
    </message>
</context>
<context>
    <name>BattleBadge</name>
    <message>
        <source>BATTLE</source>
        <comment>over its number, on a small badge</comment>
        <translation>DUELO</translation>
    </message>
</context>
<context>
    <name>BattleHud</name>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Battle Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>BattlePanel</name>
    <message>
        <source>YOU</source>
        <translation>TÚ</translation>
    </message>
    <message>
        <source>Attack +%1</source>
        <comment>a bonus to damage</comment>
        <translation>Ataque +%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo %1</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energía %1</translation>
    </message>
    <message>
        <source>Intent: Attack %1</source>
        <comment>the enemy will attack for this damage</comment>
        <translation>Plan: ataque %1</translation>
    </message>
    <message>
        <source>Intent: Charge</source>
        <comment>the enemy will charge up an attack</comment>
        <translation>Plan: cargar</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>On the rival’s bench: %1, with %2 HP.</source>
        <translation>En la reserva del rival: %1, con %2 PV.</translation>
    </message>
    <message>
        <source>Round %1 · Overtime</source>
        <translation>Ronda %1 · Prórroga</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Rival deals %1</source>
        <translation>El rival inflige %1</translation>
    </message>
    <message>
        <source>The habit above tells what is coming. Guard a Burst to counter it.</source>
        <translation>La manía de arriba anuncia lo que viene. Cúbrete de una Ráfaga para contraatacar.</translation>
    </message>
    <message>
        <source>Point at a move, or hold it, to read what it does.</source>
        <translation>Señala un ataque, o mantenlo pulsado, para leer qué hace.</translation>
    </message>
    <message>
        <source>▲ deals more and takes less. When you see ▼, think of switching.</source>
        <translation>▲ inflige más y recibe menos. Si ves ▼, piensa en cambiar.</translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message>
        <source>Potions</source>
        <translation>Pociones</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Draw %1 · Discard %2</source>
        <comment>the sizes of the piles</comment>
        <translation>Robo %1 · Descarte %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Cards &amp; Upgrades</source>
        <translation>Cartas y mejoras</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Fin turno</translation>
    </message>
    <message>
        <source>Enemy block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo enemigo %1</translation>
    </message>
    <message>
        <source>Show upgrades</source>
        <translation>Ver mejoras</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Draw pile %1 · Discard pile %2</source>
        <translation>Robo %1 · Descarte %2</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Win a battle to earn one.</source>
        <comment>an upgrade</comment>
        <translation>Gana un combate para lograr una.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Reto QR</translation>
    </message>
    <message>
        <source>Champion Arena</source>
        <translation>Arena del Campeón</translation>
    </message>
    <message>
        <source>Solo Arena</source>
        <translation>Arena individual</translation>
    </message>
    <message>
        <source>Challenge · %1</source>
        <comment>%1 is a trainer&apos;s name</comment>
        <translation>Reto · %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>BoonDialog</name>
    <message>
        <source>Choose a boon</source>
        <translation>Elige un don</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dones</translation>
    </message>
    <message>
        <source>It lasts for this run. Choices left: %1</source>
        <translation>Dura toda la partida. Quedan por elegir: %1</translation>
    </message>
    <message>
        <source>It lasts for this run.</source>
        <translation>Dura toda la partida.</translation>
    </message>
</context>
<context>
    <name>Boons</name>
    <message>
        <source>Choose a boon</source>
        <translation>Elige un don</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dones</translation>
    </message>
    <message>
        <source>Choose one of three, whenever you like.</source>
        <translation>Elige uno de tres, cuando quieras.</translation>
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
        <translation>¡Campeón!</translation>
    </message>
    <message>
        <source>The CPU takes the title</source>
        <translation>La CPU se lleva el título</translation>
    </message>
    <message>
        <source>Nobody wins this bracket.</source>
        <translation>Nadie gana esta copa.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>New bracket</source>
        <translation>Nueva copa</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>¡Pelea!</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <comment>a combo</comment>
        <translation>
            <numerusform>%Ln golpe</numerusform>
            <numerusform>%Ln golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 de daño</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Hold the QR code up to the camera.</source>
        <translation>Acerca el código QR a la cámara.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Costs %1.</source>
        <extracomment>%1 is a card&apos;s cost in energy.</extracomment>
        <translation>Cuesta %1.</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>Lv %1</source>
        <comment>short for Level</comment>
        <translation>Nv %1</translation>
    </message>
</context>
<context>
    <name>CareerBar</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Compendium</source>
        <translation>Compendio</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Reto de amigo</translation>
    </message>
</context>
<context>
    <name>ChallengeTray</name>
    <message>
        <source>Challenge from %1: %2.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures.</extracomment>
        <translation>Reto de %1: %2.</translation>
    </message>
    <message>
        <source>Got a challenge? Paste or drop its link or its QR picture.</source>
        <translation>¿Tienes un reto? Pega o suelta su enlace o su imagen QR.</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Pegar enlace</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>Abrir imagen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
</context>
<context>
    <name>CharacterSelect</name>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Jugador %1, elige tu luchador.</translation>
    </message>
    <message>
        <source>Choose your fighter — the CPU will pick one too.</source>
        <translation>Elige tu luchador; la CPU también elegirá uno.</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>J%1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Start Fight</source>
        <translation>A pelear</translation>
    </message>
</context>
<context>
    <name>CodeField</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message numerus="yes">
        <source>%Ln coins</source>
        <translation>
            <numerusform>%Ln moneda</numerusform>
            <numerusform>%Ln monedas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CombatantPanel</name>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 PV</translation>
    </message>
</context>
<context>
    <name>CompendiumDialog</name>
    <message>
        <source>Compendium</source>
        <translation>Compendio</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>CompendiumRecord</name>
    <message>
        <source>Earn this to unlock it:</source>
        <translation>Consigue esto para desbloquearlo:</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Tu balance</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>Aún no hay partidas terminadas.</translation>
    </message>
</context>
<context>
    <name>ConnectionProblem</name>
    <message>
        <source>The relay does not answer.</source>
        <translation>El relé no responde.</translation>
    </message>
</context>
<context>
    <name>ContinueDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>CreatureFacts</name>
    <message>
        <source>HP %1 · Strike %2 · Burst %3 · Speed %4</source>
        <translation>PV %1 · Golpe %2 · Ráfaga %3 · Vel. %4</translation>
    </message>
</context>
<context>
    <name>CreatureMarks</name>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Nv %1</translation>
    </message>
</context>
<context>
    <name>CreatureTile</name>
    <message>
        <source>%1, level %2, %3 of %4 HP.</source>
        <extracomment>A creature&apos;s type, its level, its HP and its maximum HP.</extracomment>
        <translation>%1, nivel %2, %3 de %4 PV.</translation>
    </message>
    <message>
        <source>%1 · Lv %2</source>
        <comment>a type and a level</comment>
        <translation>%1 · Nv %2</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Your best today: %1</source>
        <comment>a score</comment>
        <translation>Tu récord de hoy: %1</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Your deck</source>
        <translation>Tu mazo</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Mejorar una carta</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Eliminar una carta</translation>
    </message>
    <message>
        <source>Copy a card</source>
        <translation>Copiar una carta</translation>
    </message>
    <message>
        <source>Another %1 will join your deck.</source>
        <comment>a card</comment>
        <translation>Otra copia de %1 entrará en tu mazo.</translation>
    </message>
    <message>
        <source>Pick the card to copy.</source>
        <translation>Elige la carta que copiarás.</translation>
    </message>
    <message>
        <source>Pick the card to lose.</source>
        <translation>Elige la carta que perderás.</translation>
    </message>
    <message>
        <source>Pick a card to see its upgrade.</source>
        <translation>Elige una carta para ver su mejora.</translation>
    </message>
    <message>
        <source>One %1 will leave your deck.</source>
        <comment>a card</comment>
        <translation>Una copia de %1 saldrá de tu mazo.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Esa carta ya está mejorada.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <comment>a card</comment>
        <translation>Eliminarla</translation>
    </message>
    <message>
        <source>Upgrade it</source>
        <comment>a card</comment>
        <translation>Mejorarla</translation>
    </message>
    <message>
        <source>Copy it</source>
        <comment>a card</comment>
        <translation>Copiarla</translation>
    </message>
</context>
<context>
    <name>DeckTools</name>
    <message>
        <source>Show</source>
        <comment>which cards</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All</source>
        <comment>cards</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Ardor</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Frío</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Condena</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareza</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cards in the deck, by cost</source>
        <translation>Cartas del mazo, por coste</translation>
    </message>
    <message>
        <source>Cost %1: %2</source>
        <comment>a cost and its number of cards</comment>
        <translation>Coste %1: %2</translation>
    </message>
</context>
<context>
    <name>DefeatDialog</name>
    <message>
        <source>Run over</source>
        <comment>the run has ended</comment>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Run over.</source>
        <comment>the run has ended</comment>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>%1 beat you in round %2.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>%1 te venció en la ronda %2.</translation>
    </message>
    <message>
        <source>New best: round %1</source>
        <translation>Nuevo récord: ronda %1</translation>
    </message>
    <message>
        <source>Your best: round %1</source>
        <translation>Tu récord: ronda %1</translation>
    </message>
    <message>
        <source>You keep all your gold, cards, gear and XP.</source>
        <translation>Conservas todo tu oro, cartas, equipo y EXP.</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Ping %1 ms</source>
        <translation>Ping %1 ms</translation>
    </message>
    <message>
        <source>%1 of packets lost</source>
        <translation>%1 de paquetes perdidos</translation>
    </message>
    <message>
        <source>Connected to</source>
        <translation>Conectado a</translation>
    </message>
    <message>
        <source>The invitation leads to</source>
        <translation>La invitación lleva a</translation>
    </message>
    <message>
        <source>A longer delay is smoother on a slow connection.</source>
        <translation>Un retardo mayor va más fluido con una conexión lenta.</translation>
    </message>
    <message>
        <source>Input delay, in frames</source>
        <translation>Retardo de entrada, en cuadros</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.</source>
        <translation>Un equipo en internet que transmite el combate entre los dos, para la próxima invitación o código de sala. Déjalo vacío para usar el de tu servidor de clasificación, o ninguno.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Host with a link only</source>
        <translation>Crear sala solo con enlace</translation>
    </message>
    <message>
        <source>For a friend on your network. Nothing is sent until they join.</source>
        <translation>Para un amigo en tu red. No se envía nada hasta que se una.</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Send to another device</source>
        <translation>Enviar a otro dispositivo</translation>
    </message>
    <message>
        <source>Open this screen on both devices, on the same network. Both end up with all your progress.</source>
        <translation>Abre esta pantalla en los dos dispositivos, en la misma red. Ambos acabarán con todo tu progreso.</translation>
    </message>
    <message>
        <source>On one device</source>
        <translation>En un dispositivo</translation>
    </message>
    <message>
        <source>Devices on this network then see it as %1.</source>
        <translation>Los dispositivos de esta red lo verán como %1.</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Mostrar un código</translation>
    </message>
    <message>
        <source>On the other</source>
        <translation>En el otro</translation>
    </message>
    <message>
        <source>Find the first device, or scan its code. Devices on this network see that you are looking.</source>
        <translation>Busca el primer dispositivo o escanea su código. Los dispositivos de esta red verán que estás buscando.</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>Buscar cerca</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Pegar enlace</translation>
    </message>
    <message>
        <source>On the other device, scan this. Or press Find nearby, choose %1, and type the code.</source>
        <translation>Escanea esto con el otro dispositivo. O pulsa «Buscar cerca», elige %1 y escribe el código.</translation>
    </message>
    <message>
        <source>Nothing yet. The other device must show its code, on the same network.</source>
        <translation>Nada todavía. El otro dispositivo debe mostrar su código, en la misma red.</translation>
    </message>
    <message>
        <source>This is the code that the other device shows. No progress is sent until both confirm.</source>
        <translation>Este es el código que muestra el otro dispositivo. No se envía progreso hasta que ambos confirmen.</translation>
    </message>
    <message>
        <source>Type the code that %1 shows.</source>
        <translation>Escribe el código que muestra %1.</translation>
    </message>
    <message>
        <source>Merge your progress with %1?</source>
        <translation>¿Combinar tu progreso con %1?</translation>
    </message>
    <message>
        <source>Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.</source>
        <translation>Cada dispositivo recibe una copia del otro y antes guarda un respaldo. Los ajustes y tu nombre de clasificación se quedan donde están.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>Waiting for %1 to confirm…</source>
        <translation>Esperando a que %1 confirme…</translation>
    </message>
    <message>
        <source>Sending… %1</source>
        <translation>Enviando… %1</translation>
    </message>
    <message>
        <source>This device now has the progress of both.</source>
        <translation>Este dispositivo ya tiene el progreso de ambos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Take the other’s</source>
        <comment>device&apos;s progress</comment>
        <translation>Usar lo del otro</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Escanea el código</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Enter floor %1: %2</source>
        <translation>Entrar en el piso %1: %2</translation>
    </message>
    <message>
        <source>Floor %1, taken: %2</source>
        <translation>Piso %1, elegido: %2</translation>
    </message>
    <message>
        <source>Floor %1: %2</source>
        <translation>Piso %1: %2</translation>
    </message>
</context>
<context>
    <name>EdgeMark</name>
    <message>
        <source>strong</source>
        <translation>fuerte</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>débil</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>%1 blocked</source>
        <comment>damage that was blocked</comment>
        <translation>%1 bloqueado</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <comment>points that absorb damage</comment>
        <translation>+%1 de bloqueo</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>+%1 PV</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>PV al máximo</translation>
    </message>
    <message>
        <source>+%1 energy</source>
        <translation>+%1 de energía</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 de oro</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>%1 absorbed</source>
        <comment>damage</comment>
        <translation>%1 absorbido</translation>
    </message>
    <message>
        <source>+%1 shield</source>
        <translation>+%1 de escudo</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>¡Aturdido!</translation>
    </message>
    <message>
        <source>−%1 energy</source>
        <translation>−%1 de energía</translation>
    </message>
    <message>
        <source>−%1 attack</source>
        <comment>attack strength lost</comment>
        <translation>−%1 de ataque</translation>
    </message>
    <message>
        <source>Charging!</source>
        <comment>the enemy charges up an attack</comment>
        <translation>¡Cargando!</translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation>¡Maldición!</translation>
    </message>
    <message>
        <source>−%1 thorns</source>
        <comment>HP lost to the enemy&apos;s thorns</comment>
        <translation>−%1 por espinas</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln punto</numerusform>
            <numerusform>+%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 attack</source>
        <comment>attack strength gained</comment>
        <translation>+%1 de ataque</translation>
    </message>
    <message>
        <source>+%1 might</source>
        <translation>+%1 de fuerza</translation>
    </message>
    <message>
        <source>+%1 poison</source>
        <translation>+%1 de veneno</translation>
    </message>
    <message>
        <source>Exposed!</source>
        <translation>¡Expuesto!</translation>
    </message>
    <message>
        <source>Chilled!</source>
        <translation>¡Helado!</translation>
    </message>
    <message>
        <source>It rises again!</source>
        <translation>¡Se levanta!</translation>
    </message>
    <message>
        <source>Score +%1</source>
        <translation>Puntos +%1</translation>
    </message>
    <message>
        <source>Upgraded!</source>
        <translation>¡Mejorada!</translation>
    </message>
    <message>
        <source>Removed!</source>
        <translation>¡Eliminada!</translation>
    </message>
    <message>
        <source>Echo!</source>
        <translation>¡Eco!</translation>
    </message>
    <message>
        <source>Empowered!</source>
        <translation>¡Más poder!</translation>
    </message>
    <message>
        <source>+%1 bomb</source>
        <translation>+%1 de bomba</translation>
    </message>
    <message>
        <source>Dazed!</source>
        <translation>¡Aturdido!</translation>
    </message>
    <message>
        <source>Brittle!</source>
        <translation>¡Frágil!</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>¡Se enciende!</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>¡Bum!</translation>
    </message>
    <message>
        <source>−%1 HP</source>
        <translation>−%1 PV</translation>
    </message>
    <message>
        <source>Strong!</source>
        <comment>a hit on a type that it beats</comment>
        <translation>¡Fuerte!</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a hit on a type that beats it</comment>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Counter!</source>
        <comment>an answer to a guarded attack</comment>
        <translation>¡Contra!</translation>
    </message>
    <message>
        <source>Miss!</source>
        <comment>an attack missed</comment>
        <translation>¡Fallo!</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Crown claimed!</source>
        <translation>¡Corona ganada!</translation>
    </message>
    <message>
        <source>%1 has fallen, and the ladder is yours.</source>
        <comment>%1 is an enemy</comment>
        <translation>%1 ha caído y la escalera es tuya.</translation>
    </message>
    <message>
        <source>You reached battle %1, where %2 ended your climb.</source>
        <comment>%2 is an enemy</comment>
        <translation>Llegaste al combate %1, donde %2 detuvo tu ascenso.</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>Puntuación final: %1.</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Puntuación final: %1</translation>
    </message>
    <message>
        <source>Your best run yet</source>
        <translation>Tu mejor partida</translation>
    </message>
    <message>
        <source>Number %1 on your leaderboard</source>
        <translation>Puesto %1 de tu clasificación</translation>
    </message>
    <message>
        <source>Ladder %1 is open. Its twist is %2</source>
        <extracomment>%2 names and describes an extra rule, and ends with its own full stop.</extracomment>
        <translation>Se abre la escalera %1. Su truco es %2</translation>
    </message>
    <message>
        <source>Climb Ladder %1</source>
        <translation>Subir escalera %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>%1, the champion</source>
        <translation>%1 gana el título</translation>
    </message>
    <message>
        <source>You can now play as %1.</source>
        <translation>Ya puedes jugar con %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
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
        <translation>Escudo %1</translation>
    </message>
    <message>
        <source>No statuses</source>
        <translation>Sin estados</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>PV %1/%2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Phase 2</source>
        <translation>Fase 2</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Threat +%1</source>
        <comment>%1 is a percentage</comment>
        <translation>Peligro +%1</translation>
    </message>
</context>
<context>
    <name>EnemyPlate</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo %1</translation>
    </message>
</context>
<context>
    <name>EnergyOrb</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Draw %1
Discard %2</source>
        <extracomment>How many cards the draw pile and the discard pile hold.</extracomment>
        <translation>Robo %1
Descarte %2</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energía %1</translation>
    </message>
</context>
<context>
    <name>ErrorLogDialog</name>
    <message>
        <source>Error log</source>
        <translation>Registro de errores</translation>
    </message>
    <message>
        <source>The latest lines of %1</source>
        <extracomment>%1 is a file&apos;s path.</extracomment>
        <translation>Las últimas líneas de %1</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <translation>No se ha registrado ningún error.</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Log copied.</source>
        <translation>Registro copiado.</translation>
    </message>
</context>
<context>
    <name>EvolutionScreen</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>ExitButton</name>
    <message>
        <source>Back to the arcade</source>
        <translation>Volver al salón</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>It can be merged.</source>
        <translation>Se puede fusionar.</translation>
    </message>
    <message>
        <source>%1 · Merge!</source>
        <comment>%1 is a count or a power</comment>
        <translation>%1 · ¡Fusión!</translation>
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
        <translation>El enemigo muestra su próxima acción. Bloquéala o adelántate.</translation>
    </message>
    <message>
        <source>Your turn ends once you cannot play a card. You can also end it early.</source>
        <translation>El turno termina cuando no puedes pagar ninguna carta, o antes si quieres.</translation>
    </message>
    <message>
        <source>Tap an enemy to aim at it, or drag a card onto it.</source>
        <translation>Toca un enemigo para apuntarle o arrastra una carta hasta él.</translation>
    </message>
    <message>
        <source>Your relics work by themselves, and light up when they do.</source>
        <translation>Tus reliquias actúan solas y se iluminan al hacerlo.</translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message>
        <source>Champion!</source>
        <translation>¡Campeón!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>¿Continuar?</translation>
    </message>
    <message>
        <source>Score %1, a record!</source>
        <translation>%1 puntos, ¡un récord!</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>Queda %Ln crédito.</numerusform>
            <numerusform>Quedan %Ln créditos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>Queda %Ln crédito. Cuesta %1 puntos.</numerusform>
            <numerusform>Quedan %Ln créditos. Este cuesta %1 puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Luchadores</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next fight</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Not now</source>
        <comment>leaves the offer of a continue open</comment>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>%1. %2 Speed %3, health %4.</source>
        <extracomment>%1 is the name of a fighter&apos;s special move, and %2 a sentence on it.</extracomment>
        <translation>%1. %2 Velocidad %3, vida %4.</translation>
    </message>
    <message>
        <source>Speed %1 · Health %2</source>
        <translation>Vel. %1 · Vida %2</translation>
    </message>
</context>
<context>
    <name>FighterStatus</name>
    <message>
        <source>Special</source>
        <comment>the special move is ready</comment>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Special ready</source>
        <translation>Especial listo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Special %1 s</source>
        <comment>seconds until the special move is ready</comment>
        <translation>Especial %1 s</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Use a mouse, a keyboard or a touch screen to choose a file.</source>
        <translation>Usa un ratón, un teclado o una pantalla táctil para elegir un archivo.</translation>
    </message>
</context>
<context>
    <name>Foe</name>
    <message>
        <source>%1, your target</source>
        <comment>an enemy</comment>
        <translation>%1, tu objetivo</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <comment>an enemy</comment>
        <translation>Apuntar a %1</translation>
    </message>
</context>
<context>
    <name>FriendsRunDialog</name>
    <message>
        <source>There is nothing to paste. Copy your friend’s link first.</source>
        <translation>No hay nada que pegar. Copia antes el enlace de tu amigo.</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Reto de amigo</translation>
    </message>
    <message>
        <source>Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.</source>
        <translation>Pega el enlace o el código QR de un amigo, o abre una repetición. Luego mira la partida o intenta superarla.</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>verb</comment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semilla</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Replays and QR codes (*.json *.png *.jpg)</source>
        <translation>Repeticiones y códigos QR (*.json *.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Lista de golpes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Give up this run?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Seguir luchando</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>You are in round %1. You keep your gold, cards, gear and XP.</source>
        <translation>Estás en la ronda %1. Conservas tu oro, cartas, equipo y EXP.</translation>
    </message>
    <message>
        <source>Give up this climb?</source>
        <translation>¿Abandonar este ascenso?</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>Seguir subiendo</translation>
    </message>
    <message>
        <source>Open a picture of a challenge</source>
        <translation>Abrir la imagen de un reto</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Save your challenge</source>
        <translation>Guardar tu reto</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Scan a challenge</source>
        <translation>Escanear un reto</translation>
    </message>
    <message>
        <source>Give up this battle?</source>
        <translation>¿Abandonar este combate?</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Ha llegado un reto</translation>
    </message>
    <message>
        <source>%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures. New Run is a button.</extracomment>
        <translation>%1 trae a %2. Si sales, abandonas este combate. Si sigues luchando, el reto te espera en Reiniciar.</translation>
    </message>
    <message>
        <source>Leave battle</source>
        <translation>Dejar el combate</translation>
    </message>
    <message>
        <source>Give up your run?</source>
        <translation>¿Abandonar tu partida?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>HIT</source>
        <comment>verb, on a small round button</comment>
        <translation>GOLPE</translation>
    </message>
    <message>
        <source>GUARD</source>
        <comment>verb, on a small round button</comment>
        <translation>CUBRIR</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Your run is saved, but this fight will start again.</source>
        <translation>Tu partida está guardada, pero esta pelea empezará de nuevo.</translation>
    </message>
    <message>
        <source>Choose your fighter, and beat the other six.</source>
        <translation>Elige tu luchador y vence a los otros seis.</translation>
    </message>
    <message>
        <source>Start Arcade</source>
        <translation>Iniciar Arcade</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>in the online room</comment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>The match goes on while you read this. Leaving ends it for both of you.</source>
        <translation>El duelo sigue mientras lees esto. Si sales, termina para los dos.</translation>
    </message>
    <message>
        <source>Your rival is still here.</source>
        <translation>Tu rival sigue aquí.</translation>
    </message>
    <message>
        <source>Your link will stop working.</source>
        <translation>Tu enlace dejará de funcionar.</translation>
    </message>
    <message>
        <source>Waiting for your rival…</source>
        <translation>Esperando a tu rival…</translation>
    </message>
    <message>
        <source>%1 wants to play</source>
        <translation>%1 quiere jugar</translation>
    </message>
    <message>
        <source>Anyone can choose any name. Accept if you are expecting them.</source>
        <translation>Cualquiera puede elegir cualquier nombre. Acepta si esperas a esa persona.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Accept</source>
        <comment>a guest</comment>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your Rival Wins!</source>
        <translation>¡Gana tu rival!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <comment>a player</comment>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No estoy listo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Your rival wants a rematch.</source>
        <translation>Tu rival quiere la revancha.</translation>
    </message>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Pulsa Revancha o vuelve a elegir luchador.</translation>
    </message>
    <message>
        <source>Choose your fighter, and try every move on a dummy.</source>
        <translation>Elige tu luchador y prueba cada golpe con un muñeco.</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Hacer lecciones</translation>
    </message>
    <message>
        <source>Combo trials</source>
        <translation>Retos de combos</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Jugador %1, elige tu luchador.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Siguiente jugador</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>Hacer el sorteo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Menos jugadores</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Más jugadores</translation>
    </message>
    <message>
        <source>To the bracket</source>
        <translation>Ver el cuadro</translation>
    </message>
    <message>
        <source>Choose your fighter, your rival and the stage.</source>
        <translation>Elige luchador, rival y escenario.</translation>
    </message>
    <message>
        <source>Previous rival</source>
        <translation>Rival anterior</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Rival siguiente</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Escenario anterior</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Escenario siguiente</translation>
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
        <translation>Poder %1</translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The translations are model-translated, and not yet reviewed by native speakers.</source>
        <translation>Las traducciones las hizo un modelo de IA y aún no las han revisado hablantes nativos.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>On a small screen, text grows as far as it fits.</source>
        <translation>En una pantalla pequeña, el texto crece hasta donde cabe.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>sound effects</comment>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volumen de los efectos</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>of the graphics</comment>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Auto is High on this device: it adds soft shadows, glow and reflections.</source>
        <translation>Auto es Alta en este dispositivo: añade sombras suaves, brillo y reflejos.</translation>
    </message>
    <message>
        <source>Auto is Low on this device. High needs a faster graphics card.</source>
        <translation>Auto es Baja en este dispositivo. Alta necesita una tarjeta gráfica más rápida.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>graphics quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>graphics quality</comment>
        <translation>Baja</translation>
    </message>
    <message>
        <source>High</source>
        <comment>graphics quality</comment>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidad de animación</translation>
    </message>
    <message>
        <source>For the turn-based games.</source>
        <translation>Para los juegos por turnos.</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>animation speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Instant</source>
        <comment>animation speed</comment>
        <translation>Directa</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>No shaking, and no full-screen flashes.</source>
        <translation>Sin temblores ni destellos a pantalla completa.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Each shows once. Switch them off and on to see them again.</source>
        <translation>Cada uno sale una vez. Desactívalos y actívalos para volver a verlos.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>%1 does the same, anywhere.</source>
        <translation>%1 hace lo mismo, en cualquier lugar.</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>API gráfica</translation>
    </message>
    <message>
        <source>Try another if the picture is wrong. It applies at the next start.</source>
        <translation>Prueba otra si la imagen se ve mal. Se aplica en el próximo inicio.</translation>
    </message>
    <message>
        <source>Default</source>
        <comment>graphics API</comment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.</source>
        <translation>Le dice a este dispositivo su dirección de internet cuando juegas con un amigo lejano. El habitual es %1.</translation>
    </message>
    <message>
        <source>STUN server</source>
        <translation>Servidor STUN</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Registro de errores</translation>
    </message>
    <message>
        <source>Attach it when you report a bug.</source>
        <translation>Adjúntalo cuando informes de un fallo.</translation>
    </message>
    <message>
        <source>Open log</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>GhostStrip</name>
    <message>
        <source>%1, where the run ended</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, donde acabó la partida</translation>
    </message>
    <message>
        <source>%1, at its end</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, al terminar</translation>
    </message>
    <message>
        <source>You have beaten %1</source>
        <comment>a score</comment>
        <translation>Has superado %1</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <comment>a score</comment>
        <translation>A batir: %1</translation>
    </message>
</context>
<context>
    <name>GiveUp</name>
    <message>
        <source>Give up this run?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>It will be gone, and is not scored.</source>
        <translation>Se perderá y no puntuará.</translation>
    </message>
    <message>
        <source>Give up this run?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.</source>
        <translation>Nadie todavía. Tu amigo debe pulsar «Crear sala», en la misma red. Si la red oculta los dispositivos, usa su enlace.</translation>
    </message>
    <message>
        <source>%1 invites you to a match.</source>
        <translation>%1 te invita a un combate.</translation>
    </message>
    <message>
        <source>You are invited to a match.</source>
        <translation>Te invitan a un combate.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept…</source>
        <translation>Esperando a que %1 acepte…</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>Copy answer link</source>
        <translation>Copiar respuesta</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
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
        <translation>Título %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Nv %1</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to put your squad on this stage.</source>
        <translation>El escenario espera. Vence a ocho entrenadores y a la Campeona, y tu equipo estará aquí.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <comment>of cards</comment>
        <translation>Tu mano</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Daily %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%1 is the Daily Ladder&apos;s date, and %3 an enemy.</extracomment>
        <translation>%1 · Combate %2: %3 te cierra el paso</translation>
    </message>
    <message>
        <source>Ladder %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%3 is an enemy.</extracomment>
        <translation>Escalera %1 · Combate %2: %3 te cierra el paso</translation>
    </message>
    <message>
        <source>Battle %1: %2 blocks your climb</source>
        <extracomment>%2 is an enemy.</extracomment>
        <translation>Combate %1: %2 te cierra el paso</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>HealthBar</name>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A bar, for screen readers: whose it is, its value and its maximum.</extracomment>
        <translation>%1: %2 de %3</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <extracomment>%1 is a button&apos;s name.</extracomment>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Táctil y ratón</translation>
    </message>
    <message>
        <source>Use the round buttons at the bottom. You can hold several at once.</source>
        <translation>Mantén pulsados los botones redondos de abajo. Puedes usar varios dedos a la vez.</translation>
    </message>
    <message>
        <source>Tap a card or a button. Hover or long-press on anything to see what it does.</source>
        <translation>Toca una carta o un botón. Mantén el dedo o el puntero sobre algo para ver su explicación.</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>keys and buttons</comment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Mover el foco</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>D-pad</source>
        <comment>gamepad button</comment>
        <translation>Cruceta</translation>
    </message>
    <message>
        <source>Press it</source>
        <comment>the focused control</comment>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Salir del juego</translation>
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
        <translation>Elige tu héroe</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Lower ascension</source>
        <translation>Prueba más baja</translation>
    </message>
    <message>
        <source>Ascension %1</source>
        <translation>Prueba %1</translation>
    </message>
    <message>
        <source>Higher ascension</source>
        <translation>Prueba más alta</translation>
    </message>
    <message>
        <source>Each win with a hero opens the next ascension, which adds a rule and scores more.</source>
        <translation>Cada victoria con un héroe abre la siguiente prueba, que añade una regla y da más puntos.</translation>
    </message>
    <message>
        <source>Begin the climb</source>
        <translation>Empezar el ascenso</translation>
    </message>
</context>
<context>
    <name>HeroPlate</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Play a card. It costs the energy in its corner.</source>
        <translation>Juega una carta. Cuesta la energía de su esquina.</translation>
    </message>
    <message>
        <source>End the turn to refill your energy.</source>
        <translation>Termina el turno para recargar tu energía.</translation>
    </message>
    <message>
        <source>This enemy has a pattern. Read its next move.</source>
        <translation>Este enemigo sigue un patrón. Mira su próxima acción.</translation>
    </message>
    <message>
        <source>You have a boon to choose.</source>
        <translation>Te espera un don, cuando quieras.</translation>
    </message>
    <message>
        <source>You can afford a card pack in the shop.</source>
        <translation>Ya te alcanza para un sobre en la tienda.</translation>
    </message>
    <message>
        <source>Spend your new point under Skills.</source>
        <translation>Gasta tu nuevo punto en Talentos.</translation>
    </message>
    <message>
        <source>Spend your energy, and the turn ends.</source>
        <translation>Gasta tu energía y el turno termina.</translation>
    </message>
    <message>
        <source>Wounds carry over. Block what you can.</source>
        <translation>Las heridas perduran. Bloquea lo que puedas.</translation>
    </message>
    <message>
        <source>You and your rival choose at the same time.</source>
        <translation>Tu rival elige su acción a la vez que tú.</translation>
    </message>
    <message>
        <source>%1 is hurt. Heal it, or send out another.</source>
        <translation>%1 tiene pocos PV. Cura o saca a otra criatura.</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>finished ones</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Finish a run, a battle or a match, and it is kept here.</source>
        <translation>Termina una partida, un combate o un duelo y se guardará aquí.</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Leyendo las repeticiones…</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Las más recientes</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Las más antiguas</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Merge this progress?</source>
        <translation>¿Combinar este progreso?</translation>
    </message>
    <message>
        <source>Some things cannot be merged. Pick which to keep, and the other is backed up.</source>
        <translation>Hay cosas que no se pueden combinar. Elige una en cada caso: la otra va a la copia de seguridad.</translation>
    </message>
    <message>
        <source>It is merged with your progress. A backup is saved first.</source>
        <translation>Se combina con lo que tienes. Antes se guarda una copia de seguridad.</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <comment>my progress</comment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Take the file’s</source>
        <translation>Usar lo del archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>It gains more, and what you have stays.</source>
        <translation>Se añade más, y lo que tienes se conserva.</translation>
    </message>
    <message>
        <source>Now: %1
After: %2</source>
        <extracomment>%1 and %2 sum up a game&apos;s progress before and after an import.</extracomment>
        <translation>Ahora: %1
Después: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
</context>
<context>
    <name>InputHistory</name>
    <message>
        <source>Punch</source>
        <translation>Puño</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Patada</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Input history</source>
        <translation>Historial de controles</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The enemy&apos;s next move</source>
        <translation>La próxima acción del enemigo</translation>
    </message>
    <message>
        <source>Enraged: %1</source>
        <comment>%1 is the next attack&apos;s damage</comment>
        <translation>Furioso: %1</translation>
    </message>
    <message>
        <source>Next attack %1</source>
        <comment>%1 is its damage</comment>
        <translation>Ataque %1</translation>
    </message>
    <message>
        <source>It dies before it attacks</source>
        <translation>Cae antes de atacar</translation>
    </message>
    <message>
        <source>Nothing gets through</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>%1 gets through: lethal!</source>
        <translation>Pasa %1: ¡letal!</translation>
    </message>
    <message>
        <source>%1 gets through</source>
        <translation>Pasa %1</translation>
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
        <translation>Tu amigo pulsa «Buscar» y te ve como %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Devices on this network then see your name.</source>
        <translation>Los dispositivos de esta red verán tu nombre.</translation>
    </message>
    <message>
        <source>Be seen nearby</source>
        <translation>Visible cerca</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Try without it</source>
        <comment>the relay</comment>
        <translation>Probar sin él</translation>
    </message>
    <message>
        <source>Paste answer link</source>
        <translation>Pegar respuesta</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>%1 %2 move</source>
        <comment>two keys and what they do</comment>
        <translation>%1 %2 mover</translation>
    </message>
    <message>
        <source>%1 jump</source>
        <comment>a key and what it does</comment>
        <translation>%1 salto</translation>
    </message>
    <message>
        <source>%1 punch</source>
        <comment>a key and what it does</comment>
        <translation>%1 puño</translation>
    </message>
    <message>
        <source>%1 kick</source>
        <comment>a key and what it does</comment>
        <translation>%1 patada</translation>
    </message>
    <message>
        <source>%1 special</source>
        <comment>a key and what it does</comment>
        <translation>%1 especial</translation>
    </message>
    <message>
        <source>%1 second special</source>
        <comment>keys and what they do</comment>
        <translation>%1 segundo especial</translation>
    </message>
    <message>
        <source>%1 throw</source>
        <comment>a key and what it does</comment>
        <translation>%1 agarre</translation>
    </message>
    <message>
        <source>%1 super</source>
        <comment>a key and what it does</comment>
        <translation>%1 súper</translation>
    </message>
    <message>
        <source>hold back to block</source>
        <translation>atrás para bloquear</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Choose a button, then press its replacement.</source>
        <translation>Elige un botón y pulsa el nuevo.</translation>
    </message>
    <message>
        <source>Choose a key, then press its replacement.</source>
        <translation>Elige una tecla y pulsa la nueva.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>The same button clears. Wait to cancel.</source>
        <translation>El mismo botón borra. Espera para cancelar.</translation>
    </message>
    <message>
        <source>Backspace clears. Esc cancels.</source>
        <translation>Retroceso borra. Esc cancela.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <comment>%1 is a sentence on a key that two actions share</comment>
        <translation>Conflicto: %1</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <comment>an action</comment>
        <translation>No tiene tecla.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Pulsa un botón</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an action and its key</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <comment>%1 is an action</comment>
        <translation>Añadir una tecla a %1</translation>
    </message>
</context>
<context>
    <name>LaddersDialog</name>
    <message>
        <source>Higher ladders</source>
        <translation>Más escaleras</translation>
    </message>
    <message>
        <source>A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run.</source>
        <translation>La corona de una escalera abre la siguiente. Cada una conserva los trucos de las anteriores. Elegir una inicia otra partida.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <comment>a ladder that you have won</comment>
        <translation>Con corona.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <comment>a ladder</comment>
        <translation>Bloqueada.</translation>
    </message>
    <message>
        <source>Claim the crown of the ladder below it first.</source>
        <translation>Gana antes la corona de la escalera anterior.</translation>
    </message>
</context>
<context>
    <name>LaterStarts</name>
    <message>
        <source>You can skip rounds that you have outgrown, but you miss their gold.</source>
        <translation>Puedes saltarte las rondas que ya dominas, pero pierdes su oro.</translation>
    </message>
    <message>
        <source>Start at round %1 · Boons: %2</source>
        <translation>Desde la ronda %1 · Dones: %2</translation>
    </message>
    <message>
        <source>Start at round %1</source>
        <translation>Desde la ronda %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>How to play</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A opens a game  ·  Back opens its menu</source>
        <comment>A and Back are gamepad buttons</comment>
        <translation>A abre un juego  ·  Back abre su menú</translation>
    </message>
    <message>
        <source>Esc returns here  ·  %1 is full screen</source>
        <translation>Esc vuelve aquí  ·  %1 es pantalla completa</translation>
    </message>
</context>
<context>
    <name>LeaderCard</name>
    <message>
        <source>The Champion · %1</source>
        <comment>%1 is an arena</comment>
        <translation>La Campeona · %1</translation>
    </message>
    <message>
        <source>Battle %1 · %2</source>
        <comment>%2 is an arena</comment>
        <translation>Combate %1 · %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>«%1»</translation>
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
        <translation>Clasificación local</translation>
    </message>
    <message>
        <source>No scores yet. Finish a run to leave your mark.</source>
        <translation>Aún no hay puntos. Termina una partida y deja tu huella.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 punto, combate %2, con corona</numerusform>
            <numerusform>%1 puntos, combate %2, con corona</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 punto, combate %2</numerusform>
            <numerusform>%1 puntos, combate %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 punto, combate %2, escalera %3, con corona</numerusform>
            <numerusform>%1 puntos, combate %2, escalera %3, con corona</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 punto, combate %2, escalera %3</numerusform>
            <numerusform>%1 puntos, combate %2, escalera %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 pto.</numerusform>
            <numerusform>%1 pts</numerusform>
        </translation>
    </message>
    <message>
        <source>L%1 · Battle %2</source>
        <comment>L is short for Ladder</comment>
        <translation>E%1 · Combate %2</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Combate %1</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Más escaleras</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Escalera diaria</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>CPU level</source>
        <translation>Nivel de la CPU</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>peak %1</source>
        <comment>of a chart</comment>
        <translation>pico %1</translation>
    </message>
</context>
<context>
    <name>LinkCard</name>
    <message>
        <source>The QR code of the link</source>
        <translation>El código QR del enlace</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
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
        <translation>Pulsa Intro para continuar.</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Ha llegado un reto</translation>
    </message>
    <message>
        <source>Leave this fight, and connect to your other device?</source>
        <translation>¿Dejar este combate y conectar con tu otro dispositivo?</translation>
    </message>
    <message>
        <source>Leave this fight, and open it in %1?</source>
        <comment>a game</comment>
        <translation>¿Dejar esta pelea y abrirlo en %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and watch a replay of %1?</source>
        <comment>a game</comment>
        <translation>¿Dejar esta pelea y ver una repetición de %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and open %1?</source>
        <comment>a game</comment>
        <translation>¿Dejar esta pelea y abrir %1?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Seguir luchando</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>Abrir el reto</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>¿Salir del juego?</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Pick a glowing door. Tap any other to see what is behind it.</source>
        <translation>Elige una puerta iluminada. Las demás te dicen qué espera tras ellas.</translation>
    </message>
    <message>
        <source>An elite hits hard, and guards the relic at its door.</source>
        <translation>Un élite pega fuerte y custodia la reliquia de su puerta.</translation>
    </message>
    <message>
        <source>The Tower of %1</source>
        <comment>a week</comment>
        <translation>La Torre del %1</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>La Torre</translation>
    </message>
    <message>
        <source>Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.</source>
        <translation>Los combates dan oro y cartas, los élites guardan reliquias y cada tercio de la Torre acaba en un jefe.</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pts</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Elige tu héroe</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Semanal</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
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
        <translation>J%1</translation>
    </message>
</context>
<context>
    <name>MatchOptions</name>
    <message>
        <source>Opponent</source>
        <translation>Oponente</translation>
    </message>
    <message>
        <source>CPU</source>
        <comment>the computer player</comment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>2 jugadores</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duración del duelo</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 ronda</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <comment>rounds</comment>
        <translation>Mejor de 3</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>J%1</translation>
    </message>
    <message>
        <source>This match is not saved, and will be lost.</source>
        <translation>Este duelo no está guardado y se perderá.</translation>
    </message>
    <message>
        <source>Your special is ready.</source>
        <translation>Tu especial está listo.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block.</source>
        <translation>Mantén la dirección contraria a tu oponente para bloquear.</translation>
    </message>
    <message>
        <source>Your super is ready.</source>
        <translation>Tu súper está listo.</translation>
    </message>
</context>
<context>
    <name>MatchResult</name>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Pulsa Revancha o vuelve a elegir luchador.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Luchadores</translation>
    </message>
</context>
<context>
    <name>MemberButton</name>
    <message>
        <source>%1 of %2 HP, active</source>
        <translation>%1 de %2 PV, en combate</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 de %2 PV</translation>
    </message>
    <message>
        <source>%1 of %2 HP, fainted</source>
        <translation>%1 de %2 PV, K. O.</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>MenuButtons</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>You have a skill point to spend.</source>
        <translation>Tienes un punto de talento por gastar.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is on.</source>
        <translation>Mystic Duel Anthem está activado.</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is off.</source>
        <translation>Mystic Duel Anthem está desactivado.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>short for Leaderboard</comment>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New</source>
        <comment>short for New Run</comment>
        <translation>Nueva</translation>
    </message>
</context>
<context>
    <name>MenuDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>of the menu</comment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Oro %1</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Equipo y mascotas</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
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
        <translation>Modo</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Bracket</source>
        <comment>a knock-out contest of eight</comment>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Arcade</source>
        <comment>a mode of six fights</comment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
</context>
<context>
    <name>MoveListDialog</name>
    <message>
        <source>Move list</source>
        <translation>Lista de golpes</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Luchador</translation>
    </message>
    <message>
        <source>Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.</source>
        <translation>Los tiempos son frames, 60 por segundo. Si un golpe queda positivo en bloqueo, actúas tú primero. Si queda negativo, tu rival.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Who faces %1?</source>
        <translation>¿Quién se enfrenta a %1?</translation>
    </message>
</context>
<context>
    <name>MusicButton</name>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>NearbyList</name>
    <message>
        <source>Looking nearby…</source>
        <translation>Buscando cerca…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>You move the dummy. It records from your first press, for up to ten seconds.</source>
        <translation>Tú mueves al muñeco. Graba desde tu primera pulsación, hasta diez segundos.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Detener grabación</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>You blocked %1</source>
        <comment>a move</comment>
        <translation>Has bloqueado: %1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <comment>a move</comment>
        <translation>Has recibido: %1</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <comment>a move</comment>
        <translation>%1, bloqueado</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 de daño</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln golpe, %1 en total</numerusform>
            <numerusform>%Ln golpes, %1 en total</numerusform>
        </translation>
    </message>
    <message>
        <source>advantage %1</source>
        <comment>in frames, with its sign</comment>
        <translation>ventaja %1</translation>
    </message>
</context>
<context>
    <name>OfferDialog</name>
    <message>
        <source>Who makes room?</source>
        <translation>¿Quién deja sitio?</translation>
    </message>
    <message>
        <source>Which creature?</source>
        <translation>¿Qué criatura?</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <comment>upper-case letters</comment>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Other letters</source>
        <translation>Otras letras</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>the last letter</comment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>X</source>
        <comment>gamepad button</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>typing</comment>
        <translation>Listo</translation>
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
        <translation>Tu rival ha llegado</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Esperando a un rival…</translation>
    </message>
    <message>
        <source>You are ready. The match starts as soon as your rival is.</source>
        <translation>Estás listo. El combate empieza en cuanto lo esté tu rival.</translation>
    </message>
    <message>
        <source>Choose your fighter, and press Ready.</source>
        <translation>Elige tu luchador y pulsa Listo.</translation>
    </message>
    <message>
        <source>Your rival has gone quiet…</source>
        <translation>Tu rival no responde…</translation>
    </message>
    <message>
        <source>Your rival is ready.</source>
        <translation>Tu rival está listo.</translation>
    </message>
    <message>
        <source>Your rival is choosing.</source>
        <translation>Tu rival está eligiendo.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No estoy listo</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Salir de la sala</translation>
    </message>
</context>
<context>
    <name>OpeningDialog</name>
    <message>
        <source>Collect</source>
        <comment>the contents of a pack</comment>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>%1 is recruited!</source>
        <translation>¡%1 confía en ti!</translation>
    </message>
    <message>
        <source>%1 runs off.</source>
        <translation>%1 sale huyendo.</translation>
    </message>
    <message>
        <source>%1 ends your run</source>
        <translation>%1 pone fin a tu partida</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>¡El título es tuyo!</translation>
    </message>
    <message>
        <source>%1’s badge is yours!</source>
        <translation>¡La medalla de %1 es tuya!</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PathButton</name>
    <message>
        <source>%1, then %2</source>
        <comment>a stop and a trainer</comment>
        <translation>%1, luego %2</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Nv %1</translation>
    </message>
    <message>
        <source>Type match-ups in your favor: %1. In the rival’s: %2.</source>
        <translation>Cruces de tipos a tu favor: %1. A favor del rival: %2.</translation>
    </message>
</context>
<context>
    <name>PausedSign</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>PeriodDialog</name>
    <message>
        <source>Resume run</source>
        <translation>Reanudar</translation>
    </message>
</context>
<context>
    <name>PilesDialog</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Robo %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Descarte %1</translation>
    </message>
    <message>
        <source>Spent %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Gastadas %1</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Esta pila está vacía.</translation>
    </message>
    <message>
        <source>These are sorted by cost. You draw them in another order.</source>
        <translation>Están ordenadas por coste. Las robarás en otro orden.</translation>
    </message>
    <message>
        <source>These are shuffled in when the draw pile runs out.</source>
        <translation>Se barajan cuando se acaba la pila de robo.</translation>
    </message>
    <message>
        <source>These are out of play for now.</source>
        <translation>Por ahora están fuera de juego.</translation>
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
        <translation>Tú</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo %1</translation>
    </message>
    <message>
        <source>You · HP %1/%2</source>
        <translation>Tú · PV %1/%2</translation>
    </message>
    <message>
        <source>Energy %1/%2</source>
        <translation>Energía %1/%2</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Oro %1</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <comment>number of victories</comment>
        <translation>Victorias %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>XP</source>
        <comment>experience points</comment>
        <translation>EXP</translation>
    </message>
    <message>
        <source>%1/%2 XP</source>
        <translation>%1/%2 EXP</translation>
    </message>
</context>
<context>
    <name>PotionsDialog</name>
    <message>
        <source>Potions</source>
        <translation>Pociones</translation>
    </message>
    <message>
        <source>Drink</source>
        <comment>a potion</comment>
        <translation>Beber</translation>
    </message>
    <message>
        <source>You carry %1 of %2.</source>
        <translation>Llevas %1 de %2.</translation>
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
        <translation>Progreso de Clash Arcade (*.json)</translation>
    </message>
    <message>
        <source>Send to another device</source>
        <translation>Enviar a otro dispositivo</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>verb</comment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>verb</comment>
        <translation>Importar</translation>
    </message>
    <message>
        <source>One file holds all that is listed here. Settings and your leaderboard name stay on this device.</source>
        <translation>Un archivo guarda todo lo que ves aquí. Los ajustes y tu nombre de clasificación se quedan en este dispositivo.</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Exportar tu progreso</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importar progreso</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>%1 gold</source>
        <translation>%1 de oro</translation>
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
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Global, on %1</source>
        <extracomment>Says which leaderboard is shown. %1 is a server&apos;s address.</extracomment>
        <translation>Global, en %1</translation>
    </message>
    <message>
        <source>Nobody is on this board yet.</source>
        <translation>Aún no hay nadie en esta tabla.</translation>
    </message>
    <message>
        <source>Your results are kept until a server answers.</source>
        <translation>Tus resultados se guardan hasta que un servidor responda.</translation>
    </message>
    <message>
        <source>The server asks for a pause. Your results are kept, and sent within a minute.</source>
        <translation>El servidor pide una pausa. Tus resultados se guardan y se enviarán en menos de un minuto.</translation>
    </message>
    <message>
        <source>Offline. Your results are kept, and sent later.</source>
        <translation>Sin conexión. Tus resultados se guardan y se enviarán después.</translation>
    </message>
    <message>
        <source>The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.</source>
        <translation>El servidor recibe tu nombre, tus objetos equipados y tus partidas de la Escalera diaria y la Torre semanal.</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a leaderboard server</comment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Delete my entries and leave</source>
        <translation>Borrar mis datos y salir</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Server and name</source>
        <translation>Servidor y nombre</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Unirse a un servidor</translation>
    </message>
</context>
<context>
    <name>RanksDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Players, ranked by the power of equipped gear and pet.</source>
        <translation>Jugadores, ordenados por el poder de su equipo y su mascota.</translation>
    </message>
    <message>
        <source>Local: this device&apos;s runs, ranked by the power of equipped gear and pet.</source>
        <translation>Local: partidas de este dispositivo, ordenadas por el poder del equipo y la mascota.</translation>
    </message>
</context>
<context>
    <name>RelicBar</name>
    <message>
        <source>Relics</source>
        <translation>Reliquias</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Skip back</source>
        <comment>in a replay</comment>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <comment>in a replay</comment>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>resume a replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Velocidad %1×</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Empate</translation>
    </message>
    <message numerus="yes">
        <source>The clash took %Ln rounds.</source>
        <translation>
            <numerusform>El duelo duró %Ln ronda.</numerusform>
            <numerusform>El duelo duró %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Player %1 Wins!</source>
        <translation>¡Gana el jugador %1!</translation>
    </message>
    <message>
        <source>CPU Wins!</source>
        <translation>¡Gana la CPU!</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Draw!</source>
        <comment>nobody wins</comment>
        <translation>¡Empate!</translation>
    </message>
</context>
<context>
    <name>RivalTile</name>
    <message>
        <source>Beaten.</source>
        <translation>Superado.</translation>
    </message>
    <message>
        <source>Next.</source>
        <comment>the next fight</comment>
        <translation>Siguiente.</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>The road to the Champion</source>
        <translation>El camino hasta la Campeona</translation>
    </message>
    <message>
        <source>%1, beaten</source>
        <translation>%1, superado</translation>
    </message>
    <message>
        <source>%1, next</source>
        <translation>%1, siguiente</translation>
    </message>
    <message>
        <source>%1, ahead</source>
        <translation>%1, más adelante</translation>
    </message>
    <message>
        <source>An unknown trainer</source>
        <translation>Un entrenador desconocido</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga diaria</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>If a creature is marked ▲, lead with it: its type beats the rival’s first creature.</source>
        <translation>Empieza con una criatura con ▲: su tipo vence a la primera del rival.</translation>
    </message>
    <message>
        <source>Some wounds carry over. Levels and recruits last for the whole run.</source>
        <translation>Algunas heridas perduran. Los niveles y los fichajes duran toda la partida.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>goes into battle first</comment>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Battle!</source>
        <comment>starts one</comment>
        <translation>¡A luchar!</translation>
    </message>
    <message>
        <source>Move on with nothing?</source>
        <translation>¿Seguir sin nada?</translation>
    </message>
    <message>
        <source>You cannot come back here.</source>
        <translation>No podrás volver.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>End Turn</source>
        <translation>Fin turno</translation>
    </message>
    <message>
        <source>Take no card</source>
        <translation>Ninguna carta</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Leave it</source>
        <comment>a relic</comment>
        <translation>Dejarla</translation>
    </message>
</context>
<context>
    <name>RoomCodeDialog</name>
    <message>
        <source>Room code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>A friend who invites you through a relay sees a code of eight characters.</source>
        <translation>Un amigo que te invita a través de un relé ve un código de ocho caracteres.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Final score: %1</source>
        <translation>Puntuación final: %1</translation>
    </message>
</context>
<context>
    <name>RunOfferDialog</name>
    <message>
        <source>Score checked</source>
        <translation>Puntuación verificada</translation>
    </message>
    <message>
        <source>The score has been verified.</source>
        <translation>Este dispositivo ha reproducido toda la partida.</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semilla</translation>
    </message>
    <message>
        <source>Play the same seed against their ghost. Your own unfinished runs stay as they are.</source>
        <translation>Juega la misma semilla contra su fantasma. Tus partidas sin terminar no cambian.</translation>
    </message>
    <message>
        <source>Beat it</source>
        <comment>a friend&apos;s score</comment>
        <translation>Superarla</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Pelea %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>%1 puntos · queda %Ln crédito</numerusform>
            <numerusform>%1 puntos · quedan %Ln créditos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your record keeps its best score.</source>
        <translation>Tu récord conserva la mejor puntuación.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>¡Pelea!</translation>
    </message>
</context>
<context>
    <name>SavedRunsDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>A run waits here until you finish it or give it up.</source>
        <translation>Una partida espera aquí hasta que la termines o la abandones.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Reanudar</translation>
    </message>
</context>
<context>
    <name>SchemeTabs</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Clásico</translation>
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
        <translation>Tú</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Victorias: %1, derrotas: %2</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <comment>name of a scroll bar</comment>
        <translation>Desplazamiento</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Section</source>
        <comment>of the settings</comment>
        <translation>Sección</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>saved games</comment>
        <translation>Progreso</translation>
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
        <translation>Una partida contra ocho entrenadores y la Campeona.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Reto QR</translation>
    </message>
    <message>
        <source>An original monster-battler slice — solo AI runs and QR challenge cards. Pick any 3 creatures for your squad. If someone scans your QR, they open your team on their device and fight an AI-controlled copy of it.</source>
        <translation>Un pequeño juego original de monstruos, con partidas contra la IA y retos QR. Elige 3 criaturas para tu equipo. Quien escanee tu QR abrirá tu equipo en su dispositivo y luchará contra una copia manejada por la IA.</translation>
    </message>
    <message>
        <source>Trainer name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Resume battle</source>
        <translation>Reanudar combate</translation>
    </message>
    <message>
        <source>Start solo run</source>
        <translation>Jugar en solitario</translation>
    </message>
    <message>
        <source>Face the Champion</source>
        <translation>Retar al Campeón</translation>
    </message>
    <message>
        <source>Fight scanned challenge</source>
        <translation>Reto escaneado</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Reto QR</translation>
    </message>
    <message>
        <source>The QR code of your challenge</source>
        <translation>El código QR de tu reto</translation>
    </message>
    <message>
        <source>This is not live online PvP. Whoever scans this code or opens the link fights an AI-controlled copy of your squad on their own device.</source>
        <translation>No es PvP en directo. Quien escanee este código o abra el enlace luchará en su dispositivo contra una copia de tu equipo manejada por la IA.</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>The QR code of this run</source>
        <translation>El código QR de esta partida</translation>
    </message>
    <message>
        <source>The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.</source>
        <translation>El enlace contiene toda la partida. La app de tu amigo verifica la puntuación y le deja competir con tu fantasma.</translation>
    </message>
    <message>
        <source>This run is too long for a link. Save its replay, and send the file.</source>
        <translation>Esta partida es demasiado larga para un enlace. Guarda su repetición y envía el archivo.</translation>
    </message>
    <message>
        <source>Save the replay and send the file. Your friend opens it under “Friend’s run”.</source>
        <translation>Guarda la repetición y envía el archivo. Tu amigo lo abre en «Reto de amigo».</translation>
    </message>
    <message>
        <source>This game has no replay, but you can pass its result on.</source>
        <translation>Esta partida no tiene repetición, pero puedes compartir su resultado.</translation>
    </message>
    <message>
        <source>This run is too long for a QR code.</source>
        <translation>Esta partida es demasiado larga para un código QR.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semilla</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Type it under “Friend’s run” to play the same seed.</source>
        <translation>Escríbelo en «Reto de amigo» para jugar la misma semilla.</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>Repeticiones (*.json)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>SignalBars</name>
    <message>
        <source>No connection</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Conexión mala</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Conexión regular</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Conexión buena</translation>
    </message>
    <message>
        <source>Excellent connection</source>
        <translation>Conexión excelente</translation>
    </message>
</context>
<context>
    <name>SkillTree</name>
    <message>
        <source>Skill points · %1</source>
        <translation>Puntos de talento · %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>%1. %2 HP %3, attack %4, burst %5, speed %6.</source>
        <extracomment>%1 is a creature&apos;s type, and %2 a sentence on the creature.</extracomment>
        <translation>%1. %2 PV %3, ataque %4, ráfaga %5, velocidad %6.</translation>
    </message>
    <message>
        <source>In team</source>
        <translation>En equipo</translation>
    </message>
    <message>
        <source>HP %1</source>
        <translation>PV %1</translation>
    </message>
    <message>
        <source>ATK %1</source>
        <comment>short for attack</comment>
        <translation>ATQ %1</translation>
    </message>
    <message>
        <source>BURST %1</source>
        <comment>strength of the Burst move</comment>
        <translation>RÁF %1</translation>
    </message>
    <message>
        <source>SPD %1</source>
        <comment>short for speed</comment>
        <translation>VEL %1</translation>
    </message>
</context>
<context>
    <name>SquadScreen</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Pocket League</source>
        <translation>Pocket League</translation>
    </message>
    <message>
        <source>Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones.</source>
        <translation>Elige 3. Tienes %1 de %2 especies. Las que reclutes podrán empezar otras partidas.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>Lower tier</source>
        <translation>Bajar de rango</translation>
    </message>
    <message>
        <source>Higher tier</source>
        <translation>Subir de rango</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga diaria</translation>
    </message>
    <message>
        <source>Resume run</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Enter the League</source>
        <translation>Entrar en la Liga</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Victorias: %1, derrotas: %2</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <comment>wins</comment>
        <translation>racha de %1</translation>
    </message>
    <message>
        <source>best game: %1</source>
        <comment>its result</comment>
        <translation>mejor partida: %1</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>of wins</comment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>A bar shows a score beside your best in that game.</source>
        <translation>Cada barra compara un resultado con tu mejor en ese juego.</translation>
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
            <numerusform>queda %Ln</numerusform>
            <numerusform>quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 PV</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message>
        <source>Summary</source>
        <comment>of a finished game</comment>
        <translation>Resumen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>%Ln logro conseguido</numerusform>
            <numerusform>%Ln logros conseguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Your best yet</source>
        <translation>Tu mejor marca</translation>
    </message>
    <message>
        <source>Achievements earned</source>
        <translation>Logros conseguidos</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Lo más destacado</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>Próximo objetivo</translation>
    </message>
    <message>
        <source>The way taken</source>
        <translation>Tu camino</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>play again</comment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>SuperMeter</name>
    <message>
        <source>%1’s super: %2</source>
        <extracomment>%1 is a fighter, and %2 a percentage.</extracomment>
        <translation>Súper de %1: %2</translation>
    </message>
    <message>
        <source>SUPER</source>
        <comment>on a full meter</comment>
        <translation>SÚPER</translation>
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
        <translation>Ataques del rival</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>No record yet</source>
        <translation>Aún sin récord</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Daily Ladder</source>
        <translation>Escalera diaria</translation>
    </message>
    <message>
        <source>Climb today&apos;s ladder</source>
        <translation>Subir la escalera de hoy</translation>
    </message>
    <message>
        <source>Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Hoy todos reciben las mismas cartas y ofertas. Sube cuantas veces quieras: cuenta tu mejor puntuación.</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga diaria</translation>
    </message>
    <message>
        <source>Enter today’s League</source>
        <translation>Jugar la Liga de hoy</translation>
    </message>
    <message>
        <source>Today everyone gets the same squad and the same road. Play as often as you like: your best score counts.</source>
        <translation>Hoy todos reciben el mismo equipo y el mismo camino. Juega cuantas veces quieras: cuenta tu mejor puntuación.</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <comment>state of a switch</comment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>state of a switch</comment>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>ToolsDialog</name>
    <message>
        <source>Tools</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Muñeco</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>What the dummy does</source>
        <translation>Qué hace el muñeco</translation>
    </message>
    <message>
        <source>The dummy’s fighter</source>
        <translation>El luchador del muñeco</translation>
    </message>
    <message>
        <source>Show hitboxes filled, and hurtboxes as outlines.</source>
        <translation>Mostrar las hitboxes rellenas y las hurtboxes como contorno.</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Cajas de impacto</translation>
    </message>
    <message>
        <source>Record the dummy</source>
        <translation>Grabar al muñeco</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Lista de golpes</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Reiniciar posiciones</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Luchadores</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superada.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Floor %1/%2</source>
        <translation>Piso %1/%2</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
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
            <numerusform>%1: %2 de %Ln ronda</numerusform>
            <numerusform>%1: %2 de %Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Luchadores</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the match is over</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>TouchButton</name>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>verb</comment>
        <translation>Salto</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Punch</source>
        <comment>on a small round button</comment>
        <translation>Puño</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>on a small round button</comment>
        <translation>Patada</translation>
    </message>
    <message>
        <source>Special</source>
        <comment>special move, on a small round button</comment>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Special 2</source>
        <comment>the second special move, on a small round button</comment>
        <translation>Especial 2</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>on a small round button</comment>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Super</source>
        <comment>super move, on a small round button</comment>
        <translation>Súper</translation>
    </message>
</context>
<context>
    <name>TowerButton</name>
    <message>
        <source>Tower</source>
        <comment>the Ladder&apos;s longer mode</comment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>A longer climb, with relics and forking ways. Your run here is kept.</source>
        <translation>Un ascenso más largo, con reliquias y bifurcaciones. Tu partida de aquí se conserva.</translation>
    </message>
</context>
<context>
    <name>TowerMap</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>%1, next turn</source>
        <comment>%1 is a twist that is about to act</comment>
        <translation>%1, el próximo turno</translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>%Ln partida guardada más</numerusform>
            <numerusform>%Ln partidas guardadas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone gets the same run.</source>
        <translation>Todos juegan la misma partida.</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Elige una mejora</translation>
    </message>
    <message>
        <source>Choose an upgrade.</source>
        <translation>Elige una mejora.</translation>
    </message>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>Venciste a %1 y ganaste %Ln punto. Llévate una recompensa escalera arriba.</numerusform>
            <numerusform>Venciste a %1 y ganaste %Ln puntos. Llévate una recompensa escalera arriba.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Versus</name>
    <message>
        <source>%1: you %2, the rival %3</source>
        <translation>%1: tú %2, el rival %3</translation>
    </message>
</context>
<context>
    <name>VictoryDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Elige un don</translation>
    </message>
</context>
<context>
    <name>Vitals</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueo %1</translation>
    </message>
</context>
<context>
    <name>WaresDialog</name>
    <message>
        <source>Trader</source>
        <translation>Mercader</translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 PV</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Vendido</translation>
    </message>
    <message>
        <source>It costs %1 gold.</source>
        <translation>Cuesta %1 de oro.</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <comment>a price</comment>
        <translation>Comprar por %1</translation>
    </message>
    <message>
        <source>Buy</source>
        <comment>verb</comment>
        <translation>Comprar</translation>
    </message>
</context>
<context>
    <name>WaysPanel</name>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>You are both on the same Wi-Fi or network.</source>
        <translation>Los dos están en la misma red o wifi.</translation>
    </message>
    <message>
        <source>Devices on this network see that you are looking, and a host’s name.</source>
        <translation>Los dispositivos de esta red ven que buscas, y el nombre de un anfitrión.</translation>
    </message>
    <message>
        <source>Host nearby</source>
        <translation>Crear sala</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>a host nearby</comment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Lejos</translation>
    </message>
    <message>
        <source>You send your friend a link.</source>
        <translation>Le envías un enlace a tu amigo.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere</source>
        <translation>Invitar a un amigo lejano</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Pegar enlace</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>WeekDialog</name>
    <message>
        <source>The week’s Tower</source>
        <translation>La Torre semanal</translation>
    </message>
    <message>
        <source>This week everyone gets the same rooms, shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Esta semana todos reciben las mismas salas, cartas y ofertas. Sube cuantas veces quieras: cuenta tu mejor puntuación.</translation>
    </message>
    <message>
        <source>Your best this week: %1</source>
        <comment>a score</comment>
        <translation>Tu récord semanal: %1</translation>
    </message>
    <message>
        <source>Best ever: %1</source>
        <comment>a score and a floor</comment>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Climb this week’s Tower</source>
        <translation>Subir la Torre semanal</translation>
    </message>
</context>
</TS>
