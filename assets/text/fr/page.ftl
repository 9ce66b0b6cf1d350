try_again = Réessayer
no_webassembly = Ce navigateur ne peut pas lancer le WebAssembly du jeu. Essaie de le mettre à jour.
download_failed = Le téléchargement a échoué. Vérifie ta connexion.
crashed = Un problème est survenu. Tes scores et ta partie sont enregistrés.
no_webgl = Pocket Arcade a besoin de WebGL, qui est désactivé ou absent dans ce navigateur.
