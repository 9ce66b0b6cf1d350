try_again = Repetir
no_webassembly = Este navegador não roda o WebAssembly do jogo. Talvez precise ser atualizado.
download_failed = O download falhou. Verifique a conexão.
crashed = Algo deu errado. Seus recordes e sua partida estão salvos.
no_webgl = O Pocket Arcade precisa de WebGL, que está desativado ou não funciona neste navegador.
