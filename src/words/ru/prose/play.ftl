## What a player is told to do.

Deed-Go = передвиньте { CASE($card, case: "acc") } { $travel }{ KIND($travel) ->
        [Hop] {" "}и поставьте
        [Chain] {" "}и поставьте
       *[other] ,
    } на { CASE($to, case: "acc") }
Deed-Carry = переложите { CASE($card, case: "acc") } в любое место поля, на { CASE($to, case: "acc") }
Deed-Capture = передвиньте { CASE($card, case: "acc") } { $travel } и побейте { INITIAL(CASE($other, case: "class")) ->
        [m] там { CASE($other, case: "acc") }: он
        [i] там { CASE($other, case: "acc") }: он
       *[other] стоящую там { CASE($other, case: "acc") }: она
    } выходит из игры
Deed-Exchange = передвиньте { CASE($card, case: "acc") } { $travel } и поменяйте { INITIAL(CASE($card, case: "class")) ->
        [m] его
        [i] его
       *[other] её
    } местами со { INITIAL(CASE($other, case: "class")) ->
        [m] стоящим
        [i] стоящим
       *[other] стоящей
    } там { CASE($other, case: "ins") }
Deed-Attack = выберите { CASE($card, case: "acc") } и нападите на { CASE($other, case: "acc") }; нападать можно { $travel }. Обе карты пока остаются на месте
Deed-Leave = передвиньте { CASE($card, case: "acc") } { $travel } так, чтобы карта ушла за { $any ->
        [yes] любой
       *[no] дальний
    } край поля и вышла из игры
Deed-Put = положите { CASE($cards, case: "acc") } на { CASE($squares, case: "acc") }{ KIND($squares) ->
        [And] {" "}(по одной на каждую)
       *[other] {""}
    }{ HAS($manner) ->
        [yes] { $manner }
       *[no] {""}
    }
Deed-Lay = разложите { CASE($cards, case: "acc") } на { CASE($squares, case: "acc") }, по одной на клетку, по порядку{ $is_rank ->
        [yes] , со стороны вертикали a
       *[no] : начиная с нижней горизонтали, а в каждой — с вертикали a
    }{ HAS($manner) ->
        [yes] { $manner }
       *[no] {""}
    }
Deed-Fill = положите по карте с верха { CASE($pile, case: "gen") } на { CASE($squares, case: "acc") }{ $manner }
Deed-Deal = перетасуйте { CASE($cards, case: "acc") } и разложите их на { CASE($squares, case: "acc") }, по одной на клетку{ HAS($manner) ->
        [yes] { $manner }
       *[no] {""}
    }
Deed-Scatter = разложите { CASE($cards, case: "acc") } наугад на { CASE($squares, case: "acc") }, по одной на клетку{ HAS($manner) ->
        [yes] { $manner }
       *[no] {""}
    }
Deed-Drop = положите { CASE($cards, case: "acc") } наугад на { CASE($square, case: "acc") }{ HAS($manner) ->
        [yes] { $manner }
       *[no] {""}
    }
Deed-Arrange = расставьте { CASE($cards, case: "acc") } на { CASE($squares, case: "pre") }, как захотите, по одной на клетку{ $manner }{ $alternates ->
        [yes] . Игроки при этом чередуются: кладут по одной карте
       *[no] {""}
    }
Deed-Show = { KIND($to) ->
        [You] посмотрите { CASE($cards, case: "acc") }, никому не показывая
        [Every] покажите всем { CASE($cards, case: "acc") }
       *[other] покажите { CASE($cards, case: "acc") } только { HAS($to) ->
            [yes] { CASE($to, case: "dat") }
           *[no] хозяину
        }
    }
Deed-Flip = { $down ->
        [yes] закройте
       *[no] откройте
    } { CASE($cards, case: "acc") }{ HAS($seen) ->
        [yes] {" "}({ $seen })
       *[no] {""}
    }
Deed-Pick = выберите { CASE($thing, case: "acc") }
Deed-PickNumber = выберите { KIND($numbers) ->
        [Cards] одну
        [Suits] одну
       *[other] одно
    } из { CASE($numbers, case: "gen") }
Deed-PickDirection = выберите направление: { $ways }
Deed-PickCombination = выберите { CASE($thing, case: "acc") } (можно и короткую внутри более длинной)
Deed-Pass = спасуйте
Deed-Idle = оставьте всё как есть
Deed-Provided = это можно сделать, только если { $claim }
Deed-Then = затем{ KIND($deed) ->
        [If] ,
       *[other] {""}
    } { $deed }
Deed-ThenThese = затем
Deed-Remove = уберите из игры { CASE($cards, case: "acc") }
Deed-Collect = { HAS($pile) ->
        [yes] снимите с поля { CASE($cards, case: "acc") } и положите в { CASE($pile, case: "acc") }
       *[no] заберите себе { CASE($cards, case: "acc") }
    }
