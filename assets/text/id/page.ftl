try_again = Coba lagi
no_webassembly = Browser ini tak bisa menjalankan WebAssembly game ini. Mungkin perlu diperbarui.
download_failed = Unduhan gagal. Periksa koneksimu.
crashed = Terjadi kesalahan. Skor dan game-mu sudah tersimpan.
no_webgl = Pocket Arcade perlu WebGL, tapi browser ini mematikannya atau tak mendukungnya.
