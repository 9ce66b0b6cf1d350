language_name = Deutsch
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
date = { $day }.{ $month }.{ $year }
