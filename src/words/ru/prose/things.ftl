## A player. The English genitive is the possessive.

Who-You = { FORM("вы|вас|вам|вас|вами|вас", $case) }
Who-That = { FORM("этот игрок|этого игрока|этому игроку|этого игрока|этим игроком|этом игроке", $case) }
Who-Opponent = { FORM("соперник|соперника|сопернику|соперника|соперником|сопернике", $case) }
Who-Opponents = { FORM("соперники|соперников|соперникам|соперников|соперниками|соперниках", $case) }
Who-OpponentsOf = { FORM("соперники|соперников|соперникам|соперников|соперниками|соперниках", $case) } { CASE($player, case: "gen") }
Who-EachOpponent = { FORM("каждый соперник|каждого соперника|каждому сопернику|каждого соперника|каждым соперником|каждом сопернике", $case) }
Who-Next = { FORM("следующий|следующего|следующему|следующего|следующим|следующем", $case) } { $teams ->
        [yes] { $partner ->
            [yes] { Who-Partner }
           *[no] { Who-Opponent }
        }
       *[no] { FORM("игрок|игрока|игроку|игрока|игроком|игроке", $case) }
    }
Who-Partner = { FORM("партнёр|партнёра|партнёру|партнёра|партнёром|партнёре", $case) }
Who-Partners = { FORM("партнёры|партнёров|партнёрам|партнёров|партнёрами|партнёрах", $case) }
Who-PartnersOf = { Who-Partners } { CASE($player, case: "gen") }
Who-Team = { FORM("ваша команда|вашей команды|вашей команде|вашу команду|вашей командой|вашей команде", $case) }
Who-TeamOf = { FORM("команда|команды|команде|команду|командой|команде", $case) } { CASE($player, case: "gen") }
Who-Each = { FORM("каждый|каждого|каждому|каждого|каждым|каждом", $case) } из { CASE($among, case: "gen") }
Who-Colour = { CASE($seat, $case) }
Who-Every = { FORM("каждый|каждого|каждому|каждого|каждым|каждом", $case) } { $left ->
        [yes] из оставшихся игроков
       *[no] { FORM("игрок|игрока|игроку|игрока|игроком|игроке", $case) }
    }
Who-Some = { FORM("кто-нибудь|кого-нибудь|кому-нибудь|кого-нибудь|кем-нибудь|ком-нибудь", $case) } из { $left ->
        [yes] оставшихся{" "}
       *[no] {""}
    }игроков

## Ways of putting phrases together.

Joint-Bare = { $text }
Joint-Name = { NATIVE(WORD($name)) ->
        [yes] «{ WORD($name) }»
       *[no] { HAS($number) ->
            [yes] { $case ->
                [kind] вида{" "}
               *[other] {""}
            }№ { $number }
           *[no] «{ WORD($name) }»
        }
    }
Joint-Paused = { CASE($inner, $case) }
Joint-Bracketed = ({ CASE($inner, $case) })
Joint-And = { AND($parts, $case) }
Joint-Or = { OR($parts, $case) }
Joint-Depending = { CASE($then, $case) }, если { $condition }; иначе — { CASE($otherwise, $case) }
Joint-Applied = { $name }{ HAS($arguments) ->
        [yes] {" "}для { AND($arguments, case: "gen") }
       *[no] {""}
    }{ HAS($player) ->
        [yes] {" "}(с точки зрения { CASE($player, case: "gen") })
       *[no] {""}
    }
Joint-Labelled = { $label }{ KIND($text) ->
        [Bare] .
       *[other] :
    } { $text }
Joint-Whole = { TIDY($inner) }
Joint-Case = { HAS($condition) ->
        [yes] { $first ->
            [yes] если
           *[no] иначе, если
        } { $condition },
       *[no] иначе
    } — { $then }

## The noun of a phrase about things. In Russian all but a kind are feminine, so that the same adjectives fit.

Head-Card = { $many ->
        [yes] { FORM("карты|карт|картам|карты|картами|картах", $case) }
       *[no] { FORM("карта|карты|карте|карту|картой|карте", $case) }
    }
