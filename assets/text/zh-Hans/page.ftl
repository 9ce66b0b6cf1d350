try_again = 重试
no_webassembly = 此浏览器无法运行游戏的WebAssembly，可能需要更新。
download_failed = 下载失败，请检查网络连接。
crashed = 出了点问题。你的得分和游戏进度已保存。
no_webgl = Pocket Arcade需要WebGL，但此浏览器已将其关闭或不支持。
