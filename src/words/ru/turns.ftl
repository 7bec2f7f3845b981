## Playing by the rules

TurnFault-CannotResign = { $seat } не участвуют в партии, поэтому не могут сдаться
TurnFault-NobodyToDrawWith = в этой игре нет соперника, поэтому нет и ничьей
TurnFault-AbsentOwner = на поле есть карты { CASE($seat, case: "gen") }, но { $seat } не играют
TurnFault-AbsentOwnerHint = ничью карту пишут без буквы; в раздаче карты делает ничьими `disown cards`
TurnFault-EndlessRepeatHint = `repeat` повторяет ход, пока правила его разрешают

Overgrown-Moves = ходов в позиции
Overgrown-List = чисел в списке
Overgrown-Patterns = клеток в узорах, вложенных друг в друга

## How moves are written

NotationFault-NotAMove = `{ $text }` — это не ход
NotationFault-HowMovesLook = ходы записывают так: e2-e3, e8-off, flip e4 или pass
NotationFault-OffTheBoard = на поле нет клетки { $square }
NotationFault-Extent = клетки поля — { $extent }