Head-Square = { $many ->
        [yes] { FORM("клетки|клеток|клеткам|клетки|клетками|клетках", $case) }
       *[no] { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) }
    }
Head-Combination = { $many ->
        [yes] { FORM("комбинации|комбинаций|комбинациям|комбинации|комбинациями|комбинациях", $case) }
       *[no] { FORM("комбинация|комбинации|комбинации|комбинацию|комбинацией|комбинации", $case) }
    }
Head-Match = { $many ->
        [yes] { FORM("фигуры|фигур|фигурам|фигуры|фигурами|фигурах", $case) }
       *[no] { FORM("фигура|фигуры|фигуре|фигуру|фигурой|фигуре", $case) }
    }
Head-Line = { $many ->
        [yes] { FORM("линии|линий|линиям|линии|линиями|линиях", $case) }
       *[no] { FORM("линия|линии|линии|линию|линией|линии", $case) }
    }
Head-Shape = { $many ->
        [yes] { FORM("фигуры|фигур|фигурам|фигуры|фигурами|фигурах", $case) }
       *[no] { FORM("фигура|фигуры|фигуре|фигуру|фигурой|фигуре", $case) }
    }
Head-Group = { $many ->
        [yes] { FORM("группы|групп|группам|группы|группами|группах", $case) }
       *[no] { FORM("группа|группы|группе|группу|группой|группе", $case) }
    }
Head-Same = { $many ->
        [yes] { FORM("цепочки равных цифр|цепочек равных цифр|цепочкам равных цифр|цепочки равных цифр|цепочками равных цифр|цепочках равных цифр", $case) }
       *[no] { FORM("цепочка равных цифр|цепочки равных цифр|цепочке равных цифр|цепочку равных цифр|цепочкой равных цифр|цепочке равных цифр", $case) }
    }
Head-Rising = { $many ->
        [yes] { FORM("цепочки растущих цифр|цепочек растущих цифр|цепочкам растущих цифр|цепочки растущих цифр|цепочками растущих цифр|цепочках растущих цифр", $case) }
       *[no] { FORM("цепочка растущих цифр|цепочки растущих цифр|цепочке растущих цифр|цепочку растущих цифр|цепочкой растущих цифр|цепочке растущих цифр", $case) }
    }
Head-Called = { CASE($noun, $case) } { CASE($name, case: "kind") }
Head-Kind = { $plain ->
        [yes] { NOUN($name, part: "class") ->
            [none] { Head-Card } «{ WORD(FORM($name)) }»
            [s] { Head-Card } «{ WORD(FORM($name)) }»
            [p] { Head-Card } «{ WORD(FORM($name)) }»
           *[other] { $case ->
                [class] { NOUN($name, part: "class") }
               *[other] { $many ->
                    [yes] { FORM(NOUN($name, part: "many"), $case) }
                   *[no] { FORM(NOUN($name), $case) }
                }
            }
        }
       *[no] { Head-Card } «{ WORD(FORM($name)) }»
    }

## An adjective.

Trait-Open = { $many ->
        [yes] { FORM("открытые|открытых|открытым|открытые|открытыми|открытых", $case) }
       *[no] { FORM("открытая|открытой|открытой|открытую|открытой|открытой", $case) }
    }
Trait-Hidden = { $many ->
        [yes] { FORM("закрытые|закрытых|закрытым|закрытые|закрытыми|закрытых", $case) }
       *[no] { FORM("закрытая|закрытой|закрытой|закрытую|закрытой|закрытой", $case) }
    }
Trait-Empty = { $many ->
        [yes] { FORM("пустые|пустых|пустым|пустые|пустыми|пустых", $case) }
       *[no] { FORM("пустая|пустой|пустой|пустую|пустой|пустой", $case) }
    }
Trait-Dark = { $many ->
        [yes] { FORM("тёмные|тёмных|тёмным|тёмные|тёмными|тёмных", $case) }
       *[no] { FORM("тёмная|тёмной|тёмной|тёмную|тёмной|тёмной", $case) }
    }
Trait-Light = { $many ->
        [yes] { FORM("светлые|светлых|светлым|светлые|светлыми|светлых", $case) }
       *[no] { FORM("светлая|светлой|светлой|светлую|светлой|светлой", $case) }
    }

