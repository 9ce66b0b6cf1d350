language_name = Français
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
date = { $day }/{ $month }/{ $year }
