## What trial games and a look at the files have shown

Finding-PartsOfVariants = parts in all the variants together
Finding-WorkOfDeals = units of work in dealing all the variants
Finding-NeverChosen = in trial games, `{ $name }` could never be chosen: `{ $other }` allows the same moves
Finding-EarlierIsPlayed = of two moves that are written alike, the earlier is played; change `{ $other }`, or put `{ $name }` first in a `turn` line
Finding-NobodyMoves = in trial games, nobody could make any move
Finding-AskWhy = look at the first position with `opennum play`, and ask `why` of a move that should be legal
Finding-GiveOwners = the cards belong to nobody; to give them owners, begin the deal's sentence with `each player`
Finding-AddDeal = the board starts empty; if it should not, add a deal, such as `deal army {"{"} each player shuffles 0..15 over own ranks 1..2 {"}"}`
Finding-OverAtOnce = in trial games, `{ $ending }` always ended the game after one turn
Finding-EndingsAreAsked = an ending is asked of every player after every turn, the first included
Finding-SecondNeverPlays = in trial games, the second player never gets a turn
Finding-AgainInsideIf = `again` gives the same player another turn; put it inside an `if`
Finding-Stuck = this game may never end: in a trial game, nobody could move and no ending applied
Finding-AddStall = add an ending such as `end stall {"{"} draw when stalled {"}"}`
Finding-WithVariantAndPlayers = with the variant `{ $variant }` and { $players }
Finding-WithPlayers = with { $players }
Finding-WithVariant = with the variant `{ $variant }`
Finding-WithNoVariant = with no variant
Finding-SameMoves = this allows the same moves