## Some things, with how many of them are meant. `own` marks the object of an order to their owner.

# In the case `class`, a phrase opens with the class that `Form-Nouns` gives its noun.
Phrase-Core = { $case ->
        [class] { CASE($noun, case: "class") }
       *[other] { KIND($owner) ->
            [You] { $own ->
                [yes] { $many ->
                    [yes] { INITIAL(CASE($noun, case: "class")) ->
                        [m] { FORM("свои|своих|своим|своих|своими|своих", $case) }
                        [w] { FORM("свои|своих|своим|своих|своими|своих", $case) }
                       *[other] { FORM("свои|своих|своим|свои|своими|своих", $case) }
                    }
                   *[no] { INITIAL(CASE($noun, case: "class")) ->
                        [m] { FORM("свой|своего|своему|своего|своим|своём", $case) }
                        [i] { FORM("свой|своего|своему|свой|своим|своём", $case) }
                       *[other] { FORM("своя|своей|своей|свою|своей|своей", $case) }
                    }
                }
               *[no] { $many ->
                    [yes] { INITIAL(CASE($noun, case: "class")) ->
                        [m] { FORM("ваши|ваших|вашим|ваших|вашими|ваших", $case) }
                        [w] { FORM("ваши|ваших|вашим|ваших|вашими|ваших", $case) }
                       *[other] { FORM("ваши|ваших|вашим|ваши|вашими|ваших", $case) }
                    }
                   *[no] { INITIAL(CASE($noun, case: "class")) ->
                        [m] { FORM("ваш|вашего|вашему|вашего|вашим|вашем", $case) }
                        [i] { FORM("ваш|вашего|вашему|ваш|вашим|вашем", $case) }
                       *[other] { FORM("ваша|вашей|вашей|вашу|вашей|вашей", $case) }
                    }
                }
            }{" "}
            [Opponents] { $many ->
                [yes] { INITIAL(CASE($noun, case: "class")) ->
                    [m] { FORM("чужие|чужих|чужим|чужих|чужими|чужих", $case) }
                    [w] { FORM("чужие|чужих|чужим|чужих|чужими|чужих", $case) }
                   *[other] { FORM("чужие|чужих|чужим|чужие|чужими|чужих", $case) }
                }
               *[no] { INITIAL(CASE($noun, case: "class")) ->
                    [m] { FORM("чужой|чужого|чужому|чужого|чужим|чужом", $case) }
                    [i] { FORM("чужой|чужого|чужому|чужой|чужим|чужом", $case) }
                   *[other] { FORM("чужая|чужой|чужой|чужую|чужой|чужой", $case) }
                }
            }{" "}
           *[other] {""}
        }{ HAS($traits) ->
            [yes] { JOIN($traits, $case, by: " ") }{" "}
           *[no] {""}
        }{ CASE($noun, $case) }{ Phrase-Owned }
    }
Phrase-One = { CASE($core, $case) }{ JOIN($tails, by: "") }
Phrase-Every = { $case ->
        [class] {""}
       *[other] { INITIAL(CASE($core, case: "class")) ->
            [m] { FORM("каждый|каждого|каждому|каждого|каждым|каждом", $case) }
            [i] { FORM("каждый|каждого|каждому|каждый|каждым|каждом", $case) }
           *[other] { FORM("каждая|каждой|каждой|каждую|каждой|каждой", $case) }
        }{" "}
    }{ CASE($core, $case) }{ JOIN($tails, by: "") }
Phrase-Only = { CASE($core, $case) }{ JOIN($tails, by: "") }
Phrase-Some = { CASE($core, $case) }{ JOIN($tails, by: "") }
Phrase-All = { INITIAL(CASE($core, case: "class")) ->
        [m] { FORM("все|всех|всем|всех|всеми|всех", $case) }
        [w] { FORM("все|всех|всем|всех|всеми|всех", $case) }
       *[other] { FORM("все|всех|всем|все|всеми|всех", $case) }
    } { CASE($core, $case) }{ JOIN($tails, by: "") }
