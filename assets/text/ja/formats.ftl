language_name = 日本語
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
date = { $year }/{ $month }/{ $day }
