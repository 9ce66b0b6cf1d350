language_name = 简体中文
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
date = { $year }/{ $month }/{ $day }
