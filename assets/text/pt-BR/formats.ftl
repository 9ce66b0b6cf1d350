language_name = Português (Brasil)
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
date = { $day }/{ $month }/{ $year }