Phrase-Nothing = { FORM("ничто|ничего|ничему|ничего|ничем|ничём", $case) }
Phrase-Owned = { KIND($owner) ->
        [You] {""}
        [Opponents] {""}
       *[other] { HAS($owner) ->
            [yes] {" "}{ CASE($owner, case: "gen") }
           *[no] {""}
        }
    }

## What follows the noun. A comma that comes up against another mark is left out.

Tail-On = {" "}на { CASE($place, case: "pre") }
Tail-OnShade = {" "}на { $many ->
        [yes] { $dark ->
            [yes] тёмных
           *[no] светлых
        } клетках
       *[no] { $dark ->
            [yes] тёмной
           *[no] светлой
        } клетке
    }
Tail-Numbered = {" "}с числом { $numbers }
Tail-OfSuit = {" "}масти «{ WORD(FORM($suit)) }»
Tail-Like = {" "}того же достоинства и той же масти, что и { $card },
Tail-Between = {" "}на прямой между { CASE($from, case: "ins") } и { CASE($to, case: "ins") }
Tail-Held = {" "}в { CASE($pile, case: "pre") }
Tail-OutOf = {" "}из { CASE($pile, case: "gen") }
Tail-Ensuing = {" "}на { CASE($track, case: "pre") } после { CASE($from, case: "gen") } (берите по порядку столько клеток, сколько составляет { $count })
Tail-Best = {" "}(из нескольких на одних и тех же клетках считается та, у которой { $worth } больше)
Tail-Showing = {" "}с цифрой { $digits }
Tail-ShowingAmong = {" "}с цифрой из числа { CASE($numbers, case: "gen") }
Tail-Lettered = {" "}(обозначим { $letter })
Tail-Among = {" "}из числа { CASE($things, case: "gen") }
Tail-Namely = {" "}({ $many ->
        [yes] считаются только
       *[no] это должна быть
    } { $things })
Tail-In = {" "}в составе { CASE($combination, case: "gen") }
Tail-Except = , { $case ->
        [also] а также{" "}
       *[other] {""}
    }кроме { CASE($things, case: "gen") },
Tail-NotOn = {" "}вне { CASE($place, case: "gen") }
Tail-Whose = { $case ->
        [also] {"\u2060 "}и
       *[other] ,
    } у { $many ->
        [yes] которых
       *[no] которой
    } { $claim },
Tail-Where = { $case ->
        [also] {"\u2060 "}и
       *[other] ,
    } у { $many ->
        [yes] которых
       *[no] которой
    } { $claim },
Tail-Reached = { $case ->
        [is] {" "}можно дойти
        [is-not] {" "}нельзя дойти
       *[other] { $case ->
            [also] {"\u2060 "}и
           *[other] ,
        } до { $many ->
            [yes] которых
           *[no] которой
        } { $case ->
            [not] нельзя
           *[other] можно
        } дойти
    } от { CASE($from, case: "gen") } { $travel },
Tail-Beside = {" "}рядом с { CASE($from, case: "ins") }
Tail-Step = {" "}в одном шаге { $ways } от { CASE($from, case: "gen") }
Tail-Holding = { $case ->
        [also] {"\u2060 "}и
       *[other] ,
    } в { $many ->
        [yes] которых
       *[no] которой
    } есть { $things },
Tail-Joined = {" "}из { CASE($things, case: "gen") } { $link }
Tail-For = { HAS($arguments) ->
        [yes] {" "}для { AND($arguments, case: "gen") }
       *[no] {""}
    }{ HAS($player) ->
        [yes] {" "}(с точки зрения { CASE($player, case: "gen") })
       *[no] {""}
    }
Tail-Also = { KIND($tail) ->
        [Except] { CASE($tail, case: "also") }
        [Not] { CASE($tail, case: "also") }
        [Whose] { CASE($tail, case: "also") }
        [Where] { CASE($tail, case: "also") }
        [Reached] { CASE($tail, case: "also") }
        [Holding] { CASE($tail, case: "also") }
       *[other] , и притом{ $tail }
    }
Tail-Not = { KIND($tail) ->
        [Reached] { CASE($tail, case: "not") }
        [Numbered] , но не{ $tail },
       *[other] { $case ->
            [also] {"\u2060 "}и
           *[other] ,
        } { $many ->
            [yes] которые не находятся
           *[no] которая не находится
        }{ $tail },
    }
