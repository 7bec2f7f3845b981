## An author's names.

Form-Alphabet = abcdefghijklmnopqrstuvwxyz
Form-Word = { $name }

# The names of kinds, each with its plural. `~` stands for the start of any name.
Form-Nouns =
    sheep sheep
    deer deer
    ~fish ~fish
    ~mouse ~mice
    goose geese
    child children
    ox oxen
    die dice
    human humans
    shaman shamans
    ~man ~men
    ~lf ~lves
    ~ife ~ives
    thief thieves
    leaf leaves
    hero heroes
    ~ay ~ays
    ~ey ~eys
    ~oy ~oys
    ~y ~ies
    ~ch ~ches
    ~sh ~shes
    ~s ~ses
    ~x ~xes
    ~ ~s
