## Playing by the rules

TurnFault-CannotResign = { $seat } is not in the game, and so cannot resign
TurnFault-NobodyToDrawWith = this game has no opponent to draw with
TurnFault-AbsentOwner = there are cards of { $seat }'s on the board, but { $seat } does not play
TurnFault-AbsentOwnerHint = a card that belongs to nobody has no letter; in a deal, `disown cards` makes it so
TurnFault-EndlessRepeatHint = a `repeat` goes on for as long as its move is legal

Overgrown-Moves = moves in a position
Overgrown-List = numbers in a list
Overgrown-Patterns = squares in patterns inside one another

## How moves are written

NotationFault-NotAMove = `{ $text }` is not a move
NotationFault-HowMovesLook = moves are written like e2-e3, e8-off, flip e4 or pass
NotationFault-OffTheBoard = { $square } is not on the board
NotationFault-Extent = its squares are { $extent }