Tail-NotOwned = , { $many ->
        [yes] которые не принадлежат
       *[no] которая не принадлежит
    } { CASE($owner, case: "dat") },

## A part of the board.

Region-Board = { FORM("поле|поля|полю|поле|полем|поле", $case) }
Region-Half = { $far ->
        [yes] { FORM("дальняя|дальней|дальней|дальнюю|дальней|дальней", $case) } от { CASE($player, case: "gen") } { FORM("половина|половины|половине|половину|половиной|половине", $case) } поля
       *[no] { KIND($player) ->
            [You] { FORM("ваша половина|вашей половины|вашей половине|вашу половину|вашей половиной|вашей половине", $case) } поля
            [That] { FORM("своя половина|своей половины|своей половине|свою половину|своей половиной|своей половине", $case) } поля
           *[other] { FORM("половина|половины|половине|половину|половиной|половине", $case) } поля { CASE($player, case: "gen") }
        }
    }
Region-FarRank = { FORM("самая дальняя|самой дальней|самой дальней|самую дальнюю|самой дальней|самой дальней", $case) } от { CASE($player, case: "gen") } { FORM("горизонталь|горизонтали|горизонтали|горизонталь|горизонталью|горизонтали", $case) }
Region-Lines = { $files ->
        [yes] { $many ->
            [yes] { FORM("вертикали|вертикалей|вертикалям|вертикали|вертикалями|вертикалях", $case) }
           *[no] { FORM("вертикаль|вертикали|вертикали|вертикаль|вертикалью|вертикали", $case) }
        }
       *[no] { $many ->
            [yes] { FORM("горизонтали|горизонталей|горизонталям|горизонтали|горизонталями|горизонталях", $case) }
           *[no] { FORM("горизонталь|горизонтали|горизонтали|горизонталь|горизонталью|горизонтали", $case) }
        }
    } { $numbers }
Region-LinesAt = { $files ->
        [yes] { $many ->
            [yes] { FORM("вертикали|вертикалей|вертикалям|вертикали|вертикалями|вертикалях", $case) }
           *[no] { FORM("вертикаль|вертикали|вертикали|вертикаль|вертикалью|вертикали", $case) }
        }
       *[no] { $many ->
            [yes] { FORM("горизонтали|горизонталей|горизонталям|горизонтали|горизонталями|горизонталях", $case) }
           *[no] { FORM("горизонталь|горизонтали|горизонтали|горизонталь|горизонталью|горизонтали", $case) }
        }
    } с { $many ->
        [yes] номерами
       *[no] номером
    } ({ $numbers })
Region-Counted = { CASE($lines, $case) } (считая { $far ->
        [yes] от дальнего от { CASE($player, case: "gen") } края
       *[no] { KIND($player) ->
            [You] от вас
           *[other] со стороны { CASE($player, case: "gen") }
        }
    })
Region-Rectangle = { FORM("участок|участка|участку|участок|участком|участке", $case) } от { $from } до { $to }
Region-Track = { FORM("дорожка|дорожки|дорожке|дорожку|дорожкой|дорожке", $case) } { $name }
Region-Path = { FORM("дорожка|дорожки|дорожке|дорожку|дорожкой|дорожке", $case) }, которая идёт { $route },
Region-Skipping = { CASE($way, $case) } (пропуская { CASE($squares, case: "acc") })
Region-Seen = { CASE($place, $case) } ({ $all ->
        [yes] всё это —{" "}
       *[no] {""}
    }если смотреть { $far ->
        [yes] с дальнего от { CASE($player, case: "gen") } края
       *[no] { KIND($player) ->
            [You] с вашей стороны
           *[other] со стороны { CASE($player, case: "gen") }
        }
    })
Region-Row = { FORM("отрезок|отрезка|отрезку|отрезок|отрезком|отрезке", $case) } от { $from } до { $to }

## One card, square or combination.

