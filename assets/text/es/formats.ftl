language_name = Español
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
date = { $day }/{ $month }/{ $year }
