<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Clash Arcade could not draw with {failed}, and now uses {working}. Settings can change that.</source>
        <translation>Clash Arcade 无法使用 {failed} 绘图，现已改用 {working}。可在设置中更改。</translation>
    </message>
    <message>
        <source>This graphics driver cannot handle High quality, so it is now Low.</source>
        <translation>此显卡驱动无法绘制高画质，画质已调为低。</translation>
    </message>
    <message>
        <source>This graphics driver cannot draw the 3D scenes. Update it, or choose another graphics API in Settings.</source>
        <translation>此显卡驱动无法绘制 3D 场景。请更新驱动，或在设置中选择其他图形 API。</translation>
    </message>
    <message>
        <source>Play your cards, then end the turn.</source>
        <translation>打出手牌，然后结束回合。</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>选择恩赐</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>{bonuses}.</source>
        <translation>{bonuses}。</translation>
    </message>
    <message>
        <source>Duel an endless line of mages. Open packs, forge gear and hatch pets.</source>
        <translation>与无尽的法师对决。开卡包、锻装备、孵宠物。</translation>
    </message>
    <message>
        <source>Block absorbs the enemy’s next attack, and is then cleared.</source>
        <translation>格挡会吸收敌人的下一次攻击，随后清零。</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Each win heals {percent}% of your maximum.</source>
        <translation>生命降至 0 时冒险结束。每次获胜恢复生命上限的 {percent}%。</translation>
    </message>
    <message>
        <source>Cards cost energy. It refills when you end the turn.</source>
        <translation>出牌消耗能量。结束回合时能量补满。</translation>
    </message>
    <message>
        <source>The number after the + is block that you gain whenever you end the turn.</source>
        <translation>+ 后面的数字是初始格挡，每次结束回合时获得。</translation>
    </message>
    <message>
        <source>What the enemy does when you end the turn, and what would get through your block. From turn {turn} it enrages, and hits harder each turn.</source>
        <translation>结束回合时敌人的行动，以及能穿透格挡的伤害。从第 {turn} 回合起敌人狂暴，每回合都更凶猛。</translation>
    </message>
    <message>
        <source>Enemies get {percent}% stronger with each win. Every {round}th round is a boss.</source>
        <translation>每次获胜使敌人的威胁提高 {percent}%。每 {round} 轮出现一个首领。</translation>
    </message>
    <message>
        <source>The shield absorbs card damage until the enemy acts. It does not stop statuses.</source>
        <translation>敌人行动前，护盾会吸收卡牌伤害。状态不受阻挡。</translation>
    </message>
    <message>
        <source>Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.</source>
        <translation>金币可购买卡包、装备、蛋和强化。冒险结束后仍会保留。</translation>
    </message>
    <message>
        <source>Wins from all your runs. They unlock new cards.</source>
        <translation>所有冒险的累计胜场，可解锁新卡牌。</translation>
    </message>
    <message>
        <source>Winning and spending gold earn XP. Each level gives a skill point.</source>
        <translation>获胜和花费金币可获得经验。每升一级获得一个技能点。</translation>
    </message>
    <message>
        <source>You draw from the draw pile. When it is empty, the discards are shuffled into it.</source>
        <translation>你从抽牌堆抽牌。抽空后，弃牌会洗入其中。</translation>
    </message>
    <message>
        <source>Beat an endless line of mages.</source>
        <translation>击败源源不断的法师。</translation>
    </message>
    <message numerus="yes">
        <source>Spend energy on the {n} cards in your hand. Each one played is replaced at once. Then end the turn, and the enemy attacks.</source>
        <translation>
            <numerusform>用能量打出手中的 {n} 张牌，每打出一张立即补一张。然后结束回合，敌人发动攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your gold, cards, gear, pets and XP between runs. Open packs, learn skills, and merge two copies of a card to level it up. A deck needs at least {cards} cards.</source>
        <translation>金币、卡牌、装备、宠物和经验在冒险之间保留。开卡包，合成两张同名卡牌来升级，学习技能，并让牌组至少保有 {cards} 张牌。</translation>
    </message>
    <message>
        <source>Each enemy has a pattern, and its next move always shows. A boss changes its pattern at half HP. The collection lists the patterns that you have met.</source>
        <translation>每个敌人都有行动规律，下一步行动始终可见。首领在半血时改变规律。图鉴会记录你见过的规律。</translation>
    </message>
    <message>
        <source>Every {wins}th win offers three boons, and the one that you take lasts for the run. A new run can start after a boss that you have beaten, or a round that you have won in one turn.</source>
        <translation>每{wins}场胜利提供三个恩赐，所选的在本局有效。新的一局可以从已击败的首领之后，或一回合获胜的轮次之后开始。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>你的回合</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>恩赐</translation>
    </message>
    <message>
        <source>What you keep</source>
        <translation>可保留的内容</translation>
    </message>
    <message>
        <source>{rarity}, level {level}. The numbers include your gear, skills and boons.</source>
        <translation>{rarity}，{level} 级。数值已计入你的装备、技能和恩赐。</translation>
    </message>
    <message>
        <source>You cannot draw it again this turn.</source>
        <translation>本回合内不再出现。</translation>
    </message>
    <message>
        <source>Heals {amount}% of what gets through.</source>
        <translation>恢复穿透伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>If any gets through, you lose {amount} energy.</source>
        <translation>若有伤害穿透，你失去 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Removes {amount}% of each status.</source>
        <translation>清除每种状态的 {amount}%。</translation>
    </message>
    <message>
        <source>Grows by {amount}% each turn.</source>
        <translation>每回合增长 {amount}%。</translation>
    </message>
    <message numerus="yes">
        <source>{n} blows.</source>
        <translation>
            <numerusform>{n} 连击。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits back for {amount} per attack you play.</source>
        <translation>每张攻击牌使其追加一次 {amount} 点的打击。</translation>
    </message>
    <message>
        <source>{amount} of it ignores block.</source>
        <translation>其中 {amount} 点无视格挡。</translation>
    </message>
    <message>
        <source>Deal {amount} more with cards to halve it.</source>
        <translation>再用卡牌造成 {amount} 点伤害即可使其减半。</translation>
    </message>
    <message>
        <source>Staggered: it is halved.</source>
        <translation>踉跄：伤害减半。</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}.</source>
        <translation>获得 {amount} 点护盾。</translation>
    </message>
    <message>
        <source>{move} comes next.</source>
        <translation>接下来是{move}。</translation>
    </message>
    <message>
        <source>Hits back for {amount}% per attack you play.</source>
        <translation>每张攻击牌使其追加一次 {amount}% 的打击。</translation>
    </message>
    <message>
        <source>{amount}% ignores block.</source>
        <translation>{amount}% 无视格挡。</translation>
    </message>
    <message>
        <source>Cards that deal {amount}% of its max HP halve it.</source>
        <translation>用卡牌造成其生命上限 {amount}% 的伤害可使其减半。</translation>
    </message>
    <message>
        <source>Raises a shield of {amount}% of its max HP.</source>
        <translation>获得相当于生命上限 {amount}% 的护盾。</translation>
    </message>
    <message>
        <source>{amount}% damage.</source>
        <translation>{amount}% 伤害。</translation>
    </message>
    <message>
        <source>{card}!</source>
        <translation>{card}！</translation>
    </message>
    <message>
        <source>{amount} damage.</source>
        <translation>{amount} 点伤害。</translation>
    </message>
    <message>
        <source>+{amount} block.</source>
        <translation>格挡 +{amount}。</translation>
    </message>
    <message>
        <source>+{amount} HP.</source>
        <translation>生命 +{amount}。</translation>
    </message>
    <message>
        <source>Your HP is full.</source>
        <translation>你的生命已满。</translation>
    </message>
    <message>
        <source>+{amount} energy.</source>
        <translation>能量 +{amount}。</translation>
    </message>
    <message>
        <source>The shield takes {amount}.</source>
        <translation>护盾吸收了 {amount} 点。</translation>
    </message>
    <message>
        <source>{status} deals {damage}.</source>
        <translation>{status}造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>踉跄！</translation>
    </message>
    <message>
        <source>It raises a shield of {amount}.</source>
        <translation>敌人获得 {amount} 点护盾。</translation>
    </message>
    <message>
        <source>It heals {amount}.</source>
        <translation>敌人恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>You lose {amount} energy.</source>
        <translation>你失去 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Beware of {move}.</source>
        <translation>小心{move}。</translation>
    </message>
    <message>
        <source>Second phase</source>
        <translation>第二阶段</translation>
    </message>
    <message>
        <source>+{amount} gold.</source>
        <translation>金币 +{amount}。</translation>
    </message>
    <message>
        <source>Victory! +{gold} gold, +{xp} XP.</source>
        <translation>胜利！金币 +{gold}，经验 +{xp}。</translation>
    </message>
    <message>
        <source>Boss bonus: {gold} gold!</source>
        <translation>首领奖励：{gold} 金币！</translation>
    </message>
    <message>
        <source>{boss} falls!</source>
        <translation>{boss}倒下了！</translation>
    </message>
    <message>
        <source>You have a new skill point to spend.</source>
        <translation>你有一个新的技能点。</translation>
    </message>
    <message>
        <source>Level {level}!</source>
        <translation>{level} 级！</translation>
    </message>
    <message>
        <source>New runs can now start at round {round}.</source>
        <translation>新的冒险现在可从第 {round} 轮开始。</translation>
    </message>
    <message>
        <source>A boon is waiting.</source>
        <translation>有恩赐待领取。</translation>
    </message>
    <message>
        <source>New card unlocked: {card}!</source>
        <translation>解锁新卡牌：{card}！</translation>
    </message>
    <message>
        <source>New! In your deck</source>
        <translation>新！已入牌组</translation>
    </message>
    <message>
        <source>In storage</source>
        <translation>在仓库中</translation>
    </message>
    <message>
        <source>New! Equipped</source>
        <translation>新！已装备</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>新！</translation>
    </message>
    <message>
        <source>Duplicate: +{gold} gold</source>
        <translation>重复：金币 +{gold}</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>备用件</translation>
    </message>
    <message>
        <source>{name}, {rarity}. {fate}.</source>
        <translation>{name}，{rarity}。{fate}。</translation>
    </message>
    <message>
        <source>From eggs</source>
        <translation>来自蛋</translation>
    </message>
    <message>
        <source>From packs</source>
        <translation>来自卡包</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>出售中</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡牌</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>装备与宠物</translation>
    </message>
    <message numerus="yes">
        <source>At {n} wins</source>
        <translation>
            <numerusform>{n} 胜解锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Reach round {round} to meet it.</source>
        <translation>到达第 {round} 轮即可遇见。</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>尚未遇见</translation>
    </message>
    <message>
        <source>From half HP</source>
        <translation>半血之后</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Met {count} of {all}</source>
        <translation>已遇见 {count}/{all}</translation>
    </message>
    <message>
        <source>Each enemy repeats its moves in this order.</source>
        <translation>每个敌人按此顺序循环行动。</translation>
    </message>
    <message>
        <source>Found {count} of {all}</source>
        <translation>已获得 {count}/{all}</translation>
    </message>
    <message numerus="yes">
        <source>At least {n} cards. A small deck draws its best ones sooner.</source>
        <translation>
            <numerusform>至少 {n} 张牌。牌组越小，越早抽到好牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet. Extra copies from packs wait here.</source>
        <translation>暂时为空。卡包里多出的卡牌会放在这里。</translation>
    </message>
    <message>
        <source>Active deck · {count}</source>
        <translation>当前牌组 · {count}</translation>
    </message>
    <message>
        <source>Storage · {count}</source>
        <translation>仓库 · {count}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>After a merge</source>
        <translation>合成后</translation>
    </message>
    <message>
        <source>It costs more than your {energy} max energy, so you will not draw it.</source>
        <translation>费用超过你的能量上限 {energy}，战斗中会被搁置。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存入</translation>
    </message>
    <message>
        <source>Power {power}</source>
        <translation>战力 {power}</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>已装备</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>Maxed</source>
        <translation>已满级</translation>
    </message>
    <message>
        <source>Upgrade · {price}g</source>
        <translation>升级 · {price} 金</translation>
    </message>
    <message>
        <source>Merge · {count} spare</source>
        <translation>合成 · 备用 {count}</translation>
    </message>
    <message>
        <source>Unequip</source>
        <translation>卸下</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一级</translation>
    </message>
    <message>
        <source>You would lose {perk}</source>
        <translation>你将失去{perk}</translation>
    </message>
    <message>
        <source>Buy · {price}g</source>
        <translation>购买 · {price} 金</translation>
    </message>
    <message>
        <source>{prize} {chance}%</source>
        <translation>{prize} {chance}%</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <translation>
            <numerusform>{n} 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pieces</source>
        <translation>
            <numerusform>{n} 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pets</source>
        <translation>
            <numerusform>{n} 只宠物</numerusform>
        </translation>
    </message>
    <message>
        <source>{prizes} guaranteed.</source>
        <translation>保底 {prizes}。</translation>
    </message>
    <message>
        <source>Hatch · {price}g</source>
        <translation>孵化 · {price} 金</translation>
    </message>
    <message>
        <source>{bonuses} a level.</source>
        <translation>每级{bonuses}。</translation>
    </message>
    <message>
        <source>Level {level} of {highest}</source>
        <translation>等级 {level}/{highest}</translation>
    </message>
    <message>
        <source>Every {gold} gold that you spend earns 1 XP.</source>
        <translation>每花费 {gold} 金币获得 1 点经验。</translation>
    </message>
    <message>
        <source>Odds are for each piece, guarantees included. Duplicates become spares.</source>
        <translation>概率按每件计算，已含保底。重复的装备成为备用件。</translation>
    </message>
    <message>
        <source>Card packs</source>
        <translation>卡包</translation>
    </message>
    <message>
        <source>Odds are for each card, guarantees included.</source>
        <translation>概率按每张计算，已含保底。</translation>
    </message>
    <message>
        <source>Permanent upgrades</source>
        <translation>永久强化</translation>
    </message>
    <message>
        <source>Gear packs</source>
        <translation>装备包</translation>
    </message>
    <message>
        <source>Pet eggs</source>
        <translation>宠物蛋</translation>
    </message>
    <message>
        <source>A pet that you already have turns into gold.</source>
        <translation>已拥有的宠物会转化为金币。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>You get one point per level. Skills carry over to every run.</source>
        <translation>每升一级获得一点。学到的技能在每次冒险中都有效。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>战力</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>{level} 级</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <translation>
            <numerusform>{n} 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} 金币</translation>
    </message>
    <message numerus="yes">
        <source>{n} items</source>
        <translation>
            <numerusform>{n} 件物品</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in round {round}</source>
        <translation>冒险进行到第 {round} 轮</translation>
    </message>
    <message>
        <source>Round {round} · Power {power}</source>
        <translation>第 {round} 轮 · 战力 {power}</translation>
    </message>
    <message numerus="yes">
        <source>Spend your {n} skill points.</source>
        <translation>
            <numerusform>分配你的 {n} 个技能点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge your spare {card}.</source>
        <translation>合成多余的{card}。</translation>
    </message>
    <message>
        <source>You can afford this: {pack}.</source>
        <translation>你买得起：{pack}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more wins unlock {card}.</source>
        <translation>
            <numerusform>再胜 {n} 场解锁{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {boss} in round {round} to start new runs from there.</source>
        <translation>在第 {round} 轮击败{boss}，即可从更后面开始。</translation>
    </message>
    <message>
        <source>{boss} waits in round {round}.</source>
        <translation>{boss}在第{round}轮等着你。</translation>
    </message>
    <message>
        <source>Boss bonus</source>
        <translation>首领奖励</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜轮数</translation>
    </message>
    <message>
        <source>Gold earned</source>
        <translation>获得金币</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>获得经验</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>You, now</source>
        <translation>现在的你</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>以往的冒险</translation>
    </message>
    <message>
        <source>Round {round} · Level {level}</source>
        <translation>第 {round} 轮 · {level} 级</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>护甲</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>饰品</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>宠物</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>{count} common+</source>
        <translation>{count} 个普通或以上</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>{count} rare+</source>
        <translation>{count} 个稀有或以上</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>史诗</translation>
    </message>
    <message>
        <source>{count} epic+</source>
        <translation>{count} 个史诗或以上</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>传说</translation>
    </message>
    <message>
        <source>{count} legendary+</source>
        <translation>{count} 个传说或以上</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>神话</translation>
    </message>
    <message>
        <source>{count} mythic+</source>
        <translation>{count} 个神话</translation>
    </message>
    <message>
        <source>Attack damage</source>
        <translation>攻击伤害</translation>
    </message>
    <message>
        <source>+{amount} attack damage</source>
        <translation>攻击伤害 +{amount}</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>生命上限</translation>
    </message>
    <message>
        <source>+{amount} max HP</source>
        <translation>生命上限 +{amount}</translation>
    </message>
    <message>
        <source>Max energy</source>
        <translation>能量上限</translation>
    </message>
    <message>
        <source>+{amount} max energy</source>
        <translation>能量上限 +{amount}</translation>
    </message>
    <message>
        <source>Block on cards</source>
        <translation>卡牌格挡值</translation>
    </message>
    <message>
        <source>+{amount} block on cards</source>
        <translation>卡牌格挡值 +{amount}</translation>
    </message>
    <message>
        <source>Starting block</source>
        <translation>初始格挡</translation>
    </message>
    <message>
        <source>+{amount} starting block</source>
        <translation>初始格挡 +{amount}</translation>
    </message>
    <message>
        <source>Victory gold</source>
        <translation>胜利金币</translation>
    </message>
    <message>
        <source>+{amount} victory gold</source>
        <translation>胜利金币 +{amount}</translation>
    </message>
    <message>
        <source>Gold bonus</source>
        <translation>金币加成</translation>
    </message>
    <message>
        <source>+{amount}% gold bonus</source>
        <translation>金币加成 +{amount}%</translation>
    </message>
    <message>
        <source>XP bonus</source>
        <translation>经验加成</translation>
    </message>
    <message>
        <source>+{amount}% XP bonus</source>
        <translation>经验加成 +{amount}%</translation>
    </message>
    <message>
        <source>Card damage</source>
        <translation>卡牌伤害</translation>
    </message>
    <message>
        <source>+{amount}% card damage</source>
        <translation>卡牌伤害 +{amount}%</translation>
    </message>
    <message>
        <source>Card block</source>
        <translation>卡牌格挡</translation>
    </message>
    <message>
        <source>+{amount}% card block</source>
        <translation>卡牌格挡 +{amount}%</translation>
    </message>
    <message>
        <source>All statuses</source>
        <translation>所有状态</translation>
    </message>
    <message>
        <source>+{amount}% Burn, Chill and Doom</source>
        <translation>灼烧、寒冷和厄运 +{amount}%</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>灼烧</translation>
    </message>
    <message>
        <source>+{amount}% Burn</source>
        <translation>灼烧 +{amount}%</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>寒冷</translation>
    </message>
    <message>
        <source>+{amount}% Chill</source>
        <translation>寒冷 +{amount}%</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>厄运</translation>
    </message>
    <message>
        <source>+{amount}% Doom</source>
        <translation>厄运 +{amount}%</translation>
    </message>
    <message>
        <source>This run is over. Start a new one.</source>
        <translation>这次冒险已结束，请开始新的冒险。</translation>
    </message>
    <message>
        <source>There is no such card in your hand.</source>
        <translation>你的手牌中没有这张牌。</translation>
    </message>
    <message>
        <source>{card} needs {cost} energy.</source>
        <translation>{card}需要 {cost} 点能量。</translation>
    </message>
    <message>
        <source>There is no such thing here.</source>
        <translation>这里没有这样的东西。</translation>
    </message>
    <message>
        <source>You do not own it.</source>
        <translation>你还没有它。</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>你已经拥有它。</translation>
    </message>
    <message>
        <source>It is not equipped.</source>
        <translation>它未被装备。</translation>
    </message>
    <message>
        <source>You need {gold} more gold.</source>
        <translation>还差 {gold} 金币。</translation>
    </message>
    <message>
        <source>Level up to earn a skill point.</source>
        <translation>升级可获得技能点。</translation>
    </message>
    <message>
        <source>Only the last point can be taken back.</source>
        <translation>只能撤回最后一点。</translation>
    </message>
    <message>
        <source>It is at max level.</source>
        <translation>已达最高等级。</translation>
    </message>
    <message>
        <source>No copy is in storage.</source>
        <translation>仓库里没有这张牌。</translation>
    </message>
    <message>
        <source>No copy is in your deck.</source>
        <translation>牌组里没有这张牌。</translation>
    </message>
    <message>
        <source>A deck holds at most {cards} cards.</source>
        <translation>牌组最多 {cards} 张牌。</translation>
    </message>
    <message>
        <source>A deck needs at least {cards} cards.</source>
        <translation>牌组至少需要 {cards} 张牌。</translation>
    </message>
    <message>
        <source>A merge needs 2 copies.</source>
        <translation>合成需要 2 张同名牌。</translation>
    </message>
    <message>
        <source>A merge needs {spares} spares from packs.</source>
        <translation>合成需要 {spares} 个来自装备包的备用件。</translation>
    </message>
    <message>
        <source>Hatches from eggs in the shop.</source>
        <translation>由商店里的蛋孵出。</translation>
    </message>
    <message>
        <source>Found only in gear packs.</source>
        <translation>只出现在装备包中。</translation>
    </message>
    <message>
        <source>Your HP is too low for that.</source>
        <translation>你伤得太重，不能再失去这么多生命。</translation>
    </message>
    <message>
        <source>Max out {skill} first.</source>
        <translation>请先学满{skill}。</translation>
    </message>
    <message>
        <source>That boon is not on offer.</source>
        <translation>没有提供这个恩赐。</translation>
    </message>
    <message>
        <source>You cannot start in that round yet.</source>
        <translation>还不能从该轮开始。</translation>
    </message>
    <message>
        <source>{status} {stacks}.</source>
        <translation>{status} {stacks}。</translation>
    </message>
    <message>
        <source>your block</source>
        <translation>你的格挡</translation>
    </message>
    <message>
        <source>Uses up {source}.</source>
        <translation>消耗{source}。</translation>
    </message>
    <message>
        <source>Includes {percent}% of {source}.</source>
        <translation>已含{source}的 {percent}%。</translation>
    </message>
    <message>
        <source>Use up {source} to deal {percent}% of it.</source>
        <translation>消耗{source}，造成其 {percent}% 的伤害。</translation>
    </message>
    <message>
        <source>Heal {percent}% of {source}.</source>
        <translation>恢复{source}的 {percent}%。</translation>
    </message>
    <message>
        <source>Add {percent}% of {source}.</source>
        <translation>加上{source}的 {percent}%。</translation>
    </message>
    <message>
        <source>Deal {amount} damage.</source>
        <translation>造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Restore {amount} energy.</source>
        <translation>恢复 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Gain {amount} block.</source>
        <translation>获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Heal {amount} HP.</source>
        <translation>恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Breaks a shield first.</source>
        <translation>先击碎护盾。</translation>
    </message>
    <message>
        <source>Gain {amount} gold, once a battle.</source>
        <translation>获得 {amount} 金币，每场战斗一次。</translation>
    </message>
    <message>
        <source>{perk}: {effect}</source>
        <translation>{perk}：{effect}</translation>
    </message>
    <message>
        <source>{amount}%</source>
        <translation>{amount}%</translation>
    </message>
    <message>
        <source>Play card {number}</source>
        <translation>打出第 {number} 张牌</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will attack for {damage}.</source>
        <translation>{enemy}有 {hp} 点生命，将造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>Your turn. You have {hp} HP and {energy} energy.</source>
        <translation>你的回合。你有 {hp} 点生命和 {energy} 点能量。</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP, and will not attack.</source>
        <translation>{enemy}有 {hp} 点生命，不会攻击。</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>你的手牌：{cards}。</translation>
    </message>
    <message>
        <source>{enemy} hits for {damage}.</source>
        <translation>{enemy}造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>Your block stops another {amount}.</source>
        <translation>你的格挡另外挡下了 {amount} 点。</translation>
    </message>
    <message>
        <source>You block all {amount} from {enemy}.</source>
        <translation>你完全挡下了{enemy}的 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>{enemy} is frozen.</source>
        <translation>{enemy}被冻住了。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Won with {health} health</source>
        <translation>以 {health} 点生命获胜</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>Climb five card battles, grow your deck and claim the crown.</source>
        <translation>连过五场卡牌战斗，壮大牌组，夺得王冠。</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over to the next battle.</source>
        <translation>生命降至 0 时冒险结束。伤势会带入下一场战斗。</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every card that deals damage.</source>
        <translation>攻击加成会加到每张造成伤害的牌上。</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, the enemy attacks.</source>
        <translation>出牌消耗能量。无牌可出时，敌人发动攻击。</translation>
    </message>
    <message>
        <source>What the enemy will do when your turn ends.</source>
        <translation>你的回合结束时敌人的行动。</translation>
    </message>
    <message>
        <source>The enemy’s block absorbs your damage until its next turn.</source>
        <translation>敌人的格挡会吸收你的伤害，直到它的下个回合。</translation>
    </message>
    <message>
        <source>A card scores its damage and block, and each victory adds more.</source>
        <translation>卡牌按伤害和格挡得分，每次胜利另有加分。</translation>
    </message>
    <message>
        <source>Attack card.</source>
        <translation>攻击牌。</translation>
    </message>
    <message>
        <source>Block card.</source>
        <translation>格挡牌。</translation>
    </message>
    <message>
        <source>Skill card.</source>
        <translation>技能牌。</translation>
    </message>
    <message>
        <source>Power card.</source>
        <translation>能力牌。</translation>
    </message>
    <message>
        <source>Curse card.</source>
        <translation>诅咒牌。</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} battles in a row with {hp} HP to claim the crown.</source>
        <translation>
            <numerusform>以 {hp} 点生命连胜 {n} 场，夺得王冠。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get {energy} energy and {n} new cards.</source>
        <translation>
            <numerusform>你获得 {energy} 点能量和 {n} 张新牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>After each victory, take one of three: a new card, or a lasting bonus.</source>
        <translation>每次胜利后三选一：新卡牌或永久加成。</translation>
    </message>
    <message numerus="yes">
        <source>Each crown opens the next of {n} higher ladders. Each gives the enemies one more twist, such as guarding, charging or cursing.</source>
        <translation>
            <numerusform>每顶王冠开启 {n} 座更高天梯中的下一座。每座都让敌人多一种花招，如防御、蓄力或诅咒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>强化</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>更高天梯</translation>
    </message>
    <message>
        <source>{amount} damage, plus your attack bonus.</source>
        <translation>{amount} 点伤害，外加你的攻击加成。</translation>
    </message>
    <message>
        <source>Healing stops at your maximum HP.</source>
        <translation>治疗不会超过生命上限。</translation>
    </message>
    <message>
        <source>Its attack bonus lasts for this battle, and counts for this hit too.</source>
        <translation>攻击加成持续整场战斗，对这一击也有效。</translation>
    </message>
    <message>
        <source>The enemy stays weaker for this battle, and attacks for at least 1.</source>
        <translation>敌人在本场战斗中持续虚弱，但攻击至少为 1。</translation>
    </message>
    <message>
        <source>The extra energy is for the next turn only.</source>
        <translation>额外能量只在下回合有效。</translation>
    </message>
    <message>
        <source>Play it before your energy runs out.</source>
        <translation>在能量耗尽前打出它。</translation>
    </message>
    <message>
        <source>Costs {cost} energy.</source>
        <translation>消耗 {cost} 点能量。</translation>
    </message>
    <message>
        <source>It is removed after this battle.</source>
        <translation>本场战斗后消失。</translation>
    </message>
    <message>
        <source>{enemy} takes {amount}.</source>
        <translation>{enemy}受到 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>You gain {amount} block.</source>
        <translation>你获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>You heal {amount}.</source>
        <translation>你恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>+{amount} attack.</source>
        <translation>攻击 +{amount}。</translation>
    </message>
    <message>
        <source>Its attack drops by {amount}.</source>
        <translation>它的攻击降低 {amount}。</translation>
    </message>
    <message>
        <source>It cannot get any weaker.</source>
        <translation>它不会更弱了。</translation>
    </message>
    <message>
        <source>+{amount} energy next turn.</source>
        <translation>下回合能量 +{amount}。</translation>
    </message>
    <message>
        <source>Its block takes {amount}.</source>
        <translation>它的格挡吸收了 {amount} 点。</translation>
    </message>
    <message>
        <source>It charges up.</source>
        <translation>它在蓄力。</translation>
    </message>
    <message numerus="yes">
        <source>{enemy} is defeated! +{n} points.</source>
        <translation>
            <numerusform>击败了{enemy}！+{n} 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {points} pts</source>
        <translation>最高 {points} 分</translation>
    </message>
    <message numerus="yes">
        <source>{n} crowns</source>
        <translation>
            <numerusform>{n} 顶王冠</numerusform>
        </translation>
    </message>
    <message>
        <source>A run in battle {battle}</source>
        <translation>冒险进行到第 {battle} 战</translation>
    </message>
    <message>
        <source>{points} pts · Ladder {level}</source>
        <translation>{points} 分 · 天梯 {level}</translation>
    </message>
    <message>
        <source>{points} pts · Crowned</source>
        <translation>{points} 分 · 已加冕</translation>
    </message>
    <message>
        <source>{points} pts · Battle {battle}</source>
        <translation>{points} 分 · 第 {battle} 战</translation>
    </message>
    <message>
        <source>{points} pts, crowned</source>
        <translation>{points} 分，已加冕</translation>
    </message>
    <message>
        <source>{points} pts, lost in battle {battle}</source>
        <translation>{points} 分，败于第 {battle} 战</translation>
    </message>
    <message>
        <source>Ladder {level}</source>
        <translation>天梯 {level}</translation>
    </message>
    <message>
        <source>Aim at the next enemy</source>
        <translation>瞄准下一个敌人</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>回响</translation>
    </message>
    <message>
        <source>Your next card plays twice.</source>
        <translation>你的下一张牌生效两次。</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>储存的能量</translation>
    </message>
    <message>
        <source>A fork in the road</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>营地</translation>
    </message>
    <message>
        <source>Take one of these.</source>
        <translation>任选其一。</translation>
    </message>
    <message>
        <source>Wild creature</source>
        <translation>野生精灵</translation>
    </message>
    <message>
        <source>It would like to join your squad.</source>
        <translation>它想加入你的队伍。</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>治疗师</translation>
    </message>
    <message>
        <source>She restores all HP, and has a gift for the road.</source>
        <translation>她会恢复全部生命，还有一份临别礼物。</translation>
    </message>
    <message>
        <source>He sells moves, items and more for coins.</source>
        <translation>用金币可以向他购买招式、道具等。</translation>
    </message>
    <message>
        <source>Something unknown</source>
        <translation>未知之地</translation>
    </message>
    <message>
        <source>Anything could happen here.</source>
        <translation>这里什么都可能发生。</translation>
    </message>
    <message>
        <source>{type} move</source>
        <translation>{type}属性招式</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>{type} · Lv {level}</source>
        <translation>{type} · {level} 级</translation>
    </message>
    <message>
        <source>Evolve</source>
        <comment>verb</comment>
        <translation>进化</translation>
    </message>
    <message>
        <source>One creature evolves now.</source>
        <translation>一只精灵立即进化。</translation>
    </message>
    <message>
        <source>Choose your path and your next rival.</source>
        <translation>选择路线和下一位对手。</translation>
    </message>
    <message>
        <source>Swap in this level {level} {type} creature.</source>
        <translation>换上这只 {level} 级{type}属性精灵。</translation>
    </message>
    <message numerus="yes">
        <source>One creature gains up to {n} levels.</source>
        <translation>
            <numerusform>一只精灵最多升 {n} 级。</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <comment>verb</comment>
        <translation>训练</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels</source>
        <translation>
            <numerusform>+{n} 级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} levels</source>
        <translation>
            <numerusform>−{n} 级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One creature loses {n} levels.</source>
        <translation>
            <numerusform>一只精灵降 {n} 级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of your creatures gains {n} levels.</source>
        <translation>
            <numerusform>你的每只精灵升 {n} 级。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>verb</comment>
        <translation>集训</translation>
    </message>
    <message numerus="yes">
        <source>+{n} levels for all</source>
        <translation>
            <numerusform>全队升 {n} 级</numerusform>
        </translation>
    </message>
    <message>
        <source>One creature has {amount}% more HP for the run.</source>
        <translation>一只精灵的生命上限永久提高 {amount}%。</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>活力</translation>
    </message>
    <message>
        <source>+{amount}% max HP</source>
        <translation>生命上限 +{amount}%</translation>
    </message>
    <message>
        <source>One creature deals {amount}% more damage for the run.</source>
        <translation>一只精灵的伤害永久提高 {amount}%。</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>力量</translation>
    </message>
    <message>
        <source>+{amount}% damage</source>
        <translation>伤害 +{amount}%</translation>
    </message>
    <message>
        <source>The creature loses {amount}% HP.</source>
        <translation>这只精灵失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>−{amount}% HP</source>
        <translation>生命 −{amount}%</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>verb</comment>
        <translation>休息</translation>
    </message>
    <message>
        <source>full HP for all</source>
        <translation>全队回满生命</translation>
    </message>
    <message>
        <source>All your creatures regain {amount}% HP.</source>
        <translation>你的所有精灵恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>+{amount}% HP for all</source>
        <translation>全队生命 +{amount}%</translation>
    </message>
    <message>
        <source>All your creatures lose {amount}% HP.</source>
        <translation>你的所有精灵失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>−{amount}% HP for all</source>
        <translation>全队生命 −{amount}%</translation>
    </message>
    <message>
        <source>Your squad has one more Heal in every battle.</source>
        <translation>每场战斗全队可多治疗一次。</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>良药</translation>
    </message>
    <message>
        <source>one more Heal</source>
        <translation>多一次治疗</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message numerus="yes">
        <source>+{n} coins</source>
        <translation>
            <numerusform>+{n} 金币</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} coins.</source>
        <translation>
            <numerusform>你获得 {n} 枚金币。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>−{n} coins</source>
        <translation>
            <numerusform>−{n} 金币</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs {n} coins.</source>
        <translation>
            <numerusform>花费 {n} 枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>{chance}%: {good}. Or else: {bad}</source>
        <translation>{chance}%：{good}。否则：{bad}</translation>
    </message>
    <message>
        <source>{chance}% chance:</source>
        <translation>{chance}% 几率：</translation>
    </message>
    <message>
        <source>Makes room for {creature}</source>
        <translation>让位给 {creature}</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>否则：</translation>
    </message>
    <message>
        <source>a new form</source>
        <translation>全新形态</translation>
    </message>
    <message>
        <source>The creature also gains a level.</source>
        <translation>该精灵还会升 1 级。</translation>
    </message>
    <message>
        <source>Not enough coins.</source>
        <translation>金币不足。</translation>
    </message>
    <message>
        <source>Nobody in your squad can use it.</source>
        <translation>队伍中没有适合的精灵。</translation>
    </message>
    <message>
        <source>Gives up {name}</source>
        <translation>放弃{name}</translation>
    </message>
    <message>
        <source>Evolves into {creature}</source>
        <translation>进化为 {creature}</translation>
    </message>
    <message>
        <source>Has room for it</source>
        <translation>还有空位</translation>
    </message>
    <message>
        <source>{name} {was} → {now}</source>
        <translation>{name} {was} → {now}</translation>
    </message>
    <message>
        <source>It gains {amount} might.</source>
        <translation>它获得 {amount} 点力量。</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>利刃</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁垒</translation>
    </message>
    <message>
        <source>Echoes</source>
        <translation>回响</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>中毒</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>鲜血</translation>
    </message>
    <message>
        <source>Wisps</source>
        <translation>灵火</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>烈焰</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>邪咒</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>易伤</translation>
    </message>
    <message>
        <source>It is exposed.</source>
        <translation>它陷入易伤。</translation>
    </message>
    <message>
        <source>It is chilled.</source>
        <translation>它陷入寒冷。</translation>
    </message>
    <message>
        <source>Block absorbs enemy attacks until your next turn.</source>
        <translation>格挡吸收敌人的打击，在你下回合开始时消失。</translation>
    </message>
    <message>
        <source>Cards cost energy. Once you cannot play any, your turn ends.</source>
        <translation>出牌消耗能量。无牌可出时，你的回合结束。</translation>
    </message>
    <message>
        <source>Cards you play cannot be drawn again this turn.</source>
        <translation>打出的牌最早在下回合才会洗回。</translation>
    </message>
    <message>
        <source>From turn {turn}, the falling ceiling deals {damage} damage, ignoring block. That doubles every turn.</source>
        <translation>从战斗的第 {turn} 回合起，天花板会无视格挡造成 {damage} 点伤害，之后每回合翻倍。</translation>
    </message>
    <message>
        <source>Your attack bonus is added to every hit of your attack cards.</source>
        <translation>攻击加成会加到攻击牌的每一击上。</translation>
    </message>
    <message>
        <source>You gain {amount} attack.</source>
        <translation>你获得 {amount} 点攻击。</translation>
    </message>
    <message>
        <source>An echo plays your next card twice, for the cost of one.</source>
        <translation>回响让你的下一张牌以一次的费用生效两次。</translation>
    </message>
    <message>
        <source>You store {amount} energy for next turn.</source>
        <translation>你为下回合储存了 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Might adds to the damage of each of the enemy’s hits.</source>
        <translation>力量会加到敌人的每一击上。</translation>
    </message>
    <message>
        <source>Poison deals its damage before the enemy acts, ignoring block, then drops by 1.</source>
        <translation>敌人行动前，中毒无视格挡造成等量伤害，然后减少 1。</translation>
    </message>
    <message>
        <source>It gains {amount} poison.</source>
        <translation>它获得 {amount} 层中毒。</translation>
    </message>
    <message>
        <source>An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 each turn.</source>
        <translation>易伤的敌人受到攻击牌的伤害提高 {exposed}%。每回合减少 1。</translation>
    </message>
    <message>
        <source>A chilled enemy deals {chill}% less damage. Drops by 1 each turn.</source>
        <translation>寒冷的敌人伤害降低 {chill}%。每回合减少 1。</translation>
    </message>
    <message>
        <source>Climb to floor {top}, and beat the boss there.</source>
        <translation>登上第 {top} 层，击败那里的首领。</translation>
    </message>
    <message>
        <source>At 0 HP the run ends. Wounds carry over from fight to fight.</source>
        <translation>生命归零时本局结束。伤势会带入下一场战斗。</translation>
    </message>
    <message>
        <source>A Hex clogs your hand. Play it for 1 energy to get rid of it.</source>
        <translation>邪咒会占用手牌位置。花 1 点能量打出即可摆脱它。</translation>
    </message>
    <message>
        <source>Win gold in fights, and spend it at traders and events.</source>
        <translation>战斗可获得金币，用于商人和某些事件。</translation>
    </message>
    <message>
        <source>Drink a potion in any fight. It costs no energy.</source>
        <translation>药水可在任何战斗中饮用，不消耗能量。</translation>
    </message>
    <message>
        <source>Floors, fights and HP left after a boss all score. Elites score the most for their risk, and a quick or unhurt win scores extra.</source>
        <translation>楼层、战斗和击败首领后的剩余生命都计分。精英的风险回报最高，速胜或无伤获胜有额外得分。</translation>
    </message>
    <message>
        <source>A stair leads straight up or one door to the side. A fight gives gold and a card, an elite also a relic, a rest heals or upgrades, a trader sells, and an unknown room asks you to choose.</source>
        <translation>楼梯通向正上方或相邻的门。战斗给予金币和一张牌，精英另给遗物，休息可治疗或升级，商人出售物品，未知房间则让你做出抉择。</translation>
    </message>
    <message>
        <source>Every eighth floor has a boss. Beat it to heal {share}% of your HP and choose a strong relic with a drawback.</source>
        <translation>每八层有一名首领。击败它可恢复 {share}% 的生命，并可选一件带有代价的遗物。</translation>
    </message>
    <message>
        <source>You get {energy} energy and a new hand of {hand}. You may end the turn early.</source>
        <translation>你获得 {energy} 点能量和 {hand} 张新手牌。可以提前结束回合。</translation>
    </message>
    <message>
        <source>Cards go to the marked enemy. Tap another to mark it, or drag a card onto it.</source>
        <translation>卡牌作用于被标记的敌人。点击其他敌人可标记它，也可把牌拖到它身上。</translation>
    </message>
    <message>
        <source>Each hero has cards of their own, for three builds. Your first five climbs unlock more, and each win opens a harder ascension for that hero.</source>
        <translation>每位英雄都有专属卡牌和三种流派。前五次攀登会解锁更多内容，每次获胜都为该英雄开启更难的进阶。</translation>
    </message>
    <message>
        <source>Each week, everyone gets the same Tower. Your best climb counts.</source>
        <translation>每周所有人共用同一座高塔，以你的最佳成绩为准。</translation>
    </message>
    <message>
        <source>The way up</source>
        <translation>登塔之路</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Ailments</source>
        <translation>异常状态</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The week’s Tower</source>
        <translation>每周高塔</translation>
    </message>
    <message>
        <source>{enemy} bars the way.</source>
        <translation>{enemy}挡住了去路。</translation>
    </message>
    <message>
        <source>{enemy} gathers itself.</source>
        <translation>{enemy}正在积蓄力量。</translation>
    </message>
    <message>
        <source>{enemy} is defeated!</source>
        <translation>击败了{enemy}！</translation>
    </message>
    <message>
        <source>{enemies} bar the way.</source>
        <translation>{enemies}挡住了去路。</translation>
    </message>
    <message>
        <source>{enemy} joins the fight.</source>
        <translation>{enemy}加入了战斗。</translation>
    </message>
    <message>
        <source>{enemy} attacks for {amount}.</source>
        <translation>{enemy}发动 {amount} 点攻击。</translation>
    </message>
    <message>
        <source>It gains {amount} block.</source>
        <translation>它获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Poison takes {amount}.</source>
        <translation>中毒造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Your wisps strike.</source>
        <translation>你的灵火发动攻击。</translation>
    </message>
    <message>
        <source>Your bomb bursts!</source>
        <translation>你的炸弹爆炸了！</translation>
    </message>
    <message numerus="yes">
        <source>{n} Hexes burn away.</source>
        <translation>
            <numerusform>{n} 张邪咒被烧毁。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ceiling falls for {amount}.</source>
        <translation>天花板塌落，造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>You gain {amount} max HP.</source>
        <translation>你的生命上限提高 {amount}。</translation>
    </message>
    <message>
        <source>{relic} is yours.</source>
        <translation>你获得了{relic}。</translation>
    </message>
    <message>
        <source>Your hand holds only {count}.</source>
        <translation>手牌上限为 {count} 张。</translation>
    </message>
    <message>
        <source>Your block takes {amount}.</source>
        <translation>你的格挡吸收了 {amount} 点。</translation>
    </message>
    <message>
        <source>You lose {amount} HP.</source>
        <translation>你失去 {amount} 点生命。</translation>
    </message>
    <message numerus="yes">
        <source>You gain {n} Hexes.</source>
        <translation>
            <numerusform>你获得 {n} 张邪咒。</numerusform>
        </translation>
    </message>
    <message>
        <source>{relic} acts.</source>
        <translation>{relic}生效。</translation>
    </message>
    <message>
        <source>You lose {amount} max HP.</source>
        <translation>你的生命上限降低 {amount}。</translation>
    </message>
    <message>
        <source>You find {amount} gold.</source>
        <translation>你找到 {amount} 金币。</translation>
    </message>
    <message>
        <source>You lose {amount} gold.</source>
        <translation>你失去 {amount} 金币。</translation>
    </message>
    <message>
        <source>{relic} is gone.</source>
        <translation>你失去了{relic}。</translation>
    </message>
    <message>
        <source>Luck is with you!</source>
        <translation>好运降临！</translation>
    </message>
    <message>
        <source>Bad luck!</source>
        <translation>运气不佳！</translation>
    </message>
    <message>
        <source>{card} joins your deck.</source>
        <translation>{card}加入了你的牌组。</translation>
    </message>
    <message>
        <source>{card} is upgraded.</source>
        <translation>{card}已升级。</translation>
    </message>
    <message>
        <source>{card} leaves your deck.</source>
        <translation>{card}离开了你的牌组。</translation>
    </message>
    <message>
        <source>A run on floor {floor}</source>
        <translation>冒险进行到第 {floor} 层</translation>
    </message>
    <message>
        <source>At the gate</source>
        <translation>在塔门前</translation>
    </message>
    <message>
        <source>{points} pts · Summit</source>
        <translation>{points} 分 · 登顶</translation>
    </message>
    <message>
        <source>{points} pts · Floor {floor}</source>
        <translation>{points} 分 · 第 {floor} 层</translation>
    </message>
    <message>
        <source>{points} pts, reached the summit</source>
        <translation>{points} 分，成功登顶</translation>
    </message>
    <message>
        <source>{points} pts, fell on floor {floor}</source>
        <translation>{points} 分，倒在第 {floor} 层</translation>
    </message>
    <message>
        <source>Ascension {level}</source>
        <translation>进阶 {level}</translation>
    </message>
    <message>
        <source>You have {hp} of {most} HP.</source>
        <translation>你的生命为 {hp}/{most}。</translation>
    </message>
    <message>
        <source>Floor {floor}: {doors}.</source>
        <translation>第 {floor} 层：{doors}。</translation>
    </message>
    <message>
        <source>{prompt}: {offers}.</source>
        <translation>{prompt}：{offers}。</translation>
    </message>
    <message>
        <source>{enemy} has {hp} HP.</source>
        <translation>{enemy}有 {hp} 点生命。</translation>
    </message>
    <message>
        <source>{status}: {amount}.</source>
        <translation>{status}：{amount}。</translation>
    </message>
    <message>
        <source>{card} costs {cost}: {effect}</source>
        <translation>{card}，费用 {cost}：{effect}</translation>
    </message>
    <message>
        <source>See what is for sale.</source>
        <translation>看看有什么货。</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>逛逛</translation>
    </message>
    <message>
        <source>It lasts for the rest of this run.</source>
        <translation>效果持续到本次冒险结束。</translation>
    </message>
    <message>
        <source>Gain {amount} max HP.</source>
        <translation>生命上限 +{amount}。</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>a card that lasts the fight</comment>
        <translation>能力</translation>
    </message>
    <message>
        <source>Your HP is already full.</source>
        <translation>不会恢复生命。</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡觉</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>You gain that much HP too.</source>
        <translation>同时获得等量生命。</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>遗物</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>The copy keeps any upgrade.</source>
        <translation>复制品保留升级。</translation>
    </message>
    <message>
        <source>Each card can be upgraded once.</source>
        <translation>每张牌只能升级一次。</translation>
    </message>
    <message>
        <source>A deck cannot be smaller than {size}.</source>
        <translation>牌组不能少于 {size} 张。</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>It will die before it acts.</source>
        <translation>它会在行动前倒下。</translation>
    </message>
    <message>
        <source>It will attack for {blows}.</source>
        <translation>它将攻击 {blows}。</translation>
    </message>
    <message>
        <source>It will charge up.</source>
        <translation>它将蓄力。</translation>
    </message>
    <message>
        <source>It will gain {amount} block.</source>
        <translation>它将获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>It bursts when this turn ends.</source>
        <translation>本回合结束时爆炸。</translation>
    </message>
    <message>
        <source>{size} in {turns}</source>
        <translation>{size}（{turns} 回合）</translation>
    </message>
    <message>
        <source>Cards to go: {count}.</source>
        <translation>还差 {count} 张牌。</translation>
    </message>
    <message>
        <source>It will gain {amount} might.</source>
        <translation>它将获得 {amount} 点力量。</translation>
    </message>
    <message>
        <source>It will heal {amount} HP.</source>
        <translation>它将恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Its allies will gain the same.</source>
        <translation>它的同伴也会获得相同效果。</translation>
    </message>
    <message>
        <source>It will give you {amount} Hex.</source>
        <translation>它将给你 {amount} 张邪咒。</translation>
    </message>
    <message>
        <source>It will daze you.</source>
        <translation>它将使你眩晕。</translation>
    </message>
    <message>
        <source>It will make you brittle.</source>
        <translation>它将使你脆弱。</translation>
    </message>
    <message>
        <source>It will call for help: {enemy}.</source>
        <translation>它将呼叫援军：{enemy}。</translation>
    </message>
    <message>
        <source>The ceiling will hit you for {amount}.</source>
        <translation>天花板将造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>The Cellars</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>The Spire</source>
        <translation>塔尖</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>精英</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>商人</translation>
    </message>
    <message>
        <source>Win it for gold and a card.</source>
        <translation>获胜可得金币和一张牌。</translation>
    </message>
    <message>
        <source>Win it for a relic, gold and a card.</source>
        <translation>获胜可得遗物、金币和一张牌。</translation>
    </message>
    <message>
        <source>Win it for a mighty relic and a rare card.</source>
        <translation>获胜可得强力遗物和一张稀有牌。</translation>
    </message>
    <message>
        <source>Sleep to heal, train for more max HP, or upgrade a card.</source>
        <translation>睡觉恢复生命、训练提升生命上限，或升级一张牌。</translation>
    </message>
    <message>
        <source>Buy cards, relics and potions, or have a card upgraded or removed.</source>
        <translation>购买卡牌、遗物和药水，或升级、移除一张牌。</translation>
    </message>
    <message>
        <source>An event, with a choice to make.</source>
        <translation>这里没有战斗，只有抉择。</translation>
    </message>
    <message>
        <source>Win it, and choose a card.</source>
        <translation>获胜后选一张牌。</translation>
    </message>
    <message>
        <source>Win it for a card and a relic.</source>
        <translation>获胜可得一张牌和一件遗物。</translation>
    </message>
    <message>
        <source>You cannot go around it.</source>
        <translation>无法绕过。</translation>
    </message>
    <message>
        <source>Sleep to heal, or train for more max HP.</source>
        <translation>睡觉可治疗，训练可提高生命上限。</translation>
    </message>
    <message>
        <source>Upgrade a card, or remove one.</source>
        <translation>升级一张牌，或移除一张。</translation>
    </message>
    <message>
        <source>Pick a door.</source>
        <translation>选一扇门。</translation>
    </message>
    <message>
        <source>Play your cards.</source>
        <translation>请出牌。</translation>
    </message>
    <message>
        <source>Take a relic</source>
        <translation>选一件遗物</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>选一张牌</translation>
    </message>
    <message>
        <source>A quiet fire</source>
        <translation>宁静的篝火</translation>
    </message>
    <message>
        <source>The trader waits</source>
        <translation>商人在等候</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>你要怎么做？</translation>
    </message>
    <message>
        <source>{name} {title}</source>
        <translation>{title} {name}</translation>
    </message>
    <message>
        <source>daze</source>
        <translation>眩晕</translation>
    </message>
    <message>
        <source>make brittle</source>
        <translation>脆弱</translation>
    </message>
    <message>
        <source>call for help</source>
        <translation>呼叫援军</translation>
    </message>
    <message>
        <source>Win it, and the Tower is yours.</source>
        <translation>获胜即可征服高塔。</translation>
    </message>
    <message>
        <source>{chance}%: {effect}</source>
        <translation>{chance}%：{effect}</translation>
    </message>
    <message>
        <source>Pay {amount} gold.</source>
        <translation>支付 {amount} 金币。</translation>
    </message>
    <message>
        <source>Lose {amount} max HP.</source>
        <translation>生命上限 −{amount}。</translation>
    </message>
    <message>
        <source>Give up the first relic that you found.</source>
        <translation>交出你最先找到的遗物。</translation>
    </message>
    <message>
        <source>Give up your oldest potion.</source>
        <translation>交出你最早的药水。</translation>
    </message>
    <message numerus="yes">
        <source>Lose {n} random cards.</source>
        <translation>
            <numerusform>随机失去 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add {n} Hexes to your deck.</source>
        <translation>
            <numerusform>牌组加入 {n} 张邪咒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a relic.</source>
        <translation>获得一件遗物。</translation>
    </message>
    <message numerus="yes">
        <source>Find {n} potions.</source>
        <translation>
            <numerusform>获得 {n} 瓶药水。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Upgrade {n} random cards.</source>
        <translation>
            <numerusform>随机升级 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>无事发生。</translation>
    </message>
    <message>
        <source>{card} ×{count}</source>
        <translation>{card} ×{count}</translation>
    </message>
    <message>
        <source>The Tower is yours.</source>
        <translation>高塔属于你了。</translation>
    </message>
    <message>
        <source>Your climb ends here.</source>
        <translation>你的攀登到此为止。</translation>
    </message>
    <message>
        <source>You cannot do that now.</source>
        <translation>现在不能这样做。</translation>
    </message>
    <message>
        <source>That is out of reach.</source>
        <translation>那里到不了。</translation>
    </message>
    <message>
        <source>Not enough energy for that card.</source>
        <translation>能量不足，无法打出这张牌。</translation>
    </message>
    <message>
        <source>You cannot play any more cards this turn.</source>
        <translation>本回合不能再出牌了。</translation>
    </message>
    <message>
        <source>You do not have enough gold.</source>
        <translation>金币不足。</translation>
    </message>
    <message>
        <source>You cannot pay that price.</source>
        <translation>你付不起这个代价。</translation>
    </message>
    <message>
        <source>You have no room for another potion.</source>
        <translation>没有位置放更多药水了。</translation>
    </message>
    <message>
        <source>That is sold.</source>
        <translation>已售出。</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>这张牌已经升级过了。</translation>
    </message>
    <message>
        <source>Choose one of three common cards.</source>
        <translation>从三张普通牌中选一张。</translation>
    </message>
    <message>
        <source>Choose one of three uncommon cards.</source>
        <translation>从三张罕见牌中选一张。</translation>
    </message>
    <message>
        <source>Choose one of three rare cards.</source>
        <translation>从三张稀有牌中选一张。</translation>
    </message>
    <message>
        <source>Upgrade a card of your choice.</source>
        <translation>任选一张牌升级。</translation>
    </message>
    <message>
        <source>Remove a card of your choice.</source>
        <translation>任选一张牌移除。</translation>
    </message>
    <message>
        <source>Copy a card of your choice.</source>
        <translation>任选一张牌复制。</translation>
    </message>
    <message>
        <source>{name}: {effect}</source>
        <translation>{name}：{effect}</translation>
    </message>
    <message>
        <source>{card}+</source>
        <translation>{card}+</translation>
    </message>
    <message>
        <source>Play it to remove it.</source>
        <translation>打出即可摆脱它。</translation>
    </message>
    <message>
        <source>It would do nothing now.</source>
        <translation>现在没有效果。</translation>
    </message>
    <message>
        <source>Pay {amount} HP.</source>
        <translation>支付 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Gain {amount} attack.</source>
        <translation>获得 {amount} 点攻击。</translation>
    </message>
    <message>
        <source>Gain {amount} energy.</source>
        <translation>获得 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Gain {amount} energy next turn.</source>
        <translation>下回合获得 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Gain {amount} gold.</source>
        <translation>获得 {amount} 金币。</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb.</source>
        <translation>炸弹增加 {amount}。</translation>
    </message>
    <message numerus="yes">
        <source>Light {n} wisps.</source>
        <translation>
            <numerusform>点燃 {n} 团灵火。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain {n} Hexes.</source>
        <translation>
            <numerusform>获得 {n} 张邪咒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards.</source>
        <translation>
            <numerusform>抽 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>It works once a fight.</source>
        <translation>每场战斗限用一次。</translation>
    </message>
    <message>
        <source>Deal {damage} damage to all.</source>
        <translation>对全体造成 {damage} 点伤害。</translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage to all {n} times.</source>
        <translation>
            <numerusform>对全体造成 {damage} 点伤害 {n} 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal {damage} damage {n} times.</source>
        <translation>
            <numerusform>造成 {damage} 点伤害 {n} 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then multiply your block by {amount}.</source>
        <translation>然后你的格挡乘以 {amount}。</translation>
    </message>
    <message>
        <source>Then multiply their poison by {amount}.</source>
        <translation>然后其中毒乘以 {amount}。</translation>
    </message>
    <message>
        <source>Inflict {amount} poison on all.</source>
        <translation>对全体施加 {amount} 层中毒。</translation>
    </message>
    <message numerus="yes">
        <source>Expose all for {n} turns.</source>
        <translation>
            <numerusform>使全体易伤 {n} 回合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill all for {n} turns.</source>
        <translation>
            <numerusform>使全体寒冷 {n} 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inflict {amount} poison.</source>
        <translation>施加 {amount} 层中毒。</translation>
    </message>
    <message numerus="yes">
        <source>Expose it for {n} turns.</source>
        <translation>
            <numerusform>使其易伤 {n} 回合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chill it for {n} turns.</source>
        <translation>
            <numerusform>使其寒冷 {n} 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>By itself: {effect}</source>
        <translation>基础效果：{effect}</translation>
    </message>
    <message>
        <source>Lose {amount} HP.</source>
        <translation>失去 {amount} 点生命。</translation>
    </message>
    <message>
        <source>The numbers include {sources}.</source>
        <translation>数值已计入{sources}。</translation>
    </message>
    <message>
        <source>It stays in play for the rest of the fight.</source>
        <translation>效果持续到战斗结束。</translation>
    </message>
    <message>
        <source>{attack}×{blows}</source>
        <translation>{attack}×{blows}</translation>
    </message>
    <message>
        <source>attack {blows}</source>
        <translation>攻击 {blows}</translation>
    </message>
    <message>
        <source>block {amount}</source>
        <translation>格挡 {amount}</translation>
    </message>
    <message>
        <source>might +{amount}</source>
        <translation>力量 +{amount}</translation>
    </message>
    <message>
        <source>heal {amount}</source>
        <translation>治疗 {amount}</translation>
    </message>
    <message>
        <source>for its whole group</source>
        <translation>作用于全队</translation>
    </message>
    <message>
        <source>Hex ×{amount}</source>
        <translation>邪咒 ×{amount}</translation>
    </message>
    <message>
        <source>{hp} HP. Its moves: {moves}.</source>
        <translation>{hp} 点生命。行动：{moves}。</translation>
    </message>
    <message>
        <source>The first ladder</source>
        <translation>第一座天梯</translation>
    </message>
    <message>
        <source>Five battles, and no twists.</source>
        <translation>五场战斗，没有花招。</translation>
    </message>
    <message>
        <source>Ladder {level}: {twist}</source>
        <translation>天梯 {level}：{twist}</translation>
    </message>
    <message>
        <source>{hp} HP. It attacks for {attack}.</source>
        <translation>生命 {hp}。攻击造成 {attack} 点伤害。</translation>
    </message>
    <message>
        <source>Reach battle {battle} to meet it.</source>
        <translation>打到第 {battle} 战即可遇见。</translation>
    </message>
    <message>
        <source>Pick a card. Defeat enemies to climb the ladder.</source>
        <translation>选一张牌。击败敌人，攀登天梯。</translation>
    </message>
    <message>
        <source>Your turn is over.</source>
        <translation>你的回合已结束。</translation>
    </message>
    <message>
        <source>Victory! Choose an upgrade to climb on.</source>
        <translation>胜利！选择一项强化，继续攀登。</translation>
    </message>
    <message>
        <source>The crown is yours.</source>
        <translation>王冠属于你了。</translation>
    </message>
    <message>
        <source>That upgrade is not on offer.</source>
        <translation>没有提供这项强化。</translation>
    </message>
    <message>
        <source>{twist}: {effect}</source>
        <translation>{twist}：{effect}</translation>
    </message>
    <message>
        <source>{enemies}. {effect}</source>
        <translation>{enemies}。{effect}</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}. Choose an action.</source>
        <translation>{trainer} 派出了 {creature}。请选择行动。</translation>
    </message>
    <message>
        <source>Send out creature {number}</source>
        <translation>派出第 {number} 只精灵</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>打击</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>跳过动画</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Pocket</translation>
    </message>
    <message>
        <source>Pick three creatures, then beat a rival or a friend’s QR challenge.</source>
        <translation>挑选三只精灵，战胜对手或好友的二维码挑战。</translation>
    </message>
    <message>
        <source>{name} deals about {attack} damage with a Strike and about {burst} with a Burst. When it heals, it recovers up to {heal} HP.</source>
        <translation>{name} 的打击约造成 {attack} 点伤害，爆发约造成 {burst} 点。治疗最多恢复 {heal} 点生命。</translation>
    </message>
    <message>
        <source>No other species is faster.</source>
        <translation>没有比它更快的种类。</translation>
    </message>
    <message>
        <source>Every other species attacks before it does.</source>
        <translation>其他所有种类都比它先攻击。</translation>
    </message>
    <message>
        <source>Only slower than {species}.</source>
        <translation>只有 {species} 比它快。</translation>
    </message>
    <message>
        <source>A Strike never misses. Its damage is within {spread} of your creature’s attack.</source>
        <translation>打击必定命中，伤害与精灵的攻击相差不超过 {spread}。</translation>
    </message>
    <message>
        <source>A Burst hits harder than a Strike, but misses {percent}% of the time. Its damage can be up to {spread} higher or lower than usual.</source>
        <translation>爆发比打击更强，但有 {percent}% 的几率落空。伤害最多上下浮动 {spread}。</translation>
    </message>
    <message>
        <source>Your guard goes up before any attack, and halves the next hit this round.</source>
        <translation>防御先于任何攻击生效，使本回合受到的下一击减半。</translation>
    </message>
    <message>
        <source>Your creature heals before any attack lands, but never beyond full health.</source>
        <translation>治疗先于任何攻击生效，但不会超过生命上限。</translation>
    </message>
    <message>
        <source>Switching happens before anything else, and uses up your turn.</source>
        <translation>换上精灵最先进行，并占用你的回合。</translation>
    </message>
    <message>
        <source>This creature is ready to fight, and is not guarding.</source>
        <translation>这只精灵可以战斗，未处于防御。</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and the next in its squad steps in.</source>
        <translation>精灵生命耗尽就会倒下，队伍中的下一只上场。</translation>
    </message>
    <message>
        <source>When both sides attack, the faster creature hits first.</source>
        <translation>双方都攻击时，速度快的精灵先出手。</translation>
    </message>
    <message>
        <source>The Champion brings its own squad, and thinks two rounds ahead. It cannot see your move, and has no more luck than you.</source>
        <translation>冠军带着自己的队伍，能预想两个回合。它看不到你的行动，运气也不比你好。</translation>
    </message>
    <message numerus="yes">
        <source>Pick {n} creatures, and outlast the rival’s.</source>
        <translation>
            <numerusform>挑选 {n} 只精灵，比对手坚持得更久。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sides choose at once.</source>
        <translation>双方同时选择。</translation>
    </message>
    <message>
        <source>In a solo run you meet a random squad. In a QR challenge you meet a friend’s.</source>
        <translation>单人对战面对随机队伍，二维码挑战面对好友的队伍。</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>一个回合</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Choose your squad.</source>
        <translation>选择你的队伍。</translation>
    </message>
    <message>
        <source>Lucky! {outcome}</source>
        <translation>真走运！{outcome}</translation>
    </message>
    <message>
        <source>Bad luck! {outcome}</source>
        <translation>真倒霉！{outcome}</translation>
    </message>
    <message>
        <source>{creature} sizes you up.</source>
        <translation>{creature} 打量着你。</translation>
    </message>
    <message>
        <source>{trainer}: “{words}”</source>
        <translation>{trainer}：“{words}”</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>野生</translation>
    </message>
    <message>
        <source>Learned move {number}</source>
        <translation>习得招式 {number}</translation>
    </message>
    <message>
        <source>Signature move</source>
        <translation>绝招</translation>
    </message>
    <message>
        <source>League</source>
        <translation>联盟</translation>
    </message>
    <message>
        <source>{type} beats {prey}.</source>
        <translation>{type}克制{prey}。</translation>
    </message>
    <message>
        <source>A strong attack deals {strong}%, and a weak one {weak}%.</source>
        <translation>克制时造成 {strong}% 的伤害，被克制时为 {weak}%。</translation>
    </message>
    <message>
        <source>Healing or switching ends it.</source>
        <translation>治疗或换下即可解除。</translation>
    </message>
    <message numerus="yes">
        <source>A Burst hits hard and never misses, but must then recharge for {n} rounds.</source>
        <translation>
            <numerusform>爆发威力大且必定命中，但之后需充能 {n} 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard halves this round’s damage and blocks ailments. Against a Burst or a signature move, it also counters with a Strike’s damage.</source>
        <translation>防御使本回合受到的伤害减半，并防止附带的异常。受到爆发或绝招时会反击，威力等同打击。</translation>
    </message>
    <message numerus="yes">
        <source>Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.</source>
        <translation>
            <numerusform>治疗先于任何攻击，并解除异常。每场战斗全队可治疗 {n} 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature can use its signature move once in a battle.</source>
        <translation>每只精灵每场战斗可使用一次绝招。</translation>
    </message>
    <message>
        <source>The newcomer takes this round’s hit.</source>
        <translation>新上场的精灵承受本回合的攻击。</translation>
    </message>
    <message>
        <source>A creature faints when its HP runs out, and its trainer sends out another.</source>
        <translation>精灵生命耗尽就会倒下，训练家会派出另一只。</translation>
    </message>
    <message>
        <source>Each level adds {percent}% of a creature’s base HP, damage and healing.</source>
        <translation>每升一级，增加初始生命、伤害和治疗量的 {percent}%。</translation>
    </message>
    <message>
        <source>Trainers follow their habit at least {percent}% of the time. They cannot see your move.</source>
        <translation>训练家至少有 {percent}% 的时候遵循习惯，且看不到你的行动和随机结果。</translation>
    </message>
    <message>
        <source>From round {round}, both creatures tire and lose more HP with each round.</source>
        <translation>从第 {round} 回合起，双方精灵都会疲劳，每回合失去越来越多的生命。</translation>
    </message>
    <message numerus="yes">
        <source>A win gives each of your creatures {n} levels.</source>
        <translation>
            <numerusform>获胜使你的每只精灵升 {n} 级。</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% of the damage they took carries over.</source>
        <translation>它们保留 {percent}% 的伤势。</translation>
    </message>
    <message>
        <source>Switches come first, then Guard, Heal and attacks. The faster creature attacks first, unless a move says otherwise.</source>
        <translation>换精灵最先进行，然后依次是防御、治疗和攻击。除非招式另有说明，速度快的精灵先出手。</translation>
    </message>
    <message>
        <source>What the rival’s attacks would deal, if you neither guard nor switch.</source>
        <translation>若你既不防御也不换精灵，对手的攻击会造成的伤害。</translation>
    </message>
    <message>
        <source>Your squad against the trainer’s: all its HP, its average Strike, and how many pairs of creatures favor each side by type.</source>
        <translation>你与训练家的队伍对比：总生命、平均打击，以及双方各有多少组对阵占属性优势。</translation>
    </message>
    <message>
        <source>Badges earn coins to spend at traders and healers.</source>
        <translation>每枚徽章都会带来金币，可在商人和治疗师处使用。</translation>
    </message>
    <message>
        <source>A creature can know two more moves, and hold one item. A guard halves a learned move, but does not counter it.</source>
        <translation>每只精灵可再学两个招式，并携带一件道具。防御能使习得招式的伤害减半，但不会反击。</translation>
    </message>
    <message>
        <source>At a certain level, each species evolves into a stronger form with a new trait.</source>
        <translation>达到一定等级后，每个种类都会进化为更强的形态，并获得新特性。</translation>
    </message>
    <message numerus="yes">
        <source>Training stops {n} levels above your lowest creature, but always gives at least one level.</source>
        <translation>
            <numerusform>训练最多让精灵比队中最低等级高 {n} 级，但至少会升一级。</numerusform>
        </translation>
    </message>
    <message>
        <source>A recruit takes over the item of the one that leaves. You can start later runs with it.</source>
        <translation>新招募的精灵会接过离队者的道具。以后的冒险可以用它开局。</translation>
    </message>
    <message>
        <source>Each win opens the next tier, which adds a rule and scores more.</source>
        <translation>每次夺冠都会解锁下一难度，增加一条规则，得分也更高。</translation>
    </message>
    <message>
        <source>Then you pick a path, which leads past a stop and a camp to the next trainer.</source>
        <translation>然后选一条路，途经一个站点和一处营地，前往下一位训练家。</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>你的队伍</translation>
    </message>
    <message>
        <source>All your creatures return to full HP.</source>
        <translation>你的所有精灵恢复全部生命。</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.</source>
        <translation>击败八位训练家和冠军，进入名人堂。输一场冒险即告结束。</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>习惯</translation>
    </message>
    <message>
        <source>Between battles</source>
        <translation>战斗之间</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>反击</translation>
    </message>
    <message>
        <source>A strong hit!</source>
        <translation>效果显著！</translation>
    </message>
    <message>
        <source>A weak hit.</source>
        <translation>效果不佳。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加时</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>荆棘丛</translation>
    </message>
    <message>
        <source>{cause}: {creature} grows stronger.</source>
        <translation>{cause}：{creature} 变强了。</translation>
    </message>
    <message>
        <source>{cause}: {creature} is shielded.</source>
        <translation>{cause}：{creature} 获得了护盾。</translation>
    </message>
    <message>
        <source>{cause}: thorns surround {creature}.</source>
        <translation>{cause}：荆棘围住了 {creature}。</translation>
    </message>
    <message>
        <source>{cause}: {creature} can Burst again.</source>
        <translation>{cause}：{creature} 又能使用爆发了。</translation>
    </message>
    <message>
        <source>{cause}: {creature} must recharge its Burst.</source>
        <translation>{cause}：{creature} 的爆发需要重新充能。</translation>
    </message>
    <message>
        <source>{cause}: {creature} hangs on!</source>
        <translation>{cause}：{creature} 撑住了！</translation>
    </message>
    <message>
        <source>{cause}: {creature} has its signature move back.</source>
        <translation>{cause}：{creature} 又能使用绝招了。</translation>
    </message>
    <message>
        <source>{creature} uses {move}.</source>
        <translation>{creature} 使用了{move}。</translation>
    </message>
    <message>
        <source>Wild {creature}</source>
        <translation>野生的 {creature}</translation>
    </message>
    <message>
        <source>{creature} is recruited!</source>
        <translation>{creature} 被你打动了！</translation>
    </message>
    <message>
        <source>{creature} runs off.</source>
        <translation>{creature} 跑掉了。</translation>
    </message>
    <message>
        <source>It ignores the guard.</source>
        <translation>此招无视防御。</translation>
    </message>
    <message>
        <source>{cause}: {creature} regains {amount} HP.</source>
        <translation>{cause}：{creature} 恢复了 {amount} 点生命。</translation>
    </message>
    <message>
        <source>{cause}: {creature} loses {amount} HP.</source>
        <translation>{cause}：{creature} 失去 {amount} 点生命。</translation>
    </message>
    <message>
        <source>{creature} is burned.</source>
        <translation>{creature} 烧伤了。</translation>
    </message>
    <message>
        <source>{creature} grows drowsy.</source>
        <translation>{creature} 变得困倦。</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage} through the guard.</source>
        <translation>{creature} 的{move}穿过防御，造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{creature}’s {move} hits for {damage}.</source>
        <translation>{creature} 的{move}造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{creature}’s {move} is dodged.</source>
        <translation>{creature} 的{move}只打中了雾气。</translation>
    </message>
    <message numerus="yes">
        <source>{n} League titles</source>
        <translation>
            <numerusform>{n} 次联盟冠军</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} badges</source>
        <translation>
            <numerusform>{n} 枚徽章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won tier {tier} in {n} rounds</source>
        <translation>
            <numerusform>用 {n} 回合通关难度 {tier}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won the League in {n} rounds</source>
        <translation>
            <numerusform>用 {n} 回合赢得联盟</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to {rival} in battle {battle}</source>
        <translation>第 {battle} 战败给 {rival}</translation>
    </message>
    <message>
        <source>Choose who faces {creature}.</source>
        <translation>选择由谁迎战 {creature}。</translation>
    </message>
    <message>
        <source>You have won {rival}’s badge.</source>
        <translation>你赢得了 {rival} 的徽章。</translation>
    </message>
    <message>
        <source>You have won the League. Your squad enters the hall of fame.</source>
        <translation>你赢得了联盟。你的队伍进入名人堂。</translation>
    </message>
    <message>
        <source>{rival} ends your run.</source>
        <translation>{rival} 终结了你的冒险。</translation>
    </message>
    <message>
        <source>Battle {battle} of {battles}: {rival}, with {squad}.</source>
        <translation>第 {battle}/{battles} 战：{rival}，队伍为 {squad}。</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>来不及</translation>
    </message>
    <message>
        <source>{least}–{most}</source>
        <translation>{least}–{most}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} rounds</source>
        <translation>
            <numerusform>{n} 回合后</numerusform>
        </translation>
    </message>
    <message>
        <source>+{amount} · {left} left</source>
        <translation>+{amount} · 剩 {left} 次</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>打击</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>防御</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>可反击</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>治疗</translation>
    </message>
    <message>
        <source>no use</source>
        <comment>a guard that the rival ignores</comment>
        <translation>无效</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>已用完</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>+{amount}% HP</source>
        <translation>生命 +{amount}%</translation>
    </message>
    <message>
        <source>You attack first</source>
        <translation>你先出手</translation>
    </message>
    <message>
        <source>Rival attacks first</source>
        <translation>对手先出手</translation>
    </message>
    <message>
        <source>Equal speed</source>
        <translation>速度相同</translation>
    </message>
    <message numerus="yes">
        <source>Burst is ready in {n} rounds.</source>
        <translation>
            <numerusform>爆发在 {n} 回合后就绪。</numerusform>
        </translation>
    </message>
    <message>
        <source>Burst is charged.</source>
        <translation>爆发已充能。</translation>
    </message>
    <message>
        <source>{move} is ready.</source>
        <translation>{move}已就绪。</translation>
    </message>
    <message>
        <source>{move} is used.</source>
        <translation>{move}已使用。</translation>
    </message>
    <message numerus="yes">
        <source>{n} Heals are left.</source>
        <translation>
            <numerusform>还可治疗 {n} 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{ailment} for {n} rounds.</source>
        <translation>
            <numerusform>{ailment}，持续 {n} 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>It deals {amount}% more until it leaves.</source>
        <translation>伤害提高 {amount}%，直到退场。</translation>
    </message>
    <message numerus="yes">
        <source>The next {n} hits on it deal half.</source>
        <translation>
            <numerusform>接下来受到的 {n} 次攻击伤害减半。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each creature that comes in here loses {amount}% HP.</source>
        <translation>在这一侧上场的精灵都会失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage}.</source>
        <translation>{creature} 的打击造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{creature}’s Strike hits for {damage} through the guard.</source>
        <translation>{creature} 的打击穿过防御，造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage}.</source>
        <translation>{creature} 的爆发造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{creature}’s Burst hits for {damage} through the guard.</source>
        <translation>{creature} 的爆发穿过防御，造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{trainer} sends out {creature}.</source>
        <translation>{trainer} 派出了 {creature}。</translation>
    </message>
    <message>
        <source>{trainer} switches to {creature}.</source>
        <translation>{trainer} 换上了 {creature}。</translation>
    </message>
    <message>
        <source>{creature} braces.</source>
        <translation>{creature} 摆出防御。</translation>
    </message>
    <message>
        <source>{creature} restores {amount} HP.</source>
        <translation>{creature} 恢复了 {amount} 点生命。</translation>
    </message>
    <message>
        <source>{creature} faints.</source>
        <translation>{creature} 倒下了。</translation>
    </message>
    <message>
        <source>{trainer} wins the clash.</source>
        <translation>{trainer} 赢得了对决。</translation>
    </message>
    <message>
        <source>{trainer} takes the win.</source>
        <translation>{trainer} 获胜。</translation>
    </message>
    <message>
        <source>{creature}’s Burst misses.</source>
        <translation>{creature} 的爆发落空了。</translation>
    </message>
    <message>
        <source>Rival {creature}</source>
        <translation>对手的 {creature}</translation>
    </message>
    <message>
        <source>Link copied.</source>
        <translation>链接已复制。</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>{file} cannot be written. Choose another folder.</source>
        <translation>无法写入 {file}。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练家</translation>
    </message>
    <message>
        <source>A battle in round {round}</source>
        <translation>战斗进行到第 {round} 回合</translation>
    </message>
    <message>
        <source>Beat the Champion</source>
        <translation>已击败冠军</translation>
    </message>
    <message numerus="yes">
        <source>Won in {n} rounds</source>
        <translation>
            <numerusform>{n} 回合获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat {rival} in {n} rounds</source>
        <translation>
            <numerusform>用 {n} 回合击败 {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost to {rival} in {n} rounds</source>
        <translation>
            <numerusform>{n} 回合败给 {rival}</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Guarding</source>
        <translation>防御中</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>已倒下</translation>
    </message>
    <message>
        <source>Round {round}. Your {creature} has {hp} of {max_hp} HP. The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.</source>
        <translation>第 {round} 回合。你的 {creature} 生命为 {hp}/{max_hp}。对手的 {rival} 生命为 {rival_hp}/{rival_max_hp}，还剩 {remaining} 只。</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a challenge link.</source>
        <translation>这段文字超过 4 KB，不可能是挑战链接。</translation>
    </message>
    <message>
        <source>That is not a challenge link. One starts with {prefix}</source>
        <translation>这不是挑战链接。挑战链接的开头是 {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short or damaged. Copy all of it again.</source>
        <translation>链接不完整或已损坏。请重新完整复制。</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for a run link.</source>
        <translation>这段文字超过 4 KB，不可能是冒险链接。</translation>
    </message>
    <message>
        <source>That is not a run link. One starts with {prefix}</source>
        <translation>这不是冒险链接。冒险链接的开头是 {prefix}</translation>
    </message>
    <message>
        <source>The link is cut short. Copy all of it again.</source>
        <translation>链接不完整。请重新完整复制。</translation>
    </message>
    <message>
        <source>The link comes from a newer version of Clash Arcade. Update to open it.</source>
        <translation>该链接来自更新版本的 Clash Arcade。请更新后再打开。</translation>
    </message>
    <message>
        <source>The link was changed or damaged, so its score cannot be checked.</source>
        <translation>链接已被改动或损坏，无法证明得分。</translation>
    </message>
    <message>
        <source>A seed code has {length} letters and digits.</source>
        <translation>种子码由 {length} 个字母和数字组成。</translation>
    </message>
    <message>
        <source>That code has a typo. Check each letter.</source>
        <translation>种子码输入有误。请逐个核对。</translation>
    </message>
    <message>
        <source>The code comes from a newer version of Clash Arcade. Update to play it.</source>
        <translation>该种子码来自更新版本的 Clash Arcade。请更新后再玩。</translation>
    </message>
    <message>
        <source>The link is damaged: it does not hold a trainer and a team.</source>
        <translation>链接已损坏：其中没有训练家和队伍。</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the trainer’s name is over {most} characters.</source>
        <translation>挑战无效：训练家名字超过 {most} 个字符。</translation>
    </message>
    <message>
        <source>The challenge cannot be used: the number of species must be from 1 to {most}.</source>
        <translation>挑战无效：种类数量必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
        <source>The challenge cannot be used: unknown species “{species}”.</source>
        <translation>挑战无效：未知种类“{species}”。</translation>
    </message>
    <message>
        <source>The challenge cannot be used: a species is repeated.</source>
        <translation>挑战无效：有重复的种类。</translation>
    </message>
    <message>
        <source>Pause the fight</source>
        <translation>暂停对战</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Shadow</translation>
    </message>
    <message>
        <source>One neon duel. Strike, guard and jump your way past Vexa.</source>
        <translation>一场霓虹对决。攻击、防御、跳跃，战胜 Vexa。</translation>
    </message>
    <message>
        <source>One round, no timer. Knock out Vexa, who has {health} health.</source>
        <translation>只有一回合，不计时。先打光 Vexa 的 {health} 点生命。</translation>
    </message>
    <message>
        <source>A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far away as you can.</source>
        <translation>每次命中造成 {damage} 点伤害。出招后有片刻不能攻击或防御，所以要在最远距离出手。</translation>
    </message>
    <message>
        <source>A guard cuts a hit to {damage}, and works only on the ground. The top of a jump clears an attack.</source>
        <translation>防御将伤害降至 {damage}，且只在地面有效。跳到最高处可以躲过攻击。</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Press a key. Backspace clears, and Escape cancels.</source>
        <translation>请按一个键。退格键清除，Esc 取消。</translation>
    </message>
    <message>
        <source>Press a button. The same one clears it. Wait to cancel.</source>
        <translation>请按一个按钮。按同一个可清除，等待可取消。</translation>
    </message>
    <message>
        <source>That key has no name. Press another.</source>
        <translation>这个键没有名称。请按其他键。</translation>
    </message>
    <message>
        <source>The menus need {key}. Press another.</source>
        <translation>菜单需要使用 {key}。请按其他键。</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>{action}: {keys}.</source>
        <translation>{action}：{keys}。</translation>
    </message>
    <message>
        <source>{key} is also “{action}”.</source>
        <translation>{key} 同时也是“{action}”。</translation>
    </message>
    <message>
        <source>This server’s host has blocked you, so your results are not listed here.</source>
        <translation>该服务器的管理员已屏蔽你，因此这里不显示你的成绩。</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as https://example.org.</source>
        <translation>请输入服务器地址，例如 https://example.org。</translation>
    </message>
    <message numerus="yes">
        <source>Enter a name of up to {n} characters.</source>
        <translation>
            <numerusform>请输入不超过 {n} 个字符的名字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted: {cause}</source>
        <translation>未删除任何内容：{cause}</translation>
    </message>
    <message>
        <source>The server refused a result: {cause}</source>
        <translation>服务器拒绝了一条成绩：{cause}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>{file} cannot be written: the disk is full or the folder read-only.</source>
        <translation>无法写入{file}：磁盘已满或文件夹为只读。</translation>
    </message>
    <message>
        <source>There is nothing in it that you do not have already.</source>
        <translation>其中没有你尚未拥有的内容。</translation>
    </message>
    <message>
        <source>Imported. What you had before is in {file}.</source>
        <translation>已导入。原有进度保存在 {file}。</translation>
    </message>
    <message>
        <source>What you did not take is in {file}.</source>
        <translation>未选用的内容保存在 {file}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} replays break the rules, and were left out.</source>
        <translation>
            <numerusform>{n} 个回放违反规则，已略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>All progress is in {file}.</source>
        <translation>全部进度已存入 {file}。</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message numerus="yes">
        <source>{n} earned</source>
        <comment>achievements</comment>
        <translation>
            <numerusform>已获得 {n} 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>正在读取 {file}…</translation>
    </message>
    <message>
        <source>This device cannot open a connection. A firewall may be blocking it.</source>
        <translation>本设备无法建立连接，可能被防火墙阻止了。</translation>
    </message>
    <message>
        <source>That is not the code that the other device shows.</source>
        <translation>这不是另一台设备显示的代码。</translation>
    </message>
    <message>
        <source>The other device does not answer. It must show its code, on this network.</source>
        <translation>另一台设备没有响应。它必须在同一网络中并显示代码。</translation>
    </message>
    <message>
        <source>The other device has cancelled, or the connection was lost.</source>
        <translation>另一台设备已取消，或连接已中断。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何改动。</translation>
    </message>
    <message>
        <source>The other device has a newer version of Clash Arcade. Update this one.</source>
        <translation>另一台设备的 Clash Arcade 版本更新。请更新本设备。</translation>
    </message>
    <message>
        <source>That link is damaged or cut short. Copy it again.</source>
        <translation>链接已损坏或不完整。请重新复制。</translation>
    </message>
    <message>
        <source>That is not another device’s link. One starts with clash-arcade://device#</source>
        <translation>这不是另一台设备的链接。链接应以 clash-arcade://device# 开头</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <translation>
            <numerusform>{n} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The copy would be incomplete.</source>
        <translation>副本将不完整。</translation>
    </message>
    <message>
        <source>The history cannot be copied. The disk may be full.</source>
        <translation>无法复制历史记录。磁盘可能已满。</translation>
    </message>
    <message>
        <source>The history was damaged. Try again, now that it is rebuilt.</source>
        <translation>历史记录曾损坏，现已重建。请重试。</translation>
    </message>
    <message>
        <source>The backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>个人资料</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The quality is now Low, to keep the game smooth.</source>
        <translation>为保持流畅，画质已调为低。</translation>
    </message>
    <message>
        <source>Gamepad {number} connected.</source>
        <translation>手柄 {number} 已连接。</translation>
    </message>
    <message>
        <source>Gamepad {number} unplugged.</source>
        <translation>手柄 {number} 已断开。</translation>
    </message>
    <message>
        <source>Fight {fight}. Score {score}.</source>
        <translation>第 {fight} 战。得分 {score}。</translation>
    </message>
    <message>
        <source>Six fights, three continues, and a boss.</source>
        <translation>六场对战、三次续关和一个首领。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message numerus="yes">
        <source>Win {n} fights, each the best of three. The run is saved between fights. Clear it once to unlock Onyx.</source>
        <translation>
            <numerusform>赢下 {n} 场三局两胜的对战。每场之间自动保存。通关一次即可解锁 Onyx。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a loss you can continue, {n} times in all. Each takes {percent}% of your score.</source>
        <translation>
            <numerusform>战败后可以续关，共 {n} 次。每次扣除 {percent}% 的得分。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win scores more with health and time to spare, and with no round lost.</source>
        <translation>剩余生命和时间越多、一局未输，获胜得分越高。</translation>
    </message>
    <message>
        <source>Each difficulty above Normal scores {percent}% more.</source>
        <translation>难度每高一级，得分多 {percent}%。</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>征途</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>续关</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · cleared {n} times</source>
        <translation>
            <numerusform>最高 {score} · 通关 {n} 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best {score} · {n} fights won</source>
        <translation>
            <numerusform>最高 {score} · 获胜 {n} 场</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>剩余生命</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Continues left</source>
        <translation>剩余续关</translation>
    </message>
    <message>
        <source>Players left</source>
        <translation>剩余玩家</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>获胜战斗</translation>
    </message>
    <message>
        <source>Damage and block</source>
        <translation>伤害与格挡</translation>
    </message>
    <message>
        <source>Floors climbed</source>
        <translation>攀登层数</translation>
    </message>
    <message>
        <source>Quick wins</source>
        <translation>速胜</translation>
    </message>
    <message>
        <source>Ascension</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Creatures left standing</source>
        <translation>未倒下的精灵</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Starting round</source>
        <translation>起始轮</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>满生命</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>所受伤害</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>No round lost</source>
        <translation>一局未输</translation>
    </message>
    <message>
        <source>Fights won</source>
        <translation>获胜场数</translation>
    </message>
    <message>
        <source>Continues used</source>
        <translation>已用续关</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>{date} or earlier</source>
        <translation>{date}或更早</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date} {time}</translation>
    </message>
    <message>
        <source>{hp} HP left</source>
        <translation>剩余生命 {hp}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} beat {second} {wins}–{losses}</source>
        <translation>第 {fight} 战：{first} 以 {wins}–{losses} 战胜 {second}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} lost to {second} {wins}–{losses}</source>
        <translation>第 {fight} 战：{first} 以 {wins}–{losses} 负于 {second}</translation>
    </message>
    <message>
        <source>Fight {fight}: {first} drew with {second} {wins}–{losses}</source>
        <translation>第 {fight} 战：{first} 以 {wins}–{losses} 战平 {second}</translation>
    </message>
    <message>
        <source>Fight {fight} of {fights}</source>
        <translation>第 {fight} 战，共 {fights} 战</translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <translation>最高 {score} 分</translation>
    </message>
    <message>
        <source>{points} pts, cleared Arcade</source>
        <translation>{points} 分，街机通关</translation>
    </message>
    <message>
        <source>{points} pts, lost in fight {fight}</source>
        <translation>{points} 分，止步第 {fight} 战</translation>
    </message>
    <message>
        <source>Punch</source>
        <translation>拳</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>必杀</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Street</translation>
    </message>
    <message>
        <source>Street for two</source>
        <translation>Street 双人</translation>
    </message>
    <message>
        <source>{fighter}’s {special} dashes forward for {damage} damage.</source>
        <translation>{fighter} 的{special}向前突进，造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage.</source>
        <translation>{fighter} 的{special}飞过街道，造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>{fighter}’s {special} flies across the street for {damage} damage, and freezes for {seconds} s.</source>
        <translation>{fighter} 的{special}飞过街道，造成 {damage} 点伤害并冻结 {seconds} 秒。</translation>
    </message>
    <message numerus="yes">
        <source>Knock your opponent out. After {n} seconds, the fighter with more health wins.</source>
        <translation>
            <numerusform>击倒对手。{n} 秒后，生命较多的一方获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>A punch is quick. A kick reaches further and hits harder. There is no guard: step back, or jump.</source>
        <translation>出拳快，踢腿更远也更重。没有防御：请后退或跳跃。</translation>
    </message>
    <message numerus="yes">
        <source>The CPU has {n} levels, and a match is one round or the best of three. Two players share the keyboard, or take a gamepad each.</source>
        <translation>
            <numerusform>电脑有 {n} 个难度，比赛为一局或三局两胜。两位玩家可共用键盘，或各用一个手柄。</numerusform>
        </translation>
    </message>
    <message>
        <source>Punch and kick</source>
        <translation>拳与脚</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>必杀技</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>木桩</translation>
    </message>
    <message>
        <source>Any rival</source>
        <translation>随机对手</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>随机场地</translation>
    </message>
    <message>
        <source>Player 1’s {first} against Player 2’s {second}</source>
        <translation>玩家 1 的 {first} 对玩家 2 的 {second}</translation>
    </message>
    <message>
        <source>{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s</source>
        <translation>{fighter}：拳 {punch}，脚 {kick}，{special} {damage}，每 {seconds} 秒一次</translation>
    </message>
    <message>
        <source>A best of three against a friend on another device.</source>
        <translation>与另一台设备上的好友三局两胜。</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>On one network, one player presses Host nearby and the other Find. When both are ready, a best of three begins. Nothing pauses it.</source>
        <translation>在同一网络中，一人按“在附近创建”，另一人按“查找”。双方就绪后开始三局两胜，比赛无法暂停。</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere, and send them the link. They may get an answer link to send back. Some routers let nobody through: a relay then passes the match between you.</source>
        <translation>邀请异地好友并发送链接。对方可能会得到一个回复链接，需要发回给你。有些路由器不允许任何连接，这时由中继转发比赛。</translation>
    </message>
    <message>
        <source>The bars show how good the connection is. Under Details, a longer input delay makes a slow one smoother.</source>
        <translation>信号格表示连接质量。连接较慢时，可在“详情”中增加输入延迟，使画面更流畅。</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>异地</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Nobody answers. Your friend may have left, have a guest already, or be on another network. A friend elsewhere must press “Invite a friend elsewhere”.</source>
        <translation>无人应答。好友可能已离开、已有客人或在其他网络。异地好友需要按“邀请异地好友”。</translation>
    </message>
    <message>
        <source>There is no such room. Check the code, and that your friend’s room is still open.</source>
        <translation>没有这个房间。请检查代码，并确认好友的房间仍然开着。</translation>
    </message>
    <message>
        <source>Too many rooms were tried from your network. Wait a minute.</source>
        <translation>你的网络尝试的房间过多。请等待一分钟。</translation>
    </message>
    <message>
        <source>The host has declined.</source>
        <translation>房主已拒绝。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>Your rival has left.</source>
        <translation>对手已离开。</translation>
    </message>
    <message>
        <source>The other player has a different version of Clash Arcade. Both of you need the same one.</source>
        <translation>对方的 Clash Arcade 版本不同。双方需要使用同一版本。</translation>
    </message>
    <message>
        <source>The two games went out of sync, so the match was stopped.</source>
        <translation>双方的游戏不再一致，比赛已停止。</translation>
    </message>
    <message>
        <source>That text is over 4 KB, too long for an invitation.</source>
        <translation>文本超过 4 KB，作为邀请太长了。</translation>
    </message>
    <message>
        <source>Your friend does not answer. They may have left, or your routers do not let you through.</source>
        <translation>好友没有响应。对方可能已离开，或你们的路由器不允许连接。</translation>
    </message>
    <message>
        <source>Your two networks use different kinds of address (IPv4 and IPv6), so they cannot meet.</source>
        <translation>你们的网络使用不同类型的地址（IPv4 和 IPv6），因此无法互通。</translation>
    </message>
    <message>
        <source>Your router blocks direct connections, so your friend cannot reach you.</source>
        <translation>你的路由器不允许直接连接，因此好友无法连到你。</translation>
    </message>
    <message>
        <source>Your friend’s router blocks direct connections, so you cannot reach them.</source>
        <translation>好友的路由器不允许直接连接，因此你无法连到对方。</translation>
    </message>
    <message>
        <source>Try another network, or meet on one Wi-Fi. Or use a relay: a computer on the internet that passes the match between you. Some leaderboard servers have one, or enter one under Details.</source>
        <translation>换个网络试试，或连接同一个 Wi-Fi。也可以使用中继：互联网上一台在你们之间转发比赛的电脑。有些排行榜服务器提供中继，也可以在“详情”中输入。</translation>
    </message>
    <message>
        <source>Send your friend the link. If they use the same leaderboard server or relay, the code is enough.</source>
        <translation>把链接发给好友。如果对方与你使用同一排行榜服务器或中继，只需代码即可。</translation>
    </message>
    <message>
        <source>The relay {relay} learns your name and network address.</source>
        <translation>中继 {relay} 会得知你的名字和网络地址。</translation>
    </message>
    <message>
        <source>Whoever gets the link learns your name and network address.</source>
        <translation>得到链接的人会得知你的名字和网络地址。</translation>
    </message>
    <message>
        <source>Joining shows the host your name and network address.</source>
        <translation>加入后，房主会看到你的名字和网络地址。</translation>
    </message>
    <message>
        <source>If {server} has a relay, that learns your name and network address.</source>
        <translation>如果 {server} 有中继，中继会得知你的名字和网络地址。</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave, and {server} learns your network address.</source>
        <translation>将请求你的路由器开放一个端口直到你离开，{server} 会得知你的网络地址。</translation>
    </message>
    <message>
        <source>Your address on the internet could not be found. You may be offline, or your network blocks games.</source>
        <translation>找不到你的互联网地址。你可能未联网，或网络屏蔽了游戏。</translation>
    </message>
    <message>
        <source>Your friend’s address on the internet could not be found. Their network may block games.</source>
        <translation>找不到好友的互联网地址。对方的网络可能屏蔽了游戏。</translation>
    </message>
    <message>
        <source>A room code needs your friend’s relay, and none was found. Ask them for the link instead.</source>
        <translation>房间代码需要好友所用的中继，但没有找到。请改向对方索取链接。</translation>
    </message>
    <message>
        <source>Send your friend this link, and wait here.</source>
        <translation>把此链接发给好友，然后在这里等待。</translation>
    </message>
    <message>
        <source>Send your friend this link. If they get an answer link, open or paste it here.</source>
        <translation>把此链接发给好友。如果对方得到回复链接，请打开它或粘贴到这里。</translation>
    </message>
    <message>
        <source>A friend on your network can also scan this code, or open its link.</source>
        <translation>同一网络中的好友也可以扫描此二维码或打开链接。</translation>
    </message>
    <message>
        <source>The link may still work if their router opens a port.</source>
        <translation>如果对方的路由器开放端口，链接仍可能有效。</translation>
    </message>
    <message>
        <source>The host learns your name.</source>
        <translation>房主会得知你的名字。</translation>
    </message>
    <message>
        <source>You need their relay: join the same leaderboard server, or enter it under Details.</source>
        <translation>你需要对方的中继：加入同一排行榜服务器，或在“详情”中输入。</translation>
    </message>
    <message>
        <source>If they cannot be reached at once:</source>
        <translation>如果无法立即连上：</translation>
    </message>
    <message>
        <source>Your router is asked to open a port until you leave.</source>
        <translation>将请求你的路由器开放一个端口，直到你离开。</translation>
    </message>
    <message>
        <source>Port {port} cannot be opened. Another program may have it.</source>
        <translation>无法打开端口 {port}，可能已被其他程序占用。</translation>
    </message>
    <message>
        <source>That is not an answer link. One starts with clash-arcade://answer#</source>
        <translation>这不是回复链接。回复链接以 clash-arcade://answer# 开头</translation>
    </message>
    <message>
        <source>That is your own invitation.</source>
        <translation>这就是本房间的邀请。</translation>
    </message>
    <message>
        <source>Your rival is here.</source>
        <translation>对手已到。</translation>
    </message>
    <message>
        <source>That answer link is for your friend to open.</source>
        <translation>这个回复链接应由你的好友打开。</translation>
    </message>
    <message>
        <source>That link answers an invitation that is no longer open. Send a new one.</source>
        <translation>该链接回复的邀请已关闭。请重新发送邀请。</translation>
    </message>
    <message>
        <source>{address} cannot be found.</source>
        <translation>找不到 {address}。</translation>
    </message>
    <message>
        <source>Draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>{winner} takes it!</source>
        <translation>{winner} 获胜！</translation>
    </message>
    <message>
        <source>{fighter}: {special}!</source>
        <translation>{fighter}：{special}！</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>开战！</translation>
    </message>
    <message>
        <source>Round {number}. Fight!</source>
        <translation>第 {number} 局，开战！</translation>
    </message>
    <message>
        <source>{first} beat {second}, {health} health left</source>
        <translation>{first} 战胜 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>{first} beat {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} 以 {wins}–{losses} 战胜 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>{first} lost to {second}, {health} health left</source>
        <translation>{first} 负于 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>{first} lost to {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} 以 {wins}–{losses} 负于 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>{first} drew with {second}, {health} health left</source>
        <translation>{first} 战平 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>{first} drew with {second} {wins}–{losses}, {health} health left</source>
        <translation>{first} 以 {wins}–{losses} 战平 {second}，剩余生命 {health}</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投技</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>超杀</translation>
    </message>
    <message>
        <source>Down, for the second special</source>
        <translation>下（用于第二必杀）</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Tournament for two</source>
        <translation>双人锦标赛</translation>
    </message>
    <message>
        <source>Blocks, throws, combos and supers.</source>
        <translation>格挡、投技、连招与超杀。</translation>
    </message>
    <message>
        <source>Special: {special}. Down + Special: {second}. Super: {best}.</source>
        <translation>必杀：{special}。下 + 必杀：{second}。超杀：{best}。</translation>
    </message>
    <message>
        <source>It cannot be blocked.</source>
        <translation>无法格挡。</translation>
    </message>
    <message>
        <source>It cannot be broken, and works in a combo. A jump escapes it.</source>
        <translation>无法拆投，可接在连招中。跳跃可以躲开。</translation>
    </message>
    <message>
        <source>Flies across the stage.</source>
        <translation>飞过整个场地。</translation>
    </message>
    <message>
        <source>Flies a short way.</source>
        <translation>飞行距离较短。</translation>
    </message>
    <message>
        <source>Plants a trap that stuns whoever steps on it.</source>
        <translation>种下陷阱，踩中者会陷入硬直。</translation>
    </message>
    <message>
        <source>Dashes forward.</source>
        <translation>向前突进。</translation>
    </message>
    <message>
        <source>Rises into the air.</source>
        <translation>升上空中。</translation>
    </message>
    <message>
        <source>Teleports behind your opponent.</source>
        <translation>瞬移到对手身后。</translation>
    </message>
    <message>
        <source>Counters a hit, and stops a projectile. It loses to throws and supers.</source>
        <translation>反击打击技并抵消飞行道具。怕投技和超杀。</translation>
    </message>
    <message>
        <source>It takes one hit without stopping.</source>
        <translation>可承受一次攻击而不被打断。</translation>
    </message>
    <message>
        <source>Pulls your opponent in.</source>
        <translation>把对手拉近。</translation>
    </message>
    <message>
        <source>It has a long reach.</source>
        <translation>攻击距离很远。</translation>
    </message>
    <message>
        <source>Freezes.</source>
        <translation>可冻结。</translation>
    </message>
    <message>
        <source>Knocks down.</source>
        <translation>可击倒。</translation>
    </message>
    <message>
        <source>Beats attacks from the air.</source>
        <translation>克制空中攻击。</translation>
    </message>
    <message>
        <source>Passes through projectiles.</source>
        <translation>可穿过飞行道具。</translation>
    </message>
    <message>
        <source>Cannot be hit as it starts.</source>
        <translation>起手时无敌。</translation>
    </message>
    <message numerus="yes">
        <source>Does {n} damage through a block.</source>
        <translation>
            <numerusform>被格挡时仍造成 {n} 点伤害。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: {notes}</source>
        <translation>{move}：{notes}</translation>
    </message>
    <message>
        <source>Knock your opponent out. When time runs out, the fuller health bar wins.</source>
        <translation>击倒对手。时间耗尽时，血条较满的一方获胜。</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block. A special or a super still chips your health. A blocked kick or rush leaves time to hit back.</source>
        <translation>按住远离对手的方向即可格挡。必杀和超杀仍会削减少量生命。挡下踢腿或突进后有时间还击。</translation>
    </message>
    <message>
        <source>Throw an opponent who keeps blocking. If you are grabbed, press Throw at once to break free.</source>
        <translation>对手一直格挡就用投技。被抓住时立刻按投技即可拆投。</translation>
    </message>
    <message>
        <source>Kick in the air for a flying kick. Against an opponent in the air, Punch is an uppercut.</source>
        <translation>在空中按脚是飞踢。对手在空中时，按拳是上勾拳。</translation>
    </message>
    <message>
        <source>Press Special or Super as a punch or a kick lands, to cancel into it. A hit that interrupts an attack is a counter-hit, and stuns for longer. Projectiles cancel each other.</source>
        <translation>在拳或脚命中时按必杀或超杀，可取消硬直接续。打断对手攻击的一击是破招，眩晕更久。飞行道具会相互抵消。</translation>
    </message>
    <message>
        <source>Each fighter has a second special. Hold Down and press Special.</source>
        <translation>每位斗士都有第二必杀：按住下再按必杀。</translation>
    </message>
    <message>
        <source>Hitting, blocking and getting hit fill the meter. When it is full, you can use your super.</source>
        <translation>命中、格挡和受击都会积攒气槽。气槽满时可使用超杀。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连招</translation>
    </message>
    <message>
        <source>Throw broken!</source>
        <translation>拆投！</translation>
    </message>
    <message>
        <source>Counter!</source>
        <translation>反击！</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 局</translation>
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
        <translation>时间到！</translation>
    </message>
    <message>
        <source>{lesson}: passed!</source>
        <translation>{lesson}：通过！</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>挑战 {number}</translation>
    </message>
    <message>
        <source>{lesson}: {advice}</source>
        <translation>{lesson}：{advice}</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>重置位置</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Dummy, lessons and trials</source>
        <translation>木桩、课程与挑战</translation>
    </message>
    <message>
        <source>Show the trial, or record the dummy</source>
        <translation>演示挑战或录制木桩</translation>
    </message>
    <message>
        <source>Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows hit boxes, and starts the lessons and your fighter’s combo trials.</source>
        <translation>没有人会被击倒，能量槽始终是满的。在工具中可设置木桩、显示判定框，并开始课程和连招挑战。</translation>
    </message>
    <message>
        <source>Each hit shows its damage and frame advantage: how many frames sooner than the dummy you can act again.</source>
        <translation>每次命中后会显示伤害和帧数优势：你能比木桩早多少个六十分之一秒再次行动。</translation>
    </message>
    <message>
        <source>The dummy</source>
        <translation>木桩</translation>
    </message>
    <message>
        <source>Frame advantage</source>
        <translation>帧数优势</translation>
    </message>
    <message>
        <source>Punch, at an opponent in the air</source>
        <translation>对空中的对手按拳</translation>
    </message>
    <message>
        <source>Kick, in the air</source>
        <translation>在空中按脚</translation>
    </message>
    <message>
        <source>Throw, up close</source>
        <translation>近身按投技</translation>
    </message>
    <message>
        <source>Down + Special</source>
        <translation>下 + 必杀</translation>
    </message>
    <message>
        <source>Special, in the air</source>
        <translation>在空中按必杀</translation>
    </message>
    <message>
        <source>Super, with a full meter</source>
        <translation>气槽满时按超杀</translation>
    </message>
    <message>
        <source>Damage {damage} · start-up {startup} · active {active} · recovery {recovery}</source>
        <translation>伤害 {damage} · 发生 {startup} · 持续 {active} · 收招 {recovery}</translation>
    </message>
    <message>
        <source>On block: {sign}{frames}.</source>
        <translation>被格挡：{sign}{frames}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} damage</source>
        <translation>
            <numerusform>{n} 点伤害</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} trials passed</source>
        <translation>
            <numerusform>已通过 {n} 项挑战</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lessons passed</source>
        <translation>
            <numerusform>已通过 {n} 课</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay comes from a newer version of Clash Arcade.</source>
        <translation>该回放来自更新版本的 Clash Arcade。</translation>
    </message>
    <message>
        <source>The file is over 1 MB, too large for a replay.</source>
        <translation>文件超过 1 MB，不可能是回放。</translation>
    </message>
    <message>
        <source>The file is not a replay, or is damaged.</source>
        <translation>该文件不是回放，或已损坏。</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>这不是回放。</translation>
    </message>
    <message>
        <source>The replay lacks or misnames {option}.</source>
        <translation>回放中缺少 {option} 或其名称有误。</translation>
    </message>
    <message>
        <source>The replay breaks the rules.</source>
        <translation>该回放违反了规则。</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <translation>磨刀石</translation>
    </message>
    <message>
        <source>Iron Skin</source>
        <translation>铁皮</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>风箱</translation>
    </message>
    <message>
        <source>Deep Winter</source>
        <translation>严冬</translation>
    </message>
    <message>
        <source>Dark Star</source>
        <translation>暗星</translation>
    </message>
    <message>
        <source>Wellspring</source>
        <translation>泉源</translation>
    </message>
    <message>
        <source>Midas Touch</source>
        <translation>点石成金</translation>
    </message>
    <message>
        <source>Heat Haze</source>
        <translation>热浪</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Burn.</source>
        <translation>结束回合时，获得相当于敌人灼烧 {amount}% 的格挡。</translation>
    </message>
    <message>
        <source>Dread</source>
        <translation>恐惧</translation>
    </message>
    <message>
        <source>At End Turn, gain block worth {amount}% of the enemy’s Doom.</source>
        <translation>结束回合时，获得相当于敌人厄运 {amount}% 的格挡。</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>冻伤</translation>
    </message>
    <message>
        <source>At End Turn, Chill deals {amount}% of its stacks.</source>
        <translation>结束回合时，寒冷造成其层数 {amount}% 的伤害。</translation>
    </message>
    <message>
        <source>Headsman</source>
        <translation>刽子手</translation>
    </message>
    <message>
        <source>At End Turn, finish off an enemy with {amount}% HP or less.</source>
        <translation>结束回合时，生命不高于 {amount}% 的敌人直接倒下。</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>荆棘</translation>
    </message>
    <message>
        <source>The enemy takes {amount}% of the damage that you block.</source>
        <translation>敌人受到你所格挡伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>Keep {amount}% of your unused block.</source>
        <translation>保留攻击后剩余格挡的 {amount}%。</translation>
    </message>
    <message>
        <source>Contagion</source>
        <translation>传染</translation>
    </message>
    <message>
        <source>Each enemy starts with {amount}% of the last one’s statuses.</source>
        <translation>每个敌人继承上一个敌人 {amount}% 的状态。</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>Each battle starts with {amount} extra energy.</source>
        <translation>每场战斗开始时额外获得 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>气势</translation>
    </message>
    <message>
        <source>A card that costs 3 or more gives {amount} energy back.</source>
        <translation>费用不低于 3 的牌返还 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>吸血</translation>
    </message>
    <message>
        <source>Each card heals you for {amount}% of its base damage.</source>
        <translation>每张牌为你恢复其基础伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Troll Blood</source>
        <translation>巨魔之血</translation>
    </message>
    <message>
        <source>A win heals {amount}% more of your max HP.</source>
        <translation>获胜时额外恢复生命上限的 {amount}%。</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>疗愈</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火球</translation>
    </message>
    <message>
        <source>Frost Hex</source>
        <translation>霜咒</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>掠夺</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>陨石</translation>
    </message>
    <message>
        <source>Aegis Titan</source>
        <translation>神盾泰坦</translation>
    </message>
    <message>
        <source>Goldstorm</source>
        <translation>黄金风暴</translation>
    </message>
    <message>
        <source>Phoenix Nova</source>
        <translation>凤凰新星</translation>
    </message>
    <message>
        <source>Oracle Surge</source>
        <translation>神谕涌动</translation>
    </message>
    <message>
        <source>Void King</source>
        <translation>虚空之王</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>战锤</translation>
    </message>
    <message>
        <source>Kindle</source>
        <translation>引燃</translation>
    </message>
    <message>
        <source>Ember Ward</source>
        <translation>余烬护体</translation>
    </message>
    <message>
        <source>Flashfire</source>
        <translation>闪焰</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Combust</source>
        <translation>爆燃</translation>
    </message>
    <message>
        <source>Rime Wall</source>
        <translation>霜墙</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>盾击</translation>
    </message>
    <message>
        <source>Ice Lance</source>
        <translation>冰枪</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>碎冰</translation>
    </message>
    <message>
        <source>Absolute Zero</source>
        <translation>绝对零度</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>凶兆</translation>
    </message>
    <message>
        <source>Night Veil</source>
        <translation>夜幕</translation>
    </message>
    <message>
        <source>Soul Siphon</source>
        <translation>灵魂虹吸</translation>
    </message>
    <message>
        <source>Death Knell</source>
        <translation>丧钟</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>死神</translation>
    </message>
    <message>
        <source>Training Dummy</source>
        <translation>训练假人</translation>
    </message>
    <message>
        <source>It has no tricks. Use the round to heal.</source>
        <translation>它没有花招。趁这一轮治疗吧。</translation>
    </message>
    <message>
        <source>Goblin Duelist</source>
        <translation>哥布林剑客</translation>
    </message>
    <message>
        <source>Meet his Riposte with one big card, or with cards that do not attack.</source>
        <translation>用一张大牌或不攻击的牌应对他的还击。</translation>
    </message>
    <message>
        <source>Crystal Witch</source>
        <translation>水晶女巫</translation>
    </message>
    <message>
        <source>Burn and Doom ignore her shield, and Chill weakens her Hex.</source>
        <translation>灼烧和厄运能绕过她的护盾，寒冷能削弱她的邪咒。</translation>
    </message>
    <message>
        <source>Iron Captain</source>
        <translation>铁甲队长</translation>
    </message>
    <message>
        <source>Hold your best cards while he winds up, then stagger him or block.</source>
        <translation>他蓄力时留住好牌，然后打他个踉跄或格挡。</translation>
    </message>
    <message>
        <source>Dragon Banker</source>
        <translation>巨龙银行家</translation>
    </message>
    <message>
        <source>Let nothing through, and finish before the interest grows.</source>
        <translation>别让伤害穿透，趁利息增长前结束战斗。</translation>
    </message>
    <message>
        <source>Hoard Tyrant</source>
        <translation>宝藏暴君</translation>
    </message>
    <message>
        <source>Have your heaviest cards in hand when he falls to half HP.</source>
        <translation>他降到半血时，手里要留着最强的牌。</translation>
    </message>
    <message>
        <source>Lich Regent</source>
        <translation>巫妖摄政</translation>
    </message>
    <message>
        <source>Cash in your statuses before Grave Rite removes them.</source>
        <translation>在墓地仪式清除状态前把它们用掉。</translation>
    </message>
    <message>
        <source>Eclipse Sovereign</source>
        <translation>日蚀君主</translation>
    </message>
    <message>
        <source>Attack during the wind-up, and defend on the next turn.</source>
        <translation>趁蓄力时进攻，下一回合全力防守。</translation>
    </message>
    <message>
        <source>Oak Wand</source>
        <translation>橡木法杖</translation>
    </message>
    <message>
        <source>Ember Blade</source>
        <translation>余烬之刃</translation>
    </message>
    <message>
        <source>Storm Trident</source>
        <translation>风暴三叉戟</translation>
    </message>
    <message>
        <source>Dragonbone Wand</source>
        <translation>龙骨法杖</translation>
    </message>
    <message>
        <source>Starfall Scepter</source>
        <translation>星陨权杖</translation>
    </message>
    <message>
        <source>Travel Coat</source>
        <translation>旅行外套</translation>
    </message>
    <message>
        <source>Scale Mail</source>
        <translation>鳞甲</translation>
    </message>
    <message>
        <source>Runic Plate</source>
        <translation>符文板甲</translation>
    </message>
    <message>
        <source>Sun Mantle</source>
        <translation>太阳斗篷</translation>
    </message>
    <message>
        <source>Astral Aegis</source>
        <translation>星界神盾</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>幸运草</translation>
    </message>
    <message>
        <source>Merchant Ring</source>
        <translation>商人戒指</translation>
    </message>
    <message>
        <source>Mana Prism</source>
        <translation>法力棱镜</translation>
    </message>
    <message>
        <source>Shadow Dice</source>
        <translation>暗影骰子</translation>
    </message>
    <message>
        <source>Eon Glass</source>
        <translation>永世沙漏</translation>
    </message>
    <message>
        <source>Spark Cat</source>
        <translation>火花猫</translation>
    </message>
    <message>
        <source>Guard Turtle</source>
        <translation>守护龟</translation>
    </message>
    <message>
        <source>Coin Fox</source>
        <translation>金币狐</translation>
    </message>
    <message>
        <source>Mana Owl</source>
        <translation>法力枭</translation>
    </message>
    <message>
        <source>Void Dragon</source>
        <translation>虚空龙</translation>
    </message>
    <message>
        <source>Starter Pack</source>
        <translation>新手卡包</translation>
    </message>
    <message>
        <source>Rare Pack</source>
        <translation>稀有卡包</translation>
    </message>
    <message>
        <source>Mythic Pack</source>
        <translation>神话卡包</translation>
    </message>
    <message>
        <source>Gear Pack</source>
        <translation>装备包</translation>
    </message>
    <message>
        <source>Relic Gear Pack</source>
        <translation>遗迹装备包</translation>
    </message>
    <message>
        <source>Cosmic Gear Pack</source>
        <translation>宇宙装备包</translation>
    </message>
    <message>
        <source>Small Egg</source>
        <translation>小蛋</translation>
    </message>
    <message>
        <source>Glowing Egg</source>
        <translation>发光的蛋</translation>
    </message>
    <message>
        <source>Void Egg</source>
        <translation>虚空蛋</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>挥击</translation>
    </message>
    <message>
        <source>Flurry</source>
        <translation>乱舞</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>还击</translation>
    </message>
    <message>
        <source>Crystal Ward</source>
        <translation>水晶护体</translation>
    </message>
    <message>
        <source>Piercing Hex</source>
        <translation>穿刺邪咒</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>粉碎</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>征税</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收下</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>囤积</translation>
    </message>
    <message>
        <source>Gold Avalanche</source>
        <translation>黄金雪崩</translation>
    </message>
    <message>
        <source>Life Drain</source>
        <translation>生命汲取</translation>
    </message>
    <message>
        <source>Grave Rite</source>
        <translation>墓地仪式</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>幽暗</translation>
    </message>
    <message>
        <source>Totality</source>
        <translation>全蚀</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>荆条</translation>
    </message>
    <message>
        <source>Cards that block or heal also deal {amount} damage.</source>
        <translation>格挡或治疗的卡牌还会造成{amount}点伤害。</translation>
    </message>
    <message>
        <source>Defending deals damage.</source>
        <translation>防御也造成伤害。</translation>
    </message>
    <message>
        <source>Hot Edge</source>
        <translation>炽刃</translation>
    </message>
    <message>
        <source>Attacks that cost 1 also add {amount} Burn.</source>
        <translation>费用为1的攻击还会施加{amount}层灼烧。</translation>
    </message>
    <message>
        <source>Cheap attacks burn.</source>
        <translation>低费攻击附带灼烧。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Each turn’s first attack deals {amount}% more, past any shield.</source>
        <translation>每回合第一次攻击额外造成{amount}%伤害，无视护盾。</translation>
    </message>
    <message>
        <source>Opens with lightning.</source>
        <translation>以闪电开场。</translation>
    </message>
    <message>
        <source>Dragonfire</source>
        <translation>龙焰</translation>
    </message>
    <message>
        <source>A card that costs 2 or more adds {amount}% of its damage as Burn.</source>
        <translation>费用不低于 2 的牌附加相当于其伤害 {amount}% 的灼烧。</translation>
    </message>
    <message>
        <source>Costly cards burn.</source>
        <translation>高费卡牌附带灼烧。</translation>
    </message>
    <message>
        <source>Twin Star</source>
        <translation>双子星</translation>
    </message>
    <message>
        <source>Each turn, card number {amount} is cast twice.</source>
        <translation>每回合的第 {amount} 张牌生效两次。</translation>
    </message>
    <message>
        <source>Casts a card twice.</source>
        <translation>一张牌施放两次。</translation>
    </message>
    <message>
        <source>Noon Rest</source>
        <translation>午憩</translation>
    </message>
    <message>
        <source>At End Turn, each unspent energy gives block worth {amount}% of your max HP.</source>
        <translation>结束回合时，每点剩余能量提供相当于生命上限 {amount}% 的格挡。</translation>
    </message>
    <message>
        <source>Starwall</source>
        <translation>星墙</translation>
    </message>
    <message>
        <source>High Roller</source>
        <translation>豪赌</translation>
    </message>
    <message>
        <source>Stored Hours</source>
        <translation>储时</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy carries into the next turn.</source>
        <translation>最多 {amount} 点剩余能量可带入下回合。</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>曙光</translation>
    </message>
    <message>
        <source>Lingering</source>
        <translation>余韵</translation>
    </message>
    <message>
        <source>A card that uses up a status leaves {amount}% of it.</source>
        <translation>消耗状态的牌会留下其中的 {amount}%。</translation>
    </message>
    <message>
        <source>Burn deals 1 damage per stack when you end the turn, then drops by 1.</source>
        <translation>结束回合时，灼烧造成等于层数的伤害，然后减少 1。</translation>
    </message>
    <message>
        <source>Chill weakens the enemy’s next attack by 1 per stack, then drops by 1.</source>
        <translation>寒冷使敌人下次攻击减去其层数，然后减少 1。</translation>
    </message>
    <message>
        <source>Doom deals {damage} damage per stack when you end the turn, then drops by 1.</source>
        <translation>结束回合时，厄运每层造成 {damage} 点伤害，然后减少 1。</translation>
    </message>
    <message>
        <source>Battle Training</source>
        <translation>战斗训练</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>活力</translation>
    </message>
    <message>
        <source>Focus Core</source>
        <translation>专注核心</translation>
    </message>
    <message>
        <source>Guard Mastery</source>
        <translation>防御精通</translation>
    </message>
    <message>
        <source>Fortune Path</source>
        <translation>财运之路</translation>
    </message>
    <message>
        <source>Warlord</source>
        <translation>战神</translation>
    </message>
    <message>
        <source>Fortitude</source>
        <translation>坚韧</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>巫术</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>壁垒</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>横财</translation>
    </message>
    <message>
        <source>Energy Core</source>
        <translation>能量核心</translation>
    </message>
    <message>
        <source>Power Rune</source>
        <translation>力量符文</translation>
    </message>
    <message>
        <source>Armor Rune</source>
        <translation>护甲符文</translation>
    </message>
    <message>
        <source>Deal {damage} damage.</source>
        <translation>造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>Gain {block} block.</source>
        <translation>获得 {block} 点格挡。</translation>
    </message>
    <message>
        <source>Deal {damage} damage. Free.</source>
        <translation>造成 {damage} 点伤害。免费。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>汲取</translation>
    </message>
    <message>
        <source>Deal {damage}. Heal {heal}.</source>
        <translation>伤害 {damage}。治疗 {heal}。</translation>
    </message>
    <message>
        <source>Fury</source>
        <translation>狂怒</translation>
    </message>
    <message>
        <source>+{strength} attack this battle, then hit {damage}.</source>
        <translation>本场攻击 +{strength}，再造成 {damage} 点伤害。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Gain {block} block and +{stored_energy} max energy next turn.</source>
        <translation>格挡 {block}，下回合能量上限 +{stored_energy}。</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>Deal {damage}. Enemy loses {weaken} attack.</source>
        <translation>伤害 {damage}。敌人攻击 −{weaken}。</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>专注</translation>
    </message>
    <message>
        <source>Gain {block} block. Draw a card.</source>
        <translation>格挡 {block}。抽一张牌。</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>邪咒</translation>
    </message>
    <message>
        <source>Does nothing. Play it to remove it.</source>
        <translation>没有效果。打出即可摆脱它。</translation>
    </message>
    <message>
        <source>Goblin Gambler</source>
        <translation>哥布林赌徒</translation>
    </message>
    <message>
        <source>Shield Imp</source>
        <translation>持盾小鬼</translation>
    </message>
    <message>
        <source>Crystal Duelist</source>
        <translation>水晶剑客</translation>
    </message>
    <message>
        <source>Ladder Warden</source>
        <translation>天梯守卫</translation>
    </message>
    <message>
        <source>Crown Hydra</source>
        <translation>王冠九头蛇</translation>
    </message>
    <message>
        <source>Add {card}</source>
        <translation>加入{card}</translation>
    </message>
    <message>
        <source>+{damage} Strike Damage</source>
        <translation>打击伤害 +{damage}</translation>
    </message>
    <message>
        <source>All attack cards hit harder.</source>
        <translation>所有攻击牌伤害更高。</translation>
    </message>
    <message>
        <source>+{block} Block</source>
        <translation>格挡 +{block}</translation>
    </message>
    <message>
        <source>All block cards give more armor.</source>
        <translation>所有格挡牌提供更多护甲。</translation>
    </message>
    <message>
        <source>+{max_hp} Max HP</source>
        <translation>生命上限 +{max_hp}</translation>
    </message>
    <message>
        <source>Raise max HP by {max_hp} and heal {max_hp}.</source>
        <translation>生命上限提高 {max_hp}，并恢复 {max_hp} 点。</translation>
    </message>
    <message>
        <source>It deals your block as extra damage.</source>
        <translation>额外造成等同于你格挡的伤害。</translation>
    </message>
    <message>
        <source>It deals {amount} more for each card played this turn.</source>
        <translation>本回合每出一张牌，伤害 +{amount}。</translation>
    </message>
    <message>
        <source>It deals {amount} more to an enemy at half HP.</source>
        <translation>对半血敌人伤害 +{amount}。</translation>
    </message>
    <message>
        <source>It deals their poison as extra damage.</source>
        <translation>额外造成等同于其中毒的伤害。</translation>
    </message>
    <message>
        <source>Sunder</source>
        <translation>破甲</translation>
    </message>
    <message>
        <source>Reap</source>
        <translation>收割</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>毒牙</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>枯萎</translation>
    </message>
    <message>
        <source>Smog</source>
        <translation>毒雾</translation>
    </message>
    <message>
        <source>Brew</source>
        <translation>酿毒</translation>
    </message>
    <message>
        <source>Fester</source>
        <translation>溃烂</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>招架</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>猛撞</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>寒霜</translation>
    </message>
    <message>
        <source>Jab</source>
        <translation>刺拳</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>占卜</translation>
    </message>
    <message>
        <source>Pact</source>
        <translation>契约</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>终曲</translation>
    </message>
    <message>
        <source>Cellar Ooze</source>
        <translation>地窖软泥</translation>
    </message>
    <message>
        <source>Rat Brigand</source>
        <translation>鼠盗</translation>
    </message>
    <message>
        <source>Sporeling</source>
        <translation>孢子怪</translation>
    </message>
    <message>
        <source>Grinning Mimic</source>
        <translation>狞笑宝箱怪</translation>
    </message>
    <message>
        <source>Bone King</source>
        <translation>骸骨之王</translation>
    </message>
    <message>
        <source>Biting Tome</source>
        <translation>咬人魔典</translation>
    </message>
    <message>
        <source>Candle Wraith</source>
        <translation>烛火幽魂</translation>
    </message>
    <message>
        <source>Owl Scholar</source>
        <translation>猫头鹰学者</translation>
    </message>
    <message>
        <source>Clockwork Golem</source>
        <translation>发条魔像</translation>
    </message>
    <message>
        <source>Void Watcher</source>
        <translation>虚空之眼</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>风暴灯神</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>石像鬼</translation>
    </message>
    <message>
        <source>Star Archmage</source>
        <translation>星辰大法师</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>鼓舞</translation>
    </message>
    <message>
        <source>Gain {amount} attack each turn.</source>
        <translation>每回合获得 {amount} 点攻击。</translation>
    </message>
    <message>
        <source>Inflict {amount} poison each turn.</source>
        <translation>每回合施加 {amount} 层中毒。</translation>
    </message>
    <message>
        <source>Gain {amount} block each turn.</source>
        <translation>每回合获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Deal {amount} damage to whoever strikes you.</source>
        <translation>对攻击你的敌人造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Each card also deals {amount} damage.</source>
        <translation>每张牌另造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>瘴气</translation>
    </message>
    <message>
        <source>Aegis</source>
        <translation>神盾</translation>
    </message>
    <message>
        <source>Briar</source>
        <translation>棘刺</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>风暴</translation>
    </message>
    <message>
        <source>Wolf Tooth</source>
        <translation>狼牙</translation>
    </message>
    <message>
        <source>Start each fight with +{amount} attack.</source>
        <translation>每场战斗开始时攻击 +{amount}。</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>战鼓</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives +{amount} attack.</source>
        <translation>每回合每第四张牌使攻击 +{amount}。</translation>
    </message>
    <message>
        <source>Spyglass</source>
        <translation>望远镜</translation>
    </message>
    <message>
        <source>Enemies start with {amount} exposed.</source>
        <translation>敌人开场带有 {amount} 层易伤。</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>蝎子</translation>
    </message>
    <message>
        <source>Each hit of your attack cards adds {amount} poison.</source>
        <translation>攻击牌每次命中附加 {amount} 层中毒。</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <translation>沼泽蟾蜍</translation>
    </message>
    <message>
        <source>Enemies start with {amount} poison.</source>
        <translation>敌人开场带有 {amount} 层中毒。</translation>
    </message>
    <message>
        <source>Sealed Urn</source>
        <translation>封印之瓮</translation>
    </message>
    <message>
        <source>Poison never fades. Enemies start with {amount}.</source>
        <translation>中毒不再消退。敌人开场带有 {amount} 层。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Start each fight with {amount} block.</source>
        <translation>每场战斗开始时获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Turtle Shell</source>
        <translation>龟壳</translation>
    </message>
    <message>
        <source>Keep {amount}% of your block from turn to turn.</source>
        <translation>回合之间保留 {amount}% 的格挡。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>When you are struck, deal {amount}.</source>
        <translation>你受击时造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>三叉戟</translation>
    </message>
    <message>
        <source>Each card that gives block also deals {amount}.</source>
        <translation>每张提供格挡的牌另造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Enemies start with {amount} chill.</source>
        <translation>敌人开场带有 {amount} 层寒冷。</translation>
    </message>
    <message>
        <source>Paper Charm</source>
        <translation>纸符</translation>
    </message>
    <message>
        <source>Every fourth card of a turn gives {amount} block.</source>
        <translation>每回合每第四张牌提供 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Each card that costs 0 also deals {amount}.</source>
        <translation>每张 0 费牌另造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Long Scroll</source>
        <translation>长卷轴</translation>
    </message>
    <message>
        <source>At {amount}% of your HP or less, draw one more card each turn.</source>
        <translation>生命不高于 {amount}% 时，每回合多抽一张牌。</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Your first turn has +{amount} energy.</source>
        <translation>第一回合能量 +{amount}。</translation>
    </message>
    <message>
        <source>Twin Mask</source>
        <translation>双面面具</translation>
    </message>
    <message>
        <source>Against a boss, your first card is played twice.</source>
        <translation>对首领时，你的第一张牌生效两次。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Deal {amount} as each of your turns begins.</source>
        <translation>你的每个回合开始时造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>圣杯</translation>
    </message>
    <message>
        <source>Heal {amount} after each fight.</source>
        <translation>每场战斗后恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Witch Apple</source>
        <translation>女巫苹果</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <translation>凤凰蛋</translation>
    </message>
    <message>
        <source>The first time you die, revive with {amount} HP.</source>
        <translation>首次倒下时，以 {amount} 点生命复活。</translation>
    </message>
    <message>
        <source>Tool Kit</source>
        <translation>工具箱</translation>
    </message>
    <message>
        <source>Upgrade {amount} of your cards at random.</source>
        <translation>随机升级你的 {amount} 张牌。</translation>
    </message>
    <message>
        <source>Gains {amount} block on every other turn.</source>
        <translation>每隔一回合获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>Rests on one turn in three, then attacks for double plus {amount}.</source>
        <translation>每三回合休息一次，随后造成双倍再加 {amount} 的伤害。</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>诅咒</translation>
    </message>
    <message>
        <source>Its first attack puts {amount} Hex in your deck for the battle.</source>
        <translation>它的首次攻击会在本场战斗中往你的牌组塞入 {amount} 张邪咒。</translation>
    </message>
    <message>
        <source>It slips {amount} Hex into your deck.</source>
        <translation>它往你的牌组塞入了 {amount} 张邪咒。</translation>
    </message>
    <message>
        <source>Hitting it deals {amount} damage to you, unless it dies. You can block that.</source>
        <translation>它每挨一击而不倒，就对你造成 {amount} 点伤害。格挡可以吸收。</translation>
    </message>
    <message>
        <source>Its thorns deal {amount}.</source>
        <translation>它的荆棘造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Heals for the damage it deals you, up to {amount}.</source>
        <translation>按攻击对你造成的伤害恢复生命，最多 {amount} 点。</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>暴怒</translation>
    </message>
    <message>
        <source>At half its HP or less, it attacks for {amount} more.</source>
        <translation>生命不高于一半时，攻击提高 {amount}。</translation>
    </message>
    <message>
        <source>You draw {amount} card fewer on the first turn.</source>
        <translation>你第一回合少抽 {amount} 张牌。</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>{amount} damage of each attack passes through your block.</source>
        <translation>每次攻击有 {amount} 点伤害穿过你的格挡。</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>虹吸</translation>
    </message>
    <message>
        <source>An attack that hurts you takes {amount} energy from your next turn.</source>
        <translation>伤到你的攻击会使你下回合能量减少 {amount}。</translation>
    </message>
    <message>
        <source>It drains {amount} energy.</source>
        <translation>它吸走了 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>The first time it dies, it revives with {amount} HP.</source>
        <translation>首次倒下时，以 {amount} 点生命复活。</translation>
    </message>
    <message>
        <source>It rises again with {amount} HP!</source>
        <translation>它以 {amount} 点生命复活了！</translation>
    </message>
    <message>
        <source>Get it down to {hp} HP by round {round} to recruit it. It runs off if anyone faints.</source>
        <translation>在 {round} 回合内把它的生命降到 {hp} 或以下，就能打动它。只要有精灵倒下，它就会跑掉。</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>急性子</translation>
    </message>
    <message>
        <source>Uses Burst as soon as it is ready.</source>
        <translation>爆发一就绪就使用。</translation>
    </message>
    <message>
        <source>Like the tide</source>
        <translation>如同潮汐</translation>
    </message>
    <message>
        <source>Goes Strike, Guard, Burst, and round again.</source>
        <translation>按打击、防御、爆发的顺序循环。</translation>
    </message>
    <message>
        <source>Hot-headed</source>
        <translation>暴脾气</translation>
    </message>
    <message>
        <source>Strikes, but repays a big move with one in the next round.</source>
        <translation>平时用打击，挨了大招下回合就用大招回敬。</translation>
    </message>
    <message>
        <source>Doting</source>
        <translation>溺爱</translation>
    </message>
    <message>
        <source>Heals as soon as a creature is under half HP.</source>
        <translation>精灵一低于半血就治疗。</translation>
    </message>
    <message>
        <source>Copycat</source>
        <translation>模仿者</translation>
    </message>
    <message>
        <source>Does whatever you did in the last round.</source>
        <translation>重复你上一回合的行动。</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>谨慎</translation>
    </message>
    <message>
        <source>Guards while your Burst is charged, but never twice in a row.</source>
        <translation>你的爆发充能完毕时就防御，但不会连续两次。</translation>
    </message>
    <message>
        <source>Shifty</source>
        <translation>滑头</translation>
    </message>
    <message>
        <source>Flees a type that beats his, but never twice in a row.</source>
        <translation>遇到克制自己的属性就换下，但不会连续两次。</translation>
    </message>
    <message>
        <source>Showy</source>
        <translation>爱炫耀</translation>
    </message>
    <message>
        <source>Opens with each signature move, then Bursts when she can.</source>
        <translation>每只精灵先用绝招，之后一有机会就爆发。</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>读心者</translation>
    </message>
    <message>
        <source>Expects your Burst, or else your signature move, and answers it.</source>
        <translation>预判你的爆发或绝招，并加以应对。</translation>
    </message>
    <message>
        <source>Busy as a bee</source>
        <translation>勤劳小蜜蜂</translation>
    </message>
    <message>
        <source>Strikes three times, and makes a big move in every fourth round.</source>
        <translation>先打击三次，每到第四回合就出大招。</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>有耐心</translation>
    </message>
    <message>
        <source>Guards in odd rounds, and hits as hard as he can in even ones.</source>
        <translation>单数回合防御，双数回合全力攻击。</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>坐不住</translation>
    </message>
    <message>
        <source>Switches in every third round.</source>
        <translation>每三回合换一次精灵。</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>照本宣科</translation>
    </message>
    <message>
        <source>Uses each learned move that is ready, then Burst, then Strike.</source>
        <translation>先用已就绪的习得招式，再用爆发，最后用打击。</translation>
    </message>
    <message>
        <source>Slow cooker</source>
        <translation>文火慢炖</translation>
    </message>
    <message>
        <source>Strikes, and saves the big moves until you are under half HP.</source>
        <translation>平时用打击，等你低于半血才出大招。</translation>
    </message>
    <message>
        <source>Storm chaser</source>
        <translation>追风者</translation>
    </message>
    <message>
        <source>Makes a big move only after you Guard, Heal or switch.</source>
        <translation>只在你防御、治疗或换精灵之后出大招。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>观星者</translation>
    </message>
    <message>
        <source>Switches to a type that beats yours, but never twice in a row.</source>
        <translation>换上克制你的属性，但不会连续两次。</translation>
    </message>
    <message>
        <source>Deep diver</source>
        <translation>深潜者</translation>
    </message>
    <message>
        <source>Makes a big move when she can, and Guards after each.</source>
        <translation>一有机会就出大招，之后必定防御。</translation>
    </message>
    <message>
        <source>Quick study</source>
        <translation>一学就会</translation>
    </message>
    <message>
        <source>Expects your last move again, or else a Strike, and answers it.</source>
        <translation>预判你会重复上一招，否则预判打击，并加以应对。</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>烧伤</translation>
    </message>
    <message>
        <source>A burn costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>烧伤每回合损失生命上限的 {harm}%，持续 {rounds} 回合。</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>困倦</translation>
    </message>
    <message>
        <source>A drowsy creature deals {weakness}% less, for {rounds} rounds.</source>
        <translation>困倦的精灵伤害降低 {weakness}%，持续 {rounds} 回合。</translation>
    </message>
    <message>
        <source>Hits, and leaves a burn.</source>
        <translation>攻击并造成烧伤。</translation>
    </message>
    <message>
        <source>Sap Drain</source>
        <translation>汲取树液</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>海市蜃楼</translation>
    </message>
    <message>
        <source>Hits first, and dodges this round’s attack.</source>
        <translation>先手攻击，并闪避本回合的攻击。</translation>
    </message>
    <message>
        <source>Soul Feast</source>
        <translation>灵魂盛宴</translation>
    </message>
    <message>
        <source>Hits hard, and before any other attack.</source>
        <translation>重击，且先于任何其他攻击。</translation>
    </message>
    <message>
        <source>Slow tortoise with a live volcano for a shell.</source>
        <translation>背着活火山的慢吞吞的乌龟。</translation>
    </message>
    <message>
        <source>Hot Shell</source>
        <translation>灼热甲壳</translation>
    </message>
    <message>
        <source>Eruption</source>
        <translation>喷发</translation>
    </message>
    <message>
        <source>Bouncy toadstool that puts its rivals to sleep.</source>
        <translation>蹦蹦跳跳的蘑菇，能让对手入睡。</translation>
    </message>
    <message>
        <source>Soft Cap</source>
        <translation>柔软菌盖</translation>
    </message>
    <message>
        <source>Sleep Spores</source>
        <translation>催眠孢子</translation>
    </message>
    <message>
        <source>Hits, and makes the rival drowsy.</source>
        <translation>攻击并使对手困倦。</translation>
    </message>
    <message>
        <source>Gentle sky whale that brings its own rain.</source>
        <translation>自带雨水的温柔天空鲸。</translation>
    </message>
    <message>
        <source>Ebb Tide</source>
        <translation>退潮</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>倾盆大雨</translation>
    </message>
    <message>
        <source>Deals {amount}% more at half HP or less.</source>
        <translation>生命不高于一半时伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round.</source>
        <translation>每回合恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Hits, and regains {amount}% of the damage.</source>
        <translation>攻击并恢复伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Its counters deal {amount}% more.</source>
        <translation>反击伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP.</source>
        <translation>击倒对手时恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Whoever uses Strike on it loses {amount}% HP.</source>
        <translation>对它使用打击的一方损失 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Hits, and takes {amount}% HP from the bench.</source>
        <translation>攻击，并使替补损失 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Takes {amount}% less from a Burst.</source>
        <translation>受到爆发的伤害降低 {amount}%。</translation>
    </message>
    <message>
        <source>Regains {amount}% HP when it switches out.</source>
        <translation>换下时恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Hits, and restores {amount}% HP to its squad.</source>
        <translation>攻击，并为全队恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Hooded serpent that no guard can stop.</source>
        <translation>任何防御都挡不住的眼镜蛇。</translation>
    </message>
    <message>
        <source>Needle Fang</source>
        <translation>针牙</translation>
    </message>
    <message>
        <source>Its attacks ignore a guard.</source>
        <translation>攻击无视防御。</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>日蚀</translation>
    </message>
    <message>
        <source>Takes {cut}% of the rival’s remaining HP.</source>
        <translation>削去对手当前生命的 {cut}%。</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>南瓜田</translation>
    </message>
    <message>
        <source>I only know one trick, but it is a big one!</source>
        <translation>我只会一招，但这招可厉害了！</translation>
    </message>
    <message>
        <source>Time to learn a second trick.</source>
        <translation>该学第二招了。</translation>
    </message>
    <message>
        <source>Coral Cove</source>
        <translation>珊瑚湾</translation>
    </message>
    <message>
        <source>In, out and crash. The sea never tires of it.</source>
        <translation>涨潮，退潮，拍岸。大海从不厌倦。</translation>
    </message>
    <message>
        <source>The tide goes out. It will be back.</source>
        <translation>潮水退了，但还会再来。</translation>
    </message>
    <message>
        <source>Cinder Forge</source>
        <translation>炉渣锻坊</translation>
    </message>
    <message>
        <source>Go on, hit me. See what happens.</source>
        <translation>来啊，打我试试。</translation>
    </message>
    <message>
        <source>Ha! Now that is how to strike iron.</source>
        <translation>哈！打铁就该这么打。</translation>
    </message>
    <message>
        <source>Toadstool Glade</source>
        <translation>蘑菇林地</translation>
    </message>
    <message>
        <source>Not one scratch on my darlings, please.</source>
        <translation>请别让我的宝贝们受一点伤。</translation>
    </message>
    <message>
        <source>Hush now, darlings. We will have tea.</source>
        <translation>乖，宝贝们，我们喝茶去。</translation>
    </message>
    <message>
        <source>Crystal Hollow</source>
        <translation>水晶洞窟</translation>
    </message>
    <message>
        <source>After you. After you. After you.</source>
        <translation>你先请。你先请。你先请。</translation>
    </message>
    <message>
        <source>Well done. Well done. Well done.</source>
        <translation>干得好。干得好。干得好。</translation>
    </message>
    <message>
        <source>Frostgate</source>
        <translation>霜之门</translation>
    </message>
    <message>
        <source>I see that Burst of yours. Try it.</source>
        <translation>你的爆发我看得一清二楚。试试看。</translation>
    </message>
    <message>
        <source>Even a wall of ice melts in the end.</source>
        <translation>冰墙也终有融化的一天。</translation>
    </message>
    <message>
        <source>Mirage Dunes</source>
        <translation>幻影沙丘</translation>
    </message>
    <message>
        <source>Aim where I will be, and not where I am.</source>
        <translation>瞄准我将去的地方，而不是我所在的地方。</translation>
    </message>
    <message>
        <source>So you found me after all.</source>
        <translation>终究还是被你找到了。</translation>
    </message>
    <message>
        <source>Moonlit Yard</source>
        <translation>月光庭院</translation>
    </message>
    <message>
        <source>Why save the best for last?</source>
        <translation>何必把最好的留到最后？</translation>
    </message>
    <message>
        <source>And the curtain falls. Bravo!</source>
        <translation>帷幕落下。精彩！</translation>
    </message>
    <message>
        <source>Sky Temple</source>
        <translation>天空神殿</translation>
    </message>
    <message>
        <source>Everyone reaches for their best move. Will you?</source>
        <translation>人人都想用最强的一招。你呢？</translation>
    </message>
    <message>
        <source>I never saw that coming. The title is yours.</source>
        <translation>这我可没料到。冠军是你的了。</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>the Lamplighter</source>
        <translation>点灯人</translation>
    </message>
    <message>
        <source>Old Lamp</source>
        <translation>旧灯</translation>
    </message>
    <message>
        <source>Start each fight with a wisp.</source>
        <translation>每场战斗开始时拥有一团灵火。</translation>
    </message>
    <message>
        <source>When your turn ends, each wisp deals {wisp} damage to your target. At most {most_wisps} can burn at once.</source>
        <translation>你的回合结束时，每团灵火对目标造成 {wisp} 点伤害。最多可有 {most_wisps} 团。</translation>
    </message>
    <message>
        <source>Your wisps grow by {amount}.</source>
        <translation>你的灵火增加 {amount}。</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>Each wisp gives {amount} block each turn.</source>
        <translation>每团灵火每回合提供 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <translation>灯油</translation>
    </message>
    <message>
        <source>Each wisp deals {amount} more damage.</source>
        <translation>每团灵火伤害 +{amount}。</translation>
    </message>
    <message>
        <source>Vigil</source>
        <translation>守夜</translation>
    </message>
    <message>
        <source>Light a wisp each turn.</source>
        <translation>每回合点燃一团灵火。</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>烽火</translation>
    </message>
    <message>
        <source>Your wisps strike once more.</source>
        <translation>你的灵火多攻击一次。</translation>
    </message>
    <message>
        <source>Rekindle</source>
        <translation>复燃</translation>
    </message>
    <message>
        <source>After you spend wisps, light {amount}.</source>
        <translation>消耗灵火后，点燃 {amount} 团。</translation>
    </message>
    <message>
        <source>Afterglow</source>
        <translation>余晖</translation>
    </message>
    <message>
        <source>Gain {amount} block for each wisp you spend.</source>
        <translation>每消耗一团灵火，获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>黑猫</translation>
    </message>
    <message>
        <source>When you gain a Hex, deal {amount} damage to all.</source>
        <translation>获得邪咒时，对全体造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Grimoire</source>
        <translation>魔典</translation>
    </message>
    <message>
        <source>When you draw a Hex, gain {amount} block and draw again.</source>
        <translation>抽到邪咒时，获得 {amount} 点格挡并再抽一张。</translation>
    </message>
    <message>
        <source>Coven</source>
        <translation>巫会</translation>
    </message>
    <message>
        <source>A Hex that you play deals {amount} damage and returns its energy.</source>
        <translation>打出的邪咒造成 {amount} 点伤害并返还能量。</translation>
    </message>
    <message>
        <source>Spend your wisps.</source>
        <translation>消耗你的灵火。</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp.</source>
        <translation>每团灵火使伤害 +{amount}。</translation>
    </message>
    <message>
        <source>Gain {amount} more for each wisp.</source>
        <translation>每团灵火再获得 {amount} 点。</translation>
    </message>
    <message>
        <source>It deals {amount} more for each wisp spent.</source>
        <translation>每消耗过一团灵火，伤害 +{amount}。</translation>
    </message>
    <message>
        <source>It deals {amount} more for each Hex you have.</source>
        <translation>每张邪咒使伤害 +{amount}。</translation>
    </message>
    <message>
        <source>Gain {amount} more for each Hex you have.</source>
        <translation>每张邪咒再获得 {amount} 点。</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Lampshade</source>
        <translation>灯罩</translation>
    </message>
    <message>
        <source>Beckon</source>
        <translation>召唤</translation>
    </message>
    <message>
        <source>Your wisps strike now.</source>
        <translation>你的灵火立即攻击。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>灯会</translation>
    </message>
    <message>
        <source>Then double your wisps.</source>
        <translation>然后灵火翻倍。</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Snuff</source>
        <translation>吹熄</translation>
    </message>
    <message>
        <source>Tinder</source>
        <translation>火绒</translation>
    </message>
    <message>
        <source>Scorch</source>
        <translation>炙烤</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Long Wick</source>
        <translation>长灯芯</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Jinx</source>
        <translation>诅咒</translation>
    </message>
    <message>
        <source>Salt Circle</source>
        <translation>盐圈</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>低语</translation>
    </message>
    <message>
        <source>Pyre</source>
        <translation>焚堆</translation>
    </message>
    <message>
        <source>Burn the Hexes in your piles.</source>
        <translation>烧毁牌堆中的邪咒。</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>护符</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>魔时</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>虚</translation>
    </message>
    <message>
        <source>Fast fire drake with sharp burst damage.</source>
        <translation>迅捷的火龙，爆发伤害凌厉。</translation>
    </message>
    <message>
        <source>Sturdy drake that heals better than the rest.</source>
        <translation>结实的龙，治疗能力无出其右。</translation>
    </message>
    <message>
        <source>Quick spirit with clean tempo and sharp counters.</source>
        <translation>敏捷的灵体，节奏利落，反击犀利。</translation>
    </message>
    <message>
        <source>Glass-cannon phantom with the hardest burst.</source>
        <translation>脆弱的幻影，爆发最为猛烈。</translation>
    </message>
    <message>
        <source>That is not an invitation. One starts with clash-arcade://street#</source>
        <translation>这不是邀请。邀请的开头是 clash-arcade://street#</translation>
    </message>
    <message>
        <source>That invitation is damaged or cut short. Ask for it again.</source>
        <translation>该邀请已损坏或不完整。请重新索取。</translation>
    </message>
    <message>
        <source>That invitation comes from a newer version of Clash Arcade.</source>
        <translation>该邀请来自更新版本的 Clash Arcade。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>Balanced brawler with a fast fireball.</source>
        <translation>攻守均衡，火球迅猛。</translation>
    </message>
    <message>
        <source>Lightning Rush</source>
        <translation>闪电突袭</translation>
    </message>
    <message>
        <source>Quick striker with a lightning rush dash.</source>
        <translation>出手飞快，突进如电。</translation>
    </message>
    <message>
        <source>Tankier fighter who freezes with an ice lance.</source>
        <translation>更加耐打，冰枪可冻结对手。</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>上勾拳</translation>
    </message>
    <message>
        <source>Flying kick</source>
        <translation>飞踢</translation>
    </message>
    <message>
        <source>Its wings turn the night sky red.</source>
        <translation>它的双翼将夜空染红。</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>炼狱</translation>
    </message>
    <message>
        <source>Its Burst leaves a burn.</source>
        <translation>爆发会造成烧伤。</translation>
    </message>
    <message>
        <source>A whole forest takes root on its back.</source>
        <translation>整片森林在它背上扎根。</translation>
    </message>
    <message>
        <source>Old Growth</source>
        <translation>古木成林</translation>
    </message>
    <message>
        <source>While it is out, its whole squad regains {amount}% HP each round.</source>
        <translation>在场时，全队每回合恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>It wears the northern lights as a veil.</source>
        <translation>它把极光当作面纱。</translation>
    </message>
    <message>
        <source>Mirror Veil</source>
        <translation>镜之纱</translation>
    </message>
    <message>
        <source>Its guard counters any attack.</source>
        <translation>防御可反击任何攻击。</translation>
    </message>
    <message>
        <source>Every lamp goes out where it passes.</source>
        <translation>它所过之处，灯火尽灭。</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <translation>灵魂收割</translation>
    </message>
    <message>
        <source>A knock-out restores {amount}% HP, and adds as much to its damage.</source>
        <translation>击倒对手时恢复 {amount}% 的生命，伤害也提高同样比例。</translation>
    </message>
    <message>
        <source>Maps have mistaken it for a mountain.</source>
        <translation>地图曾把它误标成一座山。</translation>
    </message>
    <message>
        <source>Molten Shell</source>
        <translation>熔岩甲壳</translation>
    </message>
    <message>
        <source>Whoever hits it loses {amount}% HP.</source>
        <translation>任何击中它的一方损失 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>It rules a kingdom that is fast asleep.</source>
        <translation>它统治着一个沉睡的王国。</translation>
    </message>
    <message>
        <source>Spore Cloud</source>
        <translation>孢子云</translation>
    </message>
    <message>
        <source>A Burst on it makes the attacker drowsy.</source>
        <translation>对它使用爆发的一方会变得困倦。</translation>
    </message>
    <message>
        <source>Thunder follows wherever it swims.</source>
        <translation>它游到哪里，雷声就跟到哪里。</translation>
    </message>
    <message>
        <source>Storm Surge</source>
        <translation>风暴潮</translation>
    </message>
    <message>
        <source>When it switches in, the rival loses {amount}% HP.</source>
        <translation>换上场时，对手失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>It swallows the light, and then the shadow.</source>
        <translation>它先吞下光，再吞下影。</translation>
    </message>
    <message>
        <source>Hollow Fang</source>
        <translation>空心牙</translation>
    </message>
    <message>
        <source>It ignores a guard, and regains {amount}% of the damage.</source>
        <translation>无视防御，并恢复伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Each of its tails is a wildfire.</source>
        <translation>它的每条尾巴都是一场野火。</translation>
    </message>
    <message>
        <source>Wild Heart</source>
        <translation>狂野之心</translation>
    </message>
    <message>
        <source>Its Burst recharges a round sooner, and deals {amount}% more.</source>
        <translation>爆发充能快一回合，伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Its horns were poured, not grown.</source>
        <translation>它的角不是长出来的，是浇铸出来的。</translation>
    </message>
    <message>
        <source>Forge Heat</source>
        <translation>熔炉之热</translation>
    </message>
    <message>
        <source>After each hit on it, it deals {amount}% more until it leaves.</source>
        <translation>每被击中一次，伤害提高 {amount}%，直到退场。</translation>
    </message>
    <message>
        <source>It clears a hedge, and takes the hedge along.</source>
        <translation>它跃过树篱，顺便把树篱也带走了。</translation>
    </message>
    <message>
        <source>Briar Crown</source>
        <translation>荆棘冠</translation>
    </message>
    <message>
        <source>It guards as it switches in, and its counters deal {amount}% more.</source>
        <translation>换上场时进入防御，且反击伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Every garden bows, and minds the sting.</source>
        <translation>座座花园向它行礼，也提防着它的刺。</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>蜂王浆</translation>
    </message>
    <message>
        <source>When it uses Guard, its whole squad regains {amount}% HP.</source>
        <translation>使用防御时，全队回复 {amount}% 生命。</translation>
    </message>
    <message>
        <source>Its palace of coral goes where it goes.</source>
        <translation>它走到哪里，珊瑚宫殿就跟到哪里。</translation>
    </message>
    <message>
        <source>Reef Armor</source>
        <translation>礁石铠甲</translation>
    </message>
    <message>
        <source>Takes {amount}% less from any hit.</source>
        <translation>受到的所有攻击伤害降低 {amount}%。</translation>
    </message>
    <message>
        <source>The sea freezes to make it a carpet.</source>
        <translation>大海结冰，为它铺成地毯。</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>极寒</translation>
    </message>
    <message>
        <source>It is immune to ailments, and its Burst chills the rival.</source>
        <translation>不会陷入异常，且爆发会使对手寒冷。</translation>
    </message>
    <message>
        <source>The tides follow its wings.</source>
        <translation>潮汐随它的翅膀起落。</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <translation>满月</translation>
    </message>
    <message>
        <source>Its learned moves recharge a round sooner, and deal {amount}% more.</source>
        <translation>习得招式充能快一回合，伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>New stars are born under its bell.</source>
        <translation>新的星辰在它的伞盖下诞生。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival at half HP or less.</source>
        <translation>对生命不高于一半的对手伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Thunder Flurry</source>
        <translation>雷霆乱舞</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>镰斩</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>震地</translation>
    </message>
    <message>
        <source>Falling Star</source>
        <translation>坠星</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>黑幕</translation>
    </message>
    <message>
        <source>The champion of the rooftops, who strikes from the dark.</source>
        <translation>来自暗处的屋顶之王。</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>市中心</translation>
    </message>
    <message>
        <source>Dawn Harbour</source>
        <translation>黎明港</translation>
    </message>
    <message>
        <source>Honey Meadow</source>
        <translation>蜂蜜草甸</translation>
    </message>
    <message>
        <source>Busy, busy, busy! No time to think.</source>
        <translation>忙呀忙呀忙！没空多想。</translation>
    </message>
    <message>
        <source>Ouch. So that is how a sting feels.</source>
        <translation>哎哟，原来被蜇是这种感觉。</translation>
    </message>
    <message>
        <source>Foggy Pier</source>
        <translation>迷雾码头</translation>
    </message>
    <message>
        <source>Wait for the bite. Then pull.</source>
        <translation>等鱼咬钩，再提竿。</translation>
    </message>
    <message>
        <source>You are the one that got away.</source>
        <translation>你就是那条溜走的大鱼。</translation>
    </message>
    <message>
        <source>Kite Cliffs</source>
        <translation>风筝崖</translation>
    </message>
    <message>
        <source>Keep up! The wind turns, and so do I.</source>
        <translation>跟上！风向一变，我也跟着变。</translation>
    </message>
    <message>
        <source>Aw, my string snapped.</source>
        <translation>哎呀，我的线断了。</translation>
    </message>
    <message>
        <source>Gear Works</source>
        <translation>齿轮工坊</translation>
    </message>
    <message>
        <source>I have read the manual. Twice.</source>
        <translation>我读过手册了。两遍。</translation>
    </message>
    <message>
        <source>That was not in the manual.</source>
        <translation>手册里可没写这个。</translation>
    </message>
    <message>
        <source>Lantern Market</source>
        <translation>灯笼夜市</translation>
    </message>
    <message>
        <source>First a slow simmer, then the flame!</source>
        <translation>先小火慢炖，再大火爆炒！</translation>
    </message>
    <message>
        <source>Delicious. Come back hungry.</source>
        <translation>美味。下次饿着肚子来。</translation>
    </message>
    <message>
        <source>Thunder Peak</source>
        <translation>雷鸣峰</translation>
    </message>
    <message>
        <source>Take a breath, and the lightning finds you.</source>
        <translation>你一喘气，闪电就会找上你。</translation>
    </message>
    <message>
        <source>What a storm! I would chase it again.</source>
        <translation>好一场风暴！我还想再追一次。</translation>
    </message>
    <message>
        <source>Star Garden</source>
        <translation>星辰花园</translation>
    </message>
    <message>
        <source>Every star has one that outshines it.</source>
        <translation>每颗星之外，总有更亮的星。</translation>
    </message>
    <message>
        <source>I must redraw my charts.</source>
        <translation>我得重画星图了。</translation>
    </message>
    <message>
        <source>Sunken Ruins</source>
        <translation>沉没遗迹</translation>
    </message>
    <message>
        <source>Dive deep, then come up for air.</source>
        <translation>深深潜下去，再浮上来换气。</translation>
    </message>
    <message>
        <source>You are the find of the century.</source>
        <translation>你是本世纪最大的发现。</translation>
    </message>
    <message>
        <source>Aurora Throne</source>
        <translation>极光王座</translation>
    </message>
    <message>
        <source>Show me a move once, and I own it.</source>
        <translation>招式只要让我看一次，就是我的了。</translation>
    </message>
    <message>
        <source>A new light rises. Wear it well.</source>
        <translation>新的光芒升起了。别辜负它。</translation>
    </message>
    <message>
        <source>Desert Highway</source>
        <translation>沙漠公路</translation>
    </message>
    <message>
        <source>Aurora Pass</source>
        <translation>极光山口</translation>
    </message>
    <message>
        <source>Storm Rooftop</source>
        <translation>风暴屋顶</translation>
    </message>
    <message>
        <source>Hold the direction away from the dummy as it kicks.</source>
        <translation>木桩踢腿时，按住远离它的方向。</translation>
    </message>
    <message>
        <source>The dummy blocks everything. Walk right up to it, and press Throw.</source>
        <translation>木桩会挡下所有攻击。贴近它，按投技。</translation>
    </message>
    <message>
        <source>Break a throw</source>
        <translation>拆投</translation>
    </message>
    <message>
        <source>Let the dummy grab you, and press Throw at once.</source>
        <translation>让木桩抓住你，然后立即按投技。</translation>
    </message>
    <message>
        <source>Anti-air</source>
        <translation>对空</translation>
    </message>
    <message>
        <source>Press Punch as the dummy comes down on you.</source>
        <translation>木桩向你落下时按拳。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Land a Kick from close up, and press Special just as it hits.</source>
        <translation>近身用脚命中，并在命中瞬间按必杀。</translation>
    </message>
    <message>
        <source>Land a Kick, and press Super just as it hits.</source>
        <translation>用脚命中，并在命中瞬间按超杀。</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Block after a hit</source>
        <translation>受击后格挡</translation>
    </message>
    <message>
        <source>Play back</source>
        <translation>回放录制</translation>
    </message>
    <message>
        <source>Fight back</source>
        <translation>还手</translation>
    </message>
    <message>
        <source>Allow Clash Arcade to use the camera in the system’s settings.</source>
        <translation>请在系统设置中允许 Clash Arcade 使用相机。</translation>
    </message>
    <message>
        <source>On macOS, only the installed app can ask for the camera. Paste the link, or open a picture of the code.</source>
        <translation>在 macOS 上，只有已安装的应用才能请求相机。请粘贴链接，或打开二维码图片。</translation>
    </message>
    <message>
        <source>The camera cannot start. Another program may be using it.</source>
        <translation>相机无法启动，可能正被其他程序使用。</translation>
    </message>
    <message>
        <source>The pictures on cards and buttons need an emoji font. Install Noto Color Emoji (on Debian and Ubuntu, fonts-noto-color-emoji), and start Clash Arcade again.</source>
        <translation>卡牌和按钮上的图案需要表情符号字体。请安装 Noto Color Emoji（Debian 和 Ubuntu 上为 fonts-noto-color-emoji），然后重新启动 Clash Arcade。</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>key</comment>
        <translation>回车</translation>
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
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translation>下</translation>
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
        <translation>小键盘 {key}</translation>
    </message>
    <message>
        <source>Player {number}: {action}</source>
        <translation>玩家 {number}：{action}</translation>
    </message>
    <message>
        <source>Explain the next thing</source>
        <translation>解释下一项</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>{host} cannot be found. Check the address and your network.</source>
        <translation>找不到 {host}。请检查地址和网络。</translation>
    </message>
    <message>
        <source>No server answers at {host}. Check the address.</source>
        <translation>{host} 没有服务器应答。请检查地址。</translation>
    </message>
    <message>
        <source>{host} offers no secure connection. If you trust the network, start the address with http://</source>
        <translation>{host} 不提供安全连接。如果你信任此网络，请在地址前加上 http://</translation>
    </message>
    <message>
        <source>The answer is over 1 MB, so it is not from a Clash Arcade server.</source>
        <translation>响应超过 1 MB，因此并非来自 Clash Arcade 服务器。</translation>
    </message>
    <message numerus="yes">
        <source>The server took over {n} seconds to answer.</source>
        <translation>
            <numerusform>服务器超过 {n} 秒未响应。</numerusform>
        </translation>
    </message>
    <message>
        <source>{host} cannot be reached. Check the address and your network.</source>
        <translation>无法连接 {host}。请检查地址和网络。</translation>
    </message>
    <message>
        <source>The server has had too many requests from your network.</source>
        <translation>服务器收到了太多来自你所在网络的请求。</translation>
    </message>
    <message>
        <source>The server had an error ({status}).</source>
        <translation>服务器自身出现故障（{status}）。</translation>
    </message>
    <message>
        <source>That is not a Clash Arcade server. Check the address, or sign in to the network.</source>
        <translation>这不是 Clash Arcade 服务器。请检查地址，或先登录网络。</translation>
    </message>
    <message>
        <source>leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>That picture is over 50 megapixels. Crop it to the QR code.</source>
        <translation>图片超过 5000 万像素。请裁剪到二维码部分。</translation>
    </message>
    <message>
        <source>That picture is damaged or cut short.</source>
        <translation>该图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>That file cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>该文件无法作为图片读取。请尝试 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Scan the code with this device&apos;s own camera app.</source>
        <translation>请用本设备自带的相机应用扫码。</translation>
    </message>
    <message>
        <source>No QR code was found in that picture.</source>
        <translation>图片中没有找到二维码。</translation>
    </message>
    <message>
        <source>The file is over {size} MB, more than an export may hold.</source>
        <translation>文件超过 {size} MB，超出了导出文件的上限。</translation>
    </message>
    <message>
        <source>The file comes from a newer version of Clash Arcade. Update to import it.</source>
        <translation>该文件来自更新版本的 Clash Arcade。请更新后再导入。</translation>
    </message>
    <message>
        <source>The file is damaged at line {line}, or is not an export.</source>
        <translation>文件第 {line} 行已损坏，或它不是导出文件。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not Clash Arcade progress.</source>
        <translation>文件已损坏，或不是 Clash Arcade 的进度。</translation>
    </message>
    <message>
        <source>The file holds a replay that cannot be used.</source>
        <translation>文件中有无法使用的回放。</translation>
    </message>
    <message>
        <source>The file is not Clash Arcade progress. Choose one made by Export.</source>
        <translation>该文件不是 Clash Arcade 的进度。请选择通过“导出”生成的文件。</translation>
    </message>
    <message>
        <source>The file is damaged: its version or its content is missing.</source>
        <translation>文件已损坏：缺少版本或内容。</translation>
    </message>
    <message>
        <source>The file is damaged: game {number} of its history cannot be read.</source>
        <translation>文件已损坏：无法读取其历史记录中的第 {number} 局。</translation>
    </message>
    <message>
        <source>The file is damaged: its content has changed since the export.</source>
        <translation>文件已损坏：内容在导出后被改动过。</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>This game has no replay.</source>
        <translation>本局不会留下回放。</translation>
    </message>
    <message>
        <source>The history comes from a newer version of Clash Arcade.</source>
        <translation>该历史记录来自更新版本的 Clash Arcade。</translation>
    </message>
    <message>
        <source>The history was damaged, and is rebuilt from your replays.</source>
        <translation>历史记录已损坏，将根据你的回放重建。</translation>
    </message>
    <message>
        <source>The {game} save comes from a newer version of Clash Arcade.</source>
        <translation>{game} 存档来自更新版本的 Clash Arcade。</translation>
    </message>
    <message>
        <source>The {game} save cannot be read.</source>
        <translation>无法读取 {game} 存档。</translation>
    </message>
    <message>
        <source>The {game} save is damaged and cannot be moved.</source>
        <translation>{game} 存档已损坏且无法移动。</translation>
    </message>
    <message>
        <source>The last good copy was loaded.</source>
        <translation>已载入最近一份完好的副本。</translation>
    </message>
    <message>
        <source>There was no good backup, so it starts over.</source>
        <translation>没有完好的副本，因此重新开始。</translation>
    </message>
    <message>
        <source>The {game} save was damaged.</source>
        <translation>{game} 存档曾损坏。</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>损坏的文件已保留为 {file}。</translation>
    </message>
    <message>
        <source>More of the {game} save has been recovered.</source>
        <translation>{game} 存档恢复了更多内容。</translation>
    </message>
    <message>
        <source>Part of the {game} save could not be used. The rest is kept.</source>
        <translation>{game} 存档的一部分不适用，其余已保留。</translation>
    </message>
    <message numerus="yes">
        <source>There were {n} more changes.</source>
        <translation>
            <numerusform>另有 {n} 处改动。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is set aside in the file.</source>
        <translation>“{name}”已在文件中搁置。</translation>
    </message>
    <message>
        <source>“{name}” is lowered to {amount}.</source>
        <translation>“{name}”已降至 {amount}。</translation>
    </message>
    <message>
        <source>“{name}” is taken from the backup.</source>
        <translation>“{name}”取自备份。</translation>
    </message>
    <message>
        <source>“{name}” starts afresh.</source>
        <translation>“{name}”重新开始。</translation>
    </message>
    <message>
        <source>“{name}” is back.</source>
        <translation>“{name}”已恢复。</translation>
    </message>
    <message>
        <source>Your run was repaired, and goes on.</source>
        <translation>你的冒险已修复，可以继续。</translation>
    </message>
    <message>
        <source>Your run could not go on, and was ended.</source>
        <translation>你的冒险无法继续，已被结束。</translation>
    </message>
    <message>
        <source>It is left untouched, and progress is not being saved.</source>
        <translation>该文件保持原样，当前进度不会保存。</translation>
    </message>
    <message>
        <source>Progress is not being saved: the disk is full or the profile folder is read-only.</source>
        <translation>进度未在保存：磁盘已满或个人资料文件夹为只读。</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} 是文件夹。请选择文件。</translation>
    </message>
    <message>
        <source>{file} cannot be read. Check that you are allowed to open it.</source>
        <translation>无法读取 {file}。请确认你有权打开它。</translation>
    </message>
    <message>
        <source>{file} cannot be found.</source>
        <translation>找不到 {file}。</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}和{last}</translation>
    </message>
    <message>
        <source>Against {friend}</source>
        <translation>对阵 {friend}</translation>
    </message>
    <message>
        <source>Against a friend</source>
        <translation>对阵好友</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>你的冒险</translation>
    </message>
    <message>
        <source>Earned on {day}</source>
        <translation>获得于 {day}</translation>
    </message>
    <message>
        <source>It unlocks {things}.</source>
        <translation>可解锁{things}。</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>achievements earned</comment>
        <translation>最近获得</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>即将达成</translation>
    </message>
    <message>
        <source>Across all games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>生涯</translation>
    </message>
    <message>
        <source>🔒 Locked</source>
        <translation>🔒 未解锁</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>{games} 局 {wins} 胜</translation>
    </message>
    <message>
        <source>Beat {beaten} of {faced}</source>
        <translation>{faced} 战 {beaten} 胜</translation>
    </message>
    <message>
        <source>Keep playing to meet it.</source>
        <translation>继续游玩即可遇见。</translation>
    </message>
    <message>
        <source>Games won with {subject}</source>
        <translation>使用{subject}获胜</translation>
    </message>
    <message>
        <source>Times you beat {subject}</source>
        <translation>击败{subject}的次数</translation>
    </message>
    <message>
        <source>{name} challenges you</source>
        <translation>{name} 向你发起挑战</translation>
    </message>
    <message>
        <source>A friend challenges you</source>
        <translation>好友向你发起挑战</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>无法打开这次冒险</translation>
    </message>
    <message>
        <source>{name}, {stage}: {hp} HP and {score} points. Final score: {goal}.</source>
        <translation>{name}，{stage}：生命 {hp}，得分 {score}。最终得分：{goal}。</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>对阵 {name}</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>第 {round} 轮</translation>
    </message>
    <message>
        <source>Battle {battle}</source>
        <translation>第 {battle} 战</translation>
    </message>
    <message>
        <source>Floor {floor}</source>
        <translation>第 {floor} 层</translation>
    </message>
    <message>
        <source>Fight {fight}</source>
        <translation>第 {fight} 战</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>{game}: {result}</source>
        <translation>{game}：{result}</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last {n} games.</source>
        <translation>
            <numerusform>最近 {n} 局中你赢了 {wins} 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>You won {wins} of your last {count} games, and {earlier} of the {count} before.</source>
        <translation>最近 {count} 局中你赢了 {wins} 局，此前 {count} 局中赢了 {earlier} 局。</translation>
    </message>
    <message>
        <source>It comes from a newer version of Clash Arcade.</source>
        <translation>它来自更新版本的 Clash Arcade。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>不分胜负！</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>你战胜了幽灵！</translation>
    </message>
    <message>
        <source>The ghost stays ahead</source>
        <translation>幽灵仍然领先</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>你战胜了 {name}！</translation>
    </message>
    <message>
        <source>{name} stays ahead</source>
        <translation>{name} 仍然领先</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>冒险结束</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>战败</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>Stopped by {enemy}</source>
        <translation>败给了{enemy}</translation>
    </message>
    <message>
        <source>Lv {level}</source>
        <translation>{level} 级</translation>
    </message>
    <message>
        <source>Final deck</source>
        <translation>最终牌组</translation>
    </message>
    <message>
        <source>Hero and final deck</source>
        <translation>英雄与最终牌组</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Where: {place}</source>
        <translation>地点：{place}</translation>
    </message>
    <message>
        <source>Tower cards</source>
        <translation>高塔卡牌</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>遗物</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Tower enemies</source>
        <translation>高塔敌人</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>英雄</translation>
    </message>
    <message numerus="yes">
        <source>{n} days left</source>
        <translation>
            <numerusform>还剩 {n} 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hours left</source>
        <translation>
            <numerusform>还剩 {n} 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minutes left</source>
        <translation>
            <numerusform>还剩 {n} 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>{creature} evolves into it at level {level}.</source>
        <translation>由 {creature} 在 {level} 级时进化而来。</translation>
    </message>
    <message>
        <source>HP {hp} · Strike {attack} · Burst {burst} · Speed {speed}</source>
        <translation>生命 {hp} · 打击 {attack} · 爆发 {burst} · 速度 {speed}</translation>
    </message>
    <message>
        <source>In the League</source>
        <translation>联盟中</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>训练家</translation>
    </message>
    <message>
        <source>League moves</source>
        <translation>联盟招式</translation>
    </message>
    <message>
        <source>League items</source>
        <translation>联盟道具</translation>
    </message>
    <message>
        <source>Your fighter.</source>
        <translation>你的角色。</translation>
    </message>
    <message>
        <source>Your rival, who has the same moves as you.</source>
        <translation>你的对手，招式与你相同。</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Beat Vexa, {health} health left</source>
        <translation>击败 Vexa，剩余 {health} 点生命</translation>
    </message>
    <message>
        <source>Lost to Vexa</source>
        <translation>败给 Vexa</translation>
    </message>
    <message>
        <source>Drew with Vexa</source>
        <translation>与 Vexa 战平</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>每日天梯</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>每日联盟</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>a run</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>继续 {game}</translation>
    </message>
    <message>
        <source>Saved progress</source>
        <translation>已存进度</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>未完成的冒险</translation>
    </message>
    <message>
        <source>{hp} HP</source>
        <translation>生命 {hp}</translation>
    </message>
    <message>
        <source>Moves: {count}</source>
        <translation>步数：{count}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} 分</translation>
    </message>
    <message>
        <source>Achievement earned: {names}</source>
        <translation>获得成就：{names}</translation>
    </message>
    <message>
        <source>Under tournament rules</source>
        <translation>锦标赛规则下</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>Crown claimed!</source>
        <translation>夺得王冠！</translation>
    </message>
    <message>
        <source>The summit is yours!</source>
        <translation>你登上了塔顶！</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>你是冠军！</translation>
    </message>
    <message>
        <source>Sorry to Interrupt</source>
        <translation>打扰一下</translation>
    </message>
    <message>
        <source>Stagger enemies {goal} times in one run.</source>
        <translation>在一次冒险中使敌人踉跄 {goal} 次。</translation>
    </message>
    <message>
        <source>Not a Scratch</source>
        <translation>毫发无伤</translation>
    </message>
    <message>
        <source>Win {goal} rounds in a row without losing HP to an attack.</source>
        <translation>连胜 {goal} 轮，且不被任何攻击打穿。</translation>
    </message>
    <message>
        <source>Slow Cooker</source>
        <translation>文火慢炖</translation>
    </message>
    <message>
        <source>Let Burn finish {goal} enemies in one run.</source>
        <translation>在一次冒险中用灼烧终结 {goal} 个敌人。</translation>
    </message>
    <message>
        <source>The Cold Shoulder</source>
        <translation>冷若冰霜</translation>
    </message>
    <message>
        <source>Stack {goal} Chill on one enemy.</source>
        <translation>在一个敌人身上叠加 {goal} 层寒冷。</translation>
    </message>
    <message>
        <source>One of Everything</source>
        <translation>样样都来</translation>
    </message>
    <message>
        <source>Have Burn, Chill and Doom on an enemy at once.</source>
        <translation>让一个敌人同时带有灼烧、寒冷和厄运。</translation>
    </message>
    <message>
        <source>For Whom the Bell Tolls</source>
        <translation>丧钟为谁而鸣</translation>
    </message>
    <message>
        <source>Let Doom finish a boss.</source>
        <translation>用厄运终结一个首领。</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>玻璃大炮</translation>
    </message>
    <message>
        <source>Beat a boss without playing a card that blocks.</source>
        <translation>不打出任何格挡牌，击败一个首领。</translation>
    </message>
    <message>
        <source>A Short Reign</source>
        <translation>短命王朝</translation>
    </message>
    <message>
        <source>Beat a boss within {turns} turns.</source>
        <translation>在 {turns} 回合内击败一个首领。</translation>
    </message>
    <message>
        <source>Regime Change</source>
        <translation>改朝换代</translation>
    </message>
    <message>
        <source>Beat each of the {goal} bosses.</source>
        <translation>击败全部 {goal} 个首领。</translation>
    </message>
    <message>
        <source>On the Board</source>
        <translation>旗开得胜</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>赢得任意一局。</translation>
    </message>
    <message>
        <source>A Pocketful of Tokens</source>
        <translation>满兜游戏币</translation>
    </message>
    <message>
        <source>Win in {goal} different games or modes.</source>
        <translation>在 {goal} 种不同的游戏或模式中获胜。</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>幽灵猎手</translation>
    </message>
    <message>
        <source>Take on a friend’s run, and beat its score.</source>
        <translation>挑战好友的冒险，并超过其得分。</translation>
    </message>
    <message>
        <source>Casting Call</source>
        <translation>全员登场</translation>
    </message>
    <message>
        <source>Win with {goal} different creatures and fighters.</source>
        <translation>使用 {goal} 种不同的精灵和角色获胜。</translation>
    </message>
    <message>
        <source>Rogues’ Gallery</source>
        <translation>恶人图鉴</translation>
    </message>
    <message>
        <source>Beat {goal} different rivals, in any games.</source>
        <translation>在任意游戏中击败 {goal} 个不同的对手。</translation>
    </message>
    <message>
        <source>The Grand Tour</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>造成伤害</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>最佳回合</translation>
    </message>
    <message>
        <source>Damage blocked</source>
        <translation>格挡伤害</translation>
    </message>
    <message>
        <source>Cards played</source>
        <translation>出牌数</translation>
    </message>
    <message>
        <source>Hits landed</source>
        <translation>命中次数</translation>
    </message>
    <message>
        <source>Hits in a row</source>
        <translation>连续命中</translation>
    </message>
    <message>
        <source>Heavy Is the Head</source>
        <translation>欲戴王冠</translation>
    </message>
    <message>
        <source>Win all {goal} battles, and claim the crown.</source>
        <translation>赢下全部 {goal} 场战斗，夺得王冠。</translation>
    </message>
    <message>
        <source>Showstopper</source>
        <translation>技惊四座</translation>
    </message>
    <message>
        <source>Deal {goal} damage in one turn.</source>
        <translation>在一个回合内造成 {goal} 点伤害。</translation>
    </message>
    <message>
        <source>All Bark, No Bite</source>
        <translation>纸老虎</translation>
    </message>
    <message>
        <source>Take {goal} off one enemy’s attack with Venom.</source>
        <translation>用毒液使一个敌人的攻击降低 {goal} 点。</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>滴水不漏</translation>
    </message>
    <message>
        <source>Win {goal} battles in one climb without losing HP to an attack.</source>
        <translation>在一次攀登中赢下 {goal} 场战斗，且不被任何攻击打穿。</translation>
    </message>
    <message>
        <source>Travelling Light</source>
        <translation>轻装上阵</translation>
    </message>
    <message>
        <source>Win all {goal} battles without adding a card.</source>
        <translation>不添加任何卡牌，赢下全部 {goal} 场战斗。</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>千钧一发</translation>
    </message>
    <message>
        <source>Claim the crown with {hp} HP or less.</source>
        <translation>以不超过 {hp} 点生命夺得王冠。</translation>
    </message>
    <message>
        <source>Two Rungs at a Time</source>
        <translation>三步并作两步</translation>
    </message>
    <message>
        <source>Claim the crown within {turns} turns.</source>
        <translation>在 {turns} 回合内夺得王冠。</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>家常便饭</translation>
    </message>
    <message>
        <source>Win the Daily Ladder on {goal} different days.</source>
        <translation>在 {goal} 个不同的日子赢得每日天梯。</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>高处不胜寒</translation>
    </message>
    <message>
        <source>Claim the crown of Ladder {goal}.</source>
        <translation>夺得天梯 {goal} 的王冠。</translation>
    </message>
    <message>
        <source>A Foot in the Door</source>
        <translation>初窥门径</translation>
    </message>
    <message>
        <source>Finish a climb that gets past the first floor.</source>
        <translation>完成一次通过第一层的攀登。</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>再接再厉</translation>
    </message>
    <message>
        <source>Finish a second climb.</source>
        <translation>完成第二次攀登。</translation>
    </message>
    <message>
        <source>A Light in the Window</source>
        <translation>窗中灯火</translation>
    </message>
    <message>
        <source>Finish a third climb.</source>
        <translation>完成第三次攀登。</translation>
    </message>
    <message>
        <source>A Key of Your Own</source>
        <translation>专属钥匙</translation>
    </message>
    <message>
        <source>Finish a fourth climb.</source>
        <translation>完成第四次攀登。</translation>
    </message>
    <message>
        <source>Part of the Furniture</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Finish a fifth climb.</source>
        <translation>完成第五次攀登。</translation>
    </message>
    <message>
        <source>A Bone to Pick</source>
        <translation>硬骨头</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal}.</source>
        <translation>击败第 {goal} 层的首领。</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Play {goal} cards in one turn.</source>
        <translation>在一个回合内打出 {goal} 张牌。</translation>
    </message>
    <message>
        <source>Power Trip</source>
        <translation>神通广大</translation>
    </message>
    <message>
        <source>Have {goal} powers active in one fight.</source>
        <translation>在一场战斗中让 {goal} 个能力同时生效。</translation>
    </message>
    <message>
        <source>Big Game Hunter</source>
        <translation>巨兽猎人</translation>
    </message>
    <message>
        <source>Beat {goal} elites in one climb.</source>
        <translation>在一次攀登中击败 {goal} 个精英。</translation>
    </message>
    <message>
        <source>Double, Double</source>
        <translation>毒上加毒</translation>
    </message>
    <message>
        <source>Stack {goal} poison on one enemy.</source>
        <translation>在一个敌人身上叠加 {goal} 层中毒。</translation>
    </message>
    <message>
        <source>Another Brick</source>
        <translation>铜墙铁壁</translation>
    </message>
    <message>
        <source>Hold {goal} block at once.</source>
        <translation>同时拥有 {goal} 点格挡。</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜猫子</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} without ever sleeping.</source>
        <translation>一次也不睡觉，击败第 {goal} 层的首领。</translation>
    </message>
    <message>
        <source>Hand Luggage Only</source>
        <translation>只带随身行李</translation>
    </message>
    <message>
        <source>Beat the boss on floor {goal} with {cards} cards or fewer.</source>
        <translation>以不超过 {cards} 张牌击败第 {goal} 层的首领。</translation>
    </message>
    <message>
        <source>Season Ticket</source>
        <translation>季票</translation>
    </message>
    <message>
        <source>Beat a boss in the weekly Tower of {goal} different weeks.</source>
        <translation>在 {goal} 个不同的周击败每周高塔中的首领。</translation>
    </message>
    <message>
        <source>A Room with a View</source>
        <translation>一览众山小</translation>
    </message>
    <message>
        <source>Climb all {goal} floors, and win the summit.</source>
        <translation>攀上全部 {goal} 层，成功登顶。</translation>
    </message>
    <message>
        <source>Not a Hair out of Place</source>
        <translation>纹丝不乱</translation>
    </message>
    <message>
        <source>Beat a boss without losing HP to an attack.</source>
        <translation>击败一个首领，且不被任何攻击打穿。</translation>
    </message>
    <message>
        <source>Three Flags</source>
        <translation>三面旗帜</translation>
    </message>
    <message>
        <source>Win the summit with each of the {goal} heroes.</source>
        <translation>用全部 {goal} 位英雄登顶。</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>云端之上</translation>
    </message>
    <message>
        <source>Win the summit at ascension {goal}.</source>
        <translation>在进阶 {goal} 下登顶。</translation>
    </message>
    <message>
        <source>Biggest hit</source>
        <translation>最强一击</translation>
    </message>
    <message>
        <source>HP healed</source>
        <translation>恢复生命</translation>
    </message>
    <message>
        <source>Knockouts</source>
        <translation>击倒数</translation>
    </message>
    <message>
        <source>Back to Basics</source>
        <translation>返璞归真</translation>
    </message>
    <message>
        <source>Win without using Burst.</source>
        <translation>不使用爆发获胜。</translation>
    </message>
    <message>
        <source>Everyone Gets Home</source>
        <translation>一个都不能少</translation>
    </message>
    <message>
        <source>Win with all {goal} of your creatures standing.</source>
        <translation>获胜时你的 {goal} 只精灵全都没有倒下。</translation>
    </message>
    <message>
        <source>Saw It Coming</source>
        <translation>早有预料</translation>
    </message>
    <message>
        <source>Guard against {goal} Bursts, and still win within {rounds} rounds.</source>
        <translation>防御 {goal} 次爆发，并在 {rounds} 回合内获胜。</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>速战速决</translation>
    </message>
    <message>
        <source>Win within {rounds} rounds.</source>
        <translation>在 {rounds} 回合内获胜。</translation>
    </message>
    <message>
        <source>Under New Management</source>
        <translation>冠军易主</translation>
    </message>
    <message>
        <source>Beat the Champion.</source>
        <translation>击败冠军。</translation>
    </message>
    <message>
        <source>One-Monster Show</source>
        <translation>独角戏</translation>
    </message>
    <message>
        <source>Knock out all {goal} rivals with one creature, without switching it out.</source>
        <translation>用一只精灵击倒全部 {goal} 个对手，中途不换下。</translation>
    </message>
    <message>
        <source>The Last Word</source>
        <translation>笑到最后</translation>
    </message>
    <message>
        <source>Down to your last creature, knock out all {goal} rivals.</source>
        <translation>只剩最后一只精灵时，击倒全部 {goal} 个对手。</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>进化次数</translation>
    </message>
    <message>
        <source>Typecast</source>
        <translation>一物降一物</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with a type advantage in one run.</source>
        <translation>在一次冒险中凭属性优势击倒 {goal} 次。</translation>
    </message>
    <message>
        <source>Signed and Sealed</source>
        <translation>招牌动作</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with signature moves in one run.</source>
        <translation>在一次冒险中用绝招击倒 {goal} 次。</translation>
    </message>
    <message>
        <source>Return to Sender</source>
        <translation>原样奉还</translation>
    </message>
    <message>
        <source>Finish {goal} battles of one run with a guard’s counter.</source>
        <translation>在一次冒险中用防御反击结束 {goal} 场战斗。</translation>
    </message>
    <message>
        <source>A Clean Sheet</source>
        <translation>零封</translation>
    </message>
    <message>
        <source>Win {goal} battles in a row with nobody fainting.</source>
        <translation>连胜 {goal} 场，且没有精灵倒下。</translation>
    </message>
    <message>
        <source>Walk It Off</source>
        <translation>轻伤不下火线</translation>
    </message>
    <message>
        <source>Win {goal} badges without using Heal.</source>
        <translation>不使用治疗，赢得 {goal} 枚徽章。</translation>
    </message>
    <message>
        <source>Hall of Famer</source>
        <translation>名人堂成员</translation>
    </message>
    <message>
        <source>Win all {goal} battles of the League.</source>
        <translation>赢下联盟的全部 {goal} 场战斗。</translation>
    </message>
    <message>
        <source>Ship of Theseus</source>
        <translation>忒修斯之船</translation>
    </message>
    <message>
        <source>Win the League with {goal} species that you did not start with.</source>
        <translation>用 {goal} 个不在初始队伍中的种类赢得联盟。</translation>
    </message>
    <message>
        <source>All Grown Up</source>
        <translation>都长大了</translation>
    </message>
    <message>
        <source>See {goal} creatures evolve in one run.</source>
        <translation>在一次冒险中见证 {goal} 只精灵进化。</translation>
    </message>
    <message>
        <source>Creature Whisperer</source>
        <translation>精灵知音</translation>
    </message>
    <message>
        <source>Recruit {goal} wild creatures in one run.</source>
        <translation>在一次冒险中打动 {goal} 只野生精灵。</translation>
    </message>
    <message>
        <source>Star Pupil</source>
        <translation>得意门生</translation>
    </message>
    <message>
        <source>Score {goal} knockouts with learned moves in one run.</source>
        <translation>在一次冒险中用习得招式击倒 {goal} 次。</translation>
    </message>
    <message>
        <source>Top of the League</source>
        <translation>联盟之巅</translation>
    </message>
    <message>
        <source>Win the League on tier {goal}.</source>
        <translation>在难度 {goal} 下赢得联盟。</translation>
    </message>
    <message>
        <source>Blows guarded</source>
        <translation>防御次数</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>中毒</translation>
    </message>
    <message>
        <source>Poison costs {harm}% of full HP a round, for {rounds} rounds.</source>
        <translation>中毒每回合损失生命上限的 {harm}%，持续 {rounds} 回合。</translation>
    </message>
    <message>
        <source>{creature} is poisoned.</source>
        <translation>{creature} 中毒了。</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>寒冷</translation>
    </message>
    <message>
        <source>A chilled creature attacks last and deals {weakness}% less, for {rounds} rounds.</source>
        <translation>寒冷的精灵最后出手，且伤害降低 {weakness}%，持续 {rounds} 回合。</translation>
    </message>
    <message>
        <source>{creature} is chilled.</source>
        <translation>{creature} 冷得发抖。</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>诅咒</translation>
    </message>
    <message>
        <source>A cursed creature takes {frailty}% more, for {rounds} rounds.</source>
        <translation>被诅咒的精灵受到的伤害提高 {frailty}%，持续 {rounds} 回合。</translation>
    </message>
    <message>
        <source>{creature} is cursed.</source>
        <translation>{creature} 被诅咒了。</translation>
    </message>
    <message>
        <source>Flame Dash</source>
        <translation>烈焰突进</translation>
    </message>
    <message>
        <source>Hits before any other attack.</source>
        <translation>先于任何其他攻击。</translation>
    </message>
    <message>
        <source>Meteor Dive</source>
        <translation>流星俯冲</translation>
    </message>
    <message>
        <source>Last Spark</source>
        <translation>最后的火花</translation>
    </message>
    <message>
        <source>Stoke</source>
        <translation>添柴</translation>
    </message>
    <message>
        <source>Leech Vine</source>
        <translation>吸血藤</translation>
    </message>
    <message>
        <source>Seed Volley</source>
        <translation>种子连射</translation>
    </message>
    <message>
        <source>Hits, and from then on each rival that comes in loses {amount}% HP.</source>
        <translation>攻击，此后每个上场的对手都会失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Venom Sting</source>
        <translation>毒刺</translation>
    </message>
    <message>
        <source>Sunbath</source>
        <translation>日光浴</translation>
    </message>
    <message>
        <source>Restores {amount}% of its HP.</source>
        <translation>恢复自身 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>寒潮</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>暗流</translation>
    </message>
    <message>
        <source>Hits last, and drags the rival’s next creature in.</source>
        <translation>后手攻击，并把对手的下一只精灵拖上场。</translation>
    </message>
    <message>
        <source>Mist Step</source>
        <translation>雾步</translation>
    </message>
    <message>
        <source>Bubble Wall</source>
        <translation>泡泡墙</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>巨浪</translation>
    </message>
    <message>
        <source>Hits hard, but after any other attack.</source>
        <translation>重击，但晚于任何其他攻击。</translation>
    </message>
    <message>
        <source>Night Fang</source>
        <translation>夜之牙</translation>
    </message>
    <message>
        <source>Bad Dream</source>
        <translation>噩梦</translation>
    </message>
    <message>
        <source>Deals {amount}% more to a rival with an ailment.</source>
        <translation>对陷入异常的对手伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Last Toll</source>
        <translation>终末钟声</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>噤声</translation>
    </message>
    <message>
        <source>Hits, and makes the rival’s Burst recharge.</source>
        <translation>攻击，并使对手的爆发重新充能。</translation>
    </message>
    <message>
        <source>Tit for Tat</source>
        <translation>以牙还牙</translation>
    </message>
    <message>
        <source>Hits last, and {amount}% harder if it was hit in this round.</source>
        <translation>后手攻击，若本回合被击中过，伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>猛扑</translation>
    </message>
    <message>
        <source>Deals {amount}% more as its first move after it comes in.</source>
        <translation>作为上场后的第一招时，伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Hits, and recharges its Burst.</source>
        <translation>攻击，并为自己的爆发充能。</translation>
    </message>
    <message>
        <source>Halves this round’s hit, and counters it.</source>
        <translation>本回合所受伤害减半，并予以反击。</translation>
    </message>
    <message>
        <source>Guard and hit back {goal} times, and win the duel.</source>
        <translation>在一场获胜的对决中，{goal} 次防御后还击命中。</translation>
    </message>
    <message>
        <source>Shadow Boxing</source>
        <translation>如影随形</translation>
    </message>
    <message>
        <source>Land {goal} hits without being struck in between.</source>
        <translation>连续命中 {goal} 次，其间不被击中。</translation>
    </message>
    <message>
        <source>Last Light</source>
        <translation>最后一线光</translation>
    </message>
    <message>
        <source>Beat Vexa with {health} health or less.</source>
        <translation>以不超过 {health} 点生命击败 Vexa。</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄灯</translation>
    </message>
    <message>
        <source>Beat Vexa with {goal} health or more.</source>
        <translation>以至少 {goal} 点生命击败 Vexa。</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>必杀技</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>航空快递</translation>
    </message>
    <message>
        <source>Land {goal} punches or kicks from the air, and win the match.</source>
        <translation>在空中用拳或脚命中 {goal} 次，并赢得比赛。</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <translation>破冰</translation>
    </message>
    <message>
        <source>Punch or kick a frozen rival {goal} times, and win the match.</source>
        <translation>用拳或脚击中被冻住的对手 {goal} 次，并赢得比赛。</translation>
    </message>
    <message>
        <source>Bare Knuckles</source>
        <translation>赤手空拳</translation>
    </message>
    <message>
        <source>Win by a knockout without using your special move.</source>
        <translation>不使用必杀技，击倒对手获胜。</translation>
    </message>
    <message>
        <source>Triple Threat</source>
        <translation>三重威胁</translation>
    </message>
    <message>
        <source>Win by a knockout with each of the {goal} fighters.</source>
        <translation>用全部 {goal} 名角色各击倒对手获胜一次。</translation>
    </message>
    <message>
        <source>Picture Perfect</source>
        <translation>完美无缺</translation>
    </message>
    <message>
        <source>Knock a rival out without taking a hit in that round.</source>
        <translation>击倒对手，且该局未被击中。</translation>
    </message>
    <message>
        <source>Street Smart</source>
        <translation>街头智慧</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under the classic rules.</source>
        <translation>在经典规则下击倒专家级电脑。</translation>
    </message>
    <message>
        <source>Roll the Credits</source>
        <translation>片尾字幕</translation>
    </message>
    <message>
        <source>Win all {goal} fights of Arcade.</source>
        <translation>赢下街机的全部 {goal} 场对战。</translation>
    </message>
    <message>
        <source>Who’s the Boss?</source>
        <translation>谁是老大？</translation>
    </message>
    <message>
        <source>Beat Arcade’s boss without losing a round.</source>
        <translation>一局不输，击败街机首领。</translation>
    </message>
    <message>
        <source>High Score Table</source>
        <translation>高分榜</translation>
    </message>
    <message>
        <source>Clear Arcade with {goal} different fighters.</source>
        <translation>用 {goal} 名不同的角色通关街机。</translation>
    </message>
    <message>
        <source>One Coin</source>
        <translation>一币通关</translation>
    </message>
    <message>
        <source>Win all {goal} fights without a continue.</source>
        <translation>不续关，赢下全部 {goal} 场对战。</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best fight</source>
        <translation>最佳一战</translation>
    </message>
    <message>
        <source>Long-Distance Call</source>
        <translation>长途电话</translation>
    </message>
    <message>
        <source>Win an online match by a knockout.</source>
        <translation>在在线比赛中击倒对手获胜。</translation>
    </message>
    <message>
        <source>Best combo</source>
        <translation>最高连击</translation>
    </message>
    <message>
        <source>Counter-hits</source>
        <translation>反击命中</translation>
    </message>
    <message>
        <source>Frequent Flyer</source>
        <translation>空中飞人</translation>
    </message>
    <message>
        <source>Throw your rival {goal} times, and win the match.</source>
        <translation>对对手使出 {goal} 次投技，并赢得比赛。</translation>
    </message>
    <message>
        <source>The Grand Finale</source>
        <translation>压轴好戏</translation>
    </message>
    <message>
        <source>Knock a rival out with your super.</source>
        <translation>用超杀击倒对手。</translation>
    </message>
    <message>
        <source>Down but Not Out</source>
        <translation>反败为胜</translation>
    </message>
    <message>
        <source>Lose the first round, and win the match.</source>
        <translation>输掉第一局，再赢得比赛。</translation>
    </message>
    <message>
        <source>No-Fly Zone</source>
        <translation>禁飞区</translation>
    </message>
    <message>
        <source>Uppercut a rival out of the air {goal} times in one match.</source>
        <translation>在一场比赛中用上勾拳击落空中的对手 {goal} 次。</translation>
    </message>
    <message>
        <source>Hands Off</source>
        <translation>别碰我</translation>
    </message>
    <message>
        <source>Break {goal} throws, and win the match.</source>
        <translation>拆投 {goal} 次，并赢得比赛。</translation>
    </message>
    <message>
        <source>Combo Platter</source>
        <translation>连招套餐</translation>
    </message>
    <message>
        <source>Land a combo of {goal} hits.</source>
        <translation>打出 {goal} 连击。</translation>
    </message>
    <message>
        <source>The Whole Repertoire</source>
        <translation>十八般武艺</translation>
    </message>
    <message>
        <source>Land {goal} different kinds of attack, and win the match.</source>
        <translation>用 {goal} 种不同的攻击命中，并赢得比赛。</translation>
    </message>
    <message>
        <source>Black Belt</source>
        <translation>黑带</translation>
    </message>
    <message>
        <source>Knock out the Expert CPU under tournament rules.</source>
        <translation>在锦标赛规则下击倒专家级电脑。</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>{monday} – {sunday}</source>
        <extracomment>A week, by its first and its last day. It also stands in &quot;The Tower of %1&quot;.</extracomment>
        <translation>{monday}至{sunday}</translation>
    </message>
    <message>
        <source>{first} – {last}</source>
        <extracomment>A span of days, where there is little room.</extracomment>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{year}年{month}{day}日</translation>
    </message>
    <message>
        <source>{day} {month}</source>
        <translation>{month}{day}日</translation>
    </message>
    <message>
        <source>Pick a hero, climb 24 floors, and build a deck that feels unfair.</source>
        <translation>选择英雄，攀登 24 层，打造一副强得离谱的牌组。</translation>
    </message>
    <message>
        <source>the Alchemist</source>
        <translation>炼金师</translation>
    </message>
    <message>
        <source>Powder Horn</source>
        <translation>火药角</translation>
    </message>
    <message>
        <source>Start each fight with a bomb of {amount}.</source>
        <translation>每场战斗开始时拥有威力 {amount} 的炸弹。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Your bomb bursts at the end of the turn after it was made, and deals its size to every enemy.</source>
        <translation>炸弹在制成后的下一回合结束时爆炸，对每个敌人造成等同于其威力的伤害。</translation>
    </message>
    <message>
        <source>Your bomb grows by {amount}.</source>
        <translation>你的炸弹增加 {amount}。</translation>
    </message>
    <message>
        <source>Black Bloom</source>
        <translation>黑花</translation>
    </message>
    <message>
        <source>Poison bites once more each turn.</source>
        <translation>中毒每回合多发作一次。</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>硝石</translation>
    </message>
    <message>
        <source>Add {amount} to your bomb each turn.</source>
        <translation>每回合炸弹增加 {amount}。</translation>
    </message>
    <message>
        <source>Chain Blast</source>
        <translation>连环爆破</translation>
    </message>
    <message>
        <source>A bomb leaves a new one of {amount}% its size.</source>
        <translation>炸弹爆炸后留下威力为 {amount}% 的新炸弹。</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>高烧</translation>
    </message>
    <message>
        <source>When you pay HP, deal {amount} damage to all.</source>
        <translation>支付生命时，对全体造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>凝血</translation>
    </message>
    <message>
        <source>When you pay HP, gain {amount} block.</source>
        <translation>支付生命时，获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Heartfire</source>
        <translation>心火</translation>
    </message>
    <message>
        <source>Each turn, pay 1 HP for {amount} energy.</source>
        <translation>每回合支付 1 点生命，获得 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Gain half their poison as extra block.</source>
        <translation>额外获得其中毒一半的格挡。</translation>
    </message>
    <message>
        <source>It deals your bomb as extra damage.</source>
        <translation>额外造成等同于炸弹的伤害。</translation>
    </message>
    <message>
        <source>Gain half your bomb as extra block.</source>
        <translation>额外获得炸弹一半的格挡。</translation>
    </message>
    <message>
        <source>It deals {amount} more for each time you paid HP.</source>
        <translation>每支付过一次生命，伤害 +{amount}。</translation>
    </message>
    <message>
        <source>It deals your missing HP as extra damage.</source>
        <translation>额外造成等同于已损生命的伤害。</translation>
    </message>
    <message>
        <source>Your bomb bursts now.</source>
        <translation>你的炸弹立即爆炸。</translation>
    </message>
    <message>
        <source>Spores</source>
        <translation>孢子</translation>
    </message>
    <message>
        <source>Tincture</source>
        <translation>酊剂</translation>
    </message>
    <message>
        <source>Quicken</source>
        <translation>催发</translation>
    </message>
    <message>
        <source>All poison bites now.</source>
        <translation>所有中毒立即发作。</translation>
    </message>
    <message>
        <source>Cracker</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <translation>火药桶</translation>
    </message>
    <message>
        <source>Sparkler</source>
        <translation>烟花棒</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <translation>沙袋</translation>
    </message>
    <message>
        <source>Flint</source>
        <translation>燧石</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>短引线</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <translation>弹片</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>掩体</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>大爆炸</translation>
    </message>
    <message>
        <source>Then multiply it by {amount}.</source>
        <translation>然后将其乘以 {amount}。</translation>
    </message>
    <message>
        <source>Lancet</source>
        <translation>柳叶刀</translation>
    </message>
    <message>
        <source>Scab</source>
        <translation>血痂</translation>
    </message>
    <message>
        <source>Red Mist</source>
        <translation>红雾</translation>
    </message>
    <message>
        <source>Bitters</source>
        <translation>苦酒</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>怨恨</translation>
    </message>
    <message>
        <source>Leech Jar</source>
        <translation>水蛭罐</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>最后一滴</translation>
    </message>
    <message>
        <source>Elites have {amount}% more HP.</source>
        <translation>精英的生命提高 {amount}%。</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% less.</source>
        <translation>睡觉的恢复量降低 {amount}%。</translation>
    </message>
    <message>
        <source>Traders charge {amount}% more.</source>
        <translation>商人涨价 {amount}%。</translation>
    </message>
    <message>
        <source>You start with a Hex in your deck.</source>
        <translation>初始牌组中有一张邪咒。</translation>
    </message>
    <message>
        <source>Common enemies have {amount}% more HP.</source>
        <translation>普通敌人的生命提高 {amount}%。</translation>
    </message>
    <message>
        <source>Beating a boss heals only {amount}% of your HP.</source>
        <translation>击败首领只恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>You can carry one potion fewer.</source>
        <translation>可携带的药水少一瓶。</translation>
    </message>
    <message>
        <source>Bosses have {amount}% more HP.</source>
        <translation>首领的生命提高 {amount}%。</translation>
    </message>
    <message>
        <source>Enemies gain 1 might after every {amount} turns.</source>
        <translation>敌人每 {amount} 回合获得 1 点力量。</translation>
    </message>
    <message>
        <source>Bosses start with {amount} might.</source>
        <translation>首领开场拥有 {amount} 点力量。</translation>
    </message>
    <message>
        <source>Belfry Bat</source>
        <translation>钟楼蝙蝠</translation>
    </message>
    <message>
        <source>Helmet Snail</source>
        <translation>头盔蜗牛</translation>
    </message>
    <message>
        <source>Spiderling</source>
        <translation>幼蛛</translation>
    </message>
    <message>
        <source>Angry Keg</source>
        <translation>暴怒木桶</translation>
    </message>
    <message>
        <source>Troll Jailer</source>
        <translation>巨魔狱卒</translation>
    </message>
    <message>
        <source>Broodmother</source>
        <translation>蛛母</translation>
    </message>
    <message>
        <source>Flying Quill</source>
        <translation>飞天羽笔</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>书虫</translation>
    </message>
    <message>
        <source>Marble Bust</source>
        <translation>大理石像</translation>
    </message>
    <message>
        <source>Ink Sprite</source>
        <translation>墨水精</translation>
    </message>
    <message>
        <source>Head Librarian</source>
        <translation>图书馆长</translation>
    </message>
    <message>
        <source>Ink Kraken</source>
        <translation>墨海巨妖</translation>
    </message>
    <message>
        <source>Comet Pup</source>
        <translation>彗星幼犬</translation>
    </message>
    <message>
        <source>Gale Harpy</source>
        <translation>狂风鹰妖</translation>
    </message>
    <message>
        <source>Moon Acolyte</source>
        <translation>月之侍僧</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>风向鸡</translation>
    </message>
    <message>
        <source>Thunder Griffin</source>
        <translation>雷霆狮鹫</translation>
    </message>
    <message>
        <source>Hollow Bell</source>
        <translation>空洞之钟</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>继续前行</translation>
    </message>
    <message>
        <source>The Wishing Well</source>
        <translation>许愿井</translation>
    </message>
    <message>
        <source>Coins glitter far below. Something down there is counting them.</source>
        <translation>井底钱币闪闪发光，有什么东西正在下面数钱。</translation>
    </message>
    <message>
        <source>Make a wish</source>
        <translation>许个愿</translation>
    </message>
    <message>
        <source>Climb down</source>
        <translation>爬下去</translation>
    </message>
    <message>
        <source>The Cold Anvil</source>
        <translation>冰冷的铁砧</translation>
    </message>
    <message>
        <source>The smith is long gone, but his hammer still twitches.</source>
        <translation>铁匠早已不在，他的锤子却仍在颤动。</translation>
    </message>
    <message>
        <source>Guide the hammer</source>
        <translation>引导铁锤</translation>
    </message>
    <message>
        <source>Let it run wild</source>
        <translation>任它乱砸</translation>
    </message>
    <message>
        <source>The Smiling Idol</source>
        <translation>微笑的神像</translation>
    </message>
    <message>
        <source>It holds out a gift. Its other hand is behind its back.</source>
        <translation>它递出一份礼物，另一只手却藏在背后。</translation>
    </message>
    <message>
        <source>Take the gift</source>
        <translation>收下礼物</translation>
    </message>
    <message>
        <source>Prise out an eye</source>
        <translation>撬下一只眼</translation>
    </message>
    <message>
        <source>The Warm Spring</source>
        <translation>温泉</translation>
    </message>
    <message>
        <source>There is just enough water for one long drink, or for two bottles.</source>
        <translation>泉水只够痛饮一次，或装满两瓶。</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>喝下</translation>
    </message>
    <message>
        <source>Fill the bottles</source>
        <translation>装满瓶子</translation>
    </message>
    <message>
        <source>The Bored Skeleton</source>
        <translation>无聊的骷髅</translation>
    </message>
    <message>
        <source>He rattles two dice in his own ribs, and nods at your purse.</source>
        <translation>他在肋骨里摇着两颗骰子，朝你的钱袋点头。</translation>
    </message>
    <message>
        <source>Bet gold</source>
        <translation>赌金币</translation>
    </message>
    <message>
        <source>Bet blood</source>
        <translation>赌鲜血</translation>
    </message>
    <message>
        <source>The Looking Glass</source>
        <translation>魔镜</translation>
    </message>
    <message>
        <source>Your reflection offers you something from its own pocket.</source>
        <translation>你的倒影从自己的口袋里掏出东西递给你。</translation>
    </message>
    <message>
        <source>Reach through</source>
        <translation>伸手进去</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>打碎它</translation>
    </message>
    <message>
        <source>The Memory Moths</source>
        <translation>噬忆飞蛾</translation>
    </message>
    <message>
        <source>They eat what you know. For a fee, they eat only what you point at.</source>
        <translation>它们吞食你的记忆。付点钱，就只吃你指定的那些。</translation>
    </message>
    <message>
        <source>Pay the fee</source>
        <translation>付钱</translation>
    </message>
    <message>
        <source>Let them feast</source>
        <translation>任它们吃</translation>
    </message>
    <message>
        <source>The Caged Scholar</source>
        <translation>笼中学者</translation>
    </message>
    <message>
        <source>She will teach you her best trick, if you bend the red-hot bars.</source>
        <translation>只要你掰开烧红的铁栏，她就传授看家本领。</translation>
    </message>
    <message>
        <source>Bend the bars</source>
        <translation>掰开铁栏</translation>
    </message>
    <message>
        <source>Just listen</source>
        <translation>只是听听</translation>
    </message>
    <message>
        <source>The Abandoned Feast</source>
        <translation>无人的盛宴</translation>
    </message>
    <message>
        <source>The roast is still warm. So are the chairs.</source>
        <translation>烤肉还是热的，椅子也是。</translation>
    </message>
    <message>
        <source>Eat it all</source>
        <translation>全部吃光</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>尝一口</translation>
    </message>
    <message>
        <source>Pocket the silver</source>
        <translation>顺走银器</translation>
    </message>
    <message>
        <source>The Collector</source>
        <translation>收藏家</translation>
    </message>
    <message>
        <source>He wants a relic that you found in the Tower, and offers a trade.</source>
        <translation>他想要你在塔中找到的遗物，并提出交换。</translation>
    </message>
    <message>
        <source>Swap it</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>卖掉</translation>
    </message>
    <message>
        <source>The Hungry Cauldron</source>
        <translation>饥饿的坩埚</translation>
    </message>
    <message>
        <source>It bubbles hopefully at your belt.</source>
        <translation>它满怀期待地冲着你的腰带冒泡。</translation>
    </message>
    <message>
        <source>Pour in a potion</source>
        <translation>倒入药水</translation>
    </message>
    <message>
        <source>Taste the brew</source>
        <translation>尝尝汤药</translation>
    </message>
    <message>
        <source>The Rope Bridge</source>
        <translation>吊桥</translation>
    </message>
    <message>
        <source>A chest waits on the far side. Half of the planks do not.</source>
        <translation>对岸有个宝箱，桥板却少了一半。</translation>
    </message>
    <message>
        <source>Run for it</source>
        <translation>冲过去</translation>
    </message>
    <message>
        <source>Hire the bat</source>
        <translation>雇用蝙蝠</translation>
    </message>
    <message>
        <source>The Last Climber</source>
        <translation>上一位攀登者</translation>
    </message>
    <message>
        <source>Her ghost guards her pack. She would rather be remembered than robbed.</source>
        <translation>她的幽灵守着行囊。比起被洗劫，她更愿被铭记。</translation>
    </message>
    <message>
        <source>Hear her story</source>
        <translation>听她的故事</translation>
    </message>
    <message>
        <source>Rob her</source>
        <translation>洗劫她</translation>
    </message>
    <message>
        <source>The Red Altar</source>
        <translation>血色祭坛</translation>
    </message>
    <message>
        <source>The groove in the stone is exactly as wide as your hand.</source>
        <translation>石上的凹槽恰好与你的手掌一样宽。</translation>
    </message>
    <message>
        <source>Give a little</source>
        <translation>献出少许</translation>
    </message>
    <message>
        <source>Give a lot</source>
        <translation>献出许多</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>停摆的钟</translation>
    </message>
    <message>
        <source>Wind it forward to grow wiser, or back to grow younger.</source>
        <translation>往前拨会更睿智，往回拨会更年轻。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>往前拨</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>往回拨</translation>
    </message>
    <message>
        <source>The Goblin Toll</source>
        <translation>哥布林关卡</translation>
    </message>
    <message>
        <source>Three goblins in one coat demand a toll.</source>
        <translation>三个哥布林挤在一件大衣里索要过路费。</translation>
    </message>
    <message>
        <source>Pay up</source>
        <translation>交钱</translation>
    </message>
    <message>
        <source>Push past</source>
        <translation>硬闯</translation>
    </message>
    <message>
        <source>Crawl under</source>
        <translation>钻过去</translation>
    </message>
    <message>
        <source>The Night Garden</source>
        <translation>夜之花园</translation>
    </message>
    <message>
        <source>One flower heals, one hardens, and one only whispers.</source>
        <translation>一朵花治愈，一朵花使人坚韧，还有一朵只会低语。</translation>
    </message>
    <message>
        <source>The white one</source>
        <translation>白色的</translation>
    </message>
    <message>
        <source>The thorny one</source>
        <translation>带刺的</translation>
    </message>
    <message>
        <source>The black one</source>
        <translation>黑色的</translation>
    </message>
    <message>
        <source>The Printing Press</source>
        <translation>印刷机</translation>
    </message>
    <message>
        <source>It copies any spell, and smudges every second page.</source>
        <translation>它能复制任何法术，但每两页就印花一页。</translation>
    </message>
    <message>
        <source>Print one</source>
        <translation>印一份</translation>
    </message>
    <message>
        <source>Buy good ink</source>
        <translation>买好墨水</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>横扫</translation>
    </message>
    <message>
        <source>Lunge</source>
        <translation>突刺</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>斗篷</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>蓄势</translation>
    </message>
    <message>
        <source>Pilfer</source>
        <translation>顺手牵羊</translation>
    </message>
    <message>
        <source>Poultice</source>
        <translation>药膏</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>怒视</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>冰雹</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>顺风</translation>
    </message>
    <message>
        <source>Dragon Spit</source>
        <translation>龙涎</translation>
    </message>
    <message>
        <source>Bottled Storm</source>
        <translation>瓶中风暴</translation>
    </message>
    <message>
        <source>Granite Milk</source>
        <translation>花岗岩奶</translation>
    </message>
    <message>
        <source>Troll Broth</source>
        <translation>巨魔浓汤</translation>
    </message>
    <message>
        <source>Giant’s Sweat</source>
        <translation>巨人之汗</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>水银</translation>
    </message>
    <message>
        <source>Owl Tea</source>
        <translation>猫头鹰茶</translation>
    </message>
    <message>
        <source>Adder Juice</source>
        <translation>蝰蛇汁</translation>
    </message>
    <message>
        <source>Winter Flask</source>
        <translation>寒冬瓶</translation>
    </message>
    <message>
        <source>Glass Acid</source>
        <translation>蚀甲酸</translation>
    </message>
    <message>
        <source>Slow Honey</source>
        <translation>稠蜜</translation>
    </message>
    <message>
        <source>Berserk Brew</source>
        <translation>狂战酿</translation>
    </message>
    <message>
        <source>You have 1 more energy each turn.</source>
        <translation>每回合多 1 点能量。</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>存钱罐</translation>
    </message>
    <message>
        <source>You find {amount}% more gold.</source>
        <translation>获得的金币增加 {amount}%。</translation>
    </message>
    <message>
        <source>Guild Seal</source>
        <translation>公会印章</translation>
    </message>
    <message>
        <source>Traders charge you {amount}% less.</source>
        <translation>商人降价 {amount}%。</translation>
    </message>
    <message>
        <source>Bandolier</source>
        <translation>药水带</translation>
    </message>
    <message>
        <source>You can carry one more potion, and each heals {amount} HP.</source>
        <translation>可多带一瓶药水，且每瓶恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>拼布被</translation>
    </message>
    <message>
        <source>Sleep heals {amount}% more.</source>
        <translation>睡觉的恢复量提高 {amount}%。</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>砂轮</translation>
    </message>
    <message>
        <source>Each rest also upgrades a card at random.</source>
        <translation>每次休息另随机升级一张牌。</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>喜鹊</translation>
    </message>
    <message>
        <source>Card rewards have one more card to choose from.</source>
        <translation>战斗后可选的牌多一张。</translation>
    </message>
    <message>
        <source>Bent Compass</source>
        <translation>歪罗盘</translation>
    </message>
    <message>
        <source>Each unknown room gives {amount} max HP.</source>
        <translation>每个未知房间使生命上限 +{amount}。</translation>
    </message>
    <message>
        <source>Trophy Horn</source>
        <translation>猎号</translation>
    </message>
    <message>
        <source>Against an elite or a boss, start with {amount} attack.</source>
        <translation>对战精英或首领时，开场攻击 +{amount}。</translation>
    </message>
    <message>
        <source>Raven Skull</source>
        <translation>鸦颅</translation>
    </message>
    <message>
        <source>When an enemy dies, deal {amount} damage to the rest.</source>
        <translation>一个敌人倒下时，对其余敌人造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>松鼠</translation>
    </message>
    <message>
        <source>Up to {amount} unspent energy is kept for your next turn.</source>
        <translation>最多 {amount} 点剩余能量保留到下回合。</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>When you play a power, gain {amount} block.</source>
        <translation>打出能力牌时，获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Silk Bookmark</source>
        <translation>丝绸书签</translation>
    </message>
    <message>
        <source>When you play a power, draw a card.</source>
        <translation>打出能力牌时，抽一张牌。</translation>
    </message>
    <message>
        <source>Tin Shield</source>
        <translation>铁皮盾</translation>
    </message>
    <message>
        <source>Gain {amount} block when your turn ends.</source>
        <translation>你的回合结束时获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Tuning Fork</source>
        <translation>音叉</translation>
    </message>
    <message>
        <source>When a card echoes, gain {amount} block.</source>
        <translation>卡牌回响时，获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Barber’s Razor</source>
        <translation>剃刀</translation>
    </message>
    <message>
        <source>Your cards deal {amount}% more damage.</source>
        <translation>你的牌伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Mason’s Trowel</source>
        <translation>瓦刀</translation>
    </message>
    <message>
        <source>Your cards give {amount}% more block.</source>
        <translation>你的牌格挡提高 {amount}%。</translation>
    </message>
    <message>
        <source>Sulphur Lump</source>
        <translation>硫磺块</translation>
    </message>
    <message>
        <source>Your bomb deals {amount} more damage.</source>
        <translation>你的炸弹伤害 +{amount}。</translation>
    </message>
    <message>
        <source>Earmuffs</source>
        <translation>耳罩</translation>
    </message>
    <message>
        <source>When your bomb bursts, gain {amount} block.</source>
        <translation>炸弹爆炸时，获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Garnet Ring</source>
        <translation>石榴石戒</translation>
    </message>
    <message>
        <source>When you pay HP, add {amount} to your bomb.</source>
        <translation>支付生命时，炸弹增加 {amount}。</translation>
    </message>
    <message>
        <source>Moth Jar</source>
        <translation>飞蛾罐</translation>
    </message>
    <message>
        <source>Start each fight with {amount} more wisps.</source>
        <translation>每场战斗开始时多 {amount} 团灵火。</translation>
    </message>
    <message>
        <source>When you spend wisps, gain {amount} energy.</source>
        <translation>消耗灵火时，获得 {amount} 点能量。</translation>
    </message>
    <message>
        <source>Rag Doll</source>
        <translation>布娃娃</translation>
    </message>
    <message>
        <source>When you gain a Hex, light a wisp.</source>
        <translation>获得邪咒时，点燃一团灵火。</translation>
    </message>
    <message>
        <source>Iron Crown</source>
        <translation>铁王冠</translation>
    </message>
    <message>
        <source>You can no longer gain gold.</source>
        <translation>你不再获得金币。</translation>
    </message>
    <message>
        <source>Dragon Heart</source>
        <translation>龙心</translation>
    </message>
    <message>
        <source>You lose 14 max HP.</source>
        <translation>生命上限降低 14。</translation>
    </message>
    <message>
        <source>Cracked Orb</source>
        <translation>裂纹宝珠</translation>
    </message>
    <message>
        <source>Each fight starts with two Hexes in your draw pile.</source>
        <translation>每场战斗开始时抽牌堆中有两张邪咒。</translation>
    </message>
    <message>
        <source>Giant’s Glove</source>
        <translation>巨人手套</translation>
    </message>
    <message>
        <source>You can play only four cards in a turn.</source>
        <translation>每回合只能出四张牌。</translation>
    </message>
    <message>
        <source>Stone Skin</source>
        <translation>石肤</translation>
    </message>
    <message>
        <source>Your block stays from turn to turn.</source>
        <translation>你的格挡跨回合保留。</translation>
    </message>
    <message>
        <source>Your cards deal 15% less damage.</source>
        <translation>你的牌伤害降低 15%。</translation>
    </message>
    <message>
        <source>Red Banner</source>
        <translation>赤色战旗</translation>
    </message>
    <message>
        <source>Enemies have {amount}% less HP.</source>
        <translation>敌人的生命降低 {amount}%。</translation>
    </message>
    <message>
        <source>They start with 1 might.</source>
        <translation>它们开场拥有 1 点力量。</translation>
    </message>
    <message>
        <source>Night Goblet</source>
        <translation>暗夜之杯</translation>
    </message>
    <message>
        <source>Heal {amount} HP after each fight.</source>
        <translation>每场战斗后恢复 {amount} 点生命。</translation>
    </message>
    <message>
        <source>Sleep heals nothing.</source>
        <translation>睡觉不再恢复生命。</translation>
    </message>
    <message>
        <source>Gold Mask</source>
        <translation>黄金面具</translation>
    </message>
    <message>
        <source>Start each fight with 1 attack for every {amount} gold you have.</source>
        <translation>每有 {amount} 金币，开场攻击 +1。</translation>
    </message>
    <message>
        <source>Traders charge you 50% more.</source>
        <translation>商人涨价 50%。</translation>
    </message>
    <message>
        <source>Third Eye</source>
        <translation>第三只眼</translation>
    </message>
    <message>
        <source>Draw one more card each turn.</source>
        <translation>每回合多抽一张牌。</translation>
    </message>
    <message>
        <source>Card rewards have one fewer card to choose from.</source>
        <translation>战斗后可选的牌少一张。</translation>
    </message>
    <message>
        <source>the Spellblade</source>
        <translation>咒剑士</translation>
    </message>
    <message>
        <source>Silver Chime</source>
        <translation>银铃</translation>
    </message>
    <message>
        <source>Every seventh card of a fight is played twice. Its echo counts as a card.</source>
        <translation>战斗中每第七张牌打出两次，其回响也算一张牌。</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>拱心石</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>返场</translation>
    </message>
    <message>
        <source>Your first card of each turn is played twice.</source>
        <translation>每回合的第一张牌打出两次。</translation>
    </message>
    <message>
        <source>Overtone</source>
        <translation>泛音</translation>
    </message>
    <message>
        <source>Gain {amount} attack whenever a card echoes.</source>
        <translation>卡牌回响时，获得 {amount} 点攻击。</translation>
    </message>
    <message>
        <source>Gain {amount} more for each card played this turn.</source>
        <translation>本回合每出一张牌，再获得 {amount} 点。</translation>
    </message>
    <message>
        <source>Gain your attack as extra block.</source>
        <translation>额外获得等同于你攻击的格挡。</translation>
    </message>
    <message>
        <source>Multiply your attack by {amount}.</source>
        <translation>你的攻击乘以 {amount}。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车斩</translation>
    </message>
    <message>
        <source>Hone</source>
        <translation>磨砺</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>天顶</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>星陨</translation>
    </message>
    <message>
        <source>Stonework</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>山崩</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>律动</translation>
    </message>
    <message>
        <source>Vengeful</source>
        <translation>复仇</translation>
    </message>
    <message>
        <source>It gains {amount} might when an ally dies.</source>
        <translation>同伴倒下时，它获得 {amount} 点力量。</translation>
    </message>
    <message>
        <source>Volatile</source>
        <translation>易爆</translation>
    </message>
    <message>
        <source>When it dies, it deals {amount} damage to you. You can block that.</source>
        <translation>倒下时对你造成 {amount} 点伤害，可被格挡。</translation>
    </message>
    <message>
        <source>It bursts for {amount}.</source>
        <translation>它爆炸，造成 {amount} 点伤害。</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>窃贼</translation>
    </message>
    <message>
        <source>An attack that hurts you steals {amount} gold.</source>
        <translation>伤到你的攻击会偷走 {amount} 金币。</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>硬壳</translation>
    </message>
    <message>
        <source>It gains {amount} block after each hit.</source>
        <translation>每次被击中后获得 {amount} 点格挡。</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>虫群</translation>
    </message>
    <message>
        <source>Its hits deal {amount} more for each living ally.</source>
        <translation>每有一名同伴存活，它每击伤害 +{amount}。</translation>
    </message>
    <message>
        <source>Plated</source>
        <translation>装甲</translation>
    </message>
    <message>
        <source>Its block stays from turn to turn.</source>
        <translation>它的格挡跨回合保留。</translation>
    </message>
    <message>
        <source>Ink Blot</source>
        <translation>墨渍</translation>
    </message>
    <message>
        <source>After each move, it puts {amount} Hex on top of your draw pile.</source>
        <translation>每次行动后，把 {amount} 张邪咒放到你的抽牌堆顶。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星</translation>
    </message>
    <message>
        <source>Once at half its HP, it sheds half of its ailments and gains {amount} might.</source>
        <translation>首次降至半血时，清除一半负面状态并获得 {amount} 点力量。</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>它爆发了！</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>鸣钟</translation>
    </message>
    <message>
        <source>It gains 1 might for every {amount} cards that you play.</source>
        <translation>你每出 {amount} 张牌，它获得 1 点力量。</translation>
    </message>
    <message>
        <source>Dazed</source>
        <translation>眩晕</translation>
    </message>
    <message>
        <source>While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each turn.</source>
        <translation>眩晕时你的牌伤害降低 {dazed}%。每回合减少 1。</translation>
    </message>
    <message>
        <source>You are dazed.</source>
        <translation>你陷入眩晕。</translation>
    </message>
    <message>
        <source>Brittle</source>
        <translation>脆弱</translation>
    </message>
    <message>
        <source>While you are brittle, your cards give {brittle}% less block. Drops by 1 each turn.</source>
        <translation>脆弱时你的牌格挡降低 {brittle}%。每回合减少 1。</translation>
    </message>
    <message>
        <source>You turn brittle.</source>
        <translation>你变得脆弱。</translation>
    </message>
    <message>
        <source>{creature} is evolving!</source>
        <translation>{creature} 正在进化！</translation>
    </message>
    <message>
        <source>HP {old_hp} → {hp} · Strike {old_attack} → {attack}</source>
        <translation>生命 {old_hp} → {hp} · 打击 {old_attack} → {attack}</translation>
    </message>
    <message>
        <source>{creature} has become {form}!</source>
        <translation>{creature} 进化成了 {form}！</translation>
    </message>
    <message>
        <source>Raise a squad, read eight trainers, and face a Champion.</source>
        <translation>培养队伍，看穿八位训练家，再挑战冠军。</translation>
    </message>
    <message>
        <source>Evolves at level {level}.</source>
        <translation>{level} 级时进化。</translation>
    </message>
    <message>
        <source>{type} type, {power}% of a Strike.</source>
        <translation>{type}属性，威力为打击的 {power}%。</translation>
    </message>
    <message>
        <source>{power}% of a Strike.</source>
        <translation>威力为打击的 {power}%。</translation>
    </message>
    <message numerus="yes">
        <source>Recharges for {n} rounds.</source>
        <translation>
            <numerusform>需充能 {n} 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>{new} It replaces {old}.</source>
        <translation>{new}取代{old}。</translation>
    </message>
    <message>
        <source>One more of each trainer’s creatures holds an item.</source>
        <translation>每位训练家多一只精灵携带道具。</translation>
    </message>
    <message>
        <source>{wounds_kept}% of the damage you take carries over.</source>
        <translation>你的精灵保留 {wounds_kept}% 的伤势。</translation>
    </message>
    <message>
        <source>Each trainer has one more Heal.</source>
        <translation>每位训练家可多治疗一次。</translation>
    </message>
    <message>
        <source>A camp offers only two things.</source>
        <translation>营地只提供两个选项。</translation>
    </message>
    <message>
        <source>The trainers’ creatures are {levels} levels higher.</source>
        <translation>训练家的精灵高 {levels} 级。</translation>
    </message>
    <message>
        <source>Lucky Knot</source>
        <translation>幸运结</translation>
    </message>
    <message>
        <source>Once in a battle, it survives a knock-out with 1 HP.</source>
        <translation>每场战斗一次，受到致命一击时保留 1 点生命。</translation>
    </message>
    <message>
        <source>Sun Berry</source>
        <translation>太阳果</translation>
    </message>
    <message>
        <source>Once in a battle, a hit that leaves it at half HP or less restores {amount}%.</source>
        <translation>每场战斗一次，被击中后生命不高于一半时恢复 {amount}%。</translation>
    </message>
    <message>
        <source>Wind-up Key</source>
        <translation>发条钥匙</translation>
    </message>
    <message>
        <source>Swift Feather</source>
        <translation>疾风羽</translation>
    </message>
    <message>
        <source>Its attacks come first.</source>
        <translation>攻击总是先手。</translation>
    </message>
    <message>
        <source>Its attacks are never weak, and deal {amount}% more.</source>
        <translation>攻击不会被克制，且伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Parasol</source>
        <translation>阳伞</translation>
    </message>
    <message>
        <source>No attack is strong against it.</source>
        <translation>任何攻击都无法克制它。</translation>
    </message>
    <message>
        <source>Thorn Collar</source>
        <translation>荆棘项圈</translation>
    </message>
    <message>
        <source>When it uses Guard, the rival loses {amount}% HP.</source>
        <translation>使用防御时，对手损失 {amount}% 生命。</translation>
    </message>
    <message>
        <source>Tea Flask</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>When it Heals, it also guards.</source>
        <translation>治疗时同时进入防御。</translation>
    </message>
    <message>
        <source>Baton</source>
        <translation>接力棒</translation>
    </message>
    <message>
        <source>It guards in the round in which it switches in.</source>
        <translation>换上场的回合进入防御。</translation>
    </message>
    <message>
        <source>Encore Bell</source>
        <translation>返场铃</translation>
    </message>
    <message>
        <source>A knock-out or a Heal gives it back its signature move.</source>
        <translation>击倒对手或治疗后，可再次使用绝招。</translation>
    </message>
    <message>
        <source>War Paint</source>
        <translation>战纹</translation>
    </message>
    <message>
        <source>It deals {amount}% more, but cannot Guard.</source>
        <translation>伤害提高 {amount}%，但无法防御。</translation>
    </message>
    <message>
        <source>Leech Tooth</source>
        <translation>吸血牙</translation>
    </message>
    <message>
        <source>It regains {amount}% of the damage that it deals.</source>
        <translation>恢复所造成伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Hot Coal</source>
        <translation>火炭</translation>
    </message>
    <message>
        <source>Mint Leaf</source>
        <translation>薄荷叶</translation>
    </message>
    <message>
        <source>It is immune to ailments, and regains {amount}% HP each round.</source>
        <translation>不会陷入异常，且每回合恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Pillow</source>
        <translation>枕头</translation>
    </message>
    <message>
        <source>Regains {amount}% HP each round on the bench.</source>
        <translation>替补时每回合恢复 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>爆竹</translation>
    </message>
    <message>
        <source>Whoever knocks it out loses {amount}% HP.</source>
        <translation>击倒它的一方失去 {amount}% 的生命。</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <translation>蛋壳</translation>
    </message>
    <message>
        <source>The first hit on it in a battle deals {amount}% less.</source>
        <translation>每场战斗受到的第一击伤害降低 {amount}%。</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>战鼓</translation>
    </message>
    <message>
        <source>After each Strike, it deals {amount}% more until it leaves.</source>
        <translation>每次打击后，伤害提高 {amount}%，直到退场。</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>凿子</translation>
    </message>
    <message>
        <source>It ignores a guard, and deals {amount}% more.</source>
        <translation>无视防御，且伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Restless fox kit with a burning brush.</source>
        <translation>尾巴燃着火的好动小狐狸。</translation>
    </message>
    <message>
        <source>Head Start</source>
        <translation>抢占先机</translation>
    </message>
    <message>
        <source>Deals {amount}% more with its first move after it comes in.</source>
        <translation>上场后的第一招伤害提高 {amount}%。</translation>
    </message>
    <message>
        <source>Foxfire</source>
        <translation>狐火</translation>
    </message>
    <message>
        <source>Hits, and switches to your next creature.</source>
        <translation>攻击，并换上你的下一只精灵。</translation>
    </message>
    <message>
        <source>Stubborn ram with a fleece of live coals.</source>
        <translation>披着一身火炭的倔强公羊。</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>倔强</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>横冲直撞</translation>
    </message>
    <message>
        <source>Hits very hard, and costs it {amount}% of the damage.</source>
        <translation>猛烈重击，但自身承受伤害的 {amount}%。</translation>
    </message>
    <message>
        <source>Leaf-eared hare that never sits still.</source>
        <translation>长着叶子耳朵、一刻也闲不住的野兔。</translation>
    </message>
    <message>
        <source>Light Feet</source>
        <translation>轻盈步伐</translation>
    </message>
    <message>
        <source>Spring Kick</source>
        <translation>弹跳踢</translation>
    </message>
    <message>
        <source>Hits, and deals {amount}% more until it leaves.</source>
        <translation>攻击，此后伤害提高 {amount}%，直到退场。</translation>
    </message>
    <message>
        <source>Round little bee with petals for wings.</source>
        <translation>以花瓣为翅膀的圆滚滚小蜜蜂。</translation>
    </message>
    <message>
        <source>Nectar</source>
        <translation>花蜜</translation>
    </message>
    <message>
        <source>When it uses Guard, it regains {amount}% HP.</source>
        <translation>使用防御时回复 {amount}% 生命。</translation>
    </message>
    <message>
        <source>Pollen Bomb</source>
        <translation>花粉炸弹</translation>
    </message>
    <message>
        <source>Hits, and poisons the rival.</source>
        <translation>攻击并使对手中毒。</translation>
    </message>
    <message>
        <source>Proud crab that guards a single pearl.</source>
        <translation>守着一颗珍珠的骄傲螃蟹。</translation>
    </message>
    <message>
        <source>Hard Shell</source>
        <translation>坚硬甲壳</translation>
    </message>
    <message>
        <source>Vice Claw</source>
        <translation>铁钳</translation>
    </message>
    <message>
        <source>Hits, and ignores a guard.</source>
        <translation>攻击并无视防御。</translation>
    </message>
    <message>
        <source>Cheerful penguin that slides into battle.</source>
        <translation>滑着冲进战场的快乐企鹅。</translation>
    </message>
    <message>
        <source>Thick Down</source>
        <translation>厚绒羽</translation>
    </message>
    <message>
        <source>It is immune to ailments.</source>
        <translation>不会陷入异常。</translation>
    </message>
    <message>
        <source>Snowslide</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Hits, and chills the rival.</source>
        <translation>攻击并使对手寒冷。</translation>
    </message>
    <message>
        <source>Fluffy moth that sheds unlucky dust.</source>
        <translation>洒落厄运鳞粉的毛茸茸飞蛾。</translation>
    </message>
    <message>
        <source>Moon Dust</source>
        <translation>月尘</translation>
    </message>
    <message>
        <source>Moon Dance</source>
        <translation>月之舞</translation>
    </message>
    <message>
        <source>Hits, and curses the rival.</source>
        <translation>攻击并诅咒对手。</translation>
    </message>
    <message>
        <source>Dreamy jellyfish with a sky in its bell.</source>
        <translation>伞盖里藏着星空的梦幻水母。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂流</translation>
    </message>
    <message>
        <source>Star Veil</source>
        <translation>星之纱</translation>
    </message>
    <message>
        <source>Hits first, and halves the next two hits on it.</source>
        <translation>先手攻击，并使接下来受到的两击伤害减半。</translation>
    </message>
    <message>
        <source>The Hot Spring</source>
        <translation>温泉</translation>
    </message>
    <message>
        <source>Steam rises between the rocks. Something glints at the scalding bottom.</source>
        <translation>岩石间热气升腾。滚烫的泉底有东西在闪光。</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>泡一泡</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>潜下去捞</translation>
    </message>
    <message>
        <source>The Old Master</source>
        <translation>老宗师</translation>
    </message>
    <message>
        <source>She was the Champion fifty years ago, and has forgotten nothing.</source>
        <translation>她是五十年前的冠军，本领一点也没忘。</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>上一课</translation>
    </message>
    <message>
        <source>Spar with her</source>
        <translation>与她切磋</translation>
    </message>
    <message>
        <source>The Lone Egg</source>
        <translation>孤零零的蛋</translation>
    </message>
    <message>
        <source>It is warm, it is wobbling, and nobody has come back for it.</source>
        <translation>它暖暖的，晃个不停，却没有谁回来找它。</translation>
    </message>
    <message>
        <source>Hatch it</source>
        <translation>孵化它</translation>
    </message>
    <message>
        <source>Take it to a ranger</source>
        <translation>交给护林员</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>坠落之星</translation>
    </message>
    <message>
        <source>It hums in its crater, and your squad cannot look away.</source>
        <translation>它在陨坑里嗡嗡作响，你的队伍看得移不开眼。</translation>
    </message>
    <message>
        <source>Touch it</source>
        <translation>摸一摸</translation>
    </message>
    <message>
        <source>Gather the splinters</source>
        <translation>收集碎片</translation>
    </message>
    <message>
        <source>The Toll Bridge</source>
        <translation>收费桥</translation>
    </message>
    <message>
        <source>The keeper’s inn has soft beds. The river below is free, and very cold.</source>
        <translation>守桥人的客栈有柔软的床。桥下的河不收钱，只是冷得很。</translation>
    </message>
    <message>
        <source>Pay, and stay the night</source>
        <translation>付钱住一晚</translation>
    </message>
    <message>
        <source>Swim across</source>
        <translation>游过去</translation>
    </message>
    <message>
        <source>The Odd Berries</source>
        <translation>奇怪的浆果</translation>
    </message>
    <message>
        <source>The blue ones are supper. Nobody knows what the striped ones are.</source>
        <translation>蓝色的可以当晚饭。带条纹的是什么，谁也不知道。</translation>
    </message>
    <message>
        <source>Eat the blue ones</source>
        <translation>吃蓝色的</translation>
    </message>
    <message>
        <source>Try a striped one</source>
        <translation>尝颗带条纹的</translation>
    </message>
    <message>
        <source>The Carnival</source>
        <translation>游园会</translation>
    </message>
    <message>
        <source>“Spin the wheel! Ring the bell! Everyone is a winner, sooner or later!”</source>
        <translation>“转转盘！敲响铃！人人都中奖，只是早晚的事！”</translation>
    </message>
    <message>
        <source>Spin the wheel</source>
        <translation>转转盘</translation>
    </message>
    <message>
        <source>Ring the bell</source>
        <translation>敲响铃</translation>
    </message>
    <message>
        <source>The Mossy Shrine</source>
        <translation>青苔神龛</translation>
    </message>
    <message>
        <source>The carving says: “Give what you have, and get what you lack.”</source>
        <translation>上面刻着：“献出你所有的，得到你所缺的。”</translation>
    </message>
    <message>
        <source>Offer memories</source>
        <translation>献上记忆</translation>
    </message>
    <message>
        <source>Offer coins</source>
        <translation>献上金币</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>暴风雨</translation>
    </message>
    <message>
        <source>The sky turns black. There is a cave here, and a lightning rod on the ridge.</source>
        <translation>天色骤暗。近处有个山洞，山脊上立着一根避雷针。</translation>
    </message>
    <message>
        <source>Take shelter</source>
        <translation>进洞躲雨</translation>
    </message>
    <message>
        <source>Climb the ridge</source>
        <translation>爬上山脊</translation>
    </message>
    <message>
        <source>The Swap Meet</source>
        <translation>交换集市</translation>
    </message>
    <message>
        <source>A traveler’s creature wants to see the League. She would give yours a home.</source>
        <translation>一位旅人的精灵想去见识联盟。她愿意给你的精灵一个家。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Help at her stall</source>
        <translation>帮她看摊</translation>
    </message>
    <message>
        <source>The Lost Satchel</source>
        <translation>遗失的挎包</translation>
    </message>
    <message>
        <source>It has a name on it, and its owner lives a long way back.</source>
        <translation>包上写着名字，失主住在来路上很远的地方。</translation>
    </message>
    <message>
        <source>Pocket it</source>
        <translation>自己留下</translation>
    </message>
    <message>
        <source>Carry it back</source>
        <translation>送回去</translation>
    </message>
    <message>
        <source>The Tree Library</source>
        <translation>树上图书馆</translation>
    </message>
    <message>
        <source>One book is open on the desk. A better one is on the highest branch.</source>
        <translation>桌上摊着一本书。更好的那本在最高的枝头。</translation>
    </message>
    <message>
        <source>Read the open one</source>
        <translation>读摊开的那本</translation>
    </message>
    <message>
        <source>Climb for the other</source>
        <translation>爬去拿另一本</translation>
    </message>
    <message>
        <source>Some wounds heal.</source>
        <translation>部分伤势恢复。</translation>
    </message>
    <message>
        <source>{first} against {second}</source>
        <translation>{first} 对 {second}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} 夺得冠军！</translation>
    </message>
    <message>
        <source>Player {number} ({fighter})</source>
        <translation>玩家 {number}（{fighter}）</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>四分之一决赛</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>半决赛</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>决赛</translation>
    </message>
    <message numerus="yes">
        <source>{n} brackets won</source>
        <translation>
            <numerusform>赢得 {n} 次淘汰赛</numerusform>
        </translation>
    </message>
    <message>
        <source>The CPU won the bracket</source>
        <translation>电脑赢得了淘汰赛</translation>
    </message>
    <message>
        <source>Won the bracket</source>
        <translation>赢得了淘汰赛</translation>
    </message>
    <message>
        <source>Player {number} won the bracket</source>
        <translation>玩家 {number} 赢得了淘汰赛</translation>
    </message>
    <message>
        <source>Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who take turns at this device. The bracket is saved between matches.</source>
        <translation>八名斗士两两对决，败者淘汰。其中一到八名是玩家，在本设备上轮流上场。每场之间自动保存。</translation>
    </message>
    <message>
        <source>Eight fighters, up to eight players, and one champion.</source>
        <translation>八名斗士，最多八名玩家，只有一位冠军。</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Clear Arcade to play as this fighter.</source>
        <translation>通关街机模式后即可使用这名斗士。</translation>
    </message>
    <message>
        <source>A dummy, lessons, and five combo trials a fighter.</source>
        <translation>木桩、课程，以及每名斗士五项连招挑战。</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>输掉的回合</translation>
    </message>
    <message>
        <source>Rising Flame</source>
        <translation>升焰</translation>
    </message>
    <message>
        <source>Flash Step</source>
        <translation>闪步</translation>
    </message>
    <message>
        <source>Ice Mirror</source>
        <translation>冰镜</translation>
    </message>
    <message>
        <source>Shadow Hook</source>
        <translation>影钩</translation>
    </message>
    <message>
        <source>Bear Hug</source>
        <translation>熊抱</translation>
    </message>
    <message>
        <source>Bull Rush</source>
        <translation>蛮牛冲撞</translation>
    </message>
    <message>
        <source>Mountain Drop</source>
        <translation>泰山压顶</translation>
    </message>
    <message>
        <source>Vine Lash</source>
        <translation>藤鞭</translation>
    </message>
    <message>
        <source>Seed Trap</source>
        <translation>种子陷阱</translation>
    </message>
    <message>
        <source>Bramble Wheel</source>
        <translation>荆棘轮</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>疾风</translation>
    </message>
    <message>
        <source>Updraft</source>
        <translation>上升气流</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>俯冲</translation>
    </message>
    <message>
        <source>Cyclone</source>
        <translation>旋风</translation>
    </message>
    <message>
        <source>All-rounder with a fireball and a flaming uppercut.</source>
        <translation>全能型，会火球和烈焰上勾拳。</translation>
    </message>
    <message>
        <source>Hope you dressed for the heat.</source>
        <translation>希望你不怕热。</translation>
    </message>
    <message>
        <source>The prize buys the old gym its roof back. Every evening, Blaze shows the street’s children how to keep their guard up. Nobody pays.</source>
        <translation>奖金让老拳馆重新有了屋顶。每天傍晚，Blaze 都在教街上的孩子们如何防守，分文不取。</translation>
    </message>
    <message>
        <source>Rushes through projectiles, and strikes from behind.</source>
        <translation>能穿过飞行道具，还会从背后出手。</translation>
    </message>
    <message>
        <source>Blink, and you will miss your own defeat.</source>
        <translation>一眨眼，你就错过自己输的那一刻了。</translation>
    </message>
    <message>
        <source>The storm has put out every light in town. Volt runs one lap of the power lines, and is home before the kettle has boiled.</source>
        <translation>暴风雨让全城熄了灯。Volt 沿着电线跑了一圈，到家时水还没烧开。</translation>
    </message>
    <message>
        <source>Patient fighter who freezes whoever attacks first.</source>
        <translation>耐心十足，谁先出手就冻住谁。</translation>
    </message>
    <message>
        <source>Come on, then. I have all winter.</source>
        <translation>来吧，我有整个冬天可以等。</translation>
    </message>
    <message>
        <source>Glacier carries the trophy up to Aurora Pass, and sets it in the snow. It makes a fine feeder for the birds.</source>
        <translation>Glacier 把奖杯带上极光山口，放在雪地里。用来喂鸟正合适。</translation>
    </message>
    <message>
        <source>You have climbed a long way, only to fall.</source>
        <translation>爬得这么高，只是为了摔下去。</translation>
    </message>
    <message>
        <source>No challenger is left. For the first time in years, Onyx takes the stairs down, and finds that the noodle stall is still open.</source>
        <translation>再也没有挑战者了。多年来 Onyx 第一次走下楼梯，发现那家面摊还开着。</translation>
    </message>
    <message>
        <source>Slow grappler whose grabs cannot be blocked or broken.</source>
        <translation>缓慢的投技手，抓投既不能挡也不能拆。</translation>
    </message>
    <message>
        <source>Come here. You look like you need a hug.</source>
        <translation>过来，你看起来需要一个拥抱。</translation>
    </message>
    <message>
        <source>Granite spends the prize on a bakery. The dough has never been so well kneaded, and no customer has ever complained.</source>
        <translation>Granite 用奖金开了家面包店。面团从没被揉得这么好过，也从没有顾客敢抱怨。</translation>
    </message>
    <message>
        <source>Trapper who sows the ground, and lashes from afar.</source>
        <translation>在地上播下陷阱，再从远处抽打。</translation>
    </message>
    <message>
        <source>Mind where you step. I have been gardening.</source>
        <translation>小心脚下，我刚种了点东西。</translation>
    </message>
    <message>
        <source>The seeds that missed come up in spring. By summer the rooftops are one garden, and Thistle has a hammock in the middle of it.</source>
        <translation>没打中的种子在春天发了芽。到了夏天，屋顶连成一片花园，Thistle 在正中间挂起了吊床。</translation>
    </message>
    <message>
        <source>Lives in the air, with a second jump and a dive.</source>
        <translation>以空中为家，会二段跳和俯冲。</translation>
    </message>
    <message>
        <source>Look up. No, higher.</source>
        <translation>往上看。不对，再高点。</translation>
    </message>
    <message>
        <source>From the highest roof, Gale can see another city, with higher ones. The trophy is found on the ledge, with a note: “Too heavy.”</source>
        <translation>站在最高的屋顶上，Gale 望见另一座屋顶更高的城市。人们在檐边发现了奖杯和一张字条：“太重了。”</translation>
    </message>
    <message>
        <source>Sixty-second rounds of punches, kicks and specials.</source>
        <translation>每回合六十秒：拳、脚和必杀技。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>A code has {length} letters and digits.</source>
        <translation>代码由 {length} 个字母和数字组成。</translation>
    </message>
    <message>
        <source>No code has those characters. Check each one.</source>
        <translation>代码中不会有这些字符。请逐个核对。</translation>
    </message>
    <message>
        <source>Finding a way for your friend to reach you…</source>
        <translation>正在寻找好友连到你的方式…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>正在呼叫好友…</translation>
    </message>
    <message>
        <source>This answer link is a last try. If nothing happens when your friend opens it, cancel.</source>
        <translation>此回复链接是最后一次尝试。如果好友打开后没有反应，请取消。</translation>
    </message>
    <message>
        <source>One more step: send your friend this answer link, and wait here. You meet as soon as they open it.</source>
        <translation>还差一步：把此回复链接发给好友，然后在这里等待。对方打开后你们就会连上。</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>打得好！</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>稍等…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>All time against {name}: {wins}–{losses}</source>
        <translation>对阵 {name} 的总战绩：{wins}–{losses}</translation>
    </message>
</context>
<context>
    <name>AchievementBar</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Progress: a figure, and the goal that it must reach.</extracomment>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>AchievementsDialog</name>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>ActionList</name>
    <message>
        <source>%1: %2</source>
        <comment>an item and what its button does</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Actions</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a battle move</comment>
        <translation>打击</translation>
    </message>
    <message>
        <source>steady damage</source>
        <translation>伤害稳定</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>a battle move</comment>
        <translation>爆发</translation>
    </message>
    <message>
        <source>big hit, shaky aim</source>
        <translation>威力大，易落空</translation>
    </message>
    <message>
        <source>Guard</source>
        <comment>a battle move</comment>
        <translation>防御</translation>
    </message>
    <message>
        <source>halve next hit</source>
        <translation>下一击减半</translation>
    </message>
    <message>
        <source>Heal</source>
        <comment>a battle move</comment>
        <translation>治疗</translation>
    </message>
    <message>
        <source>recover %1 HP</source>
        <translation>恢复 %1 点生命</translation>
    </message>
</context>
<context>
    <name>AddressField</name>
    <message>
        <source>Enter a name or an address with its port, such as example.org:7777.</source>
        <translation>请输入带端口的名称或地址，例如 example.org:7777。</translation>
    </message>
</context>
<context>
    <name>BattleBadge</name>
    <message>
        <source>BATTLE</source>
        <comment>over its number, on a small badge</comment>
        <translation>战斗</translation>
    </message>
</context>
<context>
    <name>BattleHud</name>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Battle Log</source>
        <translation>战斗记录</translation>
    </message>
</context>
<context>
    <name>BattlePanel</name>
    <message>
        <source>YOU</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Attack +%1</source>
        <comment>a bonus to damage</comment>
        <translation>攻击 +%1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>格挡 %1</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>能量 %1</translation>
    </message>
    <message>
        <source>Intent: Attack %1</source>
        <comment>the enemy will attack for this damage</comment>
        <translation>意图：攻击 %1</translation>
    </message>
    <message>
        <source>Intent: Charge</source>
        <comment>the enemy will charge up an attack</comment>
        <translation>意图：蓄力</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>On the rival’s bench: %1, with %2 HP.</source>
        <translation>对手的替补：%1，生命 %2。</translation>
    </message>
    <message>
        <source>Round %1 · Overtime</source>
        <translation>第 %1 回合 · 加时</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Rival deals %1</source>
        <translation>对手伤害 %1</translation>
    </message>
    <message>
        <source>The habit above tells what is coming. Guard a Burst to counter it.</source>
        <translation>上方的习惯预示着下一步。防御爆发即可反击。</translation>
    </message>
    <message>
        <source>Point at a move, or hold it, to read what it does.</source>
        <translation>指向或长按招式，可查看其效果。</translation>
    </message>
    <message>
        <source>▲ deals more and takes less. When you see ▼, think of switching.</source>
        <translation>▲ 伤害更高、受伤更少。看到 ▼ 时考虑换一只。</translation>
    </message>
</context>
<context>
    <name>Belongings</name>
    <message>
        <source>Potions</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Draw %1 · Discard %2</source>
        <comment>the sizes of the piles</comment>
        <translation>抽牌 %1 · 弃牌 %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Cards &amp; Upgrades</source>
        <translation>卡牌与强化</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>Enemy block %1</source>
        <comment>points that absorb damage</comment>
        <translation>敌方格挡 %1</translation>
    </message>
    <message>
        <source>Show upgrades</source>
        <translation>查看强化</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Draw pile %1 · Discard pile %2</source>
        <translation>抽牌堆 %1 · 弃牌堆 %2</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>强化</translation>
    </message>
    <message>
        <source>Win a battle to earn one.</source>
        <comment>an upgrade</comment>
        <translation>赢一场战斗即可获得。</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>挑战二维码</translation>
    </message>
    <message>
        <source>Champion Arena</source>
        <translation>冠军竞技场</translation>
    </message>
    <message>
        <source>Solo Arena</source>
        <translation>单人竞技场</translation>
    </message>
    <message>
        <source>Challenge · %1</source>
        <comment>%1 is a trainer&apos;s name</comment>
        <translation>挑战 · %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>BoonDialog</name>
    <message>
        <source>Choose a boon</source>
        <translation>选择恩赐</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>恩赐</translation>
    </message>
    <message>
        <source>It lasts for this run. Choices left: %1</source>
        <translation>效果持续整场冒险。剩余可选：%1</translation>
    </message>
    <message>
        <source>It lasts for this run.</source>
        <translation>效果持续整场冒险。</translation>
    </message>
</context>
<context>
    <name>Boons</name>
    <message>
        <source>Choose a boon</source>
        <translation>选择恩赐</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>恩赐</translation>
    </message>
    <message>
        <source>Choose one of three, whenever you like.</source>
        <translation>三选一，随时都可以。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a boon and what it does</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>BracketPanel</name>
    <message>
        <source>Champion!</source>
        <translation>冠军！</translation>
    </message>
    <message>
        <source>The CPU takes the title</source>
        <translation>电脑夺冠</translation>
    </message>
    <message>
        <source>Nobody wins this bracket.</source>
        <translation>本届淘汰赛将没有冠军。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>New bracket</source>
        <translation>新的淘汰赛</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>开战！</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <comment>a combo</comment>
        <translation>
            <numerusform>%Ln 连击</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 点伤害</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Hold the QR code up to the camera.</source>
        <translation>将二维码对准相机。</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Costs %1.</source>
        <extracomment>%1 is a card&apos;s cost in energy.</extracomment>
        <translation>费用 %1。</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>Lv %1</source>
        <comment>short for Level</comment>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>CareerBar</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Compendium</source>
        <translation>百科</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>好友的冒险</translation>
    </message>
</context>
<context>
    <name>ChallengeTray</name>
    <message>
        <source>Challenge from %1: %2.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures.</extracomment>
        <translation>来自 %1 的挑战：%2。</translation>
    </message>
    <message>
        <source>Got a challenge? Paste or drop its link or its QR picture.</source>
        <translation>收到挑战了？粘贴或拖入链接或二维码图片。</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>粘贴链接</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
</context>
<context>
    <name>CharacterSelect</name>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>玩家 %1，请选择斗士。</translation>
    </message>
    <message>
        <source>Choose your fighter — the CPU will pick one too.</source>
        <translation>选择你的斗士，电脑也会选一位。</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>%1P</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Start Fight</source>
        <translation>开始对战</translation>
    </message>
</context>
<context>
    <name>CodeField</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message numerus="yes">
        <source>%Ln coins</source>
        <translation>
            <numerusform>%Ln 枚金币</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CombatantPanel</name>
    <message>
        <source>%1/%2 HP</source>
        <translation>生命 %1/%2</translation>
    </message>
</context>
<context>
    <name>CompendiumDialog</name>
    <message>
        <source>Compendium</source>
        <translation>百科</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>CompendiumRecord</name>
    <message>
        <source>Earn this to unlock it:</source>
        <translation>获得此成就即可解锁：</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>你的战绩</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>还没有完成的对局。</translation>
    </message>
</context>
<context>
    <name>ConnectionProblem</name>
    <message>
        <source>The relay does not answer.</source>
        <translation>中继没有响应。</translation>
    </message>
</context>
<context>
    <name>ContinueDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>存档</translation>
    </message>
</context>
<context>
    <name>CreatureFacts</name>
    <message>
        <source>HP %1 · Strike %2 · Burst %3 · Speed %4</source>
        <translation>生命 %1 · 打击 %2 · 爆发 %3 · 速度 %4</translation>
    </message>
</context>
<context>
    <name>CreatureMarks</name>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>CreatureTile</name>
    <message>
        <source>%1, level %2, %3 of %4 HP.</source>
        <extracomment>A creature&apos;s type, its level, its HP and its maximum HP.</extracomment>
        <translation>%1，%2 级，生命 %3/%4。</translation>
    </message>
    <message>
        <source>%1 · Lv %2</source>
        <comment>a type and a level</comment>
        <translation>%1 · %2 级</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Your best today: %1</source>
        <comment>a score</comment>
        <translation>今日最高：%1</translation>
    </message>
</context>
<context>
    <name>DeckDialog</name>
    <message>
        <source>Your deck</source>
        <translation>你的牌组</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>升级一张牌</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>移除一张牌</translation>
    </message>
    <message>
        <source>Copy a card</source>
        <translation>复制一张牌</translation>
    </message>
    <message>
        <source>Another %1 will join your deck.</source>
        <comment>a card</comment>
        <translation>又一张%1将加入你的牌组。</translation>
    </message>
    <message>
        <source>Pick the card to copy.</source>
        <translation>选择要复制的牌。</translation>
    </message>
    <message>
        <source>Pick the card to lose.</source>
        <translation>选择要舍弃的牌。</translation>
    </message>
    <message>
        <source>Pick a card to see its upgrade.</source>
        <translation>选一张牌查看升级效果。</translation>
    </message>
    <message>
        <source>One %1 will leave your deck.</source>
        <comment>a card</comment>
        <translation>一张%1将离开你的牌组。</translation>
    </message>
    <message>
        <source>That card is upgraded already.</source>
        <translation>这张牌已经升级过了。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <comment>a card</comment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Upgrade it</source>
        <comment>a card</comment>
        <translation>升级</translation>
    </message>
    <message>
        <source>Copy it</source>
        <comment>a card</comment>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>DeckTools</name>
    <message>
        <source>Show</source>
        <comment>which cards</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>All</source>
        <comment>cards</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>灼烧</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>寒冷</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>厄运</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>points that absorb damage</comment>
        <translation>格挡</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cards in the deck, by cost</source>
        <translation>牌组的费用分布</translation>
    </message>
    <message>
        <source>Cost %1: %2</source>
        <comment>a cost and its number of cards</comment>
        <translation>费用 %1：%2</translation>
    </message>
</context>
<context>
    <name>DefeatDialog</name>
    <message>
        <source>Run over</source>
        <comment>the run has ended</comment>
        <translation>冒险结束</translation>
    </message>
    <message>
        <source>Run over.</source>
        <comment>the run has ended</comment>
        <translation>冒险结束。</translation>
    </message>
    <message>
        <source>%1 beat you in round %2.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>%1在第 %2 轮击败了你。</translation>
    </message>
    <message>
        <source>New best: round %1</source>
        <translation>新纪录：第 %1 轮</translation>
    </message>
    <message>
        <source>Your best: round %1</source>
        <translation>你的纪录：第 %1 轮</translation>
    </message>
    <message>
        <source>You keep all your gold, cards, gear and XP.</source>
        <translation>金币、卡牌、装备和经验全部保留。</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>商店</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Ping %1 ms</source>
        <translation>延迟 %1 毫秒</translation>
    </message>
    <message>
        <source>%1 of packets lost</source>
        <translation>丢包 %1</translation>
    </message>
    <message>
        <source>Connected to</source>
        <translation>已连接到</translation>
    </message>
    <message>
        <source>The invitation leads to</source>
        <translation>邀请指向</translation>
    </message>
    <message>
        <source>A longer delay is smoother on a slow connection.</source>
        <translation>连接较慢时，延迟越长越流畅。</translation>
    </message>
    <message>
        <source>Input delay, in frames</source>
        <translation>输入延迟（帧）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A computer on the internet that passes the match between you, for the next invitation or room code. Leave it empty to use your leaderboard server’s, or none.</source>
        <translation>互联网上一台在你们之间转发比赛的电脑，用于下一次邀请或房间代码。留空则使用排行榜服务器指定的中继，或不使用。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中继</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Host with a link only</source>
        <translation>仅用链接创建</translation>
    </message>
    <message>
        <source>For a friend on your network. Nothing is sent until they join.</source>
        <translation>适用于同一网络中的好友。对方加入前不会发送任何内容。</translation>
    </message>
</context>
<context>
    <name>DevicesDialog</name>
    <message>
        <source>Send to another device</source>
        <translation>发送到另一台设备</translation>
    </message>
    <message>
        <source>Open this screen on both devices, on the same network. Both end up with all your progress.</source>
        <translation>在同一网络的两台设备上打开此页面。两台设备都会拥有你的全部进度。</translation>
    </message>
    <message>
        <source>On one device</source>
        <translation>在一台设备上</translation>
    </message>
    <message>
        <source>Devices on this network then see it as %1.</source>
        <translation>此网络中的设备将看到它显示为 %1。</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>On the other</source>
        <translation>在另一台设备上</translation>
    </message>
    <message>
        <source>Find the first device, or scan its code. Devices on this network see that you are looking.</source>
        <translation>查找第一台设备或扫描它的二维码。此网络中的设备会看到你正在查找。</translation>
    </message>
    <message>
        <source>Find nearby</source>
        <translation>查找附近</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>粘贴链接</translation>
    </message>
    <message>
        <source>On the other device, scan this. Or press Find nearby, choose %1, and type the code.</source>
        <translation>用另一台设备扫描。或按“查找附近”，选择 %1 并输入代码。</translation>
    </message>
    <message>
        <source>Nothing yet. The other device must show its code, on the same network.</source>
        <translation>尚未找到。另一台设备必须在同一网络中并显示代码。</translation>
    </message>
    <message>
        <source>This is the code that the other device shows. No progress is sent until both confirm.</source>
        <translation>这是另一台设备显示的代码。双方确认前不会发送进度。</translation>
    </message>
    <message>
        <source>Type the code that %1 shows.</source>
        <translation>输入 %1 显示的代码。</translation>
    </message>
    <message>
        <source>Merge your progress with %1?</source>
        <translation>与 %1 合并进度吗？</translation>
    </message>
    <message>
        <source>Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.</source>
        <translation>每台设备会先保存备份，再接收对方的副本。设置和排行榜名字保持不变。</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>连接中…</translation>
    </message>
    <message>
        <source>Waiting for %1 to confirm…</source>
        <translation>正在等待 %1 确认…</translation>
    </message>
    <message>
        <source>Sending… %1</source>
        <translation>正在发送… %1</translation>
    </message>
    <message>
        <source>This device now has the progress of both.</source>
        <translation>本设备现在拥有两台设备的进度。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>合并</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Take the other’s</source>
        <comment>device&apos;s progress</comment>
        <translation>使用另一台的</translation>
    </message>
    <message>
        <source>Scan the code</source>
        <translation>扫描二维码</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Enter floor %1: %2</source>
        <translation>进入第 %1 层：%2</translation>
    </message>
    <message>
        <source>Floor %1, taken: %2</source>
        <translation>第 %1 层，已走过：%2</translation>
    </message>
    <message>
        <source>Floor %1: %2</source>
        <translation>第 %1 层：%2</translation>
    </message>
</context>
<context>
    <name>EdgeMark</name>
    <message>
        <source>strong</source>
        <translation>克制</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>被克</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>%1 blocked</source>
        <comment>damage that was blocked</comment>
        <translation>格挡 %1</translation>
    </message>
    <message>
        <source>+%1 block</source>
        <comment>points that absorb damage</comment>
        <translation>格挡 +%1</translation>
    </message>
    <message>
        <source>+%1 HP</source>
        <translation>生命 +%1</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>生命已满</translation>
    </message>
    <message>
        <source>+%1 energy</source>
        <translation>能量 +%1</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>金币 +%1</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>%1 级！</translation>
    </message>
    <message>
        <source>%1 absorbed</source>
        <comment>damage</comment>
        <translation>吸收 %1</translation>
    </message>
    <message>
        <source>+%1 shield</source>
        <translation>护盾 +%1</translation>
    </message>
    <message>
        <source>Staggered!</source>
        <translation>踉跄！</translation>
    </message>
    <message>
        <source>−%1 energy</source>
        <translation>能量 −%1</translation>
    </message>
    <message>
        <source>−%1 attack</source>
        <comment>attack strength lost</comment>
        <translation>攻击 −%1</translation>
    </message>
    <message>
        <source>Charging!</source>
        <comment>the enemy charges up an attack</comment>
        <translation>蓄力中！</translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation>被诅咒！</translation>
    </message>
    <message>
        <source>−%1 thorns</source>
        <comment>HP lost to the enemy&apos;s thorns</comment>
        <translation>荆棘 −%1</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln points</source>
        <translation>
            <numerusform>+%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 attack</source>
        <comment>attack strength gained</comment>
        <translation>攻击 +%1</translation>
    </message>
    <message>
        <source>+%1 might</source>
        <translation>力量 +%1</translation>
    </message>
    <message>
        <source>+%1 poison</source>
        <translation>中毒 +%1</translation>
    </message>
    <message>
        <source>Exposed!</source>
        <translation>易伤！</translation>
    </message>
    <message>
        <source>Chilled!</source>
        <translation>寒冷！</translation>
    </message>
    <message>
        <source>It rises again!</source>
        <translation>它复活了！</translation>
    </message>
    <message>
        <source>Score +%1</source>
        <translation>得分 +%1</translation>
    </message>
    <message>
        <source>Upgraded!</source>
        <translation>已升级！</translation>
    </message>
    <message>
        <source>Removed!</source>
        <translation>已移除！</translation>
    </message>
    <message>
        <source>Echo!</source>
        <translation>回响！</translation>
    </message>
    <message>
        <source>Empowered!</source>
        <translation>已强化！</translation>
    </message>
    <message>
        <source>+%1 bomb</source>
        <translation>炸弹 +%1</translation>
    </message>
    <message>
        <source>Dazed!</source>
        <translation>眩晕！</translation>
    </message>
    <message>
        <source>Brittle!</source>
        <translation>脆弱！</translation>
    </message>
    <message>
        <source>It flares up!</source>
        <translation>它爆发了！</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>轰！</translation>
    </message>
    <message>
        <source>−%1 HP</source>
        <translation>生命 −%1</translation>
    </message>
    <message>
        <source>Strong!</source>
        <comment>a hit on a type that it beats</comment>
        <translation>克制！</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>a hit on a type that beats it</comment>
        <translation>被克</translation>
    </message>
    <message>
        <source>Counter!</source>
        <comment>an answer to a guarded attack</comment>
        <translation>反击！</translation>
    </message>
    <message>
        <source>Miss!</source>
        <comment>an attack missed</comment>
        <translation>落空！</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Crown claimed!</source>
        <translation>夺得王冠！</translation>
    </message>
    <message>
        <source>%1 has fallen, and the ladder is yours.</source>
        <comment>%1 is an enemy</comment>
        <translation>%1已倒下，天梯属于你了。</translation>
    </message>
    <message>
        <source>You reached battle %1, where %2 ended your climb.</source>
        <comment>%2 is an enemy</comment>
        <translation>你打到了第 %1 战，被%2拦下。</translation>
    </message>
    <message>
        <source>Run ended</source>
        <translation>冒险结束</translation>
    </message>
    <message>
        <source>Final score: %1.</source>
        <translation>最终得分：%1。</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>最终得分：%1</translation>
    </message>
    <message>
        <source>Your best run yet</source>
        <translation>你迄今最好的一次</translation>
    </message>
    <message>
        <source>Number %1 on your leaderboard</source>
        <translation>在你的排行榜上名列第 %1</translation>
    </message>
    <message>
        <source>Ladder %1 is open. Its twist is %2</source>
        <extracomment>%2 names and describes an extra rule, and ends with its own full stop.</extracomment>
        <translation>天梯 %1 已开启。它的花招是%2</translation>
    </message>
    <message>
        <source>Climb Ladder %1</source>
        <translation>攀登天梯 %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>%1, the champion</source>
        <translation>冠军 %1</translation>
    </message>
    <message>
        <source>You can now play as %1.</source>
        <translation>现在可以使用 %1 了。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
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
        <translation>护盾 %1</translation>
    </message>
    <message>
        <source>No statuses</source>
        <translation>无状态</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>生命 %1/%2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Phase 2</source>
        <translation>第 2 阶段</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Threat +%1</source>
        <comment>%1 is a percentage</comment>
        <translation>威胁 +%1</translation>
    </message>
</context>
<context>
    <name>EnemyPlate</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>格挡 %1</translation>
    </message>
</context>
<context>
    <name>EnergyOrb</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Draw %1
Discard %2</source>
        <extracomment>How many cards the draw pile and the discard pile hold.</extracomment>
        <translation>抽牌 %1
弃牌 %2</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>能量 %1</translation>
    </message>
</context>
<context>
    <name>ErrorLogDialog</name>
    <message>
        <source>Error log</source>
        <translation>错误日志</translation>
    </message>
    <message>
        <source>The latest lines of %1</source>
        <extracomment>%1 is a file&apos;s path.</extracomment>
        <translation>%1 的最新几行</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <translation>没有记录到错误。</translation>
    </message>
    <message>
        <source>Copy the whole log</source>
        <translation>复制全部日志</translation>
    </message>
    <message>
        <source>Log copied.</source>
        <translation>日志已复制。</translation>
    </message>
</context>
<context>
    <name>EvolutionScreen</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>ExitButton</name>
    <message>
        <source>Back to the arcade</source>
        <translation>返回大厅</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>It can be merged.</source>
        <translation>可以合成。</translation>
    </message>
    <message>
        <source>%1 · Merge!</source>
        <comment>%1 is a count or a power</comment>
        <translation>%1 · 可合成！</translation>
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
        <translation>敌人会显示下一步行动。挡住它，或抢先击倒它。</translation>
    </message>
    <message>
        <source>Your turn ends once you cannot play a card. You can also end it early.</source>
        <translation>无牌可出时回合结束，你也可以提前结束。</translation>
    </message>
    <message>
        <source>Tap an enemy to aim at it, or drag a card onto it.</source>
        <translation>点击敌人即可瞄准，也可把牌拖到它身上。</translation>
    </message>
    <message>
        <source>Your relics work by themselves, and light up when they do.</source>
        <translation>遗物会自动生效，生效时会亮起。</translation>
    </message>
</context>
<context>
    <name>FightResult</name>
    <message>
        <source>Champion!</source>
        <translation>冠军！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Continue?</source>
        <translation>续关？</translation>
    </message>
    <message>
        <source>Score %1, a record!</source>
        <translation>得分 %1，新纪录！</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left.</source>
        <translation>
            <numerusform>还可续关 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln continues left. This one costs %1 points.</source>
        <translation>
            <numerusform>还可续关 %Ln 次。这次扣 %1 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>选择角色</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>Next fight</source>
        <translation>下一战</translation>
    </message>
    <message>
        <source>Not now</source>
        <comment>leaves the offer of a continue open</comment>
        <translation>暂时不要</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>%1. %2 Speed %3, health %4.</source>
        <extracomment>%1 is the name of a fighter&apos;s special move, and %2 a sentence on it.</extracomment>
        <translation>%1。%2速度 %3，生命 %4。</translation>
    </message>
    <message>
        <source>Speed %1 · Health %2</source>
        <translation>速度 %1 · 生命 %2</translation>
    </message>
</context>
<context>
    <name>FighterStatus</name>
    <message>
        <source>Special</source>
        <comment>the special move is ready</comment>
        <translation>必杀</translation>
    </message>
    <message>
        <source>Special ready</source>
        <translation>必杀就绪</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Special %1 s</source>
        <comment>seconds until the special move is ready</comment>
        <translation>必杀 %1 秒</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>Use a mouse, a keyboard or a touch screen to choose a file.</source>
        <translation>请用鼠标、键盘或触摸屏选择文件。</translation>
    </message>
</context>
<context>
    <name>Foe</name>
    <message>
        <source>%1, your target</source>
        <comment>an enemy</comment>
        <translation>%1，你的目标</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <comment>an enemy</comment>
        <translation>瞄准%1</translation>
    </message>
</context>
<context>
    <name>FriendsRunDialog</name>
    <message>
        <source>There is nothing to paste. Copy your friend’s link first.</source>
        <translation>没有可粘贴的内容。请先复制好友的链接。</translation>
    </message>
    <message>
        <source>Friend’s run</source>
        <translation>好友的冒险</translation>
    </message>
    <message>
        <source>Paste a friend’s link or QR code, or open a replay file. Then watch the run, or try to beat it.</source>
        <translation>粘贴好友的链接或二维码，或打开回放文件。然后观看这次冒险，或试着超越它。</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>verb</comment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>种子码</translation>
    </message>
    <message>
        <source>Play seed</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Replays and QR codes (*.json *.png *.jpg)</source>
        <translation>回放和二维码 (*.json *.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>出招表</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>GameView</name>
    <message>
        <source>Give up this run?</source>
        <translation>放弃这次冒险？</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>继续战斗</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>You are in round %1. You keep your gold, cards, gear and XP.</source>
        <translation>你正在第 %1 轮。金币、卡牌、装备和经验都会保留。</translation>
    </message>
    <message>
        <source>Give up this climb?</source>
        <translation>放弃这次攀登？</translation>
    </message>
    <message>
        <source>Keep climbing</source>
        <translation>继续攀登</translation>
    </message>
    <message>
        <source>Open a picture of a challenge</source>
        <translation>打开挑战图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.webp *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Save your challenge</source>
        <translation>保存你的挑战</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Scan a challenge</source>
        <translation>扫描挑战</translation>
    </message>
    <message>
        <source>Give up this battle?</source>
        <translation>放弃这场战斗？</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>收到一个挑战</translation>
    </message>
    <message>
        <source>%1 brings %2. Leaving gives this battle up. If you fight on, the challenge waits under New Run.</source>
        <extracomment>%1 is a trainer&apos;s name, and %2 a list of creatures. New Run is a button.</extracomment>
        <translation>%1 带来了 %2。离开即放弃这场战斗。若继续战斗，挑战会在“新冒险”中等你。</translation>
    </message>
    <message>
        <source>Leave battle</source>
        <translation>离开战斗</translation>
    </message>
    <message>
        <source>Give up your run?</source>
        <translation>放弃你的冒险？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>HIT</source>
        <comment>verb, on a small round button</comment>
        <translation>攻击</translation>
    </message>
    <message>
        <source>GUARD</source>
        <comment>verb, on a small round button</comment>
        <translation>防御</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Your run is saved, but this fight will start again.</source>
        <translation>冒险已保存，但这场对战会重新开始。</translation>
    </message>
    <message>
        <source>Choose your fighter, and beat the other six.</source>
        <translation>选择斗士，击败其余六人。</translation>
    </message>
    <message>
        <source>Start Arcade</source>
        <translation>开始街机</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>in the online room</comment>
        <translation>留下</translation>
    </message>
    <message>
        <source>The match goes on while you read this. Leaving ends it for both of you.</source>
        <translation>你阅读时比赛仍在进行。离开会使双方的比赛结束。</translation>
    </message>
    <message>
        <source>Your rival is still here.</source>
        <translation>对手还在这里。</translation>
    </message>
    <message>
        <source>Your link will stop working.</source>
        <translation>你的链接将失效。</translation>
    </message>
    <message>
        <source>Waiting for your rival…</source>
        <translation>正在等待对手…</translation>
    </message>
    <message>
        <source>%1 wants to play</source>
        <translation>%1 想要对战</translation>
    </message>
    <message>
        <source>Anyone can choose any name. Accept if you are expecting them.</source>
        <translation>任何人都可以使用任何名字。如果你正在等对方，请接受。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept</source>
        <comment>a guest</comment>
        <translation>接受</translation>
    </message>
    <message>
        <source>Your Rival Wins!</source>
        <translation>对手获胜！</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <comment>a player</comment>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消就绪</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>Your rival wants a rematch.</source>
        <translation>对手想再战一场。</translation>
    </message>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>按再战，或返回选择斗士。</translation>
    </message>
    <message>
        <source>Choose your fighter, and try every move on a dummy.</source>
        <translation>选择斗士，在木桩上试遍所有招式。</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>开始教学</translation>
    </message>
    <message>
        <source>Combo trials</source>
        <translation>连招挑战</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Player %1, choose your fighter.</source>
        <translation>玩家 %1，请选择斗士。</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>下一位玩家</translation>
    </message>
    <message>
        <source>Draw the bracket</source>
        <translation>抽签</translation>
    </message>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer players</source>
        <translation>减少玩家</translation>
    </message>
    <message>
        <source>More players</source>
        <translation>增加玩家</translation>
    </message>
    <message>
        <source>To the bracket</source>
        <translation>查看对阵表</translation>
    </message>
    <message>
        <source>Choose your fighter, your rival and the stage.</source>
        <translation>选择斗士、对手和场地。</translation>
    </message>
    <message>
        <source>Previous rival</source>
        <translation>上一个对手</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>下一个对手</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>上一个场地</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一个场地</translation>
    </message>
</context>
<context>
    <name>GearFigure</name>
    <message>
        <source>%1: %2</source>
        <comment>a gear slot and the item in it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Power %1</source>
        <comment>of the equipped gear</comment>
        <translation>战力 %1</translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The translations are model-translated, and not yet reviewed by native speakers.</source>
        <translation>译文由 AI 模型翻译，尚未经母语者审校。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>On a small screen, text grows as far as it fits.</source>
        <translation>在小屏幕上，文字会放大到能容纳的程度。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Effects</source>
        <comment>sound effects</comment>
        <translation>音效</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Quality</source>
        <comment>of the graphics</comment>
        <translation>画质</translation>
    </message>
    <message>
        <source>Auto is High on this device: it adds soft shadows, glow and reflections.</source>
        <translation>本设备上自动为高：带有柔和阴影、辉光和反射。</translation>
    </message>
    <message>
        <source>Auto is Low on this device. High needs a faster graphics card.</source>
        <translation>本设备上自动为低。高画质需要更快的显卡。</translation>
    </message>
    <message>
        <source>Auto</source>
        <comment>graphics quality</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>graphics quality</comment>
        <translation>低</translation>
    </message>
    <message>
        <source>High</source>
        <comment>graphics quality</comment>
        <translation>高</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>动画速度</translation>
    </message>
    <message>
        <source>For the turn-based games.</source>
        <translation>适用于回合制游戏。</translation>
    </message>
    <message>
        <source>%1×</source>
        <comment>animation speed</comment>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Instant</source>
        <comment>animation speed</comment>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>No shaking, and no full-screen flashes.</source>
        <translation>没有震动和全屏闪光。</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Each shows once. Switch them off and on to see them again.</source>
        <translation>每条只显示一次。关闭再打开即可重新查看。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>%1 does the same, anywhere.</source>
        <translation>在任何地方按 %1 效果相同。</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>图形 API</translation>
    </message>
    <message>
        <source>Try another if the picture is wrong. It applies at the next start.</source>
        <translation>画面异常时可换一个试试。下次启动时生效。</translation>
    </message>
    <message>
        <source>Default</source>
        <comment>graphics API</comment>
        <translation>默认</translation>
    </message>
    <message>
        <source>It tells this device its internet address, when you play a friend elsewhere. The usual one is %1.</source>
        <translation>与异地好友对战时，它会告知本设备的互联网地址。默认是 %1。</translation>
    </message>
    <message>
        <source>STUN server</source>
        <translation>STUN 服务器</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no relay or server</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>错误日志</translation>
    </message>
    <message>
        <source>Attach it when you report a bug.</source>
        <translation>报告故障时请一并发送。</translation>
    </message>
    <message>
        <source>Open log</source>
        <translation>打开日志</translation>
    </message>
</context>
<context>
    <name>GhostStrip</name>
    <message>
        <source>%1, where the run ended</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1，冒险在此结束</translation>
    </message>
    <message>
        <source>%1, at its end</source>
        <comment>%1 is a floor or a battle</comment>
        <translation>%1结束时</translation>
    </message>
    <message>
        <source>You have beaten %1</source>
        <comment>a score</comment>
        <translation>已超过 %1</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <comment>a score</comment>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>GiveUp</name>
    <message>
        <source>Give up this run?</source>
        <translation>放弃这次冒险？</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续前进</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>It will be gone, and is not scored.</source>
        <translation>进度将丢失，且不计分。</translation>
    </message>
    <message>
        <source>Give up this run?</source>
        <translation>放弃这次冒险？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Nearby</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.</source>
        <translation>尚未找到。好友必须在同一网络中按“在附近创建”。如果网络隐藏了设备，请使用对方的链接。</translation>
    </message>
    <message>
        <source>%1 invites you to a match.</source>
        <translation>%1 邀请你对战。</translation>
    </message>
    <message>
        <source>You are invited to a match.</source>
        <translation>你收到了对战邀请。</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept…</source>
        <translation>正在等待 %1 接受…</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>连接中…</translation>
    </message>
    <message>
        <source>Copy answer link</source>
        <translation>复制回复链接</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>加入</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>HabitStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a trainer and their habit</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>HallOfFameEntry</name>
    <message>
        <source>Title %1</source>
        <comment>the first, second or later win of the League</comment>
        <translation>第 %1 冠</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <translation>
            <numerusform>%Ln 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>名人堂</translation>
    </message>
    <message>
        <source>Beat eight trainers and the Champion to put your squad on this stage.</source>
        <translation>舞台虚位以待。击败八位训练家和冠军，你的队伍就会站在这里。</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <comment>of cards</comment>
        <translation>你的手牌</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Daily %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%1 is the Daily Ladder&apos;s date, and %3 an enemy.</extracomment>
        <translation>每日 %1 · 第 %2 战：%3挡住了去路</translation>
    </message>
    <message>
        <source>Ladder %1 · Battle %2: %3 blocks your climb</source>
        <extracomment>%3 is an enemy.</extracomment>
        <translation>天梯 %1 · 第 %2 战：%3挡住了去路</translation>
    </message>
    <message>
        <source>Battle %1: %2 blocks your climb</source>
        <extracomment>%2 is an enemy.</extracomment>
        <translation>第 %1 战：%2挡住了去路</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
</context>
<context>
    <name>HealthBar</name>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A bar, for screen readers: whose it is, its value and its maximum.</extracomment>
        <translation>%1：%2/%3</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <extracomment>%1 is a button&apos;s name.</extracomment>
        <translation>手柄 %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Touch and mouse</source>
        <translation>触控与鼠标</translation>
    </message>
    <message>
        <source>Use the round buttons at the bottom. You can hold several at once.</source>
        <translation>按住底部的圆形按钮。可同时使用多根手指。</translation>
    </message>
    <message>
        <source>Tap a card or a button. Hover or long-press on anything to see what it does.</source>
        <translation>点按卡牌或按钮。长按或将指针停在任意内容上可查看说明。</translation>
    </message>
    <message>
        <source>Controls</source>
        <comment>keys and buttons</comment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Move the focus</source>
        <translation>移动焦点</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>D-pad</source>
        <comment>gamepad button</comment>
        <translation>十字键</translation>
    </message>
    <message>
        <source>Press it</source>
        <comment>the focused control</comment>
        <translation>按下</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>A</source>
        <comment>gamepad button</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>离开游戏</translation>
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
        <translation>选择英雄</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>生命 %1</translation>
    </message>
    <message>
        <source>Lower ascension</source>
        <translation>降低进阶</translation>
    </message>
    <message>
        <source>Ascension %1</source>
        <translation>进阶 %1</translation>
    </message>
    <message>
        <source>Higher ascension</source>
        <translation>提高进阶</translation>
    </message>
    <message>
        <source>Each win with a hero opens the next ascension, which adds a rule and scores more.</source>
        <translation>每用一位英雄获胜就开启下一进阶，增加一条规则，得分也更高。</translation>
    </message>
    <message>
        <source>Begin the climb</source>
        <translation>开始攀登</translation>
    </message>
</context>
<context>
    <name>HeroPlate</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Play a card. It costs the energy in its corner.</source>
        <translation>打出一张牌。它消耗角上标示的能量。</translation>
    </message>
    <message>
        <source>End the turn to refill your energy.</source>
        <translation>结束回合即可补满能量。</translation>
    </message>
    <message>
        <source>This enemy has a pattern. Read its next move.</source>
        <translation>这个敌人有行动规律。看看它的下一步。</translation>
    </message>
    <message>
        <source>You have a boon to choose.</source>
        <translation>有恩赐等着你，随时可取。</translation>
    </message>
    <message>
        <source>You can afford a card pack in the shop.</source>
        <translation>你已经买得起商店里的卡包了。</translation>
    </message>
    <message>
        <source>Spend your new point under Skills.</source>
        <translation>在“技能”中分配新的点数。</translation>
    </message>
    <message>
        <source>Spend your energy, and the turn ends.</source>
        <translation>能量用完，回合就结束。</translation>
    </message>
    <message>
        <source>Wounds carry over. Block what you can.</source>
        <translation>伤势会保留。能挡就挡。</translation>
    </message>
    <message>
        <source>You and your rival choose at the same time.</source>
        <translation>对手与你同时选择行动。</translation>
    </message>
    <message>
        <source>%1 is hurt. Heal it, or send out another.</source>
        <translation>%1 受伤了。治疗它，或换一只上场。</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>finished ones</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Finish a run, a battle or a match, and it is kept here.</source>
        <translation>完成一次冒险、战斗或比赛，它就会保存在这里。</translation>
    </message>
    <message>
        <source>Reading the replays…</source>
        <translation>正在读取回放…</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1/%2 页</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最早</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Merge this progress?</source>
        <translation>合并这份进度？</translation>
    </message>
    <message>
        <source>Some things cannot be merged. Pick which to keep, and the other is backed up.</source>
        <translation>有些内容无法合并。请各选一项，另一项会存入备份。</translation>
    </message>
    <message>
        <source>It is merged with your progress. A backup is saved first.</source>
        <translation>它将与你现有的进度合并。合并前会先保存备份。</translation>
    </message>
    <message>
        <source>Merge</source>
        <comment>verb: join two profiles</comment>
        <translation>合并</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <comment>my progress</comment>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take the file’s</source>
        <translation>使用文件中的</translation>
    </message>
    <message>
        <source>Cancel</source>
        <comment>verb: stop</comment>
        <translation>取消</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>变动内容</translation>
    </message>
    <message>
        <source>It gains more, and what you have stays.</source>
        <translation>会增加新内容，现有内容保持不变。</translation>
    </message>
    <message>
        <source>Now: %1
After: %2</source>
        <extracomment>%1 and %2 sum up a game&apos;s progress before and after an import.</extracomment>
        <translation>现在：%1
之后：%2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
</context>
<context>
    <name>InputHistory</name>
    <message>
        <source>Punch</source>
        <translation>拳</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>必杀</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投技</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>超杀</translation>
    </message>
    <message>
        <source>Input history</source>
        <translation>输入记录</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The enemy&apos;s next move</source>
        <translation>敌人的下一步行动</translation>
    </message>
    <message>
        <source>Enraged: %1</source>
        <comment>%1 is the next attack&apos;s damage</comment>
        <translation>狂暴：%1</translation>
    </message>
    <message>
        <source>Next attack %1</source>
        <comment>%1 is its damage</comment>
        <translation>下次攻击 %1</translation>
    </message>
    <message>
        <source>It dies before it attacks</source>
        <translation>攻击前就会倒下</translation>
    </message>
    <message>
        <source>Nothing gets through</source>
        <translation>完全挡住</translation>
    </message>
    <message>
        <source>%1 gets through: lethal!</source>
        <translation>穿透 %1：致命！</translation>
    </message>
    <message>
        <source>%1 gets through</source>
        <translation>穿透 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a move and what it does</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>InvitationCard</name>
    <message>
        <source>Your friend presses Find, and sees you as %1.</source>
        <translation>好友按“查找”后会看到你显示为 %1。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Devices on this network then see your name.</source>
        <translation>此网络中的设备将看到你的名字。</translation>
    </message>
    <message>
        <source>Be seen nearby</source>
        <translation>对附近可见</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Try without it</source>
        <comment>the relay</comment>
        <translation>不用中继再试</translation>
    </message>
    <message>
        <source>Paste answer link</source>
        <translation>粘贴回复链接</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>%1 %2 move</source>
        <comment>two keys and what they do</comment>
        <translation>%1 %2 移动</translation>
    </message>
    <message>
        <source>%1 jump</source>
        <comment>a key and what it does</comment>
        <translation>%1 跳</translation>
    </message>
    <message>
        <source>%1 punch</source>
        <comment>a key and what it does</comment>
        <translation>%1 拳</translation>
    </message>
    <message>
        <source>%1 kick</source>
        <comment>a key and what it does</comment>
        <translation>%1 脚</translation>
    </message>
    <message>
        <source>%1 special</source>
        <comment>a key and what it does</comment>
        <translation>%1 必杀</translation>
    </message>
    <message>
        <source>%1 second special</source>
        <comment>keys and what they do</comment>
        <translation>%1 第二必杀</translation>
    </message>
    <message>
        <source>%1 throw</source>
        <comment>a key and what it does</comment>
        <translation>%1 投技</translation>
    </message>
    <message>
        <source>%1 super</source>
        <comment>a key and what it does</comment>
        <translation>%1 超杀</translation>
    </message>
    <message>
        <source>hold back to block</source>
        <translation>按住后退格挡</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Choose a button, then press its replacement.</source>
        <translation>选择一个按钮，再按下新的按钮。</translation>
    </message>
    <message>
        <source>Choose a key, then press its replacement.</source>
        <translation>选择一个按键，再按下新的按键。</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>重置按钮</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>重置按键</translation>
    </message>
    <message>
        <source>The same button clears. Wait to cancel.</source>
        <translation>按同一按钮清除。等待即取消。</translation>
    </message>
    <message>
        <source>Backspace clears. Esc cancels.</source>
        <translation>退格键清除。Esc 取消。</translation>
    </message>
    <message>
        <source>Conflict: %1</source>
        <comment>%1 is a sentence on a key that two actions share</comment>
        <translation>冲突：%1</translation>
    </message>
    <message>
        <source>It has no key.</source>
        <comment>an action</comment>
        <translation>尚未设置按键。</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>请按按钮</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an action and its key</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <comment>%1 is an action</comment>
        <translation>为%1添加按键</translation>
    </message>
</context>
<context>
    <name>LaddersDialog</name>
    <message>
        <source>Higher ladders</source>
        <translation>更高天梯</translation>
    </message>
    <message>
        <source>A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run.</source>
        <translation>夺得一座天梯的王冠即可开启下一座。每座都保留之前的所有花招。选择后将开始新的冒险。</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <comment>a ladder that you have won</comment>
        <translation>已加冕。</translation>
    </message>
    <message>
        <source>Locked.</source>
        <comment>a ladder</comment>
        <translation>未解锁。</translation>
    </message>
    <message>
        <source>Claim the crown of the ladder below it first.</source>
        <translation>请先夺得前一座天梯的王冠。</translation>
    </message>
</context>
<context>
    <name>LaterStarts</name>
    <message>
        <source>You can skip rounds that you have outgrown, but you miss their gold.</source>
        <translation>你可以跳过已经太简单的轮次，但得不到其中的金币。</translation>
    </message>
    <message>
        <source>Start at round %1 · Boons: %2</source>
        <translation>从第 %1 轮开始 · 恩赐：%2</translation>
    </message>
    <message>
        <source>Start at round %1</source>
        <translation>从第 %1 轮开始</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A opens a game  ·  Back opens its menu</source>
        <comment>A and Back are gamepad buttons</comment>
        <translation>A 打开游戏  ·  Back 打开其菜单</translation>
    </message>
    <message>
        <source>Esc returns here  ·  %1 is full screen</source>
        <translation>Esc 返回此处  ·  %1 全屏</translation>
    </message>
</context>
<context>
    <name>LeaderCard</name>
    <message>
        <source>The Champion · %1</source>
        <comment>%1 is an arena</comment>
        <translation>冠军 · %1</translation>
    </message>
    <message>
        <source>Battle %1 · %2</source>
        <comment>%2 is an arena</comment>
        <translation>第 %1 战 · %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message>
        <source>Local leaderboard</source>
        <translation>本地排行榜</translation>
    </message>
    <message>
        <source>No scores yet. Finish a run to leave your mark.</source>
        <translation>还没有成绩。完成一次冒险，留下你的名字。</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, crowned</source>
        <translation>
            <numerusform>%1 分，第 %2 战，已加冕</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2</source>
        <translation>
            <numerusform>%1 分，第 %2 战</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3, crowned</source>
        <translation>
            <numerusform>%1 分，第 %2 战，天梯 %3，已加冕</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points, battle %2, ladder %3</source>
        <translation>
            <numerusform>%1 分，第 %2 战，天梯 %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pts</source>
        <comment>short for points</comment>
        <translation>
            <numerusform>%1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>L%1 · Battle %2</source>
        <comment>L is short for Ladder</comment>
        <translation>梯 %1 · 第 %2 战</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>第 %1 战</translation>
    </message>
    <message>
        <source>Higher ladders</source>
        <translation>更高天梯</translation>
    </message>
    <message>
        <source>Daily Ladder</source>
        <translation>每日天梯</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>CPU level</source>
        <translation>电脑难度</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>peak %1</source>
        <comment>of a chart</comment>
        <translation>峰值 %1</translation>
    </message>
</context>
<context>
    <name>LinkCard</name>
    <message>
        <source>The QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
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
        <translation>按回车键继续。</translation>
    </message>
    <message>
        <source>A challenge has arrived</source>
        <translation>收到一个挑战</translation>
    </message>
    <message>
        <source>Leave this fight, and connect to your other device?</source>
        <translation>离开这场战斗并连接另一台设备吗？</translation>
    </message>
    <message>
        <source>Leave this fight, and open it in %1?</source>
        <comment>a game</comment>
        <translation>离开这场对战，在 %1 中打开它？</translation>
    </message>
    <message>
        <source>Leave this fight, and watch a replay of %1?</source>
        <comment>a game</comment>
        <translation>离开这场对战，观看 %1 的回放？</translation>
    </message>
    <message>
        <source>Leave this fight, and open %1?</source>
        <comment>a game</comment>
        <translation>离开这场对战，打开 %1？</translation>
    </message>
    <message>
        <source>Keep fighting</source>
        <translation>继续战斗</translation>
    </message>
    <message>
        <source>Open challenge</source>
        <translation>打开挑战</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>离开游戏？</translation>
    </message>
    <message>
        <source>Leave</source>
        <comment>the game</comment>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Pick a glowing door. Tap any other to see what is behind it.</source>
        <translation>选一扇亮着的门。其他门会告诉你里面有什么。</translation>
    </message>
    <message>
        <source>An elite hits hard, and guards the relic at its door.</source>
        <translation>精英攻击凶猛，守着门口的遗物。</translation>
    </message>
    <message>
        <source>The Tower of %1</source>
        <comment>a week</comment>
        <translation>%1的高塔</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Fights give gold and cards, elites guard relics, and each third of the Tower ends in a boss.</source>
        <translation>战斗给予金币和卡牌，精英守护遗物，高塔每三分之一都以首领收尾。</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>选择英雄</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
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
        <translation>%1P</translation>
    </message>
</context>
<context>
    <name>MatchOptions</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>CPU</source>
        <comment>the computer player</comment>
        <translation>电脑</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>比赛长度</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>一局</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <comment>rounds</comment>
        <translation>三局两胜</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>P%1</source>
        <comment>short for Player 1 or Player 2</comment>
        <translation>%1P</translation>
    </message>
    <message>
        <source>This match is not saved, and will be lost.</source>
        <translation>这场比赛没有保存，将会丢失。</translation>
    </message>
    <message>
        <source>Your special is ready.</source>
        <translation>你的必杀已就绪。</translation>
    </message>
    <message>
        <source>Hold the direction away from your opponent to block.</source>
        <translation>按住远离对手的方向即可格挡。</translation>
    </message>
    <message>
        <source>Your super is ready.</source>
        <translation>你的超杀已就绪。</translation>
    </message>
</context>
<context>
    <name>MatchResult</name>
    <message>
        <source>Press rematch or go back to fighter select.</source>
        <translation>按再战，或返回选择斗士。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>选择角色</translation>
    </message>
</context>
<context>
    <name>MemberButton</name>
    <message>
        <source>%1 of %2 HP, active</source>
        <translation>生命 %1/%2，在场</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>生命 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 HP, fainted</source>
        <translation>生命 %1/%2，已倒下</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>MenuButtons</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>商店</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>装备</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>You have a skill point to spend.</source>
        <translation>你有技能点可以分配。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is on.</source>
        <translation>Mystic Duel Anthem 已开启。</translation>
    </message>
    <message>
        <source>Mystic Duel Anthem is off.</source>
        <translation>Mystic Duel Anthem 已关闭。</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>short for Leaderboard</comment>
        <translation>排行</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>New</source>
        <comment>short for New Run</comment>
        <translation>重开</translation>
    </message>
</context>
<context>
    <name>MenuDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>商店</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>equipment</comment>
        <translation>装备</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>of the menu</comment>
        <translation>页面</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>金币 %1</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>which part of the collection</comment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡牌</translation>
    </message>
    <message>
        <source>Gear and pets</source>
        <translation>装备与宠物</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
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
        <translation>模式</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Bracket</source>
        <comment>a knock-out contest of eight</comment>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Arcade</source>
        <comment>a mode of six fights</comment>
        <translation>街机</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>联机</translation>
    </message>
</context>
<context>
    <name>MoveListDialog</name>
    <message>
        <source>Move list</source>
        <translation>出招表</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Times are in frames, 60 to a second. If a move is plus on block, you can act first. If it is minus, your opponent can.</source>
        <translation>时间以帧计，每秒 60 帧。被格挡后为正，则你先行动；为负，则对手先行动。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连招</translation>
    </message>
</context>
<context>
    <name>MovePanel</name>
    <message>
        <source>Actions</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Who faces %1?</source>
        <translation>由谁迎战 %1？</translation>
    </message>
</context>
<context>
    <name>MusicButton</name>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>NearbyList</name>
    <message>
        <source>Looking nearby…</source>
        <translation>正在查找附近…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>You move the dummy. It records from your first press, for up to ten seconds.</source>
        <translation>由你操作木桩。从第一次按键开始录制，最长十秒。</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>You blocked %1</source>
        <comment>a move</comment>
        <translation>你挡下了%1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <comment>a move</comment>
        <translation>你被%1击中</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <comment>a move</comment>
        <translation>%1，被格挡</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 点伤害</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hits for %1 in all</source>
        <comment>a combo’s damage</comment>
        <translation>
            <numerusform>%Ln 连击，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>advantage %1</source>
        <comment>in frames, with its sign</comment>
        <translation>优势 %1</translation>
    </message>
</context>
<context>
    <name>OfferDialog</name>
    <message>
        <source>Who makes room?</source>
        <translation>谁来让位？</translation>
    </message>
    <message>
        <source>Which creature?</source>
        <translation>选哪只精灵？</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <comment>upper-case letters</comment>
        <translation>大写</translation>
    </message>
    <message>
        <source>Other letters</source>
        <translation>其他字符</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>the last letter</comment>
        <translation>删除</translation>
    </message>
    <message>
        <source>X</source>
        <comment>gamepad button</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>typing</comment>
        <translation>完成</translation>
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
        <translation>对手已到</translation>
    </message>
    <message>
        <source>Waiting for a rival…</source>
        <translation>正在等待对手…</translation>
    </message>
    <message>
        <source>You are ready. The match starts as soon as your rival is.</source>
        <translation>你已就绪。对手就绪后比赛立即开始。</translation>
    </message>
    <message>
        <source>Choose your fighter, and press Ready.</source>
        <translation>选择斗士，然后按就绪。</translation>
    </message>
    <message>
        <source>Your rival has gone quiet…</source>
        <translation>对手没有响应…</translation>
    </message>
    <message>
        <source>Your rival is ready.</source>
        <translation>对手已就绪。</translation>
    </message>
    <message>
        <source>Your rival is choosing.</source>
        <translation>对手正在选择。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>取消就绪</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>离开房间</translation>
    </message>
</context>
<context>
    <name>OpeningDialog</name>
    <message>
        <source>Collect</source>
        <comment>the contents of a pack</comment>
        <translation>收下</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>an animation</comment>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>%1 is recruited!</source>
        <translation>%1 被你打动了！</translation>
    </message>
    <message>
        <source>%1 runs off.</source>
        <translation>%1 跑掉了。</translation>
    </message>
    <message>
        <source>%1 ends your run</source>
        <translation>%1 终结了你的冒险</translation>
    </message>
    <message>
        <source>You are the Champion!</source>
        <translation>你是冠军！</translation>
    </message>
    <message>
        <source>%1’s badge is yours!</source>
        <translation>你获得了 %1 的徽章！</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a trainer&apos;s words</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>名人堂</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>PathButton</name>
    <message>
        <source>%1, then %2</source>
        <comment>a stop and a trainer</comment>
        <translation>%1，然后是 %2</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <comment>a level</comment>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Type match-ups in your favor: %1. In the rival’s: %2.</source>
        <translation>对你有利的属性对阵：%1。对对手有利的：%2。</translation>
    </message>
</context>
<context>
    <name>PausedSign</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>PeriodDialog</name>
    <message>
        <source>Resume run</source>
        <translation>继续冒险</translation>
    </message>
</context>
<context>
    <name>PilesDialog</name>
    <message>
        <source>Piles</source>
        <comment>of cards</comment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>抽牌 %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>弃牌 %1</translation>
    </message>
    <message>
        <source>Spent %1</source>
        <comment>a pile&apos;s size</comment>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>这个牌堆是空的。</translation>
    </message>
    <message>
        <source>These are sorted by cost. You draw them in another order.</source>
        <translation>这里按费用排序，实际抽牌顺序不同。</translation>
    </message>
    <message>
        <source>These are shuffled in when the draw pile runs out.</source>
        <translation>抽牌堆用完时，这些牌会被洗回。</translation>
    </message>
    <message>
        <source>These are out of play for now.</source>
        <translation>这些牌暂时不可用。</translation>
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
        <translation>你</translation>
    </message>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>格挡 %1</translation>
    </message>
    <message>
        <source>You · HP %1/%2</source>
        <translation>你 · 生命 %1/%2</translation>
    </message>
    <message>
        <source>Energy %1/%2</source>
        <translation>能量 %1/%2</translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>金币 %1</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <comment>number of victories</comment>
        <translation>胜场 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>XP</source>
        <comment>experience points</comment>
        <translation>经验</translation>
    </message>
    <message>
        <source>%1/%2 XP</source>
        <translation>经验 %1/%2</translation>
    </message>
</context>
<context>
    <name>PotionsDialog</name>
    <message>
        <source>Potions</source>
        <translation>药水</translation>
    </message>
    <message>
        <source>Drink</source>
        <comment>a potion</comment>
        <translation>喝下</translation>
    </message>
    <message>
        <source>You carry %1 of %2.</source>
        <translation>已携带 %1/%2。</translation>
    </message>
</context>
<context>
    <name>Prize</name>
    <message>
        <source>%1, %2.</source>
        <comment>a prize and its rarity</comment>
        <translation>%1，%2。</translation>
    </message>
</context>
<context>
    <name>ProgressSettings</name>
    <message>
        <source>Clash Arcade progress (*.json)</source>
        <translation>Clash Arcade 进度 (*.json)</translation>
    </message>
    <message>
        <source>Send to another device</source>
        <translation>发送到另一台设备</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>verb</comment>
        <translation>导出</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>verb</comment>
        <translation>导入</translation>
    </message>
    <message>
        <source>One file holds all that is listed here. Settings and your leaderboard name stay on this device.</source>
        <translation>一个文件包含这里列出的全部内容。设置和排行榜名字留在本设备上。</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>导出你的进度</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>导入进度</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>%1 gold</source>
        <translation>%1 金币</translation>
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
        <translation>加载中…</translation>
    </message>
    <message>
        <source>Global, on %1</source>
        <extracomment>Says which leaderboard is shown. %1 is a server&apos;s address.</extracomment>
        <translation>全球，位于 %1</translation>
    </message>
    <message>
        <source>Nobody is on this board yet.</source>
        <translation>榜上还没有人。</translation>
    </message>
    <message>
        <source>Your results are kept until a server answers.</source>
        <translation>你的成绩会保留，直到有服务器应答。</translation>
    </message>
    <message>
        <source>The server asks for a pause. Your results are kept, and sent within a minute.</source>
        <translation>服务器要求稍等。你的成绩已保留，将在一分钟内发送。</translation>
    </message>
    <message>
        <source>Offline. Your results are kept, and sent later.</source>
        <translation>离线。你的成绩已保留，稍后发送。</translation>
    </message>
    <message>
        <source>The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.</source>
        <translation>服务器会收到你的名字、已装备的物品，以及每日天梯和每周高塔的记录。</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>服务器地址</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a leaderboard server</comment>
        <translation>加入</translation>
    </message>
    <message>
        <source>Delete my entries and leave</source>
        <translation>删除我的记录并退出</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Server and name</source>
        <translation>服务器与名字</translation>
    </message>
    <message>
        <source>Join a server</source>
        <translation>加入服务器</translation>
    </message>
</context>
<context>
    <name>RanksDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Players, ranked by the power of equipped gear and pet.</source>
        <translation>玩家按所穿装备和宠物的战力排名。</translation>
    </message>
    <message>
        <source>Local: this device&apos;s runs, ranked by the power of equipped gear and pet.</source>
        <translation>本地：本设备上的冒险，按所穿装备和宠物的战力排名。</translation>
    </message>
</context>
<context>
    <name>RelicBar</name>
    <message>
        <source>Relics</source>
        <translation>遗物</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Skip back</source>
        <comment>in a replay</comment>
        <translation>后退</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <comment>in a replay</comment>
        <translation>前进</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>resume a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>verb</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>Defeat</source>
        <comment>noun</comment>
        <translation>战败</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody wins</comment>
        <translation>平局</translation>
    </message>
    <message numerus="yes">
        <source>The clash took %Ln rounds.</source>
        <translation>
            <numerusform>对决持续了 %Ln 回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>Player %1 Wins!</source>
        <translation>玩家 %1 获胜！</translation>
    </message>
    <message>
        <source>CPU Wins!</source>
        <translation>电脑获胜！</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Draw!</source>
        <comment>nobody wins</comment>
        <translation>平局！</translation>
    </message>
</context>
<context>
    <name>RivalTile</name>
    <message>
        <source>Beaten.</source>
        <translation>已击败。</translation>
    </message>
    <message>
        <source>Next.</source>
        <comment>the next fight</comment>
        <translation>下一战。</translation>
    </message>
</context>
<context>
    <name>RoadMap</name>
    <message>
        <source>The road to the Champion</source>
        <translation>通往冠军之路</translation>
    </message>
    <message>
        <source>%1, beaten</source>
        <translation>%1，已击败</translation>
    </message>
    <message>
        <source>%1, next</source>
        <translation>%1，下一位</translation>
    </message>
    <message>
        <source>%1, ahead</source>
        <translation>%1，尚在前方</translation>
    </message>
    <message>
        <source>An unknown trainer</source>
        <translation>未知的训练家</translation>
    </message>
</context>
<context>
    <name>RoadScreen</name>
    <message>
        <source>New Run</source>
        <translation>新冒险</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>每日联盟</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>If a creature is marked ▲, lead with it: its type beats the rival’s first creature.</source>
        <translation>让标有 ▲ 的精灵首发：它的属性克制对手的第一只。</translation>
    </message>
    <message>
        <source>Some wounds carry over. Levels and recruits last for the whole run.</source>
        <translation>部分伤势会保留。等级和招募的精灵持续整场冒险。</translation>
    </message>
    <message>
        <source>Your squad</source>
        <translation>你的队伍</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and what it does</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Leads</source>
        <comment>goes into battle first</comment>
        <translation>首发</translation>
    </message>
    <message>
        <source>Battle!</source>
        <comment>starts one</comment>
        <translation>开战！</translation>
    </message>
    <message>
        <source>Move on with nothing?</source>
        <translation>什么都不拿就走？</translation>
    </message>
    <message>
        <source>You cannot come back here.</source>
        <translation>之后无法再回来。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>End Turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>Take no card</source>
        <translation>不拿牌</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>继续前行</translation>
    </message>
    <message>
        <source>Leave it</source>
        <comment>a relic</comment>
        <translation>不要</translation>
    </message>
</context>
<context>
    <name>RoomCodeDialog</name>
    <message>
        <source>Room code</source>
        <translation>房间代码</translation>
    </message>
    <message>
        <source>A friend who invites you through a relay sees a code of eight characters.</source>
        <translation>通过中继邀请你的好友会看到一个八位代码。</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a match</comment>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Final score: %1</source>
        <translation>最终得分：%1</translation>
    </message>
</context>
<context>
    <name>RunOfferDialog</name>
    <message>
        <source>Score checked</source>
        <translation>得分已验证</translation>
    </message>
    <message>
        <source>The score has been verified.</source>
        <translation>本设备已完整重演这次冒险。</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>种子码</translation>
    </message>
    <message>
        <source>Play the same seed against their ghost. Your own unfinished runs stay as they are.</source>
        <translation>用同一种子挑战对方的幽灵。你未完成的冒险不受影响。</translation>
    </message>
    <message>
        <source>Beat it</source>
        <comment>a friend&apos;s score</comment>
        <translation>超越它</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>观看</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>RunPanel</name>
    <message>
        <source>Fight %1 of %2</source>
        <translation>第 %1/%2 战</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 · %Ln continues left</source>
        <translation>
            <numerusform>得分 %1 · 还可续关 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Your record keeps its best score.</source>
        <translation>你的纪录会保留最高分。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after a lost fight</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>开战！</translation>
    </message>
</context>
<context>
    <name>SavedRunsDialog</name>
    <message>
        <source>Saved runs</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>A run waits here until you finish it or give it up.</source>
        <translation>冒险会保留在这里，直到你完成或放弃它。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Resume</source>
        <comment>the game</comment>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>SchemeTabs</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>the plain rules</comment>
        <translation>经典</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they say</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>You</source>
        <comment>marks the fighter that you chose</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 胜 %2 负</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <comment>name of a scroll bar</comment>
        <translation>滚动条</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Section</source>
        <comment>of the settings</comment>
        <translation>分类</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>saved games</comment>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>League</source>
        <comment>a mode of Pocket Clash</comment>
        <translation>联盟</translation>
    </message>
    <message>
        <source>A run through eight trainers and the Champion.</source>
        <translation>连战八位训练家和冠军的冒险。</translation>
    </message>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>挑战二维码</translation>
    </message>
    <message>
        <source>An original monster-battler slice — solo AI runs and QR challenge cards. Pick any 3 creatures for your squad. If someone scans your QR, they open your team on their device and fight an AI-controlled copy of it.</source>
        <translation>一款原创的精灵对战小品，含单人 AI 对战和二维码挑战卡。任选 3 只精灵组队。别人扫描你的二维码后，会在自己的设备上打开你的队伍，与 AI 操控的副本对战。</translation>
    </message>
    <message>
        <source>Trainer name</source>
        <translation>训练家名字</translation>
    </message>
    <message>
        <source>Resume battle</source>
        <translation>继续战斗</translation>
    </message>
    <message>
        <source>Start solo run</source>
        <translation>开始单人对战</translation>
    </message>
    <message>
        <source>Face the Champion</source>
        <translation>挑战冠军</translation>
    </message>
    <message>
        <source>Fight scanned challenge</source>
        <translation>迎战扫到的挑战</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Challenge QR</source>
        <comment>the QR code of your challenge</comment>
        <translation>挑战二维码</translation>
    </message>
    <message>
        <source>The QR code of your challenge</source>
        <translation>你的挑战二维码</translation>
    </message>
    <message>
        <source>This is not live online PvP. Whoever scans this code or opens the link fights an AI-controlled copy of your squad on their own device.</source>
        <translation>这不是实时联机对战。扫描此码或打开链接的人，会在自己的设备上与 AI 操控的你的队伍副本对战。</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>分享</translation>
    </message>
    <message>
        <source>The QR code of this run</source>
        <translation>这次冒险的二维码</translation>
    </message>
    <message>
        <source>The link holds the whole run. Your friend’s app checks the score, and lets them race your ghost.</source>
        <translation>链接包含整次冒险。好友的应用会验证得分，并可与你的幽灵一较高下。</translation>
    </message>
    <message>
        <source>This run is too long for a link. Save its replay, and send the file.</source>
        <translation>这次冒险太长，无法生成链接。请保存回放并发送文件。</translation>
    </message>
    <message>
        <source>Save the replay and send the file. Your friend opens it under “Friend’s run”.</source>
        <translation>保存回放并发送文件。好友可在“好友的冒险”中打开。</translation>
    </message>
    <message>
        <source>This game has no replay, but you can pass its result on.</source>
        <translation>本局没有回放，但你可以分享结果。</translation>
    </message>
    <message>
        <source>This run is too long for a QR code.</source>
        <translation>这次冒险太长，无法生成二维码。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Seed code</source>
        <translation>种子码</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Type it under “Friend’s run” to play the same seed.</source>
        <translation>在“好友的冒险”中输入，即可玩同一种子。</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>回放 (*.json)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>verb</comment>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SignalBars</name>
    <message>
        <source>No connection</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>连接较差</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>连接一般</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>连接良好</translation>
    </message>
    <message>
        <source>Excellent connection</source>
        <translation>连接极佳</translation>
    </message>
</context>
<context>
    <name>SkillTree</name>
    <message>
        <source>Skill points · %1</source>
        <translation>技能点 · %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>%1. %2 HP %3, attack %4, burst %5, speed %6.</source>
        <extracomment>%1 is a creature&apos;s type, and %2 a sentence on the creature.</extracomment>
        <translation>%1。%2生命 %3，攻击 %4，爆发 %5，速度 %6。</translation>
    </message>
    <message>
        <source>In team</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>HP %1</source>
        <translation>生命 %1</translation>
    </message>
    <message>
        <source>ATK %1</source>
        <comment>short for attack</comment>
        <translation>攻 %1</translation>
    </message>
    <message>
        <source>BURST %1</source>
        <comment>strength of the Burst move</comment>
        <translation>爆 %1</translation>
    </message>
    <message>
        <source>SPD %1</source>
        <comment>short for speed</comment>
        <translation>速 %1</translation>
    </message>
</context>
<context>
    <name>SquadScreen</name>
    <message>
        <source>Hall of Fame</source>
        <translation>名人堂</translation>
    </message>
    <message>
        <source>Pocket League</source>
        <translation>Pocket League</translation>
    </message>
    <message>
        <source>Pick 3. You have %1 of %2 species. Recruit more in a run, and they can start later ones.</source>
        <translation>选 3 只。已拥有 %1/%2 种。招募过的种类可用于以后的开局。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>Lower tier</source>
        <translation>降低难度</translation>
    </message>
    <message>
        <source>Higher tier</source>
        <translation>提高难度</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>每日联盟</translation>
    </message>
    <message>
        <source>Resume run</source>
        <translation>继续冒险</translation>
    </message>
    <message>
        <source>Enter the League</source>
        <translation>参加联盟</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 胜 %2 负</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <comment>wins</comment>
        <translation>%1 连胜</translation>
    </message>
    <message>
        <source>best game: %1</source>
        <comment>its result</comment>
        <translation>最佳一局：%1</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Wins</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负场</translation>
    </message>
    <message>
        <source>Streak</source>
        <comment>of wins</comment>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最高连胜</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>A bar shows a score beside your best in that game.</source>
        <translation>柱高表示该局得分与你在该游戏最佳成绩之比。</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>%1: %2</source>
        <comment>a trainer and their creature</comment>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>creatures that can still fight</comment>
        <translation>
            <numerusform>剩 %Ln 只</numerusform>
        </translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>生命 %1/%2</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>SummaryButton</name>
    <message>
        <source>Summary</source>
        <comment>of a finished game</comment>
        <translation>总结</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievements earned</source>
        <translation>
            <numerusform>获得 %Ln 项成就</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Your best yet</source>
        <translation>你的最佳成绩</translation>
    </message>
    <message>
        <source>Achievements earned</source>
        <translation>获得的成就</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>亮点</translation>
    </message>
    <message>
        <source>Next goal</source>
        <translation>下一个目标</translation>
    </message>
    <message>
        <source>The way taken</source>
        <translation>走过的路</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>play again</comment>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Share</source>
        <comment>verb</comment>
        <translation>分享</translation>
    </message>
    <message>
        <source>Watch</source>
        <comment>a replay</comment>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>SuperMeter</name>
    <message>
        <source>%1’s super: %2</source>
        <extracomment>%1 is a fighter, and %2 a percentage.</extracomment>
        <translation>%1 的超杀：%2</translation>
    </message>
    <message>
        <source>SUPER</source>
        <comment>on a full meter</comment>
        <translation>超杀</translation>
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
        <translation>对手的攻击</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>No record yet</source>
        <translation>暂无纪录</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Daily Ladder</source>
        <translation>每日天梯</translation>
    </message>
    <message>
        <source>Climb today&apos;s ladder</source>
        <translation>攀登今日天梯</translation>
    </message>
    <message>
        <source>Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>今天所有人的洗牌和奖励选项都相同。攀登次数不限，以最高得分为准。</translation>
    </message>
    <message>
        <source>Daily League</source>
        <translation>每日联盟</translation>
    </message>
    <message>
        <source>Enter today’s League</source>
        <translation>参加今日联盟</translation>
    </message>
    <message>
        <source>Today everyone gets the same squad and the same road. Play as often as you like: your best score counts.</source>
        <translation>今天所有人的队伍和路线都相同。次数不限，以最高得分为准。</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <comment>state of a switch</comment>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>state of a switch</comment>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>ToolsDialog</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>木桩</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>What the dummy does</source>
        <translation>木桩的行为</translation>
    </message>
    <message>
        <source>The dummy’s fighter</source>
        <translation>木桩的角色</translation>
    </message>
    <message>
        <source>Show hitboxes filled, and hurtboxes as outlines.</source>
        <translation>攻击框显示为实心，受击框显示为轮廓。</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Record the dummy</source>
        <translation>录制木桩</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>出招表</translation>
    </message>
    <message>
        <source>Reset positions</source>
        <translation>重置位置</translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>选择角色</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>已通过。</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Floor %1/%2</source>
        <translation>第 %1/%2 层</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>大门</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Back to the room</source>
        <translation>返回房间</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>of cards</comment>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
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
            <numerusform>%1：%2/%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Character Select</source>
        <translation>选择角色</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the match is over</comment>
        <translation>结束</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>TouchButton</name>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Jump</source>
        <comment>verb</comment>
        <translation>跳跃</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Punch</source>
        <comment>on a small round button</comment>
        <translation>拳</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>on a small round button</comment>
        <translation>脚</translation>
    </message>
    <message>
        <source>Special</source>
        <comment>special move, on a small round button</comment>
        <translation>必杀</translation>
    </message>
    <message>
        <source>Special 2</source>
        <comment>the second special move, on a small round button</comment>
        <translation>必杀 2</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>on a small round button</comment>
        <translation>投技</translation>
    </message>
    <message>
        <source>Super</source>
        <comment>super move, on a small round button</comment>
        <translation>超杀</translation>
    </message>
</context>
<context>
    <name>TowerButton</name>
    <message>
        <source>Tower</source>
        <comment>the Ladder&apos;s longer mode</comment>
        <translation>高塔</translation>
    </message>
    <message>
        <source>A longer climb, with relics and forking ways. Your run here is kept.</source>
        <translation>更长的攀登，有遗物和岔路。你在这里的冒险会保留。</translation>
    </message>
</context>
<context>
    <name>TowerMap</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>%1, next turn</source>
        <comment>%1 is a twist that is about to act</comment>
        <translation>%1，下回合</translation>
    </message>
</context>
<context>
    <name>UpNext</name>
    <message numerus="yes">
        <source>%Ln more saved runs</source>
        <translation>
            <numerusform>另有 %Ln 个存档</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone gets the same run.</source>
        <translation>所有人挑战同一局。</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>选择一项强化</translation>
    </message>
    <message>
        <source>Choose an upgrade.</source>
        <translation>选择一项强化。</translation>
    </message>
    <message numerus="yes">
        <source>You defeated %1 and won %Ln points. Take one reward up the ladder.</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>
            <numerusform>你击败了%1，赢得 %Ln 分。带上一项奖励继续攀登。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Versus</name>
    <message>
        <source>%1: you %2, the rival %3</source>
        <translation>%1：你 %2，对手 %3</translation>
    </message>
</context>
<context>
    <name>VictoryDialog</name>
    <message>
        <source>Shop</source>
        <comment>noun</comment>
        <translation>商店</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>继续战斗</translation>
    </message>
    <message>
        <source>Choose a boon</source>
        <translation>选择恩赐</translation>
    </message>
</context>
<context>
    <name>Vitals</name>
    <message>
        <source>Block %1</source>
        <comment>points that absorb damage</comment>
        <translation>格挡 %1</translation>
    </message>
</context>
<context>
    <name>WaresDialog</name>
    <message>
        <source>Trader</source>
        <translation>商人</translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>生命 %1/%2</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>已售</translation>
    </message>
    <message>
        <source>It costs %1 gold.</source>
        <translation>售价 %1 金币。</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>继续前行</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <comment>a price</comment>
        <translation>花 %1 购买</translation>
    </message>
    <message>
        <source>Buy</source>
        <comment>verb</comment>
        <translation>购买</translation>
    </message>
</context>
<context>
    <name>WaysPanel</name>
    <message>
        <source>Nearby</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>You are both on the same Wi-Fi or network.</source>
        <translation>你们在同一个 Wi-Fi 或网络中。</translation>
    </message>
    <message>
        <source>Devices on this network see that you are looking, and a host’s name.</source>
        <translation>此网络中的设备会看到你在查找，也会看到房主的名字。</translation>
    </message>
    <message>
        <source>Host nearby</source>
        <translation>在附近创建</translation>
    </message>
    <message>
        <source>Find</source>
        <comment>a host nearby</comment>
        <translation>查找</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>异地</translation>
    </message>
    <message>
        <source>You send your friend a link.</source>
        <translation>你把链接发给好友。</translation>
    </message>
    <message>
        <source>Invite a friend elsewhere</source>
        <translation>邀请异地好友</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Paste link</source>
        <translation>粘贴链接</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间代码</translation>
    </message>
</context>
<context>
    <name>WeekDialog</name>
    <message>
        <source>The week’s Tower</source>
        <translation>每周高塔</translation>
    </message>
    <message>
        <source>This week everyone gets the same rooms, shuffles and offers. Climb as often as you like: your best score counts.</source>
        <translation>本周所有人的房间、洗牌和奖励选项都相同。攀登次数不限，以最高得分为准。</translation>
    </message>
    <message>
        <source>Your best this week: %1</source>
        <comment>a score</comment>
        <translation>本周最高：%1</translation>
    </message>
    <message>
        <source>Best ever: %1</source>
        <comment>a score and a floor</comment>
        <translation>历史最高：%1</translation>
    </message>
    <message>
        <source>Climb this week’s Tower</source>
        <translation>攀登本周高塔</translation>
    </message>
</context>
</TS>
