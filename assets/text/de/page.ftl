try_again = Noch mal
no_webassembly = Dieser Browser kann das WebAssembly des Spiels nicht ausführen. Ein Update kann helfen.
download_failed = Download fehlgeschlagen. Prüfe die Verbindung.
crashed = Etwas ging schief. Rekorde und Spiel sind gespeichert.
no_webgl = Pocket Arcade braucht WebGL. In diesem Browser ist es abgeschaltet oder nicht verfügbar.