Deed-Convert = сделайте { INITIAL(CASE($cards, case: "class")) ->
        [m] своим
        [i] своим
       *[other] своей
    } { CASE($cards, case: "acc") }
Deed-Disown = дальше считайте { INITIAL(CASE($cards, case: "class")) ->
        [m] ничьим
        [i] ничьим
       *[other] ничьей
    } { CASE($cards, case: "acc") }
Deed-Renumber = замените число на { CASE($cards, case: "pre") }: новым будет { $number }
Deed-Replace = превратите { CASE($cards, case: "acc") } в { CASE($card, case: "acc") }
Deed-KeptNumber = до конца этого действия число на { CASE($card, case: "pre") } — это то, которое стоит на ней сейчас
Deed-Swap = поменяйте местами то, что лежит на { CASE($one, case: "pre") } и на { CASE($other, case: "pre") }
Deed-Send = переложите { CASE($card, case: "acc") } на { CASE($to, case: "acc") }, если там пусто
Deed-Mix = перетасуйте { CASE($cards, case: "acc") } и разложите их заново на те же клетки
Deed-Shuffle = перетасуйте { CASE($pile, case: "acc") }
Deed-Stock = положите { CASE($cards, case: "acc") } в { CASE($pile, case: "acc") }{ $shuffled ->
        [yes] {" "}и перетасуйте её
       *[no] { $is_hand ->
            [yes] {""}
           *[no] {" "}сверху{ $several ->
                [yes] , по порядку
               *[no] {""}
            }
        }
    }
Deed-Discard = возьмите из { CASE($pile, case: "gen") } { CASE($card, case: "acc") } и уберите из игры
Deed-Give = переложите { CASE($card, case: "acc") } из { CASE($from, case: "gen") } в { CASE($to, case: "acc") }
Deed-Draw = возьмите { CASE($cards, case: "acc") } с верха { CASE($from, case: "gen") } в { CASE($into, case: "acc") }
Deed-Refill = добирайте карты с верха { CASE($from, case: "gen") }, пока в { CASE($into, case: "pre") } не будет { $cards }
Deed-Roll = бросьте кубик{ HAS($name) ->
        [yes] {" "}{ $name }
       *[no] {""}
    }, на котором { $faces }
