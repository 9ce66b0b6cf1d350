try_again = Ponów
no_webassembly = Ta przeglądarka nie uruchomi WebAssembly gry. Może wymagać aktualizacji.
download_failed = Pobieranie nie powiodło się. Sprawdź połączenie.
crashed = Coś poszło nie tak. Twoje wyniki i gra są zapisane.
no_webgl = Pocket Arcade wymaga WebGL, a ta przeglądarka ma go wyłączonego lub go nie obsługuje.
