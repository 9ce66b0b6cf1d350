language_name = 한국어
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
date = { $year }. { $month }. { $day }.