Single-Square = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) } { $name }
Single-It = только что { FORM("сыгранная карта|сыгранной карты|сыгранной карте|сыгранную карту|сыгранной картой|сыгранной карте", $case) }
Single-Last = { FORM("последняя сыгранная|последней сыгранной|последней сыгранной|последнюю сыгранную|последней сыгранной|последней сыгранной", $case) } в прошлом ходу { FORM("карта|карты|карте|карту|картой|карте", $case) }
Single-Moving = { FORM("ходящая карта|ходящей карты|ходящей карте|ходящую карту|ходящей картой|ходящей карте", $case) }
Single-New = { FORM("выкладываемая карта|выкладываемой карты|выкладываемой карте|выкладываемую карту|выкладываемой картой|выкладываемой карте", $case) }
Single-Chosen = { FORM("выбранная карта|выбранной карты|выбранной карте|выбранную карту|выбранной картой|выбранной карте", $case) }
Single-Attacked = { FORM("атакованная карта|атакованной карты|атакованной карте|атакованную карту|атакованной картой|атакованной карте", $case) }
Single-Attacker = { FORM("нападающая карта|нападающей карты|нападающей карте|нападающую карту|нападающей картой|нападающей карте", $case) }
Single-AttackedSquare = { FORM("атакованная клетка|атакованной клетки|атакованной клетке|атакованную клетку|атакованной клеткой|атакованной клетке", $case) }
Single-Other = { FORM("вторая карта|второй карты|второй карте|вторую карту|второй картой|второй карте", $case) }
Single-Origin = { FORM("исходная клетка|исходной клетки|исходной клетке|исходную клетку|исходной клеткой|исходной клетке", $case) }
Single-Landing = { FORM("конечная клетка|конечной клетки|конечной клетке|конечную клетку|конечной клеткой|конечной клетке", $case) }
Single-LaidOn = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) } выкладываемой карты
Single-ChosenSquare = { FORM("выбранная клетка|выбранной клетки|выбранной клетке|выбранную клетку|выбранной клеткой|выбранной клетке", $case) }
Single-ChosenCombination = { FORM("выбранная комбинация|выбранной комбинации|выбранной комбинации|выбранную комбинацию|выбранной комбинацией|выбранной комбинации", $case) }
Single-Hopped = { FORM("перепрыгнутая клетка|перепрыгнутой клетки|перепрыгнутой клетке|перепрыгнутую клетку|перепрыгнутой клеткой|перепрыгнутой клетке", $case) }
Single-Marked = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) } { $name }
Single-MarkedCard = { FORM("карта|карты|карте|карту|картой|карте", $case) } { $name }
Single-Extreme = { $highest ->
        [yes] { FORM("старшая|старшей|старшей|старшую|старшей|старшей", $case) }
       *[no] { FORM("младшая|младшей|младшей|младшую|младшей|младшей", $case) }
    } из { CASE($cards, case: "gen") }
Single-Marker = { KIND($player) ->
        [You] { FORM("ваша|вашей|вашей|вашу|вашей|вашей", $case) } { FORM("метка|метки|метке|метку|меткой|метке", $case) } { $name }
       *[other] { FORM("метка|метки|метке|метку|меткой|метке", $case) } { $name }{ HAS($player) ->
            [yes] {" "}{ CASE($player, case: "gen") }
           *[no] {""}
        }
    }
Single-Under = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) } с { CASE($marker, case: "ins") }
Single-IfEmpty = { CASE($square, $case) } (там должно быть пусто)
Single-Along = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) }, куда от { CASE($from, case: "gen") } ведёт путь { $travel },
Single-First = { FORM("первая карта|первой карты|первой карте|первую карту|первой картой|первой карте", $case) }
Single-Second = { FORM("вторая карта|второй карты|второй карте|вторую карту|второй картой|второй карте", $case) }
Single-That = { FORM("эта|этой|этой|эту|этой|этой", $case) } { CASE($noun, $case) }
Single-Lettered = { CASE($noun, $case) } { $letter }
Single-SquareOf = { FORM("клетка|клетки|клетке|клетку|клеткой|клетке", $case) } { CASE($card, case: "gen") }
Single-CardOn = { FORM("карта|карты|карте|карту|картой|карте", $case) } на { CASE($square, case: "pre") }
