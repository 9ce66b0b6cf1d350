language_name = Bahasa Indonesia
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
date = { $day }/{ $month }/{ $year }
