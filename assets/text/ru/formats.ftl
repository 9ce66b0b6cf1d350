language_name = Русский
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
date = { $day }.{ $month }.{ $year }
