try_again = Reintentar
no_webassembly = Este navegador no puede ejecutar el WebAssembly del juego. Prueba a actualizarlo.
download_failed = Falló la descarga. Revisa la conexión.
crashed = Algo salió mal. Tus récords y tu partida están guardados.
no_webgl = Pocket Arcade necesita WebGL, y este navegador lo tiene desactivado o no lo admite.
