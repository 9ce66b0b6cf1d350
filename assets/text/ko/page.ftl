try_again = 다시 시도
no_webassembly = 이 브라우저는 게임의 WebAssembly를 실행하지 못해요. 업데이트해 주세요.
download_failed = 내려받지 못했어요. 인터넷 연결을 확인해 주세요.
crashed = 문제가 생겨 멈췄어요. 기록과 게임은 저장돼 있어요.
no_webgl = WebGL이 필요해요. 이 브라우저에서는 WebGL이 꺼져 있거나 지원되지 않아요.
