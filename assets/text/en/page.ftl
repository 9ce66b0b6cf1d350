### What the web page says when the app itself cannot.

# A button.
try_again = Try again
no_webassembly = This browser cannot run the game's WebAssembly. It may need an update.
download_failed = The download failed. Check the connection.
crashed = Something went wrong. Your scores and game are saved.
no_webgl = Pocket Arcade needs WebGL, and this browser has it switched off or does not support it.
