try_again = Tekrar dene
no_webassembly = Bu tarayıcı oyunun WebAssembly kodunu çalıştıramıyor. Güncelleme gerekebilir.
download_failed = İndirilemedi. Bağlantını kontrol et.
crashed = Bir şeyler ters gitti. Rekorların ve oyunun kayıtlı.
no_webgl = Pocket Arcade için WebGL gerekir; bu tarayıcıda kapalı ya da desteklenmiyor.
