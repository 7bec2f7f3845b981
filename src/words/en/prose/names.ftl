## An author's names.

Form-Alphabet = abcdefghijklmnopqrstuvwxyz
Form-Word = { $name }
