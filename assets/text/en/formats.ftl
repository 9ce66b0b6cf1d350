# This language's name, in its own script.
language_name = English
# How digits are grouped in threes, as in 12,345.
# Values: $high, $low
thousands = { $high },{ $low }
# How a fraction is written, as in 1.5.
# Values: $whole, $fraction
decimal = { $whole }.{ $fraction }
# A date in figures. The month and the day have two digits each.
# Values: $year, $month, $day
date = { $year }-{ $month }-{ $day }
