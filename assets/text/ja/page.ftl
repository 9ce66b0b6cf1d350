try_again = 再試行
no_webassembly = このブラウザではゲームのWebAssemblyを実行できません。更新が必要かもしれません。
download_failed = ダウンロードに失敗しました。接続を確認してください。
crashed = 問題が発生しました。スコアとゲームは保存されています。
no_webgl = Pocket ArcadeにはWebGLが必要ですが、このブラウザでは無効か、対応していません。
