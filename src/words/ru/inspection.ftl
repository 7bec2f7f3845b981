## What trial games and a look at the files have shown

Finding-PartsOfVariants = частей во всех вариантах вместе
Finding-WorkOfDeals = вычислений при раздаче всех вариантов
Finding-NeverChosen = в пробных партиях ход `{ $name }` ни разу нельзя было выбрать: те же ходы разрешает `{ $other }`
Finding-EarlierIsPlayed = из двух ходов, которые записываются одинаково, играется первый; измените `{ $other }` или поставьте `{ $name }` первым в строке `turn`
Finding-NobodyMoves = в пробных партиях никто не смог сделать ни одного хода
Finding-AskWhy = откройте начальную позицию командой `opennum play` и спросите `why` о ходе, который должен быть разрешён
Finding-GiveOwners = карты ничьи; чтобы у них появились хозяева, начните фразу в раздаче со слов `each player`
Finding-AddDeal = в начале партии поле пустое; если так не задумано, добавьте раздачу, например `deal army {"{"} each player shuffles 0..15 over own ranks 1..2 {"}"}`
Finding-OverAtOnce = в пробных партиях окончание `{ $ending }` всегда наступало после первого же хода
Finding-EndingsAreAsked = окончание проверяется для каждого игрока после каждого хода, в том числе после первого
Finding-SecondNeverPlays = в пробных партиях до второго игрока ни разу не дошёл ход
Finding-AgainInsideIf = `again` даёт тому же игроку ещё один ход; поставьте его внутрь `if`
Finding-Stuck = партия может никогда не закончиться: в пробной партии никто не мог ходить, а ни одно окончание не наступило
Finding-AddStall = добавьте окончание, например `end stall {"{"} draw when stalled {"}"}`
Finding-WithVariantAndPlayers = в варианте `{ $variant }`, когда за столом { $players }
Finding-WithPlayers = когда за столом { $players }
Finding-WithVariant = в варианте `{ $variant }`
Finding-WithNoVariant = без вариантов
Finding-SameMoves = это правило разрешает те же ходы
