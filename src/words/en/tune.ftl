## The verdict, which is also JSON's `verdict`

TuningResult-NothingToRepair = { $ruling } { $is_fair ->
        [yes] There is nothing to repair.
       *[no] No repair was looked for, since the game was not shown to be unfair.
    }
TuningResult-Repaired = Repair 1 is the smallest change that was shown to make the game fair.
TuningResult-Promising = Repair 1 looks fair, but there was no time to be sure. Check it with `judge`, or allow more with --seconds.
TuningResult-NoneFound = { $tried ->
        [0] No repair was found: no change could be tried.
       *[other] No repair was found among the changes that were tried ({ $tried }).
    }{ $interrupted ->
        [yes] {""}
       *[no] {" "}More time may help, or a variant of your own for `tune` to try.
    }

## The report

TuneLine-Repair = Repair { $number }{ $confirmed ->
        [yes] {""}
       *[no] , not confirmed
    }
TuneLine-Variant = Play the variant `{ $name }`.
TuneLine-Was = Was:
TuneLine-Now = Now:
TuneLine-RuleSet = Rules
TuneLine-AsItIs = as they are
TuneLine-Row = repair { $number }
TuneLine-Skill = skill
TuneLine-Measured = Played by { $bot } in every seat{ $tried ->
        [0] .
       *[other] , on deals that the search did not use. Changes tried: { $tried }.
    }
TuneLine-SkillKey = Skill is that bot's score against random play.

## The command

AnalysisFault-NothingToTune = `{ $name }` is not a rule or a variant of the game, nor one of { OR($devices) }

ScriptNote-Heading = Written by `opennum tune`.
ScriptNote-Copied = wrote { $file }, a copy of the game, since a script cannot extend one outside its own folder
ScriptNote-NotWritten = { $file } was not written
ScriptNote-NotAScript = `{ $file }` does not end in .game
ScriptNote-Taken = `{ $file }` exists, and was left as it is
ScriptNote-NameAnother = name another file after --out
