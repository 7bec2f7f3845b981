BotFault-Unknown = бота `{ $name }` нет
BotFault-Choices = { HAS($near) ->
        [yes] может быть, `{ $near }`? Есть
       *[no] есть
    } такие боты: easy, normal, hard, от level:1 до level:8, random, greedy, mcts:N и best:N
BotFault-NoSuchLevel = уровни идут от `level:1` до `level:{ $most }`
BotFault-NeedsNumber = боту `{ $name }` нужно указать число { $unit }, от 1 и больше
BotFault-WriteLike = напишите, например, `{ $name }:{ $example }`
BotFault-TakesNoNumber = боту `{ $name }` число не нужно
BotFault-WriteJust = напишите просто `{ $name }`
BotFault-GameOver = партия окончена, выбирать ход уже не нужно
BotFault-NoClock = бот `{ $name }` думает по часам, а в этой сборке opennum часов нет
BotFault-UseUntimed = возьмите `normal` или `mcts:N`: им часы не нужны

# In the genitive plural.
BotEffort-Playouts = пробных партий на ход
BotEffort-Milliseconds = миллисекунд на ход
