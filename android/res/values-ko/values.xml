<resources>
  <string name="name">포켓 아케이드</string>
</resources>
