language_name = Polski
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
date = { $day }.{ $month }.{ $year }