Deed-DrawSuit = выберите наугад одну из { CASE($suits, case: "gen") }: теперь это { $suit }
Deed-Score = получите { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
Deed-ScoreEach = получите по очку за { CASE($thing, case: "acc") }
Deed-ScoreAs = { KIND($number) ->
        [Counter] получите столько очков, сколько показывает { $number }
       *[other] прибавьте к своему счёту { CASE($number, case: "acc") }
    }
Deed-Set = установите { CASE($counter, case: "acc") } на { CASE($number, case: "acc") }
Deed-SetSuit = { HAS($suit) ->
        [yes] запомните { CASE($suit, case: "acc") }: теперь это { $kept }
       *[no] считайте, что { $kept } не названа
    }
Deed-SetWay = запомните: идти { $kept } теперь значит идти { $way }
Deed-Mark = { HAS($square) ->
        [yes] поставьте { CASE($marker, case: "acc") } на { CASE($square, case: "acc") }
       *[no] снимите с поля { CASE($marker, case: "acc") }
    }
Deed-BreakQuiet = прервите затишье: его ходы считают заново
Deed-Call = выполните приём { $term }
Deed-DealAgain = { $is_next_game ->
        [yes] начните новую партию
       *[no] сдайте карты заново
    }
Deed-OpenNextGame = следующую партию начинайте вы
Deed-While = снова и снова, пока { $claim }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-AfterGame = когда партия окончена{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-Add = { $subtract ->
        [yes] вычтите { CASE($number, case: "acc") } из { CASE($counter, case: "gen") }
       *[no] прибавьте { CASE($number, case: "acc") } к { CASE($counter, case: "dat") }
    }
Deed-Again = следующий ход делайте вы
Deed-Finish = пропустите оставшиеся шаги этого хода
Deed-If = если { $claim }{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Deed-Otherwise = иначе{ HAS($deed) ->
        [yes] { KIND($deed) ->
            [If] ,
           *[other] {""}
        } { $deed }
       *[no] {""}
    }
Deed-ForEach = для { CASE($members, case: "gen") }{ HAS($deed) ->
        [yes] { KIND($deed) ->
            [If] ,
           *[other] {""}
        } { $deed }
       *[no] {" "}по очереди
    }
Deed-EachPlayer = каждый из вас по очереди{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-EachOther = каждый { $partners ->
        [yes] ваш партнёр
       *[no] соперник
    } по очереди делает так («вы» здесь — это он){ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-Colour = { $seat }{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {" "}делают так
    }
Deed-Before = в начале { $shared ->
        [yes] каждого
       *[no] своего
    } хода{ HAS($deed) ->
        [yes] { KIND($deed) ->
            [If] ,
           *[other] {""}
        } { $deed }
       *[no] {""}
    }
Deed-After = в конце { $shared ->
        [yes] каждого
       *[no] своего
    } хода{ HAS($deed) ->
        [yes] { KIND($deed) ->
            [If] ,
           *[other] {""}
        } { $deed }
       *[no] {""}
    }
Deed-Figure = разложите карты так
Deed-Row = { HAS($seat) ->
        [yes] карты { CASE($seat, case: "gen") }
       *[no] ничьи карты
    }{ $down ->
        [yes] , закрыто,
       *[no] {""}
    } от { $from } до { $to }: { $numbers }
Deed-Spread = { HAS($seat) ->
        [yes] карты { CASE($seat, case: "gen") }
       *[no] ничьи карты
    }{ $down ->
        [yes] , закрыто
       *[no] {""}
    }: { $cards }
Deed-Laid = { $number } на { $square }
Deed-PickCard = выберите карту в { CASE($pile, case: "pre") }
Deed-Times = сделайте { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    } вот что{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
Deed-DoThis = сделайте вот что
Deed-Open = это действие можно выбрать, только если { $claim }
Deed-IfSo = выбрав его{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }

## Cards that are laid or drawn.

Supplied-Numbered = { FORM("карта|карты|карте|карту|картой|карте", $case) } с числом { $number }
Supplied-Valued = { FORM("карта|карты|карте|карту|картой|карте", $case) } с { KIND($number) ->
        [Chosen] { CASE($number, case: "ins") }
        [That] { CASE($number, case: "ins") }
        [Marked] { CASE($number, case: "ins") }
       *[other] числом, равным { CASE($number, case: "dat") },
    }
Supplied-Written = { FORM("карты|карт|картам|карты|картами|картах", $case) } с числами { $runs }
Supplied-ForEach = { FORM("карты|карт|картам|карты|картами|картах", $case) }, на которых стоят { $numbers },
Supplied-OneOf = { FORM("новая карта|новой карты|новой карте|новую карту|новой картой|новой карте", $case) } с любым из { CASE($numbers, case: "gen") }
Supplied-AnyNamed = { FORM("новая карта|новой карты|новой карте|новую карту|новой картой|новой карте", $case) }, любую из { CASE($cards, case: "gen") },
Supplied-OfSuit = { FORM("карта|карты|карте|карту|картой|карте", $case) } { CASE($suit, case: "gen") }
Supplied-Like = { FORM("такая же карта|такой же карты|такой же карте|такую же карту|такой же картой|такой же карте", $case) }, как { $card },
Supplied-Top = { FORM("верхняя карта|верхней карты|верхней карте|верхнюю карту|верхней картой|верхней карте", $case) } { CASE($pile, case: "gen") }
Supplied-Any = { FORM("любая карта|любой карты|любой карте|любую карту|любой картой|любой карте", $case) } из { CASE($pile, case: "gen") }
Supplied-From = { CASE($card, $case) } из { CASE($pile, case: "gen") }
Supplied-Whole = { FORM("карты|карт|картам|карты|картами|картах", $case) } из { CASE($pile, case: "gen") }
Supplied-Count = { $count } { $count ->
        [one] { FORM("карта|карты|карте|карту|картой|карте", $case) }
        [few] карты
       *[other] карт
    }
Supplied-AsMany = столько карт, сколько составляет { $number },
Supplied-Manner = { $down ->
        [yes] , закрыто{ HAS($seen) ->
            [yes] {" "}({ $seen })
           *[no] {""}
        }
       *[no] {""}
    }{ $nobodys ->
        [yes] {" "}(такие карты ничьи)
       *[no] {""}
    }
Supplied-Seen = смотреть можно { $by ->
        [owner] только { $laid ->
            [yes] вам
           *[no] хозяину
        }
        [team] только { $laid ->
            [yes] вашей команде
           *[no] команде хозяина
        }
        [others] всем, кроме { $laid ->
            [yes] вас
           *[no] хозяина
        }
       *[everyone] всем
    }

## The steps of a turn.

TurnStep-Named = { NATIVE(WORD($name)) ->
        [yes] { $case ->
            [label] { WORD($name) }
            [listed] «{ WORD($name) }»
           *[other] действие «{ WORD($name) }»
        }
       *[no] { $case ->
            [listed] {""}
           *[other] действие{" "}
        }№ { $number }
    }
TurnStep-Pass = пас
TurnStep-Offer = { CASE($name, $case) }{ HAS($by) ->
        [yes] {" "}(ходить может лишь { $by })
       *[no] {""}
    }{ HAS($called) ->
        [yes] {" "}({ $choice ->
            [number] выбранное число
            [card] выбранную карту
            [suit] выбранную масть
            [direction] выбранное направление
           *[square] клетку, где оно закончилось,
        } назовём { $called })
       *[no] {""}
    }
TurnStep-Make = выполните { COUNT($moves) ->
        [1] { OR($moves) }
        [2] { OR($moves) }
        [3] { OR($moves) }
       *[other] одно из действий: { OR($moves, case: "listed") }
    }
TurnStep-Prefer = вы обязаны выполнить { OR($first) }, если можете; только если не можете, { $second }
TurnStep-Either = сделайте что-то одно, на выбор
TurnStep-FirstPossible = сделайте первое из перечисленного, что возможно
TurnStep-InOrder = сделайте по порядку (невозможный шаг пропускают, но первый должен быть возможен)
TurnStep-Repeat = { HAS($deed) ->
        [yes] { $deed }
       *[no] делайте это
    } снова и снова{ HAS($times) ->
        [yes] {" "}(предел повторений — { $times })
       *[no] {""}
    }, пока это возможно
TurnStep-Until = вместо любого повторения, даже первого, можно закончить так{ HAS($deed) ->
        [yes] : { $deed }
       *[no] {""}
    }
TurnStep-Turn = { KIND($deed) ->
        [AtOnce] в каждом ходу
       *[other] в свой ход
    } { $deed }
TurnStep-AtOnce = все выбирают одновременно и втайне: { $deed }
TurnStep-Longest = сделайте следующее, причём так, чтобы действий вышло как можно больше
TurnStep-AnyMove = в свой ход выполните одно любое из действий, описанных здесь{ $captures ->
        [yes] {" "}или в разделе «Побитие»
       *[no] {""}
    }
TurnStep-Headed = { CASE($name, case: "label") }{ KIND($text) ->
        [DoThis] {""}
        [Bare] . { $text }
       *[other] : { $text }
    }
TurnStep-Sequence = { $first }; { JOIN($later, by: "; ") }
TurnStep-Later = затем{ KIND($deed) ->
        [Repeat] {" "}
        [Prefer] {" "}
        [AtWill] {" "}
       *[other] , если можете,{" "}
    }{ $deed }
TurnStep-AtWill = { $deed } сколько угодно раз или ни разу, а { KIND($last) ->
        [JustPass] чтобы остановиться, спасуйте
       *[other] напоследок { $last }
    }
TurnStep-JustPass = спасуйте

## How a game ends.

Finish-Win = { $sides ->
        [teams] ваша команда выигрывает
        [together] все выигрывают
       *[players] вы выигрываете
    }, если { $claim }
Finish-Lose = { $sides ->
        [teams] ваша команда проигрывает
        [together] все проигрывают
       *[players] вы проигрываете
    }, если { $claim }
Finish-Draw = партия кончается вничью, если { $claim }
Finish-Out = вы проигрываете и выбываете, а остальные играют дальше, если { $claim }
Finish-Ends = партия кончается, если { $claim }
Finish-Leaving = выбывая{ HAS($deed) ->
        [yes] , { $deed }
       *[no] {""}
    }
Finish-Winner = выигрывает { $sides ->
        [players] тот
       *[other] команда того
    }, { $measure }
Finish-Tie = при равенстве выигрывает тот из них, { $measure }
Finish-Aim = к концу партии нужно стать тем, { $measure }
Finish-Avoid = { $rivals ->
        [0] продержитесь как можно дольше
        [1] добейтесь, чтобы { $sides ->
            [teams] соперники проиграли
           *[other] соперник проиграл
        } раньше вас
       *[other] продержитесь дольше соперников
    }: вы проигрываете, если { $claim }
Finish-NoWinner = выиграть в этой игре нельзя: возможна только ничья
Finish-OtherWays = выиграть можно и иначе: см. «{ PageHeading-End }»
Finish-Points = у кого { $highest ->
        [yes] больше
       *[no] меньше
    } всего очков
Finish-Most = у кого { $highest ->
        [yes] больше
       *[no] меньше
    } всего { CASE($things, case: "gen") }
Finish-Fullest = у кого { $highest ->
        [yes] больше
       *[no] меньше
    } всего карт в { CASE($pile, case: "pre") }
Finish-Measure = у кого { $number } { $highest ->
        [yes] больше
       *[no] меньше
    }, чем у других
Finish-Seated = кто ходит { $highest ->
        [yes] позже
       *[no] раньше
    }
Finish-Result = у кого { $first ->
        [yes] итог
       *[no] запасной итог
    } { $highest ->
        [yes] больше
       *[no] меньше
    }
Finish-Reckoning = ваш { $first ->
        [yes] итог
       *[no] запасной итог
    } — это{ HAS($number) ->
        [yes] {" "}{ $number }
       *[no] {""}
    }
