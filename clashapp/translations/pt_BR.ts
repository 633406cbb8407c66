<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>Clash Arcade could not draw with {failed}, and now uses {working}. Settings can change that.</source>
        <translation>O Clash Arcade não conseguiu desenhar com {failed} e agora usa {working}. Você pode mudar isso em Ajustes.</translation>
    </message>
    <message>
        <source>This graphics driver cannot handle High quality, so it is now Low.</source>
        <translation>Este driver de vídeo não consegue desenhar em Alta, então a qualidade agora é Baixa.</translation>
    </message>
    <message>
        <source>This graphics driver cannot draw the 3D scenes. Update it, or choose another graphics API in Settings.</source>
        <translation>Este driver de vídeo não consegue desenhar as cenas 3D. Atualize-o ou escolha outra API gráfica em Ajustes.</translation>
    </message>
    <message>
        <source>Play your cards, then end the turn.</source>
        <translation>Jogue suas cartas e encerre o turno.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Encerrar o turno</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pilhas</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Escolha um dom</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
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
        <translation>Duele com magos sem fim. Abra pacotes, forje itens e choque mascotes.</translation>
    </message>
    <message>
        <source>Block absorbs the enemy’s next attack, and is then cleared.</source>
        <translation>O bloqueio absorve o próximo ataque do inimigo e depois some.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Each win heals {percent}% of your maximum.</source>
        <translation>Com 0 PV a jornada acaba. Cada vitória cura {percent}% do seu máximo.</translation>
    </message>
    <message>
        <source>Cards cost energy. It refills when you end the turn.</source>
        <translation>Cartas custam energia. Ela se recarrega quando você encerra o turno.</translation>
    </message>
    <message>
        <source>The number after the + is block that you gain whenever you end the turn.</source>
        <translation>O número após o + é seu bloqueio inicial, recebido a cada fim de turno.</translation>
    </message>
    <message>
        <source>What the enemy does when you end the turn, and what would get through your block. From turn {turn} it enrages, and hits harder each turn.</source>
        <translation>O que o inimigo faz quando você encerra o turno, e o que passaria pelo seu bloqueio. A partir do turno {turn} ele se enfurece e bate mais forte a cada turno.</translation>
    </message>
    <message>
        <source>Enemies get {percent}% stronger with each win. Every {round}th round is a boss.</source>
        <translation>Cada vitória deixa os inimigos {percent}% mais perigosos. A cada {round} rodadas há um chefe.</translation>
    </message>
    <message>
        <source>The shield absorbs card damage until the enemy acts. It does not stop statuses.</source>
        <translation>O escudo absorve o dano das cartas até o inimigo agir. Os estados passam por ele.</translation>
    </message>
    <message>
        <source>Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.</source>
        <translation>Ouro compra pacotes, itens, ovos e melhorias. Você o mantém quando a jornada acaba.</translation>
    </message>
    <message>
        <source>Wins from all your runs. They unlock new cards.</source>
        <translation>Vitórias de todas as suas jornadas. Elas liberam cartas novas.</translation>
    </message>
    <message>
        <source>Winning and spending gold earn XP. Each level gives a skill point.</source>
        <translation>Vencer e gastar ouro dá XP. Cada nível dá um ponto de talento.</translation>
    </message>
    <message>
        <source>You draw from the draw pile. When it is empty, the discards are shuffled into it.</source>
        <translation>Você compra da pilha de compra. Quando ela acaba, os descartes são embaralhados nela.</translation>
    </message>
    <message>
        <source>Beat an endless line of mages.</source>
        <translation>Vença uma fila interminável de magos.</translation>
    </message>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>Gaste energia com {n} carta na mão. Cada uma jogada é reposta na hora. Depois encerre o turno, e o inimigo ataca.</numerusform>
            <numerusform>Gaste energia com as {n} cartas da sua mão. Cada uma jogada é reposta na hora. Depois encerre o turno, e o inimigo ataca.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and merge two copies of a card to level it up. A deck needs at least {cards} cards.</source>
        <translation>Ouro, cartas, itens, mascotes e XP duram além de cada jornada. Abra pacotes, funda duas cópias de uma carta para subir seu nível, aprenda talentos e mantenha um deck de pelo menos {cards}.</translation>
    </message>
    <message>
        <source>Each enemy has a pattern, and its next move always shows. A boss changes its pattern at half HP. The collection lists the patterns that you have met.</source>
        <translation>Cada inimigo tem um padrão, e a próxima ação dele sempre aparece. Um chefe muda de padrão com metade dos PV. A coleção mostra os padrões que você já viu.</translation>
    </message>
    <message>
        <source>Every {wins}th win offers three boons, and the one that you take lasts for the run. A new run can start after a boss that you have beaten, or a round that you have won in one turn.</source>
        <translation>A cada {wins} vitórias surgem três dons, e o escolhido dura a partida toda. Uma nova partida pode começar depois de um chefe derrotado ou de uma rodada vencida em um turno.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>O objetivo</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Seu turno</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>What you keep</source>
        <translation>O que você mantém</translation>
    </message>
    <message>
        <source>{rarity}, level {level}. The numbers include your gear, skills and boons.</source>
        <translation>{rarity}, nível {level}. Os números incluem seus itens, talentos e dons.</translation>
    </message>
    <message>
        <source>You cannot draw it again this turn.</source>
        <translation>Ela fica de fora pelo resto do turno.</translation>
    </message>
    <message>
        <source>Heals {amount}% of what gets through.</source>
        <translation>Cura {amount}% do que passar.</translation>
    </message>
    <message>
        <source>If any gets through, you lose {amount} energy.</source>
        <translation>Se algo passar, você perde {amount} de energia.</translation>
    </message>
    <message>
        <source>Removes {amount}% of each status.</source>
        <translation>Livra-se de {amount}% de cada estado.</translation>
    </message>
    <message>
        <source>Grows by {amount}% each turn.</source>
        <translation>Cresce {amount}% a cada turno.</translation>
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
        <translation>Cada carta de ataque soma um golpe de {amount}.</translation>
    </message>
    <message>
        <source>{amount} of it ignores block.</source>
        <translation>{amount} disso ignora o bloqueio.</translation>
    </message>
    <message>
        <source>Deal {amount} more with cards to halve it.</source>
        <translation>Cause mais {amount} com cartas para cortá-lo pela metade.</translation>
    </message>
    <message>
        <source>Staggered: it is halved.</source>
        <translation>Atordoado: cai pela metade.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}.</source>
        <translation>Ergue um escudo de {amount}.</translation>
    </message>
    <message>
        <source>{move} comes next.</source>
        <translation>Depois vem {move}.</translation>
    </message>
    <message>
        <source>Hits back for {amount}% per attack you play.</source>
        <translation>Cada carta de ataque soma um golpe de {amount}%.</translation>
    </message>
    <message>
        <source>{amount}% ignores block.</source>
        <translation>{amount}% ignora o bloqueio.</translation>
    </message>
    <message>
        <source>Cards that deal {amount}% of its max HP halve it.</source>
        <translation>Cartas que tirem {amount}% dos PV máx. dele o cortam pela metade.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}% of its max HP.</source>
        <translation>Ergue um escudo de {amount}% dos PV máx. dele.</translation>
    </message>
    <message>
        <source>{amount}% damage.</source>
        <translation>{amount}% de dano.</translation>
    </message>
    <message>
        <source>{card}!</source>
        <translation>{card}!</translation>
    </message>
    <message>
        <source>{amount} damage.</source>
        <translation>{amount} de dano.</translation>
    </message>
    <message>
        <source>+{amount} block.</source>
        <translation>+{amount} de bloqueio.</translation>
    </message>
    <message>
        <source>+{amount} HP.</source>
        <translation>+{amount} PV.</translation>
    </message>
    <message>
        <source>Your HP is full.</source>
        <translation>Seus PV estão cheios.</translation>
    </message>
    <message>
        <source>+{amount} energy.</source>
        <translation>+{amount} de energia.</translation>
    </message>
    <message>
        <source>The shield takes {amount}.</source>
        <translation>O escudo absorve {amount}.</translation>
    </message>
    <message>
        <source>{status} deals {damage}.</source>
        <translation>{status} causa {damage}.</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Atordoado!</translation>
    </message>
    <message>
        <source>It raises a shield of {amount}.</source>
        <translation>Ele ergue um escudo de {amount}.</translation>
    </message>
    <message>
        <source>It heals {amount}.</source>
        <translation>Ele cura {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} energy.</source>
        <translation>Você perde {amount} de energia.</translation>
    </message>
    <message>
        <source>Beware of {move}.</source>
        <translation>Cuidado com {move}.</translation>
    </message>
    <message>
        <source>Second phase</source>
        <translation>Segunda fase</translation>
    </message>
    <message>
        <source>+{amount} gold.</source>
        <translation>+{amount} de ouro.</translation>
    </message>
    <message>
        <source>Victory! +{gold} gold, +{xp} XP.</source>
        <translation>Vitória! +{gold} de ouro, +{xp} XP.</translation>
    </message>
    <message>
        <source>Boss bonus: {gold} gold!</source>
        <translation>Bônus do chefe: {gold} de ouro!</translation>
    </message>
    <message>
        <source>{boss} falls!</source>
        <translation>{boss} caiu!</translation>
    </message>
    <message>
        <source>You have a new skill point to spend.</source>
        <translation>Você tem um novo ponto de talento.</translation>
    </message>
    <message>
        <source>Level {level}!</source>
        <translation>Nível {level}!</translation>
    </message>
    <message>
        <source>New runs can now start at round {round}.</source>
        <translation>Novas jornadas já podem começar na rodada {round}.</translation>
    </message>
    <message>
        <source>A boon is waiting.</source>
        <translation>Um dom espera por você.</translation>
    </message>
    <message>
        <source>New card unlocked: {card}!</source>
        <translation>Nova carta liberada: {card}!</translation>
    </message>
    <message>
        <source>New! In your deck</source>
        <translation>Nova! No seu deck</translation>
    </message>
    <message>
        <source>In storage</source>
        <translation>No depósito</translation>
    </message>
    <message>
        <source>New! Equipped</source>
        <translation>Novo! Equipado</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Novo!</translation>
    </message>
    <message>
        <source>Duplicate: +{gold} gold</source>
        <translation>Repetido: +{gold} de ouro</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>Cópia extra</translation>
    </message>
    <message>
        <source>{name}, {rarity}. {fate}.</source>
        <translation>{name}, {rarity}. {fate}.</translation>
    </message>
    <message>
        <source>From eggs</source>
        <translation>De ovos</translation>
    </message>
    <message>
        <source>From packs</source>
        <translation>De pacotes</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>À venda</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Itens e mascotes</translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>Com {n} vitória</numerusform>
            <numerusform>Com {n} vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Obtida</translation>
    </message>
    <message>
        <source>Reach round {round} to meet it.</source>
        <translation>Chegue à rodada {round} para conhecê-lo.</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>From half HP</source>
        <translation>Com meia vida</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Chefe</translation>
    </message>
    <message>
        <source>Met {count} of {all}</source>
        <translation>Vistos: {count} de {all}</translation>
    </message>
    <message>
        <source>Each enemy repeats its moves in this order.</source>
        <translation>Cada um repete suas ações nesta ordem.</translation>
    </message>
    <message>
        <source>Found {count} of {all}</source>
        <translation>Você tem {count} de {all}</translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>Pelo menos {n} carta. Um deck pequeno compra as melhores mais cedo.</numerusform>
            <numerusform>Pelo menos {n} cartas. Um deck pequeno compra as melhores mais cedo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet. Extra copies from packs wait here.</source>
        <translation>Nada ainda. As cópias extras dos pacotes ficam aqui.</translation>
    </message>
    <message>
        <source>Active deck · {count}</source>
        <translation>Deck ativo · {count}</translation>
    </message>
    <message>
        <source>Storage · {count}</source>
        <translation>Depósito · {count}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>After a merge</source>
        <translation>Após a fusão</translation>
    </message>
    <message>
        <source>It costs more than your {energy} max energy, so you will not draw it.</source>
        <translation>Custa mais que sua energia máxima ({energy}), então fica fora das batalhas.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fundir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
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
        <translation>Não obtido</translation>
    </message>
    <message>
        <source>Maxed</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>Upgrade · {price}g</source>
        <translation>Melhorar · {price} o</translation>
    </message>
    <message>
        <source>Merge · {count} spare</source>
        <translation>Fundir · {count} extra</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Equipar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>You would lose {perk}</source>
        <translation>Você perderia {perk}</translation>
    </message>
    <message>
        <source>Buy · {price}g</source>
        <translation>Comprar · {price} o</translation>
    </message>
    <message>
        <source>{prize} {chance}%</source>
        <translation>{prize} {chance}%</translation>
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
            <numerusform>{n} peça</numerusform>
            <numerusform>{n} peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} mascote</numerusform>
            <numerusform>{n} mascotes</numerusform>
        </translation>
    </message>
    <message>
        <source>{prizes} guaranteed.</source>
        <translation>Garantia: {prizes}.</translation>
    </message>
    <message>
        <source>Hatch · {price}g</source>
        <translation>Chocar · {price} o</translation>
    </message>
    <message>
        <source>{bonuses} a level.</source>
        <translation>{bonuses} por nível.</translation>
    </message>
    <message>
        <source>Level {level} of {highest}</source>
        <translation>Nível {level} de {highest}</translation>
    </message>
    <message>
        <source>Every {gold} gold that you spend earns 1 XP.</source>
        <translation>Cada {gold} de ouro gasto rende 1 XP.</translation>
    </message>
    <message>
        <source>Odds are for each piece, guarantees included. Duplicates become spares.</source>
        <translation>As chances são por peça, já com as garantias. As repetidas viram cópias extras.</translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation>Pacotes de cartas</translation>
    </message>
    <message>
        <source>Odds are for each card, guarantees included.</source>
        <translation>As chances são por carta, já com as garantias.</translation>
    </message>
    <message>
        <source>Permanent upgrades</source>
        <translation>Melhorias permanentes</translation>
    </message>
    <message>
        <source>Gear packs</source>
        <translation>Pacotes de itens</translation>
    </message>
    <message>
        <source>Pet eggs</source>
        <translation>Ovos de mascote</translation>
    </message>
    <message>
        <source>A pet that you already have turns into gold.</source>
        <translation>Um mascote que você já tem vira ouro.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>You get one point per level. Skills carry over to every run.</source>
        <translation>Cada nível ganho dá um ponto. O que você aprende vale em todas as jornadas.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Cópias</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nível {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} vitória</numerusform>
            <numerusform>{n} vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} de ouro</translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} item</numerusform>
            <numerusform>{n} itens</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in round {round}</source>
        <translation>Jornada na rodada {round}</translation>
    </message>
    <message>
        <source>Round {round} · Power {power}</source>
        <translation>Rodada {round} · Poder {power}</translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>Gaste {n} ponto de talento.</numerusform>
            <numerusform>Gaste seus {n} pontos de talento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge your spare {card}.</source>
        <translation>Funda sua cópia extra de {card}.</translation>
    </message>
    <message>
        <source>You can afford this: {pack}.</source>
        <translation>Você já pode comprar: {pack}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>Mais {n} vitória libera {card}.</numerusform>
            <numerusform>Mais {n} vitórias liberam {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {boss} in round {round} to start new runs from there.</source>
        <translation>Vença {boss} na rodada {round} para começar mais adiante.</translation>
    </message>
    <message>
        <source>{boss} waits in round {round}.</source>
        <translation>{boss} espera na rodada {round}.</translation>
    </message>
    <message>
        <source>Boss bonus</source>
        <translation>Bônus de chefe</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas ganhas</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>Ouro ganho</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>XP ganho</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>You, now</source>
        <translation>Você, agora</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Jornada anterior</translation>
    </message>
    <message>
        <source>Round {round} · Level {level}</source>
        <translation>Rodada {round} · Nível {level}</translation>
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
        <translation>Mascote</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Comum</translation>
    </message>
    <message>
        <source>{count} common+</source>
        <translation>{count}× comum+</translation>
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
        <translation>Lendária</translation>
    </message>
    <message>
        <source>{count} legendary+</source>
        <translation>{count}× lendária+</translation>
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
        <translation>Dano de ataque</translation>
    </message>
    <message>
        <source>+{amount} attack damage</source>
        <translation>+{amount} de dano de ataque</translation>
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
        <translation>Energia máx.</translation>
    </message>
    <message>
        <source>+{amount} max energy</source>
        <translation>+{amount} de energia máx.</translation>
    </message>
    <message>
        <source>Block on cards</source>
        <translation>Bloqueio nas cartas</translation>
    </message>
    <message>
        <source>+{amount} block on cards</source>
        <translation>+{amount} de bloqueio nas cartas</translation>
    </message>
    <message>
        <source>Starting block</source>
        <translation>Bloqueio inicial</translation>
    </message>
    <message>
        <source>+{amount} starting block</source>
        <translation>+{amount} de bloqueio inicial</translation>
    </message>
    <message>
        <source>Victory gold</source>
        <translation>Ouro por vitória</translation>
    </message>
    <message>
        <source>+{amount} victory gold</source>
        <translation>+{amount} de ouro por vitória</translation>
    </message>
    <message>
        <source>Gold bonus</source>
        <translation>Bônus de ouro</translation>
    </message>
    <message>
        <source>+{amount}% gold bonus</source>
        <translation>+{amount}% de ouro</translation>
    </message>
    <message>
        <source>XP bonus</source>
        <translation>Bônus de XP</translation>
    </message>
    <message>
        <source>+{amount}% XP bonus</source>
        <translation>+{amount}% de XP</translation>
    </message>
    <message>
        <source>Card damage</source>
        <translation>Dano das cartas</translation>
    </message>
    <message>
        <source>+{amount}% card damage</source>
        <translation>+{amount}% de dano das cartas</translation>
    </message>
    <message>
        <source>Card block</source>
        <translation>Bloqueio das cartas</translation>
    </message>
    <message>
        <source>+{amount}% card block</source>
        <translation>+{amount}% de bloqueio das cartas</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Todos os estados</translation>
    </message>
    <message>
        <source>+{amount}% Burn, Chill and Doom</source>
        <translation>+{amount}% de Ardor, Frio e Ruína</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Ardor</translation>
    </message>
    <message>
        <source>+{amount}% Burn</source>
        <translation>+{amount}% de Ardor</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Frio</translation>
    </message>
    <message>
        <source>+{amount}% Chill</source>
        <translation>+{amount}% de Frio</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Ruína</translation>
    </message>
    <message>
        <source>+{amount}% Doom</source>
        <translation>+{amount}% de Ruína</translation>
    </message>
    <message>
        <source>This run is over. Start a new one.</source>
        <translation>Esta jornada acabou. Comece outra.</translation>
    </message>
    <message>
        <source>There is no such card in your hand.</source>
        <translation>Essa carta não está na sua mão.</translation>
    </message>
    <message>
        <source>{card} needs {cost} energy.</source>
        <translation>{card} precisa de {cost} de energia.</translation>
    </message>
    <message>
        <source>There is no such thing here.</source>
        <translation>Isso não existe aqui.</translation>
    </message>
    <message>
        <source>You do not own it.</source>
        <translation>Você não tem isso.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>Você já tem isso.</translation>
    </message>
    <message>
        <source>It is not equipped.</source>
        <translation>Não está equipado.</translation>
    </message>
    <message>
        <source>You need {gold} more gold.</source>
        <translation>Faltam {gold} de ouro.</translation>
    </message>
    <message>
        <source>Level up to earn a skill point.</source>
        <translation>Suba de nível para ganhar um ponto de talento.</translation>
    </message>
    <message>
        <source>Only the last point can be taken back.</source>
        <translation>Só o último ponto pode ser desfeito.</translation>
    </message>
    <message>
        <source>It is at max level.</source>
        <translation>Já está no nível máximo.</translation>
    </message>
    <message>
        <source>No copy is in storage.</source>
        <translation>Não há cópia no depósito.</translation>
    </message>
    <message>
        <source>No copy is in your deck.</source>
        <translation>Não há cópia no seu deck.</translation>
    </message>
    <message>
        <source>A deck holds at most {cards} cards.</source>
        <translation>Um deck tem no máximo {cards} cartas.</translation>
    </message>
    <message>
        <source>A deck needs at least {cards} cards.</source>
        <translation>Um deck precisa de pelo menos {cards} cartas.</translation>
    </message>
    <message>
        <source>A merge needs 2 copies.</source>
        <translation>A fusão precisa de 2 cópias.</translation>
    </message>
    <message>
        <source>A merge needs {spares} spares from packs.</source>
        <translation>A fusão precisa de {spares} cópias extras de pacotes.</translation>
    </message>
    <message>
        <source>Hatches from eggs in the shop.</source>
        <translation>Nasce dos ovos da loja.</translation>
    </message>
    <message>
        <source>Found only in gear packs.</source>
        <translation>Só vem em pacotes de itens.</translation>
    </message>
    <message>
        <source>Your HP is too low for that.</source>
        <translation>Seus ferimentos não deixam perder tantos PV.</translation>
    </message>
    <message>
        <source>Max out {skill} first.</source>
        <translation>Complete {skill} primeiro.</translation>
    </message>
    <message>
        <source>That boon is not on offer.</source>
        <translation>Esse dom não está disponível.</translation>
    </message>
    <message>
        <source>You cannot start in that round yet.</source>
        <translation>Você ainda não pode começar nessa rodada.</translation>
    </message>
    <message>
        <source>{status} {stacks}.</source>
        <translation>{status} {stacks}.</translation>
    </message>
    <message>
        <source>your block</source>
        <translation>seu bloqueio</translation>
    </message>
    <message>
        <source>Uses up {source}.</source>
        <translation>Gasta {source}.</translation>
    </message>
    <message>
        <source>Includes {percent}% of {source}.</source>
        <translation>Inclui {percent}% de {source}.</translation>
    </message>
    <message>
        <source>Use up {source} to deal {percent}% of it.</source>
        <translation>Gasta {source} e causa {percent}% disso.</translation>
    </message>
    <message>
        <source>Heal {percent}% of {source}.</source>
        <translation>Cura {percent}% de {source}.</translation>
    </message>
    <message>
        <source>Add {percent}% of {source}.</source>
        <translation>Soma {percent}% de {source}.</translation>
    </message>
    <message>
        <source>Deal {amount} damage.</source>
        <translation>{amount} de dano.</translation>
    </message>
    <message>
        <source>Restore {amount} energy.</source>
        <translation>+{amount} de energia.</translation>
    </message>
    <message>
        <source>Gain {amount} block.</source>
        <translation>+{amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Heal {amount} HP.</source>
        <translation>Cura {amount} PV.</translation>
    </message>
    <message>
        <source>Breaks a shield first.</source>
        <translation>Quebra o escudo antes.</translation>
    </message>
    <message>
        <source>Gain {amount} gold, once a battle.</source>
        <translation>+{amount} de ouro, uma vez por batalha.</translation>
    </message>
    <message>
        <source>{perk}: {effect}</source>
        <translation>{perk}: {effect}</translation>
    </message>
    <message>
        <source>{amount}%</source>
        <translation>{amount}%</translation>
    </message>
    <message>
        <source>Play card {number}</source>
        <translation>Jogar a carta {number}</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will attack for {damage}.</source>
        <translation>{enemy} tem {hp} PV e vai atacar com {damage}.</translation>
    </message>
    <message>
        <source>Your turn. You have {hp} HP and {energy} energy.</source>
        <translation>Seu turno. Você tem {hp} PV e {energy} de energia.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will not attack.</source>
        <translation>{enemy} tem {hp} PV e não vai atacar.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Sua mão: {cards}.</translation>
    </message>
    <message>
        <source>{enemy} hits for {damage}.</source>
        <translation>{enemy} acerta {damage}.</translation>
    </message>
    <message>
        <source>Your block stops another {amount}.</source>
        <translation>Seu bloqueio segura outros {amount}.</translation>
    </message>
    <message>
        <source>You block all {amount} from {enemy}.</source>
        <translation>Você bloqueia todos os {amount} de {enemy}.</translation>
    </message>
    <message>
        <source>{enemy} is frozen.</source>
        <translation>O gelo detém {enemy}.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir à esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir à direita</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Won with {health} health</source>
        <translation>Vitória com {health} de vida</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>Climb five card battles, grow your deck and claim the crown.</source>
        <translation>Vença cinco batalhas de cartas, amplie seu deck e leve a coroa.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over to the next battle.</source>
        <translation>Com 0 PV a jornada acaba. Os ferimentos passam para a próxima batalha.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every card that deals damage.</source>
        <translation>Seu bônus de ataque se soma a toda carta que causa dano.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, the enemy attacks.</source>
        <translation>Cartas custam energia. Quando não der para pagar nenhuma, o inimigo ataca.</translation>
    </message>
    <message>
        <source>What the enemy will do when your turn ends.</source>
        <translation>O que o inimigo fará quando seu turno acabar.</translation>
    </message>
    <message>
        <source>The enemy’s block absorbs your damage until its next turn.</source>
        <translation>O bloqueio do inimigo absorve seu dano até o próximo turno dele.</translation>
    </message>
    <message>
        <source>A card scores its damage and block, and each victory adds more.</source>
        <translation>Uma carta pontua seu dano e bloqueio, e cada vitória soma mais.</translation>
    </message>
    <message>
        <source>Attack card.</source>
        <translation>Carta de ataque.</translation>
    </message>
    <message>
        <source>Block card.</source>
        <translation>Carta de bloqueio.</translation>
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
        <translation>Carta de maldição.</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>Vença {n} batalha com {hp} PV para levar a coroa.</numerusform>
            <numerusform>Vença {n} batalhas seguidas com {hp} PV para levar a coroa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>Você recebe {energy} de energia e {n} carta nova.</numerusform>
            <numerusform>Você recebe {energy} de energia e {n} cartas novas.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each victory, take one of three: a new card, or a lasting bonus.</source>
        <translation>Após cada vitória, escolha uma de três opções: uma carta nova ou um bônus duradouro.</translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>A coroa abre {n} escada mais alta. Ela dá aos inimigos mais um truque, como defender, carregar ou amaldiçoar.</numerusform>
            <numerusform>Cada coroa abre a próxima de {n} escadas mais altas. Cada uma dá aos inimigos mais um truque, como defender, carregar ou amaldiçoar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Melhorias</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Mais escadas</translation>
    </message>
    <message>
        <source>{amount} damage, plus your attack bonus.</source>
        <translation>{amount} de dano, mais seu bônus de ataque.</translation>
    </message>
    <message>
        <source>Healing stops at your maximum HP.</source>
        <translation>A cura para nos seus PV máximos.</translation>
    </message>
    <message>
        <source>Its attack bonus lasts for this battle, and counts for this hit too.</source>
        <translation>O bônus de ataque dura esta batalha e já vale neste golpe.</translation>
    </message>
    <message>
        <source>The enemy stays weaker for this battle, and attacks for at least 1.</source>
        <translation>O inimigo fica mais fraco nesta batalha e ataca com pelo menos 1.</translation>
    </message>
    <message>
        <source>The extra energy is for the next turn only.</source>
        <translation>A energia extra vale só no próximo turno.</translation>
    </message>
    <message>
        <source>Play it before your energy runs out.</source>
        <translation>Jogue-a antes que sua energia acabe.</translation>
    </message>
    <message>
        <source>Costs {cost} energy.</source>
        <translation>Custa {cost} de energia.</translation>
    </message>
    <message>
        <source>It is removed after this battle.</source>
        <translation>Ela some após esta batalha.</translation>
    </message>
    <message>
        <source>{enemy} takes {amount}.</source>
        <translation>{enemy} sofre {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} block.</source>
        <translation>Você ganha {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>You heal {amount}.</source>
        <translation>Você cura {amount}.</translation>
    </message>
    <message>
        <source>+{amount} attack.</source>
        <translation>+{amount} de ataque.</translation>
    </message>
    <message>
        <source>Its attack drops by {amount}.</source>
        <translation>O ataque dele cai {amount}.</translation>
    </message>
    <message>
        <source>It cannot get any weaker.</source>
        <translation>Ele não fica mais fraco que isso.</translation>
    </message>
    <message>
        <source>+{amount} energy next turn.</source>
        <translation>+{amount} de energia no próximo turno.</translation>
    </message>
    <message>
        <source>Its block takes {amount}.</source>
        <translation>O bloqueio dele absorve {amount}.</translation>
    </message>
    <message>
        <source>It charges up.</source>
        <translation>Ele carrega o ataque.</translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>Você venceu {enemy}! +{n} ponto.</numerusform>
            <numerusform>Você venceu {enemy}! +{n} pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {points} pts</source>
        <translation>Recorde: {points} pts</translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} coroa</numerusform>
            <numerusform>{n} coroas</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in battle {battle}</source>
        <translation>Jornada na batalha {battle}</translation>
    </message>
    <message>
        <source>{points} pts · Ladder {level}</source>
        <translation>{points} pts · Escada {level}</translation>
    </message>
    <message>
        <source>{points} pts · Crowned</source>
        <translation>{points} pts · Coroa</translation>
    </message>
    <message>
        <source>{points} pts · Battle {battle}</source>
        <translation>{points} pts · Batalha {battle}</translation>
    </message>
    <message>
        <source>{points} pts, crowned</source>
        <translation>{points} pts, com coroa</translation>
    </message>
    <message>
        <source>{points} pts, lost in battle {battle}</source>
        <translation>{points} pts, derrota na batalha {battle}</translation>
    </message>
    <message>
        <source>Ladder {level}</source>
        <translation>Escada {level}</translation>
    </message>
    <message>
        <source>Aim at the next enemy</source>
        <translation>Mirar no próximo inimigo</translation>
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
        <translation>Sua próxima carta é jogada duas vezes.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Energia guardada</translation>
    </message>
    <message>
        <source>A fork in the road</source>
        <translation>Uma encruzilhada</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Acampamento</translation>
    </message>
    <message>
        <source>Take one of these.</source>
        <translation>Escolha uma opção.</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <translation>Criatura selvagem</translation>
    </message>
    <message>
        <source>It would like to join your squad.</source>
        <translation>Ela quer entrar na sua equipe.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Curandeira</translation>
    </message>
    <message>
        <source>She restores all HP, and has a gift for the road.</source>
        <translation>Ela restaura todos os PV e tem um presente para a viagem.</translation>
    </message>
    <message>
        <source>He sells moves, items and more for coins.</source>
        <translation>Ele vende técnicas, itens e mais em troca de moedas.</translation>
    </message>
    <message>
        <source>Something unknown</source>
        <translation>Algo desconhecido</translation>
    </message>
    <message>
        <source>Anything could happen here.</source>
        <translation>Aqui tudo pode acontecer.</translation>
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
        <translation>Item</translation>
    </message>
    <message>
        <source>{type} · Lv {level}</source>
        <translation>{type} · Nv {level}</translation>
    </message>
    <message>
        <source>Evolve</source>
        <comment>verb</comment>
        <translation>Evoluir</translation>
    </message>
    <message>
        <source>One creature evolves now.</source>
        <translation>Uma criatura evolui na hora.</translation>
    </message>
    <message>
        <source>Choose your path and your next rival.</source>
        <translation>Escolha seu caminho e seu próximo rival.</translation>
    </message>
    <message>
        <source>Swap in this level {level} {type} creature.</source>
        <translation>Troque por esta criatura: {type}, nível {level}.</translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>Uma criatura ganha até {n} nível.</numerusform>
            <numerusform>Uma criatura ganha até {n} níveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <comment>verb</comment>
        <translation>Treinar</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} nível</numerusform>
            <numerusform>+{n} níveis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} nível</numerusform>
            <numerusform>−{n} níveis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>Uma criatura perde {n} nível.</numerusform>
            <numerusform>Uma criatura perde {n} níveis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>Cada uma das suas criaturas ganha {n} nível.</numerusform>
            <numerusform>Cada uma das suas criaturas ganha {n} níveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>verb</comment>
        <translation>Praticar</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>+{n} nível para todas</numerusform>
            <numerusform>+{n} níveis para todas</numerusform>
        </translation>
    </message>
    <message>
        <source>One creature has {amount}% more HP for the run.</source>
        <translation>Uma criatura fica com {amount}% a mais de PV para sempre.</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>Vigor</translation>
    </message>
    <message>
        <source>+{amount}% max HP</source>
        <translation>+{amount}% de PV máx.</translation>
    </message>
    <message>
        <source>One creature deals {amount}% more damage for the run.</source>
        <translation>Uma criatura causa {amount}% a mais para sempre.</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>+{amount}% de dano</translation>
    </message>
    <message>
        <source>The creature loses {amount}% HP.</source>
        <translation>A criatura perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>−{amount}% HP</source>
        <translation>−{amount}% PV</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>verb</comment>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>full HP for all</source>
        <translation>PV cheios para todas</translation>
    </message>
    <message>
        <source>All your creatures regain {amount}% HP.</source>
        <translation>Todas as suas criaturas recuperam {amount}% de PV.</translation>
    </message>
    <message>
        <source>+{amount}% HP for all</source>
        <translation>+{amount}% PV para todas</translation>
    </message>
    <message>
        <source>All your creatures lose {amount}% HP.</source>
        <translation>Todas as suas criaturas perdem {amount}% de PV.</translation>
    </message>
    <message>
        <source>−{amount}% HP for all</source>
        <translation>−{amount}% PV para todas</translation>
    </message>
    <message>
        <source>Your squad has one more Heal in every battle.</source>
        <translation>Sua equipe tem uma cura a mais em cada batalha.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Remédio</translation>
    </message>
    <message>
        <source>one more Heal</source>
        <translation>uma cura a mais</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Moedas</translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} moeda</numerusform>
            <numerusform>+{n} moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>Você ganha {n} moeda.</numerusform>
            <numerusform>Você ganha {n} moedas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} moeda</numerusform>
            <numerusform>−{n} moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>Custa {n} moeda.</numerusform>
            <numerusform>Custa {n} moedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{chance}%: {good}. Or else: {bad}</source>
        <translation>{chance}%: {good}. Senão: {bad}</translation>
    </message>
    <message>
        <source>{chance}% chance:</source>
        <translation>{chance}% de chance:</translation>
    </message>
    <message>
        <source>Makes room for {creature}</source>
        <translation>Dá lugar a {creature}</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>Caso contrário:</translation>
    </message>
    <message>
        <source>a new form</source>
        <translation>nova forma</translation>
    </message>
    <message>
        <source>The creature also gains a level.</source>
        <translation>A criatura também ganha um nível.</translation>
    </message>
    <message>
        <source>Not enough coins.</source>
        <translation>Faltam moedas.</translation>
    </message>
    <message>
        <source>Nobody in your squad can use it.</source>
        <translation>Não serve para ninguém da sua equipe.</translation>
    </message>
    <message>
        <source>Gives up {name}</source>
        <translation>Abre mão de {name}</translation>
    </message>
    <message>
        <source>Evolves into {creature}</source>
        <translation>Evolui para {creature}</translation>
    </message>
    <message>
        <source>Has room for it</source>
        <translation>Tem espaço</translation>
    </message>
    <message>
        <source>{name} {was} → {now}</source>
        <translation>{name} {was} → {now}</translation>
    </message>
    <message>
        <source>It gains {amount} might.</source>
        <translation>Ele ganha {amount} de força.</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Lâminas</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muralhas</translation>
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
        <translation>Sangue</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>Centelhas</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>Chamas</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Feitiços</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Exposto</translation>
    </message>
    <message>
        <source>It is exposed.</source>
        <translation>Ele fica exposto.</translation>
    </message>
    <message>
        <source>It is chilled.</source>
        <translation>Ele fica gelado.</translation>
    </message>
    <message>
        <source>Block absorbs enemy attacks until your next turn.</source>
        <translation>O bloqueio absorve os golpes do inimigo e some quando seu próximo turno começa.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, your turn ends.</source>
        <translation>Cartas custam energia. Quando não der para pagar nenhuma, seu turno acaba.</translation>
    </message>
    <message>
        <source>Cards you play cannot be drawn again this turn.</source>
        <translation>Cartas jogadas só voltam a ser embaralhadas no próximo turno.</translation>
    </message>
    <message>
        <source>From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles every turn.</source>
        <translation>A partir do turno {turn} de uma luta, o teto tira {damage} PV apesar do bloqueio, e o dobro a cada turno seguinte.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every hit of your attack cards.</source>
        <translation>Seu bônus de ataque se soma a cada golpe das suas cartas de ataque.</translation>
    </message>
    <message>
        <source>You gain {amount} attack.</source>
        <translation>Você ganha {amount} de ataque.</translation>
    </message>
    <message>
        <source>An echo plays your next card twice, for the cost of one.</source>
        <translation>Um eco joga sua próxima carta duas vezes pelo custo de uma.</translation>
    </message>
    <message>
        <source>You store {amount} energy for next turn.</source>
        <translation>Você guarda {amount} de energia para o próximo turno.</translation>
    </message>
    <message>
        <source>Might adds to the damage of each of the enemy’s hits.</source>
        <translation>A força se soma a cada golpe do inimigo.</translation>
    </message>
    <message>
        <source>Poison deals its damage before the enemy acts, ignoring block, then drops by 1.</source>
        <translation>Antes de o inimigo agir, o veneno tira esses PV apesar do bloqueio e cai 1.</translation>
    </message>
    <message>
        <source>It gains {amount} poison.</source>
        <translation>Ele recebe {amount} de veneno.</translation>
    </message>
    <message>
        <source>An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 each turn.</source>
        <translation>Um inimigo exposto sofre {exposed}% a mais das cartas de ataque. Cai 1 a cada turno.</translation>
    </message>
    <message>
        <source>A chilled enemy deals {chill}% less damage. Drops by 1 each turn.</source>
        <translation>Um inimigo gelado bate {chill}% mais fraco. Cai 1 a cada turno.</translation>
    </message>
    <message>
        <source>Climb to floor {top}, and beat the boss there.</source>
        <translation>Suba até o andar {top} e vença o chefe de lá.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over from fight to fight.</source>
        <translation>Com 0 PV a partida acaba. Os ferimentos passam de uma luta à outra.</translation>
    </message>
    <message>
        <source>A Hex clogs your hand. Play it for 1 energy to get rid of it.</source>
        <translation>Um Feitiço ocupa um lugar na sua mão. Jogue-o por 1 de energia para se livrar dele.</translation>
    </message>
    <message>
        <source>Win gold in fights, and spend it at traders and events.</source>
        <translation>Lutas rendem ouro. Mercadores e alguns eventos o cobram.</translation>
    </message>
    <message>
        <source>Drink a potion in any fight. It costs no energy.</source>
        <translation>Beba uma poção em qualquer luta, sem gastar energia.</translation>
    </message>
    <message>
        <source>Floors, fights and HP left after a boss all score. Elites score the most for their risk, and a quick or unhurt win scores extra.</source>
        <translation>Andares, lutas e os PV restantes após um chefe dão pontos. Elites pagam melhor o risco, e vencer rápido ou ileso rende mais.</translation>
    </message>
    <message>
        <source>A stair leads straight up or one door to the side. A fight gives gold and a card, an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room asks you to choose.</source>
        <translation>Uma escada sobe reto ou para a porta ao lado. Uma luta dá ouro e uma carta, um elite dá também uma relíquia, um descanso cura ou melhora, um mercador vende e uma sala desconhecida pede uma escolha.</translation>
    </message>
    <message>
        <source>Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong relic with a drawback.</source>
        <translation>A cada oito andares há um chefe. Vencê-lo cura {share}% dos seus PV e oferece uma relíquia que tem um preço.</translation>
    </message>
    <message>
        <source>You get {energy} energy and a new hand of {hand}. You may end the turn early.</source>
        <translation>Você recebe {energy} de energia e uma mão nova de {hand}. Pode encerrar o turno antes.</translation>
    </message>
    <message>
        <source>Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.</source>
        <translation>As cartas vão para o inimigo marcado. Toque em outro para marcá-lo ou arraste uma carta até ele.</translation>
    </message>
    <message>
        <source>Each hero has cards of their own, for three builds. Your first five climbs unlock more, and each win opens a harder ascension for that hero.</source>
        <translation>Cada herói tem cartas próprias, para três estilos. Suas cinco primeiras subidas liberam mais, e cada vitória abre uma provação mais dura para esse herói.</translation>
    </message>
    <message>
        <source>Each week, everyone gets the same Tower. Your best climb counts.</source>
        <translation>Toda semana há uma Torre igual para todos. Vale sua melhor subida.</translation>
    </message>
    <message>
        <source>The way up</source>
        <translation>A subida</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Ailments</source>
        <translation>Males</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>A pontuação</translation>
    </message>
    <message>
        <source>The week’s Tower</source>
        <translation>A Torre da semana</translation>
    </message>
    <message>
        <source>{enemy} bars the way.</source>
        <translation>{enemy} barra o caminho.</translation>
    </message>
    <message>
        <source>{enemy} gathers itself.</source>
        <translation>{enemy} junta forças.</translation>
    </message>
    <message>
        <source>{enemy} is defeated!</source>
        <translation>Você venceu {enemy}!</translation>
    </message>
    <message>
        <source>{enemies} bar the way.</source>
        <translation>{enemies} barram o caminho.</translation>
    </message>
    <message>
        <source>{enemy} joins the fight.</source>
        <translation>{enemy} entra na luta.</translation>
    </message>
    <message>
        <source>{enemy} attacks for {amount}.</source>
        <translation>{enemy} ataca com {amount}.</translation>
    </message>
    <message>
        <source>It gains {amount} block.</source>
        <translation>Ele ganha {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Poison takes {amount}.</source>
        <translation>O veneno tira {amount}.</translation>
    </message>
    <message>
        <source>Your wisps strike.</source>
        <translation>Suas centelhas atacam.</translation>
    </message>
    <message>
        <source>Your bomb bursts!</source>
        <translation>Sua bomba explode!</translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>{n} Feitiço queima.</numerusform>
            <numerusform>{n} Feitiços queimam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ceiling falls for {amount}.</source>
        <translation>O teto desaba e tira {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} max HP.</source>
        <translation>Você ganha {amount} PV máx.</translation>
    </message>
    <message>
        <source>{relic} is yours.</source>
        <translation>Você obteve {relic}.</translation>
    </message>
    <message>
        <source>Your hand holds only {count}.</source>
        <translation>Sua mão só comporta {count}.</translation>
    </message>
    <message>
        <source>Your block takes {amount}.</source>
        <translation>Seu bloqueio absorve {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} HP.</source>
        <translation>Você perde {amount} PV.</translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>Você recebe {n} Feitiço.</numerusform>
            <numerusform>Você recebe {n} Feitiços.</numerusform>
        </translation>
    </message>
    <message>
        <source>{relic} acts.</source>
        <translation>{relic} age.</translation>
    </message>
    <message>
        <source>You lose {amount} max HP.</source>
        <translation>Você perde {amount} PV máx.</translation>
    </message>
    <message>
        <source>You find {amount} gold.</source>
        <translation>Você acha {amount} de ouro.</translation>
    </message>
    <message>
        <source>You lose {amount} gold.</source>
        <translation>Você fica sem {amount} de ouro.</translation>
    </message>
    <message>
        <source>{relic} is gone.</source>
        <translation>Você perdeu {relic}.</translation>
    </message>
    <message>
        <source>Luck is with you!</source>
        <translation>Que sorte!</translation>
    </message>
    <message>
        <source>Bad luck!</source>
        <translation>Que azar!</translation>
    </message>
    <message>
        <source>{card} joins your deck.</source>
        <translation>{card} entra no seu deck.</translation>
    </message>
    <message>
        <source>{card} is upgraded.</source>
        <translation>Você melhorou {card}.</translation>
    </message>
    <message>
        <source>{card} leaves your deck.</source>
        <translation>{card} sai do seu deck.</translation>
    </message>
    <message>
        <source>A run on floor {floor}</source>
        <translation>Jornada no andar {floor}</translation>
    </message>
    <message>
        <source>At the gate</source>
        <translation>No portão</translation>
    </message>
    <message>
        <source>{points} pts · Summit</source>
        <translation>{points} pts · Topo</translation>
    </message>
    <message>
        <source>{points} pts · Floor {floor}</source>
        <translation>{points} pts · Andar {floor}</translation>
    </message>
    <message>
        <source>{points} pts, reached the summit</source>
        <translation>{points} pts, chegou ao topo</translation>
    </message>
    <message>
        <source>{points} pts, fell on floor {floor}</source>
        <translation>{points} pts, caiu no andar {floor}</translation>
    </message>
    <message>
        <source>Ascension {level}</source>
        <translation>Provação {level}</translation>
    </message>
    <message>
        <source>You have {hp} of {most} HP.</source>
        <translation>Você tem {hp} de {most} PV.</translation>
    </message>
    <message>
        <source>Floor {floor}: {doors}.</source>
        <translation>Andar {floor}: {doors}.</translation>
    </message>
    <message>
        <source>{prompt}: {offers}.</source>
        <translation>{prompt}: {offers}.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP.</source>
        <translation>{enemy} tem {hp} PV.</translation>
    </message>
    <message>
        <source>{status}: {amount}.</source>
        <translation>{status}: {amount}.</translation>
    </message>
    <message>
        <source>{card} costs {cost}: {effect}</source>
        <translation>{card} custa {cost}: {effect}</translation>
    </message>
    <message>
        <source>See what is for sale.</source>
        <translation>Veja o que está à venda.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Olhar</translation>
    </message>
    <message>
        <source>It lasts for the rest of this run.</source>
        <translation>Dura o resto desta jornada.</translation>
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
        <translation>Não curaria nada.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>You gain that much HP too.</source>
        <translation>Você também ganha esses PV.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Poção</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Relíquia</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The copy keeps any upgrade.</source>
        <translation>A cópia mantém a melhoria.</translation>
    </message>
    <message>
        <source>Each card can be upgraded once.</source>
        <translation>Cada carta pode ser melhorada uma vez.</translation>
    </message>
    <message>
        <source>A deck cannot be smaller than {size}.</source>
        <translation>Um deck não pode ter menos de {size}.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Melhorar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usada</translation>
    </message>
    <message>
        <source>It will die before it acts.</source>
        <translation>Ele cairá antes de agir.</translation>
    </message>
    <message>
        <source>It will attack for {blows}.</source>
        <translation>Vai atacar com {blows}.</translation>
    </message>
    <message>
        <source>It will charge up.</source>
        <translation>Vai carregar o ataque.</translation>
    </message>
    <message>
        <source>It will gain {amount} block.</source>
        <translation>Vai ganhar {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>It bursts when this turn ends.</source>
        <translation>Explode no fim deste turno.</translation>
    </message>
    <message>
        <source>{size} in {turns}</source>
        <translation>{size} em {turns}</translation>
    </message>
    <message>
        <source>Cards to go: {count}.</source>
        <translation>Cartas que faltam: {count}.</translation>
    </message>
    <message>
        <source>It will gain {amount} might.</source>
        <translation>Vai ganhar {amount} de força.</translation>
    </message>
    <message>
        <source>It will heal {amount} HP.</source>
        <translation>Vai curar {amount} PV.</translation>
    </message>
    <message>
        <source>Its allies will gain the same.</source>
        <translation>Os aliados vão ganhar o mesmo.</translation>
    </message>
    <message>
        <source>It will give you {amount} Hex.</source>
        <translation>Vai dar a você {amount}× Feitiço.</translation>
    </message>
    <message>
        <source>It will daze you.</source>
        <translation>Vai atordoar você.</translation>
    </message>
    <message>
        <source>It will make you brittle.</source>
        <translation>Vai deixar você frágil.</translation>
    </message>
    <message>
        <source>It will call for help: {enemy}.</source>
        <translation>Vai chamar ajuda: {enemy}.</translation>
    </message>
    <message>
        <source>The ceiling will hit you for {amount}.</source>
        <translation>O teto vai tirar {amount} PV.</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>Os Porões</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>A Biblioteca</translation>
    </message>
    <message>
        <source>The Spire</source>
        <translation>O Pináculo</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Luta</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Mercador</translation>
    </message>
    <message>
        <source>Win it for gold and a card.</source>
        <translation>Vença para ganhar ouro e uma carta.</translation>
    </message>
    <message>
        <source>Win it for a relic, gold and a card.</source>
        <translation>Vença para ganhar uma relíquia, ouro e uma carta.</translation>
    </message>
    <message>
        <source>Win it for a mighty relic and a rare card.</source>
        <translation>Vença para ganhar uma relíquia poderosa e uma carta rara.</translation>
    </message>
    <message>
        <source>Sleep to heal, train for more max HP, or upgrade a card.</source>
        <translation>Durma para se curar, treine para ter mais PV máx. ou melhore uma carta.</translation>
    </message>
    <message>
        <source>Buy cards, relics and potions, or have a card upgraded or removed.</source>
        <translation>Compre cartas, relíquias e poções, ou pague para melhorar ou remover uma carta.</translation>
    </message>
    <message>
        <source>An event, with a choice to make.</source>
        <translation>Aqui não há luta, mas há uma escolha.</translation>
    </message>
    <message>
        <source>Win it, and choose a card.</source>
        <translation>Vença e escolha uma carta.</translation>
    </message>
    <message>
        <source>Win it for a card and a relic.</source>
        <translation>Vença e leve uma carta e uma relíquia.</translation>
    </message>
    <message>
        <source>You cannot go around it.</source>
        <translation>Não há como desviar.</translation>
    </message>
    <message>
        <source>Sleep to heal, or train for more max HP.</source>
        <translation>Durma para se curar ou treine para ganhar PV máx.</translation>
    </message>
    <message>
        <source>Upgrade a card, or remove one.</source>
        <translation>Melhore uma carta ou remova uma.</translation>
    </message>
    <message>
        <source>Pick a door.</source>
        <translation>Escolha uma porta.</translation>
    </message>
    <message>
        <source>Play your cards.</source>
        <translation>Jogue suas cartas.</translation>
    </message>
    <message>
        <source>Take a relic</source>
        <translation>Pegue uma relíquia</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Escolha uma carta</translation>
    </message>
    <message>
        <source>A quiet fire</source>
        <translation>Uma fogueira calma</translation>
    </message>
    <message>
        <source>The trader waits</source>
        <translation>O mercador aguarda</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>O que você faz?</translation>
    </message>
    <message>
        <source>{name} {title}</source>
        <translation>{name}, {title}</translation>
    </message>
    <message>
        <source>daze</source>
        <translation>atordoar</translation>
    </message>
    <message>
        <source>make brittle</source>
        <translation>deixar frágil</translation>
    </message>
    <message>
        <source>call for help</source>
        <translation>chamar ajuda</translation>
    </message>
    <message>
        <source>Win it, and the Tower is yours.</source>
        <translation>Vença, e a Torre será sua.</translation>
    </message>
    <message>
        <source>{chance}%: {effect}</source>
        <translation>{chance}%: {effect}</translation>
    </message>
    <message>
        <source>Pay {amount} gold.</source>
        <translation>Pague {amount} de ouro.</translation>
    </message>
    <message>
        <source>Lose {amount} max HP.</source>
        <translation>Perde {amount} PV máx.</translation>
    </message>
    <message>
        <source>Give up the first relic that you found.</source>
        <translation>Entregue a primeira relíquia que achou.</translation>
    </message>
    <message>
        <source>Give up your oldest potion.</source>
        <translation>Entregue sua poção mais antiga.</translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>Perde {n} carta ao acaso.</numerusform>
            <numerusform>Perde {n} cartas ao acaso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>Põe {n} Feitiço no deck.</numerusform>
            <numerusform>Põe {n} Feitiços no deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a relic.</source>
        <translation>Ganhe uma relíquia.</translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>Ganhe {n} poção.</numerusform>
            <numerusform>Ganhe {n} poções.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>Melhora {n} carta ao acaso.</numerusform>
            <numerusform>Melhora {n} cartas ao acaso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nada acontece.</translation>
    </message>
    <message>
        <source>{card} ×{count}</source>
        <translation>{card} ×{count}</translation>
    </message>
    <message>
        <source>The Tower is yours.</source>
        <translation>A Torre é sua.</translation>
    </message>
    <message>
        <source>Your climb ends here.</source>
        <translation>Sua subida termina aqui.</translation>
    </message>
    <message>
        <source>You cannot do that now.</source>
        <translation>Não dá para fazer isso agora.</translation>
    </message>
    <message>
        <source>That is out of reach.</source>
        <translation>Isso está fora de alcance.</translation>
    </message>
    <message>
        <source>Not enough energy for that card.</source>
        <translation>Falta energia para essa carta.</translation>
    </message>
    <message>
        <source>You cannot play any more cards this turn.</source>
        <translation>Você não pode jogar mais cartas neste turno.</translation>
    </message>
    <message>
        <source>You do not have enough gold.</source>
        <translation>Você não tem ouro suficiente.</translation>
    </message>
    <message>
        <source>You cannot pay that price.</source>
        <translation>Você não pode pagar esse preço.</translation>
    </message>
    <message>
        <source>You have no room for another potion.</source>
        <translation>Não há espaço para outra poção.</translation>
    </message>
    <message>
        <source>That is sold.</source>
        <translation>Isso já foi vendido.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Essa carta já foi melhorada.</translation>
    </message>
    <message>
        <source>Choose one of three common cards.</source>
        <translation>Escolha uma de três cartas comuns.</translation>
    </message>
    <message>
        <source>Choose one of three uncommon cards.</source>
        <translation>Escolha uma de três cartas incomuns.</translation>
    </message>
    <message>
        <source>Choose one of three rare cards.</source>
        <translation>Escolha uma de três cartas raras.</translation>
    </message>
    <message>
        <source>Upgrade a card of your choice.</source>
        <translation>Melhore uma carta à sua escolha.</translation>
    </message>
    <message>
        <source>Remove a card of your choice.</source>
        <translation>Remova uma carta à sua escolha.</translation>
    </message>
    <message>
        <source>Copy a card of your choice.</source>
        <translation>Copie uma carta à sua escolha.</translation>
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
        <translation>Jogue para se livrar dela.</translation>
    </message>
    <message>
        <source>It would do nothing now.</source>
        <translation>Agora não faz nada.</translation>
    </message>
    <message>
        <source>Pay {amount} HP.</source>
        <translation>Pague {amount} PV.</translation>
    </message>
    <message>
        <source>Gain {amount} attack.</source>
        <translation>+{amount} de ataque.</translation>
    </message>
    <message>
        <source>Gain {amount} energy.</source>
        <translation>+{amount} de energia.</translation>
    </message>
    <message>
        <source>Gain {amount} energy next turn.</source>
        <translation>+{amount} de energia no próximo turno.</translation>
    </message>
    <message>
        <source>Gain {amount} gold.</source>
        <translation>+{amount} de ouro.</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb.</source>
        <translation>Soma {amount} à sua bomba.</translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>Acende {n} centelha.</numerusform>
            <numerusform>Acende {n} centelhas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>Receba {n} Feitiço.</numerusform>
            <numerusform>Receba {n} Feitiços.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>Compre {n} carta.</numerusform>
            <numerusform>Compre {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works once a fight.</source>
        <translation>Vale uma vez por luta.</translation>
    </message>
    <message>
        <source>Deal {damage} damage to all.</source>
        <translation>{damage} de dano a todos.</translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>{damage} de dano a todos {n} vez.</numerusform>
            <numerusform>{damage} de dano a todos {n} vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>{damage} de dano {n} vez.</numerusform>
            <numerusform>{damage} de dano {n} vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then multiply your block by {amount}.</source>
        <translation>Depois multiplica seu bloqueio por {amount}.</translation>
    </message>
    <message>
        <source>Then multiply their poison by {amount}.</source>
        <translation>Depois multiplica o veneno por {amount}.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison on all.</source>
        <translation>{amount} de veneno a todos.</translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>Expõe todos por {n} turno.</numerusform>
            <numerusform>Expõe todos por {n} turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>Gela todos por {n} turno.</numerusform>
            <numerusform>Gela todos por {n} turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflict {amount} poison.</source>
        <translation>Aplica {amount} de veneno.</translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>Expõe por {n} turno.</numerusform>
            <numerusform>Expõe por {n} turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>Gela por {n} turno.</numerusform>
            <numerusform>Gela por {n} turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>By itself: {effect}</source>
        <translation>Sozinha: {effect}</translation>
    </message>
    <message>
        <source>Lose {amount} HP.</source>
        <translation>Perde {amount} PV.</translation>
    </message>
    <message>
        <source>The numbers include {sources}.</source>
        <translation>Os valores incluem {sources}.</translation>
    </message>
    <message>
        <source>It stays in play for the rest of the fight.</source>
        <translation>Fica em jogo pelo resto da luta.</translation>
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
        <translation>bloqueio {amount}</translation>
    </message>
    <message>
        <source>might +{amount}</source>
        <translation>força +{amount}</translation>
    </message>
    <message>
        <source>heal {amount}</source>
        <translation>cura {amount}</translation>
    </message>
    <message>
        <source>for its whole group</source>
        <translation>para o grupo todo</translation>
    </message>
    <message>
        <source>Hex ×{amount}</source>
        <translation>Feitiço ×{amount}</translation>
    </message>
    <message>
        <source>{hp} HP. Its moves: {moves}.</source>
        <translation>{hp} PV. Ações: {moves}.</translation>
    </message>
    <message>
        <source>The first ladder</source>
        <translation>A primeira escada</translation>
    </message>
    <message>
        <source>Five battles, and no twists.</source>
        <translation>Cinco batalhas, sem truques.</translation>
    </message>
    <message>
        <source>Ladder {level}: {twist}</source>
        <translation>Escada {level}: {twist}</translation>
    </message>
    <message>
        <source>{hp} HP. It attacks for {attack}.</source>
        <translation>{hp} PV. Ataca com {attack}.</translation>
    </message>
    <message>
        <source>Reach battle {battle} to meet it.</source>
        <translation>Espera por você na batalha {battle}.</translation>
    </message>
    <message>
        <source>Pick a card. Defeat enemies to climb the ladder.</source>
        <translation>Escolha uma carta. Vença inimigos para subir.</translation>
    </message>
    <message>
        <source>Your turn is over.</source>
        <translation>Seu turno acabou.</translation>
    </message>
    <message>
        <source>Victory! Choose an upgrade to climb on.</source>
        <translation>Vitória! Escolha uma melhoria e continue subindo.</translation>
    </message>
    <message>
        <source>The crown is yours.</source>
        <translation>A coroa é sua.</translation>
    </message>
    <message>
        <source>That upgrade is not on offer.</source>
        <translation>Essa melhoria não está disponível.</translation>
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
        <translation>{trainer} envia {creature}. Escolha uma ação.</translation>
    </message>
    <message>
        <source>Send out creature {number}</source>
        <translation>Enviar a criatura {number}</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>Pular a animação</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Pocket</translation>
    </message>
    <message>
        <source>Pick three creatures, then beat a rival or a friend’s QR challenge.</source>
        <translation>Escolha três criaturas e vença um rival ou o desafio QR de um amigo.</translation>
    </message>
    <message>
        <source>{name} deals about {attack} damage with a Strike and about {burst} with a Burst. When it heals, it recovers up to {heal} HP.</source>
        <translation>{name} causa cerca de {attack} de dano com Golpe e cerca de {burst} com Rajada. Ao se curar, recupera até {heal} PV.</translation>
    </message>
    <message>
        <source>No other species is faster.</source>
        <translation>Nenhuma espécie é mais rápida.</translation>
    </message>
    <message>
        <source>Every other species attacks before it does.</source>
        <translation>Todas as outras espécies atacam antes.</translation>
    </message>
    <message>
        <source>Only slower than {species}.</source>
        <translation>Só perde em velocidade para {species}.</translation>
    </message>
    <message>
        <source>A Strike never misses. Its damage is within {spread} of your creature’s attack.</source>
        <translation>Um Golpe nunca erra. O dano varia no máximo {spread} em relação ao ataque da sua criatura.</translation>
    </message>
    <message>
        <source>A Burst hits harder than a Strike, but misses {percent}% of the time. Its damage can be up to {spread} higher or lower than usual.</source>
        <translation>Uma Rajada bate mais que um Golpe, mas erra {percent}% das vezes. O dano pode variar até {spread}.</translation>
    </message>
    <message>
        <source>Your guard goes up before any attack, and halves the next hit this round.</source>
        <translation>Sua guarda sobe antes de qualquer ataque e corta pela metade o próximo acerto da rodada.</translation>
    </message>
    <message>
        <source>Your creature heals before any attack lands, but never beyond full health.</source>
        <translation>Sua criatura se cura antes de qualquer ataque, mas nunca além da vida cheia.</translation>
    </message>
    <message>
        <source>Switching happens before anything else, and uses up your turn.</source>
        <translation>A troca acontece antes de tudo e gasta seu turno.</translation>
    </message>
    <message>
        <source>This creature is ready to fight, and is not guarding.</source>
        <translation>Esta criatura está pronta para lutar e não está em guarda.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and the next in its squad steps in.</source>
        <translation>Uma criatura desmaia quando fica sem PV, e a próxima da equipe entra.</translation>
    </message>
    <message>
        <source>When both sides attack, the faster creature hits first.</source>
        <translation>Quando os dois atacam, a criatura mais rápida acerta primeiro.</translation>
    </message>
    <message>
        <source>The Champion brings its own squad, and thinks two rounds ahead. It cannot see your move, and has no more luck than you.</source>
        <translation>O Campeão traz a própria equipe e pensa duas rodadas à frente. Ele não vê sua ação nem tem mais sorte que você.</translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>Escolha {n} criatura e resista mais que a do rival.</numerusform>
            <numerusform>Escolha {n} criaturas e resista mais que as do rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sides choose at once.</source>
        <translation>Os dois lados escolhem ao mesmo tempo.</translation>
    </message>
    <message>
        <source>In a solo run you meet a random squad. In a QR challenge you meet a friend’s.</source>
        <translation>No modo solo você enfrenta uma equipe aleatória. Num desafio QR, a de um amigo.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Uma rodada</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Ações</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
    <message>
        <source>Choose your squad.</source>
        <translation>Escolha sua equipe.</translation>
    </message>
    <message>
        <source>Lucky! {outcome}</source>
        <translation>Que sorte! {outcome}</translation>
    </message>
    <message>
        <source>Bad luck! {outcome}</source>
        <translation>Que azar! {outcome}</translation>
    </message>
    <message>
        <source>{creature} sizes you up.</source>
        <translation>{creature} mede você de cima a baixo.</translation>
    </message>
    <message>
        <source>{trainer}: “{words}”</source>
        <translation>{trainer}: “{words}”</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Selvagem</translation>
    </message>
    <message>
        <source>Learned move {number}</source>
        <translation>Técnica aprendida {number}</translation>
    </message>
    <message>
        <source>Signature move</source>
        <translation>Golpe único</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>{type} beats {prey}.</source>
        <translation>{type} vence {prey}.</translation>
    </message>
    <message>
        <source>A strong attack deals {strong}%, and a weak one {weak}%.</source>
        <translation>Um ataque forte causa {strong}%, e um fraco, {weak}%.</translation>
    </message>
    <message>
        <source>Healing or switching ends it.</source>
        <translation>Curar ou trocar acaba com isso.</translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>Uma Rajada bate forte e nunca erra, mas leva {n} rodada para recarregar.</numerusform>
            <numerusform>Uma Rajada bate forte e nunca erra, mas leva {n} rodadas para recarregar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard halves this round’s damage and blocks ailments. Against a Burst or a signature move, it also counters with a Strike’s damage.</source>
        <translation>A guarda corta pela metade o acerto da rodada e evita o mal que ele causa. Ela responde a uma Rajada ou a um golpe único com um contragolpe tão forte quanto um Golpe.</translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>Curar vem antes de qualquer ataque e tira os males. Uma equipe tem {n} cura por batalha.</numerusform>
            <numerusform>Curar vem antes de qualquer ataque e tira os males. Uma equipe tem {n} curas por batalha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature can use its signature move once in a battle.</source>
        <translation>Cada criatura pode usar seu golpe único uma vez por batalha.</translation>
    </message>
    <message>
        <source>The newcomer takes this round’s hit.</source>
        <translation>Quem entra leva o acerto desta rodada.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and its trainer sends out another.</source>
        <translation>Uma criatura desmaia quando fica sem PV, e seu treinador envia outra.</translation>
    </message>
    <message>
        <source>Each level adds {percent}% of a creature’s base HP, damage and healing.</source>
        <translation>Cada nível soma {percent}% dos PV, do dano e da cura iniciais.</translation>
    </message>
    <message>
        <source>Trainers follow their habit at least {percent}% of the time. They cannot see your move.</source>
        <translation>Um treinador segue sua mania em pelo menos {percent}% das vezes e nunca vê sua ação nem os dados.</translation>
    </message>
    <message>
        <source>From round {round}, both creatures tire and lose more HP with each round.</source>
        <translation>A partir da rodada {round}, as duas criaturas se cansam e perdem mais PV a cada rodada.</translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>Uma vitória dá {n} nível a cada uma das suas criaturas.</numerusform>
            <numerusform>Uma vitória dá {n} níveis a cada uma das suas criaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% of the damage they took carries over.</source>
        <translation>Elas mantêm {percent}% dos ferimentos.</translation>
    </message>
    <message>
        <source>Switches come first, then Guard, Heal and attacks. The faster creature attacks first, unless a move says otherwise.</source>
        <translation>Primeiro vêm as trocas, depois Guarda, Curar e os ataques. A criatura mais rápida ataca antes, a menos que um ataque diga o contrário.</translation>
    </message>
    <message>
        <source>What the rival’s attacks would deal, if you neither guard nor switch.</source>
        <translation>O que os ataques do rival causariam se você não usar Guarda nem trocar.</translation>
    </message>
    <message>
        <source>Your squad against the trainer’s: all its HP, its average Strike, and how many pairs of creatures favor each side by type.</source>
        <translation>Sua equipe contra a do treinador: o total de PV, o Golpe médio e quantos pares de criaturas favorecem cada lado pelo tipo.</translation>
    </message>
    <message>
        <source>Badges earn coins to spend at traders and healers.</source>
        <translation>Cada insígnia rende moedas para pagar mercadores e curandeiras.</translation>
    </message>
    <message>
        <source>A creature can know two more moves, and hold one item. A guard halves a learned move, but does not counter it.</source>
        <translation>Uma criatura pode aprender duas técnicas e carregar um item. A guarda corta pela metade uma técnica aprendida, mas não revida.</translation>
    </message>
    <message>
        <source>At a certain level, each species evolves into a stronger form with a new trait.</source>
        <translation>Em certo nível, cada espécie evolui para uma forma mais forte, com um novo traço.</translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>Treinar não deixa nenhuma criatura mais de {n} nível acima da mais baixa da equipe, mas sempre dá um.</numerusform>
            <numerusform>Treinar não deixa nenhuma criatura mais de {n} níveis acima da mais baixa da equipe, mas sempre dá um.</numerusform>
        </translation>
    </message>
    <message>
        <source>A recruit takes over the item of the one that leaves. You can start later runs with it.</source>
        <translation>Um recruta herda o item de quem sai. Você pode começar outras jornadas com ele.</translation>
    </message>
    <message>
        <source>Each win opens the next tier, which adds a rule and scores more.</source>
        <translation>Cada título libera o próximo grau, que acrescenta uma regra e vale mais pontos.</translation>
    </message>
    <message>
        <source>Then you pick a path, which leads past a stop and a camp to the next trainer.</source>
        <translation>Depois você escolhe um caminho, que passa por uma parada e um acampamento até o próximo treinador.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Sua equipe</translation>
    </message>
    <message>
        <source>All your creatures return to full HP.</source>
        <translation>Todas as suas criaturas recuperam todos os PV.</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.</source>
        <translation>Vença oito treinadores e a Campeã para entrar no hall da fama. Uma derrota encerra a jornada.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Manias</translation>
    </message>
    <message>
        <source>Between battles</source>
        <translation>Entre batalhas</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contragolpe</translation>
    </message>
    <message>
        <source>A strong hit!</source>
        <translation>Um acerto forte!</translation>
    </message>
    <message>
        <source>A weak hit.</source>
        <translation>Um acerto fraco.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prorrogação</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Espinheiro</translation>
    </message>
    <message>
        <source>{cause}: {creature} grows stronger.</source>
        <translation>{cause}: {creature} fica mais forte.</translation>
    </message>
    <message>
        <source>{cause}: {creature} is shielded.</source>
        <translation>{cause}: {creature} ganha um escudo.</translation>
    </message>
    <message>
        <source>{cause}: thorns surround {creature}.</source>
        <translation>{cause}: espinhos cercam {creature}.</translation>
    </message>
    <message>
        <source>{cause}: {creature} can Burst again.</source>
        <translation>{cause}: {creature} já pode usar a Rajada de novo.</translation>
    </message>
    <message>
        <source>{cause}: {creature} must recharge its Burst.</source>
        <translation>{cause}: {creature} precisa recarregar a Rajada.</translation>
    </message>
    <message>
        <source>{cause}: {creature} hangs on!</source>
        <translation>{cause}: {creature} aguenta firme!</translation>
    </message>
    <message>
        <source>{cause}: {creature} has its signature move back.</source>
        <translation>{cause}: {creature} recupera seu golpe único.</translation>
    </message>
    <message>
        <source>{creature} uses {move}.</source>
        <translation>{creature} usa {move}.</translation>
    </message>
    <message>
        <source>Wild {creature}</source>
        <translation>{creature} selvagem</translation>
    </message>
    <message>
        <source>{creature} is recruited!</source>
        <translation>{creature} confia em você!</translation>
    </message>
    <message>
        <source>{creature} runs off.</source>
        <translation>{creature} foge.</translation>
    </message>
    <message>
        <source>It ignores the guard.</source>
        <translation>Ignora a guarda.</translation>
    </message>
    <message>
        <source>{cause}: {creature} regains {amount} HP.</source>
        <translation>{cause}: {creature} recupera {amount} PV.</translation>
    </message>
    <message>
        <source>{cause}: {creature} loses {amount} HP.</source>
        <translation>{cause}: {creature} perde {amount} PV.</translation>
    </message>
    <message>
        <source>{creature} is burned.</source>
        <translation>{creature} se queima.</translation>
    </message>
    <message>
        <source>{creature} grows drowsy.</source>
        <translation>{creature} fica com sono.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage} through the guard.</source>
        <translation>{move} de {creature} causa {damage} apesar da guarda.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage}.</source>
        <translation>{move} de {creature} causa {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s {move} is dodged.</source>
        <translation>{move} de {creature} só encontra névoa.</translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} título da Liga</numerusform>
            <numerusform>{n} títulos da Liga</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} insígnia</numerusform>
            <numerusform>{n} insígnias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>Venceu o grau {tier} em {n} rodada</numerusform>
            <numerusform>Venceu o grau {tier} em {n} rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>Venceu a Liga em {n} rodada</numerusform>
            <numerusform>Venceu a Liga em {n} rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to {rival} in battle {battle}</source>
        <translation>Perdeu para {rival} na batalha {battle}</translation>
    </message>
    <message>
        <source>Choose who faces {creature}.</source>
        <translation>Escolha quem enfrenta {creature}.</translation>
    </message>
    <message>
        <source>You have won {rival}’s badge.</source>
        <translation>Você ganhou a insígnia de {rival}.</translation>
    </message>
    <message>
        <source>You have won the League. Your squad enters the hall of fame.</source>
        <translation>Você venceu a Liga. Sua equipe entra no hall da fama.</translation>
    </message>
    <message>
        <source>{rival} ends your run.</source>
        <translation>{rival} encerra sua jornada.</translation>
    </message>
    <message>
        <source>Battle {battle} of {battles}: {rival}, with {squad}.</source>
        <translation>Batalha {battle} de {battles}: {rival}, com {squad}.</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>lento</translation>
    </message>
    <message>
        <source>{least}–{most}</source>
        <translation>{least}–{most}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>em {n} rodada</numerusform>
            <numerusform>em {n} rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>+{amount} · {left} left</source>
        <translation>+{amount} · restam {left}</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>revida</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Curar</translation>
    </message>
    <message>
        <source>no use</source>
        <comment>a guard that the rival ignores</comment>
        <translation>inútil</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>acabou</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>aqui não</translation>
    </message>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
    <message>
        <source>+{amount}% HP</source>
        <translation>+{amount}% PV</translation>
    </message>
    <message>
        <source>You attack first</source>
        <translation>Você ataca antes</translation>
    </message>
    <message>
        <source>Rival attacks first</source>
        <translation>O rival ataca antes</translation>
    </message>
    <message>
        <source>Equal speed</source>
        <translation>Mesma velocidade</translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>A Rajada fica pronta em {n} rodada.</numerusform>
            <numerusform>A Rajada fica pronta em {n} rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Burst is charged.</source>
        <translation>A Rajada está carregada.</translation>
    </message>
    <message>
        <source>{move} is ready.</source>
        <translation>{move}: disponível.</translation>
    </message>
    <message>
        <source>{move} is used.</source>
        <translation>{move}: já foi usado.</translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>Resta {n} cura.</numerusform>
            <numerusform>Restam {n} curas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment} por {n} rodada.</numerusform>
            <numerusform>{ailment} por {n} rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It deals {amount}% more until it leaves.</source>
        <translation>Causa {amount}% a mais até sair.</translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>Sofre metade do dano por mais {n} acerto.</numerusform>
            <numerusform>Sofre metade do dano dos próximos {n} acertos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature that comes in here loses {amount}% HP.</source>
        <translation>Cada criatura que entra aqui perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage}.</source>
        <translation>O Golpe de {creature} causa {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage} through the guard.</source>
        <translation>O Golpe de {creature} causa {damage} apesar da guarda.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage}.</source>
        <translation>A Rajada de {creature} causa {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage} through the guard.</source>
        <translation>A Rajada de {creature} causa {damage} apesar da guarda.</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}.</source>
        <translation>{trainer} envia {creature}.</translation>
    </message>
    <message>
        <source>{trainer} switches to {creature}.</source>
        <translation>{trainer} troca para {creature}.</translation>
    </message>
    <message>
        <source>{creature} braces.</source>
        <translation>{creature} se protege.</translation>
    </message>
    <message>
        <source>{creature} restores {amount} HP.</source>
        <translation>{creature} recupera {amount} PV.</translation>
    </message>
    <message>
        <source>{creature} faints.</source>
        <translation>{creature} desmaia.</translation>
    </message>
    <message>
        <source>{trainer} wins the clash.</source>
        <translation>{trainer} vence o duelo.</translation>
    </message>
    <message>
        <source>{trainer} takes the win.</source>
        <translation>{trainer} leva a vitória.</translation>
    </message>
    <message>
        <source>{creature}’s Burst misses.</source>
        <translation>A Rajada de {creature} erra.</translation>
    </message>
    <message>
        <source>Rival {creature}</source>
        <translation>{creature} rival</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>Link copiado.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Salvo como {file}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Choose another folder.</source>
        <translation>Não é possível gravar {file}. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>A battle in round {round}</source>
        <translation>Batalha na rodada {round}</translation>
    </message>
    <message>
        <source>Beat the Champion</source>
        <translation>Venceu o Campeão</translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>Vitória em {n} rodada</numerusform>
            <numerusform>Vitória em {n} rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>Venceu {rival} em {n} rodada</numerusform>
            <numerusform>Venceu {rival} em {n} rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>Perdeu para {rival} em {n} rodada</numerusform>
            <numerusform>Perdeu para {rival} em {n} rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>Em guarda</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>Desmaiou</translation>
    </message>
    <message>
        <source>Round {round}. Your {creature} has {hp} of {max_hp} HP. The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.</source>
        <translation>Rodada {round}. Seu {creature} tem {hp} de {max_hp} PV. O {rival} rival tem {rival_hp} de {rival_max_hp}; restam: {remaining}.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a challenge link.</source>
        <translation>Esse texto passa de 4 KB, longo demais para um link de desafio.</translation>
    </message>
    <message>
        <source>That is not a challenge link. One starts with {prefix}</source>
        <translation>Isso não é um link de desafio. Ele deve começar com {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short or damaged. Copy all of it again.</source>
        <translation>O link está cortado ou danificado. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a run link.</source>
        <translation>Esse texto passa de 4 KB, longo demais para um link de jornada.</translation>
    </message>
    <message>
        <source>That is not a run link. One starts with {prefix}</source>
        <translation>Isso não é um link de jornada. Ele começa com {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>O link está cortado. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>The link comes from a newer version of Clash Arcade. Update to open it.</source>
        <translation>O link é de uma versão mais nova do Clash Arcade. Atualize para abri-lo.</translation>
    </message>
    <message>
        <source>The link was changed or damaged, so its score cannot be checked.</source>
        <translation>O link foi alterado ou danificado, então não comprova a pontuação.</translation>
    </message>
    <message>
        <source>A seed code has {length} letters and digits.</source>
        <translation>Um código de semente tem {length} letras e dígitos.</translation>
    </message>
    <message>
        <source>That code has a typo. Check each letter.</source>
        <translation>O código tem um erro de digitação. Confira cada letra.</translation>
    </message>
    <message>
        <source>The code comes from a newer version of Clash Arcade. Update to play it.</source>
        <translation>O código é de uma versão mais nova do Clash Arcade. Atualize para jogá-lo.</translation>
    </message>
    <message>
        <source>The link is damaged: it does not hold a trainer and a team.</source>
        <translation>O link está danificado: não contém um treinador e uma equipe.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the trainer’s name is over {most} characters.</source>
        <translation>O desafio é inválido: o nome do treinador passa de {most} caracteres.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the number of species must be from 1 to {most}.</source>
        <translation>O desafio é inválido: o número de espécies deve ser de 1 a {most}.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: unknown species “{species}”.</source>
        <translation>O desafio é inválido: espécie desconhecida “{species}”.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: a species is repeated.</source>
        <translation>O desafio é inválido: há uma espécie repetida.</translation>
    </message>
    <message>
        <source>Pause the fight</source>
        <translation>Pausar a luta</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Shadow</translation>
    </message>
    <message>
        <source>One neon duel. Strike, guard and jump your way past Vexa.</source>
        <translation>Um duelo de neon. Ataque, defenda e pule para superar Vexa.</translation>
    </message>
    <message>
        <source>One round, no timer. Knock out Vexa, who has {health} health.</source>
        <translation>Um round, sem relógio. Tire primeiro os {health} de vida de Vexa.</translation>
    </message>
    <message>
        <source>A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far away as you can.</source>
        <translation>Um golpe tira {damage}. Depois de golpear, você não pode atacar nem defender por um instante, então ataque no limite do seu alcance.</translation>
    </message>
    <message>
        <source>A guard cuts a hit to {damage}, and works only on the ground. The top of a jump clears an attack.</source>
        <translation>A guarda reduz um golpe a {damage} e só funciona no chão. No alto de um pulo, o ataque passa por baixo.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Press a key. Backspace clears, and Escape cancels.</source>
        <translation>Aperte uma tecla. Backspace apaga e Escape cancela.</translation>
    </message>
    <message>
        <source>Press a button. The same one clears it. Wait to cancel.</source>
        <translation>Aperte um botão. O mesmo botão o apaga. Espere para cancelar.</translation>
    </message>
    <message>
        <source>That key has no name. Press another.</source>
        <translation>Essa tecla não tem nome. Aperte outra.</translation>
    </message>
    <message>
        <source>The menus need {key}. Press another.</source>
        <translation>Os menus precisam de {key}. Aperte outra.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sem tecla</translation>
    </message>
    <message>
        <source>{action}: {keys}.</source>
        <translation>{action}: {keys}.</translation>
    </message>
    <message>
        <source>{key} is also “{action}”.</source>
        <translation>{key} também é “{action}”.</translation>
    </message>
    <message>
        <source>This server’s host has blocked you, so your results are not listed here.</source>
        <translation>O responsável por este servidor bloqueou você, então seus resultados não aparecem aqui.</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as https://example.org.</source>
        <translation>Digite o endereço do servidor, como https://example.org.</translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>Digite um nome de até {n} caractere.</numerusform>
            <numerusform>Digite um nome de até {n} caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted: {cause}</source>
        <translation>Nada foi apagado: {cause}</translation>
    </message>
    <message>
        <source>The server refused a result: {cause}</source>
        <translation>O servidor recusou um resultado: {cause}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jogador 1</translation>
    </message>
    <message>
        <source>{file} cannot be written: the disk is full or the folder read-only.</source>
        <translation>Não é possível gravar {file}: o disco está cheio ou a pasta é somente leitura.</translation>
    </message>
    <message>
        <source>There is nothing in it that you do not have already.</source>
        <translation>Não há nada ali que você já não tenha.</translation>
    </message>
    <message>
        <source>Imported. What you had before is in {file}.</source>
        <translation>Importado. O que você tinha antes está em {file}.</translation>
    </message>
    <message>
        <source>What you did not take is in {file}.</source>
        <translation>O que você não escolheu está em {file}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} replay quebra as regras e ficou de fora.</numerusform>
            <numerusform>{n} replays quebram as regras e ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>All progress is in {file}.</source>
        <translation>Todo o progresso está em {file}.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>{n} obtida</numerusform>
            <numerusform>{n} obtidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nada foi exportado.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Lendo {file}…</translation>
    </message>
    <message>
        <source>This device cannot open a connection. A firewall may be blocking it.</source>
        <translation>Este aparelho não consegue abrir uma conexão. Um firewall pode estar impedindo.</translation>
    </message>
    <message>
        <source>That is not the code that the other device shows.</source>
        <translation>Esse não é o código que o outro aparelho mostra.</translation>
    </message>
    <message>
        <source>The other device does not answer. It must show its code, on this network.</source>
        <translation>O outro aparelho não responde. Ele deve estar mostrando o código, nesta rede.</translation>
    </message>
    <message>
        <source>The other device has cancelled, or the connection was lost.</source>
        <translation>O outro aparelho cancelou, ou a conexão caiu.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nada mudou.</translation>
    </message>
    <message>
        <source>The other device has a newer version of Clash Arcade. Update this one.</source>
        <translation>O outro aparelho tem uma versão mais nova do Clash Arcade. Atualize este.</translation>
    </message>
    <message>
        <source>That link is damaged or cut short. Copy it again.</source>
        <translation>O link está danificado ou incompleto. Copie de novo.</translation>
    </message>
    <message>
        <source>That is not another device’s link. One starts with clash-arcade://device#</source>
        <translation>Não é o link de outro aparelho. Ele começa com clash-arcade://device#</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nada foi importado.</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} jogo</numerusform>
            <numerusform>{n} jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>The copy would be incomplete.</source>
        <translation>A cópia ficaria incompleta.</translation>
    </message>
    <message>
        <source>The history cannot be copied. The disk may be full.</source>
        <translation>Não foi possível copiar o histórico. O disco pode estar cheio.</translation>
    </message>
    <message>
        <source>The history was damaged. Try again, now that it is rebuilt.</source>
        <translation>O histórico estava danificado e já foi refeito. Tente de novo.</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>o backup</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>o perfil</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada ainda</translation>
    </message>
    <message>
        <source>The quality is now Low, to keep the game smooth.</source>
        <translation>A qualidade agora é Baixa, para o jogo continuar fluido.</translation>
    </message>
    <message>
        <source>Gamepad {number} connected.</source>
        <translation>Controle {number} conectado.</translation>
    </message>
    <message>
        <source>Gamepad {number} unplugged.</source>
        <translation>Controle {number} desconectado.</translation>
    </message>
    <message>
        <source>Fight {fight}. Score {score}.</source>
        <translation>Luta {fight}. Pontos: {score}.</translation>
    </message>
    <message>
        <source>Six fights, three continues, and a boss.</source>
        <translation>Seis lutas, três fichas e um chefe.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>Vença {n} luta em melhor de três. A partida é salva entre as lutas. Conclua uma vez para liberar Onyx.</numerusform>
            <numerusform>Vença {n} lutas em melhor de três. A partida é salva entre as lutas. Conclua uma vez para liberar Onyx.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>Após uma derrota você pode continuar {n} vez. Isso custa {percent}% dos seus pontos.</numerusform>
            <numerusform>Após uma derrota você pode continuar, {n} vezes ao todo. Cada vez custa {percent}% dos seus pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win scores more with health and time to spare, and with no round lost.</source>
        <translation>Uma vitória vale mais com vida e tempo de sobra, e sem perder nenhum round.</translation>
    </message>
    <message>
        <source>Each difficulty above Normal scores {percent}% more.</source>
        <translation>Cada dificuldade acima de Normal rende {percent}% a mais.</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>O caminho</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>Recorde {score} · zerado {n} vez</numerusform>
            <numerusform>Recorde {score} · zerado {n} vezes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>Recorde {score} · {n} vitória</numerusform>
            <numerusform>Recorde {score} · {n} vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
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
        <translation>Fichas restantes</translation>
    </message>
    <message>
        <source>Players left</source>
        <translation>Jogadores restantes</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batalhas vencidas</translation>
    </message>
    <message>
        <source>Damage and block</source>
        <translation>Dano e bloqueio</translation>
    </message>
    <message>
        <source>Floors climbed</source>
        <translation>Andares subidos</translation>
    </message>
    <message>
        <source>Quick wins</source>
        <translation>Vitórias rápidas</translation>
    </message>
    <message>
        <source>Ascension</source>
        <translation>Provação</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insígnias</translation>
    </message>
    <message>
        <source>Creatures left standing</source>
        <translation>Criaturas de pé</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Starting round</source>
        <translation>Rodada inicial</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>Vida cheia</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Dano sofrido</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>No round lost</source>
        <translation>Sem perder rounds</translation>
    </message>
    <message>
        <source>Fights won</source>
        <translation>Lutas vencidas</translation>
    </message>
    <message>
        <source>Continues used</source>
        <translation>Fichas usadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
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
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De um arquivo</translation>
    </message>
    <message>
        <source>{date} or earlier</source>
        <translation>{date} ou antes</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>{hp} HP left</source>
        <translation>restam {hp} PV</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} beat {second} {wins}–{losses}</source>
        <translation>Luta {fight}: {first} venceu {second} por {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} lost to {second} {wins}–{losses}</source>
        <translation>Luta {fight}: {first} perdeu para {second} por {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} drew with {second} {wins}–{losses}</source>
        <translation>Luta {fight}: {first} empatou com {second} em {wins}–{losses}</translation>
    </message>
    <message>
        <source>Fight {fight} of {fights}</source>
        <translation>Luta {fight} de {fights}</translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <translation>Recorde {score}</translation>
    </message>
    <message>
        <source>{points} pts, cleared Arcade</source>
        <translation>{points} pts, Arcade zerado</translation>
    </message>
    <message>
        <source>{points} pts, lost in fight {fight}</source>
        <translation>{points} pts, derrota na luta {fight}</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Soco</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Chute</translation>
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
        <translation>Street para dois</translation>
    </message>
    <message>
        <source>{fighter}’s {special} dashes forward for {damage} damage.</source>
        <translation>{special} de {fighter} avança e causa {damage} de dano.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage.</source>
        <translation>{special} de {fighter} cruza a rua e causa {damage} de dano.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage, and freezes for {seconds} s.</source>
        <translation>{special} de {fighter} cruza a rua, causa {damage} de dano e congela por {seconds} s.</translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>Nocauteie o oponente. Após {n} segundo, vence quem tiver mais vida.</numerusform>
            <numerusform>Nocauteie o oponente. Após {n} segundos, vence quem tiver mais vida.</numerusform>
        </translation>
    </message>
    <message>
        <source>A punch is quick. A kick reaches further and hits harder. There is no guard: step back, or jump.</source>
        <translation>O soco é rápido. O chute alcança mais longe e bate mais forte. Não há guarda: recue ou pule.</translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>A CPU tem {n} nível, e a partida tem um round ou melhor de três. Dois jogadores dividem o teclado ou usam um controle cada.</numerusform>
            <numerusform>A CPU tem {n} níveis, e a partida tem um round ou melhor de três. Dois jogadores dividem o teclado ou usam um controle cada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Punch and kick</source>
        <translation>Soco e chute</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>Especiais</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Boneco</translation>
    </message>
    <message>
        <source>Any rival</source>
        <translation>Rival aleatório</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Cenário aleatório</translation>
    </message>
    <message>
        <source>Player 1’s {first} against Player 2’s {second}</source>
        <translation>{first} (jogador 1) contra {second} (jogador 2)</translation>
    </message>
    <message>
        <source>{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s</source>
        <translation>{fighter}: soco {punch}, chute {kick}, {special} {damage} a cada {seconds} s</translation>
    </message>
    <message>
        <source>A best of three against a friend on another device.</source>
        <translation>Melhor de três contra um amigo a distância.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>On one network, one player presses Host nearby and the other Find. When both are ready, a best of three begins. Nothing pauses it.</source>
        <translation>Na mesma rede, um toca em “Criar sala” e o outro em “Procurar”. Quando os dois estão prontos, começa uma melhor de três. Nada a pausa.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere, and send them the link. They may get an answer link to send back. Some routers let nobody through: a relay then passes the match between you.</source>
        <translation>Convide um amigo de longe e mande o link. Ele pode receber um link de resposta para devolver. Alguns roteadores não deixam ninguém passar: aí um relay repassa a partida entre vocês.</translation>
    </message>
    <message>
        <source>The bars show how good the connection is. Under Details, a longer input delay makes a slow one smoother.</source>
        <translation>As barras mostram a qualidade da conexão. Em Detalhes, um atraso de comando maior suaviza uma conexão lenta.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Por perto</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>De longe</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexão</translation>
    </message>
    <message>
        <source>Nobody answers. Your friend may have left, have a guest already, or be on another network. A friend elsewhere must press “Invite a friend elsewhere”.</source>
        <translation>Ninguém responde. Seu amigo pode ter saído, já ter um convidado ou estar em outra rede. Nesse caso, ele deve tocar em “Convidar amigo de longe”.</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, and that your friend’s room is still open.</source>
        <translation>Essa sala não existe. Confira o código e se a sala do seu amigo ainda está aberta.</translation>
    </message>
    <message>
        <source>Too many rooms were tried from your network. Wait a minute.</source>
        <translation>Houve tentativas demais a partir da sua rede. Espere um minuto.</translation>
    </message>
    <message>
        <source>The host has declined.</source>
        <translation>O anfitrião recusou.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>A conexão caiu.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Seu rival saiu.</translation>
    </message>
    <message>
        <source>The other player has a different version of Clash Arcade. Both of you need the same one.</source>
        <translation>O outro jogador tem uma versão diferente do Clash Arcade. Vocês precisam da mesma.</translation>
    </message>
    <message>
        <source>The two games went out of sync, so the match was stopped.</source>
        <translation>Os dois jogos não coincidem mais, então a partida foi interrompida.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for an invitation.</source>
        <translation>Esse texto passa de 4 KB, longo demais para um convite.</translation>
    </message>
    <message>
        <source>Your friend does not answer. They may have left, or your routers do not let you through.</source>
        <translation>Seu amigo não responde. Ele pode ter saído, ou os roteadores não deixam vocês passarem.</translation>
    </message>
    <message>
        <source>Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet.</source>
        <translation>As duas redes usam tipos diferentes de endereço (IPv4 e IPv6), então não se alcançam.</translation>
    </message>
    <message>
        <source>Your router blocks direct connections, so your friend cannot reach you.</source>
        <translation>Seu roteador não aceita conexões diretas, então seu amigo não alcança você.</translation>
    </message>
    <message>
        <source>Your friend’s router blocks direct connections, so you cannot reach them.</source>
        <translation>O roteador do seu amigo não aceita conexões diretas, então você não o alcança.</translation>
    </message>
    <message>
        <source>Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that passes the match between you. Some leaderboard servers have one, or enter one under Details.</source>
        <translation>Tente outra rede, ou encontrem-se no mesmo Wi-Fi. Ou use um relay: um computador na internet que repassa a partida entre vocês. Alguns servidores de ranking têm um, ou digite um em Detalhes.</translation>
    </message>
    <message>
        <source>Send your friend the link. If they use the same leaderboard server or relay, the code is enough.</source>
        <translation>Mande o link ao seu amigo. Se ele usa o seu servidor de ranking ou o seu relay, o código basta.</translation>
    </message>
    <message>
        <source>The relay {relay} learns your name and network address.</source>
        <translation>O relay {relay} fica sabendo seu nome e endereço de rede.</translation>
    </message>
    <message>
        <source>Whoever gets the link learns your name and network address.</source>
        <translation>Quem receber o link fica sabendo seu nome e endereço de rede.</translation>
    </message>
    <message>
        <source>Joining shows the host your name and network address.</source>
        <translation>Ao entrar, o anfitrião vê seu nome e endereço de rede.</translation>
    </message>
    <message>
        <source>If {server} has a relay, that learns your name and network address.</source>
        <translation>Se {server} tiver um relay, ele fica sabendo seu nome e endereço de rede.</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave, and {server} learns your network address.</source>
        <translation>Pede-se ao seu roteador que abra uma porta até você sair, e {server} fica sabendo seu endereço de rede.</translation>
    </message>
    <message>
        <source>Your address on the internet could not be found. You may be offline, or your network blocks games.</source>
        <translation>Seu endereço na internet não foi encontrado. Você pode estar offline, ou sua rede bloqueia jogos.</translation>
    </message>
    <message>
        <source>Your friend’s address on the internet could not be found. Their network may block games.</source>
        <translation>O endereço do seu amigo na internet não foi encontrado. A rede dele pode bloquear jogos.</translation>
    </message>
    <message>
        <source>A room code needs your friend’s relay, and none was found. Ask them for the link instead.</source>
        <translation>Um código de sala precisa do relay do seu amigo, e nenhum foi encontrado. Peça o link a ele.</translation>
    </message>
    <message>
        <source>Send your friend this link, and wait here.</source>
        <translation>Mande este link ao seu amigo e espere aqui.</translation>
    </message>
    <message>
        <source>Send your friend this link. If they get an answer link, open or paste it here.</source>
        <translation>Mande este link ao seu amigo. Se ele receber um link de resposta, abra ou cole aqui.</translation>
    </message>
    <message>
        <source>A friend on your network can also scan this code, or open its link.</source>
        <translation>Um amigo na sua rede também pode escanear este código ou abrir o link.</translation>
    </message>
    <message>
        <source>The link may still work if their router opens a port.</source>
        <translation>O link ainda pode funcionar se o roteador dele abrir uma porta.</translation>
    </message>
    <message>
        <source>The host learns your name.</source>
        <translation>O anfitrião fica sabendo seu nome.</translation>
    </message>
    <message>
        <source>You need their relay: join the same leaderboard server, or enter it under Details.</source>
        <translation>Você precisa do relay dele: entre no mesmo servidor de ranking ou digite-o em Detalhes.</translation>
    </message>
    <message>
        <source>If they cannot be reached at once:</source>
        <translation>Se ele não responder de imediato:</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave.</source>
        <translation>Pede-se ao seu roteador que abra uma porta até você sair.</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may have it.</source>
        <translation>Não é possível abrir a porta {port}. Outro programa pode estar usando.</translation>
    </message>
    <message>
        <source>That is not an answer link. One starts with clash-arcade://answer#</source>
        <translation>Não é um link de resposta. Ele começa com clash-arcade://answer#</translation>
    </message>
    <message>
        <source>That is your own invitation.</source>
        <translation>Esse é o convite para esta mesma sala.</translation>
    </message>
    <message>
        <source>Your rival is here.</source>
        <translation>Seu rival chegou.</translation>
    </message>
    <message>
        <source>That answer link is for your friend to open.</source>
        <translation>Esse link de resposta é para o seu amigo abrir.</translation>
    </message>
    <message>
        <source>That link answers an invitation that is no longer open. Send a new one.</source>
        <translation>Esse link responde a um convite que não está mais aberto. Mande um novo.</translation>
    </message>
    <message>
        <source>{address} cannot be found.</source>
        <translation>{address} não foi encontrado.</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>Empate!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>{winner} takes it!</source>
        <translation>{winner} venceu!</translation>
    </message>
    <message>
        <source>{fighter}: {special}!</source>
        <translation>{fighter}: {special}!</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Lutem!</translation>
    </message>
    <message>
        <source>Round {number}. Fight!</source>
        <translation>Round {number}. Lutem!</translation>
    </message>
    <message>
        <source>{first} beat {second}, {health} health left</source>
        <translation>{first} venceu {second}, com {health} de vida</translation>
    </message>
    <message>
        <source>{first} beat {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} venceu {second} por {wins}–{losses}, com {health} de vida</translation>
    </message>
    <message>
        <source>{first} lost to {second}, {health} health left</source>
        <translation>{first} perdeu para {second}, com {health} de vida</translation>
    </message>
    <message>
        <source>{first} lost to {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} perdeu para {second} por {wins}–{losses}, com {health} de vida</translation>
    </message>
    <message>
        <source>{first} drew with {second}, {health} health left</source>
        <translation>{first} empatou com {second}, com {health} de vida</translation>
    </message>
    <message>
        <source>{first} drew with {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} empatou com {second} em {wins}–{losses}, com {health} de vida</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Agarrão</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Down, for the second special</source>
        <translation>Baixo, para o segundo especial</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Tournament for two</source>
        <translation>Torneio para dois</translation>
    </message>
    <message>
        <source>Blocks, throws, combos and supers.</source>
        <translation>Bloqueios, agarrões, combos e supers.</translation>
    </message>
    <message>
        <source>Special: {special}. Down + Special: {second}. Super: {best}.</source>
        <translation>Especial: {special}. Baixo + Especial: {second}. Super: {best}.</translation>
    </message>
    <message>
        <source>It cannot be blocked.</source>
        <translation>Não pode ser bloqueado.</translation>
    </message>
    <message>
        <source>It cannot be broken, and works in a combo. A jump escapes it.</source>
        <translation>Não pode ser quebrado e entra em combos. Um pulo escapa dele.</translation>
    </message>
    <message>
        <source>Flies across the stage.</source>
        <translation>Cruza o cenário.</translation>
    </message>
    <message>
        <source>Flies a short way.</source>
        <translation>Voa uma distância curta.</translation>
    </message>
    <message>
        <source>Plants a trap that stuns whoever steps on it.</source>
        <translation>Planta uma armadilha que atordoa quem pisa nela.</translation>
    </message>
    <message>
        <source>Dashes forward.</source>
        <translation>Avança.</translation>
    </message>
    <message>
        <source>Rises into the air.</source>
        <translation>Sobe no ar.</translation>
    </message>
    <message>
        <source>Teleports behind your opponent.</source>
        <translation>Teleporta para trás do oponente.</translation>
    </message>
    <message>
        <source>Counters a hit, and stops a projectile. It loses to throws and supers.</source>
        <translation>Contra-ataca um golpe e detém um projétil. Perde para agarrões e supers.</translation>
    </message>
    <message>
        <source>It takes one hit without stopping.</source>
        <translation>Aguenta um golpe sem parar.</translation>
    </message>
    <message>
        <source>Pulls your opponent in.</source>
        <translation>Puxa o oponente.</translation>
    </message>
    <message>
        <source>It has a long reach.</source>
        <translation>Tem longo alcance.</translation>
    </message>
    <message>
        <source>Freezes.</source>
        <translation>Congela.</translation>
    </message>
    <message>
        <source>Knocks down.</source>
        <translation>Derruba.</translation>
    </message>
    <message>
        <source>Beats attacks from the air.</source>
        <translation>Vence ataques aéreos.</translation>
    </message>
    <message>
        <source>Passes through projectiles.</source>
        <translation>Atravessa projéteis.</translation>
    </message>
    <message>
        <source>Cannot be hit as it starts.</source>
        <translation>É invulnerável no início.</translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>Causa {n} de dano apesar do bloqueio.</numerusform>
            <numerusform>Causa {n} de dano apesar do bloqueio.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: {notes}</source>
        <translation>{move}: {notes}</translation>
    </message>
    <message>
        <source>Knock your opponent out. When time runs out, the fuller health bar wins.</source>
        <translation>Nocauteie o oponente. Se o tempo acabar, vence a barra de vida mais cheia.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block. A special or a super still chips your health. A blocked kick or rush leaves time to hit back.</source>
        <translation>Segure a direção contrária ao oponente para bloquear. Um especial ou super ainda tira um pouco de vida. Um chute ou avanço bloqueado dá tempo de revidar.</translation>
    </message>
    <message>
        <source>Throw an opponent who keeps blocking. If you are grabbed, press Throw at once to break free.</source>
        <translation>Agarre o oponente que só bloqueia. Se for agarrado, aperte Agarrão na hora para se soltar.</translation>
    </message>
    <message>
        <source>Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut.</source>
        <translation>Chute no ar para dar uma voadora. Contra um oponente no ar, o Soco vira um gancho.</translation>
    </message>
    <message>
        <source>Press Special or Super as a punch or a kick lands, to cancel into it. A hit that interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each other.</source>
        <translation>Aperte Especial ou Super quando um soco ou chute acertar, para emendar. Um golpe que interrompe um ataque é um contragolpe e atordoa por mais tempo. Projéteis se anulam.</translation>
    </message>
    <message>
        <source>Each fighter has a second special. Hold Down and press Special.</source>
        <translation>Cada lutador tem um segundo especial. Segure Baixo e aperte Especial.</translation>
    </message>
    <message>
        <source>Hitting, blocking and getting hit fill the meter. When it is full, you can use your super.</source>
        <translation>Bater, bloquear e apanhar enche a barra. Cheia, ela libera seu super.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueio</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>No ar</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Throw broken!</source>
        <translation>Escapou!</translation>
    </message>
    <message>
        <source>Counter!</source>
        <translation>Contragolpe!</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Round {number}</translation>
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
        <translation>Tempo!</translation>
    </message>
    <message>
        <source>{lesson}: passed!</source>
        <translation>{lesson}: concluída!</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Desafio {number}</translation>
    </message>
    <message>
        <source>{lesson}: {advice}</source>
        <translation>{lesson}: {advice}</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Reiniciar posições</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Dummy, lessons and trials</source>
        <translation>Boneco, lições e desafios</translation>
    </message>
    <message>
        <source>Show the trial, or record the dummy</source>
        <translation>Mostrar o desafio ou gravar o boneco</translation>
    </message>
    <message>
        <source>Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows hit boxes, and starts the lessons and your fighter’s combo trials.</source>
        <translation>Ninguém é nocauteado e sua barra fica cheia. Em Opções você controla o boneco, vê as hitboxes e inicia as lições e os desafios de combo.</translation>
    </message>
    <message>
        <source>Each hit shows its damage and frame advantage: how many frames sooner than the dummy you can act again.</source>
        <translation>Após cada golpe você vê o dano e sua vantagem: quantos sessenta avos de segundo antes do boneco você pode agir de novo.</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>O boneco</translation>
    </message>
    <message>
        <source>Frame advantage</source>
        <translation>Vantagem de quadros</translation>
    </message>
    <message>
        <source>Punch, at an opponent in the air</source>
        <translation>Soco, num oponente no ar</translation>
    </message>
    <message>
        <source>Kick, in the air</source>
        <translation>Chute, no ar</translation>
    </message>
    <message>
        <source>Throw, up close</source>
        <translation>Agarrão, de perto</translation>
    </message>
    <message>
        <source>Down + Special</source>
        <translation>Baixo + Especial</translation>
    </message>
    <message>
        <source>Special, in the air</source>
        <translation>Especial, no ar</translation>
    </message>
    <message>
        <source>Super, with a full meter</source>
        <translation>Super, com a barra cheia</translation>
    </message>
    <message>
        <source>Damage {damage} · start-up {startup} · active {active} · recovery {recovery}</source>
        <translation>Dano {damage} · início {startup} · ativo {active} · recuperação {recovery}</translation>
    </message>
    <message>
        <source>On block: {sign}{frames}.</source>
        <translation>No bloqueio: {sign}{frames}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>{n} de dano</numerusform>
            <numerusform>{n} de dano</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>{n} desafio concluído</numerusform>
            <numerusform>{n} desafios concluídos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>{n} lição concluída</numerusform>
            <numerusform>{n} lições concluídas</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay comes from a newer version of Clash Arcade.</source>
        <translation>O replay é de uma versão mais nova do Clash Arcade.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large for a replay.</source>
        <translation>O arquivo passa de 1 MB, grande demais para um replay.</translation>
    </message>
    <message>
        <source>The file is not a replay, or is damaged.</source>
        <translation>O arquivo não é um replay ou está danificado.</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Isto não é um replay.</translation>
    </message>
    <message>
        <source>The replay lacks or misnames {option}.</source>
        <translation>No replay, {option} está ausente ou com o nome errado.</translation>
    </message>
    <message>
        <source>The replay breaks the rules.</source>
        <translation>O replay quebra as regras.</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <translation>Amolador</translation>
    </message>
    <message>
        <source>Iron Skin</source>
        <translation>Pele de Ferro</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Fole</translation>
    </message>
    <message>
        <source>Deep Winter</source>
        <translation>Pleno Inverno</translation>
    </message>
    <message>
        <source>Dark Star</source>
        <translation>Astro Negro</translation>
    </message>
    <message>
        <source>Wellspring</source>
        <translation>Nascente</translation>
    </message>
    <message>
        <source>Midas Touch</source>
        <translation>Toque de Midas</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Mormaço</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Burn.</source>
        <translation>No fim do turno, ganhe bloqueio igual a {amount}% do Ardor do inimigo.</translation>
    </message>
    <message>
        <source>Dread</source>
        <translation>Pavor</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Doom.</source>
        <translation>No fim do turno, ganhe bloqueio igual a {amount}% da Ruína do inimigo.</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Congelamento</translation>
    </message>
    <message>
        <source>At End Turn, Chill deals {amount}% of its stacks.</source>
        <translation>No fim do turno, o Frio causa {amount}% das suas cargas.</translation>
    </message>
    <message>
        <source>Headsman</source>
        <translation>Carrasco</translation>
    </message>
    <message>
        <source>At End Turn, finish off an enemy with {amount}% HP or less.</source>
        <translation>No fim do turno, um inimigo com {amount}% de PV ou menos cai.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Espinhos</translation>
    </message>
    <message>
        <source>The enemy takes {amount}% of the damage that you block.</source>
        <translation>O inimigo sofre {amount}% do dano que você bloqueia.</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>Muralha</translation>
    </message>
    <message>
        <source>Keep {amount}% of your unused block.</source>
        <translation>Você mantém {amount}% do bloqueio que sobra de um ataque.</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Contágio</translation>
    </message>
    <message>
        <source>Each enemy starts with {amount}% of the last one’s statuses.</source>
        <translation>Cada inimigo começa com {amount}% dos estados do anterior.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Each battle starts with {amount} extra energy.</source>
        <translation>Cada batalha começa com {amount} de energia extra.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Embalo</translation>
    </message>
    <message>
        <source>A card that costs 3 or more gives {amount} energy back.</source>
        <translation>Uma carta de custo 3 ou mais devolve {amount} de energia.</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Sanguessuga</translation>
    </message>
    <message>
        <source>Each card heals you for {amount}% of its base damage.</source>
        <translation>Cada carta cura você em {amount}% do dano base dela.</translation>
    </message>
    <message>
        <source>Troll Blood</source>
        <translation>Sangue de Troll</translation>
    </message>
    <message>
        <source>A win heals {amount}% more of your max HP.</source>
        <translation>Uma vitória cura mais {amount}% dos seus PV máx.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Remédio</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola de Fogo</translation>
    </message>
    <message>
        <source>Frost Hex</source>
        <translation>Praga Gélida</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Saque</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Aegis Titan</source>
        <translation>Titã Égide</translation>
    </message>
    <message>
        <source>Goldstorm</source>
        <translation>Chuva de Ouro</translation>
    </message>
    <message>
        <source>Phoenix Nova</source>
        <translation>Nova Fênix</translation>
    </message>
    <message>
        <source>Oracle Surge</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Void King</source>
        <translation>Rei do Vazio</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Marreta</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>Atiçar</translation>
    </message>
    <message>
        <source>Ember Ward</source>
        <translation>Véu de Brasa</translation>
    </message>
    <message>
        <source>Flashfire</source>
        <translation>Clarão</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incêndio</translation>
    </message>
    <message>
        <source>Combust</source>
        <translation>Ignição</translation>
    </message>
    <message>
        <source>Rime Wall</source>
        <translation>Muro de Gelo</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Escudada</translation>
    </message>
    <message>
        <source>Ice Lance</source>
        <translation>Lança de Gelo</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Geleira</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Estilhaçar</translation>
    </message>
    <message>
        <source>Absolute Zero</source>
        <translation>Zero Absoluto</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Presságio</translation>
    </message>
    <message>
        <source>Night Veil</source>
        <translation>Véu da Noite</translation>
    </message>
    <message>
        <source>Soul Siphon</source>
        <translation>Suga-Almas</translation>
    </message>
    <message>
        <source>Death Knell</source>
        <translation>Réquiem</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Ceifador</translation>
    </message>
    <message>
        <source>Training Dummy</source>
        <translation>Boneco de Treino</translation>
    </message>
    <message>
        <source>It has no tricks. Use the round to heal.</source>
        <translation>Ele não tem truques. Use a rodada para se curar.</translation>
    </message>
    <message>
        <source>Goblin Duelist</source>
        <translation>Goblin Duelista</translation>
    </message>
    <message>
        <source>Meet his Riposte with one big card, or with cards that do not attack.</source>
        <translation>Enfrente o Revide dele com uma só carta forte ou com cartas que não atacam.</translation>
    </message>
    <message>
        <source>Crystal Witch</source>
        <translation>Bruxa de Cristal</translation>
    </message>
    <message>
        <source>Burn and Doom ignore her shield, and Chill weakens her Hex.</source>
        <translation>Ardor e Ruína passam pelo escudo dela, e o Frio enfraquece seu feitiço.</translation>
    </message>
    <message>
        <source>Iron Captain</source>
        <translation>Capitão de Ferro</translation>
    </message>
    <message>
        <source>Hold your best cards while he winds up, then stagger him or block.</source>
        <translation>Guarde as melhores cartas enquanto ele se prepara; depois atordoe-o ou bloqueie.</translation>
    </message>
    <message>
        <source>Dragon Banker</source>
        <translation>Dragão Banqueiro</translation>
    </message>
    <message>
        <source>Let nothing through, and finish before the interest grows.</source>
        <translation>Não deixe nada passar e termine antes que os juros cresçam.</translation>
    </message>
    <message>
        <source>Hoard Tyrant</source>
        <translation>Tirano do Tesouro</translation>
    </message>
    <message>
        <source>Have your heaviest cards in hand when he falls to half HP.</source>
        <translation>Tenha as cartas mais fortes na mão quando ele cair à metade dos PV.</translation>
    </message>
    <message>
        <source>Lich Regent</source>
        <translation>Regente Lich</translation>
    </message>
    <message>
        <source>Cash in your statuses before Grave Rite removes them.</source>
        <translation>Aproveite seus estados antes que o Rito Fúnebre os remova.</translation>
    </message>
    <message>
        <source>Eclipse Sovereign</source>
        <translation>Rei do Eclipse</translation>
    </message>
    <message>
        <source>Attack during the wind-up, and defend on the next turn.</source>
        <translation>Ataque durante a preparação e use o turno seguinte para se defender.</translation>
    </message>
    <message>
        <source>Oak Wand</source>
        <translation>Vara de Carvalho</translation>
    </message>
    <message>
        <source>Ember Blade</source>
        <translation>Lâmina de Brasa</translation>
    </message>
    <message>
        <source>Storm Trident</source>
        <translation>Tridente do Raio</translation>
    </message>
    <message>
        <source>Dragonbone Wand</source>
        <translation>Vara de Dragão</translation>
    </message>
    <message>
        <source>Starfall Scepter</source>
        <translation>Cetro Estelar</translation>
    </message>
    <message>
        <source>Travel Coat</source>
        <translation>Capa de Viagem</translation>
    </message>
    <message>
        <source>Scale Mail</source>
        <translation>Cota de Escamas</translation>
    </message>
    <message>
        <source>Runic Plate</source>
        <translation>Couraça Rúnica</translation>
    </message>
    <message>
        <source>Sun Mantle</source>
        <translation>Manto Solar</translation>
    </message>
    <message>
        <source>Astral Aegis</source>
        <translation>Égide Astral</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Trevo da Sorte</translation>
    </message>
    <message>
        <source>Merchant Ring</source>
        <translation>Anel Mercante</translation>
    </message>
    <message>
        <source>Mana Prism</source>
        <translation>Prisma de Mana</translation>
    </message>
    <message>
        <source>Shadow Dice</source>
        <translation>Dados Sombrios</translation>
    </message>
    <message>
        <source>Eon Glass</source>
        <translation>Relógio Eterno</translation>
    </message>
    <message>
        <source>Spark Cat</source>
        <translation>Gato Faísca</translation>
    </message>
    <message>
        <source>Guard Turtle</source>
        <translation>Jabuti Guardião</translation>
    </message>
    <message>
        <source>Coin Fox</source>
        <translation>Raposa de Ouro</translation>
    </message>
    <message>
        <source>Mana Owl</source>
        <translation>Coruja de Mana</translation>
    </message>
    <message>
        <source>Void Dragon</source>
        <translation>Dragão do Vazio</translation>
    </message>
    <message>
        <source>Starter Pack</source>
        <translation>Pacote Inicial</translation>
    </message>
    <message>
        <source>Rare Pack</source>
        <translation>Pacote Raro</translation>
    </message>
    <message>
        <source>Mythic Pack</source>
        <translation>Pacote Mítico</translation>
    </message>
    <message>
        <source>Gear Pack</source>
        <translation>Pacote de Itens</translation>
    </message>
    <message>
        <source>Relic Gear Pack</source>
        <translation>Itens Ancestrais</translation>
    </message>
    <message>
        <source>Cosmic Gear Pack</source>
        <translation>Itens Cósmicos</translation>
    </message>
    <message>
        <source>Small Egg</source>
        <translation>Ovo Pequeno</translation>
    </message>
    <message>
        <source>Glowing Egg</source>
        <translation>Ovo Brilhante</translation>
    </message>
    <message>
        <source>Void Egg</source>
        <translation>Ovo do Vazio</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Pancada</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Saraivada</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Revide</translation>
    </message>
    <message>
        <source>Crystal Ward</source>
        <translation>Véu de Cristal</translation>
    </message>
    <message>
        <source>Piercing Hex</source>
        <translation>Feitiço Perfurante</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Preparação</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Esmagar</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Tributo</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Entesourar</translation>
    </message>
    <message>
        <source>Gold Avalanche</source>
        <translation>Avalanche de Ouro</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Dreno de Vida</translation>
    </message>
    <message>
        <source>Grave Rite</source>
        <translation>Rito Fúnebre</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>Penumbra</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>Totalidade</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Espinheiro</translation>
    </message>
    <message>
        <source>Cards that block or heal also deal {amount} damage.</source>
        <translation>Cartas que bloqueiam ou curam também causam {amount} de dano.</translation>
    </message>
    <message>
        <source>Defending deals damage.</source>
        <translation>Defender causa dano.</translation>
    </message>
    <message>
        <source>Hot Edge</source>
        <translation>Fio ardente</translation>
    </message>
    <message>
        <source>Attacks that cost 1 also add {amount} Burn.</source>
        <translation>Ataques de custo 1 também aplicam {amount} de Ardor.</translation>
    </message>
    <message>
        <source>Cheap attacks burn.</source>
        <translation>Ataques baratos queimam.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>Each turn’s first attack deals {amount}% more, past any shield.</source>
        <translation>O primeiro ataque de cada turno causa {amount}% a mais, ignorando o escudo.</translation>
    </message>
    <message>
        <source>Opens with lightning.</source>
        <translation>Abre com um raio.</translation>
    </message>
    <message>
        <source>Dragonfire</source>
        <translation>Fogo de Dragão</translation>
    </message>
    <message>
        <source>A card that costs 2 or more adds {amount}% of its damage as Burn.</source>
        <translation>Uma carta de custo 2 ou mais soma {amount}% do seu dano como Ardor.</translation>
    </message>
    <message>
        <source>Costly cards burn.</source>
        <translation>Cartas caras queimam.</translation>
    </message>
    <message>
        <source>Twin Star</source>
        <translation>Estrela Gêmea</translation>
    </message>
    <message>
        <source>Each turn, card number {amount} is cast twice.</source>
        <translation>A carta número {amount} de cada turno é lançada duas vezes.</translation>
    </message>
    <message>
        <source>Casts a card twice.</source>
        <translation>Repete uma carta.</translation>
    </message>
    <message>
        <source>Noon Rest</source>
        <translation>Sesta</translation>
    </message>
    <message>
        <source>At End Turn, each unspent energy gives block worth {amount}% of your max HP.</source>
        <translation>No fim do turno, cada energia não gasta dá bloqueio igual a {amount}% dos seus PV máx.</translation>
    </message>
    <message>
        <source>Starwall</source>
        <translation>Muro Estelar</translation>
    </message>
    <message>
        <source>High Roller</source>
        <translation>Aposta Alta</translation>
    </message>
    <message>
        <source>Stored Hours</source>
        <translation>Horas Guardadas</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy carries into the next turn.</source>
        <translation>Até {amount} de energia não gasta passa para o próximo turno.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Primeira Luz</translation>
    </message>
    <message>
        <source>Lingering</source>
        <translation>Persistência</translation>
    </message>
    <message>
        <source>A card that uses up a status leaves {amount}% of it.</source>
        <translation>Uma carta que gasta um estado deixa {amount}% dele.</translation>
    </message>
    <message>
        <source>Burn deals 1 damage per stack when you end the turn, then drops by 1.</source>
        <translation>O Ardor causa suas cargas como dano no fim do turno e depois cai 1.</translation>
    </message>
    <message>
        <source>Chill weakens the enemy’s next attack by 1 per stack, then drops by 1.</source>
        <translation>O Frio desconta suas cargas do próximo ataque do inimigo e depois cai 1.</translation>
    </message>
    <message>
        <source>Doom deals {damage} damage per stack when you end the turn, then drops by 1.</source>
        <translation>A Ruína causa {damage} por carga no fim do turno e depois cai 1.</translation>
    </message>
    <message>
        <source>Battle Training</source>
        <translation>Treino de Guerra</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>Vitalidade</translation>
    </message>
    <message>
        <source>Focus Core</source>
        <translation>Foco Interior</translation>
    </message>
    <message>
        <source>Guard Mastery</source>
        <translation>Guarda Exímia</translation>
    </message>
    <message>
        <source>Fortune Path</source>
        <translation>Boa Fortuna</translation>
    </message>
    <message>
        <source>Warlord</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Firmeza</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Feitiçaria</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Baluarte</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Bonança</translation>
    </message>
    <message>
        <source>Energy Core</source>
        <translation>Núcleo de Energia</translation>
    </message>
    <message>
        <source>Power Rune</source>
        <translation>Runa de Poder</translation>
    </message>
    <message>
        <source>Armor Rune</source>
        <translation>Runa de Armadura</translation>
    </message>
    <message>
        <source>Deal {damage} damage.</source>
        <translation>{damage} de dano.</translation>
    </message>
    <message>
        <source>Gain {block} block.</source>
        <translation>+{block} de bloqueio.</translation>
    </message>
    <message>
        <source>Deal {damage} damage. Free.</source>
        <translation>{damage} de dano. Grátis.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drenar</translation>
    </message>
    <message>
        <source>Deal {damage}. Heal {heal}.</source>
        <translation>Dano {damage}. Cura {heal}.</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>Fúria</translation>
    </message>
    <message>
        <source>+{strength} attack this battle, then hit {damage}.</source>
        <translation>+{strength} de ataque na batalha; dano {damage}.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barreira</translation>
    </message>
    <message>
        <source>Gain {block} block and +{stored_energy} max energy next turn.</source>
        <translation>Bloqueio {block}. Próximo turno: +{stored_energy} energia máx.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Toxina</translation>
    </message>
    <message>
        <source>Deal {damage}. Enemy loses {weaken} attack.</source>
        <translation>Dano {damage}. Inimigo: −{weaken} de ataque.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Gain {block} block. Draw a card.</source>
        <translation>Bloqueio {block}. Compre uma carta.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feitiço</translation>
    </message>
    <message>
        <source>Does nothing. Play it to remove it.</source>
        <translation>Inútil. Jogue para se livrar dela.</translation>
    </message>
    <message>
        <source>Goblin Gambler</source>
        <translation>Goblin Apostador</translation>
    </message>
    <message>
        <source>Shield Imp</source>
        <translation>Diabrete Escudeiro</translation>
    </message>
    <message>
        <source>Crystal Duelist</source>
        <translation>Duelista de Cristal</translation>
    </message>
    <message>
        <source>Ladder Warden</source>
        <translation>Guardião</translation>
    </message>
    <message>
        <source>Crown Hydra</source>
        <translation>Hidra Coroada</translation>
    </message>
    <message>
        <source>Add {card}</source>
        <translation>Incluir {card}</translation>
    </message>
    <message>
        <source>+{damage} Strike Damage</source>
        <translation>+{damage} de dano</translation>
    </message>
    <message>
        <source>All attack cards hit harder.</source>
        <translation>As cartas de ataque batem mais.</translation>
    </message>
    <message>
        <source>+{block} Block</source>
        <translation>+{block} de bloqueio</translation>
    </message>
    <message>
        <source>All block cards give more armor.</source>
        <translation>As cartas de bloqueio protegem mais.</translation>
    </message>
    <message>
        <source>+{max_hp} Max HP</source>
        <translation>+{max_hp} PV máx.</translation>
    </message>
    <message>
        <source>Raise max HP by {max_hp} and heal {max_hp}.</source>
        <translation>Aumenta os PV máx. em {max_hp} e cura {max_hp}.</translation>
    </message>
    <message>
        <source>It deals your block as extra damage.</source>
        <translation>Soma seu bloqueio ao dano.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each card played this turn.</source>
        <translation>+{amount} por carta jogada neste turno.</translation>
    </message>
    <message>
        <source>It deals {amount} more to an enemy at half HP.</source>
        <translation>+{amount} em inimigo com metade dos PV.</translation>
    </message>
    <message>
        <source>It deals their poison as extra damage.</source>
        <translation>Soma o veneno dele ao dano.</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>Fender</translation>
    </message>
    <message>
        <source>Reap</source>
        <translation>Ceifa</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Praga</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Fumaça</translation>
    </message>
    <message>
        <source>Brew</source>
        <translation>Poção</translation>
    </message>
    <message>
        <source>Fester</source>
        <translation>Infectar</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Aparar</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>Tranco</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Geada</translation>
    </message>
    <message>
        <source>Jab</source>
        <translation>Cutucão</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Pacto</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Desfecho</translation>
    </message>
    <message>
        <source>Cellar Ooze</source>
        <translation>Gosma do Porão</translation>
    </message>
    <message>
        <source>Rat Brigand</source>
        <translation>Rato Bandido</translation>
    </message>
    <message>
        <source>Sporeling</source>
        <translation>Esporinho</translation>
    </message>
    <message>
        <source>Grinning Mimic</source>
        <translation>Baú Risonho</translation>
    </message>
    <message>
        <source>Bone King</source>
        <translation>Rei dos Ossos</translation>
    </message>
    <message>
        <source>Biting Tome</source>
        <translation>Livro Mordedor</translation>
    </message>
    <message>
        <source>Candle Wraith</source>
        <translation>Alma da Vela</translation>
    </message>
    <message>
        <source>Owl Scholar</source>
        <translation>Coruja Sábia</translation>
    </message>
    <message>
        <source>Clockwork Golem</source>
        <translation>Golem de Corda</translation>
    </message>
    <message>
        <source>Void Watcher</source>
        <translation>Olho do Vazio</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Gênio do Raio</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gárgula</translation>
    </message>
    <message>
        <source>Star Archmage</source>
        <translation>Arquimago Astral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ânimo</translation>
    </message>
    <message>
        <source>Gain {amount} attack each turn.</source>
        <translation>+{amount} de ataque a cada turno.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison each turn.</source>
        <translation>Aplica {amount} de veneno a cada turno.</translation>
    </message>
    <message>
        <source>Gain {amount} block each turn.</source>
        <translation>+{amount} de bloqueio a cada turno.</translation>
    </message>
    <message>
        <source>Deal {amount} damage to whoever strikes you.</source>
        <translation>Quem atacar você sofre {amount} de dano.</translation>
    </message>
    <message>
        <source>Each card also deals {amount} damage.</source>
        <translation>Cada carta causa também {amount} de dano.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasma</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Égide</translation>
    </message>
    <message>
        <source>Briar</source>
        <translation>Sarça</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Wolf Tooth</source>
        <translation>Dente de Lobo</translation>
    </message>
    <message>
        <source>Start each fight with +{amount} attack.</source>
        <translation>Comece cada luta com +{amount} de ataque.</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives +{amount} attack.</source>
        <translation>Cada quarta carta do turno dá +{amount} de ataque.</translation>
    </message>
    <message>
        <source>Spyglass</source>
        <translation>Luneta</translation>
    </message>
    <message>
        <source>Enemies start with {amount} exposed.</source>
        <translation>Os inimigos começam com Exposto {amount}.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Escorpião</translation>
    </message>
    <message>
        <source>Each hit of your attack cards adds {amount} poison.</source>
        <translation>Cada golpe das suas cartas de ataque soma {amount} de veneno.</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Enemies start with {amount} poison.</source>
        <translation>Os inimigos começam com {amount} de veneno.</translation>
    </message>
    <message>
        <source>Sealed Urn</source>
        <translation>Urna Selada</translation>
    </message>
    <message>
        <source>Poison never fades. Enemies start with {amount}.</source>
        <translation>O veneno nunca diminui. Os inimigos começam com {amount}.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Start each fight with {amount} block.</source>
        <translation>Comece cada luta com {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Turtle Shell</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Keep {amount}% of your block from turn to turn.</source>
        <translation>Mantenha {amount}% do seu bloqueio entre turnos.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>When you are struck, deal {amount}.</source>
        <translation>Quando você apanha, causa {amount}.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Each card that gives block also deals {amount}.</source>
        <translation>Cada carta que dá bloqueio também causa {amount}.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Boneco de Neve</translation>
    </message>
    <message>
        <source>Enemies start with {amount} chill.</source>
        <translation>Os inimigos começam com {amount} de frio.</translation>
    </message>
    <message>
        <source>Paper Charm</source>
        <translation>Talismã</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives {amount} block.</source>
        <translation>Cada quarta carta do turno dá {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trevo</translation>
    </message>
    <message>
        <source>Each card that costs 0 also deals {amount}.</source>
        <translation>Cada carta de custo 0 também causa {amount}.</translation>
    </message>
    <message>
        <source>Long Scroll</source>
        <translation>Pergaminho</translation>
    </message>
    <message>
        <source>At {amount}% of your HP or less, draw one more card each turn.</source>
        <translation>Com {amount}% de PV ou menos, compre mais uma carta por turno.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Your first turn has +{amount} energy.</source>
        <translation>Seu primeiro turno tem +{amount} de energia.</translation>
    </message>
    <message>
        <source>Twin Mask</source>
        <translation>Máscara Dupla</translation>
    </message>
    <message>
        <source>Against a boss, your first card is played twice.</source>
        <translation>Contra um chefe, sua primeira carta é jogada duas vezes.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Deal {amount} as each of your turns begins.</source>
        <translation>Causa {amount} no início de cada turno seu.</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>Cálice</translation>
    </message>
    <message>
        <source>Heal {amount} after each fight.</source>
        <translation>Cura {amount} após cada luta.</translation>
    </message>
    <message>
        <source>Witch Apple</source>
        <translation>Maçã da Bruxa</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <translation>Ovo de Fênix</translation>
    </message>
    <message>
        <source>The first time you die, revive with {amount} HP.</source>
        <translation>Na primeira vez que cair, você se ergue com {amount} PV.</translation>
    </message>
    <message>
        <source>Tool Kit</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Upgrade {amount} of your cards at random.</source>
        <translation>Melhora {amount} das suas cartas ao acaso.</translation>
    </message>
    <message>
        <source>Gains {amount} block on every other turn.</source>
        <translation>Ganha {amount} de bloqueio em turnos alternados.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Rests on one turn in three, then attacks for double plus {amount}.</source>
        <translation>Descansa um turno a cada três e depois ataca com o dobro mais {amount}.</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Maldição</translation>
    </message>
    <message>
        <source>Its first attack puts {amount} Hex in your deck for the battle.</source>
        <translation>O primeiro ataque dele põe {amount}× Feitiço no seu deck durante a batalha.</translation>
    </message>
    <message>
        <source>It slips {amount} Hex into your deck.</source>
        <translation>Ele enfia {amount}× Feitiço no seu deck.</translation>
    </message>
    <message>
        <source>Hitting it deals {amount} damage to you, unless it dies. You can block that.</source>
        <translation>Cada golpe a que ele sobrevive causa {amount} a você. O bloqueio absorve.</translation>
    </message>
    <message>
        <source>Its thorns deal {amount}.</source>
        <translation>Os espinhos dele causam {amount}.</translation>
    </message>
    <message>
        <source>Heals for the damage it deals you, up to {amount}.</source>
        <translation>Cura os PV que o ataque dele tira de você, até {amount}.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Ira</translation>
    </message>
    <message>
        <source>At half its HP or less, it attacks for {amount} more.</source>
        <translation>Com metade dos PV ou menos, ataca com mais {amount}.</translation>
    </message>
    <message>
        <source>You draw {amount} card fewer on the first turn.</source>
        <translation>Você compra {amount} carta a menos no primeiro turno.</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>Perfurar</translation>
    </message>
    <message>
        <source>{amount} damage of each attack passes through your block.</source>
        <translation>{amount} de dano de cada ataque atravessa seu bloqueio.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Sifão</translation>
    </message>
    <message>
        <source>An attack that hurts you takes {amount} energy from your next turn.</source>
        <translation>Um ataque que fere você tira {amount} de energia do seu próximo turno.</translation>
    </message>
    <message>
        <source>It drains {amount} energy.</source>
        <translation>Ele drena {amount} de energia.</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Rebrota</translation>
    </message>
    <message>
        <source>The first time it dies, it revives with {amount} HP.</source>
        <translation>Na primeira vez que cai, ele se ergue com {amount} PV.</translation>
    </message>
    <message>
        <source>It rises again with {amount} HP!</source>
        <translation>Ele se ergue com {amount} PV!</translation>
    </message>
    <message>
        <source>Get it down to {hp} HP by round {round} to recruit it. It runs off if anyone faints.</source>
        <translation>Deixe-a com {hp} PV ou menos até a rodada {round} para ganhar sua confiança. Ela foge se alguém desmaiar.</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Afobado</translation>
    </message>
    <message>
        <source>Uses Burst as soon as it is ready.</source>
        <translation>Usa Rajada assim que fica pronta.</translation>
    </message>
    <message>
        <source>Like the tide</source>
        <translation>Como a maré</translation>
    </message>
    <message>
        <source>Goes Strike, Guard, Burst, and round again.</source>
        <translation>Golpe, Guarda, Rajada e tudo de novo.</translation>
    </message>
    <message>
        <source>Hot-headed</source>
        <translation>Esquentado</translation>
    </message>
    <message>
        <source>Strikes, but repays a big move with one in the next round.</source>
        <translation>Usa Golpe, mas devolve um grande ataque com outro na rodada seguinte.</translation>
    </message>
    <message>
        <source>Doting</source>
        <translation>Protetora</translation>
    </message>
    <message>
        <source>Heals as soon as a creature is under half HP.</source>
        <translation>Cura assim que uma criatura fica abaixo da metade dos PV.</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>Imitador</translation>
    </message>
    <message>
        <source>Does whatever you did in the last round.</source>
        <translation>Faz o que você fez na rodada anterior.</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Cautelosa</translation>
    </message>
    <message>
        <source>Guards while your Burst is charged, but never twice in a row.</source>
        <translation>Fica em guarda enquanto sua Rajada está carregada, mas nunca duas vezes seguidas.</translation>
    </message>
    <message>
        <source>Shifty</source>
        <translation>Escorregadio</translation>
    </message>
    <message>
        <source>Flees a type that beats his, but never twice in a row.</source>
        <translation>Foge de um tipo que vence o dele, mas nunca duas vezes seguidas.</translation>
    </message>
    <message>
        <source>Showy</source>
        <translation>Exibida</translation>
    </message>
    <message>
        <source>Opens with each signature move, then Bursts when she can.</source>
        <translation>Abre com cada golpe único e depois usa a Rajada quando pode.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Vidente</translation>
    </message>
    <message>
        <source>Expects your Burst, or else your signature move, and answers it.</source>
        <translation>Espera sua Rajada, ou então seu golpe único, e responde.</translation>
    </message>
    <message>
        <source>Busy as a bee</source>
        <translation>Abelhinha</translation>
    </message>
    <message>
        <source>Strikes three times, and makes a big move in every fourth round.</source>
        <translation>Usa Golpe três vezes e faz um grande ataque a cada quarta rodada.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Guards in odd rounds, and hits as hard as he can in even ones.</source>
        <translation>Fica em guarda nas rodadas ímpares e bate com tudo nas pares.</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Sem parar</translation>
    </message>
    <message>
        <source>Switches in every third round.</source>
        <translation>Troca a cada três rodadas.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Pelo manual</translation>
    </message>
    <message>
        <source>Uses each learned move that is ready, then Burst, then Strike.</source>
        <translation>Usa cada técnica aprendida que estiver pronta, depois Rajada, depois Golpe.</translation>
    </message>
    <message>
        <source>Slow cooker</source>
        <translation>Em fogo baixo</translation>
    </message>
    <message>
        <source>Strikes, and saves the big moves until you are under half HP.</source>
        <translation>Usa Golpe e poupa os grandes ataques até você ficar abaixo da metade dos PV.</translation>
    </message>
    <message>
        <source>Storm chaser</source>
        <translation>Caça-tempestades</translation>
    </message>
    <message>
        <source>Makes a big move only after you Guard, Heal or switch.</source>
        <translation>Só faz um grande ataque depois que você usa Guarda, cura ou troca.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>De olho no céu</translation>
    </message>
    <message>
        <source>Switches to a type that beats yours, but never twice in a row.</source>
        <translation>Troca para um tipo que vence o seu, mas nunca duas vezes seguidas.</translation>
    </message>
    <message>
        <source>Deep diver</source>
        <translation>Mergulhadora</translation>
    </message>
    <message>
        <source>Makes a big move when she can, and Guards after each.</source>
        <translation>Faz um grande ataque quando pode e fica em guarda depois de cada um.</translation>
    </message>
    <message>
        <source>Quick study</source>
        <translation>Aprende rápido</translation>
    </message>
    <message>
        <source>Expects your last move again, or else a Strike, and answers it.</source>
        <translation>Espera que você repita a última ação, ou então um Golpe, e responde.</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>Queimadura</translation>
    </message>
    <message>
        <source>A burn costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Uma queimadura tira {harm}% dos PV totais por rodada, por {rounds} rodadas.</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Sono</translation>
    </message>
    <message>
        <source>A drowsy creature deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Uma criatura com sono causa {weakness}% a menos, por {rounds} rodadas.</translation>
    </message>
    <message>
        <source>Hits, and leaves a burn.</source>
        <translation>Acerta e deixa uma queimadura.</translation>
    </message>
    <message>
        <source>Sap Drain</source>
        <translation>Suga-Seiva</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Miragem</translation>
    </message>
    <message>
        <source>Hits first, and dodges this round’s attack.</source>
        <translation>Acerta primeiro e desvia do ataque da rodada.</translation>
    </message>
    <message>
        <source>Soul Feast</source>
        <translation>Ceia de Almas</translation>
    </message>
    <message>
        <source>Hits hard, and before any other attack.</source>
        <translation>Bate forte e antes de qualquer outro ataque.</translation>
    </message>
    <message>
        <source>Slow tortoise with a live volcano for a shell.</source>
        <translation>Jabuti lento com um vulcão ativo no lugar do casco.</translation>
    </message>
    <message>
        <source>Hot Shell</source>
        <translation>Casco Quente</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Erupção</translation>
    </message>
    <message>
        <source>Bouncy toadstool that puts its rivals to sleep.</source>
        <translation>Cogumelo saltitante que põe os rivais para dormir.</translation>
    </message>
    <message>
        <source>Soft Cap</source>
        <translation>Chapéu Macio</translation>
    </message>
    <message>
        <source>Sleep Spores</source>
        <translation>Esporos</translation>
    </message>
    <message>
        <source>Hits, and makes the rival drowsy.</source>
        <translation>Acerta e deixa o rival com sono.</translation>
    </message>
    <message>
        <source>Gentle sky whale that brings its own rain.</source>
        <translation>Dócil baleia celeste que traz a própria chuva.</translation>
    </message>
    <message>
        <source>Ebb Tide</source>
        <translation>Maré Baixa</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Toró</translation>
    </message>
    <message>
        <source>Deals {amount}% more at half HP or less.</source>
        <translation>Causa {amount}% a mais com meia vida ou menos.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round.</source>
        <translation>Recupera {amount}% de PV por rodada.</translation>
    </message>
    <message>
        <source>Hits, and regains {amount}% of the damage.</source>
        <translation>Acerta e recupera {amount}% do dano.</translation>
    </message>
    <message>
        <source>Its counters deal {amount}% more.</source>
        <translation>Seus contragolpes causam {amount}% a mais.</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP.</source>
        <translation>Um nocaute devolve {amount}% de PV.</translation>
    </message>
    <message>
        <source>Whoever uses Strike on it loses {amount}% HP.</source>
        <translation>Um Golpe nele custa {amount}% de PV ao atacante.</translation>
    </message>
    <message>
        <source>Hits, and takes {amount}% HP from the bench.</source>
        <translation>Acerta e tira {amount}% de PV do banco.</translation>
    </message>
    <message>
        <source>Takes {amount}% less from a Burst.</source>
        <translation>Sofre {amount}% a menos de uma Rajada.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP when it switches out.</source>
        <translation>Recupera {amount}% de PV ao sair.</translation>
    </message>
    <message>
        <source>Hits, and restores {amount}% HP to its squad.</source>
        <translation>Acerta e devolve {amount}% de PV à equipe.</translation>
    </message>
    <message>
        <source>Hooded serpent that no guard can stop.</source>
        <translation>Naja que nenhuma guarda detém.</translation>
    </message>
    <message>
        <source>Needle Fang</source>
        <translation>Presa Fina</translation>
    </message>
    <message>
        <source>Its attacks ignore a guard.</source>
        <translation>Seus ataques ignoram a guarda.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Eclipse</translation>
    </message>
    <message>
        <source>Takes {cut}% of the rival’s remaining HP.</source>
        <translation>Tira {cut}% dos PV atuais do rival.</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>Aboboral</translation>
    </message>
    <message>
        <source>I only know one trick, but it is a big one!</source>
        <translation>Só sei um truque, mas é dos grandes!</translation>
    </message>
    <message>
        <source>Time to learn a second trick.</source>
        <translation>Hora de aprender um segundo truque.</translation>
    </message>
    <message>
        <source>Coral Cove</source>
        <translation>Enseada Coral</translation>
    </message>
    <message>
        <source>In, out and crash. The sea never tires of it.</source>
        <translation>Vai, vem e arrebenta. O mar nunca se cansa.</translation>
    </message>
    <message>
        <source>The tide goes out. It will be back.</source>
        <translation>A maré baixa. Mas ela volta.</translation>
    </message>
    <message>
        <source>Cinder Forge</source>
        <translation>Forja de Cinzas</translation>
    </message>
    <message>
        <source>Go on, hit me. See what happens.</source>
        <translation>Vai, me bate. Vê só o que acontece.</translation>
    </message>
    <message>
        <source>Ha! Now that is how to strike iron.</source>
        <translation>Rá! É assim que se malha o ferro.</translation>
    </message>
    <message>
        <source>Toadstool Glade</source>
        <translation>Vale dos Cogumelos</translation>
    </message>
    <message>
        <source>Not one scratch on my darlings, please.</source>
        <translation>Nem um arranhão nos meus queridos, por favor.</translation>
    </message>
    <message>
        <source>Hush now, darlings. We will have tea.</source>
        <translation>Pronto, queridos, passou. Vamos tomar um chá.</translation>
    </message>
    <message>
        <source>Crystal Hollow</source>
        <translation>Gruta de Cristal</translation>
    </message>
    <message>
        <source>After you. After you. After you.</source>
        <translation>Você primeiro. Você primeiro. Você primeiro.</translation>
    </message>
    <message>
        <source>Well done. Well done. Well done.</source>
        <translation>Muito bem. Muito bem. Muito bem.</translation>
    </message>
    <message>
        <source>Frostgate</source>
        <translation>Portão Gelado</translation>
    </message>
    <message>
        <source>I see that Burst of yours. Try it.</source>
        <translation>Estou vendo essa sua Rajada. Tente.</translation>
    </message>
    <message>
        <source>Even a wall of ice melts in the end.</source>
        <translation>Até uma muralha de gelo um dia derrete.</translation>
    </message>
    <message>
        <source>Mirage Dunes</source>
        <translation>Dunas da Miragem</translation>
    </message>
    <message>
        <source>Aim where I will be, and not where I am.</source>
        <translation>Mire onde vou estar, não onde estou.</translation>
    </message>
    <message>
        <source>So you found me after all.</source>
        <translation>Então você me achou, afinal.</translation>
    </message>
    <message>
        <source>Moonlit Yard</source>
        <translation>Pátio ao Luar</translation>
    </message>
    <message>
        <source>Why save the best for last?</source>
        <translation>Por que deixar o melhor para o fim?</translation>
    </message>
    <message>
        <source>And the curtain falls. Bravo!</source>
        <translation>E cai o pano. Bravo!</translation>
    </message>
    <message>
        <source>Sky Temple</source>
        <translation>Templo Celeste</translation>
    </message>
    <message>
        <source>Everyone reaches for their best move. Will you?</source>
        <translation>Todos apelam para o melhor golpe. E você?</translation>
    </message>
    <message>
        <source>I never saw that coming. The title is yours.</source>
        <translation>Por essa eu não esperava. O título é seu.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>the Lamplighter</source>
        <translation>o Acendedor</translation>
    </message>
    <message>
        <source>Old Lamp</source>
        <translation>Lampião Velho</translation>
    </message>
    <message>
        <source>Start each fight with a wisp.</source>
        <translation>Comece cada luta com uma centelha.</translation>
    </message>
    <message>
        <source>When your turn ends, each wisp deals {wisp} damage to your target. At most {most_wisps} can burn at once.</source>
        <translation>No fim do seu turno, cada centelha causa {wisp} de dano ao alvo. Até {most_wisps} podem arder juntas.</translation>
    </message>
    <message>
        <source>Your wisps grow by {amount}.</source>
        <translation>Centelhas novas: {amount}.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Auréola</translation>
    </message>
    <message>
        <source>Each wisp gives {amount} block each turn.</source>
        <translation>Cada centelha dá {amount} de bloqueio por turno.</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <translation>Óleo</translation>
    </message>
    <message>
        <source>Each wisp deals {amount} more damage.</source>
        <translation>Cada centelha causa {amount} de dano a mais.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Vigília</translation>
    </message>
    <message>
        <source>Light a wisp each turn.</source>
        <translation>Acende uma centelha a cada turno.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Sinal de Fogo</translation>
    </message>
    <message>
        <source>Your wisps strike once more.</source>
        <translation>Suas centelhas atacam mais uma vez.</translation>
    </message>
    <message>
        <source>Rekindle</source>
        <translation>Reacender</translation>
    </message>
    <message>
        <source>After you spend wisps, light {amount}.</source>
        <translation>Após gastar centelhas, acende {amount}.</translation>
    </message>
    <message>
        <source>Afterglow</source>
        <translation>Rescaldo</translation>
    </message>
    <message>
        <source>Gain {amount} block for each wisp you spend.</source>
        <translation>+{amount} de bloqueio por centelha gasta.</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Gato Preto</translation>
    </message>
    <message>
        <source>When you gain a Hex, deal {amount} damage to all.</source>
        <translation>Ao receber um Feitiço, {amount} de dano a todos.</translation>
    </message>
    <message>
        <source>Grimoire</source>
        <translation>Grimório</translation>
    </message>
    <message>
        <source>When you draw a Hex, gain {amount} block and draw again.</source>
        <translation>Ao comprar um Feitiço, +{amount} de bloqueio e compre outra.</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>Conciliábulo</translation>
    </message>
    <message>
        <source>A Hex that you play deals {amount} damage and returns its energy.</source>
        <translation>Um Feitiço causa {amount} de dano e devolve a energia.</translation>
    </message>
    <message>
        <source>Spend your wisps.</source>
        <translation>Gasta suas centelhas.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp.</source>
        <translation>+{amount} por centelha.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each wisp.</source>
        <translation>+{amount} por centelha.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp spent.</source>
        <translation>+{amount} por centelha gasta.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each Hex you have.</source>
        <translation>+{amount} por Feitiço.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each Hex you have.</source>
        <translation>+{amount} por Feitiço.</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>Abajur</translation>
    </message>
    <message>
        <source>Beckon</source>
        <translation>Aceno</translation>
    </message>
    <message>
        <source>Your wisps strike now.</source>
        <translation>Suas centelhas atacam já.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Vaga-lumes</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procissão</translation>
    </message>
    <message>
        <source>Then double your wisps.</source>
        <translation>Depois as dobra.</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Chama</translation>
    </message>
    <message>
        <source>Snuff</source>
        <translation>Sopro</translation>
    </message>
    <message>
        <source>Tinder</source>
        <translation>Gravetos</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>Chamuscar</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Fogueira</translation>
    </message>
    <message>
        <source>Long Wick</source>
        <translation>Pavio Longo</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Alvorada</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Jinx</source>
        <translation>Mau-olhado</translation>
    </message>
    <message>
        <source>Salt Circle</source>
        <translation>Roda de Sal</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Sussurro</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Pira</translation>
    </message>
    <message>
        <source>Burn the Hexes in your piles.</source>
        <translation>Queima os Feitiços das pilhas.</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talismã</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>Hora Bruxa</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Flora</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Fast fire drake with sharp burst damage.</source>
        <translation>Dragão de fogo veloz, de rajada afiada.</translation>
    </message>
    <message>
        <source>Sturdy drake that heals better than the rest.</source>
        <translation>Dragão robusto que se cura melhor que os outros.</translation>
    </message>
    <message>
        <source>Quick spirit with clean tempo and sharp counters.</source>
        <translation>Espírito ágil, de bom ritmo e revides certeiros.</translation>
    </message>
    <message>
        <source>Glass-cannon phantom with the hardest burst.</source>
        <translation>Fantasma frágil com a rajada mais forte.</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with clash-arcade://street#</source>
        <translation>Isso não é um convite. Ele deve começar com clash-arcade://street#</translation>
    </message>
    <message>
        <source>That invitation is damaged or cut short. Ask for it again.</source>
        <translation>O convite está danificado ou cortado. Peça de novo.</translation>
    </message>
    <message>
        <source>That invitation comes from a newer version of Clash Arcade.</source>
        <translation>O convite é de uma versão mais nova do Clash Arcade.</translation>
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
        <translation>Mestre</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jogador 2</translation>
    </message>
    <message>
        <source>Balanced brawler with a fast fireball.</source>
        <translation>Lutador equilibrado com uma bola de fogo veloz.</translation>
    </message>
    <message>
        <source>Lightning Rush</source>
        <translation>Avanço Raio</translation>
    </message>
    <message>
        <source>Quick striker with a lightning rush dash.</source>
        <translation>Atacante ágil que avança como um raio.</translation>
    </message>
    <message>
        <source>Tankier fighter who freezes with an ice lance.</source>
        <translation>Lutador resistente cuja lança de gelo congela.</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Flying kick</source>
        <translation>Voadora</translation>
    </message>
    <message>
        <source>Its wings turn the night sky red.</source>
        <translation>Suas asas tingem de vermelho o céu da noite.</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Its Burst leaves a burn.</source>
        <translation>Sua Rajada deixa uma queimadura.</translation>
    </message>
    <message>
        <source>A whole forest takes root on its back.</source>
        <translation>Uma floresta inteira cria raízes em suas costas.</translation>
    </message>
    <message>
        <source>Old Growth</source>
        <translation>Mata Antiga</translation>
    </message>
    <message>
        <source>While it is out, its whole squad regains {amount}% HP each round.</source>
        <translation>Enquanto está em campo, toda a equipe recupera {amount}% de PV por rodada.</translation>
    </message>
    <message>
        <source>It wears the northern lights as a veil.</source>
        <translation>Usa a aurora boreal como véu.</translation>
    </message>
    <message>
        <source>Mirror Veil</source>
        <translation>Véu de Espelho</translation>
    </message>
    <message>
        <source>Its guard counters any attack.</source>
        <translation>Sua guarda revida qualquer ataque.</translation>
    </message>
    <message>
        <source>Every lamp goes out where it passes.</source>
        <translation>Por onde passa, toda luz se apaga.</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <translation>Ceifa de Almas</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP, and adds as much to its damage.</source>
        <translation>Um nocaute devolve {amount}% de PV e aumenta seu dano na mesma medida.</translation>
    </message>
    <message>
        <source>Maps have mistaken it for a mountain.</source>
        <translation>Já apareceu em mapas como montanha.</translation>
    </message>
    <message>
        <source>Molten Shell</source>
        <translation>Casco de Lava</translation>
    </message>
    <message>
        <source>Whoever hits it loses {amount}% HP.</source>
        <translation>Qualquer acerto nele custa {amount}% de PV ao atacante.</translation>
    </message>
    <message>
        <source>It rules a kingdom that is fast asleep.</source>
        <translation>Governa um reino em sono profundo.</translation>
    </message>
    <message>
        <source>Spore Cloud</source>
        <translation>Nuvem de Esporos</translation>
    </message>
    <message>
        <source>A Burst on it makes the attacker drowsy.</source>
        <translation>Quem o acerta com uma Rajada fica com sono.</translation>
    </message>
    <message>
        <source>Thunder follows wherever it swims.</source>
        <translation>O trovão a segue por onde ela nada.</translation>
    </message>
    <message>
        <source>Storm Surge</source>
        <translation>Ressaca</translation>
    </message>
    <message>
        <source>When it switches in, the rival loses {amount}% HP.</source>
        <translation>Quando entra numa troca, o rival perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>It swallows the light, and then the shadow.</source>
        <translation>Engole a luz, e depois a sombra.</translation>
    </message>
    <message>
        <source>Hollow Fang</source>
        <translation>Presa Oca</translation>
    </message>
    <message>
        <source>It ignores a guard, and regains {amount}% of the damage.</source>
        <translation>Ignora a guarda e recupera {amount}% do dano.</translation>
    </message>
    <message>
        <source>Each of its tails is a wildfire.</source>
        <translation>Cada uma de suas caudas é um incêndio.</translation>
    </message>
    <message>
        <source>Wild Heart</source>
        <translation>Alma Selvagem</translation>
    </message>
    <message>
        <source>Its Burst recharges a round sooner, and deals {amount}% more.</source>
        <translation>Sua Rajada recarrega uma rodada antes e causa {amount}% a mais.</translation>
    </message>
    <message>
        <source>Its horns were poured, not grown.</source>
        <translation>Seus chifres não cresceram: foram forjados.</translation>
    </message>
    <message>
        <source>Forge Heat</source>
        <translation>Calor da Forja</translation>
    </message>
    <message>
        <source>After each hit on it, it deals {amount}% more until it leaves.</source>
        <translation>A cada acerto sofrido, causa {amount}% a mais até sair.</translation>
    </message>
    <message>
        <source>It clears a hedge, and takes the hedge along.</source>
        <translation>Pula a cerca viva e leva a cerca junto.</translation>
    </message>
    <message>
        <source>Briar Crown</source>
        <translation>Coroa de Sarça</translation>
    </message>
    <message>
        <source>It guards as it switches in, and its counters deal {amount}% more.</source>
        <translation>Entra em guarda numa troca, e seus contragolpes causam {amount}% a mais.</translation>
    </message>
    <message>
        <source>Every garden bows, and minds the sting.</source>
        <translation>Todo jardim se curva, de olho no ferrão.</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Geleia Real</translation>
    </message>
    <message>
        <source>When it uses Guard, its whole squad regains {amount}% HP.</source>
        <translation>Ao usar Guarda, toda a equipe recupera {amount}% de PV.</translation>
    </message>
    <message>
        <source>Its palace of coral goes where it goes.</source>
        <translation>Seu palácio de coral vai aonde ele for.</translation>
    </message>
    <message>
        <source>Reef Armor</source>
        <translation>Couraça de Coral</translation>
    </message>
    <message>
        <source>Takes {amount}% less from any hit.</source>
        <translation>Sofre {amount}% a menos de qualquer acerto.</translation>
    </message>
    <message>
        <source>The sea freezes to make it a carpet.</source>
        <translation>O mar congela para lhe servir de tapete.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Frio Polar</translation>
    </message>
    <message>
        <source>It is immune to ailments, and its Burst chills the rival.</source>
        <translation>É imune a males, e sua Rajada deixa o rival com frio.</translation>
    </message>
    <message>
        <source>The tides follow its wings.</source>
        <translation>As marés seguem suas asas.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation>Lua Cheia</translation>
    </message>
    <message>
        <source>Its learned moves recharge a round sooner, and deal {amount}% more.</source>
        <translation>Suas técnicas aprendidas recarregam uma rodada antes e causam {amount}% a mais.</translation>
    </message>
    <message>
        <source>New stars are born under its bell.</source>
        <translation>Novas estrelas nascem sob sua cúpula.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival at half HP or less.</source>
        <translation>Causa {amount}% a mais a um rival com meia vida ou menos.</translation>
    </message>
    <message>
        <source>Thunder Flurry</source>
        <translation>Fúria do Trovão</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Foice</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Tremor</translation>
    </message>
    <message>
        <source>Falling Star</source>
        <translation>Estrela Cadente</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagão</translation>
    </message>
    <message>
        <source>The champion of the rooftops, who strikes from the dark.</source>
        <translation>O campeão dos telhados, que ataca do escuro.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Dawn Harbour</source>
        <translation>Porto da Aurora</translation>
    </message>
    <message>
        <source>Honey Meadow</source>
        <translation>Prado do Mel</translation>
    </message>
    <message>
        <source>Busy, busy, busy! No time to think.</source>
        <translation>Corre, corre, corre! Não dá tempo de pensar.</translation>
    </message>
    <message>
        <source>Ouch. So that is how a sting feels.</source>
        <translation>Ai. Então é assim que dói uma ferroada.</translation>
    </message>
    <message>
        <source>Foggy Pier</source>
        <translation>Píer da Neblina</translation>
    </message>
    <message>
        <source>Wait for the bite. Then pull.</source>
        <translation>Espere morder a isca. Aí, puxe.</translation>
    </message>
    <message>
        <source>You are the one that got away.</source>
        <translation>Você é o peixe que me escapou.</translation>
    </message>
    <message>
        <source>Kite Cliffs</source>
        <translation>Morro das Pipas</translation>
    </message>
    <message>
        <source>Keep up! The wind turns, and so do I.</source>
        <translation>Acompanhe! O vento vira, e eu também.</translation>
    </message>
    <message>
        <source>Aw, my string snapped.</source>
        <translation>Ah, minha linha arrebentou.</translation>
    </message>
    <message>
        <source>Gear Works</source>
        <translation>Casa das Máquinas</translation>
    </message>
    <message>
        <source>I have read the manual. Twice.</source>
        <translation>Eu li o manual. Duas vezes.</translation>
    </message>
    <message>
        <source>That was not in the manual.</source>
        <translation>Isso não estava no manual.</translation>
    </message>
    <message>
        <source>Lantern Market</source>
        <translation>Feira das Luzes</translation>
    </message>
    <message>
        <source>First a slow simmer, then the flame!</source>
        <translation>Primeiro fogo baixo, depois a labareda!</translation>
    </message>
    <message>
        <source>Delicious. Come back hungry.</source>
        <translation>Delicioso. Volte com fome.</translation>
    </message>
    <message>
        <source>Thunder Peak</source>
        <translation>Pico do Trovão</translation>
    </message>
    <message>
        <source>Take a breath, and the lightning finds you.</source>
        <translation>Pare para respirar, e o raio acha você.</translation>
    </message>
    <message>
        <source>What a storm! I would chase it again.</source>
        <translation>Que tempestade! Eu iria atrás dela de novo.</translation>
    </message>
    <message>
        <source>Star Garden</source>
        <translation>Jardim Estelar</translation>
    </message>
    <message>
        <source>Every star has one that outshines it.</source>
        <translation>Toda estrela tem outra que a ofusca.</translation>
    </message>
    <message>
        <source>I must redraw my charts.</source>
        <translation>Vou ter que refazer meus mapas do céu.</translation>
    </message>
    <message>
        <source>Sunken Ruins</source>
        <translation>Ruínas Submersas</translation>
    </message>
    <message>
        <source>Dive deep, then come up for air.</source>
        <translation>Mergulhe fundo, depois suba para respirar.</translation>
    </message>
    <message>
        <source>You are the find of the century.</source>
        <translation>Você é o achado do século.</translation>
    </message>
    <message>
        <source>Aurora Throne</source>
        <translation>Trono Boreal</translation>
    </message>
    <message>
        <source>Show me a move once, and I own it.</source>
        <translation>Mostre um golpe uma vez, e ele é meu.</translation>
    </message>
    <message>
        <source>A new light rises. Wear it well.</source>
        <translation>Nasce uma nova luz. Leve-a com orgulho.</translation>
    </message>
    <message>
        <source>Desert Highway</source>
        <translation>Rota do Deserto</translation>
    </message>
    <message>
        <source>Aurora Pass</source>
        <translation>Passo Boreal</translation>
    </message>
    <message>
        <source>Storm Rooftop</source>
        <translation>Laje do Trovão</translation>
    </message>
    <message>
        <source>Hold the direction away from the dummy as it kicks.</source>
        <translation>Segure a direção contrária ao boneco quando ele chutar.</translation>
    </message>
    <message>
        <source>The dummy blocks everything. Walk right up to it, and press Throw.</source>
        <translation>O boneco bloqueia tudo. Chegue bem perto e aperte Agarrão.</translation>
    </message>
    <message>
        <source>Break a throw</source>
        <translation>Escapar do agarrão</translation>
    </message>
    <message>
        <source>Let the dummy grab you, and press Throw at once.</source>
        <translation>Deixe o boneco agarrar você e aperte Agarrão na hora.</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <translation>Antiaéreo</translation>
    </message>
    <message>
        <source>Press Punch as the dummy comes down on you.</source>
        <translation>Aperte Soco quando o boneco descer sobre você.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Emenda</translation>
    </message>
    <message>
        <source>Land a Kick from close up, and press Special just as it hits.</source>
        <translation>Acerte um Chute de perto e aperte Especial bem na hora do impacto.</translation>
    </message>
    <message>
        <source>Land a Kick, and press Super just as it hits.</source>
        <translation>Acerte um Chute e aperte Super bem na hora do impacto.</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Block after a hit</source>
        <translation>Bloqueia após golpe</translation>
    </message>
    <message>
        <source>Play back</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>Revidar</translation>
    </message>
    <message>
        <source>Allow Clash Arcade to use the camera in the system’s settings.</source>
        <translation>Permita que o Clash Arcade use a câmera nos ajustes do sistema.</translation>
    </message>
    <message>
        <source>On macOS, only the installed app can ask for the camera. Paste the link, or open a picture of the code.</source>
        <translation>No macOS, só o aplicativo instalado pode pedir a câmera. Cole o link ou abra uma imagem do código.</translation>
    </message>
    <message>
        <source>The camera cannot start. Another program may be using it.</source>
        <translation>A câmera não inicia. Outro programa pode estar usando-a.</translation>
    </message>
    <message>
        <source>The pictures on cards and buttons need an emoji font. Install Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji), and start Clash Arcade again.</source>
        <translation>As figuras de cartas e botões precisam de uma fonte de emojis. Instale a Noto Color Emoji (no Debian e no Ubuntu, fonts-noto-color-emoji) e reabra o Clash Arcade.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>key</comment>
        <translation>Enter</translation>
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
        <translation>Esq.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Dir.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Shift</translation>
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
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translation>End</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>PgDown</translation>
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
        <translation>Jogador {number}: {action}</translation>
    </message>
    <message>
        <source>Explain the next thing</source>
        <translation>Explicar o próximo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>{host} cannot be found. Check the address and your network.</source>
        <translation>{host} não foi encontrado. Confira o endereço e sua rede.</translation>
    </message>
    <message>
        <source>No server answers at {host}. Check the address.</source>
        <translation>Nenhum servidor responde em {host}. Confira o endereço.</translation>
    </message>
    <message>
        <source>{host} offers no secure connection. If you trust the network, start the address with http://</source>
        <translation>{host} não oferece conexão segura. Se você confia na rede, comece o endereço com http://</translation>
    </message>
    <message>
        <source>The answer is over 1 MB, so it is not from a Clash Arcade server.</source>
        <translation>A resposta passa de 1 MB, então não é de um servidor do Clash Arcade.</translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>O servidor levou mais de {n} segundo para responder.</numerusform>
            <numerusform>O servidor levou mais de {n} segundos para responder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{host} cannot be reached. Check the address and your network.</source>
        <translation>Não foi possível acessar {host}. Confira o endereço e sua rede.</translation>
    </message>
    <message>
        <source>The server has had too many requests from your network.</source>
        <translation>O servidor recebeu pedidos demais da sua rede.</translation>
    </message>
    <message>
        <source>The server had an error ({status}).</source>
        <translation>O servidor está com uma falha ({status}).</translation>
    </message>
    <message>
        <source>That is not a Clash Arcade server. Check the address, or sign in to the network.</source>
        <translation>Isso não é um servidor do Clash Arcade. Confira o endereço ou faça login na rede.</translation>
    </message>
    <message>
        <source>leaderboard</source>
        <translation>ranking</translation>
    </message>
    <message>
        <source>That picture is over 50 megapixels. Crop it to the QR code.</source>
        <translation>A imagem passa de 50 megapixels. Recorte-a no código QR.</translation>
    </message>
    <message>
        <source>That picture is damaged or cut short.</source>
        <translation>Essa imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>Esse arquivo não pode ser lido como imagem. Tente um PNG ou JPEG.</translation>
    </message>
    <message>
        <source>Scan the code with this device&apos;s own camera app.</source>
        <translation>Leia o código com o aplicativo de câmera deste aparelho.</translation>
    </message>
    <message>
        <source>No QR code was found in that picture.</source>
        <translation>Nenhum código QR foi encontrado na imagem.</translation>
    </message>
    <message>
        <source>The file is over {size} MB, more than an export may hold.</source>
        <translation>O arquivo passa de {size} MB, mais do que uma exportação comporta.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Clash Arcade. Update to import it.</source>
        <translation>O arquivo é de uma versão mais nova do Clash Arcade. Atualize para importá-lo.</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, or is not an export.</source>
        <translation>O arquivo está danificado na linha {line} ou não é uma exportação.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not Clash Arcade progress.</source>
        <translation>O arquivo está danificado ou não é um progresso do Clash Arcade.</translation>
    </message>
    <message>
        <source>The file holds a replay that cannot be used.</source>
        <translation>O arquivo contém um replay que não pode ser usado.</translation>
    </message>
    <message>
        <source>The file is not Clash Arcade progress. Choose one made by Export.</source>
        <translation>O arquivo não é um progresso do Clash Arcade. Escolha um criado por Exportar.</translation>
    </message>
    <message>
        <source>The file is damaged: its version or its content is missing.</source>
        <translation>O arquivo está danificado: falta a versão ou o conteúdo.</translation>
    </message>
    <message>
        <source>The file is damaged: game {number} of its history cannot be read.</source>
        <translation>O arquivo está danificado: não dá para ler o jogo {number} do histórico.</translation>
    </message>
    <message>
        <source>The file is damaged: its content has changed since the export.</source>
        <translation>O arquivo está danificado: o conteúdo mudou após a exportação.</translation>
    </message>
    <message>
        <source>window</source>
        <translation>janela</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Este jogo não deixa replay.</translation>
    </message>
    <message>
        <source>The history comes from a newer version of Clash Arcade.</source>
        <translation>O histórico é de uma versão mais nova do Clash Arcade.</translation>
    </message>
    <message>
        <source>The history was damaged, and is rebuilt from your replays.</source>
        <translation>O histórico estava danificado e é refeito com seus replays.</translation>
    </message>
    <message>
        <source>The {game} save comes from a newer version of Clash Arcade.</source>
        <translation>O save de {game} é de uma versão mais nova do Clash Arcade.</translation>
    </message>
    <message>
        <source>The {game} save cannot be read.</source>
        <translation>O save de {game} não pode ser lido.</translation>
    </message>
    <message>
        <source>The {game} save is damaged and cannot be moved.</source>
        <translation>O save de {game} está danificado e não pode ser movido.</translation>
    </message>
    <message>
        <source>The last good copy was loaded.</source>
        <translation>A última cópia válida foi carregada.</translation>
    </message>
    <message>
        <source>There was no good backup, so it starts over.</source>
        <translation>Não restava cópia válida, então ele começa do zero.</translation>
    </message>
    <message>
        <source>The {game} save was damaged.</source>
        <translation>O save de {game} estava danificado.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>O arquivo danificado foi mantido como {file}.</translation>
    </message>
    <message>
        <source>More of the {game} save has been recovered.</source>
        <translation>O save de {game} voltou a ter mais conteúdo.</translation>
    </message>
    <message>
        <source>Part of the {game} save could not be used. The rest is kept.</source>
        <translation>Parte do save de {game} não servia, e o resto foi mantido.</translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>Houve mais {n} mudança.</numerusform>
            <numerusform>Houve mais {n} mudanças.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is set aside in the file.</source>
        <translation>“{name}” ficou separado no arquivo.</translation>
    </message>
    <message>
        <source>“{name}” is lowered to {amount}.</source>
        <translation>“{name}” foi reduzido a {amount}.</translation>
    </message>
    <message>
        <source>“{name}” is taken from the backup.</source>
        <translation>“{name}” veio do backup.</translation>
    </message>
    <message>
        <source>“{name}” starts afresh.</source>
        <translation>“{name}” começa do zero.</translation>
    </message>
    <message>
        <source>“{name}” is back.</source>
        <translation>“{name}” voltou.</translation>
    </message>
    <message>
        <source>Your run was repaired, and goes on.</source>
        <translation>Sua jornada foi reparada e continua.</translation>
    </message>
    <message>
        <source>Your run could not go on, and was ended.</source>
        <translation>Sua jornada não podia continuar e foi encerrada.</translation>
    </message>
    <message>
        <source>It is left untouched, and progress is not being saved.</source>
        <translation>Ele fica intacto, e o progresso não está sendo salvo.</translation>
    </message>
    <message>
        <source>Progress is not being saved: the disk is full or the profile folder is read-only.</source>
        <translation>O progresso não está sendo salvo: o disco está cheio ou a pasta do perfil é somente leitura.</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} é uma pasta. Escolha um arquivo.</translation>
    </message>
    <message>
        <source>{file} cannot be read. Check that you are allowed to open it.</source>
        <translation>Não é possível ler {file}. Veja se você tem permissão para abri-lo.</translation>
    </message>
    <message>
        <source>{file} cannot be found.</source>
        <translation>{file} não foi encontrado.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} e {last}</translation>
    </message>
    <message>
        <source>Against {friend}</source>
        <translation>Contra {friend}</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Contra um amigo</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Semente {seed}</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Sua jornada</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>Obtida em {day}</translation>
    </message>
    <message>
        <source>It unlocks {things}.</source>
        <translation>Desbloqueia {things}.</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>achievements earned</comment>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>Ao seu alcance</translation>
    </message>
    <message>
        <source>Across all games</source>
        <translation>Em todos os jogos</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carreira</translation>
    </message>
    <message>
        <source>🔒 Locked</source>
        <translation>🔒 Bloqueado</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>Venceu {wins} de {games}</translation>
    </message>
    <message>
        <source>Beat {beaten} of {faced}</source>
        <translation>Vencido: {beaten} de {faced}</translation>
    </message>
    <message>
        <source>Keep playing to meet it.</source>
        <translation>Continue jogando para descobrir.</translation>
    </message>
    <message>
        <source>Games won with {subject}</source>
        <translation>Vitórias com {subject}</translation>
    </message>
    <message>
        <source>Times you beat {subject}</source>
        <translation>Vitórias sobre {subject}</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} desafia você</translation>
    </message>
    <message>
        <source>A friend challenges you</source>
        <translation>Um amigo desafia você</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>Não dá para abrir esta jornada</translation>
    </message>
    <message>
        <source>{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.</source>
        <translation>{name}, {stage}: {hp} PV e {score} pontos. Pontuação final: {goal}.</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>Contra {name}</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
    <message>
        <source>Battle {battle}</source>
        <translation>Batalha {battle}</translation>
    </message>
    <message>
        <source>Floor {floor}</source>
        <translation>Andar {floor}</translation>
    </message>
    <message>
        <source>Fight {fight}</source>
        <translation>Luta {fight}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Um amigo</translation>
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
            <numerusform>Você venceu {wins} de {n} jogo.</numerusform>
            <numerusform>Você venceu {wins} dos últimos {n} jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {wins} of your last {count} games, and {earlier} of the {count} before.</source>
        <translation>Você venceu {wins} dos últimos {count} jogos, e {earlier} dos {count} anteriores.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Clash Arcade.</source>
        <translation>Vem de uma versão mais nova do Clash Arcade.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Incógnita</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Empate total!</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Você superou o fantasma!</translation>
    </message>
    <message>
        <source>The ghost stays ahead</source>
        <translation>O fantasma segue na frente</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>Você superou {name}!</translation>
    </message>
    <message>
        <source>{name} stays ahead</source>
        <translation>{name} segue na frente</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Fim da jornada</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Fim da partida</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Stopped by {enemy}</source>
        <translation>{enemy} parou você</translation>
    </message>
    <message>
        <source>Lv {level}</source>
        <translation>Nv {level}</translation>
    </message>
    <message>
        <source>Final deck</source>
        <translation>Deck final</translation>
    </message>
    <message>
        <source>Hero and final deck</source>
        <translation>Herói e deck final</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Lutador</translation>
    </message>
    <message>
        <source>Where: {place}</source>
        <translation>Onde: {place}</translation>
    </message>
    <message>
        <source>Tower cards</source>
        <translation>Cartas da Torre</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Relíquias</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Poções</translation>
    </message>
    <message>
        <source>Tower enemies</source>
        <translation>Inimigos da Torre</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Heróis</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>Falta {n} dia</numerusform>
            <numerusform>Faltam {n} dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>Falta {n} hora</numerusform>
            <numerusform>Faltam {n} horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>Falta {n} minuto</numerusform>
            <numerusform>Faltam {n} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>{creature} evolves into it at level {level}.</source>
        <translation>{creature} evolui para esta forma no nível {level}.</translation>
    </message>
    <message>
        <source>HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}</source>
        <translation>PV {hp} · Golpe {attack} · Rajada {burst} · Vel. {speed}</translation>
    </message>
    <message>
        <source>In the League</source>
        <translation>Na Liga</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécies</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Treinadores</translation>
    </message>
    <message>
        <source>League moves</source>
        <translation>Técnicas da Liga</translation>
    </message>
    <message>
        <source>League items</source>
        <translation>Itens da Liga</translation>
    </message>
    <message>
        <source>Your fighter.</source>
        <translation>Seu lutador.</translation>
    </message>
    <message>
        <source>Your rival, who has the same moves as you.</source>
        <translation>Sua rival, com os mesmos golpes que você.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Lutadores</translation>
    </message>
    <message>
        <source>Beat Vexa, {health} health left</source>
        <translation>Venceu Vexa com {health} de vida</translation>
    </message>
    <message>
        <source>Lost to Vexa</source>
        <translation>Perdeu para Vexa</translation>
    </message>
    <message>
        <source>Drew with Vexa</source>
        <translation>Empatou com Vexa</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Escada do Dia</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga do Dia</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>a run</comment>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Saved progress</source>
        <translation>Progresso salvo</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>Jornada em aberto</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} PV</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Jogadas: {count}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} pts</translation>
    </message>
    <message>
        <source>Achievement earned: {names}</source>
        <translation>Conquista obtida: {names}</translation>
    </message>
    <message>
        <source>Under tournament rules</source>
        <translation>Nas regras de torneio</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Crown claimed!</source>
        <translation>Coroa conquistada!</translation>
    </message>
    <message>
        <source>The summit is yours!</source>
        <translation>O topo é seu!</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>O título é seu!</translation>
    </message>
    <message>
        <source>Sorry to Interrupt</source>
        <translation>Desculpe interromper</translation>
    </message>
    <message>
        <source>Stagger enemies {goal} times in one run.</source>
        <translation>Atordoe inimigos {goal} vezes em uma jornada.</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Nem um arranhão</translation>
    </message>
    <message>
        <source>Win {goal} rounds in a row without losing HP to an attack.</source>
        <translation>Vença {goal} rodadas seguidas sem deixar passar um golpe.</translation>
    </message>
    <message>
        <source>Slow Cooker</source>
        <translation>Em fogo baixo</translation>
    </message>
    <message>
        <source>Let Burn finish {goal} enemies in one run.</source>
        <translation>Acabe com {goal} inimigos com Ardor em uma jornada.</translation>
    </message>
    <message>
        <source>The Cold Shoulder</source>
        <translation>Dando um gelo</translation>
    </message>
    <message>
        <source>Stack {goal} Chill on one enemy.</source>
        <translation>Acumule {goal} de Frio em um inimigo.</translation>
    </message>
    <message>
        <source>One of Everything</source>
        <translation>Um pouco de tudo</translation>
    </message>
    <message>
        <source>Have Burn, Chill and Doom on an enemy at once.</source>
        <translation>Tenha Ardor, Frio e Ruína ao mesmo tempo em um inimigo.</translation>
    </message>
    <message>
        <source>For Whom the Bell Tolls</source>
        <translation>Por quem os sinos dobram</translation>
    </message>
    <message>
        <source>Let Doom finish a boss.</source>
        <translation>Acabe com um chefe com Ruína.</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Canhão de vidro</translation>
    </message>
    <message>
        <source>Beat a boss without playing a card that blocks.</source>
        <translation>Vença um chefe sem jogar cartas de bloqueio.</translation>
    </message>
    <message>
        <source>A Short Reign</source>
        <translation>Reinado curto</translation>
    </message>
    <message>
        <source>Beat a boss within {turns} turns.</source>
        <translation>Vença um chefe em até {turns} turnos.</translation>
    </message>
    <message>
        <source>Regime Change</source>
        <translation>Troca de regime</translation>
    </message>
    <message>
        <source>Beat each of the {goal} bosses.</source>
        <translation>Vença cada um dos {goal} chefes.</translation>
    </message>
    <message>
        <source>On the Board</source>
        <translation>Abrindo o placar</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Vença qualquer jogo.</translation>
    </message>
    <message>
        <source>A Pocketful of Tokens</source>
        <translation>Bolso cheio de fichas</translation>
    </message>
    <message>
        <source>Win in {goal} different games or modes.</source>
        <translation>Vença em {goal} jogos ou modos diferentes.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Caça-fantasmas</translation>
    </message>
    <message>
        <source>Take on a friend’s run, and beat its score.</source>
        <translation>Encare a jornada de um amigo e supere a pontuação.</translation>
    </message>
    <message>
        <source>Casting Call</source>
        <translation>Grande elenco</translation>
    </message>
    <message>
        <source>Win with {goal} different creatures and fighters.</source>
        <translation>Vença com {goal} criaturas e lutadores diferentes.</translation>
    </message>
    <message>
        <source>Rogues’ Gallery</source>
        <translation>Galeria de vilões</translation>
    </message>
    <message>
        <source>Beat {goal} different rivals, in any games.</source>
        <translation>Vença {goal} rivais diferentes, em qualquer jogo.</translation>
    </message>
    <message>
        <source>The Grand Tour</source>
        <translation>A grande turnê</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Dano causado</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Melhor turno</translation>
    </message>
    <message>
        <source>Damage blocked</source>
        <translation>Dano bloqueado</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>Cartas jogadas</translation>
    </message>
    <message>
        <source>Hits landed</source>
        <translation>Golpes certeiros</translation>
    </message>
    <message>
        <source>Hits in a row</source>
        <translation>Golpes seguidos</translation>
    </message>
    <message>
        <source>Heavy Is the Head</source>
        <translation>O peso da coroa</translation>
    </message>
    <message>
        <source>Win all {goal} battles, and claim the crown.</source>
        <translation>Vença as {goal} batalhas e leve a coroa.</translation>
    </message>
    <message>
        <source>Showstopper</source>
        <translation>De parar o show</translation>
    </message>
    <message>
        <source>Deal {goal} damage in one turn.</source>
        <translation>Cause {goal} de dano em um turno.</translation>
    </message>
    <message>
        <source>All Bark, No Bite</source>
        <translation>Cão que ladra</translation>
    </message>
    <message>
        <source>Take {goal} off one enemy’s attack with Venom.</source>
        <translation>Tire {goal} do ataque de um inimigo com Toxina.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Intocável</translation>
    </message>
    <message>
        <source>Win {goal} battles in one climb without losing HP to an attack.</source>
        <translation>Vença {goal} batalhas de uma subida sem deixar passar um golpe.</translation>
    </message>
    <message>
        <source>Travelling Light</source>
        <translation>Bagagem leve</translation>
    </message>
    <message>
        <source>Win all {goal} battles without adding a card.</source>
        <translation>Vença as {goal} batalhas sem adicionar cartas.</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>Por um triz</translation>
    </message>
    <message>
        <source>Claim the crown with {hp} HP or less.</source>
        <translation>Leve a coroa com {hp} PV ou menos.</translation>
    </message>
    <message>
        <source>Two Rungs at a Time</source>
        <translation>De dois em dois degraus</translation>
    </message>
    <message>
        <source>Claim the crown within {turns} turns.</source>
        <translation>Leve a coroa em até {turns} turnos.</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>O pão de cada dia</translation>
    </message>
    <message>
        <source>Win the Daily Ladder on {goal} different days.</source>
        <translation>Vença a Escada do Dia em {goal} dias diferentes.</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Ar rarefeito</translation>
    </message>
    <message>
        <source>Claim the crown of Ladder {goal}.</source>
        <translation>Leve a coroa da Escada {goal}.</translation>
    </message>
    <message>
        <source>A Foot in the Door</source>
        <translation>Um pé na porta</translation>
    </message>
    <message>
        <source>Finish a climb that gets past the first floor.</source>
        <translation>Termine uma subida que passe do primeiro andar.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Novo fôlego</translation>
    </message>
    <message>
        <source>Finish a second climb.</source>
        <translation>Termine uma segunda subida.</translation>
    </message>
    <message>
        <source>A Light in the Window</source>
        <translation>Uma luz na janela</translation>
    </message>
    <message>
        <source>Finish a third climb.</source>
        <translation>Termine uma terceira subida.</translation>
    </message>
    <message>
        <source>A Key of Your Own</source>
        <translation>Com chave própria</translation>
    </message>
    <message>
        <source>Finish a fourth climb.</source>
        <translation>Termine uma quarta subida.</translation>
    </message>
    <message>
        <source>Part of the Furniture</source>
        <translation>Gente da casa</translation>
    </message>
    <message>
        <source>Finish a fifth climb.</source>
        <translation>Termine uma quinta subida.</translation>
    </message>
    <message>
        <source>A Bone to Pick</source>
        <translation>Osso duro de roer</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal}.</source>
        <translation>Vença o chefe do andar {goal}.</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Mãos ligeiras</translation>
    </message>
    <message>
        <source>Play {goal} cards in one turn.</source>
        <translation>Jogue {goal} cartas em um turno.</translation>
    </message>
    <message>
        <source>Power Trip</source>
        <translation>Sede de poder</translation>
    </message>
    <message>
        <source>Have {goal} powers active in one fight.</source>
        <translation>Tenha {goal} poderes ativos em uma luta.</translation>
    </message>
    <message>
        <source>Big Game Hunter</source>
        <translation>Caça grossa</translation>
    </message>
    <message>
        <source>Beat {goal} elites in one climb.</source>
        <translation>Vença {goal} elites em uma subida.</translation>
    </message>
    <message>
        <source>Double, Double</source>
        <translation>Caldeirão da bruxa</translation>
    </message>
    <message>
        <source>Stack {goal} poison on one enemy.</source>
        <translation>Acumule {goal} de veneno em um inimigo.</translation>
    </message>
    <message>
        <source>Another Brick</source>
        <translation>Mais um tijolo</translation>
    </message>
    <message>
        <source>Hold {goal} block at once.</source>
        <translation>Tenha {goal} de bloqueio de uma vez.</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} without ever sleeping.</source>
        <translation>Vença o chefe do andar {goal} sem nunca dormir.</translation>
    </message>
    <message>
        <source>Hand Luggage Only</source>
        <translation>Só bagagem de mão</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} with {cards} cards or fewer.</source>
        <translation>Vença o chefe do andar {goal} com {cards} cartas ou menos.</translation>
    </message>
    <message>
        <source>Season Ticket</source>
        <translation>Passe da temporada</translation>
    </message>
    <message>
        <source>Beat a boss in the weekly Tower of {goal} different weeks.</source>
        <translation>Vença um chefe da Torre da semana em {goal} semanas diferentes.</translation>
    </message>
    <message>
        <source>A Room with a View</source>
        <translation>Quarto com vista</translation>
    </message>
    <message>
        <source>Climb all {goal} floors, and win the summit.</source>
        <translation>Suba os {goal} andares e conquiste o topo.</translation>
    </message>
    <message>
        <source>Not a Hair out of Place</source>
        <translation>Sem se despentear</translation>
    </message>
    <message>
        <source>Beat a boss without losing HP to an attack.</source>
        <translation>Vença um chefe sem deixar passar um golpe.</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Três bandeiras</translation>
    </message>
    <message>
        <source>Win the summit with each of the {goal} heroes.</source>
        <translation>Conquiste o topo com os {goal} heróis.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Acima das nuvens</translation>
    </message>
    <message>
        <source>Win the summit at ascension {goal}.</source>
        <translation>Conquiste o topo na provação {goal}.</translation>
    </message>
    <message>
        <source>Biggest hit</source>
        <translation>Maior golpe</translation>
    </message>
    <message>
        <source>HP healed</source>
        <translation>PV curados</translation>
    </message>
    <message>
        <source>Knockouts</source>
        <translation>Nocautes</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <translation>De volta ao básico</translation>
    </message>
    <message>
        <source>Win without using Burst.</source>
        <translation>Vença sem usar Rajada.</translation>
    </message>
    <message>
        <source>Everyone Gets Home</source>
        <translation>Todos voltam para casa</translation>
    </message>
    <message>
        <source>Win with all {goal} of your creatures standing.</source>
        <translation>Vença com suas {goal} criaturas de pé.</translation>
    </message>
    <message>
        <source>Saw It Coming</source>
        <translation>Eu já sabia</translation>
    </message>
    <message>
        <source>Guard against {goal} Bursts, and still win within {rounds} rounds.</source>
        <translation>Use Guarda contra {goal} Rajadas e ainda vença em até {rounds} rodadas.</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>Em casa para o café</translation>
    </message>
    <message>
        <source>Win within {rounds} rounds.</source>
        <translation>Vença em até {rounds} rodadas.</translation>
    </message>
    <message>
        <source>Under New Management</source>
        <translation>Sob nova direção</translation>
    </message>
    <message>
        <source>Beat the Champion.</source>
        <translation>Vença o Campeão.</translation>
    </message>
    <message>
        <source>One-Monster Show</source>
        <translation>Show de um monstro só</translation>
    </message>
    <message>
        <source>Knock out all {goal} rivals with one creature, without switching it out.</source>
        <translation>Nocauteie os {goal} rivais com uma criatura, sem trocá-la.</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>A última palavra</translation>
    </message>
    <message>
        <source>Down to your last creature, knock out all {goal} rivals.</source>
        <translation>Com sua última criatura, nocauteie os {goal} rivais.</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>Evoluções</translation>
    </message>
    <message>
        <source>Typecast</source>
        <translation>Faz o meu tipo</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with a type advantage in one run.</source>
        <translation>Faça {goal} nocautes com vantagem de tipo em uma jornada.</translation>
    </message>
    <message>
        <source>Signed and Sealed</source>
        <translation>Assinado e selado</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with signature moves in one run.</source>
        <translation>Faça {goal} nocautes com golpes únicos em uma jornada.</translation>
    </message>
    <message>
        <source>Return to Sender</source>
        <translation>De volta ao remetente</translation>
    </message>
    <message>
        <source>Finish {goal} battles of one run with a guard’s counter.</source>
        <translation>Termine {goal} batalhas de uma jornada com o contragolpe de uma guarda.</translation>
    </message>
    <message>
        <source>A Clean Sheet</source>
        <translation>Sem baixas</translation>
    </message>
    <message>
        <source>Win {goal} battles in a row with nobody fainting.</source>
        <translation>Vença {goal} batalhas seguidas sem ninguém desmaiar.</translation>
    </message>
    <message>
        <source>Walk It Off</source>
        <translation>Já vai passar</translation>
    </message>
    <message>
        <source>Win {goal} badges without using Heal.</source>
        <translation>Ganhe {goal} insígnias sem usar Curar.</translation>
    </message>
    <message>
        <source>Hall of Famer</source>
        <translation>No Hall da Fama</translation>
    </message>
    <message>
        <source>Win all {goal} battles of the League.</source>
        <translation>Vença as {goal} batalhas da Liga.</translation>
    </message>
    <message>
        <source>Ship of Theseus</source>
        <translation>Navio de Teseu</translation>
    </message>
    <message>
        <source>Win the League with {goal} species that you did not start with.</source>
        <translation>Vença a Liga com {goal} espécies com as quais você não começou.</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>Como cresceram</translation>
    </message>
    <message>
        <source>See {goal} creatures evolve in one run.</source>
        <translation>Veja {goal} criaturas evoluírem em uma jornada.</translation>
    </message>
    <message>
        <source>Creature Whisperer</source>
        <translation>Encantador de criaturas</translation>
    </message>
    <message>
        <source>Recruit {goal} wild creatures in one run.</source>
        <translation>Ganhe a confiança de {goal} criaturas selvagens em uma jornada.</translation>
    </message>
    <message>
        <source>Star Pupil</source>
        <translation>Nota dez</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with learned moves in one run.</source>
        <translation>Faça {goal} nocautes com técnicas aprendidas em uma jornada.</translation>
    </message>
    <message>
        <source>Top of the League</source>
        <translation>No topo da Liga</translation>
    </message>
    <message>
        <source>Win the League on tier {goal}.</source>
        <translation>Vença a Liga no grau {goal}.</translation>
    </message>
    <message>
        <source>Blows guarded</source>
        <translation>Golpes defendidos</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Poison costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>O veneno tira {harm}% dos PV totais por rodada, por {rounds} rodadas.</translation>
    </message>
    <message>
        <source>{creature} is poisoned.</source>
        <translation>{creature} se envenena.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Frio</translation>
    </message>
    <message>
        <source>A chilled creature attacks last and deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Uma criatura com frio ataca por último e causa {weakness}% a menos, por {rounds} rodadas.</translation>
    </message>
    <message>
        <source>{creature} is chilled.</source>
        <translation>{creature} treme de frio.</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Maldição</translation>
    </message>
    <message>
        <source>A cursed creature takes {frailty}% more, for {rounds} rounds.</source>
        <translation>Uma criatura amaldiçoada sofre {frailty}% a mais, por {rounds} rodadas.</translation>
    </message>
    <message>
        <source>{creature} is cursed.</source>
        <translation>{creature} sofre uma maldição.</translation>
    </message>
    <message>
        <source>Flame Dash</source>
        <translation>Arranque Ígneo</translation>
    </message>
    <message>
        <source>Hits before any other attack.</source>
        <translation>Acerta antes de qualquer outro ataque.</translation>
    </message>
    <message>
        <source>Meteor Dive</source>
        <translation>Voo Meteoro</translation>
    </message>
    <message>
        <source>Last Spark</source>
        <translation>Última Faísca</translation>
    </message>
    <message>
        <source>Stoke</source>
        <translation>Avivar</translation>
    </message>
    <message>
        <source>Leech Vine</source>
        <translation>Cipó Sugador</translation>
    </message>
    <message>
        <source>Seed Volley</source>
        <translation>Semeadura</translation>
    </message>
    <message>
        <source>Hits, and from then on each rival that comes in loses {amount}% HP.</source>
        <translation>Acerta, e daí em diante cada rival que entra perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>Venom Sting</source>
        <translation>Ferrão Tóxico</translation>
    </message>
    <message>
        <source>Sunbath</source>
        <translation>Banho de Sol</translation>
    </message>
    <message>
        <source>Restores {amount}% of its HP.</source>
        <translation>Recupera {amount}% dos seus PV.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Friagem</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Correnteza</translation>
    </message>
    <message>
        <source>Hits last, and drags the rival’s next creature in.</source>
        <translation>Acerta por último e puxa para o campo a próxima criatura do rival.</translation>
    </message>
    <message>
        <source>Mist Step</source>
        <translation>Passo de Névoa</translation>
    </message>
    <message>
        <source>Bubble Wall</source>
        <translation>Muro de Bolhas</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Vagalhão</translation>
    </message>
    <message>
        <source>Hits hard, but after any other attack.</source>
        <translation>Bate forte, mas depois de qualquer outro ataque.</translation>
    </message>
    <message>
        <source>Night Fang</source>
        <translation>Presa Noturna</translation>
    </message>
    <message>
        <source>Bad Dream</source>
        <translation>Pesadelo</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival with an ailment.</source>
        <translation>Causa {amount}% a mais a um rival que sofra de algum mal.</translation>
    </message>
    <message>
        <source>Last Toll</source>
        <translation>Badalada Final</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Silêncio</translation>
    </message>
    <message>
        <source>Hits, and makes the rival’s Burst recharge.</source>
        <translation>Acerta, e a Rajada do rival precisa recarregar de novo.</translation>
    </message>
    <message>
        <source>Tit for Tat</source>
        <translation>Olho por olho</translation>
    </message>
    <message>
        <source>Hits last, and {amount}% harder if it was hit in this round.</source>
        <translation>Acerta por último, e {amount}% mais forte se levou um acerto nesta rodada.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Deals {amount}% more as its first move after it comes in.</source>
        <translation>Causa {amount}% a mais se for a primeira ação após entrar.</translation>
    </message>
    <message>
        <source>Hits, and recharges its Burst.</source>
        <translation>Acerta e recarrega sua Rajada.</translation>
    </message>
    <message>
        <source>Halves this round’s hit, and counters it.</source>
        <translation>Reduz à metade o golpe desta rodada e contra-ataca.</translation>
    </message>
    <message>
        <source>Guard and hit back {goal} times, and win the duel.</source>
        <translation>Defenda um golpe e revide, {goal} vezes em um duelo que você vença.</translation>
    </message>
    <message>
        <source>Shadow Boxing</source>
        <translation>Boxe de sombra</translation>
    </message>
    <message>
        <source>Land {goal} hits without being struck in between.</source>
        <translation>Acerte {goal} golpes seguidos sem levar nenhum.</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>Última luz</translation>
    </message>
    <message>
        <source>Beat Vexa with {health} health or less.</source>
        <translation>Vença Vexa com {health} de vida ou menos.</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Luzes apagadas</translation>
    </message>
    <message>
        <source>Beat Vexa with {goal} health or more.</source>
        <translation>Vença Vexa com {goal} de vida ou mais.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Especiais</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Correio aéreo</translation>
    </message>
    <message>
        <source>Land {goal} punches or kicks from the air, and win the match.</source>
        <translation>Acerte {goal} socos ou chutes no ar e vença a partida.</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <translation>Quebra-gelo</translation>
    </message>
    <message>
        <source>Punch or kick a frozen rival {goal} times, and win the match.</source>
        <translation>Acerte {goal} socos ou chutes em um rival congelado e vença a partida.</translation>
    </message>
    <message>
        <source>Bare Knuckles</source>
        <translation>De mãos limpas</translation>
    </message>
    <message>
        <source>Win by a knockout without using your special move.</source>
        <translation>Vença por nocaute sem usar seu especial.</translation>
    </message>
    <message>
        <source>Triple Threat</source>
        <translation>Ameaça tripla</translation>
    </message>
    <message>
        <source>Win by a knockout with each of the {goal} fighters.</source>
        <translation>Vença por nocaute com cada um dos {goal} lutadores.</translation>
    </message>
    <message>
        <source>Picture Perfect</source>
        <translation>Perfeição</translation>
    </message>
    <message>
        <source>Knock a rival out without taking a hit in that round.</source>
        <translation>Nocauteie um rival sem levar um golpe no round.</translation>
    </message>
    <message>
        <source>Street Smart</source>
        <translation>Malandragem</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under the classic rules.</source>
        <translation>Nocauteie a CPU Mestre nas regras clássicas.</translation>
    </message>
    <message>
        <source>Roll the Credits</source>
        <translation>Sobem os créditos</translation>
    </message>
    <message>
        <source>Win all {goal} fights of Arcade.</source>
        <translation>Vença as {goal} lutas do Arcade.</translation>
    </message>
    <message>
        <source>Who’s the Boss?</source>
        <translation>Quem é o chefe?</translation>
    </message>
    <message>
        <source>Beat Arcade’s boss without losing a round.</source>
        <translation>Vença o chefe do Arcade sem perder um round.</translation>
    </message>
    <message>
        <source>High Score Table</source>
        <translation>Tabela de recordes</translation>
    </message>
    <message>
        <source>Clear Arcade with {goal} different fighters.</source>
        <translation>Zere o Arcade com {goal} lutadores diferentes.</translation>
    </message>
    <message>
        <source>One Coin</source>
        <translation>Uma ficha só</translation>
    </message>
    <message>
        <source>Win all {goal} fights without a continue.</source>
        <translation>Vença as {goal} lutas sem gastar fichas.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Best fight</source>
        <translation>Melhor luta</translation>
    </message>
    <message>
        <source>Long-Distance Call</source>
        <translation>Longa distância</translation>
    </message>
    <message>
        <source>Win an online match by a knockout.</source>
        <translation>Vença uma partida online por nocaute.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Melhor combo</translation>
    </message>
    <message>
        <source>Counter-hits</source>
        <translation>Contragolpes</translation>
    </message>
    <message>
        <source>Frequent Flyer</source>
        <translation>Milhas aéreas</translation>
    </message>
    <message>
        <source>Throw your rival {goal} times, and win the match.</source>
        <translation>Acerte {goal} agarrões no rival e vença a partida.</translation>
    </message>
    <message>
        <source>The Grand Finale</source>
        <translation>O grande final</translation>
    </message>
    <message>
        <source>Knock a rival out with your super.</source>
        <translation>Nocauteie um rival com seu super.</translation>
    </message>
    <message>
        <source>Down but Not Out</source>
        <translation>A volta por cima</translation>
    </message>
    <message>
        <source>Lose the first round, and win the match.</source>
        <translation>Perca o primeiro round e vença a partida.</translation>
    </message>
    <message>
        <source>No-Fly Zone</source>
        <translation>Proibido voar</translation>
    </message>
    <message>
        <source>Uppercut a rival out of the air {goal} times in one match.</source>
        <translation>Derrube um rival no ar com um gancho {goal} vezes em uma partida.</translation>
    </message>
    <message>
        <source>Hands Off</source>
        <translation>Tire as mãos</translation>
    </message>
    <message>
        <source>Break {goal} throws, and win the match.</source>
        <translation>Escape de {goal} agarrões e vença a partida.</translation>
    </message>
    <message>
        <source>Combo Platter</source>
        <translation>Combo completo</translation>
    </message>
    <message>
        <source>Land a combo of {goal} hits.</source>
        <translation>Acerte um combo de {goal} golpes.</translation>
    </message>
    <message>
        <source>The Whole Repertoire</source>
        <translation>O repertório inteiro</translation>
    </message>
    <message>
        <source>Land {goal} different kinds of attack, and win the match.</source>
        <translation>Acerte {goal} tipos diferentes de ataque e vença a partida.</translation>
    </message>
    <message>
        <source>Black Belt</source>
        <translation>Faixa preta</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under tournament rules.</source>
        <translation>Nocauteie a CPU Mestre nas regras de torneio.</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>jan.</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>fev.</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>mar.</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>abr.</translation>
    </message>
    <message>
        <source>May</source>
        <translation>mai.</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>jun.</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>jul.</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>ago.</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>set.</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>out.</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>nov.</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>dez.</translation>
    </message>
    <message>
        <source>{monday} – {sunday}</source>
        <extracomment>A week, by its first and its last day. It also stands in &quot;The Tower of %1&quot;.</extracomment>
        <translation>{monday} a {sunday}</translation>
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
        <translation>Escolha um herói, suba 24 andares e monte um deck que pareça trapaça.</translation>
    </message>
    <message>
        <source>the Alchemist</source>
        <translation>a Alquimista</translation>
    </message>
    <message>
        <source>Powder Horn</source>
        <translation>Polvorinho</translation>
    </message>
    <message>
        <source>Start each fight with a bomb of {amount}.</source>
        <translation>Comece cada luta com uma bomba de {amount}.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Your bomb bursts at the end of the turn after it was made, and deals its size to every enemy.</source>
        <translation>Sua bomba explode no fim do turno seguinte ao que foi feita e causa seu tamanho a cada inimigo.</translation>
    </message>
    <message>
        <source>Your bomb grows by {amount}.</source>
        <translation>Sua bomba cresce {amount}.</translation>
    </message>
    <message>
        <source>Black Bloom</source>
        <translation>Flor Negra</translation>
    </message>
    <message>
        <source>Poison bites once more each turn.</source>
        <translation>O veneno age mais uma vez por turno.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Salitre</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb each turn.</source>
        <translation>Soma {amount} à sua bomba a cada turno.</translation>
    </message>
    <message>
        <source>Chain Blast</source>
        <translation>Em Cadeia</translation>
    </message>
    <message>
        <source>A bomb leaves a new one of {amount}% its size.</source>
        <translation>Uma bomba deixa outra com {amount}% do tamanho.</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Febre</translation>
    </message>
    <message>
        <source>When you pay HP, deal {amount} damage to all.</source>
        <translation>Ao pagar PV, {amount} de dano a todos.</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Coágulo</translation>
    </message>
    <message>
        <source>When you pay HP, gain {amount} block.</source>
        <translation>Ao pagar PV, +{amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Heartfire</source>
        <translation>Fervor</translation>
    </message>
    <message>
        <source>Each turn, pay 1 HP for {amount} energy.</source>
        <translation>A cada turno, pague 1 PV por {amount} de energia.</translation>
    </message>
    <message>
        <source>Gain half their poison as extra block.</source>
        <translation>Soma metade do veneno ao bloqueio.</translation>
    </message>
    <message>
        <source>It deals your bomb as extra damage.</source>
        <translation>Soma sua bomba ao dano.</translation>
    </message>
    <message>
        <source>Gain half your bomb as extra block.</source>
        <translation>Soma metade da bomba ao bloqueio.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each time you paid HP.</source>
        <translation>+{amount} por pagamento de PV.</translation>
    </message>
    <message>
        <source>It deals your missing HP as extra damage.</source>
        <translation>Soma seus PV perdidos ao dano.</translation>
    </message>
    <message>
        <source>Your bomb bursts now.</source>
        <translation>Sua bomba explode já.</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Esporos</translation>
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
        <translation>Todo veneno age já.</translation>
    </message>
    <message>
        <source>Cracker</source>
        <translation>Bombinha</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Estrelinha</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <translation>Trincheira</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>Pederneira</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Pavio Curto</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Estilhaços</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Abrigo</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>Estrondo</translation>
    </message>
    <message>
        <source>Then multiply it by {amount}.</source>
        <translation>Depois a multiplica por {amount}.</translation>
    </message>
    <message>
        <source>Lancet</source>
        <translation>Lanceta</translation>
    </message>
    <message>
        <source>Scab</source>
        <translation>Crosta</translation>
    </message>
    <message>
        <source>Red Mist</source>
        <translation>Névoa Rubra</translation>
    </message>
    <message>
        <source>Bitters</source>
        <translation>Amargo</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rancor</translation>
    </message>
    <message>
        <source>Leech Jar</source>
        <translation>Sanguessugas</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>Última Gota</translation>
    </message>
    <message>
        <source>Elites have {amount}% more HP.</source>
        <translation>Elites têm {amount}% mais PV.</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% less.</source>
        <translation>Dormir cura {amount}% menos.</translation>
    </message>
    <message>
        <source>Traders charge {amount}% more.</source>
        <translation>Mercadores cobram {amount}% mais.</translation>
    </message>
    <message>
        <source>You start with a Hex in your deck.</source>
        <translation>Você começa com um Feitiço no deck.</translation>
    </message>
    <message>
        <source>Common enemies have {amount}% more HP.</source>
        <translation>Inimigos comuns têm {amount}% mais PV.</translation>
    </message>
    <message>
        <source>Beating a boss heals only {amount}% of your HP.</source>
        <translation>Vencer um chefe cura só {amount}% dos seus PV.</translation>
    </message>
    <message>
        <source>You can carry one potion fewer.</source>
        <translation>Você carrega uma poção a menos.</translation>
    </message>
    <message>
        <source>Bosses have {amount}% more HP.</source>
        <translation>Chefes têm {amount}% mais PV.</translation>
    </message>
    <message>
        <source>Enemies gain 1 might after every {amount} turns.</source>
        <translation>Inimigos ganham 1 de força a cada {amount} turnos.</translation>
    </message>
    <message>
        <source>Bosses start with {amount} might.</source>
        <translation>Chefes começam com {amount} de força.</translation>
    </message>
    <message>
        <source>Belfry Bat</source>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Helmet Snail</source>
        <translation>Caracol de Elmo</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Aranhinha</translation>
    </message>
    <message>
        <source>Angry Keg</source>
        <translation>Barril Bravo</translation>
    </message>
    <message>
        <source>Troll Jailer</source>
        <translation>Troll Carcereiro</translation>
    </message>
    <message>
        <source>Broodmother</source>
        <translation>Mãe Aranha</translation>
    </message>
    <message>
        <source>Flying Quill</source>
        <translation>Pena Voadora</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Traça de Livro</translation>
    </message>
    <message>
        <source>Marble Bust</source>
        <translation>Busto de Mármore</translation>
    </message>
    <message>
        <source>Ink Sprite</source>
        <translation>Duende de Tinta</translation>
    </message>
    <message>
        <source>Head Librarian</source>
        <translation>Arquivista Chefe</translation>
    </message>
    <message>
        <source>Ink Kraken</source>
        <translation>Kraken de Tinta</translation>
    </message>
    <message>
        <source>Comet Pup</source>
        <translation>Filhote Cometa</translation>
    </message>
    <message>
        <source>Gale Harpy</source>
        <translation>Harpia do Vento</translation>
    </message>
    <message>
        <source>Moon Acolyte</source>
        <translation>Acólito Lunar</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>Cata-vento</translation>
    </message>
    <message>
        <source>Thunder Griffin</source>
        <translation>Grifo do Trovão</translation>
    </message>
    <message>
        <source>Hollow Bell</source>
        <translation>Sino Oco</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The Wishing Well</source>
        <translation>O Poço dos Desejos</translation>
    </message>
    <message>
        <source>Coins glitter far below. Something down there is counting them.</source>
        <translation>Moedas brilham lá no fundo. Algo ali embaixo as está contando.</translation>
    </message>
    <message>
        <source>Make a wish</source>
        <translation>Fazer um pedido</translation>
    </message>
    <message>
        <source>Climb down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>The Cold Anvil</source>
        <translation>A Bigorna Fria</translation>
    </message>
    <message>
        <source>The smith is long gone, but his hammer still twitches.</source>
        <translation>O ferreiro se foi há muito, mas o martelo ainda se mexe.</translation>
    </message>
    <message>
        <source>Guide the hammer</source>
        <translation>Guiar o martelo</translation>
    </message>
    <message>
        <source>Let it run wild</source>
        <translation>Deixá-lo solto</translation>
    </message>
    <message>
        <source>The Smiling Idol</source>
        <translation>O Ídolo Sorridente</translation>
    </message>
    <message>
        <source>It holds out a gift. Its other hand is behind its back.</source>
        <translation>Ele estende um presente. A outra mão está atrás das costas.</translation>
    </message>
    <message>
        <source>Take the gift</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Prise out an eye</source>
        <translation>Arrancar um olho</translation>
    </message>
    <message>
        <source>The Warm Spring</source>
        <translation>A Fonte Morna</translation>
    </message>
    <message>
        <source>There is just enough water for one long drink, or for two bottles.</source>
        <translation>A água só dá para um bom gole ou para dois frascos.</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Beber</translation>
    </message>
    <message>
        <source>Fill the bottles</source>
        <translation>Encher frascos</translation>
    </message>
    <message>
        <source>The Bored Skeleton</source>
        <translation>O Esqueleto Entediado</translation>
    </message>
    <message>
        <source>He rattles two dice in his own ribs, and nods at your purse.</source>
        <translation>Ele sacode dois dados nas costelas e aponta para sua bolsa.</translation>
    </message>
    <message>
        <source>Bet gold</source>
        <translation>Apostar ouro</translation>
    </message>
    <message>
        <source>Bet blood</source>
        <translation>Apostar sangue</translation>
    </message>
    <message>
        <source>The Looking Glass</source>
        <translation>O Espelho</translation>
    </message>
    <message>
        <source>Your reflection offers you something from its own pocket.</source>
        <translation>Seu reflexo oferece algo do próprio bolso.</translation>
    </message>
    <message>
        <source>Reach through</source>
        <translation>Esticar a mão</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Quebrá-lo</translation>
    </message>
    <message>
        <source>The Memory Moths</source>
        <translation>As Traças da Memória</translation>
    </message>
    <message>
        <source>They eat what you know. For a fee, they eat only what you point at.</source>
        <translation>Elas comem o que você sabe. Se pagar, só o que você apontar.</translation>
    </message>
    <message>
        <source>Pay the fee</source>
        <translation>Pagar a taxa</translation>
    </message>
    <message>
        <source>Let them feast</source>
        <translation>Deixar comer</translation>
    </message>
    <message>
        <source>The Caged Scholar</source>
        <translation>A Sábia Enjaulada</translation>
    </message>
    <message>
        <source>She will teach you her best trick, if you bend the red-hot bars.</source>
        <translation>Ela ensina seu melhor truque se você entortar as grades em brasa.</translation>
    </message>
    <message>
        <source>Bend the bars</source>
        <translation>Entortá-las</translation>
    </message>
    <message>
        <source>Just listen</source>
        <translation>Só ouvir</translation>
    </message>
    <message>
        <source>The Abandoned Feast</source>
        <translation>O Banquete Abandonado</translation>
    </message>
    <message>
        <source>The roast is still warm. So are the chairs.</source>
        <translation>O assado ainda está quente. As cadeiras também.</translation>
    </message>
    <message>
        <source>Eat it all</source>
        <translation>Comer tudo</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Beliscar</translation>
    </message>
    <message>
        <source>Pocket the silver</source>
        <translation>Levar a prata</translation>
    </message>
    <message>
        <source>The Collector</source>
        <translation>O Colecionador</translation>
    </message>
    <message>
        <source>He wants a relic that you found in the Tower, and offers a trade.</source>
        <translation>Ele quer uma relíquia que você achou na Torre e propõe uma troca.</translation>
    </message>
    <message>
        <source>Swap it</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>The Hungry Cauldron</source>
        <translation>O Caldeirão Faminto</translation>
    </message>
    <message>
        <source>It bubbles hopefully at your belt.</source>
        <translation>Ele borbulha, de olho no seu cinto.</translation>
    </message>
    <message>
        <source>Pour in a potion</source>
        <translation>Dar uma poção</translation>
    </message>
    <message>
        <source>Taste the brew</source>
        <translation>Provar</translation>
    </message>
    <message>
        <source>The Rope Bridge</source>
        <translation>A Ponte de Corda</translation>
    </message>
    <message>
        <source>A chest waits on the far side. Half of the planks do not.</source>
        <translation>Um baú espera do outro lado. Falta metade das tábuas.</translation>
    </message>
    <message>
        <source>Run for it</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Hire the bat</source>
        <translation>Pagar o morcego</translation>
    </message>
    <message>
        <source>The Last Climber</source>
        <translation>A Última Viajante</translation>
    </message>
    <message>
        <source>Her ghost guards her pack. She would rather be remembered than robbed.</source>
        <translation>Seu fantasma guarda a mochila. Ela prefere ser lembrada a ser roubada.</translation>
    </message>
    <message>
        <source>Hear her story</source>
        <translation>Ouvir a história</translation>
    </message>
    <message>
        <source>Rob her</source>
        <translation>Roubá-la</translation>
    </message>
    <message>
        <source>The Red Altar</source>
        <translation>O Altar Vermelho</translation>
    </message>
    <message>
        <source>The groove in the stone is exactly as wide as your hand.</source>
        <translation>O sulco na pedra tem a largura exata da sua mão.</translation>
    </message>
    <message>
        <source>Give a little</source>
        <translation>Dar um pouco</translation>
    </message>
    <message>
        <source>Give a lot</source>
        <translation>Dar muito</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>O Relógio Parado</translation>
    </message>
    <message>
        <source>Wind it forward to grow wiser, or back to grow younger.</source>
        <translation>Adiante-o para ficar mais sábio, ou atrase-o para rejuvenescer.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adiantar</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Atrasar</translation>
    </message>
    <message>
        <source>The Goblin Toll</source>
        <translation>O Pedágio Goblin</translation>
    </message>
    <message>
        <source>Three goblins in one coat demand a toll.</source>
        <translation>Três goblins num só casaco exigem pedágio.</translation>
    </message>
    <message>
        <source>Pay up</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Push past</source>
        <translation>Empurrar</translation>
    </message>
    <message>
        <source>Crawl under</source>
        <translation>Rastejar</translation>
    </message>
    <message>
        <source>The Night Garden</source>
        <translation>O Jardim Noturno</translation>
    </message>
    <message>
        <source>One flower heals, one hardens, and one only whispers.</source>
        <translation>Uma flor cura, outra endurece e outra só sussurra.</translation>
    </message>
    <message>
        <source>The white one</source>
        <translation>A branca</translation>
    </message>
    <message>
        <source>The thorny one</source>
        <translation>A espinhosa</translation>
    </message>
    <message>
        <source>The black one</source>
        <translation>A negra</translation>
    </message>
    <message>
        <source>The Printing Press</source>
        <translation>A Prensa</translation>
    </message>
    <message>
        <source>It copies any spell, and smudges every second page.</source>
        <translation>Copia qualquer magia e borra uma página a cada duas.</translation>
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
        <translation>Varredura</translation>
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
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Pilfer</source>
        <translation>Furto</translation>
    </message>
    <message>
        <source>Poultice</source>
        <translation>Emplastro</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Encarada</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Granizo</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Rochedo</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Vento a Favor</translation>
    </message>
    <message>
        <source>Dragon Spit</source>
        <translation>Cuspe de Dragão</translation>
    </message>
    <message>
        <source>Bottled Storm</source>
        <translation>Frasco de Trovão</translation>
    </message>
    <message>
        <source>Granite Milk</source>
        <translation>Leite de Granito</translation>
    </message>
    <message>
        <source>Troll Broth</source>
        <translation>Caldo de Troll</translation>
    </message>
    <message>
        <source>Giant’s Sweat</source>
        <translation>Suor de Gigante</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Azougue</translation>
    </message>
    <message>
        <source>Owl Tea</source>
        <translation>Chá de Coruja</translation>
    </message>
    <message>
        <source>Adder Juice</source>
        <translation>Suco de Víbora</translation>
    </message>
    <message>
        <source>Winter Flask</source>
        <translation>Frasco de Inverno</translation>
    </message>
    <message>
        <source>Glass Acid</source>
        <translation>Ácido de Vidro</translation>
    </message>
    <message>
        <source>Slow Honey</source>
        <translation>Mel Lento</translation>
    </message>
    <message>
        <source>Berserk Brew</source>
        <translation>Poção de Fúria</translation>
    </message>
    <message>
        <source>You have 1 more energy each turn.</source>
        <translation>+1 de energia a cada turno.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Cofrinho</translation>
    </message>
    <message>
        <source>You find {amount}% more gold.</source>
        <translation>Você acha {amount}% mais ouro.</translation>
    </message>
    <message>
        <source>Guild Seal</source>
        <translation>Selo da Guilda</translation>
    </message>
    <message>
        <source>Traders charge you {amount}% less.</source>
        <translation>Mercadores cobram {amount}% menos.</translation>
    </message>
    <message>
        <source>Bandolier</source>
        <translation>Bandoleira</translation>
    </message>
    <message>
        <source>You can carry one more potion, and each heals {amount} HP.</source>
        <translation>Você leva mais uma poção, e cada uma cura {amount} PV.</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>Colcha</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% more.</source>
        <translation>Dormir cura {amount}% mais.</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Rebolo</translation>
    </message>
    <message>
        <source>Each rest also upgrades a card at random.</source>
        <translation>Cada descanso também melhora uma carta ao acaso.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Gralha</translation>
    </message>
    <message>
        <source>Card rewards have one more card to choose from.</source>
        <translation>Após uma luta, há mais uma carta para escolher.</translation>
    </message>
    <message>
        <source>Bent Compass</source>
        <translation>Bússola Torta</translation>
    </message>
    <message>
        <source>Each unknown room gives {amount} max HP.</source>
        <translation>Cada sala desconhecida dá {amount} PV máx.</translation>
    </message>
    <message>
        <source>Trophy Horn</source>
        <translation>Trompa de Caça</translation>
    </message>
    <message>
        <source>Against an elite or a boss, start with {amount} attack.</source>
        <translation>Contra elite ou chefe, comece com {amount} de ataque.</translation>
    </message>
    <message>
        <source>Raven Skull</source>
        <translation>Crânio de Corvo</translation>
    </message>
    <message>
        <source>When an enemy dies, deal {amount} damage to the rest.</source>
        <translation>Quando um inimigo cai, os outros sofrem {amount} de dano.</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Esquilo</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy is kept for your next turn.</source>
        <translation>Até {amount} de energia fica para o próximo turno.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>When you play a power, gain {amount} block.</source>
        <translation>Ao jogar um poder, +{amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Silk Bookmark</source>
        <translation>Marcador de Seda</translation>
    </message>
    <message>
        <source>When you play a power, draw a card.</source>
        <translation>Ao jogar um poder, compre uma carta.</translation>
    </message>
    <message>
        <source>Tin Shield</source>
        <translation>Escudo de Lata</translation>
    </message>
    <message>
        <source>Gain {amount} block when your turn ends.</source>
        <translation>+{amount} de bloqueio no fim do seu turno.</translation>
    </message>
    <message>
        <source>Tuning Fork</source>
        <translation>Diapasão</translation>
    </message>
    <message>
        <source>When a card echoes, gain {amount} block.</source>
        <translation>Cada eco dá {amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Barber’s Razor</source>
        <translation>Navalha</translation>
    </message>
    <message>
        <source>Your cards deal {amount}% more damage.</source>
        <translation>Suas cartas causam {amount}% mais dano.</translation>
    </message>
    <message>
        <source>Mason’s Trowel</source>
        <translation>Colher de Pedreiro</translation>
    </message>
    <message>
        <source>Your cards give {amount}% more block.</source>
        <translation>Suas cartas dão {amount}% mais bloqueio.</translation>
    </message>
    <message>
        <source>Sulphur Lump</source>
        <translation>Enxofre</translation>
    </message>
    <message>
        <source>Your bomb deals {amount} more damage.</source>
        <translation>Sua bomba causa {amount} de dano a mais.</translation>
    </message>
    <message>
        <source>Earmuffs</source>
        <translation>Abafadores</translation>
    </message>
    <message>
        <source>When your bomb bursts, gain {amount} block.</source>
        <translation>Quando sua bomba explode, +{amount} de bloqueio.</translation>
    </message>
    <message>
        <source>Garnet Ring</source>
        <translation>Anel de Granada</translation>
    </message>
    <message>
        <source>When you pay HP, add {amount} to your bomb.</source>
        <translation>Ao pagar PV, soma {amount} à sua bomba.</translation>
    </message>
    <message>
        <source>Moth Jar</source>
        <translation>Pote de Mariposas</translation>
    </message>
    <message>
        <source>Start each fight with {amount} more wisps.</source>
        <translation>Comece cada luta com mais {amount} centelhas.</translation>
    </message>
    <message>
        <source>When you spend wisps, gain {amount} energy.</source>
        <translation>Ao gastar centelhas, +{amount} de energia.</translation>
    </message>
    <message>
        <source>Rag Doll</source>
        <translation>Boneca de Pano</translation>
    </message>
    <message>
        <source>When you gain a Hex, light a wisp.</source>
        <translation>Ao receber um Feitiço, acende uma centelha.</translation>
    </message>
    <message>
        <source>Iron Crown</source>
        <translation>Coroa de Ferro</translation>
    </message>
    <message>
        <source>You can no longer gain gold.</source>
        <translation>Você não acha mais ouro.</translation>
    </message>
    <message>
        <source>Dragon Heart</source>
        <translation>Coração de Dragão</translation>
    </message>
    <message>
        <source>You lose 14 max HP.</source>
        <translation>Você perde 14 PV máx.</translation>
    </message>
    <message>
        <source>Cracked Orb</source>
        <translation>Orbe Rachado</translation>
    </message>
    <message>
        <source>Each fight starts with two Hexes in your draw pile.</source>
        <translation>Cada luta começa com dois Feitiços na pilha.</translation>
    </message>
    <message>
        <source>Giant’s Glove</source>
        <translation>Luva de Gigante</translation>
    </message>
    <message>
        <source>You can play only four cards in a turn.</source>
        <translation>Você só joga quatro cartas por turno.</translation>
    </message>
    <message>
        <source>Stone Skin</source>
        <translation>Pele de Pedra</translation>
    </message>
    <message>
        <source>Your block stays from turn to turn.</source>
        <translation>Seu bloqueio fica de um turno ao outro.</translation>
    </message>
    <message>
        <source>Your cards deal 15% less damage.</source>
        <translation>Suas cartas causam 15% menos dano.</translation>
    </message>
    <message>
        <source>Red Banner</source>
        <translation>Estandarte Rubro</translation>
    </message>
    <message>
        <source>Enemies have {amount}% less HP.</source>
        <translation>Inimigos têm {amount}% menos PV.</translation>
    </message>
    <message>
        <source>They start with 1 might.</source>
        <translation>Eles começam com 1 de força.</translation>
    </message>
    <message>
        <source>Night Goblet</source>
        <translation>Taça Noturna</translation>
    </message>
    <message>
        <source>Heal {amount} HP after each fight.</source>
        <translation>Cura {amount} PV após cada luta.</translation>
    </message>
    <message>
        <source>Sleep heals nothing.</source>
        <translation>Dormir não cura.</translation>
    </message>
    <message>
        <source>Gold Mask</source>
        <translation>Máscara de Ouro</translation>
    </message>
    <message>
        <source>Start each fight with 1 attack for every {amount} gold you have.</source>
        <translation>Comece com 1 de ataque a cada {amount} de ouro.</translation>
    </message>
    <message>
        <source>Traders charge you 50% more.</source>
        <translation>Mercadores cobram 50% mais.</translation>
    </message>
    <message>
        <source>Third Eye</source>
        <translation>Terceiro Olho</translation>
    </message>
    <message>
        <source>Draw one more card each turn.</source>
        <translation>Compre mais uma carta a cada turno.</translation>
    </message>
    <message>
        <source>Card rewards have one fewer card to choose from.</source>
        <translation>Após uma luta, há uma carta a menos para escolher.</translation>
    </message>
    <message>
        <source>the Spellblade</source>
        <translation>a Lâmina Arcana</translation>
    </message>
    <message>
        <source>Silver Chime</source>
        <translation>Sineta de Prata</translation>
    </message>
    <message>
        <source>Every seventh card of a fight is played twice. Its echo counts as a card.</source>
        <translation>Toda sétima carta de uma luta é jogada duas vezes. O eco conta como carta.</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Pedra Angular</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Your first card of each turn is played twice.</source>
        <translation>Sua primeira carta do turno é jogada duas vezes.</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>Harmônico</translation>
    </message>
    <message>
        <source>Gain {amount} attack whenever a card echoes.</source>
        <translation>Cada eco dá {amount} de ataque.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each card played this turn.</source>
        <translation>+{amount} por carta jogada neste turno.</translation>
    </message>
    <message>
        <source>Gain your attack as extra block.</source>
        <translation>Soma seu ataque ao bloqueio.</translation>
    </message>
    <message>
        <source>Multiply your attack by {amount}.</source>
        <translation>Multiplica seu ataque por {amount}.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Rodopio</translation>
    </message>
    <message>
        <source>Hone</source>
        <translation>Afiar</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Zênite</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>Chuva Estelar</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>Alvenaria</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Cadência</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>Vingativo</translation>
    </message>
    <message>
        <source>It gains {amount} might when an ally dies.</source>
        <translation>Ganha {amount} de força quando um aliado cai.</translation>
    </message>
    <message>
        <source>Volatile</source>
        <translation>Volátil</translation>
    </message>
    <message>
        <source>When it dies, it deals {amount} damage to you. You can block that.</source>
        <translation>Ao cair, causa {amount} de dano a você. O bloqueio absorve.</translation>
    </message>
    <message>
        <source>It bursts for {amount}.</source>
        <translation>Ele explode com {amount} de dano.</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Ladrão</translation>
    </message>
    <message>
        <source>An attack that hurts you steals {amount} gold.</source>
        <translation>Um ataque que fere você rouba {amount} de ouro.</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>It gains {amount} block after each hit.</source>
        <translation>Ganha {amount} de bloqueio após cada golpe.</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Ninhada</translation>
    </message>
    <message>
        <source>Its hits deal {amount} more for each living ally.</source>
        <translation>Cada golpe causa {amount} a mais por aliado de pé.</translation>
    </message>
    <message>
        <source>Plated</source>
        <translation>Blindado</translation>
    </message>
    <message>
        <source>Its block stays from turn to turn.</source>
        <translation>O bloqueio dele fica de um turno ao outro.</translation>
    </message>
    <message>
        <source>Ink Blot</source>
        <translation>Borrão</translation>
    </message>
    <message>
        <source>After each move, it puts {amount} Hex on top of your draw pile.</source>
        <translation>Após cada ação, põe {amount}× Feitiço no topo da sua pilha de compra.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Once at half its HP, it sheds half of its ailments and gains {amount} might.</source>
        <translation>Uma vez, com metade dos PV, perde metade dos males e ganha {amount} de força.</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Ele se inflama!</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Badalada</translation>
    </message>
    <message>
        <source>It gains 1 might for every {amount} cards that you play.</source>
        <translation>Ganha 1 de força a cada {amount} cartas que você joga.</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Atordoado</translation>
    </message>
    <message>
        <source>While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each turn.</source>
        <translation>Enquanto atordoado, suas cartas causam {dazed}% menos. Cai 1 a cada turno.</translation>
    </message>
    <message>
        <source>You are dazed.</source>
        <translation>Você fica atordoado.</translation>
    </message>
    <message>
        <source>Brittle</source>
        <translation>Frágil</translation>
    </message>
    <message>
        <source>While you are brittle, your cards give {brittle}% less block. Drops by 1 each turn.</source>
        <translation>Enquanto frágil, suas cartas bloqueiam {brittle}% menos. Cai 1 a cada turno.</translation>
    </message>
    <message>
        <source>You turn brittle.</source>
        <translation>Você fica frágil.</translation>
    </message>
    <message>
        <source>{creature} is evolving!</source>
        <translation>{creature} está evoluindo!</translation>
    </message>
    <message>
        <source>HP {old_hp} → {hp} · Strike {old_attack} → {attack}</source>
        <translation>PV {old_hp} → {hp} · Golpe {old_attack} → {attack}</translation>
    </message>
    <message>
        <source>{creature} has become {form}!</source>
        <translation>{creature} virou {form}!</translation>
    </message>
    <message>
        <source>Raise a squad, read eight trainers, and face a Champion.</source>
        <translation>Crie uma equipe, decifre oito treinadores e lute pelo título.</translation>
    </message>
    <message>
        <source>Evolves at level {level}.</source>
        <translation>Evolui no nível {level}.</translation>
    </message>
    <message>
        <source>{type} type, {power}% of a Strike.</source>
        <translation>Tipo {type}, {power}% de um Golpe.</translation>
    </message>
    <message>
        <source>{power}% of a Strike.</source>
        <translation>{power}% de um Golpe.</translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>Leva {n} rodada para recarregar.</numerusform>
            <numerusform>Leva {n} rodadas para recarregar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{new} It replaces {old}.</source>
        <translation>{new} Substitui {old}.</translation>
    </message>
    <message>
        <source>One more of each trainer’s creatures holds an item.</source>
        <translation>Mais uma criatura de cada treinador carrega um item.</translation>
    </message>
    <message>
        <source>{wounds_kept}% of the damage you take carries over.</source>
        <translation>Suas criaturas mantêm {wounds_kept}% dos ferimentos.</translation>
    </message>
    <message>
        <source>Each trainer has one more Heal.</source>
        <translation>Cada treinador tem uma cura a mais.</translation>
    </message>
    <message>
        <source>A camp offers only two things.</source>
        <translation>Um acampamento só oferece duas coisas.</translation>
    </message>
    <message>
        <source>The trainers’ creatures are {levels} levels higher.</source>
        <translation>As criaturas dos treinadores têm {levels} níveis a mais.</translation>
    </message>
    <message>
        <source>Lucky Knot</source>
        <translation>Nó da Sorte</translation>
    </message>
    <message>
        <source>Once in a battle, it survives a knock-out with 1 HP.</source>
        <translation>Uma vez por batalha, resiste a um nocaute com 1 PV.</translation>
    </message>
    <message>
        <source>Sun Berry</source>
        <translation>Fruta do Sol</translation>
    </message>
    <message>
        <source>Once in a battle, a hit that leaves it at half HP or less restores {amount}%.</source>
        <translation>Uma vez por batalha, recupera {amount}% se ficar com meia vida ou menos após um acerto.</translation>
    </message>
    <message>
        <source>Wind-up Key</source>
        <translation>Chave de Corda</translation>
    </message>
    <message>
        <source>Swift Feather</source>
        <translation>Pena Veloz</translation>
    </message>
    <message>
        <source>Its attacks come first.</source>
        <translation>Seus ataques vêm primeiro.</translation>
    </message>
    <message>
        <source>Its attacks are never weak, and deal {amount}% more.</source>
        <translation>Seus ataques nunca são fracos e causam {amount}% a mais.</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>Sombrinha</translation>
    </message>
    <message>
        <source>No attack is strong against it.</source>
        <translation>Nenhum ataque é forte contra essa criatura.</translation>
    </message>
    <message>
        <source>Thorn Collar</source>
        <translation>Colar de Farpas</translation>
    </message>
    <message>
        <source>When it uses Guard, the rival loses {amount}% HP.</source>
        <translation>Ao usar Guarda, o rival perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>Tea Flask</source>
        <translation>Cantil de Chá</translation>
    </message>
    <message>
        <source>When it Heals, it also guards.</source>
        <translation>Ao usar Curar, também fica em guarda.</translation>
    </message>
    <message>
        <source>Baton</source>
        <translation>Bastão</translation>
    </message>
    <message>
        <source>It guards in the round in which it switches in.</source>
        <translation>Fica em guarda na rodada em que entra numa troca.</translation>
    </message>
    <message>
        <source>Encore Bell</source>
        <translation>Sino do Bis</translation>
    </message>
    <message>
        <source>A knock-out or a Heal gives it back its signature move.</source>
        <translation>Nocautear ou usar Curar devolve seu golpe único.</translation>
    </message>
    <message>
        <source>War Paint</source>
        <translation>Tinta de Guerra</translation>
    </message>
    <message>
        <source>It deals {amount}% more, but cannot Guard.</source>
        <translation>Causa {amount}% a mais, mas não pode usar Guarda.</translation>
    </message>
    <message>
        <source>Leech Tooth</source>
        <translation>Dente Sugador</translation>
    </message>
    <message>
        <source>It regains {amount}% of the damage that it deals.</source>
        <translation>Recupera {amount}% do dano que causa.</translation>
    </message>
    <message>
        <source>Hot Coal</source>
        <translation>Brasa Viva</translation>
    </message>
    <message>
        <source>Mint Leaf</source>
        <translation>Folha de Menta</translation>
    </message>
    <message>
        <source>It is immune to ailments, and regains {amount}% HP each round.</source>
        <translation>É imune a males e recupera {amount}% de PV por rodada.</translation>
    </message>
    <message>
        <source>Pillow</source>
        <translation>Travesseiro</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round on the bench.</source>
        <translation>No banco, recupera {amount}% de PV por rodada.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Bombinha</translation>
    </message>
    <message>
        <source>Whoever knocks it out loses {amount}% HP.</source>
        <translation>Quem nocautear essa criatura perde {amount}% de PV.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <translation>Casca de Ovo</translation>
    </message>
    <message>
        <source>The first hit on it in a battle deals {amount}% less.</source>
        <translation>O primeiro acerto que sofre na batalha causa {amount}% a menos.</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>After each Strike, it deals {amount}% more until it leaves.</source>
        <translation>A cada Golpe, causa {amount}% a mais até sair.</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Cinzel</translation>
    </message>
    <message>
        <source>It ignores a guard, and deals {amount}% more.</source>
        <translation>Ignora a guarda e causa {amount}% a mais.</translation>
    </message>
    <message>
        <source>Restless fox kit with a burning brush.</source>
        <translation>Raposinha inquieta com a cauda em chamas.</translation>
    </message>
    <message>
        <source>Head Start</source>
        <translation>Largada</translation>
    </message>
    <message>
        <source>Deals {amount}% more with its first move after it comes in.</source>
        <translation>Causa {amount}% a mais na primeira ação após entrar.</translation>
    </message>
    <message>
        <source>Foxfire</source>
        <translation>Fogo-Fátuo</translation>
    </message>
    <message>
        <source>Hits, and switches to your next creature.</source>
        <translation>Acerta e troca para sua próxima criatura.</translation>
    </message>
    <message>
        <source>Stubborn ram with a fleece of live coals.</source>
        <translation>Carneiro teimoso com lã de brasas vivas.</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>Teimoso</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Marrada</translation>
    </message>
    <message>
        <source>Hits very hard, and costs it {amount}% of the damage.</source>
        <translation>Bate muito forte, mas sofre {amount}% do dano.</translation>
    </message>
    <message>
        <source>Leaf-eared hare that never sits still.</source>
        <translation>Lebre com orelhas de folha que nunca para quieta.</translation>
    </message>
    <message>
        <source>Light Feet</source>
        <translation>Pés Leves</translation>
    </message>
    <message>
        <source>Spring Kick</source>
        <translation>Chute de Mola</translation>
    </message>
    <message>
        <source>Hits, and deals {amount}% more until it leaves.</source>
        <translation>Acerta e passa a causar {amount}% a mais até sair.</translation>
    </message>
    <message>
        <source>Round little bee with petals for wings.</source>
        <translation>Abelhinha redonda com asas de pétalas.</translation>
    </message>
    <message>
        <source>Nectar</source>
        <translation>Néctar</translation>
    </message>
    <message>
        <source>When it uses Guard, it regains {amount}% HP.</source>
        <translation>Ao usar Guarda, recupera {amount}% de PV.</translation>
    </message>
    <message>
        <source>Pollen Bomb</source>
        <translation>Bomba de Pólen</translation>
    </message>
    <message>
        <source>Hits, and poisons the rival.</source>
        <translation>Acerta e envenena o rival.</translation>
    </message>
    <message>
        <source>Proud crab that guards a single pearl.</source>
        <translation>Caranguejo orgulhoso que guarda uma única pérola.</translation>
    </message>
    <message>
        <source>Hard Shell</source>
        <translation>Casca Dura</translation>
    </message>
    <message>
        <source>Vice Claw</source>
        <translation>Pinça de Aço</translation>
    </message>
    <message>
        <source>Hits, and ignores a guard.</source>
        <translation>Acerta e ignora a guarda.</translation>
    </message>
    <message>
        <source>Cheerful penguin that slides into battle.</source>
        <translation>Pinguim alegre que chega deslizando à batalha.</translation>
    </message>
    <message>
        <source>Thick Down</source>
        <translation>Penugem Densa</translation>
    </message>
    <message>
        <source>It is immune to ailments.</source>
        <translation>É imune a males.</translation>
    </message>
    <message>
        <source>Snowslide</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Hits, and chills the rival.</source>
        <translation>Acerta e deixa o rival com frio.</translation>
    </message>
    <message>
        <source>Fluffy moth that sheds unlucky dust.</source>
        <translation>Mariposa felpuda que solta um pó de azar.</translation>
    </message>
    <message>
        <source>Moon Dust</source>
        <translation>Pó Lunar</translation>
    </message>
    <message>
        <source>Moon Dance</source>
        <translation>Dança Lunar</translation>
    </message>
    <message>
        <source>Hits, and curses the rival.</source>
        <translation>Acerta e amaldiçoa o rival.</translation>
    </message>
    <message>
        <source>Dreamy jellyfish with a sky in its bell.</source>
        <translation>Água-viva sonhadora com um céu na cúpula.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>À Deriva</translation>
    </message>
    <message>
        <source>Star Veil</source>
        <translation>Véu Estelar</translation>
    </message>
    <message>
        <source>Hits first, and halves the next two hits on it.</source>
        <translation>Acerta primeiro e corta pela metade os dois próximos acertos que sofrer.</translation>
    </message>
    <message>
        <source>The Hot Spring</source>
        <translation>A fonte termal</translation>
    </message>
    <message>
        <source>Steam rises between the rocks. Something glints at the scalding bottom.</source>
        <translation>O vapor sobe entre as pedras. Algo brilha no fundo escaldante.</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Tomar um banho</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Mergulhar</translation>
    </message>
    <message>
        <source>The Old Master</source>
        <translation>A velha mestra</translation>
    </message>
    <message>
        <source>She was the Champion fifty years ago, and has forgotten nothing.</source>
        <translation>Ela foi a Campeã há cinquenta anos e não esqueceu nada.</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Fazer uma aula</translation>
    </message>
    <message>
        <source>Spar with her</source>
        <translation>Lutar com ela</translation>
    </message>
    <message>
        <source>The Lone Egg</source>
        <translation>O ovo solitário</translation>
    </message>
    <message>
        <source>It is warm, it is wobbling, and nobody has come back for it.</source>
        <translation>Está quentinho, está balançando, e ninguém voltou para buscá-lo.</translation>
    </message>
    <message>
        <source>Hatch it</source>
        <translation>Chocar o ovo</translation>
    </message>
    <message>
        <source>Take it to a ranger</source>
        <translation>Levar ao guarda</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>A estrela caída</translation>
    </message>
    <message>
        <source>It hums in its crater, and your squad cannot look away.</source>
        <translation>Ela zumbe na cratera, e sua equipe não consegue desviar o olhar.</translation>
    </message>
    <message>
        <source>Touch it</source>
        <translation>Tocar nela</translation>
    </message>
    <message>
        <source>Gather the splinters</source>
        <translation>Juntar os cacos</translation>
    </message>
    <message>
        <source>The Toll Bridge</source>
        <translation>A ponte do pedágio</translation>
    </message>
    <message>
        <source>The keeper’s inn has soft beds. The river below is free, and very cold.</source>
        <translation>A pousada do vigia tem camas macias. O rio lá embaixo é de graça, e bem gelado.</translation>
    </message>
    <message>
        <source>Pay, and stay the night</source>
        <translation>Pagar e pernoitar</translation>
    </message>
    <message>
        <source>Swim across</source>
        <translation>Cruzar a nado</translation>
    </message>
    <message>
        <source>The Odd Berries</source>
        <translation>As frutas estranhas</translation>
    </message>
    <message>
        <source>The blue ones are supper. Nobody knows what the striped ones are.</source>
        <translation>As azuis são o jantar. Ninguém sabe o que são as listradas.</translation>
    </message>
    <message>
        <source>Eat the blue ones</source>
        <translation>Comer as azuis</translation>
    </message>
    <message>
        <source>Try a striped one</source>
        <translation>Provar uma listrada</translation>
    </message>
    <message>
        <source>The Carnival</source>
        <translation>A quermesse</translation>
    </message>
    <message>
        <source>“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”</source>
        <translation>“Gire a roleta! Toque o sino! Todo mundo ganha, mais cedo ou mais tarde!”</translation>
    </message>
    <message>
        <source>Spin the wheel</source>
        <translation>Girar a roleta</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>Tocar o sino</translation>
    </message>
    <message>
        <source>The Mossy Shrine</source>
        <translation>O altar de musgo</translation>
    </message>
    <message>
        <source>The carving says: “Give what you have, and get what you lack.”</source>
        <translation>A inscrição diz: “Dê o que tem e receba o que lhe falta.”</translation>
    </message>
    <message>
        <source>Offer memories</source>
        <translation>Ofertar memórias</translation>
    </message>
    <message>
        <source>Offer coins</source>
        <translation>Ofertar moedas</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>A tempestade</translation>
    </message>
    <message>
        <source>The sky turns black. There is a cave here, and a lightning rod on the ridge.</source>
        <translation>O céu escurece. Há uma caverna aqui, e um para-raios no alto do morro.</translation>
    </message>
    <message>
        <source>Take shelter</source>
        <translation>Buscar abrigo</translation>
    </message>
    <message>
        <source>Climb the ridge</source>
        <translation>Subir o morro</translation>
    </message>
    <message>
        <source>The Swap Meet</source>
        <translation>A feira de trocas</translation>
    </message>
    <message>
        <source>A traveler’s creature wants to see the League. She would give yours a home.</source>
        <translation>A criatura de uma viajante quer conhecer a Liga. A dona daria um lar à sua.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Help at her stall</source>
        <translation>Ajudar na barraca</translation>
    </message>
    <message>
        <source>The Lost Satchel</source>
        <translation>A bolsa perdida</translation>
    </message>
    <message>
        <source>It has a name on it, and its owner lives a long way back.</source>
        <translation>Tem um nome nela, e o dono mora lá atrás, bem longe.</translation>
    </message>
    <message>
        <source>Pocket it</source>
        <translation>Ficar com ela</translation>
    </message>
    <message>
        <source>Carry it back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>The Tree Library</source>
        <translation>A biblioteca da árvore</translation>
    </message>
    <message>
        <source>One book is open on the desk. A better one is on the highest branch.</source>
        <translation>Há um livro aberto na mesa. Outro melhor está no galho mais alto.</translation>
    </message>
    <message>
        <source>Read the open one</source>
        <translation>Ler o aberto</translation>
    </message>
    <message>
        <source>Climb for the other</source>
        <translation>Subir pelo outro</translation>
    </message>
    <message>
        <source>Some wounds heal.</source>
        <translation>Alguns ferimentos saram.</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} contra {second}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} leva o título!</translation>
    </message>
    <message>
        <source>Player {number} ({fighter})</source>
        <translation>Jogador {number} ({fighter})</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quartas de final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinais</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>{n} copa vencida</numerusform>
            <numerusform>{n} copas vencidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The CPU won the bracket</source>
        <translation>A CPU venceu a copa</translation>
    </message>
    <message>
        <source>Won the bracket</source>
        <translation>Copa vencida</translation>
    </message>
    <message>
        <source>Player {number} won the bracket</source>
        <translation>O jogador {number} venceu a copa</translation>
    </message>
    <message>
        <source>Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who take turns at this device. The bracket is saved between matches.</source>
        <translation>Oito lutadores se enfrentam em pares e quem perde está fora. De um a oito são pessoas, que se revezam neste dispositivo. A copa é salva entre as lutas.</translation>
    </message>
    <message>
        <source>Eight fighters, up to eight players, and one champion.</source>
        <translation>Oito lutadores, até oito jogadores e um campeão.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Clear Arcade to play as this fighter.</source>
        <translation>Conclua o Arcade para jogar com este lutador.</translation>
    </message>
    <message>
        <source>A dummy, lessons, and five combo trials a fighter.</source>
        <translation>Um boneco, lições e cinco desafios de combo por lutador.</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Rounds perdidos</translation>
    </message>
    <message>
        <source>Rising Flame</source>
        <translation>Chama Ascendente</translation>
    </message>
    <message>
        <source>Flash Step</source>
        <translation>Passo Relâmpago</translation>
    </message>
    <message>
        <source>Ice Mirror</source>
        <translation>Espelho de Gelo</translation>
    </message>
    <message>
        <source>Shadow Hook</source>
        <translation>Gancho Sombrio</translation>
    </message>
    <message>
        <source>Bear Hug</source>
        <translation>Abraço de Urso</translation>
    </message>
    <message>
        <source>Bull Rush</source>
        <translation>Investida</translation>
    </message>
    <message>
        <source>Mountain Drop</source>
        <translation>Desabamento</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Chicote de Cipó</translation>
    </message>
    <message>
        <source>Seed Trap</source>
        <translation>Semente-Armadilha</translation>
    </message>
    <message>
        <source>Bramble Wheel</source>
        <translation>Roda de Espinhos</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Lufada</translation>
    </message>
    <message>
        <source>Updraft</source>
        <translation>Vento Ascendente</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Mergulho</translation>
    </message>
    <message>
        <source>Cyclone</source>
        <translation>Ciclone</translation>
    </message>
    <message>
        <source>All-rounder with a fireball and a flaming uppercut.</source>
        <translation>Versátil, com bola de fogo e gancho flamejante.</translation>
    </message>
    <message>
        <source>Hope you dressed for the heat.</source>
        <translation>Espero que tenha vindo com roupa de calor.</translation>
    </message>
    <message>
        <source>The prize buys the old gym its roof back. Every evening, Blaze shows the street’s children how to keep their guard up. Nobody pays.</source>
        <translation>O prêmio devolve o telhado à velha academia. Toda noite, Blaze ensina as crianças da rua a manter a guarda alta. Ninguém paga.</translation>
    </message>
    <message>
        <source>Rushes through projectiles, and strikes from behind.</source>
        <translation>Atravessa projéteis e ataca pelas costas.</translation>
    </message>
    <message>
        <source>Blink, and you will miss your own defeat.</source>
        <translation>Se piscar, perde a própria derrota.</translation>
    </message>
    <message>
        <source>The storm has put out every light in town. Volt runs one lap of the power lines, and is home before the kettle has boiled.</source>
        <translation>A tempestade apagou a cidade inteira. Volt dá uma volta pelos fios elétricos e chega em casa antes de a chaleira ferver.</translation>
    </message>
    <message>
        <source>Patient fighter who freezes whoever attacks first.</source>
        <translation>Espera com paciência e congela quem ataca primeiro.</translation>
    </message>
    <message>
        <source>Come on, then. I have all winter.</source>
        <translation>Pode vir. Tenho o inverno todo.</translation>
    </message>
    <message>
        <source>Glacier carries the trophy up to Aurora Pass, and sets it in the snow. It makes a fine feeder for the birds.</source>
        <translation>Glacier leva o troféu ao Passo Boreal e o deixa na neve. Dá um ótimo comedouro de pássaros.</translation>
    </message>
    <message>
        <source>You have climbed a long way, only to fall.</source>
        <translation>Você subiu tanto só para cair.</translation>
    </message>
    <message>
        <source>No challenger is left. For the first time in years, Onyx takes the stairs down, and finds that the noodle stall is still open.</source>
        <translation>Não resta nenhum desafiante. Pela primeira vez em anos, Onyx desce as escadas e descobre que a barraca de macarrão ainda está aberta.</translation>
    </message>
    <message>
        <source>Slow grappler whose grabs cannot be blocked or broken.</source>
        <translation>Lutador lento cujos agarrões não se bloqueiam nem se quebram.</translation>
    </message>
    <message>
        <source>Come here. You look like you need a hug.</source>
        <translation>Vem cá. Acho que você precisa de um abraço.</translation>
    </message>
    <message>
        <source>Granite spends the prize on a bakery. The dough has never been so well kneaded, and no customer has ever complained.</source>
        <translation>Granite gasta o prêmio numa padaria. A massa nunca foi tão bem sovada, e nenhum freguês jamais reclamou.</translation>
    </message>
    <message>
        <source>Trapper who sows the ground, and lashes from afar.</source>
        <translation>Semeia armadilhas no chão e chicoteia de longe.</translation>
    </message>
    <message>
        <source>Mind where you step. I have been gardening.</source>
        <translation>Olhe onde pisa. Andei plantando.</translation>
    </message>
    <message>
        <source>The seeds that missed come up in spring. By summer the rooftops are one garden, and Thistle has a hammock in the middle of it.</source>
        <translation>As sementes que erraram brotam na primavera. No verão, os telhados são um só jardim, e Thistle tem uma rede bem no meio.</translation>
    </message>
    <message>
        <source>Lives in the air, with a second jump and a dive.</source>
        <translation>Vive no ar, com pulo duplo e mergulho.</translation>
    </message>
    <message>
        <source>Look up. No, higher.</source>
        <translation>Olhe para cima. Não, mais alto.</translation>
    </message>
    <message>
        <source>From the highest roof, Gale can see another city, with higher ones. The trophy is found on the ledge, with a note: “Too heavy.”</source>
        <translation>Do telhado mais alto, Gale vê outra cidade, com telhados ainda mais altos. O troféu aparece na beirada, com um bilhete: “Pesado demais.”</translation>
    </message>
    <message>
        <source>Sixty-second rounds of punches, kicks and specials.</source>
        <translation>Rounds de sessenta segundos com socos, chutes e especiais.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>A code has {length} letters and digits.</source>
        <translation>Um código tem {length} letras e dígitos.</translation>
    </message>
    <message>
        <source>No code has those characters. Check each one.</source>
        <translation>Nenhum código tem esses caracteres. Confira cada um.</translation>
    </message>
    <message>
        <source>Finding a way for your friend to reach you…</source>
        <translation>Procurando um caminho até você…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Chamando seu amigo…</translation>
    </message>
    <message>
        <source>This answer link is a last try. If nothing happens when your friend opens it, cancel.</source>
        <translation>Este link de resposta é uma última tentativa. Se nada acontecer quando seu amigo abrir, cancele.</translation>
    </message>
    <message>
        <source>One more step: send your friend this answer link, and wait here. You meet as soon as they open it.</source>
        <translation>Mais um passo: mande este link de resposta ao seu amigo e espere aqui. Vocês se encontram assim que ele abrir.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Oi!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Mandou bem!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Valeu!</translation>
    </message>
    <message>
        <source>All time against {name}: {wins}–{losses}</source>
        <translation>Histórico contra {name}: {wins}–{losses}</translation>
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
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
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
        <translation>Ações</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>steady damage</source>
        <translation>dano certo</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>big hit, shaky aim</source>
        <translation>forte, pode errar</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>halve next hit</source>
        <translation>metade do dano</translation>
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
        <translation>Digite um nome ou endereço com a porta, como example.org:7777.</translation>
    </message>
</context>
<context>
    <name>BattleBadge</name>
    <message>
        <source>BATTLE</source>
        <comment>over its number, on a small badge</comment>
        <translation>LUTA</translation>
    </message>
</context>
<context>
    <name>BattleHud</name>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Pular</translation>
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
        <translation>VOCÊ</translation>
    </message>
    <message>
        <source>Attack +%1</source>
        <comment>a bonus to damage</comment>
        <translation>Ataque +%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio %1</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energia %1</translation>
    </message>
    <message>
        <source>Intent: Attack %1</source>
        <comment>the enemy will attack for this damage</comment>
        <translation>Plano: ataque %1</translation>
    </message>
    <message>
        <source>Intent: Charge</source>
        <comment>the enemy will charge up an attack</comment>
        <translation>Plano: carregar</translation>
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
        <translation>No banco do rival: %1, com %2 PV.</translation>
    </message>
    <message>
        <source>Round %1 · Overtime</source>
        <translation>Rodada %1 · Prorrogação</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Rival deals %1</source>
        <translation>O rival causa %1</translation>
    </message>
    <message>
        <source>The habit above tells what is coming. Guard a Burst to counter it.</source>
        <translation>A mania acima avisa o que vem. Use Guarda contra uma Rajada para revidar.</translation>
    </message>
    <message>
        <source>Point at a move, or hold it, to read what it does.</source>
        <translation>Aponte para um golpe, ou segure-o, para ler o que ele faz.</translation>
    </message>
    <message>
        <source>▲ deals more and takes less. When you see ▼, think of switching.</source>
        <translation>▲ causa mais e sofre menos. Se vir ▼, pense em trocar.</translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message>
        <source>Potions</source>
        <translation>Poções</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilhas</translation>
    </message>
    <message>
        <source>Draw %1 · Discard %2</source>
        <comment>the sizes of the piles</comment>
        <translation>Compra %1 · Descarte %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Cards &amp; Upgrades</source>
        <translation>Cartas e melhorias</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Enemy block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio inimigo %1</translation>
    </message>
    <message>
        <source>Show upgrades</source>
        <translation>Ver melhorias</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Jornadas</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Draw pile %1 · Discard pile %2</source>
        <translation>Compra %1 · Descarte %2</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Melhorias</translation>
    </message>
    <message>
        <source>Win a battle to earn one.</source>
        <comment>an upgrade</comment>
        <translation>Vença uma batalha para ganhar uma.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Desafio QR</translation>
    </message>
    <message>
        <source>Champion Arena</source>
        <translation>Arena do Campeão</translation>
    </message>
    <message>
        <source>Solo Arena</source>
        <translation>Arena Solo</translation>
    </message>
    <message>
        <source>Challenge · %1</source>
        <comment>%1 is a trainer&apos;s name</comment>
        <translation>Desafio · %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
</context>
<context>
    <name>BoonDialog</name>
    <message>
        <source>Choose a boon</source>
        <translation>Escolha um dom</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>It lasts for this run. Choices left: %1</source>
        <translation>Dura a jornada toda. Escolhas restantes: %1</translation>
    </message>
    <message>
        <source>It lasts for this run.</source>
        <translation>Dura a jornada toda.</translation>
    </message>
</context>
<context>
    <name>Boons</name>
    <message>
        <source>Choose a boon</source>
        <translation>Escolha um dom</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>Choose one of three, whenever you like.</source>
        <translation>Escolha um de três, quando quiser.</translation>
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
        <translation>Campeão!</translation>
    </message>
    <message>
        <source>The CPU takes the title</source>
        <translation>A CPU leva o título</translation>
    </message>
    <message>
        <source>Nobody wins this bracket.</source>
        <translation>Ninguém vence esta copa.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>New bracket</source>
        <translation>Nova copa</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Lutem!</translation>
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
        <translation>%1 de dano</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Hold the QR code up to the camera.</source>
        <translation>Mostre o código QR para a câmera.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Costs %1.</source>
        <extracomment>%1 is a card&apos;s cost in energy.</extracomment>
        <translation>Custa %1.</translation>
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
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Compendium</source>
        <translation>Compêndio</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Desafio de amigo</translation>
    </message>
</context>
<context>
    <name>ChallengeTray</name>
    <message>
        <source>Challenge from %1: %2.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures.</extracomment>
        <translation>Desafio de %1: %2.</translation>
    </message>
    <message>
        <source>Got a challenge? Paste or drop its link or its QR picture.</source>
        <translation>Recebeu um desafio? Cole ou solte o link ou a imagem QR.</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Colar link</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>Abrir imagem</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
</context>
<context>
    <name>CharacterSelect</name>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Jogador %1, escolha seu lutador.</translation>
    </message>
    <message>
        <source>Choose your fighter — the CPU will pick one too.</source>
        <translation>Escolha seu lutador — a CPU também vai escolher.</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>J%1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Start Fight</source>
        <translation>Lutar</translation>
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
            <numerusform>%Ln moeda</numerusform>
            <numerusform>%Ln moedas</numerusform>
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
        <translation>Compêndio</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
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
        <translation>Obtenha isto para desbloquear:</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Seu retrospecto</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>Nenhum jogo terminado ainda.</translation>
    </message>
</context>
<context>
    <name>ConnectionProblem</name>
    <message>
        <source>The relay does not answer.</source>
        <translation>O relay não responde.</translation>
    </message>
</context>
<context>
    <name>ContinueDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Jornadas</translation>
    </message>
</context>
<context>
    <name>CreatureFacts</name>
    <message>
        <source>HP %1 · Strike %2 · Burst %3 · Speed %4</source>
        <translation>PV %1 · Golpe %2 · Rajada %3 · Vel. %4</translation>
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
        <translation>%1, nível %2, %3 de %4 PV.</translation>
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
        <translation>Seu recorde de hoje: %1</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Your deck</source>
        <translation>Seu deck</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Melhorar uma carta</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Remover uma carta</translation>
    </message>
    <message>
        <source>Copy a card</source>
        <translation>Copiar uma carta</translation>
    </message>
    <message>
        <source>Another %1 will join your deck.</source>
        <comment>a card</comment>
        <translation>Outra cópia de %1 vai entrar no seu deck.</translation>
    </message>
    <message>
        <source>Pick the card to copy.</source>
        <translation>Escolha a carta para copiar.</translation>
    </message>
    <message>
        <source>Pick the card to lose.</source>
        <translation>Escolha a carta que vai sair.</translation>
    </message>
    <message>
        <source>Pick a card to see its upgrade.</source>
        <translation>Escolha uma carta para ver a melhoria.</translation>
    </message>
    <message>
        <source>One %1 will leave your deck.</source>
        <comment>a card</comment>
        <translation>Uma cópia de %1 vai sair do seu deck.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Essa carta já foi melhorada.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <comment>a card</comment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Upgrade it</source>
        <comment>a card</comment>
        <translation>Melhorar</translation>
    </message>
    <message>
        <source>Copy it</source>
        <comment>a card</comment>
        <translation>Copiar</translation>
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
        <translation>Frio</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Ruína</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Raridade</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Cards in the deck, by cost</source>
        <translation>Cartas do deck, por custo</translation>
    </message>
    <message>
        <source>Cost %1: %2</source>
        <comment>a cost and its number of cards</comment>
        <translation>Custo %1: %2</translation>
    </message>
</context>
<context>
    <name>DefeatDialog</name>
    <message>
        <source>Run over</source>
        <comment>the run has ended</comment>
        <translation>Fim da jornada</translation>
    </message>
    <message>
        <source>Run over.</source>
        <comment>the run has ended</comment>
        <translation>Fim da jornada.</translation>
    </message>
    <message>
        <source>%1 beat you in round %2.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>%1 venceu você na rodada %2.</translation>
    </message>
    <message>
        <source>New best: round %1</source>
        <translation>Novo recorde: rodada %1</translation>
    </message>
    <message>
        <source>Your best: round %1</source>
        <translation>Seu recorde: rodada %1</translation>
    </message>
    <message>
        <source>You keep all your gold, cards, gear and XP.</source>
        <translation>Você mantém todo o ouro, as cartas, os itens e o XP.</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>E agora?</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Loja</translation>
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
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Ping %1 ms</source>
        <translation>Ping %1 ms</translation>
    </message>
    <message>
        <source>%1 of packets lost</source>
        <translation>%1 de pacotes perdidos</translation>
    </message>
    <message>
        <source>Connected to</source>
        <translation>Conectado a</translation>
    </message>
    <message>
        <source>The invitation leads to</source>
        <translation>O convite leva a</translation>
    </message>
    <message>
        <source>A longer delay is smoother on a slow connection.</source>
        <translation>Um atraso maior fica mais suave numa conexão lenta.</translation>
    </message>
    <message>
        <source>Input delay, in frames</source>
        <translation>Atraso de comando, em quadros</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.</source>
        <translation>Um computador na internet que repassa a partida entre vocês, para o próximo convite ou código de sala. Deixe vazio para usar o do seu servidor de ranking, ou nenhum.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relay</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Host with a link only</source>
        <translation>Criar sala só com link</translation>
    </message>
    <message>
        <source>For a friend on your network. Nothing is sent until they join.</source>
        <translation>Para um amigo na sua rede. Nada é enviado até ele entrar.</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Send to another device</source>
        <translation>Enviar a outro aparelho</translation>
    </message>
    <message>
        <source>Open this screen on both devices, on the same network. Both end up with all your progress.</source>
        <translation>Abra esta tela nos dois aparelhos, na mesma rede. Os dois ficam com todo o seu progresso.</translation>
    </message>
    <message>
        <source>On one device</source>
        <translation>Em um aparelho</translation>
    </message>
    <message>
        <source>Devices on this network then see it as %1.</source>
        <translation>Os aparelhos desta rede passam a vê-lo como %1.</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Mostrar um código</translation>
    </message>
    <message>
        <source>On the other</source>
        <translation>No outro</translation>
    </message>
    <message>
        <source>Find the first device, or scan its code. Devices on this network see that you are looking.</source>
        <translation>Procure o primeiro aparelho ou escaneie o código dele. Os aparelhos desta rede veem que você está procurando.</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>Procurar por perto</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Colar link</translation>
    </message>
    <message>
        <source>On the other device, scan this. Or press Find nearby, choose %1, and type the code.</source>
        <translation>Escaneie isto com o outro aparelho. Ou toque em “Procurar por perto”, escolha %1 e digite o código.</translation>
    </message>
    <message>
        <source>Nothing yet. The other device must show its code, on the same network.</source>
        <translation>Nada ainda. O outro aparelho deve estar mostrando o código, na mesma rede.</translation>
    </message>
    <message>
        <source>This is the code that the other device shows. No progress is sent until both confirm.</source>
        <translation>Este é o código que o outro aparelho mostra. Nenhum progresso é enviado até os dois confirmarem.</translation>
    </message>
    <message>
        <source>Type the code that %1 shows.</source>
        <translation>Digite o código que %1 mostra.</translation>
    </message>
    <message>
        <source>Merge your progress with %1?</source>
        <translation>Mesclar seu progresso com %1?</translation>
    </message>
    <message>
        <source>Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.</source>
        <translation>Cada aparelho recebe uma cópia do outro e salva um backup antes. Os ajustes e seu nome no ranking ficam onde estão.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Chamando…</translation>
    </message>
    <message>
        <source>Waiting for %1 to confirm…</source>
        <translation>Esperando %1 confirmar…</translation>
    </message>
    <message>
        <source>Sending… %1</source>
        <translation>Enviando… %1</translation>
    </message>
    <message>
        <source>This device now has the progress of both.</source>
        <translation>Este aparelho agora tem o progresso dos dois.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Mesclar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Take the other’s</source>
        <comment>device&apos;s progress</comment>
        <translation>Usar o do outro</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Escaneie o código</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Enter floor %1: %2</source>
        <translation>Entrar no andar %1: %2</translation>
    </message>
    <message>
        <source>Floor %1, taken: %2</source>
        <translation>Andar %1, escolhido: %2</translation>
    </message>
    <message>
        <source>Floor %1: %2</source>
        <translation>Andar %1: %2</translation>
    </message>
</context>
<context>
    <name>EdgeMark</name>
    <message>
        <source>strong</source>
        <translation>forte</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>fraco</translation>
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
        <translation>+%1 de bloqueio</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>+%1 PV</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>PV cheios</translation>
    </message>
    <message>
        <source>+%1 energy</source>
        <translation>+%1 de energia</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 de ouro</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Nível %1!</translation>
    </message>
    <message>
        <source>%1 absorbed</source>
        <comment>damage</comment>
        <translation>%1 absorvido</translation>
    </message>
    <message>
        <source>+%1 shield</source>
        <translation>+%1 de escudo</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Atordoado!</translation>
    </message>
    <message>
        <source>−%1 energy</source>
        <translation>−%1 de energia</translation>
    </message>
    <message>
        <source>−%1 attack</source>
        <comment>attack strength lost</comment>
        <translation>−%1 de ataque</translation>
    </message>
    <message>
        <source>Charging!</source>
        <comment>the enemy charges up an attack</comment>
        <translation>Carregando!</translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation>Maldição!</translation>
    </message>
    <message>
        <source>−%1 thorns</source>
        <comment>HP lost to the enemy&apos;s thorns</comment>
        <translation>−%1 por espinhos</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln ponto</numerusform>
            <numerusform>+%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 attack</source>
        <comment>attack strength gained</comment>
        <translation>+%1 de ataque</translation>
    </message>
    <message>
        <source>+%1 might</source>
        <translation>+%1 de força</translation>
    </message>
    <message>
        <source>+%1 poison</source>
        <translation>+%1 de veneno</translation>
    </message>
    <message>
        <source>Exposed!</source>
        <translation>Exposto!</translation>
    </message>
    <message>
        <source>Chilled!</source>
        <translation>Gelado!</translation>
    </message>
    <message>
        <source>It rises again!</source>
        <translation>Ele se ergue!</translation>
    </message>
    <message>
        <source>Score +%1</source>
        <translation>Pontos +%1</translation>
    </message>
    <message>
        <source>Upgraded!</source>
        <translation>Melhorada!</translation>
    </message>
    <message>
        <source>Removed!</source>
        <translation>Removida!</translation>
    </message>
    <message>
        <source>Echo!</source>
        <translation>Eco!</translation>
    </message>
    <message>
        <source>Empowered!</source>
        <translation>Mais poder!</translation>
    </message>
    <message>
        <source>+%1 bomb</source>
        <translation>+%1 de bomba</translation>
    </message>
    <message>
        <source>Dazed!</source>
        <translation>Atordoado!</translation>
    </message>
    <message>
        <source>Brittle!</source>
        <translation>Frágil!</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Ele se inflama!</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>Bum!</translation>
    </message>
    <message>
        <source>−%1 HP</source>
        <translation>−%1 PV</translation>
    </message>
    <message>
        <source>Strong!</source>
        <comment>a hit on a type that it beats</comment>
        <translation>Forte!</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a hit on a type that beats it</comment>
        <translation>Fraco</translation>
    </message>
    <message>
        <source>Counter!</source>
        <comment>an answer to a guarded attack</comment>
        <translation>Contragolpe!</translation>
    </message>
    <message>
        <source>Miss!</source>
        <comment>an attack missed</comment>
        <translation>Errou!</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Crown claimed!</source>
        <translation>Coroa conquistada!</translation>
    </message>
    <message>
        <source>%1 has fallen, and the ladder is yours.</source>
        <comment>%1 is an enemy</comment>
        <translation>%1 caiu, e a escada é sua.</translation>
    </message>
    <message>
        <source>You reached battle %1, where %2 ended your climb.</source>
        <comment>%2 is an enemy</comment>
        <translation>Você chegou à batalha %1, onde %2 encerrou sua subida.</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Fim da jornada</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>Pontuação final: %1.</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Pontuação final: %1</translation>
    </message>
    <message>
        <source>Your best run yet</source>
        <translation>Sua melhor jornada</translation>
    </message>
    <message>
        <source>Number %1 on your leaderboard</source>
        <translation>Posição %1 no seu ranking</translation>
    </message>
    <message>
        <source>Ladder %1 is open. Its twist is %2</source>
        <extracomment>%2 names and describes an extra rule, and ends with its own full stop.</extracomment>
        <translation>A escada %1 abriu. O truque dela é %2</translation>
    </message>
    <message>
        <source>Climb Ladder %1</source>
        <translation>Subir a escada %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>%1, the champion</source>
        <translation>%1 leva o título</translation>
    </message>
    <message>
        <source>You can now play as %1.</source>
        <translation>Agora você pode jogar com %1.</translation>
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
        <translation>Sem estados</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>PV %1/%2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Phase 2</source>
        <translation>Fase 2</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Chefe</translation>
    </message>
    <message>
        <source>Threat +%1</source>
        <comment>%1 is a percentage</comment>
        <translation>Perigo +%1</translation>
    </message>
</context>
<context>
    <name>EnemyPlate</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio %1</translation>
    </message>
</context>
<context>
    <name>EnergyOrb</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilhas</translation>
    </message>
    <message>
        <source>Draw %1
Discard %2</source>
        <extracomment>How many cards the draw pile and the discard pile hold.</extracomment>
        <translation>Compra %1
Descarte %2</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Energia %1</translation>
    </message>
</context>
<context>
    <name>ErrorLogDialog</name>
    <message>
        <source>Error log</source>
        <translation>Registro de erros</translation>
    </message>
    <message>
        <source>The latest lines of %1</source>
        <extracomment>%1 is a file&apos;s path.</extracomment>
        <translation>As últimas linhas de %1</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <translation>Nenhum erro foi registrado.</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Copiar tudo</translation>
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
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>ExitButton</name>
    <message>
        <source>Back to the arcade</source>
        <translation>Voltar ao fliperama</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>It can be merged.</source>
        <translation>Pode ser fundida.</translation>
    </message>
    <message>
        <source>%1 · Merge!</source>
        <comment>%1 is a count or a power</comment>
        <translation>%1 · Fundir!</translation>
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
        <translation>O inimigo mostra a próxima ação. Bloqueie ou seja mais rápido.</translation>
    </message>
    <message>
        <source>Your turn ends once you cannot play a card. You can also end it early.</source>
        <translation>O turno acaba quando não dá para pagar nenhuma carta, ou antes, se quiser.</translation>
    </message>
    <message>
        <source>Tap an enemy to aim at it, or drag a card onto it.</source>
        <translation>Toque em um inimigo para mirar ou arraste uma carta até ele.</translation>
    </message>
    <message>
        <source>Your relics work by themselves, and light up when they do.</source>
        <translation>Suas relíquias agem sozinhas e se acendem quando agem.</translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message>
        <source>Champion!</source>
        <translation>Campeão!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>Continuar?</translation>
    </message>
    <message>
        <source>Score %1, a record!</source>
        <translation>%1 pontos, um recorde!</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>Resta %Ln ficha.</numerusform>
            <numerusform>Restam %Ln fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>Resta %Ln ficha. Ela custa %1 pontos.</numerusform>
            <numerusform>Restam %Ln fichas. Esta custa %1 pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Lutadores</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next fight</source>
        <translation>Próxima luta</translation>
    </message>
    <message>
        <source>Not now</source>
        <comment>leaves the offer of a continue open</comment>
        <translation>Agora não</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>%1. %2 Speed %3, health %4.</source>
        <extracomment>%1 is the name of a fighter&apos;s special move, and %2 a sentence on it.</extracomment>
        <translation>%1. %2 Velocidade %3, vida %4.</translation>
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
        <translation>Especial pronto</translation>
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
        <translation>Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Use a mouse, a keyboard or a touch screen to choose a file.</source>
        <translation>Use um mouse, um teclado ou uma tela de toque para escolher um arquivo.</translation>
    </message>
</context>
<context>
    <name>Foe</name>
    <message>
        <source>%1, your target</source>
        <comment>an enemy</comment>
        <translation>%1, seu alvo</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <comment>an enemy</comment>
        <translation>Mirar em %1</translation>
    </message>
</context>
<context>
    <name>FriendsRunDialog</name>
    <message>
        <source>There is nothing to paste. Copy your friend’s link first.</source>
        <translation>Não há nada para colar. Copie antes o link do seu amigo.</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Desafio de amigo</translation>
    </message>
    <message>
        <source>Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.</source>
        <translation>Cole o link ou o código QR de um amigo, ou abra um arquivo de replay. Depois assista à jornada ou tente superá-la.</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>verb</comment>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semente</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Replays and QR codes (*.json *.png *.jpg)</source>
        <translation>Replays e códigos QR (*.json *.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Jornadas</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Give up this run?</source>
        <translation>Desistir desta jornada?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Continuar lutando</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>You are in round %1. You keep your gold, cards, gear and XP.</source>
        <translation>Você está na rodada %1. Você mantém o ouro, as cartas, os itens e o XP.</translation>
    </message>
    <message>
        <source>Give up this climb?</source>
        <translation>Desistir desta subida?</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>Continuar subindo</translation>
    </message>
    <message>
        <source>Open a picture of a challenge</source>
        <translation>Abrir a imagem de um desafio</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</source>
        <translation>Imagens (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Save your challenge</source>
        <translation>Salvar seu desafio</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imagens PNG (*.png)</translation>
    </message>
    <message>
        <source>Scan a challenge</source>
        <translation>Ler um desafio</translation>
    </message>
    <message>
        <source>Give up this battle?</source>
        <translation>Desistir desta batalha?</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Chegou um desafio</translation>
    </message>
    <message>
        <source>%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures. New Run is a button.</extracomment>
        <translation>%1 traz %2. Sair é desistir desta batalha. Se você continuar lutando, o desafio espera em Reiniciar.</translation>
    </message>
    <message>
        <source>Leave battle</source>
        <translation>Sair da batalha</translation>
    </message>
    <message>
        <source>Give up your run?</source>
        <translation>Desistir da sua jornada?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>HIT</source>
        <comment>verb, on a small round button</comment>
        <translation>BATER</translation>
    </message>
    <message>
        <source>GUARD</source>
        <comment>verb, on a small round button</comment>
        <translation>GUARDA</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Your run is saved, but this fight will start again.</source>
        <translation>Sua jornada está salva, mas esta luta vai recomeçar.</translation>
    </message>
    <message>
        <source>Choose your fighter, and beat the other six.</source>
        <translation>Escolha seu lutador e vença os outros seis.</translation>
    </message>
    <message>
        <source>Start Arcade</source>
        <translation>Iniciar Arcade</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>in the online room</comment>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>The match goes on while you read this. Leaving ends it for both of you.</source>
        <translation>A partida continua enquanto você lê. Sair a encerra para os dois.</translation>
    </message>
    <message>
        <source>Your rival is still here.</source>
        <translation>Seu rival ainda está aqui.</translation>
    </message>
    <message>
        <source>Your link will stop working.</source>
        <translation>Seu link vai parar de funcionar.</translation>
    </message>
    <message>
        <source>Waiting for your rival…</source>
        <translation>Esperando seu rival…</translation>
    </message>
    <message>
        <source>%1 wants to play</source>
        <translation>%1 quer jogar</translation>
    </message>
    <message>
        <source>Anyone can choose any name. Accept if you are expecting them.</source>
        <translation>Qualquer um pode escolher qualquer nome. Aceite se você espera essa pessoa.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Accept</source>
        <comment>a guest</comment>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Your Rival Wins!</source>
        <translation>Seu rival venceu!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <comment>a player</comment>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your rival wants a rematch.</source>
        <translation>Seu rival quer revanche.</translation>
    </message>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Aperte Revanche ou volte à escolha de lutador.</translation>
    </message>
    <message>
        <source>Choose your fighter, and try every move on a dummy.</source>
        <translation>Escolha seu lutador e teste cada golpe num boneco.</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Fazer as lições</translation>
    </message>
    <message>
        <source>Combo trials</source>
        <translation>Desafios de combo</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Jogador %1, escolha seu lutador.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Próximo jogador</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>Sortear as chaves</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Menos jogadores</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Mais jogadores</translation>
    </message>
    <message>
        <source>To the bracket</source>
        <translation>Ver as chaves</translation>
    </message>
    <message>
        <source>Choose your fighter, your rival and the stage.</source>
        <translation>Escolha lutador, rival e cenário.</translation>
    </message>
    <message>
        <source>Previous rival</source>
        <translation>Rival anterior</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Cenário anterior</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Próximo cenário</translation>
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
        <translation>As traduções foram feitas por um modelo de IA e ainda não foram revisadas por falantes nativos.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>On a small screen, text grows as far as it fits.</source>
        <translation>Em uma tela pequena, o texto cresce até onde couber.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>sound effects</comment>
        <translation>Efeitos</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volume dos efeitos</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>of the graphics</comment>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Auto is High on this device: it adds soft shadows, glow and reflections.</source>
        <translation>Auto é Alta neste aparelho: traz sombras suaves, brilho e reflexos.</translation>
    </message>
    <message>
        <source>Auto is Low on this device. High needs a faster graphics card.</source>
        <translation>Auto é Baixa neste aparelho. Alta exige uma placa de vídeo mais rápida.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>graphics quality</comment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>graphics quality</comment>
        <translation>Baixa</translation>
    </message>
    <message>
        <source>High</source>
        <comment>graphics quality</comment>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidade da animação</translation>
    </message>
    <message>
        <source>For the turn-based games.</source>
        <translation>Para os jogos por turnos.</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>animation speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Instant</source>
        <comment>animation speed</comment>
        <translation>Direta</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimento</translation>
    </message>
    <message>
        <source>No shaking, and no full-screen flashes.</source>
        <translation>Sem tremores nem clarões em tela cheia.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Each shows once. Switch them off and on to see them again.</source>
        <translation>Cada uma aparece uma vez. Desligue e ligue para vê-las de novo.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>%1 does the same, anywhere.</source>
        <translation>%1 faz o mesmo, em qualquer lugar.</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>API gráfica</translation>
    </message>
    <message>
        <source>Try another if the picture is wrong. It applies at the next start.</source>
        <translation>Tente outra se a imagem estiver errada. Vale na próxima abertura.</translation>
    </message>
    <message>
        <source>Default</source>
        <comment>graphics API</comment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.</source>
        <translation>Ele informa a este aparelho seu endereço na internet quando você joga com um amigo de longe. O padrão é %1.</translation>
    </message>
    <message>
        <source>STUN server</source>
        <translation>Servidor STUN</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Registro de erros</translation>
    </message>
    <message>
        <source>Attach it when you report a bug.</source>
        <translation>Envie-o junto ao relatar um problema.</translation>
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
        <translation>%1, onde a jornada acabou</translation>
    </message>
    <message>
        <source>%1, at its end</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, ao final</translation>
    </message>
    <message>
        <source>You have beaten %1</source>
        <comment>a score</comment>
        <translation>Você superou %1</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <comment>a score</comment>
        <translation>Meta: %1</translation>
    </message>
</context>
<context>
    <name>GiveUp</name>
    <message>
        <source>Give up this run?</source>
        <translation>Desistir desta jornada?</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>It will be gone, and is not scored.</source>
        <translation>Ela será perdida e não conta pontos.</translation>
    </message>
    <message>
        <source>Give up this run?</source>
        <translation>Desistir desta jornada?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Nearby</source>
        <translation>Por perto</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.</source>
        <translation>Ninguém ainda. Seu amigo deve tocar em “Criar sala”, na mesma rede. Se ela esconde os aparelhos, use o link dele.</translation>
    </message>
    <message>
        <source>%1 invites you to a match.</source>
        <translation>%1 convida você para uma partida.</translation>
    </message>
    <message>
        <source>You are invited to a match.</source>
        <translation>Você recebeu um convite para uma partida.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept…</source>
        <translation>Esperando %1 aceitar…</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Chamando…</translation>
    </message>
    <message>
        <source>Copy answer link</source>
        <translation>Copiar resposta</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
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
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Grau %1</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Hall da Fama</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to put your squad on this stage.</source>
        <translation>O palco espera. Vença oito treinadores e a Campeã, e sua equipe ficará aqui.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <comment>of cards</comment>
        <translation>Sua mão</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Daily %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%1 is the Daily Ladder&apos;s date, and %3 an enemy.</extracomment>
        <translation>%1 · Batalha %2: %3 barra sua subida</translation>
    </message>
    <message>
        <source>Ladder %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%3 is an enemy.</extracomment>
        <translation>Escada %1 · Batalha %2: %3 barra sua subida</translation>
    </message>
    <message>
        <source>Battle %1: %2 blocks your climb</source>
        <extracomment>%2 is an enemy.</extracomment>
        <translation>Batalha %1: %2 barra sua subida</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <extracomment>%1 is a button&apos;s name.</extracomment>
        <translation>Controle %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Toque e mouse</translation>
    </message>
    <message>
        <source>Use the round buttons at the bottom. You can hold several at once.</source>
        <translation>Segure os botões redondos embaixo. Dá para usar vários dedos ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Tap a card or a button. Hover or long-press on anything to see what it does.</source>
        <translation>Toque numa carta ou botão. Segure o dedo ou pare o ponteiro sobre algo para ver a explicação.</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>keys and buttons</comment>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Mover o foco</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>Setas</translation>
    </message>
    <message>
        <source>D-pad</source>
        <comment>gamepad button</comment>
        <translation>Direcional</translation>
    </message>
    <message>
        <source>Press it</source>
        <comment>the focused control</comment>
        <translation>Apertar</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Sair do jogo</translation>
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
        <translation>Escolha seu herói</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Lower ascension</source>
        <translation>Provação mais baixa</translation>
    </message>
    <message>
        <source>Ascension %1</source>
        <translation>Provação %1</translation>
    </message>
    <message>
        <source>Higher ascension</source>
        <translation>Provação mais alta</translation>
    </message>
    <message>
        <source>Each win with a hero opens the next ascension, which adds a rule and scores more.</source>
        <translation>Cada vitória com um herói abre a próxima provação, que soma uma regra e dá mais pontos.</translation>
    </message>
    <message>
        <source>Begin the climb</source>
        <translation>Começar a subida</translation>
    </message>
</context>
<context>
    <name>HeroPlate</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Play a card. It costs the energy in its corner.</source>
        <translation>Jogue uma carta. Ela custa a energia do canto.</translation>
    </message>
    <message>
        <source>End the turn to refill your energy.</source>
        <translation>Encerre o turno para recarregar a energia.</translation>
    </message>
    <message>
        <source>This enemy has a pattern. Read its next move.</source>
        <translation>Este inimigo tem um padrão. Veja a próxima ação dele.</translation>
    </message>
    <message>
        <source>You have a boon to choose.</source>
        <translation>Um dom espera por você, quando quiser.</translation>
    </message>
    <message>
        <source>You can afford a card pack in the shop.</source>
        <translation>Você já pode comprar um pacote na loja.</translation>
    </message>
    <message>
        <source>Spend your new point under Skills.</source>
        <translation>Gaste seu novo ponto em Talentos.</translation>
    </message>
    <message>
        <source>Spend your energy, and the turn ends.</source>
        <translation>Gaste sua energia, e o turno acaba.</translation>
    </message>
    <message>
        <source>Wounds carry over. Block what you can.</source>
        <translation>Os ferimentos ficam. Bloqueie o que puder.</translation>
    </message>
    <message>
        <source>You and your rival choose at the same time.</source>
        <translation>Seu rival escolhe a ação junto com você.</translation>
    </message>
    <message>
        <source>%1 is hurt. Heal it, or send out another.</source>
        <translation>%1 está com poucos PV. Cure ou troque.</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>finished ones</comment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Finish a run, a battle or a match, and it is kept here.</source>
        <translation>Termine uma jornada, batalha ou partida, e ela fica guardada aqui.</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Lendo os replays…</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Os mais novos</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Mais novos</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Mais antigos</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Os mais antigos</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Merge this progress?</source>
        <translation>Mesclar este progresso?</translation>
    </message>
    <message>
        <source>Some things cannot be merged. Pick which to keep, and the other is backed up.</source>
        <translation>Algumas coisas não podem ser mescladas. Escolha uma de cada: a outra vai para o backup.</translation>
    </message>
    <message>
        <source>It is merged with your progress. A backup is saved first.</source>
        <translation>Ele é mesclado com o que você tem. Antes, um backup é salvo.</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Mesclar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <comment>my progress</comment>
        <translation>Manter o meu</translation>
    </message>
    <message>
        <source>Take the file’s</source>
        <translation>Usar o do arquivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>O que muda</translation>
    </message>
    <message>
        <source>It gains more, and what you have stays.</source>
        <translation>Entra mais coisa, e o que você tem fica.</translation>
    </message>
    <message>
        <source>Now: %1
After: %2</source>
        <extracomment>%1 and %2 sum up a game&apos;s progress before and after an import.</extracomment>
        <translation>Agora: %1
Depois: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem mudança</translation>
    </message>
</context>
<context>
    <name>InputHistory</name>
    <message>
        <source>Punch</source>
        <translation>Soco</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Agarrão</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Input history</source>
        <translation>Histórico de comandos</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The enemy&apos;s next move</source>
        <translation>A próxima ação do inimigo</translation>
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
        <translation>Cai antes de atacar</translation>
    </message>
    <message>
        <source>Nothing gets through</source>
        <translation>Nada passa</translation>
    </message>
    <message>
        <source>%1 gets through: lethal!</source>
        <translation>Passa %1: letal!</translation>
    </message>
    <message>
        <source>%1 gets through</source>
        <translation>Passa %1</translation>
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
        <translation>Seu amigo toca em “Procurar” e vê você como %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Devices on this network then see your name.</source>
        <translation>Os aparelhos desta rede verão seu nome.</translation>
    </message>
    <message>
        <source>Be seen nearby</source>
        <translation>Visível por perto</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Try without it</source>
        <comment>the relay</comment>
        <translation>Tentar sem ele</translation>
    </message>
    <message>
        <source>Paste answer link</source>
        <translation>Colar resposta</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>%1 %2 move</source>
        <comment>two keys and what they do</comment>
        <translation>%1 %2 andar</translation>
    </message>
    <message>
        <source>%1 jump</source>
        <comment>a key and what it does</comment>
        <translation>%1 pulo</translation>
    </message>
    <message>
        <source>%1 punch</source>
        <comment>a key and what it does</comment>
        <translation>%1 soco</translation>
    </message>
    <message>
        <source>%1 kick</source>
        <comment>a key and what it does</comment>
        <translation>%1 chute</translation>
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
        <translation>%1 agarrão</translation>
    </message>
    <message>
        <source>%1 super</source>
        <comment>a key and what it does</comment>
        <translation>%1 super</translation>
    </message>
    <message>
        <source>hold back to block</source>
        <translation>para trás bloqueia</translation>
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
        <translation>Controle</translation>
    </message>
    <message>
        <source>Choose a button, then press its replacement.</source>
        <translation>Escolha um botão e aperte o novo.</translation>
    </message>
    <message>
        <source>Choose a key, then press its replacement.</source>
        <translation>Escolha uma tecla e aperte a nova.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>The same button clears. Wait to cancel.</source>
        <translation>O mesmo botão apaga. Espere para cancelar.</translation>
    </message>
    <message>
        <source>Backspace clears. Esc cancels.</source>
        <translation>Backspace apaga. Esc cancela.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <comment>%1 is a sentence on a key that two actions share</comment>
        <translation>Conflito: %1</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <comment>an action</comment>
        <translation>Não tem tecla.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Aperte um botão</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Aperte uma tecla</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an action and its key</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <comment>%1 is an action</comment>
        <translation>Adicionar uma tecla a %1</translation>
    </message>
</context>
<context>
    <name>LaddersDialog</name>
    <message>
        <source>Higher ladders</source>
        <translation>Mais escadas</translation>
    </message>
    <message>
        <source>A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run.</source>
        <translation>A coroa de uma escada abre a próxima. Cada uma mantém os truques das anteriores. Escolher uma inicia outra jornada.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <comment>a ladder that you have won</comment>
        <translation>Com coroa.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <comment>a ladder</comment>
        <translation>Trancada.</translation>
    </message>
    <message>
        <source>Claim the crown of the ladder below it first.</source>
        <translation>Conquiste antes a coroa da escada anterior.</translation>
    </message>
</context>
<context>
    <name>LaterStarts</name>
    <message>
        <source>You can skip rounds that you have outgrown, but you miss their gold.</source>
        <translation>Você pode pular as rodadas que já domina, mas perde o ouro delas.</translation>
    </message>
    <message>
        <source>Start at round %1 · Boons: %2</source>
        <translation>Da rodada %1 · Dons: %2</translation>
    </message>
    <message>
        <source>Start at round %1</source>
        <translation>A partir da rodada %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A opens a game  ·  Back opens its menu</source>
        <comment>A and Back are gamepad buttons</comment>
        <translation>A abre um jogo  ·  Back abre o menu dele</translation>
    </message>
    <message>
        <source>Esc returns here  ·  %1 is full screen</source>
        <translation>Esc volta para cá  ·  %1 é tela cheia</translation>
    </message>
</context>
<context>
    <name>LeaderCard</name>
    <message>
        <source>The Champion · %1</source>
        <comment>%1 is an arena</comment>
        <translation>A Campeã · %1</translation>
    </message>
    <message>
        <source>Battle %1 · %2</source>
        <comment>%2 is an arena</comment>
        <translation>Batalha %1 · %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>“%1”</translation>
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
        <translation>Ranking local</translation>
    </message>
    <message>
        <source>No scores yet. Finish a run to leave your mark.</source>
        <translation>Ainda sem pontos. Termine uma jornada e deixe sua marca.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 ponto, batalha %2, com coroa</numerusform>
            <numerusform>%1 pontos, batalha %2, com coroa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 ponto, batalha %2</numerusform>
            <numerusform>%1 pontos, batalha %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 ponto, batalha %2, escada %3, com coroa</numerusform>
            <numerusform>%1 pontos, batalha %2, escada %3, com coroa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 ponto, batalha %2, escada %3</numerusform>
            <numerusform>%1 pontos, batalha %2, escada %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 pt</numerusform>
            <numerusform>%1 pts</numerusform>
        </translation>
    </message>
    <message>
        <source>L%1 · Battle %2</source>
        <comment>L is short for Ladder</comment>
        <translation>E%1 · Batalha %2</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Batalha %1</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Mais escadas</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Escada do Dia</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>CPU level</source>
        <translation>Nível da CPU</translation>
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
        <translation>O código QR do link</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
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
        <translation>Aperte Enter para continuar.</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Chegou um desafio</translation>
    </message>
    <message>
        <source>Leave this fight, and connect to your other device?</source>
        <translation>Sair desta luta e conectar ao seu outro aparelho?</translation>
    </message>
    <message>
        <source>Leave this fight, and open it in %1?</source>
        <comment>a game</comment>
        <translation>Sair desta luta e abri-lo em %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and watch a replay of %1?</source>
        <comment>a game</comment>
        <translation>Sair desta luta e ver um replay de %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and open %1?</source>
        <comment>a game</comment>
        <translation>Sair desta luta e abrir %1?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Continuar lutando</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>Abrir o desafio</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Sair do jogo?</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Pick a glowing door. Tap any other to see what is behind it.</source>
        <translation>Escolha uma porta acesa. As outras contam o que espera por lá.</translation>
    </message>
    <message>
        <source>An elite hits hard, and guards the relic at its door.</source>
        <translation>Um elite bate forte e guarda a relíquia da sua porta.</translation>
    </message>
    <message>
        <source>The Tower of %1</source>
        <comment>a week</comment>
        <translation>A Torre de %1</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>A Torre</translation>
    </message>
    <message>
        <source>Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.</source>
        <translation>Lutas dão ouro e cartas, elites guardam relíquias, e cada terço da Torre termina em um chefe.</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pts</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Jornadas</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Escolha seu herói</translation>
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
        <translation>2 jogadores</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duração da partida</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 round</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <comment>rounds</comment>
        <translation>Melhor de 3</translation>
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
        <translation>Esta partida não está salva e será perdida.</translation>
    </message>
    <message>
        <source>Your special is ready.</source>
        <translation>Seu especial está pronto.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block.</source>
        <translation>Segure a direção contrária ao oponente para bloquear.</translation>
    </message>
    <message>
        <source>Your super is ready.</source>
        <translation>Seu super está pronto.</translation>
    </message>
</context>
<context>
    <name>MatchResult</name>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Aperte Revanche ou volte à escolha de lutador.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Lutadores</translation>
    </message>
</context>
<context>
    <name>MemberButton</name>
    <message>
        <source>%1 of %2 HP, active</source>
        <translation>%1 de %2 PV, em campo</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 de %2 PV</translation>
    </message>
    <message>
        <source>%1 of %2 HP, fainted</source>
        <translation>%1 de %2 PV, desmaiou</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>MenuButtons</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>You have a skill point to spend.</source>
        <translation>Você tem um ponto de talento para gastar.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is on.</source>
        <translation>Mystic Duel Anthem está ligado.</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is off.</source>
        <translation>Mystic Duel Anthem está desligado.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>short for Leaderboard</comment>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New</source>
        <comment>short for New Run</comment>
        <translation>Nova</translation>
    </message>
</context>
<context>
    <name>MenuDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>of the menu</comment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Ouro %1</translation>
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
        <translation>Itens e mascotes</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Inimigos</translation>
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
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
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
        <translation>Treino</translation>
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
        <translation>Lista de golpes</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Lutador</translation>
    </message>
    <message>
        <source>Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.</source>
        <translation>Os tempos são em frames, 60 por segundo. Se um golpe é positivo no bloqueio, você age primeiro. Se é negativo, o oponente.</translation>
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
        <translation>Ações</translation>
    </message>
    <message>
        <source>Who faces %1?</source>
        <translation>Quem enfrenta %1?</translation>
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
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
</context>
<context>
    <name>NearbyList</name>
    <message>
        <source>Looking nearby…</source>
        <translation>Procurando por perto…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>You move the dummy. It records from your first press, for up to ten seconds.</source>
        <translation>Você move o boneco. A gravação começa no primeiro toque e dura até dez segundos.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Parar gravação</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>You blocked %1</source>
        <comment>a move</comment>
        <translation>Você bloqueou: %1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <comment>a move</comment>
        <translation>Você levou: %1</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <comment>a move</comment>
        <translation>%1, bloqueado</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 de dano</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln golpe, %1 no total</numerusform>
            <numerusform>%Ln golpes, %1 no total</numerusform>
        </translation>
    </message>
    <message>
        <source>advantage %1</source>
        <comment>in frames, with its sign</comment>
        <translation>vantagem %1</translation>
    </message>
</context>
<context>
    <name>OfferDialog</name>
    <message>
        <source>Who makes room?</source>
        <translation>Quem cede o lugar?</translation>
    </message>
    <message>
        <source>Which creature?</source>
        <translation>Qual criatura?</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <comment>upper-case letters</comment>
        <translation>Maiúsculas</translation>
    </message>
    <message>
        <source>Other letters</source>
        <translation>Outras letras</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>the last letter</comment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>X</source>
        <comment>gamepad button</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>typing</comment>
        <translation>Pronto</translation>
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
        <translation>Seu rival chegou</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Esperando um rival…</translation>
    </message>
    <message>
        <source>You are ready. The match starts as soon as your rival is.</source>
        <translation>Você está pronto. A partida começa assim que seu rival estiver.</translation>
    </message>
    <message>
        <source>Choose your fighter, and press Ready.</source>
        <translation>Escolha seu lutador e aperte Pronto.</translation>
    </message>
    <message>
        <source>Your rival has gone quiet…</source>
        <translation>Seu rival não responde…</translation>
    </message>
    <message>
        <source>Your rival is ready.</source>
        <translation>Seu rival está pronto.</translation>
    </message>
    <message>
        <source>Your rival is choosing.</source>
        <translation>Seu rival está escolhendo.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Sair da sala</translation>
    </message>
</context>
<context>
    <name>OpeningDialog</name>
    <message>
        <source>Collect</source>
        <comment>the contents of a pack</comment>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>%1 is recruited!</source>
        <translation>%1 confia em você!</translation>
    </message>
    <message>
        <source>%1 runs off.</source>
        <translation>%1 foge.</translation>
    </message>
    <message>
        <source>%1 ends your run</source>
        <translation>%1 encerra sua jornada</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>O título é seu!</translation>
    </message>
    <message>
        <source>%1’s badge is yours!</source>
        <translation>A insígnia de %1 é sua!</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Hall da Fama</translation>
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
        <translation>%1, depois %2</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Nv %1</translation>
    </message>
    <message>
        <source>Type match-ups in your favor: %1. In the rival’s: %2.</source>
        <translation>Pares de tipos a seu favor: %1. A favor do rival: %2.</translation>
    </message>
</context>
<context>
    <name>PausedSign</name>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
</context>
<context>
    <name>PeriodDialog</name>
    <message>
        <source>Resume run</source>
        <translation>Retomar</translation>
    </message>
</context>
<context>
    <name>PilesDialog</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Pilhas</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Compra %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Descarte %1</translation>
    </message>
    <message>
        <source>Spent %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Gastas %1</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Esta pilha está vazia.</translation>
    </message>
    <message>
        <source>These are sorted by cost. You draw them in another order.</source>
        <translation>Estão em ordem de custo. Você as compra em outra ordem.</translation>
    </message>
    <message>
        <source>These are shuffled in when the draw pile runs out.</source>
        <translation>São embaralhadas quando a pilha de compra acaba.</translation>
    </message>
    <message>
        <source>These are out of play for now.</source>
        <translation>Por ora, estão fora de jogo.</translation>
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
        <translation>Você</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio %1</translation>
    </message>
    <message>
        <source>You · HP %1/%2</source>
        <translation>Você · PV %1/%2</translation>
    </message>
    <message>
        <source>Energy %1/%2</source>
        <translation>Energia %1/%2</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Ouro %1</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <comment>number of victories</comment>
        <translation>Vitórias %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>XP</source>
        <comment>experience points</comment>
        <translation>XP</translation>
    </message>
    <message>
        <source>%1/%2 XP</source>
        <translation>%1/%2 XP</translation>
    </message>
</context>
<context>
    <name>PotionsDialog</name>
    <message>
        <source>Potions</source>
        <translation>Poções</translation>
    </message>
    <message>
        <source>Drink</source>
        <comment>a potion</comment>
        <translation>Beber</translation>
    </message>
    <message>
        <source>You carry %1 of %2.</source>
        <translation>Você leva %1 de %2.</translation>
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
        <translation>Progresso do Clash Arcade (*.json)</translation>
    </message>
    <message>
        <source>Send to another device</source>
        <translation>Enviar a outro aparelho</translation>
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
        <translation>Um arquivo guarda tudo o que está listado aqui. Os ajustes e seu nome no ranking ficam neste aparelho.</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Exportar seu progresso</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importar progresso</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>%1 gold</source>
        <translation>%1 de ouro</translation>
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
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Global, on %1</source>
        <extracomment>Says which leaderboard is shown. %1 is a server&apos;s address.</extracomment>
        <translation>Global, em %1</translation>
    </message>
    <message>
        <source>Nobody is on this board yet.</source>
        <translation>Ainda não há ninguém neste ranking.</translation>
    </message>
    <message>
        <source>Your results are kept until a server answers.</source>
        <translation>Seus resultados ficam guardados até um servidor responder.</translation>
    </message>
    <message>
        <source>The server asks for a pause. Your results are kept, and sent within a minute.</source>
        <translation>O servidor pede uma pausa. Seus resultados ficam guardados e serão enviados em até um minuto.</translation>
    </message>
    <message>
        <source>Offline. Your results are kept, and sent later.</source>
        <translation>Sem conexão. Seus resultados ficam guardados e serão enviados depois.</translation>
    </message>
    <message>
        <source>The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.</source>
        <translation>O servidor recebe seu nome, seus itens equipados e suas jornadas da Escada do Dia e da Torre da semana.</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Endereço do servidor</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a leaderboard server</comment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Delete my entries and leave</source>
        <translation>Apagar meus dados e sair</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>Server and name</source>
        <translation>Servidor e nome</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Entrar num servidor</translation>
    </message>
</context>
<context>
    <name>RanksDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Players, ranked by the power of equipped gear and pet.</source>
        <translation>Jogadores, ordenados pelo poder dos itens e do mascote equipados.</translation>
    </message>
    <message>
        <source>Local: this device&apos;s runs, ranked by the power of equipped gear and pet.</source>
        <translation>Local: jornadas deste aparelho, ordenadas pelo poder dos itens e do mascote equipados.</translation>
    </message>
</context>
<context>
    <name>RelicBar</name>
    <message>
        <source>Relics</source>
        <translation>Relíquias</translation>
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
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Skip back</source>
        <comment>in a replay</comment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <comment>in a replay</comment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>resume a replay</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Velocidade %1×</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Vitória!</translation>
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
            <numerusform>O duelo durou %Ln rodada.</numerusform>
            <numerusform>O duelo durou %Ln rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Player %1 Wins!</source>
        <translation>Jogador %1 venceu!</translation>
    </message>
    <message>
        <source>CPU Wins!</source>
        <translation>A CPU venceu!</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Draw!</source>
        <comment>nobody wins</comment>
        <translation>Empate!</translation>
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
        <translation>A seguir.</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>The road to the Champion</source>
        <translation>O caminho até a Campeã</translation>
    </message>
    <message>
        <source>%1, beaten</source>
        <translation>%1, superado</translation>
    </message>
    <message>
        <source>%1, next</source>
        <translation>%1, a seguir</translation>
    </message>
    <message>
        <source>%1, ahead</source>
        <translation>%1, mais adiante</translation>
    </message>
    <message>
        <source>An unknown trainer</source>
        <translation>Um treinador desconhecido</translation>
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
        <translation>Liga do Dia</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Grau %1</translation>
    </message>
    <message>
        <source>If a creature is marked ▲, lead with it: its type beats the rival’s first creature.</source>
        <translation>Comece com uma criatura com ▲: o tipo dela vence a primeira do rival.</translation>
    </message>
    <message>
        <source>Some wounds carry over. Levels and recruits last for the whole run.</source>
        <translation>Alguns ferimentos ficam. Níveis e recrutas duram a jornada toda.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Sua equipe</translation>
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
        <translation>Começa</translation>
    </message>
    <message>
        <source>Battle!</source>
        <comment>starts one</comment>
        <translation>Batalhar!</translation>
    </message>
    <message>
        <source>Move on with nothing?</source>
        <translation>Seguir sem nada?</translation>
    </message>
    <message>
        <source>You cannot come back here.</source>
        <translation>Não dá para voltar depois.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>End Turn</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Take no card</source>
        <translation>Nenhuma carta</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Leave it</source>
        <comment>a relic</comment>
        <translation>Deixar</translation>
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
        <translation>Um amigo que convida você por um relay vê um código de oito caracteres.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Entrar</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Final score: %1</source>
        <translation>Pontuação final: %1</translation>
    </message>
</context>
<context>
    <name>RunOfferDialog</name>
    <message>
        <source>Score checked</source>
        <translation>Pontuação conferida</translation>
    </message>
    <message>
        <source>The score has been verified.</source>
        <translation>Este aparelho refez a jornada inteira.</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semente</translation>
    </message>
    <message>
        <source>Play the same seed against their ghost. Your own unfinished runs stay as they are.</source>
        <translation>Jogue a mesma semente contra o fantasma. Suas jornadas em aberto ficam como estão.</translation>
    </message>
    <message>
        <source>Beat it</source>
        <comment>a friend&apos;s score</comment>
        <translation>Superar</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Luta %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>%1 pontos · resta %Ln ficha</numerusform>
            <numerusform>%1 pontos · restam %Ln fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your record keeps its best score.</source>
        <translation>Seu recorde mantém a melhor pontuação.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Lutem!</translation>
    </message>
</context>
<context>
    <name>SavedRunsDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Jornadas</translation>
    </message>
    <message>
        <source>A run waits here until you finish it or give it up.</source>
        <translation>Uma jornada espera aqui até você terminá-la ou desistir dela.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Retomar</translation>
    </message>
</context>
<context>
    <name>SchemeTabs</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Clássico</translation>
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
        <translation>Você</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Vitórias: %1, derrotas: %2</translation>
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
        <translation>Rolagem</translation>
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
        <translation>Seção</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>saved games</comment>
        <translation>Progresso</translation>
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
        <translation>Uma jornada contra oito treinadores e a Campeã.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Desafio QR</translation>
    </message>
    <message>
        <source>An original monster-battler slice — solo AI runs and QR challenge cards. Pick any 3 creatures for your squad. If someone scans your QR, they open your team on their device and fight an AI-controlled copy of it.</source>
        <translation>Um pequeno jogo original de monstros, com jornadas contra a IA e desafios QR. Escolha 3 criaturas para sua equipe. Quem ler seu QR abre sua equipe no próprio aparelho e luta contra uma cópia controlada pela IA.</translation>
    </message>
    <message>
        <source>Trainer name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Resume battle</source>
        <translation>Retomar batalha</translation>
    </message>
    <message>
        <source>Start solo run</source>
        <translation>Jogar solo</translation>
    </message>
    <message>
        <source>Face the Champion</source>
        <translation>Encarar o Campeão</translation>
    </message>
    <message>
        <source>Fight scanned challenge</source>
        <translation>Desafio recebido</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>Desafio QR</translation>
    </message>
    <message>
        <source>The QR code of your challenge</source>
        <translation>O código QR do seu desafio</translation>
    </message>
    <message>
        <source>This is not live online PvP. Whoever scans this code or opens the link fights an AI-controlled copy of your squad on their own device.</source>
        <translation>Não é PvP ao vivo. Quem ler este código ou abrir o link luta no próprio aparelho contra uma cópia da sua equipe controlada pela IA.</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The QR code of this run</source>
        <translation>O código QR desta jornada</translation>
    </message>
    <message>
        <source>The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.</source>
        <translation>O link contém a jornada inteira. O app do seu amigo confere a pontuação e deixa que ele enfrente seu fantasma.</translation>
    </message>
    <message>
        <source>This run is too long for a link. Save its replay, and send the file.</source>
        <translation>Esta jornada é longa demais para um link. Salve o replay e envie o arquivo.</translation>
    </message>
    <message>
        <source>Save the replay and send the file. Your friend opens it under “Friend’s run”.</source>
        <translation>Salve o replay e envie o arquivo. Seu amigo o abre em “Desafio de amigo”.</translation>
    </message>
    <message>
        <source>This game has no replay, but you can pass its result on.</source>
        <translation>Este jogo não tem replay, mas você pode enviar o resultado.</translation>
    </message>
    <message>
        <source>This run is too long for a QR code.</source>
        <translation>Esta jornada é longa demais para um código QR.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Código de semente</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Type it under “Friend’s run” to play the same seed.</source>
        <translation>Digite-o em “Desafio de amigo” para jogar a mesma semente.</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Salvar replay</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>Replays (*.json)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imagens PNG (*.png)</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Salvar imagem</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>SignalBars</name>
    <message>
        <source>No connection</source>
        <translation>Sem conexão</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Conexão ruim</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Conexão razoável</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Conexão boa</translation>
    </message>
    <message>
        <source>Excellent connection</source>
        <translation>Conexão excelente</translation>
    </message>
</context>
<context>
    <name>SkillTree</name>
    <message>
        <source>Skill points · %1</source>
        <translation>Pontos de talento · %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>%1. %2 HP %3, attack %4, burst %5, speed %6.</source>
        <extracomment>%1 is a creature&apos;s type, and %2 a sentence on the creature.</extracomment>
        <translation>%1. %2 PV %3, ataque %4, rajada %5, velocidade %6.</translation>
    </message>
    <message>
        <source>In team</source>
        <translation>Na equipe</translation>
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
        <translation>RAJ %1</translation>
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
        <translation>Hall da Fama</translation>
    </message>
    <message>
        <source>Pocket League</source>
        <translation>Pocket League</translation>
    </message>
    <message>
        <source>Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones.</source>
        <translation>Escolha 3. Você tem %1 de %2 espécies. As recrutadas podem começar outras jornadas.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Grau %1</translation>
    </message>
    <message>
        <source>Lower tier</source>
        <translation>Diminuir o grau</translation>
    </message>
    <message>
        <source>Higher tier</source>
        <translation>Aumentar o grau</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga do Dia</translation>
    </message>
    <message>
        <source>Resume run</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Enter the League</source>
        <translation>Entrar na Liga</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Vitórias: %1, derrotas: %2</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <comment>wins</comment>
        <translation>%1 em sequência</translation>
    </message>
    <message>
        <source>best game: %1</source>
        <comment>its result</comment>
        <translation>melhor jogo: %1</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>of wins</comment>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendência</translation>
    </message>
    <message>
        <source>A bar shows a score beside your best in that game.</source>
        <translation>Cada barra compara um resultado com o seu melhor naquele jogo.</translation>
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
            <numerusform>resta %Ln</numerusform>
            <numerusform>restam %Ln</numerusform>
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
        <translation>Pontos %1</translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message>
        <source>Summary</source>
        <comment>of a finished game</comment>
        <translation>Resumo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>%Ln conquista obtida</numerusform>
            <numerusform>%Ln conquistas obtidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Your best yet</source>
        <translation>Seu melhor até agora</translation>
    </message>
    <message>
        <source>Achievements earned</source>
        <translation>Conquistas obtidas</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Destaques</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>Próxima meta</translation>
    </message>
    <message>
        <source>The way taken</source>
        <translation>Seu caminho</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>play again</comment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>SuperMeter</name>
    <message>
        <source>%1’s super: %2</source>
        <extracomment>%1 is a fighter, and %2 a percentage.</extracomment>
        <translation>Super de %1: %2</translation>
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
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>Threats</name>
    <message>
        <source>The rival’s attacks</source>
        <translation>Ataques do rival</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>No record yet</source>
        <translation>Sem recorde</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Daily Ladder</source>
        <translation>Escada do Dia</translation>
    </message>
    <message>
        <source>Climb today&apos;s ladder</source>
        <translation>Subir a escada de hoje</translation>
    </message>
    <message>
        <source>Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Hoje todos recebem as mesmas cartas e ofertas. Suba quantas vezes quiser: vale sua melhor pontuação.</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Liga do Dia</translation>
    </message>
    <message>
        <source>Enter today’s League</source>
        <translation>Jogar a Liga de hoje</translation>
    </message>
    <message>
        <source>Today everyone gets the same squad and the same road. Play as often as you like: your best score counts.</source>
        <translation>Hoje todos recebem a mesma equipe e o mesmo caminho. Jogue quantas vezes quiser: vale sua melhor pontuação.</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <comment>state of a switch</comment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>state of a switch</comment>
        <translation>Não</translation>
    </message>
</context>
<context>
    <name>ToolsDialog</name>
    <message>
        <source>Tools</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Boneco</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>What the dummy does</source>
        <translation>O que o boneco faz</translation>
    </message>
    <message>
        <source>The dummy’s fighter</source>
        <translation>O lutador do boneco</translation>
    </message>
    <message>
        <source>Show hitboxes filled, and hurtboxes as outlines.</source>
        <translation>Mostrar hitboxes preenchidas e hurtboxes como contorno.</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Hitboxes</translation>
    </message>
    <message>
        <source>Record the dummy</source>
        <translation>Gravar o boneco</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Lista de golpes</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Reiniciar posições</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Lutadores</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Concluída.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Floor %1/%2</source>
        <translation>Andar %1/%2</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>O portão</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Voltar à sala</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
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
            <numerusform>%1: %2 de %Ln round</numerusform>
            <numerusform>%1: %2 de %Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Lutadores</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the match is over</comment>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
</context>
<context>
    <name>TouchButton</name>
    <message>
        <source>Move left</source>
        <translation>Ir à esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir à direita</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>verb</comment>
        <translation>Pulo</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Punch</source>
        <comment>on a small round button</comment>
        <translation>Soco</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>on a small round button</comment>
        <translation>Chute</translation>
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
        <translation>Agarrão</translation>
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
        <translation>Torre</translation>
    </message>
    <message>
        <source>A longer climb, with relics and forking ways. Your run here is kept.</source>
        <translation>Uma subida mais longa, com relíquias e bifurcações. Sua jornada daqui fica guardada.</translation>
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
        <translation>%1, no próximo turno</translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>Mais %Ln jornada salva</numerusform>
            <numerusform>Mais %Ln jornadas salvas</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone gets the same run.</source>
        <translation>Todos jogam a mesma partida.</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Escolha uma melhoria</translation>
    </message>
    <message>
        <source>Choose an upgrade.</source>
        <translation>Escolha uma melhoria.</translation>
    </message>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>Você venceu %1 e ganhou %Ln ponto. Leve uma recompensa escada acima.</numerusform>
            <numerusform>Você venceu %1 e ganhou %Ln pontos. Leve uma recompensa escada acima.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Versus</name>
    <message>
        <source>%1: you %2, the rival %3</source>
        <translation>%1: você %2, o rival %3</translation>
    </message>
</context>
<context>
    <name>VictoryDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Escolha um dom</translation>
    </message>
</context>
<context>
    <name>Vitals</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Bloqueio %1</translation>
    </message>
</context>
<context>
    <name>WaresDialog</name>
    <message>
        <source>Trader</source>
        <translation>Mercador</translation>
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
        <translation>Custa %1 de ouro.</translation>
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
        <translation>Por perto</translation>
    </message>
    <message>
        <source>You are both on the same Wi-Fi or network.</source>
        <translation>Vocês estão no mesmo Wi-Fi ou rede.</translation>
    </message>
    <message>
        <source>Devices on this network see that you are looking, and a host’s name.</source>
        <translation>Os aparelhos desta rede veem que você procura, e o nome de um anfitrião.</translation>
    </message>
    <message>
        <source>Host nearby</source>
        <translation>Criar sala</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>a host nearby</comment>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>De longe</translation>
    </message>
    <message>
        <source>You send your friend a link.</source>
        <translation>Você manda um link ao seu amigo.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere</source>
        <translation>Convidar amigo de longe</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Colar link</translation>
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
        <translation>A Torre da semana</translation>
    </message>
    <message>
        <source>This week everyone gets the same rooms, shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Nesta semana todos recebem as mesmas salas, cartas e ofertas. Suba quantas vezes quiser: vale sua melhor pontuação.</translation>
    </message>
    <message>
        <source>Your best this week: %1</source>
        <comment>a score</comment>
        <translation>Seu recorde da semana: %1</translation>
    </message>
    <message>
        <source>Best ever: %1</source>
        <comment>a score and a floor</comment>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Climb this week’s Tower</source>
        <translation>Subir a Torre da semana</translation>
    </message>
</context>
</TS>
