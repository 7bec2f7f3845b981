BotFault-Unknown = there is no bot called `{ $name }`
BotFault-Choices = { HAS($near) ->
        [yes] did you mean `{ $near }`?{" "}
       *[no] {""}
    }the bots are easy, normal, hard, level:1 to level:8, random, greedy, mcts:N and best:N
BotFault-NoSuchLevel = the levels are `level:1` to `level:{ $most }`
BotFault-NeedsNumber = `{ $name }` needs a number of { $unit }, 1 or more
BotFault-WriteLike = write it as in `{ $name }:{ $example }`
BotFault-TakesNoNumber = `{ $name }` takes no number
BotFault-WriteJust = write just `{ $name }`
BotFault-GameOver = the game is over, so there is no move to choose
BotFault-NoClock = `{ $name }` thinks by the clock, and this build of opennum has none
BotFault-UseUntimed = use `normal` or `mcts:N`, which count their work instead

BotEffort-Playouts = playouts a move
BotEffort-Milliseconds = milliseconds a move
