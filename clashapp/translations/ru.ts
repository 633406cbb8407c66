<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>Clash Arcade could not draw with {failed}, and now uses {working}. Settings can change that.</source>
        <translation>Clash Arcade не удалось рисовать через {failed}, теперь используется {working}. Это можно изменить в настройках.</translation>
    </message>
    <message>
        <source>This graphics driver cannot handle High quality, so it is now Low.</source>
        <translation>Видеодрайвер не справляется с высоким качеством, поэтому оно снижено.</translation>
    </message>
    <message>
        <source>This graphics driver cannot draw the 3D scenes. Update it, or choose another graphics API in Settings.</source>
        <translation>Видеодрайвер не может нарисовать 3D-сцены. Обновите его или выберите в настройках другой графический API.</translation>
    </message>
    <message>
        <source>Play your cards, then end the turn.</source>
        <translation>Сыграйте карты и завершите ход.</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Завершить ход</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Вещи</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Архив</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Выберите дар</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Рейтинг</translation>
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
        <translation>Дуэли с чередой магов. Открывайте наборы, куйте вещи, растите питомцев.</translation>
    </message>
    <message>
        <source>Block absorbs the enemy’s next attack, and is then cleared.</source>
        <translation>Блок поглощает следующую атаку врага и затем исчезает.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Each win heals {percent}% of your maximum.</source>
        <translation>При 0 ОЗ забег окончен. Каждая победа лечит {percent}&#xa0;% от максимума.</translation>
    </message>
    <message>
        <source>Cards cost energy. It refills when you end the turn.</source>
        <translation>Карты стоят энергии. Она восполняется в конце хода.</translation>
    </message>
    <message>
        <source>The number after the + is block that you gain whenever you end the turn.</source>
        <translation>Число после + — начальный блок, который вы получаете в конце каждого хода.</translation>
    </message>
    <message>
        <source>What the enemy does when you end the turn, and what would get through your block. From turn {turn} it enrages, and hits harder each turn.</source>
        <translation>Что сделает враг в конце вашего хода и сколько пройдёт через блок. С хода {turn} он впадает в ярость и с каждым ходом бьёт сильнее.</translation>
    </message>
    <message>
        <source>Enemies get {percent}% stronger with each win. Every {round}th round is a boss.</source>
        <translation>Каждая победа делает врагов на {percent}&#xa0;% опаснее. Каждый {round}-й раунд — босс.</translation>
    </message>
    <message>
        <source>The shield absorbs card damage until the enemy acts. It does not stop statuses.</source>
        <translation>Щит поглощает урон карт, пока враг не сходит. Эффекты проходят сквозь него.</translation>
    </message>
    <message>
        <source>Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.</source>
        <translation>За золото покупают наборы, вещи, яйца и улучшения. После забега оно остаётся у вас.</translation>
    </message>
    <message>
        <source>Wins from all your runs. They unlock new cards.</source>
        <translation>Победы во всех забегах. Они открывают новые карты.</translation>
    </message>
    <message>
        <source>Winning and spending gold earn XP. Each level gives a skill point.</source>
        <translation>Победы и траты золота дают опыт. Каждый уровень даёт очко навыков.</translation>
    </message>
    <message>
        <source>You draw from the draw pile. When it is empty, the discards are shuffled into it.</source>
        <translation>Карты берутся из стопки добора. Когда она пуста, в неё замешивается сброс.</translation>
    </message>
    <message>
        <source>Beat an endless line of mages.</source>
        <translation>Побеждайте бесконечную череду магов.</translation>
    </message>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>Тратьте энергию на {n} карту в руке. Сыгранная карта сразу заменяется. Затем завершите ход, и враг атакует.</numerusform>
            <numerusform>Тратьте энергию на {n} карты в руке. Сыгранная карта сразу заменяется. Затем завершите ход, и враг атакует.</numerusform>
            <numerusform>Тратьте энергию на {n} карт в руке. Сыгранная карта сразу заменяется. Затем завершите ход, и враг атакует.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and merge two copies of a card to level it up. A deck needs at least {cards} cards.</source>
        <translation>Золото, карты, вещи, питомцы и опыт сохраняются между забегами. Открывайте наборы, сливайте две копии карты, чтобы повысить её уровень, изучайте навыки и держите в колоде не меньше {cards} карт.</translation>
    </message>
    <message>
        <source>Each enemy has a pattern, and its next move always shows. A boss changes its pattern at half HP. The collection lists the patterns that you have met.</source>
        <translation>У каждого врага свой порядок действий, и следующее всегда видно. Босс меняет его на половине ОЗ. В архиве записаны повадки встреченных врагов.</translation>
    </message>
    <message>
        <source>Every {wins}th win offers three boons, and the one that you take lasts for the run. A new run can start after a boss that you have beaten, or a round that you have won in one turn.</source>
        <translation>Каждая {wins}-я победа предлагает три дара, и выбранный действует весь забег. Новый забег можно начать после побеждённого босса или раунда, выигранного за один ход.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Дары</translation>
    </message>
    <message>
        <source>What you keep</source>
        <translation>Что остаётся</translation>
    </message>
    <message>
        <source>{rarity}, level {level}. The numbers include your gear, skills and boons.</source>
        <translation>{rarity}, уровень {level}. В числах учтены ваши вещи, навыки и дары.</translation>
    </message>
    <message>
        <source>You cannot draw it again this turn.</source>
        <translation>Она выбывает до конца хода.</translation>
    </message>
    <message>
        <source>Heals {amount}% of what gets through.</source>
        <translation>Лечится на {amount}&#xa0;% прошедшего урона.</translation>
    </message>
    <message>
        <source>If any gets through, you lose {amount} energy.</source>
        <translation>Если урон пройдёт, вы потеряете {amount} энергии.</translation>
    </message>
    <message>
        <source>Removes {amount}% of each status.</source>
        <translation>Снимает {amount}&#xa0;% каждого эффекта.</translation>
    </message>
    <message>
        <source>Grows by {amount}% each turn.</source>
        <translation>Растёт на {amount}&#xa0;% каждый ход.</translation>
    </message>
    <message numerus="yes">
        <source>{n} blows.</source>
        <translation>
            <numerusform>{n} удар.</numerusform>
            <numerusform>{n} удара.</numerusform>
            <numerusform>{n} ударов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits back for {amount} per attack you play.</source>
        <translation>Каждая карта атаки добавляет удар силой {amount}.</translation>
    </message>
    <message>
        <source>{amount} of it ignores block.</source>
        <translation>Из них {amount} — в обход блока.</translation>
    </message>
    <message>
        <source>Deal {amount} more with cards to halve it.</source>
        <translation>Нанесите картами ещё {amount}, чтобы ослабить атаку вдвое.</translation>
    </message>
    <message>
        <source>Staggered: it is halved.</source>
        <translation>Оглушён: атака вдвое слабее.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}.</source>
        <translation>Ставит щит на {amount}.</translation>
    </message>
    <message>
        <source>{move} comes next.</source>
        <translation>Далее: {move}.</translation>
    </message>
    <message>
        <source>Hits back for {amount}% per attack you play.</source>
        <translation>Каждая карта атаки добавляет удар силой {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>{amount}% ignores block.</source>
        <translation>{amount}&#xa0;% — в обход блока.</translation>
    </message>
    <message>
        <source>Cards that deal {amount}% of its max HP halve it.</source>
        <translation>Урон картами в {amount}&#xa0;% его макс. ОЗ ослабит атаку вдвое.</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}% of its max HP.</source>
        <translation>Ставит щит на {amount}&#xa0;% своих макс. ОЗ.</translation>
    </message>
    <message>
        <source>{amount}% damage.</source>
        <translation>{amount}&#xa0;% урона.</translation>
    </message>
    <message>
        <source>{card}!</source>
        <translation>{card}!</translation>
    </message>
    <message>
        <source>{amount} damage.</source>
        <translation>Урон {amount}.</translation>
    </message>
    <message>
        <source>+{amount} block.</source>
        <translation>+{amount} к блоку.</translation>
    </message>
    <message>
        <source>+{amount} HP.</source>
        <translation>+{amount} ОЗ.</translation>
    </message>
    <message>
        <source>Your HP is full.</source>
        <translation>У вас полные ОЗ.</translation>
    </message>
    <message>
        <source>+{amount} energy.</source>
        <translation>+{amount} энергии.</translation>
    </message>
    <message>
        <source>The shield takes {amount}.</source>
        <translation>Щит поглощает {amount}.</translation>
    </message>
    <message>
        <source>{status} deals {damage}.</source>
        <translation>{status} наносит {damage}.</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Оглушён!</translation>
    </message>
    <message>
        <source>It raises a shield of {amount}.</source>
        <translation>Враг ставит щит на {amount}.</translation>
    </message>
    <message>
        <source>It heals {amount}.</source>
        <translation>Враг лечится на {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} energy.</source>
        <translation>Вы теряете {amount} энергии.</translation>
    </message>
    <message>
        <source>Beware of {move}.</source>
        <translation>Берегитесь: {move}.</translation>
    </message>
    <message>
        <source>Second phase</source>
        <translation>Вторая фаза</translation>
    </message>
    <message>
        <source>+{amount} gold.</source>
        <translation>+{amount} золота.</translation>
    </message>
    <message>
        <source>Victory! +{gold} gold, +{xp} XP.</source>
        <translation>Победа! +{gold} золота, +{xp} опыта.</translation>
    </message>
    <message>
        <source>Boss bonus: {gold} gold!</source>
        <translation>Награда за босса: {gold} золота!</translation>
    </message>
    <message>
        <source>{boss} falls!</source>
        <translation>{boss} повержен!</translation>
    </message>
    <message>
        <source>You have a new skill point to spend.</source>
        <translation>У вас новое очко навыков.</translation>
    </message>
    <message>
        <source>Level {level}!</source>
        <translation>Уровень {level}!</translation>
    </message>
    <message>
        <source>New runs can now start at round {round}.</source>
        <translation>Теперь забег можно начать с раунда {round}.</translation>
    </message>
    <message>
        <source>A boon is waiting.</source>
        <translation>Вас ждёт дар.</translation>
    </message>
    <message>
        <source>New card unlocked: {card}!</source>
        <translation>Открыта новая карта: {card}!</translation>
    </message>
    <message>
        <source>New! In your deck</source>
        <translation>Новая! В колоде</translation>
    </message>
    <message>
        <source>In storage</source>
        <translation>В запасе</translation>
    </message>
    <message>
        <source>New! Equipped</source>
        <translation>Новое! Надето</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Новое!</translation>
    </message>
    <message>
        <source>Duplicate: +{gold} gold</source>
        <translation>Повтор: +{gold} зол.</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>Запасная копия</translation>
    </message>
    <message>
        <source>{name}, {rarity}. {fate}.</source>
        <translation>{name}, {rarity}. {fate}.</translation>
    </message>
    <message>
        <source>From eggs</source>
        <translation>Из яиц</translation>
    </message>
    <message>
        <source>From packs</source>
        <translation>Из наборов</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>В продаже</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Вещи и звери</translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>За {n} победу</numerusform>
            <numerusform>За {n} победы</numerusform>
            <numerusform>За {n} побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Найдено</translation>
    </message>
    <message>
        <source>Reach round {round} to meet it.</source>
        <translation>Дойдите до раунда {round}, чтобы его встретить.</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Не встречен</translation>
    </message>
    <message>
        <source>From half HP</source>
        <translation>С половины ОЗ</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Босс</translation>
    </message>
    <message>
        <source>Met {count} of {all}</source>
        <translation>Встречено {count} из {all}</translation>
    </message>
    <message>
        <source>Each enemy repeats its moves in this order.</source>
        <translation>Каждый повторяет действия в этом порядке.</translation>
    </message>
    <message>
        <source>Found {count} of {all}</source>
        <translation>Найдено {count} из {all}</translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>Не меньше {n} карты. В малой колоде лучшие приходят раньше.</numerusform>
            <numerusform>Не меньше {n} карт. В малой колоде лучшие приходят раньше.</numerusform>
            <numerusform>Не меньше {n} карт. В малой колоде лучшие приходят раньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet. Extra copies from packs wait here.</source>
        <translation>Пока пусто. Здесь ждут лишние копии из наборов.</translation>
    </message>
    <message>
        <source>Active deck · {count}</source>
        <translation>Колода · {count}</translation>
    </message>
    <message>
        <source>Storage · {count}</source>
        <translation>Запас · {count}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>After a merge</source>
        <translation>После слияния</translation>
    </message>
    <message>
        <source>It costs more than your {energy} max energy, so you will not draw it.</source>
        <translation>Стоит больше вашей макс. энергии ({energy}), поэтому в бою не участвует.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Слить</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>В колоду</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>В запас</translation>
    </message>
    <message>
        <source>Power {power}</source>
        <translation>Мощь {power}</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>Надето</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Maxed</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Upgrade · {price}g</source>
        <translation>Улучшить · {price} з</translation>
    </message>
    <message>
        <source>Merge · {count} spare</source>
        <translation>Слить · копий: {count}</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Надеть</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>След. уровень</translation>
    </message>
    <message>
        <source>You would lose {perk}</source>
        <translation>Вы потеряете: {perk}</translation>
    </message>
    <message>
        <source>Buy · {price}g</source>
        <translation>Купить · {price} з</translation>
    </message>
    <message>
        <source>{prize} {chance}%</source>
        <translation>{prize} {chance}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <translation>
            <numerusform>{n} карта</numerusform>
            <numerusform>{n} карты</numerusform>
            <numerusform>{n} карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces</source>
        <translation>
            <numerusform>{n} вещь</numerusform>
            <numerusform>{n} вещи</numerusform>
            <numerusform>{n} вещей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} питомец</numerusform>
            <numerusform>{n} питомца</numerusform>
            <numerusform>{n} питомцев</numerusform>
        </translation>
    </message>
    <message>
        <source>{prizes} guaranteed.</source>
        <translation>Гарантия: {prizes}.</translation>
    </message>
    <message>
        <source>Hatch · {price}g</source>
        <translation>Открыть · {price} з</translation>
    </message>
    <message>
        <source>{bonuses} a level.</source>
        <translation>{bonuses} за уровень.</translation>
    </message>
    <message>
        <source>Level {level} of {highest}</source>
        <translation>Уровень {level} из {highest}</translation>
    </message>
    <message>
        <source>Every {gold} gold that you spend earns 1 XP.</source>
        <translation>Каждые {gold} потраченного золота дают 1 опыта.</translation>
    </message>
    <message>
        <source>Odds are for each piece, guarantees included. Duplicates become spares.</source>
        <translation>Шансы даны на каждую вещь, с учётом гарантий. Повторы становятся запасными копиями.</translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation>Наборы карт</translation>
    </message>
    <message>
        <source>Odds are for each card, guarantees included.</source>
        <translation>Шансы даны на каждую карту, с учётом гарантий.</translation>
    </message>
    <message>
        <source>Permanent upgrades</source>
        <translation>Вечные улучшения</translation>
    </message>
    <message>
        <source>Gear packs</source>
        <translation>Наборы вещей</translation>
    </message>
    <message>
        <source>Pet eggs</source>
        <translation>Яйца питомцев</translation>
    </message>
    <message>
        <source>A pet that you already have turns into gold.</source>
        <translation>Питомец, который у вас уже есть, обращается в золото.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>You get one point per level. Skills carry over to every run.</source>
        <translation>Каждый новый уровень даёт одно очко. Изученное действует во всех забегах.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Изучить</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощь</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Уровень {level}</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} победа</numerusform>
            <numerusform>{n} победы</numerusform>
            <numerusform>{n} побед</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} золота</translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} вещь</numerusform>
            <numerusform>{n} вещи</numerusform>
            <numerusform>{n} вещей</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in round {round}</source>
        <translation>Забег: раунд {round}</translation>
    </message>
    <message>
        <source>Round {round} · Power {power}</source>
        <translation>Раунд {round} · Мощь {power}</translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>Потратьте {n} очко навыков.</numerusform>
            <numerusform>Потратьте {n} очка навыков.</numerusform>
            <numerusform>Потратьте {n} очков навыков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge your spare {card}.</source>
        <translation>Слейте запасную копию: {card}.</translation>
    </message>
    <message>
        <source>You can afford this: {pack}.</source>
        <translation>Вам хватает на это: {pack}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>Ещё {n} победа до карты «{card}».</numerusform>
            <numerusform>Ещё {n} победы до карты «{card}».</numerusform>
            <numerusform>Ещё {n} побед до карты «{card}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {boss} in round {round} to start new runs from there.</source>
        <translation>Победите босса «{boss}» в раунде {round}, чтобы начинать дальше.</translation>
    </message>
    <message>
        <source>{boss} waits in round {round}.</source>
        <translation>{boss} ждёт в раунде {round}.</translation>
    </message>
    <message>
        <source>Boss bonus</source>
        <translation>Бонус за босса</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>Золота</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>Опыта</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>You, now</source>
        <translation>Вы сейчас</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>Прошлый забег</translation>
    </message>
    <message>
        <source>Round {round} · Level {level}</source>
        <translation>Раунд {round} · Уровень {level}</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Оберег</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Питомец</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>{count} common+</source>
        <translation>{count}× обычная+</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Редкая</translation>
    </message>
    <message>
        <source>{count} rare+</source>
        <translation>{count}× редкая+</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Эпическая</translation>
    </message>
    <message>
        <source>{count} epic+</source>
        <translation>{count}× эпическая+</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>{count} legendary+</source>
        <translation>{count}× легенда+</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>Мифическая</translation>
    </message>
    <message>
        <source>{count} mythic+</source>
        <translation>{count}× мифическая+</translation>
    </message>
    <message>
        <source>Attack damage</source>
        <translation>Урон атак</translation>
    </message>
    <message>
        <source>+{amount} attack damage</source>
        <translation>+{amount} к урону атак</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Макс. ОЗ</translation>
    </message>
    <message>
        <source>+{amount} max HP</source>
        <translation>+{amount} к макс. ОЗ</translation>
    </message>
    <message>
        <source>Max energy</source>
        <translation>Макс. энергия</translation>
    </message>
    <message>
        <source>+{amount} max energy</source>
        <translation>+{amount} к макс. энергии</translation>
    </message>
    <message>
        <source>Block on cards</source>
        <translation>Блок на картах</translation>
    </message>
    <message>
        <source>+{amount} block on cards</source>
        <translation>+{amount} к блоку на картах</translation>
    </message>
    <message>
        <source>Starting block</source>
        <translation>Начальный блок</translation>
    </message>
    <message>
        <source>+{amount} starting block</source>
        <translation>+{amount} к начальному блоку</translation>
    </message>
    <message>
        <source>Victory gold</source>
        <translation>Золото за победу</translation>
    </message>
    <message>
        <source>+{amount} victory gold</source>
        <translation>+{amount} золота за победу</translation>
    </message>
    <message>
        <source>Gold bonus</source>
        <translation>Бонус золота</translation>
    </message>
    <message>
        <source>+{amount}% gold bonus</source>
        <translation>+{amount}&#xa0;% золота</translation>
    </message>
    <message>
        <source>XP bonus</source>
        <translation>Бонус опыта</translation>
    </message>
    <message>
        <source>+{amount}% XP bonus</source>
        <translation>+{amount}&#xa0;% опыта</translation>
    </message>
    <message>
        <source>Card damage</source>
        <translation>Урон карт</translation>
    </message>
    <message>
        <source>+{amount}% card damage</source>
        <translation>+{amount}&#xa0;% к урону карт</translation>
    </message>
    <message>
        <source>Card block</source>
        <translation>Блок карт</translation>
    </message>
    <message>
        <source>+{amount}% card block</source>
        <translation>+{amount}&#xa0;% к блоку карт</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>Все эффекты</translation>
    </message>
    <message>
        <source>+{amount}% Burn, Chill and Doom</source>
        <translation>+{amount}&#xa0;% к Ожогу, Холоду и Року</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Ожог</translation>
    </message>
    <message>
        <source>+{amount}% Burn</source>
        <translation>+{amount}&#xa0;% к Ожогу</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Холод</translation>
    </message>
    <message>
        <source>+{amount}% Chill</source>
        <translation>+{amount}&#xa0;% к Холоду</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Рок</translation>
    </message>
    <message>
        <source>+{amount}% Doom</source>
        <translation>+{amount}&#xa0;% к Року</translation>
    </message>
    <message>
        <source>This run is over. Start a new one.</source>
        <translation>Забег окончен. Начните новый.</translation>
    </message>
    <message>
        <source>There is no such card in your hand.</source>
        <translation>Такой карты у вас в руке нет.</translation>
    </message>
    <message>
        <source>{card} needs {cost} energy.</source>
        <translation>Карте «{card}» нужно {cost} энергии.</translation>
    </message>
    <message>
        <source>There is no such thing here.</source>
        <translation>Здесь такого нет.</translation>
    </message>
    <message>
        <source>You do not own it.</source>
        <translation>У вас этого нет.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>У вас это уже есть.</translation>
    </message>
    <message>
        <source>It is not equipped.</source>
        <translation>Это не надето.</translation>
    </message>
    <message>
        <source>You need {gold} more gold.</source>
        <translation>Нужно ещё {gold} золота.</translation>
    </message>
    <message>
        <source>Level up to earn a skill point.</source>
        <translation>Повысьте уровень, чтобы получить очко навыков.</translation>
    </message>
    <message>
        <source>Only the last point can be taken back.</source>
        <translation>Вернуть можно только последнее очко.</translation>
    </message>
    <message>
        <source>It is at max level.</source>
        <translation>Уровень уже наивысший.</translation>
    </message>
    <message>
        <source>No copy is in storage.</source>
        <translation>В запасе нет копии.</translation>
    </message>
    <message>
        <source>No copy is in your deck.</source>
        <translation>В колоде нет копии.</translation>
    </message>
    <message>
        <source>A deck holds at most {cards} cards.</source>
        <translation>В колоде не больше {cards} карт.</translation>
    </message>
    <message>
        <source>A deck needs at least {cards} cards.</source>
        <translation>В колоде должно быть не меньше {cards} карт.</translation>
    </message>
    <message>
        <source>A merge needs 2 copies.</source>
        <translation>Для слияния нужны 2 копии.</translation>
    </message>
    <message>
        <source>A merge needs {spares} spares from packs.</source>
        <translation>Для слияния нужны копии из наборов: {spares}.</translation>
    </message>
    <message>
        <source>Hatches from eggs in the shop.</source>
        <translation>Вылупляется из яиц в лавке.</translation>
    </message>
    <message>
        <source>Found only in gear packs.</source>
        <translation>Встречается только в наборах вещей.</translation>
    </message>
    <message>
        <source>Your HP is too low for that.</source>
        <translation>Вы слишком ранены, чтобы потерять столько ОЗ.</translation>
    </message>
    <message>
        <source>Max out {skill} first.</source>
        <translation>Сначала полностью изучите «{skill}».</translation>
    </message>
    <message>
        <source>That boon is not on offer.</source>
        <translation>Этот дар не предлагается.</translation>
    </message>
    <message>
        <source>You cannot start in that round yet.</source>
        <translation>С этого раунда пока начать нельзя.</translation>
    </message>
    <message>
        <source>{status} {stacks}.</source>
        <translation>{status} {stacks}.</translation>
    </message>
    <message>
        <source>your block</source>
        <translation>ваш блок</translation>
    </message>
    <message>
        <source>Uses up {source}.</source>
        <translation>Тратит {source}.</translation>
    </message>
    <message>
        <source>Includes {percent}% of {source}.</source>
        <translation>Учтено: {source} × {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Use up {source} to deal {percent}% of it.</source>
        <translation>Тратит {source}: {percent}&#xa0;% в урон.</translation>
    </message>
    <message>
        <source>Heal {percent}% of {source}.</source>
        <translation>Лечение: {source} × {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Add {percent}% of {source}.</source>
        <translation>Плюс {source} × {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Deal {amount} damage.</source>
        <translation>Урон {amount}.</translation>
    </message>
    <message>
        <source>Restore {amount} energy.</source>
        <translation>+{amount} энергии.</translation>
    </message>
    <message>
        <source>Gain {amount} block.</source>
        <translation>Блок {amount}.</translation>
    </message>
    <message>
        <source>Heal {amount} HP.</source>
        <translation>Лечит {amount} ОЗ.</translation>
    </message>
    <message>
        <source>Breaks a shield first.</source>
        <translation>Сначала ломает щит.</translation>
    </message>
    <message>
        <source>Gain {amount} gold, once a battle.</source>
        <translation>+{amount} золота, раз за бой.</translation>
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
        <translation>Сыграть карту {number}</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will attack for {damage}.</source>
        <translation>{enemy}: {hp} ОЗ, атакует на {damage}.</translation>
    </message>
    <message>
        <source>Your turn. You have {hp} HP and {energy} energy.</source>
        <translation>Ваш ход. У вас {hp} ОЗ и {energy} энергии.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will not attack.</source>
        <translation>{enemy}: {hp} ОЗ, атаковать не будет.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>В руке: {cards}.</translation>
    </message>
    <message>
        <source>{enemy} hits for {damage}.</source>
        <translation>{enemy} бьёт на {damage}.</translation>
    </message>
    <message>
        <source>Your block stops another {amount}.</source>
        <translation>Ещё {amount} поглощает блок.</translation>
    </message>
    <message>
        <source>You block all {amount} from {enemy}.</source>
        <translation>{enemy} бьёт на {amount}, и вы блокируете всё.</translation>
    </message>
    <message>
        <source>{enemy} is frozen.</source>
        <translation>{enemy} замерзает.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Won with {health} health</source>
        <translation>Победа, здоровье: {health}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>Climb five card battles, grow your deck and claim the crown.</source>
        <translation>Пройдите пять карточных боёв, усильте колоду и возьмите корону.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over to the next battle.</source>
        <translation>При 0 ОЗ забег окончен. Раны переходят в следующий бой.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every card that deals damage.</source>
        <translation>Бонус атаки добавляется к каждой карте, наносящей урон.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, the enemy attacks.</source>
        <translation>Карты стоят энергии. Когда её не хватает ни на одну, враг атакует.</translation>
    </message>
    <message>
        <source>What the enemy will do when your turn ends.</source>
        <translation>Что сделает враг, когда ваш ход закончится.</translation>
    </message>
    <message>
        <source>The enemy’s block absorbs your damage until its next turn.</source>
        <translation>Блок врага поглощает ваш урон до его следующего хода.</translation>
    </message>
    <message>
        <source>A card scores its damage and block, and each victory adds more.</source>
        <translation>Карта приносит очки за урон и блок, а каждая победа добавляет ещё.</translation>
    </message>
    <message>
        <source>Attack card.</source>
        <translation>Карта атаки.</translation>
    </message>
    <message>
        <source>Block card.</source>
        <translation>Карта блока.</translation>
    </message>
    <message>
        <source>Skill card.</source>
        <translation>Карта навыка.</translation>
    </message>
    <message>
        <source>Power card.</source>
        <translation>Карта мощи.</translation>
    </message>
    <message>
        <source>Curse card.</source>
        <translation>Карта проклятия.</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>Выиграйте {n} бой подряд с {hp} ОЗ и возьмите корону.</numerusform>
            <numerusform>Выиграйте {n} боя подряд с {hp} ОЗ и возьмите корону.</numerusform>
            <numerusform>Выиграйте {n} боёв подряд с {hp} ОЗ и возьмите корону.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>Вы получаете {energy} энергии и {n} новую карту.</numerusform>
            <numerusform>Вы получаете {energy} энергии и {n} новые карты.</numerusform>
            <numerusform>Вы получаете {energy} энергии и {n} новых карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each victory, take one of three: a new card, or a lasting bonus.</source>
        <translation>После каждой победы выберите одно из трёх: новую карту или постоянный бонус.</translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>Каждая корона открывает следующую из {n} высшей лестницы. На каждой у врагов на одну уловку больше: защита, замах или проклятие.</numerusform>
            <numerusform>Каждая корона открывает следующую из {n} высших лестниц. На каждой у врагов на одну уловку больше: защита, замах или проклятие.</numerusform>
            <numerusform>Каждая корона открывает следующую из {n} высших лестниц. На каждой у врагов на одну уловку больше: защита, замах или проклятие.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Лестницы</translation>
    </message>
    <message>
        <source>{amount} damage, plus your attack bonus.</source>
        <translation>Урон {amount} плюс ваш бонус атаки.</translation>
    </message>
    <message>
        <source>Healing stops at your maximum HP.</source>
        <translation>Лечение не поднимает ОЗ выше максимума.</translation>
    </message>
    <message>
        <source>Its attack bonus lasts for this battle, and counts for this hit too.</source>
        <translation>Бонус атаки действует весь бой, начиная с этого удара.</translation>
    </message>
    <message>
        <source>The enemy stays weaker for this battle, and attacks for at least 1.</source>
        <translation>Враг ослаблен до конца боя, но бьёт не меньше чем на 1.</translation>
    </message>
    <message>
        <source>The extra energy is for the next turn only.</source>
        <translation>Лишняя энергия даётся только на следующий ход.</translation>
    </message>
    <message>
        <source>Play it before your energy runs out.</source>
        <translation>Сыграйте её, пока есть энергия.</translation>
    </message>
    <message>
        <source>Costs {cost} energy.</source>
        <translation>Стоит {cost} энергии.</translation>
    </message>
    <message>
        <source>It is removed after this battle.</source>
        <translation>Исчезнет после этого боя.</translation>
    </message>
    <message>
        <source>{enemy} takes {amount}.</source>
        <translation>{enemy} получает {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} block.</source>
        <translation>Вы получаете блок {amount}.</translation>
    </message>
    <message>
        <source>You heal {amount}.</source>
        <translation>Вы лечитесь на {amount}.</translation>
    </message>
    <message>
        <source>+{amount} attack.</source>
        <translation>+{amount} к атаке.</translation>
    </message>
    <message>
        <source>Its attack drops by {amount}.</source>
        <translation>Атака врага падает на {amount}.</translation>
    </message>
    <message>
        <source>It cannot get any weaker.</source>
        <translation>Слабее враг не станет.</translation>
    </message>
    <message>
        <source>+{amount} energy next turn.</source>
        <translation>+{amount} энергии в следующем ходу.</translation>
    </message>
    <message>
        <source>Its block takes {amount}.</source>
        <translation>Блок врага поглощает {amount}.</translation>
    </message>
    <message>
        <source>It charges up.</source>
        <translation>Враг замахивается.</translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>{enemy} терпит поражение! +{n} очко.</numerusform>
            <numerusform>{enemy} терпит поражение! +{n} очка.</numerusform>
            <numerusform>{enemy} терпит поражение! +{n} очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {points} pts</source>
        <translation>Рекорд: {points} оч.</translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} корона</numerusform>
            <numerusform>{n} короны</numerusform>
            <numerusform>{n} корон</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in battle {battle}</source>
        <translation>Забег: бой {battle}</translation>
    </message>
    <message>
        <source>{points} pts · Ladder {level}</source>
        <translation>{points} оч. · Лестница {level}</translation>
    </message>
    <message>
        <source>{points} pts · Crowned</source>
        <translation>{points} оч. · Корона</translation>
    </message>
    <message>
        <source>{points} pts · Battle {battle}</source>
        <translation>{points} оч. · Бой {battle}</translation>
    </message>
    <message>
        <source>{points} pts, crowned</source>
        <translation>{points} оч., корона</translation>
    </message>
    <message>
        <source>{points} pts, lost in battle {battle}</source>
        <translation>{points} оч., поражение в бою {battle}</translation>
    </message>
    <message>
        <source>Ladder {level}</source>
        <translation>Лестница {level}</translation>
    </message>
    <message>
        <source>Aim at the next enemy</source>
        <translation>Следующая цель</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>Your next card plays twice.</source>
        <translation>Следующая карта сработает дважды.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Запас энергии</translation>
    </message>
    <message>
        <source>A fork in the road</source>
        <translation>Развилка</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Лагерь</translation>
    </message>
    <message>
        <source>Take one of these.</source>
        <translation>Выберите что-то одно.</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <translation>Дикое существо</translation>
    </message>
    <message>
        <source>It would like to join your squad.</source>
        <translation>Оно просится в ваш отряд.</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Целительница</translation>
    </message>
    <message>
        <source>She restores all HP, and has a gift for the road.</source>
        <translation>Она восстановит все ОЗ и даст подарок в дорогу.</translation>
    </message>
    <message>
        <source>He sells moves, items and more for coins.</source>
        <translation>Он продаёт за монеты приёмы, предметы и не только.</translation>
    </message>
    <message>
        <source>Something unknown</source>
        <translation>Неизвестность</translation>
    </message>
    <message>
        <source>Anything could happen here.</source>
        <translation>Здесь может случиться что угодно.</translation>
    </message>
    <message>
        <source>{type} move</source>
        <translation>Приём: {type}</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>{type} · Lv {level}</source>
        <translation>{type} · Ур. {level}</translation>
    </message>
    <message>
        <source>Evolve</source>
        <comment>verb</comment>
        <translation>Эволюция</translation>
    </message>
    <message>
        <source>One creature evolves now.</source>
        <translation>Одно существо сразу эволюционирует.</translation>
    </message>
    <message>
        <source>Choose your path and your next rival.</source>
        <translation>Выберите путь и следующего соперника.</translation>
    </message>
    <message>
        <source>Swap in this level {level} {type} creature.</source>
        <translation>Возьмите на замену это существо: {type}, уровень {level}.</translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>Одно существо получает до {n} уровня.</numerusform>
            <numerusform>Одно существо получает до {n} уровней.</numerusform>
            <numerusform>Одно существо получает до {n} уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <comment>verb</comment>
        <translation>Закалка</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} уровень</numerusform>
            <numerusform>+{n} уровня</numerusform>
            <numerusform>+{n} уровней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} уровень</numerusform>
            <numerusform>−{n} уровня</numerusform>
            <numerusform>−{n} уровней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>Одно существо теряет {n} уровень.</numerusform>
            <numerusform>Одно существо теряет {n} уровня.</numerusform>
            <numerusform>Одно существо теряет {n} уровней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>Каждое ваше существо получает {n} уровень.</numerusform>
            <numerusform>Каждое ваше существо получает {n} уровня.</numerusform>
            <numerusform>Каждое ваше существо получает {n} уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>verb</comment>
        <translation>Учения</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>+{n} уровень всем</numerusform>
            <numerusform>+{n} уровня всем</numerusform>
            <numerusform>+{n} уровней всем</numerusform>
        </translation>
    </message>
    <message>
        <source>One creature has {amount}% more HP for the run.</source>
        <translation>Одно существо навсегда получает на {amount}&#xa0;% больше ОЗ.</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>Живучесть</translation>
    </message>
    <message>
        <source>+{amount}% max HP</source>
        <translation>+{amount} % макс. ОЗ</translation>
    </message>
    <message>
        <source>One creature deals {amount}% more damage for the run.</source>
        <translation>Урон одного существа навсегда растёт на {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>+{amount}&#xa0;% урона</translation>
    </message>
    <message>
        <source>The creature loses {amount}% HP.</source>
        <translation>Существо теряет {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>−{amount}% HP</source>
        <translation>−{amount}&#xa0;% ОЗ</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>verb</comment>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>full HP for all</source>
        <translation>полные ОЗ всем</translation>
    </message>
    <message>
        <source>All your creatures regain {amount}% HP.</source>
        <translation>Все ваши существа восстанавливают {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>+{amount}% HP for all</source>
        <translation>+{amount}&#xa0;% ОЗ всем</translation>
    </message>
    <message>
        <source>All your creatures lose {amount}% HP.</source>
        <translation>Все ваши существа теряют {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>−{amount}% HP for all</source>
        <translation>−{amount}&#xa0;% ОЗ всем</translation>
    </message>
    <message>
        <source>Your squad has one more Heal in every battle.</source>
        <translation>У отряда на одно лечение больше в каждом бою.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Снадобье</translation>
    </message>
    <message>
        <source>one more Heal</source>
        <translation>ещё одно лечение</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} монета</numerusform>
            <numerusform>+{n} монеты</numerusform>
            <numerusform>+{n} монет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>Вы получаете {n} монету.</numerusform>
            <numerusform>Вы получаете {n} монеты.</numerusform>
            <numerusform>Вы получаете {n} монет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} монета</numerusform>
            <numerusform>−{n} монеты</numerusform>
            <numerusform>−{n} монет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>Это стоит {n} монету.</numerusform>
            <numerusform>Это стоит {n} монеты.</numerusform>
            <numerusform>Это стоит {n} монет.</numerusform>
        </translation>
    </message>
    <message>
        <source>{chance}%: {good}. Or else: {bad}</source>
        <translation>{chance}&#xa0;%: {good}. Иначе: {bad}</translation>
    </message>
    <message>
        <source>{chance}% chance:</source>
        <translation>Шанс {chance} %:</translation>
    </message>
    <message>
        <source>Makes room for {creature}</source>
        <translation>Уступает место: {creature}</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>Иначе:</translation>
    </message>
    <message>
        <source>a new form</source>
        <translation>новый облик</translation>
    </message>
    <message>
        <source>The creature also gains a level.</source>
        <translation>Существо также получит уровень.</translation>
    </message>
    <message>
        <source>Not enough coins.</source>
        <translation>Не хватает монет.</translation>
    </message>
    <message>
        <source>Nobody in your squad can use it.</source>
        <translation>Никому в отряде это не подходит.</translation>
    </message>
    <message>
        <source>Gives up {name}</source>
        <translation>Теряет: {name}</translation>
    </message>
    <message>
        <source>Evolves into {creature}</source>
        <translation>Эволюционирует в {creature}</translation>
    </message>
    <message>
        <source>Has room for it</source>
        <translation>Место есть</translation>
    </message>
    <message>
        <source>{name} {was} → {now}</source>
        <translation>{name} {was} → {now}</translation>
    </message>
    <message>
        <source>It gains {amount} might.</source>
        <translation>Враг получает +{amount} к силе.</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Клинки</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Яд</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Бомбы</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Кровь</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>Огоньки</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>Вспышки</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Порча</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Уязвим</translation>
    </message>
    <message>
        <source>It is exposed.</source>
        <translation>Враг уязвим.</translation>
    </message>
    <message>
        <source>It is chilled.</source>
        <translation>Враг замёрз.</translation>
    </message>
    <message>
        <source>Block absorbs enemy attacks until your next turn.</source>
        <translation>Блок поглощает удары врага и исчезает в начале вашего следующего хода.</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, your turn ends.</source>
        <translation>Карты стоят энергии. Когда её не хватает ни на одну, ход заканчивается.</translation>
    </message>
    <message>
        <source>Cards you play cannot be drawn again this turn.</source>
        <translation>Сыгранные карты замешиваются обратно не раньше следующего хода.</translation>
    </message>
    <message>
        <source>From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles every turn.</source>
        <translation>С хода {turn} потолок отнимает {damage} ОЗ в обход блока, и с каждым ходом вдвое больше.</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every hit of your attack cards.</source>
        <translation>Бонус атаки добавляется к каждому удару ваших карт атаки.</translation>
    </message>
    <message>
        <source>You gain {amount} attack.</source>
        <translation>Вы получаете +{amount} к атаке.</translation>
    </message>
    <message>
        <source>An echo plays your next card twice, for the cost of one.</source>
        <translation>Эхо играет следующую карту дважды по цене одной.</translation>
    </message>
    <message>
        <source>You store {amount} energy for next turn.</source>
        <translation>Запас энергии на следующий ход: {amount}.</translation>
    </message>
    <message>
        <source>Might adds to the damage of each of the enemy’s hits.</source>
        <translation>Сила добавляется к каждому удару врага.</translation>
    </message>
    <message>
        <source>Poison deals its damage before the enemy acts, ignoring block, then drops by 1.</source>
        <translation>Перед ходом врага яд отнимает столько ОЗ в обход блока и слабеет на 1.</translation>
    </message>
    <message>
        <source>It gains {amount} poison.</source>
        <translation>Враг получает яд {amount}.</translation>
    </message>
    <message>
        <source>An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 each turn.</source>
        <translation>Уязвимый враг получает на {exposed}&#xa0;% больше урона от карт атаки. Эффект слабеет на 1 за ход.</translation>
    </message>
    <message>
        <source>A chilled enemy deals {chill}% less damage. Drops by 1 each turn.</source>
        <translation>Замёрзший враг бьёт на {chill}&#xa0;% слабее. Эффект слабеет на 1 за ход.</translation>
    </message>
    <message>
        <source>Climb to floor {top}, and beat the boss there.</source>
        <translation>Поднимитесь на этаж {top} и победите босса.</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over from fight to fight.</source>
        <translation>При 0 ОЗ забег окончен. Раны остаются от боя к бою.</translation>
    </message>
    <message>
        <source>A Hex clogs your hand. Play it for 1 energy to get rid of it.</source>
        <translation>Порча занимает место в руке. Сыграйте её за 1 энергию, чтобы избавиться.</translation>
    </message>
    <message>
        <source>Win gold in fights, and spend it at traders and events.</source>
        <translation>Бои приносят золото. Оно нужно у торговцев и в некоторых событиях.</translation>
    </message>
    <message>
        <source>Drink a potion in any fight. It costs no energy.</source>
        <translation>Зелье можно выпить в любом бою, не тратя энергии.</translation>
    </message>
    <message>
        <source>Floors, fights and HP left after a boss all score. Elites score the most for their risk, and a quick or unhurt win scores extra.</source>
        <translation>Очки дают этажи, бои и ОЗ после босса. Элита лучше всего окупает риск, а быстрая победа или победа без ран даёт больше.</translation>
    </message>
    <message>
        <source>A stair leads straight up or one door to the side. A fight gives gold and a card, an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room asks you to choose.</source>
        <translation>Лестница ведёт прямо или к соседней двери. Бой даёт золото и карту, элита ещё и реликвию, отдых лечит или улучшает, торговец продаёт, а неизвестная комната ставит перед выбором.</translation>
    </message>
    <message>
        <source>Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong relic with a drawback.</source>
        <translation>На каждом восьмом этаже ждёт босс. Победа лечит {share}% ОЗ и даёт реликвию, у которой есть цена.</translation>
    </message>
    <message>
        <source>You get {energy} energy and a new hand of {hand}. You may end the turn early.</source>
        <translation>Вы получаете {energy} энергии и новые карты: {hand}. Ход можно завершить раньше.</translation>
    </message>
    <message>
        <source>Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.</source>
        <translation>Карты бьют по отмеченному врагу. Коснитесь другого или перетащите на него карту.</translation>
    </message>
    <message>
        <source>Each hero has cards of their own, for three builds. Your first five climbs unlock more, and each win opens a harder ascension for that hero.</source>
        <translation>У каждого героя свои карты для трёх стилей игры. Первые пять подъёмов открывают новое, а каждая победа даёт герою испытание потруднее.</translation>
    </message>
    <message>
        <source>Each week, everyone gets the same Tower. Your best climb counts.</source>
        <translation>Каждую неделю у всех одна и та же Башня. В зачёт идёт лучший подъём.</translation>
    </message>
    <message>
        <source>The way up</source>
        <translation>Путь наверх</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Выбор цели</translation>
    </message>
    <message>
        <source>Ailments</source>
        <translation>Недуги</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>The week’s Tower</source>
        <translation>Башня недели</translation>
    </message>
    <message>
        <source>{enemy} bars the way.</source>
        <translation>{enemy} преграждает путь.</translation>
    </message>
    <message>
        <source>{enemy} gathers itself.</source>
        <translation>{enemy} собирается с силами.</translation>
    </message>
    <message>
        <source>{enemy} is defeated!</source>
        <translation>{enemy} терпит поражение!</translation>
    </message>
    <message>
        <source>{enemies} bar the way.</source>
        <translation>{enemies} преграждают путь.</translation>
    </message>
    <message>
        <source>{enemy} joins the fight.</source>
        <translation>{enemy} вступает в бой.</translation>
    </message>
    <message>
        <source>{enemy} attacks for {amount}.</source>
        <translation>{enemy} атакует на {amount}.</translation>
    </message>
    <message>
        <source>It gains {amount} block.</source>
        <translation>Враг получает блок {amount}.</translation>
    </message>
    <message>
        <source>Poison takes {amount}.</source>
        <translation>Яд отнимает {amount}.</translation>
    </message>
    <message>
        <source>Your wisps strike.</source>
        <translation>Ваши огоньки бьют.</translation>
    </message>
    <message>
        <source>Your bomb bursts!</source>
        <translation>Ваша бомба взрывается!</translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>Сгорает Порча ×{n}.</numerusform>
            <numerusform>Сгорает Порча ×{n}.</numerusform>
            <numerusform>Сгорает Порча ×{n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ceiling falls for {amount}.</source>
        <translation>Потолок рушится: урон {amount}.</translation>
    </message>
    <message>
        <source>You gain {amount} max HP.</source>
        <translation>Вы получаете +{amount} к макс. ОЗ.</translation>
    </message>
    <message>
        <source>{relic} is yours.</source>
        <translation>Получено: {relic}.</translation>
    </message>
    <message>
        <source>Your hand holds only {count}.</source>
        <translation>В руке помещается только {count}.</translation>
    </message>
    <message>
        <source>Your block takes {amount}.</source>
        <translation>Ваш блок поглощает {amount}.</translation>
    </message>
    <message>
        <source>You lose {amount} HP.</source>
        <translation>Вы теряете {amount} ОЗ.</translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>Вы получаете Порчу ×{n}.</numerusform>
            <numerusform>Вы получаете Порчу ×{n}.</numerusform>
            <numerusform>Вы получаете Порчу ×{n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{relic} acts.</source>
        <translation>Срабатывает: {relic}.</translation>
    </message>
    <message>
        <source>You lose {amount} max HP.</source>
        <translation>Вы теряете {amount} макс. ОЗ.</translation>
    </message>
    <message>
        <source>You find {amount} gold.</source>
        <translation>Вы находите {amount} золота.</translation>
    </message>
    <message>
        <source>You lose {amount} gold.</source>
        <translation>Золота меньше на {amount}.</translation>
    </message>
    <message>
        <source>{relic} is gone.</source>
        <translation>Потеряно: {relic}.</translation>
    </message>
    <message>
        <source>Luck is with you!</source>
        <translation>Вам повезло!</translation>
    </message>
    <message>
        <source>Bad luck!</source>
        <translation>Не повезло!</translation>
    </message>
    <message>
        <source>{card} joins your deck.</source>
        <translation>Карта «{card}» добавлена в колоду.</translation>
    </message>
    <message>
        <source>{card} is upgraded.</source>
        <translation>Карта «{card}» улучшена.</translation>
    </message>
    <message>
        <source>{card} leaves your deck.</source>
        <translation>Карта «{card}» убрана из колоды.</translation>
    </message>
    <message>
        <source>A run on floor {floor}</source>
        <translation>Забег: этаж {floor}</translation>
    </message>
    <message>
        <source>At the gate</source>
        <translation>У врат</translation>
    </message>
    <message>
        <source>{points} pts · Summit</source>
        <translation>{points} оч. · Вершина</translation>
    </message>
    <message>
        <source>{points} pts · Floor {floor}</source>
        <translation>{points} оч. · Этаж {floor}</translation>
    </message>
    <message>
        <source>{points} pts, reached the summit</source>
        <translation>{points} оч., вершина взята</translation>
    </message>
    <message>
        <source>{points} pts, fell on floor {floor}</source>
        <translation>{points} оч., поражение на этаже {floor}</translation>
    </message>
    <message>
        <source>Ascension {level}</source>
        <translation>Испытание {level}</translation>
    </message>
    <message>
        <source>You have {hp} of {most} HP.</source>
        <translation>У вас {hp} из {most} ОЗ.</translation>
    </message>
    <message>
        <source>Floor {floor}: {doors}.</source>
        <translation>Этаж {floor}: {doors}.</translation>
    </message>
    <message>
        <source>{prompt}: {offers}.</source>
        <translation>{prompt}: {offers}.</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP.</source>
        <translation>{enemy}: {hp} ОЗ.</translation>
    </message>
    <message>
        <source>{status}: {amount}.</source>
        <translation>{status}: {amount}.</translation>
    </message>
    <message>
        <source>{card} costs {cost}: {effect}</source>
        <translation>{card}, цена {cost}: {effect}</translation>
    </message>
    <message>
        <source>See what is for sale.</source>
        <translation>Посмотрите товары.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Товары</translation>
    </message>
    <message>
        <source>It lasts for the rest of this run.</source>
        <translation>Действует до конца забега.</translation>
    </message>
    <message>
        <source>Gain {amount} max HP.</source>
        <translation>+{amount} к макс. ОЗ.</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>a card that lasts the fight</comment>
        <translation>Мощь</translation>
    </message>
    <message>
        <source>Your HP is already full.</source>
        <translation>Ничего не вылечит.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Сон</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Закалка</translation>
    </message>
    <message>
        <source>You gain that much HP too.</source>
        <translation>Вы получаете и столько же ОЗ.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Зелье</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>Реликвия</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>The copy keeps any upgrade.</source>
        <translation>Копия сохраняет улучшение.</translation>
    </message>
    <message>
        <source>Each card can be upgraded once.</source>
        <translation>Каждую карту можно улучшить один раз.</translation>
    </message>
    <message>
        <source>A deck cannot be smaller than {size}.</source>
        <translation>В колоде не может быть меньше {size} карт.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Улучшить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Сыграна</translation>
    </message>
    <message>
        <source>It will die before it acts.</source>
        <translation>Враг падёт до своего хода.</translation>
    </message>
    <message>
        <source>It will attack for {blows}.</source>
        <translation>Атакует на {blows}.</translation>
    </message>
    <message>
        <source>It will charge up.</source>
        <translation>Замахнётся.</translation>
    </message>
    <message>
        <source>It will gain {amount} block.</source>
        <translation>Получит блок {amount}.</translation>
    </message>
    <message>
        <source>It bursts when this turn ends.</source>
        <translation>Взорвётся в конце этого хода.</translation>
    </message>
    <message>
        <source>{size} in {turns}</source>
        <translation>{size} через {turns}</translation>
    </message>
    <message>
        <source>Cards to go: {count}.</source>
        <translation>Осталось карт: {count}.</translation>
    </message>
    <message>
        <source>It will gain {amount} might.</source>
        <translation>Получит +{amount} к силе.</translation>
    </message>
    <message>
        <source>It will heal {amount} HP.</source>
        <translation>Вылечит {amount} ОЗ.</translation>
    </message>
    <message>
        <source>Its allies will gain the same.</source>
        <translation>Союзники получат то же.</translation>
    </message>
    <message>
        <source>It will give you {amount} Hex.</source>
        <translation>Подбросит Порчу ×{amount}.</translation>
    </message>
    <message>
        <source>It will daze you.</source>
        <translation>Оглушит вас.</translation>
    </message>
    <message>
        <source>It will make you brittle.</source>
        <translation>Наложит на вас хрупкость.</translation>
    </message>
    <message>
        <source>It will call for help: {enemy}.</source>
        <translation>Позовёт подмогу: {enemy}.</translation>
    </message>
    <message>
        <source>The ceiling will hit you for {amount}.</source>
        <translation>Потолок отнимет {amount} ОЗ.</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>Подвалы</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>The Spire</source>
        <translation>Шпиль</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Элита</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Привал</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Торговец</translation>
    </message>
    <message>
        <source>Win it for gold and a card.</source>
        <translation>Победа даст золото и карту.</translation>
    </message>
    <message>
        <source>Win it for a relic, gold and a card.</source>
        <translation>Победа даст реликвию, золото и карту.</translation>
    </message>
    <message>
        <source>Win it for a mighty relic and a rare card.</source>
        <translation>Победа даст могучую реликвию и редкую карту.</translation>
    </message>
    <message>
        <source>Sleep to heal, train for more max HP, or upgrade a card.</source>
        <translation>Поспите ради лечения, закалитесь ради макс. ОЗ или улучшите карту.</translation>
    </message>
    <message>
        <source>Buy cards, relics and potions, or have a card upgraded or removed.</source>
        <translation>Купите карты, реликвии и зелья либо улучшите или уберите карту.</translation>
    </message>
    <message>
        <source>An event, with a choice to make.</source>
        <translation>Здесь ждёт не бой, а выбор.</translation>
    </message>
    <message>
        <source>Win it, and choose a card.</source>
        <translation>Победите и выберите карту.</translation>
    </message>
    <message>
        <source>Win it for a card and a relic.</source>
        <translation>Победа даст карту и реликвию.</translation>
    </message>
    <message>
        <source>You cannot go around it.</source>
        <translation>Обойти не получится.</translation>
    </message>
    <message>
        <source>Sleep to heal, or train for more max HP.</source>
        <translation>Поспите, чтобы вылечиться, или закалитесь ради макс. ОЗ.</translation>
    </message>
    <message>
        <source>Upgrade a card, or remove one.</source>
        <translation>Улучшите карту или уберите одну.</translation>
    </message>
    <message>
        <source>Pick a door.</source>
        <translation>Выберите дверь.</translation>
    </message>
    <message>
        <source>Play your cards.</source>
        <translation>Играйте карты.</translation>
    </message>
    <message>
        <source>Take a relic</source>
        <translation>Возьмите реликвию</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Выберите карту</translation>
    </message>
    <message>
        <source>A quiet fire</source>
        <translation>Тихий костёр</translation>
    </message>
    <message>
        <source>The trader waits</source>
        <translation>Торговец ждёт</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>Что будете делать?</translation>
    </message>
    <message>
        <source>{name} {title}</source>
        <translation>{name}, {title}</translation>
    </message>
    <message>
        <source>daze</source>
        <translation>оглушение</translation>
    </message>
    <message>
        <source>make brittle</source>
        <translation>хрупкость</translation>
    </message>
    <message>
        <source>call for help</source>
        <translation>подмога</translation>
    </message>
    <message>
        <source>Win it, and the Tower is yours.</source>
        <translation>Победите, и Башня ваша.</translation>
    </message>
    <message>
        <source>{chance}%: {effect}</source>
        <translation>{chance}%: {effect}</translation>
    </message>
    <message>
        <source>Pay {amount} gold.</source>
        <translation>Отдайте {amount} золота.</translation>
    </message>
    <message>
        <source>Lose {amount} max HP.</source>
        <translation>−{amount} к макс. ОЗ.</translation>
    </message>
    <message>
        <source>Give up the first relic that you found.</source>
        <translation>Отдайте первую найденную реликвию.</translation>
    </message>
    <message>
        <source>Give up your oldest potion.</source>
        <translation>Отдайте самое старое зелье.</translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>Потеряйте {n} случайную карту.</numerusform>
            <numerusform>Потеряйте {n} случайные карты.</numerusform>
            <numerusform>Потеряйте {n} случайных карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>Порча ×{n} в колоду.</numerusform>
            <numerusform>Порча ×{n} в колоду.</numerusform>
            <numerusform>Порча ×{n} в колоду.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a relic.</source>
        <translation>Найдите реликвию.</translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>Найдите {n} зелье.</numerusform>
            <numerusform>Найдите {n} зелья.</numerusform>
            <numerusform>Найдите {n} зелий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>Улучшает {n} случайную карту.</numerusform>
            <numerusform>Улучшает {n} случайные карты.</numerusform>
            <numerusform>Улучшает {n} случайных карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Ничего не случится.</translation>
    </message>
    <message>
        <source>{card} ×{count}</source>
        <translation>{card} ×{count}</translation>
    </message>
    <message>
        <source>The Tower is yours.</source>
        <translation>Башня ваша.</translation>
    </message>
    <message>
        <source>Your climb ends here.</source>
        <translation>Ваш подъём окончен.</translation>
    </message>
    <message>
        <source>You cannot do that now.</source>
        <translation>Сейчас это невозможно.</translation>
    </message>
    <message>
        <source>That is out of reach.</source>
        <translation>Туда не добраться.</translation>
    </message>
    <message>
        <source>Not enough energy for that card.</source>
        <translation>На эту карту не хватает энергии.</translation>
    </message>
    <message>
        <source>You cannot play any more cards this turn.</source>
        <translation>В этом ходу больше нельзя играть карты.</translation>
    </message>
    <message>
        <source>You do not have enough gold.</source>
        <translation>Не хватает золота.</translation>
    </message>
    <message>
        <source>You cannot pay that price.</source>
        <translation>Эта цена вам не по силам.</translation>
    </message>
    <message>
        <source>You have no room for another potion.</source>
        <translation>Нет места для ещё одного зелья.</translation>
    </message>
    <message>
        <source>That is sold.</source>
        <translation>Это уже продано.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Эта карта уже улучшена.</translation>
    </message>
    <message>
        <source>Choose one of three common cards.</source>
        <translation>Выберите одну из трёх обычных карт.</translation>
    </message>
    <message>
        <source>Choose one of three uncommon cards.</source>
        <translation>Выберите одну из трёх необычных карт.</translation>
    </message>
    <message>
        <source>Choose one of three rare cards.</source>
        <translation>Выберите одну из трёх редких карт.</translation>
    </message>
    <message>
        <source>Upgrade a card of your choice.</source>
        <translation>Улучшите карту на выбор.</translation>
    </message>
    <message>
        <source>Remove a card of your choice.</source>
        <translation>Уберите карту на выбор.</translation>
    </message>
    <message>
        <source>Copy a card of your choice.</source>
        <translation>Скопируйте карту на выбор.</translation>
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
        <translation>Сыграйте, чтобы избавиться.</translation>
    </message>
    <message>
        <source>It would do nothing now.</source>
        <translation>Сейчас без эффекта.</translation>
    </message>
    <message>
        <source>Pay {amount} HP.</source>
        <translation>Отдайте {amount} ОЗ.</translation>
    </message>
    <message>
        <source>Gain {amount} attack.</source>
        <translation>+{amount} к атаке.</translation>
    </message>
    <message>
        <source>Gain {amount} energy.</source>
        <translation>+{amount} к энергии.</translation>
    </message>
    <message>
        <source>Gain {amount} energy next turn.</source>
        <translation>+{amount} к энергии в следующий ход.</translation>
    </message>
    <message>
        <source>Gain {amount} gold.</source>
        <translation>+{amount} золота.</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb.</source>
        <translation>Бомба растёт на {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>Зажгите {n} огонёк.</numerusform>
            <numerusform>Зажгите {n} огонька.</numerusform>
            <numerusform>Зажгите {n} огоньков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>Даёт Порчу ×{n}.</numerusform>
            <numerusform>Даёт Порчу ×{n}.</numerusform>
            <numerusform>Даёт Порчу ×{n}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>Возьмите {n} карту.</numerusform>
            <numerusform>Возьмите {n} карты.</numerusform>
            <numerusform>Возьмите {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works once a fight.</source>
        <translation>Действует раз за бой.</translation>
    </message>
    <message>
        <source>Deal {damage} damage to all.</source>
        <translation>Урон {damage} всем.</translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>Урон {damage} всем {n} раз.</numerusform>
            <numerusform>Урон {damage} всем {n} раза.</numerusform>
            <numerusform>Урон {damage} всем {n} раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>Урон {damage}, {n} раз.</numerusform>
            <numerusform>Урон {damage}, {n} раза.</numerusform>
            <numerusform>Урон {damage}, {n} раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then multiply your block by {amount}.</source>
        <translation>Затем блок умножается на {amount}.</translation>
    </message>
    <message>
        <source>Then multiply their poison by {amount}.</source>
        <translation>Затем яд умножается на {amount}.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison on all.</source>
        <translation>Яд {amount} всем.</translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>Все уязвимы {n} ход.</numerusform>
            <numerusform>Все уязвимы {n} хода.</numerusform>
            <numerusform>Все уязвимы {n} ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>Холод всем на {n} ход.</numerusform>
            <numerusform>Холод всем на {n} хода.</numerusform>
            <numerusform>Холод всем на {n} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflict {amount} poison.</source>
        <translation>Наносит яд {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>Враг уязвим {n} ход.</numerusform>
            <numerusform>Враг уязвим {n} хода.</numerusform>
            <numerusform>Враг уязвим {n} ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>Холод на {n} ход.</numerusform>
            <numerusform>Холод на {n} хода.</numerusform>
            <numerusform>Холод на {n} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>By itself: {effect}</source>
        <translation>Сама по себе: {effect}</translation>
    </message>
    <message>
        <source>Lose {amount} HP.</source>
        <translation>−{amount} ОЗ.</translation>
    </message>
    <message>
        <source>The numbers include {sources}.</source>
        <translation>В значениях учтено: {sources}.</translation>
    </message>
    <message>
        <source>It stays in play for the rest of the fight.</source>
        <translation>Остаётся в игре до конца боя.</translation>
    </message>
    <message>
        <source>{attack}×{blows}</source>
        <translation>{attack}×{blows}</translation>
    </message>
    <message>
        <source>attack {blows}</source>
        <translation>атака {blows}</translation>
    </message>
    <message>
        <source>block {amount}</source>
        <translation>блок {amount}</translation>
    </message>
    <message>
        <source>might +{amount}</source>
        <translation>сила +{amount}</translation>
    </message>
    <message>
        <source>heal {amount}</source>
        <translation>лечение {amount}</translation>
    </message>
    <message>
        <source>for its whole group</source>
        <translation>всей группе</translation>
    </message>
    <message>
        <source>Hex ×{amount}</source>
        <translation>Порча ×{amount}</translation>
    </message>
    <message>
        <source>{hp} HP. Its moves: {moves}.</source>
        <translation>{hp} ОЗ. Действия: {moves}.</translation>
    </message>
    <message>
        <source>The first ladder</source>
        <translation>Первая лестница</translation>
    </message>
    <message>
        <source>Five battles, and no twists.</source>
        <translation>Пять боёв без уловок.</translation>
    </message>
    <message>
        <source>Ladder {level}: {twist}</source>
        <translation>Лестница {level}: {twist}</translation>
    </message>
    <message>
        <source>{hp} HP. It attacks for {attack}.</source>
        <translation>{hp} ОЗ. Атакует на {attack}.</translation>
    </message>
    <message>
        <source>Reach battle {battle} to meet it.</source>
        <translation>Ждёт вас в бою {battle}.</translation>
    </message>
    <message>
        <source>Pick a card. Defeat enemies to climb the ladder.</source>
        <translation>Выберите карту. Побеждайте, чтобы подняться.</translation>
    </message>
    <message>
        <source>Your turn is over.</source>
        <translation>Ваш ход окончен.</translation>
    </message>
    <message>
        <source>Victory! Choose an upgrade to climb on.</source>
        <translation>Победа! Выберите улучшение и идите выше.</translation>
    </message>
    <message>
        <source>The crown is yours.</source>
        <translation>Корона ваша.</translation>
    </message>
    <message>
        <source>That upgrade is not on offer.</source>
        <translation>Это улучшение не предлагается.</translation>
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
        <translation>{trainer} выпускает {creature}. Выберите действие.</translation>
    </message>
    <message>
        <source>Send out creature {number}</source>
        <translation>Выпустить существо {number}</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Удар</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>Пропустить анимацию</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Pocket</translation>
    </message>
    <message>
        <source>Pick three creatures, then beat a rival or a friend’s QR challenge.</source>
        <translation>Выберите трёх существ и победите соперника или друга по QR-коду.</translation>
    </message>
    <message>
        <source>{name} deals about {attack} damage with a Strike and about {burst} with a Burst. When it heals, it recovers up to {heal} HP.</source>
        <translation>{name} наносит около {attack} урона Ударом и около {burst} Залпом. Лечение возвращает до {heal} ОЗ.</translation>
    </message>
    <message>
        <source>No other species is faster.</source>
        <translation>Быстрее нет никого.</translation>
    </message>
    <message>
        <source>Every other species attacks before it does.</source>
        <translation>Все остальные виды атакуют раньше.</translation>
    </message>
    <message>
        <source>Only slower than {species}.</source>
        <translation>Быстрее только {species}.</translation>
    </message>
    <message>
        <source>A Strike never misses. Its damage is within {spread} of your creature’s attack.</source>
        <translation>Удар не промахивается. Его урон отличается от атаки существа не больше чем на {spread}.</translation>
    </message>
    <message>
        <source>A Burst hits harder than a Strike, but misses {percent}% of the time. Its damage can be up to {spread} higher or lower than usual.</source>
        <translation>Залп сильнее Удара, но промахивается в {percent}&#xa0;% случаев. Его урон может отклониться на {spread}.</translation>
    </message>
    <message>
        <source>Your guard goes up before any attack, and halves the next hit this round.</source>
        <translation>Защита ставится раньше любой атаки и вдвое ослабляет следующее попадание в этом раунде.</translation>
    </message>
    <message>
        <source>Your creature heals before any attack lands, but never beyond full health.</source>
        <translation>Существо лечится раньше любой атаки, но не выше максимума.</translation>
    </message>
    <message>
        <source>Switching happens before anything else, and uses up your turn.</source>
        <translation>Замена происходит раньше всего и тратит ход.</translation>
    </message>
    <message>
        <source>This creature is ready to fight, and is not guarding.</source>
        <translation>Существо готово к бою и не защищается.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and the next in its squad steps in.</source>
        <translation>Без ОЗ существо выбывает, и выходит следующее из отряда.</translation>
    </message>
    <message>
        <source>When both sides attack, the faster creature hits first.</source>
        <translation>Если атакуют оба, первым бьёт более быстрое существо.</translation>
    </message>
    <message>
        <source>The Champion brings its own squad, and thinks two rounds ahead. It cannot see your move, and has no more luck than you.</source>
        <translation>Чемпион приводит свой отряд и думает на два раунда вперёд. Он не видит вашего хода, и везёт ему не больше, чем вам.</translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>Выберите {n} существо и продержитесь дольше соперника.</numerusform>
            <numerusform>Выберите {n} существа и продержитесь дольше соперника.</numerusform>
            <numerusform>Выберите {n} существ и продержитесь дольше соперника.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sides choose at once.</source>
        <translation>Обе стороны выбирают одновременно.</translation>
    </message>
    <message>
        <source>In a solo run you meet a random squad. In a QR challenge you meet a friend’s.</source>
        <translation>В одиночной игре вас ждёт случайный отряд, а в QR-вызове — отряд друга.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Choose your squad.</source>
        <translation>Выберите отряд.</translation>
    </message>
    <message>
        <source>Lucky! {outcome}</source>
        <translation>Повезло! {outcome}</translation>
    </message>
    <message>
        <source>Bad luck! {outcome}</source>
        <translation>Не повезло! {outcome}</translation>
    </message>
    <message>
        <source>{creature} sizes you up.</source>
        <translation>{creature} присматривается к вам.</translation>
    </message>
    <message>
        <source>{trainer}: “{words}”</source>
        <translation>{trainer}: «{words}»</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Дикарь</translation>
    </message>
    <message>
        <source>Learned move {number}</source>
        <translation>Выученный приём {number}</translation>
    </message>
    <message>
        <source>Signature move</source>
        <translation>Особый приём</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Лига</translation>
    </message>
    <message>
        <source>{type} beats {prey}.</source>
        <translation>{type} сильнее, чем {prey}.</translation>
    </message>
    <message>
        <source>A strong attack deals {strong}%, and a weak one {weak}%.</source>
        <translation>Сильная атака наносит {strong}&#xa0;%, а слабая — {weak}&#xa0;%.</translation>
    </message>
    <message>
        <source>Healing or switching ends it.</source>
        <translation>Снимается лечением или заменой.</translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>Залп бьёт сильно и без промаха, но потом заряжается {n} раунд.</numerusform>
            <numerusform>Залп бьёт сильно и без промаха, но потом заряжается {n} раунда.</numerusform>
            <numerusform>Залп бьёт сильно и без промаха, но потом заряжается {n} раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard halves this round’s damage and blocks ailments. Against a Burst or a signature move, it also counters with a Strike’s damage.</source>
        <translation>Защита вдвое ослабляет попадание в этом раунде и бережёт от его недуга. На Залп или особый приём она отвечает контратакой силой в Удар.</translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>Лечение идёт раньше любой атаки и снимает недуги. У отряда {n} лечение на бой.</numerusform>
            <numerusform>Лечение идёт раньше любой атаки и снимает недуги. У отряда {n} лечения на бой.</numerusform>
            <numerusform>Лечение идёт раньше любой атаки и снимает недуги. У отряда {n} лечений на бой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature can use its signature move once in a battle.</source>
        <translation>Каждое существо может применить особый приём раз за бой.</translation>
    </message>
    <message>
        <source>The newcomer takes this round’s hit.</source>
        <translation>Вышедшее существо принимает удар этого раунда.</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and its trainer sends out another.</source>
        <translation>Без ОЗ существо выбывает, и тренер выпускает другое.</translation>
    </message>
    <message>
        <source>Each level adds {percent}% of a creature’s base HP, damage and healing.</source>
        <translation>Каждый уровень добавляет {percent}&#xa0;% от начальных ОЗ, урона и лечения.</translation>
    </message>
    <message>
        <source>Trainers follow their habit at least {percent}% of the time. They cannot see your move.</source>
        <translation>Тренер следует привычке не реже чем в {percent}&#xa0;% случаев и не видит ни вашего хода, ни бросков.</translation>
    </message>
    <message>
        <source>From round {round}, both creatures tire and lose more HP with each round.</source>
        <translation>С раунда {round} оба существа устают и с каждым раундом теряют всё больше ОЗ.</translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>Победа даёт каждому вашему существу {n} уровень.</numerusform>
            <numerusform>Победа даёт каждому вашему существу {n} уровня.</numerusform>
            <numerusform>Победа даёт каждому вашему существу {n} уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% of the damage they took carries over.</source>
        <translation>У них остаётся {percent}&#xa0;% ран.</translation>
    </message>
    <message>
        <source>Switches come first, then Guard, Heal and attacks. The faster creature attacks first, unless a move says otherwise.</source>
        <translation>Сначала идут замены, затем Защита, Лечение и атаки. Первым атакует более быстрое существо, если в приёме не сказано иное.</translation>
    </message>
    <message>
        <source>What the rival’s attacks would deal, if you neither guard nor switch.</source>
        <translation>Сколько нанесут атаки соперника, если обойтись без защиты и замены.</translation>
    </message>
    <message>
        <source>Your squad against the trainer’s: all its HP, its average Strike, and how many pairs of creatures favor each side by type.</source>
        <translation>Ваш отряд против отряда тренера: сумма ОЗ, средний Удар и число пар существ, где у каждой из сторон преимущество типа.</translation>
    </message>
    <message>
        <source>Badges earn coins to spend at traders and healers.</source>
        <translation>Каждый значок приносит монеты: их берут торговцы и целительницы.</translation>
    </message>
    <message>
        <source>A creature can know two more moves, and hold one item. A guard halves a learned move, but does not counter it.</source>
        <translation>Существо может выучить ещё два приёма и носить один предмет. Защита вдвое ослабляет выученный приём, но не отвечает контратакой.</translation>
    </message>
    <message>
        <source>At a certain level, each species evolves into a stronger form with a new trait.</source>
        <translation>На определённом уровне каждый вид эволюционирует в более сильную форму с новой чертой.</translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>Закалка не даёт обогнать младшего в отряде больше чем на {n} уровень, но один уровень приносит всегда.</numerusform>
            <numerusform>Закалка не даёт обогнать младшего в отряде больше чем на {n} уровня, но один уровень приносит всегда.</numerusform>
            <numerusform>Закалка не даёт обогнать младшего в отряде больше чем на {n} уровней, но один уровень приносит всегда.</numerusform>
        </translation>
    </message>
    <message>
        <source>A recruit takes over the item of the one that leaves. You can start later runs with it.</source>
        <translation>Новичок получает предмет того, кто уходит. С ним можно начинать следующие забеги.</translation>
    </message>
    <message>
        <source>Each win opens the next tier, which adds a rule and scores more.</source>
        <translation>Каждый титул открывает следующий ранг: он добавляет правило и даёт больше очков.</translation>
    </message>
    <message>
        <source>Then you pick a path, which leads past a stop and a camp to the next trainer.</source>
        <translation>Затем выберите путь: он ведёт через остановку и лагерь к следующему тренеру.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Ваш отряд</translation>
    </message>
    <message>
        <source>All your creatures return to full HP.</source>
        <translation>Все ваши существа полностью восстанавливают ОЗ.</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.</source>
        <translation>Победите восемь тренеров и Чемпиона, чтобы войти в зал славы. Одно поражение завершает забег.</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Типы</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>Between battles</source>
        <translation>Между боями</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Контратака</translation>
    </message>
    <message>
        <source>A strong hit!</source>
        <translation>Сильное попадание!</translation>
    </message>
    <message>
        <source>A weak hit.</source>
        <translation>Слабое попадание.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Овертайм</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>Тернии</translation>
    </message>
    <message>
        <source>{cause}: {creature} grows stronger.</source>
        <translation>{cause}: {creature} становится сильнее.</translation>
    </message>
    <message>
        <source>{cause}: {creature} is shielded.</source>
        <translation>{cause}: {creature} получает щит.</translation>
    </message>
    <message>
        <source>{cause}: thorns surround {creature}.</source>
        <translation>{cause}: вокруг {creature} вырастают шипы.</translation>
    </message>
    <message>
        <source>{cause}: {creature} can Burst again.</source>
        <translation>{cause}: {creature} снова может дать Залп.</translation>
    </message>
    <message>
        <source>{cause}: {creature} must recharge its Burst.</source>
        <translation>{cause}: {creature} заряжает Залп заново.</translation>
    </message>
    <message>
        <source>{cause}: {creature} hangs on!</source>
        <translation>{cause}: {creature} держится!</translation>
    </message>
    <message>
        <source>{cause}: {creature} has its signature move back.</source>
        <translation>{cause}: {creature} возвращает себе особый приём.</translation>
    </message>
    <message>
        <source>{creature} uses {move}.</source>
        <translation>{creature} применяет приём «{move}».</translation>
    </message>
    <message>
        <source>Wild {creature}</source>
        <translation>Дикарь {creature}</translation>
    </message>
    <message>
        <source>{creature} is recruited!</source>
        <translation>{creature} доверяет вам!</translation>
    </message>
    <message>
        <source>{creature} runs off.</source>
        <translation>{creature} убегает.</translation>
    </message>
    <message>
        <source>It ignores the guard.</source>
        <translation>Защита не помогает.</translation>
    </message>
    <message>
        <source>{cause}: {creature} regains {amount} HP.</source>
        <translation>{cause}: {creature} восстанавливает {amount} ОЗ.</translation>
    </message>
    <message>
        <source>{cause}: {creature} loses {amount} HP.</source>
        <translation>{cause}: {creature} теряет {amount} ОЗ.</translation>
    </message>
    <message>
        <source>{creature} is burned.</source>
        <translation>{creature} получает ожог.</translation>
    </message>
    <message>
        <source>{creature} grows drowsy.</source>
        <translation>{creature} засыпает на ходу.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage} through the guard.</source>
        <translation>{creature}: {move} наносит {damage} сквозь защиту.</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage}.</source>
        <translation>{creature}: {move} наносит {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s {move} is dodged.</source>
        <translation>{creature}: {move} находит лишь туман.</translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} титул Лиги</numerusform>
            <numerusform>{n} титула Лиги</numerusform>
            <numerusform>{n} титулов Лиги</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} значок</numerusform>
            <numerusform>{n} значка</numerusform>
            <numerusform>{n} значков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>Ранг {tier} взят за {n} раунд</numerusform>
            <numerusform>Ранг {tier} взят за {n} раунда</numerusform>
            <numerusform>Ранг {tier} взят за {n} раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>Лига взята за {n} раунд</numerusform>
            <numerusform>Лига взята за {n} раунда</numerusform>
            <numerusform>Лига взята за {n} раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to {rival} in battle {battle}</source>
        <translation>Поражение в бою {battle}: {rival}</translation>
    </message>
    <message>
        <source>Choose who faces {creature}.</source>
        <translation>Выберите, кто выйдет против {creature}.</translation>
    </message>
    <message>
        <source>You have won {rival}’s badge.</source>
        <translation>Вы получили значок тренера {rival}.</translation>
    </message>
    <message>
        <source>You have won the League. Your squad enters the hall of fame.</source>
        <translation>Вы выиграли Лигу. Ваш отряд входит в зал славы.</translation>
    </message>
    <message>
        <source>{rival} ends your run.</source>
        <translation>{rival} завершает ваш забег.</translation>
    </message>
    <message>
        <source>Battle {battle} of {battles}: {rival}, with {squad}.</source>
        <translation>Бой {battle} из {battles}: {rival}, в отряде {squad}.</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>не успеет</translation>
    </message>
    <message>
        <source>{least}–{most}</source>
        <translation>{least}–{most}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>через {n} раунд</numerusform>
            <numerusform>через {n} раунда</numerusform>
            <numerusform>через {n} раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>+{amount} · {left} left</source>
        <translation>+{amount} · ещё {left}</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Удар</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Защита</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>с ответом</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>no use</source>
        <comment>a guard that the rival ignores</comment>
        <translation>не спасёт</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>больше нет</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>не здесь</translation>
    </message>
    <message>
        <source>used</source>
        <translation>потрачен</translation>
    </message>
    <message>
        <source>+{amount}% HP</source>
        <translation>+{amount}&#xa0;% ОЗ</translation>
    </message>
    <message>
        <source>You attack first</source>
        <translation>Ваша атака первая</translation>
    </message>
    <message>
        <source>Rival attacks first</source>
        <translation>Соперник бьёт раньше</translation>
    </message>
    <message>
        <source>Equal speed</source>
        <translation>Скорость равна</translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>Залп будет готов через {n} раунд.</numerusform>
            <numerusform>Залп будет готов через {n} раунда.</numerusform>
            <numerusform>Залп будет готов через {n} раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Burst is charged.</source>
        <translation>Залп заряжен.</translation>
    </message>
    <message>
        <source>{move} is ready.</source>
        <translation>Приём «{move}» готов.</translation>
    </message>
    <message>
        <source>{move} is used.</source>
        <translation>Приём «{move}» потрачен.</translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>Осталось {n} лечение.</numerusform>
            <numerusform>Осталось {n} лечения.</numerusform>
            <numerusform>Осталось {n} лечений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment} на {n} раунд.</numerusform>
            <numerusform>{ailment} на {n} раунда.</numerusform>
            <numerusform>{ailment} на {n} раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It deals {amount}% more until it leaves.</source>
        <translation>Наносит на {amount}&#xa0;% больше до замены.</translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>Ещё {n} попадание будет вдвое слабее.</numerusform>
            <numerusform>Ещё {n} попадания будут вдвое слабее.</numerusform>
            <numerusform>Ещё {n} попаданий будут вдвое слабее.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature that comes in here loses {amount}% HP.</source>
        <translation>Каждое существо, выходящее сюда, теряет {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage}.</source>
        <translation>{creature} наносит Ударом {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage} through the guard.</source>
        <translation>{creature} наносит Ударом {damage} сквозь защиту.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage}.</source>
        <translation>{creature} наносит Залпом {damage}.</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage} through the guard.</source>
        <translation>{creature} наносит Залпом {damage} сквозь защиту.</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}.</source>
        <translation>{trainer} выпускает {creature}.</translation>
    </message>
    <message>
        <source>{trainer} switches to {creature}.</source>
        <translation>{trainer} меняет бойца на {creature}.</translation>
    </message>
    <message>
        <source>{creature} braces.</source>
        <translation>{creature} защищается.</translation>
    </message>
    <message>
        <source>{creature} restores {amount} HP.</source>
        <translation>{creature} восстанавливает {amount} ОЗ.</translation>
    </message>
    <message>
        <source>{creature} faints.</source>
        <translation>{creature} выбывает.</translation>
    </message>
    <message>
        <source>{trainer} wins the clash.</source>
        <translation>{trainer} выигрывает схватку.</translation>
    </message>
    <message>
        <source>{trainer} takes the win.</source>
        <translation>{trainer} побеждает.</translation>
    </message>
    <message>
        <source>{creature}’s Burst misses.</source>
        <translation>{creature} промахивается Залпом.</translation>
    </message>
    <message>
        <source>Rival {creature}</source>
        <translation>{creature} соперника</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>Ссылка скопирована.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Сохранено как {file}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Choose another folder.</source>
        <translation>Не удаётся записать {file}. Выберите другую папку.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>A battle in round {round}</source>
        <translation>Бой: раунд {round}</translation>
    </message>
    <message>
        <source>Beat the Champion</source>
        <translation>Чемпион побеждён</translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>Победа за {n} раунд</numerusform>
            <numerusform>Победа за {n} раунда</numerusform>
            <numerusform>Победа за {n} раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>{rival}: победа за {n} раунд</numerusform>
            <numerusform>{rival}: победа за {n} раунда</numerusform>
            <numerusform>{rival}: победа за {n} раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>{rival}: поражение за {n} раунд</numerusform>
            <numerusform>{rival}: поражение за {n} раунда</numerusform>
            <numerusform>{rival}: поражение за {n} раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готов</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>В защите</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>Выбыл</translation>
    </message>
    <message>
        <source>Round {round}. Your {creature} has {hp} of {max_hp} HP. The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.</source>
        <translation>Раунд {round}. У вашего {creature} {hp} из {max_hp} ОЗ. У {rival} соперника {rival_hp} из {rival_max_hp}; осталось существ: {remaining}.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a challenge link.</source>
        <translation>Текст больше 4 КБ — слишком длинный для ссылки на вызов.</translation>
    </message>
    <message>
        <source>That is not a challenge link. One starts with {prefix}</source>
        <translation>Это не ссылка на вызов. Она начинается с {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short or damaged. Copy all of it again.</source>
        <translation>Ссылка обрезана или повреждена. Скопируйте её ещё раз целиком.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a run link.</source>
        <translation>Текст больше 4 КБ — слишком длинный для ссылки на забег.</translation>
    </message>
    <message>
        <source>That is not a run link. One starts with {prefix}</source>
        <translation>Это не ссылка на забег. Она начинается с {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>Ссылка обрезана. Скопируйте её целиком ещё раз.</translation>
    </message>
    <message>
        <source>The link comes from a newer version of Clash Arcade. Update to open it.</source>
        <translation>Ссылка создана в более новой версии Clash Arcade. Обновитесь, чтобы открыть её.</translation>
    </message>
    <message>
        <source>The link was changed or damaged, so its score cannot be checked.</source>
        <translation>Ссылка изменена или повреждена и не подтверждает счёт.</translation>
    </message>
    <message>
        <source>A seed code has {length} letters and digits.</source>
        <translation>В коде сида {length} букв и цифр.</translation>
    </message>
    <message>
        <source>That code has a typo. Check each letter.</source>
        <translation>В коде опечатка. Проверьте каждый знак.</translation>
    </message>
    <message>
        <source>The code comes from a newer version of Clash Arcade. Update to play it.</source>
        <translation>Код создан в более новой версии Clash Arcade. Обновитесь, чтобы сыграть.</translation>
    </message>
    <message>
        <source>The link is damaged: it does not hold a trainer and a team.</source>
        <translation>Ссылка повреждена: в ней нет тренера и отряда.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the trainer’s name is over {most} characters.</source>
        <translation>Вызов недействителен: имя тренера длиннее {most} символов.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the number of species must be from 1 to {most}.</source>
        <translation>Вызов недействителен: число видов должно быть от 1 до {most}.</translation>
    </message>
    <message>
        <source>The challenge cannot be used: unknown species “{species}”.</source>
        <translation>Вызов недействителен: неизвестный вид «{species}».</translation>
    </message>
    <message>
        <source>The challenge cannot be used: a species is repeated.</source>
        <translation>Вызов недействителен: вид повторяется.</translation>
    </message>
    <message>
        <source>Pause the fight</source>
        <translation>Приостановить бой</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Shadow</translation>
    </message>
    <message>
        <source>One neon duel. Strike, guard and jump your way past Vexa.</source>
        <translation>Одна неоновая дуэль. Бейте, защищайтесь и прыгайте, чтобы одолеть Vexa.</translation>
    </message>
    <message>
        <source>One round, no timer. Knock out Vexa, who has {health} health.</source>
        <translation>Один раунд без таймера. Первым отнимите у Vexa всё здоровье: {health}.</translation>
    </message>
    <message>
        <source>A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far away as you can.</source>
        <translation>Попадание отнимает {damage}. После замаха вы на миг не можете ни бить, ни защищаться, поэтому бейте с предельной дистанции.</translation>
    </message>
    <message>
        <source>A guard cuts a hit to {damage}, and works only on the ground. The top of a jump clears an attack.</source>
        <translation>Защита снижает урон до {damage} и работает только на земле. В верхней точке прыжка атака проходит мимо.</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Оборона</translation>
    </message>
    <message>
        <source>Press a key. Backspace clears, and Escape cancels.</source>
        <translation>Нажмите клавишу. Backspace очищает, Escape отменяет.</translation>
    </message>
    <message>
        <source>Press a button. The same one clears it. Wait to cancel.</source>
        <translation>Нажмите кнопку. Та же кнопка очищает. Для отмены подождите.</translation>
    </message>
    <message>
        <source>That key has no name. Press another.</source>
        <translation>У этой клавиши нет имени. Нажмите другую.</translation>
    </message>
    <message>
        <source>The menus need {key}. Press another.</source>
        <translation>{key} нужна для меню. Нажмите другую.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>нет клавиши</translation>
    </message>
    <message>
        <source>{action}: {keys}.</source>
        <translation>{action}: {keys}.</translation>
    </message>
    <message>
        <source>{key} is also “{action}”.</source>
        <translation>{key} — это ещё и «{action}».</translation>
    </message>
    <message>
        <source>This server’s host has blocked you, so your results are not listed here.</source>
        <translation>Владелец сервера заблокировал вас, поэтому ваших результатов здесь нет.</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as https://example.org.</source>
        <translation>Введите адрес сервера, например https://example.org.</translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>Введите имя не длиннее {n} символа.</numerusform>
            <numerusform>Введите имя не длиннее {n} символов.</numerusform>
            <numerusform>Введите имя не длиннее {n} символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted: {cause}</source>
        <translation>Ничего не удалено: {cause}</translation>
    </message>
    <message>
        <source>The server refused a result: {cause}</source>
        <translation>Сервер отклонил результат: {cause}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Игрок 1</translation>
    </message>
    <message>
        <source>{file} cannot be written: the disk is full or the folder read-only.</source>
        <translation>Не удаётся записать ({file}): диск заполнен или папка доступна только для чтения.</translation>
    </message>
    <message>
        <source>There is nothing in it that you do not have already.</source>
        <translation>Там нет ничего, чего у вас ещё нет.</translation>
    </message>
    <message>
        <source>Imported. What you had before is in {file}.</source>
        <translation>Импортировано. Прежний прогресс сохранён в {file}.</translation>
    </message>
    <message>
        <source>What you did not take is in {file}.</source>
        <translation>То, что вы не выбрали, сохранено в {file}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} повтор нарушает правила и пропущен.</numerusform>
            <numerusform>{n} повтора нарушают правила и пропущены.</numerusform>
            <numerusform>{n} повторов нарушают правила и пропущены.</numerusform>
        </translation>
    </message>
    <message>
        <source>All progress is in {file}.</source>
        <translation>Весь прогресс записан в {file}.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>Получено: {n}</numerusform>
            <numerusform>Получено: {n}</numerusform>
            <numerusform>Получено: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Чтение {file}…</translation>
    </message>
    <message>
        <source>This device cannot open a connection. A firewall may be blocking it.</source>
        <translation>Устройство не может открыть соединение. Возможно, мешает брандмауэр.</translation>
    </message>
    <message>
        <source>That is not the code that the other device shows.</source>
        <translation>На другом устройстве показан не этот код.</translation>
    </message>
    <message>
        <source>The other device does not answer. It must show its code, on this network.</source>
        <translation>Другое устройство не отвечает. Оно должно показывать код и быть в этой сети.</translation>
    </message>
    <message>
        <source>The other device has cancelled, or the connection was lost.</source>
        <translation>На другом устройстве нажали отмену, или связь прервалась.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message>
        <source>The other device has a newer version of Clash Arcade. Update this one.</source>
        <translation>На другом устройстве более новая версия Clash Arcade. Обновите эту.</translation>
    </message>
    <message>
        <source>That link is damaged or cut short. Copy it again.</source>
        <translation>Ссылка повреждена или обрезана. Скопируйте её снова.</translation>
    </message>
    <message>
        <source>That is not another device’s link. One starts with clash-arcade://device#</source>
        <translation>Это не ссылка другого устройства. Она начинается с clash-arcade://device#</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} игра</numerusform>
            <numerusform>{n} игры</numerusform>
            <numerusform>{n} игр</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>The copy would be incomplete.</source>
        <translation>Копия вышла бы неполной.</translation>
    </message>
    <message>
        <source>The history cannot be copied. The disk may be full.</source>
        <translation>Не удаётся скопировать историю. Возможно, диск заполнен.</translation>
    </message>
    <message>
        <source>The history was damaged. Try again, now that it is rebuilt.</source>
        <translation>История была повреждена и теперь восстановлена. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>резервная копия</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>профиль</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Пока ничего</translation>
    </message>
    <message>
        <source>The quality is now Low, to keep the game smooth.</source>
        <translation>Качество снижено, чтобы игра шла плавно.</translation>
    </message>
    <message>
        <source>Gamepad {number} connected.</source>
        <translation>Геймпад {number} подключён.</translation>
    </message>
    <message>
        <source>Gamepad {number} unplugged.</source>
        <translation>Геймпад {number} отключён.</translation>
    </message>
    <message>
        <source>Fight {fight}. Score {score}.</source>
        <translation>Бой {fight}. Очки: {score}.</translation>
    </message>
    <message>
        <source>Six fights, three continues, and a boss.</source>
        <translation>Шесть боёв, три жетона и босс.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>Выиграйте {n} бой до двух побед. Забег сохраняется между боями. Пройдите его, чтобы открыть Onyx.</numerusform>
            <numerusform>Выиграйте {n} боя до двух побед. Забег сохраняется между боями. Пройдите его, чтобы открыть Onyx.</numerusform>
            <numerusform>Выиграйте {n} боёв до двух побед. Забег сохраняется между боями. Пройдите его, чтобы открыть Onyx.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>После поражения можно продолжить, всего {n} раз. Каждый стоит {percent}&#xa0;% очков.</numerusform>
            <numerusform>После поражения можно продолжить, всего {n} раза. Каждый стоит {percent}&#xa0;% очков.</numerusform>
            <numerusform>После поражения можно продолжить, всего {n} раз. Каждый стоит {percent}&#xa0;% очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win scores more with health and time to spare, and with no round lost.</source>
        <translation>Победа даёт больше очков за остаток здоровья и времени и за бой без проигранных раундов.</translation>
    </message>
    <message>
        <source>Each difficulty above Normal scores {percent}% more.</source>
        <translation>Каждая сложность выше обычной даёт на {percent} % больше очков.</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Жетоны</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>Рекорд {score} · пройдено {n} раз</numerusform>
            <numerusform>Рекорд {score} · пройдено {n} раза</numerusform>
            <numerusform>Рекорд {score} · пройдено {n} раз</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>Рекорд {score} · {n} победа</numerusform>
            <numerusform>Рекорд {score} · {n} победы</numerusform>
            <numerusform>Рекорд {score} · {n} побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Остаток здоровья</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>ОЗ</translation>
    </message>
    <message>
        <source>Continues left</source>
        <translation>Осталось жетонов</translation>
    </message>
    <message>
        <source>Players left</source>
        <translation>Осталось игроков</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Выиграно боёв</translation>
    </message>
    <message>
        <source>Damage and block</source>
        <translation>Урон и блок</translation>
    </message>
    <message>
        <source>Floors climbed</source>
        <translation>Пройдено этажей</translation>
    </message>
    <message>
        <source>Quick wins</source>
        <translation>Быстрые победы</translation>
    </message>
    <message>
        <source>Ascension</source>
        <translation>Испытание</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>Creatures left standing</source>
        <translation>Существ в строю</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Starting round</source>
        <translation>Начальный раунд</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>Полное здоровье</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Получено урона</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Остаток времени</translation>
    </message>
    <message>
        <source>No round lost</source>
        <translation>Всухую</translation>
    </message>
    <message>
        <source>Fights won</source>
        <translation>Выиграно боёв</translation>
    </message>
    <message>
        <source>Continues used</source>
        <translation>Потрачено жетонов</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменена</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Из файла</translation>
    </message>
    <message>
        <source>{date} or earlier</source>
        <translation>{date} или раньше</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>{hp} HP left</source>
        <translation>осталось {hp} ОЗ</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} beat {second} {wins}–{losses}</source>
        <translation>Бой {fight}: {first} побеждает {second} {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} lost to {second} {wins}–{losses}</source>
        <translation>Бой {fight}: {first} уступает {second} {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} drew with {second} {wins}–{losses}</source>
        <translation>Бой {fight}: {first} и {second}, ничья {wins}:{losses}</translation>
    </message>
    <message>
        <source>Fight {fight} of {fights}</source>
        <translation>Бой {fight} из {fights}</translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <translation>Рекорд {score}</translation>
    </message>
    <message>
        <source>{points} pts, cleared Arcade</source>
        <translation>{points} оч., аркада пройдена</translation>
    </message>
    <message>
        <source>{points} pts, lost in fight {fight}</source>
        <translation>{points} оч., поражение в бою {fight}</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Нога</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Street</translation>
    </message>
    <message>
        <source>Street for two</source>
        <translation>Street вдвоём</translation>
    </message>
    <message>
        <source>{fighter}’s {special} dashes forward for {damage} damage.</source>
        <translation>{fighter}: {special} — рывок вперёд, урон {damage}.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage.</source>
        <translation>{fighter}: {special} летит через улицу, урон {damage}.</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage, and freezes for {seconds} s.</source>
        <translation>{fighter}: {special} летит через улицу, урон {damage} и заморозка на {seconds} с.</translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>Отправьте противника в нокаут. Через {n} секунду побеждает тот, у кого больше здоровья.</numerusform>
            <numerusform>Отправьте противника в нокаут. Через {n} секунды побеждает тот, у кого больше здоровья.</numerusform>
            <numerusform>Отправьте противника в нокаут. Через {n} секунд побеждает тот, у кого больше здоровья.</numerusform>
        </translation>
    </message>
    <message>
        <source>A punch is quick. A kick reaches further and hits harder. There is no guard: step back, or jump.</source>
        <translation>Удар рукой быстрый. Нога достаёт дальше и бьёт сильнее. Защиты нет: отступайте или прыгайте.</translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>У ИИ {n} уровень, а матч идёт один раунд или до двух побед. Двое играют на одной клавиатуре или на геймпадах.</numerusform>
            <numerusform>У ИИ {n} уровня, а матч идёт один раунд или до двух побед. Двое играют на одной клавиатуре или на геймпадах.</numerusform>
            <numerusform>У ИИ {n} уровней, а матч идёт один раунд или до двух побед. Двое играют на одной клавиатуре или на геймпадах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Punch and kick</source>
        <translation>Рука и нога</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Противники</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Манекен</translation>
    </message>
    <message>
        <source>Any rival</source>
        <translation>Любой соперник</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>Любая арена</translation>
    </message>
    <message>
        <source>Player 1’s {first} against Player 2’s {second}</source>
        <translation>{first} (игрок 1) против {second} (игрок 2)</translation>
    </message>
    <message>
        <source>{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s</source>
        <translation>{fighter}: рука {punch}, нога {kick}, {special} {damage} раз в {seconds} с</translation>
    </message>
    <message>
        <source>A best of three against a friend on another device.</source>
        <translation>До двух побед против друга по сети.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>On one network, one player presses Host nearby and the other Find. When both are ready, a best of three begins. Nothing pauses it.</source>
        <translation>В одной сети один игрок нажимает «Создать», а другой — «Найти». Когда оба готовы, начинается бой до двух побед. Паузы в нём нет.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere, and send them the link. They may get an answer link to send back. Some routers let nobody through: a relay then passes the match between you.</source>
        <translation>Пригласите друга издалека и отправьте ему ссылку. Возможно, он пришлёт ответную. Некоторые роутеры никого не пропускают: тогда матч передаёт ретранслятор.</translation>
    </message>
    <message>
        <source>The bars show how good the connection is. Under Details, a longer input delay makes a slow one smoother.</source>
        <translation>Полоски показывают качество связи. При медленной связи увеличьте задержку ввода в разделе «Подробнее».</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Издалека</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Nobody answers. Your friend may have left, have a guest already, or be on another network. A friend elsewhere must press “Invite a friend elsewhere”.</source>
        <translation>Никто не отвечает. Возможно, друг ушёл, уже играет или находится в другой сети. Тогда ему нужно нажать «Позвать друга издалека».</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, and that your friend’s room is still open.</source>
        <translation>Такой комнаты нет. Проверьте код и то, что комната друга ещё открыта.</translation>
    </message>
    <message>
        <source>Too many rooms were tried from your network. Wait a minute.</source>
        <translation>Из вашей сети было слишком много попыток. Подождите минуту.</translation>
    </message>
    <message>
        <source>The host has declined.</source>
        <translation>Хозяин комнаты отказал.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Связь потеряна.</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>Соперник ушёл.</translation>
    </message>
    <message>
        <source>The other player has a different version of Clash Arcade. Both of you need the same one.</source>
        <translation>У другого игрока иная версия Clash Arcade. Вам нужна одна и та же.</translation>
    </message>
    <message>
        <source>The two games went out of sync, so the match was stopped.</source>
        <translation>Две игры разошлись, поэтому матч остановлен.</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for an invitation.</source>
        <translation>Текст больше 4 КБ: для приглашения он слишком длинный.</translation>
    </message>
    <message>
        <source>Your friend does not answer. They may have left, or your routers do not let you through.</source>
        <translation>Друг не отвечает. Возможно, он ушёл, или ваши роутеры не пропускают связь.</translation>
    </message>
    <message>
        <source>Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet.</source>
        <translation>В ваших сетях разные виды адресов (IPv4 и IPv6), поэтому они не могут связаться.</translation>
    </message>
    <message>
        <source>Your router blocks direct connections, so your friend cannot reach you.</source>
        <translation>Ваш роутер не пропускает прямые соединения, поэтому друг не может с вами связаться.</translation>
    </message>
    <message>
        <source>Your friend’s router blocks direct connections, so you cannot reach them.</source>
        <translation>Роутер друга не пропускает прямые соединения, поэтому с ним не связаться.</translation>
    </message>
    <message>
        <source>Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that passes the match between you. Some leaderboard servers have one, or enter one under Details.</source>
        <translation>Попробуйте другую сеть или встретьтесь в одной. Или используйте ретранслятор — компьютер в интернете, который передаёт матч между вами. Он есть у некоторых серверов рейтинга, либо введите его в разделе «Подробнее».</translation>
    </message>
    <message>
        <source>Send your friend the link. If they use the same leaderboard server or relay, the code is enough.</source>
        <translation>Отправьте другу ссылку. Если у него ваш сервер рейтинга или ваш ретранслятор, хватит кода.</translation>
    </message>
    <message>
        <source>The relay {relay} learns your name and network address.</source>
        <translation>Ретранслятор {relay} узнает ваши имя и сетевой адрес.</translation>
    </message>
    <message>
        <source>Whoever gets the link learns your name and network address.</source>
        <translation>Получивший ссылку узнает ваши имя и сетевой адрес.</translation>
    </message>
    <message>
        <source>Joining shows the host your name and network address.</source>
        <translation>При входе хозяин комнаты увидит ваши имя и сетевой адрес.</translation>
    </message>
    <message>
        <source>If {server} has a relay, that learns your name and network address.</source>
        <translation>Если у {server} есть ретранслятор, он узнает ваши имя и сетевой адрес.</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave, and {server} learns your network address.</source>
        <translation>Роутер получит просьбу открыть порт до вашего выхода, а {server} узнает ваш сетевой адрес.</translation>
    </message>
    <message>
        <source>Your address on the internet could not be found. You may be offline, or your network blocks games.</source>
        <translation>Не удалось узнать ваш адрес в интернете. Возможно, нет подключения или сеть блокирует игры.</translation>
    </message>
    <message>
        <source>Your friend’s address on the internet could not be found. Their network may block games.</source>
        <translation>Не удалось узнать адрес друга в интернете. Возможно, его сеть блокирует игры.</translation>
    </message>
    <message>
        <source>A room code needs your friend’s relay, and none was found. Ask them for the link instead.</source>
        <translation>Для кода комнаты нужен ретранслятор друга, а он не найден. Попросите ссылку.</translation>
    </message>
    <message>
        <source>Send your friend this link, and wait here.</source>
        <translation>Отправьте другу эту ссылку и ждите здесь.</translation>
    </message>
    <message>
        <source>Send your friend this link. If they get an answer link, open or paste it here.</source>
        <translation>Отправьте другу эту ссылку. Если он пришлёт ответную, откройте её или вставьте сюда.</translation>
    </message>
    <message>
        <source>A friend on your network can also scan this code, or open its link.</source>
        <translation>Друг в вашей сети может также отсканировать этот код или открыть ссылку.</translation>
    </message>
    <message>
        <source>The link may still work if their router opens a port.</source>
        <translation>Ссылка всё же сработает, если его роутер откроет порт.</translation>
    </message>
    <message>
        <source>The host learns your name.</source>
        <translation>Хозяин комнаты узнает ваше имя.</translation>
    </message>
    <message>
        <source>You need their relay: join the same leaderboard server, or enter it under Details.</source>
        <translation>Нужен его ретранслятор: войдите на тот же сервер рейтинга или введите адрес в разделе «Подробнее».</translation>
    </message>
    <message>
        <source>If they cannot be reached at once:</source>
        <translation>Если связаться сразу не удастся:</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave.</source>
        <translation>Роутер получит просьбу открыть порт до вашего выхода.</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may have it.</source>
        <translation>Не удаётся открыть порт {port}. Возможно, он занят другой программой.</translation>
    </message>
    <message>
        <source>That is not an answer link. One starts with clash-arcade://answer#</source>
        <translation>Это не ответная ссылка. Она начинается с clash-arcade://answer#</translation>
    </message>
    <message>
        <source>That is your own invitation.</source>
        <translation>Это приглашение в эту же комнату.</translation>
    </message>
    <message>
        <source>Your rival is here.</source>
        <translation>Соперник на месте.</translation>
    </message>
    <message>
        <source>That answer link is for your friend to open.</source>
        <translation>Эту ответную ссылку должен открыть ваш друг.</translation>
    </message>
    <message>
        <source>That link answers an invitation that is no longer open. Send a new one.</source>
        <translation>Это ответ на приглашение, которое уже закрыто. Отправьте новое.</translation>
    </message>
    <message>
        <source>{address} cannot be found.</source>
        <translation>Не удаётся найти {address}.</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>{winner} takes it!</source>
        <translation>{winner} побеждает!</translation>
    </message>
    <message>
        <source>{fighter}: {special}!</source>
        <translation>{fighter}: {special}!</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>В бой!</translation>
    </message>
    <message>
        <source>Round {number}. Fight!</source>
        <translation>Раунд {number}. В бой!</translation>
    </message>
    <message>
        <source>{first} beat {second}, {health} health left</source>
        <translation>{first} побеждает {second}, здоровье: {health}</translation>
    </message>
    <message>
        <source>{first} beat {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} побеждает {second} {wins}:{losses}, здоровье: {health}</translation>
    </message>
    <message>
        <source>{first} lost to {second}, {health} health left</source>
        <translation>{first} уступает {second}, здоровье: {health}</translation>
    </message>
    <message>
        <source>{first} lost to {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} уступает {second} {wins}:{losses}, здоровье: {health}</translation>
    </message>
    <message>
        <source>{first} drew with {second}, {health} health left</source>
        <translation>{first} и {second}, ничья, здоровье: {health}</translation>
    </message>
    <message>
        <source>{first} drew with {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} и {second}, ничья {wins}:{losses}, здоровье: {health}</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Супер</translation>
    </message>
    <message>
        <source>Down, for the second special</source>
        <translation>Вниз, для второго приёма</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Tournament for two</source>
        <translation>Турнир вдвоём</translation>
    </message>
    <message>
        <source>Blocks, throws, combos and supers.</source>
        <translation>Блоки, броски, комбо и суперы.</translation>
    </message>
    <message>
        <source>Special: {special}. Down + Special: {second}. Super: {best}.</source>
        <translation>Приём: {special}. Вниз + приём: {second}. Супер: {best}.</translation>
    </message>
    <message>
        <source>It cannot be blocked.</source>
        <translation>Не блокируется.</translation>
    </message>
    <message>
        <source>It cannot be broken, and works in a combo. A jump escapes it.</source>
        <translation>Из него не вырваться, работает в комбо. Спасает прыжок.</translation>
    </message>
    <message>
        <source>Flies across the stage.</source>
        <translation>Летит через арену.</translation>
    </message>
    <message>
        <source>Flies a short way.</source>
        <translation>Летит недалеко.</translation>
    </message>
    <message>
        <source>Plants a trap that stuns whoever steps on it.</source>
        <translation>Ставит ловушку, которая оглушает наступившего.</translation>
    </message>
    <message>
        <source>Dashes forward.</source>
        <translation>Рывок вперёд.</translation>
    </message>
    <message>
        <source>Rises into the air.</source>
        <translation>Взмывает в воздух.</translation>
    </message>
    <message>
        <source>Teleports behind your opponent.</source>
        <translation>Переносит за спину сопернику.</translation>
    </message>
    <message>
        <source>Counters a hit, and stops a projectile. It loses to throws and supers.</source>
        <translation>Отвечает на удар и гасит снаряд. Проигрывает броскам и суперу.</translation>
    </message>
    <message>
        <source>It takes one hit without stopping.</source>
        <translation>Выдерживает один удар, не прерываясь.</translation>
    </message>
    <message>
        <source>Pulls your opponent in.</source>
        <translation>Притягивает соперника.</translation>
    </message>
    <message>
        <source>It has a long reach.</source>
        <translation>Бьёт издалека.</translation>
    </message>
    <message>
        <source>Freezes.</source>
        <translation>Замораживает.</translation>
    </message>
    <message>
        <source>Knocks down.</source>
        <translation>Сбивает с ног.</translation>
    </message>
    <message>
        <source>Beats attacks from the air.</source>
        <translation>Перебивает атаки с воздуха.</translation>
    </message>
    <message>
        <source>Passes through projectiles.</source>
        <translation>Проходит сквозь снаряды.</translation>
    </message>
    <message>
        <source>Cannot be hit as it starts.</source>
        <translation>Даёт неуязвимость в начале.</translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>Наносит {n} урона сквозь блок.</numerusform>
            <numerusform>Наносит {n} урона сквозь блок.</numerusform>
            <numerusform>Наносит {n} урона сквозь блок.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: {notes}</source>
        <translation>{move}: {notes}</translation>
    </message>
    <message>
        <source>Knock your opponent out. When time runs out, the fuller health bar wins.</source>
        <translation>Отправьте противника в нокаут. Если время выйдет, победит тот, чья полоса здоровья полнее.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block. A special or a super still chips your health. A blocked kick or rush leaves time to hit back.</source>
        <translation>Для блока держите направление от противника. Приём и супер всё равно отнимают немного здоровья. Заблокировав ногу или рывок, вы успеете ответить.</translation>
    </message>
    <message>
        <source>Throw an opponent who keeps blocking. If you are grabbed, press Throw at once to break free.</source>
        <translation>Бросайте соперника, который всё время блокирует. Если схватили вас, сразу жмите бросок, чтобы вырваться.</translation>
    </message>
    <message>
        <source>Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut.</source>
        <translation>«Нога» в воздухе — удар в прыжке. Против противника в воздухе «Рука» — апперкот.</translation>
    </message>
    <message>
        <source>Press Special or Super as a punch or a kick lands, to cancel into it. A hit that interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each other.</source>
        <translation>Нажмите «Приём» или «Супер» в момент попадания рукой или ногой, чтобы сделать связку. Удар, прервавший атаку, — встречный и оглушает дольше. Снаряды гасят друг друга.</translation>
    </message>
    <message>
        <source>Each fighter has a second special. Hold Down and press Special.</source>
        <translation>У каждого бойца есть второй приём. Удерживайте «вниз» и нажмите приём.</translation>
    </message>
    <message>
        <source>Hitting, blocking and getting hit fill the meter. When it is full, you can use your super.</source>
        <translation>Удары, блоки и пропущенные атаки заполняют шкалу. Полная шкала даёт супер.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>В воздухе</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Throw broken!</source>
        <translation>Бросок сорван!</translation>
    </message>
    <message>
        <source>Counter!</source>
        <translation>Контрудар!</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>{number}</source>
        <translation>{number}</translation>
    </message>
    <message>
        <source>K.O.</source>
        <translation>Нокаут</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>Время!</translation>
    </message>
    <message>
        <source>{lesson}: passed!</source>
        <translation>{lesson}: пройдено!</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Задание {number}</translation>
    </message>
    <message>
        <source>{lesson}: {advice}</source>
        <translation>{lesson}: {advice}</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Сбросить позиции</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Спарринг</translation>
    </message>
    <message>
        <source>Dummy, lessons and trials</source>
        <translation>Манекен, уроки и задания</translation>
    </message>
    <message>
        <source>Show the trial, or record the dummy</source>
        <translation>Показать задание или записать манекен</translation>
    </message>
    <message>
        <source>Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows hit boxes, and starts the lessons and your fighter’s combo trials.</source>
        <translation>Нокаутов нет, шкала всегда полна. В опциях можно настроить манекен, показать хитбоксы, начать уроки и задания на комбо.</translation>
    </message>
    <message>
        <source>Each hit shows its damage and frame advantage: how many frames sooner than the dummy you can act again.</source>
        <translation>После каждого удара видны его урон и ваше преимущество: на сколько шестидесятых секунды раньше манекена вы снова сможете действовать.</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>Манекен</translation>
    </message>
    <message>
        <source>Frame advantage</source>
        <translation>Преимущество в кадрах</translation>
    </message>
    <message>
        <source>Punch, at an opponent in the air</source>
        <translation>Рука, по противнику в воздухе</translation>
    </message>
    <message>
        <source>Kick, in the air</source>
        <translation>Нога, в воздухе</translation>
    </message>
    <message>
        <source>Throw, up close</source>
        <translation>Бросок, вплотную</translation>
    </message>
    <message>
        <source>Down + Special</source>
        <translation>Вниз + приём</translation>
    </message>
    <message>
        <source>Special, in the air</source>
        <translation>Приём, в воздухе</translation>
    </message>
    <message>
        <source>Super, with a full meter</source>
        <translation>Супер, при полной шкале</translation>
    </message>
    <message>
        <source>Damage {damage} · start-up {startup} · active {active} · recovery {recovery}</source>
        <translation>Урон {damage} · замах {startup} · удар {active} · возврат {recovery}</translation>
    </message>
    <message>
        <source>On block: {sign}{frames}.</source>
        <translation>В блок: {sign}{frames}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>урон: {n}</numerusform>
            <numerusform>урон: {n}</numerusform>
            <numerusform>урон: {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>Пройдено {n} задание</numerusform>
            <numerusform>Пройдено {n} задания</numerusform>
            <numerusform>Пройдено {n} заданий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>Пройден {n} урок</numerusform>
            <numerusform>Пройдено {n} урока</numerusform>
            <numerusform>Пройдено {n} уроков</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay comes from a newer version of Clash Arcade.</source>
        <translation>Повтор записан в более новой версии Clash Arcade.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large for a replay.</source>
        <translation>Файл больше 1 МБ — слишком велик для повтора.</translation>
    </message>
    <message>
        <source>The file is not a replay, or is damaged.</source>
        <translation>Файл не является повтором или повреждён.</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Это не повтор.</translation>
    </message>
    <message>
        <source>The replay lacks or misnames {option}.</source>
        <translation>В повторе отсутствует или неверно указано: {option}.</translation>
    </message>
    <message>
        <source>The replay breaks the rules.</source>
        <translation>Повтор нарушает правила.</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <translation>Точило</translation>
    </message>
    <message>
        <source>Iron Skin</source>
        <translation>Железная кожа</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Мехи</translation>
    </message>
    <message>
        <source>Deep Winter</source>
        <translation>Лютая зима</translation>
    </message>
    <message>
        <source>Dark Star</source>
        <translation>Тёмная звезда</translation>
    </message>
    <message>
        <source>Wellspring</source>
        <translation>Родник</translation>
    </message>
    <message>
        <source>Midas Touch</source>
        <translation>Рука Мидаса</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>Марево</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Burn.</source>
        <translation>В конце хода вы получаете блок: {amount}&#xa0;% от Ожога врага.</translation>
    </message>
    <message>
        <source>Dread</source>
        <translation>Ужас</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Doom.</source>
        <translation>В конце хода вы получаете блок: {amount}&#xa0;% от Рока врага.</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Обморожение</translation>
    </message>
    <message>
        <source>At End Turn, Chill deals {amount}% of its stacks.</source>
        <translation>В конце хода Холод наносит {amount}&#xa0;% своих зарядов.</translation>
    </message>
    <message>
        <source>Headsman</source>
        <translation>Палач</translation>
    </message>
    <message>
        <source>At End Turn, finish off an enemy with {amount}% HP or less.</source>
        <translation>В конце хода враг с {amount}&#xa0;% ОЗ или меньше гибнет.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Шипы</translation>
    </message>
    <message>
        <source>The enemy takes {amount}% of the damage that you block.</source>
        <translation>Враг получает {amount}&#xa0;% заблокированного вами урона.</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>Твердыня</translation>
    </message>
    <message>
        <source>Keep {amount}% of your unused block.</source>
        <translation>Вы сохраняете {amount}&#xa0;% блока, оставшегося после атаки.</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>Зараза</translation>
    </message>
    <message>
        <source>Each enemy starts with {amount}% of the last one’s statuses.</source>
        <translation>Каждый враг начинает с {amount}&#xa0;% эффектов предыдущего.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Засада</translation>
    </message>
    <message>
        <source>Each battle starts with {amount} extra energy.</source>
        <translation>Каждый бой начинается с +{amount} энергии.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>A card that costs 3 or more gives {amount} energy back.</source>
        <translation>Карта ценой от 3 возвращает {amount} энергии.</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Пиявка</translation>
    </message>
    <message>
        <source>Each card heals you for {amount}% of its base damage.</source>
        <translation>Каждая карта лечит вас на {amount}&#xa0;% своего базового урона.</translation>
    </message>
    <message>
        <source>Troll Blood</source>
        <translation>Кровь тролля</translation>
    </message>
    <message>
        <source>A win heals {amount}% more of your max HP.</source>
        <translation>Победа лечит ещё на {amount}&#xa0;% макс. ОЗ.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Бальзам</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Искра</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Огнешар</translation>
    </message>
    <message>
        <source>Frost Hex</source>
        <translation>Стужа</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Метеор</translation>
    </message>
    <message>
        <source>Aegis Titan</source>
        <translation>Титан</translation>
    </message>
    <message>
        <source>Goldstorm</source>
        <translation>Златопад</translation>
    </message>
    <message>
        <source>Phoenix Nova</source>
        <translation>Феникс</translation>
    </message>
    <message>
        <source>Oracle Surge</source>
        <translation>Оракул</translation>
    </message>
    <message>
        <source>Void King</source>
        <translation>Царь бездны</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Молот</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>Розжиг</translation>
    </message>
    <message>
        <source>Ember Ward</source>
        <translation>Щит углей</translation>
    </message>
    <message>
        <source>Flashfire</source>
        <translation>Вспышка</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Пожар</translation>
    </message>
    <message>
        <source>Combust</source>
        <translation>Взрыв</translation>
    </message>
    <message>
        <source>Rime Wall</source>
        <translation>Стена инея</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Удар щитом</translation>
    </message>
    <message>
        <source>Ice Lance</source>
        <translation>Копьё льда</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Осколки</translation>
    </message>
    <message>
        <source>Absolute Zero</source>
        <translation>Вечный лёд</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Знамение</translation>
    </message>
    <message>
        <source>Night Veil</source>
        <translation>Покров ночи</translation>
    </message>
    <message>
        <source>Soul Siphon</source>
        <translation>Ловец душ</translation>
    </message>
    <message>
        <source>Death Knell</source>
        <translation>Набат</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Жнец</translation>
    </message>
    <message>
        <source>Training Dummy</source>
        <translation>Манекен</translation>
    </message>
    <message>
        <source>It has no tricks. Use the round to heal.</source>
        <translation>Хитростей у него нет. Подлечитесь за этот раунд.</translation>
    </message>
    <message>
        <source>Goblin Duelist</source>
        <translation>Гоблин-дуэлянт</translation>
    </message>
    <message>
        <source>Meet his Riposte with one big card, or with cards that do not attack.</source>
        <translation>Встречайте его Ответный укол одной сильной картой или картами без атаки.</translation>
    </message>
    <message>
        <source>Crystal Witch</source>
        <translation>Ведьма кристаллов</translation>
    </message>
    <message>
        <source>Burn and Doom ignore her shield, and Chill weakens her Hex.</source>
        <translation>Ожог и Рок проходят сквозь её щит, а Холод ослабляет её порчу.</translation>
    </message>
    <message>
        <source>Iron Captain</source>
        <translation>Железный капитан</translation>
    </message>
    <message>
        <source>Hold your best cards while he winds up, then stagger him or block.</source>
        <translation>Берегите лучшие карты, пока он замахивается, затем оглушите его или блокируйте.</translation>
    </message>
    <message>
        <source>Dragon Banker</source>
        <translation>Дракон-банкир</translation>
    </message>
    <message>
        <source>Let nothing through, and finish before the interest grows.</source>
        <translation>Не пропускайте ничего и победите, пока не набежали проценты.</translation>
    </message>
    <message>
        <source>Hoard Tyrant</source>
        <translation>Тиран сокровищ</translation>
    </message>
    <message>
        <source>Have your heaviest cards in hand when he falls to half HP.</source>
        <translation>Держите в руке сильнейшие карты, когда у него останется половина ОЗ.</translation>
    </message>
    <message>
        <source>Lich Regent</source>
        <translation>Лич-регент</translation>
    </message>
    <message>
        <source>Cash in your statuses before Grave Rite removes them.</source>
        <translation>Потратьте эффекты, пока их не снял Могильный обряд.</translation>
    </message>
    <message>
        <source>Eclipse Sovereign</source>
        <translation>Царь затмения</translation>
    </message>
    <message>
        <source>Attack during the wind-up, and defend on the next turn.</source>
        <translation>Бейте во время замаха, а следующий ход отдайте защите.</translation>
    </message>
    <message>
        <source>Oak Wand</source>
        <translation>Жезл из дуба</translation>
    </message>
    <message>
        <source>Ember Blade</source>
        <translation>Клинок углей</translation>
    </message>
    <message>
        <source>Storm Trident</source>
        <translation>Трезубец бурь</translation>
    </message>
    <message>
        <source>Dragonbone Wand</source>
        <translation>Жезл дракона</translation>
    </message>
    <message>
        <source>Starfall Scepter</source>
        <translation>Скипетр звёзд</translation>
    </message>
    <message>
        <source>Travel Coat</source>
        <translation>Плащ путника</translation>
    </message>
    <message>
        <source>Scale Mail</source>
        <translation>Кольчуга</translation>
    </message>
    <message>
        <source>Runic Plate</source>
        <translation>Латы рун</translation>
    </message>
    <message>
        <source>Sun Mantle</source>
        <translation>Мантия солнца</translation>
    </message>
    <message>
        <source>Astral Aegis</source>
        <translation>Эгида небес</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Клевер удачи</translation>
    </message>
    <message>
        <source>Merchant Ring</source>
        <translation>Кольцо купца</translation>
    </message>
    <message>
        <source>Mana Prism</source>
        <translation>Призма маны</translation>
    </message>
    <message>
        <source>Shadow Dice</source>
        <translation>Кости тени</translation>
    </message>
    <message>
        <source>Eon Glass</source>
        <translation>Часы веков</translation>
    </message>
    <message>
        <source>Spark Cat</source>
        <translation>Кот-искра</translation>
    </message>
    <message>
        <source>Guard Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Coin Fox</source>
        <translation>Лис-монетка</translation>
    </message>
    <message>
        <source>Mana Owl</source>
        <translation>Сова маны</translation>
    </message>
    <message>
        <source>Void Dragon</source>
        <translation>Дракон бездны</translation>
    </message>
    <message>
        <source>Starter Pack</source>
        <translation>Начальный набор</translation>
    </message>
    <message>
        <source>Rare Pack</source>
        <translation>Редкий набор</translation>
    </message>
    <message>
        <source>Mythic Pack</source>
        <translation>Мифический набор</translation>
    </message>
    <message>
        <source>Gear Pack</source>
        <translation>Набор вещей</translation>
    </message>
    <message>
        <source>Relic Gear Pack</source>
        <translation>Древние вещи</translation>
    </message>
    <message>
        <source>Cosmic Gear Pack</source>
        <translation>Звёздные вещи</translation>
    </message>
    <message>
        <source>Small Egg</source>
        <translation>Малое яйцо</translation>
    </message>
    <message>
        <source>Glowing Egg</source>
        <translation>Сияющее яйцо</translation>
    </message>
    <message>
        <source>Void Egg</source>
        <translation>Яйцо бездны</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Взмах</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>Шквал</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Ответный укол</translation>
    </message>
    <message>
        <source>Crystal Ward</source>
        <translation>Хрустальный щит</translation>
    </message>
    <message>
        <source>Piercing Hex</source>
        <translation>Острая порча</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Замах</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Сокрушение</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Побор</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Накопление</translation>
    </message>
    <message>
        <source>Gold Avalanche</source>
        <translation>Золотая лавина</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>Кража жизни</translation>
    </message>
    <message>
        <source>Grave Rite</source>
        <translation>Могильный обряд</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>Мрак</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>Полная тьма</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Терновник</translation>
    </message>
    <message>
        <source>Cards that block or heal also deal {amount} damage.</source>
        <translation>Карты блока и лечения также наносят {amount} ед. урона.</translation>
    </message>
    <message>
        <source>Defending deals damage.</source>
        <translation>Защита ранит.</translation>
    </message>
    <message>
        <source>Hot Edge</source>
        <translation>Раскалённое лезвие</translation>
    </message>
    <message>
        <source>Attacks that cost 1 also add {amount} Burn.</source>
        <translation>Атаки стоимостью 1 также дают Ожог {amount}.</translation>
    </message>
    <message>
        <source>Cheap attacks burn.</source>
        <translation>Дешёвые атаки жгут.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Each turn’s first attack deals {amount}% more, past any shield.</source>
        <translation>Первая атака в ходу наносит ещё {amount}% в обход щита.</translation>
    </message>
    <message>
        <source>Opens with lightning.</source>
        <translation>Начинает с молнии.</translation>
    </message>
    <message>
        <source>Dragonfire</source>
        <translation>Пламя дракона</translation>
    </message>
    <message>
        <source>A card that costs 2 or more adds {amount}% of its damage as Burn.</source>
        <translation>Карта ценой от 2 добавляет {amount}&#xa0;% своего урона как Ожог.</translation>
    </message>
    <message>
        <source>Costly cards burn.</source>
        <translation>Дорогие карты жгут.</translation>
    </message>
    <message>
        <source>Twin Star</source>
        <translation>Двойная звезда</translation>
    </message>
    <message>
        <source>Each turn, card number {amount} is cast twice.</source>
        <translation>{amount}-я карта каждого хода срабатывает дважды.</translation>
    </message>
    <message>
        <source>Casts a card twice.</source>
        <translation>Повторяет карту.</translation>
    </message>
    <message>
        <source>Noon Rest</source>
        <translation>Полдень</translation>
    </message>
    <message>
        <source>At End Turn, each unspent energy gives block worth {amount}% of your max HP.</source>
        <translation>В конце хода каждая единица оставшейся энергии даёт блок: {amount}&#xa0;% макс. ОЗ.</translation>
    </message>
    <message>
        <source>Starwall</source>
        <translation>Звёздная стена</translation>
    </message>
    <message>
        <source>High Roller</source>
        <translation>Ва-банк</translation>
    </message>
    <message>
        <source>Stored Hours</source>
        <translation>Запас часов</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy carries into the next turn.</source>
        <translation>До {amount} оставшейся энергии переходит в следующий ход.</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Первый луч</translation>
    </message>
    <message>
        <source>Lingering</source>
        <translation>Послевкусие</translation>
    </message>
    <message>
        <source>A card that uses up a status leaves {amount}% of it.</source>
        <translation>Карта, которая тратит эффект, оставляет {amount}&#xa0;%.</translation>
    </message>
    <message>
        <source>Burn deals 1 damage per stack when you end the turn, then drops by 1.</source>
        <translation>В конце хода Ожог наносит урон по числу зарядов и слабеет на 1.</translation>
    </message>
    <message>
        <source>Chill weakens the enemy’s next attack by 1 per stack, then drops by 1.</source>
        <translation>Холод ослабляет следующую атаку врага на число зарядов и слабеет на 1.</translation>
    </message>
    <message>
        <source>Doom deals {damage} damage per stack when you end the turn, then drops by 1.</source>
        <translation>В конце хода Рок наносит {damage} за каждый заряд и слабеет на 1.</translation>
    </message>
    <message>
        <source>Battle Training</source>
        <translation>Выучка</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>Живучесть</translation>
    </message>
    <message>
        <source>Focus Core</source>
        <translation>Ядро фокуса</translation>
    </message>
    <message>
        <source>Guard Mastery</source>
        <translation>Мастер защиты</translation>
    </message>
    <message>
        <source>Fortune Path</source>
        <translation>Путь удачи</translation>
    </message>
    <message>
        <source>Warlord</source>
        <translation>Воевода</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>Стойкость</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Чародейство</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Оплот</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Куш</translation>
    </message>
    <message>
        <source>Energy Core</source>
        <translation>Ядро энергии</translation>
    </message>
    <message>
        <source>Power Rune</source>
        <translation>Руна мощи</translation>
    </message>
    <message>
        <source>Armor Rune</source>
        <translation>Руна брони</translation>
    </message>
    <message>
        <source>Deal {damage} damage.</source>
        <translation>Урон {damage}.</translation>
    </message>
    <message>
        <source>Gain {block} block.</source>
        <translation>Блок {block}.</translation>
    </message>
    <message>
        <source>Deal {damage} damage. Free.</source>
        <translation>Урон {damage}. Даром.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Вампир</translation>
    </message>
    <message>
        <source>Deal {damage}. Heal {heal}.</source>
        <translation>Урон {damage}. Лечит {heal}.</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>Ярость</translation>
    </message>
    <message>
        <source>+{strength} attack this battle, then hit {damage}.</source>
        <translation>+{strength} к атаке на бой, затем урон {damage}.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Барьер</translation>
    </message>
    <message>
        <source>Gain {block} block and +{stored_energy} max energy next turn.</source>
        <translation>Блок {block}. В след. ходу +{stored_energy} энергии.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Отрава</translation>
    </message>
    <message>
        <source>Deal {damage}. Enemy loses {weaken} attack.</source>
        <translation>Урон {damage}. Атака врага −{weaken}.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Фокус</translation>
    </message>
    <message>
        <source>Gain {block} block. Draw a card.</source>
        <translation>Блок {block}. Возьмите карту.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Порча</translation>
    </message>
    <message>
        <source>Does nothing. Play it to remove it.</source>
        <translation>Пустышка. Сыграйте, чтобы убрать.</translation>
    </message>
    <message>
        <source>Goblin Gambler</source>
        <translation>Гоблин-шулер</translation>
    </message>
    <message>
        <source>Shield Imp</source>
        <translation>Бес со щитом</translation>
    </message>
    <message>
        <source>Crystal Duelist</source>
        <translation>Боец из хрусталя</translation>
    </message>
    <message>
        <source>Ladder Warden</source>
        <translation>Страж лестницы</translation>
    </message>
    <message>
        <source>Crown Hydra</source>
        <translation>Гидра в короне</translation>
    </message>
    <message>
        <source>Add {card}</source>
        <translation>Карта «{card}»</translation>
    </message>
    <message>
        <source>+{damage} Strike Damage</source>
        <translation>+{damage} к урону</translation>
    </message>
    <message>
        <source>All attack cards hit harder.</source>
        <translation>Все карты атаки бьют сильнее.</translation>
    </message>
    <message>
        <source>+{block} Block</source>
        <translation>+{block} к блоку</translation>
    </message>
    <message>
        <source>All block cards give more armor.</source>
        <translation>Все карты блока защищают лучше.</translation>
    </message>
    <message>
        <source>+{max_hp} Max HP</source>
        <translation>+{max_hp} к макс. ОЗ</translation>
    </message>
    <message>
        <source>Raise max HP by {max_hp} and heal {max_hp}.</source>
        <translation>Повышает макс. ОЗ на {max_hp} и лечит на {max_hp}.</translation>
    </message>
    <message>
        <source>It deals your block as extra damage.</source>
        <translation>Ваш блок идёт в урон.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each card played this turn.</source>
        <translation>+{amount} за каждую карту в этом ходу.</translation>
    </message>
    <message>
        <source>It deals {amount} more to an enemy at half HP.</source>
        <translation>+{amount} по врагу с половиной ОЗ.</translation>
    </message>
    <message>
        <source>It deals their poison as extra damage.</source>
        <translation>Яд врага идёт в урон.</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>Раскол</translation>
    </message>
    <message>
        <source>Reap</source>
        <translation>Жатва</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Клык</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Мор</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>Смог</translation>
    </message>
    <message>
        <source>Brew</source>
        <translation>Зелье</translation>
    </message>
    <message>
        <source>Fester</source>
        <translation>Гниль</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Отбив</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>Таран</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Мороз</translation>
    </message>
    <message>
        <source>Jab</source>
        <translation>Тычок</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>Взор</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>Пакт</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Финал</translation>
    </message>
    <message>
        <source>Cellar Ooze</source>
        <translation>Слизень</translation>
    </message>
    <message>
        <source>Rat Brigand</source>
        <translation>Крыс-бандит</translation>
    </message>
    <message>
        <source>Sporeling</source>
        <translation>Грибовик</translation>
    </message>
    <message>
        <source>Grinning Mimic</source>
        <translation>Мимик</translation>
    </message>
    <message>
        <source>Bone King</source>
        <translation>Царь костей</translation>
    </message>
    <message>
        <source>Biting Tome</source>
        <translation>Кусачий том</translation>
    </message>
    <message>
        <source>Candle Wraith</source>
        <translation>Дух свечи</translation>
    </message>
    <message>
        <source>Owl Scholar</source>
        <translation>Сова-учёный</translation>
    </message>
    <message>
        <source>Clockwork Golem</source>
        <translation>Голем-часы</translation>
    </message>
    <message>
        <source>Void Watcher</source>
        <translation>Око бездны</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Джинн бури</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Горгулья</translation>
    </message>
    <message>
        <source>Star Archmage</source>
        <translation>Архимаг звёзд</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Клич</translation>
    </message>
    <message>
        <source>Gain {amount} attack each turn.</source>
        <translation>+{amount} к атаке каждый ход.</translation>
    </message>
    <message>
        <source>Inflict {amount} poison each turn.</source>
        <translation>Наносит яд {amount} каждый ход.</translation>
    </message>
    <message>
        <source>Gain {amount} block each turn.</source>
        <translation>Блок {amount} каждый ход.</translation>
    </message>
    <message>
        <source>Deal {amount} damage to whoever strikes you.</source>
        <translation>Кто вас бьёт, получает урон {amount}.</translation>
    </message>
    <message>
        <source>Each card also deals {amount} damage.</source>
        <translation>Каждая карта наносит ещё урон {amount}.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Миазмы</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>Эгида</translation>
    </message>
    <message>
        <source>Briar</source>
        <translation>Тёрн</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Буря</translation>
    </message>
    <message>
        <source>Wolf Tooth</source>
        <translation>Волчий зуб</translation>
    </message>
    <message>
        <source>Start each fight with +{amount} attack.</source>
        <translation>Каждый бой начинается с +{amount} к атаке.</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives +{amount} attack.</source>
        <translation>Каждая четвёртая карта хода даёт +{amount} к атаке.</translation>
    </message>
    <message>
        <source>Spyglass</source>
        <translation>Труба</translation>
    </message>
    <message>
        <source>Enemies start with {amount} exposed.</source>
        <translation>Враги начинают с уязвимостью {amount}.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Скорпион</translation>
    </message>
    <message>
        <source>Each hit of your attack cards adds {amount} poison.</source>
        <translation>Каждый удар карт атаки добавляет {amount} яда.</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <translation>Жаба</translation>
    </message>
    <message>
        <source>Enemies start with {amount} poison.</source>
        <translation>Враги начинают с ядом {amount}.</translation>
    </message>
    <message>
        <source>Sealed Urn</source>
        <translation>Урна</translation>
    </message>
    <message>
        <source>Poison never fades. Enemies start with {amount}.</source>
        <translation>Яд не слабеет. Враги начинают с {amount}.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>Start each fight with {amount} block.</source>
        <translation>Каждый бой начинается с блоком {amount}.</translation>
    </message>
    <message>
        <source>Turtle Shell</source>
        <translation>Панцирь</translation>
    </message>
    <message>
        <source>Keep {amount}% of your block from turn to turn.</source>
        <translation>{amount}&#xa0;% блока сохраняется между ходами.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ёж</translation>
    </message>
    <message>
        <source>When you are struck, deal {amount}.</source>
        <translation>Получив удар, вы наносите {amount}.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Трезубец</translation>
    </message>
    <message>
        <source>Each card that gives block also deals {amount}.</source>
        <translation>Каждая карта с блоком ещё и наносит {amount}.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Снеговик</translation>
    </message>
    <message>
        <source>Enemies start with {amount} chill.</source>
        <translation>Враги начинают с холодом {amount}.</translation>
    </message>
    <message>
        <source>Paper Charm</source>
        <translation>Талисман</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives {amount} block.</source>
        <translation>Каждая четвёртая карта хода даёт блок {amount}.</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Клевер</translation>
    </message>
    <message>
        <source>Each card that costs 0 also deals {amount}.</source>
        <translation>Каждая карта ценой 0 ещё и наносит {amount}.</translation>
    </message>
    <message>
        <source>Long Scroll</source>
        <translation>Свиток</translation>
    </message>
    <message>
        <source>At {amount}% of your HP or less, draw one more card each turn.</source>
        <translation>При {amount}&#xa0;% ОЗ и меньше вы берёте лишнюю карту за ход.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Your first turn has +{amount} energy.</source>
        <translation>В первом ходу +{amount} энергии.</translation>
    </message>
    <message>
        <source>Twin Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Against a boss, your first card is played twice.</source>
        <translation>Против босса первая карта срабатывает дважды.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Deal {amount} as each of your turns begins.</source>
        <translation>В начале каждого хода вы наносите {amount}.</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Heal {amount} after each fight.</source>
        <translation>Лечит на {amount} после каждого боя.</translation>
    </message>
    <message>
        <source>Witch Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <translation>Яйцо феникса</translation>
    </message>
    <message>
        <source>The first time you die, revive with {amount} HP.</source>
        <translation>Пав в первый раз, вы встаёте с {amount} ОЗ.</translation>
    </message>
    <message>
        <source>Tool Kit</source>
        <translation>Отвёртка</translation>
    </message>
    <message>
        <source>Upgrade {amount} of your cards at random.</source>
        <translation>Улучшает случайные карты: {amount}.</translation>
    </message>
    <message>
        <source>Gains {amount} block on every other turn.</source>
        <translation>Через ход получает блок {amount}.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Замах</translation>
    </message>
    <message>
        <source>Rests on one turn in three, then attacks for double plus {amount}.</source>
        <translation>Каждый третий ход отдыхает, затем бьёт вдвое сильнее плюс {amount}.</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Проклятие</translation>
    </message>
    <message>
        <source>Its first attack puts {amount} Hex in your deck for the battle.</source>
        <translation>Первая атака кладёт в вашу колоду Порчу ×{amount} до конца боя.</translation>
    </message>
    <message>
        <source>It slips {amount} Hex into your deck.</source>
        <translation>Враг подбрасывает в колоду Порчу ×{amount}.</translation>
    </message>
    <message>
        <source>Hitting it deals {amount} damage to you, unless it dies. You can block that.</source>
        <translation>За каждый пережитый удар наносит вам {amount}. Блок это поглощает.</translation>
    </message>
    <message>
        <source>Its thorns deal {amount}.</source>
        <translation>Шипы наносят {amount}.</translation>
    </message>
    <message>
        <source>Heals for the damage it deals you, up to {amount}.</source>
        <translation>Лечится на отнятые у вас ОЗ, но не больше {amount}.</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Гнев</translation>
    </message>
    <message>
        <source>At half its HP or less, it attacks for {amount} more.</source>
        <translation>С половины ОЗ бьёт на {amount} сильнее.</translation>
    </message>
    <message>
        <source>You draw {amount} card fewer on the first turn.</source>
        <translation>В первом ходу вы берёте на {amount} карту меньше.</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>Пробой</translation>
    </message>
    <message>
        <source>{amount} damage of each attack passes through your block.</source>
        <translation>{amount} урона каждой атаки проходит сквозь блок.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Истощение</translation>
    </message>
    <message>
        <source>An attack that hurts you takes {amount} energy from your next turn.</source>
        <translation>Ранившая вас атака отнимает {amount} энергии в следующем ходу.</translation>
    </message>
    <message>
        <source>It drains {amount} energy.</source>
        <translation>Враг вытягивает {amount} энергии.</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Отрастание</translation>
    </message>
    <message>
        <source>The first time it dies, it revives with {amount} HP.</source>
        <translation>Пав в первый раз, встаёт с {amount} ОЗ.</translation>
    </message>
    <message>
        <source>It rises again with {amount} HP!</source>
        <translation>Враг встаёт с {amount} ОЗ!</translation>
    </message>
    <message>
        <source>Get it down to {hp} HP by round {round} to recruit it. It runs off if anyone faints.</source>
        <translation>Оставьте ему не больше {hp} ОЗ до конца раунда {round}, чтобы заслужить доверие. Если кто-то выбудет, оно убежит.</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Торопыга</translation>
    </message>
    <message>
        <source>Uses Burst as soon as it is ready.</source>
        <translation>Бьёт Залпом, как только он готов.</translation>
    </message>
    <message>
        <source>Like the tide</source>
        <translation>Как прилив</translation>
    </message>
    <message>
        <source>Goes Strike, Guard, Burst, and round again.</source>
        <translation>Удар, Защита, Залп — и снова по кругу.</translation>
    </message>
    <message>
        <source>Hot-headed</source>
        <translation>Вспыльчивый</translation>
    </message>
    <message>
        <source>Strikes, but repays a big move with one in the next round.</source>
        <translation>Бьёт Ударом, но на сильный приём отвечает тем же в следующем раунде.</translation>
    </message>
    <message>
        <source>Doting</source>
        <translation>Заботливая</translation>
    </message>
    <message>
        <source>Heals as soon as a creature is under half HP.</source>
        <translation>Лечит, как только у существа меньше половины ОЗ.</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>Подражатель</translation>
    </message>
    <message>
        <source>Does whatever you did in the last round.</source>
        <translation>Повторяет ваш ход из прошлого раунда.</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Осторожная</translation>
    </message>
    <message>
        <source>Guards while your Burst is charged, but never twice in a row.</source>
        <translation>Защищается, пока ваш Залп заряжен, но не два раза подряд.</translation>
    </message>
    <message>
        <source>Shifty</source>
        <translation>Увёртливый</translation>
    </message>
    <message>
        <source>Flees a type that beats his, but never twice in a row.</source>
        <translation>Уходит от более сильного типа, но не два раза подряд.</translation>
    </message>
    <message>
        <source>Showy</source>
        <translation>Хвастунья</translation>
    </message>
    <message>
        <source>Opens with each signature move, then Bursts when she can.</source>
        <translation>Начинает с особого приёма, затем даёт Залп, когда может.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Провидица</translation>
    </message>
    <message>
        <source>Expects your Burst, or else your signature move, and answers it.</source>
        <translation>Ждёт вашего Залпа или особого приёма и отвечает на него.</translation>
    </message>
    <message>
        <source>Busy as a bee</source>
        <translation>Как пчёлка</translation>
    </message>
    <message>
        <source>Strikes three times, and makes a big move in every fourth round.</source>
        <translation>Трижды бьёт Ударом, а каждый четвёртый раунд — сильным приёмом.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Терпеливый</translation>
    </message>
    <message>
        <source>Guards in odd rounds, and hits as hard as he can in even ones.</source>
        <translation>В нечётных раундах защищается, а в чётных бьёт изо всех сил.</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Непоседа</translation>
    </message>
    <message>
        <source>Switches in every third round.</source>
        <translation>Делает замену каждый третий раунд.</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>По учебнику</translation>
    </message>
    <message>
        <source>Uses each learned move that is ready, then Burst, then Strike.</source>
        <translation>Применяет все готовые выученные приёмы, затем Залп, затем Удар.</translation>
    </message>
    <message>
        <source>Slow cooker</source>
        <translation>На медленном огне</translation>
    </message>
    <message>
        <source>Strikes, and saves the big moves until you are under half HP.</source>
        <translation>Бьёт Ударом и бережёт сильные приёмы, пока у вас не станет меньше половины ОЗ.</translation>
    </message>
    <message>
        <source>Storm chaser</source>
        <translation>В погоне за бурей</translation>
    </message>
    <message>
        <source>Makes a big move only after you Guard, Heal or switch.</source>
        <translation>Применяет сильный приём только после вашей Защиты, Лечения или замены.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Звездочёт</translation>
    </message>
    <message>
        <source>Switches to a type that beats yours, but never twice in a row.</source>
        <translation>Выпускает тип, который сильнее вашего, но не два раза подряд.</translation>
    </message>
    <message>
        <source>Deep diver</source>
        <translation>Ныряльщица</translation>
    </message>
    <message>
        <source>Makes a big move when she can, and Guards after each.</source>
        <translation>Применяет сильный приём, когда может, и после каждого защищается.</translation>
    </message>
    <message>
        <source>Quick study</source>
        <translation>Ловит на лету</translation>
    </message>
    <message>
        <source>Expects your last move again, or else a Strike, and answers it.</source>
        <translation>Ждёт повтора вашего хода, а иначе Удара, и отвечает на него.</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>Ожог</translation>
    </message>
    <message>
        <source>A burn costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Ожог отнимает {harm}&#xa0;% полных ОЗ за раунд. Раундов: {rounds}.</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Дремота</translation>
    </message>
    <message>
        <source>A drowsy creature deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Сонное существо наносит на {weakness}&#xa0;% меньше. Раундов: {rounds}.</translation>
    </message>
    <message>
        <source>Hits, and leaves a burn.</source>
        <translation>Бьёт и оставляет ожог.</translation>
    </message>
    <message>
        <source>Sap Drain</source>
        <translation>Сбор сока</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Мираж</translation>
    </message>
    <message>
        <source>Hits first, and dodges this round’s attack.</source>
        <translation>Бьёт первым и уходит от атаки в этом раунде.</translation>
    </message>
    <message>
        <source>Soul Feast</source>
        <translation>Пир душ</translation>
    </message>
    <message>
        <source>Hits hard, and before any other attack.</source>
        <translation>Бьёт сильно и раньше любой атаки.</translation>
    </message>
    <message>
        <source>Slow tortoise with a live volcano for a shell.</source>
        <translation>Медленная черепаха с вулканом вместо панциря.</translation>
    </message>
    <message>
        <source>Hot Shell</source>
        <translation>Жар панциря</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>Извержение</translation>
    </message>
    <message>
        <source>Bouncy toadstool that puts its rivals to sleep.</source>
        <translation>Прыгучий гриб, усыпляющий соперников.</translation>
    </message>
    <message>
        <source>Soft Cap</source>
        <translation>Мягкая шляпка</translation>
    </message>
    <message>
        <source>Sleep Spores</source>
        <translation>Споры сна</translation>
    </message>
    <message>
        <source>Hits, and makes the rival drowsy.</source>
        <translation>Бьёт и навевает дремоту.</translation>
    </message>
    <message>
        <source>Gentle sky whale that brings its own rain.</source>
        <translation>Добрый небесный кит со своим дождём.</translation>
    </message>
    <message>
        <source>Ebb Tide</source>
        <translation>Отлив</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Ливень</translation>
    </message>
    <message>
        <source>Deals {amount}% more at half HP or less.</source>
        <translation>С половины ОЗ наносит на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round.</source>
        <translation>Восстанавливает {amount}&#xa0;% ОЗ за раунд.</translation>
    </message>
    <message>
        <source>Hits, and regains {amount}% of the damage.</source>
        <translation>Бьёт и лечится на {amount}&#xa0;% урона.</translation>
    </message>
    <message>
        <source>Its counters deal {amount}% more.</source>
        <translation>Контратаки на {amount}&#xa0;% сильнее.</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP.</source>
        <translation>Нокаут возвращает {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Whoever uses Strike on it loses {amount}% HP.</source>
        <translation>Удар по ней стоит атакующему {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Hits, and takes {amount}% HP from the bench.</source>
        <translation>Бьёт и отнимает {amount}&#xa0;% ОЗ у запасных.</translation>
    </message>
    <message>
        <source>Takes {amount}% less from a Burst.</source>
        <translation>Получает от Залпа на {amount}&#xa0;% меньше.</translation>
    </message>
    <message>
        <source>Regains {amount}% HP when it switches out.</source>
        <translation>При замене восстанавливает {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Hits, and restores {amount}% HP to its squad.</source>
        <translation>Бьёт и возвращает отряду {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Hooded serpent that no guard can stop.</source>
        <translation>Кобра, которую не остановит защита.</translation>
    </message>
    <message>
        <source>Needle Fang</source>
        <translation>Клык-игла</translation>
    </message>
    <message>
        <source>Its attacks ignore a guard.</source>
        <translation>Атаки не замечают защиты.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Затмение</translation>
    </message>
    <message>
        <source>Takes {cut}% of the rival’s remaining HP.</source>
        <translation>Отнимает {cut}&#xa0;% текущих ОЗ соперника.</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>Тыквенная грядка</translation>
    </message>
    <message>
        <source>I only know one trick, but it is a big one!</source>
        <translation>Я знаю всего один трюк, зато какой!</translation>
    </message>
    <message>
        <source>Time to learn a second trick.</source>
        <translation>Пора учить второй трюк.</translation>
    </message>
    <message>
        <source>Coral Cove</source>
        <translation>Коралловая бухта</translation>
    </message>
    <message>
        <source>In, out and crash. The sea never tires of it.</source>
        <translation>Накат, откат, удар. Морю это не надоест.</translation>
    </message>
    <message>
        <source>The tide goes out. It will be back.</source>
        <translation>Море отступает. Но оно вернётся.</translation>
    </message>
    <message>
        <source>Cinder Forge</source>
        <translation>Пепельная кузня</translation>
    </message>
    <message>
        <source>Go on, hit me. See what happens.</source>
        <translation>Ну же, ударь. Увидишь, что будет.</translation>
    </message>
    <message>
        <source>Ha! Now that is how to strike iron.</source>
        <translation>Ха! Вот так и куют железо.</translation>
    </message>
    <message>
        <source>Toadstool Glade</source>
        <translation>Грибная поляна</translation>
    </message>
    <message>
        <source>Not one scratch on my darlings, please.</source>
        <translation>Ни царапинки моим крошкам, пожалуйста.</translation>
    </message>
    <message>
        <source>Hush now, darlings. We will have tea.</source>
        <translation>Тише, крошки. Пойдёмте пить чай.</translation>
    </message>
    <message>
        <source>Crystal Hollow</source>
        <translation>Хрустальный грот</translation>
    </message>
    <message>
        <source>After you. After you. After you.</source>
        <translation>Только после вас. После вас. После вас.</translation>
    </message>
    <message>
        <source>Well done. Well done. Well done.</source>
        <translation>Молодец. Молодец. Молодец.</translation>
    </message>
    <message>
        <source>Frostgate</source>
        <translation>Врата стужи</translation>
    </message>
    <message>
        <source>I see that Burst of yours. Try it.</source>
        <translation>Я вижу твой Залп. Попробуй.</translation>
    </message>
    <message>
        <source>Even a wall of ice melts in the end.</source>
        <translation>Даже ледяная стена однажды тает.</translation>
    </message>
    <message>
        <source>Mirage Dunes</source>
        <translation>Дюны миражей</translation>
    </message>
    <message>
        <source>Aim where I will be, and not where I am.</source>
        <translation>Целься туда, где я буду, а не где я есть.</translation>
    </message>
    <message>
        <source>So you found me after all.</source>
        <translation>Всё-таки тебе удалось меня найти.</translation>
    </message>
    <message>
        <source>Moonlit Yard</source>
        <translation>Лунный двор</translation>
    </message>
    <message>
        <source>Why save the best for last?</source>
        <translation>Зачем беречь лучшее напоследок?</translation>
    </message>
    <message>
        <source>And the curtain falls. Bravo!</source>
        <translation>Занавес. Браво!</translation>
    </message>
    <message>
        <source>Sky Temple</source>
        <translation>Небесный храм</translation>
    </message>
    <message>
        <source>Everyone reaches for their best move. Will you?</source>
        <translation>Все хватаются за лучший приём. А ты?</translation>
    </message>
    <message>
        <source>I never saw that coming. The title is yours.</source>
        <translation>Такого я не предвидела. Титул твой.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>the Lamplighter</source>
        <translation>фонарщик</translation>
    </message>
    <message>
        <source>Old Lamp</source>
        <translation>Старый фонарь</translation>
    </message>
    <message>
        <source>Start each fight with a wisp.</source>
        <translation>Каждый бой начинается с огоньком.</translation>
    </message>
    <message>
        <source>When your turn ends, each wisp deals {wisp} damage to your target. At most {most_wisps} can burn at once.</source>
        <translation>В конце хода каждый огонёк наносит цели урон {wisp}. Их может быть до {most_wisps}.</translation>
    </message>
    <message>
        <source>Your wisps grow by {amount}.</source>
        <translation>Огоньков больше на {amount}.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Ореол</translation>
    </message>
    <message>
        <source>Each wisp gives {amount} block each turn.</source>
        <translation>Каждый огонёк даёт блок {amount} за ход.</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <translation>Масло</translation>
    </message>
    <message>
        <source>Each wisp deals {amount} more damage.</source>
        <translation>Урон каждого огонька +{amount}.</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>Бдение</translation>
    </message>
    <message>
        <source>Light a wisp each turn.</source>
        <translation>Зажигает огонёк каждый ход.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Светоч</translation>
    </message>
    <message>
        <source>Your wisps strike once more.</source>
        <translation>Огоньки бьют ещё раз.</translation>
    </message>
    <message>
        <source>Rekindle</source>
        <translation>Новый жар</translation>
    </message>
    <message>
        <source>After you spend wisps, light {amount}.</source>
        <translation>Потратив огоньки, зажгите {amount}.</translation>
    </message>
    <message>
        <source>Afterglow</source>
        <translation>Отсвет</translation>
    </message>
    <message>
        <source>Gain {amount} block for each wisp you spend.</source>
        <translation>Блок {amount} за потраченный огонёк.</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Чёрный кот</translation>
    </message>
    <message>
        <source>When you gain a Hex, deal {amount} damage to all.</source>
        <translation>Новая Порча наносит всем урон {amount}.</translation>
    </message>
    <message>
        <source>Grimoire</source>
        <translation>Гримуар</translation>
    </message>
    <message>
        <source>When you draw a Hex, gain {amount} block and draw again.</source>
        <translation>Взятая Порча даёт блок {amount} и ещё карту.</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>Шабаш</translation>
    </message>
    <message>
        <source>A Hex that you play deals {amount} damage and returns its energy.</source>
        <translation>Порча наносит урон {amount} и возвращает энергию.</translation>
    </message>
    <message>
        <source>Spend your wisps.</source>
        <translation>Тратит огоньки.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp.</source>
        <translation>+{amount} за огонёк.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each wisp.</source>
        <translation>+{amount} за огонёк.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp spent.</source>
        <translation>+{amount} за потраченный огонёк.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each Hex you have.</source>
        <translation>+{amount} за Порчу.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each Hex you have.</source>
        <translation>+{amount} за Порчу.</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Свечи</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>Абажур</translation>
    </message>
    <message>
        <source>Beckon</source>
        <translation>Зов</translation>
    </message>
    <message>
        <source>Your wisps strike now.</source>
        <translation>Огоньки бьют сразу.</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Светлячки</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Шествие</translation>
    </message>
    <message>
        <source>Then double your wisps.</source>
        <translation>Затем удвойте их.</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Пламя</translation>
    </message>
    <message>
        <source>Snuff</source>
        <translation>Задуть</translation>
    </message>
    <message>
        <source>Tinder</source>
        <translation>Трут</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>Опалить</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Костёр</translation>
    </message>
    <message>
        <source>Long Wick</source>
        <translation>Фитиль</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>Jinx</source>
        <translation>Сглаз</translation>
    </message>
    <message>
        <source>Salt Circle</source>
        <translation>Круг соли</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>Сожжение</translation>
    </message>
    <message>
        <source>Burn the Hexes in your piles.</source>
        <translation>Сжигает Порчу в стопках.</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Талисман</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>Час ведьм</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Бездна</translation>
    </message>
    <message>
        <source>Fast fire drake with sharp burst damage.</source>
        <translation>Быстрый огненный дракон с резким залпом.</translation>
    </message>
    <message>
        <source>Sturdy drake that heals better than the rest.</source>
        <translation>Крепкий дракон, который лечится лучше всех.</translation>
    </message>
    <message>
        <source>Quick spirit with clean tempo and sharp counters.</source>
        <translation>Шустрый дух с точными контратаками.</translation>
    </message>
    <message>
        <source>Glass-cannon phantom with the hardest burst.</source>
        <translation>Хрупкий фантом с самым мощным залпом.</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with clash-arcade://street#</source>
        <translation>Это не приглашение. Оно начинается с clash-arcade://street#</translation>
    </message>
    <message>
        <source>That invitation is damaged or cut short. Ask for it again.</source>
        <translation>Приглашение повреждено или обрезано. Попросите его ещё раз.</translation>
    </message>
    <message>
        <source>That invitation comes from a newer version of Clash Arcade.</source>
        <translation>Приглашение создано в более новой версии Clash Arcade.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>ИИ</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Игрок 2</translation>
    </message>
    <message>
        <source>Balanced brawler with a fast fireball.</source>
        <translation>Универсал с быстрым огненным шаром.</translation>
    </message>
    <message>
        <source>Lightning Rush</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Quick striker with a lightning rush dash.</source>
        <translation>Быстрый боец с молниеносным рывком.</translation>
    </message>
    <message>
        <source>Tankier fighter who freezes with an ice lance.</source>
        <translation>Крепкий боец, чьё ледяное копьё морозит.</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>Апперкот</translation>
    </message>
    <message>
        <source>Flying kick</source>
        <translation>Удар в прыжке</translation>
    </message>
    <message>
        <source>Its wings turn the night sky red.</source>
        <translation>От его крыльев алеет ночное небо.</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Пекло</translation>
    </message>
    <message>
        <source>Its Burst leaves a burn.</source>
        <translation>Залп оставляет ожог.</translation>
    </message>
    <message>
        <source>A whole forest takes root on its back.</source>
        <translation>На его спине пустил корни целый лес.</translation>
    </message>
    <message>
        <source>Old Growth</source>
        <translation>Вековой лес</translation>
    </message>
    <message>
        <source>While it is out, its whole squad regains {amount}% HP each round.</source>
        <translation>Пока он в бою, весь отряд восстанавливает {amount}&#xa0;% ОЗ за раунд.</translation>
    </message>
    <message>
        <source>It wears the northern lights as a veil.</source>
        <translation>Носит северное сияние как вуаль.</translation>
    </message>
    <message>
        <source>Mirror Veil</source>
        <translation>Вуаль-зеркало</translation>
    </message>
    <message>
        <source>Its guard counters any attack.</source>
        <translation>Защита отвечает контратакой на любую атаку.</translation>
    </message>
    <message>
        <source>Every lamp goes out where it passes.</source>
        <translation>Где он пройдёт, там гаснут все фонари.</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <translation>Жатва душ</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP, and adds as much to its damage.</source>
        <translation>Нокаут возвращает {amount}&#xa0;% ОЗ и на столько же повышает урон.</translation>
    </message>
    <message>
        <source>Maps have mistaken it for a mountain.</source>
        <translation>На картах её не раз отмечали как гору.</translation>
    </message>
    <message>
        <source>Molten Shell</source>
        <translation>Панцирь из лавы</translation>
    </message>
    <message>
        <source>Whoever hits it loses {amount}% HP.</source>
        <translation>Любое попадание по ней стоит атакующему {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>It rules a kingdom that is fast asleep.</source>
        <translation>Правит сонным царством.</translation>
    </message>
    <message>
        <source>Spore Cloud</source>
        <translation>Облако спор</translation>
    </message>
    <message>
        <source>A Burst on it makes the attacker drowsy.</source>
        <translation>Залп по нему навевает на атакующего дремоту.</translation>
    </message>
    <message>
        <source>Thunder follows wherever it swims.</source>
        <translation>Куда он ни поплывёт, следом идёт гром.</translation>
    </message>
    <message>
        <source>Storm Surge</source>
        <translation>Штормовой вал</translation>
    </message>
    <message>
        <source>When it switches in, the rival loses {amount}% HP.</source>
        <translation>Когда выходит на замену, соперник теряет {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>It swallows the light, and then the shadow.</source>
        <translation>Глотает свет, а следом и тень.</translation>
    </message>
    <message>
        <source>Hollow Fang</source>
        <translation>Полый клык</translation>
    </message>
    <message>
        <source>It ignores a guard, and regains {amount}% of the damage.</source>
        <translation>Не замечает защиты и лечится на {amount}&#xa0;% урона.</translation>
    </message>
    <message>
        <source>Each of its tails is a wildfire.</source>
        <translation>Каждый его хвост — лесной пожар.</translation>
    </message>
    <message>
        <source>Wild Heart</source>
        <translation>Дикое сердце</translation>
    </message>
    <message>
        <source>Its Burst recharges a round sooner, and deals {amount}% more.</source>
        <translation>Залп заряжается на раунд быстрее и наносит на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>Its horns were poured, not grown.</source>
        <translation>Его рога не выросли — их отлили.</translation>
    </message>
    <message>
        <source>Forge Heat</source>
        <translation>Жар горна</translation>
    </message>
    <message>
        <source>After each hit on it, it deals {amount}% more until it leaves.</source>
        <translation>После каждого попадания по нему наносит на {amount}&#xa0;% больше до замены.</translation>
    </message>
    <message>
        <source>It clears a hedge, and takes the hedge along.</source>
        <translation>Перемахнёт через изгородь — и прихватит её с собой.</translation>
    </message>
    <message>
        <source>Briar Crown</source>
        <translation>Венец из шипов</translation>
    </message>
    <message>
        <source>It guards as it switches in, and its counters deal {amount}% more.</source>
        <translation>Защищается, выходя на замену, а контратаки на {amount}&#xa0;% сильнее.</translation>
    </message>
    <message>
        <source>Every garden bows, and minds the sting.</source>
        <translation>Каждый сад кланяется ей и помнит о жале.</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Царский мёд</translation>
    </message>
    <message>
        <source>When it uses Guard, its whole squad regains {amount}% HP.</source>
        <translation>Защита восстанавливает {amount} % ОЗ всему отряду.</translation>
    </message>
    <message>
        <source>Its palace of coral goes where it goes.</source>
        <translation>Его коралловый дворец всегда при нём.</translation>
    </message>
    <message>
        <source>Reef Armor</source>
        <translation>Рифовая броня</translation>
    </message>
    <message>
        <source>Takes {amount}% less from any hit.</source>
        <translation>Получает от любого попадания на {amount}&#xa0;% меньше.</translation>
    </message>
    <message>
        <source>The sea freezes to make it a carpet.</source>
        <translation>Море замерзает, стелясь перед ним ковром.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Лютая стужа</translation>
    </message>
    <message>
        <source>It is immune to ailments, and its Burst chills the rival.</source>
        <translation>Не знает недугов, а Залп сковывает соперника холодом.</translation>
    </message>
    <message>
        <source>The tides follow its wings.</source>
        <translation>Приливы послушны его крыльям.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation>Полнолуние</translation>
    </message>
    <message>
        <source>Its learned moves recharge a round sooner, and deal {amount}% more.</source>
        <translation>Выученные приёмы заряжаются на раунд быстрее и наносят на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>New stars are born under its bell.</source>
        <translation>Под её куполом рождаются звёзды.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Притяжение</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival at half HP or less.</source>
        <translation>Наносит на {amount}&#xa0;% больше, если у соперника не больше половины ОЗ.</translation>
    </message>
    <message>
        <source>Thunder Flurry</source>
        <translation>Шквал грома</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Коса</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Falling Star</source>
        <translation>Звездопад</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Тьма</translation>
    </message>
    <message>
        <source>The champion of the rooftops, who strikes from the dark.</source>
        <translation>Чемпион крыш, бьющий из темноты.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Dawn Harbour</source>
        <translation>Гавань зари</translation>
    </message>
    <message>
        <source>Honey Meadow</source>
        <translation>Медовый луг</translation>
    </message>
    <message>
        <source>Busy, busy, busy! No time to think.</source>
        <translation>Дела, дела, дела! Думать некогда.</translation>
    </message>
    <message>
        <source>Ouch. So that is how a sting feels.</source>
        <translation>Ой. Так вот каково, когда жалят.</translation>
    </message>
    <message>
        <source>Foggy Pier</source>
        <translation>Туманный причал</translation>
    </message>
    <message>
        <source>Wait for the bite. Then pull.</source>
        <translation>Дождись поклёвки. Потом подсекай.</translation>
    </message>
    <message>
        <source>You are the one that got away.</source>
        <translation>Вот и сорвалась моя рыбка.</translation>
    </message>
    <message>
        <source>Kite Cliffs</source>
        <translation>Утёсы ветров</translation>
    </message>
    <message>
        <source>Keep up! The wind turns, and so do I.</source>
        <translation>Не отставай! Ветер меняется, и я тоже.</translation>
    </message>
    <message>
        <source>Aw, my string snapped.</source>
        <translation>Эх, ниточка оборвалась.</translation>
    </message>
    <message>
        <source>Gear Works</source>
        <translation>Цех шестерёнок</translation>
    </message>
    <message>
        <source>I have read the manual. Twice.</source>
        <translation>Инструкция прочитана. Дважды.</translation>
    </message>
    <message>
        <source>That was not in the manual.</source>
        <translation>Этого в инструкции не было.</translation>
    </message>
    <message>
        <source>Lantern Market</source>
        <translation>Рынок фонарей</translation>
    </message>
    <message>
        <source>First a slow simmer, then the flame!</source>
        <translation>Сперва потомим, а потом поддадим огня!</translation>
    </message>
    <message>
        <source>Delicious. Come back hungry.</source>
        <translation>Объеденье. Нагуляй аппетит и заходи ещё.</translation>
    </message>
    <message>
        <source>Thunder Peak</source>
        <translation>Грозовой пик</translation>
    </message>
    <message>
        <source>Take a breath, and the lightning finds you.</source>
        <translation>Переведёшь дух — тут молния тебя и найдёт.</translation>
    </message>
    <message>
        <source>What a storm! I would chase it again.</source>
        <translation>Вот это буря! За такой бы ещё разок погнаться.</translation>
    </message>
    <message>
        <source>Star Garden</source>
        <translation>Звёздный сад</translation>
    </message>
    <message>
        <source>Every star has one that outshines it.</source>
        <translation>На всякую звезду найдётся звезда поярче.</translation>
    </message>
    <message>
        <source>I must redraw my charts.</source>
        <translation>Придётся перечертить звёздные карты.</translation>
    </message>
    <message>
        <source>Sunken Ruins</source>
        <translation>Подводные руины</translation>
    </message>
    <message>
        <source>Dive deep, then come up for air.</source>
        <translation>Нырни поглубже, потом всплыви за воздухом.</translation>
    </message>
    <message>
        <source>You are the find of the century.</source>
        <translation>Ты — находка века.</translation>
    </message>
    <message>
        <source>Aurora Throne</source>
        <translation>Трон сияния</translation>
    </message>
    <message>
        <source>Show me a move once, and I own it.</source>
        <translation>Покажи мне приём один раз — и он мой.</translation>
    </message>
    <message>
        <source>A new light rises. Wear it well.</source>
        <translation>Восходит новый свет. Неси его достойно.</translation>
    </message>
    <message>
        <source>Desert Highway</source>
        <translation>Шоссе в песках</translation>
    </message>
    <message>
        <source>Aurora Pass</source>
        <translation>Перевал сияний</translation>
    </message>
    <message>
        <source>Storm Rooftop</source>
        <translation>Крыша в грозу</translation>
    </message>
    <message>
        <source>Hold the direction away from the dummy as it kicks.</source>
        <translation>Держите направление от манекена, когда он бьёт ногой.</translation>
    </message>
    <message>
        <source>The dummy blocks everything. Walk right up to it, and press Throw.</source>
        <translation>Манекен блокирует всё. Подойдите вплотную и нажмите «Бросок».</translation>
    </message>
    <message>
        <source>Break a throw</source>
        <translation>Срыв броска</translation>
    </message>
    <message>
        <source>Let the dummy grab you, and press Throw at once.</source>
        <translation>Дайте манекену схватить вас и сразу нажмите «Бросок».</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <translation>Перехват</translation>
    </message>
    <message>
        <source>Press Punch as the dummy comes down on you.</source>
        <translation>Нажмите «Рука», когда манекен падает на вас.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Land a Kick from close up, and press Special just as it hits.</source>
        <translation>Попадите ногой вблизи и в тот же миг нажмите «Приём».</translation>
    </message>
    <message>
        <source>Land a Kick, and press Super just as it hits.</source>
        <translation>Попадите ногой и в тот же миг нажмите «Супер».</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Стоять</translation>
    </message>
    <message>
        <source>Block after a hit</source>
        <translation>Блок после удара</translation>
    </message>
    <message>
        <source>Play back</source>
        <translation>Повтор записи</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>Драться</translation>
    </message>
    <message>
        <source>Allow Clash Arcade to use the camera in the system’s settings.</source>
        <translation>Разрешите Clash Arcade доступ к камере в настройках системы.</translation>
    </message>
    <message>
        <source>On macOS, only the installed app can ask for the camera. Paste the link, or open a picture of the code.</source>
        <translation>В macOS запросить камеру может только установленное приложение. Вставьте ссылку или откройте картинку с кодом.</translation>
    </message>
    <message>
        <source>The camera cannot start. Another program may be using it.</source>
        <translation>Камера не включается. Возможно, она занята другой программой.</translation>
    </message>
    <message>
        <source>The pictures on cards and buttons need an emoji font. Install Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji), and start Clash Arcade again.</source>
        <translation>Для картинок на картах и кнопках нужен шрифт эмодзи. Установите Noto Color Emoji (в Debian и Ubuntu — fonts-noto-color-emoji) и перезапустите Clash Arcade.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>key</comment>
        <translation>Ввод</translation>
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
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>Вниз</translation>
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
        <translation>Игрок {number}: {action}</translation>
    </message>
    <message>
        <source>Explain the next thing</source>
        <translation>Пояснить следующее</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>{host} cannot be found. Check the address and your network.</source>
        <translation>Не удаётся найти {host}. Проверьте адрес и сеть.</translation>
    </message>
    <message>
        <source>No server answers at {host}. Check the address.</source>
        <translation>По адресу {host} сервер не отвечает. Проверьте адрес.</translation>
    </message>
    <message>
        <source>{host} offers no secure connection. If you trust the network, start the address with http://</source>
        <translation>У {host} нет защищённого соединения. Если вы доверяете сети, начните адрес с http://</translation>
    </message>
    <message>
        <source>The answer is over 1 MB, so it is not from a Clash Arcade server.</source>
        <translation>Ответ больше 1 МБ, значит, он не от сервера Clash Arcade.</translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>Сервер отвечал дольше {n} секунды.</numerusform>
            <numerusform>Сервер отвечал дольше {n} секунд.</numerusform>
            <numerusform>Сервер отвечал дольше {n} секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>{host} cannot be reached. Check the address and your network.</source>
        <translation>Нет связи с {host}. Проверьте адрес и сеть.</translation>
    </message>
    <message>
        <source>The server has had too many requests from your network.</source>
        <translation>Сервер получил слишком много запросов из вашей сети.</translation>
    </message>
    <message>
        <source>The server had an error ({status}).</source>
        <translation>На сервере произошёл сбой ({status}).</translation>
    </message>
    <message>
        <source>That is not a Clash Arcade server. Check the address, or sign in to the network.</source>
        <translation>Это не сервер Clash Arcade. Проверьте адрес или войдите в сеть.</translation>
    </message>
    <message>
        <source>leaderboard</source>
        <translation>рейтинг</translation>
    </message>
    <message>
        <source>That picture is over 50 megapixels. Crop it to the QR code.</source>
        <translation>Картинка больше 50 мегапикселей. Обрежьте её до QR-кода.</translation>
    </message>
    <message>
        <source>That picture is damaged or cut short.</source>
        <translation>Картинка повреждена или обрезана.</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>Файл не читается как картинка. Попробуйте PNG или JPEG.</translation>
    </message>
    <message>
        <source>Scan the code with this device&apos;s own camera app.</source>
        <translation>Отсканируйте код приложением камеры этого устройства.</translation>
    </message>
    <message>
        <source>No QR code was found in that picture.</source>
        <translation>На картинке не найден QR-код.</translation>
    </message>
    <message>
        <source>The file is over {size} MB, more than an export may hold.</source>
        <translation>Файл больше {size} МБ — слишком велик для экспорта.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Clash Arcade. Update to import it.</source>
        <translation>Файл создан в более новой версии Clash Arcade. Обновитесь, чтобы импортировать его.</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, or is not an export.</source>
        <translation>Файл повреждён в строке {line} или не является экспортом.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not Clash Arcade progress.</source>
        <translation>Файл повреждён или не содержит прогресса Clash Arcade.</translation>
    </message>
    <message>
        <source>The file holds a replay that cannot be used.</source>
        <translation>В файле есть непригодный повтор.</translation>
    </message>
    <message>
        <source>The file is not Clash Arcade progress. Choose one made by Export.</source>
        <translation>В файле нет прогресса Clash Arcade. Выберите файл, созданный экспортом.</translation>
    </message>
    <message>
        <source>The file is damaged: its version or its content is missing.</source>
        <translation>Файл повреждён: нет версии или содержимого.</translation>
    </message>
    <message>
        <source>The file is damaged: game {number} of its history cannot be read.</source>
        <translation>Файл повреждён: игра {number} в его истории не читается.</translation>
    </message>
    <message>
        <source>The file is damaged: its content has changed since the export.</source>
        <translation>Файл повреждён: содержимое изменилось после экспорта.</translation>
    </message>
    <message>
        <source>window</source>
        <translation>окно</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>Эта игра не оставляет повтора.</translation>
    </message>
    <message>
        <source>The history comes from a newer version of Clash Arcade.</source>
        <translation>История создана в более новой версии Clash Arcade.</translation>
    </message>
    <message>
        <source>The history was damaged, and is rebuilt from your replays.</source>
        <translation>История была повреждена и восстанавливается по вашим повторам.</translation>
    </message>
    <message>
        <source>The {game} save comes from a newer version of Clash Arcade.</source>
        <translation>Сохранение «{game}» создано в более новой версии Clash Arcade.</translation>
    </message>
    <message>
        <source>The {game} save cannot be read.</source>
        <translation>Сохранение «{game}» не читается.</translation>
    </message>
    <message>
        <source>The {game} save is damaged and cannot be moved.</source>
        <translation>Сохранение «{game}» повреждено, и его не удаётся переместить.</translation>
    </message>
    <message>
        <source>The last good copy was loaded.</source>
        <translation>Загружена последняя исправная копия.</translation>
    </message>
    <message>
        <source>There was no good backup, so it starts over.</source>
        <translation>Исправной копии не осталось, поэтому всё начинается заново.</translation>
    </message>
    <message>
        <source>The {game} save was damaged.</source>
        <translation>Сохранение «{game}» было повреждено.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Повреждённый файл оставлен как {file}.</translation>
    </message>
    <message>
        <source>More of the {game} save has been recovered.</source>
        <translation>В сохранении «{game}» снова больше данных.</translation>
    </message>
    <message>
        <source>Part of the {game} save could not be used. The rest is kept.</source>
        <translation>Часть сохранения «{game}» не подошла, остальное на месте.</translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>Было ещё {n} изменение.</numerusform>
            <numerusform>Было ещё {n} изменения.</numerusform>
            <numerusform>Было ещё {n} изменений.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is set aside in the file.</source>
        <translation>«{name}» отложено в файле.</translation>
    </message>
    <message>
        <source>“{name}” is lowered to {amount}.</source>
        <translation>«{name}» снижено до {amount}.</translation>
    </message>
    <message>
        <source>“{name}” is taken from the backup.</source>
        <translation>«{name}» взято из резервной копии.</translation>
    </message>
    <message>
        <source>“{name}” starts afresh.</source>
        <translation>«{name}» начинается заново.</translation>
    </message>
    <message>
        <source>“{name}” is back.</source>
        <translation>«{name}» снова на месте.</translation>
    </message>
    <message>
        <source>Your run was repaired, and goes on.</source>
        <translation>Ваш забег исправлен и продолжается.</translation>
    </message>
    <message>
        <source>Your run could not go on, and was ended.</source>
        <translation>Ваш забег нельзя было продолжить, и он завершён.</translation>
    </message>
    <message>
        <source>It is left untouched, and progress is not being saved.</source>
        <translation>Оно оставлено как есть, и прогресс не сохраняется.</translation>
    </message>
    <message>
        <source>Progress is not being saved: the disk is full or the profile folder is read-only.</source>
        <translation>Прогресс не сохраняется: диск заполнен или папка профиля доступна только для чтения.</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>настройки</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} — это папка. Выберите файл.</translation>
    </message>
    <message>
        <source>{file} cannot be read. Check that you are allowed to open it.</source>
        <translation>Не удаётся прочитать {file}. Проверьте права доступа.</translation>
    </message>
    <message>
        <source>{file} cannot be found.</source>
        <translation>Не удаётся найти {file}.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>Against {friend}</source>
        <translation>Соперник: {friend}</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>Против друга</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Сид {seed}</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Ваш забег</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>Получено {day}</translation>
    </message>
    <message>
        <source>It unlocks {things}.</source>
        <translation>Открывает: {things}.</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>achievements earned</comment>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>Уже близко</translation>
    </message>
    <message>
        <source>Across all games</source>
        <translation>Во всех играх</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Карьера</translation>
    </message>
    <message>
        <source>🔒 Locked</source>
        <translation>🔒 Закрыто</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>Побед: {wins} из {games}</translation>
    </message>
    <message>
        <source>Beat {beaten} of {faced}</source>
        <translation>Побед: {beaten} из {faced}</translation>
    </message>
    <message>
        <source>Keep playing to meet it.</source>
        <translation>Играйте дальше, чтобы открыть.</translation>
    </message>
    <message>
        <source>Games won with {subject}</source>
        <translation>{subject}: ваши победы</translation>
    </message>
    <message>
        <source>Times you beat {subject}</source>
        <translation>{subject}: выиграно встреч</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} бросает вам вызов</translation>
    </message>
    <message>
        <source>A friend challenges you</source>
        <translation>Друг бросает вам вызов</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>Забег не открывается</translation>
    </message>
    <message>
        <source>{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.</source>
        <translation>{name}, {stage}: {hp} ОЗ, счёт {score}. Итоговый счёт: {goal}.</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>Соперник: {name}</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Раунд {round}</translation>
    </message>
    <message>
        <source>Battle {battle}</source>
        <translation>Бой {battle}</translation>
    </message>
    <message>
        <source>Floor {floor}</source>
        <translation>Этаж {floor}</translation>
    </message>
    <message>
        <source>Fight {fight}</source>
        <translation>Бой {fight}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}: {result}</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Скопировано.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last {n} games.</source>
        <translation>
            <numerusform>Вы выиграли {wins} из {n} последней игры.</numerusform>
            <numerusform>Вы выиграли {wins} из {n} последних игр.</numerusform>
            <numerusform>Вы выиграли {wins} из {n} последних игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {wins} of your last {count} games, and {earlier} of the {count} before.</source>
        <translation>Вы выиграли {wins} из {count} последних игр и {earlier} из {count} до них.</translation>
    </message>
    <message>
        <source>It comes from a newer version of Clash Arcade.</source>
        <translation>Это из более новой версии Clash Arcade.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Очко в очко!</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Вы обошли призрака!</translation>
    </message>
    <message>
        <source>The ghost stays ahead</source>
        <translation>Призрак впереди</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>{name} позади!</translation>
    </message>
    <message>
        <source>{name} stays ahead</source>
        <translation>{name} впереди</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Забег окончен</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Матч окончен</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Stopped by {enemy}</source>
        <translation>Вас останавливает {enemy}</translation>
    </message>
    <message>
        <source>Lv {level}</source>
        <translation>Ур. {level}</translation>
    </message>
    <message>
        <source>Final deck</source>
        <translation>Итоговая колода</translation>
    </message>
    <message>
        <source>Hero and final deck</source>
        <translation>Герой и итоговая колода</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Боец</translation>
    </message>
    <message>
        <source>Where: {place}</source>
        <translation>Где: {place}</translation>
    </message>
    <message>
        <source>Tower cards</source>
        <translation>Карты Башни</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Реликвии</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Зелья</translation>
    </message>
    <message>
        <source>Tower enemies</source>
        <translation>Враги Башни</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Герои</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>Ещё {n} день</numerusform>
            <numerusform>Ещё {n} дня</numerusform>
            <numerusform>Ещё {n} дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>Ещё {n} час</numerusform>
            <numerusform>Ещё {n} часа</numerusform>
            <numerusform>Ещё {n} часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>Ещё {n} минута</numerusform>
            <numerusform>Ещё {n} минуты</numerusform>
            <numerusform>Ещё {n} минут</numerusform>
        </translation>
    </message>
    <message>
        <source>{creature} evolves into it at level {level}.</source>
        <translation>{creature} принимает эту форму на уровне {level}.</translation>
    </message>
    <message>
        <source>HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}</source>
        <translation>ОЗ {hp} · Удар {attack} · Залп {burst} · Скор. {speed}</translation>
    </message>
    <message>
        <source>In the League</source>
        <translation>В Лиге</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Виды</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Тренеры</translation>
    </message>
    <message>
        <source>League moves</source>
        <translation>Приёмы Лиги</translation>
    </message>
    <message>
        <source>League items</source>
        <translation>Предметы Лиги</translation>
    </message>
    <message>
        <source>Your fighter.</source>
        <translation>Ваш боец.</translation>
    </message>
    <message>
        <source>Your rival, who has the same moves as you.</source>
        <translation>Ваша соперница. Приёмы у неё те же, что у вас.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Бойцы</translation>
    </message>
    <message>
        <source>Beat Vexa, {health} health left</source>
        <translation>Победа над Vexa, здоровье: {health}</translation>
    </message>
    <message>
        <source>Lost to Vexa</source>
        <translation>Поражение от Vexa</translation>
    </message>
    <message>
        <source>Drew with Vexa</source>
        <translation>Ничья с Vexa</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Лестница дня</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Лига дня</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>a run</comment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Продолжить {game}</translation>
    </message>
    <message>
        <source>Saved progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>Начатый забег</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>{hp} ОЗ</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>Ходов: {count}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} очк.</translation>
    </message>
    <message>
        <source>Achievement earned: {names}</source>
        <translation>Получено достижение: {names}</translation>
    </message>
    <message>
        <source>Under tournament rules</source>
        <translation>По турнирным правилам</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Crown claimed!</source>
        <translation>Корона ваша!</translation>
    </message>
    <message>
        <source>The summit is yours!</source>
        <translation>Вершина ваша!</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>Вы — Чемпион!</translation>
    </message>
    <message>
        <source>Sorry to Interrupt</source>
        <translation>Простите, перебью</translation>
    </message>
    <message>
        <source>Stagger enemies {goal} times in one run.</source>
        <translation>Оглушите врагов {goal} раза за один забег.</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>Ни царапины</translation>
    </message>
    <message>
        <source>Win {goal} rounds in a row without losing HP to an attack.</source>
        <translation>Выиграйте {goal} раундов подряд, не пропустив ни удара.</translation>
    </message>
    <message>
        <source>Slow Cooker</source>
        <translation>На медленном огне</translation>
    </message>
    <message>
        <source>Let Burn finish {goal} enemies in one run.</source>
        <translation>Добейте Ожогом {goal} врагов за один забег.</translation>
    </message>
    <message>
        <source>The Cold Shoulder</source>
        <translation>Холодный приём</translation>
    </message>
    <message>
        <source>Stack {goal} Chill on one enemy.</source>
        <translation>Накопите {goal} Холода на одном враге.</translation>
    </message>
    <message>
        <source>One of Everything</source>
        <translation>Всего понемногу</translation>
    </message>
    <message>
        <source>Have Burn, Chill and Doom on an enemy at once.</source>
        <translation>Наложите на врага Ожог, Холод и Рок одновременно.</translation>
    </message>
    <message>
        <source>For Whom the Bell Tolls</source>
        <translation>По ком звонит колокол</translation>
    </message>
    <message>
        <source>Let Doom finish a boss.</source>
        <translation>Добейте босса Роком.</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Стеклянная пушка</translation>
    </message>
    <message>
        <source>Beat a boss without playing a card that blocks.</source>
        <translation>Победите босса, не сыграв ни одной карты с блоком.</translation>
    </message>
    <message>
        <source>A Short Reign</source>
        <translation>Недолгое правление</translation>
    </message>
    <message>
        <source>Beat a boss within {turns} turns.</source>
        <translation>Победите босса не более чем за {turns} хода.</translation>
    </message>
    <message>
        <source>Regime Change</source>
        <translation>Смена власти</translation>
    </message>
    <message>
        <source>Beat each of the {goal} bosses.</source>
        <translation>Победите каждого из {goal} боссов.</translation>
    </message>
    <message>
        <source>On the Board</source>
        <translation>Счёт открыт</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Победите в любой игре.</translation>
    </message>
    <message>
        <source>A Pocketful of Tokens</source>
        <translation>Полный карман жетонов</translation>
    </message>
    <message>
        <source>Win in {goal} different games or modes.</source>
        <translation>Победите в {goal} разных играх или режимах.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Охотник за призраками</translation>
    </message>
    <message>
        <source>Take on a friend’s run, and beat its score.</source>
        <translation>Повторите забег друга и побейте его счёт.</translation>
    </message>
    <message>
        <source>Casting Call</source>
        <translation>Кастинг</translation>
    </message>
    <message>
        <source>Win with {goal} different creatures and fighters.</source>
        <translation>Победите с {goal} разными существами и бойцами.</translation>
    </message>
    <message>
        <source>Rogues’ Gallery</source>
        <translation>Галерея злодеев</translation>
    </message>
    <message>
        <source>Beat {goal} different rivals, in any games.</source>
        <translation>Победите {goal} разных соперников в любых играх.</translation>
    </message>
    <message>
        <source>The Grand Tour</source>
        <translation>Большое турне</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Нанесено урона</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Damage blocked</source>
        <translation>Отражено урона</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>Сыграно карт</translation>
    </message>
    <message>
        <source>Hits landed</source>
        <translation>Попаданий</translation>
    </message>
    <message>
        <source>Hits in a row</source>
        <translation>Попаданий подряд</translation>
    </message>
    <message>
        <source>Heavy Is the Head</source>
        <translation>Тяжела корона</translation>
    </message>
    <message>
        <source>Win all {goal} battles, and claim the crown.</source>
        <translation>Выиграйте все {goal} боёв и возьмите корону.</translation>
    </message>
    <message>
        <source>Showstopper</source>
        <translation>Гвоздь программы</translation>
    </message>
    <message>
        <source>Deal {goal} damage in one turn.</source>
        <translation>Нанесите {goal} урона за один ход.</translation>
    </message>
    <message>
        <source>All Bark, No Bite</source>
        <translation>Лает, но не кусает</translation>
    </message>
    <message>
        <source>Take {goal} off one enemy’s attack with Venom.</source>
        <translation>Ослабьте Отравой атаку одного врага на {goal}.</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Недотрога</translation>
    </message>
    <message>
        <source>Win {goal} battles in one climb without losing HP to an attack.</source>
        <translation>Выиграйте {goal} боя за один подъём, не пропустив ни удара.</translation>
    </message>
    <message>
        <source>Travelling Light</source>
        <translation>Налегке</translation>
    </message>
    <message>
        <source>Win all {goal} battles without adding a card.</source>
        <translation>Выиграйте все {goal} боёв, не добавив ни одной карты.</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>На волоске</translation>
    </message>
    <message>
        <source>Claim the crown with {hp} HP or less.</source>
        <translation>Возьмите корону, имея не больше {hp} ОЗ.</translation>
    </message>
    <message>
        <source>Two Rungs at a Time</source>
        <translation>Через ступеньку</translation>
    </message>
    <message>
        <source>Claim the crown within {turns} turns.</source>
        <translation>Возьмите корону не более чем за {turns} ходов.</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>Хлеб насущный</translation>
    </message>
    <message>
        <source>Win the Daily Ladder on {goal} different days.</source>
        <translation>Пройдите Лестницу дня в {goal} разных дня.</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Разреженный воздух</translation>
    </message>
    <message>
        <source>Claim the crown of Ladder {goal}.</source>
        <translation>Возьмите корону Лестницы {goal}.</translation>
    </message>
    <message>
        <source>A Foot in the Door</source>
        <translation>Первый шаг</translation>
    </message>
    <message>
        <source>Finish a climb that gets past the first floor.</source>
        <translation>Завершите подъём, пройдя хотя бы первый этаж.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Второе дыхание</translation>
    </message>
    <message>
        <source>Finish a second climb.</source>
        <translation>Завершите второй подъём.</translation>
    </message>
    <message>
        <source>A Light in the Window</source>
        <translation>Свет в окне</translation>
    </message>
    <message>
        <source>Finish a third climb.</source>
        <translation>Завершите третий подъём.</translation>
    </message>
    <message>
        <source>A Key of Your Own</source>
        <translation>Свой ключ</translation>
    </message>
    <message>
        <source>Finish a fourth climb.</source>
        <translation>Завершите четвёртый подъём.</translation>
    </message>
    <message>
        <source>Part of the Furniture</source>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Finish a fifth climb.</source>
        <translation>Завершите пятый подъём.</translation>
    </message>
    <message>
        <source>A Bone to Pick</source>
        <translation>Перемыть косточки</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal}.</source>
        <translation>Победите босса на этаже {goal}.</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>Play {goal} cards in one turn.</source>
        <translation>Сыграйте {goal} карт за один ход.</translation>
    </message>
    <message>
        <source>Power Trip</source>
        <translation>Упоение мощью</translation>
    </message>
    <message>
        <source>Have {goal} powers active in one fight.</source>
        <translation>Задействуйте {goal} карты мощи в одном бою.</translation>
    </message>
    <message>
        <source>Big Game Hunter</source>
        <translation>Крупная дичь</translation>
    </message>
    <message>
        <source>Beat {goal} elites in one climb.</source>
        <translation>Победите {goal} элитных врагов за один подъём.</translation>
    </message>
    <message>
        <source>Double, Double</source>
        <translation>Ведьмин котёл</translation>
    </message>
    <message>
        <source>Stack {goal} poison on one enemy.</source>
        <translation>Накопите {goal} яда на одном враге.</translation>
    </message>
    <message>
        <source>Another Brick</source>
        <translation>Кирпич за кирпичом</translation>
    </message>
    <message>
        <source>Hold {goal} block at once.</source>
        <translation>Накопите {goal} блока разом.</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Полуночник</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} without ever sleeping.</source>
        <translation>Победите босса на этаже {goal}, ни разу не поспав.</translation>
    </message>
    <message>
        <source>Hand Luggage Only</source>
        <translation>Только ручная кладь</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} with {cards} cards or fewer.</source>
        <translation>Победите босса на этаже {goal}, имея не больше {cards} карт.</translation>
    </message>
    <message>
        <source>Season Ticket</source>
        <translation>Абонемент</translation>
    </message>
    <message>
        <source>Beat a boss in the weekly Tower of {goal} different weeks.</source>
        <translation>Победите босса в {goal} разных Башнях недели.</translation>
    </message>
    <message>
        <source>A Room with a View</source>
        <translation>Комната с видом</translation>
    </message>
    <message>
        <source>Climb all {goal} floors, and win the summit.</source>
        <translation>Пройдите все {goal} этажа и возьмите вершину.</translation>
    </message>
    <message>
        <source>Not a Hair out of Place</source>
        <translation>И волос не упал</translation>
    </message>
    <message>
        <source>Beat a boss without losing HP to an attack.</source>
        <translation>Победите босса, не пропустив ни удара.</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>Три флага</translation>
    </message>
    <message>
        <source>Win the summit with each of the {goal} heroes.</source>
        <translation>Покорите вершину каждым из {goal} героев.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Выше облаков</translation>
    </message>
    <message>
        <source>Win the summit at ascension {goal}.</source>
        <translation>Покорите вершину на испытании {goal}.</translation>
    </message>
    <message>
        <source>Biggest hit</source>
        <translation>Сильнейший удар</translation>
    </message>
    <message>
        <source>HP healed</source>
        <translation>Вылечено ОЗ</translation>
    </message>
    <message>
        <source>Knockouts</source>
        <translation>Нокауты</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <translation>Назад к основам</translation>
    </message>
    <message>
        <source>Win without using Burst.</source>
        <translation>Победите без Залпа.</translation>
    </message>
    <message>
        <source>Everyone Gets Home</source>
        <translation>Все вернутся домой</translation>
    </message>
    <message>
        <source>Win with all {goal} of your creatures standing.</source>
        <translation>Победите, сохранив всех {goal} своих существ.</translation>
    </message>
    <message>
        <source>Saw It Coming</source>
        <translation>Так и знал</translation>
    </message>
    <message>
        <source>Guard against {goal} Bursts, and still win within {rounds} rounds.</source>
        <translation>Защититесь от {goal} Залпов и победите не более чем за {rounds} раундов.</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>Домой к чаю</translation>
    </message>
    <message>
        <source>Win within {rounds} rounds.</source>
        <translation>Победите не более чем за {rounds} раундов.</translation>
    </message>
    <message>
        <source>Under New Management</source>
        <translation>Новое начальство</translation>
    </message>
    <message>
        <source>Beat the Champion.</source>
        <translation>Победите Чемпиона.</translation>
    </message>
    <message>
        <source>One-Monster Show</source>
        <translation>Театр одного монстра</translation>
    </message>
    <message>
        <source>Knock out all {goal} rivals with one creature, without switching it out.</source>
        <translation>Выбейте всех {goal} соперников одним существом, не меняя его.</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>Последнее слово</translation>
    </message>
    <message>
        <source>Down to your last creature, knock out all {goal} rivals.</source>
        <translation>Выбейте всех {goal} соперников своим последним существом.</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>Эволюции</translation>
    </message>
    <message>
        <source>Typecast</source>
        <translation>Нужный типаж</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with a type advantage in one run.</source>
        <translation>Сделайте {goal} нокаутов с преимуществом типа за один забег.</translation>
    </message>
    <message>
        <source>Signed and Sealed</source>
        <translation>Подпись и печать</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with signature moves in one run.</source>
        <translation>Сделайте {goal} нокаутов особыми приёмами за один забег.</translation>
    </message>
    <message>
        <source>Return to Sender</source>
        <translation>Вернуть отправителю</translation>
    </message>
    <message>
        <source>Finish {goal} battles of one run with a guard’s counter.</source>
        <translation>Завершите {goal} боя одного забега контратакой из защиты.</translation>
    </message>
    <message>
        <source>A Clean Sheet</source>
        <translation>Без потерь</translation>
    </message>
    <message>
        <source>Win {goal} battles in a row with nobody fainting.</source>
        <translation>Выиграйте {goal} боя подряд так, чтобы никто не выбыл.</translation>
    </message>
    <message>
        <source>Walk It Off</source>
        <translation>До свадьбы заживёт</translation>
    </message>
    <message>
        <source>Win {goal} badges without using Heal.</source>
        <translation>Получите {goal} значков без Лечения.</translation>
    </message>
    <message>
        <source>Hall of Famer</source>
        <translation>Место в Зале славы</translation>
    </message>
    <message>
        <source>Win all {goal} battles of the League.</source>
        <translation>Выиграйте все {goal} боёв Лиги.</translation>
    </message>
    <message>
        <source>Ship of Theseus</source>
        <translation>Корабль Тесея</translation>
    </message>
    <message>
        <source>Win the League with {goal} species that you did not start with.</source>
        <translation>Выиграйте Лигу с {goal} видами, которых не было у вас в начале.</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>Совсем большие</translation>
    </message>
    <message>
        <source>See {goal} creatures evolve in one run.</source>
        <translation>Доведите до эволюции {goal} существ за один забег.</translation>
    </message>
    <message>
        <source>Creature Whisperer</source>
        <translation>Заклинатель существ</translation>
    </message>
    <message>
        <source>Recruit {goal} wild creatures in one run.</source>
        <translation>Заслужите доверие {goal} диких существ за один забег.</translation>
    </message>
    <message>
        <source>Star Pupil</source>
        <translation>Круглый отличник</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with learned moves in one run.</source>
        <translation>Сделайте {goal} нокаутов выученными приёмами за один забег.</translation>
    </message>
    <message>
        <source>Top of the League</source>
        <translation>Высшая лига</translation>
    </message>
    <message>
        <source>Win the League on tier {goal}.</source>
        <translation>Выиграйте Лигу на ранге {goal}.</translation>
    </message>
    <message>
        <source>Blows guarded</source>
        <translation>Отражено ударов</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Яд</translation>
    </message>
    <message>
        <source>Poison costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>Яд отнимает {harm}&#xa0;% полных ОЗ за раунд. Раундов: {rounds}.</translation>
    </message>
    <message>
        <source>{creature} is poisoned.</source>
        <translation>{creature} получает дозу яда.</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Холод</translation>
    </message>
    <message>
        <source>A chilled creature attacks last and deals {weakness}% less, for {rounds} rounds.</source>
        <translation>Замёрзшее существо атакует последним и наносит на {weakness}&#xa0;% меньше. Раундов: {rounds}.</translation>
    </message>
    <message>
        <source>{creature} is chilled.</source>
        <translation>{creature} мёрзнет.</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Проклятие</translation>
    </message>
    <message>
        <source>A cursed creature takes {frailty}% more, for {rounds} rounds.</source>
        <translation>Проклятое существо получает на {frailty}&#xa0;% больше урона. Раундов: {rounds}.</translation>
    </message>
    <message>
        <source>{creature} is cursed.</source>
        <translation>{creature} попадает под проклятие.</translation>
    </message>
    <message>
        <source>Flame Dash</source>
        <translation>Огненный рывок</translation>
    </message>
    <message>
        <source>Hits before any other attack.</source>
        <translation>Бьёт раньше любой атаки.</translation>
    </message>
    <message>
        <source>Meteor Dive</source>
        <translation>Пике метеора</translation>
    </message>
    <message>
        <source>Last Spark</source>
        <translation>Искра надежды</translation>
    </message>
    <message>
        <source>Stoke</source>
        <translation>Поддать жару</translation>
    </message>
    <message>
        <source>Leech Vine</source>
        <translation>Лоза-пиявка</translation>
    </message>
    <message>
        <source>Seed Volley</source>
        <translation>Град семян</translation>
    </message>
    <message>
        <source>Hits, and from then on each rival that comes in loses {amount}% HP.</source>
        <translation>Бьёт, и отныне каждый выходящий соперник теряет {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Venom Sting</source>
        <translation>Ядовитое жало</translation>
    </message>
    <message>
        <source>Sunbath</source>
        <translation>Солнцепёк</translation>
    </message>
    <message>
        <source>Restores {amount}% of its HP.</source>
        <translation>Восстанавливает {amount}&#xa0;% своих ОЗ.</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Заморозки</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>Hits last, and drags the rival’s next creature in.</source>
        <translation>Бьёт последним и вытягивает в бой следующее существо соперника.</translation>
    </message>
    <message>
        <source>Mist Step</source>
        <translation>Шаг в туман</translation>
    </message>
    <message>
        <source>Bubble Wall</source>
        <translation>Стена пузырей</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Девятый вал</translation>
    </message>
    <message>
        <source>Hits hard, but after any other attack.</source>
        <translation>Бьёт сильно, но позже любой атаки.</translation>
    </message>
    <message>
        <source>Night Fang</source>
        <translation>Клык ночи</translation>
    </message>
    <message>
        <source>Bad Dream</source>
        <translation>Дурной сон</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival with an ailment.</source>
        <translation>Наносит на {amount}&#xa0;% больше сопернику с недугом.</translation>
    </message>
    <message>
        <source>Last Toll</source>
        <translation>Последний звон</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>Hits, and makes the rival’s Burst recharge.</source>
        <translation>Бьёт, и Залп соперника заряжается заново.</translation>
    </message>
    <message>
        <source>Tit for Tat</source>
        <translation>Око за око</translation>
    </message>
    <message>
        <source>Hits last, and {amount}% harder if it was hit in this round.</source>
        <translation>Бьёт последним, а после попадания по себе в этом раунде — на {amount}&#xa0;% сильнее.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Наскок</translation>
    </message>
    <message>
        <source>Deals {amount}% more as its first move after it comes in.</source>
        <translation>Наносит на {amount}&#xa0;% больше, если это первый ход после выхода.</translation>
    </message>
    <message>
        <source>Hits, and recharges its Burst.</source>
        <translation>Бьёт и заряжает свой Залп.</translation>
    </message>
    <message>
        <source>Halves this round’s hit, and counters it.</source>
        <translation>Вдвое ослабляет удар в этом раунде и отвечает на него.</translation>
    </message>
    <message>
        <source>Guard and hit back {goal} times, and win the duel.</source>
        <translation>Отразите удар и попадите в ответ {goal} раза, а затем выиграйте дуэль.</translation>
    </message>
    <message>
        <source>Shadow Boxing</source>
        <translation>Бой с тенью</translation>
    </message>
    <message>
        <source>Land {goal} hits without being struck in between.</source>
        <translation>Попадите {goal} раз подряд, не получив удара.</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>Последний луч</translation>
    </message>
    <message>
        <source>Beat Vexa with {health} health or less.</source>
        <translation>Победите Vexa, имея не больше {health} здоровья.</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Тушите свет</translation>
    </message>
    <message>
        <source>Beat Vexa with {goal} health or more.</source>
        <translation>Победите Vexa, имея не меньше {goal} здоровья.</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Авиапочта</translation>
    </message>
    <message>
        <source>Land {goal} punches or kicks from the air, and win the match.</source>
        <translation>Попадите {goal} раз рукой или ногой в прыжке и выиграйте матч.</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <translation>Ледокол</translation>
    </message>
    <message>
        <source>Punch or kick a frozen rival {goal} times, and win the match.</source>
        <translation>Ударьте замороженного соперника рукой или ногой {goal} раза и выиграйте матч.</translation>
    </message>
    <message>
        <source>Bare Knuckles</source>
        <translation>Голыми руками</translation>
    </message>
    <message>
        <source>Win by a knockout without using your special move.</source>
        <translation>Победите нокаутом без своего приёма.</translation>
    </message>
    <message>
        <source>Triple Threat</source>
        <translation>Тройная угроза</translation>
    </message>
    <message>
        <source>Win by a knockout with each of the {goal} fighters.</source>
        <translation>Победите нокаутом за каждого из {goal} бойцов.</translation>
    </message>
    <message>
        <source>Picture Perfect</source>
        <translation>Как по нотам</translation>
    </message>
    <message>
        <source>Knock a rival out without taking a hit in that round.</source>
        <translation>Нокаутируйте соперника, не пропустив в раунде ни удара.</translation>
    </message>
    <message>
        <source>Street Smart</source>
        <translation>Школа улиц</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under the classic rules.</source>
        <translation>Нокаутируйте ИИ уровня «Мастер» по классическим правилам.</translation>
    </message>
    <message>
        <source>Roll the Credits</source>
        <translation>Финальные титры</translation>
    </message>
    <message>
        <source>Win all {goal} fights of Arcade.</source>
        <translation>Выиграйте все {goal} боёв аркады.</translation>
    </message>
    <message>
        <source>Who’s the Boss?</source>
        <translation>Кто здесь босс?</translation>
    </message>
    <message>
        <source>Beat Arcade’s boss without losing a round.</source>
        <translation>Победите босса аркады, не проиграв ни раунда.</translation>
    </message>
    <message>
        <source>High Score Table</source>
        <translation>Таблица рекордов</translation>
    </message>
    <message>
        <source>Clear Arcade with {goal} different fighters.</source>
        <translation>Пройдите аркаду {goal} разными бойцами.</translation>
    </message>
    <message>
        <source>One Coin</source>
        <translation>С одного жетона</translation>
    </message>
    <message>
        <source>Win all {goal} fights without a continue.</source>
        <translation>Выиграйте все {goal} боёв, не потратив жетонов.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Best fight</source>
        <translation>Лучший бой</translation>
    </message>
    <message>
        <source>Long-Distance Call</source>
        <translation>Межгород</translation>
    </message>
    <message>
        <source>Win an online match by a knockout.</source>
        <translation>Выиграйте сетевой матч нокаутом.</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>Лучшее комбо</translation>
    </message>
    <message>
        <source>Counter-hits</source>
        <translation>Контрудары</translation>
    </message>
    <message>
        <source>Frequent Flyer</source>
        <translation>Частые перелёты</translation>
    </message>
    <message>
        <source>Throw your rival {goal} times, and win the match.</source>
        <translation>Бросьте соперника {goal} раза и выиграйте матч.</translation>
    </message>
    <message>
        <source>The Grand Finale</source>
        <translation>Грандиозный финал</translation>
    </message>
    <message>
        <source>Knock a rival out with your super.</source>
        <translation>Нокаутируйте соперника своим супером.</translation>
    </message>
    <message>
        <source>Down but Not Out</source>
        <translation>Ещё не вечер</translation>
    </message>
    <message>
        <source>Lose the first round, and win the match.</source>
        <translation>Проиграйте первый раунд и выиграйте матч.</translation>
    </message>
    <message>
        <source>No-Fly Zone</source>
        <translation>Нелётная погода</translation>
    </message>
    <message>
        <source>Uppercut a rival out of the air {goal} times in one match.</source>
        <translation>Сбейте соперника в воздухе апперкотом {goal} раза за матч.</translation>
    </message>
    <message>
        <source>Hands Off</source>
        <translation>Руки прочь</translation>
    </message>
    <message>
        <source>Break {goal} throws, and win the match.</source>
        <translation>Сорвите {goal} броска и выиграйте матч.</translation>
    </message>
    <message>
        <source>Combo Platter</source>
        <translation>Комбо-обед</translation>
    </message>
    <message>
        <source>Land a combo of {goal} hits.</source>
        <translation>Проведите комбо из {goal} ударов.</translation>
    </message>
    <message>
        <source>The Whole Repertoire</source>
        <translation>Весь репертуар</translation>
    </message>
    <message>
        <source>Land {goal} different kinds of attack, and win the match.</source>
        <translation>Попадите {goal} разными видами атак и выиграйте матч.</translation>
    </message>
    <message>
        <source>Black Belt</source>
        <translation>Чёрный пояс</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under tournament rules.</source>
        <translation>Нокаутируйте ИИ уровня «Мастер» по турнирным правилам.</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>янв.</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>февр.</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>мар.</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>апр.</translation>
    </message>
    <message>
        <source>May</source>
        <translation>мая</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>июня</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>июля</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>авг.</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>сент.</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>окт.</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>нояб.</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>дек.</translation>
    </message>
    <message>
        <source>{monday} – {sunday}</source>
        <extracomment>A week, by its first and its last day. It also stands in &quot;The Tower of %1&quot;.</extracomment>
        <translation>{monday} – {sunday}</translation>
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
        <translation>Выберите героя, пройдите 24 этажа и соберите нечестно сильную колоду.</translation>
    </message>
    <message>
        <source>the Alchemist</source>
        <translation>алхимик</translation>
    </message>
    <message>
        <source>Powder Horn</source>
        <translation>Пороховница</translation>
    </message>
    <message>
        <source>Start each fight with a bomb of {amount}.</source>
        <translation>Каждый бой начинается с бомбой силой {amount}.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Your bomb bursts at the end of the turn after it was made, and deals its size to every enemy.</source>
        <translation>Бомба взрывается в конце следующего хода после создания и наносит каждому врагу урон, равный её силе.</translation>
    </message>
    <message>
        <source>Your bomb grows by {amount}.</source>
        <translation>Ваша бомба растёт на {amount}.</translation>
    </message>
    <message>
        <source>Black Bloom</source>
        <translation>Чёрный цвет</translation>
    </message>
    <message>
        <source>Poison bites once more each turn.</source>
        <translation>Яд действует ещё раз за ход.</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>Селитра</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb each turn.</source>
        <translation>Бомба растёт на {amount} каждый ход.</translation>
    </message>
    <message>
        <source>Chain Blast</source>
        <translation>Цепной взрыв</translation>
    </message>
    <message>
        <source>A bomb leaves a new one of {amount}% its size.</source>
        <translation>Бомба оставляет новую в {amount}% силы.</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Жар</translation>
    </message>
    <message>
        <source>When you pay HP, deal {amount} damage to all.</source>
        <translation>Отдавая ОЗ, наносите всем урон {amount}.</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Сгусток</translation>
    </message>
    <message>
        <source>When you pay HP, gain {amount} block.</source>
        <translation>Отдавая ОЗ, получайте блок {amount}.</translation>
    </message>
    <message>
        <source>Heartfire</source>
        <translation>Пыл сердца</translation>
    </message>
    <message>
        <source>Each turn, pay 1 HP for {amount} energy.</source>
        <translation>Каждый ход: 1 ОЗ за +{amount} к энергии.</translation>
    </message>
    <message>
        <source>Gain half their poison as extra block.</source>
        <translation>Половина яда врага идёт в блок.</translation>
    </message>
    <message>
        <source>It deals your bomb as extra damage.</source>
        <translation>Сила бомбы идёт в урон.</translation>
    </message>
    <message>
        <source>Gain half your bomb as extra block.</source>
        <translation>Половина бомбы идёт в блок.</translation>
    </message>
    <message>
        <source>It deals {amount} more for each time you paid HP.</source>
        <translation>+{amount} за каждую плату ОЗ.</translation>
    </message>
    <message>
        <source>It deals your missing HP as extra damage.</source>
        <translation>Потерянные ОЗ идут в урон.</translation>
    </message>
    <message>
        <source>Your bomb bursts now.</source>
        <translation>Бомба взрывается.</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>Споры</translation>
    </message>
    <message>
        <source>Tincture</source>
        <translation>Настойка</translation>
    </message>
    <message>
        <source>Quicken</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>All poison bites now.</source>
        <translation>Весь яд действует сразу.</translation>
    </message>
    <message>
        <source>Cracker</source>
        <translation>Петарда</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>Порох</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>Шутиха</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <translation>Мешки</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>Кремень</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Запал</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>Шрапнель</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Блиндаж</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>Бабах</translation>
    </message>
    <message>
        <source>Then multiply it by {amount}.</source>
        <translation>Затем умножается на {amount}.</translation>
    </message>
    <message>
        <source>Lancet</source>
        <translation>Ланцет</translation>
    </message>
    <message>
        <source>Scab</source>
        <translation>Корка</translation>
    </message>
    <message>
        <source>Red Mist</source>
        <translation>Алый туман</translation>
    </message>
    <message>
        <source>Bitters</source>
        <translation>Горечь</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Обида</translation>
    </message>
    <message>
        <source>Leech Jar</source>
        <translation>Пиявки</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>До капли</translation>
    </message>
    <message>
        <source>Elites have {amount}% more HP.</source>
        <translation>У элиты на {amount}% больше ОЗ.</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% less.</source>
        <translation>Сон лечит на {amount}% меньше.</translation>
    </message>
    <message>
        <source>Traders charge {amount}% more.</source>
        <translation>Цены торговцев выше на {amount}%.</translation>
    </message>
    <message>
        <source>You start with a Hex in your deck.</source>
        <translation>Вы начинаете с Порчей в колоде.</translation>
    </message>
    <message>
        <source>Common enemies have {amount}% more HP.</source>
        <translation>У обычных врагов на {amount}% больше ОЗ.</translation>
    </message>
    <message>
        <source>Beating a boss heals only {amount}% of your HP.</source>
        <translation>Победа над боссом лечит лишь {amount}% ОЗ.</translation>
    </message>
    <message>
        <source>You can carry one potion fewer.</source>
        <translation>Можно нести на одно зелье меньше.</translation>
    </message>
    <message>
        <source>Bosses have {amount}% more HP.</source>
        <translation>У боссов на {amount}% больше ОЗ.</translation>
    </message>
    <message>
        <source>Enemies gain 1 might after every {amount} turns.</source>
        <translation>Враги получают +1 к силе раз в {amount} хода.</translation>
    </message>
    <message>
        <source>Bosses start with {amount} might.</source>
        <translation>Боссы начинают с силой {amount}.</translation>
    </message>
    <message>
        <source>Belfry Bat</source>
        <translation>Нетопырь</translation>
    </message>
    <message>
        <source>Helmet Snail</source>
        <translation>Улитка в шлеме</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>Паучок</translation>
    </message>
    <message>
        <source>Angry Keg</source>
        <translation>Злой бочонок</translation>
    </message>
    <message>
        <source>Troll Jailer</source>
        <translation>Тролль-страж</translation>
    </message>
    <message>
        <source>Broodmother</source>
        <translation>Паучиха</translation>
    </message>
    <message>
        <source>Flying Quill</source>
        <translation>Летучее перо</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Книжный червь</translation>
    </message>
    <message>
        <source>Marble Bust</source>
        <translation>Бюст из мрамора</translation>
    </message>
    <message>
        <source>Ink Sprite</source>
        <translation>Клякса</translation>
    </message>
    <message>
        <source>Head Librarian</source>
        <translation>Архивариус</translation>
    </message>
    <message>
        <source>Ink Kraken</source>
        <translation>Чернильный кракен</translation>
    </message>
    <message>
        <source>Comet Pup</source>
        <translation>Щенок кометы</translation>
    </message>
    <message>
        <source>Gale Harpy</source>
        <translation>Гарпия бури</translation>
    </message>
    <message>
        <source>Moon Acolyte</source>
        <translation>Лунный жрец</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>Флюгер</translation>
    </message>
    <message>
        <source>Thunder Griffin</source>
        <translation>Грозовой грифон</translation>
    </message>
    <message>
        <source>Hollow Bell</source>
        <translation>Полый колокол</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>The Wishing Well</source>
        <translation>Колодец желаний</translation>
    </message>
    <message>
        <source>Coins glitter far below. Something down there is counting them.</source>
        <translation>Глубоко внизу блестят монеты. Кто-то там их пересчитывает.</translation>
    </message>
    <message>
        <source>Make a wish</source>
        <translation>Загадать</translation>
    </message>
    <message>
        <source>Climb down</source>
        <translation>Спуститься</translation>
    </message>
    <message>
        <source>The Cold Anvil</source>
        <translation>Холодная наковальня</translation>
    </message>
    <message>
        <source>The smith is long gone, but his hammer still twitches.</source>
        <translation>Кузнеца давно нет, но его молот ещё подрагивает.</translation>
    </message>
    <message>
        <source>Guide the hammer</source>
        <translation>Направить молот</translation>
    </message>
    <message>
        <source>Let it run wild</source>
        <translation>Дать ему волю</translation>
    </message>
    <message>
        <source>The Smiling Idol</source>
        <translation>Улыбчивый идол</translation>
    </message>
    <message>
        <source>It holds out a gift. Its other hand is behind its back.</source>
        <translation>Он протягивает дар. Другая рука спрятана за спиной.</translation>
    </message>
    <message>
        <source>Take the gift</source>
        <translation>Взять дар</translation>
    </message>
    <message>
        <source>Prise out an eye</source>
        <translation>Выломать глаз</translation>
    </message>
    <message>
        <source>The Warm Spring</source>
        <translation>Тёплый родник</translation>
    </message>
    <message>
        <source>There is just enough water for one long drink, or for two bottles.</source>
        <translation>Воды хватит либо напиться, либо наполнить две бутылки.</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Выпить</translation>
    </message>
    <message>
        <source>Fill the bottles</source>
        <translation>Набрать воды</translation>
    </message>
    <message>
        <source>The Bored Skeleton</source>
        <translation>Скучающий скелет</translation>
    </message>
    <message>
        <source>He rattles two dice in his own ribs, and nods at your purse.</source>
        <translation>Он трясёт кости в своих рёбрах и кивает на ваш кошель.</translation>
    </message>
    <message>
        <source>Bet gold</source>
        <translation>На золото</translation>
    </message>
    <message>
        <source>Bet blood</source>
        <translation>На кровь</translation>
    </message>
    <message>
        <source>The Looking Glass</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Your reflection offers you something from its own pocket.</source>
        <translation>Отражение протягивает вам что-то из своего кармана.</translation>
    </message>
    <message>
        <source>Reach through</source>
        <translation>Протянуть руку</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Разбить</translation>
    </message>
    <message>
        <source>The Memory Moths</source>
        <translation>Моль забвения</translation>
    </message>
    <message>
        <source>They eat what you know. For a fee, they eat only what you point at.</source>
        <translation>Она ест ваши знания. За плату съест лишь то, на что укажете.</translation>
    </message>
    <message>
        <source>Pay the fee</source>
        <translation>Заплатить</translation>
    </message>
    <message>
        <source>Let them feast</source>
        <translation>Пусть ест</translation>
    </message>
    <message>
        <source>The Caged Scholar</source>
        <translation>Учёная в клетке</translation>
    </message>
    <message>
        <source>She will teach you her best trick, if you bend the red-hot bars.</source>
        <translation>Она научит лучшему приёму, если вы разогнёте раскалённые прутья.</translation>
    </message>
    <message>
        <source>Bend the bars</source>
        <translation>Разогнуть</translation>
    </message>
    <message>
        <source>Just listen</source>
        <translation>Послушать</translation>
    </message>
    <message>
        <source>The Abandoned Feast</source>
        <translation>Брошенный пир</translation>
    </message>
    <message>
        <source>The roast is still warm. So are the chairs.</source>
        <translation>Жаркое ещё тёплое. Стулья тоже.</translation>
    </message>
    <message>
        <source>Eat it all</source>
        <translation>Съесть всё</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Перекусить</translation>
    </message>
    <message>
        <source>Pocket the silver</source>
        <translation>Взять серебро</translation>
    </message>
    <message>
        <source>The Collector</source>
        <translation>Коллекционер</translation>
    </message>
    <message>
        <source>He wants a relic that you found in the Tower, and offers a trade.</source>
        <translation>Ему нужна реликвия, найденная в Башне. Он предлагает обмен.</translation>
    </message>
    <message>
        <source>Swap it</source>
        <translation>Обменять</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>The Hungry Cauldron</source>
        <translation>Голодный котёл</translation>
    </message>
    <message>
        <source>It bubbles hopefully at your belt.</source>
        <translation>Он с надеждой булькает, глядя на ваш пояс.</translation>
    </message>
    <message>
        <source>Pour in a potion</source>
        <translation>Влить зелье</translation>
    </message>
    <message>
        <source>Taste the brew</source>
        <translation>Отведать</translation>
    </message>
    <message>
        <source>The Rope Bridge</source>
        <translation>Подвесной мост</translation>
    </message>
    <message>
        <source>A chest waits on the far side. Half of the planks do not.</source>
        <translation>На той стороне ждёт сундук. Половины досок нет.</translation>
    </message>
    <message>
        <source>Run for it</source>
        <translation>Перебежать</translation>
    </message>
    <message>
        <source>Hire the bat</source>
        <translation>Нанять нетопыря</translation>
    </message>
    <message>
        <source>The Last Climber</source>
        <translation>Последняя путница</translation>
    </message>
    <message>
        <source>Her ghost guards her pack. She would rather be remembered than robbed.</source>
        <translation>Её призрак стережёт котомку. Она ждёт памяти, а не грабежа.</translation>
    </message>
    <message>
        <source>Hear her story</source>
        <translation>Выслушать</translation>
    </message>
    <message>
        <source>Rob her</source>
        <translation>Ограбить</translation>
    </message>
    <message>
        <source>The Red Altar</source>
        <translation>Красный алтарь</translation>
    </message>
    <message>
        <source>The groove in the stone is exactly as wide as your hand.</source>
        <translation>Желобок в камне точно по ширине вашей ладони.</translation>
    </message>
    <message>
        <source>Give a little</source>
        <translation>Дать немного</translation>
    </message>
    <message>
        <source>Give a lot</source>
        <translation>Дать много</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>Замершие часы</translation>
    </message>
    <message>
        <source>Wind it forward to grow wiser, or back to grow younger.</source>
        <translation>Переведите вперёд, чтобы стать мудрее, или назад, чтобы моложе.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The Goblin Toll</source>
        <translation>Гоблинская застава</translation>
    </message>
    <message>
        <source>Three goblins in one coat demand a toll.</source>
        <translation>Три гоблина в одном плаще требуют пошлину.</translation>
    </message>
    <message>
        <source>Pay up</source>
        <translation>Заплатить</translation>
    </message>
    <message>
        <source>Push past</source>
        <translation>Прорваться</translation>
    </message>
    <message>
        <source>Crawl under</source>
        <translation>Проползти</translation>
    </message>
    <message>
        <source>The Night Garden</source>
        <translation>Ночной сад</translation>
    </message>
    <message>
        <source>One flower heals, one hardens, and one only whispers.</source>
        <translation>Один цветок лечит, другой закаляет, а третий лишь шепчет.</translation>
    </message>
    <message>
        <source>The white one</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>The thorny one</source>
        <translation>Колючий</translation>
    </message>
    <message>
        <source>The black one</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>The Printing Press</source>
        <translation>Печатный станок</translation>
    </message>
    <message>
        <source>It copies any spell, and smudges every second page.</source>
        <translation>Он копирует любое заклятье и пачкает каждую вторую страницу.</translation>
    </message>
    <message>
        <source>Print one</source>
        <translation>Напечатать</translation>
    </message>
    <message>
        <source>Buy good ink</source>
        <translation>Купить чернил</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Размах</translation>
    </message>
    <message>
        <source>Lunge</source>
        <translation>Выпад</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Плащ</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Сбор сил</translation>
    </message>
    <message>
        <source>Pilfer</source>
        <translation>Кража</translation>
    </message>
    <message>
        <source>Poultice</source>
        <translation>Припарка</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Взгляд</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Град</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Порыв</translation>
    </message>
    <message>
        <source>Dragon Spit</source>
        <translation>Слюна дракона</translation>
    </message>
    <message>
        <source>Bottled Storm</source>
        <translation>Буря в бутылке</translation>
    </message>
    <message>
        <source>Granite Milk</source>
        <translation>Гранитное молоко</translation>
    </message>
    <message>
        <source>Troll Broth</source>
        <translation>Бульон тролля</translation>
    </message>
    <message>
        <source>Giant’s Sweat</source>
        <translation>Пот великана</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Ртуть</translation>
    </message>
    <message>
        <source>Owl Tea</source>
        <translation>Совиный чай</translation>
    </message>
    <message>
        <source>Adder Juice</source>
        <translation>Гадючий сок</translation>
    </message>
    <message>
        <source>Winter Flask</source>
        <translation>Фляга зимы</translation>
    </message>
    <message>
        <source>Glass Acid</source>
        <translation>Едкая кислота</translation>
    </message>
    <message>
        <source>Slow Honey</source>
        <translation>Густой мёд</translation>
    </message>
    <message>
        <source>Berserk Brew</source>
        <translation>Варево ярости</translation>
    </message>
    <message>
        <source>You have 1 more energy each turn.</source>
        <translation>+1 к энергии каждый ход.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Копилка</translation>
    </message>
    <message>
        <source>You find {amount}% more gold.</source>
        <translation>Вы находите на {amount}% больше золота.</translation>
    </message>
    <message>
        <source>Guild Seal</source>
        <translation>Печать гильдии</translation>
    </message>
    <message>
        <source>Traders charge you {amount}% less.</source>
        <translation>Цены торговцев ниже на {amount}%.</translation>
    </message>
    <message>
        <source>Bandolier</source>
        <translation>Перевязь</translation>
    </message>
    <message>
        <source>You can carry one more potion, and each heals {amount} HP.</source>
        <translation>Ещё одно место для зелья, и каждое лечит {amount} ОЗ.</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>Лоскутное одеяло</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% more.</source>
        <translation>Сон лечит на {amount}% больше.</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Точило</translation>
    </message>
    <message>
        <source>Each rest also upgrades a card at random.</source>
        <translation>Каждый отдых улучшает ещё и случайную карту.</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Сорока</translation>
    </message>
    <message>
        <source>Card rewards have one more card to choose from.</source>
        <translation>После боя на выбор на одну карту больше.</translation>
    </message>
    <message>
        <source>Bent Compass</source>
        <translation>Кривой компас</translation>
    </message>
    <message>
        <source>Each unknown room gives {amount} max HP.</source>
        <translation>Неизвестная комната даёт +{amount} к макс. ОЗ.</translation>
    </message>
    <message>
        <source>Trophy Horn</source>
        <translation>Охотничий рог</translation>
    </message>
    <message>
        <source>Against an elite or a boss, start with {amount} attack.</source>
        <translation>Против элиты и босса +{amount} к атаке с начала боя.</translation>
    </message>
    <message>
        <source>Raven Skull</source>
        <translation>Череп ворона</translation>
    </message>
    <message>
        <source>When an enemy dies, deal {amount} damage to the rest.</source>
        <translation>Когда враг падает, остальные получают урон {amount}.</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Белка</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy is kept for your next turn.</source>
        <translation>До {amount} энергии остаётся на следующий ход.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Призма</translation>
    </message>
    <message>
        <source>When you play a power, gain {amount} block.</source>
        <translation>Карта мощи даёт блок {amount}.</translation>
    </message>
    <message>
        <source>Silk Bookmark</source>
        <translation>Закладка</translation>
    </message>
    <message>
        <source>When you play a power, draw a card.</source>
        <translation>Сыграв карту мощи, возьмите карту.</translation>
    </message>
    <message>
        <source>Tin Shield</source>
        <translation>Жестяной щит</translation>
    </message>
    <message>
        <source>Gain {amount} block when your turn ends.</source>
        <translation>Блок {amount} в конце вашего хода.</translation>
    </message>
    <message>
        <source>Tuning Fork</source>
        <translation>Камертон</translation>
    </message>
    <message>
        <source>When a card echoes, gain {amount} block.</source>
        <translation>Каждое эхо даёт блок {amount}.</translation>
    </message>
    <message>
        <source>Barber’s Razor</source>
        <translation>Бритва</translation>
    </message>
    <message>
        <source>Your cards deal {amount}% more damage.</source>
        <translation>Урон карт выше на {amount}%.</translation>
    </message>
    <message>
        <source>Mason’s Trowel</source>
        <translation>Мастерок</translation>
    </message>
    <message>
        <source>Your cards give {amount}% more block.</source>
        <translation>Блок от карт выше на {amount}%.</translation>
    </message>
    <message>
        <source>Sulphur Lump</source>
        <translation>Ком серы</translation>
    </message>
    <message>
        <source>Your bomb deals {amount} more damage.</source>
        <translation>Урон бомбы +{amount}.</translation>
    </message>
    <message>
        <source>Earmuffs</source>
        <translation>Наушники</translation>
    </message>
    <message>
        <source>When your bomb bursts, gain {amount} block.</source>
        <translation>Взрыв бомбы даёт блок {amount}.</translation>
    </message>
    <message>
        <source>Garnet Ring</source>
        <translation>Кольцо с гранатом</translation>
    </message>
    <message>
        <source>When you pay HP, add {amount} to your bomb.</source>
        <translation>Когда отдаёте ОЗ, бомба растёт на {amount}.</translation>
    </message>
    <message>
        <source>Moth Jar</source>
        <translation>Банка с мотыльком</translation>
    </message>
    <message>
        <source>Start each fight with {amount} more wisps.</source>
        <translation>В начале боя огоньков больше на {amount}.</translation>
    </message>
    <message>
        <source>When you spend wisps, gain {amount} energy.</source>
        <translation>Трата огоньков даёт +{amount} к энергии.</translation>
    </message>
    <message>
        <source>Rag Doll</source>
        <translation>Тряпичная кукла</translation>
    </message>
    <message>
        <source>When you gain a Hex, light a wisp.</source>
        <translation>Новая Порча зажигает огонёк.</translation>
    </message>
    <message>
        <source>Iron Crown</source>
        <translation>Железная корона</translation>
    </message>
    <message>
        <source>You can no longer gain gold.</source>
        <translation>Вы больше не находите золота.</translation>
    </message>
    <message>
        <source>Dragon Heart</source>
        <translation>Сердце дракона</translation>
    </message>
    <message>
        <source>You lose 14 max HP.</source>
        <translation>Вы теряете 14 макс. ОЗ.</translation>
    </message>
    <message>
        <source>Cracked Orb</source>
        <translation>Треснувший шар</translation>
    </message>
    <message>
        <source>Each fight starts with two Hexes in your draw pile.</source>
        <translation>Каждый бой начинается с двумя Порчами в доборе.</translation>
    </message>
    <message>
        <source>Giant’s Glove</source>
        <translation>Рукавица великана</translation>
    </message>
    <message>
        <source>You can play only four cards in a turn.</source>
        <translation>Не больше четырёх карт за ход.</translation>
    </message>
    <message>
        <source>Stone Skin</source>
        <translation>Каменная кожа</translation>
    </message>
    <message>
        <source>Your block stays from turn to turn.</source>
        <translation>Блок сохраняется между ходами.</translation>
    </message>
    <message>
        <source>Your cards deal 15% less damage.</source>
        <translation>Урон карт ниже на 15%.</translation>
    </message>
    <message>
        <source>Red Banner</source>
        <translation>Алый стяг</translation>
    </message>
    <message>
        <source>Enemies have {amount}% less HP.</source>
        <translation>У врагов на {amount}% меньше ОЗ.</translation>
    </message>
    <message>
        <source>They start with 1 might.</source>
        <translation>Они начинают с силой 1.</translation>
    </message>
    <message>
        <source>Night Goblet</source>
        <translation>Ночной кубок</translation>
    </message>
    <message>
        <source>Heal {amount} HP after each fight.</source>
        <translation>Лечит {amount} ОЗ после каждого боя.</translation>
    </message>
    <message>
        <source>Sleep heals nothing.</source>
        <translation>Сон не лечит.</translation>
    </message>
    <message>
        <source>Gold Mask</source>
        <translation>Золотая маска</translation>
    </message>
    <message>
        <source>Start each fight with 1 attack for every {amount} gold you have.</source>
        <translation>В начале боя +1 к атаке за каждые {amount} золота.</translation>
    </message>
    <message>
        <source>Traders charge you 50% more.</source>
        <translation>Цены торговцев выше на 50%.</translation>
    </message>
    <message>
        <source>Third Eye</source>
        <translation>Третий глаз</translation>
    </message>
    <message>
        <source>Draw one more card each turn.</source>
        <translation>Берите на карту больше каждый ход.</translation>
    </message>
    <message>
        <source>Card rewards have one fewer card to choose from.</source>
        <translation>После боя на выбор на одну карту меньше.</translation>
    </message>
    <message>
        <source>the Spellblade</source>
        <translation>маг клинка</translation>
    </message>
    <message>
        <source>Silver Chime</source>
        <translation>Бубенец</translation>
    </message>
    <message>
        <source>Every seventh card of a fight is played twice. Its echo counts as a card.</source>
        <translation>Каждая седьмая карта боя играется дважды. Эхо тоже считается картой.</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Опора</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>На бис</translation>
    </message>
    <message>
        <source>Your first card of each turn is played twice.</source>
        <translation>Первая карта хода играется дважды.</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>Обертон</translation>
    </message>
    <message>
        <source>Gain {amount} attack whenever a card echoes.</source>
        <translation>Каждое эхо даёт +{amount} к атаке.</translation>
    </message>
    <message>
        <source>Gain {amount} more for each card played this turn.</source>
        <translation>+{amount} за каждую карту в этом ходу.</translation>
    </message>
    <message>
        <source>Gain your attack as extra block.</source>
        <translation>Ваша атака идёт в блок.</translation>
    </message>
    <message>
        <source>Multiply your attack by {amount}.</source>
        <translation>Атака умножается на {amount}.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Вертушка</translation>
    </message>
    <message>
        <source>Hone</source>
        <translation>Заточка</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Зенит</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>Звездопад</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>Кладка</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Оползень</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Ритм</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>Месть</translation>
    </message>
    <message>
        <source>It gains {amount} might when an ally dies.</source>
        <translation>Получает +{amount} к силе, когда падает союзник.</translation>
    </message>
    <message>
        <source>Volatile</source>
        <translation>Взрывной</translation>
    </message>
    <message>
        <source>When it dies, it deals {amount} damage to you. You can block that.</source>
        <translation>Падая, наносит вам урон {amount}. Блок его поглощает.</translation>
    </message>
    <message>
        <source>It bursts for {amount}.</source>
        <translation>Враг взрывается на {amount}.</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>Вор</translation>
    </message>
    <message>
        <source>An attack that hurts you steals {amount} gold.</source>
        <translation>Ранящая атака крадёт {amount} золота.</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Панцирь</translation>
    </message>
    <message>
        <source>It gains {amount} block after each hit.</source>
        <translation>Получает блок {amount} после каждого удара.</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Выводок</translation>
    </message>
    <message>
        <source>Its hits deal {amount} more for each living ally.</source>
        <translation>Каждый удар сильнее на {amount} за каждого живого союзника.</translation>
    </message>
    <message>
        <source>Plated</source>
        <translation>Латы</translation>
    </message>
    <message>
        <source>Its block stays from turn to turn.</source>
        <translation>Его блок сохраняется между ходами.</translation>
    </message>
    <message>
        <source>Ink Blot</source>
        <translation>Чернила</translation>
    </message>
    <message>
        <source>After each move, it puts {amount} Hex on top of your draw pile.</source>
        <translation>После каждого хода кладёт Порчу ×{amount} на верх вашего добора.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Нова</translation>
    </message>
    <message>
        <source>Once at half its HP, it sheds half of its ailments and gains {amount} might.</source>
        <translation>Один раз, при половине ОЗ, сбрасывает половину недугов и получает +{amount} к силе.</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Враг вспыхивает!</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Звон</translation>
    </message>
    <message>
        <source>It gains 1 might for every {amount} cards that you play.</source>
        <translation>Получает +1 к силе за каждые {amount} ваших карт.</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>Оглушение</translation>
    </message>
    <message>
        <source>While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each turn.</source>
        <translation>При оглушении урон ваших карт ниже на {dazed}%. Убывает на 1 каждый ход.</translation>
    </message>
    <message>
        <source>You are dazed.</source>
        <translation>Вы оглушены.</translation>
    </message>
    <message>
        <source>Brittle</source>
        <translation>Хрупкость</translation>
    </message>
    <message>
        <source>While you are brittle, your cards give {brittle}% less block. Drops by 1 each turn.</source>
        <translation>При хрупкости блок от карт ниже на {brittle}%. Убывает на 1 каждый ход.</translation>
    </message>
    <message>
        <source>You turn brittle.</source>
        <translation>На вас хрупкость.</translation>
    </message>
    <message>
        <source>{creature} is evolving!</source>
        <translation>{creature} эволюционирует!</translation>
    </message>
    <message>
        <source>HP {old_hp} → {hp} · Strike {old_attack} → {attack}</source>
        <translation>ОЗ {old_hp} → {hp} · Удар {old_attack} → {attack}</translation>
    </message>
    <message>
        <source>{creature} has become {form}!</source>
        <translation>{creature} теперь {form}!</translation>
    </message>
    <message>
        <source>Raise a squad, read eight trainers, and face a Champion.</source>
        <translation>Вырастите отряд, разгадайте восемь тренеров и сразитесь за титул.</translation>
    </message>
    <message>
        <source>Evolves at level {level}.</source>
        <translation>Эволюционирует на уровне {level}.</translation>
    </message>
    <message>
        <source>{type} type, {power}% of a Strike.</source>
        <translation>Тип «{type}», {power}&#xa0;% от Удара.</translation>
    </message>
    <message>
        <source>{power}% of a Strike.</source>
        <translation>{power}&#xa0;% от Удара.</translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>Заряжается {n} раунд.</numerusform>
            <numerusform>Заряжается {n} раунда.</numerusform>
            <numerusform>Заряжается {n} раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{new} It replaces {old}.</source>
        <translation>{new} Заменяет «{old}».</translation>
    </message>
    <message>
        <source>One more of each trainer’s creatures holds an item.</source>
        <translation>У каждого тренера ещё одно существо носит предмет.</translation>
    </message>
    <message>
        <source>{wounds_kept}% of the damage you take carries over.</source>
        <translation>У ваших существ остаётся {wounds_kept}&#xa0;% ран.</translation>
    </message>
    <message>
        <source>Each trainer has one more Heal.</source>
        <translation>У каждого тренера на одно лечение больше.</translation>
    </message>
    <message>
        <source>A camp offers only two things.</source>
        <translation>В лагере только два варианта на выбор.</translation>
    </message>
    <message>
        <source>The trainers’ creatures are {levels} levels higher.</source>
        <translation>Уровень существ у тренеров выше на {levels}.</translation>
    </message>
    <message>
        <source>Lucky Knot</source>
        <translation>Узелок удачи</translation>
    </message>
    <message>
        <source>Once in a battle, it survives a knock-out with 1 HP.</source>
        <translation>Раз за бой выдерживает нокаут, оставаясь с 1 ОЗ.</translation>
    </message>
    <message>
        <source>Sun Berry</source>
        <translation>Ягода солнца</translation>
    </message>
    <message>
        <source>Once in a battle, a hit that leaves it at half HP or less restores {amount}%.</source>
        <translation>Раз за бой возвращает {amount}&#xa0;%, если после попадания осталось не больше половины ОЗ.</translation>
    </message>
    <message>
        <source>Wind-up Key</source>
        <translation>Заводной ключ</translation>
    </message>
    <message>
        <source>Swift Feather</source>
        <translation>Быстрое перо</translation>
    </message>
    <message>
        <source>Its attacks come first.</source>
        <translation>Всегда атакует первым.</translation>
    </message>
    <message>
        <source>Its attacks are never weak, and deal {amount}% more.</source>
        <translation>Атаки не бывают слабыми и наносят на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>Зонтик</translation>
    </message>
    <message>
        <source>No attack is strong against it.</source>
        <translation>Ни у одной атаки нет против него преимущества типа.</translation>
    </message>
    <message>
        <source>Thorn Collar</source>
        <translation>Колючий ошейник</translation>
    </message>
    <message>
        <source>When it uses Guard, the rival loses {amount}% HP.</source>
        <translation>Защита отнимает у соперника {amount} % ОЗ.</translation>
    </message>
    <message>
        <source>Tea Flask</source>
        <translation>Термос с чаем</translation>
    </message>
    <message>
        <source>When it Heals, it also guards.</source>
        <translation>При Лечении ещё и защищается.</translation>
    </message>
    <message>
        <source>Baton</source>
        <translation>Эстафета</translation>
    </message>
    <message>
        <source>It guards in the round in which it switches in.</source>
        <translation>Защищается в том раунде, когда выходит на замену.</translation>
    </message>
    <message>
        <source>Encore Bell</source>
        <translation>Звонок на бис</translation>
    </message>
    <message>
        <source>A knock-out or a Heal gives it back its signature move.</source>
        <translation>Нокаут соперника или Лечение возвращает особый приём.</translation>
    </message>
    <message>
        <source>War Paint</source>
        <translation>Боевой раскрас</translation>
    </message>
    <message>
        <source>It deals {amount}% more, but cannot Guard.</source>
        <translation>Наносит на {amount}&#xa0;% больше, но не может защищаться.</translation>
    </message>
    <message>
        <source>Leech Tooth</source>
        <translation>Зуб пиявки</translation>
    </message>
    <message>
        <source>It regains {amount}% of the damage that it deals.</source>
        <translation>Лечится на {amount}&#xa0;% нанесённого урона.</translation>
    </message>
    <message>
        <source>Hot Coal</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Mint Leaf</source>
        <translation>Листик мяты</translation>
    </message>
    <message>
        <source>It is immune to ailments, and regains {amount}% HP each round.</source>
        <translation>Не знает недугов и восстанавливает {amount}&#xa0;% ОЗ за раунд.</translation>
    </message>
    <message>
        <source>Pillow</source>
        <translation>Подушка</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round on the bench.</source>
        <translation>В запасе восстанавливает {amount}&#xa0;% ОЗ за раунд.</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Петарда</translation>
    </message>
    <message>
        <source>Whoever knocks it out loses {amount}% HP.</source>
        <translation>Тот, кто его выбьет, теряет {amount}&#xa0;% ОЗ.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <translation>Скорлупка</translation>
    </message>
    <message>
        <source>The first hit on it in a battle deals {amount}% less.</source>
        <translation>Первое попадание по нему в бою на {amount}&#xa0;% слабее.</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>After each Strike, it deals {amount}% more until it leaves.</source>
        <translation>После каждого Удара наносит на {amount}&#xa0;% больше до замены.</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>Долото</translation>
    </message>
    <message>
        <source>It ignores a guard, and deals {amount}% more.</source>
        <translation>Не замечает защиты и наносит на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>Restless fox kit with a burning brush.</source>
        <translation>Непоседливый лисёнок с горящим хвостом.</translation>
    </message>
    <message>
        <source>Head Start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Deals {amount}% more with its first move after it comes in.</source>
        <translation>Первым ходом после выхода наносит на {amount}&#xa0;% больше.</translation>
    </message>
    <message>
        <source>Foxfire</source>
        <translation>Лисий огонь</translation>
    </message>
    <message>
        <source>Hits, and switches to your next creature.</source>
        <translation>Бьёт и уступает место следующему существу.</translation>
    </message>
    <message>
        <source>Stubborn ram with a fleece of live coals.</source>
        <translation>Упрямый баран с руном из горящих углей.</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>Упрямство</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Напролом</translation>
    </message>
    <message>
        <source>Hits very hard, and costs it {amount}% of the damage.</source>
        <translation>Бьёт очень сильно, но получает {amount}&#xa0;% урона в отдачу.</translation>
    </message>
    <message>
        <source>Leaf-eared hare that never sits still.</source>
        <translation>Заяц с ушами-листьями, которому не сидится на месте.</translation>
    </message>
    <message>
        <source>Light Feet</source>
        <translation>Лёгкие лапы</translation>
    </message>
    <message>
        <source>Spring Kick</source>
        <translation>Пинок с прыжка</translation>
    </message>
    <message>
        <source>Hits, and deals {amount}% more until it leaves.</source>
        <translation>Бьёт и затем наносит на {amount}&#xa0;% больше до замены.</translation>
    </message>
    <message>
        <source>Round little bee with petals for wings.</source>
        <translation>Круглая пчёлка с лепестками вместо крыльев.</translation>
    </message>
    <message>
        <source>Nectar</source>
        <translation>Нектар</translation>
    </message>
    <message>
        <source>When it uses Guard, it regains {amount}% HP.</source>
        <translation>Защита восстанавливает {amount} % ОЗ.</translation>
    </message>
    <message>
        <source>Pollen Bomb</source>
        <translation>Взрыв пыльцы</translation>
    </message>
    <message>
        <source>Hits, and poisons the rival.</source>
        <translation>Бьёт и отравляет соперника.</translation>
    </message>
    <message>
        <source>Proud crab that guards a single pearl.</source>
        <translation>Гордый краб, стерегущий единственную жемчужину.</translation>
    </message>
    <message>
        <source>Hard Shell</source>
        <translation>Твёрдый панцирь</translation>
    </message>
    <message>
        <source>Vice Claw</source>
        <translation>Клешня-тиски</translation>
    </message>
    <message>
        <source>Hits, and ignores a guard.</source>
        <translation>Бьёт, не замечая защиты.</translation>
    </message>
    <message>
        <source>Cheerful penguin that slides into battle.</source>
        <translation>Весёлый пингвин, въезжающий в бой на пузе.</translation>
    </message>
    <message>
        <source>Thick Down</source>
        <translation>Густой пух</translation>
    </message>
    <message>
        <source>It is immune to ailments.</source>
        <translation>Не знает недугов.</translation>
    </message>
    <message>
        <source>Snowslide</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Hits, and chills the rival.</source>
        <translation>Бьёт и сковывает соперника холодом.</translation>
    </message>
    <message>
        <source>Fluffy moth that sheds unlucky dust.</source>
        <translation>Пушистый мотылёк, чья пыльца приносит беду.</translation>
    </message>
    <message>
        <source>Moon Dust</source>
        <translation>Лунная пыль</translation>
    </message>
    <message>
        <source>Moon Dance</source>
        <translation>Лунный танец</translation>
    </message>
    <message>
        <source>Hits, and curses the rival.</source>
        <translation>Бьёт и проклинает соперника.</translation>
    </message>
    <message>
        <source>Dreamy jellyfish with a sky in its bell.</source>
        <translation>Мечтательная медуза с небом под куполом.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Star Veil</source>
        <translation>Звёздная вуаль</translation>
    </message>
    <message>
        <source>Hits first, and halves the next two hits on it.</source>
        <translation>Бьёт первым и вдвое ослабляет два следующих попадания по себе.</translation>
    </message>
    <message>
        <source>The Hot Spring</source>
        <translation>Горячий источник</translation>
    </message>
    <message>
        <source>Steam rises between the rocks. Something glints at the scalding bottom.</source>
        <translation>Меж камней поднимается пар. На дне, в самом кипятке, что-то блестит.</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Понежиться</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Нырнуть</translation>
    </message>
    <message>
        <source>The Old Master</source>
        <translation>Старая наставница</translation>
    </message>
    <message>
        <source>She was the Champion fifty years ago, and has forgotten nothing.</source>
        <translation>Полвека назад она была Чемпионом и ничего не забыла.</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Взять урок</translation>
    </message>
    <message>
        <source>Spar with her</source>
        <translation>Сразиться с ней</translation>
    </message>
    <message>
        <source>The Lone Egg</source>
        <translation>Одинокое яйцо</translation>
    </message>
    <message>
        <source>It is warm, it is wobbling, and nobody has come back for it.</source>
        <translation>Оно тёплое, оно шевелится, и никто за ним не вернулся.</translation>
    </message>
    <message>
        <source>Hatch it</source>
        <translation>Высидеть</translation>
    </message>
    <message>
        <source>Take it to a ranger</source>
        <translation>Отнести егерю</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>Упавшая звезда</translation>
    </message>
    <message>
        <source>It hums in its crater, and your squad cannot look away.</source>
        <translation>Она гудит в своём кратере, и ваш отряд не может отвести глаз.</translation>
    </message>
    <message>
        <source>Touch it</source>
        <translation>Дотронуться</translation>
    </message>
    <message>
        <source>Gather the splinters</source>
        <translation>Собрать осколки</translation>
    </message>
    <message>
        <source>The Toll Bridge</source>
        <translation>Платный мост</translation>
    </message>
    <message>
        <source>The keeper’s inn has soft beds. The river below is free, and very cold.</source>
        <translation>У смотрителя на постоялом дворе мягкие постели. Река внизу бесплатная и очень холодная.</translation>
    </message>
    <message>
        <source>Pay, and stay the night</source>
        <translation>Оплатить ночлег</translation>
    </message>
    <message>
        <source>Swim across</source>
        <translation>Переплыть</translation>
    </message>
    <message>
        <source>The Odd Berries</source>
        <translation>Странные ягоды</translation>
    </message>
    <message>
        <source>The blue ones are supper. Nobody knows what the striped ones are.</source>
        <translation>Синие — это ужин. А что такое полосатые, не знает никто.</translation>
    </message>
    <message>
        <source>Eat the blue ones</source>
        <translation>Съесть синие</translation>
    </message>
    <message>
        <source>Try a striped one</source>
        <translation>Рискнуть с полосатой</translation>
    </message>
    <message>
        <source>The Carnival</source>
        <translation>Ярмарка</translation>
    </message>
    <message>
        <source>“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”</source>
        <translation>«Крути колесо! Бей в колокол! Выигрывает каждый — рано или поздно!»</translation>
    </message>
    <message>
        <source>Spin the wheel</source>
        <translation>Крутить колесо</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>Ударить в колокол</translation>
    </message>
    <message>
        <source>The Mossy Shrine</source>
        <translation>Замшелый алтарь</translation>
    </message>
    <message>
        <source>The carving says: “Give what you have, and get what you lack.”</source>
        <translation>На камне высечено: «Отдай, что имеешь, и получи, чего недостаёт».</translation>
    </message>
    <message>
        <source>Offer memories</source>
        <translation>Отдать память</translation>
    </message>
    <message>
        <source>Offer coins</source>
        <translation>Отдать монеты</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>Гроза</translation>
    </message>
    <message>
        <source>The sky turns black. There is a cave here, and a lightning rod on the ridge.</source>
        <translation>Небо чернеет. Рядом пещера, а на гребне — громоотвод.</translation>
    </message>
    <message>
        <source>Take shelter</source>
        <translation>Укрыться</translation>
    </message>
    <message>
        <source>Climb the ridge</source>
        <translation>Взойти на гребень</translation>
    </message>
    <message>
        <source>The Swap Meet</source>
        <translation>Меновой рынок</translation>
    </message>
    <message>
        <source>A traveler’s creature wants to see the League. She would give yours a home.</source>
        <translation>Существо одной странницы мечтает увидеть Лигу. А ваше она бы приютила.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обменяться</translation>
    </message>
    <message>
        <source>Help at her stall</source>
        <translation>Помочь в лавке</translation>
    </message>
    <message>
        <source>The Lost Satchel</source>
        <translation>Потерянная сумка</translation>
    </message>
    <message>
        <source>It has a name on it, and its owner lives a long way back.</source>
        <translation>На ней есть имя, но до хозяина далеко возвращаться.</translation>
    </message>
    <message>
        <source>Pocket it</source>
        <translation>Взять себе</translation>
    </message>
    <message>
        <source>Carry it back</source>
        <translation>Отнести хозяину</translation>
    </message>
    <message>
        <source>The Tree Library</source>
        <translation>Библиотека на дереве</translation>
    </message>
    <message>
        <source>One book is open on the desk. A better one is on the highest branch.</source>
        <translation>Одна книга раскрыта на столе. Другая, получше, — на самой высокой ветке.</translation>
    </message>
    <message>
        <source>Read the open one</source>
        <translation>Читать раскрытую</translation>
    </message>
    <message>
        <source>Climb for the other</source>
        <translation>Лезть за другой</translation>
    </message>
    <message>
        <source>Some wounds heal.</source>
        <translation>Часть ран заживает.</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} против {second}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} — чемпион!</translation>
    </message>
    <message>
        <source>Player {number} ({fighter})</source>
        <translation>Игрок {number} ({fighter})</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Четвертьфинал</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Полуфинал</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Финал</translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>Выигран {n} кубок</numerusform>
            <numerusform>Выиграно {n} кубка</numerusform>
            <numerusform>Выиграно {n} кубков</numerusform>
        </translation>
    </message>
    <message>
        <source>The CPU won the bracket</source>
        <translation>Кубок выиграл компьютер</translation>
    </message>
    <message>
        <source>Won the bracket</source>
        <translation>Кубок выигран</translation>
    </message>
    <message>
        <source>Player {number} won the bracket</source>
        <translation>Кубок выиграл игрок {number}</translation>
    </message>
    <message>
        <source>Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who take turns at this device. The bracket is saved between matches.</source>
        <translation>Восемь бойцов сходятся попарно, проигравший выбывает. От одного до восьми из них — люди, которые играют на этом устройстве по очереди. Сетка сохраняется между боями.</translation>
    </message>
    <message>
        <source>Eight fighters, up to eight players, and one champion.</source>
        <translation>Восемь бойцов, до восьми игроков и один чемпион.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Clear Arcade to play as this fighter.</source>
        <translation>Пройдите аркаду, чтобы играть за этого бойца.</translation>
    </message>
    <message>
        <source>A dummy, lessons, and five combo trials a fighter.</source>
        <translation>Манекен, уроки и пять заданий на комбо для каждого бойца.</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Проиграно раундов</translation>
    </message>
    <message>
        <source>Rising Flame</source>
        <translation>Взлёт пламени</translation>
    </message>
    <message>
        <source>Flash Step</source>
        <translation>Шаг-вспышка</translation>
    </message>
    <message>
        <source>Ice Mirror</source>
        <translation>Ледяное зеркало</translation>
    </message>
    <message>
        <source>Shadow Hook</source>
        <translation>Теневой крюк</translation>
    </message>
    <message>
        <source>Bear Hug</source>
        <translation>Медвежья хватка</translation>
    </message>
    <message>
        <source>Bull Rush</source>
        <translation>Бычий таран</translation>
    </message>
    <message>
        <source>Mountain Drop</source>
        <translation>Горный обвал</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>Удар лозой</translation>
    </message>
    <message>
        <source>Seed Trap</source>
        <translation>Семя-ловушка</translation>
    </message>
    <message>
        <source>Bramble Wheel</source>
        <translation>Терновое колесо</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Порыв</translation>
    </message>
    <message>
        <source>Updraft</source>
        <translation>Восходящий поток</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Пике</translation>
    </message>
    <message>
        <source>Cyclone</source>
        <translation>Циклон</translation>
    </message>
    <message>
        <source>All-rounder with a fireball and a flaming uppercut.</source>
        <translation>Универсал с огненным шаром и пылающим апперкотом.</translation>
    </message>
    <message>
        <source>Hope you dressed for the heat.</source>
        <translation>Надеюсь, жару ты переносишь.</translation>
    </message>
    <message>
        <source>The prize buys the old gym its roof back. Every evening, Blaze shows the street’s children how to keep their guard up. Nobody pays.</source>
        <translation>На призовые у старого зала снова появляется крыша. По вечерам Blaze учит детей с улицы держать защиту. Бесплатно.</translation>
    </message>
    <message>
        <source>Rushes through projectiles, and strikes from behind.</source>
        <translation>Проносится сквозь снаряды и бьёт со спины.</translation>
    </message>
    <message>
        <source>Blink, and you will miss your own defeat.</source>
        <translation>Моргнёшь — пропустишь своё поражение.</translation>
    </message>
    <message>
        <source>The storm has put out every light in town. Volt runs one lap of the power lines, and is home before the kettle has boiled.</source>
        <translation>Гроза погасила весь город. Volt пробегает круг по проводам и возвращается раньше, чем закипает чайник.</translation>
    </message>
    <message>
        <source>Patient fighter who freezes whoever attacks first.</source>
        <translation>Терпеливо ждёт и замораживает того, кто напал первым.</translation>
    </message>
    <message>
        <source>Come on, then. I have all winter.</source>
        <translation>Ну давай. У меня вся зима впереди.</translation>
    </message>
    <message>
        <source>Glacier carries the trophy up to Aurora Pass, and sets it in the snow. It makes a fine feeder for the birds.</source>
        <translation>Glacier уносит кубок на перевал и ставит в снег. Выходит отличная кормушка для птиц.</translation>
    </message>
    <message>
        <source>You have climbed a long way, only to fall.</source>
        <translation>Столько подниматься — и всё ради падения.</translation>
    </message>
    <message>
        <source>No challenger is left. For the first time in years, Onyx takes the stairs down, and finds that the noodle stall is still open.</source>
        <translation>Претендентов не осталось. Впервые за много лет Onyx спускается по лестнице — а лапшичная всё ещё открыта.</translation>
    </message>
    <message>
        <source>Slow grappler whose grabs cannot be blocked or broken.</source>
        <translation>Медленный борец: его захваты не блокируются, и из них не вырваться.</translation>
    </message>
    <message>
        <source>Come here. You look like you need a hug.</source>
        <translation>Иди сюда. Похоже, тебя надо обнять.</translation>
    </message>
    <message>
        <source>Granite spends the prize on a bakery. The dough has never been so well kneaded, and no customer has ever complained.</source>
        <translation>На призовые Granite открывает пекарню. Тесто ещё никогда так не вымешивали, и ни один покупатель не жалуется.</translation>
    </message>
    <message>
        <source>Trapper who sows the ground, and lashes from afar.</source>
        <translation>Засевает землю ловушками и хлещет издалека.</translation>
    </message>
    <message>
        <source>Mind where you step. I have been gardening.</source>
        <translation>Смотри под ноги. Тут свежие посадки.</translation>
    </message>
    <message>
        <source>The seeds that missed come up in spring. By summer the rooftops are one garden, and Thistle has a hammock in the middle of it.</source>
        <translation>Семена, не попавшие в цель, всходят весной. К лету крыши становятся одним садом, а посреди него у Thistle гамак.</translation>
    </message>
    <message>
        <source>Lives in the air, with a second jump and a dive.</source>
        <translation>Живёт в воздухе: двойной прыжок и пике.</translation>
    </message>
    <message>
        <source>Look up. No, higher.</source>
        <translation>Посмотри вверх. Нет, выше.</translation>
    </message>
    <message>
        <source>From the highest roof, Gale can see another city, with higher ones. The trophy is found on the ledge, with a note: “Too heavy.”</source>
        <translation>С самой высокой крыши Gale видит другой город, где крыши ещё выше. Кубок находят на карнизе с запиской: «Слишком тяжёлый».</translation>
    </message>
    <message>
        <source>Sixty-second rounds of punches, kicks and specials.</source>
        <translation>Раунды по минуте: удары руками, ногами и спецприёмы.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>A code has {length} letters and digits.</source>
        <translation>В коде {length} букв и цифр.</translation>
    </message>
    <message>
        <source>No code has those characters. Check each one.</source>
        <translation>В коде не бывает таких знаков. Проверьте каждый.</translation>
    </message>
    <message>
        <source>Finding a way for your friend to reach you…</source>
        <translation>Ищем, как другу с вами связаться…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Вызываем друга…</translation>
    </message>
    <message>
        <source>This answer link is a last try. If nothing happens when your friend opens it, cancel.</source>
        <translation>Эта ответная ссылка — последняя попытка. Если друг откроет её и ничего не произойдёт, нажмите отмену.</translation>
    </message>
    <message>
        <source>One more step: send your friend this answer link, and wait here. You meet as soon as they open it.</source>
        <translation>Ещё один шаг: отправьте другу эту ответную ссылку и ждите здесь. Вы встретитесь, как только он её откроет.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Привет!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Хороший бой!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Красиво!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Спасибо!</translation>
    </message>
    <message>
        <source>All time against {name}: {wins}–{losses}</source>
        <translation>Общий счёт, соперник {name}: {wins}–{losses}</translation>
    </message>
</context>
<context>
    <name>AchievementBar</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Progress: a figure, and the goal that it must reach.</extracomment>
        <translation>%1 из %2</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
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
        <translation>Действия</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>Удар</translation>
    </message>
    <message>
        <source>steady damage</source>
        <translation>верный урон</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>Залп</translation>
    </message>
    <message>
        <source>big hit, shaky aim</source>
        <translation>сильно, но неточно</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>Защита</translation>
    </message>
    <message>
        <source>halve next hit</source>
        <translation>урон вдвое ниже</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>recover %1 HP</source>
        <translation>лечит %1 ОЗ</translation>
    </message>
</context>
<context>
    <name>AddressField</name>
    <message>
        <source>Enter a name or an address with its port, such as example.org:7777.</source>
        <translation>Введите имя или адрес с портом, например example.org:7777.</translation>
    </message>
</context>
<context>
    <name>BattleBadge</name>
    <message>
        <source>BATTLE</source>
        <comment>over its number, on a small badge</comment>
        <translation>БОЙ</translation>
    </message>
</context>
<context>
    <name>BattleHud</name>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Battle Log</source>
        <translation>Журнал боя</translation>
    </message>
</context>
<context>
    <name>BattlePanel</name>
    <message>
        <source>YOU</source>
        <translation>ВЫ</translation>
    </message>
    <message>
        <source>Attack +%1</source>
        <comment>a bonus to damage</comment>
        <translation>Атака +%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Энергия %1</translation>
    </message>
    <message>
        <source>Intent: Attack %1</source>
        <comment>the enemy will attack for this damage</comment>
        <translation>План: атака %1</translation>
    </message>
    <message>
        <source>Intent: Charge</source>
        <comment>the enemy will charge up an attack</comment>
        <translation>План: замах</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>On the rival’s bench: %1, with %2 HP.</source>
        <translation>В запасе у соперника: %1, %2 ОЗ.</translation>
    </message>
    <message>
        <source>Round %1 · Overtime</source>
        <translation>Раунд %1 · Овертайм</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Rival deals %1</source>
        <translation>Урон соперника: %1</translation>
    </message>
    <message>
        <source>The habit above tells what is coming. Guard a Burst to counter it.</source>
        <translation>Привычка вверху подскажет, что будет. Защита от Залпа даёт контратаку.</translation>
    </message>
    <message>
        <source>Point at a move, or hold it, to read what it does.</source>
        <translation>Наведите на приём или удерживайте его, чтобы узнать, что он делает.</translation>
    </message>
    <message>
        <source>▲ deals more and takes less. When you see ▼, think of switching.</source>
        <translation>▲ бьёт сильнее и получает меньше. Видите ▼ — подумайте о замене.</translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message>
        <source>Potions</source>
        <translation>Зелья</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Draw %1 · Discard %2</source>
        <comment>the sizes of the piles</comment>
        <translation>Добор %1 · Сброс %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Cards &amp; Upgrades</source>
        <translation>Карты и прокачка</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Конец хода</translation>
    </message>
    <message>
        <source>Enemy block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Блок врага %1</translation>
    </message>
    <message>
        <source>Show upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Draw pile %1 · Discard pile %2</source>
        <translation>Добор %1 · Сброс %2</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Win a battle to earn one.</source>
        <comment>an upgrade</comment>
        <translation>Даются за победы.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>QR-вызов</translation>
    </message>
    <message>
        <source>Champion Arena</source>
        <translation>Арена Чемпиона</translation>
    </message>
    <message>
        <source>Solo Arena</source>
        <translation>Одиночная арена</translation>
    </message>
    <message>
        <source>Challenge · %1</source>
        <comment>%1 is a trainer&apos;s name</comment>
        <translation>Вызов · %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
</context>
<context>
    <name>BoonDialog</name>
    <message>
        <source>Choose a boon</source>
        <translation>Выберите дар</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Дары</translation>
    </message>
    <message>
        <source>It lasts for this run. Choices left: %1</source>
        <translation>Действует весь забег. Осталось выбрать: %1</translation>
    </message>
    <message>
        <source>It lasts for this run.</source>
        <translation>Действует весь забег.</translation>
    </message>
</context>
<context>
    <name>Boons</name>
    <message>
        <source>Choose a boon</source>
        <translation>Выберите дар</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Дары</translation>
    </message>
    <message>
        <source>Choose one of three, whenever you like.</source>
        <translation>Выберите один из трёх, когда захотите.</translation>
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
        <translation>Чемпион!</translation>
    </message>
    <message>
        <source>The CPU takes the title</source>
        <translation>Титул у компьютера</translation>
    </message>
    <message>
        <source>Nobody wins this bracket.</source>
        <translation>Этот кубок не достанется никому.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>New bracket</source>
        <translation>Новый кубок</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>В бой!</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <comment>a combo</comment>
        <translation>
            <numerusform>%Ln удар</numerusform>
            <numerusform>%Ln удара</numerusform>
            <numerusform>%Ln ударов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>Урон %1</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Hold the QR code up to the camera.</source>
        <translation>Поднесите QR-код к камере.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Costs %1.</source>
        <extracomment>%1 is a card&apos;s cost in energy.</extracomment>
        <translation>Цена %1.</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>Lv %1</source>
        <comment>short for Level</comment>
        <translation>Ур. %1</translation>
    </message>
</context>
<context>
    <name>CareerBar</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>Compendium</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Забег друга</translation>
    </message>
</context>
<context>
    <name>ChallengeTray</name>
    <message>
        <source>Challenge from %1: %2.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures.</extracomment>
        <translation>Вызов от %1: %2.</translation>
    </message>
    <message>
        <source>Got a challenge? Paste or drop its link or its QR picture.</source>
        <translation>Вам бросили вызов? Вставьте или перетащите ссылку или QR-код.</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
</context>
<context>
    <name>CharacterSelect</name>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Игрок %1, выберите бойца.</translation>
    </message>
    <message>
        <source>Choose your fighter — the CPU will pick one too.</source>
        <translation>Выберите бойца — ИИ выберет своего.</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>И%1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Start Fight</source>
        <translation>Начать бой</translation>
    </message>
</context>
<context>
    <name>CodeField</name>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message numerus="yes">
        <source>%Ln coins</source>
        <translation>
            <numerusform>%Ln монета</numerusform>
            <numerusform>%Ln монеты</numerusform>
            <numerusform>%Ln монет</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CombatantPanel</name>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 ОЗ</translation>
    </message>
</context>
<context>
    <name>CompendiumDialog</name>
    <message>
        <source>Compendium</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>CompendiumRecord</name>
    <message>
        <source>Earn this to unlock it:</source>
        <translation>Открывается за достижение:</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Ваши результаты</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>Завершённых игр пока нет.</translation>
    </message>
</context>
<context>
    <name>ConnectionProblem</name>
    <message>
        <source>The relay does not answer.</source>
        <translation>Ретранслятор не отвечает.</translation>
    </message>
</context>
<context>
    <name>ContinueDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Сохранения</translation>
    </message>
</context>
<context>
    <name>CreatureFacts</name>
    <message>
        <source>HP %1 · Strike %2 · Burst %3 · Speed %4</source>
        <translation>ОЗ %1 · Удар %2 · Залп %3 · Скор. %4</translation>
    </message>
</context>
<context>
    <name>CreatureMarks</name>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Ур. %1</translation>
    </message>
</context>
<context>
    <name>CreatureTile</name>
    <message>
        <source>%1, level %2, %3 of %4 HP.</source>
        <extracomment>A creature&apos;s type, its level, its HP and its maximum HP.</extracomment>
        <translation>%1, уровень %2, %3 из %4 ОЗ.</translation>
    </message>
    <message>
        <source>%1 · Lv %2</source>
        <comment>a type and a level</comment>
        <translation>%1 · Ур. %2</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Your best today: %1</source>
        <comment>a score</comment>
        <translation>Ваш рекорд дня: %1</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Your deck</source>
        <translation>Ваша колода</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Улучшить карту</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Убрать карту</translation>
    </message>
    <message>
        <source>Copy a card</source>
        <translation>Копировать карту</translation>
    </message>
    <message>
        <source>Another %1 will join your deck.</source>
        <comment>a card</comment>
        <translation>В колоде появится ещё одна карта «%1».</translation>
    </message>
    <message>
        <source>Pick the card to copy.</source>
        <translation>Выберите, какую карту копировать.</translation>
    </message>
    <message>
        <source>Pick the card to lose.</source>
        <translation>Выберите, какую карту убрать.</translation>
    </message>
    <message>
        <source>Pick a card to see its upgrade.</source>
        <translation>Выберите карту, чтобы увидеть улучшение.</translation>
    </message>
    <message>
        <source>One %1 will leave your deck.</source>
        <comment>a card</comment>
        <translation>Одна карта «%1» покинет колоду.</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>Эта карта уже улучшена.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <comment>a card</comment>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Upgrade it</source>
        <comment>a card</comment>
        <translation>Улучшить</translation>
    </message>
    <message>
        <source>Copy it</source>
        <comment>a card</comment>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>DeckTools</name>
    <message>
        <source>Show</source>
        <comment>which cards</comment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>All</source>
        <comment>cards</comment>
        <translation>Все</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Ожог</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Холод</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Рок</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>points that absorb damage</comment>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Cards in the deck, by cost</source>
        <translation>Карты в колоде по цене</translation>
    </message>
    <message>
        <source>Cost %1: %2</source>
        <comment>a cost and its number of cards</comment>
        <translation>Цена %1: %2</translation>
    </message>
</context>
<context>
    <name>DefeatDialog</name>
    <message>
        <source>Run over</source>
        <comment>the run has ended</comment>
        <translation>Забег окончен</translation>
    </message>
    <message>
        <source>Run over.</source>
        <comment>the run has ended</comment>
        <translation>Забег окончен.</translation>
    </message>
    <message>
        <source>%1 beat you in round %2.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>%1 побеждает вас в раунде %2.</translation>
    </message>
    <message>
        <source>New best: round %1</source>
        <translation>Новый рекорд: раунд %1</translation>
    </message>
    <message>
        <source>Your best: round %1</source>
        <translation>Ваш рекорд: раунд %1</translation>
    </message>
    <message>
        <source>You keep all your gold, cards, gear and XP.</source>
        <translation>Золото, карты, вещи и опыт остаются у вас.</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Ping %1 ms</source>
        <translation>Пинг %1 мс</translation>
    </message>
    <message>
        <source>%1 of packets lost</source>
        <translation>Потери пакетов: %1</translation>
    </message>
    <message>
        <source>Connected to</source>
        <translation>Соединение с</translation>
    </message>
    <message>
        <source>The invitation leads to</source>
        <translation>Приглашение ведёт на</translation>
    </message>
    <message>
        <source>A longer delay is smoother on a slow connection.</source>
        <translation>При медленной связи большая задержка делает игру плавнее.</translation>
    </message>
    <message>
        <source>Input delay, in frames</source>
        <translation>Задержка ввода в кадрах</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.</source>
        <translation>Компьютер в интернете, который передаёт матч между вами, — для следующего приглашения или кода комнаты. Если поле пустое, его укажет сервер рейтинга, либо игра обойдётся без него.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Ретранслятор</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Host with a link only</source>
        <translation>Создать только со ссылкой</translation>
    </message>
    <message>
        <source>For a friend on your network. Nothing is sent until they join.</source>
        <translation>Для друга в вашей сети. Пока он не войдёт, ничего не отправляется.</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Send to another device</source>
        <translation>На другое устройство</translation>
    </message>
    <message>
        <source>Open this screen on both devices, on the same network. Both end up with all your progress.</source>
        <translation>Откройте этот экран на обоих устройствах в одной сети. Весь ваш прогресс окажется на обоих.</translation>
    </message>
    <message>
        <source>On one device</source>
        <translation>На одном устройстве</translation>
    </message>
    <message>
        <source>Devices on this network then see it as %1.</source>
        <translation>Устройства в этой сети увидят его как %1.</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Показать код</translation>
    </message>
    <message>
        <source>On the other</source>
        <translation>На другом</translation>
    </message>
    <message>
        <source>Find the first device, or scan its code. Devices on this network see that you are looking.</source>
        <translation>Найдите первое устройство или отсканируйте его код. Устройства в этой сети увидят, что идёт поиск.</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>Найти рядом</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>On the other device, scan this. Or press Find nearby, choose %1, and type the code.</source>
        <translation>Отсканируйте это другим устройством. Или нажмите «Найти рядом», выберите %1 и введите код.</translation>
    </message>
    <message>
        <source>Nothing yet. The other device must show its code, on the same network.</source>
        <translation>Пока ничего. Другое устройство должно показывать код и быть в той же сети.</translation>
    </message>
    <message>
        <source>This is the code that the other device shows. No progress is sent until both confirm.</source>
        <translation>Этот код показывает другое устройство. Прогресс отправится только после подтверждения на обоих.</translation>
    </message>
    <message>
        <source>Type the code that %1 shows.</source>
        <translation>Введите код, который показывает %1.</translation>
    </message>
    <message>
        <source>Merge your progress with %1?</source>
        <translation>Объединить прогресс с устройством %1?</translation>
    </message>
    <message>
        <source>Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.</source>
        <translation>Каждое устройство получит копию с другого, а сначала сохранит резервную. Настройки и ваше имя в рейтинге не переносятся.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Соединение…</translation>
    </message>
    <message>
        <source>Waiting for %1 to confirm…</source>
        <translation>Ждём подтверждения: %1…</translation>
    </message>
    <message>
        <source>Sending… %1</source>
        <translation>Отправка… %1</translation>
    </message>
    <message>
        <source>This device now has the progress of both.</source>
        <translation>Теперь на этом устройстве прогресс с обоих.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Связаться</translation>
    </message>
    <message>
        <source>Take the other’s</source>
        <comment>device&apos;s progress</comment>
        <translation>Взять с другого</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>Сканирование кода</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Enter floor %1: %2</source>
        <translation>Войти на этаж %1: %2</translation>
    </message>
    <message>
        <source>Floor %1, taken: %2</source>
        <translation>Этаж %1, пройдено: %2</translation>
    </message>
    <message>
        <source>Floor %1: %2</source>
        <translation>Этаж %1: %2</translation>
    </message>
</context>
<context>
    <name>EdgeMark</name>
    <message>
        <source>strong</source>
        <translation>сильнее</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>слабее</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>%1 blocked</source>
        <comment>damage that was blocked</comment>
        <translation>%1 в блок</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <comment>points that absorb damage</comment>
        <translation>+%1 к блоку</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>+%1 ОЗ</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>Полные ОЗ</translation>
    </message>
    <message>
        <source>+%1 energy</source>
        <translation>+%1 энергии</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>+%1 золота</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Уровень %1!</translation>
    </message>
    <message>
        <source>%1 absorbed</source>
        <comment>damage</comment>
        <translation>%1 поглощено</translation>
    </message>
    <message>
        <source>+%1 shield</source>
        <translation>+%1 к щиту</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>Оглушён!</translation>
    </message>
    <message>
        <source>−%1 energy</source>
        <translation>−%1 энергии</translation>
    </message>
    <message>
        <source>−%1 attack</source>
        <comment>attack strength lost</comment>
        <translation>−%1 к атаке</translation>
    </message>
    <message>
        <source>Charging!</source>
        <comment>the enemy charges up an attack</comment>
        <translation>Замах!</translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation>Проклятие!</translation>
    </message>
    <message>
        <source>−%1 thorns</source>
        <comment>HP lost to the enemy&apos;s thorns</comment>
        <translation>−%1 от шипов</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln очко</numerusform>
            <numerusform>+%Ln очка</numerusform>
            <numerusform>+%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 attack</source>
        <comment>attack strength gained</comment>
        <translation>+%1 к атаке</translation>
    </message>
    <message>
        <source>+%1 might</source>
        <translation>+%1 к силе</translation>
    </message>
    <message>
        <source>+%1 poison</source>
        <translation>+%1 яда</translation>
    </message>
    <message>
        <source>Exposed!</source>
        <translation>Уязвим!</translation>
    </message>
    <message>
        <source>Chilled!</source>
        <translation>Замёрз!</translation>
    </message>
    <message>
        <source>It rises again!</source>
        <translation>Снова встаёт!</translation>
    </message>
    <message>
        <source>Score +%1</source>
        <translation>Очки +%1</translation>
    </message>
    <message>
        <source>Upgraded!</source>
        <translation>Улучшена!</translation>
    </message>
    <message>
        <source>Removed!</source>
        <translation>Убрана!</translation>
    </message>
    <message>
        <source>Echo!</source>
        <translation>Эхо!</translation>
    </message>
    <message>
        <source>Empowered!</source>
        <translation>Усиление!</translation>
    </message>
    <message>
        <source>+%1 bomb</source>
        <translation>+%1 к бомбе</translation>
    </message>
    <message>
        <source>Dazed!</source>
        <translation>Оглушение!</translation>
    </message>
    <message>
        <source>Brittle!</source>
        <translation>Хрупкость!</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>Враг вспыхивает!</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>Бум!</translation>
    </message>
    <message>
        <source>−%1 HP</source>
        <translation>−%1 ОЗ</translation>
    </message>
    <message>
        <source>Strong!</source>
        <comment>a hit on a type that it beats</comment>
        <translation>Сильно!</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a hit on a type that beats it</comment>
        <translation>Слабо</translation>
    </message>
    <message>
        <source>Counter!</source>
        <comment>an answer to a guarded attack</comment>
        <translation>Контрудар!</translation>
    </message>
    <message>
        <source>Miss!</source>
        <comment>an attack missed</comment>
        <translation>Мимо!</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Crown claimed!</source>
        <translation>Корона ваша!</translation>
    </message>
    <message>
        <source>%1 has fallen, and the ladder is yours.</source>
        <comment>%1 is an enemy</comment>
        <translation>%1 падает, и лестница ваша.</translation>
    </message>
    <message>
        <source>You reached battle %1, where %2 ended your climb.</source>
        <comment>%2 is an enemy</comment>
        <translation>Вы дошли до боя %1, где вас останавливает %2.</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>Забег окончен</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>Итоговый счёт: %1.</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Итоговый счёт: %1</translation>
    </message>
    <message>
        <source>Your best run yet</source>
        <translation>Ваш лучший забег</translation>
    </message>
    <message>
        <source>Number %1 on your leaderboard</source>
        <translation>Место %1 в вашем рейтинге</translation>
    </message>
    <message>
        <source>Ladder %1 is open. Its twist is %2</source>
        <extracomment>%2 names and describes an extra rule, and ends with its own full stop.</extracomment>
        <translation>Открыта лестница %1. Её уловка — %2</translation>
    </message>
    <message>
        <source>Climb Ladder %1</source>
        <translation>На лестницу %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>%1, the champion</source>
        <translation>%1 — чемпион</translation>
    </message>
    <message>
        <source>You can now play as %1.</source>
        <translation>Теперь можно играть за %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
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
        <translation>Щит %1</translation>
    </message>
    <message>
        <source>No statuses</source>
        <translation>Нет эффектов</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>ОЗ %1/%2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Phase 2</source>
        <translation>Фаза 2</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Босс</translation>
    </message>
    <message>
        <source>Threat +%1</source>
        <comment>%1 is a percentage</comment>
        <translation>Угроза +%1</translation>
    </message>
</context>
<context>
    <name>EnemyPlate</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Блок %1</translation>
    </message>
</context>
<context>
    <name>EnergyOrb</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Draw %1
Discard %2</source>
        <extracomment>How many cards the draw pile and the discard pile hold.</extracomment>
        <translation>Добор %1
Сброс %2</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Энергия %1</translation>
    </message>
</context>
<context>
    <name>ErrorLogDialog</name>
    <message>
        <source>Error log</source>
        <translation>Журнал ошибок</translation>
    </message>
    <message>
        <source>The latest lines of %1</source>
        <extracomment>%1 is a file&apos;s path.</extracomment>
        <translation>Последние строки %1</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <translation>Ошибок не записано.</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>Копировать всё</translation>
    </message>
    <message>
        <source>Log copied.</source>
        <translation>Журнал скопирован.</translation>
    </message>
</context>
<context>
    <name>EvolutionScreen</name>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>ExitButton</name>
    <message>
        <source>Back to the arcade</source>
        <translation>К списку игр</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>It can be merged.</source>
        <translation>Можно слить.</translation>
    </message>
    <message>
        <source>%1 · Merge!</source>
        <comment>%1 is a count or a power</comment>
        <translation>%1 · Слить!</translation>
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
        <translation>Враг показывает следующее действие. Блокируйте или опередите его.</translation>
    </message>
    <message>
        <source>Your turn ends once you cannot play a card. You can also end it early.</source>
        <translation>Ход кончается, когда ни на одну карту нет энергии, или раньше, по желанию.</translation>
    </message>
    <message>
        <source>Tap an enemy to aim at it, or drag a card onto it.</source>
        <translation>Коснитесь врага, чтобы выбрать цель, или перетащите на него карту.</translation>
    </message>
    <message>
        <source>Your relics work by themselves, and light up when they do.</source>
        <translation>Реликвии действуют сами и при этом загораются.</translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message>
        <source>Champion!</source>
        <translation>Чемпион!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>Продолжить?</translation>
    </message>
    <message>
        <source>Score %1, a record!</source>
        <translation>Счёт %1 — рекорд!</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Счёт %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>Остался %Ln жетон.</numerusform>
            <numerusform>Осталось %Ln жетона.</numerusform>
            <numerusform>Осталось %Ln жетонов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>Остался %Ln жетон. Цена в очках: %1.</numerusform>
            <numerusform>Осталось %Ln жетона. Цена в очках: %1.</numerusform>
            <numerusform>Осталось %Ln жетонов. Цена в очках: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Выбор бойца</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Next fight</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Not now</source>
        <comment>leaves the offer of a continue open</comment>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>%1. %2 Speed %3, health %4.</source>
        <extracomment>%1 is the name of a fighter&apos;s special move, and %2 a sentence on it.</extracomment>
        <translation>%1. %2 Скорость %3, здоровье %4.</translation>
    </message>
    <message>
        <source>Speed %1 · Health %2</source>
        <translation>Скор. %1 · ОЗ %2</translation>
    </message>
</context>
<context>
    <name>FighterStatus</name>
    <message>
        <source>Special</source>
        <comment>the special move is ready</comment>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Special ready</source>
        <translation>Приём готов</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Special %1 s</source>
        <comment>seconds until the special move is ready</comment>
        <translation>Приём %1 с</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Use a mouse, a keyboard or a touch screen to choose a file.</source>
        <translation>Файл можно выбрать мышью, с клавиатуры или на сенсорном экране.</translation>
    </message>
</context>
<context>
    <name>Foe</name>
    <message>
        <source>%1, your target</source>
        <comment>an enemy</comment>
        <translation>%1, ваша цель</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <comment>an enemy</comment>
        <translation>Выбрать цель: %1</translation>
    </message>
</context>
<context>
    <name>FriendsRunDialog</name>
    <message>
        <source>There is nothing to paste. Copy your friend’s link first.</source>
        <translation>Вставлять нечего. Сначала скопируйте ссылку друга.</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>Забег друга</translation>
    </message>
    <message>
        <source>Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.</source>
        <translation>Вставьте ссылку или QR-код друга либо откройте файл повтора. Затем посмотрите забег или попробуйте его превзойти.</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>verb</comment>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Код сида</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Replays and QR codes (*.json *.png *.jpg)</source>
        <translation>Повторы и QR-коды (*.json *.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Список приёмов</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Give up this run?</source>
        <translation>Бросить этот забег?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Драться дальше</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>You are in round %1. You keep your gold, cards, gear and XP.</source>
        <translation>Идёт раунд %1. Золото, карты, вещи и опыт останутся у вас.</translation>
    </message>
    <message>
        <source>Give up this climb?</source>
        <translation>Бросить этот подъём?</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>Open a picture of a challenge</source>
        <translation>Открыть картинку с вызовом</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</source>
        <translation>Картинки (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Save your challenge</source>
        <translation>Сохранить вызов</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Картинки PNG (*.png)</translation>
    </message>
    <message>
        <source>Scan a challenge</source>
        <translation>Сканировать вызов</translation>
    </message>
    <message>
        <source>Give up this battle?</source>
        <translation>Бросить этот бой?</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Пришёл вызов</translation>
    </message>
    <message>
        <source>%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures. New Run is a button.</extracomment>
        <translation>%1 приводит: %2. Уйдя, вы бросите этот бой. Если продолжите, вызов будет ждать под кнопкой «Заново».</translation>
    </message>
    <message>
        <source>Leave battle</source>
        <translation>Покинуть бой</translation>
    </message>
    <message>
        <source>Give up your run?</source>
        <translation>Бросить забег?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>HIT</source>
        <comment>verb, on a small round button</comment>
        <translation>УДАР</translation>
    </message>
    <message>
        <source>GUARD</source>
        <comment>verb, on a small round button</comment>
        <translation>БЛОК</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Your run is saved, but this fight will start again.</source>
        <translation>Забег сохранён, но этот бой начнётся заново.</translation>
    </message>
    <message>
        <source>Choose your fighter, and beat the other six.</source>
        <translation>Выберите бойца и победите шестерых остальных.</translation>
    </message>
    <message>
        <source>Start Arcade</source>
        <translation>Начать аркаду</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Счёт %1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>in the online room</comment>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>The match goes on while you read this. Leaving ends it for both of you.</source>
        <translation>Пока вы читаете, матч идёт. Выход завершит его для обоих.</translation>
    </message>
    <message>
        <source>Your rival is still here.</source>
        <translation>Соперник ещё здесь.</translation>
    </message>
    <message>
        <source>Your link will stop working.</source>
        <translation>Ваша ссылка перестанет работать.</translation>
    </message>
    <message>
        <source>Waiting for your rival…</source>
        <translation>Ждём соперника…</translation>
    </message>
    <message>
        <source>%1 wants to play</source>
        <translation>%1 хочет сыграть</translation>
    </message>
    <message>
        <source>Anyone can choose any name. Accept if you are expecting them.</source>
        <translation>Имя можно выбрать любое. Примите, если ждёте этого игрока.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>Accept</source>
        <comment>a guest</comment>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Your Rival Wins!</source>
        <translation>Победил соперник!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <comment>a player</comment>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Your rival wants a rematch.</source>
        <translation>Соперник хочет реванша.</translation>
    </message>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Нажмите «Реванш» или вернитесь к выбору бойца.</translation>
    </message>
    <message>
        <source>Choose your fighter, and try every move on a dummy.</source>
        <translation>Выберите бойца и опробуйте все приёмы на манекене.</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Спарринг</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Начать уроки</translation>
    </message>
    <message>
        <source>Combo trials</source>
        <translation>Задания на комбо</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>Игрок %1, выберите бойца.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Следующий игрок</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>Жеребьёвка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln игрок</numerusform>
            <numerusform>%Ln игрока</numerusform>
            <numerusform>%Ln игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>Меньше игроков</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>Больше игроков</translation>
    </message>
    <message>
        <source>To the bracket</source>
        <translation>К сетке</translation>
    </message>
    <message>
        <source>Choose your fighter, your rival and the stage.</source>
        <translation>Выберите бойца, соперника и арену.</translation>
    </message>
    <message>
        <source>Previous rival</source>
        <translation>Предыдущий соперник</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Следующий соперник</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Предыдущая арена</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Следующая арена</translation>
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
        <translation>Мощь %1</translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The translations are model-translated, and not yet reviewed by native speakers.</source>
        <translation>Переводы сделаны моделью ИИ и ещё не проверены носителями языка.</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>On a small screen, text grows as far as it fits.</source>
        <translation>На малом экране текст растёт, пока помещается.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>sound effects</comment>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Громкость эффектов</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>of the graphics</comment>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Auto is High on this device: it adds soft shadows, glow and reflections.</source>
        <translation>На этом устройстве «Авто» — высокое: мягкие тени, свечение и отражения.</translation>
    </message>
    <message>
        <source>Auto is Low on this device. High needs a faster graphics card.</source>
        <translation>На этом устройстве «Авто» — низкое. Для высокого нужна видеокарта мощнее.</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>graphics quality</comment>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>graphics quality</comment>
        <translation>Низкое</translation>
    </message>
    <message>
        <source>High</source>
        <comment>graphics quality</comment>
        <translation>Высокое</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Скорость анимации</translation>
    </message>
    <message>
        <source>For the turn-based games.</source>
        <translation>Для пошаговых игр.</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>animation speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Instant</source>
        <comment>animation speed</comment>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>No shaking, and no full-screen flashes.</source>
        <translation>Без тряски и вспышек на весь экран.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Each shows once. Switch them off and on to see them again.</source>
        <translation>Каждая показывается один раз. Выключите и включите, чтобы увидеть их снова.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>%1 does the same, anywhere.</source>
        <translation>%1 делает то же в любом месте.</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>Графический API</translation>
    </message>
    <message>
        <source>Try another if the picture is wrong. It applies at the next start.</source>
        <translation>Попробуйте другой, если картинка неверна. Подействует при следующем запуске.</translation>
    </message>
    <message>
        <source>Default</source>
        <comment>graphics API</comment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.</source>
        <translation>Он сообщает устройству его адрес в интернете, когда вы играете с другом издалека. Обычно это %1.</translation>
    </message>
    <message>
        <source>STUN server</source>
        <translation>STUN-сервер</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Журнал ошибок</translation>
    </message>
    <message>
        <source>Attach it when you report a bug.</source>
        <translation>Приложите его, сообщая об ошибке.</translation>
    </message>
    <message>
        <source>Open log</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>GhostStrip</name>
    <message>
        <source>%1, where the run ended</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, конец забега</translation>
    </message>
    <message>
        <source>%1, at its end</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1, в конце</translation>
    </message>
    <message>
        <source>You have beaten %1</source>
        <comment>a score</comment>
        <translation>Счёт %1 побит</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <comment>a score</comment>
        <translation>Цель: %1</translation>
    </message>
</context>
<context>
    <name>GiveUp</name>
    <message>
        <source>Give up this run?</source>
        <translation>Бросить этот забег?</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>It will be gone, and is not scored.</source>
        <translation>Сохранение пропадёт, а очки не будут засчитаны.</translation>
    </message>
    <message>
        <source>Give up this run?</source>
        <translation>Бросить этот забег?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Nearby</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.</source>
        <translation>Пока никого. Друг должен нажать «Создать» в той же сети. Если она скрывает устройства, используйте его ссылку.</translation>
    </message>
    <message>
        <source>%1 invites you to a match.</source>
        <translation>%1 приглашает вас на матч.</translation>
    </message>
    <message>
        <source>You are invited to a match.</source>
        <translation>Вас приглашают на матч.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept…</source>
        <translation>Ждём, когда %1 примет вас…</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Соединение…</translation>
    </message>
    <message>
        <source>Copy answer link</source>
        <translation>Копировать ответ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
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
        <translation>Титул %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <translation>
            <numerusform>%Ln раунд</numerusform>
            <numerusform>%Ln раунда</numerusform>
            <numerusform>%Ln раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ранг %1</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Ур. %1</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Зал славы</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to put your squad on this stage.</source>
        <translation>Сцена ждёт. Победите восемь тренеров и Чемпиона, и здесь встанет ваш отряд.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <comment>of cards</comment>
        <translation>Ваша рука</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Daily %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%1 is the Daily Ladder&apos;s date, and %3 an enemy.</extracomment>
        <translation>%1 · Бой %2: на пути %3</translation>
    </message>
    <message>
        <source>Ladder %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%3 is an enemy.</extracomment>
        <translation>Лестница %1 · Бой %2: на пути %3</translation>
    </message>
    <message>
        <source>Battle %1: %2 blocks your climb</source>
        <extracomment>%2 is an enemy.</extracomment>
        <translation>Бой %1: на пути %2</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
</context>
<context>
    <name>HealthBar</name>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A bar, for screen readers: whose it is, its value and its maximum.</extracomment>
        <translation>%1: %2 из %3</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <extracomment>%1 is a button&apos;s name.</extracomment>
        <translation>Геймпад %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>Касания и мышь</translation>
    </message>
    <message>
        <source>Use the round buttons at the bottom. You can hold several at once.</source>
        <translation>Удерживайте круглые кнопки внизу. Можно несколькими пальцами сразу.</translation>
    </message>
    <message>
        <source>Tap a card or a button. Hover or long-press on anything to see what it does.</source>
        <translation>Коснитесь карты или кнопки. Задержите палец или указатель на чём угодно, чтобы увидеть пояснение.</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>keys and buttons</comment>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>Сдвинуть фокус</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>D-pad</source>
        <comment>gamepad button</comment>
        <translation>Крестовина</translation>
    </message>
    <message>
        <source>Press it</source>
        <comment>the focused control</comment>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Выйти из игры</translation>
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
        <translation>Выбор героя</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 ОЗ</translation>
    </message>
    <message>
        <source>Lower ascension</source>
        <translation>Испытание легче</translation>
    </message>
    <message>
        <source>Ascension %1</source>
        <translation>Испытание %1</translation>
    </message>
    <message>
        <source>Higher ascension</source>
        <translation>Испытание труднее</translation>
    </message>
    <message>
        <source>Each win with a hero opens the next ascension, which adds a rule and scores more.</source>
        <translation>Каждая победа героя открывает следующее испытание: новое правило и больше очков.</translation>
    </message>
    <message>
        <source>Begin the climb</source>
        <translation>Начать подъём</translation>
    </message>
</context>
<context>
    <name>HeroPlate</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Play a card. It costs the energy in its corner.</source>
        <translation>Сыграйте карту. Её цена в энергии указана в углу.</translation>
    </message>
    <message>
        <source>End the turn to refill your energy.</source>
        <translation>Завершите ход, чтобы восполнить энергию.</translation>
    </message>
    <message>
        <source>This enemy has a pattern. Read its next move.</source>
        <translation>У этого врага свой порядок. Смотрите, что он сделает.</translation>
    </message>
    <message>
        <source>You have a boon to choose.</source>
        <translation>Вас ждёт дар — берите, когда захотите.</translation>
    </message>
    <message>
        <source>You can afford a card pack in the shop.</source>
        <translation>В лавке вам хватает на набор карт.</translation>
    </message>
    <message>
        <source>Spend your new point under Skills.</source>
        <translation>Потратьте новое очко в «Навыках».</translation>
    </message>
    <message>
        <source>Spend your energy, and the turn ends.</source>
        <translation>Кончится энергия — кончится и ход.</translation>
    </message>
    <message>
        <source>Wounds carry over. Block what you can.</source>
        <translation>Раны остаются. Блокируйте, что можете.</translation>
    </message>
    <message>
        <source>You and your rival choose at the same time.</source>
        <translation>Соперник выбирает действие одновременно с вами.</translation>
    </message>
    <message>
        <source>%1 is hurt. Heal it, or send out another.</source>
        <translation>У %1 мало ОЗ. Вылечите или замените.</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>finished ones</comment>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Finish a run, a battle or a match, and it is kept here.</source>
        <translation>Завершите забег, бой или матч, и он сохранится здесь.</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>Чтение повторов…</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Самые новые</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Новее</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Стр. %1 из %2</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Старее</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Самые старые</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Смотреть</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Merge this progress?</source>
        <translation>Объединить прогресс?</translation>
    </message>
    <message>
        <source>Some things cannot be merged. Pick which to keep, and the other is backed up.</source>
        <translation>Кое-что объединить нельзя. Выберите одно из двух: другое попадёт в резервную копию.</translation>
    </message>
    <message>
        <source>It is merged with your progress. A backup is saved first.</source>
        <translation>Он объединится с вашим. Сначала сохранится резервная копия.</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <comment>my progress</comment>
        <translation>Оставить мой</translation>
    </message>
    <message>
        <source>Take the file’s</source>
        <translation>Взять из файла</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>It gains more, and what you have stays.</source>
        <translation>Добавится новое, а ваше останется.</translation>
    </message>
    <message>
        <source>Now: %1
After: %2</source>
        <extracomment>%1 and %2 sum up a game&apos;s progress before and after an import.</extracomment>
        <translation>Сейчас: %1
После: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Без изменений</translation>
    </message>
</context>
<context>
    <name>InputHistory</name>
    <message>
        <source>Punch</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Нога</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Супер</translation>
    </message>
    <message>
        <source>Input history</source>
        <translation>История ввода</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The enemy&apos;s next move</source>
        <translation>Следующее действие врага</translation>
    </message>
    <message>
        <source>Enraged: %1</source>
        <comment>%1 is the next attack&apos;s damage</comment>
        <translation>В ярости: %1</translation>
    </message>
    <message>
        <source>Next attack %1</source>
        <comment>%1 is its damage</comment>
        <translation>Атака %1</translation>
    </message>
    <message>
        <source>It dies before it attacks</source>
        <translation>Погибнет до атаки</translation>
    </message>
    <message>
        <source>Nothing gets through</source>
        <translation>Ничего не пройдёт</translation>
    </message>
    <message>
        <source>%1 gets through: lethal!</source>
        <translation>Пройдёт %1: смерть!</translation>
    </message>
    <message>
        <source>%1 gets through</source>
        <translation>Пройдёт %1</translation>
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
        <translation>Друг нажимает «Найти» и видит вас как %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Devices on this network then see your name.</source>
        <translation>Устройства в этой сети увидят ваше имя.</translation>
    </message>
    <message>
        <source>Be seen nearby</source>
        <translation>Быть видимым рядом</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Копировать код</translation>
    </message>
    <message>
        <source>Try without it</source>
        <comment>the relay</comment>
        <translation>Попробовать без него</translation>
    </message>
    <message>
        <source>Paste answer link</source>
        <translation>Вставить ответ</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>%1 %2 move</source>
        <comment>two keys and what they do</comment>
        <translation>%1 %2 шаг</translation>
    </message>
    <message>
        <source>%1 jump</source>
        <comment>a key and what it does</comment>
        <translation>%1 прыжок</translation>
    </message>
    <message>
        <source>%1 punch</source>
        <comment>a key and what it does</comment>
        <translation>%1 рука</translation>
    </message>
    <message>
        <source>%1 kick</source>
        <comment>a key and what it does</comment>
        <translation>%1 нога</translation>
    </message>
    <message>
        <source>%1 special</source>
        <comment>a key and what it does</comment>
        <translation>%1 приём</translation>
    </message>
    <message>
        <source>%1 second special</source>
        <comment>keys and what they do</comment>
        <translation>%1 второй приём</translation>
    </message>
    <message>
        <source>%1 throw</source>
        <comment>a key and what it does</comment>
        <translation>%1 бросок</translation>
    </message>
    <message>
        <source>%1 super</source>
        <comment>a key and what it does</comment>
        <translation>%1 супер</translation>
    </message>
    <message>
        <source>hold back to block</source>
        <translation>назад — блок</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Choose a button, then press its replacement.</source>
        <translation>Выберите кнопку и нажмите новую.</translation>
    </message>
    <message>
        <source>Choose a key, then press its replacement.</source>
        <translation>Выберите клавишу и нажмите новую.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>The same button clears. Wait to cancel.</source>
        <translation>Та же кнопка очищает. Для отмены подождите.</translation>
    </message>
    <message>
        <source>Backspace clears. Esc cancels.</source>
        <translation>Backspace очищает. Esc отменяет.</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <comment>%1 is a sentence on a key that two actions share</comment>
        <translation>Конфликт: %1</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <comment>an action</comment>
        <translation>Клавиша не задана.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Нажмите кнопку</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Нажмите клавишу</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an action and its key</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <comment>%1 is an action</comment>
        <translation>Добавить клавишу: %1</translation>
    </message>
</context>
<context>
    <name>LaddersDialog</name>
    <message>
        <source>Higher ladders</source>
        <translation>Лестницы</translation>
    </message>
    <message>
        <source>A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run.</source>
        <translation>Корона одной лестницы открывает следующую. На каждой остаются все прежние уловки. Выбор начинает новый забег.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <comment>a ladder that you have won</comment>
        <translation>Корона взята.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <comment>a ladder</comment>
        <translation>Закрыта.</translation>
    </message>
    <message>
        <source>Claim the crown of the ladder below it first.</source>
        <translation>Сначала возьмите корону предыдущей лестницы.</translation>
    </message>
</context>
<context>
    <name>LaterStarts</name>
    <message>
        <source>You can skip rounds that you have outgrown, but you miss their gold.</source>
        <translation>Лёгкие раунды можно пропустить, но без их золота.</translation>
    </message>
    <message>
        <source>Start at round %1 · Boons: %2</source>
        <translation>С раунда %1 · Даров: %2</translation>
    </message>
    <message>
        <source>Start at round %1</source>
        <translation>С раунда %1</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>How to play</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>A opens a game  ·  Back opens its menu</source>
        <comment>A and Back are gamepad buttons</comment>
        <translation>A открывает игру  ·  Back открывает её меню</translation>
    </message>
    <message>
        <source>Esc returns here  ·  %1 is full screen</source>
        <translation>Esc возвращает сюда  ·  %1 — полный экран</translation>
    </message>
</context>
<context>
    <name>LeaderCard</name>
    <message>
        <source>The Champion · %1</source>
        <comment>%1 is an arena</comment>
        <translation>Чемпион · %1</translation>
    </message>
    <message>
        <source>Battle %1 · %2</source>
        <comment>%2 is an arena</comment>
        <translation>Бой %1 · %2</translation>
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
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>No scores yet. Finish a run to leave your mark.</source>
        <translation>Результатов пока нет. Завершите забег и оставьте след.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 очко, бой %2, корона</numerusform>
            <numerusform>%1 очка, бой %2, корона</numerusform>
            <numerusform>%1 очков, бой %2, корона</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 очко, бой %2</numerusform>
            <numerusform>%1 очка, бой %2</numerusform>
            <numerusform>%1 очков, бой %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 очко, бой %2, лестница %3, корона</numerusform>
            <numerusform>%1 очка, бой %2, лестница %3, корона</numerusform>
            <numerusform>%1 очков, бой %2, лестница %3, корона</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 очко, бой %2, лестница %3</numerusform>
            <numerusform>%1 очка, бой %2, лестница %3</numerusform>
            <numerusform>%1 очков, бой %2, лестница %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 оч.</numerusform>
            <numerusform>%1 оч.</numerusform>
            <numerusform>%1 оч.</numerusform>
        </translation>
    </message>
    <message>
        <source>L%1 · Battle %2</source>
        <comment>L is short for Ladder</comment>
        <translation>Л%1 · Бой %2</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Бой %1</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>Лестницы</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>Лестница дня</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>CPU level</source>
        <translation>Уровень ИИ</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>peak %1</source>
        <comment>of a chart</comment>
        <translation>пик %1</translation>
    </message>
</context>
<context>
    <name>LinkCard</name>
    <message>
        <source>The QR code of the link</source>
        <translation>QR-код ссылки</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать</translation>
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
        <translation>Нажмите Enter, чтобы продолжить.</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>Пришёл вызов</translation>
    </message>
    <message>
        <source>Leave this fight, and connect to your other device?</source>
        <translation>Выйти из боя и связаться с другим устройством?</translation>
    </message>
    <message>
        <source>Leave this fight, and open it in %1?</source>
        <comment>a game</comment>
        <translation>Покинуть этот бой и открыть вызов в %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and watch a replay of %1?</source>
        <comment>a game</comment>
        <translation>Покинуть этот бой и посмотреть повтор %1?</translation>
    </message>
    <message>
        <source>Leave this fight, and open %1?</source>
        <comment>a game</comment>
        <translation>Покинуть этот бой и открыть %1?</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>Драться дальше</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>Открыть вызов</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Выйти из игры?</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Pick a glowing door. Tap any other to see what is behind it.</source>
        <translation>Выберите светящуюся дверь. Остальные расскажут, что за ними.</translation>
    </message>
    <message>
        <source>An elite hits hard, and guards the relic at its door.</source>
        <translation>Элита бьёт сильно и стережёт реликвию у своей двери.</translation>
    </message>
    <message>
        <source>The Tower of %1</source>
        <comment>a week</comment>
        <translation>Башня: %1</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.</source>
        <translation>Бои дают золото и карты, элита стережёт реликвии, а каждая треть Башни кончается боссом.</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 очк.</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Выбор героя</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Неделя</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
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
        <translation>И%1</translation>
    </message>
</context>
<context>
    <name>MatchOptions</name>
    <message>
        <source>Opponent</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>CPU</source>
        <comment>the computer player</comment>
        <translation>ИИ</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>2 игрока</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Длина матча</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 раунд</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <comment>rounds</comment>
        <translation>До 2 побед</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>И%1</translation>
    </message>
    <message>
        <source>This match is not saved, and will be lost.</source>
        <translation>Этот матч не сохранён и будет потерян.</translation>
    </message>
    <message>
        <source>Your special is ready.</source>
        <translation>Ваш приём готов.</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block.</source>
        <translation>Для блока держите направление от противника.</translation>
    </message>
    <message>
        <source>Your super is ready.</source>
        <translation>Ваш супер готов.</translation>
    </message>
</context>
<context>
    <name>MatchResult</name>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>Нажмите «Реванш» или вернитесь к выбору бойца.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Выбор бойца</translation>
    </message>
</context>
<context>
    <name>MemberButton</name>
    <message>
        <source>%1 of %2 HP, active</source>
        <translation>%1 из %2 ОЗ, в бою</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 из %2 ОЗ</translation>
    </message>
    <message>
        <source>%1 of %2 HP, fainted</source>
        <translation>%1 из %2 ОЗ, выбыл</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>MenuButtons</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Вещи</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>You have a skill point to spend.</source>
        <translation>У вас есть очко навыков.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is on.</source>
        <translation>Mystic Duel Anthem включён.</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is off.</source>
        <translation>Mystic Duel Anthem выключен.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>short for Leaderboard</comment>
        <translation>Топ</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>New</source>
        <comment>short for New Run</comment>
        <translation>Заново</translation>
    </message>
</context>
<context>
    <name>MenuDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>Вещи</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Архив</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>of the menu</comment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Золото %1</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>Вещи и звери</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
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
        <translation>Режим</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Bracket</source>
        <comment>a knock-out contest of eight</comment>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Arcade</source>
        <comment>a mode of six fights</comment>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Спарринг</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>По сети</translation>
    </message>
</context>
<context>
    <name>MoveListDialog</name>
    <message>
        <source>Move list</source>
        <translation>Список приёмов</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Боец</translation>
    </message>
    <message>
        <source>Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.</source>
        <translation>Время указано в кадрах, в секунде их 60. Если приём в блок плюсовой, первым действуете вы. Если минусовой — соперник.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Who faces %1?</source>
        <translation>Кто выйдет против %1?</translation>
    </message>
</context>
<context>
    <name>MusicButton</name>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>NearbyList</name>
    <message>
        <source>Looking nearby…</source>
        <translation>Ищем рядом…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>You move the dummy. It records from your first press, for up to ten seconds.</source>
        <translation>Вы управляете манекеном. Запись идёт с первого нажатия, до десяти секунд.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Остановить запись</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>You blocked %1</source>
        <comment>a move</comment>
        <translation>Вы отразили: %1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <comment>a move</comment>
        <translation>Вы пропустили: %1</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <comment>a move</comment>
        <translation>%1, в блок</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>Урон %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln удар, всего %1</numerusform>
            <numerusform>%Ln удара, всего %1</numerusform>
            <numerusform>%Ln ударов, всего %1</numerusform>
        </translation>
    </message>
    <message>
        <source>advantage %1</source>
        <comment>in frames, with its sign</comment>
        <translation>преимущество %1</translation>
    </message>
</context>
<context>
    <name>OfferDialog</name>
    <message>
        <source>Who makes room?</source>
        <translation>Кто уступит место?</translation>
    </message>
    <message>
        <source>Which creature?</source>
        <translation>Какое существо?</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <comment>upper-case letters</comment>
        <translation>Заглавные</translation>
    </message>
    <message>
        <source>Other letters</source>
        <translation>Другие буквы</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>the last letter</comment>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>X</source>
        <comment>gamepad button</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>typing</comment>
        <translation>Готово</translation>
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
        <translation>Соперник на месте</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>Ждём соперника…</translation>
    </message>
    <message>
        <source>You are ready. The match starts as soon as your rival is.</source>
        <translation>Вы готовы. Матч начнётся, как только будет готов соперник.</translation>
    </message>
    <message>
        <source>Choose your fighter, and press Ready.</source>
        <translation>Выберите бойца и нажмите «Готов».</translation>
    </message>
    <message>
        <source>Your rival has gone quiet…</source>
        <translation>Соперник молчит…</translation>
    </message>
    <message>
        <source>Your rival is ready.</source>
        <translation>Соперник готов.</translation>
    </message>
    <message>
        <source>Your rival is choosing.</source>
        <translation>Соперник выбирает.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готов</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>OpeningDialog</name>
    <message>
        <source>Collect</source>
        <comment>the contents of a pack</comment>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>%1 is recruited!</source>
        <translation>%1 доверяет вам!</translation>
    </message>
    <message>
        <source>%1 runs off.</source>
        <translation>%1 убегает.</translation>
    </message>
    <message>
        <source>%1 ends your run</source>
        <translation>%1 завершает ваш забег</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>Вы — Чемпион!</translation>
    </message>
    <message>
        <source>%1’s badge is yours!</source>
        <translation>Значок тренера %1 ваш!</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Зал славы</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>PathButton</name>
    <message>
        <source>%1, then %2</source>
        <comment>a stop and a trainer</comment>
        <translation>%1, затем %2</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>Ур. %1</translation>
    </message>
    <message>
        <source>Type match-ups in your favor: %1. In the rival’s: %2.</source>
        <translation>Пар типов в вашу пользу: %1. В пользу соперника: %2.</translation>
    </message>
</context>
<context>
    <name>PausedSign</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>PeriodDialog</name>
    <message>
        <source>Resume run</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>PilesDialog</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Добор %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Сброс %1</translation>
    </message>
    <message>
        <source>Spent %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>Выбыло %1</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Эта стопка пуста.</translation>
    </message>
    <message>
        <source>These are sorted by cost. You draw them in another order.</source>
        <translation>Карты показаны по цене. Брать вы их будете в другом порядке.</translation>
    </message>
    <message>
        <source>These are shuffled in when the draw pile runs out.</source>
        <translation>Они замешаются, когда кончится добор.</translation>
    </message>
    <message>
        <source>These are out of play for now.</source>
        <translation>Эти карты пока вне игры.</translation>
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
        <translation>Вы</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>You · HP %1/%2</source>
        <translation>Вы · ОЗ %1/%2</translation>
    </message>
    <message>
        <source>Energy %1/%2</source>
        <translation>Энергия %1/%2</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Золото %1</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <comment>number of victories</comment>
        <translation>Побед %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>XP</source>
        <comment>experience points</comment>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>%1/%2 XP</source>
        <translation>%1/%2 оп.</translation>
    </message>
</context>
<context>
    <name>PotionsDialog</name>
    <message>
        <source>Potions</source>
        <translation>Зелья</translation>
    </message>
    <message>
        <source>Drink</source>
        <comment>a potion</comment>
        <translation>Выпить</translation>
    </message>
    <message>
        <source>You carry %1 of %2.</source>
        <translation>У вас %1 из %2.</translation>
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
        <translation>Прогресс Clash Arcade (*.json)</translation>
    </message>
    <message>
        <source>Send to another device</source>
        <translation>На другое устройство</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>verb</comment>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>verb</comment>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>One file holds all that is listed here. Settings and your leaderboard name stay on this device.</source>
        <translation>Один файл хранит всё, что здесь указано. Настройки и ваше имя в рейтинге остаются на этом устройстве.</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>Экспорт прогресса</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Импорт прогресса</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>%1 gold</source>
        <translation>%1 золота</translation>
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
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Global, on %1</source>
        <extracomment>Says which leaderboard is shown. %1 is a server&apos;s address.</extracomment>
        <translation>Общий, на %1</translation>
    </message>
    <message>
        <source>Nobody is on this board yet.</source>
        <translation>В этом рейтинге пока никого нет.</translation>
    </message>
    <message>
        <source>Your results are kept until a server answers.</source>
        <translation>Результаты сохранены до ответа сервера.</translation>
    </message>
    <message>
        <source>The server asks for a pause. Your results are kept, and sent within a minute.</source>
        <translation>Сервер просит подождать. Результаты сохранены и будут отправлены в течение минуты.</translation>
    </message>
    <message>
        <source>Offline. Your results are kept, and sent later.</source>
        <translation>Нет связи. Результаты сохранены и будут отправлены позже.</translation>
    </message>
    <message>
        <source>The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.</source>
        <translation>Сервер получает ваше имя, надетые вещи и забеги по Лестнице дня и Башне недели.</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Адрес сервера</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a leaderboard server</comment>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Delete my entries and leave</source>
        <translation>Удалить мои записи и уйти</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Server and name</source>
        <translation>Сервер и имя</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>Войти на сервер</translation>
    </message>
</context>
<context>
    <name>RanksDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Players, ranked by the power of equipped gear and pet.</source>
        <translation>Игроки по мощи надетых вещей и питомца.</translation>
    </message>
    <message>
        <source>Local: this device&apos;s runs, ranked by the power of equipped gear and pet.</source>
        <translation>Местный: забеги на этом устройстве по мощи надетых вещей и питомца.</translation>
    </message>
</context>
<context>
    <name>RelicBar</name>
    <message>
        <source>Relics</source>
        <translation>Реликвии</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Skip back</source>
        <comment>in a replay</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <comment>in a replay</comment>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>resume a replay</comment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Скорость %1×</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>Ничья</translation>
    </message>
    <message numerus="yes">
        <source>The clash took %Ln rounds.</source>
        <translation>
            <numerusform>Схватка заняла %Ln раунд.</numerusform>
            <numerusform>Схватка заняла %Ln раунда.</numerusform>
            <numerusform>Схватка заняла %Ln раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Player %1 Wins!</source>
        <translation>Победил игрок %1!</translation>
    </message>
    <message>
        <source>CPU Wins!</source>
        <translation>Победил ИИ!</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Draw!</source>
        <comment>nobody wins</comment>
        <translation>Ничья!</translation>
    </message>
</context>
<context>
    <name>RivalTile</name>
    <message>
        <source>Beaten.</source>
        <translation>Пройдено.</translation>
    </message>
    <message>
        <source>Next.</source>
        <comment>the next fight</comment>
        <translation>На очереди.</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>The road to the Champion</source>
        <translation>Путь к Чемпиону</translation>
    </message>
    <message>
        <source>%1, beaten</source>
        <translation>%1, пройдено</translation>
    </message>
    <message>
        <source>%1, next</source>
        <translation>%1, на очереди</translation>
    </message>
    <message>
        <source>%1, ahead</source>
        <translation>%1, впереди</translation>
    </message>
    <message>
        <source>An unknown trainer</source>
        <translation>Неизвестный тренер</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>New Run</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Лига дня</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ранг %1</translation>
    </message>
    <message>
        <source>If a creature is marked ▲, lead with it: its type beats the rival’s first creature.</source>
        <translation>Начните с существа со знаком ▲: его тип сильнее первого бойца соперника.</translation>
    </message>
    <message>
        <source>Some wounds carry over. Levels and recruits last for the whole run.</source>
        <translation>Часть ран остаётся. Уровни и новички сохраняются на весь забег.</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>Ваш отряд</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>goes into battle first</comment>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Battle!</source>
        <comment>starts one</comment>
        <translation>В бой!</translation>
    </message>
    <message>
        <source>Move on with nothing?</source>
        <translation>Уйти ни с чем?</translation>
    </message>
    <message>
        <source>You cannot come back here.</source>
        <translation>Вернуться будет нельзя.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>End Turn</source>
        <translation>Конец хода</translation>
    </message>
    <message>
        <source>Take no card</source>
        <translation>Не брать</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>Leave it</source>
        <comment>a relic</comment>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>RoomCodeDialog</name>
    <message>
        <source>Room code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>A friend who invites you through a relay sees a code of eight characters.</source>
        <translation>Друг, который приглашает вас через ретранслятор, видит код из восьми знаков.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>Войти</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Final score: %1</source>
        <translation>Итоговый счёт: %1</translation>
    </message>
</context>
<context>
    <name>RunOfferDialog</name>
    <message>
        <source>Score checked</source>
        <translation>Счёт проверен</translation>
    </message>
    <message>
        <source>The score has been verified.</source>
        <translation>Это устройство заново сыграло весь забег.</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Код сида</translation>
    </message>
    <message>
        <source>Play the same seed against their ghost. Your own unfinished runs stay as they are.</source>
        <translation>Сыграйте тот же сид против призрака. Ваши начатые забеги останутся как есть.</translation>
    </message>
    <message>
        <source>Beat it</source>
        <comment>a friend&apos;s score</comment>
        <translation>Превзойти</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Бой %1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>Счёт %1 · остался %Ln жетон</numerusform>
            <numerusform>Счёт %1 · осталось %Ln жетона</numerusform>
            <numerusform>Счёт %1 · осталось %Ln жетонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your record keeps its best score.</source>
        <translation>Ваш рекорд сохранит лучший счёт.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>В бой!</translation>
    </message>
</context>
<context>
    <name>SavedRunsDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>A run waits here until you finish it or give it up.</source>
        <translation>Забег ждёт здесь, пока вы не закончите или не бросите его.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>SchemeTabs</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>Классика</translation>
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
        <translation>Вы</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Побед: %1, поражений: %2</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <comment>name of a scroll bar</comment>
        <translation>Прокрутка</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Section</source>
        <comment>of the settings</comment>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>saved games</comment>
        <translation>Прогресс</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>League</source>
        <comment>a mode of Pocket Clash</comment>
        <translation>Лига</translation>
    </message>
    <message>
        <source>A run through eight trainers and the Champion.</source>
        <translation>Забег против восьми тренеров и Чемпиона.</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>QR-вызов</translation>
    </message>
    <message>
        <source>An original monster-battler slice — solo AI runs and QR challenge cards. Pick any 3 creatures for your squad. If someone scans your QR, they open your team on their device and fight an AI-controlled copy of it.</source>
        <translation>Небольшая самобытная игра о монстрах: бои с ИИ и QR-вызовы. Выберите в отряд любых 3 существ. Тот, кто отсканирует ваш QR-код, откроет отряд на своём устройстве и сразится с его копией под управлением ИИ.</translation>
    </message>
    <message>
        <source>Trainer name</source>
        <translation>Имя тренера</translation>
    </message>
    <message>
        <source>Resume battle</source>
        <translation>Продолжить бой</translation>
    </message>
    <message>
        <source>Start solo run</source>
        <translation>Одиночный бой</translation>
    </message>
    <message>
        <source>Face the Champion</source>
        <translation>Бой с Чемпионом</translation>
    </message>
    <message>
        <source>Fight scanned challenge</source>
        <translation>Принять вызов</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>QR-вызов</translation>
    </message>
    <message>
        <source>The QR code of your challenge</source>
        <translation>QR-код вашего вызова</translation>
    </message>
    <message>
        <source>This is not live online PvP. Whoever scans this code or opens the link fights an AI-controlled copy of your squad on their own device.</source>
        <translation>Это не живой бой по сети. Тот, кто отсканирует код или откроет ссылку, сразится на своём устройстве с копией вашего отряда под управлением ИИ.</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>The QR code of this run</source>
        <translation>QR-код этого забега</translation>
    </message>
    <message>
        <source>The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.</source>
        <translation>В ссылке весь забег. Приложение друга проверит счёт и даст посоревноваться с вашим призраком.</translation>
    </message>
    <message>
        <source>This run is too long for a link. Save its replay, and send the file.</source>
        <translation>Забег слишком длинный для ссылки. Сохраните повтор и отправьте файл.</translation>
    </message>
    <message>
        <source>Save the replay and send the file. Your friend opens it under “Friend’s run”.</source>
        <translation>Сохраните повтор и отправьте файл. Друг откроет его в разделе «Забег друга».</translation>
    </message>
    <message>
        <source>This game has no replay, but you can pass its result on.</source>
        <translation>У этой игры нет повтора, но можно поделиться результатом.</translation>
    </message>
    <message>
        <source>This run is too long for a QR code.</source>
        <translation>Забег слишком длинный для QR-кода.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>Код сида</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Type it under “Friend’s run” to play the same seed.</source>
        <translation>Введите его в разделе «Забег друга», чтобы сыграть тот же сид.</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Повтор в файл</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>Повторы (*.json)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Картинки PNG (*.png)</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>SignalBars</name>
    <message>
        <source>No connection</source>
        <translation>Нет связи</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Плохая связь</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Средняя связь</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Хорошая связь</translation>
    </message>
    <message>
        <source>Excellent connection</source>
        <translation>Отличная связь</translation>
    </message>
</context>
<context>
    <name>SkillTree</name>
    <message>
        <source>Skill points · %1</source>
        <translation>Очки навыков · %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>%1. %2 HP %3, attack %4, burst %5, speed %6.</source>
        <extracomment>%1 is a creature&apos;s type, and %2 a sentence on the creature.</extracomment>
        <translation>%1. %2 ОЗ %3, атака %4, залп %5, скорость %6.</translation>
    </message>
    <message>
        <source>In team</source>
        <translation>В отряде</translation>
    </message>
    <message>
        <source>HP %1</source>
        <translation>ОЗ %1</translation>
    </message>
    <message>
        <source>ATK %1</source>
        <comment>short for attack</comment>
        <translation>АТК %1</translation>
    </message>
    <message>
        <source>BURST %1</source>
        <comment>strength of the Burst move</comment>
        <translation>ЗАЛП %1</translation>
    </message>
    <message>
        <source>SPD %1</source>
        <comment>short for speed</comment>
        <translation>СКР %1</translation>
    </message>
</context>
<context>
    <name>SquadScreen</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Зал славы</translation>
    </message>
    <message>
        <source>Pocket League</source>
        <translation>Pocket League</translation>
    </message>
    <message>
        <source>Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones.</source>
        <translation>Выберите 3. У вас %1 из %2 видов. С нанятыми можно начинать новые забеги.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ранг %1</translation>
    </message>
    <message>
        <source>Lower tier</source>
        <translation>Понизить ранг</translation>
    </message>
    <message>
        <source>Higher tier</source>
        <translation>Повысить ранг</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Лига дня</translation>
    </message>
    <message>
        <source>Resume run</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Enter the League</source>
        <translation>Вступить в Лигу</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>Побед: %1, поражений: %2</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <comment>wins</comment>
        <translation>%1 подряд</translation>
    </message>
    <message>
        <source>best game: %1</source>
        <comment>its result</comment>
        <translation>лучшая игра: %1</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>of wins</comment>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Рекорд серии</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Динамика</translation>
    </message>
    <message>
        <source>A bar shows a score beside your best in that game.</source>
        <translation>Столбик сравнивает результат с вашим лучшим в той игре.</translation>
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
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 ОЗ</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Score %1</source>
        <translation>Счёт %1</translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message>
        <source>Summary</source>
        <comment>of a finished game</comment>
        <translation>Итоги</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>Получено %Ln достижение</numerusform>
            <numerusform>Получено %Ln достижения</numerusform>
            <numerusform>Получено %Ln достижений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Your best yet</source>
        <translation>Ваш лучший результат</translation>
    </message>
    <message>
        <source>Achievements earned</source>
        <translation>Полученные достижения</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Главное</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>Следующая цель</translation>
    </message>
    <message>
        <source>The way taken</source>
        <translation>Ваш путь</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>play again</comment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>Смотреть</translation>
    </message>
</context>
<context>
    <name>SuperMeter</name>
    <message>
        <source>%1’s super: %2</source>
        <extracomment>%1 is a fighter, and %2 a percentage.</extracomment>
        <translation>Супер %1: %2</translation>
    </message>
    <message>
        <source>SUPER</source>
        <comment>on a full meter</comment>
        <translation>СУПЕР</translation>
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
        <translation>Атаки соперника</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>No record yet</source>
        <translation>Нет рекорда</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Daily Ladder</source>
        <translation>Лестница дня</translation>
    </message>
    <message>
        <source>Climb today&apos;s ladder</source>
        <translation>На лестницу дня</translation>
    </message>
    <message>
        <source>Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>Сегодня у всех одни и те же раздачи и предложения. Поднимайтесь сколько угодно: в зачёт идёт лучший счёт.</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>Лига дня</translation>
    </message>
    <message>
        <source>Enter today’s League</source>
        <translation>В Лигу дня</translation>
    </message>
    <message>
        <source>Today everyone gets the same squad and the same road. Play as often as you like: your best score counts.</source>
        <translation>Сегодня у всех один и тот же отряд и один путь. Играйте сколько угодно: в зачёт идёт лучший счёт.</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <comment>state of a switch</comment>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>state of a switch</comment>
        <translation>Выкл.</translation>
    </message>
</context>
<context>
    <name>ToolsDialog</name>
    <message>
        <source>Tools</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Манекен</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>What the dummy does</source>
        <translation>Что делает манекен</translation>
    </message>
    <message>
        <source>The dummy’s fighter</source>
        <translation>Боец манекена</translation>
    </message>
    <message>
        <source>Show hitboxes filled, and hurtboxes as outlines.</source>
        <translation>Хитбоксы с заливкой, хёртбоксы — контуром.</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Хитбоксы</translation>
    </message>
    <message>
        <source>Record the dummy</source>
        <translation>Записать манекен</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Список приёмов</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>Сбросить позиции</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Выбор бойца</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Пройден.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Floor %1/%2</source>
        <translation>Этаж %1/%2</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>Врата</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Счёт %1</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>Назад в комнату</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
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
            <numerusform>%1: %2 из %Ln раунда</numerusform>
            <numerusform>%1: %2 из %Ln раундов</numerusform>
            <numerusform>%1: %2 из %Ln раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>Выбор бойца</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Спарринг</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the match is over</comment>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
</context>
<context>
    <name>TouchButton</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>verb</comment>
        <translation>Прыжок</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Punch</source>
        <comment>on a small round button</comment>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>on a small round button</comment>
        <translation>Нога</translation>
    </message>
    <message>
        <source>Special</source>
        <comment>special move, on a small round button</comment>
        <translation>Приём</translation>
    </message>
    <message>
        <source>Special 2</source>
        <comment>the second special move, on a small round button</comment>
        <translation>Приём 2</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>on a small round button</comment>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Super</source>
        <comment>super move, on a small round button</comment>
        <translation>Супер</translation>
    </message>
</context>
<context>
    <name>TowerButton</name>
    <message>
        <source>Tower</source>
        <comment>the Ladder&apos;s longer mode</comment>
        <translation>Башня</translation>
    </message>
    <message>
        <source>A longer climb, with relics and forking ways. Your run here is kept.</source>
        <translation>Подъём подлиннее, с реликвиями и развилками. Здешний забег сохранится.</translation>
    </message>
</context>
<context>
    <name>TowerMap</name>
    <message>
        <source>Map</source>
        <translation>План</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>%1, next turn</source>
        <comment>%1 is a twist that is about to act</comment>
        <translation>%1, в следующем ходу</translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>Ещё %Ln сохранение</numerusform>
            <numerusform>Ещё %Ln сохранения</numerusform>
            <numerusform>Ещё %Ln сохранений</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone gets the same run.</source>
        <translation>У всех один и тот же забег.</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Выберите улучшение</translation>
    </message>
    <message>
        <source>Choose an upgrade.</source>
        <translation>Выберите улучшение.</translation>
    </message>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>%1 терпит поражение, а вы получаете %Ln очко. Возьмите с собой одну награду.</numerusform>
            <numerusform>%1 терпит поражение, а вы получаете %Ln очка. Возьмите с собой одну награду.</numerusform>
            <numerusform>%1 терпит поражение, а вы получаете %Ln очков. Возьмите с собой одну награду.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Versus</name>
    <message>
        <source>%1: you %2, the rival %3</source>
        <translation>%1: у вас %2, у соперника %3</translation>
    </message>
</context>
<context>
    <name>VictoryDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>Выберите дар</translation>
    </message>
</context>
<context>
    <name>Vitals</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>Блок %1</translation>
    </message>
</context>
<context>
    <name>WaresDialog</name>
    <message>
        <source>Trader</source>
        <translation>Торговец</translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 ОЗ</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Продано</translation>
    </message>
    <message>
        <source>It costs %1 gold.</source>
        <translation>Стоит %1 золота.</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <comment>a price</comment>
        <translation>Купить за %1</translation>
    </message>
    <message>
        <source>Buy</source>
        <comment>verb</comment>
        <translation>Купить</translation>
    </message>
</context>
<context>
    <name>WaysPanel</name>
    <message>
        <source>Nearby</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>You are both on the same Wi-Fi or network.</source>
        <translation>Вы в одной сети или одном Wi-Fi.</translation>
    </message>
    <message>
        <source>Devices on this network see that you are looking, and a host’s name.</source>
        <translation>Устройства в этой сети видят поиск и имя хозяина комнаты.</translation>
    </message>
    <message>
        <source>Host nearby</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>a host nearby</comment>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Издалека</translation>
    </message>
    <message>
        <source>You send your friend a link.</source>
        <translation>Вы отправляете другу ссылку.</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere</source>
        <translation>Позвать друга издалека</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>Код</translation>
    </message>
</context>
<context>
    <name>WeekDialog</name>
    <message>
        <source>The week’s Tower</source>
        <translation>Башня недели</translation>
    </message>
    <message>
        <source>This week everyone gets the same rooms, shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>На этой неделе у всех одни и те же комнаты, раздачи и предложения. Поднимайтесь сколько угодно: в зачёт идёт лучший счёт.</translation>
    </message>
    <message>
        <source>Your best this week: %1</source>
        <comment>a score</comment>
        <translation>Ваш рекорд недели: %1</translation>
    </message>
    <message>
        <source>Best ever: %1</source>
        <comment>a score and a floor</comment>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>Climb this week’s Tower</source>
        <translation>В Башню недели</translation>
    </message>
</context>
</TS>
