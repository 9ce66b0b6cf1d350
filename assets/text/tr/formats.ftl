language_name = Türkçe
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
date = { $day }.{ $month }.{ $year }
